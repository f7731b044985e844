//go:build js

package store

import "syscall/js"

// Open returns the browser's storage for this site. It waits until that has been read.
func Open() Store {
	db := &indexedDB{}
	all, err := db.open()
	if err != nil {
		return Broken{err}
	}
	m := newMirror(db, all, openLocalStorage("busbar-journal/"))
	m.moveIn(openLocalStorage("busbar/")) // where release 1.0.0 keeps its saves
	db.listen(m.changed)
	return m
}

// PageNotes returns a few bytes of storage that the page's own script can read at once.
func PageNotes() Store { return openLocalStorage("busbar-page/") }

// Persist asks the browser never to clear this site's storage by itself, and answers whether it agrees.
func Persist() <-chan bool {
	granted := make(chan bool, 1)
	storage := js.Global().Get("navigator").Get("storage")
	if !storage.Truthy() { // as on plain HTTP
		granted <- false
		return granted
	}
	answer := js.FuncOf(func(_ js.Value, args []js.Value) any {
		granted <- args[0].Equal(js.ValueOf(true))
		return nil
	})
	storage.Call("persist").Call("then", answer, answer)
	return granted
}
