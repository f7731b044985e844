// Package live keeps small objects, such as drones and notes, alike among the
// players of a room. An object's owner simulates it, the latest value wins, and
// the rules of the game never read it.
//
// A client has a [Space] and a server a [Store]. Neither knows the types: a new
// kind of object is a struct and a call of [Define].
package live

import (
	"fmt"
	"iter"
	"math"
	"reflect"
	"strings"
)

// Lifetime is what becomes of an object when its owner goes.
type Lifetime uint8

// The lifetimes.
const (
	// Fleeting objects go too.
	Fleeting Lifetime = iota
	// Lasting objects are stored with the room. Another player owns them until their maker is back.
	Lasting
)

// steps is how many parts of one a float64 is sent in.
const steps = 64

// Kind is a type of object.
type Kind[T any] struct {
	name     string
	lifetime Lifetime
}

// Define makes a kind of a struct with up to MaxFields exported fields, counting those of structs within it.
//
// A float64 is sent to the nearest 64th, and others see it glide from one value to the next. An angle should
// therefore go on past a full turn, and not wrap. A bool, an integer of 32 bits or a string changes at once.
// The first seven fields are the cheapest to send.
func Define[T any](name string, lifetime Lifetime) Kind[T] {
	if len(name) > maxKindName || len(fieldsOf(new(T))) > MaxFields {
		panic("live: the kind " + name + " has too long a name, or too many fields")
	}
	return Kind[T]{name, lifetime}
}

func fieldsOf[T any](value *T) []reflect.Value {
	return appendFields(make([]reflect.Value, 0, MaxFields), reflect.ValueOf(value).Elem())
}

func appendFields(fields []reflect.Value, v reflect.Value) []reflect.Value {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields would describe each one too, on every Set and Get
			fields = appendFields(fields, v.Field(i))
		}
		return fields
	case v.CanSet() && (v.CanInt() || v.CanUint() || v.CanFloat() || v.Kind() == reflect.Bool || v.Kind() == reflect.String):
		return append(fields, v)
	default:
		panic(fmt.Sprintf("live: a field of type %v is not exported, or cannot be sent", v.Type()))
	}
}

// Create adds an object that this player owns.
func (k Kind[T]) Create(space *Space, value T) *Object {
	object := space.create(k.name, k.lifetime)
	k.Set(object, value)
	return object
}

// Set changes an object, if it is this player's. Only the fields that differ are sent.
// Strings are cut short where they pass MaxText together.
func (k Kind[T]) Set(object *Object, value T) {
	if !object.Mine() {
		return
	}
	room := MaxText
	for i, field := range fieldsOf(&value) {
		var number int32
		var text string
		switch {
		case field.CanFloat():
			number = int32(min(max(math.Round(field.Float()*steps), math.MinInt32), math.MaxInt32))
		case field.CanInt():
			number = int32(field.Int())
		case field.CanUint():
			number = int32(field.Uint())
		case field.Kind() == reflect.String:
			text = strings.ToValidUTF8(field.String()[:min(field.Len(), room)], "")
			room -= len(text)
		case field.Bool():
			number = 1
		}
		if object.put(i, number, text) {
			object.changed |= 1 << i
		}
	}
}

// Get returns an object as it should be shown now.
func (k Kind[T]) Get(object *Object) (value T) {
	object.show(fieldsOf(&value))
	return value
}

// All yields the objects of this kind, this player's own among them.
func (k Kind[T]) All(space *Space) iter.Seq2[*Object, T] {
	return func(yield func(*Object, T) bool) {
		var value T
		fields := fieldsOf(&value)
		for object := range space.objects() {
			if object.kind != k.name {
				continue
			}
			if object.show(fields); !yield(object, value) {
				return
			}
		}
	}
}
