# Python's wheels, and its guards in their real hosts.

PY_HOSTS := bin/clients-hosts

.PHONY: dist-wheels test-python-hosts bench-local

dist: dist-wheels
dist-wheels: dist-binaries $(UV) ## Build a wheel around each binary in dist/
	set -e; for binary in dist/scanserver-*; do \
		PROMPTSIEVE_BINARY=$(CURDIR)/$$binary $(UV) build --quiet --wheel --no-create-gitignore --out-dir dist clients/python; \
	done

$(PY_HOSTS)/.done: clients/python/requirements-dev.txt

test-python-hosts: bin/scanserver $(PY_HOSTS)/.done ## Test and type-check the guards in OpenAI Agents, LangChain and Pydantic AI
	$(PY_HOSTS)/bin/python $(CLIENTS_PYTEST) clients/python/tests/hosts
	$(PY_HOSTS)/bin/mypy --config-file clients/python/pyproject.toml --cache-dir $(PY_HOSTS)/mypy-cache clients/python/src

bench-local: bin/scanserver $(PY_NEWEST)/.done ## Time Python's local() to its return and to its first verdict
	SCANSERVER_BINARY=bin/scanserver $(PY_NEWEST)/bin/python clients/bench/local.py
