package app

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/kit/paint"
	"busbar/internal/site/plan"
	"busbar/internal/store"
	"busbar/sim"
)

// walker presses every widget that can be reached from the title, each once.
// It types nothing, so it never has a server to connect to.
type walker struct {
	t       *testing.T
	tag     string
	pixels  image.Point
	canvas  *paint.Canvas
	pressed map[string]bool
	cut     map[string]bool
}

func newWalker(t *testing.T, tag string, pixels image.Point) *walker {
	return &walker{t, tag, pixels, paint.NewCanvas(), map[string]bool{}, map[string]bool{}}
}

func (w *walker) newPlayer() *player {
	p := newPlayerOn(w.t, store.Memory{}, w.canvas)
	p.Language, p.screen.Pixels, p.frameTime = w.tag, w.pixels, time.Second/2
	p.wait(time.Second)
	return p
}

func (w *walker) check(p *player, where string) {
	p.wait(time.Second)
	for _, label := range p.frame.Shortened {
		if !w.cut[label] {
			w.cut[label] = true
			w.t.Errorf("on %s, %q is cut short", where, label)
		}
	}
	p.shoot(fmt.Sprintf("%s-%d-%s", w.tag, w.pixels.X, strings.NewReplacer("/", "_", " ", "+").Replace(where)))
}

// rowOfASort is what tells apart widgets that all do the same.
var rowOfASort = regexp.MustCompile(`\d+|(stock|price|offer|level|term|tool)/.*`)

func (w *walker) walk() (screens int) {
	for routes := [][]string{nil}; len(routes) > 0; routes, screens = routes[1:], screens+1 {
		p := w.newPlayer()
		for _, id := range routes[0] {
			area, _ := p.frame.Find(id)
			p.jab(area.Centre(), area.Centre())
			p.wait(time.Second)
		}
		w.check(p, strings.Join(routes[0], " "))
		for _, id := range p.frame.Areas() {
			sort := rowOfASort.ReplaceAllString(id, "$1")
			if area, _ := p.frame.Find(id); !w.pressed[sort] && area.H > 0 && !strings.Contains(id, "thousand") { // large sites are slow
				w.pressed[sort] = true
				routes = append(routes, append(slices.Clone(routes[0]), id))
			}
		}
		p.Close()
	}
	return screens
}

func inEachLanguage(t *testing.T, test func(*walker)) {
	for _, language := range i18n.Languages {
		for _, pixels := range []image.Point{{1280, 720}, {360, 640}} {
			t.Run(fmt.Sprint(language.Tag, pixels), func(t *testing.T) {
				t.Parallel()
				test(newWalker(t, language.Tag, pixels))
			})
		}
	}
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	inEachLanguage(t, func(w *walker) {
		if screens := w.walk(); screens < 100 {
			w.t.Errorf("the walk found only %d screens", screens)
		}
	})
}

// Each level is lost, by building nothing, so that its panels have failures to explain.
func TestEveryPanelFitsInEveryLanguage(t *testing.T) {
	inEachLanguage(t, func(w *walker) {
		for index, level := range assets.Campaign() {
			p := w.newPlayer()
			p.levels.playCampaign(index)
			w.check(p, level.Key)
			view, log := p.onBoard()
			var seen [sim.KindCount]bool
			for _, part := range log.World().Parts() {
				if !seen[part.Kind] {
					seen[part.Kind] = true
					view.Visit(log.World(), plan.Part(part.ID))
					w.check(p, level.Key+" "+part.Kind.String())
				}
			}
			for _, cable := range log.World().Cables()[:min(len(log.World().Cables()), 1)] {
				view.Visit(log.World(), plan.Cable(cable.Ends))
				w.check(p, level.Key+" cable")
			}
			for log.Submit(sim.Batch{sim.Start{}}); !log.World().Phase().Over(); {
				log.Step()
			}
			p.wait(time.Second)
			w.check(p, level.Key+" result")
		}
	})
}

// glyphs is the size of every glyph and icon on the screen, which differs wherever its text does.
func (p *player) glyphs() (sizes []geom.Vec) {
	p.wait(5 * time.Second)
	for _, run := range p.frame.Runs() {
		for _, shape := range run.Shapes {
			if !shape.Source.Empty() {
				sizes = append(sizes, shape.Half)
			}
		}
	}
	return sizes
}

func TestAnOpenScreenFollowsAChangeOfLanguage(t *testing.T) {
	for name, show := range map[string]func(*player){
		"a level":   func(p *player) { p.levels.playCampaign(3) },
		"a run":     func(p *player) { p.runs.startRun(1) },
		"the list":  func(p *player) { p.levels.showLevels() },
		"an editor": func(p *player) { p.EditNothing() },
		"mines":     func(p *player) { p.breakRoom.showMines() },
		"cards":     func(p *player) { p.breakRoom.tournaments.showHoldem() },
		"a cause": func(p *player) {
			p.levels.playCampaign(0)
			p.show(input.Snapshot{})
			view, log := p.onBoard()
			offline := slices.IndexFunc(log.World().Parts(), func(part sim.Part) bool { return part.Kind == sim.Camera })
			view.Visit(log.World(), plan.Part(log.World().Parts()[offline].ID))
		},
	} {
		switched, japanese := newWalker(t, "en", image.Pt(1280, 720)).newPlayer(), newWalker(t, "ja-JP", image.Pt(1280, 720)).newPlayer()
		show(switched)
		show(japanese)
		before := switched.glyphs()
		japanese.glyphs()
		switched.profile.Settings.Language = "ja"
		if want := japanese.glyphs(); slices.Equal(before, want) || !slices.Equal(switched.glyphs(), want) {
			t.Errorf("after the change, %s is not as it is when opened in Japanese", name)
		}
	}
}

func TestALevelSavesAlikeInEveryLanguageAndACopyIsThePlayers(t *testing.T) {
	p := newWalker(t, "ja", image.Pt(1280, 720)).newPlayer()
	first := open(assets.Campaign()[0])
	if p.levels.playCampaign(0); p.world().Hash() != first.Hash() {
		t.Error("the level in play is not the level in its file")
	}
	if p.drafts.editCopy(first.Level()); p.world().Terms().Rooms[0].Name != "事務所" {
		t.Errorf("a copy to edit has the rooms %v", p.world().Terms().Rooms)
	}
}
