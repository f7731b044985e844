//go:build js

// Busbar is a game of wiring a site's LAN and its power grid.
package main

import (
	"log"
	"time"

	"busbar/internal/app"
	"busbar/internal/store"
	"busbar/internal/window"
)

func main() {
	game := app.New(app.Platform{
		Store: store.Open(), Now: time.Now,
		Download: window.Download, Upload: window.Upload, Address: window.Address(), Links: window.Links(),
	})
	if err := window.Run(game); err != nil {
		log.Fatal(err)
	}
}
