package input

import (
	"cmp"
	"slices"
	"strings"
)

// chord is a key with its modifiers.
type chord struct {
	key            Key
	command, shift bool
	// placed means that the key goes by its position, and not by the character that it gives.
	placed bool
}

// Keymap is which keys do what for this player. The zero Keymap is the usual keys on a US keyboard.
type Keymap struct {
	Layout *Layout
	// Mac labels the command key Cmd.
	Mac     bool
	Rebound Rebound
}

// chords returns an action's physical keys.
func (m Keymap) chords(action Action) []chord {
	chords := bindings[action]
	if m.Layout != nil {
		chords = m.Layout.chords[action]
	}
	if m.Rebound == "" {
		return chords
	}
	for _, chosen := range m.Rebound.chords(action) {
		// It takes the place of the first on its device. Second keys, such as Backspace, stay.
		if i := firstOn(chosen.key.device(), chords); i >= 0 {
			chords = slices.Concat(chords[:i], chords[i+1:])
		}
		chords = append([]chord{chosen}, chords...)
	}
	return chords
}

func firstOn(device Device, chords []chord) int {
	return slices.IndexFunc(chords, func(c chord) bool { return (c.key.device() == Pad) == (device == Pad) })
}

// LabelOn names an action's button on a pad, or its key for any other device. It is empty if there is none.
func (m Keymap) LabelOn(device Device, action Action) string {
	chords := m.chords(action)
	i := firstOn(device, chords)
	if i < 0 {
		return ""
	}
	c := chords[i]
	label := m.Layout.legend(c.key)
	if c.key == "" { // a browser that tells the layout key by key has yet to show where it is
		label = cmp.Or(keyCaps[bindings[action][0].key], string(bindings[action][0].key))
	}
	if c.shift {
		label = "Shift+" + label
	}
	switch {
	case c.command && m.Mac:
		return "Cmd+" + label
	case c.command:
		return "Ctrl+" + label
	}
	return label
}

// Clash returns another action of the same screen that shares a key or a button with one.
func (m Keymap) Clash(action Action) (other Action, found bool) {
	mine := m.chords(action)
	shared := func(theirs chord) bool {
		return theirs.key != "" && slices.ContainsFunc(mine, func(c chord) bool {
			return c.key == theirs.key && c.command == theirs.command && c.shift == theirs.shift
		})
	}
	for _, screen := range Screens {
		if !slices.Contains(screen.Actions, action) {
			continue
		}
		for _, other := range screen.Actions {
			if other != action && slices.ContainsFunc(m.chords(other), shared) {
				return other, true
			}
		}
	}
	return "", false
}

// Rebound is the keys that the player has chosen, as they are stored: "repair=G undo=Command+U undo=PadLB".
// Keys go by position. What cannot be read is ignored.
type Rebound string

func (r Rebound) chords(action Action) (chords []chord) {
	for entry := range strings.FieldsSeq(string(r)) {
		if name, text, _ := strings.Cut(entry, "="); Action(name) == action && !strings.HasSuffix(text, "+") && text != "" {
			c := chord{placed: true}
			text, c.command = strings.CutPrefix(text, "Command+")
			text, c.shift = strings.CutPrefix(text, "Shift+")
			c.key = Key(text)
			chords = append(chords, c)
		}
	}
	return chords
}

// Has reports whether an action has been rebound.
func (r Rebound) Has(action Action) bool { return len(r.chords(action)) > 0 }

// Without puts an action back on its usual keys.
func (r Rebound) Without(action Action) Rebound {
	return Rebound(strings.Join(slices.DeleteFunc(strings.Fields(string(r)), func(entry string) bool {
		return strings.HasPrefix(entry, string(action)+"=")
	}), " "))
}

func (r Rebound) with(action Action, chosen chord) Rebound {
	kept := slices.DeleteFunc(r.chords(action), func(c chord) bool { return c.key.device() == chosen.key.device() })
	entries := strings.Fields(string(r.Without(action)))
	for _, c := range append(kept, chosen) {
		text := string(c.key)
		if c.shift {
			text = "Shift+" + text
		}
		if c.command {
			text = "Command+" + text
		}
		entries = append(entries, string(action)+"="+text)
	}
	return Rebound(strings.Join(entries, " "))
}

// Rebind gives an action the key or button that went down in this frame, if one did. The keys
// that work the menus cannot be taken, so that there is always a way back.
func (s *Snapshot) Rebind(action Action) (rebound Rebound, ok bool) {
	for _, key := range s.Pressed {
		kept := slices.ContainsFunc([]Action{Confirm, Cancel, GoOn, GoBack, GoLeft, GoDown, GoUp, GoRight}, func(a Action) bool { return s.does(key, a) })
		if !kept && !key.modifies() {
			return s.Rebound.with(action, chord{key: key, command: s.Command, shift: s.Command && s.Shift}), true
		}
	}
	return s.Rebound, false
}

func (k Key) modifies() bool {
	return slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta"}, func(name string) bool { return strings.HasPrefix(string(k), name) })
}
