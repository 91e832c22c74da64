"""Write the OCR models that the program carries, from PaddleOCR's as the rapidocr package has them.

uv run --group fitting --with onnx --with rapidocr==3.10.0 python -m scripts.make_ocr_models

They take grey pictures, and their convolutions compute in 8 bits, with ranges that generated mail has shown.
Recognition takes lines of any height and scores the Latin signs. The 18,000 others are a model of their own.
"""

import tempfile
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
import onnx
from fitting.fictional import piles
from fitting.fictional.chance import Chance
from fitting.fictional.printing import print_pages
from fitting.fictional.scanning import pictures_of
from onnx import helper, numpy_helper
from scripts.eight_bits import LARGEST_WEIGHT, RUNTIME, Rewriting, onnxruntime

from umbenenner_files.reading.ocr.detection import find_lines
from umbenenner_files.reading.ocr.models import DETECTION, DIRECTION, OTHER_SIGNS, RECOGNITION, WEIGHTS
from umbenenner_files.reading.ocr.recognition import LARGE, QUICK, ROOMY, RUNNING, is_latin, shown
from umbenenner_files.reading.ocr.strips import type_size

GELU = ["Div", "Erf", "Add", "Mul", "Mul"]
FLOAT, BYTE = onnx.TensorProto.FLOAT, onnx.TensorProto.UINT8
PAGES, LINES_OF_A_PAGE = 60, 5


def original(name):
    """With constants folded, in a way that suits every processor."""
    with tempfile.TemporaryDirectory() as folder:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = str(Path(folder, "model.onnx"))
        path = Path(find_spec("rapidocr").origin).with_name("models") / name
        onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
        return onnx.load(options.optimized_model_filepath)


def assembled(nodes, weights, kind, shape, *results, signs=()):
    used = {name for node in nodes for name in node.input}
    graph = helper.make_graph(
        nodes,
        "ocr",
        [helper.make_tensor_value_info(nodes[0].input[0], kind, shape)],
        [helper.make_tensor_value_info(name, FLOAT, None) for name in results or nodes[-1].output],
        [numpy_helper.from_array(weights[name], name) for name in sorted(used & weights.keys())],
    )
    opsets = [helper.make_opsetid("", 11), helper.make_opsetid(RUNTIME, 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=6)
    helper.set_model_props(model, {"signs": "\n".join(signs)} if signs else {})
    return model


def simpler(nodes):
    while nodes:
        first, *following = nodes
        if [node.op_type for node in nodes[: len(GELU)]] == GELU:
            yield helper.make_node("Gelu", first.input[:1], nodes[len(GELU) - 1].output, domain=RUNTIME)
            following = nodes[len(GELU) :]
        elif first.op_type == "AveragePool":  # of three rows, which a line of 32 pixels does not leave
            yield helper.make_node("ReduceMean", first.input, ["one_row"], axes=[2])
            yield helper.make_node("AveragePool", ["one_row"], first.output, kernel_shape=[1, 2], strides=[1, 2])
        else:
            yield first
        nodes = following


def for_grey(model):
    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    first = model.graph.node[0].input[1]
    weights[first] = weights[first].sum(axis=1, keepdims=True)  # red, green and blue would be the same
    return list(simpler(list(model.graph.node))), weights


def in_floats(nodes, weights):
    return assembled(nodes, weights, FLOAT, [1, 1, "height", "width"])


def in_bytes(model, pictures):
    nodes, weights = for_grey(model)
    start = Rewriting(in_floats(nodes, weights), weights, pictures)
    return [*start.nodes, *nodes[start.count :]], weights


def detection(model, pages):
    parts = []
    for chance, page in pages:
        small = cv2.resize(page, (width := chance.randint(450, 1100), width * 7 // 5), interpolation=cv2.INTER_AREA)
        top, left = chance.among(0, chance.randrange(len(small) - 256)), chance.randrange(width - 384)
        parts.append(toned(chance, small[top : top + 256, left : left + 384]))
    return assembled(*in_bytes(model, parts), BYTE, [1, 1, "height", "width"])


def recognition(model, pages):
    """The model for Latin signs, which also gives what it has seen in each slice, and the one for the others."""
    nodes, weights = in_bytes(model, [line for chance, page in pages for line in lines_of(chance, page)])
    *nodes, multiply, add, _softmax = nodes
    (listed,) = (entry.value for entry in model.metadata_props if entry.key == "character")
    signs, seen = ["", *listed.splitlines(), " "], multiply.input[0]
    matrix, bias = weights[multiply.input[1]], weights[add.input[1]]
    latin, others = ([at for at, sign in enumerate(signs) if is_latin(sign) == wanted] for wanted in (True, False))

    weights |= {"latin": matrix[:, latin], "latin.bias": bias[latin]}
    nodes.append(helper.make_node("MatMul", [seen, "latin"], ["products"]))
    nodes.append(helper.make_node("Add", ["products", "latin.bias"], ["scores"]))
    yield assembled(nodes, weights, BYTE, [1, 1, "height", "width"], "scores", seen, signs=[signs[at] for at in latin])

    scale = abs(matrix[:, others]).max(axis=0) / LARGEST_WEIGHT
    weights = {"others": np.round(matrix[:, others] / scale).astype(np.int8), "scale": scale, "bias": bias[others]}
    node = helper.make_node("DynamicQuantizeMatMul", [seen, "others", "scale", "", "bias"], ["scores"], domain=RUNTIME)
    yield assembled([node], weights, FLOAT, [1, 1, "slices", len(matrix)], signs=[signs[at] for at in others])


def direction(model):
    nodes, weights = for_grey(model)
    weights |= {"step": np.array(1 / 127.5, np.float32), "zero": np.array(128, np.uint8)}
    floats = helper.make_node("DequantizeLinear", ["picture", "step", "zero"], nodes[0].input[:1])
    return assembled([floats, *nodes], weights, BYTE, [1, 1, "height", "width"])


def sample_pages():
    for number in range(PAGES):
        chance, pdf = Chance(f"ocr/{number}"), print_pages(piles.one_document(f"ocr/{number}")[:1])
        (jpeg,) = pictures_of(chance, pdf, chance.gauss(0, 0.7))
        yield chance, cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)


def lines_of(chance, page):
    """By the detection model, which must have been written."""
    lines = [line for line in find_lines(page, (0, 0, *page.shape[::-1]), 800 / page.shape[1]) if not line.sideways]
    for line in chance.sample(lines, LINES_OF_A_PAGE):
        view = chance.among(RUNNING, QUICK, QUICK, LARGE, ROOMY)
        yield toned(chance, shown(page, replace(line, height=view.room * type_size(page, line)).middle(12), view))


def toned(chance, picture):
    """Some print is light on dark, or of two greys as on a coloured logo."""
    ink, paper = chance.among(*[(0, 255)] * 4, (255, chance.randint(0, 120)), chance.sample(range(0, 256, 85), 2))
    return (ink + picture * ((paper - ink) / 255)).astype(np.uint8)


if __name__ == "__main__":
    samples = list(sample_pages())
    onnx.save(direction(original("ch_ppocr_mobile_v2.0_cls_mobile.onnx")), WEIGHTS / DIRECTION)
    onnx.save(detection(original("PP-OCRv6_det_small.onnx"), samples), WEIGHTS / DETECTION)
    models = recognition(original("PP-OCRv6_rec_small.onnx"), samples)
    for name, each in zip((RECOGNITION, OTHER_SIGNS), models, strict=True):
        onnx.save(each, WEIGHTS / name)
