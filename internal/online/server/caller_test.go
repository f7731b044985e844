package server_test

import (
	"context"
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
)

// caller is a client that sends just what a test tells it to.
type caller struct {
	t    *testing.T
	conn *websocket.Conn
}

func call(t *testing.T, url string, frames ...wire.Frame) caller {
	t.Helper()
	return callWith(t, url, nil, frames...)
}

func callWith(t *testing.T, url string, header http.Header, frames ...wire.Frame) caller {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), url, &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial closes it
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() })
	for _, frame := range frames {
		if err := conn.Write(t.Context(), websocket.MessageBinary, frame); err != nil {
			t.Fatal(err)
		}
	}
	return caller{t, conn}
}

// await reads up to a message of some kind, or a refusal.
func (c caller) await(kind wire.Kind) wire.Message {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), 30*time.Second)
	defer cancel()
	for {
		_, frame, err := c.conn.Read(ctx)
		if err != nil {
			c.t.Fatalf("no message of kind %d came: %v", kind, err)
		}
		messages, _ := wire.Frame(frame).Split()
		for _, message := range messages {
			if message.Kind == kind || message.Kind == wire.KindRefusal {
				return message
			}
		}
	}
}

// answer hangs up once it is welcomed or refused. For a welcome, the refusal is empty.
func (c caller) answer() wire.Refusal {
	c.t.Helper()
	defer func() { _ = c.conn.CloseNow() }()
	refusal, _ := wire.Read[wire.Refusal](c.await(wire.KindWelcome))
	return refusal
}

func (c caller) wantRefusal(want *wire.Refusal) {
	c.t.Helper()
	if got, err := wire.Read[wire.Refusal](c.await(wire.KindRefusal)); err != nil || got != *want {
		c.t.Errorf("%v, want %v", got, want)
	}
	_ = c.conn.CloseNow()
}

func helloTo(code wire.Code, changes ...func(*wire.Hello)) wire.Frame {
	hello := wire.Hello{Version: wire.Version, Service: coop.Service, Code: code, Token: wire.NewToken(), Name: "Caller"}
	for _, change := range changes {
		change(&hello)
	}
	return wire.Of(hello)
}

func setupOf(board []byte) wire.Frame {
	body, _ := json.Marshal(coop.Setup{Board: board})
	return wire.Frame{}.Add(wire.KindSetup, body)
}

func startRoom(t *testing.T, options server.Options) (*servertest.Server, *servertest.Party, *guest.Guest) {
	t.Helper()
	t.Parallel()
	s := servertest.Start(t, options)
	party, host := servertest.NewParty(t, s.URL(), servertest.EmptySite(), false)
	return s, party, host
}
