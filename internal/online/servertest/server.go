// Package servertest starts servers on loopback for tests.
package servertest

import (
	"context"
	"net"
	"sync"
	"testing"

	"busbar/internal/online/server"
	"busbar/internal/online/wire"
)

// Server is one that runs inside the test.
type Server struct {
	// Address is its host and port.
	Address string
	// Stop drains it. The end of the test does so too.
	Stop    func()
	options server.Options
}

// Start starts a server, on a data folder of its own unless options name one.
func Start(t testing.TB, options server.Options) *Server {
	t.Helper()
	if options.Data == "" {
		options.Data = t.TempDir()
	}
	s := &Server{Address: "127.0.0.1:0", options: options, Stop: func() {}}
	s.Restart(t)
	return s
}

// Restart drains the server, and starts another at the same address with the same data.
func (s *Server) Restart(t testing.TB) {
	t.Helper()
	s.Stop()
	listener, err := net.Listen("tcp", s.Address)
	if err != nil {
		t.Fatal(err)
	}
	running, err := server.New(s.options)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- running.Serve(ctx, listener) }()
	s.Address, s.Stop = listener.Addr().String(), sync.OnceFunc(func() {
		if cancel(); <-stopped != nil {
			t.Error("the server did not stop cleanly")
		}
	})
	t.Cleanup(s.Stop)
}

// URL is that of its WebSocket.
func (s *Server) URL() string { return "ws://" + s.Address + wire.Path }
