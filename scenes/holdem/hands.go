package holdem

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"busbar/internal/cardroom/phh"
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/sim/holdem"
)

// Hands is the list of the player's past hands. It covers whatever screen it is opened from.
type Hands struct {
	desk    Desk
	back    func()
	hands   []profile.HoldemHand
	options profile.HoldemOptions
	// open is the hand being stepped through, if any.
	open  *replay
	toast ui.Toast
}

// NewHands returns the screen.
func NewHands(desk Desk, back func()) *Hands {
	return &Hands{desk: desk, back: back, hands: desk.HoldemHands(), options: desk.HoldemOptions()}
}

// Frame draws the screen.
func (h *Hands) Frame(f *ui.Frame) {
	f.Backdrop("holdem/hands/backdrop")
	f.Faded(f.Appear("holdem/hands/backdrop"), func() {
		f.Fill(f.Bounds(), 0, look.Night)
		if h.open != nil {
			h.drawReplay(f)
		} else {
			h.drawList(f)
		}
	})
	h.toast.Draw(f, f.Bounds().Inset(ui.Gap, 80))
}

func exportButton(f *ui.Frame, head *geom.Rect, key string) bool {
	b, width := ui.Button{Icon: look.Export, Key: input.ExportHands, Tip: f.Say(key)}, float64(target)
	if head.W > 240 {
		b.Label, width = b.Tip, 170
	}
	return f.Button(key, head.CutRight(width), b)
}

func (h *Hands) export(f *ui.Frame, name string, data []byte, err error) {
	if err != nil {
		h.toast.Show(f, look.Warning, look.Orange, f.Trouble(err))
		return
	}
	h.desk.SaveFile(name, data)
}

func (h *Hands) drawList(f *ui.Frame) {
	head, body := page(f, f.Say("holdem.hands.title"), 760, h.back)
	if len(h.hands) > 0 && exportButton(f, &head, "holdem.hands.export-all") {
		var all []phh.Hand
		for _, hand := range slices.Backward(h.hands) {
			all = append(all, hand.Hand)
		}
		data, err := phh.WriteAll(all)
		h.export(f, "hands-"+h.desk.Now().Format(time.DateOnly)+".phhs", data, err)
	}
	f.Scroll("holdem/hands/list", body, func(c *ui.Column) {
		l := list{c}
		if len(h.hands) == 0 {
			l.say(l.Say("holdem.hands.none"))
		}
		for i := range h.hands {
			r := l.next(58)
			// Rows just out of sight are drawn too, so that the focus can reach them.
			if r.Overlaps(l.Visible().Inset(0, -3*r.H)) && h.drawRow(f, r, i) {
				h.open = newReplay(h.hands, i)
			}
		}
		l.Paragraph(l.Count("holdem.hands.cap", profile.MostHoldemHands), ui.Note)
		l.Space(ui.Gap)
	})
}

func (h *Hands) drawRow(f *ui.Frame, r geom.Rect, index int) bool {
	hand, cards := h.hands[index], deckOf(h.options.FourColours)
	clicked := f.Card("holdem/hand/"+strconv.Itoa(index), r, look.Panel, look.Edge)
	own := hand.View.Players[hand.View.Reader]
	r = r.Inset(10, 9)
	r.CutLeft(cards.row(f, r, own.Cards[:], 2) + 12)

	text, style := f.Say("holdem.hands.even"), ui.Strong.In(look.Muted)
	if net := own.Won - own.Paid; net > 0 {
		text, style = amount(f.Words, "holdem.tag.won", net), ui.Strong.In(look.Teal)
	} else if net < 0 {
		text, style = amount(f.Words, "holdem.hands.lost", -net), ui.Strong.In(look.Soft)
	}
	f.Text(text, r.CutRight(66).At(1, 0.5), style.Right())
	if r.W > 400 {
		cards.row(f, r.CutRight(150).Inset(0, 3), hand.View.Board, 5)
	}
	name := f.Say("holdem.hands.folded")
	if !own.Folded {
		name = handName(f.Words, hand.View.Cards(hand.View.Reader))
	}
	f.Label(name, r.CutTop(21), ui.Strong)
	f.Label(f.Phrase("holdem.hands.where", i18n.With{"N": figure(hand.Number), "Name": hand.Event}), r, ui.Note)
	return clicked
}

func (h *Hands) exportOne(f *ui.Frame, hand profile.HoldemHand) {
	data, err := phh.Write(hand.Hand)
	h.export(f, fmt.Sprintf("hand-%s-%d.phh", hand.Played.In(h.desk.Now().Location()).Format(time.DateOnly), hand.Number), data, err)
}

// stops are the counts of events at which stepping rests: after the deal, and after each thing that is told.
func stops(events []holdem.Event) []int {
	var counts []int
	for i, e := range events {
		last := i == len(events)-1
		if last || e.Kind != holdem.Collected && e.Kind >= holdem.DealtHole && events[i+1].Kind != holdem.DealtHole {
			counts = append(counts, i+1)
		}
	}
	return counts
}
