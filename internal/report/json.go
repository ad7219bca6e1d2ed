package report

import (
	"bufio"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/promptsieve/promptsieve/internal/text"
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

// WriteJSON writes v indented. It escapes the invisible characters that JSON allows as they
// are, because C1 controls and bidi overrides act on a terminal, and a CI runner's commands.
func WriteJSON(out io.Writer, v any) error {
	data, err := json.Marshal(v, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	w, s, from := bufio.NewWriter(out), escapeCommands.Replace(string(data)), 0
	for i, r := range s {
		if r < 0x7f || !text.Invisible(r) && r > 0x9f {
			continue
		}
		fmt.Fprint(w, s[from:i])
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(w, `\u%04x`, unit)
		}
		from = i + utf8.RuneLen(r)
	}
	fmt.Fprintln(w, s[from:])
	return w.Flush()
}
