package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"busbar/internal/i18n"
	"busbar/internal/site/explain"
	"busbar/sim"
)

// report is what busbar run prints. Its keys are promised to outside programs.
type report struct {
	summary
	parts  []partRow
	cables []cableRow
	grids  []gridRow
	events []eventRow
}

type summary struct {
	Tick     int64      `json:"tick"`
	Hash     string     `json:"hash"`
	Name     string     `json:"name"`
	Phase    string     `json:"phase"`
	Stars    int        `json:"stars"`
	Spent    int64      `json:"spent"`
	NetSpent int64      `json:"net_spent"`
	Shipped  int64      `json:"shipped"`
	Fuel     float64    `json:"fuel"`
	Mains    float64    `json:"mains"`
	Bill     int64      `json:"bill"`
	Day      *int64     `json:"day,omitempty"`
	Score    *int64     `json:"score,omitempty"`
	Goals    []goalRow  `json:"goals,omitempty"`
	Goods    []goodRow  `json:"goods,omitempty"`
	Orders   []orderRow `json:"orders,omitempty"`
}

type goalRow struct {
	Kind   string  `json:"kind"`
	Target float64 `json:"target"`
	Value  float64 `json:"value"`
	Met    bool    `json:"met"`
}

type partRow struct {
	ID     sim.ID   `json:"id"`
	Kind   string   `json:"kind"`
	At     [2]int32 `json:"at"`
	Name   string   `json:"name,omitempty"`
	Online *bool    `json:"online,omitempty"`
	Served *bool    `json:"served,omitempty"`
	Parent *sim.ID  `json:"parent,omitempty"`
	Domain *int32   `json:"domain,omitempty"`
	Bus    *float64 `json:"bus,omitempty"`
	Grid   *sim.ID  `json:"grid,omitempty"`
	Charge *float64 `json:"charge,omitempty"`
	Open   *bool    `json:"open,omitempty"`
	Backup float64  `json:"backup,omitempty"`
	*machineRow
}

type cableRow struct {
	Ends   sim.Ends `json:"ends"`
	Kind   string   `json:"kind"`
	Load   *float64 `json:"load,omitempty"`
	Flow   *float64 `json:"flow,omitempty"`
	Stress float64  `json:"stress"`
	Down   bool     `json:"down"`
}

type gridRow struct {
	ID           sim.ID  `json:"id"`
	Island       sim.ID  `json:"island"`
	Capacity     int64   `json:"capacity"`
	Demand       int64   `json:"demand"`
	Satisfaction float64 `json:"satisfaction"`
}

type eventRow struct {
	Tick  int64     `json:"tick"`
	What  string    `json:"what"`
	Ends  *sim.Ends `json:"ends,omitempty"`
	Part  *sim.ID   `json:"part,omitempty"`
	Order *int      `json:"order,omitempty"`
	Cause string    `json:"cause"`
}

// newEventRow must be called on the event's tick, while all that it names is on the board.
func newEventRow(words *i18n.Words, world *sim.World, event sim.Event) eventRow {
	row := eventRow{Tick: event.Tick, What: event.What.String(), Cause: explain.Event(words, world, event)}
	if event.What == sim.CableDown || event.What == sim.Overload {
		row.Ends = &event.Ends
	}
	if event.What.EndsOrder() {
		row.Order = &event.Order
	}
	if event.Part != sim.NoID {
		row.Part = &event.Part
	}
	return row
}

func ratio(n, unit int64) float64 { return float64(n) / float64(unit) }

func newReport(world *sim.World) *report {
	ledger := world.Ledger()
	r := &report{summary: summary{
		Tick: world.Tick(), Hash: world.Hash(), Name: world.Terms().Name, Phase: world.Phase().String(),
		Stars: world.Stars().Count(), Spent: ledger.MostSpent(), NetSpent: ledger.Spent,
		Shipped: ledger.Shipped(), Fuel: ratio(ledger.Fuel, sim.Megajoule), Mains: ratio(ledger.Mains, sim.Megajoule), Bill: ledger.Bill(),
	}}
	if world.Terms().Endless {
		run := world.Run()
		r.Day, r.Score = &run.Day, &run.Score
	}
	for _, goal := range world.Terms().Goals {
		p, unit := world.Progress(goal), goal.Kind.Spec().Unit
		r.Goals = append(r.Goals, goalRow{goal.Kind.String(), ratio(p.Target, unit), ratio(p.Value, unit), p.Met})
	}
	r.addFactory(world)
	for _, part := range world.Parts() {
		r.parts = append(r.parts, newPartRow(world, part))
	}
	for _, cable := range world.Cables() {
		status, _ := world.CableStatus(cable.Ends)
		r.cables = append(r.cables, newCableRow(status))
	}
	for _, grid := range world.Grids() {
		r.grids = append(r.grids, gridRow{grid.ID, grid.Island, grid.Capacity, grid.Demand, ratio(grid.Satisfaction, sim.Whole)})
	}
	return r
}

func newCableRow(cable sim.CableStatus) cableRow {
	row := cableRow{Ends: cable.Ends, Kind: cable.Kind.String(), Stress: ratio(cable.Stress, sim.Whole), Down: cable.Down}
	if cable.Kind.IsFeeder() {
		row.Flow = new(ratio(cable.Flow, sim.Kilowatt))
	} else {
		row.Load = new(ratio(cable.Load, sim.Mbit))
	}
	return row
}

func newPartRow(world *sim.World, part sim.Part) partRow {
	row := partRow{ID: part.ID, Kind: part.Kind.String(), At: [2]int32{part.At.X, part.At.Y}, Name: part.Name}
	row.machineRow = newMachineRow(world, part)
	if grid, ok := world.GridOf(part.ID); ok {
		row.Grid = new(grid.ID)
	}
	if part.Kind.Opens() {
		row.Open = new(world.IsOpen(part.ID))
	}
	if _, fromBackup := world.Supply(part.ID); fromBackup > 0 {
		row.Backup = ratio(fromBackup, sim.Whole)
	}
	if part.Kind.Holds() > 0 {
		row.Charge = new(ratio(part.Charge, sim.Megajoule))
	}
	if !world.Terms().LAN || !part.Kind.IsLAN() {
		return row
	}
	status := world.PartStatus(part.ID)
	row.Online = new(status.Online)
	if status.Online {
		row.Domain = new(status.Domain)
	}
	if status.Parent != sim.NoID {
		row.Parent = new(status.Parent)
	}
	if part.Kind.IsDevice() {
		row.Served = new(status.Condition == sim.Fine)
	}
	if part.Kind.HasBus() {
		row.Bus = new(ratio(status.BusLoad, sim.Mbit))
	}
	return row
}

// writeJSON puts one row on each line, and never holds the whole text.
func (r *report) writeJSON(to io.Writer) error {
	head, err := json.MarshalIndent(r.summary, "", "  ")
	if err != nil {
		return err
	}
	out := bufio.NewWriter(to)
	_, _ = fmt.Fprintf(out, "%s", printableJSON(head[:len(head)-len("\n}")]))
	for _, err := range []error{
		writeRows(out, "parts", r.parts), writeRows(out, "cables", r.cables), writeRows(out, "grids", r.grids),
		writeRows(out, "events", r.events),
	} {
		if err != nil {
			return err
		}
	}
	_, _ = fmt.Fprint(out, "\n}\n")
	return out.Flush()
}

func writeRows[Row any](out io.Writer, key string, rows []Row) error {
	_, _ = fmt.Fprintf(out, ",\n  %q: [", key)
	between, end := "\n    ", "]"
	for _, row := range rows {
		line, err := json.Marshal(row)
		if err != nil {
			return err
		}
		_, _ = fmt.Fprintf(out, "%s%s", between, printableJSON(line))
		between, end = ",\n    ", "\n  ]"
	}
	_, err := fmt.Fprint(out, end)
	return err
}
