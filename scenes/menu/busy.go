package menu

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/ui"
)

// Busy is a dialog that holds the screen while a job runs. It shows itself only if that takes a while.
type Busy struct {
	// Text is a key in the string catalogue.
	Text string
	Job  interface {
		ui.Progress
		Ended() bool
		Abandon()
	}
	// Done is called once the job has ended, and Dismiss if the player gives it up. Each must close the dialog.
	Done, Dismiss func()
}

// Frame draws the dialog.
func (b *Busy) Frame(f *ui.Frame) {
	if b.Job.Ended() {
		b.Done()
		return
	}
	cancelled := f.Input.Did(input.Cancel)
	if f.Overdue("busy") {
		f.Dialog("busy", 380, func(c *ui.Column) {
			c.Paragraph(c.Say(b.Text), ui.Heading.Centred())
			c.Space(14)
			c.ProgressBar(c.Take(6), b.Job)
			c.Space(18)
			cancelled = c.Press("busy/cancel", ui.Button{Label: c.Say("menu.cancel")}) || cancelled
		})
	}
	if cancelled {
		b.Job.Abandon()
		b.Dismiss()
	}
}

// HangUp gives the job up when another screen takes the dialog's place.
func (b *Busy) HangUp() { b.Job.Abandon() }
