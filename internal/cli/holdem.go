package cli

import "github.com/spf13/cobra"

func holdemCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "holdem",
		Short:   "Work with Hold'em hands and tournaments",
		Example: "  busbar holdem simulate --players 1000\n  busbar holdem replay hands.phhs",
		Args:    noArgs,
		// Without a RunE, cobra answers a mistyped command with help and success.
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(holdemReplayCommand(), holdemSimulateCommand())
	return cmd
}
