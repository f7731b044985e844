// Package geom is the points, rectangles and easing of the view. The rules never use it.
package geom

import "math"

// Vec is a point or an offset. Y grows downwards.
type Vec struct{ X, Y float64 }

// V is shorthand for a Vec.
func V(x, y float64) Vec { return Vec{x, y} }

// Polar returns the offset at an angle, clockwise from the right.
func Polar(angle, length float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{cos * length, sin * length}
}

// Add returns the sum.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns the difference.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Mul returns the vector scaled.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(o Vec) float64 { return v.X*o.X + v.Y*o.Y }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Perp returns the vector turned a quarter clockwise.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Unit returns the direction. That of no offset is to the right.
func (v Vec) Unit() Vec {
	if length := v.Len(); length > 0 {
		return v.Mul(1 / length)
	}
	return Vec{1, 0}
}

// Lerp returns the point a share of the way to another.
func (v Vec) Lerp(to Vec, share float64) Vec { return v.Add(to.Sub(v).Mul(share)) }

// DistanceTo returns how far the point is from the segment between a and b.
func (v Vec) DistanceTo(a, b Vec) float64 {
	span := b.Sub(a)
	return v.Sub(a.Lerp(b, Clamp(v.Sub(a).Dot(span)/Max(span.Dot(span), 1e-9), 0, 1))).Len()
}

// Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// R is shorthand for a Rect.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a size that is centred on a point.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Span returns the rectangle with two opposite corners.
func Span(a, b Vec) Rect {
	return Rect{Min(a.X, b.X), Min(a.Y, b.Y), math.Abs(a.X - b.X), math.Abs(a.Y - b.Y)}
}

// Min returns the top left corner.
func (r Rect) Min() Vec { return Vec{r.X, r.Y} }

// Max returns the bottom right corner.
func (r Rect) Max() Vec { return Vec{r.X + r.W, r.Y + r.H} }

// At returns the point at shares of the width and the height.
func (r Rect) At(across, down float64) Vec { return Vec{r.X + r.W*across, r.Y + r.H*down} }

// Centre returns the middle.
func (r Rect) Centre() Vec { return r.At(0.5, 0.5) }

// Holds reports whether a point is inside.
func (r Rect) Holds(v Vec) bool { return r.X <= v.X && v.X < r.X+r.W && r.Y <= v.Y && v.Y < r.Y+r.H }

// Overlaps reports whether two rectangles share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.X+o.W && o.X < r.X+r.W && r.Y < o.Y+o.H && o.Y < r.Y+r.H
}

// Intersect returns the area that two rectangles share.
func (r Rect) Intersect(o Rect) Rect {
	x, y := Max(r.X, o.X), Max(r.Y, o.Y)
	return Rect{x, y, Max(Min(r.X+r.W, o.X+o.W)-x, 0), Max(Min(r.Y+r.H, o.Y+o.H)-y, 0)}
}

// Inset returns the rectangle with margins taken off. Negative margins add to it.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Move returns the rectangle moved by an offset.
func (r Rect) Move(by Vec) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.W, r.H} }

// Within returns the rectangle moved as little as it takes to lie inside another.
func (r Rect) Within(o Rect) Rect {
	return Rect{Max(Min(r.X, o.X+o.W-r.W), o.X), Max(Min(r.Y, o.Y+o.H-r.H), o.Y), r.W, r.H}
}

// CutTop takes a strip off the top, and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom, and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft takes a strip off the left, and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right, and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// Column returns one of count equal columns with gaps between them.
func (r Rect) Column(index, count int, gap float64) Rect {
	w := (r.W - gap*float64(count-1)) / float64(count)
	return Rect{r.X + float64(index)*(w+gap), r.Y, w, r.H}
}

// Crossing returns the shares of the way from a to b between which the segment is inside.
func (r Rect) Crossing(a, b Vec) (enter, leave float64, ok bool) {
	if r.Holds(a) && r.Holds(b) {
		return 0, 1, true
	}
	enterX, leaveX := between(a.X, b.X-a.X, r.X, r.W)
	enterY, leaveY := between(a.Y, b.Y-a.Y, r.Y, r.H)
	enter, leave = Max(Max(enterX, enterY), 0), Min(Min(leaveX, leaveY), 1)
	return enter, leave, enter <= leave
}

// between is Crossing for one axis, and an endless line.
func between(start, run, low, size float64) (enter, leave float64) {
	switch {
	case run > 0:
		return (low - start) / run, (low + size - start) / run
	case run < 0:
		return (low + size - start) / run, (low - start) / run
	case start < low || start > low+size:
		return 1, 0
	default:
		return 0, 1
	}
}

// Approach moves a number towards a target, at the same pace whatever the
// frame rate, and lands on it. The gap shrinks by e every 1/rate seconds.
func Approach(x, target, rate, seconds float64) float64 {
	if x == target { // as nearly everything on a screen is
		return x
	}
	if x = target + (x-target)*math.Exp(-rate*seconds); math.Abs(x-target) < 1e-3 {
		return target
	}
	return x
}

// EaseOut slows towards the end of 0 to 1.
func EaseOut(t float64) float64 {
	rest := 1 - Clamp(t, 0, 1)
	return 1 - rest*rest*rest
}

// Settle goes from 0 to 1 with a small overshoot, like a thing put down.
func Settle(t float64) float64 {
	const spring = 2.2
	rest := Clamp(t, 0, 1) - 1
	return 1 + rest*rest*((spring+1)*rest+spring)
}
