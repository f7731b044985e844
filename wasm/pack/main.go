// Pack completes a web build. Given the folder that holds the program, its glue, the font and the licences,
// it adds the icons, the page and the service worker, which both name every other file by its hash.
//
// Run it from the top of the source tree.
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"text/template"

	"busbar/internal/kit/paint"
)

const sources = "wasm"

// build is what the page and the worker know of the files that go with them.
type build struct {
	// Build changes with any of them, and with the page and the worker themselves.
	Build string `json:"build"`
	// Program is the hash that Go has put in busbar.wasm, and Bytes is its size.
	Program string          `json:"program"`
	Bytes   int             `json:"bytes"`
	Files   map[string]file `json:"files"`
}

type file struct {
	Version   string `json:"version"`
	Integrity string `json:"integrity"`
	// OnDemand files are kept for playing offline only once they have been used.
	OnDemand bool `json:"onDemand,omitempty"`
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./wasm/pack FOLDER")
	}
	if err := pack(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func pack(folder string) error {
	files, err := drawIcons()
	if err != nil {
		return err
	}
	err = errors.Join(
		read(files, sources, "manifest.json"),
		read(files, folder, "busbar.wasm", "wasm_exec.js", "licences.txt", paint.FallbackFile))
	if err != nil {
		return err
	}
	b, err := describe(files)
	if err != nil {
		return err
	}
	// The first pass gives the text that the build is named after.
	for range 2 {
		if err := errors.Join(render(files, "index.html", b), render(files, "sw.js", b)); err != nil {
			return err
		}
		b.Build = hash(append(files["index.html"], files["sw.js"]...)).Version
	}
	err = read(files, sources, "server.js")
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}

func read(into map[string][]byte, folder string, names ...string) (err error) {
	for _, name := range names {
		if into[name], err = os.ReadFile(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

func describe(files map[string][]byte) (build, error) {
	program := files["busbar.wasm"]
	stamp := regexp.MustCompile(`Go build ID: "([^"]+)"`).FindSubmatch(program)
	if stamp == nil {
		return build{}, errors.New("busbar.wasm has no build ID")
	}
	b := build{Program: string(stamp[1]), Bytes: len(program), Files: map[string]file{}}
	for name, data := range files {
		f := hash(data)
		f.OnDemand = name == paint.FallbackFile
		b.Files[name] = f
	}
	return b, nil
}

func hash(data []byte) file {
	sum := sha256.Sum256(data)
	return file{Version: fmt.Sprintf("%x", sum[:8]), Integrity: "sha256-" + base64.StdEncoding.EncodeToString(sum[:])}
}

// render fills in a template. The page holds its own style and scripts, so that no cache can part them.
func render(into map[string][]byte, name string, b build) error {
	form, err := template.New(name).Funcs(template.FuncMap{
		"source": func(name string) (string, error) {
			text, err := os.ReadFile(filepath.Join(sources, name))
			return string(text), err
		},
		"json": func(b build) (string, error) {
			text, err := json.Marshal(b)
			return string(text), err
		},
	}).ParseFiles(filepath.Join(sources, name))
	if err != nil {
		return err
	}
	var text bytes.Buffer
	err = form.Execute(&text, b)
	into[name] = text.Bytes()
	return err
}
