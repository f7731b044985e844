//go:build js

package store

import (
	"io/fs"
	"syscall/js"
)

const (
	databaseName, databaseVersion = "busbar", 1
	tableName                     = "records"
)

// indexedDB is the browser's database, with one table of texts by name.
type indexedDB struct {
	connection js.Value
	// tabs is the channel on which each tab names what it has changed.
	tabs       js.Value
	connecting bool
}

// either calls done once, on whichever of two events comes first.
func either(target js.Value, success, failure string, done func(err error)) {
	var handler js.Func
	handler = js.FuncOf(func(_ js.Value, args []js.Value) any {
		handler.Release()
		switch cause := target.Get("error"); {
		case args[0].Get("type").String() == success:
			done(nil)
		case cause.Truthy():
			done(js.Error{Value: cause})
		default:
			done(fs.ErrClosed)
		}
		return nil
	})
	target.Set("on"+success, handler)
	target.Set("on"+failure, handler)
}

// connect calls done later, unless it returns an error.
func (db *indexedDB) connect(done func(error)) (err error) {
	defer caught(&err)
	factory, err := global("indexedDB")
	if err != nil {
		return err
	}
	opening := factory.Call("open", databaseName, databaseVersion)
	upgrade := js.FuncOf(func(js.Value, []js.Value) any { return opening.Get("result").Call("createObjectStore", tableName) })
	opening.Set("onupgradeneeded", upgrade)
	db.connecting = true
	either(opening, "success", "error", func(err error) {
		upgrade.Release()
		if db.connecting = false; err == nil {
			db.connection = opening.Get("result")
			// An open connection would hold up a later version's upgrade.
			db.connection.Set("onversionchange", db.connection.Get("close").Call("bind", db.connection))
		}
		done(err)
	})
	return nil
}

// transact makes some requests as one transaction, and calls done when it has ended.
func (db *indexedDB) transact(mode string, ask func(table js.Value), done func(error)) {
	transaction, err := db.begin(mode, ask)
	if err == nil {
		either(transaction, "complete", "abort", done)
		return
	}
	if !db.connecting { // a browser may close the connection, and Safari does so to a tab that is left in the background
		_ = db.connect(func(error) {}) // the next request finds out
	}
	done(err)
}

func (db *indexedDB) begin(mode string, ask func(table js.Value)) (transaction js.Value, err error) {
	defer caught(&err)
	transaction = db.connection.Call("transaction", tableName, mode)
	ask(transaction.Call("objectStore", tableName))
	transaction.Call("commit") // without this, a transaction needs its page to live until it is done
	return transaction, nil
}

// open connects, and reads everything.
func (db *indexedDB) open() (Memory, error) {
	answer := make(chan error, 1)
	reply := func(err error) { answer <- err }
	if err := db.connect(reply); err != nil {
		return nil, err
	}
	if err := <-answer; err != nil {
		return nil, err
	}
	db.tabs = js.Global().Get("BroadcastChannel").New(databaseName)
	var names, texts js.Value
	db.transact("readonly", func(table js.Value) { names, texts = table.Call("getAllKeys"), table.Call("getAll") }, reply)
	if err := <-answer; err != nil {
		return nil, err
	}
	all := Memory{}
	names, texts = names.Get("result"), texts.Get("result")
	for i := range names.Length() {
		all[names.Index(i).String()] = textOf(texts.Index(i))
	}
	return all, nil
}

// listen has changed called with each name that another tab changes.
func (db *indexedDB) listen(changed func(name string)) {
	db.tabs.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		changed(args[0].Get("data").String())
		return nil
	}))
}

func textOf(value js.Value) []byte {
	if value.IsUndefined() {
		return nil
	}
	return []byte(value.String())
}

func (db *indexedDB) swap(name string, text []byte, done func(was []byte, err error)) {
	var was js.Value
	db.transact("readwrite", func(table js.Value) {
		if was = table.Call("get", name); text == nil {
			table.Call("delete", name)
		} else {
			table.Call("put", string(text), name)
		}
	}, func(err error) {
		if err != nil {
			done(nil, err)
			return
		}
		db.tabs.Call("postMessage", name)
		done(textOf(was.Get("result")), nil)
	})
}

func (db *indexedDB) read(name string, done func(text []byte)) {
	var found js.Value
	db.transact("readonly", func(table js.Value) { found = table.Call("get", name) }, func(err error) {
		if err == nil {
			done(textOf(found.Get("result")))
		}
	})
}
