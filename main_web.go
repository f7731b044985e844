//go:build js

// Busbar is a game of wiring a site's LAN and its power grid.
package main

import (
	"log"
	"syscall/js"
	"time"

	"busbar/internal/app"
	"busbar/internal/i18n"
	"busbar/internal/kit/speaker"
	"busbar/internal/kit/window"
	"busbar/internal/store"
)

func main() {
	game := app.New(app.Platform{
		Store: store.Open(), Persist: store.Persist, PageNotes: store.PageNotes(), Now: time.Now, Language: i18n.System(),
		Download: window.Download, Upload: window.Upload, Address: window.Address(), Links: window.Links(),
		Served: window.Served(), SetFragment: window.SetFragment, Speaker: speaker.Open().Hear,
		Navigate: func(url string) { js.Global().Get("location").Call("assign", url) },
	})
	if err := window.Run(game); err != nil {
		log.Fatal(err)
	}
}
