package sim

import (
	"iter"

	"busbar/sim/internal/lan"
)

// Service is a kind of traffic: what a device can use, and a wan or a host provides.
type Service uint8

// The services. A set of them is saved by these numbers.
const (
	Outside = Service(lan.Outside) + iota
	Files
	Video
	Control
	// ServiceCount is the number of services, for ranging over them.
	ServiceCount = Service(lan.ServiceCount)
)

var providers = func() (kinds [ServiceCount]Kind) {
	for _, kind := range KindsThat(Kind.Provides) {
		kinds[specs[kind].Serves] = kind
	}
	return kinds
}()

// Provider returns the kind of part that serves it.
func (s Service) Provider() Kind { return providers[s] }

// String is the name of its provider, which is how files write it.
func (s Service) String() string { return s.Provider().String() }

// Services is a set of services.
type Services uint8

// ServicesOf returns the set of some services.
func ServicesOf(services ...Service) (set Services) {
	for _, service := range services {
		set |= 1 << service
	}
	return set
}

// Has reports whether a service is in the set.
func (s Services) Has(service Service) bool { return s&ServicesOf(service) != 0 }

// All yields the services in order.
func (s Services) All() iter.Seq[Service] {
	return func(yield func(Service) bool) {
		for service := range ServiceCount {
			if s.Has(service) && !yield(service) {
				return
			}
		}
	}
}

// Needs is what a device must have a route to. Any other part needs nothing.
func (p Part) Needs() Services {
	if p.Uses == 0 && p.Kind.IsDevice() {
		return ServicesOf(Outside)
	}
	return p.Uses
}

// Involves is what a device needs, or what a wan or a host provides.
func (p Part) Involves() Services {
	if p.Kind.Provides() {
		return ServicesOf(specs[p.Kind].Serves)
	}
	return p.Needs()
}

// Services returns those that some part on the LAN needs or provides.
func (b *board) Services() (set Services) {
	for service := range ServiceCount {
		if b.hasLAN && b.involved[service] > 0 {
			set |= ServicesOf(service)
		}
	}
	return set
}
