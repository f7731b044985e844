package dynconn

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
	p.at = append(p.at, item)
	return Index(len(p.at) - 1)
}

func (p *pool[Index, Item]) release(i Index) { p.free = append(p.free, i) }

// grown returns the address of an item, first padding the slice with zeros to reach it.
func grown[Index ~int32, Item any](items *[]Item, i Index) *Item {
	if missing := int(i) + 1 - len(*items); missing > 0 {
		*items = append(*items, make([]Item, missing)...)
	}
	return &(*items)[i]
}
