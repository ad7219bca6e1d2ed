package server

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/quarantine"
	"github.com/promptsieve/promptsieve/internal/server/admit"
)

// Config is everything that a Server can be told. OpenTelemetry reads its own variables.
type Config struct {
	// GRPCAddr and HTTPAddr are where to listen. Port 0 takes a free port.
	GRPCAddr, HTTPAddr string
	// RulesDir, if set, holds rule files to lay over the built-in ones.
	RulesDir string
	// DataDir holds the SQLite store, and the admin token that the server makes if it is given none. Empty means the default.
	DataDir string
	// DB, if set, is the URL of a PostgreSQL database to use instead of SQLite.
	DB string
	// GateMode applies to the sources that have no mode of their own. Empty means on.
	GateMode quarantine.Mode
	// GuardrailCalls says what LiteLLM's guardrail does with a tool call that is not clean. It has no one to ask, so it reports by default.
	GuardrailCalls guard.CallPolicy

	// ScanToken and AdminToken are tokens named "scan" and "admin". TokensFile holds more.
	ScanToken, AdminToken, TokensFile string
	// TLSCert and TLSKey are PEM files that turn on TLS for both ports.
	// TLSClientCA, if set, holds the authorities that must have signed each client's certificate.
	TLSCert, TLSKey, TLSClientCA string
	// Plaintext allows an address other than loopback without TLS.
	Plaintext bool
	// AllowedHosts are names, besides loopback's, by which a loopback HTTP port may be called.
	AllowedHosts []string

	Limits Limits
	// PollInterval is how often the rules, tokens and certificates are checked for changes.
	// Zero turns that off, and the watch on the rules folder with it.
	PollInterval time.Duration
	// DrainDelay is how long a stopping server takes new calls while it reports that it is not ready.
	// DrainTimeout is how long it then waits for the calls in progress.
	DrainDelay, DrainTimeout time.Duration

	// Version is the program's version, for logs and telemetry.
	Version string
	// Log receives the server's log. Nil discards it.
	Log *slog.Logger
}

// Limits bound what callers can ask of a server. A zero takes the value in DefaultLimits.
type Limits struct {
	// MessageBytes bounds a gRPC message or an HTTP body, and StreamBytes a whole stream.
	MessageBytes, StreamBytes int64
	// Fields bounds the fields of one request.
	Fields int
	// Scans bounds the scans in flight, open streams included, and BytesInFlight their messages.
	Scans, BytesInFlight int64
	// Memory bounds the process. Large calls and streams are refused while the live heap is near it.
	Memory int64
	// QueueTime bounds the work that may be waiting for each processor when a large scan is let in.
	QueueTime time.Duration
	// Rate bounds each token's scans a second, after a first Burst. By default there is no bound.
	Rate  float64
	Burst int
	// Idle is how long a caller may take to send, or to accept, one message.
	Idle   time.Duration
	Engine engine.Limits
}

// DefaultLimits are the limits of a server that is told none.
var DefaultLimits = Limits{
	MessageBytes:  16 << 20,
	StreamBytes:   16 << 30,
	Fields:        10_000,
	Scans:         2048,
	BytesInFlight: 256 << 20,
	Memory:        2 << 30,
	QueueTime:     5 * time.Second,
	Idle:          time.Minute,
}

// leastMemory leaves an idle server room for some work.
const leastMemory = 128 << 20

// complete fills in the defaults, and refuses limits that contradict each other.
func (l Limits) complete() (Limits, error) {
	e := l.Engine
	if min(l.MessageBytes, l.StreamBytes, l.Scans, l.BytesInFlight, l.Memory) < 0 || !(l.Rate >= 0) || min(l.QueueTime, l.Idle) < 0 ||
		min(l.Fields, l.Burst, e.Findings, e.DecodeDepth, e.EncoderTokens, e.EncoderTokensPerKiB) < 0 {
		return l, errors.New("a limit cannot be negative")
	}
	d := DefaultLimits
	l.MessageBytes = cmp.Or(l.MessageBytes, d.MessageBytes)
	l.StreamBytes = cmp.Or(l.StreamBytes, d.StreamBytes)
	l.Fields = cmp.Or(l.Fields, d.Fields)
	l.Scans = cmp.Or(l.Scans, d.Scans)
	l.BytesInFlight = cmp.Or(l.BytesInFlight, d.BytesInFlight)
	l.Memory = cmp.Or(l.Memory, d.Memory)
	l.QueueTime = cmp.Or(l.QueueTime, d.QueueTime)
	l.Idle = cmp.Or(l.Idle, d.Idle)
	l.Burst = cmp.Or(l.Burst, int(min(math.Ceil(l.Rate), math.MaxInt32)))
	if l.Memory < leastMemory {
		return l, fmt.Errorf("--max-memory must be at least %s", size(leastMemory))
	}
	if l.MessageBytes > math.MaxInt32 {
		return l, errors.New("--max-message-size must be under 2 GiB, which is protobuf's limit")
	}
	if admit.LargeShare(l.BytesInFlight) < l.MessageBytes {
		return l, fmt.Errorf("--max-bytes-in-flight (%s) must be at least 4/3 of --max-message-size (%s), or the largest message could never be taken",
			size(l.BytesInFlight), size(l.MessageBytes))
	}
	return l, nil
}

func size(n int64) string { return humanize.IBytes(uint64(n)) }
