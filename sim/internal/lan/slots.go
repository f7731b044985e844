package lan

// none stands where a slot would.
const none = -1

// slotSet is a set that is filled, listed and emptied in proportion to its size.
type slotSet struct {
	slots []int32
	has   []bool
}

func (s *slotSet) add(slot int32) {
	if int(slot) >= len(s.has) {
		s.has = grow(s.has, slot)
	}
	if !s.has[slot] {
		s.has[slot] = true
		s.slots = append(s.slots, slot)
	}
}

func (s *slotSet) contains(slot int32) bool { return int(slot) < len(s.has) && s.has[slot] }

func (s *slotSet) clear() {
	for _, slot := range s.slots {
		s.has[slot] = false
	}
	s.slots = s.slots[:0]
}

// keep drops the slots that fail a test.
func (s *slotSet) keep(pass func(slot int32) bool) {
	kept := s.slots[:0]
	for _, slot := range s.slots {
		if s.has[slot] = pass(slot); s.has[slot] {
			kept = append(kept, slot)
		}
	}
	s.slots = kept
}

func grow[T any](items []T, slot int32) []T {
	if missing := int(slot) + 1 - len(items); missing > 0 {
		return append(items, make([]T, missing)...)
	}
	return items
}
