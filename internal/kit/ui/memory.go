package ui

import "maps"

// memory is the numbers that widgets keep between frames, by their ids.
type memory map[string]*remembered

type remembered struct {
	what  string
	value float64
	// frame is the last that asked for it.
	frame int64
	// next is another number of the same widget.
	next *remembered
}

// remember returns a number that lasts for as long as it is asked for on every frame.
func (f *Frame) remember(id, what string, initial float64) *float64 {
	first := f.memory[id]
	r := first
	for r != nil && r.what != what {
		r = r.next
	}
	if r == nil {
		r = &remembered{what: what, value: initial, next: first}
		f.memory[id] = r
	} else if r.frame < f.frames-1 {
		r.value = initial
	}
	r.frame = f.frames
	return &r.value
}

// tidy now and then drops the widgets that are gone. No answer depends on when.
func (m memory) tidy(frame int64) {
	const every = 64
	if frame%every != 0 {
		return
	}
	maps.DeleteFunc(m, func(_ string, r *remembered) bool {
		for r != nil && r.frame != frame {
			r = r.next
		}
		return r == nil
	})
}
