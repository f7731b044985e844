package sim

import "busbar/sim/usererr"

// Prompt is a line of teaching that points at the board. It has no effect on the rules.
type Prompt struct {
	Text string
	// It shows while When is reached and Until is not. With no When it takes its turn among
	// the first prompts, and with no Until it stays until the player's next move.
	When, Until Trigger
	// At is the tile that it points to, if Points.
	At     Tile
	Points bool
	// Tool is the name of a kind of part or cable whose button it points to.
	Tool string
}

// TriggerKind is a figure that a prompt can wait for.
type TriggerKind uint8

// The kinds of trigger. Their numbers are saved, so new ones go at the end.
const (
	NoTrigger TriggerKind = iota
	// PartsBuilt and CableLaid count what the player has added: parts, and tiles of cable.
	PartsBuilt
	CableLaid
	DevicesOnline
	// TimePassed counts ticks. One tick means that the shift has started.
	TimePassed
	StressReached
	CablesDropped
	// GridsShort counts the grids in a brownout.
	GridsShort
	// TriggerKindCount is the number of kinds, for ranging over them.
	TriggerKindCount
)

// triggerSpecs declares each kind: how a file writes it, and how it is measured.
var triggerSpecs = [TriggerKindCount]struct {
	Figure
	measure func(*World) int64
}{
	NoTrigger: {Figure: Figure{Unit: 1}},
	PartsBuilt: {
		Figure{"built", 1, MaxParts, "The player has added so many parts."},
		func(w *World) int64 { return sum(w.used.parts[:]) },
	},
	CableLaid: {
		Figure{"laid", 1, MaxParts, "The player has laid so many tiles of cable."},
		func(w *World) int64 { return sum(w.used.tiles[:]) },
	},
	DevicesOnline: {Figure{"online", 1, MaxParts, "So many devices are in service."}, (*World).InService},
	TimePassed:    {Figure{"hours", TicksPerHour, MaxTicks, "So many game hours have passed. 0.001 is the first tick."}, (*World).Tick},
	StressReached: {
		Figure{"stress", Whole / 100, MaxScale, "A cable is at this per cent of its capacity."},
		(*World).PeakStress,
	},
	CablesDropped: {Figure{"drops", 1, MaxParts, "So many cables have dropped from overload."}, drops},
	GridsShort: {
		Figure{"brownouts", 1, MaxParts, "So many grids are short of their demand."},
		func(w *World) int64 { return w.power.Totals().Short },
	},
}

// Figure says how a file writes the kind.
func (k TriggerKind) Figure() Figure { return triggerSpecs[k].Figure }

// Trigger is a figure reaching a value.
type Trigger struct {
	Kind  TriggerKind
	Value int64
}

// Reached reports whether a trigger's figure is now at its value or above.
func (w *World) Reached(trigger Trigger) bool {
	w.settle()
	return trigger.Kind != NoTrigger && triggerSpecs[trigger.Kind].measure(w) >= trigger.Value
}

func sum(figures []int64) (total int64) {
	for _, figure := range figures {
		total += figure
	}
	return total
}

func (t *Terms) checkPrompt(p Prompt) error {
	_, isPart := KindNamed(p.Tool)
	_, isCable := CableKindNamed(p.Tool)
	if p.Tool != "" && !isPart && !isCable {
		return usererr.Errorf("there is no tool named %.40q", p.Tool)
	}
	return firstError(checkText("text", p.Text, MaxPrompt), t.checkBox(BoxOf(p.At, p.At)), p.When.check(), p.Until.check())
}

func (t Trigger) check() error {
	if t.Kind >= TriggerKindCount {
		return usererr.Errorf("there is no kind of trigger numbered %d", t.Kind)
	}
	return triggerSpecs[t.Kind].check(t.Value)
}
