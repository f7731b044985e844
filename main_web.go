//go:build js

package main

import (
	"log"

	"busbar/internal/store"
	"busbar/internal/window"
)

const canQuit = false

func main() {
	if err := window.Run(newGame(store.Open(), nil)); err != nil {
		log.Fatal(err)
	}
}
