package e2e

import (
	"image"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/profile"
)

// openFirstLevel goes by the title's first button, and then the levels'.
func openFirstLevel(s interface{ key(string) }, settle func()) {
	for range 2 {
		settle()
		s.key("Enter")
	}
	settle()
}

func TestALostContextKeepsProgressAndOffersAReload(t *testing.T) {
	address, b := serve(t, plainHost(t)), startBrowser(t)
	b.visit(address)
	openFirstLevel(b, func() { takeIn(b) })
	check(t, b.page.Keyboard.Type(input.Space))
	takeIn(b)
	// The shift has run for less time than lies between autosaves. Whatever one has kept is forgotten.
	for range 10 {
		b.awaitFrame()
	}
	b.call(`() => {
		window.undisturbed = true
		localStorage.clear()
		document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()
	}`)
	b.holds(`document.getElementById("cover").dataset.state === "failed"`)
	b.wantText("reset its graphics", "Reload")
	if !b.call(`() => "undisturbed" in window`).Bool() {
		t.Error("the page reloaded unasked")
	}
	begun := func() bool {
		return slices.ContainsFunc(profile.Open(b.stored()).Games(profile.Campaign), func(game *profile.Game) bool { return len(game.Save.Board) > 0 })
	}
	if !begun() {
		t.Error("the shift was not saved")
	}
	b.reloadBy("reload")
	if b.awaitGame(); !begun() {
		t.Error("the shift did not outlast the reload")
	}
}

func TestPageSaysInJapaneseThatMemoryRanOut(t *testing.T) {
	address, b := serve(t, plainHost(t)), startBrowser(t, "--accept-lang=ja", "--js-flags=--wasm-max-mem-pages=400")
	b.visit(address)
	b.holds(`document.getElementById("cover").dataset.state === "failed"`)
	b.wantText("メモリーが足りなくなりました", "再読み込み")
}

func TestCanvasFollowsTheDensityAndKeepsClearOfANotch(t *testing.T) {
	address, b := serve(t, plainHost(t)), startBrowser(t)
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
