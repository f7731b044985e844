package app

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
)

// sound hands what the scenes have played to the speaker, at the player's volume.
func (a *App) sound(f *ui.Frame) {
	settings := &a.profile.Settings
	if f.Input.Did(input.Mute) {
		settings.Muted = !settings.Muted
		a.profile.SaveSettings()
		if settings.Muted {
			a.tell(f.Say("sound.off"))
		} else {
			a.tell(f.Say("sound.on"))
		}
	}
	if !settings.Muted {
		f.Sound.Volume = float64(settings.Volume) / 100
	}
	if a.Speaker != nil {
		a.Speaker(f.Sound)
	}
}
