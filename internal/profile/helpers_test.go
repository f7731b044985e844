package profile

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"busbar/internal/site/history"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/sim"
)

func hour(n int) time.Time { return time.Date(2026, time.March, 1, n, 0, 0, 0, time.UTC) }

// disk is a store that counts its writes, and can be full or blocked.
type disk struct {
	store.Memory
	full, blocked bool
	writes        int
}

var errRefused = errors.New("refused")

func newDisk() *disk { return &disk{Memory: store.Memory{}} }

func (d *disk) Read(name string) ([]byte, error) {
	if d.blocked {
		return nil, errRefused
	}
	return d.Memory.Read(name)
}

func (d *disk) Write(name string, text []byte) error {
	if d.full || d.blocked {
		return errRefused
	}
	d.writes++
	return d.Memory.Write(name, text)
}

func sandbox(t testing.TB, name string) *Game {
	t.Helper()
	return &Game{Mode: Sandbox, Name: name, Save: history.New(simtest.World(t, simtest.New(1).Level()), sim.Player).Save()}
}

// kept stores a new sandbox.
func kept(t testing.TB, p *Profile, name string) *Game {
	t.Helper()
	game := sandbox(t, name)
	p.Keep(game, hour(1))
	return game
}

func retitle(p *Profile, game *Game, name string, now time.Time) {
	game.Name = name
	p.Keep(game, now)
}

func wantSandboxes(t *testing.T, p *Profile, want ...string) {
	t.Helper()
	var got []string
	for _, game := range p.Games(Sandbox) {
		got = append(got, game.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the sandboxes are %q, want %q", got, want)
	}
}

func wantTroubles(t *testing.T, p *Profile, want ...Trouble) []Notice {
	t.Helper()
	notices := p.Notices()
	if !slices.EqualFunc(notices, want, func(n Notice, trouble Trouble) bool { return n.Trouble == trouble }) {
		t.Fatalf("the notices are %v, want %v", notices, want)
	}
	return notices
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantBin(t *testing.T, p *Profile, want ...Kind) []Binned {
	t.Helper()
	bin := p.Bin()
	if !slices.EqualFunc(bin, want, func(b Binned, kind Kind) bool { return b.Kind == kind }) {
		t.Fatalf("the bin has %+v, want %v", bin, want)
	}
	return bin
}

func isBinned(p *Profile, name string, text []byte) bool {
	return slices.ContainsFunc(p.Bin(), func(binned Binned) bool {
		texts, _ := read(&p.shelf, binned.Entry, openBinned)
		return bytes.Equal(texts[name], text)
	})
}

func addRun(p *Profile, run Run) { p.EndRun(&Game{}, run) }

// furnished has one of every sort of record.
func furnished(t testing.TB, s store.Store) *Profile {
	t.Helper()
	p := Open(s)
	p.Settings = Settings{InterfaceSize: 150, AllFigures: true, LinkBase: "https://example.org/?a&b"}
	p.SaveSettings()
	p.Award("first-light", 2, 90)
	p.EndRun(&Game{ID: "daily"}, Run{Seed: 1<<62 + 1, Daily: true, Days: 3, Score: 70, Ended: hour(2), Replay: "0 start\n"})
	p.Keep(&Game{Mode: Draft, Name: "Café <1>", File: `{"format": 1}`}, hour(3))
	kept(t, p, "yard")
	return p
}
