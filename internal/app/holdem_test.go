package app

import (
	"bytes"
	"image"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/cardroom/phh"
	"busbar/internal/cardroom/tourneyfile"
	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/solo"
	"busbar/internal/store"
	"busbar/scenes/holdem"
	"busbar/sim/tourney"
)

func inCardRoom(t *testing.T, saves store.Store) *player {
	p := newPlayer(t, saves)
	p.frameTime = time.Second / 10
	p.press("breakroom.title", "holdem.title")
	return p
}

// sitDown starts an offline tournament whose cards follow from a seed.
func (p *player) sitDown(config tourney.Config, seed int64) {
	id := profile.NewHoldemID(p.Now())
	p.breakRoom.tournaments.playSolo(id, must(solo.Start(p.profile, id, config, cardroom.SeedKey(seed), "You")))
}

func (p *player) cardSeat() holdem.Seat {
	p.t.Helper()
	switch screen := p.Screen().(type) {
	case *soloTable:
		return screen.Seat
	case *onlineTable:
		return screen.Seat
	default:
		p.t.Fatalf("the screen is a %T, with %q", screen, p.frame.Areas())
		return nil
	}
}

func (p *player) shows(id string) bool {
	_, ok := p.frame.Find(id)
	return ok
}

// waitFor runs frames until one of some widgets is on the screen, and returns it.
func (p *player) waitFor(ids ...string) string {
	p.t.Helper()
	for range 5000 {
		p.show(input.Snapshot{})
		for _, id := range ids {
			if p.shows(id) {
				return id
			}
		}
	}
	p.t.Fatalf("none of %q came, and the screen has %q", ids, p.frame.Areas())
	return ""
}

// playOut calls everything, and skips what it can, until the final rankings.
func (p *player) playOut() {
	p.t.Helper()
	for p.waitFor("holdem/call", "holdem/skip", "holdem.out.watch", "holdem.end.again") != "holdem.end.again" {
		p.key("C", "N")
	}
}

func TestARunnerUpIsToldHowLongIsReallyLeftToReenter(t *testing.T) {
	p := inCardRoom(t, store.Memory{})
	config := cardroom.Default("Duel")
	config.FillTo, config.Stack, config.Reentries = 2, 200, 1
	p.sitDown(config, 1)
	for p.waitFor("holdem/fold", "holdem/skip", "holdem.out.watch") != "holdem.out.watch" {
		p.key("F", "C", "N")
	}
	p.wantToRead(true, "Entry closes in 0:")
	p.inspect("holdem-runner-up")
}

// ownGain is what the player won in an exported hand, which must hold no cards that were not shown.
func ownGain(t *testing.T, hand phh.Entry) (gain int64) {
	for i, player := range hand.View.Players {
		if hand.Players[i] == "You" {
			gain = int64(player.Won - player.Paid)
		} else if !player.Shown && player.Cards[0] != 0 {
			t.Errorf("hand %s has the cards of %s, who did not show", hand.Name, hand.Players[i])
		}
	}
	return gain
}

func TestAQuickTournamentIsPlayedToItsRankingsAndItsHandsExported(t *testing.T) {
	saves := store.Memory{}
	p := inCardRoom(t, saves)
	p.key("Enter")
	if view := p.cardSeat().View(); view.Entrants != 12 || view.You.Status != tourney.Seated {
		t.Fatalf("one key led to %+v", view)
	}
	p.frameTime = 400 * time.Millisecond
	p.playOut()
	final := p.cardSeat().View()
	p.frameTime = time.Second / 10
	p.press("holdem.menu.leave")

	p = inCardRoom(t, saves)
	results := p.profile.HoldemResults()
	if len(results) != 1 || results[0].Place != final.You.Rank || len(results[0].Rankings) != 12 || p.shows("holdem/resume/0") {
		t.Fatalf("place %d left the results %+v and the games %+v", final.You.Rank, results, p.profile.HoldemGames())
	}
	p.press("holdem/result/0", "holdem/close", "holdem.hands.title", "holdem.hands.export-all", "holdem/hand/0", "holdem.hands.export")
	if len(p.downloads) != 2 {
		t.Fatalf("%d files were exported", len(p.downloads))
	}
	for name, data := range p.downloads {
		stack, hands := int64(cardroom.QuickGame("").Stack), 0
		for hand, err := range phh.Read(name, data) {
			if hands++; err != nil || !hand.Agrees() {
				t.Fatalf("%s: hand %s: %v", name, hand.Name, err)
			}
			if strings.HasSuffix(name, ".phhs") && hand.Number != hands {
				t.Errorf("the player's hand %d is numbered %d", hands, hand.Number)
			}
			stack += ownGain(t, hand)
		}
		if strings.HasSuffix(name, ".phhs") && stack != int64(final.You.Stack) || hands == 0 {
			t.Errorf("the %d hands of %s leave %d chips, and the table left %d", hands, name, stack, final.You.Stack)
		}
	}

	elsewhere := profile.Open(store.Memory{})
	must(elsewhere.Import(p.profile.Export()))
	if !reflect.DeepEqual(elsewhere.HoldemHands(), p.profile.HoldemHands()) || !reflect.DeepEqual(elsewhere.HoldemResults(), results) {
		t.Error("an export of progress lost hands or results")
	}
}

func TestReloadingOffersNoTurnTwice(t *testing.T) {
	ways := map[string]func(*player){
		"a call":         func(p *player) { p.key("C") },
		"a timeout":      func(p *player) { p.frameTime = 400 * time.Millisecond; p.wait(91 * time.Second) },
		"playScreen out": func(p *player) { p.cardSeat().Do(tourney.Command{Kind: tourney.SitOut}); p.wait(time.Second) },
	}
	for name, play := range ways {
		saves := store.Memory{}
		p := inCardRoom(t, saves)
		p.sitDown(cardroom.QuickGame("Quick"), 1)
		p.waitFor("holdem/call")
		first := p.cardSeat().View().Table

		// The game is never closed, as in a crash.
		p = inCardRoom(t, saves)
		p.press("holdem/resume/0")
		p.waitFor("holdem/call")
		if again := p.cardSeat().View().Table; !reflect.DeepEqual(again, first) {
			t.Fatalf("a turn that was not played came back as %+v, and was %+v", again, first)
		}
		play(p)

		p = inCardRoom(t, saves)
		p.press("holdem/resume/0")
		if table := p.cardSeat().View().Table; table.Hand.Number == first.Hand.Number && len(table.Hand.View.Events) <= first.Turn.Number {
			t.Errorf("after %s, reloading went back to the same turn", name)
		}
	}
}

func TestASecondWindowCannotPlayATurnAgain(t *testing.T) {
	saves := store.Memory{}
	one := inCardRoom(t, saves)
	one.sitDown(cardroom.QuickGame("Quick"), 1)
	other := inCardRoom(t, saves)
	other.press("holdem/resume/0")
	one.waitFor("holdem/call")
	other.waitFor("holdem/call")
	one.key("C")
	other.key("F")
	if hand := other.cardSeat().View().Table.Hand.View; hand.Players[hand.Reader].Folded || hand.Turn == hand.Reader {
		t.Errorf("the second window took back a call: %+v", hand.Events)
	}
}

func TestADialogStopsTheOfflineClockAndResigningAsksFirst(t *testing.T) {
	p := inCardRoom(t, store.Memory{})
	p.sitDown(cardroom.QuickGame("Quick"), 2)
	p.waitFor("holdem/call")
	p.key("Escape")
	before := p.cardSeat().View()
	p.press("holdem.option.four-colours", "holdem.menu.resign")
	if after := p.cardSeat().View(); after.Now != before.Now || after.You.Exit != 0 || !p.profile.HoldemOptions().FourColours {
		t.Fatalf("the clock went from %d to %d, and the player is %+v", before.Now, after.Now, after.You)
	}
	p.press("holdem.menu.resign")
	p.waitFor("holdem.out.watch")
	p.press("holdem.out.watch", "holdem.dock.tables")
	own := p.cardSeat().View().Table.ID
	for _, line := range p.cardSeat().Standings(0, 12) {
		if line.Table != own {
			p.press("holdem/watch/" + strconv.Itoa(int(line.Player)))
			break
		}
	}
	if p.cardSeat().View().Table.ID == own {
		t.Error("the other table could not be watched")
	}
	p.press("holdem.menu.leave")
	if results := p.profile.HoldemResults(); len(results) != 1 || results[0].Place < 11 || len(p.profile.HoldemGames()) != 0 {
		t.Errorf("leaving left %+v", results)
	}
}

func TestABetIsSizedByPresetKeysSliderAndTyping(t *testing.T) {
	ways := []struct {
		want int64
		size func(*player)
	}{
		{300, func(p *player) { p.key("Digit2") }},
		{400, func(p *player) { p.key("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft") }},
		{300, func(p *player) { p.device = input.Pad; p.key("PadUp", "PadUp", "PadUp", "PadDown") }},
		{1234, func(p *player) { p.key("T"); p.write("１,２３４"); p.key("Enter") }},
		{200, func(p *player) { p.fill("holdem/amount", "7") }},
		{5000, func(p *player) { p.drag(p.widget("holdem/slider"), p.widget("holdem/amount")) }},
	}
	for _, way := range ways {
		p := inCardRoom(t, store.Memory{})
		p.sitDown(cardroom.QuickGame("Quick"), unraisedSeed)
		p.waitFor("holdem/raise")
		turn := p.cardSeat().View().Table.Turn.Number
		way.size(p)
		p.key("R")
		if raise := p.cardSeat().View().Table.Hand.View.Events[turn]; int64(raise.To) != way.want {
			t.Errorf("a raise to %d came out as %+v", way.want, raise)
		}
	}
}

func TestAPadAlonePlaysSitsOutAndLeaves(t *testing.T) {
	p := inCardRoom(t, store.Memory{})
	p.device = input.Pad
	p.sitDown(cardroom.QuickGame("Quick"), unraisedSeed)
	p.waitFor("holdem/call")
	turn := p.cardSeat().View().Table.Turn.Number
	if p.key("PadRight", "PadRB"); p.cardSeat().View().Table.Hand.View.Events[turn].To != 300 {
		t.Fatalf("the hand went %+v", p.cardSeat().View().Table.Hand.View.Events)
	}
	p.waitFor("holdem.dock.sit-out")
	for range p.frame.Areas() {
		if p.frame.Focused() != "holdem.dock.sit-out" {
			p.key("PadBack")
		}
	}
	if p.key("PadA"); !p.cardSeat().View().You.SittingOut {
		t.Errorf("A did not sit the player out, and the focus is on %q", p.frame.Focused())
	}
	p.key("PadStart", "PadDown", "PadDown", "PadDown", "PadDown", "PadDown", "PadDown", "PadA")
	if !p.shows("holdem/resume/0") {
		t.Errorf("the menu led to %q", p.frame.Areas())
	}
}

// unraisedSeed deals a first hand in which nobody raises before the player.
const unraisedSeed = 1

func TestAPlayerWhoIsOutReenters(t *testing.T) {
	p := inCardRoom(t, store.Memory{})
	config := cardroom.QuickGame("Quick")
	config.Reentries, config.LateEntry, config.Stack = 1, tourney.Hour, 300
	p.sitDown(config, 3)
	for p.waitFor("holdem/call", "holdem.out.watch") == "holdem/call" {
		p.key("C")
	}
	p.press("holdem.out.re-enter")
	if you := p.cardSeat().View().You; you.Status == tourney.Out || you.Stack != 300 || you.ReentriesLeft != 0 {
		t.Errorf("after re-entering the player is %+v", you)
	}
}

func TestTheFormChecksSavesAndLoadsASetup(t *testing.T) {
	p := inCardRoom(t, store.Memory{})
	p.screen.Pixels = image.Pt(1280, 2600)
	p.press("holdem.form.title")
	form, _ := p.Screen().(*holdem.Form)
	for _, step := range [][3]string{
		{"term/fill_to", "10001", "１９"}, {"term/stack", "lots", "20 000"}, {"term/action_clock", "20", "1 min"},
		{"term/name", " ", `Ann's "big" night`}, {"level/2/big_blind", "10", "120"},
	} {
		p.fill("holdem/"+step[0], step[1])
		if p.press("holdem.form.start", "holdem.form.save"); p.Screen() != form || len(p.downloads) > 0 {
			t.Fatalf("%s of %q was taken", step[0], step[1])
		}
		p.fill("holdem/"+step[0], step[2])
	}
	p.press("holdem/term/policy/Balanced", "holdem.form.save", "holdem.form.start")
	file, played := p.downloads["tournament.toml"], p.cardSeat().Config()
	if played.FillTo != 19 || played.Stack != 20_000 || played.ActionClock != tourney.Minute || played.Name != `Ann's "big" night` ||
		played.Policy != tourney.Balanced || played.Levels[1].BigBlind != 120 {
		t.Fatalf("the form started %+v", played)
	}
	if saved := must(tourneyfile.Parse("saved", file, today)); !reflect.DeepEqual(saved, played) {
		t.Errorf("the saved file is %+v, and the tournament %+v", saved, played)
	}

	uploads := make(chan input.File, 1)
	p.Upload = func() <-chan input.File { return uploads }
	p.breakRoom.tournaments.showHoldemForm(holdem.Offline, p.breakRoom.tournaments.showHoldem)
	uploads <- input.File{Name: "mine.toml", Data: append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...)}
	if p.press("holdem.form.load", "holdem.form.start"); !reflect.DeepEqual(p.cardSeat().Config(), played) {
		t.Errorf("the loaded file started %+v", p.cardSeat().Config())
	}
}
