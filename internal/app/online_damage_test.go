package app

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"busbar/internal/online/client"
	"busbar/internal/online/journal/filestore"
	"busbar/internal/online/server"
	"busbar/internal/online/servertest"
	"busbar/internal/profile"
	"busbar/internal/store"
	"busbar/sim"
)

// crashWithDamage restarts a server from its folder as a crash would leave it, with a byte of the last move changed.
func crashWithDamage(t *testing.T, s *servertest.Server, data string) {
	crashed := filepath.Join(t.TempDir(), "crashed")
	must(0, os.CopyFS(crashed, os.DirFS(data)))
	var last filestore.Place
	must(filestore.Stream(filepath.Join(crashed, "jetstream", "$G", "streams", "ROOMS")).Scan(func(record filestore.Record) {
		if bytes.Contains(record.Data, []byte(`"moved"`)) {
			last = record.Place
		}
	}))
	block := must(os.ReadFile(last.File))
	block[last.Offset+last.Size/2] ^= 1
	must(0, os.WriteFile(last.File, block, 0o600))
	s.Stop()
	must(0, errors.Join(os.RemoveAll(data), os.Rename(crashed, data)))
	s.Restart(t)
}

func TestAPlayerIsToldOnceOfLostPlayAndKeepsTheirOwnCopy(t *testing.T) {
	t.Parallel()
	data, saves := t.TempDir(), store.Memory{}
	s := servertest.Start(t, server.Options{Data: data})
	y := &party{t: t, server: s, proxy: servertest.NewProxy(t, s.Address, 0, 0)}
	ada, link := y.hostSandbox(saves)
	before := ada.world().PartCount()
	ada.buildAt(sim.Hub, 0)
	y.until("the hub is saved", func() bool { return ada.hasSaved(profile.Sandbox, before+1) })

	crashWithDamage(t, s, data)
	y.awaitWidget(ada, "damage.understood")
	ada.inspect("room-lost-play")
	ada.press("damage.understood")
	y.until("the room is saved beside her copy", func() bool { return len(ada.profile.Games(profile.Sandbox)) == 2 })
	if ada.world().PartCount() != before || !ada.hasSaved(profile.Sandbox, before+1) {
		t.Errorf("the room has %d parts, or her own copy has lost the hub", ada.world().PartCount())
	}

	ada.coop.endVisit()
	again := y.page(saves, link)
	if y.until("she is back", func() bool { return again.coop.visit != nil }); again.shows("damage.understood") {
		t.Error("she is told twice")
	}
}

func TestADesktopHostIsToldWhyHerRoomHasStopped(t *testing.T) {
	y := newParty(t)
	ada, inside := y.page(store.Memory{}, ""), &lentServer{address: client.Address("http://" + y.server.Address)}
	ada.Address, ada.Served, ada.Server = "", false, inside
	ada.press("coop.title", "coop.host", "coop.sandbox", "sandbox.empty")
	ada.answer("name", "Ada")
	ada.press("online.on-computer")
	y.awaitWidget(ada, "invitation/copy")
	ada.press("done")
	inside.trouble = errors.New("no space left on device")
	y.server.Stop()
	y.awaitWidget(ada, "damage.understood")
	ada.wantToRead(true, "no space left on device")
}
