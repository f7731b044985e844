package e2e

import (
	"compress/gzip"
	"image"
	"net/http"
	"strings"
	"testing"
)

func (b *tab) state() string {
	return b.call(`() => document.getElementById("cover").dataset.state`).Str()
}

// awaitGame waits for the page to give way to the game.
func (b *tab) awaitGame() {
	b.t.Helper()
	await(b.t, "the page to load", func() bool { return b.state() != "loading" })
	if text := b.text(); text != "" {
		b.t.Fatalf("the page says:\n%s", text)
	}
}

func (b *tab) wantText(phrases ...string) {
	b.t.Helper()
	for _, phrase := range phrases {
		if text := b.text(); !strings.Contains(text, phrase) {
			b.t.Errorf("the page does not say %q, but:\n%s", phrase, text)
		}
	}
}

func TestPageSaysThatWebGLIsMissing(t *testing.T) {
	address := serve(t, plainHost(t))
	b := startSmallBrowser(t, "--disable-3d-apis")
	b.open(address)
	await(t, "the page to load", func() bool { return b.state() != "loading" })
	b.wantText("needs WebGL")
}

func TestPageSaysThatTheDownloadFailed(t *testing.T) {
	for name, host := range map[string]func(http.ResponseWriter, []byte){
		"missing":  func(w http.ResponseWriter, _ []byte) { w.WriteHeader(http.StatusNotFound) },
		"not wasm": func(w http.ResponseWriter, _ []byte) { _, _ = w.Write([]byte("<h1>Welcome</h1>")) },
		"cut off": func(w http.ResponseWriter, program []byte) {
			_, _ = w.Write(program[:len(program)/2])
			panic(http.ErrAbortHandler)
		},
	} {
		t.Run(name, func(t *testing.T) {
			program := readBundle(t, "busbar.wasm")
			address := serve(t, hostWith(t, func(w http.ResponseWriter, _ *http.Request) { host(w, program) }))
			b := startSmallBrowser(t)
			b.open(address)
			await(t, "the page to load", func() bool { return b.state() != "loading" })
			b.wantText("could not be downloaded", "Reload")
		})
	}
}

func TestPageShowsProgressFromAHostThatCompresses(t *testing.T) {
	program, goOn := readBundle(t, "busbar.wasm"), make(chan struct{})
	address := serve(t, hostWith(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		pause := len(program) * 405 / 1000
		// A write that fails shows on the page.
		_, _ = packer.Write(program[:pause])
		_ = packer.Flush()
		_ = http.NewResponseController(w).Flush()
		select {
		case <-goOn:
			_, _ = packer.Write(program[pause:])
			_ = packer.Close()
		case <-r.Context().Done():
		}
	}))
	b := startSmallBrowser(t)
	b.open(address)
	await(t, "progress", func() bool {
		return b.state() != "loading" || b.call(`() => document.querySelector("progress").value >= 0.4`).Bool()
	})
	b.wantText("40%")
	close(goOn)
	b.awaitGame()
}

func TestPageSaysThatTheGameCrashed(t *testing.T) {
	address := serve(t, plainHost(t))
	b := startSmallBrowser(t)
	_, err := b.page.EvalOnNewDocument(`{
		const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements;
		gl.drawElements = function (...args) {
			if (window.broken) throw new Error("the GPU fell out");
			draw.apply(this, args);
		};
	}`)
	check(t, err)
	b.open(address)
	b.awaitGame()
	b.call(`() => { window.broken = true }`)
	b.point(image.Pt(5, 5)) // a still screen is not drawn, and a key might press Reload
	await(t, "the crash", func() bool { return b.state() != "playing" })
	b.wantText("has crashed", "the GPU fell out")
}
