package client

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"busbar/internal/online/wire"
)

const (
	dialTime = 10 * time.Second
	// firstFramesTime is how long a whole site may take to go up, or to come down.
	firstFramesTime = time.Minute
	largestFrame    = 32 << 20
	// insistTime is longer than a site's server takes to give up on a silent connection.
	insistTime = 8 * time.Second

	firstPause, longestPause = 100 * time.Millisecond, 2 * time.Second
)

func (l *Link) stayConnected(ctx context.Context, request Request) {
	defer l.stop()
	hello := wire.Hello{Version: wire.Version, Service: request.Service, Rules: request.Rules, Code: request.Code, Token: request.Token, Name: wire.CleanName(request.Name)}
	hello.Try.Series = strconv.FormatUint(rand.Uint64(), 36)
	insistUntil := time.Now().Add(insistTime)
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		began := time.Now()
		hello.Try.Number++
		err := l.converse(ctx, request, &hello)
		refusal, refused := errors.AsType[*wire.Refusal](err)
		taken := refused && refusal.Reason == wire.TokenInUse && hello.Token == request.Token
		if taken && (!request.Insist || began.After(insistUntil)) { // by another tab, so this one is another player
			hello.Token = wire.NewToken()
			continue
		}
		if !taken && !l.lose(err, hello.Resume && (!refused || refusal.Reason.Passing())) {
			return
		}
		if time.Since(began) > longestPause {
			pause = firstPause
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause/2 + rand.N(pause/2)): // so that a room does not all come back in one instant
		}
	}
}

// lose notes the end of a connection, and reports whether to make another.
func (l *Link) lose(err error, again bool) (goOn bool) {
	l.update(func() {
		if l.welcomed, l.line = nil, nil; l.status.Phase == Ended {
			return
		}
		if l.status.Phase, l.status.Err, goOn = Ended, err, again; again {
			l.status.Phase = Reconnecting
		}
	})
	return goOn
}

// converse lasts as long as one connection. Once welcomed, hello is what would resume it.
func (l *Link) converse(ctx context.Context, request Request, hello *wire.Hello) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	watchdog := time.AfterFunc(dialTime, hangUp)
	defer watchdog.Stop()
	conn, err := dial(ctx, routed(request.URL, hello.Code))
	if err != nil {
		return err
	}

	out := newLine(ctx, conn, hangUp)
	if out.send(wire.Of(*hello)); hello.Code == "" {
		out.send(wire.Frame{}.Add(wire.KindSetup, request.Setup))
	}
	// The heartbeat counts only once the room's first message is in, which may be long.
	var heartbeat time.Duration
	for patience := firstFramesTime; ; {
		watchdog.Reset(patience)
		messages, err := read(ctx, conn)
		if err != nil {
			return err
		}
		for _, message := range messages {
			switch message.Kind {
			case wire.KindRefusal:
				refusal, err := wire.Read[wire.Refusal](message)
				return cmp.Or(err, error(&refusal))
			case wire.KindPing:
				out.send(wire.Frame{}.Add(wire.KindPong, message.Body))
			case wire.KindWelcome:
				if heartbeat, err = l.beWelcomed(message, hello, out); err != nil {
					return err
				}
			default:
				patience = wire.MissedBeats * heartbeat
				l.deliver(message)
			}
		}
	}
}

// routed lets a balancer send a room's players to one server. A new room's route is drawn
// here and its code is made to fit, so that they come to the server that opened it.
func routed(url string, code wire.Code) string {
	return url + "?room=" + cmp.Or(code, wire.NewCode()).Route()
}

func read(ctx context.Context, conn *socket) ([]wire.Message, error) {
	frame, err := conn.read(ctx)
	if err != nil {
		return nil, err
	}
	return wire.Frame(frame).Split()
}

func (l *Link) beWelcomed(message wire.Message, hello *wire.Hello, out *line) (heartbeat time.Duration, err error) {
	welcome, err := wire.Read[wire.Welcome](message)
	if err != nil || welcome.HeartbeatMS <= 0 {
		return 0, wire.Refuse(wire.Malformed)
	}
	if hello.Rules != "" && hello.Rules != welcome.Rules { // a server of release 1.0.0 does not check
		return 0, wire.Refuse(wire.OtherRules)
	}
	hello.Code, hello.Resume = welcome.Code, true
	heartbeat = time.Duration(welcome.HeartbeatMS) * time.Millisecond
	out.keepAlive(2 * heartbeat)
	l.update(func() {
		if l.status.Phase != Ended {
			l.status = Status{Phase: Connected, Code: hello.Code, Token: hello.Token}
		}
		if welcome.LostMS != 0 {
			l.status.Lost = time.UnixMilli(welcome.LostMS)
		}
		l.welcomed, l.inbox, l.inBytes = out, []wire.Message{message}, 0
	})
	return heartbeat, nil
}
