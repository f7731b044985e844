package render

import (
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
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
		if part.Kind.IsConsumer() {
			opacity = geom.Max(opacity, 0.6*emphasis[PowerLayer]) // it belongs to both
		}
		p.Faded(opacity, func() {
			side := settled * (0.4 + 0.6*geom.Settle((p.Now-part.born)/settling))
			p.drawBody(&part.Part, part.status.Condition, at, side)
			if detail == full {
				p.drawMarks(part, at, side, domains)
			}
		})
	}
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
	case kind.IsDevice():
		s.fill, s.edge, s.ink = look.Raised, look.Wall, look.Ink
	case kind.IsLAN():
		s.fill, s.ink = look.Ink, look.Night
	case kind.IsSource():
		s.fill, s.edge = look.DeepViolet, look.Violet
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
	case part.Open:
		icon, s.ink = look.OpenBreaker, look.Orange
	case part.Kind.Stores():
		icon = look.EmptyCell
	case s.fill.A == 0:
		iconSide = side * 0.8
	}
	if side < SmallPart && part.Kind.IsDevice() { // its icon is all that tells its kind
		iconSide, s.ink = side*0.86, s.ink.Mix(look.Ink, 0.7)
	}
	body := p.Square(at, side)
	p.Plate(body, radius, s.fill, s.edge)
	p.Icon(icon, at, iconSide, s.ink)
	if part.Kind.Stores() {
		now, _ := p.world.Part(part.ID)
		unit := iconSide / 24
		p.Fill(geom.R(at.X-7.5*unit, at.Y-3*unit, 12*unit*float64(now.Charge)/sim.BatteryCapacity, 6*unit), unit, look.Ink)
	}
}

// drawSpeck is a part that is too small for its icon: a square, or a mark if it is in trouble.
func (p partPainter) drawSpeck(kind sim.Kind, condition sim.Condition, at geom.Vec, side float64) {
	if colour := speckOf(kind, condition); condition == sim.Fine {
		p.Fill(geom.Around(at, side, side), side/4, colour)
	} else {
		p.drawTrouble(at, max(side, 8), colour)
	}
}

// speckOf is the one colour of a part that is too small for its icon.
func speckOf(kind sim.Kind, condition sim.Condition) look.Colour {
	switch {
	case condition <= sim.Starved:
		return look.Red
	case condition != sim.Fine:
		return look.Orange
	case kind.IsDevice():
		return look.Faint
	case kind.IsLAN():
		return look.Ink
	default:
		return look.Violet
	}
}

// drawMarks adds what a part's body cannot say: its split, its domain and its trouble.
func (p partPainter) drawMarks(part *stagedPart, at geom.Vec, side float64, domains bool) {
	if p.tile >= 18 && !p.Laying {
		if rating := p.ratingOf(&part.Part); rating != "" {
			p.drawSmallPrint(rating, at.Add(geom.V(0, side/2+8)), look.Muted)
		}
	}
	if part.Split {
		p.DashedBox(p.Square(at, side+7), 1, 2.5, look.Soft)
	}
	radius := geom.Clamp(side*0.25, 5.5, 10)
	switch {
	case !domains || !part.status.Online:
	case part.Kind.IsDevice():
		p.Outline(p.Square(at, side), side*0.25, 1, tintOf(part.status.Domain).Fade(0.7))
	default:
		p.drawDomain(part.status.Domain, at.Add(geom.V(-side, side).Mul(0.52)), radius*0.95)
	}
	badge, badgeRadius := badgeOf(at, side)
	switch part.status.Condition {
	case sim.Fine:
	case sim.Booting:
		p.drawWait(badge, badgeRadius, part.status.BootLeft, sim.BootTicks, look.Violet)
	case sim.Building:
		p.drawWait(badge, badgeRadius, part.status.BuildLeft, p.world.Terms().BuildTicks, look.Sky)
	default:
		icon, colour := ConditionBadge(part.status.Condition)
		p.Disc(badge, badgeRadius*1.2, look.Night)
		p.Disc(badge, badgeRadius, colour)
		p.Icon(icon, badge, badgeRadius*1.35, look.Night)
	}
	if part.Locked && p.Editing {
		corner := at.Add(geom.V(side, side).Mul(0.46))
		p.Disc(corner, radius*0.95, look.Night)
		p.Icon(look.Lock, corner, radius*1.4, look.Muted)
	}
	if wiring := p.Laying || p.Wiring; p.world.Terms().LAN && part.Kind.IsLAN() && !part.Kind.IsDevice() &&
		(wiring || part.Kind.IsGateway() && p.world.Phase() == sim.Planning && p.world.Terms().Ticks > 0) {
		p.drawPorts(part, at.Add(geom.V(0, side/2+8)))
	}
}

// ratingOf is the figure of a part that is not what its icon would have a player expect.
func (p partPainter) ratingOf(part *sim.Part) string {
	const heavy = 60 * sim.Mbit // more than any kind asks for by itself
	switch {
	case part.Output.Set:
		return i18n.Power(part.Rating())
	case part.Draw.Set:
		return i18n.Power(part.Draws())
	case part.Demand.Or(0) >= heavy || part.Demand.Set && p.Editing:
		return strings.TrimSuffix(i18n.Mbit(part.Demand.Or(0)), ".0") + " Mbit/s"
	default:
		return ""
	}
}

// drawWait is a ring that closes as a wait runs out.
func (p Painter) drawWait(at geom.Vec, radius float64, left, of int64, colour look.Colour) {
	p.Disc(at, radius+1, look.Night)
	p.Ring(at, radius-0.5, 2.5, look.Wall)
	p.Arc(at, radius-1.75, 2.5, 1-float64(left)/float64(max(of, left, 1)), colour)
}

// ConditionBadge returns the icon and colour that mark a condition.
func ConditionBadge(condition sim.Condition) (*look.Icon, look.Colour) {
	switch condition {
	case sim.Unpowered:
		return look.Bolt, look.Red
	case sim.Starved:
		return look.Asleep, look.Orange
	case sim.Booting:
		return look.Clock, look.Violet
	case sim.Building:
		return look.Clock, look.Sky
	case sim.Failed:
		return look.Cross, look.Red
	case sim.Offline, sim.Storming, sim.Choked:
		return look.Unplugged, look.Yellow
	default:
		return look.Tick, look.Teal
	}
}

// tintOf is pale, so as not to be taken for load. The letters on junctions are what tell domains apart.
func tintOf(domain int32) look.Colour {
	tints := [...]look.Colour{look.Soft, look.Sky, look.Sand, look.Moss, look.Rose}
	return tints[int(domain)%len(tints)]
}

func (p partPainter) drawDomain(domain int32, at geom.Vec, radius float64) {
	name := i18n.Letters(domain)
	style := ui.Figure.Sized(geom.Round(radius * 1.45)).In(look.Night).Centred()
	chip := geom.Around(at, geom.Max(2*radius, p.Width(name, style)+4), 2*radius)
	p.Fill(chip.Inset(-1, -1), radius*0.7, look.Night)
	p.Fill(chip, radius*0.55, tintOf(domain))
	p.Text(name, at, style)
}

// drawPorts shows a pip for each port, lit where it is free.
func (p partPainter) drawPorts(part *stagedPart, at geom.Vec) {
	const pitch, most = 7, 12
	ports := min(part.PortCount(), most)
	free := min(part.PortCount()-part.status.PortsUsed, most)
	strip := geom.Around(at, float64(ports)*pitch+4, 10)
	p.Fill(strip, 4, look.Night)
	for i := range ports {
		colour := look.Wall
		if i >= ports-free {
			colour = look.Ink
		}
		p.Disc(geom.V(strip.X+2+pitch*(float64(i)+0.5), at.Y), 2.5, colour)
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
