package app

import (
	"cmp"
	"strings"
	"unicode"

	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/scenes/board/picture"
	"busbar/scenes/menu"
	"busbar/sim"
)

// sharing gives out levels and solutions, as links, files and pictures.
type sharing struct {
	*shell
	files *files
	// editing is the file that the editor was opened on, if any.
	editing editedFile
}

// fileName makes a level's name safe on any system.
func fileName(world *sim.World, extension string) string {
	words := strings.FieldsFunc(strings.ToLower(world.Terms().Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(strings.Join(words, "-"), "level") + extension
}

func (sg *sharing) saveLevel(world *sim.World, withSolution bool) {
	name := fileName(world, ".json")
	if sg.editing.world == world && withSolution { // the author's own file is never offered for a pupil's copy
		name = sg.editing.name
	}
	sg.files.saveFile(name, levelText(world, withSolution))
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

func (sg *sharing) openShare(dialog *menu.Share) {
	if dialog.Base, dialog.Dismiss = sg.Address, sg.Pop; sg.Address == "" {
		dialog.Base, dialog.SetBase = sg.profile.Settings.LinkBase, func(base string) {
			sg.profile.Settings.LinkBase = base
			sg.profile.SaveSettings()
		}
	}
	sg.Push(dialog)
}

func (sg *sharing) shareLevel(world *sim.World) {
	sg.openShare(&menu.Share{
		Heading: "share.level", Text: "share.level-help", HasSolution: len(world.Terms().Solution) > 0,
		Code:     func(withSolution bool) string { return codeFor(share.Content{Level: levelText(world, withSolution)}) },
		SaveFile: func(withSolution bool) { sg.saveLevel(world, withSolution) },
		SavePicture: func() {
			if png, err := picture.PNG(sg.words, world, 0); err != nil {
				sg.complain(err)
			} else {
				sg.files.saveFile(fileName(world, ".png"), png)
			}
		},
	})
}

// solutionSharer is nil for a history that does not go back to the level's start.
func (sg *sharing) solutionSharer(log *history.History) func() {
	if log.Origin().Tick > 0 {
		return nil
	}
	return func() {
		content := share.Content{Level: levelText(log.Start(), false), Moves: history.FormatScript(log.Log())}
		sg.openShare(&menu.Share{Heading: "share.solution", Text: "share.solution-help", Code: func(bool) string { return codeFor(content) }})
	}
}

type editedFile struct {
	world *sim.World
	name  string
}
