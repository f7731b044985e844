package app

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/simtest"
	"busbar/internal/store"
	"busbar/scenes"
	"busbar/scenes/mines"
	"busbar/sim"
	rules "busbar/sim/mines"
)

// household is one player with two tabs and a second device, and a friend. Each piece of their work
// is a hub on a tile, or a flag on a cell, that no other has, so that it can be looked for afterwards.
type household struct {
	*party
	simtest.Gen
	clock time.Time
	// seats are the two tabs, which share their saves, and then the other device.
	seats [3]*player
	seat  int
	files [][]byte
	marks int
	// hubs and flags are what has been made, by seat.
	hubs  [3][]sim.Tile
	flags [3][]int
	story []string
}

func (h *household) me() *player { return h.seats[h.seat] }

func (h *household) openSeat(seat int, saves store.Store) {
	h.players = slices.DeleteFunc(h.players, func(p *player) bool { return p == h.seats[seat] })
	h.seats[seat] = h.page(saves, "").ticking(&h.clock)
	h.seats[seat].frameTime = time.Second / 3
	h.seats[seat].profile.ChangeOnline(func(online *profile.Online) { online.Name = "Ada" })
}

// work makes a mark on whatever is in hand.
func (h *household) work() {
	p := h.me()
	p.show(input.Snapshot{})
	h.marks++
	place := sim.Place{Kind: sim.Hub, At: sim.Tile{X: int32(h.marks % 20), Y: int32(11 + h.marks/20)}}
	switch screen := p.Screen().(type) {
	case *mines.Table:
		h.flags[h.seat] = append(h.flags[h.seat], p.flagClosed(400+10*h.marks))
	case *playScreen, *drafting:
		if _, log := p.onBoard(); log.Record(history.Entry{Batch: sim.Batch{place}}).Err == nil {
			h.hubs[h.seat] = append(h.hubs[h.seat], place.At)
		}
	case scenes.Scene:
		if v := p.coop.visit; v != nil && screen == v.screen {
			v.Submit(sim.Batch{place})
			if h.OneIn(2) {
				h.proxy.Cut()
			}
			h.until("the move", func() bool { return len(v.Pending()) == 0 && v.InStep() })
			h.hubs[h.seat] = append(h.hubs[h.seat], place.At)
		}
	}
}

func (h *household) openSomething() {
	p := h.me()
	p.saves.showSaves()
	for _, item := range shuffled(h.Gen, p.profile.Items()) {
		if open := p.saves.opener(item); open != nil {
			open()
			return
		}
	}
}

func shuffled[T any](g simtest.Gen, all []T) []T {
	g.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// confirm presses an item of the pause menu and then its confirmation, if there is such an item.
func (h *household) confirm(item string) {
	p := h.me()
	if s, ok := p.Screen().(*playScreen); ok && p.Top() == s {
		s.OpenMenu()
		if _, offered := p.sees(item); offered {
			p.press(item, item)
		} else {
			p.Pop()
		}
	}
}

// haveAFriendEmpty hosts a draft, works in the room, and has a friend remove everything there.
func (h *household) haveAFriendEmpty() {
	p := h.me()
	p.showTitle()
	drafts := p.profile.Games(profile.Draft)
	if len(drafts) == 0 {
		return
	}
	p.coop.hostSite(must(openDraft(drafts[0])), true, drafts[0])
	h.awaitWidget(p, "invitation/copy")
	p.press("invitation/copy", "done")
	h.work()
	friend := h.join(p.copied, "Bo")
	friend.emptySite()
	h.until("an empty room", func() bool { return p.coop.visit.World().PartCount() == 0 })
	friend.coop.endVisit()
	h.players = h.players[:len(h.players)-1]
	p.coop.visit.leave()
}

func (h *household) actions() map[string]func() {
	p, level := h.me(), func() *sim.World { return must(levelfile.Parse("level", []byte(yard), nil)) }
	return map[string]func(){
		"play a level":   func() { p.PlayCustom(level()) },
		"make a sandbox": func() { p.sandboxes.newSandbox(level().Level()) },
		"edit a level":   func() { p.drafts.edit(level()) },
		"start a run":    func() { p.runs.startRun(1); p.stepUntil(func(w *sim.World) bool { return w.Tick() > 0 }) },
		"sweep mines":    func() { p.enterBoard(500, 50, 50) },
		"resume mines":   func() { p.breakRoom.showMines(); p.key("Enter") },
		"new minefield": func() {
			if _, ok := p.Screen().(*mines.Table); ok {
				p.key("N", "N")
			}
		},
		"playtest":     func() { p.key("P") },
		"open a save":  h.openSomething,
		"restart":      func() { h.confirm("menu.restart") },
		"end the run":  func() { h.confirm("saves.end-run") },
		"host a draft": h.haveAFriendEmpty,
		"change seats": func() { p.Save(); h.seat = h.IntN(len(h.seats)) },
		"reload":       func() { p.Save(); h.openSeat(h.seat, p.Store) },
		"export":       func() { p.Save(); h.files = append(h.files, p.profile.Export()) },
		"import": func() {
			if len(h.files) > 0 {
				p.importFile(h.files[h.IntN(len(h.files))])
				p.Pop()
			}
		},
		"delete": func() {
			if p.saves.showSaves(); len(p.profile.Items()) > 0 {
				p.profile.Delete(shuffled(h.Gen, p.profile.Items())[0])
				p.profile.ChangeOnline(func(online *profile.Online) { online.Name = "Ada" })
			}
		},
		"restore": func() {
			if p.saves.showSaves(); len(p.profile.Bin()) > 0 {
				p.profile.Restore(shuffled(h.Gen, p.profile.Bin())[0])
			}
		},
	}
}

// reachable opens all that is saved, and all that comes back from the bin, as a player would.
func (p *player) reachable() (hubs []sim.Tile, flags []int) {
	look := func() {
		for _, item := range p.profile.Items() {
			if open := p.saves.opener(item); open != nil {
				open()
				for _, part := range p.world().Parts() {
					hubs = append(hubs, part.At)
				}
			} else if item.Kind == profile.MinesGameKind {
				cells, _ := p.profile.MinesCells(item.ID())
				for cell := range cells.Grid().Cells() {
					if cells.Cell(cell).Flagged {
						flags = append(flags, cell)
					}
				}
			}
		}
	}
	look()
	for _, binned := range p.profile.Bin() {
		p.profile.Restore(binned)
	}
	look()
	return hubs, flags
}

func missing[T comparable](from []T, wanted ...[]T) []T {
	return slices.DeleteFunc(slices.Concat(wanted...), func(mark T) bool { return slices.Contains(from, mark) })
}

func TestNoSequenceOfActionsLosesWork(t *testing.T) {
	simtest.Seeds(t, 12, func(t *testing.T, g simtest.Gen) {
		h, shared := &household{party: newParty(t), Gen: g, clock: today}, store.Memory{}
		for seat, saves := range []store.Store{shared, shared, store.Memory{}} {
			h.openSeat(seat, saves)
		}
		for range 60 {
			actions := h.actions()
			names := slices.Sorted(maps.Keys(actions))
			name := append(names, "change seats", "change seats", "open a save", "open a save")[g.IntN(len(names)+4)]
			h.story = append(h.story, fmt.Sprint(h.seat, " ", name))
			if actions[name](); h.me().isPlayable() {
				h.work()
			}
		}
		h.me().Save()
		for _, seats := range [][]int{{0, 1}, {2}} {
			hubs, flags := newPlayer(t, h.seats[seats[0]].Store).reachable()
			for _, seat := range seats {
				if hubs, flags := missing(hubs, h.hubs[seat]), missing(flags, h.flags[seat]); len(hubs)+len(flags) > 0 {
					t.Errorf("seat %d has lost the hubs %v and the flags %v, after %q", seat, hubs, flags, h.story)
				}
			}
		}
		if made := len(slices.Concat(h.hubs[:]...)); made < 10 {
			t.Errorf("only %d hubs were built", made)
		}
	})
}

// isPlayable is false for a minefield whose first cell is yet to be opened.
func (p *player) isPlayable() bool {
	table, ok := p.Screen().(*mines.Table)
	return !ok || table.State() == rules.Playing
}
