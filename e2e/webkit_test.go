package e2e

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"testing"

	"github.com/ysmood/gson"
)

// startWebKit runs WebKitGTK's MiniBrowser, which is the nearest thing to Safari on Linux.
func startWebKit(t testing.TB, proxy string) browser {
	t.Helper()
	program, home := need(t, "webkit2gtk-driver", "WebKitWebDriver"), looseFolder(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	address := listener.Addr().String()
	check(t, listener.Close())
	_, port, _ := net.SplitHostPort(address)
	env := startRoomyDisplay(t).env
	env = append(env, "HOME="+home)
	stillRunning := background(t, command(t, env, program, "--host=127.0.0.1", "--port="+port))
	await(t, "WebKit's driver to listen", func() bool {
		stillRunning()
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})

	session, client := "http://"+address+"/session", http.Client{Timeout: patience}
	d := &driven{t, func(v verb, parameters object) gson.JSON {
		t.Helper()
		body, err := json.Marshal(parameters)
		check(t, err)
		request, err := http.NewRequestWithContext(t.Context(), v.method, session+v.path, bytes.NewReader(body))
		check(t, err)
		response, err := client.Do(request)
		check(t, err)
		defer func() { _ = response.Body.Close() }()
		reply, err := io.ReadAll(response.Body)
		if check(t, err); response.StatusCode != http.StatusOK {
			t.Fatalf("%s %s: %s", v.name, body, reply)
		}
		return gson.New(reply).Get("value")
	}}
	session += "/" + d.send(newSession, object{"capabilities": object{"alwaysMatch": capabilities(proxy)}}).Get("sessionId").Str()
	d.fitWindow()
	return d
}
