package e2e

import (
	"bytes"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/kit/paint"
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
	address, b := serve(t, host), startSmallBrowser(t)
	b.reduceMotion()
	openIn := func(languages string) {
		check(t, b.page.SetUserAgent(&proto.NetworkSetUserAgentOverride{UserAgent: "Chromium", AcceptLanguage: languages}))
		b.open(address)
		b.awaitGame()
		takeIn(b)
	}
	if openIn("de,en-GB,ja"); host.refused.Load() > 0 {
		t.Fatal("a page in English asked for the font")
	}

	openIn("de,ja-JP,en")
	await(t, "the font to be asked for", func() bool { return host.refused.Load() > 0 })
	picture := func() []byte {
		takeIn(b)
		shot, err := b.page.Screenshot(false, nil)
		check(t, err)
		return shot
	}
	var unlettered []byte
	await(t, "the title to stand still", func() bool {
		before := unlettered
		unlettered = picture()
		return bytes.Equal(before, unlettered)
	})
	host.mended.Store(true)
	await(t, "the font to be fetched", func() bool { return host.served.Load() > 0 })
	await(t, "the labels to be drawn", func() bool { return len(picture()) > len(unlettered) })
}
