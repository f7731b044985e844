package sim

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// Code that compares kinds goes wrong in silence when one is added, and a switch with a default hides that from the linter.
func TestNoCodeComparesKinds(t *testing.T) {
	var names []string
	for _, file := range []string{"parts.go", "goalkinds.go", "eventkinds.go"} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, list := range regexp.MustCompile(`(?s)Their numbers are saved.*?\n\)`).FindAll(text, -1) {
			for _, constant := range regexp.MustCompile(`(?m)^\t(\w+)`).FindAllSubmatch(list, -1) {
				names = append(names, string(constant[1]))
			}
		}
	}
	if want := int(KindCount) + int(CableKindCount) + int(GoalKindCount) + int(ScheduledCount) + 4; len(names) != want {
		t.Fatalf("found the constants %v, and want %d", names, want)
	}
	comparing := func(prefix string) *regexp.Regexp {
		return regexp.MustCompile(`.*([=!]= |case (\w+\.\w+, )*)` + prefix + `(` + strings.Join(names, "|") + `)[^\w.].*`)
	}
	inside, outside, project := comparing(""), comparing(`sim\.`), os.DirFS("..")
	err := fs.WalkDir(project, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(project, path)
		pattern := outside
		if strings.Contains(string(text), "package sim\n") {
			pattern = inside
		}
		for _, line := range pattern.FindAll(text, -1) {
			t.Errorf("%s should ask what the kind does: %s", path, line)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
