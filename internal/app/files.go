package app

import (
	"path/filepath"

	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/store"
	"busbar/internal/typed"
	"busbar/internal/work"
	"busbar/scenes/menu"
)

// files opens and saves files: by a dialog on the desktop, and through the browser in a page.
type files struct {
	*shell
	upload upload
}

const progressExtension = ".busbar"

// upload is a file that the browser has been asked for.
type upload struct {
	picked <-chan input.File
	use    func(input.File) error
}

// saveFile lets the player keep a file.
func (fl *files) saveFile(name string, data []byte) {
	if fl.Download != nil {
		fl.Download(name, data)
		return
	}
	fl.Push(&menu.Browser{Folder: &fl.Folder, Name: name, Extensions: []string{filepath.Ext(name)}, Dismiss: fl.Pop, Picked: func(path string) {
		await(fl.shell, "files.saving", func(meter *work.Meter) (_ struct{}, err error) {
			meter.Beside(func() { err = store.WriteFile(path, data, 0o644) })
			return struct{}{}, err
		}, orComplain(fl.shell, func(struct{}) {
			fl.Pop()
			fl.tell(fl.words.Phrase("files.saved", i18n.With{"Name": path}))
		}))
	}})
}

// openFile lets the player pick a file to use.
func (fl *files) openFile(use func(input.File) error, extensions ...string) {
	if fl.Upload != nil {
		fl.upload = upload{fl.Upload(), use}
		return
	}
	fl.Push(&menu.Browser{Folder: &fl.Folder, Extensions: extensions, Dismiss: fl.Pop, Picked: func(path string) {
		fl.Pop()
		await(fl.shell, "files.opening", func(meter *work.Meter) (data []byte, err error) {
			meter.Beside(func() { data, err = typed.ReadFile(path) })
			return data, err
		}, func(data []byte, err error) { fl.useFile(input.File{Name: path, Data: data, Err: err}, use) })
	}})
}

func (fl *files) useFile(file input.File, use func(input.File) error) {
	err := file.Err
	if err == nil {
		err = use(file)
	}
	if err != nil {
		fl.complain(err)
	}
}
