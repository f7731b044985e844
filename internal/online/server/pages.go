package server

import (
	"bytes"
	"cmp"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// pages serves a web build. Each file is compressed once, since a compressor for each download would let slow ones fill the memory.
type pages struct {
	files fs.FS

	mu     sync.Mutex
	packed []packedFile
}

type packedFile struct {
	name, contentType string
	info              fs.FileInfo
	data              []byte
}

func (p *pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w = steadyWriter{w}
	w.Header().Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && r.Header.Get("Range") == "" {
		if file, ok := p.pack(cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")); ok {
			w.Header().Set("Content-Encoding", "gzip")
			w.Header().Set("Content-Type", file.contentType)
			http.ServeContent(w, r, file.name, file.info.ModTime(), bytes.NewReader(file.data))
			return
		}
	}
	http.FileServerFS(p.files).ServeHTTP(w, r)
}

// pack leaves whatever is not a plain file to the file server, which says what is wrong.
func (p *pages) pack(name string) (packedFile, bool) {
	info, err := fs.Stat(p.files, name)
	if err != nil || !info.Mode().IsRegular() {
		return packedFile{}, false
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	// Where case is ignored, one file has many names.
	if at := slices.IndexFunc(p.packed, func(old packedFile) bool {
		return os.SameFile(old.info, info) && old.info.ModTime().Equal(info.ModTime()) && old.info.Size() == info.Size()
	}); at >= 0 {
		return p.packed[at], true
	}
	plain, err := fs.ReadFile(p.files, name)
	if err != nil {
		return packedFile{}, false
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(plain) // a buffer takes everything
	_ = packer.Close()
	file := packedFile{name, cmp.Or(mime.TypeByExtension(path.Ext(name)), http.DetectContentType(plain)), info, packed.Bytes()}
	p.packed = append(slices.DeleteFunc(p.packed, func(old packedFile) bool { return old.name == name }), file)
	return file, true
}

// steadyWriter lets a download take any time, so long as it keeps moving.
type steadyWriter struct{ http.ResponseWriter }

func (w steadyWriter) Write(data []byte) (int, error) {
	if err := http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(stallTime)); err != nil {
		return 0, err
	}
	return w.ResponseWriter.Write(data)
}
