- id: promptsieve
  name: promptsieve
  description: Find prompt injection in skills, MCP manifests and documents.
  language: golang
  # A commit may hold only images.
  entry: scanserver scan --allow-empty
  # Without this a file's name could pass for a flag.
  args: [--]
  # No filter by type: scanserver decides what is text, so a skill cannot pass for a binary.
  types: [file]
  # One process, because scanserver already uses every core.
  require_serial: true
