package server

import (
	"net/netip"
	"testing"

	"busbar/internal/online/wire"
)

func TestEachAddressGetsHalfOfWhatTheOthersLeave(t *testing.T) {
	rooms := newRoomPool(DefaultLimits.LiveRooms)
	takeAll := func(from netip.Prefix, want int, why *wire.Refusal) {
		t.Helper()
		taken := 0
		for rooms.take(from, 1) == nil {
			taken++
		}
		if err := rooms.check(from, 1); taken != want || err.Error() != why.Error() {
			t.Errorf("%v took %d and was then %v, want %d and %v", from, taken, err, want, why)
		}
	}
	school, other := netip.MustParsePrefix("192.0.2.1/32"), netip.MustParsePrefix("192.0.2.2/32")
	share := wire.Refuse(wire.TooManyRoomsFromAddress)
	takeAll(school, 250, share)
	takeAll(other, 125, share)
	takeAll(nobody, 125, wire.Limit(wire.TooManyRooms, 500))

	rooms.release(school, 250)
	rooms.release(other, 125)
	if rooms.release(nobody, 125); rooms.used != 0 || len(rooms.held) != 0 {
		t.Errorf("%d are still in use, by %v", rooms.used, rooms.held)
	}
}
