package engine

import (
	"cmp"
	"strings"

	"github.com/promptsieve/promptsieve/internal/allow"
	"github.com/promptsieve/promptsieve/internal/document"
	"github.com/promptsieve/promptsieve/internal/judge"
	"github.com/promptsieve/promptsieve/internal/markup"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Format says how a text is marked up. A wrong format never leaves text unread.
type Format uint8

// The formats. Auto chooses from the field's media type, name and first bytes.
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

func (l *Limits) fill() {
	l.Findings = cmp.Or(l.Findings, DefaultLimits.Findings)
	l.DecodeDepth = cmp.Or(l.DecodeDepth, DefaultLimits.DecodeDepth)
	l.EncoderTokens = cmp.Or(l.EncoderTokens, DefaultLimits.EncoderTokens)
	l.EncoderTokensPerKiB = cmp.Or(l.EncoderTokensPerKiB, DefaultLimits.EncoderTokensPerKiB)
}

// Config describes one field and how to scan it. The zero value scans a document at full depth.
type Config struct {
	// Name is the field's name or path. It guides Auto and the padding guards, and exempts no text.
	Name string
	// MediaType is the field's Content-Type, if it has one. It gives the charset, and guides Auto.
	MediaType string
	Kind      rules.Kind
	Format    Format
	Depth     Depth
	// Crawled is set for the gate's pages: see document.Options.
	Crawled bool
	// Sanitize asks for the text without its smuggling channels.
	Sanitize bool
	// Redact implies Sanitize, and also replaces hostile passages with a marker.
	Redact bool
	// IncludeWeak reports weak rules outside suspicious passages too.
	IncludeWeak bool
	// IncludePassages fills in Finding.Passage.
	IncludePassages bool
	// Source names the crawl, site or server that the text came from, for allowances that are limited to some.
	Source string
	// Allowed holds allowances beside those of the rule set, such as the gate's stored ones. It may be nil.
	// Only a scan tells what one changes: other findings in an allowed passage's reach lose its points.
	Allowed *allow.Set
	Limits  Limits
	// Pause, if set, is called before each block and after each millisecond or so of work, so that
	// dear scans can take turns. No two calls of it or of Reserve overlap.
	Pause func()
	// Reserve, if set, is asked for the memory that reading a document takes, and given it back
	// with a negative n. Its error, which must hold no scanned text, makes the field incomplete.
	Reserve func(n int64) error
	// Observe, if set, is given each of the model's opinions on the caller's goroutine, for calibration.
	Observe func(judge.Replay)

	// visit, if set, is given each window in place of the judge: see Read.
	visit func(*scan)
}

func (c *Config) source() document.Source {
	return document.Source{Name: c.Name, MediaType: c.MediaType, Kind: c.Kind}
}

func (c *Config) options() document.Options {
	return document.Options{Crawled: c.Crawled, Pause: c.Pause, Reserve: c.Reserve}
}

// FormatOf returns a format under which data is read as c reads it, even without its name and media type.
func (c *Config) FormatOf(data []byte) Format {
	if format := c.format(); format != Auto {
		return format
	}
	switch isJSON, page := markup.Sniff(c.Name, data[:min(len(data), blockSize)]); {
	case isJSON:
		return JSON
	case page:
		return HTML
	}
	return Auto
}

// format returns the format that is given, or else that of the media type.
func (c *Config) format() Format {
	if c.Format != Auto || c.MediaType == "" {
		return c.Format
	}
	switch base := c.source().Base(); {
	case base == "text/html", base == "application/xhtml+xml":
		return HTML
	case base == "application/json", strings.HasSuffix(base, "+json"):
		return JSON
	case base == "text/markdown":
		return Markdown
	}
	return Auto
}
