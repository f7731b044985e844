package plan

import (
	"reflect"
	"slices"

	"busbar/sim"
)

// MergeTerms makes in the present terms the changes that turned base into wanted. It fails if
// one of those settings has meanwhile been changed to something else.
func MergeTerms(base, wanted, present *sim.Terms) (sim.Terms, bool) {
	merged := present.Clone()
	// The lines of a solution make sense only together.
	clash := func(lines func(*sim.Terms) []string) bool {
		was, mine, theirs := lines(base), lines(wanted), lines(present)
		return !slices.Equal(was, mine) && !slices.Equal(was, theirs) && !slices.Equal(mine, theirs)
	}
	if clash(func(t *sim.Terms) []string { return t.Solution }) || clash(func(t *sim.Terms) []string { return t.SecondSolution }) {
		return merged, false
	}
	ok := merge(reflect.ValueOf(*base), reflect.ValueOf(wanted.Clone()), reflect.ValueOf(&merged).Elem())
	return merged, ok
}

// merge goes by reflection, so that a new term needs no line here.
func merge(base, wanted, into reflect.Value) bool {
	switch kind := base.Kind(); {
	case same(base, wanted) || same(wanted, into):
		return true
	case same(base, into):
		into.Set(wanted)
		return true
	case kind == reflect.Slice:
		return mergeList(base, wanted, into)
	case kind == reflect.Array:
		return mergeEach(base.Len(), reflect.Value.Index, base, wanted, into)
	case kind == reflect.Struct && base.Type() != reflect.TypeFor[sim.Optional]():
		return mergeEach(base.NumField(), reflect.Value.Field, base, wanted, into)
	default:
		return false
	}
}

func mergeEach(count int, part func(reflect.Value, int) reflect.Value, base, wanted, into reflect.Value) bool {
	for i := range count {
		if !merge(part(base, i), part(wanted, i), part(into, i)) {
			return false
		}
	}
	return true
}

// mergeList finds the run of items that was replaced, wherever additions and deletions have since moved it.
func mergeList(base, wanted, into reflect.Value) bool {
	from, tail := 0, 0
	shorter := min(base.Len(), wanted.Len())
	for from < shorter && same(base.Index(from), wanted.Index(from)) {
		from++
	}
	for from+tail < shorter && same(base.Index(base.Len()-1-tail), wanted.Index(wanted.Len()-1-tail)) {
		tail++
	}
	removed, added := base.Slice(from, base.Len()-tail), wanted.Slice(from, wanted.Len()-tail)

	at := min(from, into.Len())
	if removed.Len() > 0 {
		at = nearestRun(into, removed, from)
	} else if tail == 0 {
		at = into.Len()
	}
	if at < 0 { // both have changed one item, though perhaps not the same thing about it
		return base.Len() == wanted.Len() && base.Len() == into.Len() && mergeEach(base.Len(), reflect.Value.Index, base, wanted, into)
	}
	head := into.Slice3(0, at, at)
	into.Set(reflect.AppendSlice(reflect.AppendSlice(head, added), into.Slice(at+removed.Len(), into.Len())))
	return true
}

// nearestRun is where a list has a run of items, or -1. It looks only so far, which bounds the work on a long list.
func nearestRun(list, run reflect.Value, near int) int {
	const farthest = 32
	for distance := range farthest {
		for _, at := range []int{near - distance, near + distance} {
			if at >= 0 && at+run.Len() <= list.Len() && same(list.Slice(at, at+run.Len()), run) {
				return at
			}
		}
	}
	return -1
}

// same takes an empty list for no list.
func same(a, b reflect.Value) bool {
	return a.Kind() == reflect.Slice && a.Len()+b.Len() == 0 || reflect.DeepEqual(a.Interface(), b.Interface())
}

// LastTerms is the terms that a batch leaves, or nil if it does not amend them.
func LastTerms(batch sim.Batch) *sim.Terms {
	for _, move := range slices.Backward(batch) {
		if amend, ok := move.(sim.Amend); ok {
			return &amend.Terms
		}
	}
	return nil
}
