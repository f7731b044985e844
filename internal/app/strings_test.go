package app

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"busbar/assets"
	"busbar/internal/i18n"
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
