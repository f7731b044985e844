package tourney

import (
	"encoding/binary"
	"errors"
)

// Errors from reading a snapshot or a command.
var (
	ErrDamaged = errors.New("the tournament's data is cut short or damaged")
	ErrVersion = errors.New("the tournament's data is from another version of the game")
)

// coder runs over a value's fields to write them or to read them, so that one list serves both ways.
type coder struct {
	data    []byte
	reading bool
	err     error
}

type whole interface {
	~uint8 | ~int | ~int32 | ~int64
}

// wholes codes numbers. A negative one is rare, and takes ten bytes.
func wholes[T whole](c *coder, values ...*T) {
	for _, value := range values {
		if !c.reading {
			c.data = binary.AppendUvarint(c.data, uint64(*value))
		} else if n, size := binary.Uvarint(c.data); c.check(size > 0 && uint64(T(n)) == n) {
			*value, c.data = T(n), c.data[size:]
		}
	}
}

// check fails the read unless something holds, and reports whether all is still well.
func (c *coder) check(ok bool) bool {
	if !ok && c.err == nil {
		c.err = ErrDamaged
	}
	return c.err == nil
}

func (c *coder) version(current uint8) {
	found := current
	if wholes(c, &found); found != current {
		c.err = ErrVersion
	}
}

func (c *coder) bools(values ...*bool) {
	for _, value := range values {
		var bit uint8
		if *value {
			bit = 1
		}
		wholes(c, &bit)
		*value = bit == 1
	}
}

func (c *coder) strings(values ...*string) {
	for _, value := range values {
		size := len(*value)
		if wholes(c, &size); !c.reading {
			c.data = append(c.data, *value...)
		} else if c.check(size >= 0 && size <= len(c.data)) {
			*value, c.data = string(c.data[:size]), c.data[size:]
		}
	}
}

// each codes a list. An item takes at least a byte, which bounds what damaged data can allocate.
func each[T any](c *coder, items *[]T, code func(*T)) {
	count := len(*items)
	if wholes(c, &count); c.reading && c.check(count >= 0 && count <= len(c.data)) && count > 0 {
		*items = make([]T, count)
	}
	for i := 0; i < len(*items) && c.err == nil; i++ {
		code(&(*items)[i])
	}
}

const commandVersion = 1

func (cmd *Command) code(c *coder) {
	c.version(commandVersion)
	wholes(c, &cmd.Kind)
	wholes(c, &cmd.At)
	if cmd.Kind >= Withdraw {
		wholes(c, &cmd.Player)
	}
	if cmd.Kind == Register {
		c.strings(&cmd.Account, &cmd.Name)
		c.bools(&cmd.Bot)
	}
	if cmd.Kind == Act {
		wholes(c, &cmd.Hand)
		wholes(c, &cmd.Turn)
		wholes(c, &cmd.Action.Kind)
		wholes(c, &cmd.Action.To)
	}
}

// AppendCommands adds commands to a journal. An action takes about 15 bytes. Journals may be joined end to end.
func AppendCommands(journal []byte, commands ...Command) []byte {
	c := &coder{data: journal}
	for _, cmd := range commands {
		cmd.code(c)
	}
	return c.data
}

// ReadCommands reads a journal.
func ReadCommands(journal []byte) (commands []Command, err error) {
	for c := (&coder{data: journal, reading: true}); len(c.data) > 0; {
		var cmd Command
		if cmd.code(c); !c.check(cmd.Kind >= Tick && cmd.Kind < kindCount) {
			return nil, c.err
		}
		commands = append(commands, cmd)
	}
	return commands, nil
}
