package host

import (
	"bytes"
	"encoding/json"
	"net/netip"
	"slices"
	"testing"
	"time"

	"busbar/internal/online/coop"
	"busbar/internal/online/wire"
	"busbar/internal/site/history"
	"busbar/internal/site/shift"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

var solutions = []string{"0 place hub 17,23", "0 place switch 29,31"}

func solvedBoard(t *testing.T) []byte {
	level := &sim.Level{Terms: emptySite.Terms}
	level.Solution, level.SecondSolution = solutions[:1], solutions[1:]
	return simtest.World(t, level).Snapshot()
}

// heard is all that a peer has been sent, with the boards and the moves decoded.
func (p *peer) heard() (all []byte) {
	for _, frame := range p.frames {
		messages, _ := frame.Split()
		for _, message := range messages {
			var encoded struct{ Board, Moves []byte }
			_ = json.Unmarshal(message.Body, &encoded) // some are binary as they are
			all = slices.Concat(all, message.Body, encoded.Board, encoded.Moves)
		}
	}
	return all
}

func TestAGuestIsSentNoSolutionAndNothingOfAnothersButTheName(t *testing.T) {
	r, board := newRig(t, emptySite), solvedBoard(t)
	opened, err := json.Marshal(coop.Setup{Board: board})
	r.must(err)
	opened, err = found(resourcesOf(r.memory), opened)
	r.must(err)
	var kept snapshot
	if r.must(json.Unmarshal(opened, &kept)); bytes.Contains(kept.Board, []byte(solutions[0])) {
		t.Error("the solution was stored")
	}
	for name, stored := range map[string][]byte{
		"a new room":                       opened,
		"a room that release 1.0.0 stored": encode(snapshot{Version: 1, Setup: coop.Setup{Board: board}, Origin: board}),
	} {
		r.disk = disk{snapshot: stored}
		r.crash()
		host, hello := &peer{}, wire.Hello{Token: wire.NewToken(), Name: "Author", From: netip.MustParsePrefix("192.0.2.77/32")}
		r.must(r.Join(r.now, host, hello))
		guest := r.join("Pupil")
		r.submit(host, history.Do, hubs(1))
		r.submit(host, history.Undo, nil)
		r.submit(host, history.Do, sim.Batch{sim.Start{}})
		r.say(host, coop.SetPace{Pace: shift.Pace{Running: true}})
		r.pass(time.Second)
		r.say(host, coop.Rewind{})
		r.pass(time.Second)
		r.say(host, coop.MoveOn{Board: board})
		heard := guest.heard()
		if state := last[coop.State](guest); state.Epoch != 2 || !bytes.Contains(heard, state.Board) || !bytes.Contains(heard, []byte("Author")) {
			t.Fatalf("%s: the search does not see the room, which is at epoch %d", name, state.Epoch)
		}
		for _, secret := range append([]string{string(hello.Token), hello.Token.Digest(), "192.0.2.77"}, solutions...) {
			if bytes.Contains(heard, []byte(secret)) {
				t.Errorf("%s sent %q", name, secret)
			}
		}
	}
}

func TestThoseWhoEditALevelTogetherKeepItsSolution(t *testing.T) {
	r := newRig(t, emptySite)
	setup, err := json.Marshal(coop.Setup{Board: solvedBoard(t), Editing: true})
	r.must(err)
	r.disk.snapshot, err = found(resourcesOf(r.memory), setup)
	r.must(err)
	if r.crash(); !bytes.Equal(last[coop.State](r.join("Ada")).Board, solvedBoard(t)) {
		t.Error("the level was changed")
	}
}
