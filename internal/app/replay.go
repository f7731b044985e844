package app

import (
	"fmt"

	"busbar/internal/i18n"
	"busbar/internal/site/campaign"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/board"
	"busbar/scenes/play"
	"busbar/sim"
)

// watchShared shows the replay in a link, and says what level it is of.
func (gm *games) watchShared(replay *history.History, level *sim.Level) {
	caption, remark := i18n.Key("replay.custom"), i18n.Key("replay.is-custom")
	if index := campaign.Index(level); index >= 0 {
		number := i18n.With{"Number": fmt.Sprint(index + 1)}
		caption = func(w *i18n.Words) string { return w.Phrase("replay.campaign", number) }
		remark = func(w *i18n.Words) string { return w.Phrase("replay.is-campaign", number) }
	} else if campaign.Names(level.Name) {
		caption, remark = i18n.Key("replay.changed"), i18n.Key("replay.is-changed")
	}
	gm.watch(replay, play.Setup{Caption: caption, Remark: remark, Exit: gm.showTitle})
}

// rehearse plays a solution to its end, so that it can be scrubbed as soon as it is shown.
func rehearse(start, moves []byte, meter *work.Meter) (*history.History, error) {
	script, err := history.ParseSolution("the shared moves", moves, meter)
	if err != nil {
		return nil, err
	}
	return history.Rehearse(start, script, meter)
}

// watch shows a replay that has been rehearsed.
func (gm *games) watch(replay *history.History, setup play.Setup) {
	if replay.HasDated() {
		setup.Caption, setup.Remark = i18n.Key("replay.dated"), i18n.Key("replay.is-dated")
	}
	setup.Replay, setup.Company = true, board.Audience{}
	gm.play(nil, replay, setup, nil)
}
