// Framebench runs the play screen in the real window, and prints what its frames
// cost beside an empty scene's. BenchmarkFrames in e2e runs it natively and in a
// browser, and docs/performance.md has the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"runtime/pprof"

	"busbar/assets"
	"busbar/internal/kit/window"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

var (
	levelKey   = flag.String("level", "", "play the campaign level with this `key`, with the moves on standard input")
	parts      = flag.Int("parts", 10_000, "without -level, play a generated site of `N` parts")
	withCrowd  = flag.Bool("crowd", false, "share the site with 2,000 live objects")
	frames     = flag.Int("frames", 200, "measure `N` frames of each trial")
	cpuProfile = flag.String("cpuprofile", "", "write a CPU profile to `file`, with each trial's name as a label")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if *frames < 1 {
		return errors.New("-frames must be at least 1")
	}
	open, trials := openSite, siteTrials
	if *levelKey != "" {
		open, trials = openLevel, levelTrials
	}
	game, err := open()
	if err != nil {
		return err
	}
	if *cpuProfile != "" {
		file, err := os.Create(*cpuProfile)
		if err != nil {
			return err
		}
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	b := &bench{game: game, trials: trials, frames: *frames}
	if *withCrowd {
		b.trials, b.crowd = crowdTrials, newCrowd(game.World().Terms().Size, warmUp+*frames)
	}
	if err := errors.Join(window.Run(b), b.err); err != nil {
		return err
	}
	report(os.Stdout, game.World(), b.results)
	return nil
}

func openSite() (*history.History, error) {
	level, err := sitegen.Generate(*parts, 1)
	if err != nil {
		return nil, err
	}
	world, err := sim.NewWorld(level)
	if err != nil {
		return nil, err
	}
	return history.New(world, sim.Player), nil
}

func openLevel() (*history.History, error) {
	for _, level := range assets.Campaign() {
		if level.Key == *levelKey {
			return solved(level)
		}
	}
	return nil, fmt.Errorf("the campaign has no level %q", *levelKey)
}

func solved(level assets.Level) (*history.History, error) {
	world, err := levelfile.Parse(level.Key, level.File, nil)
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
