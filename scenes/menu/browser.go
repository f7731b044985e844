package menu

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
)

// Browser is the dialog that picks a file on the desktop.
type Browser struct {
	// Folder is where it starts, and is kept up to date for the next time.
	Folder *string
	// Name is the name to save under. Without one, the dialog opens a file.
	Name string
	// Extensions are the endings of the files to list.
	Extensions []string
	Picked     func(path string)
	Dismiss    func()

	saving, started bool
	entries         []folderEntry
	trouble         error
	// confirming is the existing file that one more press would replace.
	confirming string
}

type folderEntry struct {
	name     string
	isFolder bool
}

func (b *Browser) enter(folder string) {
	listed, err := os.ReadDir(folder)
	if err != nil {
		b.trouble = err
		return
	}
	*b.Folder, b.entries, b.trouble = folder, nil, nil
	var files []folderEntry
	for _, entry := range listed {
		info, err := os.Stat(filepath.Join(folder, entry.Name())) // through links
		switch {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case info.IsDir():
			b.entries = append(b.entries, folderEntry{entry.Name(), true})
		case slices.Contains(b.Extensions, strings.ToLower(filepath.Ext(entry.Name()))):
			files = append(files, folderEntry{entry.Name(), false})
		}
	}
	b.entries = append(b.entries, files...)
}

// Frame draws the dialog.
func (b *Browser) Frame(f *ui.Frame) {
	if !b.started {
		b.started, b.saving = true, b.Name != ""
		b.enter(*b.Folder)
	}
	title, deed := "files.open", "files.do-open"
	if b.saving {
		title, deed = "files.save", "files.do-save"
	}
	f.Dialog("browser", 620, func(c *ui.Column) {
		c.FormTitle(title)
		row := c.Strip(ui.FieldHeight(1))
		if c.Button("browser/up", row.CutLeft(c.Reach(38)), ui.Button{Icon: look.Because, Tip: c.Say("files.up")}) {
			b.enter(filepath.Dir(*b.Folder))
		}
		row.CutLeft(ui.Gap)
		if edit := c.Field("browser/folder", row, ui.Field{Text: *b.Folder}); edit.Done {
			if b.enter(filepath.Clean(strings.TrimSpace(edit.Text))); b.trouble != nil {
				c.RefuseEntry()
			}
		}
		c.Space(ui.Gap)
		list := c.Take(geom.Clamp(c.Bounds().H-300, 100, 270))
		c.Plate(list, 8, look.Floor, look.Edge)
		c.Scroll("browser/list/"+*b.Folder, list.Inset(14, 6), b.drawList)
		c.Space(ui.Gap)

		edit := c.Field("browser/name", c.Strip(ui.FieldHeight(1)), ui.Field{Text: b.Name, Placeholder: c.Say("files.name"), Focus: true})
		b.Name = edit.Text
		warning := ""
		if b.trouble != nil {
			warning = c.Trouble(b.trouble)
		}
		if b.confirming == b.path() {
			warning, deed = c.Say("files.exists"), "files.replace"
		}
		c.Label(warning, c.Take(28), ui.Note.In(look.Orange))
		row = c.Strip(ui.ButtonHeight)
		c.Space(ui.Gap)
		button := ui.Button{Label: c.Say(deed), Emphasis: ui.Primary, Key: input.Confirm, Disabled: strings.TrimSpace(b.Name) == ""}
		if c.Button("browser/pick", row.Column(1, 2, ui.Gap), button) || edit.Entered && !button.Disabled {
			b.pick()
		} else if c.Button("browser/cancel", row.Column(0, 2, ui.Gap), ui.Button{Label: c.Say("menu.cancel"), Key: input.Cancel}) {
			b.Dismiss()
		}
	})
}

func (b *Browser) drawList(c *ui.Column) {
	if len(b.entries) == 0 {
		c.Label(c.Phrase("files.empty", i18n.With{"Extension": strings.Join(b.Extensions, ", ")}), c.Take(32), ui.Note)
	}
	for _, entry := range b.entries {
		r, id := c.Strip(28), "browser/entry/"+entry.name
		if !nearView(c, r) {
			continue
		}
		clicked := c.Target(id, r).Clicked()
		if entry.name == b.Name || c.Hovers(id) {
			c.Fill(r.Inset(-5, 0), 6, look.Raised)
		}
		icon := look.Page
		if entry.isFolder {
			icon = look.Folder
		}
		c.Icon(icon, r.CutLeft(26).Centre().Sub(geom.V(3, 0)), 17, look.Muted)
		c.Label(entry.name, r, ui.Body.In(look.Ink))
		switch {
		case !clicked:
		case entry.isFolder:
			b.enter(filepath.Join(*b.Folder, entry.name))
		case entry.name == b.Name:
			b.pick()
		default:
			b.Name = entry.name
		}
	}
}

// path takes a whole path as readily as a name, in the quotes that a file manager copies it with or not.
func (b *Browser) path() string {
	path := strings.Trim(strings.TrimSpace(b.Name), `"`)
	if !filepath.IsAbs(path) {
		path = filepath.Join(*b.Folder, path)
	}
	if info, err := os.Stat(path); b.saving && filepath.Ext(path) == "" && (err != nil || !info.IsDir()) {
		path += b.Extensions[0]
	}
	return path
}

func (b *Browser) pick() {
	path := b.path()
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		b.Name = ""
		b.enter(path)
	case err == nil && b.saving && b.confirming != path:
		b.confirming = path
	default:
		b.Picked(path)
	}
}
