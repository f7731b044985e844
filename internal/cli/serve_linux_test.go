package cli

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"syscall"
	"testing"
	"time"

	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
)

// serveAsChild runs `busbar serve`, and returns once it is listening.
func serveAsChild(t *testing.T, data string) (child *exec.Cmd, address string) {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	child = exec.CommandContext(t.Context(), program, "serve", "--listen", "127.0.0.1:0", "--data", data)
	log, err := child.StderrPipe()
	if err != nil || child.Start() != nil {
		t.Fatal("the server did not start")
	}
	t.Cleanup(func() { _ = child.Wait() })
	line, _ := bufio.NewReader(log).ReadString('\n')
	found := regexp.MustCompile(`url=http://(.*?)/`).FindStringSubmatch(line)
	if found == nil {
		t.Fatalf("the server said %q", line)
	}
	return child, found[1]
}

func TestAKilledServerLosesNoMoveAndMakesNoneTwice(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	child, address := serveAsChild(t, data)
	proxy := servertest.NewProxy(t, address, 2*time.Millisecond, 5*time.Millisecond)
	party, host := servertest.NewParty(t, proxy.URL(), servertest.EmptySite(), false)
	party.Join("B")
	party.Join("C")
	party.Stream(50, time.Millisecond, func(round int) {
		if round%10 != 5 {
			return
		}
		proxy.Aim("")
		if err := child.Process.Signal(syscall.SIGKILL); err != nil {
			t.Fatal(err)
		}
		_ = child.Wait()
		before := host.World()
		child, address = serveAsChild(t, data)
		proxy.Aim(address)
		party.Until("the host is back", func() bool { return host.World() != before })
	})
	if !host.Hosts() {
		t.Errorf("the roster is now %+v", host.Roster)
	}
}

func TestSIGTERMTellsPlayersToComeBackAndEndsCleanly(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	child, address := serveAsChild(t, data)
	proxy := servertest.NewProxy(t, address, 0, 0)
	party, host := servertest.NewParty(t, proxy.URL(), servertest.EmptySite(), false)
	party.Stream(20, time.Millisecond, func(round int) {
		if round != 10 {
			return
		}
		proxy.Aim("")
		if err := child.Process.Signal(syscall.SIGTERM); err != nil {
			t.Fatal(err)
		}
		for host.Status().Err == nil {
			<-host.Arrived
		}
		if told, exit := host.Status().Err, child.Wait(); !servertest.Refused(told, wire.Draining) || exit != nil {
			t.Errorf("the player was told %v, and the server ended with %v", told, exit)
		}
		_, address = serveAsChild(t, data)
		proxy.Aim(address)
	})
}

func TestServeSaysWhatIsWrongWithItsFlags(t *testing.T) {
	data := t.TempDir()
	serveAsChild(t, data)
	serve := func(want string, flags ...string) {
		fails(t, want, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", data}, flags...)...)
	}
	serve("the data folder " + data + ": another Busbar server is using it")
	serve(data+" is not a web build", "--web", data)
	serve(`"*" is not an origin`, "--allow-origin", "*")
	serve("every limit must be above zero", "--max-rooms", "0")
	serve("--listen takes a free address", "--listen", "8080")
	if listen := serveCommand().Flag("listen").DefValue; listen != "127.0.0.1:8080" {
		t.Errorf("by default it listens on %s", listen)
	}
}
