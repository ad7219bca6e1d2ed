"""The encoder beside ONNX Runtime."""
