# make run    builds the server and starts it on loopback
# make test   runs every check that CI runs
# The targets for one area each are in mk/.
.DEFAULT_GOAL := build
SHELL := bash
.SHELLFLAGS := -euo pipefail -c

include mk/*.mk

.PHONY: build run bin/scanserver

build: bin/scanserver

bin/scanserver:
	go build -o $@ ./cmd/scanserver

run: bin/scanserver
	bin/scanserver serve $(ARGS)
