package servertest

import (
	"crypto/rand"
	"crypto/tls"
	"testing"
	"time"

	broker "github.com/nats-io/nats-server/v2/server"

	"busbar/internal/online/journal"
	"busbar/internal/online/localcluster"
)

// NATS is one node on loopback, with TLS and a password, for several servers to share.
type NATS struct {
	Address, Password string
	authority         string
}

// StartNATS runs one until the test ends.
func StartNATS(t testing.TB) NATS {
	t.Helper()
	files, err := localcluster.NewCertificate(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	certificate, err := tls.LoadX509KeyPair(files.Public, files.Private)
	if err != nil {
		t.Fatal(err)
	}
	password := rand.Text()
	node, err := broker.NewServer(&broker.Options{
		Host: "127.0.0.1", Port: broker.RANDOM_PORT, NoSigs: true, NoLog: true, JetStream: true, StoreDir: t.TempDir(),
		Username: "busbar", Password: password, TLSConfig: &tls.Config{Certificates: []tls.Certificate{certificate}}, TLSTimeout: 10,
	})
	if err != nil {
		t.Fatal(err)
	}
	node.Start()
	t.Cleanup(node.WaitForShutdown)
	t.Cleanup(node.Shutdown)
	if !node.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	return NATS{node.Addr().String(), password, files.Public}
}

// Cluster is how a server reaches it.
func (n NATS) Cluster() journal.Cluster {
	return journal.Cluster{URLs: "tls://busbar:" + n.Password + "@" + n.Address, CA: n.authority, Replicas: 1}
}
