# make run    builds the server and starts it on loopback
# make test   runs every check that CI runs
# make help   lists the rest, which live in mk/
.DEFAULT_GOAL := build
SHELL := bash

# Everything is built as a release is, so that each dependency is compiled once.
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

include mk/*.mk

# The generators of committed code are modules of their own, to keep their libraries out of go.mod.
GENERATORS := internal/asm internal/decode/confusables

# "./..." leaves out the folders that go.mod ignores.
GO_PACKAGES = ./... $(addprefix ./,$(sort $(dir $(wildcard $(foreach top,bench clients conformance training,$(top)/*/*.go $(top)/*/*/*.go)))))

.PHONY: build run test test-go lint lint-go generate check-generated vulncheck help bin/scanserver

build: bin/scanserver ## Build bin/scanserver

bin/scanserver:
	go build -o $@ ./cmd/scanserver

run: bin/scanserver ## Start the server (ARGS=... adds flags)
	bin/scanserver serve $(ARGS)

test: check-generated lint test-go test-clients ## Run every check

# These take many times as long under the race detector. It runs the CONCURRENT_TESTS of engine, and reaches all three through cmd/scanserver.
SERIAL_PACKAGES := ./internal/engine ./internal/rules ./internal/cli/calibrate
CONCURRENT_TESTS := Cores|EachOther|StopsEarly|Pauses|Deadline

test-go: bin/scanserver ## Test the Go code, most of it under the race detector, and the kernels' portable twins
	@# This fills PDFium's cache, which takes the race detector most of a minute.
	bin/scanserver scan internal/document/testdata/harmless.pdf
	go test $(SERIAL_PACKAGES)
	CGO_ENABLED=1 go test -race -timeout 15m $$(go list $(GO_PACKAGES) | grep -vxF "$$(go list $(SERIAL_PACKAGES))")
	CGO_ENABLED=1 go test -race -run '$(CONCURRENT_TESTS)' ./internal/engine
	go test -tags purego ./internal/simd ./internal/text ./internal/model

lint: lint-go lint-proto lint-clients lint-training ## Run the linters and type checkers

lint-go: bin/golangci-lint
	bin/golangci-lint run $(GO_PACKAGES)
	for module in $(GENERATORS); do (cd $$module && $(CURDIR)/bin/golangci-lint run ./...) || exit; done

generate: generate-go generate-asm generate-clients ## Regenerate all committed generated files

check-generated: ## Fail if generating changes a file
	@sums() { git ls-files -z --cached --others --exclude-standard | xargs -0 cksum 2>/dev/null; }; \
	before=$$(sums); $(MAKE) --no-print-directory generate || exit; \
	diff <(echo "$$before") <(sums) || { echo "Generated files were out of date: commit the changes above." >&2; exit 1; }

vulncheck: ## Look up the Go dependencies in the online vulnerability database
	go run golang.org/x/vuln/cmd/govulncheck@latest ./...

help: ## List the targets
	@grep -hE '^[a-z-]+:.*## ' Makefile mk/*.mk | sed -E 's/:.*## /\t/' | sort | column -ts $$'\t'
