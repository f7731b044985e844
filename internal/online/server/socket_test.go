package server

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/online/wire"
)

func TestALongFrameOnAThinLineIsNotSilence(t *testing.T) {
	t.Parallel()
	peers := make(chan *socket, 1)
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			peer := &socket{conn: conn, metrics: newMetrics(), uploads: &pool{size: wire.MaxSetup}, opened: time.Now()}
			peers <- peer
			_, _ = peer.read(t.Context(), wire.MaxFrame)
			peer.cut()
		}
	}))
	defer web.Close()
	conn, _, err := websocket.Dial(t.Context(), web.URL, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.CloseNow() }()
	frame, err := conn.Writer(t.Context(), websocket.MessageBinary)
	if err != nil {
		t.Fatal(err)
	}
	for peer := <-peers; peer.lastHeard().Sub(peer.opened) < 200*time.Millisecond; time.Sleep(20 * time.Millisecond) {
		if _, err := frame.Write(make([]byte, 1<<10)); err != nil || time.Since(peer.opened) > 10*time.Second {
			t.Fatalf("the frame's pieces were not heard: %v", err)
		}
	}
}
