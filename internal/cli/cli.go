// Package cli is the command line. It needs no display, and leaves opening a
// window to its caller.
package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"busbar/internal/i18n"
	"busbar/internal/site/levelfile"
	"busbar/internal/work"
	"busbar/sim"
	"busbar/sim/usererr"
)

// Opening is what the game is to open on. The zero Opening is the title screen.
type Opening struct {
	// World is a level to play, or to edit if Edit. An editor with none starts from nothing.
	World *sim.World
	Edit  bool
	// Path is the file that World came from.
	Path string
}

// Window opens the game, and returns when it is closed.
type Window func(Opening) error

// Headless names the commands that need no display.
const Headless = "busbar run, verify, render, generate, serve, load, mines, holdem and help"

// Main runs a command line, without the program's name, and returns the exit status.
func Main(args []string, stdout, stderr io.Writer, window Window) int {
	cobra.MousetrapHelpText = "" // which would answer a double click on Windows by saying to use a terminal
	root := &cobra.Command{
		Use:           "busbar",
		Short:         "Wire a site's LAN and its power grid, and keep it up",
		Long:          "Busbar is a game of wiring a site's LAN and its power grid.\nWith no command, it opens the game.",
		Example:       "  busbar\n  busbar edit my-level.json\n  busbar serve --listen :8080\n  busbar mines 4 4 4 4 -m 12\n  source <(busbar completion bash)",
		Version:       version(),
		Args:          noArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE:          func(*cobra.Command, []string) error { return window(Opening{}) },
	}
	root.AddCommand(playCommand(window), editCommand(window), runCommand(), verifyCommand(), renderCommand(), generateCommand(), serveCommand(), minesCommand())
	root.AddCommand(holdemCommand(), loadCommand())
	completeFlags(root)
	root.SetFlagErrorFunc(keyFlagError)
	words := i18n.In(i18n.System())
	translateHelp(root, words)
	root.SetArgs(append([]string{}, args...)) // never nil, which would mean os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.Execute(); err != nil {
		_, _ = fmt.Fprintln(stderr, "busbar:", printable(words.Trouble(err)))
		return 1
	}
	return 0
}

func playCommand(window Window) *cobra.Command {
	return &cobra.Command{
		Use:     "play FILE",
		Short:   "Open a level file in the game",
		Example: "  busbar play my-level.json",
		Args:    oneLevel,
		RunE:    func(cmd *cobra.Command, args []string) error { return window.open(cmd, Opening{}, args) },
	}
}

func editCommand(window Window) *cobra.Command {
	return &cobra.Command{
		Use:     "edit [FILE]",
		Short:   "Open the level editor, on a level file or on an empty board",
		Example: "  busbar edit my-level.json",
		Args:    cobra.MaximumNArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return window.open(cmd, Opening{Edit: true}, args) },
	}
}

func (window Window) open(cmd *cobra.Command, opening Opening, files []string) (err error) {
	if len(files) > 0 {
		bar := newProgress(cmd.ErrOrStderr())
		opening.Path = files[0]
		opening.World, err = loadLevel(files[0], bar)
		if bar.stop(); err != nil {
			return err
		}
	}
	return window(opening)
}

func oneLevel(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return usererr.Errorf("%s takes one level file, and was given %d. Usage: %s", cmd.Name(), len(args), cmd.UseLine())
	}
	return nil
}

func loadLevel(path string, bar *progress) (*sim.World, error) {
	return follow(bar, "Reading", func(meter *work.Meter) (*sim.World, error) { return levelfile.Load(path, meter) })
}
