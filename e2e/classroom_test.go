package e2e

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"busbar/internal/kit/look"
	"busbar/internal/online/client"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/share"
	"busbar/sim"
)

// A teacher's server and a friend's desktop game are both on plain HTTP, where a browser withholds much.
func TestALevelIsWonSavedSharedAndPlayedTogetherOnPlainHTTP(t *testing.T) {
	steps := rehearse(t, "TestAPupilWinsSharesAndBuildsWithAFriend")
	for _, engine := range engines {
		t.Run(engine.name, func(t *testing.T) {
			rooms := servertest.Start(t, server.Options{Web: bundleFile(t, "")})
			pupil := visitor{engine.start(t, nameServer(t, rooms.Address)), t, steps}
			const address = "http://" + classroom + ":8080/"
			if pupil.load(address); pupil.call(`() => isSecureContext`).Bool() {
				t.Fatal("the browser takes the address to be secure")
			}

			if pupil.do(""); pupil.seesStar("star of the level") {
				t.Fatal("a star shows before any level is won")
			}
			pupil.do("win")
			await(t, "the win", func() bool { return pupil.seesStar("star of the result") })
			pupil.do("star of the result")
			wantWinningLink(t, pupil.copy("copy the solution", address+"#"))

			pupil.load(address)
			pupil.do("look at the levels")
			await(t, "the stars, after a reload", func() bool { return pupil.seesStar("star of the level") })
			pupil.do("star of the level")
			await(t, "a room", func() bool { return strings.Contains(pupil.call(`() => location.hash`).Str(), "#room=") })
			pupil.buildWithAFriend(rooms, pupil.copy("copy the invitation", address+"#room="))
		})
	}
}

// seesStar looks where the rehearsal saw one.
func (v visitor) seesStar(mark string) bool {
	v.wantGame()
	picture, at := v.picture(), v.steps[slices.IndexFunc(v.steps, func(s step) bool { return s.Mark == mark })].At
	at = at.Mul(picture.Bounds().Dx()).Div(width)
	seen, _ := color.RGBAModel.Convert(picture.At(at.X, at.Y)).(color.RGBA)
	yellow := look.Yellow.Bytes()
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 48 }
	return near(seen.R, yellow.R) && near(seen.G, yellow.G) && near(seen.B, yellow.B)
}

// copy presses a button until the clipboard holds what is wanted. A browser may refuse if a frame has been very slow.
func (v visitor) copy(mark, prefix string) (text string) {
	v.t.Helper()
	await(v.t, "the clipboard to hold "+prefix, func() bool {
		v.do(mark)
		text = v.clipboard()
		return strings.HasPrefix(text, prefix)
	})
	return text
}

func sharedLevel(t *testing.T, link string) *sim.World {
	t.Helper()
	content, err := share.Decode(link)
	check(t, err)
	world, err := levelfile.Parse("the shared level", content.Level, nil)
	check(t, err)
	return world
}

func wantWinningLink(t *testing.T, link string) {
	t.Helper()
	world := sharedLevel(t, link)
	content, _ := share.Decode(link)
	script, err := history.ParseScript("the shared moves", content.Moves)
	check(t, err)
	log := history.New(world, sim.Player)
	if check(t, log.Play(script, world.Terms().Ticks, nil)); log.World().Phase() != sim.Won {
		t.Errorf("the shared solution ends as %v", log.World().Phase())
	}
}

// buildWithAFriend has a native client and the page both come in by a link, and each build a part.
func (v visitor) buildWithAFriend(rooms *servertest.Server, link string) {
	invite, err := client.ParseInvite(link)
	check(v.t, err)
	v.open("about:blank")
	friend := guest.Join(client.Request{URL: rooms.URL(), Code: invite.Code, Name: "Bo"})
	defer friend.Close()
	until := func(what string, so func() bool) {
		await(v.t, what, func() bool {
			friend.Run(0, nil)
			return friend.Ready() && so()
		})
	}
	until("the page to go", func() bool { return len(flying(friend, "Ada")) == 0 })
	v.load(link)
	until("the page to come in", func() bool { return len(flying(friend, "Ada")) > 0 })

	friend.Submit(sim.Batch{sim.Place{Kind: sim.PC, At: sim.Tile{X: 2, Y: 2}}})
	v.do("build")
	until("both parts", func() bool { return friend.World().PartCount() == 2 })
	v.copy("copy the hash", friend.World().Hash())
}
