package app

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/profile"
	"busbar/internal/site/levelfile"
	"busbar/internal/store"
	"busbar/scenes/board"
	"busbar/sim"
)

var labWan, labPC = sim.Tile{X: 4, Y: 7}, sim.Tile{X: 14, Y: 7}

// buildLab makes a level with both systems, an event and a prompt.
func (p *player) buildLab() {
	p.t.Helper()
	p.press("menu.editor", "editor.new", "editor.from-nothing")
	p.fill("field/name", "理科室 lab")
	p.press("field/power")
	p.build(sim.Wan, labWan.X, labWan.Y)
	p.build(sim.PC, labPC.X, labPC.Y)
	p.press("shelf/power")
	p.build(sim.Generator, 19, 7)
	p.press("tab/events", "field/add-event", "field/add-event/0")
	p.press("tab/teaching", "field/add-prompt")
	p.write("Power the PC, and cable it.")
	p.key("Enter")
}

func (p *player) winLab() {
	p.t.Helper()
	p.connect(sim.Thin, labWan, labPC)
	p.press("shelf/power")
	p.build(sim.Pole, 16, 7)
	if p.finishShift(); p.world().Phase() != sim.Won {
		p.t.Fatalf("the shift is %v", p.world().Phase())
	}
}

func TestLevelIsBuiltSharedAndWon(t *testing.T) {
	teacher := newPlayer(t, store.Memory{})
	teacher.buildLab()
	teacher.press("share", "share/copy")

	pupil := newPlayer(t, store.Memory{})
	pupil.FollowLink(teacher.copied)
	pupil.note(step{Mark: "pupil"})
	if got, want := pupil.world().Level(), teacher.world().Level(); !reflect.DeepEqual(got, want) {
		t.Fatalf("the link holds\n%+v\nwant\n%+v", got, want)
	}
	if _, ok := pupil.sees("prompt/0"); !ok {
		t.Error("the prompt does not show")
	}
	pupil.winLab()
	record(t, slices.Concat(teacher.steps, pupil.steps))
}

func TestPlaytestBecomesTheSolutionUntilAnEditBreaksIt(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.buildLab()
	before := p.world().Hash()
	if p.key("P", "P"); p.world().Hash() != before {
		t.Fatal("the level came back changed from a playtest")
	}
	p.key("P")
	p.winLab()
	p.press("result/next")
	if terms := p.world().Terms(); len(terms.Solution) == 0 || terms.Par != sim.Some(38) {
		t.Fatalf("a win for $35 keeps %q, with par %v", terms.Solution, terms.Par)
	}

	shared := func() *sim.Terms {
		p.press("share/copy")
		other := newPlayer(t, store.Memory{})
		other.FollowLink(p.copied)
		return other.world().Terms()
	}
	if p.press("share"); len(shared().Solution) > 0 {
		t.Error("the link gives the solution away")
	}
	if p.press("share/file"); bytes.Contains(p.downloads["理科室-lab.json"], []byte("solution")) || len(p.downloads) != 1 {
		t.Error("the file gives the solution away")
	}
	if p.press("share/solution"); len(shared().Solution) == 0 {
		t.Error("the link leaves out the solution that was asked for")
	}
	p.press("share/picture")
	if _, err := png.Decode(bytes.NewReader(p.downloads["理科室-lab.png"])); err != nil {
		t.Errorf("the picture: %v", err)
	}
	p.press("done")

	verdict := func() float64 {
		p.wait(time.Second)
		area, _ := p.frame.Find("verdict")
		return area.W
	}
	wins := verdict()
	p.build(sim.Battery, 16, 7) // where the solution's pole goes
	if verdict() == wins {
		t.Error("the verdict is the same with the solution broken")
	}
	if p.key("Ctrl+Z"); verdict() != wins {
		t.Error("the verdict did not come back with the undo")
	}
}

func TestShrinkingAsksFirstAndIsOneStepOfUndo(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.buildLab()
	before := levelfile.Format(p.world().Level())
	p.press("tab/site")
	p.fill("field/size/x", "１０") // as a Japanese IME types it
	if p.press("doubt/no"); !bytes.Equal(levelfile.Format(p.world().Level()), before) {
		t.Fatal("cancelling changed the level")
	}
	p.fill("field/size/x", "10")
	if p.press("doubt/yes"); p.world().Terms().Size.X != 10 || p.world().PartCount() != 1 {
		t.Fatalf("the board is %v with %d parts, want 10 wide with the wan alone", p.world().Terms().Size, p.world().PartCount())
	}
	if p.key("Ctrl+Z"); !bytes.Equal(levelfile.Format(p.world().Level()), before) {
		t.Error("one undo did not bring it all back")
	}
}

func TestBadFigureChangesNothing(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.buildLab()
	p.press("tab/site")
	before := p.world().Hash()
	for _, text := range []string{"ten", "-3", "1e99", "NaN", "5000", "2,5", "12.5"} {
		if p.fill("field/size/x", text); p.world().Hash() != before {
			t.Fatalf("a width of %q was taken, as %v", text, p.world().Terms().Size)
		}
		if _, asks := p.sees("doubt"); asks {
			t.Fatalf("a width of %q is about to be taken", text)
		}
	}
}

func TestGroundOverridesTurnsAndTimelineAreEdited(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.buildLab()
	p.press("shelf/site")
	p.hold(board.Tool{Use: board.Mark, Area: board.Room})
	p.drag(p.tile(12, 3), p.tile(21, 10))
	p.write("Lab")
	p.key("Enter")
	p.hold(board.Tool{Use: board.Mark, Area: board.Wall})
	p.drag(p.tile(9, 0), p.tile(9, 5))
	p.key("Escape")
	p.click(p.tile(labPC.X, labPC.Y))
	p.fill("field/[1 1]/demand", "2.5")
	p.press("tool/box")
	p.drag(p.tile(13, 6), p.tile(20, 8))
	p.key("E")
	handle, _ := p.frame.Find("timeline/handle/0")
	p.drag(p.widget("timeline/handle/0"), aim{"later", func() (geom.Vec, bool) { return handle.Centre().Add(geom.V(200, 0)), true }})

	terms := p.world().Terms()
	pc, _ := p.world().Part(1)
	generator, _ := p.world().Part(2)
	switch {
	case len(terms.Rooms) != 1 || terms.Rooms[0].Name != "Lab" || len(terms.Walls) != 1:
		t.Errorf("the rooms are %v and the walls %v", terms.Rooms, terms.Walls)
	case pc.Demand != sim.Some(2500) || !pc.Locked:
		t.Errorf("the PC is %+v", pc)
	case generator.At != (sim.Tile{X: 14, Y: 12}):
		t.Errorf("a quarter turn leaves the generator at %v", generator.At)
	case terms.Events[0].Tick <= sim.TicksPerHour || terms.Events[0].Tick%(5*sim.TicksPerMinute) != 0:
		t.Errorf("the event was dragged to tick %d", terms.Events[0].Tick)
	}
}

func TestDraftSurvivesACrashAndADelete(t *testing.T) {
	saves := store.Memory{}
	p := newPlayer(t, saves)
	p.buildLab()
	p.wait(time.Second)

	again := newPlayer(t, saves)
	again.press("menu.editor")
	card, _ := again.sees("saved/")
	again.press(card+"/delete", "shelf/undo", card+"/duplicate", card+"/rename")
	again.write("Monday's lab")
	again.key("Enter")
	if drafts := again.profile.Games(profile.Draft); len(drafts) != 2 {
		t.Fatalf("there are %d drafts, want 2", len(drafts))
	}
	again.press(card)
	want := p.world().Level()
	if want.Name = "Monday's lab"; !reflect.DeepEqual(again.world().Level(), want) {
		t.Errorf("the draft came back as %+v", again.world().Level())
	}
}

func TestFileBrowserSavesAndOpens(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.Download, p.Upload, p.Folder = nil, nil, t.TempDir()
	path := filepath.Join(p.Folder, "lab.json")
	if err := os.WriteFile(path, []byte("precious"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.buildLab()
	want := p.world().Hash()
	p.press("menu", "share.file")
	p.write("lab")
	p.key("Enter")
	if text, _ := os.ReadFile(path); string(text) != "precious" {
		t.Fatal("a file was replaced without asking")
	}
	p.press("browser/pick", "editor.my-levels", "editor.open-file", "browser/entry/lab.json", "browser/pick", "menu.play")
	if p.world().Hash() != want {
		t.Error("the file does not hold the level")
	}
}

func TestFailedImportChangesNothing(t *testing.T) {
	p := newPlayer(t, store.Memory{})
	p.buildLab()
	screen, hash := p.Screen(), p.world().Hash()
	for _, name := range []string{"cut.json", "cut.busbar"} {
		p.show(input.Snapshot{Files: []input.File{{Name: name, Data: []byte(`{"format": 1, "size": [`)}}})
		p.press("done")
	}
	p.FollowLink("https://example.org/#nothing")
	if p.press("done"); p.Screen() != screen || p.world().Hash() != hash {
		t.Error("the editor is not as it was")
	}
}

// The steps are for e2e, where the files really go through the browser.
func TestProgressIsExportedAndAFileIsAskedFor(t *testing.T) {
	p, asked := newPlayer(t, store.Memory{}), 0
	p.Upload = func() <-chan input.File {
		asked++
		return nil
	}
	p.press("menu.settings", "settings/all-figures", "settings/export")
	p.note(step{Mark: "import"})
	p.press("settings/import")
	if record(t, p.steps); len(p.downloads["progress-2026-12-25.busbar"]) == 0 || asked != 1 {
		t.Errorf("there were %d downloads, and %d files were asked for", len(p.downloads), asked)
	}
}
