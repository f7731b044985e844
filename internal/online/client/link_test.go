//go:build !js

package client

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/online/wire"
)

// script is a server that answers each connection in turn with one frame, and goes on with the last.
func script(t *testing.T, answers ...wire.Frame) (link *Link, hellos chan wire.Hello) {
	t.Parallel()
	hellos = make(chan wire.Hello, 100)
	var calls atomic.Int64
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = conn.CloseNow() }()
		_, frame, err := conn.Read(t.Context())
		messages, _ := wire.Frame(frame).Split()
		if err != nil {
			return
		}
		hello, _ := wire.Read[wire.Hello](messages[0])
		hellos <- hello
		err = conn.Write(t.Context(), websocket.MessageBinary, answers[min(int(calls.Add(1)), len(answers))-1])
		for err == nil {
			_, _, err = conn.Read(t.Context())
		}
	}))
	t.Cleanup(web.Close)
	link = Dial(Request{URL: web.URL, Rules: "ours", Code: "CODE", Name: " Ada "})
	t.Cleanup(link.Close)
	return link, hellos
}

func wantEnd(t *testing.T, link *Link, reason wire.Reason) {
	t.Helper()
	for patience := time.After(20 * time.Second); link.Status().Phase != Ended; {
		select {
		case <-link.Arrived:
		case <-patience:
			t.Fatalf("the link is still %+v", link.Status())
		}
	}
	if refusal, ok := errors.AsType[*wire.Refusal](link.Status().Err); !ok || refusal.Reason != reason {
		t.Errorf("the link ended with %v, want %s", link.Status().Err, reason)
	}
}

func welcome(says string, then wire.Reason) wire.Frame {
	return wire.Of(wire.Welcome{Code: "CODE", Rules: "ours", HeartbeatMS: 1000}).Add(16, []byte(says)).Put(wire.Refuse(then))
}

func TestALinkResumesThroughPassingRefusalsAndKeepsOnlyTheLastConnectionsMessages(t *testing.T) {
	link, hellos := script(t, welcome("old", wire.Draining), wire.Of(wire.Refuse(wire.TooManyFromAddress)), welcome("new", wire.Removed))
	wantEnd(t, link, wire.Removed)
	if first, second := <-hellos, <-hellos; first.Resume || !second.Resume || first.Token != second.Token || first.Name != "Ada" {
		t.Errorf("it said %+v, and then %+v", first, second)
	}
	if got := link.Receive(); len(got) != 2 || got[0].Kind != wire.KindWelcome || string(got[1].Body) != "new" {
		t.Errorf("it received %q", got)
	}
}

func TestAFirstTryThatFailsEndsTheLink(t *testing.T) {
	link, _ := script(t, wire.Of(wire.Refuse(wire.Draining)))
	wantEnd(t, link, wire.Draining)
}

func TestOnlyOneNewTokenIsTried(t *testing.T) {
	link, hellos := script(t, wire.Of(wire.Refuse(wire.TokenInUse)))
	if wantEnd(t, link, wire.TokenInUse); len(hellos) != 2 {
		t.Fatalf("it tried %d times", len(hellos))
	}
	if first, second := <-hellos, <-hellos; first.Token == second.Token {
		t.Error("it tried the same token again")
	}
}

func TestMessagesThatNobodyTakesGiveWayToAGap(t *testing.T) {
	link := &Link{}
	for range mostMessages + 5 {
		link.deliver(wire.Message{Kind: 16})
	}
	if got := link.Receive(); len(got) != 6 || got[0].Kind != KindGap {
		t.Errorf("it received %d messages, the first of kind %d", len(got), got[0].Kind)
	}
}

func TestALinkLeavesARoomThatDoesNotNameItsRules(t *testing.T) {
	link, hellos := script(t, wire.Of(wire.Welcome{Code: "CODE", HeartbeatMS: 1000}))
	if wantEnd(t, link, wire.OtherRules); (<-hellos).Rules != "ours" || len(link.Receive()) > 0 {
		t.Error("it did not name its own, or went in")
	}
}
