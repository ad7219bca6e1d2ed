"""From a corpus folder to the weights in internal/model. docs/model.md describes the result."""
