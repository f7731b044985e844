//go:build js

package store

import (
	"strings"
	"syscall/js"
	"testing"
)

// standIn is a localStorage with a quota of 100 characters an item, and an item of another page's.
const standIn = `const items = new Map([["other/a", "theirs"]]);
return {
	getItem: key => items.get(key) ?? null,
	setItem(key, text) { if (text.length > 100) throw new Error("QuotaExceededError"); items.set(key, text) },
	removeItem: key => items.delete(key),
	key: i => [...items.keys()][i] ?? null,
	get length() { return items.size },
}`

// withStorage opens the store of a page whose localStorage is what a script returns.
func withStorage(script string) Store {
	property := map[string]any{"configurable": true, "get": js.Global().Get("Function").New(script)}
	js.Global().Get("Object").Call("defineProperty", js.Global(), "localStorage", property)
	return openLocalStorage("busbar/")
}

func TestTheBrowserKeepsTheContract(t *testing.T) { keepsItsContract(t, withStorage(standIn)) }

func TestAFullBrowserKeepsTheOldText(t *testing.T) {
	s := withStorage(standIn)
	if err := s.Write("a", []byte("old")); err != nil {
		t.Fatal(err)
	}
	if err := s.Write("a", make([]byte, 101)); err == nil || !strings.Contains(err.Error(), "Quota") {
		t.Errorf("a write past the quota gave %v", err)
	}
	if text, _ := s.Read("a"); string(text) != "old" {
		t.Errorf("read %q", text)
	}
}

func TestBlockedStorageOpensAsBroken(t *testing.T) {
	for _, script := range []string{`throw new Error("SecurityError")`, "return null", "return undefined"} {
		if s, ok := withStorage(script).(Broken); !ok || s.Reason == nil {
			t.Errorf("%s did not give a broken store", script)
		}
	}
}
