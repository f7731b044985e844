package input

import "slices"

// Screen is the actions that are listened for together, and so must not share a key.
type Screen struct {
	Name    string
	Actions []Action
}

// Screens lists every action that can be rebound, in the order of the Controls screen.
var Screens = []Screen{
	{"site", slices.Concat([]Action{
		RunOrPause, Slower, Faster, Undo, Redo, NextShelf, PreviousTool, NextTool, Actions, Pick, Toggle, Repair, RemoveTool, Delete,
		BoxTool, Copy, Paste, Blueprints, Find, Rotate, Mirror, Playtest, NextLayer, Fail, Charts, PanUp, PanLeft, PanDown, PanRight, ZoomIn, ZoomOut, FitView,
	}, tools(), everywhere, []Action{FlyUp, FlyLeft, FlyDown, FlyRight, Follow, Hop, Speak, FireFlare, PinNote, Roster})},
	{"mines", slices.Concat([]Action{
		OpenCell, FlagCell, StepLeft, StepDown, StepUp, StepRight, LeapLeft, LeapDown, LeapUp, LeapRight, FlagMode, AskHint,
		AutoMode, LessFlags, NoGuessing, ZoomIn, ZoomOut, FitBoard, StopClock, NewBoard, BestTimes, HowToPlay, Copy,
	}, everywhere)},
	{"holdem", slices.Concat([]Action{
		FoldHand, CheckOrCall, CallAny, BetOrRaise, TypeBet, SitOut, SkipAhead, Reenter, ShowStandings, ShowHands, ExportHands,
		HowToPlay,
	}, everywhere)},
}

var everywhere = []Action{FullScreen, Mute, FrameTimes}

func tools() (actions []Action) {
	for i := range Tools {
		actions = append(actions, Tool(i))
	}
	return actions
}

// besideWASD has the actions that share a screen with keys that go by position.
var besideWASD = func() map[Action]bool {
	beside := map[Action]bool{}
	for _, screen := range Screens {
		if slices.ContainsFunc(screen.Actions, func(a Action) bool { return bindings[a][0].placed }) {
			for _, action := range screen.Actions {
				beside[action] = true
			}
		}
	}
	return beside
}()
