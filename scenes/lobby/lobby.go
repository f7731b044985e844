package lobby

import (
	"cmp"
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/company"
	"busbar/sim"
)

// Lobby is the screen from which a shared site is hosted, joined or gone back to.
type Lobby struct {
	// Name is the player's, if they have given one.
	Name         string
	Rename, Back func()
	// Ways are hosting and joining.
	Ways, Recent []Option
}

// Frame draws the screen.
func (l *Lobby) Frame(f *ui.Frame) {
	const listWidth = 420
	f.Fluid = true
	margin := geom.Clamp(f.Bounds().W*0.03, 12, 32)
	body := geom.Around(f.Bounds().Centre(), min(f.Bounds().W-2*margin, 1216), f.Bounds().H)
	body.CutBottom(margin)
	l.drawHeading(f, body.CutTop(geom.Clamp(body.H*0.14, 64, 92)))

	if body.W > body.H {
		poster := body.CutRight(max(body.W-listWidth-margin, body.W*0.35))
		body.CutRight(margin)
		drawPoster(f, poster)
	} else {
		drawPoster(f, body.CutTop(body.H*0.28))
		body.CutTop(margin)
	}
	f.Scroll("lobby", body, func(c *ui.Column) {
		c.Paragraph(f.Say("coop.tagline"), ui.Body.Sized(15))
		c.Space(16)
		drawOptions(c, l.Ways, true)
		if len(l.Recent) > 0 {
			c.Space(10)
			c.Caption(f.Say("coop.recent"))
			drawOptions(c, l.Recent, false)
		}
	})
}

func (l *Lobby) drawHeading(f *ui.Frame, strip geom.Rect) {
	r := geom.Around(strip.Centre(), strip.W, touchHeight)
	if f.Button("back", r.CutLeft(r.H), ui.Button{Icon: look.Back, Key: input.Cancel, Tip: f.Say("menu.back")}) {
		l.Back()
	}
	r.CutLeft(16)
	r.CutLeft(f.Label(f.Say("coop.title"), r, ui.Title.Sized(26)) + 16)
	name := ui.Button{Label: cmp.Or(l.Name, f.Say("coop.no-name")), Icon: look.Pencil, Tip: f.Say("coop.rename")}
	if f.Button("rename", r.CutRight(min(f.Width(name.Label, ui.Strong)+60, r.W)), name) {
		l.Rename()
	}
}

// drawPoster is three drones at work round a switch.
func drawPoster(f *ui.Frame, r geom.Rect) {
	const devices = 6
	f.Plate(r, ui.Corner, look.Floor, look.Edge)
	scale := geom.Clamp(min(r.W/380, r.H/260), 0.6, 1.9)
	orbit := func(angle, share float64) geom.Vec {
		return r.Centre().Add(geom.V(math.Cos(angle)*r.W/2*share, math.Sin(angle)*r.H/2*share))
	}
	part := func(kind sim.Kind, at geom.Vec, fill, ink look.Colour) {
		f.Plate(f.Square(at, 30*scale), 7*scale, fill, look.Wall)
		f.Icon(look.PartIcon(kind), at, 20*scale, ink)
	}
	for i := range devices {
		at := orbit((float64(i)+0.3)*2*math.Pi/devices, 0.74)
		f.Line(r.Centre(), at, 2.5*scale, look.Teal.Fade(0.8))
		f.Disc(r.Centre().Lerp(at, math.Mod(f.Drift*0.4+float64(i)*0.37, 1)), 2.2*scale, look.White)
		part([...]sim.Kind{sim.PC, sim.Machine, sim.Camera, sim.PC, sim.Printer, sim.Machine}[i], at, look.Raised, look.Ink)
	}
	part(sim.Switch, r.Centre(), look.Ink, look.Night)
	for player := 1; player <= 3; player++ {
		angle := f.Drift*0.3 + float64(player)*2*math.Pi/3
		hop := math.Mod(f.Drift+float64(player)*1.7, 5) * 2
		company.Paint(f, orbit(angle, 0.46+0.07*math.Sin(f.Drift+float64(player))), scale, player, angle+math.Pi/2, math.Sin(min(hop, 1)*math.Pi))
	}
}
