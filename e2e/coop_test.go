package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"busbar/internal/online/client"
	"busbar/internal/online/coop"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/scenes/board/company"
	"busbar/sim"
)

// stretch returns the steps from a mark up to the next. With no mark, they are the first.
func stretch(steps []step, mark string) []step {
	if mark != "" {
		steps = steps[slices.IndexFunc(steps, func(s step) bool { return s.Mark == mark })+1:]
	}
	if end := slices.IndexFunc(steps, func(s step) bool { return s.Mark != "" }); end >= 0 {
		return steps[:end]
	}
	return steps
}

// roomPage is a tab, and the steps that it takes its part from.
type roomPage struct {
	*tab
	steps []step
}

func openRoomPage(t *testing.T, address string, steps []step) roomPage {
	p := roomPage{startBrowser(t), steps}
	p.drawCoarsely(width, height)
	p.open(address)
	p.awaitGame()
	check(t, proto.BrowserGrantPermissions{Permissions: []proto.BrowserPermissionType{
		proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
	}}.Call(p.page.Browser()))
	return p
}

func (p roomPage) do(mark string) { repeat(p, stretch(p.steps, mark)) }

// hide puts another tab in front, so that this one gets no frames, until show is called.
func (b *tab) hide() (show func()) {
	cover, err := b.page.Browser().Page(proto.TargetCreateTarget{})
	check(b.t, err)
	await(b.t, "the tab to be hidden", func() bool { return b.call(`() => document.hidden`).Bool() })
	return func() {
		check(b.t, cover.Close())
		_, err := b.page.Activate()
		check(b.t, err)
	}
}

// awaitHash copies the fingerprint out of the open roster, as a player would, until it is the native client's.
func (p roomPage) awaitHash(native *guest.Guest) {
	await(p.t, "the page to have the same hash", func() bool {
		p.do("copy the hash")
		native.Run(0, nil)
		return p.call(`() => navigator.clipboard.readText()`).Str() == native.World().Hash()
	})
}

// flying lists the players of a name who have a drone. A page is in the roster before it has drawn the site, and has one once it has.
func flying(seenBy *guest.Guest, name string) (players []coop.Player) {
	for drone := range company.Drones.All(&seenBy.Objects) {
		if player, _ := seenBy.Player(drone.Owner); player.Name == name {
			players = append(players, player)
		}
	}
	return players
}

// Each of the three builds. Only one page is in view at a time, which also spares the machine.
func TestTwoPagesAndANativeClientEndOnOneHash(t *testing.T) {
	chromium(t)
	steps := rehearse(t, "TestTwoPagesBuildTogether")
	rooms := servertest.Start(t, server.Options{Web: bundleFile(t, "")})

	ada := openRoomPage(t, "http://"+rooms.Address+"/", steps)
	ada.do("")
	var link string
	await(t, "the room's link in the address bar", func() bool {
		link = ada.call(`() => location.href`).Str()
		return strings.Contains(link, "#room=")
	})
	ada.do("host builds")
	showAda := ada.hide()

	invite, err := client.ParseInvite(link)
	check(t, err)
	native := guest.Join(client.Request{URL: rooms.URL(), Code: invite.Code, Name: "Cy"})
	defer native.Close()
	until := func(what string, so func() bool) {
		await(t, what, func() bool {
			native.Run(0, nil)
			return native.Ready() && so()
		})
	}
	until("the host's hub", func() bool { return native.World().PartCount() == 1 })

	bo := openRoomPage(t, link, steps)
	bo.do("guest joins")
	var before []coop.Player
	until("the second page", func() bool { before = flying(native, "Bo"); return len(before) > 0 })
	bo.do("guest builds")
	until("the guest's switch", func() bool { return native.World().PartCount() == 2 })

	check(t, bo.page.Navigate("about:blank"))
	until("the page to go", func() bool { return len(flying(native, "Bo")) == 0 })
	native.Submit(sim.Batch{sim.Place{Kind: sim.PC, At: sim.Tile{X: 2, Y: 2}}})
	bo.open(link)
	bo.awaitGame()
	until("the page to come back", func() bool { return len(flying(native, "Bo")) > 0 && native.World().PartCount() == 3 })
	if after := flying(native, "Bo"); after[0].ID != before[0].ID {
		t.Errorf("a reload made %v of %v", after, before)
	}
	bo.do("open the roster")
	bo.awaitHash(native)
	bo.hide()

	showAda()
	ada.do("open the roster")
	ada.awaitHash(native)
}
