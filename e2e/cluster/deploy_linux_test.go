package cluster

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/coder/websocket"

	"busbar/internal/online/localcluster"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
)

func TestTheBalancer(t *testing.T) {
	t.Parallel()
	cluster := startCluster(t)
	trusted := x509.NewCertPool()
	certificate, err := os.ReadFile(cluster.Public)
	check(t, err)
	trusted.AppendCertsFromPEM(certificate)
	browser := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}}}

	t.Run("sends a room's players to the server that opened it", func(t *testing.T) {
		for range 8 {
			party, _ := servertest.NewParty(t, socketOf(cluster.Balancer), servertest.EmptySite(), false)
			party.Join("Friend")
		}
		for _, server := range cluster.Servers {
			if relayed := metric(t, server, "busbar_relayed_connections"); relayed > 0 {
				t.Errorf("%s passes %v players on", server.Name, relayed)
			}
		}
	})
	t.Run("keeps the metrics private", func(t *testing.T) {
		for path, want := range map[string]int{"/healthz": 200, "/metrics": 403, "/%6detrics": 403, "//metrics": 403, "/a/../metrics": 403} {
			response, err := browser.Get("https://" + cluster.Secure + path)
			check(t, err)
			if check(t, response.Body.Close()); response.StatusCode != want {
				t.Errorf("%s gave %s", path, response.Status)
			}
		}
	})
	t.Run("carries a page's WebSocket over TLS, and says truly where it is from", func(t *testing.T) {
		claims := http.Header{"X-Forwarded-For": {"192.0.2.7"}, "Origin": {"https://" + cluster.Secure}}
		conn, _, err := websocket.Dial(t.Context(), "wss://"+cluster.Secure+wire.Path, &websocket.DialOptions{HTTPClient: browser, HTTPHeader: claims}) //nolint:bodyclose // Dial closes it
		check(t, err)
		check(t, conn.Write(t.Context(), websocket.MessageBinary, wire.Of(wire.Hello{Version: -1})))
		_, _, err = conn.Read(bounded(t))
		check(t, err)
		check(t, conn.CloseNow())
		localcluster.Stop(cluster.Servers...)
		if all(cluster.Servers, func(p *localcluster.Process) bool {
			return !strings.Contains(logOf(t, p), "reason=wrong-version from=127.0.0.1")
		}) {
			t.Error("no server refused a client from 127.0.0.1")
		}
	})
}

func TestOneCommandRunsAClusterAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	p, temporary := programs(t), t.TempDir()
	command := exec.CommandContext(bounded(t), program(t, "local"), "-busbar", p.Busbar, "-nats", p.NATS, "-deploy", p.Deploy)
	command.Env, command.Stderr = append(os.Environ(), "TMPDIR="+temporary), os.Stderr
	printed, err := command.StdoutPipe()
	check(t, err)
	check(t, command.Start())
	var said string
	for lines := bufio.NewScanner(printed); !strings.Contains(said, "Ctrl+C") && lines.Scan(); {
		said += fmt.Sprintln(lines.Text())
	}
	link, processes := regexp.MustCompile(`Play at http://(127\.0\.0\.1:\d+)/`).FindStringSubmatch(said), regexp.MustCompile(`process (\d+)`).FindAllStringSubmatch(said, -1)
	if link == nil || len(processes) != 7 {
		t.Fatalf("it printed:\n%s", said)
	}
	servertest.NewParty(t, "ws://"+link[1]+wire.Path, servertest.EmptySite(), false)

	check(t, command.Process.Signal(os.Interrupt))
	check(t, command.Wait())
	for _, process := range processes {
		if pid, _ := strconv.Atoi(process[1]); syscall.Kill(pid, 0) == nil {
			t.Errorf("process %d is still running", pid)
		}
	}
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Errorf("it left %v (%v)", left, err)
	}
}
