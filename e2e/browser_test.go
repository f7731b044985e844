package e2e

import (
	"encoding/json"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"busbar/internal/store"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// tab is a page in a headless Chromium of a test's own.
type tab struct {
	t    testing.TB
	page *rod.Page
}

func chromium(t testing.TB) string {
	t.Helper()
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		return chosen
	}
	return need(t, "chromium (or set CHROMIUM to a Chromium or Chrome of your own)", "chromium", "chromium-browser", "google-chrome")
}

func startBrowser(t testing.TB, flags ...string) *tab {
	t.Helper()
	profile, err := os.MkdirTemp("", "busbar-chromium") //nolint:usetesting // its children may still write there as it exits, which fails t.TempDir
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	flags = append(flags, "--headless", "--user-data-dir="+profile, "--remote-debugging-port=0",
		"--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-dev-shm-usage", "--no-first-run",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // it will not start as root otherwise
	}
	stillRunning := background(t, command(t, nil, chromium(t), append(flags, "about:blank")...))

	var portAndPath []string
	await(t, "Chromium to listen", func() bool {
		stillRunning()
		text, _ := os.ReadFile(filepath.Join(profile, "DevToolsActivePort"))
		portAndPath = strings.Fields(string(text))
		return len(portAndPath) == 2
	})
	browser := rod.New().Context(bounded(t)).NoDefaultDevice().ControlURL("ws://127.0.0.1:" + strings.Join(portAndPath, ""))
	check(t, browser.Connect())
	page, err := browser.Page(proto.TargetCreateTarget{})
	check(t, err)
	check(t, page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1}))
	return &tab{t, page}
}

// startSmallBrowser is for tests that repeat no steps. With no GPU, drawing is most of their time.
func startSmallBrowser(t testing.TB, flags ...string) *tab {
	t.Helper()
	b := startBrowser(t, flags...)
	b.drawCoarsely(640, 360)
	return b
}

// drawCoarsely keeps the layout of a size, with a quarter of its pixels.
func (b *tab) drawCoarsely(width, height int) {
	check(b.t, b.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 0.5}))
}

// reduceMotion is the system's setting, under which the title stands still.
func (b *tab) reduceMotion() {
	reduced := &proto.EmulationMediaFeature{Name: "prefers-reduced-motion", Value: "reduce"}
	check(b.t, proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{reduced}}.Call(b.page))
}

// serve hosts a site on loopback, away from the root, and returns its address.
func serve(t testing.TB, site http.Handler) string {
	const path = "/games/of/mine"
	server := httptest.NewServer(http.StripPrefix(path, site))
	t.Cleanup(server.Close)
	return server.URL + path + "/"
}

func (b *tab) open(address string) {
	b.t.Helper()
	check(b.t, b.page.Navigate(address))
	check(b.t, b.page.WaitLoad())
}

// call runs a JavaScript function, and waits for its promise if it returns one.
func (b *tab) call(function string, args ...any) gson.JSON {
	b.t.Helper()
	result, err := b.page.Eval(function, args...)
	check(b.t, err)
	return result.Value
}

// text is all that a player can read on the page. It is empty once the game shows.
func (b *tab) text() string { return b.call(`() => document.body.innerText.trim()`).Str() }

func (b *tab) awaitFrame() { b.call(`() => new Promise(requestAnimationFrame)`) }

func (b *tab) point(at image.Point) {
	check(b.t, b.page.Mouse.MoveTo(proto.NewPoint(float64(at.X), float64(at.Y))))
}

func (b *tab) press() { check(b.t, b.page.Mouse.Down(proto.InputMouseButtonLeft, 1)) }

func (b *tab) release() { check(b.t, b.page.Mouse.Up(proto.InputMouseButtonLeft, 1)) }

// runWasm runs a Go command in a browser, and returns what it printed.
func runWasm(t testing.TB, program, stdin string, args ...string) string {
	t.Helper()
	return openWasm(t, program).run(stdin, args...)
}

// openWasm opens a page that can run a Go command.
func openWasm(t testing.TB, program string, flags ...string) *tab {
	t.Helper()
	goroot := strings.TrimSpace(output(t, command(t, nil, "go", "env", "GOROOT")))
	site := http.NewServeMux()
	for path, file := range map[string]string{
		"/{$}":          filepath.Join("testdata", "command.html"),
		"/wasm_exec.js": filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"),
		"/program.wasm": program,
	} {
		site.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) })
	}
	b := startBrowser(t, flags...)
	b.open(serve(t, site))
	return b
}

func (b *tab) run(stdin string, args ...string) string {
	b.t.Helper()
	result := b.call(`(stdin, args) => run(stdin, args ?? [])`, stdin, args)
	if status := result.Get("status").Int(); status != 0 {
		b.t.Fatalf("exit status %d\n%s", status, result.Get("printed").Str())
	}
	return result.Get("printed").Str()
}

// profile samples the page until stop is called, into a file that Chromium's developer tools open.
func (b *tab) profile(file string) (stop func()) {
	check(b.t, proto.ProfilerEnable{}.Call(b.page))
	check(b.t, proto.ProfilerSetSamplingInterval{Interval: 250}.Call(b.page))
	check(b.t, proto.ProfilerStart{}.Call(b.page))
	return func() {
		result, err := proto.ProfilerStop{}.Call(b.page)
		check(b.t, err)
		text, err := json.Marshal(result.Profile)
		check(b.t, err)
		check(b.t, os.WriteFile(file, text, 0o600))
	}
}

func (b *tab) key(name string) {
	key, known := map[string]input.Key{"Enter": input.Enter, "Escape": input.Escape, "Tab": input.Tab, "T": input.KeyT}[name]
	if !known {
		b.t.Fatalf("no browser key is known for %q", name)
	}
	check(b.t, b.page.Keyboard.Type(key))
}

// write inserts text as an IME or a paste does, so any script will do.
func (b *tab) write(text string) { check(b.t, b.page.InsertText(text)) }

// stored is a copy of what the game has saved, and the database has taken.
func (b *tab) stored() store.Memory {
	saves := store.Memory{}
	for name, text := range b.call(`async () => {
		const result = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result))
		if (!(await indexedDB.databases()).length) return {}
		const db = await result(indexedDB.open("busbar")), table = db.transaction("records").objectStore("records")
		const [names, texts] = await Promise.all([result(table.getAllKeys()), result(table.getAll())])
		db.close()
		return Object.fromEntries(names.map((name, i) => [name, texts[i]]))
	}`).Map() {
		saves[name] = []byte(text.Str())
	}
	return saves
}
