// Package docs tests the manual: that its links lead somewhere, and that its examples work.
package docs

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"busbar/internal/cli"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim"
)

var (
	link    = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)`)
	// fence gives a block's language and text.
	fence = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	// saved gives the name and the text of a block that the reader is told to save.
	saved   = regexp.MustCompile("(?s)as `([\\w.]+)`[^`]*```\\w*\n(.*?)```")
	command = regexp.MustCompile(`(?m)^busbar ([^#|\n]*)`)
	// ongoing matches the commands that run until they are stopped, or measure for a long time.
	ongoing = regexp.MustCompile(`^(serve|load|mines [^s])`)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(path string) string { return string(must(os.ReadFile(path))) }

func pages() []string {
	return slices.Concat(must(filepath.Glob("../*.md")), must(filepath.Glob("*.md")), must(filepath.Glob("*/*.md")))
}

func blocks(page, language string) (texts []string) {
	for _, block := range fence.FindAllStringSubmatch(page, -1) {
		if block[1] == language {
			texts = append(texts, block[2])
		}
	}
	return texts
}

func anchors(page string) (names []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, title := range heading.FindAllStringSubmatch(fence.ReplaceAllString(page, ""), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return names
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, page := range pages() {
		for _, to := range link.FindAllStringSubmatch(read(page), -1) {
			file, anchor := page, to[2]
			if to[1] != "" {
				file = filepath.Join(filepath.Dir(page), to[1])
			}
			if text, err := os.ReadFile(file); err != nil || anchor != "" && !slices.Contains(anchors(string(text)), anchor) {
				t.Errorf("%s has a broken link: %s", page, to[0])
			}
		}
		if name := strings.TrimPrefix(page, "../"); name != "README.md" && !strings.Contains(read("../README.md"), name+")") {
			t.Errorf("the README has no link to %s", name)
		}
	}
}

func TestEveryCommandRunsOnTheFilesOfItsPage(t *testing.T) {
	ran := 0
	for _, path := range pages() {
		page := read(path)
		t.Run(path, func(t *testing.T) {
			t.Chdir(t.TempDir())
			for _, file := range saved.FindAllStringSubmatch(page, -1) {
				if err := os.WriteFile(file[1], []byte(file[2]), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			for _, line := range command.FindAllStringSubmatch(strings.Join(blocks(page, "sh"), ""), -1) {
				args := strings.Fields(line[1])
				if ongoing.MatchString(line[1]) {
					args = append(args, "--help") // which still refuses an unknown flag
				}
				var said bytes.Buffer
				if ran++; cli.Main(args, &said, &said, nil) != 0 {
					t.Errorf("%s fails:\n%s", line[0], &said)
				}
			}
		})
	}
	if ran == 0 {
		t.Error("no command was found")
	}
}

func TestTheExportImports(t *testing.T) {
	if _, err := profile.Open(store.Memory{}).Import([]byte(blocks(read("programmers/storage.md"), "json")[0])); err != nil {
		t.Error(err)
	}
}

func TestTheEncodedMovesAreWhatTheProtocolSays(t *testing.T) {
	at := sim.Tile{X: 3, Y: 4}
	plain, using := sim.Batch{sim.Place{Kind: sim.Switch, At: at}}, sim.Batch{sim.Place{Kind: sim.PC, At: at, Uses: sim.ServicesOf(sim.Files)}}
	for text, want := range map[string]sim.Batch{"\x02\x02\x02\x06\x08\x0a": plain, string(plain.Encode()): plain, string(using.Encode()): using} {
		data := []byte(text)
		if got, err := sim.DecodeBatch(data); err != nil || !slices.Equal(got, want) {
			t.Errorf("% x is %v: %v", data, got, err)
		}
		if !strings.Contains(read("programmers/protocol.md"), fmt.Sprintf("`% x`", data)) {
			t.Errorf("the page does not show % x", data)
		}
	}
}

func TestTheWorkedExampleIsTheRealCode(t *testing.T) {
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	source := words(read("../sim/parts.go") + read("../sim/goalkinds.go") + read("../internal/kit/look/parts.go"))
	for _, code := range blocks(read("../CONTRIBUTING.md"), "go") {
		if !strings.Contains(source, words(code)) {
			t.Errorf("the source does not have:\n%s", code)
		}
	}
}
