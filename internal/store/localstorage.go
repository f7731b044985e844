//go:build js

package store

import (
	"io/fs"
	"slices"
	"strings"
	"syscall/js"
)

// localStorage is the keys of the browser's local storage that start with a prefix. It holds about 5 MB in all.
type localStorage struct {
	storage js.Value
	prefix  string
}

func openLocalStorage(prefix string) Store {
	storage, err := global("localStorage")
	if err != nil {
		return Broken{err}
	}
	return localStorage{storage, prefix}
}

// global returns a property of the page that may be missing or blocked.
func global(name string) (_ js.Value, err error) {
	defer caught(&err)
	// Where storage is blocked, even reading the property throws, and only a call can be recovered from.
	value := js.Global().Get("Reflect").Call("get", js.Global(), name)
	if !value.Truthy() {
		return value, fs.ErrPermission
	}
	return value, nil
}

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

func (l localStorage) Read(name string) (_ []byte, err error) {
	defer caught(&err)
	item := l.storage.Call("getItem", l.prefix+name)
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (l localStorage) Write(name string, text []byte) (err error) {
	defer caught(&err)
	l.storage.Call("setItem", l.prefix+name, string(text))
	return nil
}

func (l localStorage) Delete(name string) (err error) {
	defer caught(&err)
	l.storage.Call("removeItem", l.prefix+name)
	return nil
}

func (l localStorage) Names() (names []string, err error) {
	defer caught(&err)
	for i := range l.storage.Get("length").Int() {
		if name, ok := strings.CutPrefix(l.storage.Call("key", i).String(), l.prefix); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}

func (localStorage) Flush() error { return nil }
