package sim

import "busbar/sim/internal/codec"

func codeFactoryTerms(c *codec.Coder, t *Terms) {
	has := len(t.Recipes)+len(t.Orders) > 0
	codec.Added(c, recipesTag, &has, func(c *codec.Coder, _ *bool) {
		codec.List(c, &t.Recipes, codeRecipe)
		codec.List(c, &t.Orders, codeOrder)
	})
}

func codeRecipe(c *codec.Coder, r *Recipe) {
	codec.Number(c, &r.Machine)
	codeAmounts(c, &r.Inputs)
	codec.Number(c, &r.Output)
	codec.Numbers(c, &r.Count, &r.Ticks, &r.Draw, &r.Hops)
	c.Flags(&r.Spoils)
}

func codeOrder(c *codec.Coder, o *Order) {
	codec.Number(c, &o.Good)
	codec.Numbers(c, &o.Count, &o.Opens, &o.Deadline, &o.Pay)
}

func codeAmounts(c *codec.Coder, a *Amounts) { codec.Table(c, a[:], 0, codec.Number) }

func codeGoods(c *codec.Coder, g *goods) {
	codeAmounts(c, &g.stock)
	codeAmounts(c, &g.made)
	codec.Table(c, g.delivered[:], 0, codec.Number)
}

func codeBatch(c *codec.Coder, b *batch) {
	codec.Number(c, &b.good)
	codec.Number(c, &b.done)
	c.Flags(&b.spoilt)
}

// reachable reports whether play could have given the figures.
func (g *goods) reachable() bool {
	const mostMade = 1 << 60
	for good := range GoodCount {
		if g.stock[good] < 0 || g.stock[good] > g.made[good] || g.made[good] > mostMade {
			return false
		}
	}
	for _, count := range &g.delivered {
		if count < 0 || count > MaxOrderCount {
			return false
		}
	}
	return true
}
