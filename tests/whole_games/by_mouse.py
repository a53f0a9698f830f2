"""Playing any game to its end in the real window."""

from random import Random

import pytest

from tablekeep.loading import load_game

# Qt's offscreen platform says this of every menu and dialog.
OFFSCREEN = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


def play_to_the_end(player, hand, seed=1):
    """The winner must then be on the screen, and the whole game in the autosave."""
    match, people, rng = hand.match, hand.session.people, Random(seed)
    while not match.is_over:
        if match.decider in people:
            position = match.position
            hand.play_something(rng)
            assert match.position > position
        else:
            player.qtbot.waitUntil(lambda: match.decider in (None, *people), timeout=60_000)
    assert any(name.endswith(("wins!", "share the win!")) for name in hand.names())
    assert hand.scene.scores.totals(99) == match.game.scores(match.state)
    assert load_game(player.window.table.save_path).state == match.state
    return hand
