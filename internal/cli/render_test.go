package cli

import (
	"bytes"
	"image/png"
	"os"
	"testing"
)

func render(t *testing.T, args ...string) []byte {
	t.Helper()
	if stdout, stderr, status := busbar(append([]string{"render", "-o", "board.png", "--width", "240"}, args...)...); status != 0 || stdout+stderr != "" {
		t.Fatalf("status %d, with the output %q", status, stdout+stderr)
	}
	file, _ := os.ReadFile("board.png")
	if picture, err := png.Decode(bytes.NewReader(file)); err != nil || picture.Bounds().Dx() != 240 {
		t.Fatalf("the file is no PNG of 240 pixels across: %v", err)
	}
	return file
}

func TestRenderShowsTheSolutionOnlyWhenAsked(t *testing.T) {
	t.Chdir(t.TempDir())
	writeExercise(t, "level.json")
	writeExercise(t, "unsolved.json", `"solution"`, `"hints"`)
	plain := render(t, "level.json")
	if !bytes.Equal(plain, render(t, "unsolved.json")) {
		t.Error("a stored solution changes the picture")
	}
	if bytes.Equal(plain, render(t, "level.json", "--solved")) {
		t.Error("--solved changes nothing")
	}
}

func TestARenderThatFailsSaysWhyAndWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "desk.json", desk)
	writeExercise(t, "illegal.json", "2,4 12,4", "2,4 9,4")
	fails(t, `required flag(s) "output" not set`, "render", "desk.json")
	fails(t, "gone.json: ", "render", "gone.json", "-o", "board.png")
	fails(t, "the width is 10, but must be from", "render", "desk.json", "-o", "board.png", "--width", "10")
	fails(t, "desk.json: the level has no solution to show", "render", "desk.json", "-o", "board.png", "--solved")
	fails(t, "illegal.json: solution:2: tick 0: cannot connect 2,4 9,4", "render", "illegal.json", "-o", "board.png", "--solved")
	fails(t, "open nowhere/board.png", "render", "desk.json", "-o", "nowhere/board.png")
	if _, err := os.Stat("board.png"); err == nil {
		t.Error("a picture was written")
	}
}
