# Pinned tools under bin/, and the Go that is generated.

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

.PHONY: generate-go generate-asm lint-proto

generate-go: bin/buf $(PLUGIN_LINKS) ## Generate gen/ from proto/
	bin/buf generate

generate-asm: ## Run every go:generate under internal/, the vector kernels' included
	go generate ./internal/...

lint-proto: bin/buf ## Lint the proto files and check their layout
	bin/buf lint
	bin/buf format --diff --exit-code
