// Package spatial finds what lies near a tile.
//
// The plane is cut into chunks of 32×32 tiles, each with a k-d tree of its own.
// The trees are slow to edit and degenerate when points arrive in order, so an
// edit drops its chunk's tree and the next query builds it again. That bounds
// the cost of an edit by the chunk, whatever the size of the board.
package spatial

import "slices"

// Point is a tile.
type Point struct{ X, Y int32 }

// DistanceSquared is the square of the straight-line distance from p to q.
func (p Point) DistanceSquared(q Point) int64 {
	dx, dy := int64(p.X)-int64(q.X), int64(p.Y)-int64(q.Y)
	return dx*dx + dy*dy
}

// Around returns the corners of the square that extends radius tiles from p.
func (p Point) Around(radius int32) (lo, hi Point) {
	return Point{p.X - radius, p.Y - radius}, Point{p.X + radius, p.Y + radius}
}

// Within reports whether p lies in the box from lo to hi, edges included.
func (p Point) Within(lo, hi Point) bool {
	return lo.X <= p.X && p.X <= hi.X && lo.Y <= p.Y && p.Y <= hi.Y
}

// Entry is an indexed point and the caller's number for what stands on it.
type Entry struct {
	At   Point
	Slot int32
}

// Index holds at most one entry on each point. The zero Index is empty and
// ready to use. Queries build trees, so not even they may run concurrently.
type Index struct {
	chunks map[Point]*chunk
	// first and last bound every chunk made so far, and so every query.
	first, last Point
}

// Insert puts slot on a point, in place of any entry already there.
func (ix *Index) Insert(at Point, slot int32) {
	key := chunkOf(at)
	c := ix.chunks[key]
	if c == nil {
		if ix.chunks == nil {
			ix.chunks, ix.first, ix.last = map[Point]*chunk{}, key, key
		}
		c = &chunk{}
		ix.chunks[key] = c
		ix.first, ix.last = lower(ix.first, key), upper(ix.last, key)
	}
	c.insert(Entry{at, slot})
}

// Remove drops the entry on a point, if there is one.
func (ix *Index) Remove(at Point) {
	if c := ix.chunks[chunkOf(at)]; c != nil {
		c.remove(at)
	}
}

// InBox appends the entries from lo to hi, edges included. Their order depends
// only on where they are: chunk by chunk, and row by row within each.
func (ix *Index) InBox(into []Entry, lo, hi Point) []Entry {
	first, last := upper(chunkOf(lo), ix.first), lower(chunkOf(hi), ix.last)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			if c := ix.chunks[Point{x, y}]; c != nil {
				corner := Point{x << chunkBits, y << chunkBits}
				opposite := Point{corner.X + ChunkSide - 1, corner.Y + ChunkSide - 1}
				into = c.inBox(into, upper(lo, corner), lower(hi, opposite))
			}
		}
	}
	return into
}

// CountInChunk counts the entries in the chunk of a point.
func (ix *Index) CountInChunk(at Point) int {
	if c := ix.chunks[chunkOf(at)]; c != nil {
		return len(c.entries)
	}
	return 0
}

// InRadius appends the entries at most radius from centre in a straight line,
// in the order of InBox.
func (ix *Index) InRadius(into []Entry, centre Point, radius int32) []Entry {
	start := len(into)
	lo, hi := centre.Around(radius)
	into = ix.InBox(into, lo, hi)
	inside := slices.DeleteFunc(into[start:], func(e Entry) bool {
		return e.At.DistanceSquared(centre) > int64(radius)*int64(radius)
	})
	return into[:start+len(inside)]
}

func chunkOf(p Point) Point  { return Point{p.X >> chunkBits, p.Y >> chunkBits} }
func lower(p, q Point) Point { return Point{min(p.X, q.X), min(p.Y, q.Y)} }
func upper(p, q Point) Point { return Point{max(p.X, q.X), max(p.Y, q.Y)} }
