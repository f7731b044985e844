package tourney

import (
	"errors"

	"busbar/sim/holdem"
	"busbar/sim/internal/codec"
)

// Errors from reading a snapshot or a command.
var (
	ErrDamaged = codec.ErrDamaged
	ErrVersion = errors.New("the tournament's data is from another version of the game")
)

// codeVersion writes a version, or reads any up to it.
func codeVersion(c *codec.Coder, latest uint8) (version uint8) {
	version = latest
	if codec.Number(c, &version); version < 1 || version > latest {
		c.Fail(ErrVersion)
	}
	return version
}

const commandVersion = 2

func (cmd *Command) code(c *codec.Coder) {
	version := uint8(commandVersion)
	if cmd.mayBeShort {
		version = 1
	}
	version = codeVersion(c, version)
	codec.Number(c, &cmd.Kind)
	codec.Number(c, &cmd.At)
	if cmd.Kind >= Withdraw {
		codec.Number(c, &cmd.Player)
	}
	if cmd.Kind == Register {
		c.Text(&cmd.Account)
		c.Text(&cmd.Name)
		c.Bools(&cmd.Bot)
	}
	if cmd.Kind == Act {
		codec.Number(c, &cmd.Hand)
		codec.Number(c, &cmd.Turn)
		codec.Number(c, &cmd.Action.Kind)
		codec.Number(c, &cmd.Action.To)
		cmd.mayBeShort = version == 1 && cmd.Action.Kind == holdem.Raise
	}
}

// AppendCommands adds commands to a journal. An action takes about 15 bytes. Journals may be joined end to end.
func AppendCommands(journal []byte, commands ...Command) []byte {
	c := &codec.Coder{Data: journal}
	for _, cmd := range commands {
		cmd.code(c)
	}
	return c.Data
}

// ReadCommands reads a journal.
func ReadCommands(journal []byte) (commands []Command, err error) {
	for c := (&codec.Coder{Data: journal, Reading: true}); len(c.Data) > 0; {
		var cmd Command
		if cmd.code(c); !c.Check(cmd.Kind >= Tick && cmd.Kind < kindCount) {
			return nil, c.Err
		}
		commands = append(commands, cmd)
	}
	return commands, nil
}
