package app

import (
	"errors"
	"image"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/look"
	"busbar/internal/online/client"
	"busbar/internal/store"
	"busbar/sim"
)

// noteStar marks the middle of the largest patch of a star's colour within an area, for e2e to look at.
func (p *player) noteStar(mark string, area geom.Rect) {
	p.t.Helper()
	p.wait(3 * time.Second)
	picture, within, largest := p.picture(), p.frame.Pixels(area), 0
	// sides has, for each pixel, the side of the largest yellow square that ends there.
	sides, star := map[image.Point]int{}, step{Mark: mark}
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if picture.RGBAAt(x, y) != look.Yellow.Bytes() {
				continue
			}
			side := 1 + min(sides[image.Pt(x-1, y)], sides[image.Pt(x, y-1)], sides[image.Pt(x-1, y-1)])
			if sides[image.Pt(x, y)] = side; side > largest {
				largest, star.At = side, image.Pt(x-side/2, y-side/2)
			}
		}
	}
	if largest < 4 {
		p.t.Fatalf("no star shows for %q", mark)
	}
	p.steps = append(p.steps, star)
}

// e2e repeats these steps in each browser, at a plain-HTTP address.
func TestAPupilWinsSharesAndBuildsWithAFriend(t *testing.T) {
	y, saves, level := newParty(t), store.Memory{}, assets.Campaign()[0].Key
	var steps []step
	reload := func(before *player, fragment string) *player {
		if before != nil {
			before.Save()
			before.coop.endVisit()
			steps, y.players = append(steps, before.steps...), nil
		}
		p := y.page(saves, fragment)
		p.frameTime = time.Second / 60
		return p
	}

	p := reload(nil, "")
	p.press("menu.play")
	p.note(step{Mark: "win"})
	p.press("level/" + level)
	p.solve(p.world().Terms().Solution)
	p.finishShift()
	p.noteStar("star of the result", p.frame.Bounds())
	p.press("result.share")
	p.note(step{Mark: "copy the solution"})
	p.press("share/copy")
	if !strings.HasPrefix(p.copied, p.Address+"#") {
		t.Errorf("the solution's link is %q", p.copied)
	}

	p = reload(p, "")
	p.note(step{Mark: "look at the levels"})
	p.press("menu.play")
	p.hover(p.widget("level/" + level))
	card, _ := p.frame.Find("level/" + level)
	p.noteStar("star of the level", card)
	p.key("Escape")
	p.press("coop.title", "coop.host", "coop.sandbox", "sandbox.empty")
	p.answer("name", "Ada")
	y.awaitWidget(p, "invitation/copy")
	p.note(step{Mark: "copy the invitation"})
	p.press("invitation/copy")

	p = reload(p, p.coop.visit.venue.Fragment(""))
	y.until("the room", func() bool { return p.coop.visit != nil })
	p.show(input.Snapshot{})
	p.note(step{Mark: "build"})
	p.buildAt(sim.Hub, 0)
	y.agree()
	p.press("roster")
	p.note(step{Mark: "copy the hash"})
	p.press("roster/mark")
	record(t, append(steps, p.steps...))
	if p.copied != p.world().Hash() || p.world().PartCount() != 1 {
		t.Errorf("the roster gave %q for a site of %d parts", p.copied, p.world().PartCount())
	}
}

func TestAPageOnHTTPSSaysWhySafariCannotReachThisComputer(t *testing.T) {
	p, silence := newPlayer(t, store.Memory{}), errors.New("closed")
	for server, want := range map[client.Address]bool{"http://localhost:8080": true, "https://rooms.example.org": false} {
		if got := p.rooms.trouble(silence, server); strings.Contains(got, "Safari") != want {
			t.Errorf("no answer from %s is worded %q", server, got)
		}
	}
	p.rooms.sayFailed(venue{Invite: client.Invite{Server: "http://localhost:8080"}}, silence, nil)
	p.wait(time.Second)
	p.shoot("not-in-safari")
}
