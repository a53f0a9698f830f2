"""Every string has its German, and the tool that says so can be trusted."""

import shutil
import subprocess
import sys

import pytest
from babel.messages import Message

from tablekeep.core.i18n import Verbatim, _, decimal, join_words, ngettext, pgettext, use_language
from tests.translations.reading import GERMAN
from translations import areas, catalogues, checks
from translations.__main__ import main
from translations.extraction import extract


@pytest.fixture(scope="module")
def phrases():
    return extract()


@pytest.mark.parametrize("area", areas.AREAS)
def test_nothing_is_untranslated_fuzzy_obsolete_or_stale(phrases, area):
    found = list(checks.problems(GERMAN / f"{area}.po", phrases[area]))
    assert found == [], f"run: python -m translations update {area}"


def test_no_other_catalogue_is_loaded():
    assert {path.stem for path in GERMAN.glob("*.?o")} == set(areas.AREAS)


def test_english_loads_no_catalogue_and_german_needs_no_babel():
    code = (
        "import sys; from tablekeep.core import i18n\n"
        "print(i18n._('Pass'), 'gettext' in sys.modules)\n"
        "i18n.use_language('de')\n"
        "print(i18n._('Pass'), 'babel' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["Pass", "False", "Passen", "False"]


def test_the_language_changes_at_any_time_and_an_unknown_one_is_english(german):
    assert join_words(["Ann", "Bo", "Cy"]) == "Ann, Bo und Cy"
    assert ngettext("{n} coin", "{n} coins", 0).format(n=0) == "0 Münzen"
    assert (_("passed"), pgettext("deed", "passed")) == ("gepasst", "passt")
    assert (_(""), _(Verbatim("Pass"))) == ("", "Pass")
    use_language("tlh")
    assert _("Pass") == "Pass"


def test_numbers_have_german_marks_and_names_keep_theirs(german):
    assert (decimal(-1234.5, ",.1f"), decimal(0.25, ".0%")) == ("-1.234,5", "25\N{NBSP}%")
    text = ngettext("{name} and {count:,} other", "{name} and {count:,} others", 1200)
    assert text.format(name="Dr. No, Jr.", count=1200) == "Dr. No, Jr. und 1.200 weitere"


def test_an_article_follows_its_noun(german):
    built = _("{name} built a {structure}")
    told = [built.format(name="Ann", structure=_(each)) for each in ("temple", "stronghold")]
    assert told == ["Ann baut einen Tempel", "Ann baut eine Festung"]
    assert _("Upgrade to a {structure}").format(structure=_("sanctuary")).startswith("Zum Heilig")
    assert built.format(name="Ann", structure="Iglu") == "Ann baut Iglu"


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("Take {card}", "{karte} nehmen", "placeholders differ"),
        ("Take {card}", "{card:dativ} nehmen", "placeholders differ"),
        ("{n:,} plays", "{n} Partien", "placeholders differ"),
        (("a tile", "{n} tiles"), ("ein Teil", "Teile"), "placeholders differ"),
        (("a tile", "{n} tiles"), ("ein Teil", ""), "untranslated"),
        (("a tile", "{n} tiles"), ("ein Teil",), "needs 2 forms"),
        ("&File", "Datei", "markup differs"),
        ("See [towns](town)", "Siehe [Städte](stadt)", "markup differs"),
        (" or ", "oder", "spaces at the ends differ"),
        ("“{x}”", "“{x}”", "quotation marks are not „…“"),
    ],
)
def test_a_faulty_translation_is_found(english, german, fault):
    assert set(checks.faults(Message(english, german))) == {fault}


class Project:
    def __init__(self, root, capsys):
        self.root, self._capsys, self.folder = root, capsys, root / areas.LOCALE / "de"

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def run(self, *arguments):
        return main(arguments, self.root), self._capsys.readouterr().out

    def edit(self, area, old, new):
        path = self.folder / f"{area}.po"
        path.write_text(path.read_text("utf-8").replace(old, new), encoding="utf-8")


@pytest.fixture
def project(tmp_path, capsys):
    """Has one string, in Clans, which is translated."""
    made = Project(tmp_path, capsys)
    made.write("desktop/tablekeep/games/clans/words.py", '_("Hut")')
    made.run("update")
    made.edit("clans", '"Hut"\nmsgstr ""', '"Hut"\nmsgstr "Hütte"')
    assert "stale: clans.mo" in made.run("check")[1]
    made.run("compile", "clans")
    assert made.run("check") == (0, "0 to mend\n")
    return made


def test_new_and_dropped_strings_fail_the_check(project):
    project.write("desktop/tablekeep/games/clans/words.py", 'ngettext("a" " hut", "huts", n)')
    project.write("resources/tablekeep_resources/lessons/one.yaml", "steps: [{say: Hi, id: x}]")
    status, told = project.run("check")
    assert status == 1
    assert [line.partition(" in ")[0] for line in told.splitlines()] == [
        "lessons.po: untranslated: 'Hi'",
        "clans.po: untranslated: 'a hut'",
        "clans.po: obsolete: 'Hut'",
        "3 to mend",
    ]


def test_a_fuzzy_string_fails_the_check_and_is_not_compiled(project):
    project.edit("clans", 'msgid "Hut"', '#, fuzzy\nmsgid "Hut"')
    project.run("update")
    assert "fuzzy: 'Hut'" in project.run("check")[1]
    assert "Hütte".encode() not in (project.folder / "clans.mo").read_bytes()


def test_an_update_touches_only_the_catalogue_that_it_names(project):
    project.write("desktop/tablekeep/lessons/coach.py", '_("Hut"), _("Well done")')
    project.write("ui/tablekeep_ui/home.py", '_("Home")')
    before = {path.name: path.read_bytes() for path in project.folder.iterdir()}
    project.run("update", "lessons")
    changed = [p.name for p in project.folder.iterdir() if p.read_bytes() != before[p.name]]
    assert changed == ["lessons.po"]
    lessons = catalogues.read(project.folder / "lessons.po")
    assert list(catalogues.messages(lessons)) == [(None, "Well done")]


def test_a_string_that_moves_keeps_its_translation(project):
    shutil.copytree(
        project.root / "desktop/tablekeep/games/clans",
        project.root / "desktop/tablekeep/games/circadia",
    )
    assert project.run("update") == (0, "0 to mend\n")
    assert "Hütte" in (project.folder / "common.po").read_text("utf-8")
