# The quarantine's tests, benchmarks and deployment files.

KUBERNETES_VALIDATE_VERSION := 1.37.0
KUBERNETES_VALIDATE := $(CURDIR)/bin/tools/kubernetes-validate-$(KUBERNETES_VALIDATE_VERSION)

$(KUBERNETES_VALIDATE)/.done:
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --no-compile kubernetes-validate==$(KUBERNETES_VALIDATE_VERSION)
	touch $@

.PHONY: say-skipped lint-deploy bench-quarantine screenshots

# go test names the tests that it skips only under -v.
test-go: say-skipped
say-skipped:
	@sh .ci/services --check

lint: lint-deploy
lint-deploy: $(KUBERNETES_VALIDATE)/.done ## Validate the Kubernetes manifests against the API's schemas
	$(KUBERNETES_VALIDATE)/bin/kubernetes-validate --strict $(filter-out %/kustomization.yaml,$(wildcard deploy/kubernetes/*.yaml))

bench-quarantine: ## Time the gate against a scan, a long queue against a short one, and a reload of three replicas
	go test -p 1 -run '^$$' -bench . -skip '^BenchmarkServe' ./e2e ./internal/quarantine

screenshots: ## Save wide and narrow pictures of the review page in bin/screenshots
	mkdir -p bin/screenshots
	go test -count=1 -run 'TestReviewing|TestOneFooter/sqlite' ./e2e -screenshots $(CURDIR)/bin/screenshots
