package levelfile

import (
	"encoding/json"
	"errors"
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

func machineValue(machine *sim.Kind) value {
	kinds := sim.KindsThat(sim.Kind.FollowsRecipes)
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.String())
	}
	parse := func(_, text string) error {
		index, err := typed.Choose("machine", text, names)
		*machine = kinds[index]
		return err
	}
	return textual(parse, func() string { return machine.String() }, isZero(machine)).narrowed(schema{"enum": names})
}

func recipeValue(r *sim.Recipe) value {
	return object("a recipe", inlineObject,
		must("machine", machineValue(&r.Machine), "The kind of machine that follows it."),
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
	return object("a recipe's set of inputs", inlineObject, fields...).narrowed(schema{"maxProperties": sim.MaxInputs})
}

// hoursIn is a time within the shift, which is easily taken for a time of day.
func hoursIn(ticks *int64) value {
	return numberOf("a number of hours since the shift started", ticks, hours)
}

// deadlineValue refuses 0, which the rules would take for no deadline.
func deadlineValue(ticks *int64) value {
	return hoursIn(ticks).then(func() error {
		if *ticks == 0 {
			return errors.New("an order's deadline must come after it opens")
		}
		return nil
	}).narrowed(schema{"minimum": json.Number(hours.append(nil, 1))})
}

func orderValue(o *sim.Order) value {
	return object("an order", inlineObject,
		must("good", goodValue(&o.Good), "What it asks for, which a recipe must make."),
		must("count", number(&o.Count, whole(1, sim.MaxOrderCount)), "How many it asks for."),
		may("opens", hoursIn(&o.Opens), "When it starts to take goods, in game hours since the shift started. 0 if left out."),
		may("deadline", deadlineValue(&o.Deadline), "When it must be filled by, in the same hours. If left out, it waits until the shift ends."),
		may("pay", number(&o.Pay, whole(0, sim.MaxOrderPay)), "Dollars earned once it is filled."),
	)
}
