// Package cache gets more from each request: it keeps replies for a while, lets identical calls in flight share one,
// and retains cut replies for paging. Everything is filed under a digest of the caller's key, so keys never mix.
package cache

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"sync"
	"time"

	"github.com/sugra-go/sugra-api-mcp/server/internal/shape"
	"github.com/sugra-go/sugra-api-mcp/server/internal/shared"
	"github.com/sugra-go/sugra-api-mcp/server/internal/upstream"
)

// A Cache holds replies in Redis if there is one and it answers, and otherwise in memory.
type Cache struct {
	ttl   time.Duration
	now   func() time.Time
	store *store

	mu      sync.Mutex
	flights map[string]*flight
}

// New returns a cache that keeps replies for ttl. Zero turns caching, sharing and paging off.
func New(ttl time.Duration, redis *shared.Redis, now func() time.Time) *Cache {
	return &Cache{ttl: ttl, now: now, store: &store{redis: redis, memory: newMemory(64<<20, now)}, flights: map[string]*flight{}}
}

// A Reply is the API's reply, with when it was fetched.
type Reply struct {
	upstream.Reply
	ID        string
	FetchedAt time.Time
	Reused    bool // it cost this call no request, and has no quota
}

// Policy says how a call may use the cache.
type Policy int

// The policies.
const (
	Reuse   Policy = iota // take a kept or shared reply, and keep a new one
	Refresh               // send a request, and keep its reply
	Bypass                // send a request, and keep nothing
)

// Fetch sends the request.
type Fetch func(context.Context) (*upstream.Reply, error)

// Get returns the reply for a caller's URL. The caller must Release it.
func (c *Cache) Get(ctx context.Context, key, url string, policy Policy, fetch Fetch) (*Reply, error) {
	if c.ttl == 0 || policy == Bypass {
		return c.fetch(ctx, fetch)
	}
	name := digest("reply", key, url)
	fetchAndKeep := func(ctx context.Context) (*Reply, error) {
		reply, err := c.fetch(ctx, fetch)
		if err == nil && !reply.NoStore && shape.Check(reply.Body) == nil {
			c.store.set(ctx, name, reply, c.ttl)
		}
		return reply, err
	}
	if policy == Refresh {
		return fetchAndKeep(ctx)
	}
	return c.share(ctx, name, func(ctx context.Context) (*Reply, error) {
		if kept := c.store.get(ctx, name); kept != nil && c.now().Sub(kept.FetchedAt) < c.ttl {
			return kept, nil
		}
		return fetchAndKeep(ctx)
	})
}

func (c *Cache) fetch(ctx context.Context, fetch Fetch) (*Reply, error) {
	reply, err := fetch(ctx)
	if err != nil {
		return nil, err
	}
	return &Reply{Reply: *reply, ID: rand.Text()[:idLength], FetchedAt: c.now()}, nil
}

func digest(kind string, parts ...string) string {
	h := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(h, "%d:%s", len(part), part)
	}
	return "sugra-mcp:" + kind + ":" + hex.EncodeToString(h.Sum(nil))
}
