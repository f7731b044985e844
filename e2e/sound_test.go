package e2e

import (
	"image"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/site/share"
)

// eavesdrop keeps the page's audio context, whether it has ever run, and the loudest sample that is sent to be played.
const eavesdrop = `
	window.loudest = 0
	window.AudioContext = class extends AudioContext {
		constructor(options) {
			super(options)
			window.audio = this
			this.addEventListener("statechange", () => { window.hasRun ||= this.state === "running" })
		}
	}
	const start = AudioBufferSourceNode.prototype.start
	AudioBufferSourceNode.prototype.start = function (when) {
		loudest = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), loudest)
		start.call(this, when)
	}`

const steadySite = `{"format": 1, "size": [20, 10], "systems": ["lan"], "cables": [{"ends": [0, 1]}],
	"parts": [{"id": 0, "kind": "wan", "at": [2, 5]}, {"id": 1, "kind": "pc", "at": [12, 5], "demand": 100}]}`

func steadySiteAt(address string) string {
	return share.Link(address, share.Encode(share.Content{Level: []byte(steadySite)}))
}

func TestSoundWaitsForAGestureAndStopsWhenHiddenOrIdle(t *testing.T) {
	site, b := plainHost(t), startSmallBrowser(t, "--autoplay-policy=document-user-activation-required")
	_, err := b.page.EvalOnNewDocument(eavesdrop)
	check(t, err)
	// The usual way to run a script counts as a gesture.
	peek := func(script string) string {
		result, err := proto.RuntimeEvaluate{Expression: "String(" + script + ")"}.Call(b.page)
		check(t, err)
		return result.Result.Value.Str()
	}
	awaitState := func(state, when string) {
		await(t, "sound to be "+state+" "+when, func() bool { return peek(`window.audio?.state`) == state })
	}
	check(t, b.page.Navigate(steadySiteAt(serve(t, site))))
	awaitState("suspended", "at first")
	await(t, "the game to show", func() bool { return peek(`document.body.innerText.trim()`) == "" })
	if state := peek(`audio.state + " at " + audio.currentTime`); state != "suspended at 0" {
		t.Fatalf("before any gesture, sound is %s", state)
	}

	b.point(image.Pt(5, 5))
	b.press()
	b.release()
	await(t, "sound to start after a click", func() bool { return peek(`window.hasRun`) == "true" }) // if only for a moment
	awaitState("suspended", "with nothing to play")

	check(t, b.page.Keyboard.Type(input.Space))
	awaitState("running", "in a shift")
	peek(`window.began = audio.currentTime`)
	await(t, "the first cues to end", func() bool { return peek(`audio.currentTime > began + 4`) == "true" })
	peek(`loudest = 0`)
	await(t, "the beds to be played", func() bool { return peek(`loudest > 0.002`) == "true" })

	_, err = b.page.Browser().Page(proto.TargetCreateTarget{})
	check(t, err)
	await(t, "the tab to be hidden", func() bool { return peek(`document.hidden`) == "true" })
	awaitState("suspended", "in a hidden tab")
	_, err = b.page.Activate()
	check(t, err)
	awaitState("running", "when the tab is back")
}

// Each call that sound makes of the browser is broken in turn, while a shift starts and stops and the tab is hidden and shown.
func TestTheGameOutlivesAnyFailureOfSound(t *testing.T) {
	address, b := serve(t, plainHost(t)), startSmallBrowser(t)
	_, err := b.page.EvalOnNewDocument(`{
		const path = location.search.slice(1).split("."), name = path.pop()
		path.reduce((owner, part) => owner[part], window)[name] = function () {
			window.thrown = true
			throw new DOMException("the device fell out", "NotSupportedError")
		}
	}`)
	check(t, err)
	for _, broken := range []string{"AudioContext", "AudioContext.prototype.resume", "AudioContext.prototype.suspend", "AudioBufferSourceNode.prototype.start"} {
		b.open(steadySiteAt(address + "?" + broken))
		b.awaitGame()
		await(t, broken+" to be called", func() bool {
			check(t, b.page.Keyboard.Type(input.Space))
			takeIn(b)
			show := b.hide()
			show()
			return b.call(`() => window.thrown`).Bool()
		})
		if takeIn(b); b.state() != "playing" {
			t.Errorf("with a broken %s, the page says:\n%s", broken, b.text())
		}
	}
}
