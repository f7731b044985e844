package effort

import (
	"reflect"
	"slices"
)

// bulky is the bytes past which clearing or copying a list could hold up a frame.
const bulky = 2 << 20

func isBulky[T any](s *Steps, items int) bool {
	return s.Meter != nil && items > bulky/int(reflect.TypeFor[T]().Size())
}

// allocate calls a function that takes the memory for so many items. It counts no steps, so no budget depends on it.
func allocate[T any](s *Steps, items int, do func()) {
	if isBulky[T](s, items) {
		s.Meter.Beside(do)
	} else {
		do()
	}
}

// Make is make, for a list that may be as long as a board.
func Make[T any](s *Steps, length int) []T {
	if !isBulky[T](s, length) {
		return make([]T, length)
	}
	var list []T
	s.Meter.Beside(func() {
		list = make([]T, length)
		clear(list) // so that the system hands the pages over now, and not in the frames that first touch them
	})
	return list
}

// Grow is slices.Grow, for a list that may be as long as a board, and that no other work uses.
func Grow[T any](s *Steps, list []T, more int) []T {
	if len(list)+more <= cap(list) {
		return list
	}
	var grown []T
	allocate[T](s, len(list)+more, func() { grown = slices.Grow(list, max(more, len(list))) })
	return grown
}

// Append is append, for such a list.
func Append[T any](s *Steps, list []T, item T) []T {
	if len(list) == cap(list) {
		list = Grow(s, list, 1)
	}
	return append(list, item)
}

// Clone is slices.Clone, for a list that may be as long as a board, and that nothing changes meanwhile.
func Clone[T any](s *Steps, list []T) (clone []T) {
	allocate[T](s, len(list), func() { clone = slices.Clone(list) })
	return clone
}
