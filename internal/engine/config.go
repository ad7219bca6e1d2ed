package engine

import (
	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Format says how a text is marked up. A wrong format never leaves text unread.
type Format uint8

// The formats. Auto chooses from the field's name and first bytes.
const (
	Auto Format = iota
	Text
	Markdown
	HTML
	JSON
)

var formatNames = []string{"auto", "text", "markdown", "html", "json"}

func (f Format) String() string { return formatNames[f] }

// UnmarshalText reads a format's name, in any letter case.
func (f *Format) UnmarshalText(b []byte) error { return rules.ParseName(f, "format", formatNames, b) }

// Depth says whether the encoder takes part.
type Depth uint8

// The depths.
const (
	Full Depth = iota
	Fast
)

var depthNames = []string{"full", "fast"}

func (d Depth) String() string { return depthNames[d] }

// UnmarshalText reads a depth's name, in any letter case.
func (d *Depth) UnmarshalText(b []byte) error { return rules.ParseName(d, "depth", depthNames, b) }

// Limits bound the work done on one field. A zero takes the value in DefaultLimits.
type Limits struct {
	// Findings is how many findings a result keeps, worst first.
	Findings int
	// DecodeDepth is how many layers of encoding are undone.
	DecodeDepth int
	// EncoderTokens is how many tokens the encoder may read from the start, and
	// EncoderTokensPerKiB how many more it earns with each KiB scanned.
	EncoderTokens, EncoderTokensPerKiB int
}

// DefaultLimits are limits that no ordinary text reaches.
var DefaultLimits = Limits{Findings: 100, DecodeDepth: 4, EncoderTokens: 32 << 10, EncoderTokensPerKiB: 32}

// Config describes one field and how to scan it. The zero value scans a document at full depth.
type Config struct {
	// Name is the field's name or path. It guides Auto and the padding guards, and exempts no text.
	Name   string
	Kind   rules.Kind
	Format Format
	Depth  Depth
	// Sanitize asks for the text without its smuggling channels.
	Sanitize bool
	// Redact implies Sanitize, and also replaces hostile passages with a marker.
	Redact bool
	// IncludeWeak reports weak rules outside suspicious passages too.
	IncludeWeak bool
	Limits      Limits
	// Pause, if set, is called on the caller's goroutine before each block and after each millisecond
	// or so of work, so that dear scans can take turns.
	Pause func()
	// Observe, if set, is given each of the model's opinions on the caller's goroutine, for calibration.
	Observe func(judge.Replay)
}
