package mines

// Preset is a board worth playing.
type Preset struct {
	// Key is stable. It names the preset in the string catalogue and among best times.
	Key   string
	Setup Setup
}

// Presets lists the classic boards, and then those of other dimensions.
func Presets() []Preset {
	preset := func(key string, mines int, sides ...int) Preset {
		return Preset{key, Setup{Shape: Shape{Sides: sides}, Mines: mines}}
	}
	return []Preset{
		preset("beginner", 10, 9, 9),
		preset("intermediate", 40, 16, 16),
		preset("expert", 99, 30, 16),
		preset("line", 3, 24),
		preset("cube", 10, 5, 5, 5),
		preset("big-cube", 40, 8, 8, 6),
		preset("tesseract", 12, 4, 4, 4, 4),
		preset("big-tesseract", 20, 5, 5, 5, 5),
		preset("penteract", 10, 4, 4, 3, 3, 3),
		preset("hexeract", 10, 4, 4, 3, 3, 3, 3),
	}
}

// FairMines is a count of mines that makes a fair game of any board. It falls as
// neighbours grow, since each number then says less about any one of them.
func FairMines(g *Grid) int {
	cellsToAMine := 5 + g.MostNeighbours()/3
	return min(max(g.Cells()/cellsToAMine, 1), g.Cells()-1)
}
