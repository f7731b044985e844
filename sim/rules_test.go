package sim

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheDigestIsOfEveryFileOfTheRulesAndOfNoTest(t *testing.T) {
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		ofRules := path.Ext(name) == ".go" && (path.Dir(name) == "." || strings.HasPrefix(name, "internal/"))
		if _, missing := fs.Stat(source, name); ofRules && (missing != nil) != strings.HasSuffix(name, "_test.go") {
			t.Errorf("the patterns in rules.go are wrong about %s", name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheDigestChangesWithTheCodeAndNotWithItsLineEndings(t *testing.T) {
	digest := func(text string) string { return digestOf(fstest.MapFS{"internal/lan/loss.go": {Data: []byte(text)}}) }
	if was := digest("const limit = 1\n"); digest("const limit = 2\n") == was || digest("const limit = 1\r\n") != was {
		t.Error("it does not")
	}
}
