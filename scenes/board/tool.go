package board

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/scenes/board/render"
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

// About says what the tool is for, and under that the figures of what it builds.
func (t Tool) About(words *i18n.Words, terms *sim.Terms, more ...string) string {
	text := words.Sentences(append([]string{words.Say("about." + t.Key())}, more...)...)
	if t.Use == Lay {
		return text + "\n" + explain.CableFacts(words, t.Cable)
	}
	if t.Use == Build {
		return text + "\n" + explain.Facts(words, terms, t.Part)
	}
	return text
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

func (t Tool) layer() render.Layer {
	switch t.Use {
	case Lay:
		return render.LayerOfCable(t.Cable)
	case Build:
		return render.LayerOf(t.Part)
	default:
		return render.BothLayers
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
func (h *hand) Tool() Tool { return h.tool }

// Hold puts a tool in the player's hand, and brings its layer to the front.
func (h *hand) Hold(tool Tool) {
	h.tool, h.gesture, h.menu = tool, gesture{}, menu{}
	if tool.Use != Select && tool != (Tool{Use: Mark, Area: Spot}) {
		h.Selection.Set(plan.Target{})
	}
	if h.shelfTurned = false; slices.Contains(everyTool, tool) {
		h.group = tool.group()
	}
	if layer := tool.layer(); layer != render.BothLayers && h.Layer != render.BothLayers {
		h.Layer = layer
	}
}

func (h *hand) offers(world *sim.World, kind sim.Kind) bool {
	terms := world.Terms()
	return terms.Offers(kind) || h.rights == sim.Editor && terms.Admits(kind)
}

func (h *hand) offersCable(world *sim.World, kind sim.CableKind) bool {
	return world.Terms().OffersCable(kind) || h.rights == sim.Editor && world.Terms().Has(kind.Needs())
}
