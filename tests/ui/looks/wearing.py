"""Another theme, size of text or language, for a while."""

from contextlib import contextmanager

from tablekeep_ui.shell import preferences


@contextmanager
def wearing(**chosen):
    """Takes the fields of `Preferences`."""
    preferences.apply(preferences.Preferences(**{"language": "en", **chosen}))
    try:
        yield
    finally:
        preferences.apply(preferences.Preferences(language="en"))
