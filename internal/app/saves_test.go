package app

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"busbar/assets"
	"busbar/internal/kit/input"
	"busbar/internal/minefield"
	"busbar/internal/profile"
	"busbar/internal/site/history"
	"busbar/internal/site/levelfile"
	"busbar/internal/store"
	"busbar/internal/work"
	"busbar/scenes/menu"
	"busbar/sim"
	rules "busbar/sim/mines"
)

// pressRow presses a button of the first row, on the screen of saves, whose id has a text in it.
func (p *player) pressRow(text, button string) {
	p.t.Helper()
	p.wait(p.frameTime)
	for _, id := range p.frame.Areas() {
		if strings.Contains(id, text) && strings.HasSuffix(id, "/"+button) {
			p.press(id)
			return
		}
	}
	p.t.Fatalf("no row of %q has %q, among %q", text, button, p.frame.Areas())
}

// takeBack restores the latest thing in the bin, which must be there for a reason.
func (p *player) takeBack(why profile.Reason) {
	p.t.Helper()
	p.showTitle()
	if bin := p.profile.Bin(); len(bin) == 0 || bin[0].Why != why {
		p.t.Fatalf("the bin has %+v, want one that is %q", bin, why)
	}
	p.press("saves.title", "saves/tab/Bin")
	p.pressRow("bin.", "restore")
	p.press("saves/tab/Saved")
}

// ticking gives a player a clock that moves, so that its saves have an order.
func (p *player) ticking(clock *time.Time) *player {
	p.Now = func() time.Time {
		*clock = clock.Add(time.Second)
		return *clock
	}
	return p
}

func (p *player) importFile(file []byte) {
	p.show(input.Snapshot{Files: []input.File{{Name: "a" + progressExtension, Data: file}}})
}

func TestADeletedSandboxComesBackFromTheBinUntilThatIsEmptied(t *testing.T) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	p.press("menu.sandbox", "sandbox.empty")
	p.build(sim.Hub, 48, 27)
	p.press("menu", "menu.leave")
	p.pressRow("saved/", "delete")

	p = newPlayer(t, saves)
	p.takeBack(profile.Deleted)
	if p.pressRow("game.", "open"); p.world().PartCount() != 1 {
		t.Fatal("the hub is gone")
	}
	p.saves.showSaves()
	p.pressRow("game.", "delete")
	p.press("saves/tab/Bin", "saves/empty")
	if p.key("Enter"); len(p.profile.Bin()) != 1 {
		t.Fatal("Enter emptied the bin")
	}
	if p.press("saves/empty", "saves.empty"); len(saves) > 0 {
		t.Errorf("%d records are left", len(saves))
	}
}

func TestRestartBinsOnlyTheGameInHandAndAnOlderOneOpens(t *testing.T) {
	saves, clock := store.Memory{}, today
	tabs := [2]*player{newPlayer(t, saves).ticking(&clock), newPlayer(t, saves).ticking(&clock)}
	for _, p := range tabs {
		p.PlayCustom(must(levelfile.Parse("level", []byte(yard), nil)))
	}
	for i, p := range tabs {
		p.build(sim.Hub, 20, 5+int32(i))
		p.Save()
	}
	p := newPlayer(t, saves).ticking(&clock)
	p.PlayCustom(must(levelfile.Parse("level", []byte(yard), nil)))
	if p.world().Hash() != tabs[1].world().Hash() {
		t.Fatal("the newest did not open")
	}
	p.press("menu", "menu.restart", "menu.restart", "menu", "saves.others", "other/0")
	if p.world().Hash() != tabs[0].world().Hash() {
		t.Fatal("the older did not open")
	}
	p.takeBack(profile.Restarted)
	if p.pressRow("game.", "open"); p.world().Hash() != tabs[1].world().Hash() {
		t.Error("the restarted game did not come back")
	}
}

func TestARestartedSandboxIsInTheBin(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.press("menu.sandbox", "sandbox.empty")
	p.build(sim.Hub, 48, 27)
	p.press("menu", "menu.restart", "menu.restart")
	if p.takeBack(profile.Restarted); !p.hasSaved(profile.Sandbox, 1) {
		t.Error("the hub is gone")
	}
}

func (p *player) hasSaved(mode profile.Mode, parts int) bool {
	return slices.ContainsFunc(p.profile.Games(mode), func(game *profile.Game) bool { return pictureOf(game).PartCount() == parts })
}

func TestWorkThatARewindCutsFromASandboxIsInTheBin(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.press("menu.sandbox", "sandbox.empty", "run")
	p.wait(time.Second)
	p.build(sim.Hub, 48, 27)
	p.build(sim.Hub, 50, 27)
	p.wait(time.Second)
	p.lookBack()
	p.build(sim.Hub, 52, 27)
	if p.takeBack(profile.Rewound); !p.hasSaved(profile.Sandbox, 2) || !p.hasSaved(profile.Sandbox, 1) {
		t.Error("one of the two lines of play is gone")
	}
}

func TestAWinByMendingReopensAsWonAndOutlivesAnotherTry(t *testing.T) {
	p := playing(t, rush)
	p.finishShift()
	p.press("result/first")
	p.connect(sim.Thick, sim.Tile{X: 2, Y: 5}, sim.Tile{X: 12, Y: 5})
	p.finishShift()
	won := p.world().Hash()

	p = newPlayer(t, p.Store)
	if p.PlayCustom(must(levelfile.Parse("level", []byte(rush), nil))); p.world().Hash() != won || p.world().Phase() != sim.Won {
		t.Fatalf("the level reopens %v on tick %d", p.world().Phase(), p.world().Tick())
	}
	p.press("result/replan")
	if p.finishShift(); p.world().Phase() != sim.Lost {
		t.Fatal("the plan wins without the mend")
	}
	p.takeBack(profile.Rewound)
	if !slices.ContainsFunc(p.profile.Games(profile.Custom), func(game *profile.Game) bool { return pictureOf(game).Hash() == won }) {
		t.Error("the win is gone")
	}
}

func TestAPlaytestGoesOnWhereItWasLeft(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.buildLab()
	p.key("P")
	p.connect(sim.Thin, labWan, labPC)
	left := p.world().Hash()
	if p.key("P", "P"); p.world().Hash() != left {
		t.Fatal("the playtest began again")
	}
	p.key("P")
	p.build(sim.Generator, 22, 3)
	if p.key("P"); len(p.world().Cables()) > 0 {
		t.Error("the changed level is not played afresh")
	}
	p.saves.showSaves()
	if p.pressRow(p.profile.Games(profile.Playtest)[0].ID, "open"); p.world().Hash() != left {
		t.Error("the earlier playtest does not open")
	}
}

func runningEndless(t *testing.T, saves store.Store) *player {
	p := newPlayer(t, saves)
	p.frameTime = time.Second / 10
	p.press("menu.endless", "endless/daily")
	const opening = `0 place switch 27,20; place substation 18,20; place substation 29,18; connect 27,20 21,20 thick
0 connect 27,20 25,19 thin; connect 27,20 25,21 thin; connect 27,20 29,19 thin; connect 27,20 29,21 thin`
	_, log := p.onBoard()
	must(0, log.Play(must(history.ParseScript("opening", []byte(opening))), 1, nil))
	p.stepUntil(func(world *sim.World) bool { return world.Run().Score > 0 })
	p.press("menu")
	return p
}

func TestARunThatIsEndedOrRestartedKeepsItsScore(t *testing.T) {
	for _, way := range []string{"saves.end-run", "menu.restart"} {
		p := runningEndless(t, store.Memory{})
		score, hash := p.world().Run().Score, p.world().Hash()
		p.press(way, way)
		p.takeBack(profile.Ended)
		runs := p.profile.Runs()
		if score == 0 || len(runs) != 1 || runs[0].Score != score || runs[0].Replay == "" || len(p.profile.Games(profile.Endless)) > 0 {
			t.Fatalf("after %s with %d points, the table is %+v", way, score, runs)
		}
		if p.pressRow("game.", "open"); p.world().Hash() != hash {
			t.Error("the site did not come back")
		}
		if p.stepUntil(never); len(p.profile.Runs()) != 1 {
			t.Error("the site that came back is scored")
		}
	}
}

func TestASecondTabIsNoWayToRewindARun(t *testing.T) {
	saves := store.Memory{}
	first, second := runningEndless(t, saves), newPlayer(t, saves)
	second.press("menu.endless", "endless/resume/0")
	first.press("menu.resume")
	left := first.world().Tick()
	first.stepUntil(func(world *sim.World) bool { return world.Tick() > left })
	first.wait(2 * time.Second)
	second.wait(time.Second)
	if _, listed := second.Screen().(*menu.Endless); !listed || len(second.profile.Games(profile.Endless)) != 1 {
		t.Errorf("the second tab shows a %T", second.Screen())
	}
}

// flagClosed flags the first cell that it can, from one on, and returns it.
func (p *player) flagClosed(cell int) int {
	table := p.minesTable()
	for table.Look(cell).Face != minefield.Closed {
		cell++
	}
	table.Point(cell)
	table.Flag()
	return cell
}

func TestAMinefieldOutlivesANewBoardAndAnOlderTab(t *testing.T) {
	saves := store.Memory{}
	first := inMinesLobby(t, saves)
	first.enterBoard(30, 12, 12)
	first.Save()
	second := inMinesLobby(t, saves)
	second.key("Enter")
	for i, p := range []*player{first, second} {
		p.flagClosed(100 + 20*i)
		p.Save()
	}
	if games := first.profile.MinesGames(); len(games) != 2 {
		t.Fatalf("%d minefields are kept", len(games))
	}
	first.key("N", "N")
	if first.takeBack(profile.Restarted); len(first.profile.MinesGames()) != 2 {
		t.Error("the minefield did not come back")
	}
}

func TestAnImportSaysWhatItDidBesidesAdding(t *testing.T) {
	from, to := newPlayer(t, store.Memory{}), newPlayer(t, store.Memory{})
	for volume, p := range []*player{from, to} {
		p.profile.Settings.Volume = volume
		p.profile.SaveSettings()
	}
	to.importFile(from.profile.Export())
	if report, ok := to.Top().(*menu.Report); !ok || len(report.Lines) != 1 || to.profile.Settings.Volume != 0 {
		t.Errorf("the screen has %+v, and the volume is %d", to.Top(), to.profile.Settings.Volume)
	}
}

func TestAGuestCannotEmptyTheHostsDraft(t *testing.T) {
	y, saves := newParty(t), store.Memory{}
	alone := newPlayer(t, saves)
	alone.buildLab()
	alone.Save()
	ada, link := y.host(saves, "coop.editor", "saved/"+alone.profile.Games(profile.Draft)[0].ID)
	bo := y.join(link, "Bo")
	for i := range int32(6) {
		ada.coop.visit.Submit(sim.Batch{sim.Place{Kind: sim.PC, At: sim.Tile{X: i, Y: 1}}})
		y.agree()
		ada.Save()
	}
	bo.emptySite()
	y.agree()
	ada.showTitle()
	ada.coop.endVisit()
	for _, binned := range ada.profile.Bin() {
		ada.profile.Restore(binned)
	}
	for _, parts := range []int{3, 9, 0} {
		if !ada.hasSaved(profile.Draft, parts) {
			t.Errorf("no draft has %d parts", parts)
		}
	}
}

func (p *player) emptySite() {
	var batch sim.Batch
	for _, part := range p.world().Parts() {
		batch = append(batch, sim.Remove{At: part.At})
	}
	p.coop.visit.Submit(batch)
}

// failing is storage that can be full.
type failing struct {
	store.Memory
	full bool
}

func (f *failing) Write(name string, text []byte) error {
	if f.full {
		return errors.New("full")
	}
	return f.Memory.Write(name, text)
}

func TestTheStorageWarningGoesOnceSavingWorks(t *testing.T) {
	disk := &failing{Memory: store.Memory{}, full: true}
	p := newPlayer(t, disk)
	p.frameTime = time.Second / 5
	p.press("menu.sandbox", "sandbox.empty")
	if _, warned := p.sees("notice"); !warned {
		t.Fatal("there is no warning")
	}
	disk.full = false
	p.wait(4 * time.Second)
	if _, warned := p.sees("notice"); warned || len(disk.Memory) != 1 {
		t.Errorf("with no further move, the warning is up: %v, and %d records are stored", warned, len(disk.Memory))
	}
}

// inBrowser gives a player a browser that answers a request for persistent storage, and counts those.
func (p *player) inBrowser(notes store.Store, grants bool) (asked *int) {
	asked = new(int)
	p.PageNotes, p.Persist = notes, func() <-chan bool {
		answer := make(chan bool, 1)
		answer <- grants
		*asked++
		return answer
	}
	return asked
}

func TestAnExportIsOfferedWeeklyWhereThereIsWorkThatTheBrowserMayClear(t *testing.T) {
	saves, notes := store.Memory{}, store.Memory{}
	visit := func(days int, grants, wantAsked, wantOffered bool) {
		t.Helper()
		p := newPlayer(t, saves)
		p.frameTime, p.Now = time.Second/2, func() time.Time { return today.AddDate(0, 0, days) }
		asked := p.inBrowser(notes, grants)
		p.wait(10 * time.Second)
		if _, offered := p.sees("keep-a-copy"); offered != wantOffered || (*asked == 1) != wantAsked {
			t.Fatalf("on day %d the browser was asked %d times, and the offer is up: %v", days, *asked, offered)
		}
		if wantOffered {
			if p.press("keep-a-copy/export"); len(p.downloads) != 1 {
				t.Error("nothing was exported")
			}
		}
		p.profile.Award(assets.Campaign()[0].Key, 1, 0)
	}
	visit(0, false, false, false)
	visit(0, true, true, false)
	visit(0, false, true, true)
	visit(6, false, true, false)
	visit(8, false, true, true)
}

// hoard stores one of nearly everything.
func (p *player) hoard() {
	for _, start := range []func(){
		func() { p.levels.playCampaign(levelNamed("monday-morning")) }, func() { p.runs.startRun(20261225) },
		func() { p.PlayCustom(open(assets.Campaign()[5])) },
	} {
		start()
		p.stepUntil(func(world *sim.World) bool { return world.Tick() > 200 })
	}
	p.sandboxes.newSandbox(sandboxStarts()[0].level)
	p.drafts.editCopy(open(assets.Campaign()[9]).Level())
	p.profile.Award(assets.Campaign()[0].Key, 3, 0)
	p.profile.EndRun(&profile.Game{}, profile.Run{Seed: 77, Score: 12_345, Ended: today})
	p.profile.NoteHoldemResult(profile.HoldemResult{ID: "a", Name: "Friday", Place: 2, Played: today})
	p.profile.AddMinesTime(profile.MinesTime{Board: profile.MinesBoardOf(rules.Presets()[0].Setup), Time: time.Minute, Set: today})
	p.profile.ChangeOnline(func(online *profile.Online) { online.Name = "Ada" })
	p.profile.SaveSettings()
	must(0, p.Store.Write("damaged.settings.15d54739", []byte("{")))
}

func TestSavesAndTheirWarningsSuitEveryDisplay(t *testing.T) {
	onEveryDisplay(t, func(t *testing.T, use func(*player), look func(*player, string)) {
		t.Parallel()
		disk := &failing{Memory: store.Memory{}}
		p := newPlayer(t, disk)
		use(p)
		p.saves.showSaves()
		look(p, "saves-1-none")
		p.hoard()
		p.saves.showSaves()
		look(p, "saves-2-kept")
		for _, why := range []profile.Reason{profile.Shared, profile.Crowded, profile.Restored} {
			for _, mode := range []profile.Mode{profile.Draft, profile.Sandbox} {
				game := *p.profile.Games(mode)[0]
				game.Name += string(why[0])
				p.profile.BinCopy(game, why, new(work.Meter))
			}
		}
		for _, item := range p.profile.Items()[5:] {
			p.profile.Delete(item)
		}
		p.saves.binItem(p.showTitle).Do()
		look(p, "saves-3-bin")
		p.backups.reportImport(profile.Tally{Taken: 12, Binned: 3, Over: 1, Unread: 2, Settings: true})
		look(p, "saves-4-import")

		p.inBrowser(store.Memory{}, false)
		p.showTitle()
		p.wait(6 * time.Second)
		look(p, "saves-5-offer")
		disk.full = true
		p.profile.Award(assets.Campaign()[1].Key, 3, 0)
		p.Show(&menu.Shelf{Heading: "saves.title", Empty: "saves.none", List: func() []menu.Saved { return nil }})
		look(p, "saves-6-warning")
	})
}
