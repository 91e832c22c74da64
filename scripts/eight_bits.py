"""Rewrite the convolutions at the start of a network, so that they pass bytes to each other and no floats.

A tensor of bytes has its channels last, and stands for `(byte - zero) * step`, with a step for each channel. Steps
come from sample pictures and are folded into the weights, so the operators themselves see scales of one.
"""

import os
from collections import defaultdict
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from onnx import helper

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

RUNTIME = "com.microsoft"
MEANS = ("ReduceMean", "GlobalAveragePool")
KINDS = ("Conv", "Relu", "Gelu", "HardSigmoid", "MaxPool", "Concat", "Add", "Mul", "Resize", *MEANS)
# Processors without VNNI add two products in 16 bits, which larger weights would overflow. Depthwise ones do not.
LARGEST_WEIGHT, LARGEST_DEPTHWISE = 64, 127
GELU_FLOOR, GELU_LEAST = 4.0, 0.17  # it is nought below minus the first, and never below minus the second
GELU_SHARE = 99.9  # percent of the channels' peaks that fit, where all have one step
SHARE = 99  # percent of the pictures whose values fit into a channel's bytes
PATCHES = 100  # of each picture


class Bytes(NamedTuple):
    name: str
    step: np.ndarray
    zero: int


def attributes(node):
    return {each.name: helper.get_attribute_value(each) for each in node.attribute}


def window(node):
    given = attributes(node)
    pads = given.get("pads", [0, 0, 1, 1])  # "same" for a kernel of two
    return {"kernel_shape": given["kernel_shape"], "strides": given["strides"], "pads": pads}


def is_depthwise(node):
    return attributes(node)["group"] > 1


class Samples:
    """What flows through the `nodes` of a model: the peaks of each tensor, and the patches that each kernel meets."""

    def __init__(self, model, nodes, pictures):
        names, chance = [node.output[0] for node in nodes], np.random.default_rng(0)
        probed = type(model).FromString(model.SerializeToString())
        probed.graph.output.extend(map(helper.make_empty_tensor_value_info, names))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        session = onnxruntime.InferenceSession(probed.SerializeToString(), options)
        self.highs, self.lows, self.patches = defaultdict(list), defaultdict(list), defaultdict(list)
        for picture in pictures:
            tensors = {nodes[0].input[0]: picture[None, None].astype(np.float32) / 127.5 - 1}
            tensors |= zip(names, session.run(names, tensors), strict=True)
            for name, tensor in tensors.items():
                self.highs[name].append(tensor.max(axis=(0, 2, 3)))
                self.lows[name].append(tensor.min(axis=(0, 2, 3)))
            for node in (node for node in nodes if node.op_type == "Conv" and not is_depthwise(node)):
                self.patches[node.output[0]].append(patches_of(tensors[node.input[0]][0], window(node), chance))

    def reach(self, name):
        return np.percentile(np.maximum(self.highs[name], np.negative(self.lows[name])), SHARE, axis=0)


def patches_of(tensor, window, chance):
    top, left, bottom, right = window["pads"]
    padded = np.pad(tensor, ((0, 0), (top, bottom), (left, right)))
    views = np.lib.stride_tricks.sliding_window_view(padded, window["kernel_shape"], axis=(1, 2))
    rows, columns = (chance.integers(side, size=PATCHES) for side in views.shape[1:3])
    return views[:, rows, columns].swapaxes(0, 1).reshape(PATCHES, -1).astype(np.float16)


def rounded(weights, patches, largest):
    """Input by input, and the later weights make up for the error of the earlier (Frantar et al. 2022, GPTQ)."""
    spread = np.cov(patches.T) + 1 / 12 * np.eye(patches.shape[1])  # the bytes are rounded too
    spread += 0.01 * np.diag(spread).mean() * np.eye(len(spread))
    amends, weights = np.linalg.cholesky(np.linalg.inv(spread)).T, weights.astype(np.float64)
    for at in range(len(spread)):
        error = weights[:, at] - weights[:, at].round().clip(-largest, largest)
        weights[:, at:] -= np.outer(error, amends[at, at:] / amends[at, at])
    return weights.round()


class Rewriting:
    """`nodes` replace the first `count` of the model's. They take a picture as bytes, and end with its floats."""

    def __init__(self, model, weights, pictures):
        self._old = list(takewhile(lambda node: node.op_type in KINDS, model.graph.node))
        self._old = list(takewhile(lambda node: attributes(node).get("axes") != [2], self._old))
        self.count, self.nodes, self._weights = len(self._old), [], weights
        self._samples = Samples(model, self._old, pictures)
        self._user = {name: node for node in self._old for name in node.input}
        self._bytes, self._gates = {}, {}
        self._added_with = defaultdict(set)
        for node in self._old:
            if node.op_type in ("Add", "Mul", "Resize"):
                names = {*node.input[: 2 if node.op_type == "Add" else 1], *node.output}
                names = names.union(*(self._added_with[name] for name in names))
                self._added_with |= dict.fromkeys(names, names)
        picture, result = self._old[0].input[0], self._old[-1].output[0]
        self._bytes[picture] = Bytes(self._node("Transpose", picture, perm=[0, 2, 3, 1]), np.array([1 / 127.5]), 128)
        for node in self._old:
            source = self._bytes.get(node.input[0])
            if source is None:  # between a mean and its gate, where floats are few
                self.nodes.append(node)
            elif made := getattr(self, f"_{'mean' if node.op_type in MEANS else node.op_type.lower()}")(node, source):
                self._bytes[node.output[0]] = made
        self._as_floats(self._bytes[result], result)

    def _constant(self, value, kind=np.float32):
        name = f"constant.{len(self._weights)}" if np.ndim(value) else f"{np.dtype(kind)}.{value}"
        self._weights[name] = np.asarray(value, kind)
        return name

    def _node(self, kind, *inputs, result=None, **given):
        """An input of bytes is a name, a scale and a zero. The result's scale and zero come without a name."""
        names = []
        for each in inputs:
            if isinstance(each, tuple):
                names += [*each[:-2], self._constant(each[-2]), self._constant(each[-1], np.uint8)]
            else:
                names.append(each)
        domain = RUNTIME if kind.startswith(("QLinear", "Nhwc", "Gelu")) else ""
        self.nodes.append(helper.make_node(kind, names, [result or f"bytes.{len(self.nodes)}"], domain=domain, **given))
        return self.nodes[-1].output[0]

    def _as_floats(self, source, result):
        levels = self._node("DequantizeLinear", (source.name, 1, source.zero))
        self._node(
            "Transpose", self._node("Mul", levels, self._constant(source.step)), result=result, perm=[0, 3, 1, 2]
        )

    def _levels(self, name):
        """The step and the zero for a convolution's result."""
        user = self._user[name]
        if user.op_type == "Gelu":
            step = (np.percentile(self._samples.highs[name], GELU_SHARE) + GELU_FLOOR) / 255
            return np.full_like(self._samples.highs[name][0], step), round(GELU_FLOOR / step)
        reach = np.max([self._samples.reach(each) for each in self._added_with[name] or [name]], axis=0)
        zero = 128
        if user.op_type == "Relu":
            reach, zero = self._samples.reach(user.output[0]), 0
        return np.maximum(reach, 0.1 * np.median(reach[reach > 0])) / (255 - zero), zero

    def _conv(self, node, source):
        kernels = self._weights[node.input[1]]
        bias = self._weights[node.input[2]] if node.input[2:] else np.zeros(len(kernels))
        flat = kernels.reshape(len(kernels), -1)
        if is_depthwise(node):
            steps, largest = source.step[:, None], LARGEST_DEPTHWISE
        else:
            steps, largest = source.step.repeat(kernels[0, 0].size), LARGEST_WEIGHT
        scale = np.maximum(abs(flat * steps).max(axis=1) / largest, abs(bias) / 2**24 + 1e-12)
        exact = flat * steps / scale[:, None]
        whole, bias = exact.round(), bias / scale
        if not is_depthwise(node):
            patches = np.concatenate(self._samples.patches[node.output[0]]) / steps
            whole = rounded(exact, patches, largest)
            bias += (exact - whole) @ patches.mean(axis=0)
        step, zero = self._levels(node.output[0])
        given = window(node) | {"group": attributes(node)["group"], "channels_last": 1}
        kernels = self._constant(whole.reshape(kernels.shape), np.int8), self._constant(scale / step)
        inputs = (source.name, 1, source.zero), *kernels, self._constant(0, np.int8), (1, zero)
        return Bytes(self._node("QLinearConv", *inputs, self._constant(bias.round(), np.int32), **given), step, zero)

    def _relu(self, _node, source):
        return source  # a zero of nought has cut it off

    def _gelu(self, _node, source):
        scale = float(source.step[0])
        step = ((255 - source.zero) * scale + GELU_LEAST) / 254
        zero = int(np.ceil(GELU_LEAST / step))
        floats = self._node("Gelu", self._node("DequantizeLinear", (source.name, scale, source.zero)))
        return Bytes(self._node("QuantizeLinear", (floats, step, zero)), np.full_like(source.step, step), zero)

    def _maxpool(self, node, source):
        return source._replace(name=self._node("NhwcMaxPool", source.name, **window(node)))

    def _concat(self, node, source):
        parts = [self._bytes[name] for name in node.input]
        name = self._node("Concat", *(part.name for part in parts), axis=3)
        return Bytes(name, np.concatenate([part.step for part in parts]), source.zero)

    def _mean(self, node, source):
        mean = self._node("QLinearGlobalAveragePool", (source.name, 1, source.zero), (1, source.zero), channels_last=1)
        self._as_floats(source._replace(name=mean), node.output[0])

    def _mul(self, node, source):
        gate = self._node("QuantizeLinear", (self._node("Transpose", node.input[1], perm=[0, 2, 3, 1]), 1 / 255, 0))
        name = self._node("QLinearMul", (source.name, 1, source.zero), (gate, 1 / 255, 0), (1, source.zero))
        return source._replace(name=name)

    def _add(self, node, source):
        terms = ((self._bytes[name].name, 1, source.zero) for name in node.input)
        return source._replace(name=self._node("QLinearAdd", *terms, (1, source.zero)))

    def _resize(self, node, source):
        scales = self._constant(self._weights[node.input[2]][[0, 2, 3, 1]])
        return source._replace(name=self._node("Resize", source.name, node.input[1], scales, **attributes(node)))
