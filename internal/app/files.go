package app

import (
	"path/filepath"

	"busbar/internal/i18n"
	"busbar/internal/kit/input"
	"busbar/internal/store"
	"busbar/internal/typed"
	"busbar/scenes/menu"
)

const progressExtension = ".busbar"

// upload is a file that the browser has been asked for.
type upload struct {
	picked <-chan input.File
	use    func(input.File) error
}

// saveFile lets the player keep a file.
func (a *App) saveFile(name string, data []byte) {
	if a.Download != nil {
		a.Download(name, data)
		return
	}
	a.Push(&menu.Browser{Folder: &a.Folder, Name: name, Extensions: []string{filepath.Ext(name)}, Dismiss: a.Pop, Picked: func(path string) {
		if err := store.WriteFile(path, data, 0o644); err != nil {
			a.complain(err)
			return
		}
		a.Pop()
		a.tell(a.words.Phrase("files.saved", i18n.With{"Name": path}))
	}})
}

// openFile lets the player pick a file to use.
func (a *App) openFile(use func(input.File) error, extensions ...string) {
	if a.Upload != nil {
		a.upload = upload{a.Upload(), use}
		return
	}
	a.Push(&menu.Browser{Folder: &a.Folder, Extensions: extensions, Dismiss: a.Pop, Picked: func(path string) {
		a.Pop()
		data, err := typed.ReadFile(path)
		a.useFile(input.File{Name: path, Data: data, Err: err}, use)
	}})
}

func (a *App) receiveFiles(dropped []input.File) {
	select {
	case file := <-a.upload.picked:
		a.useFile(file, a.upload.use)
	case link := <-a.Links:
		a.FollowLink(link)
	default:
	}
	for _, file := range dropped {
		if filepath.Ext(file.Name) == progressExtension {
			a.useFile(file, a.importProgress)
		} else {
			a.useFile(file, a.openLevelFile)
		}
	}
}

func (a *App) useFile(file input.File, use func(input.File) error) {
	err := file.Err
	if err == nil {
		err = use(file)
	}
	if err != nil {
		a.complain(err)
	}
}
