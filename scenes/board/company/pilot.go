package company

import (
	"math"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/online/live"
	"busbar/scenes/board"
	"busbar/scenes/board/render"
)

// pilot simulates the player's own objects.
type pilot struct {
	space *live.Space
	drone Drone
	// body and pointer are the objects that show the drone and the cursor to others.
	body, pointer *live.Object
	madeAt        float64

	// placed is whether the drone has been given its place on this site.
	placed bool
	// parked is whether the drone has stopped following the pointer.
	parked bool
	// velocity is in points a second, so that the drone feels the same at any zoom.
	velocity geom.Vec
	// hopLeft and messageLeft are in seconds.
	hopLeft, messageLeft float64
}

const hopSeconds = 0.5

// own returns the player's one object of a kind, which after a reload the server may still have.
func own[T any](space *live.Space, kind live.Kind[T], value T) *live.Object {
	for object := range kind.All(space) {
		if object.Mine() {
			return object
		}
	}
	return kind.Create(space, value)
}

func (p *pilot) update(f *ui.Frame, b *board.Board, focus geom.Rect, player int) {
	const retry = 5 // seconds, if the room had no space for them
	if !p.placed {
		const goldenAngle = 2.4
		p.placed = true
		p.drone = Drone{At: b.Camera.ToBoard(focus.Centre().Add(geom.Polar(float64(player)*goldenAngle, focus.H/4))), Heading: math.Pi / 2}
	}
	if p.body == nil || (p.body.Gone() || p.pointer.Gone()) && f.Now-p.madeAt > retry {
		p.body, p.pointer, p.madeAt = own(p.space, Drones, p.drone), own(p.space, Cursors, Cursor{}), f.Now
		p.drone.At = Drones.Get(p.body).At
	}
	seconds := f.Elapsed.Seconds()
	p.fly(f, &b.Camera, focus, seconds)
	p.hopLeft = max(p.hopLeft-seconds, 0)
	p.drone.Lift = math.Sin(p.hopLeft / hopSeconds * math.Pi)
	if p.messageLeft -= seconds; p.messageLeft <= 0 {
		p.drone.Message = ""
	}
	Drones.Set(p.body, p.drone)

	cursor := Cursors.Get(p.pointer)
	if cursor.OnBoard = f.Active() && focus.Holds(f.Input.Pointer); cursor.OnBoard {
		cursor.At = b.Camera.ToBoard(f.Input.Pointer)
	}
	cursor.Tool = b.Tool()
	cursor.From, cursor.Wiring = b.Wiring()
	Cursors.Set(p.pointer, cursor)

	for flare := range Flares.All(p.space) {
		if flare.Age() > flareLife {
			flare.Destroy()
		}
	}
}

var flightKeys = [...]struct {
	input.Action
	way geom.Vec
}{{input.FlyUp, geom.V(0, -1)}, {input.FlyLeft, geom.V(-1, 0)}, {input.FlyDown, geom.V(0, 1)}, {input.FlyRight, geom.V(1, 0)}}

func (p *pilot) fly(f *ui.Frame, camera *render.Camera, focus geom.Rect, seconds float64) {
	const topSpeed, leash, eagerness, grip, turning = 420, 78, 5, 14, 16
	var wish geom.Vec
	for _, key := range flightKeys {
		if f.Input.Holds(key.Action) {
			wish = wish.Add(key.way)
		}
	}
	at := camera.ToScreen(p.drone.At)
	facing := wish
	if wish.Len() > 0 {
		p.parked, wish = true, wish.Unit().Mul(topSpeed)
	} else if !p.parked && f.Active() && focus.Holds(f.Input.Pointer) {
		// It keeps its distance and stays above, so as not to cover what is being built, or the price under it.
		facing = f.Input.Pointer.Sub(at)
		side := facing.Unit().Mul(-1)
		side.Y = min(side.Y, -0.45)
		wish = facing.Add(side.Unit().Mul(leash)).Mul(min(eagerness, 0.5/max(seconds, 1e-3)))
	}
	p.velocity = geom.V(geom.Approach(p.velocity.X, wish.X, grip, seconds), geom.Approach(p.velocity.Y, wish.Y, grip, seconds))
	if step := p.velocity.Mul(seconds); p.velocity.Len() > 1 {
		if p.parked && !focus.Inset(30, 30).Holds(at.Add(step)) && step.Dot(at.Sub(focus.Centre())) > 0 {
			camera.Pan(step.Mul(-1))
		}
		p.drone.At = camera.OnBoard(p.drone.At.Add(step.Mul(1 / camera.Zoom())))
	}
	if facing.Len() > 0 {
		turn := math.Remainder(math.Atan2(facing.Y, facing.X)-p.drone.Heading, 2*math.Pi)
		p.drone.Heading = geom.Approach(p.drone.Heading, p.drone.Heading+turn, turning, seconds)
	}
}

func (p *pilot) hop() {
	if p.hopLeft == 0 {
		p.hopLeft = hopSeconds
	}
}

// say shows a message for as long as it takes to read.
func (p *pilot) say(message string) {
	p.drone.Message, p.messageLeft = message, 5+float64(len([]rune(message)))/12
}

// fire sends a flare, which puts out the player's oldest if there are several.
func (p *pilot) fire(at geom.Vec) {
	const mostFlares = 5
	var oldest *live.Object
	burning := 0
	for flare := range Flares.All(p.space) {
		if flare.Mine() {
			if burning++; oldest == nil || flare.Age() > oldest.Age() {
				oldest = flare
			}
		}
	}
	if burning >= mostFlares {
		oldest.Destroy()
	}
	Flares.Create(p.space, Flare{To: at, From: p.drone.At})
}
