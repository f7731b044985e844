// Package app joins the screens into a game. It decides which screen follows which, and saves the player's work.
package app

import (
	"maps"
	"math/rand/v2"
	"path/filepath"
	"time"

	"busbar/assets"
	"busbar/internal/cardroom"
	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/sound"
	"busbar/internal/kit/ui"
	"busbar/internal/online/coop"
	"busbar/internal/online/tournament"
	"busbar/internal/profile"
	"busbar/internal/site/levelfile"
	"busbar/internal/store"
	"busbar/internal/work"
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

// App is the whole game. Each of its parts keeps its own state, and knows only the parts that it uses.
type App struct {
	*shell
	files     *files
	backups   *backups
	news      *news
	menus     *menus
	games     *games
	levels    *levels
	sandboxes *sandboxes
	runs      *runs
	drafts    *drafts
	rooms     *rooms
	coop      *coopSites
	breakRoom *breakRoom
	links     *links
	saves     *saves
}

// New opens the game at its title screen.
func New(platform Platform) *App {
	sh := &shell{Platform: platform, profile: profile.Open(platform.Store), words: i18n.English(), agenda: new(work.Agenda)}
	sh.profile.Now = func() time.Time { return sh.Now() }
	sh.profile.Tidy()
	sh.random = rand.New(rand.NewChaCha8(cardroom.SecretKey()))
	sh.words.Use(sh.profile.Settings.Language, sh.Language)
	a := assemble(sh)
	a.openTitle()
	return a
}

// assemble makes each part from those before it. A way to a later one is handed back as a function.
func assemble(sh *shell) *App {
	a := &App{shell: sh, files: &files{shell: sh}, rooms: &rooms{shell: sh}}
	sharing := &sharing{shell: sh, files: a.files}
	a.backups = &backups{shell: sh, files: a.files}
	a.news = &news{shell: sh, backups: a.backups}
	a.menus = &menus{shell: sh, backups: a.backups}
	a.games = &games{shell: sh, menus: a.menus, sharing: sharing}
	a.levels = &levels{shell: sh, games: a.games, sharing: sharing}
	a.runs = &runs{shell: sh, files: a.files, games: a.games}
	a.drafts = &drafts{shell: sh, files: a.files, games: a.games, levels: a.levels, menus: a.menus, sharing: sharing}
	a.sandboxes = &sandboxes{shell: sh, games: a.games, drafts: a.drafts, sharing: sharing}
	a.coop = &coopSites{shell: sh, drafts: a.drafts, levels: a.levels, menus: a.menus, rooms: a.rooms, sandboxes: a.sandboxes, sharing: sharing}
	tournaments := &tournaments{shell: sh, files: a.files, rooms: a.rooms, endVisit: a.coop.endVisit}
	a.breakRoom = &breakRoom{shell: sh, tournaments: tournaments}
	a.links = &links{shell: sh, drafts: a.drafts, games: a.games, rooms: a.rooms}
	a.saves = &saves{shell: sh, backups: a.backups, drafts: a.drafts, games: a.games, levels: a.levels, runs: a.runs, sandboxes: a.sandboxes}

	sh.showTitle, tournaments.showBreakRoom = a.openTitle, a.breakRoom.showBreakRoom
	a.menus.pastimes, a.games.inviter = a.breakRoom.pastimes, a.coop.inviter
	a.drafts.askForLink, a.drafts.binItem, a.sandboxes.binItem = a.links.askForLink, a.saves.binItem, a.saves.binItem
	a.rooms.joiners = map[string]dialler{coop.Service: a.coop.joinSite, tournament.Service: tournaments.joinTournament}
	return a
}

// Frame runs one frame, and reports whether the game is still open.
func (a *App) Frame(f *ui.Frame) bool {
	f.Zoom = float64(a.profile.Settings.InterfaceSize) / 100
	f.Rebound, f.Calm = input.Rebound(a.profile.Settings.Keys), a.profile.Settings.Calm(f.Screen.Calm)
	a.speak(f)
	a.receiveFiles(f.Input.Files)
	if a.coop.visit != nil {
		a.coop.visit.frame(f)
	}
	open := a.Stack.Frame(f)
	if open {
		_, atTitle := a.Top().(*menu.Title)
		f.Nested = !atTitle
	}
	a.backups.tendStorage(f)
	a.news.drawNews(f)
	a.sound(f)
	return open
}

// must is for levels that ship with the game or that it makes, which its tests have read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(level assets.Level) *sim.World { return must(levelfile.Parse(level.Key, level.File, nil)) }

func (a *App) openTitle() {
	a.Show(menu.NewTitle(open(assets.Showcase()), a.levels.continuer(),
		menu.Item{Label: "menu.play", Do: a.levels.showLevels},
		menu.Item{Label: "menu.endless", Do: a.runs.showEndless},
		menu.Item{Label: "menu.sandbox", Do: a.sandboxes.showSandboxes},
		menu.Item{Label: "menu.editor", Do: a.drafts.showMyLevels},
		menu.Item{Label: "coop.title", Do: a.coop.showCoop},
		menu.Item{Label: "breakroom.title", Do: a.breakRoom.showBreakRoom},
		menu.Item{Label: "menu.showcase", Do: a.games.playShowcase},
		menu.Item{Label: "share.open-link", Do: a.links.askForLink},
		menu.Item{Label: "menu.settings", Do: a.menus.openSettings},
		menu.Item{Label: "menu.controls", Do: a.menus.openControls},
		menu.Item{Label: "saves.title", Do: a.saves.showSaves},
		menu.Item{Label: "menu.quit", Do: a.menus.quit()},
	))
}

func (a *App) receiveFiles(dropped []input.File) {
	select {
	case file := <-a.files.upload.picked:
		a.files.useFile(file, a.files.upload.use)
	case link := <-a.Links:
		a.links.follow(link)
	default:
	}
	for _, file := range dropped {
		if filepath.Ext(file.Name) == progressExtension {
			a.files.useFile(file, a.backups.importProgress)
		} else {
			a.files.useFile(file, a.drafts.openLevelFile)
		}
	}
}

// Attach puts back what was being typed when the game last ended. It returns what to call
// between frames whenever the game may be about to end again.
func (a *App) Attach(f *ui.Frame) (save func()) {
	a.agenda.Run() // what was opened before there was a window may have a save to make
	a.agenda = f.Work
	stored := a.profile.Online().Typed
	f.Restore(stored)
	return func() {
		defer a.Save() // even after a crash, which the last frame may repeat
		f.Finish(func() { a.Frame(f) })
		if a.coop.visit != nil {
			a.coop.visit.keepUnsent()
		}
		if typed := f.Unfinished(); !maps.Equal(typed, stored) {
			a.profile.ChangeOnline(func(online *profile.Online) { online.Retype(stored, typed) })
			stored = typed
		}
	}
}

// Shut is for when the game closes. A room that is inside it closes too, so the player keeps their place in that.
func (a *App) Shut() {
	if v := a.coop.visit; v != nil && v.venue.inside != "" {
		v.Suspend()
	}
	a.coop.endVisit()
}

// PlayCustom plays a level that does not ship with the game.
func (a *App) PlayCustom(world *sim.World) { a.games.playCustom(world) }

// EditNothing opens the editor on an empty board.
func (a *App) EditNothing() { a.drafts.editNothing() }

// EditFile opens the editor on a level whose file saving should offer to replace.
func (a *App) EditFile(world *sim.World, path string) { a.drafts.editFile(world, path) }

// FollowLink plays the level, shows the replay or joins the room that a link holds.
func (a *App) FollowLink(text string) { a.links.follow(text) }
