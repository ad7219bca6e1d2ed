package server

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"google.golang.org/grpc"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// A Channel says how to reach a private server: by Socket, or else by Address.
type Channel struct {
	// Socket is the absolute path of a Unix socket, in a new folder that only this user can enter.
	Socket string `json:"socket,omitempty"`
	// Address is a loopback port that speaks only mutual TLS. Both ends present and trust
	// the one Certificate, whose Key exists only in memory. Both are PEM.
	Address     string `json:"address,omitempty"`
	Certificate string `json:"certificate,omitempty"`
	Key         string `json:"key,omitempty"`
}

// ServePrivate answers ScannerService for one program, on a channel that it passes to ready, until ctx ends.
// It then cuts off any calls. Whoever holds the channel may make every call. It has no HTTP port and no store,
// so of cfg it reads only RulesDir, PollInterval, Limits, Version and Log.
func ServePrivate(ctx context.Context, cfg Config, ready func(Channel) error) error {
	s, err := newServer(Config{RulesDir: cfg.RulesDir, PollInterval: cfg.PollInterval, Limits: cfg.Limits, Version: cfg.Version, Log: cfg.Log})
	if err != nil {
		return err
	}
	s.access = &access{}
	s.access.ring.Store(&keyring{anonymous: token{name: "parent", role: roleAdmin}})
	if s.telemetry, err = newTelemetry(ctx, cfg.Version, s.log); err != nil {
		return err
	}
	defer s.flush()
	if s.rules, err = newLiveRules(ctx, cfg.RulesDir, &pushesInMemory{}, s.log, s.telemetry.metrics); err != nil {
		return err
	}

	channel, err := s.listenOnSocket()
	if err == nil {
		defer os.RemoveAll(filepath.Dir(channel.Socket))
	} else if channel, err = s.listenWithOwnKey(); err != nil {
		return fmt.Errorf("no private channel could be opened: %w", err)
	}
	s.methods = s.newMethods()
	s.grpc = s.newGRPC()
	pb.RegisterScannerServiceServer(registrar{s.grpc, s}, scannerService{Server: s})
	healthpb.RegisterHealthServer(registrar{s.grpc, s}, s.health)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var running sync.WaitGroup
	var grpcErr error
	running.Go(func() {
		defer stop()
		if err := s.grpc.Serve(s.grpcListener); !errors.Is(err, grpc.ErrServerStopped) {
			grpcErr = err
		}
	})
	running.Go(func() { s.load.Guard(ctx, s.log) })
	running.Go(func() { s.watch(ctx) })
	if err = ready(channel); err != nil {
		stop()
	}
	<-ctx.Done()
	s.startDrain()
	s.grpc.Stop()
	running.Wait()
	return errors.Join(err, grpcErr)
}

// listenOnSocket fails where the temporary folder cannot be written, or has too long a path for a socket.
func (s *Server) listenOnSocket() (Channel, error) {
	if runtime.GOOS == "windows" { // A folder's mode means nothing there, and Node cannot dial a Unix socket.
		return Channel{}, errors.ErrUnsupported
	}
	base, err := filepath.Abs(os.TempDir())
	if err != nil {
		return Channel{}, err
	}
	dir, err := os.MkdirTemp(base, "promptsieve-")
	if err != nil {
		return Channel{}, err
	}
	path := filepath.Join(dir, "grpc")
	if s.grpcListener, err = net.Listen("unix", path); err != nil {
		return Channel{}, errors.Join(err, os.Remove(dir))
	}
	return Channel{Socket: path}, nil
}

// listenWithOwnKey opens a loopback port. A token would not do for it: if the server
// died, another user could take the port, read the texts and call them clean.
func (s *Server) listenWithOwnKey() (Channel, error) {
	cert, key, err := selfSigned()
	if err != nil {
		return Channel{}, err
	}
	pair, err := tls.X509KeyPair(cert, key)
	if err != nil {
		return Channel{}, err
	}
	trusted := x509.NewCertPool()
	trusted.AddCert(pair.Leaf)
	s.certs = &certificates{}
	s.certs.current.Store(&tls.Config{
		Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS13, NextProtos: []string{"h2"},
		ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: trusted,
	})
	if s.grpcListener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
		return Channel{}, err
	}
	return Channel{Address: s.GRPCAddr(), Certificate: string(cert), Key: string(key)}, nil
}

// selfSigned returns a new certificate for loopback and its key, as PEM. No change of the clock can expire it.
func selfSigned() (cert, key []byte, err error) {
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "localhost"}, DNSNames: []string{"localhost"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: time.Unix(0, 0), NotAfter: time.Date(9999, 12, 31, 23, 59, 59, 0, time.UTC),
		KeyUsage:    x509.KeyUsageDigitalSignature | x509.KeyUsageCertSign,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
		IsCA:        true, BasicConstraintsValid: true,
	}
	if cert, err = x509.CreateCertificate(rand.Reader, template, template, private.Public(), private); err != nil {
		return nil, nil, err
	}
	if key, err = x509.MarshalPKCS8PrivateKey(private); err != nil {
		return nil, nil, err
	}
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), nil
}

// pushesInMemory is the pushStore of a server that shares its rules with nobody. liveRules.reloading guards it.
type pushesInMemory struct {
	files   []rules.File
	version int64
}

func (p *pushesInMemory) RulesVersion(context.Context) (int64, error) { return p.version, nil }

func (p *pushesInMemory) PushedRules(context.Context) ([]rules.File, int64, error) {
	return p.files, p.version, nil
}

func (p *pushesInMemory) PushRules(_ context.Context, files []rules.File) (int64, error) {
	if files != nil {
		p.files = files
	}
	p.version++
	return p.version, nil
}
