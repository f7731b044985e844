package tourneyfile

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"busbar/internal/typed"
	"busbar/sim/tourney"
	"busbar/sim/usererr"
)

// plain is a value as text, in lower case, with ordinary digits and single spaces.
func plain(value any) string {
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(fmt.Sprint(value))), " "))
}

func whole[T ~int | ~int64](value any) (T, error) {
	if _, ok := value.(float64); ok { // 10.000 is ten to TOML, and ten thousand to much of the world
		return 0, errors.New("write a whole number with no point in it, such as 10000")
	}
	text := plain(value)
	// One too large to hold becomes the largest, which is then refused with its range.
	n, err := typed.Whole(text)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, usererr.Errorf("%s is not a whole number, such as 10000", typed.Quote(text))
	}
	return T(n), nil
}

func name(value any) (string, error) {
	text, ok := value.(string)
	if !ok {
		return "", errors.New("put the name in quotes")
	}
	return norm.NFC.String(strings.TrimSpace(text)), nil
}

func yesOrNo(value any) (bool, error) {
	i, err := typed.Choose("answer", plain(value), []string{"false", "true", "no", "yes"})
	return i%2 == 1, err
}

func policy(value any) (tourney.Policy, error) { return Policy(plain(value)) }

// Policy finds a policy by its name.
func Policy(text string) (tourney.Policy, error) {
	i, err := typed.Choose("policy", text, typed.Names(tourney.PolicyCount))
	return tourney.Policy(i), err
}

func tables(value any) ([]table, error) {
	list, ok := value.([]any)
	all := make([]table, len(list))
	for i := 0; ok && i < len(list); i++ {
		all[i], ok = list[i].(table)
	}
	if !ok {
		return nil, errors.New("start each level with a line [[levels]]")
	}
	return all, nil
}

// timeText turns TOML's own dates and times into what a person might have typed.
func timeText(value any) (string, error) {
	if moment, ok := value.(time.Time); ok {
		value = moment.Format(time.RFC3339)
	}
	if text := plain(value); text != "" {
		return text, nil
	}
	return "", errors.New("give a time, or leave the line out")
}

func length(value any) (tourney.Millis, error) { return Length(fmt.Sprint(value)) }

func lengthOrNever(value any) (tourney.Millis, error) {
	if plain(value) == "never" {
		return 0, nil
	}
	return length(value)
}

var units = []struct {
	size  tourney.Millis
	names []string
}{
	{7 * tourney.Day, []string{"weeks", "week", "w"}},
	{tourney.Day, []string{"days", "day", "d"}},
	{tourney.Hour, []string{"hours", "hour", "hrs", "hr", "h"}},
	{tourney.Minute, []string{"minutes", "minute", "mins", "min", "m"}},
	{tourney.Second, []string{"seconds", "second", "secs", "sec", "s"}},
}

// A fraction has at most two digits, so that 1,500 and 1.500 are not guessed at.
var lengthPart = regexp.MustCompile(`^(\d+(?:[.,]\d{1,2})?) ?([a-z]+)\.?(?:,? and |, | )?`)

// Length reads a length of time, such as "90s", "5 min", "1h30m" or "2 days".
func Length(text string) (tourney.Millis, error) {
	rest := plain(text)
	if rest == "0" || rest == "none" {
		return 0, nil
	}
	var total float64
	for _, unit := range units {
		if part := lengthPart.FindStringSubmatch(rest); part != nil && slices.Contains(unit.names, part[2]) {
			count, _ := strconv.ParseFloat(strings.Replace(part[1], ",", ".", 1), 64)
			total, rest = total+count*float64(unit.size), rest[len(part[0]):]
		}
	}
	if rest != "" || plain(text) == "" {
		return 0, usererr.Errorf(`%s is not a length of time with its unit, such as "90s", "5m" or "1h 30m"`, typed.Quote(text))
	}
	return tourney.Millis(math.Round(min(total, float64(2*tourney.MaxTime)))), nil
}

// inWords gives a length of time in the largest unit that divides it.
func inWords(length tourney.Millis) string {
	for _, unit := range units {
		if length == unit.size {
			return "1 " + unit.names[1]
		} else if length > 0 && length%unit.size == 0 {
			return fmt.Sprintf("%d %s", length/unit.size, unit.names[0])
		}
	}
	return "0"
}
