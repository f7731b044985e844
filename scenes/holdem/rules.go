package holdem

import (
	"slices"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/sim/holdem"
)

// examples has a hand of each category, and how many of its cards make it.
var examples = [holdem.CategoryCount]struct {
	cards []holdem.Card
	count int
}{
	{mustCards("AdJs8h5c3d"), 1}, {mustCards("ThTsKd7c2h"), 2}, {mustCards("JdJc4s4hAs"), 4},
	{mustCards("7s7h7cKd2s"), 3}, {mustCards("9c8d7s6h5c"), 5}, {mustCards("KdTd8d6d3d"), 5},
	{mustCards("QsQhQd9c9s"), 5}, {mustCards("8s8h8d8cJh"), 4}, {mustCards("AhKhQhJhTh"), 5},
}

var exampleHole, exampleBoard = mustCards("AsQs"), mustCards("Qd7s2sQh9s")

// rules is the dialog for beginners.
func (o *overlay) rules(options profile.HoldemOptions) func(*ui.Frame) {
	tab, cards := 0, deckOf(options.FourColours)
	return o.sheet("holdem.rules.title", 600, func(l list) {
		tabs := []string{l.Say("holdem.rules.play"), l.Say("holdem.rules.hands"), l.Say("holdem.rules.keys")}
		if l.Input.Device == input.Finger && tab < 2 {
			tabs = tabs[:2]
		}
		if l.Input.Did(input.GoRight) {
			tab++
		} else if l.Input.Did(input.GoLeft) {
			tab--
		}
		tab = min(max(tab, 0), len(tabs)-1)
		l.Choice("holdem/rules", l.next(target+6), &tab, tabs...)
		switch tab {
		case 0:
			drawHowToPlay(l, cards)
		case 1:
			drawRankings(l, cards)
		default:
			Keys(l.Column)
			l.Space(ui.Gap)
		}
		// The cross at the top has scrolled away by now.
		if l.press("menu.done", ui.Button{}) {
			o.dismiss()
		}
	})
}

func drawHowToPlay(l list, cards deck) {
	for _, topic := range []string{"aim", "deal", "betting", "showdown", "all-in", "tournament", "clock"} {
		l.Section("holdem.rules." + topic)
		l.say(l.Say("holdem.rules." + topic + "-text"))
		if topic == "aim" {
			drawExample(l, cards)
		}
	}
}

// drawExample shows two cards and a board, with the five that play lifted.
func drawExample(l list, cards deck) {
	all := slices.Concat(exampleHole, exampleBoard)
	five := holdem.SetOf(holdem.BestFive(all...)...)
	width := min(l.Take(0).W/8.8, 44)
	r := l.Take(width*cardShape + 34)
	for i, card := range all {
		x, p := r.X+3+float64(i)*width*1.18, pose{turned: 1, dimmed: 0.7}
		if i >= len(exampleHole) {
			x += width * 0.5
		}
		if five.Has(card) {
			p = pose{turned: 1, lifted: 1}
		}
		cards.draw(l.Frame, geom.R(x, r.Y+12, width, width*cardShape), card, p)
		if i == 0 {
			l.Text(l.Say("holdem.rules.yours"), geom.V(x, r.Max().Y-10), ui.Note)
		} else if i == len(exampleHole) {
			l.Text(l.Say("holdem.rules.board"), geom.V(x, r.Max().Y-10), ui.Note)
		}
	}
	l.Paragraph(handName(l.Words, all), ui.Strong.In(look.Yellow))
	l.Space(ui.Gap)
}

func drawRankings(l list, cards deck) {
	l.say(l.Say("holdem.rules.order"))
	for category, example := range slices.Backward(examples[:]) {
		key, words := "holdem.category."+categories[category], l.Column
		r := l.Take(0)
		r.H = 44
		if r.W > 440 {
			l.Take(r.H)
			r.CutLeft(cards.row(l.Frame, r, example.cards, example.count) + 16)
			words = l.Frame.Column(r.Move(geom.V(0, 3)))
		}
		words.Paragraph(l.Say(key), ui.Strong)
		words.Paragraph(l.Say(key+"-note"), ui.Note)
		if words == l.Column {
			l.Space(4)
			cards.row(l.Frame, l.Take(r.H), example.cards, example.count)
		}
		l.Space(10)
	}
	l.say(l.Say("holdem.rules.ties"))
}

// Keys lists the table's keys, or its buttons while a pad is in use, for its own rules and for the Controls screen.
func Keys(c *ui.Column) {
	for _, row := range []struct {
		text string
		keys []input.Action
	}{
		{"holdem.keys.fold", []input.Action{input.FoldHand}},
		{"holdem.keys.call", []input.Action{input.CheckOrCall}},
		{"holdem.keys.raise", []input.Action{input.BetOrRaise}},
		{"holdem.keys.call-any", []input.Action{input.CallAny}},
		{"holdem.keys.presets", []input.Action{input.Tool(0), input.Tool(1), input.Tool(2), input.Tool(3)}},
		{"holdem.keys.nudge", []input.Action{input.GoLeft, input.GoRight}},
		{"holdem.keys.next-preset", []input.Action{input.GoDown, input.GoUp}},
		{"holdem.keys.type", []input.Action{input.TypeBet}},
		{"holdem.keys.sit-out", []input.Action{input.SitOut}},
		{"holdem.keys.skip", []input.Action{input.SkipAhead}},
		{"holdem.keys.enter", []input.Action{input.Reenter}},
		{"holdem.standings.title", []input.Action{input.ShowStandings}},
		{"holdem.hands.title", []input.Action{input.ShowHands}},
		{"holdem.keys.export", []input.Action{input.ExportHands}},
		{"holdem.rules.title", []input.Action{input.HowToPlay}},
		{"holdem.menu.title", []input.Action{input.Cancel}},
		{"holdem.keys.buttons", []input.Action{input.GoOn}},
	} {
		if c.Input.LabelOn(c.Input.Device, row.keys[0]) == "" {
			continue
		}
		r := c.Take(25)
		for _, key := range slices.Backward(row.keys) {
			r.CutRight(c.KeyCap(c.Input.LabelOn(c.Input.Device, key), r.At(1, 0.5)) + 4)
		}
		c.Label(c.Say(row.text), r, ui.Body)
	}
}
