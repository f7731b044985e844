package live

import (
	"reflect"
	"time"
)

// glideTime spans three updates, so that one that comes late does not show.
const glideTime = 100 * time.Millisecond

// Object is one thing in a Space.
type Object struct {
	// What every update touches comes first, to share as few cache lines as it can.
	Owner int
	// glideBegan is when the numbers set out from where from has them.
	glideBegan time.Duration
	values
	from [MaxFields]float32

	// Maker is the Owner, unless the object is a lasting one whose maker is away.
	Maker int
	space *Space
	identity
	id int // 0 until the server has given one
	// born is when this player first saw it.
	born time.Duration

	// changed is the fields that an owner has yet to send, and unechoed those that the server has yet to send back.
	changed, unechoed mask
	// announced is whether the server has been told of it, and not yet of its end.
	announced, destroyed bool
	// stale marks what a Reset has not met yet.
	stale bool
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

// owes reports whether the server may lack one of the owner's changes.
func (o *Object) owes() bool { return o.changed|o.unechoed != 0 }

func (o *Object) name() name { return o.ownedBy(o.Owner) }

// appendNews adds to a batch what the server has yet to be told by the object's owner.
func (o *Object) appendNews(batch []byte) []byte {
	switch {
	case o.id == 0 && (o.announced || o.destroyed):
		return batch // anything more must wait for its id
	case o.id == 0:
		batch = o.identity.append(appendHead(batch, create, 0))
		o.announced, o.changed = true, o.everyField()
	case o.destroyed && o.announced:
		o.announced = false
		return appendHead(batch, destroy, o.id)
	case o.destroyed || o.changed == 0:
		return batch
	default:
		batch = appendHead(batch, change, o.id)
	}
	batch = o.values.append(batch, o.changed)
	o.changed, o.unechoed = 0, o.unechoed|o.changed
	return batch
}

// hearEcho notes which of its owner's changes have got through. The owner is ahead of them.
func (o *Object) hearEcho(echo *values, fields mask) {
	o.unechoed &^= fields &^ o.differences(echo)
}

// left is the share of the way that the numbers have yet to come.
func (o *Object) left(now time.Duration) float32 {
	return float32(max(o.glideBegan+glideTime-now, 0)) * (1 / float32(glideTime))
}

// hear takes another player's change, and sets out towards it from where the object is shown.
func (o *Object) hear(now time.Duration, r *reader) {
	share := 1 - o.left(now)
	for i := range o.used {
		o.from[i] += (float32(o.numbers[i]) - o.from[i]) * share
	}
	o.glideBegan = now
	o.read(r)
}

// land ends a glide at once.
func (o *Object) land() { o.glideBegan = o.space.now - glideTime }

func (o *Object) show(fields []reflect.Value) {
	left := float64(o.left(o.space.now))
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
