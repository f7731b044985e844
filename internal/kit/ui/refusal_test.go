package ui

import (
	"testing"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
)

// fussyForm has two fields. The first takes only "good", and refuses anything else after so many frames.
func fussyForm(delay int) (b *bench, taken *string) {
	b, taken = newBench(input.Keyboard), new("old")
	due := -1
	b.draw = func() {
		edit := b.Field("first", geom.R(0, 0, 300, 30), Field{Text: *taken, Focus: true})
		if edit.Done && edit.Text == "good" {
			*taken = edit.Text
		} else if edit.Done {
			due = delay
		}
		if due--; due == -1 {
			b.RefuseEntry()
		}
		b.Field("second", geom.R(0, 100, 300, 30), Field{})
	}
	b.wait(2)
	return b, taken
}

func (b *bench) write(text string) { b.frame(input.Snapshot{Typed: text}, input.Raw{}) }

func TestRefusedEntryKeepsItsTextAndTheKeyboard(t *testing.T) {
	for _, key := range []input.Key{"Enter", "Tab"} {
		for _, delay := range []int{0, 1, 2, 10} {
			b, taken := fussyForm(delay)
			b.write("bad")
			b.keys(key)
			b.wait(12)
			if entry, typing := b.Entry(); !typing || entry.ID != "first" || entry.Text != "bad" {
				t.Fatalf("%s, refused after %d frames, left the keyboard with %+v", key, delay, entry)
			}
			b.write("good")
			if b.keys("Enter"); *taken != "good" {
				t.Errorf("%s, refused after %d frames: the next try gave %q", key, delay, *taken)
			}
		}
	}
}

func TestRefusalTrapsNobody(t *testing.T) {
	for name, leave := range map[string]func(*bench){
		"a second Tab":           func(b *bench) { b.keys("Tab"); b.wait(12); b.keys("Tab") },
		"a click":                func(b *bench) { b.tap(geom.V(50, 115)) },
		"typing in the next one": func(b *bench) { b.keys("Tab"); b.write("on") },
	} {
		b, _ := fussyForm(10)
		b.write("bad")
		leave(b)
		b.wait(12)
		if entry, _ := b.Entry(); entry.ID != "second" {
			t.Errorf("after %s the keyboard is with %q", name, entry.ID)
		}
	}
}
