package cache

import (
	"context"

	"github.com/sugra-go/sugra-api-mcp/server/internal/fault"
)

// A flight is one request that several calls wait for. Unlike singleflight's, it belongs to none of them: it is
// cancelled when the last one leaves, and its body counts against the budget until the last one is done with it.
type flight struct {
	done   chan struct{}
	cancel context.CancelFunc
	reply  *Reply
	err    error

	waiters int // guarded by Cache.mu
}

func (c *Cache) share(ctx context.Context, name string, get func(context.Context) (*Reply, error)) (*Reply, error) {
	c.mu.Lock()
	f, joined := c.flights[name]
	if !joined {
		detached, cancel := context.WithCancel(context.WithoutCancel(ctx))
		f = &flight{done: make(chan struct{}), cancel: cancel}
		c.flights[name] = f
		go c.fly(detached, name, f, get)
	}
	f.waiters++
	c.mu.Unlock()

	select {
	case <-ctx.Done():
		c.leave(name, f)
		return nil, ctx.Err()
	case <-f.done:
	}
	if f.err != nil {
		c.leave(name, f)
		return nil, f.err
	}
	reply := *f.reply
	reply.Release = func() { c.leave(name, f) }
	if joined {
		reply.Reused, reply.Quota = true, nil
	}
	return &reply, nil
}

func (c *Cache) fly(ctx context.Context, name string, f *flight, get func(context.Context) (*Reply, error)) {
	defer func() {
		if cause := recover(); cause != nil {
			f.err = fault.Crash(cause)
		}
		c.mu.Lock()
		c.ground(name, f)
		c.mu.Unlock()
		close(f.done)
	}()
	f.reply, f.err = get(ctx)
}

func (c *Cache) leave(name string, f *flight) {
	c.mu.Lock()
	f.waiters--
	last := f.waiters == 0
	if last {
		c.ground(name, f)
	}
	c.mu.Unlock()
	if last {
		f.cancel()
		<-f.done
		if f.reply != nil {
			f.reply.Release()
		}
	}
}

// ground stops further calls from joining f. The caller holds c.mu.
func (c *Cache) ground(name string, f *flight) {
	if c.flights[name] == f {
		delete(c.flights, name)
	}
}
