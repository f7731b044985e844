package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/proof"
	"busbar/sim"
	"busbar/sim/usererr"
)

type verifyOptions struct {
	effort         int
	asJSON, strict bool
}

func verifyCommand() *cobra.Command {
	var options verifyOptions
	cmd := &cobra.Command{
		Use:   "verify [FILE...]",
		Short: "Check levels, and play each one's solution to a win",
		Long: "Verify prints a line for each level, and exits with 1 if any fails. A level of your own fails\n" +
			"only if its solution does not win. With no file it checks the campaign, as --strict does.",
		Example: "  busbar verify my-level.json\n  busbar verify --json --search 20000",
		RunE:    func(cmd *cobra.Command, files []string) error { return options.run(cmd.OutOrStdout(), files) },
	}
	cmd.Flags().BoolVar(&options.asJSON, "json", false, "print a line of JSON for each level")
	cmd.Flags().BoolVar(&options.strict, "strict", false, "hold the files to the campaign's standard")
	cmd.Flags().IntVar(&options.effort, "search", 0, "try `N` changes to each solution, looking for a cheaper one")
	return cmd
}

// verdict is one level's line. Its keys are promised to outside programs.
type verdict struct {
	proof.Report
	Faults []string `json:"faults"`
}

func (o verifyOptions) run(out io.Writer, files []string) error {
	if o.effort < 0 {
		return usererr.Errorf("%s is %d, but %w", "--search", o.effort, errors.New("must be 0 or more"))
	}
	names, load := files, func(i int) (*sim.World, error) { return levelfile.Load(files[i], nil) }
	if len(files) == 0 {
		campaign := assets.Campaign()
		for _, level := range campaign {
			names = append(names, level.Key)
		}
		o.strict, load = true, func(i int) (*sim.World, error) { return levelfile.Parse(names[i], campaign[i].File, nil) }
	}
	failed := 0
	for i, name := range names {
		v := o.judge(load(i))
		if v.Level = name; len(v.Faults) > 0 {
			failed++
		}
		if err := o.print(out, v); err != nil {
			return err
		}
	}
	if failed > 0 {
		return usererr.Errorf("%d of %d levels failed", failed, len(names))
	}
	return nil
}

func (o verifyOptions) judge(world *sim.World, err error) verdict {
	if err != nil {
		return verdict{Faults: []string{err.Error()}}
	}
	level := world.Level()
	report := proof.Verify(level, level.Solution, level.SecondSolution, o.effort)
	faults := append([]string{}, targetProblems(i18n.English(), world)...)
	return verdict{report, append(faults, report.Faults(o.strict)...)}
}

func (o verifyOptions) print(out io.Writer, v verdict) error {
	if o.asJSON {
		return printJSON(out, v)
	}
	if len(v.Faults) > 0 {
		_, err := fmt.Fprintf(out, "FAIL  %-24s %s\n", printable(v.Level), printable(strings.Join(v.Faults, "; ")))
		return err
	}
	greedy := "loses"
	if v.GreedyWins {
		greedy = fmt.Sprintf("wins for $%d", v.GreedyCost)
	}
	par := "no par"
	if v.HasPar {
		par = fmt.Sprintf("par $%d", v.Par)
	}
	_, err := fmt.Fprintf(out, "ok    %-24s %d of 3 stars for $%d, %s; the greedy bot %s\n", printable(v.Level), v.Stars, v.Cost, par, greedy)
	return err
}
