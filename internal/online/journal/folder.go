package journal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"busbar/internal/online/journal/filestore"
)

// The streams that hold the logs and the two buckets, and the subjects in the buckets.
const (
	logsStream, objectsStream, noticesStream = "ROOMS", "OBJ_" + objectsBucket, "KV_" + noticesBucket
	chunkSubjects, noticeSubjects            = "$O." + objectsBucket + ".C.", "$KV." + noticesBucket + "."
)

// folder is the path of a data folder.
type folder string

func (f folder) path(names ...string) string {
	return filepath.Join(string(f), filepath.Join(names...))
}

// data holds all that is stored, so that one rename replaces it.
func (f folder) data() string { return f.path("jetstream") }

func (f folder) receipts() string { return filepath.Join(f.data(), "$G", "receipts") }

func (f folder) stream(name string) filestore.Stream {
	return filestore.Stream(filepath.Join(f.data(), "$G", "streams", name))
}

func (f folder) streams() []filestore.Stream {
	return []filestore.Stream{f.stream(logsStream), f.stream(objectsStream), f.stream(noticesStream)}
}

// draft is where the data is rebuilt.
func (f folder) draft() folder { return folder(f.path("rebuilding")) }

// setAside moves the data, just as it is, to a folder that nothing deletes.
func (f folder) setAside() (kept string, err error) {
	if err := os.MkdirAll(f.path("damaged"), 0o700); err != nil {
		return "", err
	}
	if kept, err = os.MkdirTemp(f.path("damaged"), time.Now().UTC().Format("2006-01-02T150405Z-")); err != nil {
		return "", err
	}
	return kept, os.Rename(f.data(), folder(kept).data())
}

// settleDraft puts a draft in place if the data has been set aside, which happens only once it is complete. Any other is deleted.
func (f folder) settleDraft() error {
	if _, err := os.Stat(f.data()); errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(f.draft().data(), f.data()); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return os.RemoveAll(string(f.draft()))
}

// probe returns why some bytes could not be stored now. It writes as far into a file as the
// broker would have to, in case the limit is on the size of a file.
func (f folder) probe(size int) error {
	var end int64
	for _, stream := range f.streams() {
		end = max(end, stream.End())
	}
	path := f.path(fmt.Sprint("probe-", size))
	defer func() { _ = os.Remove(path) }() // the next of its size takes its place
	return writeSynced(path, end, make([]byte, size))
}

func writeSynced(path string, offset int64, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if _, err = file.WriteAt(data, offset); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
