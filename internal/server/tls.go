package server

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
)

// certificates serves TLS from files that may be replaced while the server runs.
type certificates struct {
	cert, key, clientCA string
	current             atomic.Pointer[tls.Config]
}

// newCertificates returns nil if cfg does not ask for TLS.
func newCertificates(cfg Config) (*certificates, error) {
	switch {
	case cfg.TLSCert == "" && cfg.TLSKey == "" && cfg.TLSClientCA == "":
		return nil, nil
	case cfg.TLSCert == "" || cfg.TLSKey == "":
		return nil, errors.New("TLS needs both --tls-cert and --tls-key")
	case cfg.Plaintext:
		return nil, errors.New("--plaintext contradicts --tls-cert: choose one")
	}
	c := &certificates{cert: cfg.TLSCert, key: cfg.TLSKey, clientCA: cfg.TLSClientCA}
	return c, c.reload()
}

// reload reads the files again. After an error, as between the writing of a certificate
// and of its key, the old ones stay.
func (c *certificates) reload() error {
	pair, err := tls.LoadX509KeyPair(c.cert, c.key)
	if err != nil {
		return fmt.Errorf("--tls-cert and --tls-key: %w", err)
	}
	next := &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12, NextProtos: []string{"h2", "http/1.1"}}
	if c.clientCA != "" {
		pem, err := os.ReadFile(c.clientCA)
		if err != nil {
			return fmt.Errorf("--tls-client-ca: %w", err)
		}
		next.ClientAuth, next.ClientCAs = tls.RequireAndVerifyClientCert, x509.NewCertPool()
		if !next.ClientCAs.AppendCertsFromPEM(pem) {
			return fmt.Errorf("--tls-client-ca: %s holds no PEM certificate", c.clientCA)
		}
	}
	c.current.Store(next)
	return nil
}

// config gives each new connection the files as last read.
func (c *certificates) config() *tls.Config {
	return &tls.Config{GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) { return c.current.Load(), nil }}
}
