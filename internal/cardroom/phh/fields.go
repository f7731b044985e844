package phh

import (
	"errors"
	"fmt"

	"busbar/internal/typed"
)

// fields is a hand's table, and the first fault that was found in it.
type fields struct {
	table map[string]any
	err   error
}

// field reads a key that must be there.
func field[T any](f *fields, key string, as func(any) (T, error)) (value T) {
	raw, ok := f.table[key]
	switch {
	case f.err != nil:
	case !ok:
		f.err = fmt.Errorf("%s is missing", key)
	default:
		var err error
		if value, err = as(raw); err != nil {
			f.err = fmt.Errorf("%s: %w", key, err)
		}
	}
	return value
}

func as[T any](raw any, what string) (T, error) {
	value, ok := raw.(T)
	if !ok {
		return value, fmt.Errorf("%s is not %s", typed.Quote(fmt.Sprint(raw)), what)
	}
	return value, nil
}

func asText(raw any) (string, error) { return as[string](raw, "text in quotes") }

func asTruth(raw any) (bool, error) { return as[bool](raw, "true or false, with no quotes") }

func asNumber(raw any) (float64, error) {
	if whole, ok := raw.(int64); ok {
		return float64(whole), nil
	}
	return as[float64](raw, "a number, with no quotes")
}

func listOf[T any](as func(any) (T, error)) func(any) ([]T, error) {
	return func(raw any) ([]T, error) {
		items, ok := raw.([]any)
		if !ok {
			return nil, errors.New("this must be a list in [ ]")
		}
		list := make([]T, len(items))
		for i, item := range items {
			var err error
			if list[i], err = as(item); err != nil {
				return nil, err
			}
		}
		return list, nil
	}
}
