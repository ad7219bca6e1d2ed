package server

import (
	"context"
	"errors"
	"fmt"
	"unsafe"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/wire"
)

// A field and a finding take about this much memory, as messages and encoded.
// So the results of a request can be fifty times its size.
const (
	fieldBytes   = 512
	findingBytes = 1 << 10
)

func sizeOf(findings []engine.Finding) (n int64) {
	for i := range findings {
		f := &findings[i]
		n += findingBytes + 2*int64(len(f.Pointer)+len(f.Part)+len(f.Passage)+len(f.AllowedReason))
	}
	return n
}

// scannerService is promptsieve.v1.ScannerService.
type scannerService struct {
	pb.UnimplementedScannerServiceServer
	*Server
}

func (s scannerService) Scan(ctx context.Context, req *pb.ScanRequest) (*pb.ScanResponse, error) {
	switch n := len(req.GetFields()); {
	case n == 0:
		return nil, badField("fields", "at least one field is required")
	case n > s.cfg.Limits.Fields:
		return nil, s.errTooManyFields()
	}
	claim := &callOf(ctx).claim
	if err := claim.Result(int64(len(req.GetFields())) * fieldBytes); err != nil {
		return nil, err
	}
	jobs := make([]job, len(req.GetFields()))
	for i, f := range req.GetFields() {
		var err error
		if jobs[i], err = newJob(f, req.GetOptions()); err != nil {
			return nil, badSubject(err, fmt.Sprintf("fields[%d]", i), "options")
		}
	}

	defer claim.EndTurn()
	set := s.rules.set()
	resp := &pb.ScanResponse{RulesetVersion: set.Version, Results: make([]*pb.FieldResult, len(jobs))}
	var worst engine.Verdict
	for i, j := range jobs {
		r := s.scanNext(ctx, set, j.cfg, j.content)
		size := sizeOf(r.Findings)
		if r.Extracted { // Its text may be far longer than the request.
			size += int64(len(r.Sanitized))
		}
		if err := claim.Result(size); err != nil {
			return nil, err
		}
		resp.Results[i] = wire.Result(j.cfg.Name, r, j.sanitized)
		worst = max(worst, r.Verdict)
	}
	resp.Verdict = wire.Verdict(worst)
	return resp, nil
}

// A job is a field that is fit to scan.
type job struct {
	cfg       engine.Config
	content   []byte
	sanitized wire.Sanitized
}

var errNoContent = errors.New("text or data is required")

// newJob checks a field. Its errors are for badSubject.
func newJob(f *pb.Field, options *pb.ScanOptions) (j job, err error) {
	switch content := f.GetContent().(type) {
	case *pb.Field_Text:
		j.content, j.sanitized = view(content.Text), wire.AsText
	case *pb.Field_Data:
		j.content, j.sanitized = content.Data, wire.AsData
	default:
		return j, errNoContent
	}
	j.cfg, err = wire.Config(f, options)
	if !j.cfg.Sanitize && !j.cfg.Redact {
		j.sanitized = wire.Nowhere
	}
	return j, err
}

// badSubject names the field behind an error about the message at path, or about its options.
func badSubject(err error, path, optionsPath string) error {
	if e, ok := errors.AsType[*wire.EnumError](err); ok {
		if e.Field == "depth" {
			path = optionsPath
		}
		path += "." + e.Field
	}
	return badField(path, err.Error())
}

// view returns the bytes of s without copying them. The engine never writes to its input.
func view(s string) []byte { return unsafe.Slice(unsafe.StringData(s), len(s)) }

// scan judges one text for the call in ctx, under the server's limits, and records the result.
func (s *Server) scan(ctx context.Context, set *rules.Set, cfg engine.Config, content []byte) engine.Result {
	defer callOf(ctx).claim.EndTurn()
	return s.scanNext(ctx, set, cfg, content)
}

// scanNext is scan for one text of several. It keeps the call's turn, which the caller must end.
func (s *Server) scanNext(ctx context.Context, set *rules.Set, cfg engine.Config, content []byte) engine.Result {
	callOf(ctx).claim.TakeTurn(ctx)
	r := engine.Scan(ctx, set, s.limited(ctx, cfg), content)
	s.record(callOf(ctx), set, cfg, r)
	return r
}

// limited returns cfg with the server's limits and stored allowances, for a scan that takes turns with the others.
func (s *Server) limited(ctx context.Context, cfg engine.Config) engine.Config {
	claim := &callOf(ctx).claim
	cfg.Limits, cfg.Pause, cfg.Reserve = s.cfg.Limits.Engine, func() { claim.TakeTurn(ctx) }, claim.Document
	if s.store != nil { // A private server has none.
		cfg.Allowed = s.store.Allowed()
	}
	return cfg
}

// record counts a result towards its call and the metrics.
func (s *Server) record(c *call, set *rules.Set, cfg engine.Config, r engine.Result) {
	c.verdict, c.rulesetVersion = max(c.verdict, r.Verdict), set.Version
	c.fields++
	c.bytes += r.BytesScanned
	s.telemetry.metrics.scanned(cfg, r)
}
