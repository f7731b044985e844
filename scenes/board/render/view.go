// Package render draws a world, and takes no input but the minimap's. Each layer of the picture has a painter of its own.
package render

import (
	"iter"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Layer is which of the two systems is in front. The other is dimmed, and cannot be selected.
type Layer int

// The layers.
const (
	BothLayers Layer = iota
	LANLayer
	PowerLayer
	LayerCount
)

// LayerOf is the system that a kind of part belongs to first.
func LayerOf(kind sim.Kind) Layer {
	if kind.IsLAN() || kind.IsFactory() {
		return LANLayer
	}
	return PowerLayer
}

// LayerOfCable is the system that a kind of cable belongs to.
func LayerOfCable(kind sim.CableKind) Layer {
	if kind.IsFeeder() {
		return PowerLayer
	}
	return LANLayer
}

// Shows reports whether a system is in front while this layer is.
func (l Layer) Shows(system Layer) bool { return l == BothLayers || l == system }

// View is what is kept from one frame to the next about the look of one world. None of it is saved.
type View struct {
	Camera Camera
	// Flow is how fast packets move. Zero freezes them.
	Flow float64
	// AllFigures puts a figure on every cable, and not only where it matters.
	AllFigures bool
	// Covered is where a prompt lies over the board. Figures and the names of rooms keep out of it.
	Covered geom.Rect
	// WeakPoints, unless nil, is laid over the site.
	WeakPoints *explain.WeakPoints
	// Routes and Loops are lit. They may be slow to find, so that is left to the caller.
	Routes Routes
	Loops  Loops
	// Past is what has happened so far, by which the feeders of a cascade are numbered.
	Past []sim.Event

	// world is the one that is being painted.
	world      *sim.World
	stage      stage
	roomLabels roomLabels
	reaches    reaches
	overview   overview
	figures    figures
	lighting   lighting
	cascade    cascade
	effects    []effect
	highlights []sim.Box
	flowed     float64
}

// Follow begins a frame. It eases the camera, which at first fits the world to focus.
func (v *View) Follow(f *ui.Frame, world *sim.World, focus geom.Rect) {
	v.Camera.update(focus, world, EasingSeconds(f))
	v.flowed += v.Flow * f.Drifted
}

// Gather finds what is in an area of the screen, once the camera has moved.
func (v *View) Gather(f *ui.Frame, world *sim.World, area geom.Rect) {
	born, detail := f.Now, detailAt(v.Camera.zoom, world)
	if f.Calm {
		born = longAgo
	}
	v.stage.gather(world, v.Camera.TilesIn(area), detail, born)
	v.followWorks(world, v.Camera.TilesIn(area), f.Calm)
	if v.stage.feeders > 0 {
		v.cascade.follow(world, v.Past)
	}
	if detail == mapped || v.Camera.Lost() {
		v.overview.sweep(f, world, detail, v.lighting)
	}
}

// Show draws a world that takes no input.
func (v *View) Show(f *ui.Frame, world *sim.World, area geom.Rect) {
	v.Follow(f, world, area)
	v.Gather(f, world, area)
	if v.Loops = nil; world.HasStorm() && explain.Small(world) {
		v.Loops = LoopsOf(world)
	}
	v.Painter(f, world, &Attention{Selection: &plan.Selection{}, EmptyHanded: true}).drawSite()
}

// Roamed reports whether a laptop in view joined an access point on this frame.
func (v *View) Roamed() bool { return v.stage.roamed }

// PartsInView yields the parts that were gathered.
func (v *View) PartsInView() iter.Seq[*sim.Part] {
	return func(yield func(*sim.Part) bool) {
		for i := range v.stage.parts {
			if !yield(&v.stage.parts[i].Part) {
				return
			}
		}
	}
}

// CableNear returns the gathered cable of a layer that is nearest to a point on the screen, and how far off it is. With none, that is infinite.
func (v *View) CableNear(at geom.Vec, layer Layer) (nearest plan.Target, distance float64) {
	distance = math.Inf(1)
	for i := range v.stage.cables {
		cable := &v.stage.cables[i]
		if miss := at.DistanceTo(v.Camera.At(cable.from), v.Camera.At(cable.to)); miss < distance && layer.Shows(LayerOfCable(cable.Kind)) {
			nearest, distance = plan.Cable(cable.Ends), miss
		}
	}
	return nearest, distance
}

// Highlight outlines an area on the next frame.
func (v *View) Highlight(area sim.Box) { v.highlights = append(v.highlights, area) }

// EasingSeconds is how far a frame moves a glide on. With reduced motion it is all the way.
func EasingSeconds(f *ui.Frame) float64 {
	if f.Calm {
		return math.Inf(1)
	}
	return f.Elapsed.Seconds()
}
