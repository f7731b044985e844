package mines

import (
	"math"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/internal/work"
	"busbar/sim/mines"
)

// Lobby is the screen on which a board is chosen.
type Lobby struct {
	library minefield.Library
	play    func(*minefield.Session)
	resume  func(profile.MinesGame)
	back    func()

	inHand  work.Figure[struct{}, []profile.MinesGame]
	times   profile.MinesTimes
	options profile.MinesOptions
	// binning is the last game to be given up, on its way to the bin.
	binning *work.Job[struct{}]
	dialog  func(*ui.Frame)
}

// NewLobby returns the screen. play is given a new game, and resume is asked to open one in hand.
func NewLobby(library minefield.Library, play func(*minefield.Session), resume func(profile.MinesGame), back func()) *Lobby {
	return &Lobby{
		library: library, play: play, resume: resume, back: back,
		times: library.MinesTimes(), options: library.MinesOptions(),
	}
}

// Frame draws the screen.
func (l *Lobby) Frame(f *ui.Frame) {
	f.Fluid = true
	if dialog := l.dialog; dialog != nil {
		f.Inert(func() { l.draw(f) })
		dialog(f)
	} else {
		l.draw(f)
	}
}

func (l *Lobby) dismiss() { l.dialog = nil }

func (l *Lobby) draw(f *ui.Frame) {
	margin := geom.Clamp(f.Bounds().W*0.035, 16, 32)
	body := geom.Around(f.Bounds().Centre(), min(f.Bounds().W-2*margin, 1216), f.Bounds().H)
	strip := body.CutTop(geom.Clamp(body.H*0.13, 60, 92))
	head := geom.Around(strip.Centre(), strip.W, target)
	if f.Button("back", head.CutLeft(target), ui.Button{Icon: look.Back, Key: input.Cancel, Tip: f.Say("menu.back")}) {
		l.back()
	}
	if f.Button("mines/help", head.CutRight(target), ui.Button{Icon: look.Question, Key: input.HowToPlay, Tip: f.Say("mines.help.title")}) {
		l.dialog = help(l.dismiss)
	}
	head.CutRight(ui.Gap)
	times, width := ui.Button{Icon: look.Clock, Key: input.BestTimes, Tip: f.Say("mines.times")}, float64(target)
	if head.W > 400 {
		times.Label, width = times.Tip, 140
	}
	if f.Button("mines/times", head.CutRight(width), times) {
		l.dialog = bestTimes(l.times, l.dismiss)
	}
	head.CutLeft(12)
	f.Label(f.Say("mines.title"), head, ui.Title.Sized(min(26, math.Floor(head.W/8.6))))

	body.CutBottom(ui.Gap)
	f.Scroll("mines/lobby", body, func(c *ui.Column) {
		var inHand, boards []card
		games, listed := l.gamesInHand(f.Work)
		for _, game := range games {
			inHand = append(inHand, l.inHandCard(c, game))
		}
		for _, preset := range mines.Presets() {
			boards = append(boards, l.presetCard(c, preset))
		}
		boards = append(boards, l.moreCards(c)...)
		// Enter plays the first card.
		first := boards[0]
		if len(inHand) > 0 {
			first = inHand[0]
		}
		if !listed {
			c.Pending("mines/in-hand", &l.inHand)
		} else if f.Prefer(first.id); f.Input.Did(input.Confirm) {
			first.pick()
		}
		drawCards(c, "mines.in-hand", inHand, false)
		l.drawOptions(c)
		drawCards(c, "mines.boards", boards, body.W > 840 && body.H > 480)
	})
}

func (l *Lobby) drawOptions(c *ui.Column) {
	const widest = 340
	c.Caption(c.Say("mines.options"))
	first, second := c, c
	if row := c.Take(0); row.W > 2*widest-100 {
		row = c.Take(48)
		row.W = min(row.W, 2*widest+48)
		first, second = c.Column(row.Column(0, 2, 48)), c.Column(row.Column(1, 2, 48))
	}
	l.drawNoGuess(first)
	if on := &l.options.Auto; keyedOption(second, "mines.auto", input.AutoMode, on) {
		l.library.ChangeMinesOptions(func(o *profile.MinesOptions) { o.Auto = *on })
	}
	c.Space(12)
}

func (l *Lobby) drawNoGuess(c *ui.Column) {
	if on := &l.options.NoGuess; keyedOption(c, "mines.no-guess", input.NoGuessing, on) {
		l.library.ChangeMinesOptions(func(o *profile.MinesOptions) { o.NoGuess = *on })
	}
}

// keyedOption is an option that a key also switches.
func keyedOption(c *ui.Column, key string, action input.Action, on *bool) bool {
	pressed := c.Input.Did(action)
	*on = *on != pressed
	return c.Toggle(key, key, on) || pressed
}

func (l *Lobby) gamesInHand(agenda *work.Agenda) (games []profile.MinesGame, listed bool) {
	if l.binning != nil && !l.binning.Ended() {
		return nil, false
	}
	return l.inHand.Get(agenda, struct{}{}, func() func(*work.Meter) []profile.MinesGame { return l.library.ListMines })
}

func (l *Lobby) discard(agenda *work.Agenda, game profile.MinesGame) {
	l.inHand.Forget()
	l.binning = work.New(func(meter *work.Meter) (struct{}, error) {
		l.library.ForgetMines(&game, profile.Deleted, meter)
		return struct{}{}, nil
	})
	if !agenda.Try(l.binning) {
		agenda.Add(l.binning)
	}
}

func (l *Lobby) inHandCard(c *ui.Column, game profile.MinesGame) card {
	return card{
		id: "mines/resume/" + game.ID, name: minefield.Name(c.Words, game.Board), sides: game.Board.Sides,
		detail: c.Count("mines.in-hand-detail", int64(game.SafeLeft)), figure: minefield.Clock(game.Elapsed),
		pick:    func() { l.resume(game) },
		discard: func() { l.dialog = confirmDiscard(game, l.dismiss, func() { l.discard(c.Work, game) }) },
	}
}

func (l *Lobby) presetCard(c *ui.Column, preset mines.Preset) card {
	setup := preset.Setup
	k := card{
		id: "mines/preset/" + preset.Key, name: c.Say("mines.preset." + preset.Key), sides: setup.Sides,
		detail: minefield.Describe(c.Words, profile.MinesBoardOf(setup)),
		pick:   func() { _ = l.deal(setup) }, // a preset is possible
	}
	if best, ok := l.times.On(profile.MinesBoardOf(l.withOptions(setup))); ok {
		k.figure = c.Phrase("mines.best-is", i18n.With{"Time": minefield.Stopwatch(best)})
	}
	return k
}

func (l *Lobby) moreCards(c *ui.Column) []card {
	more := func(key string, icon *look.Icon, dialog func() func(*ui.Frame)) card {
		return card{id: key, name: c.Say(key), detail: c.Say(key + "-note"), icon: icon, pick: func() { l.dialog = dialog() }}
	}
	return []card{
		more("mines.custom.title", look.Pencil, func() func(*ui.Frame) { return newCustom(l).draw }),
		more("mines.code", look.Twin, l.askForCode),
	}
}

func (l *Lobby) withOptions(setup mines.Setup) mines.Setup {
	setup.Auto, setup.NoGuess = l.options.Auto, l.options.NoGuess
	return setup
}

func (l *Lobby) deal(setup mines.Setup) error {
	session, err := l.library.Deal(l.withOptions(setup))
	if err == nil {
		l.play(session)
	}
	return err
}

func drawCards(c *ui.Column, caption string, cards []card, upright bool) {
	const narrowest = 270
	height := 84.0
	if upright {
		height = 158
	}
	if len(cards) == 0 {
		return
	}
	c.Caption(c.Say(caption))
	c.Space(4)
	columns := max(int((c.Take(0).W+ui.Gap)/(narrowest+ui.Gap)), 1)
	var row geom.Rect
	for i, k := range cards {
		if i%columns == 0 {
			row = c.Take(height)
			c.Space(ui.Gap)
		}
		k.draw(c.Frame, row.Column(i%columns, columns, ui.Gap))
	}
	c.Space(ui.Gap)
}
