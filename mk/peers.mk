# The comparisons with ONNX Runtime and with other scanners.

# Records per set and label for bench-peers; 0 takes them all.
SAMPLE ?= 0
CHART ?= docs/recall.svg

PEERS_VENV := bin/peers-venv
PEERS_PYTHON := HF_HUB_OFFLINE=1 ORT_DISABLE_TELEMETRY=1 OPENBLAS_NUM_THREADS=1 $(PEERS_VENV)/bin/python

$(PEERS_VENV)/.done: bench/peers/requirements.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

.PHONY: bench-onnx bench-peers

bench-onnx: $(PEERS_VENV)/.done ## Time the encoder beside ONNX Runtime on the same model
	go test -c -o bin/model.test ./internal/model
	$(PEERS_PYTHON) -m bench.onnx.compare bin/model.test

# The peers' results are kept in bin/peers, so a second run on the same records scans only with promptsieve.
bench-peers: $(PEERS_VENV)/.done bin/scanserver ## Compare with other scanners on CORPUS's check fold, and draw CHART
	$(if $(CORPUS),,$(error set CORPUS to the corpus folder))
	$(PEERS_PYTHON) -m bench.peers.compare bin/scanserver $(or $(wildcard $(CORPUS)/check),$(CORPUS)) \
		--sample $(SAMPLE) --cache bin/peers --chart $(CHART)
