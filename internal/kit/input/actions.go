package input

import "strconv"

// Action is something that a key does. Its text is its key in the string catalogue.
type Action string

// The actions.
const (
	Confirm      Action = "confirm"
	Cancel       Action = "cancel"
	RunOrPause   Action = "run"
	Slower       Action = "slower"
	Faster       Action = "faster"
	Undo         Action = "undo"
	Redo         Action = "redo"
	Copy         Action = "copy"
	Paste        Action = "paste"
	Find         Action = "find"
	Blueprints   Action = "blueprints"
	Delete       Action = "delete"
	Toggle       Action = "toggle"
	Repair       Action = "repair"
	Pick         Action = "pick"
	RemoveTool   Action = "remove-tool"
	BoxTool      Action = "box-tool"
	NextTool     Action = "next-tool"
	PreviousTool Action = "previous-tool"
	Actions      Action = "actions"
	NextLayer    Action = "layer"
	Fail         Action = "fail"
	Charts       Action = "charts"
	NextShelf    Action = "shelf"
	Rotate       Action = "rotate"
	Mirror       Action = "mirror"
	Playtest     Action = "playtest"
	PanUp        Action = "pan-up"
	PanLeft      Action = "pan-left"
	PanDown      Action = "pan-down"
	PanRight     Action = "pan-right"
	ZoomIn       Action = "zoom-in"
	ZoomOut      Action = "zoom-out"
	FitView      Action = "fit"
	FrameTimes   Action = "frame-times"
	FullScreen   Action = "full-screen"
	Mute         Action = "mute"
)

// The widget kit's actions, which move the focus and scroll. A canvas moves its cursor by the first four.
const (
	GoLeft   Action = "go-left"
	GoDown   Action = "go-down"
	GoUp     Action = "go-up"
	GoRight  Action = "go-right"
	GoOn     Action = "go-on"
	GoBack   Action = "go-back"
	Press    Action = "press"
	PageUp   Action = "page-up"
	PageDown Action = "page-down"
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

// The actions of co-op.
const (
	FlyUp     Action = "fly-up"
	FlyLeft   Action = "fly-left"
	FlyDown   Action = "fly-down"
	FlyRight  Action = "fly-right"
	Follow    Action = "follow"
	Hop       Action = "hop"
	Speak     Action = "speak"
	FireFlare Action = "flare"
	PinNote   Action = "note"
	Roster    Action = "roster"
)

// Tools is the number of tools that have a key.
const Tools = 10

// Tool is the action that picks up a tool, counted from 0. Those past the last key have none.
func Tool(index int) Action {
	if index < Tools {
		return toolActions[index]
	}
	return ""
}

var toolActions = [Tools]Action{"tool-1", "tool-2", "tool-3", "tool-4", "tool-5", "tool-6", "tool-7", "tool-8", "tool-9", "tool-10"}

// bindings has each action's keys, and then its buttons on a pad. Screens says where each is used.
var bindings = func() map[Action][]chord {
	table := map[Action][]chord{
		Confirm:      {{key: "Enter"}, {key: "NumpadEnter"}, {key: PadA}},
		Cancel:       {{key: "Escape"}, {key: PadB}},
		RunOrPause:   {{key: "Space"}, {key: PadStart}},
		Slower:       {{key: "Comma"}},
		Faster:       {{key: "Period"}},
		Undo:         {{key: "Z", command: true}, {key: PadY}},
		Redo:         {{key: "Y", command: true}, {key: "Z", command: true, shift: true}},
		Copy:         {{key: "C", command: true}},
		Paste:        {{key: "V", command: true}},
		Find:         {{key: "F", command: true}},
		Blueprints:   {{key: "B", command: true}},
		Delete:       {{key: "Delete"}, {key: "Backspace"}},
		Toggle:       {{key: "T"}},
		Repair:       {{key: "R"}},
		Pick:         {{key: "Q"}},
		RemoveTool:   {{key: "X"}},
		BoxTool:      {{key: "B"}},
		NextTool:     {{key: "End"}, {key: PadRB}},
		PreviousTool: {{key: "Home"}, {key: PadLB}},
		Actions:      {{key: "Z"}, {key: PadX}},
		NextLayer:    {{key: "V"}},
		Fail:         {{key: "Y"}},
		Charts:       {{key: "F2"}},
		NextShelf:    {{key: "Tab"}, {key: PadRS}},
		Rotate:       {{key: "E"}},
		Mirror:       {{key: "M"}},
		Playtest:     {{key: "P"}},
		PanUp:        {{key: "W", placed: true}},
		PanLeft:      {{key: "A", placed: true}},
		PanDown:      {{key: "S", placed: true}},
		PanRight:     {{key: "D", placed: true}},
		ZoomIn:       {{key: "Equal"}, {key: "NumpadAdd"}, {key: PadRT}},
		ZoomOut:      {{key: "Minus"}, {key: "NumpadSubtract"}, {key: PadLT}},
		FitView:      {{key: "F"}, {key: PadLS}},
		FrameTimes:   {{key: "F3"}},
		FullScreen:   {{key: "F11"}},
		Mute:         {{key: "F8"}},

		GoLeft:   {{key: "ArrowLeft"}, {key: PadLeft}, {key: leanLeft}},
		GoDown:   {{key: "ArrowDown"}, {key: PadDown}, {key: leanDown}},
		GoUp:     {{key: "ArrowUp"}, {key: PadUp}, {key: leanUp}},
		GoRight:  {{key: "ArrowRight"}, {key: PadRight}, {key: leanRight}},
		GoOn:     {{key: "Tab"}, {key: PadBack}},
		GoBack:   {{key: "Tab", shift: true}},
		Press:    {{key: "Enter"}, {key: "NumpadEnter"}, {key: "Space"}, {key: PadA}},
		PageUp:   {{key: "PageUp"}},
		PageDown: {{key: "PageDown"}},

		FlyUp:     {{key: "I"}},
		FlyLeft:   {{key: "J"}},
		FlyDown:   {{key: "K"}},
		FlyRight:  {{key: "L"}},
		Follow:    {{key: "O"}},
		Hop:       {{key: "H"}},
		Speak:     {{key: "C"}},
		FireFlare: {{key: "G"}},
		PinNote:   {{key: "N"}},
		Roster:    {{key: "U"}},

		StepLeft:   {{key: "H"}, {key: "ArrowLeft"}, {key: PadLeft}},
		StepDown:   {{key: "J"}, {key: "ArrowDown"}, {key: PadDown}},
		StepUp:     {{key: "K"}, {key: "ArrowUp"}, {key: PadUp}},
		StepRight:  {{key: "L"}, {key: "ArrowRight"}, {key: PadRight}},
		LeapLeft:   {{key: "A", placed: true}},
		LeapDown:   {{key: "S", placed: true}},
		LeapUp:     {{key: "W", placed: true}},
		LeapRight:  {{key: "D", placed: true}},
		OpenCell:   {{key: "Space"}, {key: PadA}},
		FlagCell:   {{key: "F"}, {key: PadX}},
		FlagMode:   {{key: "M"}},
		AskHint:    {{key: "I"}, {key: PadY}},
		AutoMode:   {{key: "O"}},
		LessFlags:  {{key: "R"}},
		NewBoard:   {{key: "N"}},
		FitBoard:   {{key: "Digit0"}, {key: PadLS}},
		NoGuessing: {{key: "G"}},
		BestTimes:  {{key: "B"}},
		StopClock:  {{key: "P"}, {key: PadStart}},
		HowToPlay:  {{key: "Slash"}, {key: "F1"}},

		FoldHand:      {{key: "F"}, {key: PadX}},
		CheckOrCall:   {{key: "C"}, {key: PadLB}},
		CallAny:       {{key: "A"}},
		BetOrRaise:    {{key: "R"}, {key: PadRB}},
		TypeBet:       {{key: "T"}},
		SitOut:        {{key: "O"}},
		SkipAhead:     {{key: "N"}, {key: PadY}},
		Reenter:       {{key: "E"}},
		ShowStandings: {{key: "S"}},
		ShowHands:     {{key: "M"}},
		ExportHands:   {{key: "X"}},
	}
	for i := range Tools {
		table[Tool(i)] = []chord{{key: Key("Digit" + strconv.Itoa((i+1)%10))}}
	}
	return table
}()
