"""Keeping exceptions out of Qt."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def reported() -> Iterator[None]:
    """Report an exception here: PySide may crash on one that leaves a paint or a resize."""
    try:
        yield
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
