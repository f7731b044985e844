package input

import (
	"slices"
	"strings"

	"busbar/internal/kit/geom"
)

// The buttons of a pad in the standard layout, by their names on an Xbox one. They come as keys.
const (
	PadA     Key = "PadA"
	PadB     Key = "PadB"
	PadX     Key = "PadX"
	PadY     Key = "PadY"
	PadLB    Key = "PadLB"
	PadRB    Key = "PadRB"
	PadLT    Key = "PadLT"
	PadRT    Key = "PadRT"
	PadBack  Key = "PadBack"
	PadStart Key = "PadStart"
	PadLS    Key = "PadLS"
	PadRS    Key = "PadRS"
	PadUp    Key = "PadUp"
	PadDown  Key = "PadDown"
	PadLeft  Key = "PadLeft"
	PadRight Key = "PadRight"

	// The left stick, pushed well over, is a second d-pad for the Go actions.
	leanUp    Key = "PadLeanUp"
	leanDown  Key = "PadLeanDown"
	leanLeft  Key = "PadLeanLeft"
	leanRight Key = "PadLeanRight"
)

func (k Key) device() Device {
	if strings.HasPrefix(string(k), "Pad") {
		return Pad
	}
	return Keyboard
}

// Pads is the state of all the pads that are plugged in, as if they were one.
type Pads struct {
	Held                  []Key
	LeftStick, RightStick geom.Vec
}

// steady takes out the drift of a stick at rest, and keeps its whole range.
func steady(stick geom.Vec) geom.Vec {
	const deadZone = 0.2
	if stick.Len() <= deadZone {
		return geom.Vec{}
	}
	return stick.Unit().Mul(min((stick.Len()-deadZone)/(1-deadZone), 1))
}

// keys is the buttons that are down, and the way that the left stick leans.
func (p Pads) keys(before []Key) []Key {
	const leaning, stillLeaning = 0.72, 0.45 // apart, so that a stick near the line does not chatter
	for _, way := range []struct {
		Key
		geom.Vec
	}{{leanUp, geom.V(0, -1)}, {leanDown, geom.V(0, 1)}, {leanLeft, geom.V(-1, 0)}, {leanRight, geom.V(1, 0)}} {
		if lean := p.LeftStick.Dot(way.Vec); lean > leaning || lean > stillLeaning && slices.Contains(before, way.Key) {
			return append(slices.Clone(p.Held), way.Key)
		}
	}
	return p.Held
}
