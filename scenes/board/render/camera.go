package render

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Zooms, in points to a tile.
const (
	closestZoom     = 96
	widestFitZoom   = 48
	comfortableZoom = 30
)

// Camera maps the board, in tiles, to the screen. The zero Camera frames what
// is on the board, and keeps doing so until the player moves it.
type Camera struct {
	pose
	goal    pose
	steered bool
	focus   geom.Rect
	size    geom.Vec
	home    geom.Rect // in tiles
	rooms   int       // when home was found, since a site that grows moves it
	// pivot is the point on the screen that stays still while a zoom eases in.
	pivot   geom.Vec
	pivoted bool
	// subject, unless empty, is the tiles that are kept in view as the focus changes, at no more than subjectZoom.
	subject     geom.Rect
	subjectZoom float64
}

type pose struct {
	centre geom.Vec
	zoom   float64
}

// Corner is the top left of a tile. The board is measured in tiles.
func Corner(t sim.Tile) geom.Vec { return geom.V(float64(t.X), float64(t.Y)) }

// TileOf is the tile that holds a point of the board.
func TileOf(v geom.Vec) sim.Tile {
	return sim.Tile{X: int32(math.Floor(v.X)), Y: int32(math.Floor(v.Y))}
}

// Middle is the centre of a tile.
func Middle(t sim.Tile) geom.Vec { return Corner(t).Add(geom.V(0.5, 0.5)) }

// Extent is the ground that a box of tiles covers.
func Extent(b sim.Box) geom.Rect { return geom.Span(Corner(b.Min), Corner(b.Max).Add(geom.V(1, 1))) }

// Zoom is the points to a tile.
func (c *Camera) Zoom() float64 { return c.zoom }

// Focus is the part of the screen that the board is fitted to.
func (c *Camera) Focus() geom.Rect { return c.focus }

// Steered reports whether the player has moved the view since it was fitted.
func (c *Camera) Steered() bool { return c.steered }

// Gliding reports whether the view is on its way somewhere.
func (c *Camera) Gliding() bool { return c.centre != c.goal.centre }

// OnBoard returns the nearest point of the board.
func (c *Camera) OnBoard(v geom.Vec) geom.Vec {
	return geom.V(geom.Clamp(v.X, 0, c.size.X), geom.Clamp(v.Y, 0, c.size.Y))
}

// ToScreen returns where a point of the board is on the screen.
func (c *Camera) ToScreen(v geom.Vec) geom.Vec {
	return v.Sub(c.centre).Mul(c.zoom).Add(c.focus.Centre())
}

// ToBoard is the inverse of ToScreen.
func (c *Camera) ToBoard(v geom.Vec) geom.Vec {
	return v.Sub(c.focus.Centre()).Mul(1 / c.zoom).Add(c.centre)
}

// At returns where the middle of a tile is on the screen.
func (c *Camera) At(t sim.Tile) geom.Vec { return c.ToScreen(Middle(t)) }

// RectOf returns where a box of tiles is on the screen.
func (c *Camera) RectOf(b sim.Box) geom.Rect {
	return geom.Span(c.ToScreen(Extent(b).Min()), c.ToScreen(Extent(b).Max()))
}

// TileAt returns the tile under a point on the screen.
func (c *Camera) TileAt(v geom.Vec) sim.Tile { return TileOf(c.ToBoard(v)) }

// TilesIn returns the tiles under an area of the screen.
func (c *Camera) TilesIn(area geom.Rect) sim.Box {
	return sim.BoxOf(c.TileAt(area.Min()), c.TileAt(area.Max()))
}

func (c *Camera) fitting(area geom.Rect) pose {
	return pose{area.Centre(), min(c.focus.W/area.W, c.focus.H/area.H, widestFitZoom)}
}

func (c *Camera) whole() pose { return c.fitting(geom.Span(geom.Vec{}, c.size)) }

// seesAll reports whether the whole board is in focus.
func (c *Camera) seesAll() bool {
	room := c.focus.Inset(-c.zoom, -c.zoom)
	return room.Holds(c.ToScreen(geom.Vec{})) && room.Holds(c.ToScreen(c.size))
}

// Lost reports whether there may be more to the site than is in view.
func (c *Camera) Lost() bool { return c.steered && !c.seesAll() }

func (c *Camera) update(focus geom.Rect, world *sim.World, seconds float64) {
	const rate = 16
	first := c.zoom == 0
	if c.focus = focus; c.home.W == 0 || c.size != Corner(world.Terms().Size) || world.Terms().Endless && c.rooms != len(world.Terms().Rooms) {
		c.size, c.rooms = Corner(world.Terms().Size), len(world.Terms().Rooms)
		c.home = homeOf(world)
	}
	if !c.steered {
		c.goal = c.fitting(c.home)
	} else if c.subject.W > 0 {
		c.goal = pose{c.subject.Centre(), min(c.fitting(c.subject.Inset(-1, -1)).zoom, c.subjectZoom)}
	}
	if first {
		c.pose = c.goal
	}
	held := c.ToBoard(c.pivot)
	if c.zoom != c.goal.zoom {
		c.zoom = c.goal.zoom * math.Exp(geom.Approach(math.Log(c.zoom/c.goal.zoom), 0, rate, seconds))
	}
	if c.pivoted {
		c.moveTo(c.centre.Add(held.Sub(c.ToBoard(c.pivot))))
		return
	}
	c.centre.X = geom.Approach(c.centre.X, c.goal.centre.X, rate/2, seconds)
	c.centre.Y = geom.Approach(c.centre.Y, c.goal.centre.Y, rate/2, seconds)
}

// homeOf is the whole of a level's board. Of a sandbox or a run that is mostly empty, it is what is in use.
func homeOf(world *sim.World) geom.Rect {
	const roomy, margin = 64, 2
	terms := world.Terms()
	if !terms.Endless && max(terms.Size.X, terms.Size.Y) <= roomy || !explain.Small(world) {
		return Extent(terms.Bounds())
	}
	var used []sim.Tile
	for _, part := range world.Parts() {
		used = append(used, part.At)
	}
	for _, room := range terms.Rooms {
		used = append(used, room.Min, room.Max)
	}
	if len(used) == 0 {
		used = append(used, sim.Tile{X: terms.Size.X / 2, Y: terms.Size.Y / 2})
	}
	return Extent(plan.Bounds(used).Grow(margin))
}

func (c *Camera) moveTo(centre geom.Vec) {
	c.centre = c.OnBoard(centre)
	c.goal.centre, c.steered, c.subject = c.centre, true, geom.Rect{}
}

// Pan slides the board by an offset on the screen.
func (c *Camera) Pan(by geom.Vec) { c.moveTo(c.centre.Sub(by.Mul(1 / c.zoom))) }

// ZoomAt scales the view by a factor, about a point on the screen.
func (c *Camera) ZoomAt(pivot geom.Vec, factor float64) {
	c.goal.zoom = geom.Clamp(c.goal.zoom*factor, c.whole().zoom*0.7, closestZoom)
	c.pivot, c.pivoted, c.steered, c.subject = pivot, true, true, geom.Rect{}
}

// Fit glides back to the view that the board opened with.
func (c *Camera) Fit() { c.steered, c.pivoted, c.home = false, false, geom.Rect{} }

// Reveal glides to the whole of some tiles, unless they are already in plain sight.
func (c *Camera) Reveal(tiles geom.Rect) {
	const readable = 15
	if c.zoom >= readable && c.focus.Holds(c.ToScreen(tiles.Min())) && c.focus.Holds(c.ToScreen(tiles.Max())) {
		return
	}
	c.subject, c.subjectZoom, c.steered, c.pivoted = tiles, max(c.zoom, comfortableZoom), true, false
}

// Pinch keeps the board under two fingers, and so does not ease.
func (c *Camera) Pinch(centre, pan geom.Vec, factor float64) {
	held := c.ToBoard(centre.Sub(pan))
	c.goal.zoom = c.zoom
	c.ZoomAt(centre, factor)
	c.zoom = c.goal.zoom
	c.moveTo(c.centre.Add(held.Sub(c.ToBoard(centre))))
}

// Overhang is how far a point on the screen lies outside the view, less a margin.
func (c *Camera) Overhang(at geom.Vec, margin float64) geom.Vec {
	return at.Sub(geom.Around(at, 0, 0).Within(c.focus.Inset(margin, margin)).Min())
}

// Centre is the tile in the middle of the view.
func (c *Camera) Centre() sim.Tile { return c.TileAt(c.focus.Centre()) }

// CentreOf is the middle of a part or a cable, in tiles.
func CentreOf(world *sim.World, target plan.Target) geom.Vec {
	from, to := target.Span(world)
	return Middle(from).Lerp(Middle(to), 0.5)
}
