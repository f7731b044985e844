package live

import (
	"reflect"
	"time"
)

// glideTime spans three updates, so that one that comes late does not show.
const glideTime = 100 * time.Millisecond

// Object is one thing in a Space.
type Object struct {
	space *Space
	// glideBegan is when the numbers set out from where from has them.
	glideBegan time.Duration
	Owner      int
	values
	from [MaxFields]float32

	identity
	id int // 0 until the server has given one
	// born is when this player first saw it.
	born time.Duration

	// What an owner has yet to send.
	changed              uint64
	announced, destroyed bool
}

// Mine reports whether this player may change the object.
func (o *Object) Mine() bool { return o.Owner == o.space.me && !o.destroyed }

// Gone reports whether the object has been destroyed, or the server would not take it.
func (o *Object) Gone() bool { return o.destroyed }

// Age is how long this player has known the object.
func (o *Object) Age() time.Duration { return o.space.now - o.born }

// Key stays the same for as long as the object lasts.
func (o *Object) Key() uint32 { return o.handle }

// Destroy removes the object, if it is this player's.
func (o *Object) Destroy() { o.destroyed = o.destroyed || o.Mine() }

// glided is the share of the way that the numbers have come.
func (o *Object) glided() float32 {
	return min(float32(o.space.now-o.glideBegan)/float32(glideTime), 1)
}

// hear takes another player's change, and sets out towards it from where the object is shown.
func (o *Object) hear(r *reader) {
	share := o.glided()
	for i := range o.used {
		o.from[i] += (float32(o.numbers[i]) - o.from[i]) * share
	}
	o.glideBegan = o.space.now
	o.read(r)
}

// land ends a glide at once.
func (o *Object) land() { o.glideBegan = o.space.now - glideTime }

func (o *Object) show(fields []reflect.Value) {
	left := float64(1 - o.glided())
	for i, field := range fields {
		number := o.numbers[i]
		switch {
		case field.CanFloat():
			field.SetFloat((float64(number) + (float64(o.from[i])-float64(number))*left) / steps)
		case field.CanInt():
			field.SetInt(int64(number))
		case field.CanUint():
			field.SetUint(uint64(uint32(number)))
		case field.Kind() == reflect.String:
			field.SetString(o.text(i))
		default:
			field.SetBool(number != 0)
		}
	}
}
