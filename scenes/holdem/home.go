package holdem

import (
	"slices"
	"strconv"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/sim/tourney"
)

// Ways is where the home screen leads.
type Ways struct {
	Back, Quick, Custom, Online func()
	Resume                      func(id string)
	// Rejoin goes back to an online tournament.
	Rejoin func(code string)
}

// Home is the card room's first screen.
type Home struct {
	desk Desk
	ways Ways
	overlay
	games   []profile.HoldemGame
	results []profile.HoldemResult
	options profile.HoldemOptions
}

// NewHome returns the screen.
func NewHome(desk Desk, ways Ways) *Home {
	return &Home{desk: desk, ways: ways, games: desk.HoldemGames(), results: Results(desk.Profile), options: desk.HoldemOptions()}
}

// Frame draws the screen.
func (h *Home) Frame(f *ui.Frame) {
	h.over(f, func(f *ui.Frame) {
		_, body := page(f, f.Say("holdem.title"), 1040, h.ways.Back)
		twoParts(f, "holdem/home", body, func(l list) { h.drawPlay(l, body) }, h.drawMore)
	})
}

func (h *Home) drawPlay(l list, body geom.Rect) {
	poster := l.next(min(l.Take(0).W*0.62, body.H*0.45))
	if body.W < body.H {
		l.Space(-poster.H / 4)
		poster.H *= 0.75
	}
	Poster(l.Frame, poster)
	if l.button("holdem.home.quick", l.next(52), ui.Button{Icon: look.Play, Emphasis: ui.Primary}) {
		h.ways.Quick()
	}
	l.Paragraph(l.Say("holdem.home.quick-note"), ui.Note.Centred())
	if len(h.games) > 0 {
		l.Section("holdem.home.in-hand")
	}
	for i, game := range h.games {
		note := l.Phrase("holdem.home.standing", i18n.With{
			"Rank": rankOf(l.Words, game.You.Rank, game.Summary.Left), "Chips": brief(l.Words, game.You.Stack), "Level": figure(game.Summary.Level),
		})
		if game.You.Status == tourney.Out {
			note = placing(l.Words, game.You.Rank, game.Summary.Entrants)
		}
		discard := func() {
			h.dialog = h.confirm("holdem.home.discard", l.Say("holdem.home.discard-ask"), func() {
				h.desk.ForgetHoldem(game.ID)
				h.games = h.desk.HoldemGames()
			})
		}
		if l.entry(entry{id: "holdem/resume/" + strconv.Itoa(i), name: game.Summary.Name, note: note, icon: look.Play, discard: discard}) {
			h.ways.Resume(game.ID)
		}
	}
	l.Space(ui.Gap)
}

func (h *Home) drawMore(l list) {
	way := func(key string, icon *look.Icon) bool {
		return l.entry(entry{id: key, name: l.Say(key), note: l.Say(key + "-note"), icon: icon})
	}
	if way("holdem.home.online", look.Meridians) {
		h.ways.Online()
	}
	if way("holdem.form.title", look.Pencil) {
		h.ways.Custom()
	}
	if way("holdem.hands.title", look.CardPair) || l.Input.Did(input.ShowHands) {
		h.dialog = NewHands(h.desk, h.dismiss).Frame
	}
	if way("holdem.rules.title", look.Question) || l.Input.Did(input.HowToPlay) {
		h.dialog = h.rules(h.options)
	}
	drawOptions(l, h.desk, &h.options)
	h.drawResults(l, h.results, h.ways.Rejoin)
}

func drawOptions(l list, desk Desk, options *profile.HoldemOptions) {
	colours := l.Toggle("holdem.option.four-colours", "holdem.option.four-colours", &options.FourColours)
	if l.Toggle("holdem.option.in-blinds", "holdem.option.in-blinds", &options.InBlinds) || colours {
		desk.SetHoldemOptions(*options)
	}
}

// Results returns the recent tournaments. One whose room is gone or forgotten has no Code, as nothing leads back to it.
func Results(p *profile.Profile) []profile.HoldemResult {
	results, rooms := p.HoldemResults(), p.Online().Rooms
	for i, result := range results {
		if !slices.ContainsFunc(rooms, func(room profile.Room) bool { return room.Code == result.Code }) {
			results[i].Code = ""
		}
	}
	return results
}

// drawResults lists recent tournaments. One whose end the player has not seen leads back to its server.
func (o *overlay) drawResults(l list, results []profile.HoldemResult, rejoin func(code string)) {
	if len(results) > 0 {
		l.Section("holdem.home.recent")
	}
	for i, result := range results {
		icon, outcome := look.Podium, placing(l.Words, result.Place, result.Entrants)
		switch {
		case result.Place == 1:
			icon, outcome = look.Cup, l.Say("holdem.end.won")
		case result.Cancelled:
			icon, outcome = look.Flag, l.Say("holdem.home.cancelled")
		case result.Place == 0 && result.Rankings == nil && result.Code == "":
			outcome = l.Say("holdem.home.unseen")
		case result.Place == 0 && result.Rankings == nil:
			icon, outcome = look.Meridians, l.Say("holdem.home.rejoin")
		case result.Place == 0:
			outcome = l.Say("holdem.home.watched")
		}
		note := l.Phrase("holdem.home.result", i18n.With{"Outcome": outcome, "Date": l.Recently(result.Played)})
		if !l.entry(entry{id: "holdem/result/" + strconv.Itoa(i), name: result.Name, note: note, icon: icon}) {
			continue
		}
		switch {
		case result.Cancelled:
			o.dialog = o.sheet("holdem.home.cancelled", 400, func(l list) { l.say(l.Say("holdem.home.cancelled-note")) })
		case result.Rankings == nil && result.Code != "":
			rejoin(result.Code)
		default:
			o.dialog = o.rankings(result, rejoin)
		}
	}
}

func (o *overlay) rankings(result profile.HoldemResult, rejoin func(code string)) func(*ui.Frame) {
	var pages pager
	kept, winner := result.Rankings, ""
	if len(kept) > 0 {
		winner = kept[0].Name
	}
	all := roll{count: len(kept), final: true, you: tourney.You{ID: result.You, Rank: result.Place}, lines: func(skip, count int) []tourney.Standing {
		return kept[min(skip, len(kept)):min(skip+count, len(kept))]
	}}
	return o.sheet("holdem.end.rankings", 460, func(l list) {
		drawOutcome(l, result.Place, result.Entrants, winner)
		pages.draw(l, all)
		if result.Code != "" && len(kept) < result.Entrants && l.press("holdem.home.whole-list", ui.Button{}) {
			rejoin(result.Code)
		}
	})
}
