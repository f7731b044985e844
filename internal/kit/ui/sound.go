package ui

import "busbar/internal/kit/sound"

// Play says that something has just happened that should be heard.
func (f *Frame) Play(cue sound.Cue) { f.Sound.Play(cue) }

// click passes on whether a widget was used, with a click if it was.
func (f *Frame) click(used bool) bool {
	if used {
		f.Play(sound.Click)
	}
	return used
}
