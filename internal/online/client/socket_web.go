//go:build js

package client

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"
)

// socket is the browser's own WebSocket. The desktop's library would bring net/http and TLS into the download.
type socket struct {
	js.Value
	// events is in the order that they came. A page has one thread, so it needs no lock.
	events []js.Value
	news   chan struct{}
}

func dial(ctx context.Context, url string) (s *socket, err error) {
	// A browser throws for an address that it refuses, as a secure page does for ws://.
	defer func() {
		if thrown := recover(); thrown != nil {
			s, err = nil, fmt.Errorf("connecting to %s: %v", url, thrown)
		}
	}()
	opened := &socket{Value: js.Global().Get("WebSocket").New(url), news: make(chan struct{}, 1)}
	opened.Set("binaryType", "arraybuffer")
	hear := js.FuncOf(func(_ js.Value, args []js.Value) any {
		opened.events = append(opened.events, args[0])
		select {
		case opened.news <- struct{}{}:
		default:
		}
		return nil
	})
	handle := func(handler any) {
		for _, event := range []string{"onopen", "onmessage", "onclose"} {
			opened.Set(event, handler)
		}
	}
	handle(hear)
	context.AfterFunc(ctx, func() {
		handle(nil)
		hear.Release()
		opened.close()
	})
	_, err = opened.next(ctx)
	return opened, err
}

// next waits for the opening or a message.
func (s *socket) next(ctx context.Context) (js.Value, error) {
	for len(s.events) == 0 {
		select {
		case <-s.news:
		case <-ctx.Done():
			return js.Null(), ctx.Err()
		}
	}
	event := s.events[0]
	if event.Get("type").String() == "close" {
		return js.Null(), fmt.Errorf("the connection closed with code %d", event.Get("code").Int())
	}
	s.events = s.events[1:]
	return event, nil
}

func (s *socket) read(ctx context.Context) ([]byte, error) {
	event, err := s.next(ctx)
	if err != nil {
		return nil, err
	}
	data := event.Get("data")
	if data.Type() != js.TypeObject || data.Get("byteLength").Int() > largestFrame {
		return nil, errors.New("the server sent text, or too large a frame")
	}
	frame := make([]byte, data.Get("byteLength").Int())
	js.CopyBytesToGo(frame, js.Global().Get("Uint8Array").New(data))
	return frame, nil
}

// write never waits. A browser drops what is sent on a closed socket, and read reports the closing.
func (s *socket) write(ctx context.Context, frame []byte) error {
	data := js.Global().Get("Uint8Array").New(len(frame))
	js.CopyBytesToJS(data, frame)
	s.Call("send", data)
	return ctx.Err()
}

func (s *socket) close() {
	const normal = 1000
	s.Call("close", normal)
}
