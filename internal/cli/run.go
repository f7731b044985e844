package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"busbar/internal/i18n"
	"busbar/internal/site/audit"
	"busbar/internal/site/bound"
	"busbar/internal/site/endless"
	"busbar/internal/site/history"
	"busbar/internal/typed"
	"busbar/sim"
	"busbar/sim/usererr"
)

// eventEffort is for the wording of an event, and more for the memory that it takes until the report is written.
const eventEffort = 20

type runOptions struct {
	moves, replay string
	ticks         int64
	asJSON        bool
	// problems are those of the level's goals and events.
	problems []string
}

func runCommand() *cobra.Command {
	var options runOptions
	cmd := &cobra.Command{
		Use:   "run LEVEL",
		Short: "Run a level or check a replay without a display, and print a report",
		Example: "  busbar run level.json\n  busbar run level.json --moves moves.txt --ticks 600 --json\n" +
			"  busbar run --replay best-run.txt",
		Args: options.check,
		RunE: options.run,
	}
	cmd.Flags().StringVar(&options.moves, "moves", "", "a `FILE` of moves to make")
	cmd.Flags().StringVar(&options.replay, "replay", "", "check the replay `FILE` of an endless run, in place of a level")
	cmd.Flags().Int64Var(&options.ticks, "ticks", 0, "run `N` ticks (default: to the level's end, or 1 for a sandbox)")
	cmd.Flags().BoolVar(&options.asJSON, "json", false, "print JSON, not a table")
	return cmd
}

func (o *runOptions) check(cmd *cobra.Command, args []string) error {
	given := cmd.Flags().Changed
	switch {
	case o.ticks < 0:
		return usererr.Errorf("%s is %d, but %w", "--ticks", o.ticks, errors.New("must be 0 or more"))
	case o.moves == "" && given("moves"):
		return usererr.Errorf("--%s needs the name of a file", "moves")
	case !given("replay"):
		return oneLevel(cmd, args)
	case o.replay == "":
		return usererr.Errorf("--%s needs the name of a file", "replay")
	case len(args) > 0 || given("moves") || given("ticks"):
		return errors.New("a replay holds its own level, moves and ticks, so --replay goes only with --json")
	}
	return nil
}

func (o *runOptions) run(cmd *cobra.Command, args []string) error {
	bar, words := newProgress(cmd.ErrOrStderr()), i18n.English()
	defer bar.stop()
	var events []eventRow
	watch := func(world *sim.World, happened []sim.Event) {
		for _, event := range happened {
			world.Spend(eventEffort)
			events = append(events, newEventRow(words, world, event))
		}
		bar.show("Running", float64(world.Tick())/float64(o.ticks))
	}
	var world *sim.World
	var err error
	if o.replay != "" {
		world, err = o.checkReplay(watch)
	} else {
		world, err = o.playLevel(args[0], !cmd.Flags().Changed("ticks"), bar, watch)
	}
	if err != nil {
		return err
	}
	bar.show("Reporting", unmeasured)
	var report *report
	if err := bound.Judge(world, func() { report = newReport(world) }); err != nil {
		return &typed.Error{File: cmp.Or(o.replay, strings.Join(args, "")), Err: err}
	}
	report.events = events
	bar.stop()
	for _, problem := range o.problems {
		fmt.Fprintf(cmd.ErrOrStderr(), "busbar: %s: %s\n", printable(args[0]), problem)
	}
	if o.asJSON {
		return report.writeJSON(cmd.OutOrStdout())
	}
	return report.writeTable(cmd.OutOrStdout())
}

func (o *runOptions) checkReplay(watch func(*sim.World, []sim.Event)) (*sim.World, error) {
	record, err := endless.Load(o.replay)
	if err != nil {
		return nil, err
	}
	o.ticks = record.Tick
	return record.Check(watch)
}

func (o *runOptions) playLevel(path string, toTheEnd bool, bar *progress, watch func(*sim.World, []sim.Event)) (*sim.World, error) {
	world, err := loadLevel(path, bar)
	if err != nil {
		return nil, err
	}
	o.problems = targetProblems(i18n.In(i18n.System()), world)
	script, err := history.ParseScript(path, nil) // with no moves, the level is to blame for its work
	if o.moves != "" {
		script, err = history.LoadScript(o.moves)
	}
	if err != nil {
		return nil, err
	}
	game := history.New(world, sim.Player)
	play := game.PlayAsked
	if toTheEnd {
		o.ticks, play = max(world.Terms().Ticks, 1), game.Play
	}
	if toTheEnd && world.Terms().Endless {
		o.ticks = sim.MaxTicks
	}
	bar.show("Starting", unmeasured)
	return world, play(script, o.ticks, func(events []sim.Event) { watch(world, events) })
}

func targetProblems(words *i18n.Words, world *sim.World) (problems []string) {
	for _, problem := range audit.Targets(world) {
		problems = append(problems, problem.Named(words, world.Terms()))
	}
	return problems
}
