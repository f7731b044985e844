package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/sim"
)

// findPoE notes what is fed, which changes only with the board.
func (s *stage) findPoE() {
	if s.world.CountThat(sim.Kind.FeedsPoE) == 0 {
		return
	}
	for i := range s.parts {
		if part := &s.parts[i]; part.Kind.FeedsPoE() {
			_, part.feeds = s.world.Feeds(part.ID)
		} else {
			_, part.fed = s.world.FedBy(part.ID)
		}
	}
	for i := range s.cables {
		for _, end := range s.cables[i].Ends {
			if _, fed := s.world.FedBy(end); fed { // it has no other cable
				s.cables[i].feeds = true
			}
		}
	}
}

// drawFeed is a violet wire beside a cable that carries power.
func (p cablePainter) drawFeed(from, to geom.Vec, width float64) {
	off := to.Sub(from).Unit().Perp().Mul(width/2 + 2)
	p.Line(from.Add(off), to.Add(off), 1.5, look.Violet)
}

// drawPoE puts a bolt on a part that is fed, and beside a switch that feeds, a gauge of the budget that it has left.
func (p partPainter) drawPoE(part *stagedPart, at geom.Vec, side float64) {
	switch {
	case part.fed:
		corner, radius := at.Sub(geom.V(side, side).Mul(0.46)), geom.Clamp(side*0.22, 3.5, 9)
		p.Disc(corner, radius, look.DeepViolet)
		p.Icon(look.Bolt, corner, radius*1.7, look.Violet.Mix(look.White, 0.3))
	case part.Kind.FeedsPoE() && p.world.Terms().Power:
		width := geom.Clamp(side*0.16, 3, 6)
		gauge := geom.R(at.X+side/2+2, at.Y-side*0.4, width, side*0.8)
		p.Plate(gauge.Inset(-1.5, -1.5), 3, look.Night, look.DeepViolet.Mix(look.Violet, 0.5))
		p.Fill(gauge.CutBottom(gauge.H*(1-float64(part.feeds)/float64(part.Kind.Spec().PoEBudget))), 1.5, look.Violet)
	}
}
