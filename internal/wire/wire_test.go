package wire

import (
	"reflect"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

func TestEnumsAgreeByName(t *testing.T) {
	same := func(api, prefix, ours string) {
		t.Helper()
		if api != prefix+strings.ToUpper(ours) {
			t.Errorf("%s became %s", api, ours)
		}
	}
	config := func(s *pb.StreamStart) engine.Config {
		cfg, err := Config(s, s.GetOptions())
		if again, _ := Config(Start(cfg), Start(cfg).GetOptions()); err != nil || !reflect.DeepEqual(again, cfg) {
			t.Fatalf("%v: %v, and then %v, %v", s, cfg, again, err)
		}
		return cfg
	}
	for n := 1; n < len(pb.Kind_name); n++ {
		same(pb.Kind(n).String(), "KIND_", config(&pb.StreamStart{Kind: pb.Kind(n)}).Kind.String())
	}
	for n := 1; n < len(pb.Format_name); n++ {
		same(pb.Format(n).String(), "FORMAT_", config(&pb.StreamStart{Format: pb.Format(n)}).Format.String())
	}
	for n := 1; n < len(pb.Depth_name); n++ {
		same(pb.Depth(n).String(), "DEPTH_", config(&pb.StreamStart{Options: &pb.ScanOptions{Depth: pb.Depth(n), Redact: true}}).Depth.String())
	}
	for n := 1; n < len(pb.Severity_name); n++ {
		same(pb.Severity(n).String(), "SEVERITY_", engineSeverity(pb.Severity(n)).String())
	}
	for n := 1; n < len(pb.Verdict_name); n++ {
		same(Verdict(EngineVerdict(pb.Verdict(n))).String(), "VERDICT_", EngineVerdict(pb.Verdict(n)).String())
		same(pb.Verdict(n).String(), "VERDICT_", EngineVerdict(pb.Verdict(n)).String())
	}
	if cfg := config(&pb.StreamStart{}); !reflect.DeepEqual(cfg, engine.Config{}) {
		t.Errorf("the defaults are %v", cfg)
	}
}

func TestAMissingVerdictIsIncomplete(t *testing.T) {
	if Verdict(0) != pb.Verdict_VERDICT_INCOMPLETE || EngineResult(nil).Verdict != engine.Incomplete || EngineVerdict(99) != engine.Incomplete {
		t.Error("a missing verdict passed for another")
	}
}

func TestResultsSurviveTheTrip(t *testing.T) {
	finding := engine.Finding{
		RuleID: "id", Category: "category", Severity: rules.Medium, Confidence: 0.5, Description: "why",
		Span: engine.Span{Start: 1, End: 2, Line: 3, Column: 4}, Snippet: "snippet", Decoders: []string{"base64"},
		Context: []string{"hidden"}, Part: "a.pdf/page 2", Pointer: "/a", Fingerprint: "f", Verdict: engine.Suspicious, Score: 6,
		PassageFingerprint: "p", Passage: "passage", Allowed: true, AllowedReason: "ours",
	}
	for field, value := range reflect.ValueOf(finding).Fields() {
		if field.IsExported() && value.IsZero() {
			t.Errorf("Finding.%s is new: carry it in the API, and set it here", field.Name)
		}
	}
	want := engine.Result{Verdict: engine.Block, Score: 7, Findings: []engine.Finding{finding}, Omitted: 8, Sanitized: []byte("text"), Extracted: true, BytesScanned: 9}
	for _, where := range []Sanitized{AsText, AsData} {
		if got := EngineResult(Result("name", want, where)); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestInvalidUTF8DoesNotFailTheMessage(t *testing.T) {
	r := engine.Result{Sanitized: []byte("\xff"), Findings: []engine.Finding{{Snippet: "\xff", Pointer: "/\xff"}}}
	if _, err := proto.Marshal(Result("\xff", r, AsText)); err != nil {
		t.Error(err)
	}
}
