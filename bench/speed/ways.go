//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/wire"
)

func (s *service) ways() []way {
	return []way{{"engine", inProcess}, {"unary", s.unary}, {"stream", s.stream}, {"HTTP", s.post}, {"gate", s.gate}}
}

func (c cell) start() *pb.StreamStart { return wire.Start(engine.Config{Depth: c.depth}) }

func (c cell) field(i int) *pb.Field { return &pb.Field{Content: &pb.Field_Data{Data: c.texts[i]}} }

func inProcess(ctx context.Context, c cell) (time.Duration, error) {
	return repeat(c, func(i int) error {
		if engine.Scan(ctx, rules.Builtin(), engine.Config{Depth: c.depth}, c.texts[i]).Verdict == engine.Incomplete {
			fmt.Fprintf(os.Stderr, "warning: the scan of %s was incomplete, which flatters its speed\n", filepath.Base(c.files[i]))
		}
		return ctx.Err()
	})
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

// post encodes its bodies before the clock starts, since that cost is the caller's JSON library's.
func (s *service) post(ctx context.Context, c cell) (time.Duration, error) {
	type object = map[string]any
	bodies := make([]bytes.Buffer, len(c.texts))
	for i, text := range c.texts {
		encoder := json.NewEncoder(&bodies[i])
		encoder.SetEscapeHTML(false)
		body := object{"fields": []object{{"text": string(text)}}, "options": object{"depth": c.start().GetOptions().GetDepth().String()}}
		if err := encoder.Encode(body); err != nil {
			return 0, err
		}
	}
	return repeat(c, func(i int) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+s.httpAddr+"/v1/scan", bytes.NewReader(bodies[i].Bytes()))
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

// commandLine starts a process for each text.
func commandLine(program string) way {
	return way{"command", func(ctx context.Context, c cell) (time.Duration, error) {
		return repeat(c, func(i int) error {
			_, err := timeCommand(exec.CommandContext(ctx, program, "scan", "--kind", "document", "--depth", c.depth.String(), c.files[i]))
			return err
		})
	}}
}
