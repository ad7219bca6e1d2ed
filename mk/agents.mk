# The MCP proxy and the hooks in real hosts, and their benchmarks.

AGENTS := e2e/testdata/agents

$(AGENTS)/node_modules/.done: $(AGENTS)/package.json
	npm install --silent --no-audit --no-fund --no-package-lock --ignore-scripts --prefix $(AGENTS)
	touch $@

.PHONY: test-agents bench-agents

test-agents: $(AGENTS)/node_modules/.done bin/scanserver ## Run the MCP proxy and the hooks in real clients and coding agents (a large download)
	cd $(AGENTS) && SCANSERVER=$(CURDIR)/bin/scanserver node --test --test-timeout 600000 proxy.test.js
	AGENT_MODULES=$(CURDIR)/$(AGENTS)/node_modules go test -count=1 -v -run 'TestReal(ClaudeCode|Codex|Gemini)' ./e2e

bench-agents: ## Time what the MCP proxy adds to a call, and a hook against an empty Go program
	go test -run '^$$' -bench 'MCPProxy|Hook' ./e2e
