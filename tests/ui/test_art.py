"""Every bundled picture loads in QtSvg without a warning and paints something."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

import tablekeep_resources
from tablekeep_ui import art

ART = Path(tablekeep_resources.__file__).parent / "art"
NAMES = sorted(path.relative_to(ART).with_suffix("").as_posix() for path in ART.rglob("*.svg"))
TINTABLE = [name for name in NAMES if name.startswith("ui/") or "/structure/" in name]
TINTABLE.append("clans/hut")
CARDS = [name for name in NAMES if name.split("/")[1] in {"card", "clan", "habitat"}]
# What every supported version of QtSvg draws alike, with no need of a font.
SHAPES = {"path", "circle", "ellipse", "rect", "line", "polyline", "polygon"}
ELEMENTS = SHAPES | {"svg", "defs", "g", "use", "linearGradient", "radialGradient", "stop"}

pytestmark = pytest.mark.usefixtures("qapp")


def picture(name: str, tint: str = "") -> QImage:
    return art.pixmap(name, 48, 48, tint).toImage()


def test_the_art_is_found() -> None:
    assert "app/icon" in NAMES
    assert TINTABLE
    assert CARDS


@pytest.mark.parametrize("name", NAMES)
def test_loads_quietly_and_paints(name: str, qtlog) -> None:
    assert QSvgRenderer(str(ART / f"{name}.svg")).isValid()
    image = picture(name)
    assert any(image.pixelColor(x, y).alpha() for x in range(48) for y in range(48))
    assert not [record.message for record in qtlog.records]


@pytest.mark.parametrize("name", NAMES)
def test_keeps_to_plain_shapes(name: str) -> None:
    for element in ElementTree.parse(ART / f"{name}.svg").iter():
        assert element.tag.rpartition("}")[2] in ELEMENTS
        assert not {"style", "class"} & element.attrib.keys()


@pytest.mark.parametrize("name", TINTABLE)
def test_takes_a_tint(name: str) -> None:
    assert picture(name, "#3f8fe8") != picture(name, "#e24b3b")


@pytest.mark.parametrize("name", CARDS)
def test_a_card_keeps_inside_its_rounded_corners(name: str) -> None:
    size = QSvgRenderer(str(ART / f"{name}.svg")).viewBox().size()
    image = art.pixmap(name, size.width(), size.height()).toImage()
    for x in (1, size.width() - 2):
        for y in (1, size.height() - 2):
            assert image.pixelColor(x, y).alpha() == 0
