package input

import (
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/internal/kit/geom"
)

func at(id int, phase Phase, x float64) Contact { return Contact{id, phase, geom.V(x, 0)} }

// told reads frames of a quarter of a second, and says what each came to.
func told(frames ...[]Contact) string {
	var r Reader
	var story []string
	for i, contacts := range append(frames, nil, nil, nil) {
		in := r.Read(Snapshot{}, Raw{Now: time.Duration(i) * time.Second / 4, Density: 1, Contacts: contacts})
		for j, happened := range []bool{in.Primary.Pressed, in.Dragging, in.LongPress, in.Primary.Released, in.Cancelled, in.Pinch.Held} {
			if happened {
				story = append(story, []string{"press", "drag", "long", "release", "cancel", "pinch"}[j])
			}
		}
		if i == len(frames)+2 && in.Primary.Held {
			story = append(story, "stuck")
		}
	}
	return strings.Join(slices.Compact(story), " ")
}

func TestFingersAreRecognised(t *testing.T) {
	land, lift := at(1, Landed, 0), at(1, Lifted, 0)
	for name, c := range map[string]struct {
		frames [][]Contact
		want   string
	}{
		"a tap that wanders":        {[][]Contact{{land}, {at(1, Lifted, 9)}}, "press release"},
		"two taps in one frame":     {[][]Contact{{land, lift, land, lift}}, "press release press release"},
		"a drag that comes back":    {[][]Contact{{land}, {at(1, Moved, 11)}, {}, {}, {lift}}, "press drag release"},
		"a long press":              {[][]Contact{{land}, {}, {}, {}, {lift}}, "press long release"},
		"a cancelled touch":         {[][]Contact{{land}, {at(1, Lost, 0)}}, "press cancel"},
		"a second finger":           {[][]Contact{{land}, {at(2, Landed, 50)}, {at(2, Lifted, 50)}, {}, {}, {lift}}, "press cancel pinch"},
		"two fingers at once":       {[][]Contact{{land, at(2, Landed, 50)}, {lift, at(2, Lifted, 50)}}, "cancel pinch"},
		"a touch whose end is lost": {[][]Contact{{land}, {land}, {lift}}, "press release"},
	} {
		if got := told(c.frames...); got != c.want {
			t.Errorf("%s gives %q, want %q", name, got, c.want)
		}
	}
}

func TestPinchPansAndZooms(t *testing.T) {
	var r Reader
	r.Read(Snapshot{}, Raw{Contacts: []Contact{at(1, Landed, 0), at(2, Landed, 100)}})
	in := r.Read(Snapshot{}, Raw{Contacts: []Contact{at(1, Moved, 20), at(2, Moved, 220)}})
	if want := (Pinch{true, geom.V(120, 0), geom.V(70, 0), 2}); in.Pinch != want || in.Device != Finger {
		t.Errorf("the pinch is %+v, want %+v", in.Pinch, want)
	}
}

func TestLosingTheFocusLetsGo(t *testing.T) {
	var r Reader
	r.Read(Snapshot{Pressed: []Key{"W"}, Held: []Key{"W"}}, Raw{})
	if in := r.Read(Snapshot{Held: []Key{"W"}, Primary: Button{Released: true}, Away: true}, Raw{}); in.Holds(PanUp) || in.Primary.Released || !in.Cancelled {
		t.Errorf("away, the input is %+v", in)
	}
	if in := r.Read(Snapshot{Held: []Key{"W"}}, Raw{}); in.Holds(PanUp) {
		t.Error("a key whose release was missed is held again")
	}
	if in := r.Read(Snapshot{Pressed: []Key{"W"}, Held: []Key{"W"}}, Raw{}); !in.Holds(PanUp) {
		t.Error("the key no longer works")
	}
}

func TestStickStepsAndRepeatsButDoesNotDrift(t *testing.T) {
	var r Reader
	if in := r.Read(Snapshot{}, Raw{Pads: Pads{LeftStick: geom.V(0.1, 0.1)}}); in.Device == Pad || in.LeftStick.Len() > 0 {
		t.Errorf("a stick at rest gives %v", in.LeftStick)
	}
	var steps []int
	for tenth, lean := range []float64{1, 0.6, 1, 1, 1, 0, 0} {
		in := r.Read(Snapshot{}, Raw{Now: time.Duration(tenth) * time.Second / 10, Pads: Pads{LeftStick: geom.V(0, lean)}})
		if in.Repeats(GoDown) {
			steps = append(steps, tenth)
		}
	}
	if !slices.Equal(steps, []int{0, 4}) || r.Device != Pad {
		t.Errorf("it stepped at tenths %v", steps)
	}
}
