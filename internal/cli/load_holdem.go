package cli

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"busbar/internal/online/load"
)

func loadHoldemCommand() *cobra.Command {
	var players, seconds int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "holdem",
		Short: "Measure one tournament of real connections",
		Long: "Measure one tournament of real connections, at one action for each table every two seconds, and then faster\n" +
			"until the pace cannot be kept. It needs `ulimit -n` to be above the number of players.",
		Example: "  busbar load holdem --players 10000 --seconds 60",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			const longest = 300
			if players < 2 || players > load.MostPlayers || seconds < 1 || seconds > longest {
				return fmt.Errorf("--players takes 2 to %d, and --seconds 1 to %d", load.MostPlayers, longest)
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			report, err := load.Holdem(ctx, players, time.Duration(seconds)*time.Second)
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd.OutOrStdout(), report)
			default:
				return printHoldemLoad(cmd.OutOrStdout(), report)
			}
		},
	}
	cmd.Flags().IntVar(&players, "players", 10_000, "how many connect and play")
	cmd.Flags().IntVar(&seconds, "seconds", 60, "how long the first pace is measured")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the report as JSON")
	return cmd
}

func printHoldemLoad(out io.Writer, report load.HoldemReport) error {
	fmt.Fprintf(out, "%d players at %d tables. As many idle sockets take %d MB.\n\n", report.Players, report.Tables, report.IdleMemory/1e6)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "wanted/s\tmade/s\tp50 ms\tp99 ms\tmax ms\tserver MB\tserver cores\tclient cores\tsent MB/s\tfaults\tkept\t")
	for _, s := range report.Stages {
		fmt.Fprintf(table, "%.0f\t%.0f\t%.1f\t%.1f\t%.1f\t%d\t%.2f\t%.2f\t%.1f\t%d\t%t\t\n",
			s.Wanted, s.Made, s.Latency.P50, s.Latency.P99, s.Latency.Max, s.Memory/1e6, s.ServerCPU, s.ClientCPU, s.SentPerSec/1e6, s.Faults, s.Kept)
	}
	return table.Flush()
}
