"""PaddleOCR's models, as scripts/make_ocr_models.py has prepared them."""

import os
import threading
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # grey, rows first
Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights")
DETECTION = "detection.onnx"
RECOGNITION = "recognition.onnx"
OTHER_SIGNS = "other_signs.onnx"
DIRECTION = "direction.onnx"
_FATAL_ONLY = 4
_loading = threading.Lock()

cv2.setNumThreads(1)  # the cores are shared out by documents


class Model:
    def __init__(self, name: str) -> None:
        # onnxruntime reports to its maker unless it is told not to before it loads.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        onnxruntime.set_default_logger_severity(_FATAL_ONLY)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # no two inputs have the same shape
        self._session = onnxruntime.InferenceSession(str(WEIGHTS / name), options, providers=["CPUExecutionProvider"])
        self._input = self._session.get_inputs()[0].name
        self.signs: list[str] = self._session.get_modelmeta().custom_metadata_map.get("signs", "").split("\n")

    def __call__(self, rows: Pixels | Floats) -> list[Floats]:
        return [result[0] for result in self._session.run(None, {self._input: np.ascontiguousarray(rows)[None, None]})]


def model(name: str) -> Model:
    """Loaded once, although the threads that read a page's lines all ask at the same moment."""
    with _loading:
        return _loaded(name)


@cache
def _loaded(name: str) -> Model:
    return Model(name)
