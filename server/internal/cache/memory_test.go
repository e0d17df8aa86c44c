package cache

import (
	"fmt"
	"testing"
	"time"
)

func TestFullMemoryAdmitsTheNewAndKeepsTheUsed(t *testing.T) {
	m := newMemory(10_000, time.Now)
	m.set("used", make([]byte, 1000), time.Hour)
	for i := range 100 {
		name := fmt.Sprint(i)
		m.set(name, make([]byte, 1000), time.Hour)
		if m.get(name) == nil || m.get("used") == nil || m.room < 0 {
			t.Fatalf("after %d entries: room %d, %d kept", i, m.room, len(m.byName))
		}
	}
	if m.get("0") != nil || len(m.byName) != 8 {
		t.Errorf("%d entries of 1,200 bytes are kept in 10,000", len(m.byName))
	}
}
