//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"

	"busbar/internal/cli"
	"busbar/internal/store"
	"busbar/internal/window"
	"busbar/sim"
)

const canQuit = true

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr, func(world *sim.World) error {
		err := window.Run(newGame(store.Open(), world))
		if errors.Is(err, window.ErrNoDisplay) {
			return fmt.Errorf("%w. These commands work without one: %s", err, cli.Headless)
		}
		return err
	}))
}
