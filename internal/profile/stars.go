package profile

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	starsPrefix = "stars."
	mostStars   = 3
)

// award is a win. Each count of stars has a record of its own, so that two
// copies of the game only ever add to each other's progress.
type award struct {
	Spent int64 `json:"spent"`
}

func awardName(level string, stars int) string {
	return fmt.Sprintf("%s%s.%d", starsPrefix, level, stars)
}

func describeStars(id string, r record) (Item, error) {
	_, err := decode[award](r)
	dot := strings.LastIndex(id, ".")
	stars, _ := strconv.ParseInt(id[dot+1:], 10, 64) // a name with no number is worth none
	return Item{Kind: StarsKind, Level: id[:max(dot, 0)], Figure: stars}, err
}

// Stars is the most that the player has earned on a level.
func (p *Profile) Stars(level string) int {
	for stars := mostStars; stars > 0; stars-- {
		if _, ok := read(&p.shelf, awardName(level, stars), decode[award]); ok {
			return stars
		}
	}
	return 0
}

// Award notes a win.
func (p *Profile) Award(level string, stars int, spent int64) {
	if stars > p.Stars(level) {
		write(&p.shelf, awardName(level, stars), award{spent})
	}
}
