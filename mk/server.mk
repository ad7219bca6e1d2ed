# Pinned tools under bin/, generated Go, and release builds.

BUF_VERSION := 1.76.0
GOLANGCI_LINT_VERSION := 2.12.2
PROTOC_GEN_GO_VERSION := v1.36.12
PROTOC_GEN_GO_GRPC_VERSION := v1.6.2
GRPC_GATEWAY_VERSION := v2.35.0

# Each tool is a link into a folder named for its version, so a new pin installs afresh.
TOOLS := $(CURDIR)/bin/tools
PLUGINS := $(TOOLS)/protoc-$(PROTOC_GEN_GO_VERSION)-$(PROTOC_GEN_GO_GRPC_VERSION)-$(GRPC_GATEWAY_VERSION)
PLUGIN_LINKS := $(addprefix bin/protoc-gen-,go go-grpc grpc-gateway openapiv2)

$(TOOLS)/buf-$(BUF_VERSION)/.done:
	npm install --silent --no-save --no-package-lock --prefix $(@D) @bufbuild/buf@$(BUF_VERSION)
	touch $@

bin/buf: $(TOOLS)/buf-$(BUF_VERSION)/.done
	ln -sf $(<D)/node_modules/.bin/buf $@ && touch $@

# conda-forge's build installs in seconds; compiling it takes minutes.
$(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/.done:
ifneq ($(shell command -v micromamba),)
	micromamba create -q -y -p $(@D) -c conda-forge golangci-lint=$(GOLANGCI_LINT_VERSION)
else
	GOBIN=$(@D)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION)
endif
	touch $@

bin/golangci-lint: $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/.done
	ln -sf $(<D)/bin/golangci-lint $@ && touch $@

$(PLUGINS)/.done:
	GOBIN=$(@D) go install google.golang.org/protobuf/cmd/protoc-gen-go@$(PROTOC_GEN_GO_VERSION)
	GOBIN=$(@D) go install google.golang.org/grpc/cmd/protoc-gen-go-grpc@$(PROTOC_GEN_GO_GRPC_VERSION)
	GOBIN=$(@D) go install $(foreach p,grpc-gateway openapiv2,github.com/grpc-ecosystem/grpc-gateway/v2/protoc-gen-$(p)@$(GRPC_GATEWAY_VERSION))
	touch $@

$(PLUGIN_LINKS): $(PLUGINS)/.done
	ln -sf $(<D)/$(@F) $@ && touch $@

.PHONY: generate-go lint-proto

generate-go: bin/buf $(PLUGIN_LINKS) ## Generate gen/ from proto/
	bin/buf generate

lint-proto: bin/buf ## Lint the proto files and check their layout
	bin/buf lint
	bin/buf format --diff --exit-code

LITELLM_VERSION := 1.108.22
LITELLM := $(TOOLS)/litellm-$(LITELLM_VERSION)

$(LITELLM)/.done:
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --no-compile 'litellm[proxy]==$(LITELLM_VERSION)'
	touch $@

.PHONY: test-litellm bench-server bench-stream bench-overload soak dist

test-litellm: $(LITELLM)/.done ## Call the guardrail through a real LiteLLM proxy (a large download)
	LITELLM=$(LITELLM)/bin/litellm go test -count=1 -v -run TestRealLiteLLM ./internal/server

bench-server: ## Time calls and streams against an empty handler and the bare engine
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

dist: ## Build static binaries for PLATFORMS into dist/, with SHA256SUMS
	rm -rf dist && mkdir dist
	set -e; for p in $(PLATFORMS); do \
		case $$p in windows-*) ext=.exe ;; *) ext= ;; esac; \
		CGO_ENABLED=0 GOOS=$${p%-*} GOARCH=$${p#*-} go build -trimpath \
			-ldflags '-s -w -X main.version=$(VERSION)' -o dist/scanserver-$$p$$ext ./cmd/scanserver; \
	done
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) scanserver-* > SHA256SUMS
