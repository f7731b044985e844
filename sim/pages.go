package sim

import (
	"iter"
	"slices"
	"unsafe"
)

// pageSlots is how many slots are copied together, when any of them has changed.
const pageSlots = 16

// page is the saved state of the slots in use, among some that lie side by side. It never changes once it is made.
type page[T comparable] struct{ items []T }

// pages is a copy of all the parts, or all the cables. Copies share the pages that are the same in both.
type pages[T comparable] []*page[T]

// pager keeps the pages of the last copy, and which of them are out of date.
type pager[T comparable] struct {
	last    pages[T]
	stale   []bool
	scratch []T
}

func (p *pager[T]) touch(slot int32) {
	if at := int(slot / pageSlots); at < len(p.stale) {
		p.stale[at] = true
	}
}

// copy brings the pages up to date. read gives what a slot holds, whether it is in use,
// and whether it is restless, which means that a tick can change it without a touch.
func (p *pager[T]) copy(slots int, read func(slot int32) (item T, used, restless bool)) pages[T] {
	known, shared := len(p.last), true
	for len(p.stale)*pageSlots < slots {
		p.stale = append(p.stale, true)
	}
	for at, stale := range p.stale {
		if !stale {
			continue
		}
		p.scratch, p.stale[at] = p.scratch[:0], false
		for slot := at * pageSlots; slot < min((at+1)*pageSlots, slots); slot++ {
			if item, used, restless := read(int32(slot)); used {
				p.scratch, p.stale[at] = append(p.scratch, item), p.stale[at] || restless
			}
		}
		if at < known && slices.Equal(p.scratch, p.last[at].items) {
			continue
		}
		if shared {
			own := make(pages[T], len(p.stale))
			copy(own, p.last)
			p.last, shared = own, false
		}
		p.last[at] = &page[T]{slices.Clone(p.scratch)}
	}
	return p.last
}

// beyond yields the pages that another copy does not share, each with what that has in its place.
func (p pages[T]) beyond(other pages[T]) iter.Seq2[*page[T], []T] {
	return func(yield func(*page[T], []T) bool) {
		for at, own := range p {
			if at >= len(other) {
				if !yield(own, nil) {
					return
				}
			} else if own != other[at] && !yield(own, other[at].items) {
				return
			}
		}
	}
}

// eachBeyond visits the items that another copy does not have in the same place.
func (p pages[T]) eachBeyond(other pages[T], meter Meter, visit func(*T)) {
	for own, theirs := range p.beyond(other) {
		spend(meter, pageSlots/copiesPerEffort)
		for i := range own.items {
			if i >= len(theirs) || own.items[i] != theirs[i] {
				visit(&own.items[i])
			}
		}
	}
}

func (p pages[T]) bytesBeyond(other pages[T]) int {
	bytes := len(p) * int(unsafe.Sizeof(p[0]))
	for own := range p.beyond(other) {
		bytes += int(unsafe.Sizeof(*own)) + cap(own.items)*int(unsafe.Sizeof(own.items[0]))
	}
	return bytes
}

// sorted lists all that is on the pages.
func (p pages[T]) sorted(meter Meter, compare func(a, b *T) int) []T {
	order := make([]*T, 0, len(p)*pageSlots)
	p.eachBeyond(nil, meter, func(item *T) { order = append(order, item) })
	steps := 0
	step := func() {
		if steps++; steps%(4*copiesPerEffort) == 0 {
			spend(meter, 1)
		}
	}
	slices.SortFunc(order, func(a, b *T) int {
		step()
		return compare(a, b)
	})
	items := make([]T, len(order))
	for i, item := range order {
		step()
		items[i] = *item
	}
	return items
}
