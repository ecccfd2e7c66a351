"""A board as an RGB image."""

import colorsys
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ._checks import Boards

_CELL, _MARGIN = 92, 8
_COLOURS = 17
_BOARD, _EMPTY, _INK = (74, 69, 64), (94, 88, 82), (28, 24, 20)


def draw(board: Boards) -> NDArray[np.uint8]:
    """An image, which for 4x4 has 384x384 pixels, a size that video encoders take as it is."""
    picture = np.full((*(cells * _CELL + 2 * _MARGIN for cells in board.shape), 3), _BOARD, np.uint8)
    rows = [np.hstack([_tile(exponent) for exponent in row]) for row in board.tolist()]
    picture[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] = np.vstack(rows)
    return picture


@cache
def _tile(exponent: int) -> NDArray[np.uint8]:
    from PIL import Image, ImageDraw, ImageFont  # Slow to import, and most runs never draw.

    image = Image.new("RGB", (_CELL, _CELL), _BOARD)
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((4, 4, _CELL - 5, _CELL - 5), 6, _colour(exponent) if exponent else _EMPTY)
    if exponent:
        label = str(2**exponent)
        font = ImageFont.load_default(min(44, 128 // len(label)))
        pen.text((_CELL / 2, _CELL / 2), label, _INK, font, anchor="mm")
    return np.asarray(image)


def _colour(exponent: int) -> tuple[int, ...]:
    """Once round the colour wheel, from pale yellow, and ever deeper."""
    progress = (exponent - 1) % _COLOURS / _COLOURS
    channels = colorsys.hls_to_rgb((0.14 - progress) % 1, 0.82 - 0.25 * progress, 0.8)
    return tuple(round(255 * channel) for channel in channels)
