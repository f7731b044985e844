package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/profile"
	"busbar/internal/store"
)

func TestFilesGoInAndOutOfABrowser(t *testing.T) {
	site, steps := plainHost(t), rehearse(t, "TestProgressIsExportedAndAFileIsAskedFor")
	split, folder := slices.IndexFunc(steps, func(s step) bool { return s.Mark == "import" }), t.TempDir()
	b := startBrowser(t)
	b.open(serve(t, site))
	b.awaitGame()
	await := func(what string, done func() bool) {
		t.Helper()
		for played := time.Duration(0); !done(); played += playFrame(b) {
			if played > 30*time.Second {
				t.Fatalf("%s did not happen", what)
			}
		}
	}
	// exportOf is a file of progress with three stars on one level.
	exportOf := func(level string) string {
		from, path := profile.Open(store.Memory{}), filepath.Join(t.TempDir(), "progress.busbar")
		from.Award(level, 3, 0)
		check(t, os.WriteFile(path, from.Export(), 0o600))
		return path
	}
	hasStars := func(level string) func() bool {
		return func() bool { return profile.Open(b.stored()).Stars(level) == 3 }
	}

	check(t, proto.BrowserSetDownloadBehavior{Behavior: "allow", DownloadPath: folder}.Call(b.page.Browser()))
	repeat(b, steps[:split])
	var downloads []string
	await("the download", func() bool {
		downloads, _ = filepath.Glob(filepath.Join(folder, "*.busbar"))
		return len(downloads) > 0
	})
	file, err := os.ReadFile(downloads[0])
	check(t, err)
	desktop := profile.Open(store.Folder(t.TempDir()))
	if _, err := desktop.Import(file); err != nil || !desktop.Settings.AllFigures {
		t.Errorf("on the desktop, the browser's export gives the settings %+v: %v", desktop.Settings, err)
	}

	choose, err := b.page.HandleFileDialog()
	check(t, err)
	repeat(b, steps[split:])
	check(t, choose([]string{exportOf("uploaded")}))
	await("the upload", hasStars("uploaded"))

	b.drop(exportOf("dropped"))
	await("the drop", hasStars("dropped"))
}
