# Generated kernels, and the comparisons with ONNX Runtime and with other scanners.

# Records per set and label for bench-peers; 0 takes them all.
SAMPLE ?= 0

PEERS_VENV := bin/peers-venv
PEERS_PYTHON := HF_HUB_OFFLINE=1 ORT_DISABLE_TELEMETRY=1 OPENBLAS_NUM_THREADS=1 $(PEERS_VENV)/bin/python

$(PEERS_VENV)/.done: bench/peers/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

.PHONY: generate-asm bench-onnx bench-peers

generate-asm: ## Run every go:generate under internal/, the vector kernels' included
	go generate ./internal/...

bench-onnx: $(PEERS_VENV)/.done ## Time the encoder beside ONNX Runtime on the same model
	go test -c -o bin/model.test ./internal/model
	$(PEERS_PYTHON) -m bench.onnx.compare bin/model.test

bench-peers: $(PEERS_VENV)/.done ## Compare with other scanners on CORPUS's check fold, or on one folder of sets
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	go build -o bin/scanserver ./cmd/scanserver
	$(PEERS_PYTHON) -m bench.peers.compare bin/scanserver $(or $(wildcard $(CORPUS)/check),$(CORPUS)) --sample $(SAMPLE)
