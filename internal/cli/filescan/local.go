package filescan

import (
	"context"
	"errors"
	"io"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/guard/calls"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Local is the Engine in this process.
type Local struct{ Rules *rules.Set }

// RulesetVersion names the rule set.
func (l Local) RulesetVersion() string { return l.Rules.Version }

// Scan implements Engine.
func (l Local) Scan(ctx context.Context, cfg engine.Config, data []byte) (engine.Result, error) {
	return engine.Scan(ctx, l.Rules, cfg, data), nil
}

// CheckCall judges proposed calls, as a server does.
func (l Local) CheckCall(ctx context.Context, messages []calls.Message, proposed []calls.Call) ([]calls.Result, error) {
	return calls.Check(ctx, l.Rules, engine.Config{}, messages, proposed)
}

// Stream implements Engine.
func (l Local) Stream(ctx context.Context, cfg engine.Config, in io.Reader, out io.Writer) (engine.Result, error) {
	stream := engine.NewStream(ctx, l.Rules, cfg)
	err := pump(stream, in, out)
	result := stream.Close()
	if err == nil {
		_, err = out.Write(result.Sanitized)
	}
	result.Sanitized = nil
	return result, err
}

func pump(stream *engine.Stream, in io.Reader, out io.Writer) error {
	buf := make([]byte, 256<<10)
	for {
		n, readErr := in.Read(buf)
		if _, err := stream.Write(buf[:n]); err != nil {
			return nil //nolint:nilerr // The result says why the scan stopped.
		}
		if _, sanitized := stream.Take(); len(sanitized) > 0 {
			if _, err := out.Write(sanitized); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		}
		if readErr != nil {
			return readErr
		}
	}
}
