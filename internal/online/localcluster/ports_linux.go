package localcluster

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
)

// A cluster's ports are one block. They lie below those of outgoing connections, which could otherwise take one while its process restarts.
const firstPort, blockSize, blocks = 20_000, 16, 750

// claims listen on the first port of each block until this program ends, to keep other clusters out of the rest.
var claims struct {
	sync.Mutex
	held []net.Listener
}

// claimAddresses returns the others of a block that is free.
func claimAddresses() (addresses []string, err error) {
	for _, block := range rand.Perm(blocks) {
		if addresses, err = claimBlock(firstPort + block*blockSize); err == nil {
			return addresses, nil
		}
	}
	return nil, fmt.Errorf("no ports on loopback are free: %w", err)
}

func claimBlock(first int) (addresses []string, err error) {
	claim, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", first))
	if err != nil {
		return nil, err
	}
	for port := first + 1; port < first+blockSize; port++ {
		probe, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
		if err != nil {
			return nil, errors.Join(err, claim.Close())
		}
		addresses = append(addresses, probe.Addr().String())
		_ = probe.Close() // nobody has been answered on it
	}
	claims.Lock()
	defer claims.Unlock()
	claims.held = append(claims.held, claim)
	return addresses, nil
}
