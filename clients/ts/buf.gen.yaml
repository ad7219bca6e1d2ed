# `make generate-clients` runs this file from the repository's root.
version: v2
clean: true
inputs:
  - directory: .
  - directory: clients/ts/proto
plugins:
  - local: clients/ts/node_modules/.bin/protoc-gen-es
    out: clients/ts/src/gen
    opt: [target=ts, import_extension=js]
