// Package client is a player's connection to one room of a server. It connects
// again by itself, as the same player, and never makes a frame wait.
package client

import (
	"context"
	"sync"
	"time"

	"busbar/internal/online/wire"
)

// Request says which room to be in, and as whom.
type Request struct {
	// URL is the server's WebSocket.
	URL     string
	Service string
	// Rules is the digest of those that this end runs, if any. A room that runs others is refused.
	Rules string
	// Code is the room's. With none, a new room is opened from Setup.
	Code  wire.Code
	Setup []byte
	// Token may be one that an earlier link ended with, to be that player again.
	Token wire.Token
	Name  string
	// Insist waits for a connection that has the token to be found dead, before taking it for another tab's.
	Insist bool
}

// Phase is how a link stands.
type Phase uint8

// The phases.
const (
	Connecting Phase = iota
	Connected
	// Reconnecting goes on for as long as it takes.
	Reconnecting
	Ended
)

// Status is a link's phase, and what it has learnt.
type Status struct {
	Phase Phase
	Code  wire.Code
	Token wire.Token
	// Err is why the last connection ended: a *wire.Refusal, or a fault of the network.
	Err error
	// Lost is when the room was last found to have lost records to damage, if it ever was.
	Lost time.Time
}

// KindGap is a message that no server sends. It stands for those that were thrown
// away because nobody was taking them, as in a hidden tab.
const KindGap wire.Kind = 0

// The inbox holds about ten seconds of a busy room.
const mostMessages, mostBytes = 1000, 32 << 20

// Link is one player's place in a room. Its methods may be called from any goroutine.
type Link struct {
	// Arrived gets a value when there is something new to Receive, or a new Status.
	Arrived chan struct{}
	stop    context.CancelFunc

	mu      sync.Mutex
	status  Status
	inbox   []wire.Message
	inBytes int
	// welcomed is the present connection. It becomes line once its Welcome has been
	// received, so that nothing meant for the last connection is sent on the next.
	welcomed, line *line
}

// Dial starts connecting, and returns at once. If the first try fails, the link ends.
func Dial(request Request) *Link {
	if request.Token == "" {
		request.Token = wire.NewToken()
	}
	ctx, stop := context.WithCancel(context.Background())
	l := &Link{Arrived: make(chan struct{}, 1), stop: stop, status: Status{Code: request.Code, Token: request.Token}}
	go l.stayConnected(ctx, request)
	return l
}

// Status returns how the link stands.
func (l *Link) Status() Status {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.status
}

// Receive returns, once, the messages that have come. They are all of one connection:
// a Welcome comes first, and takes the place of any that were left from the last.
func (l *Link) Receive() []wire.Message {
	l.mu.Lock()
	defer l.mu.Unlock()
	messages := l.inbox
	l.inbox, l.inBytes, l.line = nil, 0, l.welcomed
	return messages
}

// Send queues a frame for the connection whose Welcome was last received. If that has ended, the frame is lost.
func (l *Link) Send(frame wire.Frame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.line != nil {
		l.line.send(frame)
	}
}

// Close leaves the room for good, after what has been sent.
func (l *Link) Close() { l.end(wire.Frame{}.Add(wire.KindGoodbye, nil)) }

// Suspend is Close with no goodbye, so that the room keeps the player's place as it would after a fault.
func (l *Link) Suspend() { l.end(wire.Frame{}) }

func (l *Link) end(last wire.Frame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.status.Phase == Ended {
		return
	}
	if l.status.Phase = Ended; l.welcomed == nil {
		l.stop()
		return
	}
	l.welcomed.send(last)
	l.welcomed.send(nil)
	time.AfterFunc(time.Second, l.stop)
}

func (l *Link) update(change func()) {
	l.mu.Lock()
	change()
	l.mu.Unlock()
	select {
	case l.Arrived <- struct{}{}:
	default:
	}
}

func (l *Link) deliver(message wire.Message) {
	l.update(func() {
		if len(l.inbox) >= mostMessages || l.inBytes > mostBytes {
			l.inbox, l.inBytes = []wire.Message{{Kind: KindGap}}, 0
		}
		l.inbox, l.inBytes = append(l.inbox, message), l.inBytes+len(message.Body)
	})
}
