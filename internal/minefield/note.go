package minefield

import (
	"math"

	"busbar/internal/i18n"
	"busbar/sim/mines"
)

// Tone is the sort of thing that a Note says.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Waiting
	Hinting
	Good
	Bad
)

// Note is what there is to say about a game at present.
type Note struct {
	Tone     Tone
	Headline string
	// Sentences are each whole, and follow one another.
	Sentences []string
}

// Note says what has happened, what a hint proves, or else what is at the cursor.
func (s *Session) Note(w *i18n.Words) Note {
	switch state := s.State(); {
	case state == mines.Ready:
		return Note{Plain, w.Say("mines.ready"), []string{w.Say("mines.ready-note")}}
	case state == mines.Laying && !s.Board().NoGuess:
		return Note{Waiting, w.Say("mines.laying"), nil}
	case state == mines.Laying:
		return Note{Waiting, w.Say("mines.laying"), []string{w.Say("mines.laying-note")}}
	case state == mines.NoBoard:
		return Note{Bad, w.Say("mines.no-board"), []string{w.Say("mines.no-board-note")}}
	case state == mines.Won:
		return Note{Good, w.Phrase("mines.won", i18n.With{"Time": Stopwatch(s.Elapsed())}), []string{s.standing(w)}}
	case state == mines.Lost:
		return Note{Bad, w.Say("mines.lost"), s.review(w)}
	case s.chore() == moving:
		return Note{Waiting, w.Say("mines.moving"), nil}
	case s.chore() == thinking:
		return Note{Waiting, w.Say("mines.thinking"), nil}
	case s.hint != nil && s.hint.Cell != mines.None:
		return s.hintNote(w)
	}
	return s.cursorNote(w)
}

func (s *Session) cursorNote(w *i18n.Words) Note {
	note := Note{Headline: w.Count("mines.neighbours-lit", int64(len(s.near)))}
	if c := s.game.Cell(s.Cursor()); c.Open {
		note.Sentences = []string{w.Phrase("mines.around", i18n.With{
			"Mines": number(c.Number), "Flags": number(c.Number - c.Left), "Closed": number(c.Unflagged),
		})}
	}
	return note
}

func (s *Session) standing(w *i18n.Words) string {
	switch {
	case s.record:
		return w.Say("mines.record")
	case s.kept.Hinted:
		return w.Say("mines.no-record-hinted")
	case s.kept.Known:
		return w.Say("mines.no-record-known")
	}
	return w.Phrase("mines.best-stands", i18n.With{"Time": Stopwatch(s.best)})
}

func (s *Session) review(w *i18n.Words) []string {
	switch {
	case s.hint == nil:
		return []string{w.Say("mines.review.thinking")}
	case s.hint.Reason != mines.Guess && s.hint.Cell != mines.None:
		return []string{w.Phrase("mines.review.safe", i18n.With{"Where": s.where(s.hint.Cell)}), s.why(w)}
	case s.hint.OutOfSteps:
		return []string{w.Say("mines.review.unknown")}
	}
	return []string{w.Say("mines.review.none")}
}

func (s *Session) hintNote(w *i18n.Words) Note {
	with := i18n.With{"Where": s.where(s.hint.Cell), "Chance": percent(s.hint.Chance)}
	switch {
	case s.hint.Reason == mines.Guess && s.hint.OutOfSteps:
		return Note{Hinting, w.Say("mines.hint.unknown"), []string{w.Phrase("mines.hint.estimate", with)}}
	case s.hint.Reason == mines.Guess:
		return Note{Hinting, w.Say("mines.hint.none"), []string{w.Phrase("mines.hint.guess", with)}}
	case s.hint.Mine:
		return Note{Hinting, w.Phrase("mines.hint.mine", with), []string{s.why(w)}}
	case s.game.Cell(s.hint.Cell).Flagged:
		return Note{Hinting, w.Phrase("mines.hint.wrong-flag", with), []string{s.why(w)}}
	}
	return Note{Hinting, w.Phrase("mines.hint.safe", with), []string{s.why(w)}}
}

// why puts a hint's proof in words.
func (s *Session) why(w *i18n.Words) string {
	key, numbers := "mines.why-safe.", s.hint.Numbers
	if s.hint.Mine {
		key = "mines.why-mine."
	}
	with := i18n.With{"Count": number(len(numbers)), "Mines": number(s.kept.Board.Mines)}
	for i, name := range []string{"First", "Second"}[:min(len(numbers), 2)] {
		with[name] = number(s.Look(numbers[i]).Count)
	}
	if s.hint.Reason == mines.MineCount && len(numbers) == 0 {
		return w.Phrase(key+"count-alone", with)
	}
	return w.Phrase(key+string(s.hint.Reason), with)
}

// percent never rounds a risk to none, or to a certainty.
func percent(chance float64) string {
	const least = 0.001
	if chance < least {
		return "<0.1%"
	}
	return i18n.Tenths(int64(math.Round(min(chance, 1-least)*1000)), 10) + "%"
}
