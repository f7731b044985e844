package e2e

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/store"
)

// withBlankPage adds a page that shares the game's storage, and does not run the game.
func withBlankPage(site http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", site)
	mux.HandleFunc("/blank", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html></html>")) })
	return mux
}

func (b *tab) newTab() *tab {
	page, err := b.page.Browser().Page(proto.TargetCreateTarget{})
	check(b.t, err)
	other := &tab{b.t, page}
	other.drawCoarsely(640, 360)
	return other
}

func (b *tab) drop(path string) {
	dragged := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, kind := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		check(b.t, proto.InputDispatchDragEvent{Type: kind, X: 320, Y: 30, Data: dragged}.Call(b.page))
	}
}

func TestSavesOfTheFirstReleaseMoveOutOfLocalStorage(t *testing.T) {
	address, b := serve(t, withBlankPage(plainHost(t))), startSmallBrowser(t)
	released := store.Folder(filepath.Join("..", "internal", "compat", "testdata", "1.0.0", "saves"))
	names, err := released.Names()
	check(t, err)
	want := store.Memory{}
	b.open(address + "blank")
	for _, name := range names {
		want[name], err = released.Read(name)
		check(t, err)
		b.call(`(name, text) => localStorage.setItem("busbar/" + name, text)`, name, string(want[name]))
	}

	b.visit(address)
	b.awaitGame()
	b.holds(`!Object.keys(localStorage).some((key) => key.startsWith("busbar/"))`)
	if got := b.stored(); len(want) == 0 || !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("the database has %q, and should have %q as they were", slices.Sorted(maps.Keys(got)), names)
	}
}

func TestAMoveMadeAsTheTabClosesIsKept(t *testing.T) {
	address, bystander := serve(t, withBlankPage(plainHost(t))), startSmallBrowser(t)
	bystander.open(address + "blank")
	b := bystander.newTab()
	b.visit(steadySiteAt(address))
	takeIn(b)
	// While this transaction lasts, the database takes nothing from the game.
	bystander.call(`() => new Promise((held) => indexedDB.open("busbar").onsuccess = ({ target }) => {
		const table = target.result.transaction("records", "readwrite").objectStore("records")
		const hold = () => table.count().onsuccess = () => { held(); hold() }
		hold()
	})`)
	b.call(`() => { IDBTransaction.prototype.commit = () => {} }`) // which lets Chromium finish a closed tab's writes
	check(t, b.page.Keyboard.Type(input.Space))
	takeIn(b)
	check(t, b.page.Close())

	bystander.open("about:blank")
	bystander.open(address + "blank")
	if tick := bystander.savedTick(); tick > 0 {
		t.Fatalf("the database was not held up, and has tick %d", tick)
	}
	bystander.visit(address)
	await(t, "the closed tab's shift", func() bool { return bystander.savedTick() > 0 })
}

func TestABrowserKeepsMoreThanLocalStorageHolds(t *testing.T) {
	const sandboxes, bytesEach = 4, 3 << 19 // each is the size of a site of 100,000 parts, once both are packed
	address, b := serve(t, plainHost(t)), startSmallBrowser(t)
	from, noise := profile.Open(store.Memory{}), rand.NewChaCha8([32]byte{})
	for range sandboxes {
		board := make([]byte, bytesEach)
		_, _ = noise.Read(board) // it never fails
		from.Keep(&profile.Game{Mode: profile.Sandbox, Save: history.Save{Board: board}}, time.Now())
	}
	b.reduceMotion()
	b.visit(address)
	b.awaitGame()
	path := filepath.Join(t.TempDir(), "progress.busbar")
	check(t, os.WriteFile(path, from.Export(), 0o600))
	b.drop(path)
	await(t, "every sandbox", func() bool { return len(profile.Open(b.stored()).Games(profile.Sandbox)) == sandboxes })
	b.holds(`!Object.keys(localStorage).some((key) => key.startsWith("busbar-journal/"))`)
}
