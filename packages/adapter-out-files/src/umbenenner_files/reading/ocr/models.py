"""PaddleOCR's models, as scripts/make_ocr_models.py has prepared them."""

import os
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # grey, rows first

DETECTION = "detection.onnx"
RECOGNITION = "recognition.onnx"
DIRECTION = "direction.onnx"
_PROBE = "probe.onnx"
_FATAL_ONLY = 4

cv2.setNumThreads(1)  # the cores are shared out by documents


class Model:
    def __init__(self, name: str, widened: bool) -> None:
        # onnxruntime reports to its maker unless it is told not to before it loads.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        onnxruntime.set_default_logger_severity(_FATAL_ONLY)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # no two inputs have the same shape
        options.add_session_config_entry("session.x64quantprecision", str(int(widened)))
        path = Path(__file__).with_name("weights") / name
        self._session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
        self._input = self._session.get_inputs()[0].name
        self.metadata: dict[str, str] = self._session.get_modelmeta().custom_metadata_map

    def __call__(self, image: Pixels) -> NDArray[np.float32]:
        levels = image.astype(np.float32) / 127.5 - 1
        result: NDArray[np.float32] = self._session.run(None, {self._input: levels[None, None]})[0][0]
        return result


@cache
def model(name: str) -> Model:
    return Model(name, widened=_overflows())


@cache
def _overflows() -> bool:
    """The quick way to multiply 8 bits overflows on processors without VNNI. The probe's largest sums must give 1."""
    return not np.allclose(Model(_PROBE, widened=False)(np.full((16, 64), 255, np.uint8)), 1, atol=0.01)
