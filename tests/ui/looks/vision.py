"""Pictures as other eyes see them, and how far apart two colours or two pictures are.

The matrices are those for severity 1.0 in Machado, Oliveira and Fernandes, "A Physiologically-based
Model for Simulation of Color Vision Deficiency" (2009). They apply to linear RGB.
"""

import numpy as np
from PySide6.QtGui import QImage

_LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
EYES = {
    "protanopia": np.array(
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ]
    ),
    "deuteranopia": np.array(
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ]
    ),
    "greyscale": np.array([_LUMINANCE] * 3),
}
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], _LUMINANCE, [0.0193, 0.1192, 0.9505]])


def pixels(image):
    """Rows of sRGB triples, from 0 to 1."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return rows[..., :3] / 255


def _linear(rgb):
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def luminance(rgb):
    return _linear(rgb) @ _LUMINANCE


def seen_with(eyes, rgb):
    light = np.clip(_linear(rgb) @ EYES[eyes].T, 0, 1)
    return np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def lab(rgb):
    xyz = _linear(rgb) @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def distances(eyes, one, other):
    """CIE76 ΔE, pixel by pixel. About 2 can just be noticed, and 20 is plain at a glance."""
    return np.linalg.norm(lab(seen_with(eyes, one)) - lab(seen_with(eyes, other)), axis=-1)
