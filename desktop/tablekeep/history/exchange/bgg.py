"""Reading the XML in which BoardGameGeek lists a user's plays."""

from typing import TYPE_CHECKING
from xml.sax import ContentHandler, SAXParseException

from msgspec.structs import replace

from tablekeep.core.errors import InputError, at_line
from tablekeep.core.i18n import _
from tablekeep.history.exchange import values
from tablekeep.history.exchange.values import Progress, checked_text
from tablekeep.history.plays import Play, PlayedGame, PlaySeat

if TYPE_CHECKING:
    from xml.sax.xmlreader import AttributesImpl

MOST_DEPTH = 20
MOST_QUANTITY = 1000
MOST_TAGS = 5_000_000

_ID_MARK = "b66b66b6"  # begins the id of every play from here
_ANONYMOUS = "anonymous player"  # as BG Stats posts a guest


def play_id(number: int, game: PlayedGame, repeat: int = 0) -> str:
    """Our id for the play that has this number on BoardGameGeek."""
    return _ID_MARK + values.derived_id("bgg", number, game.bgg_id, repeat)[len(_ID_MARK) :]


def is_from_bgg(play: Play) -> bool:
    return play.id.startswith(_ID_MARK)


def position(text: str) -> int | None:
    """A start position is free text, which is usually a number."""
    return int(text) if text.isdecimal() and len(text) < 5 else None


def read_bgg(text: str, progress: Progress = values.unwatched) -> list[Play]:
    from defusedxml import DefusedXmlException
    from defusedxml.expatreader import DefusedExpatParser

    if text.count("<") > MOST_TAGS:
        raise InputError(_("There are more than {most} tags.").format(most=MOST_TAGS))
    body = text.lstrip()  # XML allows nothing before its declaration, but an editor does
    skipped = text.count("\n", 0, len(text) - len(body))
    handler = _Handler(progress, body.count("<play "))
    parser = DefusedExpatParser(forbid_dtd=True)
    parser.setContentHandler(handler)
    cause = _("This is not valid XML, so the file is damaged.")
    try:
        parser.feed(body)
        cause = _("The file ends too early. It may have been copied only in part.")
        parser.close()
    except SAXParseException as error:
        raise InputError(cause, handler.place(skipped + (error.getLineNumber() or 1))) from None
    except DefusedXmlException:
        cause = _("This has a document type, which BoardGameGeek’s list of plays never has.")
        raise InputError(cause, handler.place(skipped + (parser.getLineNumber() or 1))) from None
    except InputError as error:
        error.place = handler.place(skipped + (parser.getLineNumber() or 1))
        raise
    return handler.plays


class _Handler(ContentHandler):
    """Turns each `play` into ours as it closes, so that no tree is ever built."""

    def __init__(self, progress: Progress, expected: int) -> None:
        super().__init__()
        self.plays: list[Play] = []
        self._progress, self._expected = progress, expected
        self._depth = self._done = 0
        self._play: dict[str, str] | None = None
        self._game: PlayedGame | None = None
        self._seats: list[PlaySeat] = []
        self._positions: list[int | None] = []
        self._comments: list[str] = []
        self._remarks: list[str] = []
        self._in_comments = False

    def place(self, line: int) -> str:
        if self._play is None or "id" not in self._play:
            return at_line(line)
        return _("line {line}, play {id}").format(line=line, id=self._play["id"][:20])

    def startElement(self, name: str, attrs: "AttributesImpl") -> None:
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise InputError(_("It is nested far too deeply."))
        if self._depth == 1 and name != "plays":
            raise InputError(_("This is not a list of plays from BoardGameGeek."))
        if self._play is None:
            if name == "play":
                self._play, self._game = dict(attrs.items()), None
                self._seats, self._positions, self._comments, self._remarks = [], [], [], []
        elif name == "player":
            self._add_seat(dict(attrs.items()))
        elif name == "item":
            title = checked_text(attrs.get("name", "")).strip()
            self._game = PlayedGame(title, values.read_whole(attrs.get("objectid", "")))
        elif name == "comments":
            self._in_comments = True
        elif name == "play":
            raise InputError(_("Another play begins before this one has ended."))

    def characters(self, content: str) -> None:
        if self._in_comments:
            self._comments.append(content)

    def endElement(self, name: str) -> None:
        self._depth -= 1
        if name == "comments":
            self._in_comments = False
        elif name == "play" and self._play is not None:
            self._add_play(self._play)
            self._play = None
            if self._done % values.PROGRESS_STEP == 0:
                self._progress(self._done, self._expected)
            self._done += 1

    def _add_seat(self, player: dict[str, str]) -> None:
        name = checked_text(player.get("name", "").strip() or player.get("username", "").strip())
        score = player.get("score", "").strip()
        if score and not score.isdecimal() and not values.is_sum(score):
            # The site takes any text as a score, such as "DNF".
            self._remarks.append(f"Score of {name}: {score}")  # stored, and so in English
            score = ""
        start = position(player.get("startposition", ""))
        self._positions.append(start)
        self._seats.append(
            PlaySeat(
                name,
                values.read_sum(score),
                player.get("win") == "1",
                role=checked_text(player.get("color", "")),
                anonymous=name.lower() in ("", _ANONYMOUS),
                start_player=start == 1,
            )
        )
        values.check_size(seats=len(self._seats))

    def _add_play(self, entry: dict[str, str]) -> None:
        number = values.read_whole(entry.get("id", ""))
        if number is None:
            raise InputError(_("The play has no id."))
        if self._game is None or not self._game.name:
            raise InputError(_("The game has no name."))
        quantity = values.read_whole(entry.get("quantity", "")) or 1
        if quantity > MOST_QUANTITY:
            raise InputError(_("Its quantity is more than {most}.").format(most=MOST_QUANTITY))
        play = Play(
            play_id(number, self._game),
            self._game,
            values.read_iso_date(entry.get("date", "")),
            tuple(values.in_order(self._seats, self._positions) or self._seats),
            minutes=values.read_whole(entry.get("length", "")),
            place=checked_text(entry.get("location", "")),
            note=checked_text("\n".join(["".join(self._comments).strip(), *self._remarks]).strip()),
            ignored="1" in (entry.get("incomplete"), entry.get("nowinstats")),
        )
        self.plays.append(play)
        for repeat in range(1, quantity):
            self.plays.append(replace(play, id=play_id(number, play.game, repeat)))
        values.check_size(plays=len(self.plays))
