package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ysmood/gson"
)

// looseFolder is for a browser, whose children may still write there as it exits, which fails t.TempDir.
func looseFolder(t testing.TB) string {
	folder, err := os.MkdirTemp("", "busbar-browser") //nolint:usetesting // as above
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

// startFirefox needs a display, as it has no WebGL without one. Debian has no geckodriver, so this speaks Marionette.
func startFirefox(t testing.TB, proxy string) browser {
	t.Helper()
	program, home := need(t, "firefox-esr", "firefox-esr", "firefox"), looseFolder(t)
	const preferences = `user_pref("marionette.port", 0); user_pref("webgl.force-enabled", true);`
	check(t, os.WriteFile(filepath.Join(home, "user.js"), []byte(preferences), 0o600))
	env := startRoomyDisplay(t).env
	env = append(env, "HOME="+home)
	stillRunning := background(t, command(t, env, program, "--marionette", "--no-remote", "--profile", home))

	var conn net.Conn
	await(t, "Firefox to listen", func() bool {
		stillRunning()
		port, err := os.ReadFile(filepath.Join(home, "MarionetteActivePort"))
		if err == nil {
			conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err == nil
	})
	t.Cleanup(func() { _ = conn.Close() })
	check(t, conn.SetDeadline(time.Now().Add(lifetime)))

	// A message is its length, a colon and JSON. The first is a greeting.
	replies := bufio.NewReader(conn)
	read := func() gson.JSON {
		var length int
		_, err := fmt.Fscanf(replies, "%d:", &length)
		check(t, err)
		reply := make([]byte, length)
		_, err = io.ReadFull(replies, reply)
		check(t, err)
		return gson.New(reply)
	}
	read()
	d := &driven{t, func(v verb, parameters object) gson.JSON {
		t.Helper()
		request, err := json.Marshal([]any{0, 0, "WebDriver:" + v.name, parameters})
		check(t, err)
		_, err = fmt.Fprintf(conn, "%d:%s", len(request), request)
		check(t, err)
		reply := read().Arr()
		if failure := reply[2]; !failure.Nil() {
			t.Fatalf("%s: %s", request, failure)
		}
		return reply[3].Get("value")
	}}
	d.send(newSession, capabilities(proxy))
	d.fitWindow()
	return d
}
