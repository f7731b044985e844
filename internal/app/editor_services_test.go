package app

import (
	"image"
	"testing"

	"busbar/internal/kit/input"
	"busbar/internal/site/plan"
	"busbar/sim"
)

func (p *player) scrollAndFill(id, text string) {
	p.t.Helper()
	p.scrollAndPress(id)
	p.write(text)
	p.key("Enter")
}

func (p *player) selectOnly(targets ...plan.Target) {
	view, _ := p.onBoard()
	view.Selection.Set(targets[0])
	for _, target := range targets[1:] {
		id, _ := target.Part()
		view.Selection.Add(id)
	}
}

func TestTheRulesAndEventsOfTheLANAreEdited(t *testing.T) {
	p := editingDepot(t, input.Mouse, image.Pt(1280, 720), "en")
	p.scrollAndPress("tab/rules", "field/loops", "field/loops/1", "field/overload", "field/overload/1")
	p.scrollAndPress("tab/events", "field/event/3/fold", "field/event/3/uses/recorder", "field/event/3/uses/wan")
	p.selectOnly(plan.Part(2))
	p.scrollAndPress("field/[2 2]/add-failure")
	p.scrollAndFill("field/event/4/mends", "1.5")

	terms := p.world().Terms()
	if terms.Loops != sim.LoopsStorm || terms.Overload != sim.OverloadSlows || terms.Events[3].Uses != sim.ServicesOf(sim.Video) {
		t.Errorf("loops %v, overloads %v, and the arrival is %+v", terms.Loops, terms.Overload, terms.Events[3])
	}
	if want := (sim.Scheduled{What: sim.PartFails, Tick: sim.TicksPerHour, Ticks: sim.TicksPerHour * 3 / 2, Part: 2}); terms.Events[4] != want {
		t.Errorf("the failure is %+v, want %+v", terms.Events[4], want)
	}
}

func TestAPartAndACableTakeTheirOwnFigures(t *testing.T) {
	p := editingDepot(t, input.Mouse, image.Pt(1280, 720), "en")
	p.selectOnly(plan.Part(0))
	p.scrollAndFill("field/[0 0]/part-name", "街の回線")
	p.scrollAndFill("field/[0 0]/bus", "50.5")
	p.selectOnly(plan.Cable(sim.Ends{0, 1}))
	p.scrollAndFill("field/[0 1]/capacity", "10000000")
	p.scrollAndFill("field/[0 1]/capacity", "10000001")
	p.key("Escape")
	p.selectOnly(plan.Part(1))
	p.scrollAndPress("field/[1 1]/uses/wan") // which is all that it uses

	line, _ := p.world().Part(0)
	desk, _ := p.world().Part(1)
	cable, _ := p.world().Cable(sim.Ends{0, 1})
	if line.Name != "街の回線" || line.Bus != 50_500 || desk.Uses != 0 || cable.Capacity != sim.MaxCapacity {
		t.Errorf("the line is %+v, the desk %+v and the cable %+v", line, desk, cable)
	}
}

func TestASelectionIsEditedAtOnceAndUndoneAtOnce(t *testing.T) {
	p := editingDepot(t, input.Mouse, image.Pt(1280, 720), "en")
	_, log := p.onBoard()
	log.Submit(sim.Batch{sim.Place{Kind: sim.Camera, At: xy(14, 9), Uses: sim.ServicesOf(sim.Video)}})
	p.selectOnly(plan.Part(0), plan.Part(1), plan.Part(2), plan.Part(4))
	p.scrollAndFill("field//capacities", "80")
	p.scrollAndFill("field//demand", "7")
	before := p.world().Hash()
	p.scrollAndPress("field//uses/server")

	for id, want := range map[sim.ID]sim.Services{1: sim.ServicesOf(sim.Outside, sim.Files), 4: sim.ServicesOf(sim.Files, sim.Video)} {
		if device, _ := p.world().Part(id); device.Uses != want || device.Demand != sim.Some(7*sim.Mbit) {
			t.Errorf("a device is %+v", device)
		}
	}
	if cable, _ := p.world().Cable(sim.Ends{0, 1}); cable.Capacity != 80*sim.Mbit {
		t.Errorf("the cable among them is %+v", cable)
	}
	if p.key("Ctrl+Z"); p.world().Hash() != before {
		t.Error("one undo does not take the server from both")
	}
}
