package app

import (
	"bytes"
	"strings"
	"testing"

	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim"
)

// typingIn is the field that has the keyboard, and its text.
func (p *player) typingIn() (id, text string) {
	for range 3 {
		p.show(input.Snapshot{})
	}
	if entry, typing := p.frame.Entry(); typing {
		return entry.ID, entry.Text
	}
	return "", ""
}

func (p *player) openCustomMines() {
	p.breakRoom.showMines()
	p.pressByKeys("mines.custom.title")
}

// askingFields are those whose text only their dialog holds.
var askingFields = []struct {
	id, bad string
	open    func(*player)
}{
	{"endless/seed", "1,00", func(p *player) { p.runs.showEndless() }},
	{"open-link/text", "no link", func(p *player) { p.links.askForLink() }},
	{"join", "no code", func(p *player) { p.press("coop.title", "coop.join") }},
	{"mines/custom/mines", "9,999", (*player).openCustomMines},
	{"mines/custom/side/1", "wide", (*player).openCustomMines},
	{"holdem/term/stack", "lots", func(p *player) { p.press("breakroom.title", "holdem.title", "holdem.form.title") }},
}

func keyboardPlayer(t *testing.T, saves store.Store) *player {
	p := newPlayer(t, saves)
	p.device = input.Keyboard
	return p
}

func TestEveryFieldKeepsTheKeyboardAfterARefusal(t *testing.T) {
	check := func(p *player, id, bad string) {
		p.fill(id, bad)
		if focused, text := p.typingIn(); focused != id || text != bad {
			t.Errorf("after %q was refused in %s, the keyboard is with %q, which has %q", bad, id, focused, text)
		}
		p.key("Escape")
	}
	for _, field := range askingFields {
		p := keyboardPlayer(t, store.Memory{})
		field.open(p)
		check(p, field.id, field.bad)
	}
	p := newPlayer(t, store.Memory{})
	p.EditNothing()
	check(p, "field/size/x", "ten")
	check(p, "field/size/x", "5,000") // which the rules refuse
	check(p, "field/start", "25:00")
}

func TestEveryFieldForANumberTakesSeparatorsAndWideDigits(t *testing.T) {
	for _, text := range []string{"1,000", "１０００", "１、０００"} {
		p := keyboardPlayer(t, store.Memory{})
		p.EditNothing()
		p.press("tab/rules")
		if p.fill("field/budget", text); p.world().Terms().Budget != sim.Some(1000) {
			t.Errorf("%q is a budget of %v", text, p.world().Terms().Budget)
		}
		p.runs.showEndless()
		if p.fill("endless/seed", text); p.world().Terms().Seed != 1000 {
			t.Errorf("%q is the seed %d", text, p.world().Terms().Seed)
		}
		p.openCustomMines()
		p.fill("mines/custom/side/0", text)
		p.fill("mines/custom/mines", text)
		p.press("menu.play")
		if board := p.profile.MinesOptions().Custom; board == nil || board.Sides[0] != 1000 || board.Mines != 1000 {
			t.Errorf("%q makes the minefield %+v", text, board)
		}
		p.showTitle()
		p.press("breakroom.title", "holdem.title", "holdem.form.title")
		p.fill("holdem/term/stack", text)
		if p.press("holdem.form.start"); p.cardSeat().Config().Stack != 1000 {
			t.Errorf("%q is a stack of %d", text, p.cardSeat().Config().Stack)
		}
	}
}

func TestEmptyMinesFieldGoesOnFollowingTheSize(t *testing.T) {
	p := keyboardPlayer(t, store.Memory{})
	p.openCustomMines()
	p.press("menu.play")
	small := p.profile.MinesOptions().Custom.Mines
	p.openCustomMines()
	p.fill("mines/custom/side/0", "30")
	if p.press("menu.play"); p.profile.MinesOptions().Custom.Mines <= small {
		t.Errorf("a board five times the size has %d mines, after %d", p.profile.MinesOptions().Custom.Mines, small)
	}
}

func TestTextTypedJustBeforeAReloadIsKept(t *testing.T) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	p.EditNothing()
	p.press("field/name")
	p.write("Half a na")
	p.hide()
	p.write("me") // the tab was only hidden
	p.hide()
	draft := func() *sim.Terms { return must(openDraft(profile.Open(saves).Games(profile.Draft)[0])).Terms() }
	if name := draft().Name; name != "Half a name" {
		t.Errorf("the draft is called %q", name)
	}
	p.press("field/seed")
	p.write("42")
	if p.hide(); draft().Seed != 42 {
		t.Errorf("the draft's seed is %d", draft().Seed)
	}
	p.drafts.showMyLevels()
	card, _ := p.sees("saved/")
	p.press(card + "/rename")
	p.write("Renamed")
	if p.hide(); draft().Name != "Renamed" {
		t.Errorf("the card is called %q", draft().Name)
	}
}

func TestTextInADialogIsThereOnceAfterAReload(t *testing.T) {
	for _, field := range askingFields {
		saves := store.Memory{}
		for visit, want := range []bool{false, true, false} {
			p := keyboardPlayer(t, saves)
			field.open(p)
			p.press(field.id)
			if _, text := p.typingIn(); strings.Contains(text, "half typed") != want {
				t.Errorf("on visit %d, %s has %q", visit, field.id, text)
			}
			if visit == 0 {
				p.write("half typed")
			} else {
				p.showTitle()
				p.typingIn()
			}
			if p.hide(); bytes.Contains(p.profile.Export(), []byte("half typed")) {
				t.Errorf("an export has what was typed in %s", field.id)
			}
		}
	}
}
