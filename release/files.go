package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"testing/fstest"
	"time"
)

// files is a folder in memory, by paths with forward slashes.
type files map[string][]byte

func readFolder(folder string) (files, error) {
	read, tree := files{}, os.DirFS(folder)
	return read, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			read[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
}

func (f files) under(folder string) files {
	moved := files{}
	for name, data := range f {
		moved[path.Join(folder, name)] = data
	}
	return moved
}

// withSums adds the list that `sha256sum -c` reads.
func (f files) withSums() files {
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(f)) {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(f[name]), name)
	}
	f["SHA256SUMS"] = sums
	return f
}

func (f files) write(folder string) error {
	err := os.MkdirAll(folder, 0o755)
	for name, data := range f {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	return err
}

// tree is the files with their modes, and with every folder on the way to them.
func (f files) tree() fs.FS {
	tree, now := fstest.MapFS{}, time.Now()
	for name, data := range f {
		tree[name] = &fstest.MapFile{Data: data, Mode: 0o644, ModTime: now}
		if path.Base(name) == "busbar" {
			tree[name].Mode = 0o755
		}
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			tree[folder] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	return tree
}

func (f files) zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	err := errors.Join(archive.AddFS(f.tree()), archive.Close())
	return out.Bytes(), err
}

func (f files) tarGz() ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	archive := tar.NewWriter(packer)
	err := errors.Join(archive.AddFS(f.tree()), archive.Close(), packer.Close())
	return out.Bytes(), err
}
