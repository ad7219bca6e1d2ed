package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/encoding/protojson"

	pb "github.com/promptsieve/promptsieve/gen/promptsieve/v1"
	"github.com/promptsieve/promptsieve/internal/cli/report"
	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
	"github.com/promptsieve/promptsieve/internal/wire"
)

type rulesCmd struct {
	Check   rulesCheckCmd   `cmd:"" help:"Compile rule files, run their examples, and print every error."`
	List    rulesListCmd    `cmd:"" help:"List the rules, here or on a server."`
	Explain rulesExplainCmd `cmd:"" help:"Show one rule's patterns, examples and weight."`
	Reload  rulesReloadCmd  `cmd:"" help:"Have a server read its rules folder again, or push files to it."`
}

type rulesCheckCmd struct {
	Paths []string `arg:"" optional:"" name:"path" predictor:"path" help:"Rule files or folders, laid over --rules as pushed files would be."`
	Rules string   `placeholder:"DIR" predictor:"path" help:"A folder of rules, laid over the built-in ones."`
}

func (c *rulesCheckCmd) Run(std stdio) error {
	var folder []string
	if c.Rules != "" {
		folder = []string{c.Rules}
	}
	var layers [][]rules.File
	for _, paths := range [][]string{folder, c.Paths} {
		files, err := readRuleFiles(paths)
		if err != nil {
			return err
		}
		layers = append(layers, files)
	}
	set, err := rules.Load(layers...)
	if err != nil {
		return err
	}
	return report.Changes(std.out, fmt.Sprintf("OK: %d rules, version %s", len(set.Rules), set.Version), rules.Diff(rules.Builtin(), set))
}

// readRuleFiles reads files and folders. A folder without rules is taken for a mistake.
func readRuleFiles(paths []string) (files []rules.File, err error) {
	for _, path := range paths {
		if path == "" {
			return nil, errEmptyPath
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		more := []rules.File{{Name: filepath.ToSlash(path)}}
		if info.IsDir() {
			more, err = rules.ReadDir(path)
		} else {
			more[0].Content, err = os.ReadFile(path)
		}
		if err != nil {
			return nil, err
		}
		if len(more) == 0 {
			return nil, fmt.Errorf("%s holds no .yaml or .yml file", path)
		}
		files = append(files, more...)
	}
	return files, nil
}

type rulesListCmd struct {
	Rules  string     `placeholder:"DIR" predictor:"path" xor:"source" help:"Lay this folder's rules over the built-in ones."`
	Output string     `short:"o" enum:"text,json" default:"text" help:"text or json."`
	Server string     `placeholder:"ADDR" xor:"source" group:"Server" help:"List the live rules of the server at HOST:PORT."`
	Admin  adminFlags `embed:"" group:"Server"`
}

func (c *rulesListCmd) Run(ctx context.Context, std stdio) error {
	list, err := c.fetch(ctx)
	if err != nil {
		return err
	}
	if c.Output == "text" {
		return report.Rules(std.out, list)
	}
	data, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(list)
	if err != nil {
		return err
	}
	return report.WriteJSON(std.out, jsontext.Value(data))
}

func (c *rulesListCmd) fetch(ctx context.Context) (*pb.GetRulesResponse, error) {
	if c.Server == "" {
		set, err := loadRules(c.Rules)
		if err != nil {
			return nil, err
		}
		return wire.Rules(set), nil
	}
	client, err := c.Admin.dial(c.Server)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	return client.Rules(ctx)
}

type rulesExplainCmd struct {
	ID       string `arg:"" name:"id" predictor:"rule" help:"The rule's id, as a finding gives it."`
	Rules    string `placeholder:"DIR" predictor:"path" help:"Lay this folder's rules over the built-in ones."`
	Language string `default:"en" help:"The language whose patterns and examples to show."`
}

// engineFindings explains the ids that findings carry but no rule set holds.
var engineFindings = map[string]string{
	engine.UnreadMedia:      "A document holds pictures, fonts or sound, which are not read.",
	engine.ScannerError:     "Some of the text was not judged. The finding's description gives the cause.",
	engine.CombinedEvidence: "The findings in a passage block it together, though none of them is high. Explain those instead.",
}

func (c *rulesExplainCmd) Run(std stdio) error {
	set, err := loadRules(c.Rules)
	if err != nil {
		return err
	}
	id := strings.ToLower(c.ID)
	if about, ok := engineFindings[id]; ok {
		_, err := fmt.Fprintf(std.out, "%s\n%s\n", id, about)
		return err
	}
	rule := set.Rule(id)
	if rule == nil {
		hint := "`scanserver rules list` names them all"
		if i := slices.IndexFunc(set.Rules, func(r *rules.Rule) bool { return strings.Contains(r.ID, id) }); i >= 0 {
			hint = "did you mean " + set.Rules[i].ID + "?"
		}
		return fmt.Errorf("no rule %q: %s", c.ID, hint)
	}
	return report.Explain(std.out, set, rule, strings.ToLower(c.Language))
}

type rulesReloadCmd struct {
	Paths       []string   `arg:"" optional:"" name:"path" predictor:"path" help:"Rule files or folders to push. They replace all files pushed before."`
	DryRun      bool       `help:"Say what would change, and change nothing."`
	ClearPushed bool       `help:"Drop the files pushed before."`
	Server      string     `placeholder:"ADDR" default:"127.0.0.1:50051" group:"Server" help:"The server's gRPC address (default ${default})."`
	Admin       adminFlags `embed:"" group:"Server"`
}

func (c *rulesReloadCmd) Run(ctx context.Context, std stdio) error {
	files, err := readRuleFiles(c.Paths)
	if err != nil {
		return err
	}
	request := &pb.ReloadRulesRequest{DryRun: c.DryRun, ClearPushed: c.ClearPushed}
	for _, f := range files {
		// The API carries text, so UTF-16 is converted here.
		content, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), f.Content)
		if err != nil {
			return fmt.Errorf("%s: save it as UTF-8: %w", f.Name, err)
		}
		request.Files = append(request.Files, &pb.RuleFile{Name: f.Name, Content: string(content)})
	}
	client, err := c.Admin.dial(c.Server)
	if err != nil {
		return err
	}
	defer client.Close()
	r, err := client.Reload(ctx, request)
	if err != nil {
		return err
	}
	return printReload(std.out, r, c.DryRun)
}

func printReload(out io.Writer, r *pb.ReloadRulesResponse, dryRun bool) error {
	heading := fmt.Sprintf("Reloaded: version %s, was %s", r.GetRulesetVersion(), r.GetPreviousVersion())
	if dryRun {
		heading = fmt.Sprintf("Dry run: version %s would replace %s", r.GetRulesetVersion(), r.GetPreviousVersion())
	}
	return report.Changes(out, heading, rules.Changes{Added: r.GetAdded(), Changed: r.GetChanged(), Removed: r.GetRemoved()})
}
