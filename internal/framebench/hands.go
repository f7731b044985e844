package main

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"busbar/internal/app"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/speaker"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/scenes/play"
	"busbar/sim"
)

// hands plays a level in the whole game, by pointer and keys alone.
type hands struct {
	*player
	scene *play.Scene
	board *board.Board
	saves *saves
}

// dwell is the frames for which the pointer rests before a click. By then, even a large move's preview is asked for.
const dwell = 20

// inWholeGame makes a script that opens a level as a file is opened, with sound and a real store.
func inWholeGame(world *sim.World, do func(hands)) script {
	return func(p *player) {
		h := hands{player: p, saves: &saves{Store: store.Open()}}
		p.step("open the level", func() {
			game := app.New(app.Platform{Store: h.saves.asStore(), Now: time.Now, Speaker: speaker.Open().Hear})
			p.game = game
			p.attach(game)
			game.PlayCustom(world)
			world = nil // the game has its own
			p.wait(1)
			p.settle(func() bool { h.scene = sceneOf(game); return h.scene != nil })
			p.wait(warmUp)
			p.current().Loading = true
		})
		h.board = h.scene.Board()
		do(h)
	}
}

// sceneOf returns the play screen, once it is on top. The game wraps it in a type of its own.
func sceneOf(game *app.App) *play.Scene {
	if field := reflect.Indirect(reflect.ValueOf(game.Top())).FieldByName("Scene"); field.IsValid() {
		scene, _ := reflect.TypeAssert[*play.Scene](field)
		return scene
	}
	return nil
}

func (h hands) world() *sim.World { return h.scene.Shift.World() }

func (h hands) hasParts(count int) func() bool {
	return func() bool { return h.world().PartCount() == count }
}

// key presses one, such as "T" or "Ctrl+Z".
func (h hands) key(name string) {
	key, command := strings.CutPrefix(name, "Ctrl+")
	h.show(input.Snapshot{Pressed: []input.Key{input.Key(key)}, Command: command})
}

// point glides to a place, as a hand does, and rests there.
func (h hands) point(at geom.Vec) {
	const glide = 10
	from := h.pointer
	for i := range glide {
		h.pointer = from.Lerp(at, float64(i+1)/glide)
		h.wait(1)
	}
	h.wait(dwell)
}

func (h hands) click(at geom.Vec) { h.drag(at, at) }

// drag ends with the frame in which the button comes up.
func (h hands) drag(from, to geom.Vec) {
	h.point(from)
	h.down = true
	h.show(input.Snapshot{Primary: input.Button{Pressed: true}})
	if to != from {
		h.point(to)
	}
	h.down = false
	h.show(input.Snapshot{Primary: input.Button{Released: true}})
}

func (h hands) at(tile sim.Tile) geom.Vec { return h.board.Camera.At(tile) }

func (h hands) press(id string) {
	area, shown := h.ui.Find(id)
	h.require(shown, "%q is not on the screen, which has %q", id, h.ui.Areas())
	h.click(area.Centre())
}

// holdPowerPart picks up the tool that builds a kind.
func (h hands) holdPowerPart(kind sim.Kind) {
	h.hold(board.Tool{Use: board.Build, Part: kind}, kind.String())
}

func (h hands) hold(tool board.Tool, name string) {
	h.await("the shelf", func() bool {
		_, shown := h.ui.Find("tool/" + name)
		if !shown {
			h.key("Tab")
		}
		return shown
	})
	h.press("tool/" + name)
	h.require(h.board.Tool() == tool, "the hand holds no %s", name)
}

// emptyHand puts down the tool. With none, Escape would open the menu.
func (h hands) emptyHand() {
	if h.board.Tool() != (board.Tool{}) {
		h.key("Escape")
	}
}

// clearCable finds one in an area that can be pointed at, as no part or other cable is near its middle.
func (h hands) clearCable(area sim.Box) sim.Ends {
	world := h.world()
	cables := world.CablesNear(nil, area)
	found := slices.IndexFunc(cables, func(cable sim.Cable) bool {
		from, to := world.Span(cable.Ends)
		middle := sim.Tile{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}
		return world.IsFree(middle) && !slices.ContainsFunc(cables, func(other sim.Cable) bool {
			return other != cable && sim.BoxOf(middle, middle).Blocks(world.Span(other.Ends))
		})
	})
	h.require(found >= 0, "no cable can be pointed at")
	return cables[found].Ends
}

// pick selects a part or a cable, which the side panel then explains.
func (h hands) pick(target plan.Target) {
	from, to := target.Span(h.world())
	h.emptyHand()
	h.lookAt(from, 30)
	h.click(h.at(from).Lerp(h.at(to), 0.5))
	h.settle(func() bool { return h.board.Selection.Has(target) })
}

func (h hands) undo(undone func() bool) {
	h.key("Ctrl+Z")
	h.settle(undone)
}

// lookAtAll brings the whole site into view.
func (h hands) lookAtAll() {
	h.key("F")
	h.wait(1)
	h.awaitCamera()
}

// lookAt turns the wheel over a tile, until each is about so many points wide.
func (h hands) lookAt(tile sim.Tile, zoom float64) {
	const notch = 1.2
	h.lookAtAll()
	h.point(h.at(tile))
	for range int(math.Round(math.Log(zoom/h.board.Camera.Zoom()) / math.Log(notch))) {
		h.show(input.Snapshot{Wheel: 1})
	}
	h.awaitCamera()
}

func (h hands) awaitCamera() {
	corners := func() [2]geom.Vec { return [2]geom.Vec{h.at(sim.Tile{}), h.at(h.world().Terms().Size)} }
	var last [2]geom.Vec
	h.await("the camera to rest", func() bool {
		was := last
		last = corners()
		return last[0].Sub(was[0]).Len()+last[1].Sub(was[1]).Len() < 0.1
	})
}
