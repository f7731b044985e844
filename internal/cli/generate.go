package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"busbar/internal/site/levelfile"
	"busbar/internal/site/sitegen"
)

func generateCommand() *cobra.Command {
	var parts int
	var seed int64
	var output string
	var services, factory bool
	cmd := &cobra.Command{
		Use:     "generate",
		Short:   "Write a working site of any size as a level file",
		Example: "  busbar generate --parts 100000 --seed 7 -o site.json",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			bar := newProgress(cmd.ErrOrStderr())
			defer bar.stop()
			bar.show("Making", unmeasured)
			generate := sitegen.Generate
			switch {
			case services && factory:
				return errors.New("choose --services or --factory, not both")
			case services:
				generate = sitegen.GenerateWithServices
			case factory:
				generate = sitegen.GenerateWithFactory
			}
			level, err := generate(parts, seed)
			if err != nil {
				return err
			}
			text := levelfile.Format(level)
			bar.stop()
			if output != "" {
				return writeOutput(output, text)
			}
			_, err = cmd.OutOrStdout().Write(text)
			return err
		},
	}
	cmd.Flags().IntVar(&parts, "parts", 1000, "make exactly `N` parts")
	cmd.Flags().Int64Var(&seed, "seed", 1, "the same `SEED` gives the same site")
	cmd.Flags().BoolVar(&services, "services", false, "add hosts and Wi-Fi, for all four kinds of traffic")
	cmd.Flags().BoolVar(&factory, "factory", false, "join the grids by feeders, and add a working factory")
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, not to standard output")
	return cmd
}
