// Package wire converts between the engine's types and the protobuf API, in both directions.
package wire

import (
	"fmt"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// The API's kinds, formats, depths and severities are in the engine's order,
// one higher: the API keeps zero for "unspecified", which means the default.

// A Subject is a message that says what a text is: a *pb.Field or a *pb.StreamStart.
type Subject interface {
	GetName() string
	GetMediaType() string
	GetKind() pb.Kind
	GetFormat() pb.Format
}

// An EnumError reports a number that its enum does not define.
type EnumError struct {
	// Field is "kind", "format" or "depth".
	Field string
	Value int32
}

func (e *EnumError) Error() string { return fmt.Sprintf("unknown %s %d", e.Field, e.Value) }

const maxMediaType = 1024

// ErrMediaType reports a media type that is longer than any real one.
var ErrMediaType = fmt.Errorf("media_type may be at most %d bytes", maxMediaType)

// Config returns the engine's settings for a field or stream. Its error is an *EnumError or ErrMediaType.
func Config(s Subject, o *pb.ScanOptions) (engine.Config, error) {
	kind, format, depth := s.GetKind(), s.GetFormat(), o.GetDepth()
	switch {
	case kind < 0 || kind > pb.Kind_KIND_USER_PROMPT:
		return engine.Config{}, &EnumError{"kind", int32(kind)}
	case format < 0 || format > pb.Format_FORMAT_JSON:
		return engine.Config{}, &EnumError{"format", int32(format)}
	case depth < 0 || depth > pb.Depth_DEPTH_FAST:
		return engine.Config{}, &EnumError{"depth", int32(depth)}
	case len(s.GetMediaType()) > maxMediaType:
		return engine.Config{}, ErrMediaType
	}
	return engine.Config{
		Name:        s.GetName(),
		MediaType:   s.GetMediaType(),
		Kind:        rules.Kind(max(kind-1, 0)),
		Format:      engine.Format(max(format-1, 0)),
		Depth:       engine.Depth(max(depth-1, 0)),
		Sanitize:    o.GetSanitize(),
		Redact:      o.GetRedact(),
		IncludeWeak: o.GetIncludeWeak(),
		Source:      o.GetSource(),

		IncludePassages: o.GetIncludePassages(),
	}, nil
}

// Start is the inverse of Config. It drops the limits, which are the server's own.
func Start(cfg engine.Config) *pb.StreamStart {
	return &pb.StreamStart{
		Name:      cfg.Name,
		MediaType: cfg.MediaType,
		Kind:      pb.Kind(cfg.Kind + 1),
		Format:    pb.Format(cfg.Format + 1),
		Options: &pb.ScanOptions{
			Depth:       pb.Depth(cfg.Depth + 1),
			Sanitize:    cfg.Sanitize,
			Redact:      cfg.Redact,
			IncludeWeak: cfg.IncludeWeak,
			Source:      cfg.Source,

			IncludePassages: cfg.IncludePassages,
		},
	}
}
