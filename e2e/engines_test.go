package e2e

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// browser is a page in any of the three engines.
type browser interface {
	screen
	open(address string)
	call(function string, args ...any) gson.JSON
	// paste presses Ctrl+V.
	paste()
	// screenshot is a PNG.
	screenshot() []byte
}

// engines start a browser that goes by way of a proxy.
var engines = []struct {
	name  string
	start func(t testing.TB, proxy string) browser
}{{"Chromium", startChromium}, {"Firefox", startFirefox}, {"WebKit", startWebKit}}

func startChromium(t testing.TB, proxy string) browser {
	t.Helper()
	b := startBrowser(t)
	chromium := b.page.Browser()
	context, err := proto.TargetCreateBrowserContext{ProxyServer: proxy}.Call(chromium)
	check(t, err)
	chromium.BrowserContextID = context.BrowserContextID
	b.page, err = chromium.Page(proto.TargetCreateTarget{})
	check(t, err)
	b.drawCoarsely(width, height)
	return b
}

func (b *tab) paste() { check(b.t, b.page.KeyActions().Press(input.ControlLeft).Type(input.KeyV).Do()) }

func (b *tab) screenshot() []byte {
	png, err := b.page.Screenshot(false, nil)
	check(b.t, err)
	return png
}

// classroom is a made-up name. Browsers treat it as they do any address but their own machine's.
const classroom = "classroom.test"

// nameServer returns a proxy that gives that name to a server on loopback, and leads nowhere else.
// WebKit has no other way to map a name.
func nameServer(t testing.TB, server string) (proxy string) {
	pages := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.Host = "http", server }}
	running := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Hostname() != classroom:
			w.WriteHeader(http.StatusForbidden)
		case r.Method == http.MethodConnect:
			tunnel(w, server)
		default:
			pages.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(running.Close)
	return running.Listener.Addr().String()
}

// tunnel lasts until either end closes. Its failures show in the browser.
func tunnel(w http.ResponseWriter, server string) {
	far, err := net.Dial("tcp", server)
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	defer func() { _ = far.Close() }()
	near, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	_, _ = io.WriteString(near, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(near, far)
		_ = near.Close()
	}()
	_, _ = io.Copy(far, near)
}

// visitor is a player in any browser, and the steps that they take.
type visitor struct {
	browser
	t     testing.TB
	steps []step
}

// load opens the game afresh, and has it draw a quarter of the pixels.
func (v visitor) load(address string) {
	v.t.Helper()
	v.open("about:blank")
	v.open(address)
	v.call(`() => { Object.defineProperty(window, "devicePixelRatio", {value: 0.5}) }`)
	await(v.t, "the page to load", func() bool { return v.call(`() => document.getElementById("cover").dataset.state`).Str() != "loading" })
	takeIn(v)
	v.wantGame()
}

func (v visitor) wantGame() {
	v.t.Helper()
	if text := v.call(`() => document.body.innerText.trim()`).Str(); text != "" {
		v.t.Fatalf("the page says:\n%s", text)
	}
}

func (v visitor) do(mark string) {
	v.t.Helper()
	repeat(v, stretch(v.steps, mark))
	v.wantGame()
}

// clipboard pastes into a box of the test's own, since a page on plain HTTP cannot read the clipboard.
func (v visitor) clipboard() string {
	v.call(`() => document.body.appendChild(Object.assign(document.createElement("textarea"), {id: "pad", style: "position: fixed; top: 0"})).focus()`)
	v.paste()
	takeIn(v)
	return v.call(`() => {
		const pad = document.getElementById("pad")
		pad.remove()
		document.querySelector("canvas").focus()
		return pad.value
	}`).Str()
}

func (v visitor) picture() image.Image {
	picture, err := png.Decode(bytes.NewReader(v.screenshot()))
	check(v.t, err)
	return picture
}
