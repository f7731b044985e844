package tourneyfile

import (
	"errors"
	"regexp"
	"strings"
	"time"

	"busbar/internal/typed"
	"busbar/sim/tourney"
	"busbar/sim/usererr"
)

// schedule is the three times, as they were typed. One that was left out is empty.
type schedule struct{ opens, starts, lateEntry string }

// resolve puts the times on the clock of a tournament that is made now.
func (s schedule) resolve(config *tourney.Config, now time.Time) (err error) {
	timeless := now.IsZero()
	if timeless {
		now = time.Unix(0, 0).UTC()
	}
	starts := now.Add(duration(config.Starts))
	if s.starts != "" {
		if starts, err = Time(s.starts, now, now); err != nil {
			return usererr.Errorf("%s: %w", "starts", err)
		}
	}
	opens := now
	if s.opens != "" {
		if opens, err = s.opening(now, starts); err != nil {
			return usererr.Errorf("%s: %w", "opens", err)
		}
	}
	if s.lateEntry != "" {
		if config.LateEntry, err = s.lateEntryAfter(now, starts); err != nil {
			return usererr.Errorf("%s: %w", "late_entry", err)
		}
	}
	if !timeless {
		config.Opens, config.Starts = max(millis(opens.Sub(now)), 0), millis(starts.Sub(now))
	}
	return nil
}

// opening takes a time of day to be the last one before the start.
func (s schedule) opening(now, starts time.Time) (time.Time, error) {
	if s.starts == "" {
		return now, errors.New("say when play starts, too")
	}
	if before, ok := strings.CutSuffix(s.opens, " before"); ok {
		length, err := Length(before)
		return starts.Add(-duration(length)), err
	}
	return Time(s.opens, now, starts.AddDate(0, 0, -1))
}

// lateEntryAfter takes a length of time to run from the start, and a time of day to be the first one after it.
func (s schedule) lateEntryAfter(now, starts time.Time) (tourney.Millis, error) {
	if length, err := Length(s.lateEntry); err == nil {
		return length, nil
	}
	closes, err := Time(s.lateEntry, now, starts.Add(-time.Second))
	return millis(closes.Sub(starts)), err
}

func duration(length tourney.Millis) time.Duration { return time.Duration(length) * time.Millisecond }

func millis(length time.Duration) tourney.Millis { return tourney.Millis(length.Milliseconds()) }

var (
	// dayAndClock cuts a time into its day, its time of day and its zone.
	dayAndClock = regexp.MustCompile(`^(?:(today|tomorrow|\d{4}[-/.]\d\d?[-/.]\d\d?)(?:t|,? (?:at )?))?` +
		`(\d[\d:.]* ?(?:[ap]\.?m\.?)?) ?(z|utc|gmt|[+-]\d\d:?\d\d)?$`)
	clockLayouts = []string{"15:04", "15:04:05", "3pm", "3:04pm", "3:04:05pm"}
)

// Time reads a time such as "in 10m", "20:00", "tomorrow 8pm" or "2030-01-31 20:00 +01:00". It is in
// now's zone unless it names one. A time of day alone is the first such after from.
func Time(text string, now, from time.Time) (time.Time, error) {
	text = plain(text)
	if text == "now" {
		return now, nil
	}
	if length, err := Length(strings.TrimPrefix(text, "in ")); err == nil {
		return now.Add(duration(length)), nil
	}
	if parts := dayAndClock.FindStringSubmatch(text); parts != nil {
		if moment, ok := onDay(parts[1], parts[2], zoneOf(parts[3], now.Location()), now, from); ok {
			return moment, nil
		}
	}
	return time.Time{}, usererr.Errorf(`%s is not a time such as "in 10m", "20:00", "tomorrow 8pm" or "2030-01-31 20:00"`, typed.Quote(text))
}

// zoneOf returns nil for an offset that no place has.
func zoneOf(text string, local *time.Location) *time.Location {
	switch text {
	case "":
		return local
	case "z", "utc", "gmt":
		return time.UTC
	}
	moment, err := time.Parse("-0700", strings.Replace(text, ":", "", 1))
	if err != nil {
		return nil
	}
	_, offset := moment.Zone()
	return time.FixedZone("", offset)
}

func onDay(day, clockText string, zone *time.Location, now, from time.Time) (time.Time, bool) {
	clock, ok := timeOfDay(clockText)
	if !ok || zone == nil {
		return time.Time{}, false
	}
	on := func(date time.Time, daysLater int) time.Time {
		return time.Date(date.Year(), date.Month(), date.Day()+daysLater, clock.Hour(), clock.Minute(), clock.Second(), 0, zone)
	}
	switch day {
	case "today":
		return on(now.In(zone), 0), true
	case "tomorrow":
		return on(now.In(zone), 1), true
	case "":
		if moment := on(from.In(zone), 0); moment.After(from) {
			return moment, true
		}
		return on(from.In(zone), 1), true
	}
	date, err := time.Parse("2006-1-2", strings.NewReplacer("/", "-", ".", "-").Replace(day))
	return on(date, 0), err == nil
}

func timeOfDay(text string) (time.Time, bool) {
	text = strings.NewReplacer(" ", "", "a.m.", "am", "p.m.", "pm", "a.m", "am", "p.m", "pm").Replace(text)
	if !strings.Contains(text, ":") {
		text = strings.Replace(text, ".", ":", 1)
	}
	for _, layout := range clockLayouts {
		if clock, err := time.Parse(layout, text); err == nil {
			return clock, true
		}
	}
	return time.Time{}, false
}
