//go:build !js

package store

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestAFolderKeepsTheContract(t *testing.T) {
	t.Setenv(HomeVariable, filepath.Join(t.TempDir(), "not [yet] made"))
	keepsItsContract(t, Open())
	if _, err := os.Stat(filepath.Join(os.Getenv(HomeVariable), "a.json")); err != nil {
		t.Error(err)
	}
}

func TestANameCannotLeaveTheFolder(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "saves"))
	for _, name := range []string{"", "../a", `..\a`, "a/b", "A", "a\n"} {
		_, readErr := folder.Read(name)
		for _, err := range []error{readErr, folder.Write(name, nil), folder.Delete(name)} {
			if !errors.Is(err, fs.ErrInvalid) {
				t.Errorf("%q gave %v", name, err)
			}
		}
	}
}

func TestAWriteSweepsOnlyOldDrafts(t *testing.T) {
	dir := t.TempDir()
	for name, age := range map[string]time.Duration{
		".busbar-1.draft": time.Hour, ".busbar-2.draft": 0, "novel.draft": time.Hour, "a - Copy.json": time.Hour,
	} {
		path, then := filepath.Join(dir, name), time.Now().Add(-age)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, then, then)); err != nil {
			t.Fatal(err)
		}
	}
	if err := Folder(dir).Write("a", nil); err != nil {
		t.Fatal(err)
	}
	left, _ := fs.Glob(os.DirFS(dir), "*")
	if want := []string{".busbar-2.draft", "a - Copy.json", "a.json", "novel.draft"}; !slices.Equal(left, want) {
		t.Errorf("the folder holds %q, want %q", left, want)
	}
	if names, _ := Folder(dir).Names(); !slices.Equal(names, []string{"a"}) {
		t.Errorf("the names are %q", names)
	}
}

const (
	writerVariable = "BUSBAR_TEST_WRITER"
	writerSize     = 1 << 20
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(writerVariable); dir != "" {
		writeUntilKilled(Folder(dir))
		return
	}
	m.Run()
}

func writeUntilKilled(folder Folder) {
	const mostWrites = 2000
	for i := range mostWrites {
		if folder.Write("save", bytes.Repeat([]byte{byte(i)}, writerSize)) != nil {
			return
		}
		if i == 0 {
			_, _ = os.Stdout.WriteString("\n")
		}
	}
}

func TestAKillLeavesAWholeFile(t *testing.T) {
	dir := t.TempDir()
	for round := range 25 {
		killWriter(t, dir, time.Duration(round)*211*time.Microsecond)
		text, err := Folder(dir).Read("save")
		if err != nil || len(text) != writerSize || bytes.Count(text, text[:1]) != writerSize {
			t.Fatalf("round %d left %d bytes, %v", round, len(text), err)
		}
	}
	if names, _ := Folder(dir).Names(); !slices.Equal(names, []string{"save"}) {
		t.Errorf("the names are %q", names)
	}
}

// killWriter starts a process that writes over and over, and kills it a while after its first write.
func killWriter(t *testing.T, dir string, after time.Duration) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	writer := exec.CommandContext(ctx, os.Args[0])
	writer.Env = append(os.Environ(), writerVariable+"="+dir)
	out, err := writer.StdoutPipe()
	if err = errors.Join(err, writer.Start()); err != nil {
		t.Fatal(err)
	}
	_, err = bufio.NewReader(out).ReadByte()
	time.Sleep(after)
	err = errors.Join(err, writer.Process.Kill())
	if writer.Wait() == nil || err != nil {
		t.Fatalf("the writer was not killed at work: %v", err)
	}
}

func TestADraftKnowsOnceItHasBeenWrittenOver(t *testing.T) {
	for name, change := range map[string]func(Folder) error{
		"by another copy": func(f Folder) error { return f.Write("game", []byte("mine")) },
		"in an editor":    func(f Folder) error { path, _ := f.path("game"); return os.WriteFile(path, []byte("edited"), 0o600) },
		"by a deletion":   func(f Folder) error { return f.Delete("game") },
	} {
		folder := Folder(t.TempDir())
		draft, err := folder.Draft([]byte("mine"))
		if err != nil || draft.IsAt("game") || draft.Commit("game") != nil || !draft.IsAt("game") || draft.IsAt("other") {
			t.Fatalf("a draft does not know where it was committed: %v", err)
		}
		if err := change(folder); err != nil || draft.IsAt("game") {
			t.Errorf("it missed a change %s: %v", name, err)
		}
	}
}
