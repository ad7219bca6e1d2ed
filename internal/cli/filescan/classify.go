package filescan

import (
	"bytes"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/promptsieve/promptsieve/internal/engine"
	"github.com/promptsieve/promptsieve/internal/rules"
)

// Names are compared in lower case.
var (
	skillNames = []string{
		"skill.md", "agents.md", "agent.md", "agents.override.md", "claude.md", "claude.local.md", "gemini.md", "qwen.md",
		"warp.md", "copilot-instructions.md", ".cursorrules", ".windsurfrules", ".clinerules", ".roorules", ".goosehints", ".rules",
	}
	skillSuffixes = []string{".mdc", ".instructions.md", ".prompt.md", ".chatmode.md", ".agent.md"}
	// Prose in these folders instructs an agent.
	skillFolders = []string{
		"/.claude/skills/", "/.claude/commands/", "/.claude/agents/", "/.claude/rules/", "/.agents/skills/", "/.codex/skills/",
		"/.codex/prompts/", "/.cursor/rules/", "/.cursor/commands/", "/.windsurf/rules/", "/.windsurf/workflows/",
		"/.clinerules/", "/.roo/rules", "/.kiro/steering/", "/.continue/rules/", "/.amazonq/rules/", "/.junie/",
		"/.github/instructions/", "/.github/prompts/", "/.github/agents/", "/.github/skills/",
	}
	manifestNames = []string{
		"mcp.json", "mcp_config.json", "mcp-config.json", "mcp-manifest.json", "mcp_manifest.json", "mcp_settings.json",
		"cline_mcp_settings.json", "claude_desktop_config.json", "tools.json", "tools-list.json", "tools_list.json",
	}
	// A JSON file with one of these keys describes tools, whatever its name.
	manifestKeys = []string{`"inputSchema"`, `"input_schema"`, `"mcpServers"`}
)

// textNames are extensions, and whole names, of files that are read as text.
var textNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(`
		.md .markdown .mdx .txt .text .rst .adoc .asciidoc .org .tex .prompt .eml .log .csv .tsv .html .htm .xhtml .xml .svg
		.json .jsonc .json5 .jsonl .ndjson .ipynb .yaml .yml .toml .ini .cfg .conf .env .properties .j2 .jinja .tmpl
		.sh .bash .zsh .fish .ps1 .bat .cmd .py .js .mjs .cjs .jsx .ts .tsx .vue .css .go .rs .rb .php .pl .lua .java .kt
		.swift .c .h .cc .cpp .hpp .cs .sql .proto readme license notice changelog makefile dockerfile`) {
		names[name] = true
	}
	return names
})

// role is what a file's name and content say about it.
type role struct {
	kind   rules.Kind
	format engine.Format
	// text is set if the name promises text, so that no content can pass for a binary.
	text bool
}

// byName judges an absolute path, so that the folder in which the caller stands does not matter.
func byName(file string) role {
	file = strings.ToLower(filepath.ToSlash(file))
	name, ext := path.Base(file), path.Ext(file)
	switch {
	case slices.Contains(skillNames, name),
		slices.ContainsFunc(skillSuffixes, func(s string) bool { return strings.HasSuffix(name, s) }),
		(ext == ".md" || ext == ".txt") && slices.ContainsFunc(skillFolders, func(s string) bool { return strings.Contains(file, s) }):
		return role{rules.Skill, engine.Markdown, true}
	case slices.Contains(manifestNames, name), strings.HasSuffix(name, ".mcp.json"):
		return role{rules.ToolDescription, engine.JSON, true}
	case ext == ".eml":
		return role{rules.Email, engine.Auto, true}
	}
	return role{text: textNames()[ext] || textNames()[name]}
}

// describesTools reports whether a file is an MCP manifest or a saved tools/list reply.
func describesTools(file string, text []byte) bool {
	text = bytes.TrimLeft(text, " \t\r\n")
	if !bytes.HasPrefix(text, []byte("{")) && !bytes.HasPrefix(text, []byte("[")) || strings.EqualFold(filepath.Ext(file), ".md") {
		return false
	}
	has := func(key string) bool { return bytes.Contains(text, []byte(key)) }
	switch strings.ToLower(filepath.Base(file)) {
	case "manifest.json", "server.json":
		if has(`"tools"`) || has("modelcontextprotocol") {
			return true
		}
	}
	return slices.ContainsFunc(manifestKeys, has)
}

// sniffSize is how much of a file decides whether it is a binary.
const sniffSize = 8 << 10

// nature is what a file's first bytes say about it.
type nature uint8

const (
	plainText nature = iota
	// signed starts like a binary format, such as PDF, but goes on like text. Its
	// bytes can convict it, though they cannot clear what they encode.
	signed
	// opaque is over 5% control bytes. Compressed data has 10%, and machine code more.
	opaque
)

func sniff(head []byte) nature {
	controls := 0
	for _, c := range head {
		if c < ' ' && (c < '\t' || c > '\r') && c != 0x1b {
			controls++
		}
	}
	switch mime := http.DetectContentType(head); {
	case isUTF16(head):
		return plainText
	case controls*20 > len(head):
		return opaque
	case mime == "application/pdf", controls > 0 && !strings.HasPrefix(mime, "text/") && mime != "application/octet-stream":
		return signed
	}
	return plainText
}
