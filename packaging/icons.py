"""The app's icon in every system's format, drawn from the one SVG."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from layout import ICON_SVG
from tablekeep_ui import theme

PNG_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size in PNG_SIZES:
        (folder / f"{size}.png").write_bytes(_png(size))
    (folder / "tablekeep.ico").write_bytes(_ico())
    (folder / "tablekeep.icns").write_bytes(_icns())
    (folder / "sidebar.bmp").write_bytes(_sidebar())


def _png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(ICON_SVG.read_bytes()).render(painter)
    return _encoded(image, b"png")


def _sidebar() -> bytes:
    """The picture on the Windows installer's last page, which NSIS stretches to fit."""
    image = QImage(164, 314, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.BACKGROUND))
    with QPainter(image) as painter:
        QSvgRenderer(ICON_SVG.read_bytes()).render(painter, QRectF(18, 36, 128, 128))
    return _encoded(image, b"bmp")


def _encoded(image: QImage, kind: bytes) -> bytes:
    encoded = QBuffer()
    QImageWriter(encoded, kind).write(image)
    return bytes(encoded.data().data())


# Both formats are a list of PNG files. Qt's own writers would put in only one size.


def _ico() -> bytes:
    pictures = {size: _png(size) for size in _ICO_SIZES}
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, png in pictures.items():
        side = size % 256  # 0 stands for 256
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return directory + b"".join(pictures.values())


def _icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))
