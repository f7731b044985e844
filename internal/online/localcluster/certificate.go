// Package localcluster runs the configurations of deploy/ on loopback: three
// NATS nodes, three servers and the balancer, each a real process. It needs Linux.
package localcluster

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"net"
	"os"
	"path/filepath"
	"time"
)

// Certificate is a throw-away one for 127.0.0.1, which is its own authority.
type Certificate struct {
	// Public is a file of the certificate alone, and Private one that has its key too.
	Public, Private string
}

// NewCertificate writes one into a folder.
func NewCertificate(folder string) (Certificate, error) {
	files := Certificate{filepath.Join(folder, "public.pem"), filepath.Join(folder, "private.pem")}
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return files, err
	}
	terms := &x509.Certificate{
		Subject: pkix.Name{CommonName: "Busbar on loopback"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(0, 1, 0),
	}
	signed, signErr := x509.CreateCertificate(rand.Reader, terms, terms, key.Public(), key)
	secret, keyErr := x509.MarshalPKCS8PrivateKey(key)
	public := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})
	private := append(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: secret}), public...)
	return files, errors.Join(signErr, keyErr, os.WriteFile(files.Public, public, 0o600), os.WriteFile(files.Private, private, 0o600))
}
