package holdem

import (
	"math"
	"strconv"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/paint"
	"busbar/internal/kit/ui"
	"busbar/internal/typed"
	"busbar/sim/holdem"
)

// curve gives most of the slider's length to small bets, which are the usual ones.
const curve = 2.2

type preset struct {
	key string
	to  holdem.Chips
}

// presets go by big blinds for the first raise, and after that by the pot as it would be after a call.
func presets(hand *holdem.View) [4]preset {
	bet, pot, big := highestBet(hand), hand.Total()+hand.Legal.Call, hand.Setup.MinBet
	whole, allIn := preset{"holdem.size.pot", bet + pot}, preset{"holdem.size.all-in", hand.Legal.MaxRaiseTo}
	if hand.Street == holdem.Preflop && bet <= big {
		return [...]preset{{"holdem.size.small-open", big * 5 / 2}, {"holdem.size.large-open", 3 * big}, whole, allIn}
	}
	return [...]preset{{"holdem.size.half", bet + pot/2}, {"holdem.size.three-quarters", bet + pot*3/4}, whole, allIn}
}

// presetsAround returns the nearest preset on each side of a size, or else the least and the most that is allowed.
func presetsAround(hand *holdem.View, size holdem.Chips) (below, above holdem.Chips) {
	below, above = hand.Legal.MinRaiseTo, hand.Legal.MaxRaiseTo
	for _, p := range presets(hand) {
		if p.to < size {
			below = max(below, p.to)
		} else if p.to > size {
			above = min(above, p.to)
		}
	}
	return below, above
}

func (t *Table) drawSizing(f *ui.Frame, d *dock, hand *holdem.View) {
	legal, c := hand.Legal, &t.choice
	span := float64(legal.MaxRaiseTo - legal.MinRaiseTo)
	set := func(to holdem.Chips) {
		c.raiseTo = legal.RaiseTo(to).To
		c.slid = math.Pow(float64(c.raiseTo-legal.MinRaiseTo)/max(span, 1), 1/curve)
	}
	for i, p := range presets(hand) {
		r := d.presets.Column(i, 4, 2)
		b := ui.Button{Label: " ", Key: input.Tool(i), Chosen: p.to == c.raiseTo, Disabled: p.to < legal.MinRaiseTo || p.to > legal.MaxRaiseTo}
		if f.Button(p.key, r, b) {
			set(p.to)
		}
		style := ui.Strong.Sized(12).Centred()
		if b.Disabled {
			style = style.In(look.Faint)
		} else if b.Chosen {
			style = style.In(look.Teal)
		}
		drawStacked(f, f.Say(p.key), r, style)
	}
	switch in, big := &f.Input, hand.Setup.MinBet; {
	case in.Repeats(input.GoRight):
		set(c.raiseTo + big)
	case in.Repeats(input.GoLeft):
		set(c.raiseTo - big)
	case in.Did(input.GoUp):
		_, above := presetsAround(hand, c.raiseTo)
		set(above)
	case in.Did(input.GoDown):
		below, _ := presetsAround(hand, c.raiseTo)
		set(below)
	case in.Did(input.TypeBet):
		f.FocusNext()
	}

	r, text := d.extra, figure(c.raiseTo)
	box := r.CutRight(geom.Clamp(f.Width(figure(legal.MaxRaiseTo), ui.Strong)+24, 72, r.W*0.7))
	if edit := f.Field("holdem/amount", box, ui.Field{Text: text, Limit: 20, Keypad: ui.Digits}); edit.Text != text {
		// The button follows the typing, so that it always says what it would bet.
		to, ok := typedChips(edit.Text)
		if ok {
			set(to)
		}
		if edit.Left && (!ok || to != c.raiseTo) {
			with := i18n.With{"Least": figure(legal.MinRaiseTo), "Most": figure(legal.MaxRaiseTo)}
			t.toast.Show(f, look.Warning, look.Yellow, f.Phrase("holdem.size.range", with))
			if !ok {
				f.RefuseEntry()
			}
		}
	}
	r.CutRight(4)
	if f.Slider("holdem/slider", r, &c.slid, 0.01) {
		to := legal.MinRaiseTo + holdem.Chips(span*math.Pow(c.slid, curve))
		if c.slid < 0.995 {
			to -= to % max(hand.Setup.MinBet/2, 1)
		} else {
			to = legal.MaxRaiseTo
		}
		c.raiseTo = legal.RaiseTo(to).To
	}
}

// drawStacked writes a label on one line if it fits, and else on the lines that its translation marks.
func drawStacked(f *ui.Frame, label string, r geom.Rect, style paint.Style) {
	lines := strings.Split(label, "\n")
	if whole := strings.Join(lines, ""); f.Width(whole, style) <= r.W-4 {
		lines = []string{whole}
	}
	pitch := style.Size + 2
	r = geom.Around(r.Centre(), r.W, pitch*float64(len(lines)))
	for _, line := range lines {
		f.Label(line, r.CutTop(pitch), style)
	}
}

// typedChips reads an amount such as 1200, 1,200, 1 200, 1.200 or 1.2k.
func typedChips(text string) (holdem.Chips, bool) {
	text, unit := strings.ToLower(typed.Plain(text)), 1.0
	if rest, ok := strings.CutSuffix(text, "k"); ok {
		text, unit = rest, 1e3
	} else if rest, ok := strings.CutSuffix(text, "m"); ok {
		text, unit = rest, 1e6
	}
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",. '", r) })
	if len(groups) == 0 || strings.Trim(strings.Join(groups, ""), "0123456789") != "" || strings.ContainsAny(text[:1], ",.") {
		return 0, false
	}
	joint := ""
	if unit > 1 {
		joint = "."
	}
	for _, group := range groups[1:] {
		if unit == 1 && len(group) != 3 {
			return 0, false
		}
	}
	n, err := strconv.ParseFloat(strings.Join(groups, joint), 64)
	return holdem.Chips(min(math.Round(n*unit), float64(holdem.MaxChips))), err == nil
}
