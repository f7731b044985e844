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

// The minesweeper's actions. Shift makes a step cross the next axis that runs the same way.
const (
	StepLeft   Action = "step-left"
	StepDown   Action = "step-down"
	StepUp     Action = "step-up"
	StepRight  Action = "step-right"
	LeapLeft   Action = "leap-left"
	LeapDown   Action = "leap-down"
	LeapUp     Action = "leap-up"
	LeapRight  Action = "leap-right"
	OpenCell   Action = "open-cell"
	FlagCell   Action = "flag-cell"
	FlagMode   Action = "flag-mode"
	AskHint    Action = "ask-hint"
	AutoMode   Action = "auto-mode"
	LessFlags  Action = "less-flags"
	NewBoard   Action = "new-board"
	FitBoard   Action = "fit-board"
	StopClock  Action = "stop-clock"
	HowToPlay  Action = "how-to-play"
	NoGuessing Action = "no-guessing"
	BestTimes  Action = "best-times"
)

// The card table's actions. Out of turn, the first three choose ahead. The keys of the tools size a bet.
const (
	FoldHand      Action = "fold-hand"
	CheckOrCall   Action = "check-or-call"
	CallAny       Action = "call-any"
	BetOrRaise    Action = "bet-or-raise"
	TypeBet       Action = "type-bet"
	SitOut        Action = "sit-out"
	SkipAhead     Action = "skip-ahead"
	Reenter       Action = "re-enter"
	ShowStandings Action = "show-standings"
	ShowHands     Action = "show-hands"
	ExportHands   Action = "export-hands"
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

		StepLeft:   {{key: "H"}, {key: "ArrowLeft"}},
		StepDown:   {{key: "J"}, {key: "ArrowDown"}},
		StepUp:     {{key: "K"}, {key: "ArrowUp"}},
		StepRight:  {{key: "L"}, {key: "ArrowRight"}},
		LeapLeft:   {{key: "A"}},
		LeapDown:   {{key: "S"}},
		LeapUp:     {{key: "W"}},
		LeapRight:  {{key: "D"}},
		OpenCell:   {{key: "Space"}},
		FlagCell:   {{key: "F"}},
		FlagMode:   {{key: "M"}},
		AskHint:    {{key: "I"}},
		AutoMode:   {{key: "O"}},
		LessFlags:  {{key: "R"}},
		NewBoard:   {{key: "N"}},
		FitBoard:   {{key: "Digit0"}},
		NoGuessing: {{key: "G"}},
		BestTimes:  {{key: "B"}},
		StopClock:  {{key: "P"}},
		HowToPlay:  {{key: "Slash"}, {key: "F1"}},

		FoldHand:      {{key: "F"}},
		CheckOrCall:   {{key: "C"}},
		CallAny:       {{key: "A"}},
		BetOrRaise:    {{key: "R"}},
		TypeBet:       {{key: "T"}},
		SitOut:        {{key: "O"}},
		SkipAhead:     {{key: "N"}},
		Reenter:       {{key: "E"}},
		ShowStandings: {{key: "S"}},
		ShowHands:     {{key: "M"}},
		ExportHands:   {{key: "X"}},
	}
	for i := range Tools {
		table[Tool(i)] = []chord{{key: Key("Digit" + strconv.Itoa(i+1))}}
	}
	return table
}()

var keyCaps = map[Key]string{"Escape": "Esc", "Comma": ",", "Period": ".", "Equal": "+", "Minus": "−", "Delete": "Del", "Slash": "?"}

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
