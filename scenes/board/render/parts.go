package render

import (
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// partSide is the size of a part. On small tiles it spills over a little, to keep its icon readable.
func (p Painter) partSide() float64 { return geom.Max(p.tile*0.88, geom.Min(p.tile*1.06, 28)) }

// SmallPart is the side under which a part's icon needs all the room that it can get.
const SmallPart = 20

// badgeOf is the centre and radius of a part's badge. That of a small part shrinks, and stands off its corner.
func badgeOf(at geom.Vec, side float64) (centre geom.Vec, radius float64) {
	radius = geom.Clamp(side*0.25, 3.5, 10)
	out := side * 0.46
	if side < SmallPart {
		out = side*0.4 + radius*0.8
	}
	return at.Add(geom.V(out, -out)), radius
}

func (p partPainter) drawParts() {
	const settling = 0.28 // seconds
	view := p.Visible().Inset(-p.tile, -p.tile)
	emphasis := [...]float64{LANLayer: p.emphasis(LANLayer), PowerLayer: p.emphasis(PowerLayer)}
	domains, detail, settled := p.severalDomains(), p.detail(), p.partSide()
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		at := p.Camera.At(part.At)
		if !view.Holds(at) {
			continue
		}
		opacity := emphasis[LayerOf(part.Kind)]
		if part.Kind.IsConsumer() || part.Kind.IsFactory() {
			opacity = geom.Max(opacity, 0.6*emphasis[PowerLayer]) // it belongs to both
		}
		lit, onRoute := p.Routes.ofPart(&part.Part)
		if onRoute *= p.drawIslandHalo(part, at, settled); onRoute < 1 { // or its cables would show through it
			p.Fill(p.Square(at, settled), settled*0.4, look.Night)
		}
		p.Faded(opacity*onRoute, func() {
			side := settled * (0.4 + 0.6*geom.Settle((p.Now-part.born)/settling))
			p.drawHalo(lit, at, side)
			if part.Kind.IsAccessPoint() && part.status.Online {
				airPainter(p).drawAirGauge(&part.status, at, side)
			}
			if detail == full && part.machine.Pace > 0 {
				p.drawWorking(part, at, side)
			} else {
				p.drawBody(&part.Part, part.status.Condition, at, side)
			}
			if detail == full {
				p.drawMarks(part, at, side, opacity*onRoute, domains)
			}
		})
	}
	p.drawCaptions()
}

func (p partPainter) severalDomains() bool {
	for i := range p.stage.parts {
		if status := &p.stage.parts[i].status; status.Online && status.Domain > 0 {
			return true
		}
	}
	return false
}

// partStyle is how a part is painted.
type partStyle struct {
	fill, edge, ink look.Colour
	round           bool
}

func styleOf(kind sim.Kind, condition sim.Condition) partStyle {
	s := partStyle{ink: look.Violet, round: look.PartShape(kind) == look.Round}
	switch {
	case condition != sim.Fine && (kind.IsDevice() || !kind.IsLAN()):
		s.fill, s.edge, s.ink = look.Panel, look.Edge, look.Faint.Mix(look.Muted, 0.5)
	case condition != sim.Fine:
		s.fill, s.ink = look.Faint, look.Night
	case kind.IsDevice(), kind.IsFactory():
		s.fill, s.edge, s.ink = look.Raised, look.Wall, look.Ink
	case kind.IsHost():
		s.fill, s.ink = look.MarkOf(kind.Spec().Serves).Colour, look.Night
	case kind.IsLAN():
		s.fill, s.ink = look.Ink, look.Night
	case kind.IsSource(), kind.BacksUp():
		s.fill, s.edge = look.DeepViolet, look.Violet
	case kind.TakesFeeders(): // solid, as the LAN's junctions are
		s.fill, s.ink = look.Violet, look.Night
	case look.PartShape(kind) != look.Bare:
		s.fill, s.edge = look.Night, look.DeepViolet.Mix(look.Violet, 0.3)
	}
	return s
}

func (p partPainter) drawBody(part *sim.Part, condition sim.Condition, at geom.Vec, side float64) {
	s := styleOf(part.Kind, condition)
	if p.detail() < full {
		if s.fill.A == 0 {
			side *= 0.55
		}
		p.drawSpeck(part.Kind, condition, at, side)
		return
	}
	radius, icon, iconSide := side*0.25, look.PartIcon(part.Kind), side*0.68
	switch {
	case s.round:
		radius = side / 2
	case part.Kind.Opens() && p.world.IsOpen(part.ID):
		icon, s.ink = look.OpenBreaker, look.Orange
	case part.Kind.Stores():
		icon = look.EmptyCell
	case part.Kind.BacksUp():
		icon = look.EmptyBackup
	case s.fill.A == 0:
		iconSide = side * 0.8
	}
	if side < SmallPart && part.Kind.IsDevice() { // its icon is all that tells its kind
		iconSide, s.ink = side*0.86, s.ink.Mix(look.Ink, 0.7)
	}
	body := p.Square(at, side)
	p.Plate(body, radius, s.fill, s.edge)
	p.Icon(icon, at, iconSide, s.ink)
	if part.Kind.BacksUp() {
		p.drawBackupCharge(part, at, iconSide)
	}
	if part.Kind.Stores() {
		now, _ := p.world.Part(part.ID)
		unit := iconSide / 24
		p.Fill(geom.R(at.X-7.5*unit, at.Y-3*unit, 12*unit*float64(now.Charge)/sim.BatteryCapacity, 6*unit), unit, look.Ink)
	}
}

// drawSpeck is a part that is too small for its icon: a square, or a mark if it is in trouble.
func (p partPainter) drawSpeck(kind sim.Kind, condition sim.Condition, at geom.Vec, side float64) {
	switch colour := speckOf(kind, condition); {
	case condition != sim.Fine:
		p.drawTrouble(at, max(side, 8), colour)
	case kind.IsHost():
		p.Disc(at, side, look.Night)
		p.Icon(look.MarkOf(kind.Spec().Serves).Solid, at, side*1.6, colour)
	default:
		p.Fill(geom.Around(at, side, side), side/4, colour)
	}
}

// speckOf is the one colour of a part that is too small for its icon.
func speckOf(kind sim.Kind, condition sim.Condition) look.Colour {
	switch {
	case condition <= sim.Starved:
		return look.Red
	case condition != sim.Fine:
		return look.Orange
	case kind.IsDevice(), kind.IsFactory():
		return look.Faint
	case kind.IsHost():
		return look.MarkOf(kind.Spec().Serves).Colour
	case kind.IsLAN():
		return look.Ink
	default:
		return look.Violet
	}
}

func (p partPainter) drawSelection() {
	side := p.partSide() + geom.Clamp(p.tile*0.25, 2, 10)
	for i := range p.stage.parts {
		part := &p.stage.parts[i]
		switch target := plan.Part(part.ID); {
		case p.Selection.Has(target):
			p.Outline(p.Square(p.Camera.At(part.At), side), side*0.3, geom.Clamp(p.tile/14, 1, 2), look.White)
		case p.Hover == target:
			p.Outline(p.Square(p.Camera.At(part.At), side), side*0.3, 1, look.Muted)
		}
	}
}
