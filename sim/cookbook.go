package sim

import "cmp"

// cookbook is a level's recipes, laid out for a tick to read.
type cookbook struct {
	// recipes is by kind and by output. Under NoGood is the first of the kind.
	recipes [KindCount][GoodCount]*Recipe
	made    [GoodCount]bool // false of a raw good
}

func cookbookOf(recipes []Recipe) (book cookbook) {
	for i := range recipes {
		r := &recipes[i]
		ofKind := &book.recipes[r.Machine]
		ofKind[NoGood], ofKind[r.Output], book.made[r.Output] = cmp.Or(ofKind[NoGood], r), r, true
	}
	return book
}

// picked is [Terms.RecipeOf], or nil.
func (c *cookbook) picked(part *Part) *Recipe {
	return cmp.Or(c.recipes[part.Kind][part.Makes], c.recipes[part.Kind][NoGood])
}

// hungriest is the recipe of a part's kind that draws most, and its own if that is one. It may be nil.
func (c *cookbook) hungriest(part *Part) *Recipe {
	most := c.picked(part)
	for _, recipe := range c.recipes[part.Kind] {
		if recipe != nil && recipe.Draw > most.Draw {
			most = recipe
		}
	}
	return most
}

// inHand is the recipe of the batch that a part holds, or nil. A batch whose recipe the editor has taken away is as good as none.
func (c *cookbook) inHand(part *partState) *Recipe {
	if part.batch.good == NoGood {
		return nil
	}
	return c.recipes[part.Kind][part.batch.good]
}
