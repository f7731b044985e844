package app

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/profile"
	"busbar/internal/site/levelfile"
	"busbar/internal/work"
	"busbar/scenes/board"
	"busbar/scenes/menu"
	"busbar/sim"
)

// blueprints is the profile as the library of one board.
type blueprints struct {
	*shell
	board *board.Board
}

func (sh *shell) lendBlueprints(to *board.Board) { to.Library = blueprints{sh, to} }

func (bp blueprints) Keep(level *sim.Level) {
	name := bp.words.Phrase("blueprint.numbered", i18n.With{"N": fmt.Sprint(len(bp.profile.Games(profile.Blueprint)) + 1)})
	await(bp.shell, "files.saving", func(meter *work.Meter) (*profile.Game, error) {
		kept := &profile.Game{Mode: profile.Blueprint, Name: name, File: string(levelfile.FormatMetered(level, meter))}
		bp.profile.KeepMetered(kept, bp.Now(), meter)
		return kept, nil
	}, orComplain(bp.shell, func(kept *profile.Game) { bp.openDrawer().Rename(kept.ID) }))
}

func (bp blueprints) Browse() { bp.openDrawer() }

func (bp blueprints) openDrawer() *menu.Drawer {
	drawer := &menu.Drawer{Shelf: menu.Shelf{Heading: "blueprint.title", Empty: "blueprint.none", Back: bp.Pop, List: func() (list []menu.Saved) {
		for _, kept := range bp.profile.Games(profile.Blueprint) {
			list = append(list, bp.card(kept, draftThumbnail(kept), bp.hold))
		}
		return list
	}}}
	bp.Push(drawer)
	return drawer
}

func (bp blueprints) hold(kept *profile.Game) {
	bp.Pop()
	await(bp.shell, "files.opening", func(meter *work.Meter) (*sim.Level, error) {
		world, err := levelfile.ParseDraft(kept.Name, []byte(kept.File), meter)
		if err != nil {
			return nil, err
		}
		return world.Freeze().Level(meter), nil
	}, orComplain(bp.shell, bp.board.HoldBlueprint))
}
