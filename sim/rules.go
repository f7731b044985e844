package sim

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"sync"
)

// source is that of this package and those under internal. No pattern can say "but not a test", so these go by how a name ends.
//
//go:embed *[^t].go *[^s]t.go internal/*/*[^t].go internal/*/*[^s]t.go internal/*/*[^t]est.go
var source embed.FS

// RulesDigest sums up the code of the rules. Two builds that have the same one run every world alike.
// It is taken from the code itself, so that no change of a rule can leave it as it was.
func RulesDigest() string { return rulesDigest() }

var rulesDigest = sync.OnceValue(func() string { return digestOf(source) })

func digestOf(files fs.FS) string {
	sum := sha256.New()
	_ = fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, _ error) error { // what is embedded can be read
		text, _ := fs.ReadFile(files, path)                       // a folder has none
		sum.Write(bytes.ReplaceAll(text, []byte("\r"), []byte{})) // which a checkout on Windows may add
		return nil
	})
	return hex.EncodeToString(sum.Sum(nil)[:8])
}
