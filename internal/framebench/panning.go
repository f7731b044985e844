package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/shift"
	"busbar/internal/site/sitegen"
	"busbar/scenes"
	"busbar/scenes/play"
	"busbar/sim"
)

// view is one way to look at a running shift.
type view struct {
	name  string
	speed int64
	// zoom is in points to a tile. Zero keeps the whole site in view.
	zoom float64
}

// warmUp is the frames before a view is measured, in which the zoom settles and glyphs are drawn.
const warmUp = 30

func panSite() (script, error) {
	level, err := sitegen.Generate(*parts, 1)
	if err != nil {
		return nil, err
	}
	world, err := sim.NewWorld(level)
	if err != nil {
		return nil, err
	}
	return panning(history.New(world, sim.Player), nil,
		view{"40 points a tile", 1, 40}, view{"16 points a tile", 1, 16}, view{"7 points a tile", 1, 7}, view{"zoomed out", 1, 0}), nil
}

func panLevel() (script, error) {
	game, err := solvedLevel()
	return panning(game, nil, view{"1×", 1, 0}, view{"16×", 16, 0}), err
}

func panCrowd() (script, error) {
	game, err := solvedLevel()
	if err != nil {
		return nil, err
	}
	return panning(game, newCrowd(game.World().Terms().Size, warmUp+*frames), view{"2,000 live objects", 1, 0}), nil
}

// solvedLevel is the campaign's largest, with the moves on standard input.
func solvedLevel() (*history.History, error) {
	const key = "the-port"
	campaign := assets.Campaign()
	found := slices.IndexFunc(campaign, func(level assets.Level) bool { return level.Key == key })
	if found < 0 {
		return nil, fmt.Errorf("the campaign has no level %q", key)
	}
	world, err := levelfile.Parse(key, campaign[found].File, nil)
	if err != nil {
		return nil, err
	}
	moves, err := io.ReadAll(os.Stdin)
	if err != nil {
		return nil, err
	}
	script, err := history.ParseScript("standard input", moves)
	if err != nil {
		return nil, err
	}
	game := history.New(world, sim.Player)
	return game, game.Play(script, 1, nil)
}

// panning shows an empty scene, and then the play screen alone in each view. The crowd may be nil.
func panning(game *history.History, crowd *crowd, views ...view) script {
	return func(p *player) {
		stack := new(scenes.Stack)
		p.game = stack
		stack.Show(scenes.Func(func(*ui.Frame) {}))
		p.wait(warmUp)
		p.step("empty scene", func() { p.wait(*frames) })

		setup := play.Setup{Shift: shift.New(game, shift.Afresh), Settings: &profile.Settings{}}
		if crowd != nil {
			setup.Company = crowd
		}
		scene := play.New(setup)
		stack.Show(scene)
		h := hands{player: p, scene: scene, board: scene.Board()}
		h.key("Space")
		for _, v := range views {
			h.pan(v)
		}
		if crowd != nil {
			err := crowd.verify()
			p.require(err == nil, "%v", err)
		}
	}
}

// pan sets the zoom and the speed, and then goes in a circle as fast as the keys do.
func (h hands) pan(v view) {
	const panSpeed = 700
	camera, radius := &h.board.Camera, 100.0
	if v.zoom > 0 {
		camera.ZoomAt(h.at(camera.Centre()), v.zoom/camera.Zoom())
		radius = 400 // there is more of the site to bring into view
	} else {
		camera.Fit()
	}
	for frame := range warmUp - 1 {
		if v.speed > 1 && frame < 2 {
			h.key("Period")
		} else {
			h.wait(1)
		}
	}
	h.step(v.name, func() {
		first, stride := h.world().Tick(), panSpeed*frameTime.Seconds()
		for frame := range *frames {
			camera.Pan(geom.Polar(float64(warmUp+frame)*stride/radius, stride))
			h.wait(1)
		}
		ran, want := h.world().Tick()-first, v.speed*int64(*frames)
		h.require(ran == want, "the shift ran for %d ticks, not %d", ran, want)
		h.require(v.zoom == 0 || math.Abs(camera.Zoom()/v.zoom-1) < 0.02, "the zoom is %.1f", camera.Zoom())
	})
}
