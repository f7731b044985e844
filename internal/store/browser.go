//go:build js

package store

import (
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
)

// Open returns the browser's local storage for this site.
func Open() Store {
	store, err := open()
	if err != nil {
		return Broken{err}
	}
	return store
}

func open() (_ Store, err error) {
	defer caught(&err)
	// Where storage is blocked, even reading the property throws, and only a call can be recovered from.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return nil, fs.ErrPermission
	}
	return browser{storage}, nil
}

// prefix keeps clear of other pages on the same host.
const prefix = "busbar/"

type browser struct{ storage js.Value }

// caught turns a JavaScript exception, such as a full quota, into an error.
func caught(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = thrown
	default:
		panic(thrown)
	}
}

func (b browser) Read(name string) (_ []byte, err error) {
	defer caught(&err)
	item := b.storage.Call("getItem", prefix+name)
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (b browser) Write(name string, text []byte) (err error) {
	defer caught(&err)
	b.storage.Call("setItem", prefix+name, string(text))
	return nil
}

func (b browser) Delete(name string) (err error) {
	defer caught(&err)
	b.storage.Call("removeItem", prefix+name)
	return nil
}

func (b browser) Names() (names []string, err error) {
	defer caught(&err)
	for i := range b.storage.Get("length").Int() {
		if name, ok := strings.CutPrefix(b.storage.Call("key", i).String(), prefix); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}
