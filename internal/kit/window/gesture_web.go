//go:build js

package window

import (
	"sync"
	"syscall/js"
	"time"
)

// gesture does what a browser allows only in answer to the player, such as copying or asking for a file.
// The game answers a frame or two after the event. Safari counts only the event's own handler
// and, for a second, the timers that descend from it, so each event starts a chain of those.
type gesture struct {
	waiting []func()
	// timer is the chain's next link, which is due while ticking is set.
	timer   js.Value
	ticking bool
	link    js.Func
	began   time.Time
}

var theGesture = sync.OnceValue(func() *gesture {
	g := &gesture{}
	g.link = js.FuncOf(func(js.Value, []js.Value) any {
		g.tick()
		return nil
	})
	for _, event := range []string{"keydown", "mouseup", "touchend"} {
		listen(js.Global(), event, func(js.Value) {
			js.Global().Call("clearTimeout", g.timer)
			g.began = time.Now()
			g.tick()
		})
	}
	return g
})

func (g *gesture) tick() {
	const milliseconds = 15
	due := g.waiting
	g.waiting = nil
	if g.ticking = time.Since(g.began) < time.Second; g.ticking {
		g.timer = js.Global().Call("setTimeout", g.link, milliseconds)
	}
	for _, act := range due {
		act()
	}
}

// do acts in the next link or, when there is none, as after a pad's button, at once.
func (g *gesture) do(act func()) {
	if g.ticking {
		g.waiting = append(g.waiting, act)
	} else {
		act()
	}
}
