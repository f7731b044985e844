package sim

import "fmt"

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

var triggerSpecs = [TriggerKindCount]GoalSpec{
	PartsBuilt:    {Name: "built", Unit: 1, Most: MaxParts},
	CableLaid:     {Name: "laid", Unit: 1, Most: MaxParts},
	DevicesOnline: {Name: "online", Unit: 1, Most: MaxParts},
	TimePassed:    {Name: "hours", Unit: TicksPerHour, Most: MaxTicks},
	StressReached: {Name: "stress", Unit: Whole / 100, Most: MaxScale},
	CablesDropped: {Name: "drops", Unit: 1, Most: MaxParts},
	GridsShort:    {Name: "brownouts", Unit: 1, Most: MaxParts},
}

// Spec says how a file writes the kind, which is as it writes a goal.
func (k TriggerKind) Spec() GoalSpec { return triggerSpecs[k] }

// Trigger is a figure reaching a value.
type Trigger struct {
	Kind  TriggerKind
	Value int64
}

// Reached reports whether a trigger's figure is now at its value or above.
func (w *World) Reached(trigger Trigger) bool {
	w.settle()
	var figure int64
	switch trigger.Kind {
	case PartsBuilt:
		figure = sum(w.used.parts[:])
	case CableLaid:
		figure = sum(w.used.tiles[:])
	case DevicesOnline:
		figure = w.InService()
	case TimePassed:
		figure = w.tick
	case StressReached:
		figure = w.lan.PeakStress()
	case CablesDropped:
		figure = w.ledger.Drops
	case GridsShort:
		figure = w.power.Totals().Short
	default:
		return false
	}
	return figure >= trigger.Value
}

func sum(figures []int64) (total int64) {
	for _, figure := range figures {
		total += figure
	}
	return total
}

func (t *Terms) checkPrompt(p Prompt) error {
	known := p.Tool == ""
	for kind := range KindCount {
		known = known || p.Tool == kind.String()
	}
	for kind := range CableKindCount {
		known = known || p.Tool == kind.String()
	}
	if !known {
		return fmt.Errorf("there is no tool named %.40q", p.Tool)
	}
	return firstError(checkText("text", p.Text, MaxPrompt), t.checkBox(BoxOf(p.At, p.At)), p.When.check(), p.Until.check())
}

func (t Trigger) check() error {
	if t.Kind >= TriggerKindCount {
		return fmt.Errorf("there is no kind of trigger numbered %d", t.Kind)
	}
	spec := triggerSpecs[t.Kind]
	return bound{spec.Name, t.Value, 0, spec.Most, max(spec.Unit, 1)}.check()
}
