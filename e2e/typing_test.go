package e2e

import (
	"strings"
	"testing"

	"busbar/internal/online/client"
	"busbar/internal/online/coop/guest"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/online/wire"
	"busbar/scenes/board/company"
)

func TestPageReloadedInADropSendsItsNoteAndItsHalfTypedText(t *testing.T) {
	chromium(t)
	steps := rehearse(t, "TestHostWorksOnThroughADrop")
	rooms := servertest.Start(t, server.Options{Web: bundleFile(t, "")})
	line := servertest.NewProxy(t, rooms.Address, 0, 0)

	ada := openRoomPage(t, strings.Replace(strings.TrimSuffix(line.URL(), wire.Path), "ws", "http", 1)+"/", steps)
	ada.do("")
	var link string
	await(t, "the room's link in the address bar", func() bool {
		link = ada.call(`() => location.href`).Str()
		return strings.Contains(link, "#room=")
	})
	line.Aim("")
	line.Cut()
	ada.do("the line drops")
	ada.open("about:blank")
	line.Aim(rooms.Address)
	ada.open(link)
	ada.awaitGame()

	invite, err := client.ParseInvite(link)
	check(t, err)
	native := guest.Join(client.Request{URL: rooms.URL(), Code: invite.Code, Name: "Cy"})
	defer native.Close()
	await(t, "the note and the name", func() bool {
		native.Run(0, nil)
		for _, note := range company.Notes.All(&native.Objects) {
			return note.Text == "Offline" && native.World().Terms().Name == "Half a na"
		}
		return false
	})
}
