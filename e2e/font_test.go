package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/paint"
)

// fontHost counts requests for the font, and fails them until it is mended.
type fontHost struct {
	http.Handler
	refused, served atomic.Int32
	mended          atomic.Bool
}

func (h *fontHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch {
	case !strings.HasSuffix(r.URL.Path, paint.FallbackFile):
		h.Handler.ServeHTTP(w, r)
	case h.mended.Load():
		h.Handler.ServeHTTP(w, r)
		h.served.Add(1)
	default:
		http.Error(w, "away", http.StatusServiceUnavailable)
		h.refused.Add(1)
	}
}

func TestOnlyAJapanesePageFetchesTheFontAndItTriesAgain(t *testing.T) {
	host := &fontHost{Handler: plainHost(t)}
	address, b := serve(t, host), startBrowser(t)
	openIn := func(languages string) {
		check(t, b.page.SetUserAgent(&proto.NetworkSetUserAgentOverride{UserAgent: "Chromium", AcceptLanguage: languages}))
		b.open(address)
		b.awaitGame()
		for range 5 {
			b.awaitFrame()
		}
	}
	if openIn("de,en-GB,ja"); host.refused.Load() > 0 {
		t.Fatal("a page in English asked for the font")
	}

	openIn("de,ja-JP,en")
	await(t, "the font to be asked for", func() bool { return host.refused.Load() > 0 })
	// The title's site moves, and its first button does not.
	button := func() []byte {
		picture, err := b.page.Screenshot(false, &proto.PageCaptureScreenshot{Clip: &proto.PageViewport{X: 190, Y: 322, Width: 60, Height: 16, Scale: 1}})
		check(t, err)
		return picture
	}
	blank := button()
	host.mended.Store(true)
	await(t, "the font to be fetched", func() bool { return host.served.Load() > 0 })
	await(t, "the label to be drawn", func() bool { return len(button()) > 2*len(blank) })
}
