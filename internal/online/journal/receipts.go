package journal

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"sync"

	"busbar/internal/online/journal/filestore"
)

// receipt says how far a log has been acknowledged. Each message names the one before it, so
// only the loss of a log's last messages, or of its notice, would leave no trace without one.
type receipt struct {
	name     string
	sequence uint64
	posted   bool
}

// The file of receipts is slots of one size: a name, a sequence number, a flag and a CRC. A free
// slot has no name. The first has the title, and the version in place of a sequence number.
const (
	slotSize, nameSize = 64, 51
	receiptsTitle      = "busbar receipts"
	receiptsVersion    = 1
)

func (r receipt) encode() []byte {
	slot := make([]byte, nameSize, slotSize)
	copy(slot, r.name)
	if slot = append(binary.BigEndian.AppendUint64(slot, r.sequence), 0); r.posted {
		slot[len(slot)-1] = 1
	}
	return binary.BigEndian.AppendUint32(slot, crc32.ChecksumIEEE(slot))
}

func decodeReceipt(slot []byte) (receipt, bool) {
	if len(slot) < slotSize {
		return receipt{}, false
	}
	r := receipt{string(bytes.TrimRight(slot[:nameSize], "\x00")), binary.BigEndian.Uint64(slot[nameSize:]), slot[nameSize+8] == 1}
	return r, bytes.Equal(slot, r.encode())
}

// readReceipts returns those that are whole. A folder of release 1.0.0 has none.
func readReceipts(path string) (found map[string]receipt, flaws []filestore.Flaw, err error) {
	data, err := filestore.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	found = map[string]receipt{}
	for offset := 0; offset < len(data); offset += slotSize {
		switch r, ok := decodeReceipt(data[offset:min(offset+slotSize, len(data))]); {
		case !ok:
			flaws = append(flaws, filestore.Flaw{Place: filestore.Place{File: path, Offset: offset, Size: slotSize}, Fault: filestore.Unreadable})
		case r.name == receiptsTitle && r.sequence != receiptsVersion:
			return nil, nil, fmt.Errorf("%w: its receipts are of version %d", errLater, r.sequence)
		case r.name != receiptsTitle && r.name != "":
			found[r.name] = r
		}
	}
	return found, flaws, nil
}

// receipts is that file while it is written. A receipt follows its message to disk and is not
// synced, so it costs a write next to nothing, and a power cut can only leave it behind the log.
// Nil keeps none, as for a cluster, whose nodes mend one another.
type receipts struct {
	mu    sync.Mutex
	file  *os.File
	slots []receipt
	at    map[string]int
}

// writeReceipts puts a new file in place of the old.
func writeReceipts(path string, all []receipt) (*receipts, error) {
	r := &receipts{slots: slices.Insert(all, 0, receipt{name: receiptsTitle, sequence: receiptsVersion}), at: map[string]int{}}
	var data []byte
	for i, slot := range r.slots {
		r.at[slot.name], data = i, append(data, slot.encode()...)
	}
	err := writeSynced(path+".new", 0, data)
	if err == nil {
		err = os.Rename(path+".new", path)
	}
	if err == nil {
		r.file, err = os.OpenFile(path, os.O_WRONLY, 0)
	}
	return r, err
}

func (r *receipts) of(name string) receipt {
	if r == nil {
		return receipt{}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if at, ok := r.at[name]; ok {
		return r.slots[at]
	}
	return receipt{}
}

// change is for a log's one writer. Setting the sequence number to zero frees the slot.
func (r *receipts) change(name string, edit func(*receipt)) error {
	if r == nil {
		return nil
	}
	if len(name) > nameSize {
		return fmt.Errorf("the name %s is longer than %d bytes", name, nameSize)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	at, ok := r.at[name]
	if !ok {
		if at = slices.Index(r.slots, receipt{}); at < 0 {
			at, r.slots = len(r.slots), append(r.slots, receipt{})
		}
		r.at[name], r.slots[at].name = at, name
	}
	slot := &r.slots[at]
	if edit(slot); slot.sequence == 0 {
		*slot = receipt{}
		delete(r.at, name)
	}
	_, err := r.file.WriteAt(slot.encode(), int64(at)*slotSize)
	return err
}

// withdraw comes before what it takes back is deleted. It is synced, or a power cut could make that look lost.
func (r *receipts) withdraw(name string, edit func(*receipt)) error {
	if err := r.change(name, edit); err != nil || r == nil {
		return err
	}
	return r.file.Sync()
}

func (r *receipts) close() {
	if r != nil && r.file != nil {
		_ = errors.Join(r.file.Sync(), r.file.Close()) // at worst they are behind
	}
}
