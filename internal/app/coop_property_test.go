package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"busbar/internal/online/live"
	"busbar/internal/online/servertest"
	"busbar/internal/store"
	"busbar/scenes/board/company"
	"busbar/sim"
)

// worker is a guest in a shared editor, and what the room must hold of their work in the end.
type worker struct {
	*caller
	name string
	// field is a setting that nobody else changes, and text what was last typed there.
	field, text string
	// row is where they begin to build. undoable counts what they have built since they last changed the field.
	row      int32
	built    []sim.Tile
	undoable int
	notes    []string
	// made numbers all that they make, so that no two things are alike.
	made int32
}

func (w *worker) next() string {
	w.made++
	return fmt.Sprint(w.name, w.made)
}

func (w *worker) place() {
	w.next()
	at := sim.Tile{X: w.made % 16, Y: w.row + w.made/16}
	w.coop.visit.Submit(sim.Batch{sim.Place{Kind: sim.PC, At: at}})
	w.built, w.undoable = append(w.built, at), w.undoable+1
}

// undo shows up a gesture that is made twice, which a second part on one tile would not.
func (w *worker) undo() {
	if w.undoable > 0 {
		w.coop.visit.Undo()
		w.built, w.undoable = w.built[:len(w.built)-1], w.undoable-1
	}
}

func (w *worker) typeInField() {
	w.text, w.undoable = w.next(), 0
	w.press(w.field)
	w.key("Ctrl+A")
	w.write(w.text)
}

func (w *worker) typeNote() {
	w.notes = append(w.notes, w.next())
	w.beginNote(0, w.notes[len(w.notes)-1])
}

// changeOldestNote moves it to the end of the list, or throws it away if it is given no text.
func (w *worker) changeOldestNote(text string) {
	var oldest *live.Object
	for object, note := range company.Notes.All(&w.coop.visit.Objects) {
		if len(w.notes) > 0 && note.Text == w.notes[0] && object.Mine() {
			oldest = object
		}
	}
	if oldest == nil {
		return
	}
	if w.notes = w.notes[1:]; text == "" {
		oldest.Destroy()
		return
	}
	company.Notes.Set(oldest, company.Note{Text: text})
	w.notes = append(w.notes, text)
}

func (w *worker) act(random *rand.Rand) string {
	then := func(first, second func()) func() { return func() { first(); second() } }
	enter := func() { w.key("Enter") }
	actions := []struct {
		name string
		do   func()
	}{
		{"places a part", w.place},
		{"places two", then(w.place, w.place)},
		{"undoes", w.undo},
		{"fills a field", then(w.typeInField, enter)},
		{"reloads in a field", then(w.typeInField, w.reload)},
		{"pins a note", then(w.typeNote, enter)},
		{"reloads in a note", then(w.typeNote, w.reload)},
		{"rewrites a note", func() { w.changeOldestNote(w.next()) }},
		{"bins a note", func() { w.changeOldestNote("") }},
		{"is not heard", then(w.line.Cut, func() { w.mend(); w.line.Swallow(servertest.ToServer) })},
		{"hears nothing", then(w.line.Cut, func() { w.mend(); w.line.Swallow(servertest.ToClient) })},
		{"drops", w.drop},
		{"is back", then(w.line.Cut, w.mend)},
		{"reloads", w.reload},
	}
	action := actions[random.IntN(len(actions))]
	action.do()
	return action.name
}

func TestCoopWorkOutlastsRandomDropsAndReloads(t *testing.T) {
	const seeds, steps = 3, 50
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			y, random := newParty(t), rand.New(rand.NewPCG(seed, 0))
			ada, _ := y.hostEditor(store.Memory{})
			bo := &worker{caller: y.call(ada, "Bo"), name: "Bo", field: "field/name", text: ada.world().Terms().Name}
			cy := &worker{caller: y.call(ada, "Cy"), name: "Cy", field: "field/brief", text: ada.world().Terms().Brief, row: 6}
			workers, longDrop := []*worker{bo, cy}, random.IntN(steps)
			for step := range steps {
				w := workers[random.IntN(len(workers))]
				if step == longDrop {
					t.Log(w.name, "drops for long")
					w.dropForLong()
				}
				t.Log(w.name, w.act(random))
			}

			notes := map[string]string{}
			for _, w := range workers {
				w.line.Cut()
				w.mend()
				for _, text := range w.notes {
					notes[text] = w.name
				}
			}
			y.agree()
			y.awaitNotes(notes)
			if terms := ada.world().Terms(); terms.Name != bo.text || terms.Brief != cy.text {
				t.Errorf("the level is %q: %q, want %q: %q", terms.Name, terms.Brief, bo.text, cy.text)
			}
			var parts []sim.Tile
			for _, part := range ada.world().Parts() {
				parts = append(parts, part.At)
			}
			want := slices.Concat(bo.built, cy.built)
			if len(parts) != len(want) || slices.ContainsFunc(want, func(at sim.Tile) bool { return !slices.Contains(parts, at) }) {
				t.Errorf("there are parts at %v, want %v", parts, want)
			}
		})
	}
}
