// Package remote calls a running server on behalf of the command line.
package remote

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"math"
	"net"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/timeout"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/status"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/text"
)

// Options say how to reach a server. Loopback is dialled in plain text and any
// other address with TLS, unless TLS, a certificate or Plaintext says otherwise.
type Options struct {
	// Addr is HOST:PORT.
	Addr, Token    string
	TLS, Plaintext bool
	// CA, Cert and Key are PEM files: the server's authority, and the client's own identity.
	CA, Cert, Key string
}

// Loopback reports whether the address is on this machine.
func (o Options) Loopback() bool {
	host, _, _ := net.SplitHostPort(o.Addr)
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

func (o Options) credentials() (credentials.TransportCredentials, error) {
	wantsTLS := o.TLS || o.CA != "" || o.Cert != "" || o.Key != ""
	switch {
	case wantsTLS && o.Plaintext:
		return nil, errors.New("--plaintext cannot be used with TLS flags")
	case !wantsTLS && (o.Plaintext || o.Loopback()):
		return insecure.NewCredentials(), nil
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if o.CA != "" {
		pem, err := os.ReadFile(o.CA)
		if err != nil {
			return nil, err
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("%s holds no PEM certificate", o.CA)
		}
	}
	if o.Cert != "" || o.Key != "" {
		pair, err := tls.LoadX509KeyPair(o.Cert, o.Key)
		if err != nil {
			return nil, fmt.Errorf("--client-cert and --client-key: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return credentials.NewTLS(config), nil
}

// retries ride out a busy server for about three seconds.
const retries = `{"methodConfig": [{"name": [{"service": "promptsieve.v1.ScannerService"}], "retryPolicy": {
	"maxAttempts": 5, "initialBackoff": "0.2s", "maxBackoff": "2s", "backoffMultiplier": 2, "retryableStatusCodes": ["UNAVAILABLE"]}}]}`

// unaryTimeout ends the wait for a server that has stalled. No unary call carries much text.
const unaryTimeout = time.Minute

// pings end a stream, which has no deadline, once its server or the network has gone silent.
var pings = keepalive.ClientParameters{Time: 30 * time.Second, Timeout: 10 * time.Second}

// Client calls one server. It is safe for concurrent use.
type Client struct {
	addr string
	conn *grpc.ClientConn
	api  pb.ScannerServiceClient

	mu       sync.Mutex
	versions []string
}

// Dial returns a client, which connects at its first call.
func Dial(o Options) (*Client, error) {
	if _, _, err := net.SplitHostPort(o.Addr); err != nil || strings.Contains(o.Addr, "/") {
		return nil, fmt.Errorf("--server %q: give the gRPC address as HOST:PORT", o.Addr)
	}
	transport, err := o.credentials()
	if err != nil {
		return nil, err
	}
	conn, err := grpc.NewClient("passthrough:///"+o.Addr,
		grpc.WithTransportCredentials(transport), grpc.WithPerRPCCredentials(bearer(o.Token)),
		grpc.WithKeepaliveParams(pings), grpc.WithUnaryInterceptor(timeout.UnaryClientInterceptor(unaryTimeout)),
		grpc.WithDefaultServiceConfig(retries), grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)))
	if err != nil {
		return nil, err
	}
	return &Client{addr: o.Addr, conn: conn, api: pb.NewScannerServiceClient(conn)}, nil
}

// Close ends the connection.
func (c *Client) Close() error { return c.conn.Close() }

// failure words a call's error, with the flag that may cure it.
func (c *Client) failure(err error) error {
	s := status.Convert(err)
	hint := map[codes.Code]string{
		codes.Unauthenticated:  " (see --token)",
		codes.PermissionDenied: " (see --token)",
		codes.Unavailable:      " (is it running, and do --tls and --plaintext suit it?)",
	}[s.Code()]
	return fmt.Errorf("server %s: %s: %s%s", c.addr, s.Code(), text.Spell([]byte(s.Message())), hint)
}

type bearer string

func (b bearer) GetRequestMetadata(context.Context, ...string) (map[string]string, error) {
	if b == "" {
		return nil, nil
	}
	return map[string]string{"authorization": "Bearer " + string(b)}, nil
}

// RequireTransportSecurity leaves the choice to Options.credentials.
func (bearer) RequireTransportSecurity() bool { return false }
