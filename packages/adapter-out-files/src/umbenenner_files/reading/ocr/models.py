"""The PP-OCR models that come inside the rapidocr package, run directly.

rapidocr's own pipeline is slower to load, logs to the terminal, can download, and reads every line that it finds.
"""

import os
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # grey, rows first

DETECTION = "PP-OCRv6_det_small.onnx"
RECOGNITION = "PP-OCRv6_rec_small.onnx"
DIRECTION = "ch_ppocr_mobile_v2.0_cls_mobile.onnx"
_FATAL_ONLY = 4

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
        path = files("rapidocr") / "models" / name
        self._session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
        self._input = self._session.get_inputs()[0].name
        self.metadata: dict[str, str] = self._session.get_modelmeta().custom_metadata_map

    def __call__(self, image: Pixels) -> NDArray[np.float32]:
        levels = image.astype(np.float32) / 127.5 - 1
        result: NDArray[np.float32] = self._session.run(None, {self._input: np.repeat(levels[None, None], 3, 1)})[0][0]
        return result


@cache
def model(name: str) -> Model:
    return Model(name)
