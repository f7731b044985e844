package live

import (
	"slices"
	"testing"
)

func TestANoteKeepsItsMakerAndGoesBackToThem(t *testing.T) {
	r := newRig(t, 3)
	heir, second, maker := r.players[0], r.players[1], r.players[2]
	note := notes.Create(&maker.Space, thing{Text: "mine"})
	r.settle()
	r.leave(maker)
	r.leave(heir)
	r.settle()
	r.records = [][]byte{r.store.All(Lasting)}
	r.crash()
	r.join(heir)
	if r.settle(); !second.byID[note.id].Mine() || heir.byID[note.id].Maker != maker.id {
		t.Fatalf("while its maker is away the note is %+v", heir.byID[note.id])
	}
	r.join(maker)
	r.settle()
	if r.wantAlike(); !note.Mine() {
		t.Errorf("the note stays with player %d", note.Owner)
	}
}

func TestWhatIsDoneToNotesOfflineOutlivesADropOrAReload(t *testing.T) {
	for name, comeBack := range map[string]func(*rig, *player){"drop": (*rig).join, "reload": (*rig).reload} {
		r := newRig(t, 2)
		maker, heir := r.players[0], r.players[1]
		pin := func(text string) *Object { return notes.Create(&maker.Space, thing{Text: text}) }
		edited, binned, rescued := pin("half"), pin("binned"), pin("binned by the heir")
		r.settle()
		pin("unanswered")
		maker.send()
		r.carryUp(maker, 1)
		r.leave(maker)
		r.settle()
		heir.byID[rescued.id].Destroy()
		notes.Set(edited, thing{Text: "half and half"})
		notes.Set(rescued, thing{Text: "rescued"})
		binned.Destroy()
		pin("new")
		r.settle()
		comeBack(r, maker)
		r.settle()

		var texts []string
		for _, note := range heir.view() {
			texts = append(texts, note.Text)
		}
		slices.Sort(texts)
		if r.wantAlike(); !slices.Equal(texts, []string{"half and half", "new", "rescued", "unanswered"}) || len(maker.Unsent()) > 0 {
			t.Errorf("after a %s the notes say %q, and %x is unsent", name, texts, maker.Unsent())
		}
	}
}
