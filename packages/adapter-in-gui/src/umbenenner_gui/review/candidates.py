"""Other values for a field, each one click or one shortcut away."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from umbenenner_gui.widgets.parts import button, tip

CANDIDATES = 3
_CHIP_PIXELS = 290


class Candidates(QWidget):
    """Their shortcuts are Alt with `first_key` and the digits after it."""

    def __init__(self, field: QLineEdit, layout: QBoxLayout, first_key: int) -> None:
        super().__init__()
        self._field = field
        self._first_key = first_key
        self._offered: list[str] = []
        self.values: list[str] = []
        self.chips = [button("", partial(self.take, index), "chip") for index in range(CANDIDATES)]
        for chip in self.chips:
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            layout.addWidget(chip, alignment=Qt.AlignmentFlag.AlignLeft)
        layout.addStretch()
        self.setLayout(layout)
        field.textChanged.connect(self._draw)

    def offer(self, values: Sequence[str]) -> None:
        """Each keeps room for its chip, so that nothing jumps while the user types."""
        self._offered = list(dict.fromkeys(values))
        self.setVisible(bool(self._offered))
        for index, chip in enumerate(self.chips):
            room = chip.sizePolicy()
            room.setRetainSizeWhenHidden(index < len(self._offered))
            chip.setSizePolicy(room)
        self._draw()

    def _draw(self) -> None:
        self.values = [value for value in self._offered if value != self._field.text()][:CANDIDATES]
        for index, chip in enumerate(self.chips):
            chip.setVisible(index < len(self.values))
        for index, (chip, value) in enumerate(zip(self.chips, self.values, strict=False)):
            short = chip.fontMetrics().elidedText(value, Qt.TextElideMode.ElideRight, _CHIP_PIXELS)
            chip.setText(short.replace("&", "&&"))
            chip.setToolTip(tip(f"{value} (Alt+{self._first_key + index})"))

    def take(self, index: int) -> None:
        if index < len(self.values):
            self._field.setText(self.values[index])
            self._field.setFocus()
