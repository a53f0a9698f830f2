"""How far the lessons have been taken. The home screen reads this, so it imports no rules."""

from typing import NamedTuple, Protocol, TypeVar

_T = TypeVar("_T")
_SECTION = "lessons"


class Store(Protocol):
    def get(self, section: str, key: str, default: _T) -> _T: ...

    def put(self, section: str, **values: object) -> None: ...


class Standing(NamedTuple):
    """Where someone is in one lesson."""

    step: int = 0  # to resume at; 0 if it is not under way. A coached game counts as one step.
    finished: bool = False  # once, even if it is being taken again
    save: str = ""  # of a coached game: its autosave's name
    told: tuple[str, ...] = ()  # and the moments of which the coach has spoken


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def wants_invitation(self) -> bool:
        """Until a lesson has been opened, or the invitation turned down."""
        return not self._store.get(_SECTION, "invited", False)

    def end_invitation(self) -> None:
        self._store.put(_SECTION, invited=True)

    def of(self, game_id: str, lesson_id: str) -> Standing:
        """Whatever is damaged counts as not begun."""
        stored: dict[str, object] = self._store.get(_SECTION, f"{game_id}.{lesson_id}", {})
        step, save, told = stored.get("step"), stored.get("save"), stored.get("told")
        return Standing(
            max(0, step) if isinstance(step, int) else 0,
            stored.get("finished") is True,
            save if isinstance(save, str) else "",
            tuple(map(str, told)) if isinstance(told, list) else (),
        )

    def note(self, game_id: str, lesson_id: str, standing: Standing) -> None:
        if standing != self.of(game_id, lesson_id) or self.wants_invitation:
            noted = {f"{game_id}.{lesson_id}": standing._asdict()}
            coached = {f"{game_id}-coached": lesson_id} if standing.save else {}
            self._store.put(_SECTION, invited=True, **noted, **coached)

    def coached_in(self, game_id: str, save: str) -> str | None:
        """The lesson whose game the autosave of this name is. Only the latest keeps its coach."""
        lesson_id = self._store.get(_SECTION, f"{game_id}-coached", "")
        return lesson_id if lesson_id and self.of(game_id, lesson_id).save == save else None
