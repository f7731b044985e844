package editor

import (
	"fmt"
	"slices"
	"strings"

	"busbar/internal/i18n"
	"busbar/internal/kit/geom"
	"busbar/internal/kit/look"
	"busbar/internal/kit/ui"
	"busbar/internal/site/audit"
	"busbar/internal/site/explain"
	"busbar/internal/site/plan"
	"busbar/sim"
)

var machineKinds = sim.KindsThat(sim.Kind.FollowsRecipes)

// factoryPages share a tab.
var factoryPages = []audit.Section{audit.Recipes, audit.Orders}

// factoryPage offers the usual chain to a level that has no recipe, and so can have no order.
func (fm *form) factoryPage() {
	if !fm.terms.HasFactory() {
		fm.tab = audit.Recipes
		fm.Paragraph(fm.Say("editor.factory-help"), ui.Body)
		fm.Space(ui.Gap)
		if fm.Press(fm.id("usual-chain"), ui.Button{Label: fm.Say("editor.usual-chain"), Emphasis: ui.Primary}) {
			fm.addRecipes(sim.UsualRecipes()...)
		}
		fm.recipePicker()
		return
	}
	if page := slices.Index(factoryPages, fm.tab); fm.Options(fm.id("page"), &page, "editor.recipes", "editor.orders") {
		fm.show(factoryPages[page], -1)
	}
	if fm.tab == audit.Orders {
		fm.ordersPage()
	} else {
		fm.recipesPage()
	}
}

func (fm *form) recipesPage() {
	before := fm.terms.Clone() // as the list is rewritten while it is shown
	each(fm, "recipe", &fm.terms.Recipes, func(i int, recipe *sim.Recipe) bool {
		open, deleted := fm.fold(i, fm.Say("tool."+recipe.Machine.String())+" · "+fm.recipeName(*recipe))
		if open {
			fm.recipe(recipe, &before)
			fm.refuseClash(recipe, before.Recipes, i)
		}
		return deleted
	})
	fm.recipePicker()
	fm.Space(ui.Gap)
	fm.Paragraph(fm.Say("editor.recipes-help"), ui.Note)
}

// recipeName is as in "1 clock from 1 glass + 2 gears". The output comes first, since a narrow row cuts it short.
func (fm *form) recipeName(recipe sim.Recipe) string {
	var inputs []string
	for good, count := range recipe.Inputs.All() {
		inputs = append(inputs, explain.Amount(fm.Words, good, count))
	}
	output := explain.Amount(fm.Words, recipe.Output, recipe.Count)
	if len(inputs) == 0 {
		return output
	}
	return fm.Phrase("editor.made-from", i18n.With{"Output": output, "Inputs": strings.Join(inputs, " + ")})
}

func (fm *form) recipePicker() {
	picked, ok := fm.Picker(fm.id("add-recipe"), fm.line(), fm.Say("editor.add-recipe"), -1, labels(fm, "tool.", namesOf(machineKinds)))
	if !ok {
		return
	}
	switch recipe, fits := plan.NewRecipe(machineKinds[picked], fm.terms.Recipes); {
	case len(fm.terms.Recipes) == sim.MaxRecipes:
		fm.refuse(fm.Count("editor.most-recipes", sim.MaxRecipes))
	case !fits:
		fm.refuse(fm.Say("editor.makes-everything"))
	default:
		fm.open = len(fm.terms.Recipes)
		fm.addRecipes(recipe)
	}
}

func (fm *form) addRecipes(recipes ...sim.Recipe) {
	fm.terms.Recipes, fm.changed = append(fm.terms.Recipes, recipes...), true
}

func (fm *form) recipe(recipe *sim.Recipe, terms *sim.Terms) {
	pickAmong(fm, "machine", fm.row("machine", 160), &recipe.Machine, machineKinds, "tool.")
	fm.Caption(fm.Say("field.inputs"))
	fm.inputs(&recipe.Inputs, terms)
	fm.Caption(fm.Say("field.product"))
	row := fm.line()
	fm.Space(5)
	row.CutRight(fm.Reach(32)) // in line with the inputs, which have a bin
	fm.amount("output", row, &recipe.Output, &recipe.Count, slices.Collect(sim.Goods()), sim.MaxBatch)
	fm.bounded("minutes", &recipe.Ticks, limits{sim.TicksPerMinute, sim.MaxBatchTicks, sim.TicksPerMinute}, "")
	fm.bounded("working-draw", &recipe.Draw, limits{0, sim.MaxPower, 1}, "")
	fm.bounded("hops", &recipe.Hops, limits{1, sim.MaxHops, 1}, fm.Say("editor.any"))
	fm.flag("spoils", &recipe.Spoils)
	fm.Space(ui.Gap)
}

func (fm *form) inputs(inputs *sim.Amounts, terms *sim.Terms) {
	shown, outer := *inputs, fm.scope
	goodsBut := func(own sim.Good) []sim.Good {
		return slices.DeleteFunc(slices.Collect(sim.Goods()), func(good sim.Good) bool { return good != own && shown[good] > 0 })
	}
	var raw []string
	rows := 0
	for good, count := range shown.All() {
		if terms.IsRaw(good) {
			raw = append(raw, explain.Goods(fm.Words, good))
		}
		fm.scope, inputs[good] = outer+itemScope("input", rows), 0
		rows++
		row := fm.line()
		fm.Space(5)
		deleted := fm.bin(&row)
		if fm.amount("good", row, &good, &count, goodsBut(good), sim.MaxBatch); !deleted {
			inputs[good] = count
		}
	}
	if fm.scope = outer; rows < sim.MaxInputs {
		unused := goodsBut(sim.NoGood)
		if picked, ok := fm.Picker(fm.id("add-input"), fm.line(), fm.Say("editor.add-input"), -1, labels(fm, "good.", namesOf(unused))); ok {
			inputs[unused[picked]], fm.changed = 1, true
		}
		fm.Space(5)
	}
	if len(raw) > 0 {
		fm.Paragraph(fm.Phrase("editor.raw", i18n.With{"Goods": strings.Join(raw, fm.Say("editor.comma"))}), ui.Note)
		fm.Space(5)
	}
}

// amount is a row with a good and how many of it.
func (fm *form) amount(key string, row geom.Rect, good *sim.Good, count *int64, choice []sim.Good, most int64) {
	fm.boundedIn(key+"/count", "count", row.CutRight(80), count, limits{1, most, 1}, "")
	row.CutRight(6)
	fm.Icon(look.GoodIcon(*good), row.CutLeft(26).At(0.4, 0.5), 18, look.GoodTint(*good))
	pickAmong(fm, key, row, good, choice, "good.")
}

// refuseClash takes back a change that the other recipes leave no room for.
func (fm *form) refuseClash(recipe *sim.Recipe, before []sim.Recipe, index int) {
	if *recipe == before[index] {
		return
	}
	if clash := plan.ClashOf(*recipe, slices.Concat(before[:index], before[index+1:])); clash != plan.NoClash {
		fm.refuse(fm.Phrase("clash."+string(clash), i18n.With{
			"Machine": fm.Say("noun." + recipe.Machine.String()), "Goods": explain.Goods(fm.Words, recipe.Output),
		}))
		*recipe, fm.changed = before[index], false
	}
}

// makes picks the recipe of the machines among some parts, with a row for each kind.
func (fm *form) makes(parts []sim.Part) {
	terms := fm.latestTerms()
	for _, kind := range machineKinds {
		machines := settings(parts, func(p *sim.Part) (*sim.Part, bool) { return p, p.Kind == kind })
		recipes := terms.RecipesOf(kind)
		if len(machines) == 0 || len(recipes) == 0 {
			continue
		}
		var names []string
		for _, recipe := range recipes {
			names = append(names, fm.recipeName(recipe))
		}
		followed := func(machine *sim.Part) int {
			return max(slices.IndexFunc(recipes, func(r sim.Recipe) bool { return r.Output == machine.Makes }), 0)
		}
		current := followed(machines[0])
		label := names[current]
		if slices.ContainsFunc(machines, func(machine *sim.Part) bool { return followed(machine) != current }) {
			current, label = -1, fm.Say("editor.mixed")
		}
		fm.Caption(fm.Phrase("field.makes", i18n.With{"Machine": fm.Say("tool." + kind.String())}))
		if picked, ok := fm.Picker(fm.id(fmt.Sprint("makes/", kind)), fm.line(), label, current, names); ok {
			for _, machine := range machines {
				machine.Makes = recipes[picked].Output
			}
		}
		fm.Space(5)
	}
}
