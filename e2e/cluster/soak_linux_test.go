package cluster

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/online/coop"
	"busbar/internal/online/localcluster"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
	"busbar/internal/site/simtest"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

var (
	rounds = flag.Int("rounds", 0, "run the soak test for this many rounds")
	seed   = flag.Uint64("seed", 1, "of the soak test's order of faults, and of its damage")
)

// The server is held to memoryCap, which a dozen of the large sites would pass.
const memoryCap, diskSize, largeParts = 1 << 30, 256 << 20, 50_000

// soak is a lone server on a small disk of its own. Each round has a new crowd, which must lose nothing, and every fault once.
type soak struct {
	*crowd
	server *localcluster.Process
	random *rand.Rand
	large  *sim.World
	// victim is the one room whose records are damaged, and distant is behind a slow link. Both last through every round.
	victim, distant *plot
	ledgers         []*ledger
}

func TestSoak(t *testing.T) {
	if *rounds == 0 {
		t.Skip("it is run by ./build.sh soak")
	}
	s := startSoak(t)
	faults := []struct {
		name    string
		inflict func()
	}{
		{"a kill", s.restart}, {"a full disk", s.fillDisk}, {"a kill on a full disk", s.killOnFullDisk},
		{"damage to a record", s.damageRecord}, {"damage to bookkeeping", s.damageBookkeeping},
		{"stalled clients", s.stallClients}, {"large rooms", s.openLargeRooms},
	}
	for round := range *rounds {
		s.beginRound(t)
		for _, i := range s.random.Perm(len(faults)) {
			t.Logf("round %d: %s", round+1, faults[i].name)
			faults[i].inflict()
			s.carryOn()
		}
		s.endRound()
	}
	s.auditLedgers()
}

func startSoak(t *testing.T) *soak {
	server, err := localcluster.Alone(program(t, "busbar"), t.TempDir())
	check(t, err)
	check(t, os.Mkdir(server.Data, 0o700))
	if err := syscall.Mount("soak", server.Data, "tmpfs", 0, fmt.Sprint("size=", diskSize)); err != nil {
		t.Fatalf("the test needs a mount namespace of its own, which ./build.sh soak gives it: %v", err)
	}
	t.Cleanup(func() {
		localcluster.Stop(server)
		check(t, syscall.Unmount(server.Data, 0))
	})
	showLogsOnFailure(t, server)
	server.Under("prlimit", fmt.Sprint("--data=", memoryCap))
	check(t, localcluster.Start(bounded(t), server))
	level, err := sitegen.Generate(largeParts, 1)
	check(t, err)
	s := &soak{server: server, random: rand.New(rand.NewPCG(*seed, 0)), large: simtest.World(t, level)}
	s.victim = openPlot(t, socketOf(server), emptyPlot(t))
	s.distant = openPlot(t, servertest.NewProxy(t, server.Address, 200*time.Millisecond, 200*time.Millisecond).URL(), emptyPlot(t))
	s.ledgers = []*ledger{&s.victim.ledger, &s.distant.ledger}
	return s
}

func (s *soak) beginRound(t *testing.T) {
	s.crowd = gather(t, socketOf(s.server), 30, time.Second)
	s.beside = func() {
		for _, p := range []*plot{s.victim, s.distant} {
			p.run(s.crowd)
			s.wantLinked(p.Link)
		}
	}
	s.carryOn()
}

// carryOn waits until every room has had something new acknowledged.
func (s *soak) carryOn() {
	victim, distant := len(s.victim.placed), len(s.distant.placed)
	s.until("the plots have grown", func() bool {
		if !s.server.Running() {
			s.t.Fatal("the server has died")
		}
		return len(s.victim.placed) > victim+3 && len(s.distant.placed) > distant+1
	})
	s.rollCall()
}

func (s *soak) endRound() {
	s.wantNoOffence()
	s.rest()
	site := &ledger{code: s.builders[0].Status().Code}
	for _, b := range s.builders {
		if site.placed = append(site.placed, b.standing...); !b.Status().Lost.IsZero() {
			s.t.Error("a site that was not damaged says that it has lost records")
		}
		b.Close()
	}
	for _, p := range s.players {
		p.Close()
	}
	gestures, actions, _ := s.totals()
	s.t.Logf("the crowd made %d gestures and %d actions", gestures, actions)
	s.ledgers, s.builders, s.players = append(s.ledgers, site), nil, nil
	if s.t.Failed() {
		s.t.FailNow()
	}
}

func (s *soak) kill() {
	s.playFor(time.Duration(s.random.Int64N(int64(time.Second))))
	if !s.server.Running() {
		s.t.Fatal("the server has died")
	}
	s.server.Signal(syscall.SIGKILL)
	s.until("the server is dead", func() bool { return !s.server.Running() })
}

func (s *soak) start() {
	s.while("the server is up", func() error { return localcluster.Start(bounded(s.t), s.server) })
}

func (s *soak) restart() {
	s.kill()
	s.start()
}

// awaitLog waits for the server to say something once more, after a fault.
func (s *soak) awaitLog(words string, fault func()) {
	before := len(logOf(s.t, s.server))
	fault()
	s.until("the log says "+words, func() bool { return strings.Contains(logOf(s.t, s.server)[before:], words) })
}

// whileFull wants the server to own up to a full disk, and then to recover by itself.
func (s *soak) whileFull(do func()) {
	ballast, err := os.Create(filepath.Join(s.server.Data, "ballast"))
	check(s.t, err)
	s.awaitLog("no space left on device", func() {
		for page := make([]byte, 4096); err == nil; {
			_, err = ballast.Write(page)
		}
	})
	if check(s.t, ballast.Close()); !errors.Is(err, syscall.ENOSPC) {
		s.t.Fatal(err)
	}
	do()
	if s.playFor(3 * time.Second); s.server.Healthy() || !s.server.Running() {
		s.t.Fatal("a server with a full disk must go on running, and say that it is not well")
	}
	check(s.t, os.Remove(ballast.Name()))
	s.until("the server has recovered", s.server.Healthy)
}

func (s *soak) fillDisk() { s.whileFull(func() {}) }

func (s *soak) killOnFullDisk() {
	s.whileFull(func() {
		s.kill()
		check(s.t, s.server.Start())
	})
}

// damage changes bytes of a file while the server is dead, and wants them kept.
func (s *soak) damage(choose func() (path string, offset, size int)) {
	s.kill()
	path, offset, size := choose()
	data, err := os.ReadFile(path)
	check(s.t, err)
	if s.random.IntN(2) == 0 {
		data[offset+s.random.IntN(size)] ^= 1 << s.random.IntN(8)
	} else {
		clear(data[offset : offset+size])
	}
	check(s.t, os.WriteFile(path, data, 0o600))
	s.awaitLog(`level=ERROR msg="a file is damaged"`, s.start)

	aside := filepath.Join(s.server.Data, "damaged")
	copies, _ := filepath.Glob(filepath.Join(aside, "*", strings.TrimPrefix(path, s.server.Data)))
	if len(copies) != 1 {
		s.t.Fatalf("%s is kept as %v", path, copies)
	}
	if kept, err := os.ReadFile(copies[0]); err != nil || string(kept) != string(data) {
		s.t.Errorf("%s is not kept as it was found: %v", path, err)
	}
	check(s.t, os.RemoveAll(aside)) // as its operator would in the end
}

func (s *soak) damageRecord() {
	before := s.victim.Status().Lost
	s.damage(func() (string, int, int) {
		place := s.victim.sacrifice(s.t, s.server.Data, s.random)
		return place.File, place.Offset, place.Size
	})
	s.until("the victim's player is told", func() bool { return s.victim.Status().Lost.After(before) })
}

func (s *soak) damageBookkeeping() {
	names := []string{"receipts", "streams/ROOMS/meta.inf", "streams/ROOMS/meta.sum", "streams/OBJ_LARGE/meta.inf", "streams/KV_NOTICES/meta.inf"}
	s.damage(func() (string, int, int) {
		return filepath.Join(s.server.Data, "jetstream", "$G", names[s.random.IntN(len(names))]), 0, 16
	})
}

// stallClients has some join a busy site and a large one, and then read nothing. They stay for the faults that follow.
func (s *soak) stallClients() {
	codes := []wire.Code{s.builders[0].Status().Code, s.ledgers[len(s.ledgers)-1].code}
	for i := range 16 {
		conn, _, err := websocket.Dial(bounded(s.t), socketOf(s.server), nil) //nolint:bodyclose // Dial closes it
		check(s.t, err)
		s.t.Cleanup(func() { _ = conn.CloseNow() })
		hello := wire.Hello{Version: wire.Version, Service: coop.Service, Rules: sim.RulesDigest(), Code: codes[i%2], Token: wire.NewToken(), Name: "Stalled"}
		check(s.t, conn.Write(bounded(s.t), websocket.MessageBinary, wire.Of(hello)))
	}
	s.playFor(3 * time.Second)
}

// openLargeRooms goes on until the server refuses one for want of memory.
func (s *soak) openLargeRooms() {
	for range 20 {
		p := openPlot(s.t, socketOf(s.server), s.large)
		s.until("a large room has a move, or is refused", func() bool {
			p.run(s.crowd)
			return len(p.placed) > 0 || p.Status().Err != nil
		})
		if err := p.Status().Err; err != nil {
			if p.Close(); !isShortOfMemory(err) {
				s.t.Fatalf("a large room ended with %v", err)
			}
			return
		}
		s.settle(p)
		s.ledgers = append(s.ledgers, &p.ledger)
	}
	s.t.Fatal("no large room was refused")
}

func isShortOfMemory(err error) bool {
	return servertest.Refused(err, wire.MemoryShareUsed) || servertest.Refused(err, wire.MemoryFull)
}
