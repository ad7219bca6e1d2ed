package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/server"
)

// serveCmd runs the server. A limit that is left at zero takes the server's default.
type serveCmd struct {
	GRPCAddr string `name:"grpc-addr" default:"127.0.0.1:50051" help:"Address of the gRPC port."`
	HTTPAddr string `name:"http-addr" default:"127.0.0.1:8080" help:"Address of the HTTP port."`
	Rules    string `placeholder:"DIR" help:"Folder of rule files to lay over the built-in ones."`
	DataDir  string `placeholder:"DIR" help:"Folder for the server's own files. Default: promptsieve in the user's configuration folder."`

	DB       string          `group:"Quarantine" name:"db" placeholder:"URL" help:"PostgreSQL database that replicas share, as postgres://... Default: SQLite in the data folder. Prefer the variable: other users can see flags."`
	GateMode quarantine.Mode `group:"Quarantine" default:"on" help:"on, shadow or off, for the sources that have no mode of their own."`

	GuardrailCalls guard.CallPolicy `group:"LiteLLM" default:"report" help:"report, refuse or off, for a tool call whose destination or command a tool's result supplied."`

	ScanToken    string   `group:"Access" placeholder:"TOKEN" help:"Token that scanning needs. Required off loopback. Prefer the variable: other users can see flags."`
	AdminToken   string   `group:"Access" placeholder:"TOKEN" help:"Token that admin calls need. Default: one made at first start, in the data folder."`
	TokensFile   string   `group:"Access" placeholder:"FILE" help:"Named tokens, a line each: NAME scan|admin TOKEN."`
	TLSCert      string   `group:"Access" name:"tls-cert" placeholder:"FILE" help:"PEM certificate chain for both ports."`
	TLSKey       string   `group:"Access" name:"tls-key" placeholder:"FILE" help:"PEM key of that certificate."`
	TLSClientCA  string   `group:"Access" name:"tls-client-ca" placeholder:"FILE" help:"Require client certificates signed by these PEM authorities."`
	Plaintext    bool     `group:"Access" help:"Serve off loopback without TLS, as inside a mesh."`
	AllowedHosts []string `group:"Access" placeholder:"HOST" help:"Names besides localhost by which a loopback HTTP port is called, as behind a proxy."`

	MaxMessageSize      byteSize      `group:"Limits" placeholder:"16MiB" help:"Largest gRPC message or HTTP body."`
	MaxStreamSize       byteSize      `group:"Limits" placeholder:"16GiB" help:"Largest stream."`
	MaxFields           int           `group:"Limits" placeholder:"10000" help:"Most fields in a request."`
	MaxFindings         int           `group:"Limits" placeholder:"100" help:"Most findings in a result."`
	MaxDecodeDepth      int           `group:"Limits" placeholder:"4" help:"Most layers of encoding to undo."`
	EncoderTokens       int           `group:"Limits" placeholder:"N" help:"Tokens that the encoder may read in any field."`
	EncoderTokensPerKiB int           `group:"Limits" name:"encoder-tokens-per-kib" placeholder:"N" help:"Further tokens that it earns with each KiB."`
	MaxScans            int64         `group:"Limits" placeholder:"2048" help:"Most scans in flight, open streams included."`
	MaxBytesInFlight    byteSize      `group:"Limits" placeholder:"256MiB" help:"Most bytes of requests in flight."`
	MaxMemory           byteSize      `group:"Limits" placeholder:"2GiB" help:"Most memory for the process. Near it, large scans and streams are refused."`
	MaxQueueTime        time.Duration `group:"Limits" placeholder:"5s" help:"Refuse large scans while more work than this waits for each processor."`
	RateLimit           float64       `group:"Limits" placeholder:"N" help:"Most scanning calls a second for each token. Default: no limit."`
	RateBurst           int           `group:"Limits" placeholder:"N" help:"Calls that a token may make at once. Default: a second's worth."`
	IdleTimeout         time.Duration `group:"Limits" placeholder:"1m" help:"How long a caller may take to send or accept a message."`

	PollInterval time.Duration `group:"Running" default:"2s" help:"How often to check the rules, tokens and certificates for changes. 0 reloads only on request."`
	DrainDelay   time.Duration `group:"Running" default:"0s" help:"How long to go on taking calls after SIGTERM, while not ready."`
	DrainTimeout time.Duration `group:"Running" default:"25s" help:"How long to then wait for calls in progress."`
	LogLevel     slog.Level    `group:"Running" default:"info" help:"debug (a line for each call), info, warn or error."`
	LogFormat    string        `group:"Running" default:"json" enum:"json,text" help:"json or text."`
}

// ballastBytes are allocated and never touched, as Go has no setting for a least heap. Without them the
// heap is so small that a few large requests start a collection, which costs them a fifth of their time.
const ballastBytes = 24 << 20

// tuneCollector has the collector work harder near limit, unless GOMEMLIMIT is lower, and holds the ballast until release.
func tuneCollector(limit int64) (release func()) {
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), limit))
	ballast := make([]byte, ballastBytes)
	return func() { runtime.KeepAlive(ballast) }
}

// Run serves until ctx ends, and then drains. SIGHUP reloads.
func (c *serveCmd) Run(ctx context.Context) error {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	defer signal.Stop(hangups)

	log := c.logger()
	slog.SetDefault(log) // Libraries report through the default log.
	srv, err := server.New(ctx, c.config(log))
	if err != nil {
		return err
	}
	defer tuneCollector(cmp.Or(int64(c.MaxMemory), server.DefaultLimits.Memory))()
	done := make(chan error)
	go func() { done <- srv.Serve(ctx) }()
	for {
		select {
		case <-hangups:
			srv.Reload()
		case err := <-done:
			return err
		}
	}
}

func (c *serveCmd) logger() *slog.Logger {
	opts := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "text" {
		return slog.New(slog.NewTextHandler(os.Stderr, opts))
	}
	return slog.New(slog.NewJSONHandler(os.Stderr, opts))
}

func (c *serveCmd) config(log *slog.Logger) server.Config {
	return server.Config{
		GRPCAddr: c.GRPCAddr, HTTPAddr: c.HTTPAddr, RulesDir: c.Rules, DataDir: c.DataDir,
		DB: c.DB, GateMode: c.GateMode, GuardrailCalls: c.GuardrailCalls,
		ScanToken: c.ScanToken, AdminToken: c.AdminToken, TokensFile: c.TokensFile,
		TLSCert: c.TLSCert, TLSKey: c.TLSKey, TLSClientCA: c.TLSClientCA,
		Plaintext: c.Plaintext, AllowedHosts: c.AllowedHosts,
		Limits: server.Limits{
			MessageBytes: int64(c.MaxMessageSize), StreamBytes: int64(c.MaxStreamSize), Fields: c.MaxFields,
			Scans: c.MaxScans, BytesInFlight: int64(c.MaxBytesInFlight), Memory: int64(c.MaxMemory), QueueTime: c.MaxQueueTime,
			Rate: c.RateLimit, Burst: c.RateBurst, Idle: c.IdleTimeout,
			Engine: engine.Limits{
				Findings: c.MaxFindings, DecodeDepth: c.MaxDecodeDepth,
				EncoderTokens: c.EncoderTokens, EncoderTokensPerKiB: c.EncoderTokensPerKiB,
			},
		},
		PollInterval: c.PollInterval, DrainDelay: c.DrainDelay, DrainTimeout: c.DrainTimeout,
		Version: buildVersion(), Log: log,
	}
}

// A byteSize is a flag such as 65536, 64KiB or 1MB.
type byteSize int64

func (b *byteSize) UnmarshalText(text []byte) error {
	n, err := humanize.ParseBytes(string(text))
	if err != nil || n > math.MaxInt64 {
		return fmt.Errorf("%q is not a size: write it as in 65536, 64KiB or 16MiB", text)
	}
	*b = byteSize(n)
	return nil
}
