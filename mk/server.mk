# The server's longer tests and its benchmarks, and release builds.

LITELLM_VERSION := 1.108.22
LITELLM := $(CURDIR)/bin/tools/litellm-$(LITELLM_VERSION)

$(LITELLM)/.done:
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --no-compile 'litellm[proxy]==$(LITELLM_VERSION)'
	touch $@

.PHONY: test-litellm bench-server bench-stream bench-overload soak dist dist-binaries

test-litellm: $(LITELLM)/.done ## Call the guardrail through a real LiteLLM proxy (a large download)
	LITELLM=$(LITELLM)/bin/litellm go test -count=1 -v -run TestRealLiteLLM ./internal/server

bench-server: ## Time calls and streams against an empty handler and the bare engine, and a tiny call among dear ones
	go test -run '^$$' -bench . -benchtime 1x ./internal/server

bench-stream: ## Measure a server's memory under one stream of 1 GiB, and under 1,000 open ones
	go test -run '^$$' -bench 'ServeHugeStream|ServeOpenStreams' -benchtime 1x ./e2e

bench-overload: ## Offer a server process five times its capacity for a minute
	go test -run '^$$' -bench ServeOverload -benchtime 1x ./e2e

SOAK ?= 10m

soak: ## Run a mixed load for SOAK (10m) on each store, through reloads and outages
	go test -count=1 -v -timeout 0 -parallel 2 -run '^TestSoak$$' ./e2e -soak $(SOAK)

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

dist: dist-binaries ## Build the binaries, and the packages that hold them

dist-binaries: ## Build static binaries for PLATFORMS into dist/, with SHA256SUMS
	rm -rf dist && mkdir dist
	cat NOTICE internal/document/pdfium/LICENSES.txt > dist/NOTICE
	set -e; for p in $(PLATFORMS); do \
		case $$p in windows-*) ext=.exe ;; *) ext= ;; esac; \
		GOOS=$${p%-*} GOARCH=$${p#*-} go build \
			-ldflags '-s -w -X main.version=$(VERSION)' -o dist/scanserver-$$p$$ext ./cmd/scanserver; \
	done
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) scanserver-* > SHA256SUMS
