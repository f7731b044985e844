// Package sound is what the game asks to be heard, and the synthesiser that makes it.
//
// On each frame the scenes fill in a [Sheet]: the cues that have just happened,
// and how the beds stand. Two tracks, [Cues] and [Beds], turn sheets into
// samples. Nothing here knows of a device or a clock.
package sound

// Cue is something that has happened, and makes a short sound.
type Cue uint8

// The cues of every screen.
const (
	Click Cue = iota
	Refuse
	Win
	Lose

	// On a site.

	Place
	Cable
	Remove
	Repair
	Toggle
	Undo
	Redo
	Start
	Notice
	Drop
	Trip
	Fail
	Storm
	Break
	Mend
	Join
	Shed
	Reclose
	Beep
	Made
	Shipped
	Spoil

	// In company.

	Hop
	Flare
	Message

	// In a minefield.

	Open
	Flood
	Flag
	Unflag
	Blast

	// At the card table.

	Card
	Fold
	Check
	Chips
	Pot
	YourTurn
	Hurry

	cueCount
)

// Ambience is how the beds stand. Each figure runs from 0 to 1, and the zero Ambience is silence.
type Ambience struct {
	// Load is how hard the site is working.
	Load float64
	// Danger is how near the worst overloaded cable is to dropping.
	Danger float64
	// Hum is how much of the grid's supply is drawn, and Sag is the share of its demand that goes unmet.
	Hum, Sag float64
}

// Sheet is the sound of one frame. It holds each cue once, however often that is played.
type Sheet struct {
	// Ambience must be stated on every frame, or it fades out.
	Ambience Ambience
	// Volume runs from 0 to 1.
	Volume float64

	strengths [cueCount]float32
}

// Play sounds a cue.
func (s *Sheet) Play(cue Cue) { s.strengths[cue] = 1 }

// Overhear sounds a cue more quietly, as something that another player did.
func (s *Sheet) Overhear(cue Cue) { s.strengths[cue] = max(s.strengths[cue], 0.4) }

// Strength is 1 for a cue that was played, less for one overheard, and 0 for the rest.
func (s *Sheet) Strength(cue Cue) float64 { return float64(s.strengths[cue]) }

// HasCues reports whether anything was played or overheard.
func (s *Sheet) HasCues() bool { return s.strengths != [cueCount]float32{} }
