# The npm packages that hold scanserver, and the benchmark of their local().

.PHONY: dist-npm bench-local-ts

dist: dist-npm

dist-npm: dist-binaries $(TS_DIST) ## Build an npm package for each of PLATFORMS into dist/
	node clients/ts/scripts/pack.js dist dist/scanserver-*

bench-local-ts: bin/scanserver $(TS_DIST) ## Time TypeScript's local() from the call to its first answer
	SCANSERVER_BINARY=$(CURDIR)/bin/scanserver node clients/ts/bench/local.js
