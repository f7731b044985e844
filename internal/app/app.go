// Package app is the way from each scene to the next, and what is saved on the way.
package app

import (
	"math/rand/v2"
	"time"

	"busbar/assets"
	"busbar/internal/cardroom"
	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/site/levelfile"
	"busbar/internal/store"
	"busbar/scenes"
	"busbar/scenes/menu"
	"busbar/sim"
)

// Platform is what differs between the desktop, the web and a test.
type Platform struct {
	Store store.Store
	// Persist, if set, asks a browser never to clear the Store by itself. PageNotes is then what the page keeps outside it.
	Persist   func() <-chan bool
	PageNotes store.Store
	Now       func() time.Time
	// Language is the tag of the system's, which a setting overrides.
	Language string
	// CanQuit is false where a program cannot close itself.
	CanQuit bool
	// Folder is where the file browser starts. Download and Upload, if set, take its place.
	Folder   string
	Download func(name string, data []byte)
	Upload   func() <-chan input.File
	// Address is that of the page, if the game is in one, and Links brings the links that it is opened at.
	Address string
	Links   <-chan string
	// Served is whether the page came from a Busbar server. SetFragment, if set, changes what follows the # of its address.
	Served      bool
	SetFragment func(string)
	// Navigate, if set, leaves the page for another.
	Navigate func(url string)
	// Server, if set, can run rooms inside the game.
	Server Server
	// Speaker, if set, is given the sound of each frame.
	Speaker func(sound.Sheet)
}

// App is the whole game.
type App struct {
	scenes.Stack
	Platform
	profile     *profile.Profile
	words       *i18n.Words
	news        news
	safekeeping safekeeping
	upload      upload
	editing     editedFile
	visit       *visit
	// noted is the language that the page was last told of.
	noted *string
	// random seeds new boards, runs and sites.
	random *rand.Rand
}

// New opens the game at its title screen.
func New(platform Platform) *App {
	a := &App{Platform: platform, profile: profile.Open(platform.Store), words: i18n.English()}
	a.profile.Now = func() time.Time { return a.Now() }
	a.profile.Tidy()
	a.random = rand.New(rand.NewChaCha8(cardroom.SecretKey()))
	a.words.Use(a.profile.Settings.Language, a.Language)
	a.showTitle()
	return a
}

// Frame runs one frame, and reports whether the game is still open.
func (a *App) Frame(f *ui.Frame) bool {
	f.Zoom = float64(a.profile.Settings.InterfaceSize) / 100
	f.Rebound, f.Calm = input.Rebound(a.profile.Settings.Keys), a.profile.Settings.Calm(f.Screen.Calm)
	a.speak(f)
	a.receiveFiles(f.Input.Files)
	if a.visit != nil {
		a.visit.frame(f)
	}
	open := a.Stack.Frame(f)
	if open {
		_, atTitle := a.Top().(*menu.Title)
		f.Nested = !atTitle
	}
	a.tendStorage(f)
	a.drawNews(f)
	a.sound(f)
	return open
}

// Save keeps whatever work is in hand.
func (a *App) Save() {
	if a.Stack.Save(); a.visit != nil {
		a.visit.save()
	}
}

// must is for levels that ship with the game or that it makes, which its tests have read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(level assets.Level) *sim.World { return must(levelfile.Parse(level.Key, level.File, nil)) }

// quit is nil where there should be no button for it.
func (a *App) quit() func() {
	if !a.CanQuit {
		return nil
	}
	return func() {
		if a.Save(); !a.profile.Unsaved() {
			a.Close()
			return
		}
		a.ask("menu.quit", "notice.not-saving",
			menu.Item{Label: "notice.export", Do: a.exportProgress},
			menu.Item{Label: "notice.quit-anyway", Do: a.Close},
			menu.Item{Label: "menu.cancel", Do: a.Pop})
	}
}

func (a *App) showTitle() {
	a.Show(menu.NewTitle(open(assets.Showcase()), a.continuer(),
		menu.Item{Label: "menu.play", Do: a.showLevels},
		menu.Item{Label: "menu.endless", Do: a.showEndless},
		menu.Item{Label: "menu.sandbox", Do: a.showSandboxes},
		menu.Item{Label: "menu.editor", Do: a.showMyLevels},
		menu.Item{Label: "coop.title", Do: a.showCoop},
		menu.Item{Label: "breakroom.title", Do: a.showBreakRoom},
		menu.Item{Label: "share.open-link", Do: a.askForLink},
		menu.Item{Label: "menu.settings", Do: a.openSettings},
		menu.Item{Label: "menu.controls", Do: a.openControls},
		menu.Item{Label: "saves.title", Do: a.showSaves},
		menu.Item{Label: "menu.quit", Do: a.quit()},
	))
}

func (a *App) openSettings() {
	a.Push(&menu.Settings{
		Settings: &a.profile.Settings, Changed: a.profile.SaveSettings, Dismiss: a.Pop, HasLinkBase: a.Address == "",
		Export: a.exportProgress, Import: a.askForProgress,
	})
}

func (a *App) openControls() {
	a.Push(&menu.Controls{Keys: &a.profile.Settings.Keys, Changed: a.profile.SaveSettings, Dismiss: a.Pop, Pastimes: a.pastimes()})
}

// ask opens a menu that can be dismissed.
func (a *App) ask(heading, text string, items ...menu.Item) {
	a.Push(&menu.Menu{Heading: heading, Text: text, Items: items, Dismiss: a.Pop})
}

func (a *App) complain(err error) { a.Push(&menu.Message{Text: a.words.Trouble(err), Dismiss: a.Pop}) }
