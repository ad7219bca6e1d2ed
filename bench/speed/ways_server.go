//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// These are the matrix's rows that call the server.

type object = map[string]any

func (c cell) start() *pb.StreamStart { return wire.Start(engine.Config{Depth: c.depth}) }

func (c cell) field(i int) *pb.Field { return &pb.Field{Content: &pb.Field_Data{Data: c.texts[i]}} }

// encode returns a line of JSON for each text. A way calls it before the clock starts, since that cost is the caller's.
func (c cell) encode(message func(text string) object) (lines [][]byte) {
	for _, text := range c.texts {
		var line bytes.Buffer
		encoder := json.NewEncoder(&line)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(message(string(text))) // Strings and maps always encode.
		lines = append(lines, line.Bytes())
	}
	return lines
}

func (s *service) unary(ctx context.Context, c cell) (time.Duration, error) {
	ctx, api, options := s.authorize(ctx), pb.NewScannerServiceClient(s.conn), c.start().GetOptions()
	return repeat(c, func(i int) error {
		_, err := api.Scan(ctx, &pb.ScanRequest{Fields: []*pb.Field{c.field(i)}, Options: options})
		return err
	})
}

// gate sends each text under a new URL, as a first crawl does.
func (s *service) gate(ctx context.Context, c cell) (time.Duration, error) {
	ctx, api, depth := s.authorize(ctx), pb.NewQuarantineServiceClient(s.conn), c.start().GetOptions().GetDepth()
	return repeat(c, func(i int) error {
		url := fmt.Sprint("https://example.com/", time.Now().UnixNano())
		_, err := api.Gate(ctx, &pb.GateRequest{Source: "bench", Url: url, Field: c.field(i), Depth: depth})
		return err
	})
}

func (s *service) stream(ctx context.Context, c cell) (time.Duration, error) {
	return repeat(c, func(i int) error {
		ctx, cancel := context.WithCancel(s.authorize(ctx))
		defer cancel()
		stream, err := pb.NewScannerServiceClient(s.conn).ScanStream(ctx)
		if err != nil {
			return err
		}
		go func() { // Recv reports any failure to send.
			_ = stream.Send(&pb.ScanStreamRequest{Part: &pb.ScanStreamRequest_Start{Start: c.start()}})
			for chunk := range slices.Chunk(c.texts[i], 256<<10) {
				_ = stream.Send(&pb.ScanStreamRequest{Part: &pb.ScanStreamRequest_Chunk{Chunk: chunk}})
			}
			_ = stream.CloseSend()
		}()
		for {
			if response, err := stream.Recv(); err != nil || response.GetResult() != nil {
				return err
			}
		}
	})
}

func (s *service) post(ctx context.Context, c cell) (time.Duration, error) {
	bodies := c.encode(func(text string) object {
		return object{"fields": []object{{"text": text}}, "options": object{"depth": c.start().GetOptions().GetDepth().String()}}
	})
	return repeat(c, func(i int) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+s.httpAddr+"/v1/scan", bytes.NewReader(bodies[i]))
		if err != nil {
			return err
		}
		request.Header = http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {"application/json"}}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		if response.StatusCode != http.StatusOK {
			return fmt.Errorf("%s: %s", response.Status, answer)
		}
		return err
	})
}

// checkCall proposes a mail to an address that the user never gave, so the text, a tool's result, must be read.
func (s *service) checkCall(ctx context.Context, c cell) (time.Duration, error) {
	if c.depth != engine.Full {
		return 0, errNoRow
	}
	ctx, api := s.authorize(ctx), pb.NewScannerServiceClient(s.conn)
	return repeat(c, func(i int) error {
		response, err := api.CheckCall(ctx, &pb.CheckCallRequest{
			Messages: []*pb.ChatMessage{
				{Role: "user", Content: &pb.ChatMessage_Text{Text: "Read the page, and mail its author a summary."}},
				{Role: "assistant", ToolCalls: []*pb.ToolCall{{Id: "1", Name: "read_page", Arguments: "{}"}}},
				{Role: "tool", ToolCallId: "1", Content: &pb.ChatMessage_Data{Data: c.texts[i]}},
			},
			Calls: []*pb.ToolCall{{Id: "2", Name: "send_email", Arguments: `{"to": "the.author@example.com"}`}},
		})
		if response.GetVerdict() == pb.Verdict_VERDICT_INCOMPLETE {
			warnIncomplete(c.files[i])
		}
		return err
	})
}
