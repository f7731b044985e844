// Package endless is what surrounds an endless run: its daily seed, and the
// replay file that proves its score. The rules are in package sim.
package endless

import "time"

// DailySeed is the seed that all players share on a date in UTC, such as 20261225.
func DailySeed(date time.Time) int64 {
	year, month, day := date.UTC().Date()
	return int64(year)*10_000 + int64(month)*100 + int64(day)
}
