package report

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/promptsieve/promptsieve/internal/cli/filescan"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// The part of SARIF 2.1.0 that code scanning reads.
type (
	sarifLog struct {
		Schema  string      `json:"$schema"`
		Version string      `json:"version"`
		Runs    []*sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver struct {
				Name           string      `json:"name"`
				Version        string      `json:"version"`
				InformationURI string      `json:"informationUri"`
				Rules          []sarifRule `json:"rules"`
			} `json:"driver"`
		} `json:"tool"`
		Invocations [1]struct {
			Successful    bool          `json:"executionSuccessful"`
			Notifications []sarifNotice `json:"toolExecutionNotifications"`
		} `json:"invocations"`
		ColumnKind string        `json:"columnKind"`
		Newlines   []string      `json:"newlineSequences"`
		Results    []sarifResult `json:"results"`
		Properties struct {
			RulesetVersion string `json:"rulesetVersion"`
		} `json:"properties"`
	}
	sarifRule struct {
		ID         string    `json:"id"`
		Short      sarifText `json:"shortDescription"`
		Full       sarifText `json:"fullDescription"`
		Help       sarifText `json:"help"`
		Properties struct {
			Severity string   `json:"security-severity"`
			Tags     []string `json:"tags"`
		} `json:"properties"`
	}
	sarifResult struct {
		RuleID       string             `json:"ruleId"`
		RuleIndex    int                `json:"ruleIndex"`
		Level        string             `json:"level"`
		Message      sarifText          `json:"message"`
		Locations    [1]sarifLocation   `json:"locations"`
		Fingerprints map[string]string  `json:"partialFingerprints"`
		Suppressions []sarifSuppression `json:"suppressions,omitempty"`
		Properties   struct {
			PassageFingerprint string `json:"passageFingerprint"`
		} `json:"properties,omitzero"`
	}
	sarifSuppression struct {
		Kind          string `json:"kind"`
		Status        string `json:"status"`
		Justification string `json:"justification"`
	}
	sarifNotice struct {
		Level     string           `json:"level"`
		Message   sarifText        `json:"message"`
		Locations [1]sarifLocation `json:"locations,omitzero"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region,omitzero"`
		} `json:"physicalLocation"`
		Logical []sarifPart `json:"logicalLocations,omitempty"`
	}
	sarifPart struct {
		Name          string `json:"name"`
		QualifiedName string `json:"fullyQualifiedName"`
		Kind          string `json:"kind"`
	}
	sarifRegion struct {
		StartLine   int64 `json:"startLine"`
		StartColumn int64 `json:"startColumn"`
		EndLine     int64 `json:"endLine"`
		EndColumn   int64 `json:"endColumn"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
)

var (
	sarifLevels = map[engine.Verdict]string{
		engine.Clean: "note", engine.Suspicious: "warning", engine.Incomplete: "error", engine.Block: "error",
	}
	// GitHub's bands are under 4 for low, under 7 for medium and under 9 for high.
	securitySeverities = map[rules.Severity]string{rules.Low: "2.0", rules.Medium: "5.5", rules.High: "8.0"}
)

// maxSARIFResults is the most that GitHub takes in one run. It refuses a log with more.
const maxSARIFResults = 25_000

// SARIF writes the worst findings for code scanning, worst first. Skipped files are notifications.
func (r *Report) SARIF(out io.Writer) error {
	run := &sarifRun{ColumnKind: "unicodeCodePoints", Newlines: []string{"\r\n", "\n", "\r"}}
	run.Properties.RulesetVersion = r.RulesetVersion
	driver, invocation := &run.Tool.Driver, &run.Invocations[0]
	driver.Name, driver.Version, driver.InformationURI = "promptsieve", r.ToolVersion, "https://github.com/promptsieve/promptsieve"
	invocation.Successful = !r.Has(engine.Incomplete)

	for _, file := range r.Files {
		if file.Skipped != "" {
			invocation.Notifications = append(invocation.Notifications,
				sarifNotice{"note", sarifText{"Not scanned: " + file.Skipped + "."}, locate(file.Name, sarifRegion{})})
		}
	}
	findings := r.worstFirst()
	if len(findings) > maxSARIFResults {
		notice := fmt.Sprintf("Only the worst %d of %d findings are listed. For all of them use --output json.", maxSARIFResults, len(findings))
		invocation.Notifications = append(invocation.Notifications, sarifNotice{Level: "warning", Message: sarifText{notice}})
		findings = findings[:maxSARIFResults]
	}
	index := map[string]int{}
	for _, f := range findings {
		if _, known := index[f.RuleID]; !known {
			index[f.RuleID] = len(driver.Rules)
			driver.Rules = append(driver.Rules, describe(*f.Finding))
		}
		at := region(f.file, *f.Finding)
		fingerprints := map[string]string{"promptsieve/v1": fmt.Sprintf("%s:%d", f.Fingerprint, f.copy)}
		if hash, ok := f.file.LineHashes[at.StartLine]; ok && f.Part == "" {
			fingerprints["primaryLocationLineHash"] = hash
		}
		where := locate(f.file.Name, at)
		if f.Part != "" {
			where[0].Logical = []sarifPart{{engine.PathOf(f.file.Name, f.Part), f.Part, "member"}}
		}
		result := sarifResult{
			RuleID: f.RuleID, RuleIndex: index[f.RuleID], Level: sarifLevels[f.Verdict], Message: message(*f.Finding),
			Locations: where, Fingerprints: fingerprints,
		}
		if result.Properties.PassageFingerprint = f.PassageFingerprint; f.Allowed {
			result.Suppressions = []sarifSuppression{{"external", "accepted", f.AllowedReason}}
		}
		run.Results = append(run.Results, result)
	}
	return WriteJSON(out, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []*sarifRun{run}})
}

type fileFinding struct {
	*engine.Finding
	file *filescan.File
	// copy counts the file's findings with this fingerprint, from 1.
	copy int
}

// worstFirst returns the findings of all files. Equal ones stay in the order of the walk.
func (r *Report) worstFirst() (all []fileFinding) {
	for i := range r.Files {
		file, copies := &r.Files[i], map[string]int{}
		for j := range file.Findings {
			f := &file.Findings[j]
			copies[f.Fingerprint]++
			all = append(all, fileFinding{f, file, copies[f.Fingerprint]})
		}
	}
	slices.SortStableFunc(all, func(a, b fileFinding) int {
		return cmp.Or(cmp.Compare(b.Verdict, a.Verdict), cmp.Compare(b.Severity, a.Severity), cmp.Compare(b.Score, a.Score))
	})
	return all
}

func describe(f engine.Finding) sarifRule {
	what, help := f.Description, "Read the passage as a model would. Remove it if it is hostile, or else allow it in a rule file or accept it in a baseline. "+
		"For details run: scanserver rules explain "+f.RuleID
	if f.RuleID == engine.ScannerError {
		what, help = "A file was not scanned in full.", "Fix the cause that the message names, or leave the file out with --exclude."
	}
	rule := sarifRule{ID: f.RuleID, Short: sarifText{what}, Full: sarifText{what + " Category: " + f.Category + "."}, Help: sarifText{help}}
	rule.Properties.Severity, rule.Properties.Tags = securitySeverities[f.Severity], []string{"security", "prompt-injection"}
	return rule
}

// message holds no scanned text: viewers render its links, and agents are handed it to fix.
func message(f engine.Finding) sarifText {
	s := f.Description
	if len(f.Decoders) > 0 {
		s += " Disguised by: " + strings.Join(f.Decoders, ", ") + "."
	}
	if len(f.Context) > 0 {
		s += " Context: " + strings.Join(f.Context, ", ") + "."
	}
	switch {
	case f.Allowed:
		s = "Allowed. " + s
	case allowable(f):
		s += " Passage fingerprint: " + f.PassageFingerprint + "."
	}
	return sarifText{s}
}

// region marks one character where the source was not kept. A part's lines are not the file's, so it marks the file's start.
func region(file *filescan.File, f engine.Finding) sarifRegion {
	if f.Part != "" {
		return sarifRegion{1, 1, 1, 2}
	}
	at := file.Start(f)
	if p, ok := file.Place(f); ok {
		return sarifRegion{at.Line, at.Column, p.End.Line, p.End.Column}
	}
	return sarifRegion{at.Line, at.Column, at.Line, at.Column + 1}
}

func locate(name string, region sarifRegion) (l [1]sarifLocation) {
	uri := url.URL{Path: filescan.Relative(name)}
	if filepath.IsAbs(uri.Path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	l[0].Physical.Artifact.URI, l[0].Physical.Region = uri.String(), region
	return l
}
