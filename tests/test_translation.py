"""Players' text can be extracted and translated, and the console stays English whatever the language."""

import ast
import gettext
import json
import pickle
import re
import string

import jinja2
import pytest
from babel.messages.pofile import read_po
from shopping import open_shop
from systems import need_quic

from redmire import translation
from redmire.console.errors import ConsoleError
from redmire.editor import starters
from redmire.platform.keys import KEY_NAMES, pad_button_label, us_label
from redmire.render.canvas import Canvas
from redmire.states.ids import State
from redmire.translation import _, joined, message_of, translatable, translatable_plural, translated
from redmire.ui.theme import GREEN
from redmire.ui.widgets.basic import ListRow
from tools import messages

CYRILLIC = "абцдефгхийклмнопярстужвьыз"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
MESSAGE_ARGUMENTS = {
    "_": slice(0, 1),
    "N_": slice(0, 1),
    "translatable": slice(0, 1),
    "pgettext": slice(1, 2),
    "NC_": slice(1, 2),
    "ngettext": slice(0, 2),
    "translatable_plural": slice(0, 2),
}


class PseudoLanguage(gettext.NullTranslations):
    """It has no Latin letters outside its placeholders, so any that are drawn were not marked."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[^{]+", lambda part: part[1] or part[0].translate(LETTERS), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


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
    on_pages = {call.args[0].value for call in calls if getattr(call.node, "name", "") in MESSAGE_ARGUMENTS}
    assert "Latest records" in on_pages
    assert extracted == {message.value for message in firsts if isinstance(message, ast.Constant)} | on_pages


def test_translatable_text_is_english_until_it_is_shown(pseudo_language):
    causes = joined(", ", [translatable("mods"), "{Ann}", translatable_plural("{count} day", "{count} days", 2)])
    error = ConsoleError(translatable("No: {causes}", causes=causes))
    assert str(error) == str(pickle.loads(pickle.dumps(error))) == "No: mods, {Ann}, 2 days"
    assert translated(message_of(error)) == "Но: модс, {Ann}, 2 даыс"


@pytest.fixture
def look(window, monkeypatch):
    """Return a function that draws the game and returns each text in it."""
    drawn = []

    def paragraph(canvas, text, rect, size, *arguments, **options):
        drawn.append(text)
        return size

    monkeypatch.setattr(Canvas, "text", lambda canvas, text, *arguments, **options: drawn.append(text) or 0)
    monkeypatch.setattr(Canvas, "paragraph", paragraph)

    def texts():
        drawn.clear()
        canvas = window.loop.display.canvas
        window.app.screen.draw(canvas)
        window.parts.toasts.draw(canvas)
        return set(drawn)

    return texts


def unmarked(window, texts, *others):
    names = {*others, window.cvar("g_name"), "x", *filter(re.compile(r"\w|F\d+").fullmatch, map(us_label, KEY_NAMES))}
    names |= {label for label in map(pad_button_label, KEY_NAMES) if len(label) <= 2}
    for mod in window.parts.mods.catalogue.mods.values():
        names |= {mod.id, mod.manifest.author}
    names |= {each.author for each in window.parts.shelf.maps()}
    longest_first = sorted(filter(re.compile("[A-Za-z]").search, names), key=len, reverse=True)
    known = re.compile(rf"(?<![a-z])(?:rm-\w+|RM1?\W|{'|'.join(map(re.escape, longest_first))})(?![a-z])", re.I)
    return sorted(text for text in texts if re.search("[A-Za-z]", known.sub("", text)))


def look_at_each_entry(window, look):
    screen, texts = window.app.screen, set()
    for __ in range(screen.pager.pages):
        for index in range(len(screen.menu.widgets)):
            screen.menu.index = index
            screen.update()
            screen.draw_body(window.loop.display.canvas)
            texts |= look() if index % 4 == 0 else set()
        window.tap("mwheeldown")
    return texts


def test_all_that_the_menus_draw_is_marked(window, look, pseudo_language):
    texts = set()
    for setup in ("wait", "unlockall"):
        window.run(setup)
        for state in map(
            State, (0, 1, 2, 3, 4, 0xB, 0xE, 0xF, 0x10, 0x11, 0x14, 0x15, *range(0x20, 0x28), 0x29, 0x2C, 0x2D)
        ):
            window.parts.machine.enter(state)
            texts |= look_at_each_entry(window, look)
    window.parts.machine.enter(State.OPTIONS)
    for __ in range(3):
        window.tap("e")
        texts |= look_at_each_entry(window, look)
    window.run("host 127.0.0.1:0; wait 100")
    assert window.state is State.LOBBY
    texts |= look_at_each_entry(window, look)
    assert {_("Blood"), _("Open seat")} <= texts
    assert unmarked(window, texts, window.parts.online.group.invite, "English", "Language") == []


def test_all_that_the_screens_of_maps_draw_is_marked(window, look, pseudo_language):
    need_quic()
    from map_play import CAMPAIGN, shelve, write_map

    shelve(window)
    write_map(window.home / "mods", CAMPAIGN)
    texts, about = set(), _("About {map}").format(map="Toad Hall".translate(LETTERS))
    for way in ([_("Maps"), about, _("High scores")], [_("Maps"), "e"], [_("Maps"), "q", about, _("Publish")]):
        window.parts.machine.enter(State.MAIN_MENU)
        for step in way:
            window.tap(step) if len(step) == 1 else window.click(step)
            texts |= look()
    assert _("Not proved") in texts
    assert unmarked(window, texts, "Toad Hall") == []


def test_all_that_the_hubs_screens_draw_is_marked(window, look, pseudo_language, request):
    need_quic()
    from hubs import answered, played

    hub, texts = request.getfixturevalue("hub"), set()
    hub.verdict(hub.player("Боб"), played())
    for state in (State.BOARDS, State.HUB):
        window.parts.machine.enter(state)
        texts |= look()
    window.settle()
    window.type(hub.url)
    window.tap("enter")
    texts |= look()
    window.click(_("Use this hub"))
    answered(window, lambda: window.parts.hub.me)
    texts |= look()
    window.run("play rush; wait 1500")
    texts |= look()
    answered(window, hub.worker.work_once)
    answered(window, lambda: window.app.screen.hub_card.lines()[2] == GREEN)
    texts |= look()
    window.click(_("Hub's board"))
    screen = window.app.screen
    answered(window, lambda: screen.pages.rows)
    texts |= look()
    for row in [widget for widget in screen.menu.widgets if isinstance(widget, ListRow)]:
        row.activate()
        texts |= look()
    window.settle()
    window.click(_("Play this seed"))
    answered(window, lambda: window.parts.race.lead)
    texts |= look()
    assert {
        _("Around me"),
        _("to outlast"),
        _("Share your ranked runs and your use of maps with this hub?"),
        _("Follow").upper(),
    } <= texts
    assert unmarked(window, texts, hub.url, "Test hub", "hub.example.org") == []


def test_all_that_the_editor_draws_is_marked(window, look, pseudo_language, monkeypatch):
    monkeypatch.setattr("redmire.screens.editor.field_controls.wrapped", lambda canvas, text, width: [text])
    window.parts.machine.enter(State.EDITOR_MENU)
    window.picture()
    texts = look()
    for keys in (["enter"], ["escape", "up", "up", "enter"]):
        window.tap(*keys)
        texts |= look()
    window.run("edit Карта; wait 60")
    document, editor = window.parts.workshop.document, window.app.screen.editor
    for table, entry_id in (
        ("creatures", "gravelord"),
        ("weapons", "rifle"),
        ("perks", "corpse_bomb"),
        ("modes", "siege"),
    ):
        starters.copy_of(document, table, entry_id)
    starters.new_site(document, "Место")
    for place in window.app.screen.outline.places:
        editor.go_to(place)
        texts |= look()
    document.set(("creatures", "gravelord_2", "speed"), -1)
    for key, ctrl in (("f8", False), ("f1", False), ("n", True), ("f2", False), ("z", True)):
        editor.gui.close_popup()
        window.tap(key, ctrl=ctrl)
        texts |= look()
    assert {_("Health"), _("Shots a second"), _("Redo"), _("Siege fort"), _("Create"), _("Chapters")} <= texts
    ids = [str(place[-1]) for place in window.app.screen.outline.places]
    art = [name.rpartition("/")[2].partition(".")[0] for name in window.parts.library.search.names()]
    materials = [name.removeprefix("hit_") for name in (*art, "hit_bone")]
    names = [document.folder.name, *ids, *materials, "shot_rifle", "boss_gravelord", "meadow"]
    # The forms show the file's own text.
    own = json.dumps([document.own(place) for place in window.app.screen.outline.places], ensure_ascii=False)
    own_texts = re.findall(r'(?<=: )"([^"]+)"', own)
    own_texts += [mode.hud for mode in document.content.modes.values()]  # A field also shows what `like` brings.
    assert unmarked(window, texts, *names, *own_texts) == []


def test_all_that_a_run_draws_is_marked(window, look, pseudo_language):
    texts, states = set(), set()
    for script in (
        "play quest 1.1; wait 100",
        "spawn zombie 1; wait 5; press f1; wait 2",
        "press f1; xp 5000; wait 5; save; wait",
        "pickperk; wait 40",
        "press escape; wait 60; press escape; wait 60",
        "press escape; wait 60; die; wait 200",
        "play siege; wait 100; press 1; wait 2",
        "press f1; wait 2",
        "press f1; nextwave; wait 5",
        "play typo; wait 100",
        "g_players 2; play survival; wait 100; god; spawn zombie 30; wait; killall; wait 5",
        "g_players 1; play rush; wait 200; die; wait 200",
    ):
        window.run(script)
        texts, states = texts | look(), states | {window.state}
    for state in (State.HIGH_SCORES, State.REPLAYS):
        window.parts.machine.enter(state)
        texts |= look()
    window.run(f"watch {window.replays()[-1].name}; wait 100")
    texts |= look()
    assert {State.PERK_SELECTION, State.PAUSE, State.QUEST_FAILED, State.TYPO, State.GAME_OVER} <= states
    assert {_("SCRAP"), _("Call the wave"), _("Takeover")} <= texts
    words = window.parts.library.words()
    assert unmarked(window, texts, "quick", *words) == []


@pytest.mark.parametrize("players", [1, 3])
def test_all_that_the_shop_draws_is_marked(window, look, pseudo_language, players):
    def look_at_each_control():
        menu, texts = window.app.screen.menu, set()
        for index in range(len(menu.widgets)):
            menu.index = index
            texts |= look()
        return texts

    open_shop(window, players=players, wave=2)
    window.world.players["perks_due"] = 2
    texts = look()
    for keys in (["1"] * players, ["g"], ["g"], ["1", "2", "3", "4", "1"], ["down"] * 6 + ["enter", "f1"], ["f1"]):
        window.tap(*keys)
        window.wait(40)
        texts |= look_at_each_control()
    window.run("nextwave; wait 600")
    texts |= look()
    window.run("game_pause; wait 60; press e; wait")
    texts |= look()
    assert {_("WHERE NEXT?"), _("Take it").upper(), _("That offer has been bought"), _("Waves"), _("SETS")} <= texts
    assert unmarked(window, texts) == []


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
    assert (english_toast in lines, toast) == (True, english_toast.translate(LETTERS))
