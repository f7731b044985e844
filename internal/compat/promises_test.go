package compat

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"busbar/internal/cli"
)

var promise = flag.Bool("promise", false, "add what is new to the lists in testdata, and write what is found in a new release's data")

// keepPromises fails unless every line of a list is still offered.
func keepPromises(t *testing.T, list string, offered []string) {
	t.Helper()
	promised := strings.FieldsFunc(string(must(os.ReadFile(list))), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	slices.Sort(offered)
	if *promise && !t.Failed() {
		write(t, list, strings.Join(slices.Compact(offered), "\n"))
	}
}

func write(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

// contents is what some stored data shows once it is open, by name.
type contents map[string]any

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// releases lists the folders of stored data, of which the present release must have one.
func releases(t *testing.T) []string {
	folders := must(filepath.Glob("testdata/*.*.*"))
	if present := filepath.Join("testdata", cli.Release); !slices.Contains(folders, present) {
		t.Fatalf("there is no %s: see docs/programmers/releases.md", present)
	}
	return folders
}

func read(folder, name string) []byte { return must(os.ReadFile(filepath.Join(folder, name))) }

// wantAsBefore fails unless the contents have all that the release itself found. They may have more.
func wantAsBefore(t *testing.T, folder, name string, found contents) {
	t.Helper()
	path := filepath.Join(folder, "found", name+".json")
	if _, err := os.Stat(path); err != nil && *promise {
		_ = os.Mkdir(filepath.Dir(path), 0o750) // if it is not there after this, the write says so
		writeContents(t, path, found)
	}
	now := leaves(must(json.Marshal(found)))
	for place, before := range leaves(must(os.ReadFile(path))) {
		if now[place] != before {
			t.Errorf("%s: %s is %q, and was %q", path, place, now[place], before)
		}
	}
}

// writeContents gives each name a line.
func writeContents(t *testing.T, path string, found contents) {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(found)) {
		lines = append(lines, fmt.Sprintf("%q: %s", name, must(json.Marshal(found[name]))))
	}
	write(t, path, "{\n"+strings.Join(lines, ",\n")+"\n}")
}

// leaves flattens JSON into its plain values, by their paths.
func leaves(text []byte) map[string]string {
	flat := map[string]string{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				walk(path+"/"+key, inner)
			}
		case []any:
			for i, inner := range value {
				walk(fmt.Sprint(path, "/", i), inner)
			}
		case nil:
		default:
			flat[path] = fmt.Sprint(value)
		}
	}
	var tree any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err := decoder.Decode(&tree)
	walk("", must(tree, err))
	return flat
}
