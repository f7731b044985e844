package menu

import (
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/share"
	"busbar/internal/work"
)

// Share is the dialog that hands out a level or a solution.
type Share struct {
	// Heading and Text are keys in the string catalogue.
	Heading, Text string
	// Code returns the share code, with or without the level's solution. It is empty if that is too large.
	Code func(withSolution bool, meter *work.Meter) string
	// HasSolution offers that choice.
	HasSolution bool
	// Base is the address that links start with. SetBase is nil where it is the page's own.
	Base    string
	SetBase func(string)
	// SaveFile and SavePicture may be nil.
	SaveFile    func(withSolution bool)
	SavePicture func()
	Dismiss     func()

	withSolution, copied bool
	code                 work.Figure[bool, string]
}

// Frame draws the dialog.
func (s *Share) Frame(f *ui.Frame) {
	withSolution := s.withSolution
	code, known := s.code.Get(f.Work, withSolution, func() func(*work.Meter) string {
		return func(meter *work.Meter) string { return s.Code(withSolution, meter) }
	})
	f.Dialog("share", 520, func(c *ui.Column) {
		c.FormTitle(s.Heading)
		switch {
		case !known:
			c.Pending("share/code", &s.code)
		case code == "":
			c.Bullet(look.Warning, look.Orange, c.Say("share.too-large"), ui.Body)
		default:
			s.drawLink(c, code)
		}
		s.drawOptions(c)
		if c.Press("done", ui.Button{Label: c.Say("menu.done"), Emphasis: ui.Quiet, Key: input.Cancel}) {
			s.Dismiss()
		}
	})
}

func (s *Share) drawLink(c *ui.Column, code string) {
	const longestShown = 8000
	link, label := share.Link(s.Base, code), "share.copy-link"
	if link == code {
		label = "share.copy-code"
	}
	c.Paragraph(c.Say(s.Text), ui.Body)
	c.Space(12)
	if len(link) <= longestShown {
		c.Field("share/link", c.Take(ui.FieldHeight(3)), ui.Field{Text: link})
	} else {
		c.Bullet(look.Warning, look.Orange, c.Count("share.long", int64(len(link))), ui.Body)
	}
	c.Space(ui.Gap)
	button := ui.Button{Label: c.Say(label), Icon: look.Twin, Emphasis: ui.Primary, Key: input.Confirm}
	if s.copied = s.copied && c.Input.ClipboardErr == nil; s.copied {
		button.Label, button.Icon = c.Say("share.copied"), look.Tick
	}
	if c.Press("share/copy", button) {
		c.Copied, s.copied = link, true
	}
}

func (s *Share) drawOptions(c *ui.Column) {
	if s.HasSolution && c.Toggle("share/solution", "share.with-solution", &s.withSolution) {
		s.copied = false
	}
	if s.SetBase != nil {
		c.Space(4)
		if linkBase(c, &s.Base) {
			s.SetBase(s.Base)
			s.copied = false
		}
	}
	if s.SaveFile != nil {
		c.Space(ui.Gap)
		row := c.Strip(ui.ButtonHeight)
		if c.Button("share/file", row.Column(0, 2, ui.Gap), ui.Button{Label: c.Say("share.file")}) {
			s.SaveFile(s.withSolution)
		}
		if c.Button("share/picture", row.Column(1, 2, ui.Gap), ui.Button{Label: c.Say("share.picture")}) {
			s.SavePicture()
		}
	}
	c.Space(ui.Gap)
}

// linkBase edits the address of a web build, and reports whether it changed.
func linkBase(c *ui.Column, base *string) bool {
	c.Paragraph(c.Say("share.base"), ui.Strong)
	c.Space(4)
	edit := c.Field("link-base", c.Strip(ui.FieldHeight(1)), ui.Field{Text: *base, Limit: 500})
	c.Space(4)
	c.Paragraph(c.Say("share.base-help"), ui.Note)
	if edit.Done {
		*base = edit.Text
	}
	return edit.Done
}

// OpenLink is the dialog into which a link or a code is pasted.
type OpenLink struct {
	// Open calls refuse, at once or later, if the text cannot be opened.
	Open    func(text string, refuse func(error))
	Dismiss func()

	text string
	err  error
	// refused is whether the field has yet to show that err is new.
	refused bool
}

// Frame draws the dialog.
func (o *OpenLink) Frame(f *ui.Frame) {
	f.Dialog("open-link", 520, func(c *ui.Column) {
		c.FormTitle("share.open-link")
		edit := c.Field("open-link/text", c.Strip(ui.FieldHeight(1)), ui.Field{Text: o.text, Placeholder: c.Say("share.paste"), Focus: true, Keep: true})
		if edit.Text != o.text {
			o.text, o.err = edit.Text, nil
		}
		c.Space(ui.Gap)
		if o.err != nil {
			c.Bullet(look.Cross, look.Red, c.Trouble(o.err), ui.Body.In(look.Ink))
		}
		c.Space(ui.Gap)
		if c.Press("open-link/open", ui.Button{Label: c.Say("files.do-open"), Emphasis: ui.Primary, Key: input.Confirm}) || edit.Entered {
			o.err = nil
			o.Open(o.text, func(err error) { o.err, o.refused = err, true })
		} else if c.Press("open-link/cancel", ui.Button{Label: c.Say("menu.cancel"), Emphasis: ui.Quiet, Key: input.Cancel}) {
			o.Dismiss()
		}
		if o.refused {
			o.refused = false
			c.Refuse("open-link/text")
		}
	})
}
