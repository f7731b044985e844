//go:build !js

package hosting

import (
	"bytes"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"testing"

	"busbar/internal/online/client"
)

func start(t *testing.T, s *Server) client.Address {
	t.Helper()
	own, shared, err := s.Start(false)
	if err != nil || own != shared || !own.Loopback() {
		t.Fatalf("it is at %s and %s: %v", own, shared, err)
	}
	t.Cleanup(s.Stop)
	answer, err := http.Get(string(own) + "/healthz")
	if err != nil || answer.Body.Close() != nil || answer.StatusCode != http.StatusOK {
		t.Fatalf("its health is %v: %v", answer, err)
	}
	return own
}

func TestTakenPortIsPassedOverAndTheNextIsKept(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	s := New(t.TempDir())
	s.port = int(netip.MustParseAddrPort(taken.Addr().String()).Port())
	first := start(t, s)
	if s.Stop(); start(t, s) != first {
		t.Errorf("it did not come back at %s", first)
	}

	second := New(s.options.Data)
	second.port = 0
	if _, _, err := second.Start(false); err == nil {
		second.Stop()
		t.Error("two games share one data folder")
	}
}

func TestDamageIsWrittenToTheLogFile(t *testing.T) {
	s := New(t.TempDir())
	start(t, s)
	s.Stop()
	damaged := filepath.Join(s.options.Data, "jetstream", "$G", "streams", "ROOMS", "meta.inf")
	if err := os.WriteFile(damaged, []byte("?"), 0o600); err != nil {
		t.Fatal(err)
	}
	start(t, s)
	log, err := os.ReadFile(filepath.Join(s.options.Data, "server.log"))
	if err != nil || !bytes.Contains(log, []byte(`level=ERROR msg="a file is damaged"`)) || s.Check() != nil {
		t.Errorf("its health is %v, and its log says %q: %v", s.Check(), log, err)
	}
}

func TestLogFileIsBoundedAndKeepsItsLatestLines(t *testing.T) {
	path, line := filepath.Join(t.TempDir(), "server.log"), bytes.Repeat([]byte("x"), largestLog/4)
	for range 13 {
		if _, err := logFile(path).Write(line); err != nil {
			t.Fatal(err)
		}
	}
	for name, lines := range map[string]int{path: 1, path + ".old": 4} {
		if log, err := os.ReadFile(name); len(log) != lines*len(line) {
			t.Errorf("%s has %d bytes: %v", name, len(log), err)
		}
	}
}

func TestWebBuildIsFoundBesideTheProgram(t *testing.T) {
	beside := t.TempDir()
	web := filepath.Join(beside, "web")
	if err := os.Mkdir(web, 0o700); err != nil || webBuild(beside) != "" {
		t.Fatalf("an empty folder is served: %v", err)
	}
	if err := os.WriteFile(filepath.Join(web, "busbar.wasm"), nil, 0o600); err != nil || webBuild(beside) != web {
		t.Errorf("the build is not found: %v", err)
	}
}

func TestAddressGivenOutIsTheLikeliest(t *testing.T) {
	var ips []netip.Addr
	for _, text := range []string{"127.0.0.1", "fe80::1", "169.254.0.9", "2001:db8::1", "172.17.0.1", "192.168.1.20"} {
		ips = append(ips, netip.MustParseAddr(text))
		if got, ok := nearest(ips); ok != (len(ips) > 3) || ok && got.String() != text {
			t.Errorf("of %v it gives %v", ips, got)
		}
	}
}
