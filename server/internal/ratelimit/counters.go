package ratelimit

import (
	"context"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/redis/go-redis/v9"

	"github.com/sugra-go/sugra-api-mcp/server/internal/redisconn"
)

const (
	prefix      = "sugra-mcp:limit:"
	maxCounters = 100_000

	// An address is admitted once each interval, and may run ahead of that by its burst.
	interval, burst             = 100 * time.Millisecond, 20
	slowedInterval, slowedBurst = time.Second, 5 // enough for a handshake and the call that proves a key
)

// The scripts are the twins of the local code below. They go by Redis's clock, which all replicas share.
const (
	addScript = `
local n = redis.call('INCR', KEYS[1])
if n == 1 then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
return {n, redis.call('PTTL', KEYS[1])}`

	takeScript = `
local interval, burst = tonumber(ARGV[1]), tonumber(ARGV[2])
if redis.call('EXISTS', KEYS[2]) == 1 then interval, burst = tonumber(ARGV[3]), tonumber(ARGV[4]) end
local debt = math.max(redis.call('PTTL', KEYS[1]), 0) + interval
if debt > interval * burst then return debt - interval * burst end
redis.call('SET', KEYS[1], 1, 'PX', debt)
return 0`
)

// counters are numbers that expire. When there are too many, the least recently used is forgotten.
type counters struct {
	redis *redisconn.Redis
	now   func() time.Time

	mu    sync.Mutex
	local *simplelru.LRU[string, counter]
}

type counter struct {
	n       int
	expires time.Time
}

func newCounters(redis *redisconn.Redis, now func() time.Time) *counters {
	local, _ := simplelru.NewLRU[string, counter](maxCounters, nil) // fails only for a size below 1
	return &counters{redis: redis, now: now, local: local}
}

// add counts one event in a window that opens with the first, and returns the count and the time left.
func (c *counters) add(ctx context.Context, name string, window, sharedWindow time.Duration) (n int, left time.Duration) {
	c.mu.Lock()
	if n, left = c.read(name); n == 0 {
		left = window
	}
	n++
	c.write(name, n, left)
	c.mu.Unlock()

	c.redis.Try(ctx, func(ctx context.Context, r *redis.Client) error {
		reply, err := r.Eval(ctx, addScript, []string{prefix + name}, max(sharedWindow.Milliseconds(), 1)).Int64Slice()
		if err == nil {
			n, left = int(reply[0]), time.Duration(reply[1])*time.Millisecond
		}
		return err
	})
	return n, left
}

// keep gives a shared counter a new time to live.
func (c *counters) keep(ctx context.Context, name string, life time.Duration) {
	c.redis.Try(ctx, func(ctx context.Context, r *redis.Client) error { return r.PExpire(ctx, prefix+name, life).Err() })
}

// take admits one request of an address, or says how long to wait. The bucket is held as a debt that time pays
// off, which is just how long its counter has left to live.
func (c *counters) take(ctx context.Context, address string) (wait time.Duration) {
	bucket, slowed := "rate:"+address, "slowed:"+address

	c.mu.Lock()
	cost, credit := interval, interval*burst
	if n, _ := c.read(slowed); n > 0 {
		cost, credit = slowedInterval, slowedInterval*slowedBurst
	}
	_, debt := c.read(bucket)
	if wait = max(debt+cost-credit, 0); wait == 0 {
		c.write(bucket, 1, debt+cost)
	}
	c.mu.Unlock()

	c.redis.Try(ctx, func(ctx context.Context, r *redis.Client) error {
		ms, err := r.Eval(ctx, takeScript, []string{prefix + bucket, prefix + slowed},
			interval.Milliseconds(), burst, slowedInterval.Milliseconds(), slowedBurst).Int64()
		if err == nil {
			wait = time.Duration(ms) * time.Millisecond
		}
		return err
	})
	return wait
}

// slow puts an address on the slower rate.
func (c *counters) slow(ctx context.Context, address string, period time.Duration) {
	name := "slowed:" + address
	c.mu.Lock()
	c.write(name, 1, period)
	c.mu.Unlock()
	c.redis.Try(ctx, func(ctx context.Context, r *redis.Client) error { return r.Set(ctx, prefix+name, 1, period).Err() })
}

// read and write need c.mu held.
func (c *counters) read(name string) (n int, left time.Duration) {
	found, _ := c.local.Get(name)
	if left = found.expires.Sub(c.now()); left <= 0 {
		return 0, 0
	}
	return found.n, left
}

func (c *counters) write(name string, n int, life time.Duration) {
	c.local.Add(name, counter{n, c.now().Add(life)})
}
