package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/live"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

func repeated(frame wire.Frame, times int) (frames []wire.Frame) {
	for range times {
		frames = append(frames, frame)
	}
	return frames
}

func TestBadInputIsRefusedWithItsReasonAndTheRoomGoesOn(t *testing.T) {
	s, party, host := startRoom(t, server.Options{})
	code, malformed := host.Status().Code, wire.Refuse(wire.Malformed)
	hello := func(change func(*wire.Hello)) []wire.Frame { return []wire.Frame{helloTo(code, change)} }
	named := func(name string) []wire.Frame { return hello(func(h *wire.Hello) { h.Name = name }) }
	inRoom := func(frames ...wire.Frame) []wire.Frame { return append([]wire.Frame{helloTo(code)}, frames...) }
	inverse, _ := simtest.World(t, servertest.EmptySite()).Apply(sim.Batch{sim.Place{Kind: sim.Switch}}, sim.Player)
	for name, c := range map[string]struct {
		frames []wire.Frame
		want   *wire.Refusal
	}{
		"a later version":            {[]wire.Frame{wire.Frame{}.Add(wire.KindHello, []byte(`{"version":99,"name":[]}`))}, wire.Limit(wire.WrongVersion, wire.Version)},
		"other rules":                {hello(func(h *wire.Hello) { h.Rules = "0123456789abcdef" }), wire.Refuse(wire.OtherRules)},
		"other rules for a new room": {[]wire.Frame{helloTo("", func(h *wire.Hello) { h.Rules = "0123456789abcdef" })}, wire.Refuse(wire.OtherRules)},
		"the game of 1.0.0":          {hello(func(h *wire.Hello) { h.Try = wire.Try{Series: "a", Number: 1} }), wire.Limit(wire.WrongVersion, wire.Version+1)},
		"no hello":                   {[]wire.Frame{wire.Frame("GET / HTTP/1.1")}, malformed},
		"a long hello":               {named(strings.Repeat("a", wire.MaxHello)), wire.Limit(wire.TooLarge, wire.MaxHello)},
		"no name":                    {named(""), wire.Limit(wire.BadName, wire.MaxName)},
		"a long name":                {named(strings.Repeat("配", wire.MaxName+1)), wire.Limit(wire.BadName, wire.MaxName)},
		"codes in a name":            {named("a\x1b[2J"), wire.Limit(wire.BadName, wire.MaxName)},
		"a short token":              {hello(func(h *wire.Hello) { h.Token = "1234" }), malformed},
		"a token in use":             {hello(func(h *wire.Hello) { h.Token = host.Status().Token }), wire.Refuse(wire.TokenInUse)},
		"no such service":            {hello(func(h *wire.Hello) { h.Service = "chess" }), wire.Refuse(wire.NoService)},
		"no such room":               {[]wire.Frame{helloTo(wire.NewCode())}, wire.Refuse(wire.NoRoom)},
		"a pattern for code":         {[]wire.Frame{helloTo("*.>")}, wire.Refuse(wire.NoRoom)},
		"a damaged board":            {[]wire.Frame{helloTo(""), setupOf([]byte("board"))}, wire.Refuse(wire.BadSetup)},
		"a vast setup":               {[]wire.Frame{helloTo(""), make(wire.Frame, wire.MaxSetup+1)}, wire.Limit(wire.TooLarge, wire.MaxSetup)},
		"a vast frame":               {inRoom(make(wire.Frame, wire.MaxFrame+1)), wire.Limit(wire.TooLarge, wire.MaxFrame)},
		"a far vaster frame":         {inRoom(wire.Frame(strings.Repeat("\xff", 2*wire.MaxFrame))), wire.Limit(wire.TooLarge, wire.MaxFrame)},
		"a cut frame":                {inRoom(wire.Frame{byte(coop.KindObjects), 9}), malformed},
		"an unknown kind":            {inRoom(wire.Frame{}.Add(200, nil)), malformed},
		"a forged inverse":           {inRoom(wire.Of(coop.Submit{Number: 1, Moves: inverse.Encode()})), malformed},
		"too many messages":          {inRoom(repeated(wire.Frame(strings.Repeat(string(wire.Frame{}.Add(wire.KindPong, nil)), 250)), 20)...), wire.Limit(wire.TooFast, 120)},
		"too many bytes":             {inRoom(repeated(wire.Frame{}.Add(wire.KindPong, make([]byte, wire.MaxFrame-8)), 6)...), wire.Limit(wire.TooFast, 120)},
	} {
		t.Run(name, func(t *testing.T) { call(t, s.URL(), c.frames...).wantRefusal(c.want) })
	}
	party.Do(host, sim.Place{Kind: sim.Switch})
}

func TestEachLimitOfTheServerRefusesWithItsFigure(t *testing.T) {
	setup := setupOf(simtest.World(t, servertest.EmptySite()).Snapshot())
	for name, c := range map[string]struct {
		limits server.Limits
		want   wire.Reason
	}{
		"connections":  {server.Limits{Connections: 1}, wire.TooManyConnections},
		"one address":  {server.Limits{PerAddress: 1}, wire.TooManyFromAddress},
		"stored rooms": {server.Limits{Rooms: 1}, wire.TooManyRooms},
		"live rooms":   {server.Limits{LiveRooms: 1}, wire.TooManyRooms},
	} {
		t.Run(name, func(t *testing.T) {
			s, _, _ := startRoom(t, server.Options{Limits: c.limits})
			call(t, s.URL(), helloTo(""), setup).wantRefusal(wire.Limit(c.want, 1))
		})
	}
}

func TestAnAddressCannotOpenRoomsWithoutEnd(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, server.Options{})
	for tries := range 210 {
		if call(t, s.URL(), helloTo(""), setupOf(nil)).answer() == *wire.Limit(wire.OpeningTooFast, 200) && tries >= 200 {
			return
		}
	}
	t.Error("it was never refused")
}

func TestAnAddressCannotTryCodesWithoutEndAndThoseWhoAreInPlayOn(t *testing.T) {
	s, party, host := startRoom(t, server.Options{})
	answer := func(code wire.Code) wire.Refusal { return call(t, s.URL(), helloTo(code)).answer() }
	tooMany, misses := *wire.Limit(wire.TooManyMisses, 1000), 0
	party.Until("a right code is refused too", func() bool {
		for misses < 5000 && answer("MISTYPED").Reason == wire.NoRoom {
			misses++
		}
		return answer(host.Status().Code) == tooMany
	})
	if misses < 1000 {
		t.Errorf("it was refused after %d misses", misses)
	}
	party.Do(host, sim.Place{Kind: sim.Switch})
}

func TestUploadsShareOneBudgetThatPlayDoesNotNeed(t *testing.T) {
	const budget = 1 << 20
	s, party, host := startRoom(t, server.Options{Limits: server.Limits{Uploads: budget}})
	large := setupOf(make([]byte, budget/4))
	upload := func() wire.Reason { return call(t, s.URL(), helloTo(""), large).answer().Reason }
	if reason := upload(); reason != wire.BadSetup { // which is to have been read to its end
		t.Fatalf("one upload alone got %s", reason)
	}
	var stalled []caller
	party.Until("stalled uploads have used the budget up", func() bool {
		c := call(t, s.URL(), helloTo(""))
		if frame, err := c.conn.Writer(t.Context(), websocket.MessageBinary); err == nil {
			_, _ = frame.Write(large) // it may be this one that is refused
		}
		stalled = append(stalled, c)
		return upload() == wire.Unavailable
	})
	party.Do(party.Join("Friend"), sim.Place{Kind: sim.Switch})
	party.Do(host, sim.Remove{})
	for _, c := range stalled {
		_ = c.conn.CloseNow()
	}
	party.Until("the budget is free again", func() bool { return upload() == wire.BadSetup })
}

func TestOnlyItsOwnPagesAndThoseAllowedMayConnect(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t, server.Options{AllowOrigins: []string{" https://Example.org:443/busbar/ ", "games.test"}})
	for origin, admitted := range map[string]bool{
		"": true, "http://" + s.Address: true, "https://example.org": true, "http://games.test": true, "https://games.test": true,
		"http://example.org": false, "https://example.org.test": false, "https://example.org:8443": false, "null": false, "http://127.0.0.1:1": false,
	} {
		conn, response, err := websocket.Dial(t.Context(), s.URL(), &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}}) //nolint:bodyclose // Dial closes it
		if err == nil {
			_ = conn.CloseNow()
		}
		if admitted != (err == nil) || !admitted && response.StatusCode != http.StatusForbidden {
			t.Errorf("the origin %q got %v", origin, err)
		}
	}
}

func TestAClassBehindOneAddressReachesNoLimit(t *testing.T) {
	const class = 200
	s, party, host := startRoom(t, server.Options{})
	for i := range class {
		party.Guests = append(party.Guests, party.Knock(client.Request{Name: fmt.Sprint("Pupil ", i)}))
	}
	party.Until("all are in", func() bool {
		for _, g := range party.Guests {
			if !g.InStep() {
				return false
			}
		}
		return true
	})
	for i, pupil := range party.Guests[1:] {
		pupil.Submit(sim.Batch{sim.Place{Kind: sim.Switch, At: sim.Tile{X: int32(i % 64), Y: int32(i / 64)}}})
	}
	party.Agree()
	if _, metrics := get(t, s, "/metrics"); host.World().PartCount() != class || strings.Contains(metrics, "busbar_refusals_total{") {
		t.Errorf("%d pupils built, and there were refusals: %v", host.World().PartCount(), strings.Contains(metrics, "busbar_refusals_total{"))
	}
}

func TestAClientThatReadsNothingIsDroppedAndHoldsNobodyUp(t *testing.T) {
	type note struct{ Text string }
	notes := live.Define[note]("note", live.Lasting)
	s, party, host := startRoom(t, server.Options{})
	for range 5 {
		party.Join("Writer")
	}
	var written []*live.Object
	for _, g := range party.Guests {
		for range 80 {
			written = append(written, notes.Create(&g.Objects, note{}))
		}
	}
	slow := call(t, s.URL(), helloTo(host.Status().Code))
	slow.await(wire.KindWelcome)

	// Each round is 380 kB for every player, and the next begins only once the host has had it all.
	var metrics string
	for round := 0; !strings.Contains(metrics, "busbar_refusals_total{"); round++ {
		_ = slow.conn.Write(t.Context(), websocket.MessageBinary, nil) // so that it is not silent
		text := note{fmt.Sprintf("%*d", live.MaxText, round)}
		for _, object := range written {
			notes.Set(object, text)
		}
		party.Until("the host has every note", func() bool {
			read := 0
			for _, seen := range notes.All(&host.Objects) {
				if seen == text {
					read++
				}
			}
			return read == len(written)
		})
		_, metrics = get(t, s, "/metrics")
	}
	if strings.Count(metrics, "busbar_refusals_total{") != 1 || !strings.Contains(metrics, `{reason="too-slow"} 1`) {
		t.Fatal("somebody was dropped for another reason")
	}
	slow.wantRefusal(wire.Limit(wire.TooSlow, 12<<20))
	party.Do(host, sim.Place{Kind: sim.Switch})
}
