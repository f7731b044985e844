// Release turns the folders that `./build.sh release` has staged into archives. Run it from the top of the repository.
package main

import (
	"cmp"
	"log"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"busbar/internal/cli"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: release STAGING OUT")
	}
	if err := release(os.Args[1], os.Args[2], "LICENSE"); err != nil {
		log.Fatal(err)
	}
}

// release packs each folder of staging, which is named for its platform. One of them is the web build.
func release(staging, out, licence string) error {
	folders, err := os.ReadDir(staging)
	if err != nil {
		return err
	}
	read := func(folder string) (files, error) {
		staged, err := readFolder(filepath.Join(staging, folder))
		text, licenceErr := os.ReadFile(licence)
		staged["LICENSE"] = text
		return staged, cmp.Or(err, licenceErr)
	}
	web, err := read("web")
	if err != nil {
		return err
	}
	archives := files{}
	for _, folder := range folders {
		staged, err := read(folder.Name())
		if err != nil {
			return err
		}
		name, data, err := pack(folder.Name(), staged, web)
		if err != nil {
			return err
		}
		archives[name] = data
	}
	return archives.withSums().write(out)
}

// pack gives every program the web build too, so that a room that it hosts can be joined from a browser.
func pack(platform string, staged, web files) (name string, archive []byte, err error) {
	name = "busbar-" + cli.Release + "-" + strings.Replace(platform, "darwin", "macos", 1)
	extras := web.under("web")
	write, extension := files.zip, ".zip"
	switch system, _, _ := strings.Cut(platform, "-"); system {
	case "web": // with index.html at the top, where itch.io looks for it
		archive, err = staged.withSums().zip()
		return name + extension, archive, err
	case "windows":
		err = dressForWindows(staged)
	case "darwin":
		extras, err = bundleForMac(staged["busbar"], extras)
		delete(staged, "busbar")
	case "linux":
		dressForLinux(staged)
		fallthrough
	default:
		write, extension = files.tarGz, ".tar.gz"
	}
	maps.Copy(staged, extras)
	archive, writeErr := write(staged.withSums().under(name))
	return name + extension, archive, cmp.Or(err, writeErr)
}
