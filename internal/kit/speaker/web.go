//go:build js

package speaker

import (
	"io"
	"math"
	"sync/atomic"
	"syscall/js"

	"busbar/internal/kit/sound"
)

const (
	// Blocks are queued on the game's one thread, as each ends. So a frame may last for all but one of them with no gap.
	blockSamples, blocksAhead = sound.Rate / 25, 3
	// lead is the samples that a browser is given to start a block that follows no other.
	lead = sound.Rate / 50
)

// webDevice queues blocks of samples on an AudioContext's clock, which works on plain HTTP too.
// It stands in for oto, which calls the browser from callbacks of its own, where an exception would end the game.
type webDevice struct{ context js.Value }

// openDevice waits for the first gesture, as a browser plays nothing before it.
func openDevice() (device, error) {
	page, running := js.Global(), make(chan struct{}, 1)
	context := page.Get("AudioContext").New(map[string]any{"sampleRate": sound.Rate})
	resumed := callback(func() { offer(running) })
	resume := callback(func() { context.Call("resume").Call("then", resumed) })
	for _, gesture := range []string{"touchend", "keyup", "mouseup"} {
		page.Call("addEventListener", gesture, resume)
		defer page.Call("removeEventListener", gesture, resume)
	}
	<-running
	return webDevice{context}, nil
}

func (d webDevice) Suspend() error {
	d.context.Call("suspend")
	return nil
}

func (d webDevice) Resume() error {
	d.context.Call("resume")
	return nil
}

func (d webDevice) Play(source io.Reader) player {
	p := &webPlayer{}
	go survive(func() {
		defer p.ended.Store(true)
		d.pump(source)
	})
	return p
}

// pump plays a source to its end.
func (d webDevice) pump(source io.Reader) {
	played := make(chan struct{}, blocksAhead)
	onEnded := callback(func() { offer(played) })
	block, next, queued := make([]byte, blockSamples*sampleBytes), 0.0, 0
	for more := true; more || queued > 0; {
		if !more || queued == blocksAhead {
			<-played
			queued--
			continue
		}
		n, err := source.Read(block)
		if more = err == nil; n == 0 {
			continue
		}
		// Blocks start on whole samples, or their joins would be heard.
		if now := math.Ceil(d.context.Get("currentTime").Float() * sound.Rate); next <= now {
			next = now + lead
		}
		d.queue(block[:n], next/sound.Rate, onEnded)
		next, queued = next+float64(n/sampleBytes), queued+1
	}
	onEnded.Release()
}

func (d webDevice) queue(block []byte, when float64, onEnded js.Func) {
	bytes := js.Global().Get("Uint8Array").New(len(block))
	js.CopyBytesToJS(bytes, block)
	buffer := d.context.Call("createBuffer", 1, len(block)/sampleBytes, sound.Rate)
	buffer.Call("copyToChannel", js.Global().Get("Float32Array").New(bytes.Get("buffer")), 0)
	node := d.context.Call("createBufferSource")
	node.Set("buffer", buffer)
	node.Set("onended", onEnded)
	node.Call("connect", d.context.Get("destination"))
	node.Call("start", when)
}

type webPlayer struct{ ended atomic.Bool }

func (p *webPlayer) IsPlaying() bool { return !p.ended.Load() }

// PauseAndStopReading has nothing to do: it comes only after the source's end, past which pump does not read.
func (*webPlayer) PauseAndStopReading() {}

// hiding says whether the page is hidden, whenever that changes.
func hiding() <-chan bool {
	document, hides := js.Global().Get("document"), make(chan bool, 1)
	document.Call("addEventListener", "visibilitychange", callback(func() {
		select {
		case <-hides: // only the latest matters
		default:
		}
		hides <- document.Get("hidden").Bool()
	}))
	return hides
}

func callback(do func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		survive(do)
		return nil
	})
}

// offer never waits, as a callback must not.
func offer(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}
