package text

import (
	"iter"
	"math/bits"
)

// A Set holds positions among the tokens or terms of one question.
type Set uint64

// SetSize is how many positions a Set has.
const SetSize = 64

// Span returns the positions from one up to, but not including, another.
func Span(from, to int) Set { return 1<<to - 1<<from }

// Has reports whether a position is in the set.
func (s Set) Has(i int) bool { return i >= 0 && s>>i&1 != 0 }

// Len counts the positions.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest position, or SetSize.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// After returns the positions beyond one.
func (s Set) After(i int) Set { return s &^ Span(0, i+1) }

// All yields the positions in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
