package app

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/kit/paint"
)

// A key that is missing panics when it is shown, which for a rare message could be long after release.
func TestEveryKeyInTheSourceIsInTheCatalogue(t *testing.T) {
	var tables map[string]struct{}
	for _, file := range must(fs.Glob(assets.Strings, "strings/en/*.toml")) {
		if err := toml.Unmarshal(must(assets.Strings.ReadFile(file)), &tables); err != nil {
			t.Fatal(err)
		}
	}
	literal, words, checked := regexp.MustCompile(`"([a-z-]+)\.([a-z0-9_.-]*[a-z0-9])"`), i18n.English(), 0
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, path)
		for _, match := range literal.FindAllStringSubmatch(string(source), -1) {
			if _, isKey := tables[match[1]]; isKey {
				checked++
				if key := match[1] + "." + match[2]; !says(words, key) {
					t.Errorf("%s asks for %q", path, key)
				}
			}
		}
		return err
	})
	if err != nil || checked < 300 {
		t.Fatalf("%d keys were checked: %v", checked, err)
	}
}

func says(words *i18n.Words, key string) (ok bool) {
	defer func() { ok = recover() == nil }()
	words.Say(key)
	return true
}

// A page fetches M+ for any glyph that the Go fonts lack, and English should never make it.
func TestSymbolsInTheSourceAreInTheGoFonts(t *testing.T) {
	literal := regexp.MustCompile(`"[^"\n]*"`)
	for _, pattern := range []string{"scenes/*/*.go", "scenes/*/*/*.go", "internal/app/*.go", "internal/kit/ui/*.go", "internal/kit/input/*.go", "internal/site/explain/*.go", "internal/minefield/*.go", "internal/i18n/figures.go"} {
		for _, path := range must(filepath.Glob("../../" + pattern)) {
			text := strings.Join(literal.FindAllString(string(must(os.ReadFile(path))), -1), "")
			if missing, _ := paint.Missing(text); len(missing) > 0 && !strings.HasSuffix(path, "_test.go") {
				t.Errorf("%s has %q", path, string(missing))
			}
		}
	}
}
