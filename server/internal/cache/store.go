package cache

import (
	"context"
	"encoding/binary"
	"net/http"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/sugra-go/sugra-api-mcp/server/internal/shared"
	"github.com/sugra-go/sugra-api-mcp/server/internal/upstream"
)

type store struct {
	redis  *shared.Redis
	memory *memory
}

// A record is a stored reply: its id, the Unix milliseconds at which it was fetched, then its body.
const recordHeader = idLength + 8

func (s *store) set(ctx context.Context, name string, reply *Reply, ttl time.Duration) {
	record := slices.Concat([]byte(reply.ID), binary.BigEndian.AppendUint64(nil, uint64(reply.FetchedAt.UnixMilli())), reply.Body)
	if s.redis.Try(ctx, func(ctx context.Context, r *redis.Client) error { return r.Set(ctx, name, record, ttl).Err() }) {
		s.memory.delete(name)
	} else {
		s.memory.set(name, record, ttl)
	}
}

func (s *store) get(ctx context.Context, name string) *Reply {
	record := s.memory.get(name)
	if record == nil {
		s.redis.Try(ctx, func(ctx context.Context, r *redis.Client) (err error) {
			record, err = r.Get(ctx, name).Bytes()
			return err
		})
	}
	if len(record) < recordHeader {
		return nil
	}
	return &Reply{
		Reply:     upstream.Reply{Body: record[recordHeader:], Status: http.StatusOK, Release: func() {}},
		ID:        string(record[:idLength]),
		FetchedAt: time.UnixMilli(int64(binary.BigEndian.Uint64(record[idLength:]))),
		Reused:    true,
	}
}
