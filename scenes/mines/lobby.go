package mines

import (
	"fmt"
	"image"
	"slices"

	"busbar/internal/geom"
	"busbar/internal/i18n"
	"busbar/internal/input"
	"busbar/internal/look"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/internal/ui"
	"busbar/sim/mines"
)

// Lobby is the screen on which a board is chosen.
type Lobby struct {
	locker minefield.Locker
	play   func(*minefield.Sitting)
	back   func()

	inHand  []profile.MinesGame
	times   profile.MinesTimes
	options profile.MinesOptions
	dialog  func(*ui.Frame)
	// chosen is the card that Enter plays, and columns is how many share a row.
	chosen, columns int
	stepped         bool
}

// NewLobby returns the screen. play is given the game that is chosen.
func NewLobby(locker minefield.Locker, play func(*minefield.Sitting), back func()) *Lobby {
	return &Lobby{
		locker: locker, play: play, back: back,
		inHand: locker.MinesGames(), times: locker.MinesTimes(), options: locker.MinesOptions(),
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
	head.CutLeft(16)
	f.Label(f.Say("mines.title"), head, ui.Title.Sized(26))

	body.CutBottom(ui.Gap)
	f.Scroll("mines/lobby", body, func(c *ui.Column) {
		var inHand, boards []card
		for _, game := range l.inHand {
			inHand = append(inHand, l.inHandCard(c, game))
		}
		for _, preset := range mines.Presets() {
			boards = append(boards, l.presetCard(c, preset))
		}
		more := l.moreCards(c)
		l.step(f, len(inHand), len(boards), len(more))
		l.drawCards(c, "mines.in-hand", inHand, 0)
		l.drawOptions(c)
		l.drawCards(c, "mines.boards", boards, len(inHand))
		l.drawCards(c, "mines.more", more, len(inHand)+len(boards))
	})
}

// step moves the choice with the keys, over sections that each start a new row.
func (l *Lobby) step(f *ui.Frame, sections ...int) {
	var rows []int // the first card of each, and then the count of cards
	count := 0
	for _, cards := range sections {
		for first := 0; first < cards; first += max(l.columns, 1) {
			rows = append(rows, count+first)
		}
		count += cards
	}
	row, _ := slices.BinarySearch(rows, l.chosen+1)
	row, rows = row-1, append(rows, count)
	before, toRow := l.chosen, func(to int) int {
		to = min(max(to, 0), len(rows)-2)
		return min(rows[to]+l.chosen-rows[row], rows[to+1]-1)
	}
	switch in := &f.Input; {
	case in.Did(input.StepLeft):
		l.chosen--
	case in.Did(input.StepRight):
		l.chosen++
	case in.Did(input.StepUp):
		l.chosen = toRow(row - 1)
	case in.Did(input.StepDown):
		l.chosen = toRow(row + 1)
	}
	l.chosen = min(max(l.chosen, 0), count-1)
	l.stepped = l.chosen != before
}

func (l *Lobby) drawOptions(c *ui.Column) {
	const widest = 340
	c.Caption(c.Say("mines.options"))
	first, second := c, c
	if row := c.Take(0); row.W > 2*widest-80 {
		row = c.Take(48)
		row.W = min(row.W, 2*widest+48)
		first, second = c.Column(row.Column(0, 2, 48)), c.Column(row.Column(1, 2, 48))
	}
	before := l.options
	option(first, "mines.no-guess", &l.options.NoGuess)
	option(second, "mines.auto", &l.options.Auto)
	l.options.NoGuess = l.options.NoGuess != c.Input.Did(input.NoGuessing)
	l.options.Auto = l.options.Auto != c.Input.Did(input.AutoMode)
	if l.options != before {
		l.locker.ChangeMinesOptions(func(o *profile.MinesOptions) { o.NoGuess, o.Auto = l.options.NoGuess, l.options.Auto })
	}
	c.Space(12)
}

// card is one thing to choose.
type card struct {
	id, name, detail, figure string
	// icon stands in for a picture of the sides.
	icon          *look.Icon
	sides         []int
	pick, discard func()
}

func (l *Lobby) inHandCard(c *ui.Column, game profile.MinesGame) card {
	reload := func() { l.inHand = l.locker.MinesGames() }
	return card{
		id: "mines/resume/" + game.ID, name: minefield.Name(c.Words, game.Board), sides: game.Board.Sides,
		detail: c.Count("mines.in-hand-detail", int64(game.SafeLeft)), figure: minefield.Clock(game.Elapsed),
		pick: func() {
			if sitting, ok := l.locker.Resume(game); ok {
				l.play(sitting)
			}
			reload()
		},
		discard: func() {
			l.dialog = confirmDiscard(game, l.dismiss, func() {
				l.locker.ForgetMines(game.ID)
				reload()
			})
		},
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
		more("mines.times", look.Clock, func() func(*ui.Frame) { return bestTimes(l.times, l.dismiss) }),
	}
}

func (l *Lobby) withOptions(setup mines.Setup) mines.Setup {
	setup.Auto, setup.NoGuess = l.options.Auto, l.options.NoGuess
	return setup
}

func (l *Lobby) deal(setup mines.Setup) error {
	sitting, err := l.locker.Deal(l.withOptions(setup))
	if err == nil {
		l.play(sitting)
	}
	return err
}

func (l *Lobby) drawCards(c *ui.Column, caption string, cards []card, first int) {
	const narrowest, height = 270, 84
	if len(cards) == 0 {
		return
	}
	c.Caption(c.Say(caption))
	c.Space(4)
	l.columns = max(int((c.Take(0).W+ui.Gap)/(narrowest+ui.Gap)), 1)
	var row geom.Rect
	for i, k := range cards {
		if i%l.columns == 0 {
			row = c.Take(height)
			c.Space(ui.Gap)
		}
		chosen := first+i == l.chosen
		if chosen && l.stepped {
			c.ScrollTo(row.Move(geom.V(0, height)))
		}
		k.draw(c.Frame, row.Column(i%l.columns, l.columns, ui.Gap), chosen)
	}
	c.Space(ui.Gap)
}

func (k card) draw(f *ui.Frame, r geom.Rect, chosen bool) {
	if f.Card(k.id, r, look.Panel, look.Edge.Mix(look.Teal, 0.7*f.Lit(k.id+"/chosen", chosen))) || chosen && f.Input.Did(input.Confirm) {
		k.pick()
	}
	r = r.Inset(ui.Gap, ui.Gap)
	picture := r.CutLeft(r.H + 12)
	f.Fill(picture, ui.Corner-3, look.Night)
	if k.icon != nil {
		f.Icon(k.icon, picture.Centre(), 28, look.Teal)
	} else {
		drawThumbnail(f, picture.Inset(6, 6), k.sides)
	}
	r.CutLeft(12)
	if k.discard != nil {
		button := ui.Button{Icon: look.Bin, Emphasis: ui.Quiet, Tip: f.Say("mines.discard")}
		if f.Button(k.id+"/discard", geom.Around(r.CutRight(target).Centre(), target, target), button) || chosen && f.Input.Did(input.Delete) {
			k.discard()
		}
	} else if k.icon == nil {
		badge := f.Phrase("mines.trait.dimensions", i18n.With{"N": fmt.Sprint(len(k.sides))})
		f.Text(badge, r.At(1, 0).Add(geom.V(-4, 10)), ui.Figure.In(axisColour(len(k.sides)-1)).Right())
	}
	if k.figure == "" {
		r = r.Inset(0, 9)
	}
	f.Label(k.name, r.CutTop(28), ui.Heading.Sized(16))
	f.Label(k.detail, r.CutTop(18), ui.Note)
	f.Label(k.figure, r, ui.Figure.In(look.Teal))
}

// drawThumbnail shows a board's grids within grids, with long axes cut short.
func drawThumbnail(f *ui.Frame, area geom.Rect, sides []int) {
	longest := [...]int{1, 12, 16, 4, 4, 3, 3, 2, 2}[len(sides)]
	// The two sides of a flat board shrink alike, so that it keeps its shape.
	widest := max(slices.Max(append([]int{1}, sides...)), longest)
	shown := make([]int, len(sides))
	for axis, side := range sides {
		if shown[axis] = min(side, longest); len(sides) == 2 {
			shown[axis] = max(side*longest/widest, 1)
		}
	}
	layout := minefield.NewLayout(shown, spacing, spacing)
	c := camera{window: area, size: vec(layout.Size())}
	c.pose = pose{c.size.Mul(0.5), min(cellUnits*min(area.W/c.size.X, area.H/c.size.Y), 9)}
	depth, gap := 0, c.zoom*0.1
	if c.zoom < 3 { // cells would blur together
		depth, gap = 1, 0
	}
	for _, place := range layout.Grids(depth, image.Rectangle{Max: layout.Size()}) {
		r := c.rectOf(place).Inset(gap, gap)
		drawTile(f, f.Square(r.Centre(), 0).Inset(-r.W/2, -r.H/2), axisColour(max(len(sides)-1, 0)).Fade(0.55))
	}
}
