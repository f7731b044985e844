package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// addressOf is the client's address. Behind proxies it is the last hop that is not one of them, as a client may write anything before that.
func addressOf(r *http.Request, proxies []netip.Prefix) netip.Prefix {
	address, _ := parseHop(r.RemoteAddr) // all that is not TCP counts as one address
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, ok := parseHop(strings.TrimSpace(hop))
		if !ok || !slices.ContainsFunc(proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) }) {
			break
		}
		address = earlier
	}
	return networkOf(address)
}

// parseHop reads an address with or without its port, since proxies differ.
func parseHop(hop string) (netip.Addr, bool) {
	address, err := netip.ParseAddr(strings.TrimSuffix(strings.TrimPrefix(hop, "["), "]"))
	if err != nil {
		var withPort netip.AddrPort
		withPort, err = netip.ParseAddrPort(hop)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone(""), err == nil
}

// networkOf takes a whole IPv6 network as one address, since a single host may have all of it.
func networkOf(address netip.Addr) netip.Prefix {
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}
