package cluster

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"busbar/internal/online/load"
	"busbar/internal/online/localcluster"
	"busbar/internal/online/wire"
)

var long = flag.Bool("long", false, "run the failure test with 1,000 players, and every fault at both rooms")

const root = "../.."

// patience only ends a test that has hung. Nothing is expected to come near it.
const patience = 2 * time.Minute

// built is the folder of the programs, which all the tests share.
var built string

func TestMain(m *testing.M) {
	var err error
	if built, err = os.MkdirTemp("", "busbar-programs-"); err != nil {
		panic(err)
	}
	m.Run()
	_ = os.RemoveAll(built) // at worst it stays among the temporary files
}

// compile builds the server as build.sh releases it.
var compile = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-C", root, "-tags=headless", "-trimpath", "-ldflags=-s -w", "-o", built, ".", "./deploy/local", "github.com/nats-io/nats-server/v2").CombinedOutput()
})

func program(t testing.TB, name string) string {
	t.Helper()
	if said, err := compile(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	return filepath.Join(built, name)
}

func programs(t testing.TB) localcluster.Programs {
	t.Helper()
	haproxy, err := exec.LookPath("haproxy")
	if lack := "it needs haproxy in PATH. On Debian: sudo apt-get install haproxy, which goes in /usr/sbin"; err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(lack)
		}
		t.Skip(lack)
	}
	return localcluster.Programs{Busbar: program(t, "busbar"), NATS: program(t, "nats-server"), HAProxy: haproxy, Deploy: filepath.Join(root, "deploy")}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func bounded(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

// crowded lets a thousand players in from loopback, while their last connections are still being given up on.
const crowded = "--max-per-address=5000"

func startCluster(t testing.TB, flags ...string) *localcluster.Cluster {
	t.Helper()
	c, err := localcluster.New(programs(t), t.TempDir(), flags...)
	check(t, err)
	t.Cleanup(c.Stop)
	showLogsOnFailure(t, c.All()...)
	check(t, c.Start(bounded(t)))
	return c
}

func startAlone(t testing.TB) *localcluster.Process {
	t.Helper()
	server, err := localcluster.Alone(program(t, "busbar"), t.TempDir(), crowded)
	check(t, err)
	t.Cleanup(func() { localcluster.Stop(server) })
	showLogsOnFailure(t, server)
	check(t, localcluster.Start(bounded(t), server))
	return server
}

func showLogsOnFailure(t testing.TB, processes ...*localcluster.Process) {
	t.Cleanup(func() {
		for _, p := range processes {
			if t.Failed() {
				t.Logf("the log of %s ends:\n%s", p.Name, p.Tail())
			}
		}
	})
}

func logOf(t testing.TB, p *localcluster.Process) string {
	t.Helper()
	log, err := os.ReadFile(p.Log)
	check(t, err)
	return string(log)
}

func socketOf(p *localcluster.Process) string { return "ws://" + p.Address + wire.Path }

// ownerOf returns the server that last took a service's one room.
func ownerOf(t testing.TB, c *localcluster.Cluster, service string) (owner *localcluster.Process) {
	t.Helper()
	taken, latest := regexp.MustCompile(`time=(\S+) level=INFO msg="room taken" room=`+service), ""
	for _, server := range c.Servers {
		for _, line := range taken.FindAllStringSubmatch(logOf(t, server), -1) {
			if line[1] > latest {
				owner, latest = server, line[1]
			}
		}
	}
	return owner
}

func metric(t testing.TB, server *localcluster.Process, name string) float64 {
	t.Helper()
	metrics, err := (&load.Child{Address: server.Address}).Metrics(t.Context())
	check(t, err)
	return metrics[name]
}
