// Icon writes the game's icon to standard output as a PNG, for the web page.
package main

import (
	"image/png"
	"log"
	"os"

	"busbar/internal/look"
)

func main() {
	if err := png.Encode(os.Stdout, look.AppIcon(192)); err != nil {
		log.Fatal(err)
	}
}
