package typed

import "time"

// Clock reads a time of day such as 8:30 or 16:00, as minutes after midnight. 24:00, with which people end a day, is 0.
func Clock(text string) (minutes int16, ok bool) {
	if text = Plain(text); text == "24:00" {
		return 0, true
	}
	at, err := time.Parse("15:04", text)
	return int16(at.Hour()*60 + at.Minute()), err == nil
}
