package explain

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/plan"
	"busbar/internal/site/simtest"
	"busbar/sim"
)

var words = i18n.English()

// site is a world and what has happened in it.
type site struct {
	*sim.World
	past []sim.Event
}

func (s *site) run(ticks int64) *site {
	_, _ = s.Apply(sim.Batch{sim.Start{}}, sim.Player) // refused once it has started
	for range ticks {
		s.past = append(s.past, s.Step()...)
	}
	s.Evaluate()
	return s
}

func (s *site) chain(target plan.Target) []Cause { return Chain(words, s.World, s.past, target) }

func (s *site) fixes(target plan.Target) []Fix {
	return Fixes(words, s.World, s.chain(target), sim.Player)
}

// failures is every red or dead cable, and every part that is not in service.
func (s *site) failures() (targets []plan.Target) {
	for _, cable := range s.Cables() {
		if status, _ := s.CableStatus(cable.Ends); !status.Working || status.Stress > sim.Whole {
			targets = append(targets, plan.Cable(cable.Ends))
		}
	}
	for _, part := range s.Parts() {
		if status := s.PartStatus(part.ID); status.Condition != sim.Fine || status.BusStress > sim.Whole {
			targets = append(targets, plan.Part(part.ID))
		}
	}
	return targets
}

// after returns a copy of a world in which a batch has really been made.
func after(t testing.TB, world *sim.World, batch sim.Batch, rights sim.Rights) (*sim.World, error) {
	t.Helper()
	copied, err := sim.Restore(world.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	_, err = copied.Apply(batch, rights)
	return copied, err
}

// withDown returns a copy of a board in which some cables are down.
func withDown(t testing.TB, world *sim.World, lost ...sim.Ends) *sim.World {
	t.Helper()
	level := world.Level()
	for i, cable := range level.Cables {
		level.Cables[i].Down = cable.Down || slices.Contains(lost, cable.Ends)
	}
	return simtest.World(t, level)
}

// sketch builds a level in which each part has a room, and so a name, of its own.
type sketch struct{ sim.Level }

func newSketch(lan, power bool) *sketch {
	return &sketch{sim.Level{Terms: sim.Terms{Size: sim.Tile{X: 60, Y: 40}, LAN: lan, Power: power}}}
}

func (s *sketch) put(name string, kind sim.Kind, x, y int32, uplinks ...sim.ID) sim.ID {
	part := sim.Part{ID: sim.ID(len(s.Parts)), Kind: kind, At: sim.Tile{X: x, Y: y}}
	s.Parts = append(s.Parts, part)
	s.Rooms = append(s.Rooms, sim.Room{Name: name, Box: sim.BoxOf(part.At, part.At)})
	for _, uplink := range uplinks {
		s.Cables = append(s.Cables, sim.Cable{Ends: sim.EndsOf(uplink, part.ID)})
	}
	return part.ID
}

func (s *sketch) desk(mbit, x, y int32, uplink sim.ID) sim.ID {
	id := s.put("", sim.PC, x, y, uplink)
	s.Parts[id].Demand = sim.Some(mbit * sim.Mbit)
	return id
}

func (s *sketch) thicken(a, b sim.ID) {
	s.Cables[slices.IndexFunc(s.Cables, func(c sim.Cable) bool { return c.Ends == sim.EndsOf(a, b) })].Kind = sim.Thick
}

func (s *sketch) site(t testing.TB) *site { return &site{World: simtest.World(t, &s.Level)} }

func cableOf(a, b sim.ID) plan.Target { return plan.Cable(sim.EndsOf(a, b)) }

func wantTexts(t *testing.T, causes []Cause, want ...string) {
	t.Helper()
	var got []string
	for _, cause := range causes {
		got = append(got, cause.Text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n\t%s\nwant\n\t%s", strings.Join(got, "\n\t"), strings.Join(want, "\n\t"))
	}
}

// campaignSite starts a level with the planning moves in a folder of the campaign's test data, if it has any.
func campaignSite(t testing.TB, level assets.Level, folder string) (*site, bool) {
	t.Helper()
	world, err := levelfile.Parse(level.Key, level.File, nil)
	if err != nil {
		t.Fatal(err)
	}
	if folder == "untouched" {
		return &site{World: world}, true
	}
	script, err := history.LoadScript(filepath.Join("..", "..", "..", "assets", "testdata", folder, level.Key+".txt"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false
	} else if err != nil {
		t.Fatal(err)
	}
	s := &site{World: world}
	if err := history.New(world, sim.Player).Play(script, 1, func(events []sim.Event) { s.past = append(s.past, events...) }); err != nil {
		t.Fatal(err)
	}
	return s, true
}

// acrossCampaign checks each level, untouched and with its pitfall, at its start, through its shift and at its end.
func acrossCampaign(t *testing.T, check func(*testing.T, *site)) {
	for _, level := range assets.Campaign() {
		for _, folder := range []string{"untouched", "pitfalls"} {
			if s, ok := campaignSite(t, level, folder); ok {
				t.Run(level.Key+"/"+folder, func(t *testing.T) {
					const stops = 10
					s.Evaluate()
					check(t, s)
					for i := 0; i < stops && !s.Phase().Over(); i++ {
						check(t, s.run(s.Terms().Ticks/stops+1))
					}
				})
			}
		}
	}
}

// acrossRandomBoards checks seeded boards as they are played at random.
func acrossRandomBoards(t *testing.T, seeds uint64, check func(*testing.T, *site)) {
	simtest.Seeds(t, seeds, func(t *testing.T, g simtest.Gen) {
		s := &site{World: simtest.World(t, g.Level())}
		s.Evaluate()
		for range 3 {
			check(t, s)
			_, _ = s.Apply(g.Batch(s.World), sim.Player) // often refused
			s.run(g.Int64N(700))
		}
	})
}
