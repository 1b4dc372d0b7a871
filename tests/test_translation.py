"""Players' text can be extracted and translated, and the console stays English whatever the language."""

import ast
import gettext
import pickle
import re
import string

import jinja2
import pytest
from babel.messages.pofile import read_po
from tour.pseudo import PseudoLanguage, lengthened

from redmire import translation
from redmire.console.errors import ConsoleError
from redmire.states.ids import State
from redmire.translation import _, joined, message_of, translatable, translatable_plural, translated
from tools import messages

MESSAGE_ARGUMENTS = {
    "_": slice(0, 1),
    "N_": slice(0, 1),
    "translatable": slice(0, 1),
    "pgettext": slice(1, 2),
    "NC_": slice(1, 2),
    "ngettext": slice(0, 2),
    "translatable_plural": slice(0, 2),
}


@pytest.fixture
def pseudo_language():
    translation.install(PseudoLanguage(), "ru")
    yield
    translation.install(gettext.NullTranslations())


@pytest.fixture(scope="module")
def modules():
    texts = {path: path.read_text("utf-8") for path in messages.SOURCE.rglob("*.py")}
    return {path: ast.parse(text) for path, text in texts.items() if "redmire.translation import" in text}


def marked_calls(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and isinstance(node.func, ast.Name))
    return [call for call in calls if call.func.id in MESSAGE_ARGUMENTS]


def faults_in(tree):
    formats = {
        node.func.value: node
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "format"
    }
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda)]
    deferred = {call for function in functions for call in marked_calls(function)}
    for call in marked_calls(tree):
        mark = call.func.id
        if mark in ("_", "pgettext", "ngettext") and call not in deferred:
            yield call.lineno, "is translated on import"
        for message in call.args[MESSAGE_ARGUMENTS[mark]]:
            if not isinstance(message, ast.Constant):
                # These two may look up what `N_` has marked, but never text that is put together.
                if mark not in ("_", "translatable") or isinstance(message, ast.JoinedStr | ast.BinOp | ast.IfExp):
                    yield call.lineno, "is no literal"
                continue
            fields = [field for field in string.Formatter().parse(message.value) if field[1] is not None]
            given = {k.arg for k in formats.get(call, call).keywords}
            given |= {"count"} if mark == "translatable_plural" else set()
            if any(not name.isidentifier() or spec or conversion for __, name, spec, conversion in fields):
                yield call.lineno, "has a placeholder that is not just a name"
            elif mark != "N_" and {field[1] for field in fields} != given:
                yield call.lineno, "is not given the values that it names"
    for function in functions:
        hides = any(getattr(node, "id", "") == "_" and isinstance(node.ctx, ast.Store) for node in ast.walk(function))
        if hides and any(call.func.id == "_" for call in marked_calls(function)):
            yield function.lineno, "assigns to _"


@pytest.mark.slow
def test_every_marked_message_is_a_literal_with_named_placeholders(modules):
    assert [(path.name, *fault) for path, tree in modules.items() for fault in faults_in(tree)] == []


@pytest.mark.parametrize(
    "source",
    [
        'TITLE = _("Play")',
        'lambda: _(f"Wave {wave}")',
        'lambda: _("Wave {}").format(1)',
        'lambda: _("Wave {number:,}").format(number=1)',
        'lambda: _("Wave {number}").format(wave=1)',
        "lambda: ngettext(one, many, 2)",
        'def draw():\n top, _ = rows()\n _("Play")',
    ],
)
def test_a_badly_marked_message_is_found(source):
    assert list(faults_in(ast.parse(source)))


@pytest.mark.slow
def test_the_template_holds_every_marked_message(modules, tmp_path):
    messages.write_template(tmp_path / "out.pot")
    with (tmp_path / "out.pot").open("rb") as file:
        template = read_po(file)
    extracted = {each.id[0] if each.pluralizable else each.id for each in template if each.locations}
    assert template.get("Pistol", "weapon pistol").auto_comments == ["weapon pistol: name"]
    assert template.get("Flare Gun", "weapon flare_gun").auto_comments == ["mod beacon, weapon flare_gun: name"]
    assert {"Radar", "The Last Toll"} <= {each.id for each in template if (each.context or "").startswith("mod ")}
    assert template.get("Interest").auto_comments == ["This is interest on money."]
    firsts = [call.args[MESSAGE_ARGUMENTS[call.func.id]][0] for tree in modules.values() for call in marked_calls(tree)]
    pages = [jinja2.Environment().parse(path.read_text("utf-8")) for path in messages.SOURCE.rglob("*.html")]
    calls = [call for page in pages for call in page.find_all(jinja2.nodes.Call)]
    marked = [call for call in calls if getattr(call.node, "name", "") in MESSAGE_ARGUMENTS]
    on_pages = {call.args[MESSAGE_ARGUMENTS[call.node.name]][0].value for call in marked}
    assert "Latest records" in on_pages
    assert extracted == {message.value for message in firsts if isinstance(message, ast.Constant)} | on_pages


def test_translatable_text_is_english_until_it_is_shown(pseudo_language):
    causes = joined(", ", [translatable("mods"), "{Ann}", translatable_plural("{count} day", "{count} days", 2)])
    error = ConsoleError(translatable("No: {causes}", causes=causes))
    assert str(error) == str(pickle.loads(pickle.dumps(error))) == "No: mods, {Ann}, 2 days"
    causes_there = ", ".join([lengthened("mods"), "{Ann}", lengthened("{count} days").format(count=2)])
    assert translated(message_of(error)) == lengthened("No: {causes}").format(causes=causes_there)


SCRIPT = (
    "save; help +attack; play rush; wait 100; save; load none; rewind 1; join x; play RM-x; "
    "play siege; wait 100; build sell 0 0; status"
)


def test_menus_work_in_another_language_and_the_console_stays_english(tmp_path, pseudo_language):
    from driving import Headless

    def play(name):
        (tmp_path / name).mkdir()
        game = Headless(tmp_path / name)
        game.settle()
        for label in ("Options", "Controls", "Back", "Back", "Play"):
            game.click(_(label))
        game.click(game.parts.library.content.modes["survival"].shown_name)
        assert game.state is State.GAMEPLAY
        lines = [line for command in SCRIPT.split("; ") for line in game.attempt(command)]
        game.close()
        return [re.sub(r'"(id|run_id|replay)": "[^"]*"', "", line) for line in lines], game.parts.toasts.text

    lines, toast = play("pseudo")
    translation.install(gettext.NullTranslations())
    english_lines, english_toast = play("english")
    assert lines == english_lines
    assert english_toast in lines
    assert not re.search("[A-Za-z]", toast)
    assert len(toast.split()) == len(english_toast.split())
