package e2e

import (
	"encoding/binary"
	"fmt"
	"image"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/profile"
	"busbar/sim"
)

// savedTick is how far the one level in hand had run when it was last saved.
func (b *tab) savedTick() int64 {
	for _, game := range profile.Open(b.stored()).Games(profile.Custom) {
		world, err := sim.Restore(game.Save.Board)
		check(b.t, err)
		return world.Tick()
	}
	return 0
}

func TestALostContextKeepsProgressAndOffersAReload(t *testing.T) {
	address, b := serve(t, plainHost(t)), startSmallBrowser(t)
	b.visit(steadySiteAt(address))
	takeIn(b)
	check(t, b.page.Keyboard.Type(input.Space))
	var autosaved int64
	await(t, "an autosave of the shift", func() bool { autosaved = b.savedTick(); return autosaved > 0 })
	takeIn(b) // which runs some ticks, and is too short for another autosave
	b.call(`() => {
		window.undisturbed = true
		document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()
	}`)
	b.holds(`document.getElementById("cover").dataset.state === "failed"`)
	b.wantText("reset its graphics", "Reload")
	if !b.call(`() => "undisturbed" in window`).Bool() {
		t.Error("the page reloaded unasked")
	}
	lostAt := b.savedTick()
	if lostAt <= autosaved {
		t.Errorf("nothing was saved after the autosave of tick %d", autosaved)
	}
	b.reloadBy("reload")
	if b.awaitGame(); b.savedTick() < lostAt { // the frame that was under way may have added some
		t.Errorf("tick %d was saved, and after the reload it is %d", lostAt, b.savedTick())
	}
}

// firstPages is the memory that a wasm program starts with, in pages of 64 KiB.
func firstPages(program []byte) uint64 {
	const header, memorySection, countAndFlags = 8, 5, 2
	for rest := program[header:]; ; {
		length, size := binary.Uvarint(rest[1:])
		body := rest[1+size:]
		if rest[0] == memorySection {
			pages, _ := binary.Uvarint(body[countAndFlags:])
			return pages
		}
		rest = body[length:]
	}
}

func TestPageSaysInJapaneseThatMemoryRanOut(t *testing.T) {
	address, tooFew := serve(t, plainHost(t)), firstPages(readBundle(t, "busbar.wasm"))+16
	b := startSmallBrowser(t, "--accept-lang=ja", fmt.Sprint("--js-flags=--wasm-max-mem-pages=", tooFew))
	b.visit(address)
	b.holds(`document.getElementById("cover").dataset.state === "failed"`)
	b.wantText("メモリーが足りなくなりました", "再読み込み")
}

func TestCanvasFollowsTheDensityAndKeepsClearOfANotch(t *testing.T) {
	address, b := serve(t, plainHost(t)), startSmallBrowser(t)
	b.reduceMotion()
	b.visit(address)
	wantPixels := func(size image.Point) {
		t.Helper()
		await(t, "a canvas of "+size.String(), func() bool {
			got := b.call(`() => { const gl = document.querySelector("canvas").getContext("webgl2"); return [gl.drawingBufferWidth, gl.drawingBufferHeight] }`).Arr()
			return size == image.Pt(got[0].Int(), got[1].Int())
		})
	}
	check(t, b.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: 360, Height: 640, DeviceScaleFactor: 1, Mobile: true}))
	wantPixels(image.Pt(360, 640))
	check(t, b.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: 360, Height: 640, DeviceScaleFactor: 1.5, Mobile: true}))
	wantPixels(image.Pt(540, 960))
	_, err := b.page.Call(t.Context(), string(b.page.SessionID), "Emulation.setSafeAreaInsetsOverride", map[string]any{"insets": map[string]int{"top": 40, "bottom": 20}})
	check(t, err)
	wantPixels(image.Pt(540, 870))
	if top := b.call(`() => document.querySelector("canvas").getBoundingClientRect().top`).Int(); top != 40 {
		t.Errorf("the canvas starts %d from the top", top)
	}
}

// slowDatabase keeps the game's database busy for two seconds, and leaves no trace in it.
const slowDatabase = `indexedDB.open("busbar").onupgradeneeded = ({ target }) => {
	const table = target.result.createObjectStore("busy"), until = Date.now() + 2000
	const spin = () => Date.now() < until ? table.count().onsuccess = spin : target.transaction.abort()
	spin()
}`

func TestTheLoaderStaysUntilTheGameTakesInput(t *testing.T) {
	address, b := serve(t, plainHost(t)), startSmallBrowser(t)
	_, err := b.page.EvalOnNewDocument(slowDatabase)
	check(t, err)
	b.visit(steadySiteAt(address))
	if focus := b.call(`() => document.activeElement.tagName`).Str(); focus != "CANVAS" {
		t.Fatalf("the loader has gone, and keys go to the %s", focus)
	}
	check(t, b.page.Keyboard.Type(input.Space))
	await(t, "the shift to start", func() bool { return b.savedTick() > 0 })
}
