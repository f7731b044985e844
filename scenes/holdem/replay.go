package holdem

import (
	"math"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/sim/tourney"
)

// replay is a past hand, part of the way through.
type replay struct {
	index int
	table tourney.TableView
	play  playback
	stops []int
	step  int
	// running steps by itself, and rested is the seconds since it last did.
	running bool
	rested  float64
}

func newReplay(hands []profile.HoldemHand, index int) *replay {
	hand := hands[index]
	r := &replay{index: index, stops: stops(hand.View.Events)}
	r.table = tourney.TableView{Button: len(hand.Players) - 1, Hand: &tourney.HandView{View: hand.View}}
	for i, name := range hand.Players {
		r.table.Seats = append(r.table.Seats, tourney.Seat{Player: tourney.PlayerID(i + 1), Name: name})
		r.table.Hand.Seats = append(r.table.Hand.Seats, i)
	}
	return r
}

func (h *Hands) drawReplay(f *ui.Frame) {
	r := h.open
	hand := h.hands[r.index]
	head, body := page(f, f.Phrase("holdem.hands.number", i18n.With{"N": figure(hand.Number)}), 1240, func() { h.open = nil })
	if exportButton(f, &head, "holdem.hands.export") {
		h.exportOne(f, hand)
	}
	for _, way := range []struct {
		key  string
		icon *look.Icon
		by   input.Action
		to   int
	}{{"holdem.hands.newer", look.Redo, input.GoUp, r.index - 1}, {"holdem.hands.older", look.Undo, input.GoDown, r.index + 1}} {
		head.CutRight(4)
		b := ui.Button{Icon: way.icon, Key: way.by, Tip: f.Say(way.key), Disabled: way.to < 0 || way.to >= len(h.hands)}
		if f.Button(way.key, head.CutRight(target), b) {
			h.open = newReplay(h.hands, way.to)
		}
	}

	var story geom.Rect
	if body.W > 900 {
		story = body.CutRight(260)
		body.CutRight(12)
	}
	if body.H < 400 && body.W > body.H {
		r.drawTransport(f, body.CutRight(4*target+12), hand)
		body.CutRight(ui.Gap)
	} else {
		r.drawTransport(f, body.CutBottom(target+f.Reach(28)+24), hand)
	}
	const longestLeap = 0.6 // seconds
	r.play.run(f, hand.View, r.stops[r.step], f.Elapsed.Seconds(), longestLeap)
	cloth := felt{Frame: f, HoldemOptions: h.options, table: &r.table, play: &r.play, own: hand.View.Reader, bigBlind: hand.View.Setup.MinBet}
	f.Surface("holdem/past-felt", body)
	if body.H > body.W {
		body = body.Inset(-12, 0) // an upright table needs the margins
	}
	cloth.draw(body)
	if story.W > 0 {
		f.Panel("holdem/story", story)
		drawStory(f, story.Inset(ui.Padding, 14), r.play.table, hand.Players)
	}
}

func (r *replay) drawTransport(f *ui.Frame, area geom.Rect, hand profile.HoldemHand) {
	const pace = 1.1 // seconds
	last, before := len(r.stops)-1, r.step
	row := geom.Around(area.CutBottom(target).Centre(), min(area.W, 360), target)
	button := func(place int, key string, icon *look.Icon, by input.Action, possible bool) bool {
		return f.Button(key, row.Column(place, 4, 4), ui.Button{Icon: icon, Key: by, Tip: f.Say(key), Disabled: !possible})
	}
	if button(0, "holdem.hands.start", look.Rewind, input.Delete, r.step > 0) {
		r.step = 0
	}
	if button(1, "holdem.hands.step-back", look.Backward, input.GoLeft, r.step > 0) {
		r.step--
	}
	if button(3, "holdem.hands.step-on", look.Onward, input.GoRight, r.step < last) {
		r.step++
	}
	track, share := area.CutBottom(f.Reach(28)).Inset(area.W/2-row.W/2, 0), float64(r.step)/float64(max(last, 1))
	if f.Slider("holdem/hands/track", track, &share, 1/float64(max(last, 1))) {
		r.step = int(math.Round(share * float64(last)))
	}

	r.running = r.running && r.step == before && r.step < last
	icon := look.Play
	if r.running {
		icon = look.Pause
	}
	if button(2, "holdem.hands.run", icon, input.RunOrPause, r.step < last) {
		r.running, r.rested = !r.running, pace
	}
	if r.rested += f.Elapsed.Seconds(); r.running && r.rested > pace {
		r.step, r.rested = r.step+1, 0
	}
	line, ok := tell(f.Words, hand.View.Events[r.stops[r.step]-1], hand.Players)
	if !ok {
		line = f.Say("holdem.hands.dealt")
	}
	style := ui.Strong.Centred()
	f.Column(area.CutBottom(float64(len(f.Wrap(line, area.W, style)))*style.LineHeight())).Paragraph(line, style)
}
