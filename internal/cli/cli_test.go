package cli

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestEachCommandOpensItsScreen(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "level.json", desk)
	for line, want := range map[string]string{
		"": "edit false", "edit": "edit true", "play level.json": "edit false, Desk", "edit level.json": "edit true, Desk",
	} {
		var got string
		status := Main(strings.Fields(line), io.Discard, io.Discard, func(opening Opening) error {
			if got += fmt.Sprint("edit ", opening.Edit); opening.World != nil {
				got += ", " + opening.World.Terms().Name
			}
			return nil
		})
		if status != 0 || got != want {
			t.Errorf("busbar %s: status %d, and it opened %q, want %q", line, status, got, want)
		}
	}
}

func TestNoWindowOpensOnABadFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "level.json", desk)
	write(t, "cut.json", desk[:20])
	for _, command := range []string{"play", "edit"} {
		fails(t, "cut.json:3: this is not valid JSON: the file is cut short", command, "cut.json")
		fails(t, "a window was opened", command, "level.json") // the window's own error is passed on
	}
	fails(t, "play takes one level file, and was given 0", "play")
	fails(t, "accepts at most 1 arg", "edit", "level.json", "level.json")
}

func TestAShellIsOfferedWhatEachFlagTakes(t *testing.T) {
	const files, nothing, folders = ":0\n", ":4\n", ":16\n"
	for line, want := range map[string]string{
		"run": files, "run --moves": files, "render -o": files, "run --ticks": nothing, "serve --data": folders,
		"holdem simulate --policy": "stacks\nbalanced\n" + nothing, "mines solve --neighbours": "moore\nvon-neumann\n" + nothing,
	} {
		if got, _, _ := busbar(append(strings.Fields("__complete "+line), "")...); got != want {
			t.Errorf("after %s, a shell is offered %q, want %q", line, got, want)
		}
	}
}
