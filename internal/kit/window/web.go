//go:build js

package window

import (
	"fmt"
	"syscall/js"
	"time"

	"busbar/internal/kit/input"
	"busbar/internal/typed"
)

// Download hands a file to the browser to save.
func Download(name string, data []byte) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	link := js.Global().Get("document").Call("createElement", "a")
	address := js.Global().Get("URL").Call("createObjectURL", js.Global().Get("Blob").New([]any{bytes}))
	time.AfterFunc(time.Minute, func() { js.Global().Get("URL").Call("revokeObjectURL", address) })
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
}

// Upload asks the browser for a file. The channel gets it, if the player picks one.
func Upload() <-chan input.File {
	picked := make(chan input.File, 1)
	picker := js.Global().Get("document").Call("createElement", "input")
	picker.Set("type", "file")
	picker.Set("onchange", once(func(js.Value) {
		file := picker.Get("files").Index(0)
		name := file.Get("name").String()
		if file.Get("size").Float() > typed.MaxBytes {
			picked <- input.File{Name: name, Err: &typed.Error{File: name, Err: typed.ErrTooLarge}}
			return
		}
		file.Call("arrayBuffer").Call("then", once(func(buffer js.Value) {
			data := make([]byte, buffer.Get("byteLength").Int())
			js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
			picked <- input.File{Name: name, Data: data}
		}), once(func(reason js.Value) {
			picked <- input.File{Name: name, Err: fmt.Errorf("%s: %w", name, js.Error{Value: reason})}
		}))
	}))
	theGesture().do(func() { picker.Call("click") })
	return picked
}

func once(do func(js.Value)) (callback js.Func) {
	callback = js.FuncOf(func(_ js.Value, args []js.Value) any {
		callback.Release()
		do(args[0])
		return nil
	})
	return callback
}

// Served reports whether the page came from `busbar serve`, which says so in server.js.
func Served() bool { return js.Global().Get("busbarServer").Truthy() }
