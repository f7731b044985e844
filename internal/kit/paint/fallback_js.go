package paint

import (
	"sync"
	"sync/atomic"
	"syscall/js"
	"time"

	"golang.org/x/image/font/opentype"
)

var (
	fetched       atomic.Pointer[opentype.Font]
	startFetching = sync.OnceFunc(func() { go fetchFallback() })
)

// fallback has Japanese, and symbols. It is a sixth of the whole download, so
// it is fetched when it is first asked for, and is nil until it has come.
func fallback() *opentype.Font {
	startFetching()
	return fetched.Load()
}

func fetchFallback() {
	const longestPause = 30 * time.Second
	for pause := time.Second; ; pause = min(2*pause, longestPause) {
		// An error page is no font, so parsing finds every kind of failure.
		if typeface, err := opentype.Parse(download(FallbackFile)); err == nil {
			fetched.Store(typeface)
			return
		}
		time.Sleep(pause)
	}
}

// download is empty if it fails. Package net/http would add as much to the program as the font does.
func download(address string) []byte {
	response, ok := await(js.Global().Call("fetch", address))
	if !ok {
		return nil
	}
	buffer, ok := await(response.Call("arrayBuffer"))
	if !ok {
		return nil
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data
}

func await(promise js.Value) (value js.Value, ok bool) {
	settled := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		return nil
	})
	defer settle.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settle)
	outcome := <-settled
	return outcome.Get("value"), outcome.Get("status").String() == "fulfilled"
}
