package server

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"net"
	"net/http"
	"path/filepath"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
)

// An identity is a self-signed certificate for loopback, and so its own authority.
type identity struct {
	cert, key string
	pair      tls.Certificate
}

func newIdentity(t *testing.T) identity {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	cert, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	der, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	id := identity{
		cert: string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert})),
		key:  string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})),
	}
	id.pair, err = tls.X509KeyPair([]byte(id.cert), []byte(id.key))
	must(t, err)
	return id
}

// wantTLS checks whether a new connection to each port works for a client that trusts server and shows own.
func (h *harness) wantTLS(works bool, server identity, own ...tls.Certificate) {
	h.t.Helper()
	cfg := &tls.Config{RootCAs: x509.NewCertPool(), Certificates: own}
	cfg.RootCAs.AddCert(server.pair.Leaf)
	conn := dial(h.t, h.GRPCAddr(), grpc.WithTransportCredentials(credentials.NewTLS(cfg)))
	defer conn.Close()
	_, grpcErr := pb.NewScannerServiceClient(conn).Scan(h.t.Context(), request(text("x")))
	for _, h2 := range []bool{false, true} {
		web := &http.Client{Transport: &http.Transport{TLSClientConfig: cfg.Clone(), ForceAttemptHTTP2: h2, DisableKeepAlives: true}}
		resp, httpErr := web.Get("https://" + h.HTTPAddr() + "/healthz")
		if httpErr == nil {
			resp.Body.Close()
		}
		if (grpcErr == nil) != works || (httpErr == nil) != works {
			h.t.Errorf("want working=%t, got gRPC %v and HTTP %v", works, grpcErr, httpErr)
		}
	}
}

func TestTLSIsPickedUpOnRotation(t *testing.T) {
	dir, first, second := t.TempDir(), newIdentity(t), newIdentity(t)
	h := start(t, func(c *Config) {
		c.TLSCert, c.TLSKey = writeFile(t, dir, "cert", first.cert), writeFile(t, dir, "key", first.key)
		c.PollInterval = 10 * time.Millisecond
	})
	h.wantTLS(true, first)
	if _, err := h.Scan(t.Context(), request(text("x"))); err == nil {
		t.Error("plaintext was served")
	}

	writeFile(t, dir, "cert", second.cert)
	h.logs.await(t, "certificates refused")
	h.wantTLS(true, first)
	writeFile(t, dir, "key", second.key)
	h.logs.await(t, "certificates reloaded")
	h.wantTLS(true, second)
	h.wantTLS(false, first)
}

func TestMutualTLS(t *testing.T) {
	dir, server, known, other := t.TempDir(), newIdentity(t), newIdentity(t), newIdentity(t)
	writeFile(t, dir, "ca", known.cert)
	h := start(t, func(c *Config) {
		c.TLSCert, c.TLSKey = writeFile(t, dir, "cert", server.cert), writeFile(t, dir, "key", server.key)
		c.TLSClientCA = filepath.Join(dir, "ca")
	})
	h.wantTLS(true, server, known.pair)
	h.wantTLS(false, server, other.pair)
	h.wantTLS(false, server)

	writeFile(t, dir, "ca", other.cert)
	h.Reload()
	h.logs.await(t, "certificates reloaded")
	h.wantTLS(false, server, known.pair)
	h.wantTLS(true, server, other.pair)
}
