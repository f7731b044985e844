package server

import (
	"math"
	"runtime/debug"
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// machine is what this process may use.
type machine struct {
	memory int
	// files is how many may be open for connections.
	files int
}

// thisMachine also has the collector keep garbage from passing the limit, unless GOMEMLIMIT has set one.
var thisMachine = sync.OnceValue(func() machine {
	const filesForStorage, unknownMemory = 128, 2 << 30
	memory, err := memlimit.FromSystem()
	if err != nil {
		memory = unknownMemory
	}
	if container, err := memlimit.FromCgroup(); err == nil {
		memory = min(memory, container)
	}
	chosen := debug.SetMemoryLimit(-1)
	memory = min(memory, addressSpaceLeft(), uint64(chosen), math.MaxInt)
	if chosen == math.MaxInt64 {
		debug.SetMemoryLimit(int64(memory / 5 * 4))
	}
	files := int(min(mostFiles(), math.MaxInt32))
	return machine{int(memory), files - min(filesForStorage, files/4)}
})
