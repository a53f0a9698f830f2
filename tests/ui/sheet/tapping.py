"""What the tests of the painted pads share."""

from PySide6.QtWidgets import QWidget


def sheet_of(player):
    return player.window.sheet_page.sheet


def shows(player, name="Preview"):
    """What a painted part says, as a screen reader has it."""
    return player.all(QWidget, name)[0].accessibleDescription()


def tap(player, *names):
    for name in names:
        player.click(name)


def hit(player, keys):
    for key in keys.split():
        player.press(key)
