package lesson

import (
	"strings"
	"testing"

	"busbar/sim"
)

func (p pupil) make(moves ...string) pupil {
	for _, move := range moves {
		must(0, p.try(entries("0 " + move)[0]))
	}
	return p
}

func (p pupil) wantToHear(t *testing.T, words string) Cue {
	t.Helper()
	if said := p.says(); !strings.HasPrefix(said, words) || words == "" && said != "" {
		t.Errorf("the prompt is %q, want %q", said, words)
	}
	cue, _ := p.Cue(p.World())
	return cue
}

const officePC = "connect 6,2 6,6"

func TestTheRingFollowsThePartThatAStepAskedFor(t *testing.T) {
	p := pupilOf("first-light").make(officePC, "place hub 12,5")
	if cue := p.wantToHear(t, "Pick Cable again"); cue.At != xy(12, 5) {
		t.Errorf("the ring is on %v", cue.At)
	}
	p.make("connect 12,5 6,6").wantToHear(t, "A hub shares") // with less cable than the step counts on
}

func TestAStepIsNotDoneByOtherWorkOfTheSameAmount(t *testing.T) {
	pupilOf("first-light").make("place hub 17,6", "connect 17,6 6,6", "connect 17,6 17,3").wantToHear(t, "Pick Cable, and")
	pupilOf("first-light").make(officePC, "place hub 17,6", "connect 17,6 17,3", "connect 17,6 21,6").wantToHear(t, "Pick Cable again")
}

func TestClosingAStepDoesNotBringUpTheNext(t *testing.T) {
	p := pupilOf("first-light")
	p.Close(0)
	p.wantToHear(t, "")
	p.make(officePC).wantToHear(t, "The line has too few")
}

func TestAStepKnowsWhichPortsAreUsedUp(t *testing.T) {
	const line, pc, hub = 0, 3, 7
	for _, c := range []struct {
		moves       []string
		full, spare sim.ID
	}{
		{[]string{officePC, "place hub 17,6"}, sim.NoID, sim.NoID},
		{[]string{officePC, "connect 17,3 6,6", "place hub 17,6"}, line, sim.NoID},
		{[]string{"connect 17,3 6,6", "place hub 17,6", "connect 17,6 6,6"}, line, hub},
		{[]string{"place hub 8,2", "connect 8,2 6,2"}, pc, sim.NoID},
	} {
		p := pupilOf("first-light").make(c.moves...)
		if cue, _ := p.Cue(p.World()); cue.Full != c.full || cue.Spare != c.spare {
			t.Errorf("after %q, %d is full and %d has a port, want %d and %d", c.moves, cue.Full, cue.Spare, c.full, c.spare)
		}
	}
}

func TestRemarksAreReadOneToAMoveAndNotAgainOnReopening(t *testing.T) {
	p := pupilOf("over-the-ridge")
	p.wantToHear(t, "This generator stops")
	p.make("place pole 1,1").wantToHear(t, "A pylon reaches")
	pupil{p.History, New(p.World(), true)}.wantToHear(t, "")
}

const cutOffice = `{"format": 1, "size": [9, 3], "systems": ["lan"], "hours": 2,
	"parts": [{"id": 0, "kind": "wan", "at": [1, 1]}, {"id": 1, "kind": "pc", "at": [7, 1]}],
	"events": [{"after": 0.1, "what": "cable-cut", "from": [4, 0], "to": [4, 2]}],
	"prompts": [{"until": {"online": 1}, "text": "Cable the PC."}]}`

func TestACutDoesNotAskAgainForWhatWasBuilt(t *testing.T) {
	p := pupilOn([]byte(cutOffice)).make("connect 1,1 7,1", "start")
	for p.World().InService() > 0 {
		p.Step()
	}
	hash := p.World().Hash()
	if p.wantToHear(t, ""); p.World().Hash() != hash || p.World().InService() != 0 {
		t.Error("looking for a prompt changed the board")
	}
	p.make("disconnect 1,1 7,1").wantToHear(t, "Cable the PC")
}
