package cli

import (
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"busbar/internal/online/load"
)

func loadCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "load",
		Short: "Measure a server of its own under many connections, on loopback",
		Args:  cobra.NoArgs,
		// Without a RunE, cobra answers a mistyped command with help and success.
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(loadObjectsCommand(), loadHoldemCommand(), &cobra.Command{
		Use:    "relay",
		Hidden: true, // `load objects` runs it as a child
		Args:   cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return load.ServeRelay(cmd.Context(), slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)))
		},
	})
	return cmd
}

func loadObjectsCommand() *cobra.Command {
	var swarm load.Swarm
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "objects",
		Short:   "Move every live object of one room in every interval, and then do the same through a relay of text lines",
		Example: "  busbar load objects --clients 200 --objects 2000",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			report, err := swarm.Run(ctx)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), report)
			}
			return writeSwarm(cmd.OutOrStdout(), report)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&swarm.Clients, "clients", 40, "how many clients are in the room")
	flags.IntVar(&swarm.Objects, "objects", 200, "how many objects they own between them")
	flags.IntVar(&swarm.Seconds, "seconds", 5, "how long each server is measured")
	flags.BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func writeSwarm(to io.Writer, report load.SwarmReport) error {
	out := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "%d clients and %d objects, for %d s. CPU is in cores.\n\n", report.Clients, report.Objects, report.Seconds)
	fmt.Fprintln(out, "SERVER\tP50 ms\tP99 ms\tB/UPDATE\tMB/s OUT\tSERVER CPU\tCLIENT CPU\tSENT\tARRIVED\tKEPT UP")
	row := func(name string, f load.SwarmFigures) {
		fmt.Fprintf(out, "%s\t%.1f\t%.1f\t%.1f\t%.2f\t%.3f\t%.3f\t%.1f%%\t%.1f%%\t%s\n", name, f.Latency.P50, f.Latency.P99,
			f.BytesPerUpdate, f.BytesPerSecond/1e6, f.ServerCPU, f.ClientCPU, 100*f.Sent, 100*f.Arrived, yesOrNo(new(f.KeptUp())))
	}
	row("busbar", report.Busbar)
	row("relay", report.Relay)
	return out.Flush()
}
