package explain

import (
	"slices"
	"testing"

	"busbar/internal/i18n"
	"busbar/sim"
)

func TestSixDesksAndTheirBroadcast(t *testing.T) {
	s := newSketch(true, false)
	office := s.put("", sim.Switch, 5, 5, s.put("", sim.Wan, 0, 0))
	for x := range int32(6) {
		s.desk(25, x, 9, office)
	}
	world := s.site(t).World
	uplink, _ := world.CableStatus(sim.Ends{0, 1})
	want := []Share{{"6 PCs", 150_000, 1500}, {"Broadcast from 6 devices", 6600, 66}}
	if got := LoadShares(words, world, uplink); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLoadSharesAddUpExactly(t *testing.T) {
	check := func(t *testing.T, s *site) {
		for _, cable := range s.Cables() {
			status, _ := s.CableStatus(cable.Ends)
			if cable.Kind.IsFeeder() {
				continue
			}
			var load, shown int64
			for _, share := range LoadShares(words, s.World, status) {
				load, shown = load+share.Load, shown+share.Shown
			}
			if load != status.Load || i18n.Tenths(shown, 10) != i18n.Mbit(status.Load) {
				t.Fatalf("the shares of %d make %d, shown as %d tenths", status.Load, load, shown)
			}
		}
	}
	acrossCampaign(t, check)
	acrossRandomBoards(t, 100, check)
}

func TestNextToDropIsTheSoonest(t *testing.T) {
	s := newSketch(true, false)
	wan := s.put("", sim.Wan, 0, 0)
	heavy := s.desk(400, 1, 1, wan)
	s.desk(210, 2, 2, wan)
	if got := NextToDrop(s.site(t).World, wan).Ends; got != sim.EndsOf(wan, heavy) {
		t.Errorf("got %v", got)
	}
}
