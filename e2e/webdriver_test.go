package e2e

import (
	"encoding/base64"
	"image"
	"testing"

	"github.com/ysmood/gson"
)

// object is a JSON object on its way to a browser.
type object = map[string]any

// verb is a command of WebDriver, by its name in Firefox's Marionette and by its route in HTTP.
type verb struct{ name, method, path string }

var (
	newSession     = verb{"NewSession", "POST", ""}
	navigate       = verb{"Navigate", "POST", "/url"}
	executeScript  = verb{"ExecuteScript", "POST", "/execute/sync"}
	performActions = verb{"PerformActions", "POST", "/actions"}
	setWindowRect  = verb{"SetWindowRect", "POST", "/window/rect"}
	takeScreenshot = verb{"TakeScreenshot", "GET", "/screenshot"}
)

// driven is a browser that is not Chromium, under WebDriver.
type driven struct {
	t testing.TB
	// send returns a command's value, and fails the test if it has an error.
	send func(verb, object) gson.JSON
}

// fitWindow makes the page as large as the rehearsal's screen.
func (d *driven) fitWindow() {
	await(d.t, "the window to take its size", func() bool {
		size := d.call(`() => ({x: innerWidth, y: innerHeight, frameX: outerWidth - innerWidth, frameY: outerHeight - innerHeight})`)
		d.send(setWindowRect, object{"width": width + size.Get("frameX").Int(), "height": height + size.Get("frameY").Int()})
		return size.Get("x").Int() == width && size.Get("y").Int() == height
	})
}

func (d *driven) open(address string) { d.send(navigate, object{"url": address}) }

func (d *driven) call(function string, args ...any) gson.JSON {
	d.t.Helper()
	return d.send(executeScript, object{"script": "return (" + function + ")(...arguments)", "args": append([]any{}, args...)})
}

func (d *driven) awaitFrame() { d.call(`() => new Promise(requestAnimationFrame)`) }

func (d *driven) act(source string, actions ...object) {
	d.send(performActions, object{"actions": []object{{"type": source, "id": source, "actions": actions}}})
}

func (d *driven) point(at image.Point) {
	d.act("pointer", object{"type": "pointerMove", "x": at.X, "y": at.Y, "duration": 0})
}

func (d *driven) press() { d.act("pointer", object{"type": "pointerDown", "button": 0}) }

func (d *driven) release() { d.act("pointer", object{"type": "pointerUp", "button": 0}) }

func down(key string) object { return object{"type": "keyDown", "value": key} }

func up(key string) object { return object{"type": "keyUp", "value": key} }

func (d *driven) key(name string) {
	key, known := map[string]string{"Enter": "\uE006", "Escape": "\uE00C", "Tab": "\uE004"}[name]
	if !known {
		d.t.Fatalf("no WebDriver key is known for %q", name)
	}
	d.write(key)
}

func (d *driven) write(text string) {
	for _, key := range text {
		d.act("key", down(string(key)), up(string(key)))
	}
}

func (d *driven) paste() {
	const control = "\uE009"
	d.act("key", down(control), down("v"), up("v"), up(control))
}

func (d *driven) screenshot() []byte {
	png, err := base64.StdEncoding.DecodeString(d.send(takeScreenshot, object{"full": false}).Str())
	check(d.t, err)
	return png
}

// capabilities send all of a browser's requests to a proxy.
func capabilities(proxy string) object {
	return object{
		"proxy":    object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy},
		"timeouts": object{"script": patience.Milliseconds(), "pageLoad": patience.Milliseconds()},
	}
}
