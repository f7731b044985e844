package levelfile

import (
	"fmt"

	"busbar/internal/typed"
	"busbar/sim"
)

var (
	goodNames  = typed.Names(sim.GoodCount)[sim.NoGood+1:]
	batchSizes = whole(1, sim.MaxBatch)
)

func goodValue(good *sim.Good) value {
	parse := func(_, text string) error {
		index, err := typed.Choose("good", text, goodNames)
		*good = sim.NoGood + 1 + sim.Good(index)
		return err
	}
	return textual(parse, func() string { return good.String() }, isZero(good)).narrowed(schema{"enum": goodNames})
}

func recipeValue(r *sim.Recipe) value {
	var machines []string
	for _, kind := range sim.KindsThat(sim.Kind.FollowsRecipes) {
		machines = append(machines, kind.String())
	}
	return object("a recipe", inlineObject,
		must("machine", choice(&r.Machine, "kind", kindNames).narrowed(schema{"enum": machines}), "The kind of machine that follows it."),
		may("inputs", inputsValue(&r.Inputs), "What a batch takes. A good that no recipe makes is raw, and always at hand."),
		must("output", goodValue(&r.Output), "The good that a batch makes."),
		may("count", number(&r.Count, batchSizes), "How many of them a batch makes. 1 if left out."),
		must("minutes", number(&r.Ticks, measure{sim.TicksPerMinute, sim.MaxBatchTicks, sim.TicksPerMinute}), "The game minutes that a batch takes at full pace."),
		must("draw", number(&r.Draw, watts), "The kW that the machine takes while it holds a batch."),
		may("hops", number(&r.Hops, whole(1, sim.MaxHops)), "The most cables between the machine and its controller. No limit if left out."),
		may("spoils", flag(&r.Spoils), "A batch is lost if the machine loses power."),
	).then(func() error {
		r.Count = max(r.Count, 1)
		return nil
	})
}

func inputsValue(inputs *sim.Amounts) value {
	var fields []field
	for good := range sim.Goods() {
		fields = append(fields, may(good.String(), number(&inputs[good], batchSizes), fmt.Sprintf("How much %v a batch takes.", good)))
	}
	return object("the inputs", inlineObject, fields...).narrowed(schema{"maxProperties": sim.MaxInputs})
}

func orderValue(o *sim.Order) value {
	return object("an order", inlineObject,
		must("good", goodValue(&o.Good), "What it asks for, which a recipe must make."),
		must("count", number(&o.Count, whole(1, sim.MaxOrderCount)), "How many it asks for."),
		may("opens", number(&o.Opens, hours), "When it starts to take goods, in game hours since the shift started. 0 if left out."),
		may("deadline", number(&o.Deadline, measure{1, sim.MaxTicks, sim.TicksPerHour}), "When it must be filled by, in the same hours. If left out, it waits until the shift ends."),
		may("pay", number(&o.Pay, whole(0, sim.MaxOrderPay)), "Dollars earned once it is filled."),
	)
}
