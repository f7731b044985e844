package cli

import (
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAWriteThatFailsHalfWayLeavesWhatWasThere(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	if _, stderr, status := busbar("generate", "--parts", "50", "-o", "level.json"); status != 0 {
		t.Fatal(stderr)
	}
	for _, line := range []string{"generate -o good", "render level.json -o good", "generate -o new"} {
		write(t, "good", "as it was")
		said, err := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 1; exec "$0" `+line, program).CombinedOutput()
		kept, _ := os.ReadFile("good")
		files, _ := filepath.Glob("*")
		if err == nil || !strings.HasSuffix(string(said), "write "+strings.Split(line, "-o ")[1]+": file too large\n") || string(kept) != "as it was" || len(files) != 2 {
			t.Errorf("busbar %s said %q, and left %.20q and %v", line, said, kept, files)
		}
	}
}

func TestAnOutputStaysTheLinkOrPipeThatItWas(t *testing.T) {
	t.Chdir(t.TempDir())
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	must(os.WriteFile("private", nil, 0o600))
	must(os.Symlink("private", "link"))
	must(writeOutput("link", []byte("new")))
	info, err := os.Lstat("private")
	must(err)
	if text, _ := os.ReadFile("private"); string(text) != "new" || info.Mode() != fs.FileMode(0o600) {
		t.Errorf("the link leads to %q, of mode %v", text, info.Mode())
	}

	must(syscall.Mkfifo("pipe", 0o600))
	pipe, err := os.OpenFile("pipe", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(err)
	must(writeOutput("pipe", []byte("new")))
	if text, _ := io.ReadAll(pipe); string(text) != "new" {
		t.Errorf("%q came down the pipe", text)
	}
	must(pipe.Close())
}
