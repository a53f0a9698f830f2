"""Another theme, size of text or language, for a while."""

from contextlib import contextmanager

from tablekeep.core.i18n import _
from tablekeep_ui.shell import preferences


@contextmanager
def wearing(**chosen):
    """Takes the fields of `Preferences`."""
    preferences.apply(preferences.Preferences(**{"language": "en", **chosen}))
    try:
        yield
    finally:
        preferences.apply(preferences.Preferences(language="en"))


def set_to(player, *names):
    """Clicks these in the Settings dialog."""
    player.window.show_settings()
    for name in names:
        player.click(name)
    player.click(_("Done"))
