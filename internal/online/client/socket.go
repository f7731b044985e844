//go:build !js

package client

import (
	"bytes"
	"context"
	"sync"

	"github.com/coder/websocket"
)

// socket is a WebSocket of binary messages, which closes when its context ends.
type socket struct{ conn *websocket.Conn }

func dial(ctx context.Context, url string) (*socket, error) {
	conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(largestFrame)
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	return &socket{conn}, nil
}

// buffers spares each frame the growing of a buffer of its own.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (s *socket) read(ctx context.Context) ([]byte, error) {
	_, reader, err := s.conn.Reader(ctx)
	if err != nil {
		return nil, err
	}
	buffer, _ := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	_, err = buffer.ReadFrom(reader)
	return bytes.Clone(buffer.Bytes()), err
}

func (s *socket) write(ctx context.Context, frame []byte) error {
	return s.conn.Write(ctx, websocket.MessageBinary, frame)
}

func (s *socket) close() { _ = s.conn.Close(websocket.StatusNormalClosure, "") }
