package board

import (
	"slices"

	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// Use is what a tool does.
type Use uint8

// The uses. Select is the empty hand.
const (
	Select Use = iota
	Lay
	Build
	Remove
	BoxSelect
	Paste
	// Mark is the editor's: it drags out a box of ground, and makes no move itself.
	Mark
)

// Area is what a marked box is for.
type Area uint8

// The areas. A Spot is asked for by a form, and is on no shelf.
const (
	Wall Area = iota
	Room
	KeepClear
	Spot
)

// Tool is what the player holds. Part is for Build, Cable for Lay, and Area for Mark.
type Tool struct {
	Use   Use
	Part  sim.Kind
	Cable sim.CableKind
	Area  Area
}

// Exists reports whether it is a tool at all, which one from another player may not be.
func (t Tool) Exists() bool {
	return t.Use <= Mark && t.Part < sim.KindCount && t.Cable < sim.CableKindCount && t.Area <= Spot
}

// Key is the tool's name in the string catalogue and among widgets.
func (t Tool) Key() string {
	switch t.Use {
	case Lay:
		return t.Cable.String()
	case Build:
		return t.Part.String()
	case Mark:
		return [...]string{Wall: "wall", Room: "room", KeepClear: "keep-clear", Spot: "spot"}[t.Area]
	default:
		return [...]string{Select: "select", Remove: "remove", BoxSelect: "box", Paste: "paste"}[t.Use]
	}
}

// Icon returns the tool's icon.
func (t Tool) Icon() *look.Icon {
	switch t.Use {
	case Lay:
		return look.CableIcon(t.Cable)
	case Build:
		return look.PartIcon(t.Part)
	case Remove:
		return look.Bin
	case Mark:
		return [...]*look.Icon{Wall: look.Bricks, Room: look.Room, KeepClear: look.NoEntry, Spot: look.Pin}[t.Area]
	default:
		return look.Marquee
	}
}

func (t Tool) layer() Layer {
	switch t.Use {
	case Lay:
		return LANLayer
	case Build:
		return layerOf(t.Part)
	default:
		return BothLayers
	}
}

func (t Tool) drawsLines() bool { return t.Use == Build && t.Part.Covers() }

func (t Tool) cursor() ui.Cursor {
	if t.Use == Select {
		return ui.Arrow
	}
	return ui.Crosshair
}

// Tool returns what the player holds.
func (b *Board) Tool() Tool { return b.tool }

// Hold puts a tool in the player's hand, and brings its layer to the front.
func (b *Board) Hold(tool Tool) {
	b.tool, b.gesture, b.menu = tool, gesture{}, menu{}
	if tool.Use != Select && tool != (Tool{Use: Mark, Area: Spot}) {
		b.Selection.Set(plan.Target{})
	}
	if layer := tool.layer(); layer != BothLayers {
		b.shelf = int(layer - LANLayer)
		if b.Layer != BothLayers {
			b.Layer = layer
		}
	}
}

// toolFor is the tool that would build more of something, or the empty hand.
func (p painter) toolFor(target plan.Target) Tool {
	if part, ok := target.PartIn(p.world); ok && p.offers(p.world, part.Kind) {
		return Tool{Use: Build, Part: part.Kind}
	}
	if cable, ok := target.CableIn(p.world); ok && p.offersCable(p.world, cable.Kind) {
		return Tool{Use: Lay, Cable: cable.Kind}
	}
	return Tool{}
}

// holdNeighbour steps through the empty hand and every tool of every shelf, in the order of the toolbar.
func (p painter) holdNeighbour(step int) {
	shelves := p.shelves(p.world)
	ring := slices.Concat([]Tool{{}}, slices.Concat(shelves...), []Tool{{Use: BoxSelect}, {Use: Remove}})
	p.Hold(ring[(max(slices.Index(ring, p.tool), 0)+step+len(ring))%len(ring)])
	if shelf := slices.IndexFunc(shelves, func(tools []Tool) bool { return slices.Contains(tools, p.tool) }); shelf >= 0 {
		p.shelf = shelf
	}
}

func (b *Board) offers(world *sim.World, kind sim.Kind) bool {
	terms := world.Terms()
	return terms.Offers(kind) || b.rights == sim.Editor && terms.Admits(kind)
}

func (b *Board) offersCable(world *sim.World, kind sim.CableKind) bool {
	return world.Terms().OffersCable(kind) || b.rights == sim.Editor && world.Terms().LAN
}
