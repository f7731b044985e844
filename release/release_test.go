package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"busbar/internal/cli"
)

func TestArchivesHoldWhatEachPlatformLooksFor(t *testing.T) {
	staging, out := t.TempDir(), t.TempDir()
	for folder, staged := range map[string]files{"web": {"index.html": []byte("page")}, "darwin-arm64": {"busbar": macProgram(t, "arm64")}} {
		if err := staged.write(filepath.Join(staging, folder)); err != nil {
			t.Fatal(err)
		}
	}
	if err := release(staging, out, "../LICENSE"); err != nil {
		t.Fatal(err)
	}

	sums, _ := os.ReadFile(filepath.Join(out, "SHA256SUMS"))
	web, mac := "busbar-"+cli.Release+"-web", "busbar-"+cli.Release+"-macos-arm64"
	for name, modes := range map[string]map[string]fs.FileMode{
		web: {"index.html": 0o644, "LICENSE": 0o644, "SHA256SUMS": 0o644},
		mac: {
			mac + "/Busbar.app/Contents/MacOS/busbar": 0o755, mac + "/Busbar.app/Contents/Info.plist": 0o644,
			mac + "/Busbar.app/Contents/Resources/web/index.html": 0o644, mac + "/LICENSE": 0o644,
		},
	} {
		data, _ := os.ReadFile(filepath.Join(out, name+".zip"))
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Contains(sums, fmt.Appendf(nil, "%x  %s.zip\n", sha256.Sum256(data), name)) {
			t.Errorf("%s is not in\n%s", name, sums)
		}
		for path, mode := range modes {
			if info, err := fs.Stat(archive, path); err != nil || info.Mode() != mode {
				t.Errorf("%s is %v: %v", path, info, err)
			}
		}
	}
}
