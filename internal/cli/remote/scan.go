package remote

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// chunkSize is the size of a stream's messages. A longer text is streamed, so a server's
// message limit may be as low as 64 KiB.
const chunkSize = 60 << 10

// RulesetVersion names the rule sets that have answered: more than one if the server reloaded.
func (c *Client) RulesetVersion() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.Join(c.versions, ",")
}

func (c *Client) answeredBy(version string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.Contains(c.versions, version) {
		c.versions = append(c.versions, version)
	}
}

// start describes a text. A file's name may be any bytes, and protobuf takes only UTF-8.
func start(cfg engine.Config) *pb.StreamStart {
	cfg.Name = strings.ToValidUTF8(cfg.Name, "\uFFFD")
	return wire.Start(cfg)
}

// Scan scans one text.
func (c *Client) Scan(ctx context.Context, cfg engine.Config, data []byte) (engine.Result, error) {
	if len(data) > chunkSize {
		var sanitized bytes.Buffer
		result, err := c.Stream(ctx, cfg, bytes.NewReader(data), &sanitized)
		result.Sanitized = sanitized.Bytes()
		return result, err
	}
	s := start(cfg)
	response, err := c.api.Scan(ctx, &pb.ScanRequest{
		Fields:  []*pb.Field{{Name: s.GetName(), MediaType: s.GetMediaType(), Kind: s.GetKind(), Format: s.GetFormat(), Content: &pb.Field_Data{Data: data}}},
		Options: s.GetOptions(),
	})
	if err != nil {
		return engine.Result{}, c.failure(err)
	}
	if n := len(response.GetResults()); n != 1 {
		return engine.Result{}, fmt.Errorf("server %s: %d results for one field", c.addr, n)
	}
	c.answeredBy(response.GetRulesetVersion())
	return wire.EngineResult(response.GetResults()[0]), nil
}

// Stream scans in to its end, and writes the sanitised text to out as it arrives.
func (c *Client) Stream(ctx context.Context, cfg engine.Config, in io.Reader, out io.Writer) (engine.Result, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stream, err := c.api.ScanStream(ctx)
	if err != nil {
		return engine.Result{}, c.failure(err)
	}
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		// At io.EOF the server has ended the stream, and Recv says why.
		if err := send(stream, cfg, in); err != nil && !errors.Is(err, io.EOF) {
			cancel(err)
		}
	}()
	for {
		response, err := stream.Recv()
		if err != nil {
			if cause := context.Cause(ctx); cause != nil {
				return engine.Result{}, cause
			}
			return engine.Result{}, c.failure(err)
		}
		if _, err := out.Write(response.GetSanitizedData()); err != nil {
			return engine.Result{}, err
		}
		if result := response.GetResult(); result != nil {
			cancel(nil)
			<-sent // The caller owns in again once this returns a result.
			c.answeredBy(response.GetRulesetVersion())
			return wire.EngineResult(result), nil
		}
	}
}

func send(stream pb.ScannerService_ScanStreamClient, cfg engine.Config, in io.Reader) error {
	if err := stream.Send(&pb.ScanStreamRequest{Part: &pb.ScanStreamRequest_Start{Start: start(cfg)}}); err != nil {
		return err
	}
	for {
		// gRPC may keep a message for a retry, so each has its own buffer.
		chunk := make([]byte, chunkSize)
		n, readErr := in.Read(chunk)
		if n > 0 {
			if err := stream.Send(&pb.ScanStreamRequest{Part: &pb.ScanStreamRequest_Chunk{Chunk: chunk[:n]}}); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return stream.CloseSend()
		}
		if readErr != nil {
			return readErr
		}
	}
}
