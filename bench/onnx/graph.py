"""Rebuild the shipped encoder as an ONNX graph, from its weight file.

The graph uses ONNX Runtime's fused operators, as its transformer optimiser would leave it.
internal/model/weights.go describes the file.
"""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnx import TensorProto, helper, numpy_helper

WIDTH, HEAD_WIDTH, MAX_TOKENS, KINDS = 384, 32, 96, 6
PANEL, BLOCK, ALIGN = 64, 16, 64
FUSED = "com.microsoft"

Array: TypeAlias = NDArray[Any]


class Reader:
    """Hands out the sections of a weight file in order."""

    def __init__(self, path: Path) -> None:
        self.data, self.at = path.read_bytes(), 0

    def read(self, dtype: str, *shape: int) -> Array:
        """Return the next section."""
        section = np.frombuffer(self.data, dtype, math.prod(shape), self.at)
        self.at += section.nbytes + -section.nbytes % ALIGN
        return section.reshape(shape)

    def matrix(self, inputs: int, outputs: int, norm: Array | None = None) -> tuple[Array, Array]:
        """Return the next weights (inputs by outputs) and biases, less any norm folded in."""
        weights, biases = [], []
        for _ in range(outputs // PANEL):
            scales, _, bias = self.read("<f4", 3, PANEL)
            packed = self.read("i1", PANEL // BLOCK, inputs // 4, BLOCK, 4)
            weights.append(packed.swapaxes(1, 2).reshape(PANEL, inputs).T * scales)
            biases.append(bias)
        weight, bias = np.hstack(weights).astype(np.float64), np.hstack(biases)
        if norm is None:
            return weight, bias
        weight /= norm[0][:, None]
        return weight, bias - norm[1] @ weight


class Builder:
    """Collects a graph's nodes and constants."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, op: str, *inputs: str | ArrayLike, **attributes: Any) -> str:
        """Add a node over named values and float constants, and return its output's name."""
        name = f"{op}{len(self.nodes)}"
        names = [x if isinstance(x, str) else self._constant(x) for x in inputs]
        self.nodes.append(helper.make_node(op, names, [name], name, **attributes))
        return name

    def add_and_normalize(self, delta: str, state: str, norm: Array, *bias: Array) -> str:
        """Add a layer norm over delta + state + bias."""
        return self.add(
            "SkipLayerNormalization", delta, state, *norm, *bias, domain=FUSED, epsilon=1e-12
        )

    def _constant(self, value: ArrayLike) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, np.float32), name))
        return name


def build(path: Path) -> onnx.ModelProto:
    """Return the float model from `ids` (1 by tokens) to the last layer's logit for each kind."""
    file, graph = Reader(path), Builder()
    _, depth = file.read("<u4", 2).tolist()
    pieces, slots = file.read("<u4", 2).tolist()
    for dtype, count in (("<u4", slots), ("<u2", slots), ("<f4", pieces)):
        file.read(dtype, count)  # the tokenizer's tables
    words = file.read("i1", pieces, WIDTH) * file.read("<f4", pieces, 1)
    positions, norm = file.read("<f4", MAX_TOKENS, WIDTH), file.read("<f4", 2, WIDTH)
    inputs: list[str | Array] = ["ids", "", words, positions, "", *norm]  # no token types
    state = graph.add("EmbedLayerNormalization", *inputs, domain=FUSED, epsilon=1e-12)
    graph.nodes[-1].output.append("unused_mask_index")

    for _ in range(depth):
        state, norm = _layer(file, graph, state, norm)
        heads = file.read("<f4", KINDS, WIDTH)
        biases, _ = file.read("<f4", KINDS), file.read("<f4", 1)

    mean = graph.add("ReduceMean", state, axes=[1], keepdims=0)
    logits = graph.add("Gemm", mean, heads.T, biases)
    ids = helper.make_tensor_value_info("ids", TensorProto.INT32, [1, "tokens"])
    output = helper.make_tensor_value_info(logits, TensorProto.FLOAT, [1, KINDS])
    return helper.make_model(
        helper.make_graph(graph.nodes, "encoder", [ids], [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)],
        ir_version=8,
    )


def _layer(file: Reader, graph: Builder, state: str, norm: Array) -> tuple[str, Array]:
    span, hidden = file.read("<u4", 2).tolist()
    # The file's queries are scaled for a softmax in base 2.
    qkv = file.matrix(WIDTH, 3 * span, norm)
    for part in qkv:
        part[..., :span] *= math.log(2) * math.sqrt(HEAD_WIDTH)
    mixed = graph.add("Attention", state, *qkv, domain=FUSED, num_heads=span // HEAD_WIDTH)
    weight, bias = file.matrix(span, WIDTH)
    norm = file.read("<f4", 2, WIDTH)
    state = graph.add_and_normalize(graph.add("MatMul", mixed, weight), state, norm, bias)

    weight, bias = file.matrix(WIDTH, hidden, norm)
    wide = graph.add("BiasGelu", graph.add("MatMul", state, weight), bias, domain=FUSED)
    weight, bias = file.matrix(hidden, WIDTH)
    norm = file.read("<f4", 2, WIDTH)
    return graph.add_and_normalize(graph.add("MatMul", wide, weight), state, norm, bias), norm
