# The Python and TypeScript clients, the conformance cases and the examples.

UV_VERSION := 0.14.0
OPENCLAW_VERSION := 2026.9.6

UV := bin/tools/uv-$(UV_VERSION)/bin/uv
# Two environments: the newest runtimes with the hosts and checkers, and the oldest with their protoc.
PY_NEWEST := bin/clients-dev
PY_OLDEST := bin/clients-oldest
TS_MODULES := clients/ts/node_modules/.package-lock.json
TS_DIST := clients/ts/dist/index.js
CLIENTS_PY := clients examples conformance
CLIENTS_READY := bin/scanserver $(PY_NEWEST)/.done $(TS_DIST)
CLIENTS_PYTEST := -m pytest -q -p no:cacheprovider -c clients/python/pyproject.toml

$(UV):
	python3 -m venv $(dir $(@D))
	$(@D)/pip install --quiet uv==$(UV_VERSION)

bin/clients-%/.done: clients/python/requirements-%.txt clients/python/pyproject.toml | $(UV)
	$(UV) venv --quiet --clear --python python3 $(@D)
	PROMPTSIEVE_BINARY=none $(UV) pip install --quiet --python $(@D) -r $< --editable clients/python
	touch $@

$(TS_MODULES): clients/ts/package-lock.json
	cd clients/ts && npm ci --silent
	touch $@

$(TS_DIST): $(TS_MODULES) $(shell find clients/ts/src -name '*.ts') clients/ts/tsconfig.json
	cd clients/ts && rm -rf dist && npm run --silent build
	touch $@

.PHONY: generate-clients lint-clients test-clients test-python test-ts test-conformance
.PHONY: test-openclaw bench-clients example-crawler

generate-clients: bin/buf $(PY_OLDEST)/.done $(TS_MODULES) ## Generate both clients' stubs and rule ids
	$(PY_OLDEST)/bin/python -m grpc_tools.protoc -I proto proto/promptsieve/v1/*.proto \
		$(foreach out,python pyi grpc_python,--$(out)_out=clients/python/src)
	touch clients/python/src/promptsieve/v1/__init__.py
	bin/buf generate --template clients/ts/buf.gen.yaml
	go run ./clients/ruleids

lint-clients: $(PY_NEWEST)/.done $(TS_MODULES) ## Lint the clients, the examples, the review page's script and the shell scripts
	$(PY_NEWEST)/bin/ruff check --no-cache --config clients/python/pyproject.toml $(CLIENTS_PY)
	$(PY_NEWEST)/bin/ruff format --no-cache --config clients/python/pyproject.toml --check $(CLIENTS_PY)
	$(PY_NEWEST)/bin/mypy --config-file clients/python/pyproject.toml --cache-dir $(PY_NEWEST)/mypy-cache \
		--exclude '/(langchain_agents|openai_agents|pydantic_ai)\.py$$' clients/python/src clients/python/hatch_build.py clients/bench clients/testing/scanserver.py examples/crawler/crawler.py examples/crawler/demo.py
	cd clients/ts && npm run --silent lint
	$(PY_NEWEST)/bin/shellcheck .ci/* clients/testing/*.sh

test-clients: test-python test-ts test-conformance ## Test both clients against the real server

test-python: $(CLIENTS_READY) $(PY_OLDEST)/.done
	$(PY_NEWEST)/bin/python $(CLIENTS_PYTEST) clients/python/tests --ignore clients/python/tests/hosts examples
	$(PY_OLDEST)/bin/python $(CLIENTS_PYTEST) $(foreach name,scan stream mcp,clients/python/tests/test_$(name).py)

test-ts: $(CLIENTS_READY)
	cd clients/ts && npm test --silent

test-conformance: $(CLIENTS_READY) ## Compare the interfaces, install the packages afresh, and run the docs' examples
	UV=$(CURDIR)/$(UV) $(PY_NEWEST)/bin/python $(CLIENTS_PYTEST) conformance

OPENCLAW := bin/tools/openclaw-$(OPENCLAW_VERSION)

# OpenClaw needs a newer Node than the client does.
$(OPENCLAW)/.done:
	micromamba create -q -y -p $(CURDIR)/$(@D) -c conda-forge 'nodejs>=24.16,<25'
	PATH=$(CURDIR)/$(@D)/bin:$$PATH npm install --silent --global --prefix $(@D) openclaw@$(OPENCLAW_VERSION)
	touch $@

test-openclaw: $(CLIENTS_READY) $(OPENCLAW)/.done ## Run the plugin in a real OpenClaw (needs micromamba; a large download)
	cd clients/ts && PATH=$(CURDIR)/$(OPENCLAW)/bin:$$PATH node --test test/openclaw.host.js

bench-clients: $(CLIENTS_READY) ## Time each client against its bare stub and against Go's client
	PYTHONPATH=clients/testing $(PY_NEWEST)/bin/python clients/bench/run.py

example-crawler: bin/scanserver $(PY_NEWEST)/.done ## Crawl a small site through the gate into a search index
	$(PY_NEWEST)/bin/python examples/crawler/demo.py bin/scanserver
