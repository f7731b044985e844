//go:build !js

// Package hosting is the server inside the desktop game.
package hosting

import (
	"context"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"

	"busbar/internal/online/client"
	"busbar/internal/online/server"
)

// usualPort is tried first, so that a link still works the next day.
const usualPort = 8731

// Server is stopped until it is started. It is for one goroutine.
type Server struct {
	options server.Options
	port    int
	// network is whether it listens beyond this computer. The rest are nil unless it is running.
	network bool
	running *server.Server
	stop    func()
}

// New returns a server that keeps its rooms in a folder, and serves the web build if there is one near the program.
func New(data string) *Server {
	program, _ := os.Executable() // if it is unknown, the working folder is looked in
	log := slog.New(slog.NewTextHandler(logFile(filepath.Join(data, "server.log")), &slog.HandlerOptions{Level: slog.LevelWarn}))
	return &Server{options: server.Options{Data: data, Web: webBuild(filepath.Dir(program)), Log: log}, port: usualPort}
}

func webBuild(beside string) string {
	for _, folder := range []string{filepath.Join(beside, "web"), filepath.Join(beside, "..", "Resources", "web"), filepath.Join("dist", "web")} {
		if _, err := os.Stat(filepath.Join(folder, "busbar.wasm")); err == nil {
			return folder
		}
	}
	return ""
}

// ServesPages reports whether a browser can join with nothing but a link.
func (s *Server) ServesPages() bool { return s.options.Web != "" }

// Start listens to this computer alone, or to its networks too. It returns the address for this
// game and the one to give out. If it was listening otherwise, its players connect again by themselves.
func (s *Server) Start(network bool) (own, shared client.Address, err error) {
	if s.stop == nil || s.network != network {
		s.Stop()
		if err := s.listen(network); err != nil {
			return "", "", err
		}
	}
	loopback := netip.AddrFrom4([4]byte{127, 0, 0, 1})
	if own, shared = s.at(loopback), s.at(loopback); network {
		if ip, ok := nearest(interfaceAddresses()); ok {
			shared = s.at(ip)
		}
	}
	return own, shared, nil
}

func (s *Server) at(ip netip.Addr) client.Address {
	return client.Address("http://" + netip.AddrPortFrom(ip, uint16(s.port)).String())
}

func (s *Server) listen(network bool) error {
	host := "127.0.0.1"
	if network {
		host = ""
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(s.port)))
	if err != nil {
		if listener, err = net.Listen("tcp", net.JoinHostPort(host, "0")); err != nil {
			return err
		}
	}
	running, err := server.New(s.options)
	if err != nil {
		_ = listener.Close() // nobody has been answered on it
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- running.Serve(ctx, listener) }()
	s.network, s.port = network, int(netip.MustParseAddrPort(listener.Addr().String()).Port())
	s.running, s.stop = running, func() {
		cancel()
		<-stopped // a failure has already shown, as a lost connection
	}
	return nil
}

// Check returns why rooms cannot be stored just now, such as a full disk. The server goes on by itself once they can.
func (s *Server) Check() error {
	if s.running == nil {
		return nil
	}
	return s.running.Check(context.Background())
}

// Stop stores every room, and lets go of the port and the folder.
func (s *Server) Stop() {
	if s.stop != nil {
		s.stop()
		s.running, s.stop = nil, nil
	}
}

func interfaceAddresses() (ips []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, the address given out is loopback, and the player is told so
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && each.Flags&net.FlagRunning != 0 {
				ips = append(ips, prefix.Addr())
			}
		}
	}
	return ips
}

// nearest picks the address that the next desk most likely reaches. Containers and tunnels tend to take the later ranges.
func nearest(ips []netip.Addr) (netip.Addr, bool) {
	for _, likely := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0", "::/0"} {
		for _, ip := range ips {
			if ip.IsGlobalUnicast() && netip.MustParsePrefix(likely).Contains(ip) {
				return ip, true
			}
		}
	}
	return netip.Addr{}, false
}
