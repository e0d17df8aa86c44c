package sandbox

import (
	"fmt"
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// A quota counts what each key has spent since midnight, UTC.
type quota struct {
	limit int

	mu    sync.Mutex
	today time.Time
	spent map[string]int
}

// charge spends cost requests, or refuses and spends none. Either way it sets the quota headers.
func (q *quota) charge(h http.Header, key string, cost int, now time.Time) (remaining int, refusal *reply) {
	today := now.Truncate(day)
	remaining, ok := q.spend(key, cost, today)
	reset := today.Add(day)
	h.Set("X-RateLimit-Limit", strconv.Itoa(q.limit))
	h.Set("X-RateLimit-Remaining", strconv.Itoa(remaining))
	h.Set("X-RateLimit-Reset", reset.Format(time.RFC3339))
	if ok {
		return remaining, nil
	}
	h.Set("Retry-After", strconv.Itoa(int(math.Ceil(reset.Sub(now).Seconds()))))
	return remaining, new(refuse(http.StatusTooManyRequests,
		fmt.Sprintf("Daily limit of %d requests reached. Current plan: free. Upgrade at https://sugra.systems/api/pricing", q.limit)))
}

func (q *quota) spend(key string, cost int, today time.Time) (remaining int, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.spent == nil || !today.Equal(q.today) {
		q.today, q.spent = today, map[string]int{}
	}
	if ok = q.spent[key]+cost <= q.limit; ok {
		q.spent[key] += cost
	}
	return q.limit - q.spent[key], ok
}
