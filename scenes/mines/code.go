package mines

import (
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/minefield"
	"busbar/sim/mines"
)

// askForCode is the dialog that takes a board's code.
func (l *Lobby) askForCode() func(*ui.Frame) {
	var code, fault string
	return func(f *ui.Frame) {
		f.Dialog("mines/ask-code", 460, func(c *ui.Column) {
			c.FormTitle("mines.code")
			c.Paragraph(c.Say("mines.code-about"), ui.Body)
			c.Space(12)
			edit := c.LineField("mines/typed-code", c.Take(target), ui.Field{Text: code, Limit: 200, Focus: true, Keep: true})
			if c.Space(ui.Gap); edit.Text != code {
				code, fault = edit.Text, ""
			}
			if fault != "" {
				c.Bullet(look.Warning, look.Red, fault, ui.Body.In(look.Red))
			}
			if play, cancel := c.Proceed("menu.play", code != ""); cancel {
				l.dismiss()
			} else if play || edit.Entered {
				if err := l.replay(code); err != nil {
					fault = minefield.Refusal(c.Words, err)
					c.Refuse("mines/typed-code")
				}
			}
		})
	}
}

func (l *Lobby) replay(code string) error {
	setup, err := mines.ParseCode(code)
	if err != nil {
		return err
	}
	session, err := l.library.Replay(setup)
	if err == nil {
		l.play(session)
	}
	return err
}
