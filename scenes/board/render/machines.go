package render

import (
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// drawWorking is the body of a machine whose batch is moving on. It glows in the tint of what it makes, and goes through its poses.
func (p partPainter) drawWorking(part *stagedPart, at geom.Vec, side float64) {
	const posesPerSecond = 5
	tint, body := look.GoodTint(part.machine.Recipe.Output), p.Square(at, side)
	pose := int(p.flowed*posesPerSecond*float64(part.machine.Pace)/sim.Whole) + int(part.ID)%look.Poses
	if p.Calm {
		pose = 0
	}
	iconSide := side * 0.68
	if side < SmallPart {
		iconSide = side * 0.86
	}
	p.Plate(body, side*0.25, look.Raised.Mix(tint, 0.2), look.Wall.Mix(tint, 0.55))
	p.Icon(look.PoseIcon(part.Kind, pose), at, iconSide, look.White)
}

// drawFactoryMarks adds what a machine makes and how far it has come, or what is in a store.
func (p partPainter) drawFactoryMarks(part *stagedPart, at geom.Vec, side float64) {
	switch {
	case part.Kind.HoldsGoods() && part.status.Condition == sim.Fine:
		p.drawShelves(at, side)
	case part.machine.Recipe != nil:
		p.drawBatch(&part.machine, at, side)
		if part.status.Condition == sim.Fine {
			p.drawStall(&part.machine, at, side)
		}
	}
}

// drawBatch is a good on a machine's top left corner, from which a bar runs along its top.
func (p partPainter) drawBatch(machine *sim.MachineStatus, at geom.Vec, side float64) {
	badge, radius := badgeOf(at, side)
	corner, good := geom.V(2*at.X-badge.X, badge.Y), machine.Recipe.Output
	tint := look.GoodTint(good)
	if machine.Holds && machine.Activity != sim.Spoilt {
		height := geom.Clamp(side*0.11, 2, 4)
		track := geom.R(corner.X+radius, at.Y-side/2-height/2, at.X+side*0.45-corner.X-radius, height)
		p.Fill(track.Inset(-1, -1), height, look.Night)
		p.Fill(track, height/2, look.Wall)
		track.W *= float64(machine.Done) / sim.Whole
		p.Fill(track, height/2, tint)
	} else {
		tint = tint.Mix(look.Faint, 0.55)
	}
	if side < SmallPart {
		return
	}
	p.Disc(corner, radius*1.15, look.Night)
	p.Icon(look.GoodIcon(good), corner, radius*1.6, tint)
	if machine.Activity == sim.Spoilt {
		p.Icon(look.Cross, corner, radius*3, look.Red)
	}
}

// drawStall is the badge of a machine that is in service and is not working. One that lacks a good shows that good.
func (p partPainter) drawStall(machine *sim.MachineStatus, at geom.Vec, side float64) {
	if machine.Activity == sim.Working || machine.Activity == sim.Ready {
		return
	}
	badge, radius := badgeOf(at, side)
	icon, colour := ActivityBadge(*machine)
	p.Disc(badge, radius*1.25, look.Night)
	p.Disc(badge, radius*1.05, colour)
	p.Icon(icon, badge, radius*1.45, look.Night)
}

// ActivityBadge returns the icon and colour that mark what a machine is doing. Only what needs the player has a colour of warning.
func ActivityBadge(machine sim.MachineStatus) (*look.Icon, look.Colour) {
	switch machine.Activity {
	case sim.Working:
		return look.Play, look.Teal
	case sim.NoInput:
		return look.GoodIcon(machine.Lacks), look.Yellow
	case sim.NoRoom:
		return look.Brimful, look.Muted
	case sim.OffHours:
		return look.Pause, look.Muted
	case sim.TooFar:
		return look.Apart, look.Orange
	case sim.Spoilt:
		return look.Cross, look.Red
	case sim.Unassigned, sim.OutOfService:
		return look.Barred, look.Orange
	default:
		return look.Tick, look.Teal
	}
}

// isStalled reports whether a machine has a reason to give that its condition does not.
func (part *stagedPart) isStalled() bool {
	activity := part.machine.Activity
	return part.machine.Recipe != nil && activity != sim.Working && activity != sim.Ready && activity != sim.OutOfService
}

// stallOf is the small print under a machine that is stalled.
func (p partPainter) stallOf(part *stagedPart) (string, look.Colour) {
	_, colour := ActivityBadge(part.machine)
	switch part.machine.Activity {
	case sim.NoInput:
		return p.Phrase("stall.starved", i18n.With{"Goods": explain.Goods(p.Words, part.machine.Lacks)}), colour
	case sim.OffHours:
		return p.Phrase("stall.off-hours", i18n.With{"Time": explain.Minute(part.Hours.From)}), colour
	case sim.Spoilt:
		return p.Say("stall.spoilt"), look.Red.Mix(look.White, 0.35)
	case sim.TooFar:
		return p.Say("stall.too-far"), colour
	default:
		return p.Say("stall.no-room"), colour
	}
}

// drawShelves stacks a row over a store for each good that it holds: its shape, and a bar that shows how full the stores are of it.
func (p partPainter) drawShelves(at geom.Vec, side float64) {
	const most = 4
	shelves := p.stage.works.shelves[:min(len(p.stage.works.shelves), most)]
	if len(shelves) == 0 {
		return
	}
	size := geom.Round(geom.Clamp(side*0.36, 4, 14))
	height := (size + 1) * float64(len(shelves))
	rack := geom.R(at.X-side*0.6, at.Y-side/2-height-3, side*1.2, height)
	p.drawSlip(rack.Inset(-2, -1), 4, look.Night.Fade(0.9))
	for _, shelf := range shelves {
		row, tint := rack.CutBottom(size+1), look.GoodTint(shelf.good)
		p.Icon(look.GoodIcon(shelf.good), row.CutLeft(size+2).At(0.45, 0.5), size, tint)
		bar := geom.Around(row.Centre(), row.W, size*0.4)
		p.Fill(bar, 1, look.Wall)
		p.Fill(bar.CutLeft(geom.Max(bar.W*shelf.share, 1.5)), 1, tint)
	}
}
