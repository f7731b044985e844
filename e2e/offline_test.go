package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/kit/paint"
)

// release is a web build. The second differs from the first in its program and its glue.
type release struct{ folder, build string }

func releases(t *testing.T) (first, second release) {
	t.Helper()
	chromium(t)
	first.folder, second.folder = bundleFile(t, ""), t.TempDir()
	check(t, os.CopyFS(second.folder, os.DirFS(first.folder)))
	program := readBundle(t, "busbar.wasm")
	_, id, _ := bytes.Cut(program, []byte(`build ID: "`))
	copy(id, "second")
	check(t, os.WriteFile(filepath.Join(second.folder, "busbar.wasm"), program, 0o600))
	check(t, os.WriteFile(filepath.Join(second.folder, "wasm_exec.js"), append(readBundle(t, "wasm_exec.js"), "\nglobalThis.second = true"...), 0o600))
	output(t, command(t, nil, "go", "run", "./wasm/pack", second.folder))
	for _, r := range []*release{&first, &second} {
		page, err := os.ReadFile(filepath.Join(r.folder, "index.html"))
		check(t, err)
		r.build = string(regexp.MustCompile(`data-build="(\w+)"`).FindSubmatch(page)[1])
	}
	return first, second
}

// changingHost lets browsers cache everything for a day, and is updated file by file.
type changingHost struct {
	mu      sync.Mutex
	usual   string
	behind  map[string]string
	offline bool
}

// publish puts up a release, but for some files of another.
func (h *changingHost) publish(r, other release, except ...string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.usual, h.behind, h.offline = r.folder, map[string]string{}, false
	for _, name := range except {
		h.behind["/"+name] = other.folder
	}
}

// vanish also empties the browser's ordinary cache, so that only the service worker can answer.
func (h *changingHost) vanish(b *tab) {
	h.mu.Lock()
	h.offline = true
	h.mu.Unlock()
	check(b.t, proto.NetworkClearBrowserCache{}.Call(b.page))
}

func (h *changingHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	folder, offline := h.usual, h.offline
	if other, ok := h.behind[r.URL.Path]; ok {
		folder = other
	}
	h.mu.Unlock()
	if offline {
		panic(http.ErrAbortHandler)
	}
	r.Header.Del("If-Modified-Since") // the releases were made within a moment of each other
	w.Header().Set("Cache-Control", "max-age=86400")
	http.FileServer(http.Dir(folder)).ServeHTTP(w, r)
}

// holds waits for a condition in a page that may be reloading.
func (b *tab) holds(condition string) {
	b.t.Helper()
	await(b.t, condition, func() bool {
		result, err := b.page.Eval(`async () => Boolean(` + condition + `)`)
		return err == nil && result.Value.Bool()
	})
}

const loaded = `!window.leaving && document.getElementById("cover").dataset.state !== "loading"`

// visit opens an address afresh, and waits for the game or for the page's excuse.
func (b *tab) visit(address string) {
	b.t.Helper()
	b.open("about:blank")
	check(b.t, b.page.Navigate(address))
	b.holds(loaded)
}

// reloadBy clicks one of the page's own buttons.
func (b *tab) reloadBy(id string) {
	b.t.Helper()
	b.call(`(id) => { window.leaving = true; setTimeout(() => document.getElementById(id).click()) }`, id)
	b.holds(loaded)
}

func (b *tab) wantRunning(r release, second bool) {
	b.t.Helper()
	if b.state() != "playing" {
		b.t.Fatalf("the page says:\n%s", b.text())
	}
	if page, glue := b.call(`() => document.documentElement.dataset.build`).Str(), b.call(`() => "second" in window`).Bool(); page != r.build || glue != second {
		b.t.Fatalf("the page is of build %s, not %s, and its glue is the second's: %v", page, r.build, glue)
	}
}

func TestInstallsAndPlaysOfflineAfterOneVisit(t *testing.T) {
	chromium(t)
	host := &changingHost{usual: bundleFile(t, "")}
	address, b := serve(t, host), startSmallBrowser(t, "--accept-lang=ja")
	b.visit(address)
	b.holds(`navigator.serviceWorker.controller && await caches.match("` + paint.FallbackFile + `", {ignoreSearch: true})`)
	problems, err := proto.PageGetInstallabilityErrors{}.Call(b.page)
	check(t, err)
	for _, problem := range problems.InstallabilityErrors {
		t.Errorf("it cannot be installed: %s", problem.ErrorID)
	}

	host.vanish(b)
	b.visit(address + "index.html?from=launcher")
	b.awaitGame()
	if status := b.call(`async (font) => (await fetch(font)).status`, paint.FallbackFile).Int(); status != http.StatusOK {
		t.Errorf("offline, the font answers %d", status)
	}
}

func TestAnUpdateComesWholeOrNotAtAll(t *testing.T) {
	first, second := releases(t)
	host := &changingHost{usual: first.folder}
	address, b := serve(t, host), startSmallBrowser(t)
	b.visit(address)
	b.holds(`navigator.serviceWorker.controller`)
	if b.call(`async (font) => Boolean(await caches.match(font, {ignoreSearch: true}))`, paint.FallbackFile).Bool() {
		t.Error("the font is fetched for a player who has no use for it")
	}

	host.publish(second, first, "busbar.wasm")
	if end := b.call(`async () => {
		const { installing } = await (await navigator.serviceWorker.ready).update()
		await new Promise((resolve) => installing.addEventListener("statechange", resolve))
		return installing.state
	}`).Str(); end != "redundant" {
		t.Fatalf("half an update is %s", end)
	}
	host.vanish(b)
	b.visit(address)
	b.wantRunning(first, false)

	host.publish(second, first)
	b.call(`() => { window.undisturbed = true }`)
	await(t, "news of the update", func() bool {
		b.call(`async () => { await (await navigator.serviceWorker.ready).update().catch(() => {}) }`)
		return strings.Contains(b.text(), "A new version is ready")
	})
	if b.wantRunning(first, false); !b.call(`() => "undisturbed" in window`).Bool() {
		t.Error("the game was reloaded under the player")
	}
	b.holds(`(await navigator.serviceWorker.ready).active.state === "activated"`)
	host.vanish(b)
	b.reloadBy("update-now")
	b.wantRunning(second, true)
}

func TestBuildsNeverMixWithNoServiceWorker(t *testing.T) {
	first, second := releases(t)
	host := &changingHost{}
	address, b := serve(t, host), startSmallBrowser(t)
	_, err := b.page.EvalOnNewDocument(`delete Navigator.prototype.serviceWorker`) // as on plain HTTP
	check(t, err)

	for _, name := range []string{"wasm_exec.js", "busbar.wasm"} {
		host.publish(first, second, name)
		b.visit(address)
		b.wantText("being updated", name)
	}
	// The browser's cache now holds wrong files under the right addresses.
	host.publish(first, second)
	b.reloadBy("reload")
	b.wantRunning(first, false)

	// It holds the old page too, which asks for files that the host has replaced.
	host.publish(second, first)
	b.visit(address)
	b.wantRunning(second, true)

	host.publish(first, second)
	b.call(`() => dispatchEvent(new Event("online"))`)
	b.holds(`document.body.innerText.includes("A new version is ready")`)
}

func TestPageAlwaysAsksWhetherItsHostHasRooms(t *testing.T) {
	chromium(t)
	static := &changingHost{usual: bundleFile(t, "")}
	site := http.NewServeMux()
	site.Handle("/", static)
	address, b := serve(t, site), startSmallBrowser(t)
	hasRooms := func() bool { b.visit(address); return b.call(`() => busbarServer`).Bool() }
	if hasRooms() {
		t.Error("a static host has rooms")
	}
	b.holds(`navigator.serviceWorker.controller`)
	site.HandleFunc("/server.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write([]byte("busbarServer = true"))
	})
	if !hasRooms() {
		t.Error("the static host's answer has outlived it")
	}
}
