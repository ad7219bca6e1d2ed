# The speed benchmark. Hyperscan, its yardstick, comes from Debian's libhyperscan-dev and is no part of the product.

# CLIENTS=no leaves out the clients' rows, and with them the need for Python and Node.
CLIENTS ?= yes
# The parts that bench-short runs.
PARTS ?= engine,latency,hostile,cores,startup,matrix,server,overload
BENCH_PYTHON = $(PY_NEWEST)/bin/python clients/bench/matrix.py
BENCH_TS = node clients/ts/bench/matrix.js
BENCH_ROWS = --row 'Python=$(BENCH_PYTHON)' --row 'Python local=$(BENCH_PYTHON) local' \
	--row 'TypeScript=$(BENCH_TS)' --row 'TypeScript local=$(BENCH_TS) local'

.PHONY: bench bench-short bench-build bench-calls

bench: ## Measure speed on the labelled JSON Lines in CORPUS=dir (BENCH_FLAGS=--help lists options)
	@test -n "$(CORPUS)" || { echo "usage: make bench CORPUS=dir [CLIENTS=no] [BENCH_FLAGS=...]" >&2; exit 2; }
	@$(MAKE) --silent bench-build >&2
	@bin/bench/speed $(if $(filter yes,$(CLIENTS)),$(BENCH_ROWS)) $(BENCH_FLAGS) "$(CORPUS)"

bench-short: ## The same in a few minutes, with fewer passes and one table of interfaces (PARTS=... picks parts)
	@$(MAKE) --no-print-directory bench BENCH_FLAGS='--passes 2 --contents mixed --budget 100ms --flood 10s --parts $(PARTS)'

bench-build: bin/bench/yardstick ## Build what the speed benchmark runs
	$(if $(filter yes,$(CLIENTS)),$(MAKE) $(PY_NEWEST)/.done $(TS_DIST))
	go build -o bin/bench/ ./bench/speed ./bench/empty ./cmd/scanserver
	go test -c -vet=off -o bin/bench/ ./internal/engine ./internal/server ./e2e

bench-calls: ## Time the call check on conversations of 200 KB to 3.2 MB
	go test ./internal/guard/calls -run '^$$' -bench .

bin/bench/yardstick: bench/hyperscan/yardstick.c
	@pkg-config --exists libhs || { echo "make bench needs Hyperscan: apt-get install libhyperscan-dev (on arm64, libvectorscan-dev)" >&2; exit 2; }
	@mkdir -p $(@D)
	@$(CC) -O2 -Wall -Wextra -o $@ $< $$(pkg-config --cflags --libs libhs)
