package editor

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/ui"
	"busbar/internal/typed"
	"busbar/sim"
)

// form is rows of fields that edit a copy of something, and note whether it changed.
type form struct {
	*ui.Column
	*Scene
	// terms is the copy that the pages edit.
	terms *sim.Terms
	// scope sets the ids of one item's fields apart from the next item's.
	scope   string
	changed bool
}

// amending runs a form on the level's terms, and amends them if it changes any.
func (s *Scene) amending(c *ui.Column, page func(*form)) {
	c.Dense = true
	fm := form{Column: c, Scene: s, terms: new(s.latestTerms().Clone())}
	if s.board.IfBuilder(c.Frame, func() { page(&fm) }); fm.changed {
		s.amend(*fm.terms)
	}
}

const fieldPrefix = "field/"

func (fm *form) id(key string) string { return fieldPrefix + fm.scope + key }

// line is the next strip for widgets that are one line high.
func (fm *form) line() geom.Rect { return fm.Strip(ui.FieldHeight(1)) }

// row is a labelled one, by the name of its field.
func (fm *form) row(key string, width float64) geom.Rect { return fm.Labelled("field."+key, width) }

const fieldWidth = 104

func (fm *form) text(key string, value *string, limit, lines int) {
	edit := fm.Field(fm.id(key), fm.Strip(ui.FieldHeight(lines)), ui.Field{Text: *value, Placeholder: fm.Say("field." + key), Limit: limit, Live: true})
	fm.Space(6)
	if edit.Done && strings.TrimSpace(edit.Text) != *value {
		*value, fm.changed = strings.TrimSpace(edit.Text), true
	}
}

// entry is a field for a figure. It returns the text once it has been changed, with full-width digits made plain.
func (fm *form) entry(key string, r geom.Rect, text, placeholder string, keypad ui.Keypad) (string, bool) {
	edit := fm.LineField(fm.id(key), r, ui.Field{Text: text, Placeholder: placeholder, Limit: 24, Keypad: keypad})
	return typed.Plain(edit.Text), edit.Done
}

// figure writes a number of the game's units as the author counts it.
func figure(value, unit int64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(float64(value)/float64(unit), 'f', 3, 64), "0"), ".")
}

// parse takes a number of the game's units, up to some size.
func (fm *form) parse(text string, unit, most int64) (int64, bool) {
	bare := strings.Trim(text, "$% ")
	exact, err := typed.Decimal(bare)
	if unit == 1 { // 1.000 may mean a thousand, and must not pass for one
		_, err = typed.Whole(bare)
	}
	n := math.Round(exact * float64(unit))
	if err != nil || math.Abs(n) > float64(most) {
		fm.complain(fm.Column.Frame, fm.Phrase("editor.not-a-number", i18n.With{"Text": typed.Quote(text)}))
		return 0, false
	}
	return int64(n), true
}

// optionalIn is a number that may be left blank, in which case the placeholder says what holds.
func (fm *form) optionalIn(key string, r geom.Rect, value *sim.Optional, unit int64, placeholder string) {
	shown := ""
	if value.Set {
		shown = figure(int64(value.Value), unit)
	}
	switch text, done := fm.entry(key, r, shown, placeholder, ui.Decimals); {
	case !done:
	case text == "":
		*value, fm.changed = sim.Optional{}, true
	default:
		if n, ok := fm.parse(text, unit, math.MaxInt32); ok {
			*value, fm.changed = sim.Some(int32(n)), true
		}
	}
}

func (fm *form) optional(key string, value *sim.Optional, unit int64, placeholder string) {
	fm.optionalIn(key, fm.row(key, fieldWidth), value, unit, placeholder)
}

// mostTyped is past every limit of the rules, which say what is wrong, and is too small to overflow on the way to them.
const mostTyped = 10 * sim.MaxCapacity

// numberIn is a number for which blank is zero. With a placeholder, zero is shown as that.
func (fm *form) numberIn(key string, r geom.Rect, value *int64, unit int64, placeholder string) {
	shown := ""
	if *value != 0 || placeholder == "" {
		shown = figure(*value, unit)
	}
	if text, done := fm.entry(key, r, shown, placeholder, ui.Decimals); done {
		if n, ok := fm.parse(cmp.Or(text, "0"), unit, mostTyped); ok {
			*value, fm.changed = n, true
		}
	}
}

// narrow keeps a number that is too large for a field too large.
func narrow(n int64) int32 { return int32(min(max(n, math.MinInt32), math.MaxInt32)) }

func (fm *form) number(key string, value *int64, unit int64, placeholder string) {
	fm.numberIn(key, fm.row(key, fieldWidth), value, unit, placeholder)
}

func (fm *form) tile(key string, tile *sim.Tile) {
	r := fm.row(key, fieldWidth+24)
	for i, axis := range []*int32{&tile.X, &tile.Y} {
		n := int64(*axis)
		fm.numberIn(key+"/"+"xy"[i:i+1], r.Column(i, 2, 6), &n, 1, "")
		*axis = narrow(n)
	}
}

// clock is a time of day, held as ticks after another. It keeps the day that it is on.
func (fm *form) clock(key string, ticks *int64, after int64) {
	fm.clockIn(key, fm.row(key, fieldWidth), ticks, after)
}

// minuteIn is a time of day that is held in minutes after midnight.
func (fm *form) minuteIn(key string, r geom.Rect, minutes *int16) {
	ticks := int64(*minutes) * sim.TicksPerMinute
	fm.clockIn(key, r, &ticks, 0)
	*minutes = int16(ticks / sim.TicksPerMinute)
}

func (fm *form) clockIn(key string, r geom.Rect, ticks *int64, after int64) {
	text, done := fm.entry(key, r, i18n.Clock((after+*ticks)%sim.TicksPerDay), "", ui.Letters)
	if !done {
		return
	}
	minutes, ok := typed.Clock(text)
	if !ok {
		fm.complain(fm.Column.Frame, fm.Phrase("editor.not-a-time", i18n.With{"Text": typed.Quote(text)}))
		return
	}
	timeOfDay := int64(minutes) * sim.TicksPerMinute
	*ticks = *ticks/sim.TicksPerDay*sim.TicksPerDay + (timeOfDay-after+sim.TicksPerDay)%sim.TicksPerDay
	fm.changed = true
}

func (fm *form) flag(key string, value *bool) {
	if fm.Toggle(fm.id(key), "field."+key, value) {
		fm.changed = true
	}
}

// pickIn chooses among labels, and reports whether the choice changed.
func pickIn[T ~uint8 | ~int](fm *form, key string, r geom.Rect, value *T, labels []string) bool {
	picked, ok := fm.Picker(fm.id(key), r, labels[*value], int(*value), labels)
	if !ok || T(picked) == *value {
		return false
	}
	*value, fm.changed = T(picked), true
	return true
}

// labels looks up a word for each of a kind's values.
func labels(fm *form, prefix string, names []string) []string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = fm.Say(prefix + name)
	}
	return words
}
