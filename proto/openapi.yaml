# What the OpenAPI file says beyond the proto files.
openapiOptions:
  file:
    - file: promptsieve/v1/scanner.proto
      option:
        info:
          title: promptsieve
          description: Finds prompt injection in text before a model reads it.
          version: v1
        securityDefinitions:
          security:
            token:
              type: TYPE_API_KEY
              in: IN_HEADER
              name: Authorization
              description: "`Bearer`, a space, and the scan or admin token."
        security:
          - securityRequirement:
              token: {}
