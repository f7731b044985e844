package editor

import (
	"slices"

	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/sim"
)

// amendment is new terms, after the moves that clear away what would not fit them.
type amendment struct {
	batch  sim.Batch
	losses []loss
}

// loss counts one sort of thing that an amendment takes away. key is in the string catalogue.
type loss struct {
	key   string
	count int
}

// lastPending returns the latest move of a sort that is still on its way to a server.
// A form builds on it, or a second quick change would take back the first.
func lastPending[M sim.Move](s *Scene, suits func(M) bool) (last M, ok bool) {
	for _, batch := range s.Company.Pending() {
		for _, move := range batch {
			if m, is := move.(M); is && suits(m) {
				last, ok = m, true
			}
		}
	}
	return last, ok
}

// latestTerms is the terms as the author last asked for them.
func (s *Scene) latestTerms() *sim.Terms {
	if pending, ok := lastPending(s, func(sim.Amend) bool { return true }); ok {
		return &pending.Terms
	}
	return s.world().Terms()
}

// amend changes the terms as one step of undo. If that would take anything away, it asks first.
func (s *Scene) amend(terms sim.Terms) {
	if a := conform(s.world(), s.latestTerms(), terms); len(a.losses) > 0 {
		s.doubt = &a
	} else {
		s.Site.Submit(a.batch)
	}
}

// conform works out what a smaller board, a new wall or a lost system leaves no room for.
func conform(world *sim.World, before *sim.Terms, terms sim.Terms) (a amendment) {
	lose := func(key string, count int) {
		if count > 0 {
			a.losses = append(a.losses, loss{key, count})
		}
	}
	if !terms.Budget.Set {
		terms.Par = sim.Optional{}
	}
	bounds := terms.Bounds()
	if min(terms.Size.X, terms.Size.Y) < 1 || !terms.LAN && !terms.Power {
		return amendment{batch: sim.Batch{sim.Amend{Terms: terms}}} // for the rules to refuse, with their reason
	}
	if terms.SameGround(before) {
		return amendment{batch: sim.Batch{sim.Amend{Terms: terms}}}
	}
	newWalls := slices.DeleteFunc(slices.Clone(terms.Walls), func(wall sim.Box) bool { return slices.Contains(before.Walls, wall) })
	fits := func(kind sim.Kind, at sim.Tile) bool {
		return bounds.Holds(at) && (terms.Power || kind.IsLAN()) &&
			!slices.ContainsFunc(newWalls, func(wall sim.Box) bool { return wall.Holds(at) })
	}

	gone := map[sim.ID]bool{}
	var removals sim.Batch
	for _, part := range world.Parts() {
		if !fits(part.Kind, part.At) {
			gone[part.ID], removals = true, append(removals, sim.Remove{At: part.At})
		}
	}
	for _, cable := range world.Cables() {
		from, to := world.Span(cable.Ends)
		blocked := slices.ContainsFunc(newWalls, func(wall sim.Box) bool { return wall.Blocks(from, to) })
		if blocked || !terms.LAN || gone[cable.Ends[0]] || gone[cable.Ends[1]] {
			a.batch = append(a.batch, sim.Disconnect{From: from, To: to})
		}
	}
	lose("parts", len(removals))
	lose("cables", len(a.batch))

	trim := func(box *sim.Box) (kept bool) {
		*box, kept = clip(*box, bounds)
		return kept
	}
	lose("rooms", sift(&terms.Rooms, func(room *sim.Room) bool { return trim(&room.Box) }))
	lose("areas", sift(&terms.Walls, trim)+sift(&terms.KeepClear, trim))
	lose("events", sift(&terms.Events, func(event *sim.Scheduled) bool {
		return suits(&terms, *event) && !befalls(*event, gone) && trim(&event.Area) && (event.What != sim.Arrival || fits(event.Kind, event.At))
	}))
	lose("prompts", sift(&terms.Prompts, func(prompt *sim.Prompt) bool { return bounds.Holds(prompt.At) }))
	a.batch = slices.Concat(a.batch, removals, sim.Batch{sim.Amend{Terms: terms}})
	return a
}

func befalls(event sim.Scheduled, parts map[sim.ID]bool) bool {
	return event.What == sim.SourceFails && parts[event.Part]
}

// withoutOrphans makes a batch that removes parts take their events too. A level's file does not
// keep the ids of parts that are gone, so an event left behind could befall a new part.
func withoutOrphans(world *sim.World, terms *sim.Terms, batch sim.Batch) sim.Batch {
	gone := map[sim.ID]bool{}
	for _, move := range batch {
		if removal, ok := move.(sim.Remove); ok {
			if part, stands := world.PartAt(removal.At); stands {
				gone[part.ID] = true
			}
		}
	}
	orphaned := func(event sim.Scheduled) bool { return befalls(event, gone) }
	if !slices.ContainsFunc(terms.Events, orphaned) {
		return batch
	}
	kept := terms.Clone()
	kept.Events = slices.DeleteFunc(kept.Events, orphaned)
	return slices.Concat(batch, sim.Batch{sim.Amend{Terms: kept}})
}

// sift keeps the items that pass, which the test may change, and counts the rest.
func sift[T any](items *[]T, keep func(*T) bool) (dropped int) {
	var kept []T
	for _, item := range *items {
		if keep(&item) {
			kept = append(kept, item)
		}
	}
	dropped, *items = len(*items)-len(kept), kept
	return dropped
}

func (s *Scene) drawDoubt(f *ui.Frame) {
	a := s.doubt
	s.board.Suggest(a.batch)
	f.Dialog("doubt", 380, func(c *ui.Column) {
		c.Paragraph(c.Say("editor.would-cut"), ui.Title)
		c.Space(12)
		for _, loss := range a.losses {
			c.Bullet(look.Cross, look.Red, c.Count("loss."+loss.key, int64(loss.count)), ui.Body.In(look.Ink))
		}
		c.Paragraph(c.Say("editor.can-undo"), ui.Note)
		c.Space(16)
		if c.Press("doubt/yes", ui.Button{Label: c.Say("editor.go-ahead"), Emphasis: ui.Primary, Key: input.Confirm}) {
			s.Site.Submit(a.batch)
			s.doubt = nil
		}
		if c.Press("doubt/no", ui.Button{Label: c.Say("menu.cancel"), Key: input.Cancel}) {
			s.doubt = nil
		}
	})
}
