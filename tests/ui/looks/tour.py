"""Walks through the window's screens. Each stop gives its name and the widget to look at."""

from contextlib import contextmanager

from PySide6.QtWidgets import QApplication

from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep.core.mind import Advice
from tablekeep.core.user_data import PLAIN_SHEET
from tablekeep.history.plays import PlayLine, own_game
from tablekeep.lessons.course import course_of
from tablekeep.lessons.progress import Progress, Standing
from tablekeep.lessons.walk import Walk
from tablekeep_ui import theme
from tablekeep_ui.games import FACES
from tablekeep_ui.games.terra_mystica.dock import Tab
from tablekeep_ui.kit import dialogs
from tablekeep_ui.kit.banner import Toast
from tablekeep_ui.kit.settings import APP
from tablekeep_ui.lessons.recap import Recap
from tablekeep_ui.reference.drawings import Thumbnail
from tablekeep_ui.reference.printing import Printing
from tablekeep_ui.reference.window import RulesWindow
from tablekeep_ui.shell.about import AboutDialog
from tablekeep_ui.shell.history.statistics.tab import StatisticsTab, Topic
from tablekeep_ui.shell.lessons import visits
from tablekeep_ui.table.sprites import Sprite
from tests.history.sample_plays import play, seat
from tests.ui.hand_worker import HandWorker
from tests.ui.looks import positions
from tests.ui.looks.positions import NAMES

SIZE = (1366, 700)


def _plays():
    roles = ("Witches", "Nomads", "Giants", "Auren", "Fakirs")
    for day in range(14):
        scores = [60 + (day * 7 + 13 * n * (day % 3 + 1)) % 50 for n in range(5)]
        seats = [
            seat(name + "*" * (score == max(scores)), score, role=role)
            for name, score, role in zip(NAMES, scores, roles, strict=True)
        ]
        lines = (PlayLine("Cults", (8, 4, 2, 0, 12)),)
        yield play(day * 9, *seats, game=own_game("terra-mystica"), lines=lines, minutes=150)


@contextmanager
def _dialog(player):
    player.settle()
    dialog = QApplication.activeModalWidget()
    yield dialog
    dialog.reject()
    player.settle()


def pages(player):
    window = player.window
    window.show_settings()
    with _dialog(player) as dialog:
        yield "settings", dialog
    AboutDialog(window).open()
    with _dialog(player) as dialog:
        yield "about", dialog
    window.show_history()
    yield "empty history", window
    window.chronicle.history.add_all(list(_plays()))
    window.play(positions.at("clans", 0.3))
    window.table.edit_players()
    with _dialog(player) as dialog:
        yield "players", dialog
    dialogs.tell_error(window, _("The file was not written"), TablekeepError(_("Give it a name.")))
    with _dialog(player) as dialog:
        yield "message", dialog
    window.show_home()
    yield "home", window
    for game_id in FACES:
        window.show_new_game(game_id)
        yield f"new {game_id}", window
    window.show_new_sheet(PLAIN_SHEET)
    yield "new sheet", window
    yield from _history(player)
    window.show_content()
    yield "no content", window
    player.click(_("Beavers faction"))
    for toast in window.findChildren(Toast):
        yield "toast", toast
        toast.hide()
    yield "content", window
    for face in FACES.values():
        for editor in face.editors:
            player.click(_(editor.label))
            yield f"editor {face.id}", window
            window.show_content()


def _history(player):
    window = player.window
    window.show_history()
    yield "plays", window
    for name in ("Edit", "QR code"):
        player.click(_(name))
        with _dialog(player) as dialog:
            yield name.lower(), dialog
    player.click(_("Players"))
    yield "history's players", window
    player.click(_("Statistics"))
    yield "statistics", window
    tab = player.all(StatisticsTab)[0]
    for topic in list(Topic)[1:]:
        tab.topics.button(topic).click()
        player.qtbot.waitUntil(lambda: hasattr(tab.page, "table"), timeout=30_000)
        yield topic.name.lower(), window


def lessons(player):
    """The lists, and of each game's wordiest lesson its longest step, an objection and the end."""
    window = player.window
    window.settings.put(APP, animation_ms=0)
    for game_id in (face.id for face in FACES.values() if face.has_lessons):
        window.show_lessons(game_id)
        yield f"lessons of {game_id}", window
        course = course_of(game_id)
        walks = [Walk(course, key) for key, lesson in course.lessons.items() if lesson.steps]
        steps = [(walk, number) for walk in walks for number in range(walk.length)]
        walk, number = max(steps, key=lambda step: len("".join(step[0].words(step[1]))))
        Progress(window.settings).note(game_id, walk.lesson_id, Standing(number))
        visits.show_lesson(window, game_id, walk.lesson_id)
        page = window.lesson
        yield f"coach of {game_id}", page.coach
        objections = [(why, n) for n in range(walk.length) for why in walk.objections(n)]
        why, number = max(objections, key=lambda each: len(each[0] + walk.words(each[1])[1]))
        page.coach.object_to(why, walk.words(number)[1])
        yield f"objection of {game_id}", page.coach
        page.walk.go_to(walk.length - 1)
        page.session.go_on()
        yield f"recap of {game_id}", page.findChild(Recap)


def rules(player):
    """A page with each kind of block, and a search."""
    player.window.help.show_rules("terra-mystica")
    window = player.window.findChild(RulesWindow)
    window.resize(min(theme.grown(1120), 1300), 650)  # as it opens on the smallest screen
    for entry_id in ("puzzles", "upgrading", "faction-chaosmagicians", "setup", "aid"):
        window.reader.open("terra-mystica", entry_id)
        assert window.reading.entry.id == entry_id
        for controls in window.findChildren(Printing):
            controls.findChild(Thumbnail).hide()  # the sheet in small is not there to be read
        yield f"rules: {entry_id}", window
    window.open_game("clans")
    player.type(window.reader.search, _("Witches"))
    yield "rules: search", window
    window.close()


def review(player):
    window = player.window
    window.show_table(positions.at("circadia", 1), review_only=True)
    desk = window.table.body
    for _folded in range(2):
        player.settle()
        yield from (("review", panel) for panel in (desk.strip, desk.side) if panel.isVisible())
        desk.switch_panels()


def subjects(scene):
    """One of each kind of thing that has a card: the last, which is in the thick of the table."""
    touches = [item.touch for item in scene.items() if isinstance(item, Sprite) and item.touch]
    found = [touch.subject for touch in touches if touch.subject is not None]
    return list({getattr(each, "spot", type(each)): each for each in found}.values())


def _key_page(scene):
    return scene.veil.get("key title").look


def advise(view, worker):
    """Opens a hint, with words of the length that the hard bot uses."""
    session = view.table.session
    session.open_hint()
    moves = session.match.game.moves(session.match.state)[:3]
    summary = "Upgrade the dwelling on F4 to a trading house"
    reason = "It scores 3 points this round, brings 2 more coins as income and nearly makes a town."
    worker.answers[-1].set_result([Advice((move,), summary, reason, 0) for move in moves])
    while not session.hints.advice:
        QApplication.processEvents()


def tables(table_for, every_card=False):
    for name in ("terra-mystica", "fire-and-ice", "clans", "circadia"):
        worker = HandWorker()
        view = table_for(positions.at(name, 0.8), worker=worker)
        scene, session = view.table, view.table.session
        if session.awaited is not None:
            yield f"{name} handover", view
            session.take_screen()
        yield name, view
        for number, subject in enumerate(subjects(scene)[: None if every_card else 1]):
            scene.picked = subject
            scene.redraw()
            yield f"{name} card {number}", view
        scene.close_card()
        advise(view, worker)
        yield f"{name} hint", view
        session.hints.close()
        if name in ("terra-mystica", "fire-and-ice"):
            yield from _terra_mystica(name, view)
        scene.open_key()
        yield f"{name} key", view
        first = _key_page(scene)
        while every_card and (onward := scene.veil.get(("button", _("Next page")))):
            scene.click(onward)
            if _key_page(scene) == first:
                break
            yield f"{name} key goes on", view
        view.close()
        view = table_for(positions.at(name, 1))
        view.table.open_scores()
        yield f"{name} scores", view
        view.close()
    yield "factions", table_for(positions.dealt("terra-mystica", expansion="fire-and-ice"))
    yield "clans passing", table_for(positions.dealt("clans"))


def _terra_mystica(name, view):
    def click(wanted):
        sprites = (item for item in view.table.items() if isinstance(item, Sprite))
        view.table.click(next(each for each in sprites if each.key == wanted))

    click(Tab.FAVORS if name == "terra-mystica" else Tab.TOWNS)
    click(("player", 2))
    yield f"{name} sheet", view
