package document

import (
	"bytes"
	"path"
	"slices"
	"strings"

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

// Named returns the kind and media type that a file's name and text give it.
// The name is a whole path with slashes, since its folders count.
func Named(name string, text []byte) Source {
	file := lower(name)
	base, ext := path.Base(file), path.Ext(file)
	switch {
	case slices.Contains(skillNames, base),
		slices.ContainsFunc(skillSuffixes, func(s string) bool { return strings.HasSuffix(base, s) }),
		(ext == ".md" || ext == ".txt") && slices.ContainsFunc(skillFolders, func(s string) bool { return strings.Contains(file, s) }):
		return Source{name, "text/markdown", rules.Skill}
	case slices.Contains(manifestNames, base), strings.HasSuffix(base, ".mcp.json"), ext != ".md" && describesTools(base, text):
		return Source{name, "application/json", rules.ToolDescription}
	case ext == ".eml":
		return Source{Name: name, Kind: rules.Email}
	}
	return Source{Name: name}
}

// describesTools reports whether a file is an MCP manifest or a saved tools/list reply.
func describesTools(base string, text []byte) bool {
	if !hasPrefix(trimStart(text), "{", "[") {
		return false
	}
	has := func(key string) bool { return bytes.Contains(text, []byte(key)) }
	if (base == "manifest.json" || base == "server.json") && (has(`"tools"`) || has("modelcontextprotocol")) {
		return true
	}
	return slices.ContainsFunc(manifestKeys, has)
}
