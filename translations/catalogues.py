"""Reading, updating and compiling one language's .po files."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from translations.extraction import Key, Phrase

# Git knows when a file changed. A real date would make every update a change.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def forms(text: str | Iterable[str] | None) -> list[str]:
    """A message's English or its translation, as one string for each plural form."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def key_of(message: Message) -> Key:
    return message.context, forms(message.id)[0]


def _blank(language: str) -> Catalog:
    return Catalog(
        locale=language,
        header_comment="# Model-translated. The glossary is in docs/translating.md.",
        project="Tablekeep",
        version="1",
        msgid_bugs_address="none",
        creation_date=_DATE,
        revision_date=_DATE,
        last_translator="Tablekeep",
        language_team="Tablekeep",
        fuzzy=False,
    )


def read(path: Path) -> Catalog:
    if not path.exists():
        return _blank(path.parent.name)
    with path.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def messages(catalogue: Catalog) -> dict[Key, Message]:
    return {key_of(message): message for message in catalogue if message.id}


def memory(folder: Path) -> dict[Key, Message]:
    """All that is translated in any catalogue, so that a string that moves keeps its words."""
    return {
        key: message
        for catalogue in map(read, sorted(folder.glob("*.po")))
        for message in (*catalogue.obsolete.values(), *messages(catalogue).values())
        if any(forms(message.string))
        for key in [key_of(message)]
    }


def updated(language: str, phrases: Iterable[Phrase], known: Mapping[Key, Message]) -> Catalog:
    """A catalogue of just these phrases, with what is `known` of their translations."""
    catalogue = _blank(language)
    for phrase in phrases:
        english = (phrase.text, phrase.plural) if phrase.plural else phrase.text
        # Files without lines: they tell the sense, and do not change with every edit.
        places = [(file.split("/", 2)[2], None) for file in phrase.files[:3]]
        message = catalogue.add(english, None, places, context=phrase.context)  # type: ignore[arg-type]
        message.flags.clear()  # Babel takes "50% of" for a format
        if before := known.get(phrase.key):
            message.user_comments = before.user_comments
            if forms(before.id) == forms(english):
                message.string = before.string
                message.flags |= before.flags & {"fuzzy"}
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    """The .mo file. Its header is ours, so that the bytes do not depend on Babel's version."""
    bare = Catalog(locale=catalogue.locale)
    for message in messages(catalogue).values():
        if all(forms(message.string)) and not message.fuzzy:
            bare.add(message.id, message.string, context=message.context)
    header = f"Content-Type: text/plain; charset=utf-8\nPlural-Forms: {catalogue.plural_forms}\n"
    stream = BytesIO()
    write_mo(stream, _Headed(header, bare))  # type: ignore[arg-type]
    return stream.getvalue()


class _Headed(list[Message]):
    """What `write_mo` needs of a catalogue."""

    charset = "utf-8"

    def __init__(self, header: str, catalogue: Catalog) -> None:
        super().__init__([Message("", header), *messages(catalogue).values()])


def write(path: Path, catalogue: Catalog) -> None:
    """Write the .po file, and the .mo file beside it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    stream = BytesIO()
    write_po(stream, catalogue, width=0, include_lineno=False)
    path.write_bytes(stream.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(catalogue))
