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

// drawMarks adds what a part's body cannot say: its services, its split, its domain and its trouble.
func (p partPainter) drawMarks(part *stagedPart, at geom.Vec, side, opacity float64, domains bool) {
	below, lock := at.Add(geom.V(0, side/2+8)), at.Add(geom.V(side, side).Mul(0.46))
	marked := p.stage.mixed && part.Involves() != 0
	services := at.Add(geom.V(0, side/2+p.markSide()*0.15))
	if side < SmallPart { // they stand clear of its icon
		services.Y += p.markSide() * 0.6
	}
	if marked {
		below.Y, lock.Y = services.Y+p.markSide()/2+8, at.Y
	}
	if p.tile >= 18 && !p.Laying {
		if text, colour := p.smallPrintOf(part); text != "" {
			p.figures.captions = append(p.figures.captions, caption{text, colour, opacity, at, below, p.asksAbout(plan.Part(part.ID))})
		}
	}
	if part.Split {
		p.DashedBox(p.Square(at, side+7), 1, 2.5, look.Soft)
	}
	radius := geom.Clamp(side*0.25, 5.5, 10)
	switch {
	case !domains || !part.status.Online || part.Kind.IsHost() || part.Kind.IsAccessPoint():
	case part.Kind.IsDevice():
		p.Outline(p.Square(at, side), side*0.25, 1, tintOf(part.status.Domain).Fade(0.7))
	default:
		p.drawDomain(part.status.Domain, at.Add(geom.V(-side, side).Mul(0.52)), radius*0.95)
	}
	if marked {
		p.drawServices(part, services)
	}
	p.drawPoE(part, at, side)
	p.drawAutomation(part, at, side)
	p.drawFactoryMarks(part, at, side)
	if !part.isStalled() || part.status.Condition != sim.Fine {
		p.drawBadge(&part.status, at, side)
	}
	if part.Locked && p.Editing {
		p.Disc(lock, radius*0.95, look.Night)
		p.Icon(look.Lock, lock, radius*1.4, look.Muted)
	}
	if wiring := p.Laying || p.Wiring; p.world.Terms().LAN && part.Kind.IsLAN() && !part.Kind.IsDevice() &&
		(wiring || part.Kind.IsGateway() && p.world.Phase() == sim.Planning && p.world.Terms().Ticks > 0) {
		p.drawPorts(part, below)
	} else if wiring && part.Kind.TakesFeeders() {
		p.drawPorts(part, below)
	}
}

func (p partPainter) drawBadge(status *sim.PartStatus, at geom.Vec, side float64) {
	badge, radius := badgeOf(at, side)
	switch status.Condition {
	case sim.Fine:
		if status.Congestion > 0 { // it is still in service, so its badge is not filled
			p.Disc(badge, radius*1.2, look.Night)
			p.Icon(look.Hourglass, badge, radius*1.7, look.Orange)
		}
	case sim.Booting:
		p.drawWait(badge, radius, status.BootLeft, sim.BootTicks, look.Violet)
	case sim.Building:
		p.drawWait(badge, radius, status.BuildLeft, p.world.Terms().BuildTicks, look.Sky)
	default:
		icon, colour := ConditionBadge(status.Condition)
		p.Disc(badge, radius*1.2, look.Night)
		p.Disc(badge, radius, colour)
		p.Icon(icon, badge, radius*1.35, look.Night)
	}
}

// smallPrintOf is what goes under a part: when it will be mended, how much it is slowed, or else its rating.
func (p partPainter) smallPrintOf(part *stagedPart) (string, look.Colour) {
	if news, colour := p.automaticNews(part); news != "" && part.status.Condition == sim.Fine {
		return news, colour
	}
	switch {
	case part.isStalled():
		return p.stallOf(part)
	case !p.stage.reports(part):
		return p.ratingOf(&part.Part), look.Muted
	case part.status.Condition == sim.Failed:
		text := p.Say("board.failed")
		if tick, ok := p.world.MendsOn(part.ID); ok {
			text = p.Phrase("board.back-at", i18n.With{"Time": i18n.Clock(p.world.Terms().TimeOfDay(tick))})
		}
		return text, look.Red.Mix(look.White, 0.35)
	default:
		return p.Phrase("board.pace", i18n.With{"Share": i18n.Percent(p.world.Pace(part.ID))}), look.Orange
	}
}

// reports says whether a part has news under it, which figures keep clear of.
func (s *stage) reports(part *stagedPart) bool {
	return part.status.Condition == sim.Failed && s.breaks || part.status.Condition == sim.Fine && part.status.Congestion > 0 && part.Kind.IsMachine()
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
	case sim.Offline:
		return look.Unplugged, look.Yellow
	case sim.Storming:
		return look.Whirl, look.Orange
	case sim.Choked:
		return look.Barred, look.Orange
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
	p.drawSlip(strip, 4, look.Night)
	for i := range ports {
		colour := look.Wall
		if i >= ports-free {
			colour = look.Ink
		}
		p.Disc(geom.V(strip.X+2+pitch*(float64(i)+0.5), at.Y), 2.5, colour)
	}
}
