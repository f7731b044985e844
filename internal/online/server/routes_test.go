package server_test

import (
	"bytes"
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"busbar/internal/online/client"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
	"busbar/sim"
)

func get(t *testing.T, s *servertest.Server, path string) (status int, body string) {
	t.Helper()
	response, err := http.Get("http://" + s.Address + path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(data)
}

func hasMetric(t *testing.T, s *servertest.Server, line string) bool {
	t.Helper()
	_, metrics := get(t, s, "/metrics")
	return strings.Contains(metrics, "\n"+line+"\n")
}

func TestItServesTheWebBuildItsHealthAndItsMetrics(t *testing.T) {
	web := t.TempDir()
	for _, name := range []string{"busbar.wasm", "index.html", "server.js"} {
		if err := os.WriteFile(filepath.Join(web, name), []byte("the file "+name), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s, party, host := startRoom(t, server.Options{Web: web})
	party.Do(host, sim.Place{Kind: sim.Switch})
	for path, wants := range map[string][]string{
		"/": {"the file index.html"}, "/busbar.wasm": {"the file busbar.wasm"}, "/server.js": {"busbarServer = true"}, "/healthz": {"ok"},
		"/metrics": {"\nbusbar_connections 1\n", "\nbusbar_rooms 1\n", "busbar_commit_seconds_count", "busbar_sent_bytes_total"},
	} {
		for _, want := range wants {
			if status, body := get(t, s, path); status != http.StatusOK || !strings.Contains(body, want) {
				t.Errorf("%s gave status %d, and no %q", path, status, want)
			}
		}
	}
}

func TestAnEmptyRoomLeavesMemoryComesBackAndAtLastExpires(t *testing.T) {
	s, party, host := startRoom(t, server.Options{Limits: server.Limits{Linger: 200 * time.Millisecond, Keep: time.Nanosecond}})
	party.Do(host, sim.Place{Kind: sim.Switch})
	empty := func() bool { return hasMetric(t, s, "busbar_connections 0") && hasMetric(t, s, "busbar_rooms 0") }
	host.Close()
	party.Until("the room has left memory", empty)
	late := party.Join("Late")
	if late.World().PartCount() != 1 {
		t.Error("the room came back without its site")
	}
	late.Close()
	party.Until("the room has left memory again", empty)
	s.Restart(t)
	party.WantEnded(party.Knock(client.Request{Name: "Too late"}), wire.NoRoom)
}

func TestNoCodeOrTokenIsLoggedOrStored(t *testing.T) {
	folder := t.TempDir()
	log, err := os.Create(filepath.Join(folder, "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = log.Close() })
	s, party, host := startRoom(t, server.Options{Data: filepath.Join(folder, "data"), Log: slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	code, token := host.Status().Code, host.Status().Token
	party.Do(host, sim.Place{Kind: sim.Switch})
	call(t, s.URL(), helloTo(code, func(h *wire.Hello) { h.Token = token })).wantRefusal(wire.Refuse(wire.TokenInUse))
	_, metrics := get(t, s, "/metrics")
	written := []byte(metrics)
	s.Stop()
	err = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(path) // a folder has none
		written = append(append(written, path...), data...)
		return err
	})
	if err != nil || !bytes.Contains(written, []byte(token.Digest())) || !bytes.Contains(written, []byte("reason=token-in-use")) {
		t.Fatalf("the search does not see the room and the log: %v", err)
	}
	for _, secret := range []string{string(code), strings.ReplaceAll(string(code), "-", ""), string(token)} {
		if bytes.Contains(written, []byte(secret)) {
			t.Errorf("%s was written down", secret)
		}
	}
}
