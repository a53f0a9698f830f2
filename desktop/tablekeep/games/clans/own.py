"""Players' own boards and epoch charts: reading a file, and whether it can be played."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import N_, _, join_words, ngettext
from tablekeep.core.mistakes import all_of, raise_all
from tablekeep.core.options import Choice, Option
from tablekeep.core.own_content import LONGEST_NAME, has_section, tidy_name
from tablekeep.core.yaml_files import convert
from tablekeep.games.clans import words
from tablekeep.games.clans.board import Map
from tablekeep.games.clans.box import Chart
from tablekeep.games.clans.terms import Terrain
from tablekeep.games.clans.villages import Epoch

_STANDARD = Choice("standard", N_("Standard"), "")
BOARD, EPOCHS = "board", "epochs"  # each is an option, and the section of a file that it picks

OPTIONS = tuple(
    Option(key, label, about, _STANDARD.value, (_STANDARD,), offered=False, implied=True)
    for key, label, about in (
        (BOARD, N_("Board"), N_("The territories that the clans share.")),
        (EPOCHS, N_("Epochs"), N_("How many villages there are, and where they thrive.")),
    )
)


class Content(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    board: Map | None = None
    epochs: Chart | None = None


def is_ours(data: object) -> bool:
    return has_section(data, (BOARD, EPOCHS, "territories"))


def read_content(data: object) -> Content:
    """Raises `InputError`, naming the field and the mend, unless the content can be played."""
    from tablekeep.games.clans.survey import surveyed  # a standard game never needs it

    content = convert(data, Content)
    if content.board is None and content.epochs is None:
        raise InputError(_("Its sections are empty. Fill in “board” or “epochs”."))
    board, epochs = content.board, content.epochs and tuple(map(_tidied, content.epochs))
    mistakes = list(_check_chart(epochs)) if epochs else []
    try:
        board = board and surveyed(board)
    except InputError as error:
        mistakes = all_of(error) + mistakes
    raise_all(mistakes)
    return Content(content.name, board, epochs)


def _tidied(epoch: Epoch) -> Epoch:
    return structs.replace(epoch, name=tidy_name(epoch.name))


def _check_chart(epochs: Sequence[Epoch]) -> Iterator[InputError]:
    for index, epoch in enumerate(epochs):
        if not epoch.name or any(epoch.name == other.name for other in epochs[:index]):
            yield InputError(_("Give each epoch a name of its own."), f"epochs[{index}].name")
        if epoch.bonus and not epoch.favoured:
            cause = _("No terrain earns this bonus. List one under “favoured”, or make it 0.")
            yield InputError(cause, f"epochs[{index}].bonus")
    if all(len(epoch.hostile) == len(Terrain) for epoch in epochs):
        cause = _("Every village would be destroyed. Leave a terrain out of “hostile” somewhere.")
        yield InputError(cause, EPOCHS)


def size_of_board(board: Map) -> str:
    count = len(board.territories)
    return ngettext("{n} territory", "{n} territories", count).format(n=count)


def size_of_chart(epochs: Sequence[Epoch]) -> str:
    return ngettext("{chips} in {n} epoch", "{chips} in {n} epochs", len(epochs)).format(
        chips=words.chips(sum(epoch.chips for epoch in epochs)), n=len(epochs)
    )


def describe(content: Content) -> str:
    parts = []
    if content.board is not None:
        parts.append(_("a Clans board of {size}").format(size=size_of_board(content.board)))
    if content.epochs is not None:
        parts.append(_("a Clans epoch chart of {size}").format(size=size_of_chart(content.epochs)))
    return join_words(parts)
