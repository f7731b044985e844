package board

import (
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/sound"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// This file is the gesture that cables a whole selection to one part.

// mostGathered bounds a selection that is looked through as the pointer moves.
const mostGathered = 2000

func (h *hand) canGather(world *sim.World) bool {
	return h.Selection.Len() <= mostGathered && h.Selection.Any(world, func(kind sim.Kind) bool { return kind.HasPorts() && isCabled(world, kind) })
}

// gatheringFor is nil unless the selection is being led to a part with several ports.
// To move it onto one means the same, as the tile is taken.
func (p planner) gatheringFor(in intent) *plan.Gathering {
	hub, ok := in.hover.PartIn(p.world)
	if !ok || hub.PortCount() < 2 || !p.hasPorts(hub) || in.gesture != gathering && in.gesture != moving || !p.canGather(p.world) {
		return nil
	}
	if handle, _ := p.world.PartAt(in.from); in.gesture == moving && (p.Selection.Has(in.hover) || !p.Selection.Has(plan.Part(handle.ID))) {
		return nil
	}
	g := plan.Gather(p.world, p.Selection.Parts(p.world), hub, p.cableAt(p.world, hub.At), p.rights)
	return &g
}

// finishGathering keeps selected the parts that are left out, ready for the next switch.
func (p gestures) finishGathering(g *plan.Gathering) {
	why := strings.Join(hindrances(p.Words, g), " · ")
	switch {
	case g.Batch == nil:
		p.toast.Show(p.Frame, look.Cross, look.Red, why)
		p.Play(sound.Refuse)
	case p.ghost.forecast.Err == nil:
		p.Selection.Set(plan.Target{})
		for _, left := range g.Left {
			p.Selection.Add(left.ID)
		}
		if g.Left != nil {
			p.toast.Show(p.Frame, look.Warning, look.Yellow, p.Phrase("gather.left", i18n.With{"Why": why}))
		}
	}
}

// hindrances says why parts get no cable. With no cable to lay, there is always a reason.
func hindrances(words *i18n.Words, g *plan.Gathering) (clauses []string) {
	for _, why := range plan.Hindrances {
		if count := g.Count(why); count > 0 {
			clauses = append(clauses, words.Count("gather."+string(why), count))
		}
	}
	if clauses == nil && g.Batch == nil {
		return []string{words.Say("gather.nothing")}
	}
	return clauses
}

// drawGathering leads a thread from each selected part to the pointer, and over a hub crosses out those that it cannot take.
func (p notes) drawGathering() {
	const mostMarks = 200
	g, zoom := &p.ghost, p.Camera.Zoom()
	if g.gathering != nil {
		for _, left := range g.gathering.Left[:min(len(g.gathering.Left), mostMarks)] {
			at := p.Camera.At(left.At)
			p.Fill(geom.Around(at, zoom, zoom), zoom/4, look.Night.Fade(0.6))
			p.Icon(look.Cross, at, geom.Clamp(zoom*0.8, 10, 30), look.Red.Mix(look.White, 0.35))
		}
		return
	}
	if g.intent.gesture != gathering {
		return
	}
	threads := 0
	for part := range p.PartsInView() {
		if threads < mostMarks && part.Kind.HasPorts() && p.Selection.Has(plan.Part(part.ID)) {
			threads++
			p.Dashes(p.Camera.At(part.At), p.Camera.At(g.intent.to), 1.5, 4, 4, look.Soft.Fade(0.7))
		}
	}
}
