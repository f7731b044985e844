package compat

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"busbar/internal/cli"
)

const firstRelease = "testdata/1.0.0"

func busbar(t *testing.T, args ...string) string {
	t.Helper()
	var out, complaints strings.Builder
	if cli.Main(args, &out, &complaints, nil) != 0 {
		t.Fatalf("busbar %v: %s", args, &complaints)
	}
	return out.String()
}

func TestCommandsFlagsAndReportKeysRemain(t *testing.T) {
	offered := commands(t)
	for name, args := range map[string]string{
		"run":             "../cli/testdata/cases/random-site-0/level.json --ticks 5",
		"verify":          firstRelease + "/level.json",
		"mines solve":     "4 4 --games 1 --seed 1",
		"holdem simulate": "--players 3",
	} {
		offered = append(offered, keys(name+" --json prints", []byte(busbar(t, strings.Fields(name+" --json "+args)...)))...)
	}
	keepPromises(t, "testdata/commands.txt", offered)
}

// commands lists those under one, and their flags, by asking as a shell's completion does.
func commands(t *testing.T, path ...string) (lines []string) {
	for _, typed := range []string{"", "-"} {
		for offer := range strings.Lines(busbar(t, slices.Concat([]string{"__complete"}, path, []string{typed})...)) {
			word, _, described := strings.Cut(offer, "\t")
			if !described || slices.Contains(path, "help") {
				continue
			}
			longer := slices.Concat(path, []string{word})
			if lines = append(lines, "busbar "+strings.Join(longer, " ")); word[0] != '-' {
				lines = append(lines, commands(t, longer...)...)
			}
		}
	}
	return lines
}

var index = regexp.MustCompile(`/\d+`)

func keys(of string, document []byte) (lines []string) {
	for path := range leaves(document) {
		lines = append(lines, of+" "+index.ReplaceAllString(path, "/N"))
	}
	return lines
}

func TestRoutesMetricsAndMessagesRemain(t *testing.T) {
	rooms := serveRooms(t, firstRelease)
	var offered []string
	for _, route := range []string{"/", "/healthz", "/metrics", "/server.js"} {
		request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+rooms.Address+route, nil))
		response := must(http.DefaultClient.Do(request)) //nolint:bodyclose // on the next line
		body := string(must(must(io.ReadAll(response.Body)), response.Body.Close()))
		offered = append(offered, fmt.Sprint("GET ", route, " ", response.StatusCode))
		offered = append(offered, regexp.MustCompile(`TYPE busbar_.*`).FindAllString(body, -1)...)
	}
	const allObjects, yourTurn = 17, 54
	for _, room := range openSaves(t, firstRelease).Online().Rooms {
		hello := fmt.Sprintf(`{"version": 1, "service": %q, "code": %q, "token": %q, "name": "Ada"}`, room.Service, room.Code, room.Token)
		for kind, body := range greet(t, "ws://"+rooms.Address+"/ws", hello, map[string]byte{"site": allObjects, "holdem": yourTurn}[room.Service]) {
			offered = append(offered, keys(fmt.Sprint(room.Service, " sends ", kind), body)...)
		}
	}
	keepPromises(t, "testdata/server.txt", offered)
}

// greet is a client that follows docs/programmers/protocol.md, with none of the game's code. It returns
// the first body in JSON of each kind, of all that comes up to a last kind.
func greet(t *testing.T, url, hello string, last byte) map[byte][]byte {
	const helloKind, refusal, ping = 1, 4, 5
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // the socket owns it
	defer func() { _ = socket.CloseNow() }()
	err = must(socket, err).Write(ctx, websocket.MessageBinary, append(binary.AppendUvarint([]byte{helloKind}, uint64(len(hello))), hello...))

	heard := map[byte][]byte{}
	for frame := []byte(nil); err == nil; _, frame, err = socket.Read(ctx) {
		for len(frame) > 0 {
			length, size := binary.Uvarint(frame[1:])
			kind, body := frame[0], frame[1+size:][:length]
			if frame = frame[1+size+len(body):]; heard[kind] == nil && kind != ping && json.Valid(body) {
				heard[kind] = body
			}
			if kind == last {
				return heard
			}
		}
	}
	t.Fatalf("%s: %v %s", hello, err, heard[refusal])
	return nil
}
