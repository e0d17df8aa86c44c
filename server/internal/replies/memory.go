package replies

import (
	"container/list"
	"sync"
	"time"
)

const sweepEvery = 20 * time.Second

// memory holds values under a total and a budget for each owner. An owner makes room by dropping its own least
// recently used values. It can drop another's only once that is spare: expired, or safe in the store.
type memory struct {
	total, perOwner int64
	now             func() time.Time

	mu        sync.Mutex
	size      int64
	evictions int64
	byName    map[string]*entry
	byUse     list.List // of *entry, least recently used first
	owners    map[Owner]*account
	fullUntil time.Time   // nothing was spare at the last look, so do not look again yet
	sweeper   *time.Timer // nil while there is nothing to sweep
}

type account struct {
	size, pinned int64
	byUse        list.List
}

type entry struct {
	name             string
	owner            Owner
	value            any
	size             int64
	expires, spareAt time.Time
	pins             int // calls that use it; dropping it would free nothing
	all, own         *list.Element
}

func newMemory(total, perOwner int64, now func() time.Time) *memory {
	return &memory{total: total, perOwner: perOwner, now: now, byName: map[string]*entry{}, owners: map[Owner]*account{}}
}

// put adds a value, pinned, if there is room or room can be made.
func (m *memory) put(owner Owner, name string, value any, size int64, life time.Duration) (unpin func(), ok bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e := m.byName[name]; e != nil && e.pins > 0 {
		m.extend(e, life)
		return m.pin(e), true
	} else if e != nil {
		m.remove(e)
	}
	if !m.makeRoom(owner, size) {
		return nil, false
	}
	if m.owners[owner] == nil {
		m.owners[owner] = &account{}
	}
	own, expires := m.owners[owner], m.now().Add(life)
	e := &entry{name: name, owner: owner, value: value, size: size, expires: expires, spareAt: expires}
	m.byName[name], e.all, e.own = e, m.byUse.PushBack(e), own.byUse.PushBack(e)
	m.size, own.size = m.size+size, own.size+size
	if m.sweeper == nil {
		m.sweeper = time.AfterFunc(sweepEvery, m.sweep)
	}
	return m.pin(e), true
}

func (m *memory) makeRoom(owner Owner, size int64) bool {
	now := m.now()
	used := func() (size, pinned int64) {
		if own := m.owners[owner]; own != nil {
			return own.size, own.pinned
		}
		return 0, 0
	}
	ownSize, pinned := used()
	if pinned+size > m.perOwner {
		return false
	}
	// What the owner must drop for its budget makes room in the total too.
	if over := max(ownSize+size-m.perOwner, 0); m.size+size-over > m.total && now.After(m.fullUntil) {
		m.drop(&m.byUse, func() bool { return m.size+size-over > m.total }, func(e *entry) bool { return !now.Before(e.spareAt) })
		if m.size+size-over > m.total {
			m.fullUntil = now.Add(time.Second)
		}
	}
	if ownSize, _ = used(); m.size+size-(ownSize-pinned) > m.total {
		return false
	}
	if own := m.owners[owner]; own != nil {
		m.drop(&own.byUse, func() bool { return own.size+size > m.perOwner || m.size+size > m.total }, func(*entry) bool { return true })
	}
	return true
}

// drop removes the entries that may go and are not in use, the least recently used first, for as long as needed.
func (m *memory) drop(byUse *list.List, needed func() bool, may func(*entry) bool) {
	now := m.now()
	for element := byUse.Front(); element != nil && needed(); {
		e := element.Value.(*entry)
		if element = element.Next(); e.pins == 0 && may(e) {
			if m.remove(e); now.Before(e.expires) {
				m.evictions++
			}
		}
	}
}

// get returns a value, pinned, or nil.
func (m *memory) get(name string) (value any, unpin func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	e := m.byName[name]
	if e == nil || !m.now().Before(e.expires) {
		return nil, nil
	}
	m.byUse.MoveToBack(e.all)
	m.owners[e.owner].byUse.MoveToBack(e.own)
	return e.value, m.pin(e)
}

func (m *memory) pin(e *entry) (unpin func()) {
	own := m.owners[e.owner]
	if e.pins++; e.pins == 1 {
		own.pinned += e.size
	}
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		if e.pins--; e.pins == 0 {
			own.pinned -= e.size
		}
	}
}

// renew gives a value at least that life from now.
func (m *memory) renew(name string, life time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e := m.byName[name]; e != nil {
		m.extend(e, life)
		m.byUse.MoveToBack(e.all)
		m.owners[e.owner].byUse.MoveToBack(e.own)
	}
}

func (m *memory) extend(e *entry, life time.Duration) {
	now := m.now()
	if expires := now.Add(life); expires.After(e.expires) {
		e.expires = expires
	}
	if !e.spareAt.IsZero() {
		e.spareAt = now.Add(min(life, Life))
	}
}

// spare lets any owner drop a value after that time, and reports whether there is one. Zero means from now on.
func (m *memory) spare(name string, after time.Duration) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	e := m.byName[name]
	if e == nil {
		return false
	}
	if e.spareAt = m.now().Add(after); after == 0 {
		e.spareAt, m.fullUntil = time.Time{}, time.Time{}
	}
	return true
}

func (m *memory) delete(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e := m.byName[name]; e != nil && e.pins == 0 {
		m.remove(e)
	}
}

func (m *memory) remove(e *entry) {
	own := m.owners[e.owner]
	m.byUse.Remove(e.all)
	own.byUse.Remove(e.own)
	delete(m.byName, e.name)
	if m.size, own.size = m.size-e.size, own.size-e.size; own.byUse.Len() == 0 {
		delete(m.owners, e.owner)
	}
}

// sweep gives back the memory of what has expired, also while no call comes.
func (m *memory) sweep() {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := m.now()
	m.drop(&m.byUse, func() bool { return true }, func(e *entry) bool { return !now.Before(e.expires) })
	if m.sweeper != nil && len(m.byName) > 0 {
		m.sweeper.Reset(sweepEvery)
	} else {
		m.sweeper = nil
	}
}

func (m *memory) close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.drop(&m.byUse, func() bool { return true }, func(*entry) bool { return true })
	if m.sweeper != nil {
		m.sweeper.Stop()
		m.sweeper = nil
	}
}

func (m *memory) usage() (bytes, evictions int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.size, m.evictions
}
