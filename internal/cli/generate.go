package cli

import (
	"github.com/spf13/cobra"

	"busbar/internal/site/levelfile"
	"busbar/internal/site/sitegen"
)

func generateCommand() *cobra.Command {
	var parts int
	var seed int64
	var output string
	var services bool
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
			if services {
				generate = sitegen.GenerateWithServices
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
	cmd.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, not to standard output")
	return cmd
}
