package input

import (
	"strconv"
	"strings"
)

// Action is something that a key does. Its text is its key in the string catalogue.
type Action string

// The actions.
const (
	Confirm    Action = "confirm"
	Cancel     Action = "cancel"
	RunOrPause Action = "run"
	Slower     Action = "slower"
	Faster     Action = "faster"
	Undo       Action = "undo"
	Redo       Action = "redo"
	Copy       Action = "copy"
	Paste      Action = "paste"
	Delete     Action = "delete"
	Toggle     Action = "toggle"
	Repair     Action = "repair"
	Pick       Action = "pick"
	RemoveTool Action = "remove-tool"
	BoxTool    Action = "box-tool"
	NextLayer  Action = "layer"
	NextShelf  Action = "shelf"
	Rotate     Action = "rotate"
	Mirror     Action = "mirror"
	Playtest   Action = "playtest"
	PanUp      Action = "pan-up"
	PanLeft    Action = "pan-left"
	PanDown    Action = "pan-down"
	PanRight   Action = "pan-right"
	ZoomIn     Action = "zoom-in"
	ZoomOut    Action = "zoom-out"
	FitView    Action = "fit"
	FrameTimes Action = "frame-times"
	FullScreen Action = "full-screen"
)

// Tools is the number of tools that have a key.
const Tools = 9

// Tool is the action that picks up a tool, counted from 0.
func Tool(index int) Action { return Action("tool-" + strconv.Itoa(index+1)) }

type chord struct {
	key            Key
	command, shift bool
}

var bindings = func() map[Action][]chord {
	table := map[Action][]chord{
		Confirm:    {{key: "Enter"}, {key: "NumpadEnter"}},
		Cancel:     {{key: "Escape"}},
		RunOrPause: {{key: "Space"}},
		Slower:     {{key: "Comma"}},
		Faster:     {{key: "Period"}},
		Undo:       {{key: "Z", command: true}},
		Redo:       {{key: "Y", command: true}, {key: "Z", command: true, shift: true}},
		Copy:       {{key: "C", command: true}},
		Paste:      {{key: "V", command: true}},
		Delete:     {{key: "Delete"}, {key: "Backspace"}},
		Toggle:     {{key: "T"}},
		Repair:     {{key: "R"}},
		Pick:       {{key: "Q"}},
		RemoveTool: {{key: "X"}},
		BoxTool:    {{key: "B"}},
		NextLayer:  {{key: "V"}},
		NextShelf:  {{key: "Tab"}},
		Rotate:     {{key: "E"}},
		Mirror:     {{key: "M"}},
		Playtest:   {{key: "P"}},
		PanUp:      {{key: "W"}, {key: "ArrowUp"}},
		PanLeft:    {{key: "A"}, {key: "ArrowLeft"}},
		PanDown:    {{key: "S"}, {key: "ArrowDown"}},
		PanRight:   {{key: "D"}, {key: "ArrowRight"}},
		ZoomIn:     {{key: "Equal"}, {key: "NumpadAdd"}},
		ZoomOut:    {{key: "Minus"}, {key: "NumpadSubtract"}},
		FitView:    {{key: "F"}},
		FrameTimes: {{key: "F3"}},
		FullScreen: {{key: "F11"}},
	}
	for i := range Tools {
		table[Tool(i)] = []chord{{key: Key("Digit" + strconv.Itoa(i+1))}}
	}
	return table
}()

var keyCaps = map[Key]string{"Escape": "Esc", "Comma": ",", "Period": ".", "Equal": "+", "Minus": "−", "Delete": "Del"}

// Label is what is printed on an action's first key, such as "Ctrl+Z".
func (a Action) Label() string {
	if len(bindings[a]) == 0 {
		return ""
	}
	first := bindings[a][0]
	label, renamed := keyCaps[first.key]
	if !renamed {
		label = strings.TrimPrefix(string(first.key), "Digit")
	}
	if first.command {
		return "Ctrl+" + label
	}
	return label
}
