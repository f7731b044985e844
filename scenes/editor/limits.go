package editor

import (
	"fmt"
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
)

// The fields in this file take only what the rules would, and say why not in the words of the form.

// limits are those of a figure, in the game's units, and how many of those the author counts as one.
type limits struct{ least, most, unit int64 }

// boundedIn is a number within limits, or blank if there is a placeholder. A refusal names the field by its label.
func (fm *form) boundedIn(key, label string, r geom.Rect, value *int64, l limits, placeholder string) {
	entered, changed := *value, fm.changed
	fm.numberIn(key, r, &entered, l.unit, placeholder)
	if entered == *value || l.least <= entered && entered <= l.most || entered == 0 && placeholder != "" {
		*value = entered
		return
	}
	fm.changed = changed
	fm.complain(fm.Column.Frame, fm.Phrase("editor.out-of-range", i18n.With{
		"Field": fm.Say("field." + label), "Least": i18n.Number(l.least / l.unit), "Most": i18n.Number(l.most / l.unit),
	}))
}

func (fm *form) bounded(key string, value *int64, l limits, placeholder string) {
	fm.boundedIn(key, key, fm.row(key, fieldWidth), value, l, placeholder)
}

// pickAmong chooses one of some values, whose words are in the catalogue under a prefix.
func pickAmong[T interface {
	comparable
	fmt.Stringer
}](fm *form, key string, r geom.Rect, value *T, choice []T, prefix string) {
	if chosen := max(slices.Index(choice, *value), 0); pickIn(fm, key, r, &chosen, labels(fm, prefix, namesOf(choice))) {
		*value = choice[chosen]
	}
}

func namesOf[T fmt.Stringer](values []T) (names []string) {
	for _, value := range values {
		names = append(names, value.String())
	}
	return names
}

// refuse says why a press did nothing.
func (fm *form) refuse(text string) { fm.toast.Show(fm.Column.Frame, look.Cross, look.Red, text) }
