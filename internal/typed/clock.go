package typed

import (
	"strings"
	"time"
)

// Clock reads a time of day such as 8:30 or 16:00, as minutes after midnight.
func Clock(text string) (minutes int16, ok bool) {
	at, err := time.Parse("15:04", strings.TrimSpace(text))
	return int16(at.Hour()*60 + at.Minute()), err == nil
}
