package app

import (
	"math/rand/v2"

	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/work"
	"busbar/scenes"
	"busbar/scenes/lobby"
	"busbar/scenes/menu"
)

// shell is what every part of the game stands on: the stack of screens, the player's profile and words, and the platform.
type shell struct {
	scenes.Stack
	Platform
	profile *profile.Profile
	words   *i18n.Words
	// random seeds new boards, runs and sites.
	random *rand.Rand
	// agenda is the frame's, from when the game is attached to one.
	agenda *work.Agenda

	showTitle func()
	// room is the shared site that the player is in, if any. It outlasts a screen.
	room scenes.Saver
	// goodNews is to be shown on the next frame.
	goodNews string
	// noted is the language that the page was last told of.
	noted *string
}

// Save keeps whatever work is in hand.
func (sh *shell) Save() {
	if sh.Stack.Save(); sh.room != nil {
		sh.room.Save()
	}
}

// tell shows good news for a moment.
func (sh *shell) tell(text string) { sh.goodNews = text }

// ask opens a menu that can be dismissed.
func (sh *shell) ask(heading, text string, items ...menu.Item) {
	sh.Push(&menu.Menu{Heading: heading, Text: text, Items: items, Dismiss: sh.Pop})
}

// option is a card whose words are at a key of the catalogue, and at that key with "-note".
func (sh *shell) option(key string, icon *look.Icon, do func()) lobby.Option {
	return lobby.Option{ID: key, Label: sh.words.Say(key), Note: sh.words.Say(key + "-note"), Icon: icon, Do: do}
}

func (sh *shell) choose(heading, text string, options ...lobby.Option) {
	sh.Push(&lobby.Choice{ID: heading, Heading: sh.words.Say(heading), Text: text, Options: options, Dismiss: sh.Pop})
}

func (sh *shell) complain(err error) {
	sh.Push(&menu.Message{Text: sh.words.Trouble(err), Dismiss: sh.Pop})
}

func (sh *shell) openGuide() { sh.Push(&menu.Guide{Dismiss: sh.Pop}) }

// speak gives the frame the app's words, in the language that is set or else the system's.
func (sh *shell) speak(f *ui.Frame) {
	sh.words.Use(sh.profile.Settings.Language, sh.Language)
	f.Words = sh.words
	// The page has words of its own, which it needs before the saves have been read.
	if chosen := sh.profile.Settings.Language; sh.PageNotes != nil && (sh.noted == nil || *sh.noted != chosen) {
		sh.noted = &chosen
		_ = sh.PageNotes.Write("language", []byte(chosen)) // without it, the page speaks the browser's
	}
}

// sound hands what the scenes have played to the speaker, at the player's volume.
func (sh *shell) sound(f *ui.Frame) {
	settings := &sh.profile.Settings
	if f.Input.Did(input.Mute) {
		settings.Muted = !settings.Muted
		sh.profile.SaveSettings()
		if settings.Muted {
			sh.tell(f.Say("sound.off"))
		} else {
			sh.tell(f.Say("sound.on"))
		}
	}
	if !settings.Muted {
		f.Sound.Volume = float64(settings.Volume) / 100
	}
	if sh.Speaker != nil {
		sh.Speaker(f.Sound)
	}
}
