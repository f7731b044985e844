package cli

import (
	"cmp"
	"log/slog"
	"math"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"busbar/internal/online/server"
	"busbar/sim/usererr"
)

// natsVariable keeps a password off the command line, where other users could read it.
const natsVariable = "BUSBAR_NATS"

func serveCommand() *cobra.Command {
	var listen string
	var proxies []net.IPNet
	var megabytes int
	options := server.Options{Limits: server.DefaultLimits}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web game and its online rooms",
		Long:  "Serve the web game and its online rooms. It needs no display and no other service, and drains on SIGTERM.",
		Example: "  busbar serve --web dist/web\n" +
			"  busbar serve --listen :8080 --data /var/lib/busbar --allow-origin https://example.org",
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if l := options.Limits; min(l.Connections, l.PerAddress, l.Rooms, l.LiveRooms, options.Cluster.Replicas) < 1 || l.Keep <= 0 {
				return usererr.Errorf("every limit must be above zero. See %s --help", cmd.CommandPath())
			}
			if cmd.Flags().Changed("max-memory") && (megabytes < server.LeastMemory/1e6 || megabytes > math.MaxInt/1_000_000) {
				return usererr.Errorf("--max-memory takes a number of megabytes, which is at least %d", server.LeastMemory/1_000_000)
			}
			options.Limits.Memory = megabytes * 1e6
			if options.Cluster.URLs = cmp.Or(options.Cluster.URLs, os.Getenv(natsVariable)); options.Cluster.URLs != "" {
				if cmd.Flags().Changed("data") {
					return usererr.Errorf("rooms are kept in one place: leave out --data, or else --nats and $%s", natsVariable)
				}
				options.Data = ""
			}
			for _, proxy := range proxies {
				options.Proxies = append(options.Proxies, netip.MustParsePrefix(proxy.String()))
			}
			listener, err := net.Listen("tcp", listen)
			if err != nil {
				return usererr.Errorf("--listen takes a free address such as 127.0.0.1:8080: %w", err)
			}
			defer func() { _ = listener.Close() }() // serving has closed it, if it got that far
			options.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
			s, err := server.New(options)
			if err != nil {
				return err
			}
			// Not before now, so that Ctrl+C still ends a wait for NATS.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return s.Serve(ctx, listener)
		},
	}
	flags, limits := cmd.Flags(), &options.Limits
	flags.StringVar(&listen, "listen", "127.0.0.1:8080", "the `address` to listen on; \":8080\" is every network")
	flags.StringVar(&options.Data, "data", "busbar-data", "the `folder` that rooms are kept in")
	flags.StringVar(&options.Web, "web", "", "the `folder` of the web build to serve")
	flags.StringSliceVar(&options.AllowOrigins, "allow-origin", nil, "admit the web game from another host's `origin`; may be repeated")
	flags.IPNetSliceVar(&proxies, "trust-proxy", nil, "believe X-Forwarded-For from a `network` such as 10.0.0.0/24; may be repeated")
	flags.StringVar(&options.Cluster.URLs, "nats", "", "keep rooms on an outside NATS cluster at these `URLs`, or those in $"+natsVariable)
	flags.StringVar(&options.Cluster.Credentials, "nats-creds", "", "a NATS credentials `file`")
	flags.StringVar(&options.Cluster.CA, "nats-ca", "", "the certificate `file` of the authority that NATS is checked against")
	flags.StringVar(&options.Cluster.Cert, "nats-cert", "", "a client certificate `file` for NATS")
	flags.StringVar(&options.Cluster.Key, "nats-key", "", "the key `file` of that certificate")
	flags.IntVar(&options.Cluster.Replicas, "nats-replicas", 3, "how many NATS nodes keep each record")
	flags.IntVar(&limits.Connections, "max-connections", limits.Connections, "the most connections")
	flags.IntVar(&limits.PerAddress, "max-per-address", limits.PerAddress, "the most connections from one address")
	flags.IntVar(&limits.Rooms, "max-rooms", limits.Rooms, "the most rooms that are kept")
	flags.IntVar(&limits.LiveRooms, "max-live-rooms", limits.LiveRooms, "the most rooms in use at once")
	flags.IntVar(&megabytes, "max-memory", 0, "the most `megabytes` for rooms, connections and uploads (default half of the machine's)")
	flags.DurationVar(&limits.Keep, "keep", limits.Keep, "how long a room is kept after its last visit")
	return cmd
}
