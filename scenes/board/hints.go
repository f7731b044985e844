package board

import (
	"slices"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/scenes/board/hud"
	"busbar/scenes/board/render"
	"busbar/sim"
)

// hintBar lists the keys that matter now.
type hintBar struct{ picker }

// hint is some keys, and the key in the string catalogue of what they do.
type hint struct {
	does string
	keys []string
}

const hintsHeight = 32

// hints lists the keys that matter now, the most useful first.
func (p hintBar) hints() []hint {
	on := func(does string, actions ...input.Action) hint {
		h := hint{does: does}
		for _, action := range actions {
			h.keys = append(h.keys, p.Input.Label(action))
		}
		return h
	}
	move := hint{"hint.move", []string{p.Input.Label(input.GoLeft) + p.Input.Label(input.GoUp) + p.Input.Label(input.GoDown) + p.Input.Label(input.GoRight)}}
	tools, buttons := on("hint.tools", input.PreviousTool, input.NextTool), on("hint.buttons", input.GoOn)
	if p.Input.Device != input.Pad {
		tools.keys, buttons = []string{p.Input.Label(input.Tool(0)) + "–" + p.Input.Label(input.Tool(input.Tools-1))}, on("hint.buttons", input.GoBack)
	}
	zoom := on("hint.zoom", input.ZoomOut, input.ZoomIn)
	var run, shelf, uses hint
	if len(p.shelves(p.world)) > 1 {
		shelf = on("hint.shelf", input.NextShelf)
	}
	if p.toolHasActions() {
		uses = on("hint.uses", input.Actions)
	}
	if p.rights == sim.Player && p.Company.Hosts() {
		run = on("hint.run", input.RunOrPause)
	}
	switch {
	case !p.cursor.focused:
		return []hint{on("hint.press", input.Confirm), on("hint.board", input.Cancel), move}
	case p.menu.open:
		return []hint{on("hint.press", input.Confirm), on("hint.close", input.Cancel), move}
	case p.gesture.latched:
		return []hint{on("hint.finish", input.Confirm), on("hint.cancel", input.Cancel), move, zoom}
	case !p.Company.Builds():
		return []hint{on("hint.select", input.Confirm), buttons, move, zoom}
	case p.tool.Use == Paste:
		return []hint{on("hint.place", input.Confirm), on("hint.turn", input.Actions), on("hint.put-down", input.Cancel), move, zoom}
	case p.tool.Use != Select:
		return []hint{on(p.confirmDoes(), input.Confirm), on("hint.put-down", input.Cancel), uses, tools, shelf, buttons, run, move, zoom}
	case p.Selection.Has(p.hover):
		return []hint{on("hint.actions", input.Confirm), tools, buttons, run, move, zoom}
	default:
		return []hint{on("hint.select", input.Confirm), tools, buttons, run, on("hint.actions", input.Actions), shelf, move, zoom}
	}
}

// confirmDoes is what Confirm would do with the tool in hand.
func (p hintBar) confirmDoes() string {
	_, onCable := p.hover.Cable()
	switch use := p.tool.Use; {
	case use == Remove && p.canRemove():
		return "act.remove"
	case use == Lay && onCable:
		return "hint.relay"
	case use == Lay && p.cableAt(p.world, p.aimed()).IsFeeder():
		return "hint.start-feeder"
	case use == Lay:
		return "hint.start-cable"
	case use == Build && p.tool.drawsLines():
		return "hint.start-line"
	case use == Build:
		return "hint.place"
	default:
		return "hint.start-box"
	}
}

// drawHints lays as many hints as fit along the bottom of the view, or along its top while the cursor is down there.
func (p hintBar) drawHints(focus geom.Rect) {
	const apart = 14
	if !p.cursor.shown || !p.Active() {
		return
	}
	style, width := ui.Note.In(look.Soft), float64(apart)
	var fitting []hint
	for _, h := range p.hints() {
		if h.keys = slices.DeleteFunc(h.keys, func(key string) bool { return key == "" }); len(h.keys) == 0 {
			continue
		}
		h.does = p.Say(h.does)
		needs := p.Width(h.does, style) + edgeGap + apart
		for _, key := range h.keys {
			needs += p.KeyCapWidth(key) + 2
		}
		if width+needs <= focus.W {
			fitting, width = append(fitting, h), width+needs
		}
	}
	bar := geom.Around(focus.At(0.5, 1), width, hintsHeight-2).Within(focus)
	if bar.Inset(-p.Camera.Zoom(), -p.Camera.Zoom()-tagRoom).Holds(p.Input.Pointer) {
		bar.Y = focus.Y
	}
	p.Plate(bar, bar.H/2, look.Panel.Fade(0.94), look.Edge)
	for _, h := range fitting {
		bar.CutLeft(apart)
		for _, key := range h.keys {
			p.KeyCap(key, bar.CutLeft(p.KeyCapWidth(key)+2).At(1, 0.5))
		}
		bar.CutLeft(edgeGap)
		p.Text(h.does, bar.CutLeft(p.Width(h.does, style)).At(0, 0.5), style)
	}
}

// Unhinted is the part of a view that the hints of keys leave free.
func (h *hand) Unhinted(focus geom.Rect) geom.Rect {
	if h.cursor.shown {
		return focus.Inset(0, hintsHeight)
	}
	return focus
}

// HowTo says how the device in use works the tool in hand. It is empty for a tool that explains itself.
func (h *hand) HowTo(f *ui.Frame) string {
	way := "way.build"
	switch {
	case h.tool.Use == Lay && h.tool.Cable.IsFeeder():
		way = "way.feed"
	case h.tool.Use == Lay:
		way = "way.lay"
	case h.tool.drawsLines():
		way = "way.line"
	case h.tool.Use != Build:
		return ""
	}
	switch {
	case h.cursor.shown:
		return f.Phrase(way+"-keys", i18n.With{"Key": f.Input.Label(input.Confirm)})
	case f.Fingered:
		return f.Say(way + "-finger")
	default:
		return f.Say(way)
	}
}

// Busy reports whether a loupe or a menu is up, which nothing should cover.
func (h *hand) Busy() bool { return h.menu.open || h.gesture.magnified }

// SuggestPinch says that a site whose parts are small can be zoomed, until the view is moved.
// It goes in what the buttons have left of their row.
func (b *Board) SuggestPinch(f *ui.Frame, l *hud.Layout) {
	text := f.Say("hint.pinch")
	if room := l.PerchRow().Inset(ui.Gap, 0); f.Fingered && !b.Camera.Steered() && b.Camera.Zoom() < render.SmallPart && f.Width(text, ui.Note) < room.W {
		f.Label(text, room, ui.Note)
	}
}
