package app

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"busbar/internal/cardroom"
	"busbar/internal/kit/sound"
	"busbar/internal/store"
	"busbar/sim"
)

// strengths lists how strongly a cue has been played each time.
func (e *ear) strengths(cue sound.Cue) (strengths []float64) {
	for _, sheet := range e.sheets {
		if strength := sheet.Strength(cue); strength > 0 {
			strengths = append(strengths, strength)
		}
	}
	return strengths
}

func TestAFriendIsHeardOnceAndMoreQuietly(t *testing.T) {
	y := newParty(t)
	ada, link := y.hostSandbox(store.Memory{})
	bo := y.join(link, "Bo")
	y.awaitWidget(bo, "company") // what comes before the first frame is old news
	maker, friend := ada.listen(), bo.listen()
	for _, deed := range []struct {
		cue sound.Cue
		do  func()
	}{
		{sound.Place, func() { ada.buildAt(sim.Hub, 0) }},
		{sound.Undo, func() { ada.key("Ctrl+Z") }},
		{sound.Flare, func() { ada.key("G") }},
		{sound.Hop, func() { ada.frameTime = time.Millisecond * 4; ada.key("H") }},
		{sound.Message, func() { ada.key("C"); ada.answer("speech/text", "Over here") }},
	} {
		deed.do()
		y.until(fmt.Sprint("cue ", deed.cue), func() bool { return len(maker.strengths(deed.cue)) > 0 && len(friend.strengths(deed.cue)) > 0 })
		ada.wait(time.Second / 4)
		bo.wait(time.Second / 4)
		if own, other := maker.strengths(deed.cue), friend.strengths(deed.cue); !slices.Equal(own, []float64{1}) || len(other) != 1 || other[0] >= 1 {
			t.Errorf("cue %d is heard by its maker at %v, and by a friend at %v", deed.cue, own, other)
		}
	}
}

func TestATurnAtCardsIsAnnouncedOnceAndThenHurried(t *testing.T) {
	p := inCardRoom(t, store.Memory{})
	e := p.listen()
	p.sitDown(cardroom.QuickGame("Quick"), 1)
	for waited := 0; len(e.strengths(sound.Hurry)) == 0; waited++ {
		if p.wait(time.Second); waited > 120 {
			t.Fatalf("the clock gave no warning, after cues %v", e.cues())
		}
	}
	if len(e.strengths(sound.Card)) == 0 || len(e.strengths(sound.YourTurn)) != 1 {
		t.Errorf("the first turn plays cues %v", e.cues())
	}
}
