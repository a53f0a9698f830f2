"""The self-test of players' own content: the examples, the editors and the folder."""

from tablekeep import content
from tablekeep.core.errors import TablekeepError
from tablekeep.core.i18n import _
from tablekeep_ui.games import FACES, EditorFace, GameFace
from tablekeep_ui.shell.window import MainWindow


def try_own_content(window: MainWindow) -> None:
    for face in FACES.values():
        for name, example in face.examples:
            content.add_example(window.content_folder, name, example)
    for file in content.survey(window.content_folder):
        if file.problem:
            raise file.problem
    for face in FACES.values():
        for editor in face.editors:
            _try_editor(window, face, editor)
        window.show_new_game(face.id)
        window.grab()
        window.show_home()
    window.show_content()
    window.grab()
    window.show_home()


def _try_editor(window: MainWindow, face: GameFace, editor: EditorFace) -> None:
    window.show_editor(face.id, editor, None)
    if (first := window.editor) is not None:
        window.grab()
        first.save()
        draft, path = first.draft, first.path
        window.show_editor(face.id, editor, path)
        if path and (second := window.editor) and second is not first and second.draft == draft:
            return
    raise TablekeepError(_("The editor did not bring the same file back."), face.title)
