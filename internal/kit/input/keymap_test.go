package input

import (
	"math"
	"slices"
	"strings"
	"testing"
)

// layoutOf takes what the keys give, row by row from the minus sign.
func layoutOf(legends string) *Layout {
	keys := strings.Fields("Minus Equal Q W E R T Y U I O P BracketLeft BracketRight A S D F G H J K L Semicolon Quote Z X C V B N M Comma Period Slash")
	gives := map[Key]rune{}
	for i, r := range []rune(legends) {
		gives[Key(keys[i])] = r
	}
	return NewLayout(gives)
}

var layouts = map[string]*Layout{
	"US":      layoutOf("-=qwertyuiop[]asdfghjkl;'zxcvbnm,./"),
	"AZERTY":  layoutOf(")=azertyuiop^$qsdfghjklmùwxcvbn,;:!"),
	"JIS":     layoutOf("-^qwertyuiop@[asdfghjkl;:zxcvbnm,./"),
	"German":  layoutOf("ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-"),
	"Dvorak":  layoutOf("[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz"),
	"Russian": layoutOf("-=йцукенгшщзхъфывапролджэячсмитьбю."),
}

func TestKeysAndLabelsFollowTheLayout(t *testing.T) {
	for _, c := range []struct {
		layout string
		action Action
		key    Key
		label  string
	}{
		{"AZERTY", Undo, "W", "Ctrl+Z"}, {"AZERTY", PanUp, "W", "Z"}, {"AZERTY", PanLeft, "A", "Q"}, {"AZERTY", Pick, "Q", "A"},
		{"AZERTY", Mirror, "Semicolon", "M"}, {"AZERTY", Tool(5), "Digit6", "6"}, {"AZERTY", Slower, "M", ","},
		{"AZERTY", Faster, "Comma", "."}, {"AZERTY", ZoomOut, "Minus", ")"}, {"AZERTY", CallAny, "Q", "A"},
		{"JIS", ZoomIn, "Semicolon", "+"}, {"JIS", ZoomOut, "Minus", "−"}, {"German", Undo, "Y", "Ctrl+Z"},
		{"German", ZoomIn, "BracketRight", "+"}, {"Russian", Undo, "Z", "Ctrl+Z"},
	} {
		in := Snapshot{Pressed: []Key{c.key}, Command: strings.HasPrefix(c.label, "Ctrl+"), Keymap: Keymap{Layout: layouts[c.layout]}}
		if !in.Did(c.action) || in.Label(c.action) != c.label {
			t.Errorf("on %s, %s is labelled %q, want %q, and %s does it: %v", c.layout, c.action, in.Label(c.action), c.label, c.key, in.Did(c.action))
		}
	}
	if in := (Snapshot{Keymap: Keymap{Mac: true}}); in.Label(Undo) != "Cmd+Z" {
		t.Errorf("on a Mac, undo is %q", in.Label(Undo))
	}
	if in := (Snapshot{Device: Pad}); in.Label(Confirm) != "A" {
		t.Errorf("on a pad, confirm is %q", in.Label(Confirm))
	}
}

func TestNoTwoActionsOfAScreenShareAKey(t *testing.T) {
	for name, layout := range layouts {
		for action := range bindings {
			if other, found := (Keymap{Layout: layout}).Clash(action); found {
				t.Errorf("on %s, %s shares a key with %s", name, action, other)
			}
		}
	}
}

func TestEveryActionOfAScreenCanBeRebound(t *testing.T) {
	listed := []Action{Confirm, Cancel, GoLeft, GoDown, GoUp, GoRight, GoOn, GoBack, Press, PageUp, PageDown}
	for _, screen := range Screens {
		listed = append(listed, screen.Actions...)
	}
	for action := range bindings {
		if !slices.Contains(listed, action) {
			t.Errorf("%s is on none of the Screens", action)
		}
	}
}

func TestRebindingReplacesOneKeyAndKeepsTheRest(t *testing.T) {
	in := Snapshot{Keymap: Keymap{Rebound: "nonsense = zoom-in= undo=Command+"}}
	for _, key := range []Key{"F5", PadLB, "Y", "ShiftLeft", "Escape", "ArrowDown"} {
		in.Pressed = []Key{key}
		in.Rebound, _ = in.Rebind(ZoomIn)
	}
	for key, want := range map[Key]bool{"Y": true, PadLB: true, "NumpadAdd": true, "Equal": false, "F5": false, PadRT: false, "Escape": false} {
		if in.Pressed = []Key{key}; in.Did(ZoomIn) != want {
			t.Errorf("with %q, whether %s zooms is not %v", in.Rebound, key, want)
		}
	}
	if in.Rebound = in.Rebound.Without(ZoomIn); in.Label(ZoomIn) != "+" || in.Label(Undo) != "Ctrl+Z" {
		t.Errorf("after a reset, %q gives %s and %s", in.Rebound, in.Label(ZoomIn), in.Label(Undo))
	}
}

func TestBrowserWheelCountsNotches(t *testing.T) {
	for name, notches := range map[string]float64{
		"pixels": BrowserWheel(-100, 0, false), "lines": BrowserWheel(-3, 1, false), "pages": BrowserWheel(-1, 2, false),
		"Ctrl and a wheel": BrowserWheel(-100, 0, true), "a pinch of a fifth": BrowserWheel(-100*math.Log(1.2), 0, true),
	} {
		if math.Abs(notches-1) > 1e-9 {
			t.Errorf("%s gives %v notches", name, notches)
		}
	}
}
