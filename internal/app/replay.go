package app

import (
	"fmt"
	"time"

	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/campaign"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/scenes/board"
	"busbar/scenes/play"
	"busbar/sim"
)

// watchShared shows the replay in a link, and says what level it is of.
func (gm *games) watchShared(world *sim.World, moves []byte) error {
	caption, remark := i18n.Key("replay.custom"), i18n.Key("replay.is-custom")
	if index := campaign.Index(world.Level()); index >= 0 {
		number := i18n.With{"Number": fmt.Sprint(index + 1)}
		caption = func(w *i18n.Words) string { return w.Phrase("replay.campaign", number) }
		remark = func(w *i18n.Words) string { return w.Phrase("replay.is-campaign", number) }
	} else if campaign.Names(world.Terms().Name) {
		caption, remark = i18n.Key("replay.changed"), i18n.Key("replay.is-changed")
	}
	return gm.watch(world, moves, play.Setup{Caption: caption, Remark: remark, Exit: gm.showTitle}, func() {})
}

// watch shows a solution as a replay, and then calls shown. It is played to its end first, so that
// it can be scrubbed at once. One that takes more than a moment is played behind a dialog.
func (gm *games) watch(world *sim.World, moves []byte, setup play.Setup, shown func()) error {
	const moment = 20_000 // in effort, which is twice that of the longest campaign level
	script, err := history.ParseSolution("the shared moves", moves)
	if err != nil {
		return err
	}
	start := world.Snapshot()
	show := func(log *history.History) {
		if log.HasDated() {
			setup.Caption, setup.Remark = i18n.Key("replay.dated"), i18n.Key("replay.is-dated")
		}
		setup.Replay, setup.Company = true, board.Audience{}
		gm.play(nil, log, setup, nil)
		shown()
	}
	var log *history.History
	if meter := new(work.Meter); meter.Within(moment, func() { log, err = history.Rehearse(start, script, meter) }) {
		if err == nil {
			show(log)
		}
		return err
	}
	gm.Push(&rehearsal{shell: gm.shell, show: show, job: work.New(func(meter *work.Meter) (*history.History, error) {
		return history.Rehearse(start, script, meter)
	})})
	return nil
}

// rehearsal is the dialog behind which a long replay is played through.
type rehearsal struct {
	shell *shell
	job   *work.Job[*history.History]
	show  func(*history.History)
}

func (r *rehearsal) Frame(f *ui.Frame) {
	const slice = 12 * time.Millisecond
	f.Awake = true
	cancelled := false
	f.Dialog("rehearsal", 380, func(c *ui.Column) {
		done, _ := r.job.Share()
		share := int64(done * sim.Whole)
		c.Gauge(c.Say("replay.preparing"), i18n.Percent(share), float64(share)/sim.Whole, look.Teal)
		c.Space(ui.Gap)
		cancelled = c.Press("rehearsal/cancel", ui.Button{Label: c.Say("menu.cancel"), Key: input.Cancel})
	})
	if cancelled {
		r.job.Cancel()
		r.shell.Pop()
	} else if r.job.Run(slice) {
		r.shell.Pop()
		if log, err := r.job.Result(); err != nil {
			r.shell.complain(err)
		} else {
			r.show(log)
		}
	}
}

// HangUp gives the work up when another screen takes the dialog's place.
func (r *rehearsal) HangUp() { r.job.Cancel() }
