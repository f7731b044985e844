package company

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/internal/online/live"
	"busbar/internal/online/wire"
	"busbar/scenes/board/hud"
)

// hopHeight is in points.
const hopHeight = 30

func (v *view) drawDrones() {
	const mostMessages = 16
	plain := v.inView.drones > throng
	v.inView.drones, v.inView.messages = 0, 0
	scale := 1.0
	if hud.ShapeOf(v.Frame).Compact() {
		scale = 0.7
	}
	for object, drone := range Drones.All(v.Space) {
		ground, tint := v.place(drone.At), look.Player(object.Owner)
		lift := geom.Clamp(drone.Lift, 0, 1)
		if v.near.Holds(ground) {
			if v.inView.drones++; plain && !object.Mine() {
				at := ground.Sub(geom.V(0, hopHeight*lift))
				v.Disc(at, 6, tint)
				v.Disc(at.Add(geom.Polar(drone.Heading, 2.5)), 2.5, look.Night)
			} else {
				v.Faded(geom.EaseOut(object.Age().Seconds()*3), func() {
					Paint(v.Frame, ground, scale, object.Owner, drone.Heading, lift)
					v.drawName(object.Owner, ground.Add(geom.V(0, 8+22*scale)), 0.5)
				})
			}
		}
		if drone.Message != "" && v.inView.messages < mostMessages {
			v.inView.messages++
			v.drawMessage(object, drone, ground.Sub(geom.V(0, hopHeight*lift)))
		}
	}
}

// Paint draws a player's drone from above, hovering over a point of the screen.
func Paint(f *ui.Frame, ground geom.Vec, scale float64, player int, heading, lift float64) {
	tint, beat := look.Player(player), f.Drift+float64(player)*0.37
	shadow := ground.Add(geom.V(0, 12*scale))
	f.Glow(shadow.Sub(geom.V(5*scale, 0)), shadow.Add(geom.V(5*scale, 0)), 16*scale*(1-0.4*lift), 8*scale, look.Night.Fade(0.6))

	at := ground.Sub(geom.V(0, (hopHeight*lift+1.8*math.Sin(beat*3.1))*scale))
	scale *= 1 + 0.22*lift
	for arm := range 4 {
		hub := at.Add(geom.Polar(heading+(float64(arm)+0.5)*math.Pi/2, 16*scale))
		blade := geom.Polar(beat*23*float64(arm%2*2-1)+float64(arm), 5.5*scale)
		f.Line(at, hub, 3*scale, tint.Mix(look.Night, 0.45))
		f.Disc(hub, 7.5*scale, look.Night.Mix(tint, 0.16).Fade(0.85))
		f.Ring(hub, 7.5*scale, 1.3*scale, tint.Fade(0.85))
		f.Line(hub.Sub(blade), hub.Add(blade), 1.7*scale, look.White.Fade(0.75))
	}
	f.Disc(at, 12.3*scale, look.Night)
	f.Disc(at, 11*scale, tint)

	// The face stays level, and slides towards where the drone is going.
	face, apart := at.Add(geom.Polar(heading, 2.6*scale)), geom.V(3.3*scale, 0)
	f.Line(face.Sub(apart), face.Add(apart), 9.5*scale, look.Night)
	eye, thickness := geom.V(0, 1.1*scale), 2.7*scale
	if blinking := math.Mod(beat, 3.7) < 0.13; blinking || lift > 0.1 {
		eye, thickness = geom.V(1.2*scale, 0), 1.5*scale
	}
	for _, centre := range [...]geom.Vec{face.Sub(apart), face.Add(apart)} {
		f.Line(centre.Sub(eye), centre.Add(eye), thickness, look.White)
	}
}

// wrap breaks another player's text, whatever is in it, into a few lines.
func (v *view) wrap(text string, width float64, style paint.Style) []string {
	const mostLines = 20
	lines := v.Wrap(wire.CleanName(text), width, style)
	return lines[:min(len(lines), mostLines)]
}

// drawMessage is a speech bubble over a drone, or beside its marker if it is out of view.
func (v *view) drawMessage(object *live.Object, drone Drone, speaker geom.Vec) {
	const widest, padding, clearance = 190, 9, 32
	if !v.focus.Holds(speaker) {
		var drawn bool
		if speaker, drawn = v.drawMarker(object, look.Speech, drone.At); !drawn {
			return
		}
	}
	style, width := ui.Strong.Sized(13).In(look.Night).Centred(), 0.0
	lines := v.wrap(drone.Message, widest, style)
	for _, line := range lines {
		width = max(width, v.Width(line, style))
	}
	shown, height := v.Appear(widget("message", object)+drone.Message), float64(len(lines))*style.LineHeight()+padding
	rise := clearance*(0.7+0.3*shown) + height/2
	if speaker.Y-rise-height/2 < v.focus.Y {
		rise = -rise - 12 // under the name, since there is no room above
	}
	bubble := geom.Around(speaker.Sub(geom.V(0, rise)), width+2*padding, height).Within(v.focus)
	v.Faded(shown, func() {
		if rise > 0 {
			v.Disc(speaker.Sub(geom.V(-3, clearance-1)), 4, look.Ink)
			v.Disc(speaker.Sub(geom.V(-1, clearance-9)), 2, look.Ink)
		}
		v.Plate(bubble, 11, look.Ink, look.Player(object.Owner))
		text := bubble.Inset(0, padding/2)
		for _, line := range lines {
			v.Text(line, text.CutTop(style.LineHeight()).Centre(), style)
		}
	})
}
