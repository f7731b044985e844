package board

import (
	"cmp"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// notes writes beside the pointer.
type notes struct{ picker }

// tag is a few words about what is pointed at.
type tag struct {
	text      string
	fill, ink look.Colour
}

// tagRoom is about how far a tag hangs below its tile.
const tagRoom = 28

// drawNote says what letting go would do, or else what the pointer is on.
func (p notes) drawNote(painter render.Painter, focus geom.Rect) {
	switch g := &p.gesture; {
	case g.magnified && p.ghost.since != 0:
		p.drawLoupe(painter, p.note(), focus)
	case g.latched && g.kind == gathering && (p.byFinger() || p.ghost.since == 0):
		p.drawTag(tag{p.Say("gather.lead"), look.Raised, look.Ink}, p.Camera.At(g.from), focus)
	case g.latched && p.byFinger():
		p.drawTag(tag{p.Say("hint.tap-end"), look.Raised, look.Ink}, p.Camera.At(g.from), focus)
	case p.ghost.since != 0 && !p.byFinger():
		p.drawTag(p.note(), p.Camera.At(p.ghost.intent.to), focus)
	}
}

func (p notes) note() tag {
	g, note := &p.ghost, tag{fill: look.Raised, ink: look.Soft}
	part, onPart := p.hover.PartIn(p.world)
	switch {
	case g.batch != nil && g.quoted:
		return p.quote()
	case g.batch != nil || g.extent != (sim.Box{}):
		note.text = strings.Join(append(p.deeds(), "…"), " · ")
	case g.gathering != nil:
		return refused(strings.Join(hindrances(p.Words, g.gathering), " · "))
	case g.intent.gesture == gathering:
		note.text = p.Say("gather.lead")
	case g.intent.gesture == wiring && p.cableAt(p.world, g.intent.from).IsFeeder():
		note.text = cmp.Or(p.nameOfGround(g.intent.to), p.Say("board.loose-feeder"))
	case g.intent.gesture == wiring:
		note.text = cmp.Or(p.nameOfGround(g.intent.to), p.Say("board.loose-cable"))
	case g.intent.gesture > clicking || p.Selection.Has(p.hover):
	case onPart:
		note.text, note.ink = p.nameOf(part), look.Ink
	case p.hover.IsNothing():
		note.text = p.nameOfGround(g.intent.to)
	}
	return note
}

// titleOf is what a menu is about.
func (p notes) titleOf(target plan.Target, tile sim.Tile) string {
	part, isPart := target.PartIn(p.world)
	cable, isCable := target.CableIn(p.world)
	switch {
	case p.tool.Use == Paste:
		return p.Count("deed.parts", int64(len(p.clipboard.parts)))
	case p.tool.Use == Build:
		return p.Say("board.uses")
	case p.Selection.Has(target) && p.Selection.Len() > 1:
		return p.Count("deed.parts", int64(p.Selection.Len()))
	case isPart:
		return p.nameOf(part)
	case isCable:
		status, _ := p.world.CableStatus(cable.Ends)
		return p.Say("inspect.cable-"+cable.Kind.String()) + " · " + i18n.Percent(status.Stress)
	default:
		return cmp.Or(p.nameOfGround(tile), p.Say("hint.floor"))
	}
}

func (p notes) nameOf(part sim.Part) string {
	name, status := explain.PartName(p.Words, p.world, part), p.world.PartStatus(part.ID)
	if status.Condition != sim.Fine {
		name += " · " + explain.ConditionName(p.Words, status.Condition)
	} else if part.Kind.FollowsRecipes() {
		name += " · " + explain.ActivityName(p.Words, p.world.MachineStatus(part.ID))
	}
	if p.hasPorts(part) && !part.Kind.IsDevice() {
		name += " · " + p.Count("board.ports-free", part.PortCount()-status.PortsUsed)
	}
	return name
}

// nameOfGround explains a tile that is hatched or marked, and is empty for bare floor.
func (p notes) nameOfGround(tile sim.Tile) string {
	terms := p.world.Terms()
	for _, event := range terms.Events {
		phrase := func(key string) string {
			return p.Phrase(key, i18n.With{"Time": i18n.Clock(terms.TimeOfDay(event.Tick)), "Kind": p.Say("tool." + event.Kind.String())})
		}
		switch {
		case event.Tick < p.world.Tick():
		case event.What.Does(sim.BringsPart) && event.At == tile && !p.menu.open && p.wiresAhead(tile) && plan.Unwire(p.world, tile) == nil:
			return phrase("ground.arrival-uncabled")
		case event.What.Does(sim.BringsPart) && event.At == tile:
			return phrase("ground.arrival")
		case event.What.Does(sim.CutsCables) && event.Area.Holds(tile):
			return phrase("ground.cut")
		}
	}
	holds := func(box sim.Box) bool { return box.Holds(tile) }
	switch {
	case slices.ContainsFunc(terms.Walls, holds):
		return p.Say("ground.wall")
	case slices.ContainsFunc(terms.KeepClear, holds):
		return p.Say("ground.keep-clear")
	default:
		return ""
	}
}

// quote gives the ghost's price and what it would do, or why it is refused.
func (p notes) quote() tag {
	forecast := &p.ghost.forecast
	if forecast.Err != nil {
		return refused(explain.Refusal(p.Words, forecast.Err))
	}
	fill := look.Raised
	if p.ghost.laysFeeder() || p.tool.Use != Lay && p.tool.layer() == render.PowerLayer {
		fill = look.DeepViolet
	}
	news, harmful := p.gridNews()
	if forecast.Loop != nil || harmful {
		fill = look.Night.Mix(look.Orange, 0.35)
	}
	clauses := slices.Concat(p.deeds(), forecast.Clauses(p.Words, p.world), news)
	if in := &p.ghost.intent; in.gesture == wiring && (p.wiresAhead(in.from) || p.wiresAhead(in.to)) {
		clauses = append(clauses, p.Say("board.waits"))
	}
	if ticks := p.world.Terms().BuildTicks; ticks > 0 && p.world.Tick() > 0 && p.tool.Use != Remove {
		clauses = append(clauses, p.Phrase("board.takes", i18n.With{"Time": p.Seconds(ticks)}))
	}
	if g := p.ghost.gathering; g != nil {
		clauses = append(clauses, hindrances(p.Words, g)...)
	}
	return tag{strings.Join(clauses, " · "), fill, look.Ink}
}

func refused(why string) tag { return tag{why, look.Night.Mix(look.Red, 0.3), look.White} }

// deeds names what the ghost would do.
func (p notes) deeds() []string {
	switch g := &p.ghost; {
	case g.gathering != nil:
		return []string{p.Count("gather.cables", int64(len(g.batch)))}
	case g.intent.tool.Use == Paste:
		return []string{p.Count("deed.parts", int64(len(p.clipboard.parts)))}
	default:
		return explain.Deeds(p.Words, g.batch)
	}
}

// drawTag hangs a tag under a tile, or over it at the bottom of the view.
func (p notes) drawTag(note tag, at geom.Vec, focus geom.Rect) {
	const padding = 11
	if note.text == "" {
		return
	}
	style := ui.Figure.In(note.ink).Centred()
	lines, width := p.Wrap(note.text, focus.W-2*padding, style), 0.0
	for _, line := range lines {
		width = max(width, p.Width(line, style))
	}
	more := float64(len(lines)-1) * style.LineHeight()
	drop := p.Camera.Zoom()/2 + tagRoom + more/2
	if at.Y+drop+14+more/2 > focus.Max().Y {
		drop = -drop
	}
	pill := geom.Around(at.Add(geom.V(0, drop)), width+2*padding, 25+more).Within(focus)
	p.Plate(pill, 12.5, note.fill, note.fill.Mix(note.ink, 0.2))
	for i, line := range lines {
		p.Text(line, pill.Centre().Add(geom.V(0, float64(i)*style.LineHeight()-more/2)), style)
	}
}
