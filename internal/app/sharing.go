package app

import (
	"cmp"
	"strings"
	"unicode"

	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/internal/work"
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
	board := world.Freeze()
	await(sg.shell, "files.saving", func(meter *work.Meter) ([]byte, error) {
		return levelText(board.Level(meter), withSolution, meter), nil
	}, orComplain(sg.shell, func(text []byte) { sg.files.saveFile(name, text) }))
}

func levelText(level *sim.Level, withSolution bool, meter *work.Meter) []byte {
	if !withSolution {
		level.Solution, level.SecondSolution = nil, nil
	}
	return levelfile.FormatMetered(level, meter)
}

// codeFor is empty for content that no code can hold.
func codeFor(content share.Content, meter *work.Meter) string {
	if len(content.Level)+len(content.Moves) > share.MaxBytes {
		return ""
	}
	return share.EncodeMetered(content, meter)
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

func (sg *sharing) shareLevel(world *sim.World, heading string) {
	board := world.Freeze()
	sg.openShare(&menu.Share{
		Heading: heading, Text: "share.level-help", HasSolution: len(world.Terms().Solution) > 0,
		Code: func(withSolution bool, meter *work.Meter) string {
			return codeFor(share.Content{Level: levelText(board.Level(meter), withSolution, meter)}, meter)
		},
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
		start, moves := log.StartSnapshot(), log.Log()
		sg.openShare(&menu.Share{Heading: "share.solution", Text: "share.solution-help", Code: func(_ bool, meter *work.Meter) string {
			level := must(sim.RestoreMetered(start, meter)).Freeze().Level(meter)
			return codeFor(share.Content{Level: levelText(level, false, meter), Moves: history.FormatScriptMetered(moves, meter)}, meter)
		}})
	}
}

type editedFile struct {
	world *sim.World
	name  string
}
