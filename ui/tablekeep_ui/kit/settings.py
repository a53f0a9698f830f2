"""What the app remembers between runs: an INI file whose values are JSON."""

import json
from configparser import ConfigParser, Error
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import TypeVar

from tablekeep.core.errors import TablekeepError
from tablekeep.core.text_files import read_text, write_atomically

T = TypeVar("T")

FORMAT = 1
APP = "tablekeep"  # the app's own section; each game has another, named by its id
DEFAULT_ANIMATION_MS = 350
LEAST_GUARD_MS = 500
_MOST_RECENT_FILES = 8


class Settings:
    """Settings are a convenience, so a damaged or unwritable file only means the defaults."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.reload()

    def reload(self) -> None:
        """Read the file again, as after a backup has been restored."""
        self._sections = ConfigParser(interpolation=None)
        with suppress(TablekeepError, Error):
            self._sections.read_string(read_text(self._path))
        # A newer version's file is neither trusted nor overwritten.
        self._is_newer = self.get(APP, "format", FORMAT) > FORMAT
        if self._is_newer:
            self._sections.clear()

    def get(self, section: str, key: str, default: T) -> T:
        """The stored value if it is of the same type as `default`, or else `default`."""
        with suppress(Error, ValueError, RecursionError):
            value = json.loads(self._sections.get(section, key))
            if isinstance(value, type(default)):
                return value
        return default

    def put(self, section: str, **values: object) -> None:
        written = {key: json.dumps(value) for key, value in values.items()}
        self._sections.read_dict({APP: {"format": str(FORMAT)}})
        self._sections.read_dict({section: written})
        if self._is_newer:
            return
        text = StringIO()
        self._sections.write(text)
        with suppress(TablekeepError, OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, text.getvalue())

    @property
    def is_motion_reduced(self) -> bool:
        return self.get(APP, "reduced_motion", False)

    @property
    def speed_ms(self) -> int:
        """The chosen length of one animation, which is kept while motion is reduced."""
        return max(0, min(self.get(APP, "animation_ms", DEFAULT_ANIMATION_MS), 2000))

    @property
    def animation_ms(self) -> int:
        """The length of one animation. At 0 nothing may move."""
        return 0 if self.is_motion_reduced else self.speed_ms

    @property
    def still_ms(self) -> int:
        """With reduced motion, how long a still mark stands in for one animation."""
        return self.speed_ms if self.is_motion_reduced else 0

    @property
    def guard_ms(self) -> int:
        """How long a secret waits, so that a slip of the finger shows nothing. Never off."""
        return max(LEAST_GUARD_MS, 2 * self.animation_ms)

    @property
    def pace_ms(self) -> int:
        """The pause before a bot's turn. Until it is chosen, it suits the speed of animation."""
        return max(0, min(self.get(APP, "pace_ms", 2 * self.speed_ms), 10_000))

    @property
    def recent_files(self) -> list[Path]:
        """The files last opened or written, newest first."""
        names: list[object] = self.get(APP, "recent_files", [])
        return [Path(name) for name in names if isinstance(name, str)][:_MOST_RECENT_FILES]

    def note_recent_file(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent_files])
        self.put(APP, recent_files=[str(each) for each in paths][:_MOST_RECENT_FILES])
