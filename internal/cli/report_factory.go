package cli

import (
	"fmt"
	"io"

	"busbar/sim"
)

// machineRow is the keys of a part that follows recipes.
type machineRow struct {
	Makes string `json:"makes,omitempty"`
	Doing string `json:"doing"`
	Lacks string `json:"lacks,omitempty"`
	// Done is set while it holds a batch.
	Done *float64 `json:"done,omitempty"`
	Draw int64    `json:"draw"`
}

type goodRow struct {
	Good  string `json:"good"`
	Made  int64  `json:"made"`
	Stock int64  `json:"stock"`
	Room  int64  `json:"room"`
}

type orderRow struct {
	Good      string `json:"good"`
	Count     int64  `json:"count"`
	Delivered int64  `json:"delivered"`
	State     string `json:"state"`
}

func newMachineRow(world *sim.World, part sim.Part) *machineRow {
	if !part.Kind.FollowsRecipes() {
		return nil
	}
	status := world.MachineStatus(part.ID)
	row := &machineRow{Doing: status.Activity.String(), Draw: world.DrawOf(part.ID)}
	if status.Recipe != nil {
		row.Makes = status.Recipe.Output.String()
	}
	if status.Activity == sim.NoInput {
		row.Lacks = status.Lacks.String()
	}
	if status.Holds {
		row.Done = new(ratio(status.Done, sim.Whole))
	}
	return row
}

func (r *report) addFactory(world *sim.World) {
	for good := range sim.Goods() {
		if stock := world.StockOf(good); !world.Terms().IsRaw(good) {
			r.Goods = append(r.Goods, goodRow{good.String(), stock.Made, stock.Held, stock.Room})
		}
	}
	for i := range world.Terms().Orders {
		order := world.OrderStatus(i)
		r.Orders = append(r.Orders, orderRow{order.Good.String(), order.Count, order.Delivered, order.State.String()})
	}
}

func (r *report) writeFactoryTables(out io.Writer) {
	table(out, "ORDER\tCOUNT\tDELIVERED\tSTATE", r.Orders, func(o orderRow) string {
		return fmt.Sprintf("%s\t%d\t%d\t%s", o.Good, o.Count, o.Delivered, o.State)
	})
	table(out, "GOOD\tMADE\tSTOCK\tROOM", r.Goods, func(g goodRow) string {
		return fmt.Sprintf("%s\t%d\t%d\t%d", g.Good, g.Made, g.Stock, g.Room)
	})
	var machines []partRow
	for _, part := range r.parts {
		if part.machineRow != nil {
			machines = append(machines, part)
		}
	}
	table(out, "MACHINE\tKIND\tMAKES\tDOING\tDRAW kW", machines, func(p partRow) string {
		return fmt.Sprintf("%d\t%s\t%s\t%s\t%d", p.ID, p.Kind, p.Makes, p.Doing, p.Draw)
	})
}
