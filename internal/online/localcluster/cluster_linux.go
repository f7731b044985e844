package localcluster

import (
	"context"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

const size = 3

// Programs are the files that a cluster is run from.
type Programs struct {
	Busbar, NATS, HAProxy string
	// Deploy is the folder of the configurations, and Web that of a web build, if there is one.
	Deploy, Web string
}

// Cluster is seven processes.
type Cluster struct {
	Nodes, Servers []*Process
	// Balancer has plain HTTP at its Address, and TLS at Secure.
	Balancer *Process
	Secure   string
	Certificate
	// NATS is the nodes' URLs, which hold the Password.
	NATS, Password string
}

// New lays a cluster out in a folder, and starts nothing. Each server is given the flags.
func New(programs Programs, folder string, flags ...string) (*Cluster, error) {
	addresses, err := claimAddresses()
	if err != nil {
		return nil, err
	}
	clients, peers, monitors, servers := addresses[:size], addresses[size:2*size], addresses[2*size:3*size], addresses[3*size:4*size]
	c := &Cluster{Password: rand.Text(), Secure: addresses[4*size+1]}
	if c.Certificate, err = NewCertificate(folder); err != nil {
		return nil, err
	}
	c.Balancer = newProcess(folder, "haproxy", addresses[4*size], programs.HAProxy, "-db", "-f", filepath.Join(programs.Deploy, "haproxy.cfg"))
	c.Balancer.env = []string{"BUSBAR_HTTP=" + c.Balancer.Address, "BUSBAR_HTTPS=" + c.Secure, "BUSBAR_PEM=" + c.Private}

	routePassword := rand.Text()
	var urls, routes []string
	for i := range size {
		urls = append(urls, "tls://busbar:"+c.Password+"@"+clients[i])
		routes = append(routes, `"nats://route:`+routePassword+"@"+peers[i]+`"`)
	}
	c.NATS = strings.Join(urls, ",")
	for i := range size {
		node := newProcess(folder, fmt.Sprint("nats-", i+1), clients[i], programs.NATS, "-c", filepath.Join(programs.Deploy, "nats.conf"))
		node.monitor, node.Data = monitors[i], filepath.Join(folder, node.Name)
		node.env = []string{"NATS_ROUTES=[" + strings.Join(routes, ",") + "]"}
		for name, value := range map[string]string{
			"NAME": node.Name, "LISTEN": clients[i], "CLUSTER": peers[i], "MONITOR": monitors[i], "STORE": node.Data,
			"CERT": c.Public, "KEY": c.Private, "CA": c.Public, "PASSWORD": c.Password, "ROUTE_PASSWORD": routePassword,
		} {
			node.env = append(node.env, fmt.Sprintf("NATS_%s=%q", name, value))
		}

		server := newProcess(folder, fmt.Sprint("server-", i+1), servers[i], programs.Busbar, "serve",
			"--listen", servers[i], "--web", programs.Web, "--nats-ca", c.Public, "--trust-proxy", "127.0.0.1/32")
		server.args, server.env = append(server.args, flags...), []string{"BUSBAR_NATS=" + c.NATS}
		c.Nodes, c.Servers = append(c.Nodes, node), append(c.Servers, server)
		c.Balancer.env = append(c.Balancer.env, fmt.Sprintf("BUSBAR_SERVER_%d=%s", i+1, servers[i]))
	}
	return c, nil
}

// Alone is one server with NATS embedded, to set beside a cluster.
func Alone(busbar, folder string, flags ...string) (*Process, error) {
	addresses, err := claimAddresses()
	if err != nil {
		return nil, err
	}
	data := filepath.Join(folder, "data")
	server := newProcess(folder, "server", addresses[0], busbar, "serve", "--listen", addresses[0], "--data", data)
	server.args, server.env, server.Data = append(server.args, flags...), []string{"BUSBAR_NATS="}, data
	return server, nil
}

func (c *Cluster) tiers() [][]*Process { return [][]*Process{c.Nodes, c.Servers, {c.Balancer}} }

// All returns every process.
func (c *Cluster) All() []*Process { return slices.Concat(c.tiers()...) }

// Start returns once players can come. Even if it fails, call Stop.
func (c *Cluster) Start(ctx context.Context) error {
	for _, tier := range c.tiers() {
		if err := Start(ctx, tier...); err != nil {
			return err
		}
	}
	return nil
}

// Stop ends the processes that were started, and no others.
func (c *Cluster) Stop() {
	for _, tier := range slices.Backward(c.tiers()) {
		Stop(tier...)
	}
}
