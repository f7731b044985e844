package editor

import (
	"fmt"
	"slices"
	"strings"

	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/explain"
	"busbar/internal/typed"
	"busbar/scenes/board"
	"busbar/sim"
)

func (fm *form) sitePage() {
	t := fm.terms
	fm.text("name", &t.Name, 80, 1)
	fm.text("brief", &t.Brief, 600, 4)
	fm.tile("size", &t.Size)
	fm.flag("lan", &t.LAN)
	fm.flag("power", &t.Power)
	fm.clock("start", &t.Start, sim.DayBreak)
	fm.number("hours", &t.Ticks, sim.TicksPerHour, fm.Say("editor.no-end"))
	if t.Power {
		fm.daylight()
	}
	if t.LAN {
		fm.optional("demand-scale", &t.DemandScale, sim.Whole, "1")
		fm.optional("broadcast-scale", &t.BroadcastScale, sim.Whole, "1")
		fm.number("seed", &t.Seed, 1, "")
	}
}

func (fm *form) rulesPage() {
	t, none := fm.terms, fm.Say("editor.none")
	fm.optional("budget", &t.Budget, 1, fm.Say("editor.free"))
	if t.Budget.Set {
		fm.optional("par", &t.Par, 1, none)
	}
	fm.optional("longest-cable", &t.LongestCable, 1, none)
	if t.LAN {
		pickIn(fm, "loops", fm.row("loops", 160), &t.Loops, labels(fm, "loop-rule.", typed.Names(sim.LoopRuleCount)))
		pickIn(fm, "overload", fm.row("overload", 160), &t.Overload, labels(fm, "overload-rule.", typed.Names(sim.OverloadRuleCount)))
	}
	if t.Power {
		fm.number("grid-rating", &t.GridRating, 1, none)
	}
	fm.Space(6)

	head := fm.Take(22)
	fm.Label(strings.ToUpper(fm.Say("field.stock")), head.CutRight(fm.stockWidth()), ui.Caption)
	fm.Label(strings.ToUpper(fm.Say("field.price")), head.CutRight(fm.stockWidth()+4), ui.Caption)
	fm.Label(strings.ToUpper(fm.Say("field.tools")), head, ui.Caption)
	for _, kind := range sim.CableKinds() {
		tool, offered := board.Tool{Use: board.Lay, Cable: kind}, t.Tools.HasCable(kind)
		if t.Has(kind.Needs()) && fm.toolRow(tool, offered, &t.CablePrices[kind], &t.CableStock[kind], kind.Spec().Price) {
			t.Tools.SetCable(kind, !offered)
		}
	}
	for _, kind := range sim.Kinds() {
		tool, offered := board.Tool{Use: board.Build, Part: kind}, t.Tools.HasPart(kind)
		if t.Admits(kind) && (t.HasFactory() || !kind.IsFactory()) && fm.toolRow(tool, offered, &t.Prices[kind], &t.Stock[kind], kind.Spec().Price) {
			t.Tools.SetPart(kind, !offered)
		}
	}

	fm.Space(6)
	fm.Caption(fm.Say("editor.during"))
	fm.number("build-seconds", &t.BuildTicks, sim.TicksPerSecond, "")
	fm.number("repair-seconds", &t.RepairTicks, sim.TicksPerSecond, "")
	fm.optional("surcharge", &t.Surcharge, sim.Whole/100, figure(sim.Surcharge, sim.Whole/100))
	fm.optional("repair-price", &t.RepairPrice, 1, figure(sim.RepairPrice, 1))
	fm.optional("goods-price", &t.GoodsPrice, 1, figure(sim.GoodsPrice, 1))
	fm.optional("fuel-price", &t.FuelPrice, sim.Whole, "1")
	fm.number("service-pay", &t.ServicePay, 100, "")
	if t.Power {
		fm.mainsPrices()
	}
}

// stockWidth is that of a tool's two figures.
func (fm *form) stockWidth() float64 { return min(fm.Breadth()/4.6, 60) }

// toolRow reports whether the tool has just been switched on or off.
func (fm *form) toolRow(tool board.Tool, offered bool, price, stock *sim.Optional, usual int64) (switched bool) {
	r := fm.line()
	fm.Space(3)
	switched = fm.Switch(fm.id("offer/"+tool.Key()), r.CutLeft(fm.Reach(42)), &offered)
	fm.changed = fm.changed || switched
	stockField, priceField := r.CutRight(fm.stockWidth()), r.CutRight(fm.stockWidth()+4)
	priceField.CutRight(4)
	r.CutLeft(6)
	fm.Label(fm.Say("tool."+tool.Key()), r, ui.Body)
	if offered {
		fm.optionalIn("price/"+tool.Key(), priceField, price, 1, figure(usual, 1))
		fm.optionalIn("stock/"+tool.Key(), stockField, stock, 1, fm.Say("editor.any"))
	}
	return switched
}

func (fm *form) goalsPage() {
	fm.goals("goals", &fm.terms.Goals)
	fm.Space(6)
	fm.goals("challenges", &fm.terms.Challenges)
}

func (fm *form) goals(name string, goals *[]sim.Goal) {
	kinds := labels(fm, "goal-kind.", typed.Names(sim.GoalKindCount))
	fm.Caption(fm.Say("editor." + name))
	fm.Paragraph(fm.Say("editor."+name+"-help"), ui.Note)
	fm.Space(ui.Gap)
	each(fm, name, goals, func(_ int, goal *sim.Goal) bool {
		r := fm.line()
		deleted := fm.bin(&r)
		fm.numberIn("target", r.CutRight(64), &goal.Target, goal.Kind.Spec().Unit, "")
		r.CutRight(6)
		if pickIn(fm, "kind", r, &goal.Kind, kinds) {
			*goal = fm.world().UsualGoal(goal.Kind)
		}
		fm.Space(3)
		fm.Bullet(look.Onward, look.Faint, explain.Goal(fm.Words, *goal), ui.Note)
		return deleted
	})
	if picked, ok := fm.Picker(fm.id("add-"+name), fm.line(), fm.Say("editor.add-"+name), -1, kinds); ok {
		fm.addGoal(goals, sim.GoalKind(picked))
	}
	fm.Space(ui.Gap)
}

// addGoal also gives the shift the end that a goal needs, and not before any order is due.
func (fm *form) addGoal(goals *[]sim.Goal, kind sim.GoalKind) {
	*goals, fm.changed = append(*goals, fm.world().UsualGoal(kind)), true
	if t := fm.terms; t.Ticks == 0 {
		t.Ticks = usualHours * sim.TicksPerHour
		for _, order := range t.Orders {
			t.Ticks = max(t.Ticks, order.Deadline)
		}
	}
}

const usualHours = 4

func (fm *form) teachingPage() {
	fm.Caption(fm.Say("editor.prompts"))
	fm.Paragraph(fm.Say("editor.prompts-help"), ui.Note)
	fm.Space(ui.Gap)
	each(fm, "prompt", &fm.terms.Prompts, func(i int, prompt *sim.Prompt) bool {
		open, deleted := fm.fold(i, fmt.Sprint(i+1, ". ", prompt.Text))
		if open {
			fm.prompt(i, prompt)
		}
		return deleted
	})
	addPrompt := fm.add("add-prompt")
	if addPrompt {
		fm.open, fm.terms.Prompts = len(fm.terms.Prompts), append(fm.terms.Prompts, sim.Prompt{})
	}

	fm.Caption(fm.Say("editor.hints"))
	each(fm, "hint", &fm.terms.Hints, func(i int, hint *string) bool {
		r := fm.Strip(26)
		deleted := fm.bin(&r)
		fm.Label(fmt.Sprint(i+1, "."), r, ui.Note)
		if *hint == "" && i == len(fm.terms.Hints)-1 {
			fm.focusIfFresh()
		}
		fm.text("hint", hint, 200, 3)
		return deleted
	})
	if fm.add("add-hint") {
		fm.terms.Hints, fm.open, fm.fresh = append(fm.terms.Hints, ""), -1, true
		fm.ScrollToEnd()
	}
	fm.fresh = fm.fresh || addPrompt // only now, or a blank hint would take the keyboard
}

func (fm *form) prompt(index int, prompt *sim.Prompt) {
	fm.focusIfFresh()
	fm.text("prompt", &prompt.Text, 200, 3)
	fm.trigger("when", &prompt.When)
	fm.trigger("until", &prompt.Until)

	tools := append(append([]string{""}, typed.Names(sim.CableKindCount)...), typed.Names(sim.KindCount)...)
	names, chosen := append([]string{fm.Say("editor.none")}, labels(fm, "tool.", tools[1:])...), max(slices.Index(tools, prompt.Tool), 0)
	if pickIn(fm, "prompt-tool", fm.row("prompt-tool", 160), &chosen, names) {
		prompt.Tool = tools[chosen]
	}
	r, where := fm.row("points-at", 160), fm.Say("editor.nowhere")
	if prompt.Points {
		where = prompt.At.String()
		fm.board.Highlight(sim.BoxOf(prompt.At, prompt.At))
		if fm.Button(fm.id("no-point"), r.CutRight(fm.Reach(32)), ui.Button{Icon: look.Cross, Emphasis: ui.Quiet}) {
			prompt.At, prompt.Points, fm.changed = sim.Tile{}, false, true
		}
	}
	fm.askForSpot(r, where, func(terms *sim.Terms, box sim.Box) {
		if index < len(terms.Prompts) {
			terms.Prompts[index].At, terms.Prompts[index].Points = box.Min, true
		}
	})
	fm.Space(ui.Gap)
}

func (fm *form) trigger(key string, trigger *sim.Trigger) {
	kinds := []string{fm.Say("trigger.no-" + key)}
	for kind := sim.NoTrigger + 1; kind < sim.TriggerKindCount; kind++ {
		kinds = append(kinds, fm.Say("trigger."+kind.Figure().Name))
	}
	r := fm.row(key, 226)
	if trigger.Kind != sim.NoTrigger {
		fm.numberIn(key+"/value", r.CutRight(62), &trigger.Value, trigger.Kind.Figure().Unit, "")
		r.CutRight(6)
	}
	if pickIn(fm, key, r, &trigger.Kind, kinds) {
		usual := map[sim.TriggerKind]int64{sim.NoTrigger: 0, sim.StressReached: sim.Whole}
		value, known := usual[trigger.Kind]
		if trigger.Value = value; !known {
			trigger.Value = 1
		}
	}
}
