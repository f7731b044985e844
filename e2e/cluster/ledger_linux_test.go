package cluster

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/journal/filestore"
	"busbar/internal/online/wire"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

// ledger is what a site's players were told is on it.
type ledger struct {
	code wire.Code
	// opening counts the parts that it was opened with.
	opening int
	placed  []sim.Tile
	// destroyed is those whose own records were damaged.
	destroyed []sim.Tile
}

// plot is a site with one player, who places one switch at a time on the free tiles, in order.
type plot struct {
	*guest.Guest
	ledger
	next     int32
	asked    sim.Tile
	due      time.Time
	finished bool
}

func emptyPlot(t testing.TB) *sim.World {
	return simtest.World(t, &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: siteSide, Y: siteSide}, LAN: true}})
}

func openPlot(t testing.TB, url string, site *sim.World) *plot {
	p := &plot{Guest: guest.Open(client.Request{URL: url, Name: "Planter"}, site, false), ledger: ledger{opening: site.PartCount()}}
	t.Cleanup(p.Close)
	return p
}

func (p *plot) run(c *crowd) {
	p.Run(frame, nil)
	for _, outcome := range p.Outcomes() {
		if outcome.Err != nil {
			c.t.Fatalf("a switch at %v: %v", p.asked, outcome.Err)
		}
		p.code, p.placed = p.Status().Code, append(p.placed, p.asked)
	}
	if p.finished || !p.InStep() || len(p.Pending()) > 0 || time.Now().Before(p.due) {
		return
	}
	width := p.World().Terms().Size.X
	p.asked, p.due = sim.Tile{X: p.next % width, Y: p.next / width}, time.Now().Add(gestureGap)
	if _, taken := p.World().PartAt(p.asked); !taken {
		p.Submit(sim.Batch{sim.Place{Kind: sim.Switch, At: p.asked}})
	}
	p.next++
}

// sacrifice picks a stored message with one of the plot's moves, from those since its last snapshot.
func (p *plot) sacrifice(t testing.TB, data string, random *rand.Rand) filestore.Place {
	var places []filestore.Place
	var tiles []sim.Tile
	_, err := filestore.Stream(filepath.Join(data, "jetstream", "$G", "streams", "ROOMS")).Scan(func(message filestore.Record) {
		if !strings.HasSuffix(message.Subject, p.code.Digest()) {
			return
		}
		if bytes.Contains(message.Header, []byte("Busbar-Snapshot")) {
			places, tiles = nil, nil
			return
		}
		for body := (wire.Reader{Data: message.Data}); len(body.Data) > 0; {
			var record struct{ Moved *coop.Moved }
			if check(t, json.Unmarshal(body.Bytes(body.Number()), &record)); record.Moved != nil {
				batch, err := sim.RestoreBatch(record.Moved.Moves)
				check(t, err)
				place, _ := batch[0].(sim.Place)
				places, tiles = append(places, message.Place), append(tiles, place.At)
			}
		}
	})
	check(t, err)
	chosen := random.IntN(len(places))
	p.destroyed = append(p.destroyed, tiles[chosen])
	return places[chosen]
}

// settle has a plot's player leave, once the last move has been answered.
func (s *soak) settle(p *plot) {
	p.finished = true
	s.until("a plot's last move is answered", func() bool {
		p.run(s.crowd)
		return len(p.Pending()) == 0
	})
	p.Close()
}

// auditLedgers reads every site back from the disk. Each must have just what was acknowledged, but for the records that were destroyed.
func (s *soak) auditLedgers() {
	s.beside = nil
	s.settle(s.victim)
	s.settle(s.distant)
	s.restart()
	moves, lost := 0, 0
	for _, l := range s.ledgers {
		auditor, missing := s.reopen(l.code), 0
		for _, tile := range l.placed {
			if _, stands := auditor.World().PartAt(tile); !stands {
				if missing++; !slices.Contains(l.destroyed, tile) {
					s.t.Errorf("%s: the switch at %v of %s", lostMove, tile, l.code)
				}
			}
		}
		if got, want := auditor.World().PartCount(), l.opening+len(l.placed)-missing; got != want {
			s.t.Errorf("%s has %d parts, and not %d", l.code, got, want)
		}
		if told := !auditor.Status().Lost.IsZero(); told != (len(l.destroyed) > 0) {
			s.t.Errorf("%s had %d records destroyed, and whether it says so is %v", l.code, len(l.destroyed), told)
		}
		auditor.Close()
		moves, lost = moves+len(l.placed), lost+missing
	}
	s.t.Logf("%d sites have %d of the %d switches that were acknowledged, after damage to the records of %d", len(s.ledgers), moves-lost, moves, len(s.victim.destroyed))
}

// reopen restarts a server whose memory is taken by the sites before, rather than wait for those to leave it.
func (s *soak) reopen(code wire.Code) (auditor *guest.Guest) {
	for range 2 {
		auditor = guest.Join(client.Request{URL: socketOf(s.server), Code: code, Name: "Auditor"})
		s.until("an auditor has the site, or is refused", func() bool {
			auditor.Run(frame, nil)
			return auditor.InStep() || auditor.Status().Phase == client.Ended
		})
		if !isShortOfMemory(auditor.Status().Err) {
			break
		}
		s.restart()
	}
	s.wantLinked(auditor.Link)
	return auditor
}
