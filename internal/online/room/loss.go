package room

import "slices"

// CutAtLoss parts the records that follow a snapshot unbroken from the rest, in which a nil stands for each run
// that damage has lost. If there is any rest, Service.Load must make what it can of it and then store a snapshot.
func CutAtLoss(records [][]byte) (whole, rest [][]byte) {
	if at := slices.IndexFunc(records, func(record []byte) bool { return record == nil }); at >= 0 {
		return records[:at], records[at:]
	}
	return records, nil
}
