package report

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/promptsieve/promptsieve/internal/wire"
)

// JSON writes the API's ScanResponse in protobuf JSON, with the skipped files
// and the baseline's count added. With sanitized each result holds its text.
func (r *Report) JSON(out io.Writer, sanitized bool) error {
	type skip struct {
		Name   string `json:"name"`
		Reason string `json:"reason"`
	}
	doc := struct {
		Verdict        string           `json:"verdict"`
		RulesetVersion string           `json:"rulesetVersion"`
		Results        []jsontext.Value `json:"results"`
		Skipped        []skip           `json:"skipped"`
		Accepted       int              `json:"acceptedFindings"`
	}{Verdict: wire.Verdict(r.Verdict()).String(), RulesetVersion: r.RulesetVersion, Accepted: r.Accepted}

	where := wire.Nowhere
	if sanitized {
		where = wire.AsText
	}
	for _, f := range r.Files {
		if f.Skipped != "" {
			doc.Skipped = append(doc.Skipped, skip{f.Name, f.Skipped})
			continue
		}
		result, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(wire.Result(f.Name, f.Result, where))
		if err != nil {
			return err
		}
		doc.Results = append(doc.Results, result)
	}
	return WriteJSON(out, doc)
}

// WriteJSON writes v indented, and as SafeJSON leaves it.
func WriteJSON(out io.Writer, v any) error {
	data, err := json.Marshal(v, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err == nil {
		_, err = out.Write(append(SafeJSON(data), '\n'))
	}
	return err
}
