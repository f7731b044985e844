package holdem

import (
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/sim/holdem"
	"busbar/sim/tourney"
)

// Setup is what a Table needs.
type Setup struct {
	Desk
	Seat  Seat
	Leave func()
	// Explain words a refusal that is not the tournament's own.
	Explain func(error) string
	// Again, if set, starts another tournament on the same terms.
	Again func()
	// Link, Invite and Reconnecting are set online. Invite shows all the ways in.
	Link         string
	Invite       func()
	Reconnecting func() bool
}

// Table is the screen of one tournament, from its waiting room to its final rankings.
type Table struct {
	Setup
	overlay
	// solo is the Seat, if it is an offline one.
	solo    Solo
	config  tourney.Config
	options profile.HoldemOptions

	// view is the latest. told is the latest that gives away nothing which the table has yet to show.
	view, told tourney.View
	play       playback
	playing    handID
	choice     choice
	standings  pager
	toast      ui.Toast
	away       bool
	// offer is what the dock has held since offeredAt. One of the player's turns may follow another at once.
	offer       offer
	offeredTurn turnID
	offeredAt   float64
	// outAt is when the player was seen to go out, until they have been asked what next.
	outAt float64
}

// handID tells hands apart. Between hands its number is 0.
type handID struct {
	table  tourney.TableID
	number int64
}

// NewTable returns the screen.
func NewTable(setup Setup) *Table {
	t := &Table{Setup: setup, config: setup.Seat.Config(), options: setup.HoldemOptions(), told: setup.Seat.View()}
	t.solo, _ = setup.Seat.(Solo)
	return t
}

// Frame runs the tournament for a frame, and draws it.
func (t *Table) Frame(f *ui.Frame) {
	if f.Input.Away && !t.away && t.solo != nil && t.dialog == nil && inPlay(t.view.You) {
		t.dialog = t.menu()
	}
	t.away = f.Input.Away
	elapsed := f.Elapsed
	if t.solo != nil && (t.dialog != nil || !f.Active()) {
		elapsed = 0
	} else {
		t.Seat.Run(elapsed)
	}
	if t.view = t.Seat.View(); t.playingOut() {
		t.view.Table = nil // it would flicker through a hand on every frame
	}
	t.follow(f, elapsed.Seconds())
	if t.caughtUp() || t.view.Table.Turn != nil {
		before := t.told
		t.told = t.view
		t.announce(f, &before)
	}
	t.askWhatNext(f)
	t.choose(f)
	t.explainRefusals(f)

	t.over(f, t.draw)
	t.drawBanner(f)
	news := f.Bounds().Inset(ui.Gap, topBarHeight+34)
	t.toast.Draw(f, news)
	t.choice.lapse.Draw(f, news)
}

// playingOut reports whether the bots are being hurried to the end.
func (t *Table) playingOut() bool {
	return t.solo != nil && t.solo.Skipping() && t.view.You.Status == tourney.Out
}

func inPlay(you tourney.You) bool {
	return you.Status == tourney.Seated || you.Status == tourney.Waiting
}

func (t *Table) hand() *tourney.HandView {
	if t.view.Table == nil {
		return nil
	}
	return t.view.Table.Hand
}

func (t *Table) caughtUp() bool {
	return t.hand() == nil || len(t.play.began) == len(t.hand().View.Events)
}

// follow keeps the playback within a moment of the tournament's clock.
func (t *Table) follow(f *ui.Frame, elapsed float64) {
	// A turn's events have all begun soon after it does, and a finished hand's in time to be looked at.
	const intoTurn, beforeClearing = 900, 1400
	table, hand, before := t.view.Table, t.hand(), t.playing
	if t.playing = (handID{}); table != nil {
		t.playing.table = table.ID
	}
	if hand == nil {
		return
	}
	count := len(hand.View.Events)
	if t.playing.number = hand.Number; t.playing != before {
		if t.play = (playback{}); table.ID != before.table && !t.justDealt() {
			t.play.jump(hand.View, count)
		}
	}
	deadline := table.Resumes - beforeClearing
	if table.Turn != nil {
		deadline = table.Turn.Began + intoTurn
	}
	t.play.run(f, hand.View, count, elapsed, float64(deadline-t.view.Now)/float64(tourney.Second))
}

// justDealt reports whether nobody has had time to act, so that a newcomer may as well see the deal.
func (t *Table) justDealt() bool {
	turn, hand := t.view.Table.Turn, t.hand().View
	return turn != nil && t.view.Now-turn.Began < tourney.Second && hand.Events[len(hand.Events)-1].Kind == holdem.DealtHole
}

func (t *Table) do(kind tourney.Kind) { t.Seat.Do(tourney.Command{Kind: kind}) }

func (t *Table) draw(f *ui.Frame) {
	switch t.told.Phase {
	case tourney.Announced, tourney.Registering:
		t.drawWaitingRoom(f)
	case tourney.Running:
		t.drawPlay(f)
	default:
		t.drawEnd(f)
	}
}

func (t *Table) drawPlay(f *ui.Frame) {
	area := f.Bounds()
	sidebar := area.W >= 1080 && area.H >= 600
	t.drawTopBar(f, area.CutTop(topBarHeight))
	if area = area.Inset(4, 4); sidebar {
		area = area.Inset(ui.Gap, ui.Gap)
		t.drawSidebar(f, area.CutRight(272))
		area.CutRight(12)
	}
	dock := cutDock(&area)
	table := t.view.Table
	if table == nil {
		table = &tourney.TableView{Seats: make([]tourney.Seat, t.config.MostAtTable), Button: -1}
	}
	cloth := felt{Frame: f, HoldemOptions: t.options, table: table, play: &t.play, own: t.view.You.Seat, bigBlind: t.bigBlind(), now: t.view.Now}
	f.Surface("holdem/felt", area)
	cloth.draw(area)
	if table.Hand == nil {
		t.drawLull(&cloth)
	}
	t.drawDock(f, dock)
}
