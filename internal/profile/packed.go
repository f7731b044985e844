package profile

import (
	"bytes"
	"compress/flate"
	"io"
	"sync"

	"busbar/internal/work"
)

// mostUnpacked bounds what a few bytes of a record may inflate to. It is the limit on a level file.
const mostUnpacked = 128 << 20

// packed is deflated data.
type packed []byte

// deflaters are reused, since each takes about a megabyte and a running game is saved every few seconds.
var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // only a bad level gives an error
	return deflater
}}

func pack(data []byte) packed { return packMetered(data, new(work.Meter)) }

func packMetered(data []byte, meter *work.Meter) packed {
	if len(data) == 0 {
		return nil
	}
	var out bytes.Buffer
	deflater, _ := deflaters.Get().(*flate.Writer) // the pool holds nothing else
	defer deflaters.Put(deflater)
	deflater.Reset(&out)
	meter.Pour(deflater, data)
	_ = deflater.Close()
	return out.Bytes()
}

// repacker is for data that is large, and mostly the same from one save to the next.
type repacker struct {
	last   []byte
	packed packed
}

func (r *repacker) pack(data []byte, meter *work.Meter) packed {
	if !bytes.Equal(data, r.last) {
		*r = repacker{data, packMetered(data, meter)}
	}
	return r.packed
}

func (p packed) unpack() ([]byte, error) {
	if len(p) == 0 {
		return nil, nil
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(p)), mostUnpacked+1))
	if err != nil || len(data) > mostUnpacked {
		return nil, errDamaged
	}
	return data, nil
}
