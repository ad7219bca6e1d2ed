rules:
  - id: acme
    phrase: @secret walrus
