# The builds that an x86 machine does not otherwise run: plain Go, and arm64 under qemu-user.

QEMU ?= qemu-aarch64
ARM64_GO := GOOS=linux GOARCH=arm64 go
# The packages that have vector kernels, or stand directly on them.
KERNEL_PACKAGES := ./internal/simd ./internal/text ./internal/model

.PHONY: test-portable test-arm64 bin/scanserver-purego bin/scanserver-arm64

bin/scanserver-purego:
	go build -tags purego -o $@ ./cmd/scanserver

bin/scanserver-arm64:
	$(ARM64_GO) build -o $@ ./cmd/scanserver

# The tests start one program, with an empty environment.
bin/scanserver-qemu: bin/scanserver-arm64
	qemu=$$(command -v $(QEMU)) && printf '#!/bin/sh\nexec "%s" "%s" "$$@"\n' "$$qemu" "$(CURDIR)/$<" > $@
	chmod +x $@

# The tests that are skipped run a whole network many times, which is slow under qemu, and try no kernel that the others do not.
test-arm64: ## Test the arm64 kernels under qemu-user
	$(ARM64_GO) vet -asmdecl $(KERNEL_PACKAGES)
	$(ARM64_GO) test -exec $(QEMU) -skip 'Reviewer|HighestWindow' $(KERNEL_PACKAGES)

test-portable: test-arm64 bin/scanserver-purego bin/scanserver-qemu $(CLIENTS_READY) ## Run the plain Go and arm64 servers through the conformance cases
	for build in purego qemu; do \
		SCANSERVER_BINARY=$(CURDIR)/bin/scanserver-$$build \
			$(PY_NEWEST)/bin/python $(CLIENTS_PYTEST) conformance/test_interfaces.py || exit; \
	done
