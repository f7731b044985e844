//go:build !js && !headless

// Busbar is a game of wiring a site's LAN and its power grid.
package main

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"busbar/internal/app"
	"busbar/internal/cli"
	"busbar/internal/i18n"
	"busbar/internal/kit/speaker"
	"busbar/internal/kit/window"
	"busbar/internal/online/hosting"
	"busbar/internal/store"
	"busbar/sim/usererr"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr, openWindow)) }

func openWindow(opening cli.Opening) error {
	platform := app.Platform{Store: store.Open(), Now: time.Now, Language: i18n.System(), CanQuit: true, Folder: firstFolder()}
	platform.Speaker = speaker.Open().Hear
	if saves, ok := platform.Store.(store.Folder); ok {
		server := hosting.New(filepath.Join(string(saves), "rooms"))
		defer server.Stop()
		platform.Server = server
	}
	game := app.New(platform)
	defer window.Apart(game.Shut)
	switch {
	case opening.Edit && opening.World == nil:
		game.EditNothing()
	case opening.Edit:
		game.EditFile(opening.World, opening.Path)
	case opening.World != nil:
		game.PlayCustom(opening.World)
	}
	err := window.Run(game)
	if errors.Is(err, window.ErrNoDisplay) {
		return usererr.Errorf("%w. These commands work without one: %s", err, cli.Headless)
	}
	return err
}

// firstFolder is where file dialogs start. Finder starts a program in the root, where a player can save nothing.
func firstFolder() string {
	folder, _ := os.Getwd() // one that has been deleted is "", which does no better
	if home, err := os.UserHomeDir(); err == nil && (folder == "" || folder == filepath.Dir(folder)) {
		return home
	}
	return folder
}
