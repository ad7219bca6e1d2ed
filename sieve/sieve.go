// Package sieve finds prompt injection in text before a model reads it. It runs in your process,
// with the rules and models built in, and needs no server.
//
//	result := sieve.New().Scan(ctx, page, sieve.Options{})
//	if !sieve.Safe(result.Verdict) {
//		// Keep the page from the model.
//	}
package sieve

import (
	"context"
	"errors"
	"io"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Scanner scans with one set of rules. It is safe for concurrent use. The zero value has the built-in rules.
type Scanner struct{ set *rules.Set }

// New returns a Scanner with the built-in rules.
func New() *Scanner { return &Scanner{rules.Builtin()} }

// Load returns a Scanner with the YAML rule files in dir laid over the built-in rules.
// It runs every rule's examples, and its error lists every fault with its file and line.
func Load(dir string) (*Scanner, error) {
	if dir == "" {
		return nil, errors.New("sieve: the name of the rules folder is empty")
	}
	files, err := rules.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	set, err := rules.Load(files)
	if err != nil {
		return nil, err
	}
	return &Scanner{set}, nil
}

func (s *Scanner) rules() *rules.Set {
	if s.set == nil {
		return rules.Builtin()
	}
	return s.set
}

// RulesetVersion is a digest of the rules.
func (s *Scanner) RulesetVersion() string { return s.rules().Version }

// Options describe a text. The zero value scans a document at full depth.
type Options struct {
	Kind   Kind
	Format Format
	Depth  Depth
	// Name and MediaType are the text's file name and Content-Type, if it has them. They guide
	// FormatAuto and give the charset, and a false one hides nothing.
	Name, MediaType string
	// Sanitize fills Result.Sanitized with the text, less its smuggling channels.
	// Redact also replaces hostile passages there with a marker.
	Sanitize, Redact bool
	// Source names where the text came from, for the allowed passages that a rule file limits to some sources.
	Source string
	// IncludePassages fills each Finding.Passage with the words that its PassageFingerprint stands for.
	IncludePassages bool
}

func (o Options) config() (cfg engine.Config, ok bool) {
	return engine.Config{
		Kind: o.Kind, Format: o.Format, Depth: o.Depth, Name: o.Name, MediaType: o.MediaType, Sanitize: o.Sanitize, Redact: o.Redact,
		Source: o.Source, IncludePassages: o.IncludePassages,
	}, o.Kind < rules.NumKinds && o.Format <= FormatJSON && o.Depth <= DepthFast
}

const badOptions = "The options hold an unknown kind, format or depth."

// Scan scans text, or a PDF, office file, mail or archive. It neither changes nor keeps data.
// It cannot fail: a deadline, a limit or a format that cannot be read gives Incomplete.
func (s *Scanner) Scan(ctx context.Context, data []byte, o Options) Result {
	cfg, ok := o.config()
	if !ok {
		return engine.Failed(badOptions)
	}
	return engine.Scan(ctx, s.rules(), cfg, data)
}

// ScanReader is Scan for all that r holds. Text of any size takes bounded memory, unless it is to be
// sanitised. The error is r's, and the result is then Incomplete, or Block if that was already earned.
func (s *Scanner) ScanReader(ctx context.Context, r io.Reader, o Options) (Result, error) {
	cfg, ok := o.config()
	if !ok {
		return engine.Failed(badOptions), nil
	}
	stream := &watchedStream{Stream: engine.NewStream(ctx, s.rules(), cfg)}
	_, err := io.Copy(stream, r)
	result := stream.Close()
	if err == nil || stream.stopped { // The result says why a scan stopped.
		return result, nil
	}
	result.Verdict = max(result.Verdict, Incomplete)
	result.Findings = append(engine.Failed("The text could not be read to its end.").Findings, result.Findings...)
	return result, err
}

// A watchedStream tells a scan's error from a reader's.
type watchedStream struct {
	*engine.Stream
	stopped bool
}

func (w *watchedStream) Write(p []byte) (int, error) {
	n, err := w.Stream.Write(p)
	w.stopped = err != nil
	return n, err
}

// Safe reports whether text with this verdict may reach a model: it is Clean or Suspicious.
// It is not for the verdict on a call, where Suspicious means that the user should be asked.
func Safe(v Verdict) bool { return guard.Safe(v) }

// CheckCall judges the calls that an agent proposes by the conversation before them, and returns a
// result for each. Suspicious means that a tool's result supplied a destination or a command that the
// user never gave, so ask the user. An error means that nothing was judged.
func (s *Scanner) CheckCall(ctx context.Context, conversation []Message, proposed ...Call) ([]CallResult, error) {
	return calls.Check(ctx, s.rules(), engine.Config{}, conversation, proposed)
}

// ParseChat reads a JSON array of messages in OpenAI's or Anthropic's chat format, for CheckCall.
func ParseChat(data []byte) ([]Message, error) { return calls.ParseChat(data) }
