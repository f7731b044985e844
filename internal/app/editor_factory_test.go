package app

import (
	"image"
	"slices"
	"testing"
	"time"

	"busbar/internal/kit/geom"
	"busbar/internal/kit/input"
	"busbar/internal/site/plan"
	"busbar/sim"
)

// editingAFactory starts from nothing, and takes the usual chain.
func editingAFactory(t *testing.T, device input.Device, points image.Point) *player {
	p := editingDepot(t, device, points, "en")
	p.EditNothing()
	p.scrollAndPress("tab/recipes", "field/usual-chain")
	if got := p.world().Terms().Recipes; !slices.Equal(got, sim.UsualRecipes()) {
		t.Fatalf("the recipes are %+v", got)
	}
	return p
}

func TestEveryKeyOfARecipeAndAnOrderIsEditedAndUndone(t *testing.T) {
	for device, points := range map[input.Device]image.Point{input.Mouse: {1280, 720}, input.Finger: {360, 640}} {
		p := editingAFactory(t, device, points)
		usual := p.world().Hash()
		p.scrollAndPress("field/add-recipe", "field/add-recipe/1", "field/recipe/4/machine", "field/recipe/4/machine/2",
			"field/recipe/4/output", "field/recipe/4/output/5", "field/recipe/4/add-input", "field/recipe/4/add-input/0",
			"field/recipe/4/input/0/good", "field/recipe/4/input/0/good/1", "field/recipe/4/input/1/delete", "field/recipe/4/spoils")
		for field, text := range map[string]string{"input/0/good/count": "7", "output/count": "3", "minutes": "2.5", "working-draw": "900", "hops": "4"} {
			p.scrollAndFill("field/recipe/4/"+field, text)
		}
		p.scrollAndPress("field/page/Orders", "field/add-order", "field/order/0/good", "field/order/0/good/3", "field/add-orders-goal")
		for field, text := range map[string]string{"good/count": "12", "opens": "0.5", "deadline": "3", "pay": "$250"} {
			p.scrollAndFill("field/order/0/"+field, text)
		}

		terms := p.world().Terms()
		recipe := sim.Recipe{Machine: sim.Kiln, Inputs: sim.Amounts{sim.Sand: 7}, Output: sim.Coil, Count: 3, Ticks: 25, Draw: 900, Hops: 4, Spoils: true}
		order := sim.Order{Good: sim.Coil, Count: 12, Opens: sim.TicksPerHour / 2, Deadline: 3 * sim.TicksPerHour, Pay: 250}
		if terms.Recipes[4] != recipe || terms.Orders[0] != order || !slices.Contains(terms.Goals, sim.Goal{Kind: sim.OrdersFilled, Target: 1}) {
			t.Errorf("the recipe is %+v, the order %+v and the goals %v", terms.Recipes[4], terms.Orders[0], terms.Goals)
		}
		const changes = 19
		if p.key(slices.Repeat([]string{"Ctrl+Z"}, changes)...); p.world().Hash() != usual {
			t.Errorf("undo leaves %+v", p.world().Terms())
		}
	}
}

func TestWhatTheFactorysFormsRefuseChangesNothing(t *testing.T) {
	p := editingAFactory(t, input.Mouse, image.Pt(1280, 720))
	p.scrollAndPress("field/page/Orders", "field/add-order")
	before := p.world().Hash()
	refused := func(what string) {
		t.Helper()
		p.wait(time.Second)
		if p.shoot("refused-" + what); p.world().Hash() != before {
			t.Fatalf("%s gave %+v", what, p.world().Terms())
		}
	}
	for field, text := range map[string]string{"good/count": "0", "opens": "4", "deadline": "-1", "pay": "1000001"} {
		p.scrollAndFill("field/order/0/"+field, text)
		if entry, _ := p.frame.Entry(); entry.ID != "field/order/0/"+field {
			t.Errorf("after %s is refused, the keyboard is with %q", field, entry.ID)
		}
		refused(text)
		p.key("Escape")
	}
	p.scrollAndPress("field/page/Recipes", "field/recipe/0/fold", "field/recipe/0/add-input", "field/recipe/0/add-input/3")
	refused("a circle")
	p.scrollAndPress("field/recipe/3/delete")
	refused("a lost order")
	p.press("doubt/no")
	refused("a second thought")

	p.scrollAndPress("field/recipe/3/delete", "doubt/yes")
	if terms := p.world().Terms(); len(terms.Recipes) != 3 || len(terms.Orders) != 0 {
		t.Errorf("the recipes are %+v, and the orders %+v", terms.Recipes, terms.Orders)
	}
	p.key("Ctrl+Z")
	refused("an undo")
}

func TestAnOrderIsDraggedAlongTheTimeline(t *testing.T) {
	for _, device := range []input.Device{input.Mouse, input.Finger} {
		p := editingDepot(t, device, image.Pt(1280, 720), "en")
		shift := func(id string, way float64) sim.Order {
			handle, _ := p.frame.Find(id)
			p.drag(p.widget(id), aim{"elsewhere", func() (geom.Vec, bool) { return handle.Centre().Add(geom.V(way, 0)), true }})
			p.wait(time.Second)
			return p.world().Terms().Orders[0]
		}
		was := p.world().Terms().Orders[0]
		if is := shift("timeline/deadline/0", -30); is.Deadline >= was.Deadline || is.Opens != was.Opens || !p.shows("field/order/0/deadline") {
			t.Errorf("the order is %+v, and the screen has %q", is, p.frame.Areas())
		}
		if is := shift("timeline/opens/0", 600); is.Deadline-is.Opens != 5*sim.TicksPerMinute {
			t.Errorf("dragged past its deadline, the order is %+v", is)
		}
	}
}

func TestPlacedMachinesAreGivenTheirRecipe(t *testing.T) {
	p := editingAFactory(t, input.Mouse, image.Pt(1280, 720))
	p.scrollAndPress("field/add-recipe", "field/add-recipe/1", "shelf/factory")
	p.build(sim.Press, 5, 5)
	p.build(sim.Press, 7, 5)
	p.key("Escape")
	p.selectOnly(plan.Part(0), plan.Part(1))
	p.scrollAndPress("field//makes/press", "field//makes/press/1")
	p.selectOnly(plan.Part(0))
	p.wait(time.Second)
	p.shoot("machine")
	for _, part := range p.world().Parts() {
		if part.Makes != p.world().Terms().Recipes[4].Output || part.Uses != sim.ServicesOf(sim.Control) || !part.Locked {
			t.Errorf("a press is %+v", part)
		}
	}
}
