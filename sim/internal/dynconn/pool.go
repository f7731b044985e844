package dynconn

import "slices"

// pool keeps items in one flat array, and hands released places out again.
type pool[Index ~int32, Item any] struct {
	at   []Item
	free []Index
}

func (p *pool[Index, Item]) add(item Item) Index {
	if last := len(p.free) - 1; last >= 0 {
		i := p.free[last]
		p.free, p.at[i] = p.free[:last], item
		return i
	}
	i := Index(len(p.at))
	*grown(&p.at, i) = item
	return i
}

func (p *pool[Index, Item]) release(i Index) { p.free = append(p.free, i) }

// grown returns the address of an item, first padding the slice with zeros to
// reach it. It doubles, where append would copy a large slice five times over.
func grown[Index ~int32, Item any](items *[]Item, i Index) *Item {
	if int(i) >= cap(*items) {
		*items = slices.Grow(*items, 2*int(i)+1-len(*items))
	}
	*items = (*items)[:max(len(*items), int(i)+1)]
	return &(*items)[i]
}

// paged is an array of large items that grows without moving them, so that no
// edit has to wait for a copy.
type paged[Index ~int32, Item any] []*[pageSize]Item

const pageSize = 256

func (p paged[Index, Item]) at(i Index) *Item { return &p[uint32(i)/pageSize][uint32(i)%pageSize] }

// extend makes room for that many items.
func (p *paged[Index, Item]) extend(items int) {
	for len(*p)*pageSize < items {
		*p = append(*p, new([pageSize]Item))
	}
}
