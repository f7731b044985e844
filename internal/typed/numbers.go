package typed

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// A Japanese IME gives 、。ー for the comma, point and minus keys. The others come with figures that are pasted.
var punctuation = strings.NewReplacer("、", ",", "。", ".", "ー", "-", "−", "-", "’", "'", "\u00a0", " ", "\u202f", " ")

// Plain is a figure or a time in ASCII digits and punctuation, with no space around it.
func Plain(text string) string {
	return strings.TrimSpace(punctuation.Replace(width.Fold.String(text)))
}

var (
	grouped   = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([, ']\d{3})+(\.\d*)?$`)
	ungrouper = strings.NewReplacer(",", "", " ", "", "'", "")
)

// ungrouped takes out separators, but only those that stand between thousands.
func ungrouped(text string) string {
	if text = Plain(text); grouped.MatchString(text) {
		return ungrouper.Replace(text)
	}
	return text
}

// Whole reads a whole number such as 1000, 1,000, 1 000 or １０００. Its errors, and what it returns with them, are ParseInt's.
func Whole(text string) (int64, error) { return strconv.ParseInt(ungrouped(text), 10, 64) }

// Decimal is Whole for a number that may have a fraction. A comma that does not part thousands
// is a decimal point, since the keypad of many a phone has no other.
func Decimal(text string) (float64, error) {
	text = strings.Replace(ungrouped(text), ",", ".", 1)
	if strings.Trim(text, "+-.0123456789") != "" { // ParseFloat takes words too
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseFloat(text, 64)
}
