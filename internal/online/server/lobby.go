package server

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"busbar/internal/online/room"
	"busbar/internal/online/wire"
)

const lobbyHeartbeat = 2 * time.Second

// lobbies lists each service's public rooms. However many are looking, a list is encoded once a second.
type lobbies struct {
	mu    sync.Mutex
	lists map[string]listed
}

type listed struct {
	frame wire.Frame
	at    time.Time
}

func (s *Server) list(service room.Service) wire.Frame {
	s.lobbies.mu.Lock()
	defer s.lobbies.mu.Unlock()
	if list := s.lobbies.lists[service.Name]; time.Since(list.at) < time.Second {
		return list.frame
	}
	all, public := s.store.Notices(), wire.Notices{}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if strings.HasPrefix(name, service.Name+".") && json.Valid(all[name]) {
			public = append(public, all[name])
		}
	}
	s.lobbies.lists[service.Name] = listed{wire.Of(public), time.Now()}
	return s.lobbies.lists[service.Name].frame
}

// browse keeps a client up to date with a lobby. It has nothing to say there.
func (s *Server) browse(peer *socket, service room.Service) error {
	peer.Send(wire.Of(wire.Welcome{Code: wire.Lobby, HeartbeatMS: lobbyHeartbeat.Milliseconds()}))
	peer.keepAlive(lobbyHeartbeat)
	left := make(chan struct{})
	defer close(left)
	defer context.AfterFunc(s.rooms.ctx, func() { peer.Close(wire.Refuse(wire.Draining)) })()
	go func() {
		for {
			peer.Send(s.list(service))
			select {
			case <-time.After(lobbyHeartbeat):
			case <-left:
				return
			}
		}
	}()
	return relay(peer, func(wire.Message) error { return nil })
}
