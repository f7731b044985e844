// Package assets holds the levels that are built into the game.
package assets

import (
	"embed"
	"strings"
)

// A campaign level's file is named CHAPTER-NUMBER-KEY.json, with one digit for
// the chapter and two for the number, so that names sort in order of play.
//
//go:embed levels/[1-9]-[0-9][0-9]-*.json
var campaign embed.FS

var (
	//go:embed levels/sandbox.json
	sandbox string
	//go:embed levels/showcase.json
	showcase string
	//go:embed levels/school.json
	school string
)

// Level is an embedded level file.
type Level struct {
	// Key is the file's name without its numbers and extension, such as
	// "first-light". Progress is stored under it, so levels can be reordered.
	Key string
	// Chapter is 1 for the LAN, 3 for power and 4 for both. Outside the campaign it is 0.
	Chapter int
	File    []byte
}

// Campaign returns the levels in order of play.
func Campaign() []Level {
	var levels []Level
	for _, entry := range must(campaign.ReadDir("levels")) {
		name := entry.Name()
		levels = append(levels, Level{
			Key:     strings.TrimSuffix(name[len("1-01-"):], ".json"),
			Chapter: int(name[0] - '0'),
			File:    must(campaign.ReadFile("levels/" + name)),
		})
	}
	return levels
}

// Sandbox returns the free board, which opens on a small working site.
func Sandbox() Level { return Level{Key: "sandbox", File: []byte(sandbox)} }

// Showcase returns the site that runs behind the title screen.
func Showcase() Level { return Level{Key: "showcase", File: []byte(showcase)} }

// School returns the level that shows hosts, Wi-Fi and loops. The title screen leads to it, and it is no part of the campaign.
func School() Level { return Level{Key: "school", File: []byte(school)} }

// must is for reads of embedded files, which only a wrong path can fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
