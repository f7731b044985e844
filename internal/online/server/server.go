// Package server is `busbar serve`: the web build, the WebSocket and its
// guards, and the rooms that are in memory. It needs no display.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"busbar/internal/online/coop/host"
	"busbar/internal/online/journal"
	"busbar/internal/online/room"
	"busbar/internal/online/tournament/dealer"
)

// Options sets a server up. Only Data is needed.
type Options struct {
	// Data is the folder that rooms are kept in, and Web that of the web build.
	Data, Web string
	// Cluster, if it has URLs, takes the place of Data.
	Cluster journal.Cluster
	// Proxies are the balancers whose X-Forwarded-For is believed.
	Proxies []netip.Prefix
	// AllowOrigins are pages of other hosts that may connect, such as "https://example.org".
	AllowOrigins []string
	Limits       Limits
	Log          *slog.Logger
}

// Server serves rooms.
type Server struct {
	Options
	store     *journal.Store
	origins   origins
	pending   *pending
	admission *admission
	rooms     *rooms
	lobbies   lobbies
	metrics   *metrics
}

// New opens the data folder. Serve lets go of it.
func New(options Options) (*Server, error) {
	machine := thisMachine()
	options.Limits, options.Log = options.Limits.on(machine), cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	s := &Server{Options: options, admission: newAdmission(options.Limits), metrics: newMetrics()}
	s.pending = newPending(s.admission, machine.files)
	s.lobbies.lists = map[string]listed{}
	var err error
	if s.origins, err = parseOrigins(options.AllowOrigins); err != nil {
		return nil, err
	}
	if err := checkWebBuild(options.Web); err != nil {
		return nil, err
	}
	if s.store, err = openStore(options); err != nil {
		return nil, err
	}
	s.rooms = newRooms(s, []room.Service{host.Service(), dealer.Service()})
	return s, nil
}

func openStore(options Options) (*journal.Store, error) {
	if options.Cluster.URLs == "" {
		return journal.Embedded(options.Data, options.Log)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	return journal.Connect(ctx, options.Cluster, options.Log)
}

// Check returns why rooms cannot be stored just now, if they cannot.
func (s *Server) Check(ctx context.Context) error { return s.store.Check(ctx) }

// Serve answers until ctx ends. Then it drains: every room is stored, and its players are told to connect again.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer s.store.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	web := &http.Server{
		Handler: s.routes(), ReadTimeout: handshakeTime, WriteTimeout: stallTime, IdleTimeout: time.Minute, MaxHeaderBytes: mostHeaderBytes,
		ConnState: s.pending.watch, ConnContext: withConn,
		BaseContext: func(net.Listener) context.Context { return ctx },
		ErrorLog:    slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	if err := s.rooms.start(ctx); err != nil {
		return errors.Join(err, listener.Close())
	}
	failed := make(chan error, 1)
	go func() {
		failed <- web.Serve(listener)
		stop()
	}()
	s.Log.Info("listening", "url", fmt.Sprintf("http://%s/", listener.Addr()), "name", s.rooms.name, "data", s.Data,
		"memory_mb", s.Limits.Memory/1e6, "connections", s.Limits.Connections)

	<-ctx.Done()
	s.Log.Info("draining")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*farewellTime)
	defer cancel()
	if web.Shutdown(grace) != nil {
		_ = web.Close() // only downloads are left to cut short
	}
	s.rooms.wait()
	s.admission.waitUntilEmpty(grace)
	s.Log.Info("stopped")
	if err := <-failed; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
