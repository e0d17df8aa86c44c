package cache

import (
	"context"
	"strconv"
	"strings"
	"time"
)

const (
	retention = 10 * time.Minute
	idLength  = 12
)

// CanPage reports whether cursors are on.
func (c *Cache) CanPage() bool { return c.ttl > 0 }

// Cursor names a position in this reply.
func (r *Reply) Cursor(page int) string { return r.ID + "-" + strconv.FormatInt(int64(page), 36) }

// Retain keeps a reply for the cursors of one caller's call, whatever becomes of it in the cache.
func (c *Cache) Retain(ctx context.Context, key, call string, reply *Reply) {
	c.store.set(ctx, digest("pages", key, call, reply.ID), reply, retention)
}

// Resume returns the reply and the position that a cursor names, or nil if this caller's call retained no such reply.
func (c *Cache) Resume(ctx context.Context, key, call, cursor string) (reply *Reply, page int) {
	id, position, _ := strings.Cut(strings.TrimSpace(cursor), "-")
	n, err := strconv.ParseUint(position, 36, strconv.IntSize-1)
	if err != nil || !c.CanPage() {
		return nil, 0
	}
	return c.store.get(ctx, digest("pages", key, call, id)), int(n)
}
