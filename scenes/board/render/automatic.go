package render

import (
	"math"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// acting is what a part is doing by itself on this frame, or has done for it.
type acting struct {
	opening explain.Opening
	// carried means that it runs on a UPS, and carrying that it is one which is giving.
	carried, carrying bool
}

func actingOf(world *sim.World, part *sim.Part, backups bool) (a acting) {
	switch {
	case part.Kind.Opens():
		a.opening = explain.OpeningOf(world, *part)
	case part.Kind.BacksUp():
		backup, _ := world.BackupOf(part.ID)
		now, _ := world.Part(part.ID)
		a.carrying = backup.Giving > 0 && !now.Flat()
	case backups && part.Kind.IsConsumer():
		share, fromBackup := world.Supply(part.ID)
		a.carried = fromBackup > 0 && share >= sim.Whole/2
	}
	return a
}

func (a acting) open() bool { return a.opening != "" && a.opening != explain.Closed }

// switched reports whether a breaker has opened or closed since the wires were gathered. A paused shift shows that a tick before it is saved.
func (s *stage) switched() bool {
	for i := range s.parts {
		if part := &s.parts[i]; part.Kind.Opens() && part.open() != s.world.IsOpen(part.ID) {
			return true
		}
	}
	return false
}

// drawBackups joins each UPS that is giving to the parts that it carries, with one patch of light under them all.
func (p partPainter) drawBackups() {
	colour := look.Night.Mix(look.Violet, 0.5+0.12*math.Sin(p.Drift*4))
	side := p.partSide() + geom.Clamp(p.tile*0.22, 3, 9)
	for i := range p.stage.parts {
		if ups := &p.stage.parts[i]; ups.carrying {
			at := p.Camera.At(ups.At)
			backup, _ := p.world.BackupOf(ups.ID)
			p.Fill(p.Square(at, side), side*0.3, colour)
			for _, ward := range backup.Wards() {
				if ward.Carried {
					p.Line(at, p.Camera.At(ward.At), side*0.6, colour)
					p.Fill(p.Square(p.Camera.At(ward.At), side), side*0.3, colour)
				}
			}
		}
	}
}

// drawBackupRange shows the eight tiles that a UPS looks after.
func (p Painter) drawBackupRange(at sim.Tile, colour look.Colour) {
	area := p.Camera.RectOf(sim.BoxOf(at, at).Grow(1)).Inset(-2, -2)
	p.Fill(area, 6, colour.Fade(0.12))
	p.DashedBox(area, 1.5, 4, colour.Fade(0.85))
}

// drawWards rings the parts that a UPS in hand would carry.
func (p ghostPainter) drawWards() {
	side := p.partSide() + 4
	for _, tile := range p.Ghost.Forecast.Wards {
		p.Outline(p.Square(p.Camera.At(tile), side), side*0.28, 2, look.Violet)
		partPainter(p).drawChip(look.PartIcon(sim.UPS), p.Camera.At(tile), p.partSide())
	}
}

// drawBackupCharge fills the icon of a UPS from the bottom.
func (p partPainter) drawBackupCharge(ups *sim.Part, at geom.Vec, iconSide float64) {
	now, _ := p.world.Part(ups.ID)
	unit := iconSide / 24
	cell := geom.R(at.X-5.7*unit, at.Y-6.7*unit, 11.4*unit, 15.4*unit)
	p.Fill(cell.CutBottom(cell.H*float64(now.Charge)/float64(ups.Kind.Holds())), unit, look.Violet.Fade(0.6))
	p.Icon(look.BackupBolt, at, iconSide, look.Ink)
}

// drawAutomation puts a clock on a part that keeps hours, its number on a breaker that sheds, and a UPS on a part that runs on one.
func (p partPainter) drawAutomation(part *stagedPart, at geom.Vec, side float64) {
	if part.Kind.FollowsRecipes() { // whose good has the top corner
		at.Y += side * 0.96
	}
	switch {
	case part.carried && !part.fed:
		p.drawChip(look.PartIcon(sim.UPS), at, side)
	case !part.Hours.Always():
		p.drawChip(look.Clock, at, side)
	case part.Priority != 0:
		centre, radius := p.drawChip(nil, at, side)
		p.Text(i18n.Number(int64(part.Priority)), centre, ui.Figure.Sized(geom.Round(radius*1.6)).In(look.Night).Centred())
	}
}

// drawChip is a disc on a part's top left corner, with an icon unless that is nil.
func (p partPainter) drawChip(icon *look.Icon, at geom.Vec, side float64) (centre geom.Vec, radius float64) {
	centre, radius = at.Sub(geom.V(side, side).Mul(0.48)), geom.Clamp(side*0.25, 5, 10)
	p.Disc(centre, radius+1.2, look.Night)
	if p.Disc(centre, radius, look.Violet); icon != nil {
		p.Icon(icon, centre, radius*1.65, look.Night)
	}
	return centre, radius
}

// automaticNews is what goes under a part that acts by itself, if anything.
func (p partPainter) automaticNews(part *stagedPart) (string, look.Colour) {
	switch {
	case part.opening == explain.OpenToShed:
		return p.Say("board.shed"), look.Orange
	case part.opening != "" && !part.Hours.Always():
		return explain.Hours(part.Hours), look.Muted
	case part.carrying:
		backup, _ := p.world.BackupOf(part.ID)
		now, _ := p.world.Part(part.ID)
		if left, draining := explain.BackupLeft(now, &backup); draining {
			return explain.Duration(p.Words, left), look.Violet.Mix(look.White, 0.4)
		}
	}
	return "", look.Colour{}
}
