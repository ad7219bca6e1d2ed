# The speed benchmark. Hyperscan, its yardstick, comes from Debian's libhyperscan-dev and is no part of the product.

# CLIENTS=no leaves out the clients' rows, and with them the need for Python and Node.
CLIENTS ?= yes
BENCH_ROWS = --row 'Python=$(PY_NEWEST)/bin/python clients/bench/matrix.py' --row 'TypeScript=node clients/ts/bench/matrix.js'

.PHONY: bench bench-calls

bench: bin/bench/yardstick ## Measure speed on the labelled JSON Lines in CORPUS=dir (BENCH_FLAGS=--help lists options)
	@test -n "$(CORPUS)" || { echo "usage: make bench CORPUS=dir [CLIENTS=no] [BENCH_FLAGS=...]" >&2; exit 2; }
	@$(if $(filter yes,$(CLIENTS)),$(MAKE) --silent $(PY_NEWEST)/.done $(TS_DIST) >&2)
	@CGO_ENABLED=0 go build -o bin/bench/ ./bench/speed ./bench/empty ./cmd/scanserver
	@bin/bench/speed $(if $(filter yes,$(CLIENTS)),$(BENCH_ROWS)) $(BENCH_FLAGS) "$(CORPUS)"

bench-calls: ## Time the call check on conversations of 200 KB to 3.2 MB
	go test ./internal/guard/calls -run '^$$' -bench .

bin/bench/yardstick: bench/hyperscan/yardstick.c
	@pkg-config --exists libhs || { echo "make bench needs Hyperscan: apt-get install libhyperscan-dev (on arm64, libvectorscan-dev)" >&2; exit 2; }
	@mkdir -p $(@D)
	@$(CC) -O2 -Wall -Wextra -o $@ $< $$(pkg-config --cflags --libs libhs)
