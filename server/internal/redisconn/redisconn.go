// Package redisconn is the Redis that replicas may share. It is never needed: when it fails, users work locally.
package redisconn

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
)

const (
	// timeout is long enough to move the largest reply within a data centre.
	timeout = time.Second
	// rest is how long a failed Redis is left alone, so that an outage does not slow every call.
	rest = 2 * time.Second
)

// Redis is a connection that steps aside while the server is down. A nil *Redis is always down.
type Redis struct {
	client  *redis.Client
	log     *slog.Logger
	retryAt atomic.Int64 // Unix nanoseconds; 0 while it is up
}

// silenceClient stops go-redis from writing its own unstructured line for each failure that Try reports.
var silenceClient = sync.OnceFunc(logging.Disable)

// Open returns nil for an empty URL. It does not connect yet.
func Open(url string, log *slog.Logger) (*Redis, error) {
	if url == "" {
		return nil, nil
	}
	options, err := redis.ParseURL(url)
	if err != nil {
		return nil, errors.New("the Redis URL is not valid") // the parser's error would quote the password
	}
	silenceClient()
	options.MaxRetries, options.DialerRetries, options.ContextTimeoutEnabled = -1, 1, true
	return &Redis{client: redis.NewClient(options), log: log}, nil
}

// ErrDown is Do's error while Redis is left alone.
var ErrDown = errors.New("redis is down")

// Try runs commands and reports whether Redis carried them out. redis.Nil counts as that.
func (r *Redis) Try(ctx context.Context, commands func(context.Context, *redis.Client) error) bool {
	err := r.Do(ctx, commands)
	return err == nil || errors.Is(err, redis.Nil)
}

// Do runs commands. A Redis that refuses a write because it is full is not down: it can still be read.
func (r *Redis) Do(ctx context.Context, commands func(context.Context, *redis.Client) error) error {
	if r == nil {
		return ErrDown
	}
	// While it is down, one call in each rest goes to look.
	if at := r.retryAt.Load(); at != 0 && (time.Now().UnixNano() < at || !r.retryAt.CompareAndSwap(at, restEnd())) {
		return ErrDown
	}
	// A caller that gives up says nothing about Redis.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
	defer cancel()
	err := commands(ctx, r.client)
	if err != nil && !errors.Is(err, redis.Nil) && !refusesWrites(err) {
		if r.retryAt.Swap(restEnd()) == 0 {
			r.log.Warn("Redis failed; counting and caching locally until it is back", "error", err)
		}
	} else if r.retryAt.Swap(0) != 0 {
		r.log.Info("Redis is back")
	}
	return err
}

// refusesWrites looks for the code anywhere in the reply, since a script's error has words before it. A
// transaction is aborted when one of its writes is refused.
func refusesWrites(err error) bool {
	_, answered := errors.AsType[redis.Error](err)
	return answered && slices.ContainsFunc([]string{"OOM ", "READONLY ", "MISCONF ", "EXECABORT "}, func(code string) bool { return strings.Contains(err.Error(), code) })
}

func restEnd() int64 { return time.Now().Add(rest).UnixNano() }

// Close ends the connections.
func (r *Redis) Close() error {
	if r == nil {
		return nil
	}
	return r.client.Close()
}
