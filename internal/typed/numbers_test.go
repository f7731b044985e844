package typed

import "testing"

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int64{
		"1000": 1000, " 1,000 ": 1000, "1 000": 1000, "1'000": 1000, "1\u202f000": 1000, "12,345,678": 12345678, "+7": 7, "007": 7,
		"１０００": 1000, "　１，０００": 1000, "１、０００": 1000, "ー５": -5, "−1,000": -1000,
	} {
		whole, err := Whole(text)
		if decimal, alsoErr := Decimal(text); err != nil || alsoErr != nil || whole != want || decimal != float64(want) {
			t.Errorf("%q is %d (%v) and %v (%v), want %d", text, whole, err, decimal, alsoErr, want)
		}
	}
	for text, want := range map[string]float64{"2.5": 2.5, ".5": 0.5, "２．５": 2.5, "２。５": 2.5, "2,5": 2.5, "0,500": 0.5, "1,000.25": 1000.25, "1.000": 1} {
		if got, err := Decimal(text); err != nil || got != want {
			t.Errorf("%q is %v (%v), want %v", text, got, err, want)
		}
		if whole, err := Whole(text); err == nil {
			t.Errorf("%q passes for the whole number %d", text, whole)
		}
	}
	for _, text := range []string{"", "ten", "NaN", "inf", "0x10", "1e3", "1_000", "1,00,0", "1 00", "1.000,5", "10²", "--1", ","} {
		_, wholeErr := Whole(text)
		if _, err := Decimal(text); err == nil || wholeErr == nil {
			t.Errorf("%q passes for a number", text)
		}
	}
}
