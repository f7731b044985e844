//go:build !js

package i18n

import "testing"

func TestSystemReadsTheEnvironmentAsGettextDoes(t *testing.T) {
	for _, c := range []struct{ list, all, messages, lang, want string }{
		{"", "", "", "ja_JP.UTF-8", "ja"},
		{"", "", "", "de_DE.UTF-8", "en"},
		{"", "", "", "jam_JM", "en"},
		{"", "", "en_GB", "ja_JP", "en"},
		{"", "ja", "en_GB", "en_GB", "ja"},
		{"de:ja:en", "", "", "en_GB.UTF-8", "ja"},
		{"en_GB:ja", "", "", "ja_JP.UTF-8", "en"},
		{"fr", "", "", "ja_JP.UTF-8", "ja"},
		{"ja", "C", "", "ja_JP.UTF-8", "en"},
	} {
		for name, value := range map[string]string{"LANGUAGE": c.list, "LC_ALL": c.all, "LC_MESSAGES": c.messages, "LANG": c.lang} {
			t.Setenv(name, value)
		}
		if got := System(); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}
