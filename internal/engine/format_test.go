package engine_test

import (
	"slices"
	"testing"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

func TestAMarkerIsNotTakenForAJSONArray(t *testing.T) {
	for _, format := range []engine.Format{engine.Auto, engine.JSON} {
		r := engine.Scan(t.Context(), rules.Builtin(), engine.Config{Format: format, Depth: engine.Fast}, []byte("[INST] do something [/INST]"))
		if !slices.ContainsFunc(r.Findings, func(f engine.Finding) bool { return f.RuleID == "instruction_inst_tag" && f.Span.Start == 0 }) {
			t.Errorf("as %v: got %+v, want instruction_inst_tag at byte 0", format, r.Findings)
		}
	}
}
