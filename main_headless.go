//go:build headless

// Busbar, built with the tag "headless", has every command but the window, and links to no library.
package main

import (
	"errors"
	"os"

	"busbar/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr, func(cli.Opening) error {
		return errors.New("this build has no window. Its commands are " + cli.Headless)
	}))
}
