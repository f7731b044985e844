package cli

import (
	"regexp"
	"strings"
	"testing"
)

func inLanguage(t *testing.T, tag string, args ...string) string {
	t.Helper()
	t.Setenv("LC_ALL", tag)
	t.Setenv("LANGUAGE", tag)
	var out strings.Builder
	Main(args, &out, &out, nil)
	return out.String()
}

func TestHelpAndErrorsFollowTheSystemsLanguage(t *testing.T) {
	prose := regexp.MustCompile(`\b(the|a|to|of|for|and)\b [a-z]`)
	for _, command := range []string{
		"", "play", "edit", "run", "verify", "render", "generate", "serve", "mines", "mines solve", "holdem", "holdem replay", "holdem simulate",
	} {
		for line := range strings.Lines(inLanguage(t, "ja", strings.Fields(command+" --help")...)) {
			if prose.MatchString(line) && !strings.HasPrefix(line, "  completion") {
				t.Errorf("the help of %q has %q", command, line)
			}
		}
	}
	if got, want := inLanguage(t, "ja", "run", "--bogus"), "busbar: --bogus というフラグはありません\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, board := range []string{"0 3", "9 9 -m 81", "9 9 -m -1", "5000 5000", "2 2 2 2 2 2 2 2 2"} {
		got := strings.TrimPrefix(inLanguage(t, "ja", strings.Fields("mines solve "+board)...), "busbar: ")
		if got == "" || strings.ContainsAny(got, "aeiou") {
			t.Errorf("mines %s is refused with %q", board, got)
		}
	}
}

func TestReportsAreTheSameInEveryLanguage(t *testing.T) {
	for _, args := range [][]string{{"run", "../../assets/levels/sandbox.json"}, {"run", "--json", "../../assets/levels/sandbox.json"}} {
		if english, japanese := inLanguage(t, "en", args...), inLanguage(t, "ja", args...); english != japanese || !strings.Contains(english, "Sandbox") {
			t.Errorf("%v prints\n%s\nand in Japanese\n%s", args, english, japanese)
		}
	}
}
