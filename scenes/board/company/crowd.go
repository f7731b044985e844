package company

import (
	"fmt"
	"math"
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/scenes/board"
	"busbar/scenes/board/hud"
	"busbar/sim"
)

// Crowd draws the live objects of a room over a board.
type Crowd struct {
	Space  *live.Space
	Roster *coop.Roster

	names map[int]string
	// inView counts each kind as of the last frame, to choose how much to draw of it.
	inView struct{ drones, cursors, flares, notes, messages int }
	notes  noteState
}

// With more of a kind in view than this, it is drawn plainly: detail would hide the board, and cost too much.
const throng = 40

// view is one frame's work on a crowd.
type view struct {
	*ui.Frame
	*Crowd
	board *board.Board
	// focus is the part of the screen that no panel covers, and near is all that an object could show from.
	focus, near geom.Rect
	markers     int
}

// Draw draws the objects, and lets the player handle their own notes.
func (c *Crowd) Draw(f *ui.Frame, b *board.Board, l *hud.Layout) {
	if c.names == nil {
		c.names = map[int]string{}
	}
	clear(c.names)
	for _, player := range slices.Concat(c.Roster.Players, c.Roster.Gone) {
		c.names[player.ID] = player.Name
	}
	v := &view{Frame: f, Crowd: c, board: b, focus: l.Focus, near: l.Floor.Inset(-24, -24)}
	f.Clip(l.Floor, func() {
		v.drawNotes()
		v.drawFlares()
		v.drawCursors()
		v.drawDrones()
		if c.notes.writing != nil {
			v.writeNote(c.notes.writing)
		}
	})
}

func (v *view) place(at geom.Vec) geom.Vec { return v.board.Camera.ToScreen(at) }

// widget is an id of an object's own.
func widget(kind string, object *live.Object) string { return fmt.Sprint(kind, "/", object.Key()) }

var tagStyle = ui.Figure.Sized(10.5).In(look.Night).Centred()

// drawName draws an owner's name on a pill, of which at is a share along.
func (v *view) drawName(owner int, at geom.Vec, along float64) {
	name := v.names[owner]
	if name == "" {
		return
	}
	width := v.Width(name, tagStyle) + 12
	pill := geom.R(at.X-width*along, at.Y-8, width, 16)
	v.Fill(pill, 8, look.Player(owner))
	v.Text(name, pill.Centre(), tagStyle)
}

// drawMarker stands at the edge for something out of view, and goes there when it is clicked. It returns where it is.
func (v *view) drawMarker(object *live.Object, icon *look.Icon, target geom.Vec) (at geom.Vec, drawn bool) {
	const mostMarkers, radius = 12, 14
	if v.markers++; v.markers > mostMarkers {
		return at, false
	}
	centre, tint := v.focus.Centre(), look.Player(object.Owner)
	_, leave, _ := v.focus.Inset(radius+14, radius+20).Crossing(centre, v.place(target))
	at = centre.Lerp(v.place(target), leave)
	out := at.Sub(centre).Unit()
	tip := at.Add(out.Mul(radius + 9 + 2*math.Sin(v.Drift*7)))
	for _, side := range [...]float64{-5, 5} {
		v.Line(tip, tip.Sub(out.Mul(5)).Add(out.Perp().Mul(side)), 2.5, tint)
	}
	v.Disc(at, radius, tint)
	v.Icon(icon, at, 18, look.Night)
	v.drawName(object.Owner, geom.Around(at.Add(geom.V(0, radius+10)), 80, 16).Within(v.focus).Centre(), 0.5)
	touch := v.Target(widget("marker", object), geom.Around(at, 44, 44))
	if touch.Hovered {
		v.Cursor = ui.Hand
	}
	if touch.Clicked() {
		goTo(v.board, target)
	}
	return at, true
}

func goTo(b *board.Board, at geom.Vec) {
	tile := sim.Tile{X: int32(at.X), Y: int32(at.Y)}
	b.PointAt(sim.BoxOf(tile, tile))
}

func (v *view) drawCursors() {
	plain := v.inView.cursors > throng
	v.inView.cursors = 0
	for object, cursor := range Cursors.All(v.Space) {
		at, tint := v.place(cursor.At), look.Player(object.Owner)
		if object.Mine() || !cursor.OnBoard || !v.near.Holds(at) {
			continue
		}
		v.inView.cursors++
		if cursor.Wiring {
			v.Line(v.board.Camera.At(cursor.From), at, 3, tint.Fade(0.55))
		}
		if plain {
			v.Icon(look.Arrow, at.Add(geom.V(3, 5)), 14, tint.Fade(0.7))
			continue
		}
		v.Icon(look.Arrow, at.Add(geom.V(5, 8)), 24, look.Night)
		v.Icon(look.Arrow, at.Add(geom.V(5, 8)), 20, tint)
		label := at.Add(geom.V(14, 24))
		if cursor.Tool.Use != board.Select && cursor.Tool.Exists() {
			held := geom.R(label.X, label.Y-12, 24, 24)
			v.Plate(held, 7, look.Night.Fade(0.9), tint)
			v.Icon(cursor.Tool.Icon(), held.Centre(), 16, tint)
			label.X += 27
		}
		v.drawName(object.Owner, label, 0)
	}
}

func (v *view) drawFlares() {
	plain := v.inView.flares > throng
	v.inView.flares = 0
	for object, flare := range Flares.All(v.Space) {
		age, from, to := object.Age(), v.place(flare.From), v.place(flare.To)
		left := min((flareLife - age).Seconds(), 1)
		if left <= 0 {
			continue
		}
		if !v.focus.Holds(to) && !object.Mine() {
			v.Faded(left, func() { v.drawMarker(object, look.Flare, flare.To) })
		}
		if !v.near.Holds(to) && age >= flareFlight {
			continue
		}
		v.inView.flares++
		switch tint, flown := look.Player(object.Owner).Fade(left), age.Seconds()/flareFlight.Seconds(); {
		case plain:
			v.Ring(from.Lerp(to, min(flown, 1)), 5, 2, tint)
		case flown < 1:
			v.drawRocket(from, to, flown, tint)
		default:
			v.drawBurst(to, (age - flareFlight).Seconds(), tint)
		}
	}
}

// drawRocket flies in an arc, with a tail of sparks.
func (v *view) drawRocket(from, to geom.Vec, flown float64, tint look.Colour) {
	const sparks = 9
	height := min(to.Sub(from).Len()*0.3, 90) + 14
	for spark := range sparks {
		share, fresh := max(flown-0.035*float64(spark), 0), 1-float64(spark)/sparks
		v.Disc(from.Lerp(to, share).Sub(geom.V(0, height*4*share*(1-share))), 1+3.5*fresh, tint.Mix(look.White, fresh*fresh).Fade(fresh))
	}
}

// drawBurst throws sparks, and then pulses round the spot without hiding it.
func (v *view) drawBurst(at geom.Vec, seconds float64, tint look.Colour) {
	const rays, burst = 10, 0.5
	if spread := geom.EaseOut(seconds / burst); seconds < burst {
		for ray := range rays {
			angle := float64(ray) * 2 * math.Pi / rays
			v.Line(at.Add(geom.Polar(angle, 40*spread*spread)), at.Add(geom.Polar(angle, 42*spread)), 2.5, tint.Fade(1-seconds/burst))
		}
	}
	pulse := math.Mod(seconds, 1.1) / 1.1
	v.Glow(at, at, 30, 14, tint.Fade(0.2))
	v.Ring(at, 19, 2.5, tint)
	v.Ring(at, 19+20*pulse, 2, tint.Fade(1-pulse))
	for tick := range 4 {
		angle := seconds*0.9 + float64(tick)*math.Pi/2
		v.Line(at.Add(geom.Polar(angle, 19)), at.Add(geom.Polar(angle, 25)), 2.5, tint)
	}
}
