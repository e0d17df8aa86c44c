package config

import "cmp"

const (
	defaultMemoryMB = 512
	leastMemoryMB   = 256 // less would not hold the largest reply, a query over it and the program itself
)

// Memory is what the process may use, in bytes. The methods below share it out.
func (c Config) Memory() int64 { return int64(cmp.Or(c.MemoryMB, defaultMemoryMB)) << 20 }

// Held is the most that held replies take.
func (c Config) Held() int64 { return cmp.Or(int64(c.HeldMB)<<20, c.Memory()*3/8) }

// HeldPerKey is the most of that for one key.
func (c Config) HeldPerKey() int64 { return c.Held() * 3 / 8 }

// QueryMemory is the most that one SQL query takes.
func (c Config) QueryMemory() int64 { return c.Memory() * 3 / 16 }
