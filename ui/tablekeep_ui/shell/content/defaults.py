"""The own content that a game's new-game screen starts with. Records know nothing of this."""

from collections.abc import Mapping

from tablekeep.core.options import Choice
from tablekeep_ui.kit.settings import Settings

Offered = Mapping[str, Choice]  # what one file offers, by option


class Defaults:
    def __init__(self, settings: Settings, game_id: str) -> None:
        self._settings, self._game_id = settings, game_id

    @property
    def values(self) -> dict[str, object]:
        return self._settings.get(self._game_id, "defaults", {})

    def has(self, offered: Offered) -> bool:
        return bool(offered) and self.values | _values(offered) == self.values

    def use(self, offered: Offered) -> None:
        self._settings.put(self._game_id, defaults=self.values | _values(offered))

    def drop(self, offered: Offered) -> None:
        dropped = _values(offered).items()
        kept = {key: value for key, value in self.values.items() if (key, value) not in dropped}
        self._settings.put(self._game_id, defaults=kept)


def _values(offered: Offered) -> dict[str, object]:
    return {key: choice.value for key, choice in offered.items()}
