package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// dist is where the bundle is built, once for all the tests.
var dist string

func TestMain(m *testing.M) {
	var err error
	if dist, err = os.MkdirTemp("", "busbar-dist"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	_ = os.Setenv("LANGUAGE", "en") // the tests read English, on any system
	status := m.Run()
	_ = os.RemoveAll(dist)
	os.Exit(status)
}

func bundleFile(t testing.TB, name string) string {
	t.Helper()
	if _, err := os.Stat(filepath.Join(dist, "web", "index.html")); err != nil {
		output(t, command(t, []string{"DIST=" + dist}, "bash", "build.sh", "web"))
	}
	return filepath.Join(dist, "web", name)
}

func readBundle(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(bundleFile(t, name))
	check(t, err)
	return data
}

// hostWith serves the bundle, with a handler of the test's for the program.
func hostWith(t testing.TB, program http.HandlerFunc) http.Handler {
	t.Helper()
	chromium(t)
	site := http.NewServeMux()
	site.Handle("/", http.FileServer(http.Dir(bundleFile(t, ""))))
	site.Handle("/busbar.wasm", program)
	return site
}

// plainHost does not know what a .wasm file is.
func plainHost(t testing.TB) http.Handler {
	t.Helper()
	return hostWith(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain")
		http.ServeFile(w, r, filepath.Join(dist, "web", "busbar.wasm"))
	})
}

func TestBundleHasTheFontLicences(t *testing.T) {
	licences := string(readBundle(t, "licences.txt"))
	for _, owner := range []string{"Bigelow & Holmes", "M+ FONTS PROJECT"} {
		if !strings.Contains(licences, owner) {
			t.Errorf("licences.txt does not name %s", owner)
		}
	}
}

func TestProgramIsSmallEnough(t *testing.T) {
	const limit = 8_000_000
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(readBundle(t, "busbar.wasm"))
	check(t, err)
	check(t, packer.Close())
	if t.Logf("busbar.wasm is %d bytes gzipped", packed.Len()); packed.Len() > limit {
		t.Errorf("that is over the limit of %d: see docs/programmers/interface.md", limit)
	}
}
