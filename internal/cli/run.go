package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"busbar/internal/history"
	"busbar/internal/i18n"
	"busbar/sim"
)

type runOptions struct {
	moves  string
	ticks  int64
	asJSON bool
}

func runCommand() *cobra.Command {
	var options runOptions
	cmd := &cobra.Command{
		Use:     "run LEVEL",
		Short:   "Run a level without a display, and print a report",
		Example: "  busbar run level.json\n  busbar run level.json --moves moves.txt --ticks 600 --json",
		Args:    oneLevel,
		RunE:    func(cmd *cobra.Command, args []string) error { return options.run(cmd, args[0]) },
	}
	cmd.Flags().StringVar(&options.moves, "moves", "", "a `FILE` of moves to make")
	cmd.Flags().Int64Var(&options.ticks, "ticks", 0, "run `N` ticks (default: to the level's end, or 1 for a sandbox)")
	cmd.Flags().BoolVar(&options.asJSON, "json", false, "print JSON, not a table")
	return cmd
}

func (o runOptions) run(cmd *cobra.Command, path string) error {
	if o.ticks < 0 {
		return fmt.Errorf("--ticks is %d, but must be 0 or more", o.ticks)
	}
	if o.moves == "" && cmd.Flags().Changed("moves") {
		return errors.New("--moves needs the name of a file")
	}
	bar := newProgress(cmd.ErrOrStderr())
	world, err := loadLevel(path, bar)
	if err != nil {
		return err
	}
	script := &history.Script{}
	if o.moves != "" {
		if script, err = history.LoadScript(o.moves); err != nil {
			return err
		}
	}
	if !cmd.Flags().Changed("ticks") {
		o.ticks = max(world.Terms().Ticks, 1)
	}

	var events []eventRow
	words := i18n.English()
	err = history.New(world, sim.Player).Play(script, o.ticks, func(happened []sim.Event) {
		for _, event := range happened {
			events = append(events, newEventRow(words, world, event))
		}
		bar.show("Running", float64(world.Tick())/float64(o.ticks))
	})
	bar.clear()
	if err != nil {
		return err
	}
	report := newReport(world)
	report.events = events
	if o.asJSON {
		return report.writeJSON(cmd.OutOrStdout())
	}
	return report.writeTable(cmd.OutOrStdout())
}
