"""Keep the catalogues in step with the code. Only the areas that are named are touched.

update   add new strings to the .po files, drop unused ones, and compile
compile  write each .po file's .mo file, which is what the app reads
check    list what is untranslated, fuzzy, obsolete, malformed or stale
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from tablekeep.core.i18n import ENGLISH, LANGUAGES
from translations import areas, catalogues, checks
from translations.extraction import extract


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m translations",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    known = ", ".join(areas.AREAS)
    parser.add_argument("command", choices=("update", "compile", "check"))
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"{known} (default: all)")
    parser.add_argument("--language", choices=sorted(LANGUAGES.keys() - {ENGLISH}), default="de")
    arguments = parser.parse_args(argv)
    for unknown in set(arguments.areas).difference(areas.AREAS):
        parser.error(f"there is no area {unknown!r}; the areas are {known}")
    return arguments


def main(argv: Sequence[str] | None = None, root: Path = areas.ROOT) -> int:
    arguments = _arguments(argv)
    folder = root / areas.LOCALE / arguments.language
    paths = {area: folder / f"{area}.po" for area in arguments.areas or areas.AREAS}
    if arguments.command == "compile":
        for path in paths.values():
            path.with_suffix(".mo").write_bytes(catalogues.compiled(catalogues.read(path)))
        return 0
    phrases = extract(root)
    if arguments.command == "update":
        known = catalogues.memory(folder)
        for area, path in paths.items():
            catalogues.write(path, catalogues.updated(arguments.language, phrases[area], known))
    found = [
        f"{path.name}: {problem}"
        for area, path in paths.items()
        for problem in checks.problems(path, phrases[area])
    ]
    print(*found, f"{len(found)} to mend", sep="\n")
    return int(bool(found) and arguments.command == "check")


if __name__ == "__main__":
    sys.exit(main())
