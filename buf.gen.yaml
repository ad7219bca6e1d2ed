# `make generate-go` installs these plugins and runs this file.
version: v2
plugins:
  - local: bin/protoc-gen-go
    out: gen
    opt: paths=source_relative
  - local: bin/protoc-gen-go-grpc
    out: gen
    opt: paths=source_relative
  - local: bin/protoc-gen-grpc-gateway
    out: gen
    opt:
      - paths=source_relative
      - grpc_api_configuration=proto/http.yaml
  - local: bin/protoc-gen-openapiv2
    out: gen
    strategy: all
    opt:
      - grpc_api_configuration=proto/http.yaml
      - openapi_configuration=proto/openapi.yaml
      - allow_merge=true
      - merge_file_name=promptsieve
      - openapi_naming_strategy=simple
