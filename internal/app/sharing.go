package app

import (
	"cmp"
	"strings"
	"unicode"

	"busbar/internal/kit/input"
	"busbar/internal/online/client"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/scenes/board/picture"
	"busbar/scenes/menu"
	"busbar/sim"
)

// fileName makes a level's name safe on any system.
func fileName(world *sim.World, extension string) string {
	words := strings.FieldsFunc(strings.ToLower(world.Terms().Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "level") + extension
}

func (a *App) saveLevel(world *sim.World, withSolution bool) {
	name := fileName(world, ".json")
	if a.editing.world == world && withSolution { // the author's own file is never offered for a pupil's copy
		name = a.editing.name
	}
	a.saveFile(name, levelText(world, withSolution))
}

func levelText(world *sim.World, withSolution bool) []byte {
	level := world.Level()
	if !withSolution {
		level.Solution, level.SecondSolution = nil, nil
	}
	return levelfile.Format(level)
}

// codeFor is empty for content that no code can hold.
func codeFor(content share.Content) string {
	if len(content.Level)+len(content.Moves) > share.MaxBytes {
		return ""
	}
	return share.Encode(content)
}

func (a *App) openShare(dialog *menu.Share) {
	if dialog.Base, dialog.Dismiss = a.Address, a.Pop; a.Address == "" {
		dialog.Base, dialog.SetBase = a.profile.Settings.LinkBase, func(base string) {
			a.profile.Settings.LinkBase = base
			a.profile.SaveSettings()
		}
	}
	a.Push(dialog)
}

func (a *App) shareLevel(world *sim.World) {
	a.openShare(&menu.Share{
		Heading: "share.level", Text: "share.level-help", HasSolution: len(world.Terms().Solution) > 0,
		Code:     func(withSolution bool) string { return codeFor(share.Content{Level: levelText(world, withSolution)}) },
		SaveFile: func(withSolution bool) { a.saveLevel(world, withSolution) },
		SavePicture: func() {
			if png, err := picture.PNG(a.words, world, 0); err != nil {
				a.complain(err)
			} else {
				a.saveFile(fileName(world, ".png"), png)
			}
		},
	})
}

// solutionSharer is nil for a history that does not go back to the level's start.
func (a *App) solutionSharer(log *history.History) func() {
	if log.Origin().Tick > 0 {
		return nil
	}
	return func() {
		content := share.Content{Level: levelText(log.Start(), false), Moves: history.FormatScript(log.Log())}
		a.openShare(&menu.Share{Heading: "share.solution", Text: "share.solution-help", Code: func(bool) string { return codeFor(content) }})
	}
}

func (a *App) askForLink() {
	a.Push(&menu.OpenLink{Dismiss: a.Pop, Open: func(text string) error { return a.openLink(text, a.offerLevel) }})
}

// FollowLink plays the level, shows the replay or joins the room that a link holds.
func (a *App) FollowLink(text string) {
	if err := a.openLink(text, a.PlayCustom); err != nil {
		a.complain(err)
	}
}

func (a *App) openLink(text string, use func(*sim.World)) error {
	if client.IsInviteLink(text) {
		return a.followInvite(text, "")
	}
	content, err := share.Decode(text)
	if err != nil {
		return err
	}
	world, err := levelfile.Parse("the shared level", content.Level, nil)
	switch {
	case err != nil:
		return err
	case len(content.Moves) > 0:
		return a.watchShared(world, content.Moves)
	default:
		use(world)
		return nil
	}
}

func (a *App) openLevelFile(file input.File) error {
	world, err := levelfile.Parse(file.Name, file.Data, nil)
	if err == nil {
		a.offerLevel(world)
	}
	return err
}

func (a *App) offerLevel(world *sim.World) {
	a.Push(&menu.Menu{Heading: "share.opened", Subject: a.words.LevelName(world.Terms()), Dismiss: a.Pop, Items: []menu.Item{
		{Label: "menu.play", Do: func() { a.PlayCustom(world) }},
		{Label: "share.edit", Do: func() { a.Edit(world) }},
		{Label: "menu.cancel", Do: a.Pop},
	}})
}
