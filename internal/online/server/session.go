package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

const (
	// handshakeTime is for a whole request, and for its Hello. setupTime is for a site to be uploaded.
	handshakeTime, setupTime = 10 * time.Second, time.Minute

	// A client sends about 30 small frames a second. The bursts are for those that a stalled network lets go at once.
	framesPerSecond, frameBurst = 120, 1200
	bytesPerSecond, byteBurst   = 128 << 10, 4 * wire.MaxFrame
)

func (s *Server) accept(w http.ResponseWriter, r *http.Request) {
	if !s.origins.admit(r) {
		s.metrics.refusals.WithLabelValues("origin").Inc()
		s.Log.Warn("a page was refused: admit it with --allow-origin", "origin", fmt.Sprintf("%.200s", r.Header.Get("Origin")))
		http.Error(w, "This server does not admit pages from that origin. See --allow-origin.", http.StatusForbidden)
		return
	}
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // the origin is checked above
	if err != nil {
		return // Accept has answered
	}
	conn.SetReadLimit(-1) // socket.read has its own, so that it can say so
	// A goroutine of its own lets go of the request's buffers and stack.
	go s.converse(connOf(r), &socket{
		conn: conn, metrics: s.metrics, uploads: s.admission.uploads, backlog: s.admission.backlog, opened: time.Now(),
		from: addressOf(r, s.Proxies), route: r.URL.Query().Get("room"),
	})
}

// converse lasts as long as a connection. A browser shows its page nothing of a failed
// upgrade, so every other refusal is said on the socket.
func (s *Server) converse(conn net.Conn, peer *socket) {
	defer s.pending.leave(conn)
	err := s.admission.enter(peer.from)
	if err == nil {
		s.pending.leave(conn)
		defer s.admission.leave(peer.from)
		s.metrics.connections.Inc()
		defer s.metrics.connections.Dec()
		err = s.attend(peer)
	}
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
		peer.Close(refusal)
	}
	if refusal := peer.refused(); refusal != nil && refusal.Reason != wire.Draining {
		s.Log.Info("refused", "reason", refusal.Reason, "from", peer.from.Addr())
	}
	peer.dropUpload()
	peer.finish()
}

func (s *Server) attend(peer *socket) error {
	hello, err := readHello(peer)
	if err != nil {
		return err
	}
	service, ok := s.rooms.services[hello.Service]
	if !ok {
		return wire.Refuse(wire.NoService)
	}
	if hello.Code == wire.Lobby {
		return s.browse(peer, service)
	}
	if err := hello.CheckRules(service.Rules); err != nil {
		return err
	}
	if hello.Code == "" {
		hello.Code, err = s.openRoom(peer, service)
	} else {
		err = s.admission.misses.check(peer.from) // a right code is refused too, or a guess would still be answered
	}
	if err != nil {
		return err
	}
	place, err := s.rooms.join(peer, hello, peer.from)
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok && refusal.Reason == wire.NoRoom {
		s.admission.misses.spend(peer.from)
	}
	if err != nil {
		return err
	}
	defer func() { place.Part(peer, peer.lastHeard()) }()
	peer.hear() // loading the room was not the client's silence
	peer.keepAlive(service.Heartbeat)
	return relay(peer, func(message wire.Message) error { return place.Hear(peer, message) })
}

func readFirst(peer *socket, kind wire.Kind, limit int, wait time.Duration) (wire.Message, error) {
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	frame, err := peer.read(ctx, limit)
	if err != nil {
		return wire.Message{}, err
	}
	if messages, _ := frame.Split(); len(messages) == 1 && messages[0].Kind == kind {
		return messages[0], nil
	}
	return wire.Message{}, wire.Refuse(wire.Malformed)
}

// versioned is the one part of a Hello that every version has.
type versioned struct {
	Version int `json:"version"`
}

func (versioned) Kind() wire.Kind { return wire.KindHello }

func readHello(peer *socket) (hello wire.Hello, err error) {
	message, err := readFirst(peer, wire.KindHello, wire.MaxHello, handshakeTime)
	if err != nil {
		return hello, err
	}
	if head, err := wire.Read[versioned](message); err == nil && head.Version != wire.Version {
		return hello, wire.Limit(wire.WrongVersion, wire.Version)
	}
	if hello, err = wire.Read[wire.Hello](message); err != nil {
		return hello, err
	}
	hello.From = peer.from
	return hello, hello.Check()
}

func (s *Server) openRoom(peer *socket, service room.Service) (wire.Code, error) {
	if err := s.admission.openings.check(peer.from); err != nil {
		return "", err
	}
	s.admission.openings.spend(peer.from)
	setup, err := readFirst(peer, wire.KindSetup, wire.MaxSetup, setupTime)
	if err != nil {
		return "", err
	}
	return s.rooms.open(service, setup.Body, peer.route, peer.from)
}

// relay passes what a client says to its room, until one of them ends it.
func relay(peer *socket, hear func(wire.Message) error) error {
	frames, bytes := rate.NewLimiter(framesPerSecond, frameBurst), rate.NewLimiter(bytesPerSecond, byteBurst)
	for {
		frame, err := peer.read(context.Background(), wire.MaxFrame)
		if err != nil || peer.refused() != nil {
			return err
		}
		messages, err := frame.Split()
		if now := time.Now(); !frames.AllowN(now, max(len(messages), 1)) || !bytes.AllowN(now, len(frame)) {
			return wire.Limit(wire.TooFast, framesPerSecond)
		}
		for _, message := range messages {
			if message.Kind == wire.KindPong {
				peer.hearPong(message.Body)
			} else if err == nil {
				err = hear(message)
			}
		}
		// A room that has ended says why itself, once it has delivered what it owes.
		if _, refused := errors.AsType[*wire.Refusal](err); refused {
			return err
		}
	}
}
