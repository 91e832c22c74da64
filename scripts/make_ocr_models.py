"""Write the OCR models that the program carries, from PaddleOCR's as the rapidocr package has them.

uv run --with onnx --with rapidocr==3.10.0 scripts/make_ocr_models.py

They take grey pictures, and their wide layers compute in 8 bits. That halves the time to read a line.
Recognition takes lines of any height, and weighs its 18,000 other signs only where no Latin one fits well.
"""

import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from umbenenner_files.reading.ocr.recognition import is_latin

TARGET = Path(__file__).parents[1] / "packages/adapter-out-files/src/umbenenner_files/reading/ocr/weights"
SOURCES = {
    "detection.onnx": "PP-OCRv6_det_small.onnx",
    "recognition.onnx": "PP-OCRv6_rec_small.onnx",
    "direction.onnx": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
}
RUNTIME = "com.microsoft"
MIXER = ["Conv", "Div", "Erf", "Add", "Mul", "Mul", "Conv"]  # two pointwise convolutions around a GELU
LAST_LAYER = ["MatMul", "Add", "Softmax"]
FITS_WELL = 15.0  # a Latin sign's score. Where a sign of another script wins, it stays under 13


def simplified(path):
    """With constants folded, in a way that suits every processor."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    with tempfile.TemporaryDirectory() as folder:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(Path(folder, "model.onnx"))
        onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
        return onnx.load(options.optimized_model_filepath)


def product(source, name, bias, result, weights):
    """A matrix product in 8 bits. The input's scale is found anew each time, so no sample pictures are needed."""
    matrix = weights[name] if weights[name].ndim == 2 else weights[name][:, :, 0, 0].T
    scale = weights[f"{name}.scale"] = np.maximum(abs(matrix).max(axis=0), 1e-9) / 127
    weights[name] = np.round(matrix / scale).astype(np.int8)
    inputs = [source, name, f"{name}.scale", "", bias]
    return helper.make_node("DynamicQuantizeMatMul", inputs, [result], domain=RUNTIME)


def last_layer(source, name, bias, result, weights, alphabet):
    """Sorts the alphabet, Latin first. A result without the other signs still ends with the space."""
    latin = [at for at, sign in enumerate(alphabet, 1) if is_latin(sign)]
    others = [at for at, sign in enumerate(alphabet, 1) if not is_latin(sign)]
    for script, signs in (("latin", latin), ("any", latin + others)):
        columns = [0, *signs, len(alphabet) + 1]
        weights[script], weights[f"{script}.bias"] = weights[name][:, columns], weights[bias][columns]
    alphabet[:] = [alphabet[at - 1] for at in latin + others]
    weights["fits_well"] = np.array(FITS_WELL, np.float32)

    def branch(script, *before):
        odds = helper.make_tensor_value_info(f"{script}.odds", onnx.TensorProto.FLOAT, None)
        softmax = helper.make_node("Softmax", [f"{script}.scores"], [odds.name], axis=2)
        own = [numpy_helper.from_array(weights[name], name) for node in before for name in node.input[1:] if name]
        return helper.make_graph([*before, softmax], script, [], [odds], own)

    yield product(source, "latin", "latin.bias", "latin.scores", weights)
    yield helper.make_node("ReduceMax", ["latin.scores"], ["best"], axes=[2])
    yield helper.make_node("ReduceMin", ["best"], ["worst"], keepdims=0)
    yield helper.make_node("Greater", ["worst", "fits_well"], ["is_latin"])
    wide = branch("any", product(source, "any", "any.bias", "any.scores", weights))
    yield helper.make_node("If", ["is_latin"], [result], then_branch=branch("latin"), else_branch=wide)


def quantised(nodes, weights, alphabet):
    while nodes:
        kinds = [node.op_type for node in nodes[: len(MIXER)]]
        if kinds == MIXER:
            widen, *_, narrow = nodes[: len(MIXER)]
            turned, wide, bent, mixed = (f"{widen.output[0]}.{step}" for step in range(4))
            yield helper.make_node("Transpose", widen.input[:1], [turned], perm=[0, 2, 3, 1])
            yield product(turned, *widen.input[1:], wide, weights)
            yield helper.make_node("Gelu", [wide], [bent], domain=RUNTIME)
            yield product(bent, *narrow.input[1:], mixed, weights)
            nodes, result = nodes[len(MIXER) :], narrow.output
            if nodes[0].op_type == "Add" and set(nodes[0].input) == {widen.input[0], *result}:
                # Before it is turned back, which then costs nothing: the next layer reorders it anyway.
                yield helper.make_node("Add", [turned, mixed], [mixed := f"{mixed}.added"])
                nodes, result = nodes[1:], nodes[0].output
            yield helper.make_node("Transpose", [mixed], result, perm=[0, 3, 1, 2])
        elif kinds == LAST_LAYER:
            multiply, add, softmax, *nodes = nodes
            yield from last_layer(*multiply.input, add.input[1], softmax.output[0], weights, alphabet)
        elif kinds[0] == "AveragePool":  # of three rows, which only lines of 40 or 48 pixels leave
            pool, *nodes = nodes
            yield helper.make_node("ReduceMean", pool.input, ["one_row"], axes=[2])
            yield helper.make_node("AveragePool", ["one_row"], pool.output, kernel_shape=[1, 2], strides=[1, 2])
        else:
            first, *nodes = nodes
            yield first


def converted(model):
    graph = model.graph
    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    first = graph.node[0].input[1]
    weights[first] = weights[first].sum(axis=1, keepdims=True)  # red, green and blue would be the same
    picture = helper.make_tensor_value_info(graph.input[0].name, onnx.TensorProto.FLOAT, [1, 1, "height", "width"])
    alphabet = [sign for entry in model.metadata_props if entry.key == "character" for sign in entry.value.splitlines()]
    nodes = list(quantised(list(graph.node), weights, alphabet))
    output = helper.make_tensor_value_info(graph.output[0].name, onnx.TensorProto.FLOAT, None)
    used = {name for node in nodes for name in node.input}
    tensors = [numpy_helper.from_array(weights[name], name) for name in sorted(used & weights.keys())]
    result = helper.make_model(
        helper.make_graph(nodes, graph.name, [picture], [output], tensors),
        opset_imports=[opset for opset in model.opset_import if opset.domain in ("", RUNTIME)],
        ir_version=model.ir_version,
    )
    helper.set_model_props(result, {"character": "\n".join(alphabet)} if alphabet else {})
    return result


def probe():
    """The mean of each row of 64, by the largest weights that 8 bits hold."""
    weights = {"mean": np.full((64, 16), 1 / 64, np.float32)}
    node = product("picture", "mean", "", "means", weights)
    picture, means = (helper.make_tensor_value_info(n, onnx.TensorProto.FLOAT, None) for n in ("picture", "means"))
    tensors = [numpy_helper.from_array(values, name) for name, values in weights.items()]
    graph = helper.make_graph([node], "probe", [picture], [means], tensors)
    opsets = [helper.make_opsetid("", 11), helper.make_opsetid(RUNTIME, 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=6)


if __name__ == "__main__":
    originals = Path(find_spec("rapidocr").origin).with_name("models")
    for name, source in SOURCES.items():
        onnx.save(converted(simplified(originals / source)), TARGET / name)
    onnx.save(probe(), TARGET / "probe.onnx")
