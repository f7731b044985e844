package profile

import (
	"bytes"
	"compress/flate"
	"io"
)

// mostUnpacked bounds what a few bytes of a record may inflate to. It is the limit on a level file.
const mostUnpacked = 128 << 20

// packed is deflated data. A browser stores only about 5 MB of text for a site.
type packed []byte

func pack(data []byte) packed {
	if len(data) == 0 {
		return nil
	}
	// Only a bad level or a failing writer gives an error, and here there is neither.
	var out bytes.Buffer
	deflater, _ := flate.NewWriter(&out, flate.BestSpeed)
	_, _ = deflater.Write(data)
	_ = deflater.Close()
	return out.Bytes()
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
