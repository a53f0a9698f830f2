import pytest

from tablekeep_ui import announcing
from tests.games.circadia import positions as circadia_positions
from tests.games.clans import positions as clans_positions
from tests.ui.terra_mystica.staging import staged
from tests.ui.typist import TableTypist


@pytest.fixture
def sit(table_for):
    """Sits down at a match. The first key has been pressed, so that the focus shows."""

    def sit(match, **how):
        keys = TableTypist(table_for(match, **how))
        keys.press("Tab")
        return keys

    return sit


@pytest.fixture
def terra(sit):
    return lambda *args, **kwargs: sit(staged(*args or ("witches", "F4"), **kwargs))


@pytest.fixture
def clans(sit):
    """At a position, after everyone has seen their clan."""

    def clans(groups, **how):
        keys = sit(clans_positions.staged(clans_positions.position(groups)), **how)
        while keys.scene.pass_round.seat is not None:
            keys.press("V Return")
        return keys

    return clans


@pytest.fixture
def circadia(sit):
    staged, position = circadia_positions.staged, circadia_positions.position
    return lambda *args: sit(staged(position(*args)))


@pytest.fixture
def heard(monkeypatch):
    """What a screen reader is told. Qt's offscreen platform has no bridge to a real one."""
    messages = []

    class Bridge:
        isActive = staticmethod(lambda: True)
        updateAccessibility = staticmethod(lambda event: messages.append(event.message()))

    monkeypatch.setattr(announcing, "QAccessible", Bridge)
    return messages
