package inspect

import (
	"cmp"
	"math"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// setting is how a part acts by itself.
type setting struct {
	hours    sim.Hours
	priority uint8
}

// The ways of acting, in the order of their buttons.
const (
	byHand = iota
	byHours
	byPriority
)

func settingOf(part sim.Part) setting { return setting{part.Hours, part.Priority} }

func (set setting) way() int {
	switch {
	case set.priority != 0:
		return byPriority
	case set.hours.Always():
		return byHand
	default:
		return byHours
	}
}

// draft is a setting that is being dragged, or that has been asked for and is not on the board yet.
type draft struct {
	setting
	until float64 // in the frame's seconds
	// movesEnd is whether a drag has hold of the end of the hours, and not of their start.
	movesEnd bool
}

// automateGroup is automate for all that keep hours in a selection.
func (s *sheet) automateGroup() {
	const most = 2000 // looking through more on every frame would show
	selection := s.memos.selection
	if selection.Len() > most {
		return
	}
	parts, known := ask(s, "automatic", math.Inf(1), func(world *sim.World) []sim.Part {
		return slices.DeleteFunc(selection.Parts(world), func(part sim.Part) bool { return !part.Kind.KeepsHours() })
	})
	if known {
		s.memos.automatic = parts // which stand while a change is looked into, so that the controls stay where they are
	}
	if len(s.memos.automatic) > 0 {
		s.automate(s.memos.automatic)
	}
}

// automate is the one control for the hours or the priority of some parts. It shows those of the first.
func (s *sheet) automate(parts []sim.Part) {
	first, d := parts[0], &s.memos.draft
	shown := settingOf(first)
	mixed := slices.ContainsFunc(parts, func(part sim.Part) bool { return settingOf(part) != shown })
	if s.Now < d.until {
		shown, mixed = d.setting, false
	}
	breakers := !slices.ContainsFunc(parts, func(part sim.Part) bool { return !part.Kind.Opens() })
	section, ways := "automate.works", []string{"automate.always", "automate.hours"}
	if breakers {
		section, ways = "automate.opens", []string{"automate.by-hand", "automate.hours", "automate.priority"}
	}
	s.Section(section)
	if !s.board.Company.Builds() || s.world.Phase().Over() {
		s.Paragraph(cmp.Or(explain.Automation(s.Words, shown.hours, shown.priority), s.Say(ways[byHand])), ui.Strong)
		s.Space(ui.Gap)
		return
	}

	way, wanted, done := shown.way(), shown, true
	if mixed {
		way = -1
	}
	chose := s.Options("automate", &way, ways...)
	switch {
	case chose:
		wanted = [...]setting{byHours: {hours: cmp.Or(shown.hours, s.firstHours())}, byPriority: {priority: max(shown.priority, 1)}}[way]
	case way == byHours:
		wanted.hours, done = s.hours(shown.hours)
	case way == byPriority:
		wanted.priority = s.priority(shown.priority)
	}
	switch {
	case mixed:
		s.Paragraph(s.Say("automate.mixed"), ui.Note)
	case shown.way() == byHours && !breakers:
		s.Paragraph(s.Say("automate.batches-help"), ui.Note)
	case breakers:
		s.Paragraph(s.Say(ways[shown.way()]+"-help"), ui.Note)
	}
	if cheap, ok := s.cheapHours(); ok && way == byHours {
		s.Paragraph(s.Phrase("automate.cheapest", i18n.With{"Hours": explain.Hours(cheap)}), ui.Note.In(look.Sand))
	}
	s.Space(ui.Gap)
	s.settle(parts, shown, wanted, chose, done)
}

// settle asks for a setting once the gesture that changes it is done. Until the board has it, the draft is shown.
func (s *sheet) settle(parts []sim.Part, shown, wanted setting, chose, done bool) {
	const patience = 0.4 // seconds, for a server to answer
	d := &s.memos.draft
	ended := done && s.memos.dragging
	if s.memos.dragging = !done; done && !ended && !chose && wanted == shown {
		return
	}
	d.setting, d.until = wanted, s.Now+patience
	for _, part := range parts {
		if done && settingOf(part) != wanted {
			s.asked = append(s.asked, sim.Automate{At: part.At, Hours: wanted.hours, Priority: wanted.priority})
		}
	}
}

// priority is a number between two buttons.
func (s *sheet) priority(now uint8) uint8 {
	row := s.Strip(34)
	s.Space(6)
	side := s.Reach(44)
	if s.Button("priority/lower", row.CutLeft(side), ui.Button{Icon: look.Minus, Disabled: now == 1, Tip: s.Say("automate.sooner")}) {
		now--
	}
	if s.Button("priority/higher", row.CutRight(side), ui.Button{Icon: look.Plus, Disabled: now == sim.MaxPriority, Tip: s.Say("automate.later")}) {
		now++
	}
	s.Label(s.Phrase("automate.priority-of", i18n.With{"N": i18n.Number(int64(now)), "Most": i18n.Number(sim.MaxPriority)}), row, ui.Strong.Centred())
	return now
}

// breaker says why one is open and until when, and warns if power goes round it.
func (s *sheet) breaker(part sim.Part) {
	opening, automatic := explain.OpeningOf(s.world, part), settingOf(part) != setting{}
	if opening != explain.Closed {
		s.Headline(s.Say("inspect.open"), s.Say("opening."+string(opening)), look.Orange)
	}
	switch change := part.Hours.ChangeIn(s.world.Terms().TimeOfDay(s.world.Tick())); {
	case opening == explain.OpenToShed:
		s.Row(s.Say("automate.retries-in"), s.wait(explain.NextRetry(s.world)-s.world.Tick()))
	case opening == explain.OpenByTime:
		s.Row(s.Say("automate.closes-in"), s.wait(change))
	case opening == explain.Closed && !part.Hours.Always():
		s.Row(s.Say("automate.opens-in"), s.wait(change))
	}
	if opening == explain.Closed && !automatic {
		return
	}
	switch bypassed, known := await(s, "bypass", renewSeconds, func(world *sim.World) bool { return explain.Bypassed(world, part) }); {
	case bypassed && opening == explain.Closed:
		s.Bullet(look.Warning, look.Orange, s.Say("automate.passed-by"), ui.Body)
	case bypassed:
		s.Bullet(look.Warning, look.Orange, s.Say("inspect.bypassed"), ui.Body)
	case known && opening != explain.Closed:
		s.Paragraph(s.Say("inspect.open-help"), ui.Body)
	}
}
