package host

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/internal/online/room"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/internal/work"
	"busbar/sim"
)

var emptySite = &sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 64, Y: 64}, LAN: true}}

// rig is a room with no network, whose clock and disk are the test's.
type rig struct {
	*session
	t    *testing.T
	now  time.Time
	disk disk
	// memory outlives a crash.
	memory *memory
}

// memory refuses what is over its limit, if it has one.
type memory struct{ most int }

func (*memory) Settle(int) {}

func (m *memory) Reserve(size int) error {
	if m.most > 0 && size > m.most {
		return wire.Refuse(wire.MemoryShareUsed)
	}
	return nil
}

func resourcesOf(m *memory) room.Resources { return room.Resources{Meter: &work.Meter{}, Memory: m} }

type disk struct {
	room.Journal
	snapshot []byte
	records  [][]byte
}

func (d *disk) Append(records [][]byte) error {
	d.records = append(d.records, records...)
	return nil
}

func (d *disk) Replace(snapshot []byte, records [][]byte) error {
	d.snapshot, d.records = snapshot, records
	return nil
}

type peer struct{ frames []wire.Frame }

func (p *peer) Send(frame wire.Frame) { p.frames = append(p.frames, frame) }
func (p *peer) Close(*wire.Refusal)   {}
func (p *peer) Ping() time.Duration   { return 0 }

// last returns the latest letter of a kind that a peer was sent.
func last[L wire.Letter](p *peer) (none L) {
	for _, frame := range slices.Backward(p.frames) {
		messages, _ := frame.Split()
		for _, message := range messages {
			if letter, err := wire.Read[L](message); err == nil {
				return letter
			}
		}
	}
	return none
}

func newRig(t *testing.T, level *sim.Level) *rig {
	r := &rig{t: t, now: time.Unix(1e9, 0), memory: &memory{}}
	setup, err := json.Marshal(coop.Setup{Board: simtest.World(t, level).Snapshot()})
	r.must(err)
	r.disk.snapshot, err = found(resourcesOf(r.memory), setup)
	r.must(err)
	r.crash()
	return r
}

func (r *rig) must(err error) {
	if r.t.Helper(); err != nil {
		r.t.Fatal(err)
	}
}

// crash loads the room from what has been stored.
func (r *rig) crash() {
	rules, err := load(r.now, &room.Outbox{}, resourcesOf(r.memory), r.disk.snapshot, r.disk.records)
	r.must(err)
	r.session, _ = rules.(*session)
}

func (r *rig) deliver() { r.must(r.out.Deliver(&r.disk)) }

// join takes a player's name for their token.
func (r *rig) join(name string) *peer {
	p := &peer{}
	r.must(r.Join(r.now, p, wire.Hello{Token: wire.Token(name), Name: name}))
	r.deliver()
	return p
}

func (r *rig) say(p *peer, letters ...wire.Letter) {
	messages, err := wire.Of(letters...).Split()
	r.must(err)
	for _, message := range messages {
		r.must(r.Hear(r.now, p, message))
	}
	r.deliver()
}

func (r *rig) submit(p *peer, action history.Action, batch sim.Batch) {
	heard := r.roster.byPeer[p].Heard
	r.say(p, coop.Submit{Number: heard + 1, Settled: heard, Epoch: r.epoch, Seen: r.shift.Gestures(), Action: action, Moves: batch.Encode()})
}

func (r *rig) pass(span time.Duration) {
	for end := r.now.Add(span); r.now.Before(end); r.deliver() {
		r.now = r.now.Add(min(room.Interval, end.Sub(r.now)))
		r.Beat(r.now)
	}
}

// describe is all that a crash must not change.
func (r *rig) describe() string {
	facts := []any{r.shift.World().Hash(), r.shift.Now(), r.shift.End(), r.epoch, r.progress, r.roster.rules, r.objects.All(live.Lasting)}
	for _, m := range r.roster.known {
		facts = append(facts, m.seat, r.standing(m))
	}
	return fmt.Sprint(facts)
}
