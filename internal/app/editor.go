package app

import (
	"path/filepath"

	"busbar/assets"
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/shift"
	"busbar/internal/work"
	"busbar/scenes/board/understudy"
	"busbar/scenes/menu"
	"busbar/sim"
)

// drafts is the editor, and the shelf of the player's own levels.
type drafts struct {
	*shell
	files   *files
	games   *games
	levels  *levels
	menus   *menus
	sharing *sharing

	askForLink func()
	binItem    func(back func()) menu.Item
}

func (dr *drafts) showMyLevels() {
	dr.Show(&menu.Shelf{
		Heading: "editor.my-levels", Empty: "editor.no-levels", Back: dr.showTitle,
		Actions: []menu.Item{
			{Label: "editor.new", Do: dr.chooseStart},
			{Label: "editor.open-file", Do: func() { dr.files.openFile(dr.openLevelFile, ".json") }},
			{Label: "share.open-link", Do: dr.askForLink},
			dr.binItem(dr.showMyLevels),
		},
		List: func() (list []menu.Saved) {
			for _, draft := range dr.profile.Games(profile.Draft) {
				list = append(list, dr.card(draft, draftThumbnail(draft), dr.resumeDraft))
			}
			return list
		},
	})
}

func draftThumbnail(draft *profile.Game) *sim.World {
	if len(draft.File) > largestThumbnail {
		return nil
	}
	world, _ := openDraft(draft) // if it is damaged, opening it says so
	return world
}

func (dr *drafts) chooseStart() {
	dr.ask("editor.new", "editor.start-from",
		menu.Item{Label: "editor.from-nothing", Do: dr.editNothing},
		dr.generated("editor.from-generated", 60, func(world *sim.World) { dr.editCopy(world.Level()) }),
		menu.Item{Label: "editor.from-campaign", Do: func() {
			dr.Show(dr.levels.levelList("editor.from-campaign", dr.showMyLevels, func(i int) { dr.editCopy(open(assets.Campaign()[i]).Level()) }))
		}},
		menu.Item{Label: "menu.cancel", Do: dr.Pop})
}

// blankLevel needs only a few parts to be a fair exercise.
func blankLevel() *sim.Level {
	terms := sim.Terms{
		Size: sim.Tile{X: 28, Y: 15}, LAN: true, Start: 2 * sim.TicksPerHour, Ticks: 4 * sim.TicksPerHour,
		Loops: sim.LoopsStorm, Daylight: sim.UsualDaylight, Budget: sim.Some(1000), Goals: []sim.Goal{{Kind: sim.Uptime, Target: 950}},
	}
	// Devices, and what serves them, set the size of the task.
	terms.Tools = sim.ToolsThat(func(kind sim.Kind) bool { return !kind.IsDevice() && !kind.Provides() })
	return &sim.Level{Terms: terms}
}

func (dr *drafts) editNothing() { dr.edit(must(sim.NewWorld(blankLevel()))) }

// edit opens the editor on a level, as a new draft.
func (dr *drafts) edit(world *sim.World) {
	d := dr.newDrafting(&profile.Game{Mode: profile.Draft}, world)
	if dr.Show(d); world.PartCount() > 0 {
		d.saveFirst(dr.agenda)
	}
}

// editFile is edit for a level whose file saving should offer to replace.
func (dr *drafts) editFile(world *sim.World, path string) {
	dr.edit(world)
	dr.Folder, dr.sharing.editing = filepath.Dir(path), editedFile{world, filepath.Base(path)}
}

func openDraft(draft *profile.Game) (*sim.World, error) {
	return levelfile.ParseDraft(draft.Name, []byte(draft.File), new(work.Meter))
}

// withDraft is openDraft for a draft of any size.
func (dr *drafts) withDraft(draft *profile.Game, use func(*sim.World)) {
	await(dr.shell, "share.opening", func(meter *work.Meter) (*sim.World, error) {
		return levelfile.ParseDraft(draft.Name, []byte(draft.File), meter)
	}, orComplain(dr.shell, use))
}

func (dr *drafts) resumeDraft(draft *profile.Game) {
	dr.withDraft(draft, func(world *sim.World) { dr.Show(dr.newDrafting(draft, world)) })
}

// drafting is an editor whose draft saves by itself.
type drafting struct {
	*workbench
	draft *profile.Game
	autosave
}

func (dr *drafts) newDrafting(draft *profile.Game, world *sim.World) *drafting {
	log := history.New(world, sim.Editor)
	site := understudy.For(shift.New(log, shift.Afresh))
	d := &drafting{draft: draft, autosave: newAutosave(site)}
	d.keep = func() func(*work.Meter) {
		board := world.Freeze()
		return func(meter *work.Meter) {
			level := board.Level(meter)
			draft.Name, draft.File = level.Name, string(levelfile.FormatMetered(level, meter))
			dr.profile.KeepMetered(draft, dr.Now(), meter)
		}
	}
	d.workbench = dr.newWorkbench(site, site.Understudy, nil, func() {
		site.Understudy.Finish()
		dr.ask("menu.editor", "editor.saved",
			menu.Item{Label: "menu.resume", Do: dr.Pop},
			menu.Item{Label: "online.invite", Do: dr.games.inviter(draft, log)},
			menu.Item{Label: "share.file", Do: func() { dr.sharing.saveLevel(log.World(), true) }},
			menu.Item{Label: "menu.settings", Do: dr.menus.openSettings},
			menu.Item{Label: "menu.controls", Do: dr.menus.openControls},
			menu.Item{Label: "editor.my-levels", Do: dr.showMyLevels},
			menu.Item{Label: "menu.quit-game", Do: dr.menus.quit()})
	})
	d.home = d
	return d
}

func (d *drafting) Frame(f *ui.Frame) {
	d.Scene.Frame(f)
	d.frame(f)
}

// editCopy opens the editor on one of the game's own levels. Its text
// becomes the player's, and so starts in the player's language.
func (dr *drafts) editCopy(level *sim.Level) {
	level.Terms = dr.words.Translated(&level.Terms)
	dr.edit(must(sim.NewWorld(level)))
}

func (dr *drafts) openLevelFile(file input.File) error {
	await(dr.shell, "files.opening", func(meter *work.Meter) (*sim.World, error) {
		return levelfile.Parse(file.Name, file.Data, meter)
	}, orComplain(dr.shell, dr.offerLevel))
	return nil
}

func (dr *drafts) offerLevel(world *sim.World) {
	dr.Push(&menu.Menu{Heading: "share.opened", Subject: dr.words.LevelName(world.Terms()), Dismiss: dr.Pop, Items: []menu.Item{
		{Label: "menu.play", Do: func() { dr.games.playCustom(world) }},
		{Label: "share.edit", Do: func() { dr.edit(world) }},
		{Label: "menu.cancel", Do: dr.Pop},
	}})
}
