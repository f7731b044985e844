//go:build js

package window

import (
	"strings"
	"sync"
	"syscall/js"
)

// trail is the game's entries in the browser's history. The title stands on the first and all else on
// a later one, so that Back has somewhere to go within the page. Whichever is current shows the game's address.
type trail struct {
	history js.Value
	address string
	// inside is whether the current entry is a later one. It is kept as the entry's state, which outlasts a reload.
	inside bool
	// moving means that a step of the game's own is under way, and backed that the last step was the player's.
	moving, backed bool
	// unheard means that the game has yet to be told of the player's step.
	unheard bool
	links   chan string
}

var theTrail = sync.OnceValue(func() *trail {
	page := js.Global()
	t := &trail{history: page.Get("history"), address: location(), links: make(chan string, 1)}
	t.inside = t.history.Get("state").Truthy()
	t.mark()
	t.offerLink()
	listen(page, "popstate", func(e js.Value) { t.arrive(e.Get("state")) })
	return t
})

func location() string { return js.Global().Get("location").Get("href").String() }

func (t *trail) mark() { t.history.Call("replaceState", t.inside, "", t.address) }

func (t *trail) offerLink() {
	if _, fragment, _ := strings.Cut(t.address, "#"); fragment != "" {
		select {
		case t.links <- "#" + fragment:
		default:
		}
	}
}

// arrive follows the browser to an entry. One with no state is a link that has just been opened.
// Any other may hold a room or a level that the player has since left, and is not followed.
func (t *trail) arrive(state js.Value) {
	if state.Type() == js.TypeBoolean {
		t.inside, t.backed = state.Bool(), !t.moving
	} else {
		// The same address again takes the place of its entry, and adds none.
		t.inside, t.address, t.backed = t.inside || location() != t.address, location(), false
		t.offerLink()
	}
	t.moving, t.unheard = false, t.backed
	t.mark()
}

// poll reports whether the player has gone back, or else steps to the entry that suits the screen.
func (t *trail) poll(nested bool) (back bool) {
	switch {
	case t.unheard:
		t.unheard = false
		return true
	case t.moving || t.inside == nested:
	case !nested:
		t.moving = true
		t.history.Call("back")
	case t.backed: // Chromium's Back would skip the page if it added an entry with no touch since
		t.moving = true
		t.history.Call("forward")
	default:
		t.inside = true
		t.history.Call("pushState", t.inside, "", t.address)
	}
	t.backed = false
	return false
}

// Address is the page's own, without what follows its #.
func Address() string {
	address, _, _ := strings.Cut(location(), "#")
	return address
}

// Links brings what follows the # of the page's address, at the start and whenever a link is opened in it.
func Links() <-chan string { return theTrail().links }

// SetFragment changes the end of the page's address, such as "#room=…", with no new entry in the history and no news to Links.
func SetFragment(fragment string) {
	t := theTrail()
	t.address = Address() + fragment
	t.mark()
}
