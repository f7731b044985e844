package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"text/tabwriter"
)

// writeTable prints the report for people. A failed write shows in the last Flush.
func (r *report) writeTable(to io.Writer) error {
	buffered := bufio.NewWriter(to)
	out := tabwriter.NewWriter(buffered, 0, 0, 2, ' ', 0)
	// Quoting keeps a level's name from sending codes to the terminal.
	_, _ = fmt.Fprintf(out, "%s at tick %d: %s\n", strconv.QuoteToGraphic(r.Name), r.Tick, r.Phase)
	spent := fmt.Sprintf("$%d", r.Spent)
	if r.NetSpent != r.Spent {
		spent += fmt.Sprintf(" ($%d after selling)", r.NetSpent)
	}
	_, _ = fmt.Fprintf(out, "spent %s, shipped %d, burnt %.1f MJ, %d of 3 stars\nhash %s\n", spent, r.Shipped, r.Fuel, r.Stars, r.Hash)
	if r.Mains > 0 {
		_, _ = fmt.Fprintf(out, "bought %.1f MJ from the mains, and the bill with fuel is $%d\n", r.Mains, r.Bill)
	}
	if r.Day != nil {
		_, _ = fmt.Fprintf(out, "day %d, score %d\n", *r.Day, *r.Score)
	}

	table(out, "GOAL\tTARGET\tREACHED\tMET", r.Goals, func(g goalRow) string {
		return fmt.Sprintf("%s\t%v\t%v\t%s", g.Kind, g.Target, g.Value, yesOrNo(&g.Met))
	})
	r.writeFactoryTables(out)
	table(out, "PART\tKIND\tAT\tONLINE\tPARENT\tDOMAIN\tBUS Mbit/s\tGRID\tSERVED\tNAME", r.parts, func(p partRow) string {
		return fmt.Sprintf("%d\t%s\t%d,%d\t%s\t%s\t%s\t%s\t%s\t%s\t%s", p.ID, p.Kind, p.At[0], p.At[1],
			yesOrNo(p.Online), orDash(p.Parent), orDash(p.Domain), orDash(p.Bus), orDash(p.Grid), yesOrNo(p.Served), quotedOrDash(p.Name))
	})
	cables := slices.DeleteFunc(slices.Clone(r.cables), func(c cableRow) bool { return c.Load == nil })
	feeders := slices.DeleteFunc(slices.Clone(r.cables), func(c cableRow) bool { return c.Flow == nil })
	cableCells := func(c cableRow) string {
		return fmt.Sprintf("%d–%d\t%s\t%v\t%.1f%%\t%s", c.Ends[0], c.Ends[1], c.Kind, *cmp.Or(c.Load, c.Flow), c.Stress*100, yesOrNo(&c.Down))
	}
	table(out, "CABLE\tKIND\tLOAD Mbit/s\tSTRESS\tDOWN", cables, cableCells)
	table(out, "FEEDER\tKIND\tFLOW kW\tSTRESS\tDOWN", feeders, cableCells)
	table(out, "GRID\tCAPACITY kW\tDEMAND kW\tSATISFACTION\tISLAND", r.grids, func(g gridRow) string {
		return fmt.Sprintf("%d\t%d\t%d\t%.1f%%\t%d", g.ID, g.Capacity, g.Demand, g.Satisfaction*100, g.Island)
	})
	table(out, "TICK\tEVENT\tCAUSE", r.events, func(e eventRow) string {
		return fmt.Sprintf("%d\t%s\t%s", e.Tick, e.What, strconv.QuoteToGraphic(e.Cause))
	})
	if err := out.Flush(); err != nil {
		return err
	}
	return buffered.Flush()
}

func table[Row any](out io.Writer, heading string, rows []Row, cells func(Row) string) {
	if len(rows) > 0 {
		_, _ = fmt.Fprintf(out, "\n%s\n", heading)
	}
	for _, row := range rows {
		_, _ = fmt.Fprintln(out, cells(row))
	}
}

func orDash[T any](value *T) string {
	if value == nil {
		return "-"
	}
	return fmt.Sprint(*value)
}

func quotedOrDash(name string) string {
	if name == "" {
		return "-"
	}
	return strconv.QuoteToGraphic(name)
}

func yesOrNo(value *bool) string {
	switch {
	case value == nil:
		return "-"
	case *value:
		return "yes"
	default:
		return "no"
	}
}
