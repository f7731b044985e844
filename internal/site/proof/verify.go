package proof

import (
	"errors"
	"fmt"
	"slices"

	"busbar/internal/site/bound"
	"busbar/internal/site/history"
	"busbar/internal/work"
	"busbar/sim"
)

// The margins of a campaign level, in per cent.
const (
	leastParMargin = 5
	mostParMargin  = 10
	mostSaving     = 5
	greedyMargin   = 20
)

// Report is all that was measured on a level. It marshals to one line of JSON.
type Report struct {
	Level string `json:"level"`
	// Error says why the solution could not be played. Nothing that needs it is then measured.
	Error  string `json:"error,omitempty"`
	Won    bool   `json:"won"`
	Stars  int    `json:"stars"`
	HasPar bool   `json:"has_par"`
	Par    int64  `json:"par"`
	Cost   int64  `json:"cost"`
	// Headroom is the solution's, as a share.
	Headroom float64 `json:"headroom"`
	// Uses names the kinds of part and cable that the solution builds, and "split".
	Uses []string `json:"uses"`

	IdleWins   bool  `json:"idle_wins"`
	GreedyWins bool  `json:"greedy_wins"`
	GreedyCost int64 `json:"greedy_cost"`
	// GreedyBeaten means that the bot loses, or spends 20% or more over par.
	GreedyBeaten bool `json:"greedy_beaten"`

	// Each of these is nil if there was nothing to try.
	Second   *SecondReport   `json:"second,omitempty"`
	Repairer *RepairerReport `json:"repairer,omitempty"`
	Search   *SearchReport   `json:"search,omitempty"`
}

// SecondReport is how the second solution did.
type SecondReport struct {
	Error   string `json:"error,omitempty"`
	Won     bool   `json:"won"`
	Cost    int64  `json:"cost"`
	Differs bool   `json:"differs"`
}

// RepairerReport is how the [Repairer] did.
type RepairerReport struct {
	Won  bool  `json:"won"`
	Cost int64 `json:"cost"`
}

// SearchReport is what the [Search] found.
type SearchReport struct {
	Effort int   `json:"effort"`
	Cost   int64 `json:"cost"`
	// Moves is the plan, if it is cheaper than the solution.
	Moves []string `json:"moves,omitempty"`
}

// Verify plays a level in every way that the package knows. second may be
// empty. With no effort there is no search, and otherwise the level's seed is the search's.
func Verify(level *sim.Level, solution, second []string, effort int) Report {
	r := Report{Level: level.Name, HasPar: level.Par.Set, Par: level.Par.Or(0), Uses: []string{}}
	game, err := replay(level, solution, new(work.Meter))
	if errors.Is(err, bound.ErrPast) {
		r.Error = err.Error()
		return r
	}
	greedy := Greedy(level)
	r.IdleWins = Idle(level).Won
	r.GreedyWins, r.GreedyCost = greedy.Won, greedy.Cost
	r.GreedyBeaten = !greedy.Won || r.HasPar && greedy.Cost > r.Par && greedy.Cost*100 >= r.Par*(100+greedyMargin)

	if len(solution) == 0 {
		r.Error = "the level has no solution"
		return r
	}
	if err != nil {
		r.Error = err.Error()
		return r
	}
	outcome := outcomeOf(game.World(), solution)
	r.Won, r.Stars, r.Cost, r.Uses = outcome.Won, outcome.Stars, outcome.Cost, usesOf(level, game)
	headroom, _ := Headroom(level, solution) // it has just been played
	r.Headroom = float64(headroom) / sim.Whole

	if len(second) > 0 {
		r.Second = checkSecond(level, game.World(), second)
	}
	if repaired, tried := Repairer(level, solution); tried {
		r.Repairer = &RepairerReport{repaired.Won, repaired.Cost}
	}
	if effort > 0 {
		found := Search(level, solution, effort, level.Seed)
		if r.Search = (&SearchReport{Effort: effort, Cost: found.Cost}); found.Cost < r.Cost {
			r.Search.Moves = found.Moves
		}
	}
	return r
}

func checkSecond(level *sim.Level, first *sim.World, moves []string) *SecondReport {
	game, err := replay(level, moves, new(work.Meter))
	if err != nil {
		return &SecondReport{Error: err.Error()}
	}
	outcome := outcomeOf(game.World(), moves)
	return &SecondReport{Won: outcome.Won, Cost: outcome.Cost, Differs: builtDifferently(level, first, game.World())}
}

func usesOf(level *sim.Level, game *history.History) []string {
	uses := []string{}
	for _, entry := range game.Log() {
		for _, move := range entry.Batch {
			switch m := move.(type) {
			case sim.Place:
				uses = append(uses, m.Kind.String())
			case sim.Replace:
				uses = append(uses, m.Kind.String())
			case sim.Connect:
				uses = append(uses, m.Kind.String())
			case sim.Recable:
				uses = append(uses, m.Kind.String())
			}
		}
	}
	for _, part := range game.World().Parts() {
		if part.Split && !slices.ContainsFunc(level.Parts, func(p sim.Part) bool { return p.ID == part.ID && p.Split }) {
			uses = append(uses, "split")
		}
	}
	slices.Sort(uses)
	return slices.Compact(uses)
}

// Faults says what is wrong with the level, a sentence to each. A player's own
// level fails only if its solution is missing, illegal or does not win. Beating
// the greedy bot is asked of the campaign as a whole, and so is no fault here.
func (r Report) Faults(campaign bool) []string {
	switch {
	case r.Error != "":
		return []string{r.Error}
	case !r.Won:
		return []string{"the solution does not win"}
	case !campaign:
		return nil
	}
	var faults []string
	check := func(wrong bool, fault string) {
		if wrong {
			faults = append(faults, fault)
		}
	}
	check(r.Stars < 3, fmt.Sprintf("the solution earns %d of 3 stars", r.Stars))
	check(r.IdleWins, "doing nothing wins")
	least := (r.Cost*(100+leastParMargin) + 99) / 100
	most := max(r.Cost*(100+mostParMargin)/100, least)
	margin := fmt.Sprintf("for a solution of $%d it should be $%d to $%d", r.Cost, least, most)
	check(!r.HasPar, "there is no par: "+margin)
	check(r.HasPar && (r.Par < least || r.Par > most), fmt.Sprintf("par is $%d: %s", r.Par, margin))
	if second := r.Second; second != nil && second.Error != "" {
		faults = append(faults, "the second "+second.Error)
	} else if second != nil {
		check(!second.Won, "the second solution does not win")
		check(second.Won && r.HasPar && second.Cost > r.Par, fmt.Sprintf("the second solution costs $%d, over the par of $%d", second.Cost, r.Par))
		check(!second.Differs, "the second solution has the structure of the first")
	}
	if repairer := r.Repairer; repairer != nil {
		check(repairer.Won && repairer.Cost <= r.Par, fmt.Sprintf("repairing a failing design wins for $%d, within par", repairer.Cost))
	}
	if search := r.Search; search != nil {
		check(search.Cost*100 < r.Cost*(100-mostSaving),
			fmt.Sprintf("the search found a plan for $%d, more than %d%% under the solution's $%d", search.Cost, mostSaving, r.Cost))
	}
	return faults
}
