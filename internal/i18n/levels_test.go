package i18n

import (
	"slices"
	"testing"

	"busbar/assets"
	"busbar/internal/site/levelfile"
	"busbar/internal/site/sitegen"
	"busbar/sim"
)

func ownLevels() (worlds []*sim.World) {
	for _, level := range append(assets.Campaign(), assets.Sandbox(), assets.Showcase(), assets.School()) {
		worlds = append(worlds, must(levelfile.Parse(level.Key, level.File, nil)))
	}
	return worlds
}

func TestEveryTextOfEveryLevelIsTranslated(t *testing.T) {
	worlds := append(ownLevels(), must(sim.NewWorld(must(sitegen.Generate(10_000, 1)))))
	for seed := range int64(40) {
		worlds = append(worlds, must(sim.NewWorld(sim.Endless(seed))))
	}
	for _, l := range Languages[1:] {
		words := In(l.Tag)
		for _, world := range worlds {
			hash, level := world.Hash(), world.Level()
			level.Terms = words.Translated(world.Terms())
			shown := English().Translated(world.Terms())
			source := textsOf(&shown)
			for i, text := range textsOf(&level.Terms) {
				if *text == *source[i] && *text != "" {
					t.Errorf("%s lacks %q of %s", l.Tag, *text, world.Terms().Name)
				}
			}
			for _, part := range level.Parts {
				if part.Name != "" && words.LevelText(world.Terms(), part.Name) == part.Name {
					t.Errorf("%s lacks the name %q of %s", l.Tag, part.Name, world.Terms().Name)
				}
			}
			if _, err := sim.NewWorld(level); err != nil || world.Hash() != hash {
				t.Errorf("translating %s changed it, or gave a copy that cannot be edited: %v", world.Terms().Name, err)
			}
		}
	}
}

func TestNoTranslationOutlivesItsEnglish(t *testing.T) {
	for _, l := range Languages[1:] {
		books := In(l.Tag).catalogue.levels()
		for _, world := range ownLevels() {
			inUse := map[string]bool{}
			for _, text := range textsOf(world.Terms()) {
				inUse[English().LevelText(world.Terms(), *text)] = true
			}
			for _, part := range world.Parts() {
				inUse[part.Name] = inUse[part.Name] || part.Name != ""
			}
			for source := range books[world.Terms().Name] {
				if !inUse[source] {
					t.Errorf("%s no longer says %q", world.Terms().Name, source)
				}
			}
		}
	}
}

func TestEveryRewordingIsOfALevelsSentence(t *testing.T) {
	for name, sentences := range rewordings() {
		for old, better := range sentences {
			says := func(world *sim.World) bool {
				return world.Terms().Name == name && slices.ContainsFunc(textsOf(world.Terms()), func(text *string) bool { return *text == old })
			}
			if got := English().LevelText(&sim.Terms{Name: name}, old); got != better || !slices.ContainsFunc(ownLevels(), says) {
				t.Errorf("%s does not say %q, or shows it as %q", name, old, got)
			}
		}
	}
}

func TestOnlyTheGamesOwnTextIsTranslated(t *testing.T) {
	words, first := In("ja"), ownLevels()[0]
	// A friend's room, like a save, arrives as a snapshot.
	joined := must(sim.Restore(first.Snapshot())).Terms()
	namesake := &sim.Terms{Name: joined.Name, Brief: "My own"}
	for _, c := range [][2]string{
		{words.LevelText(joined, "Office"), "事務所"},
		{words.LevelText(joined, "Kitchen"), "Kitchen"},
		{words.LevelText(namesake, "Office"), "Office"},
		{words.LevelName(namesake), "First light"},
		{words.LevelText(&sim.Terms{Name: "Mine"}, "Office"), "Office"},
		{words.LevelText(&sim.Endless(1).Terms, "Print room 2"), "第2印刷室"},
		{English().LevelText(joined, "Office"), "Office"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
