package cache

import (
	"container/list"
	"sync"
	"time"
)

// memory evicts the least recently used. A cache that admits by frequency would, once full, turn away the very
// reply that a new cursor points to.
type memory struct {
	now func() time.Time

	mu     sync.Mutex
	room   int
	byName map[string]*list.Element
	byUse  list.List // of *entry, most recent first
}

type entry struct {
	name    string
	value   []byte
	expires time.Time
}

func (e *entry) size() int {
	const bookkeeping = 200
	return len(e.name) + cap(e.value) + bookkeeping
}

func newMemory(size int, now func() time.Time) *memory {
	return &memory{now: now, room: size, byName: map[string]*list.Element{}}
}

func (m *memory) get(name string) []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	element := m.byName[name]
	if element == nil || m.expired(element) {
		m.remove(element)
		return nil
	}
	m.byUse.MoveToFront(element)
	return element.Value.(*entry).value
}

func (m *memory) set(name string, value []byte, ttl time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.remove(m.byName[name])
	e := &entry{name, value, m.now().Add(ttl)}
	m.byName[name] = m.byUse.PushFront(e)
	m.room -= e.size()
	for oldest := m.byUse.Back(); oldest != nil && (m.room < 0 || m.expired(oldest)); oldest = m.byUse.Back() {
		m.remove(oldest)
	}
}

func (m *memory) delete(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.remove(m.byName[name])
}

func (m *memory) expired(element *list.Element) bool {
	return !m.now().Before(element.Value.(*entry).expires)
}

func (m *memory) remove(element *list.Element) {
	if element != nil {
		e := m.byUse.Remove(element).(*entry)
		delete(m.byName, e.name)
		m.room += e.size()
	}
}
