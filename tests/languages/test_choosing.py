"""Choosing a language, and the files of the home folder, of mods and of maps."""

import re
import sys
import zipfile
from pathlib import Path

import pytest
from driving import OFFSCREEN, redmire, verdict
from hubs import played
from map_play import shelve, win
from sample_maps import map_zip
from shopping import open_shop
from translating import po, write_po

from redmire.app import App
from redmire.content.builtin import shipped_words
from redmire.hub_api.board import Board
from redmire.hub_api.eligibility import why_not_for_a_hub
from redmire.languages.po_file import read_po_file
from redmire.languages.sources import SHIPPED_LANGUAGES
from redmire.languages.template import games_messages
from redmire.maps.package import MapError, read_map
from redmire.platform.events import Dropped
from redmire.sim.header import RULES_VERSION, RunHeader
from redmire.states.ids import State
from redmire.translation import _, language_code, pgettext

FRENCH = {"Options": "Réglages", "Language": "Langue", "Back": "Retour"}


def labels(game):
    return [getattr(widget, "label", "") for widget in game.app.screen.menu.widgets]


def started(home, preferences):
    app = App(home, 1)
    app.start(quiet=True, preferred_languages=preferences)
    chosen = app.game.languages.setting.text, _("Options")
    app.close()
    return chosen


def test_the_first_start_follows_the_system_and_later_ones_keep_that(home, launch):
    write_po(home / "fr.po", FRENCH)
    console = launch()
    assert (console.run("g_name Ann") and _("Options")) == "Options"
    console.close()
    assert started(home, ["zh_TW", "fr_CA"]) == started(home, ["en_US"]) == ("fr", "Réglages")


def test_a_home_folder_from_before_languages_stays_english(home):
    write_po(home / "fr.po", FRENCH)
    (home / "config.txt").write_text("// Redmire settings, format 1.\nsnd_volume 0.5\n")
    assert started(home, ["fr"]) == ("en", "Options")


@pytest.mark.slow
def test_only_the_window_asks_the_system(home):
    write_po(home / "fr.po", FRENCH)
    french = OFFSCREEN | {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", "LANG": "fr_BE.UTF-8"}
    french |= {} if sys.platform == "linux" else {"LANGUAGE": "fr"}
    assert '"auto"' in redmire("console", "--home", home, "+ui_language", env=french).stdout
    assert '"fr"' in redmire("--home", home, "+ui_language", "+quit", env=french).stdout


def test_options_changes_the_language_at_once(game, home):
    write_po(home / "languages" / "zu.po", FRENCH)
    game.settle()
    game.click("Options")
    game.widget("Language").adjust(-1)
    game.wait()
    assert (game.cvar("ui_language"), game.widget("Langue / Language").value()) == ("zu", "IsiZulu")
    assert "Retour" in labels(game)
    game.run("ui_language EN; wait")
    assert "Back" in labels(game)
    assert game.attempt("ui_language fr")[0].endswith('zu or auto, not "fr"')


def test_a_file_in_the_home_folder_corrects_single_messages(game, home):
    write_po(home / "languages" / "fr.po", FRENCH)
    write_po(home / "mine.po", {"Back": "Arrière", "Wave {number}": "Vague {nombre}"}, header="Language: fr_FR")
    said = game.run("ui_language fr")
    assert (_("Options"), _("Back"), _("Wave {number}")) == ("Réglages", "Arrière", "Wave {number}")
    assert said[0].startswith(f"{home / 'mine.po'}:7: {{nombre}} is not in the English")
    assert game.parts.toasts.text.startswith("mine.po has mistakes")
    write_po(home / "mine.po", {"Back": "Avant"}, header="Language: fr")
    assert (len(game.run("ui_language fr")), _("Back")) == (1, "Avant")


def test_a_dropped_file_is_installed_and_loses_no_earlier_one(game, home, tmp_path):
    earlier = write_po(home / "languages" / "fr.po", {"Options": "Choix"}).read_bytes()
    game.send(Dropped(str(write_po(tmp_path / "fr.po", FRENCH))))
    assert (game.cvar("ui_language"), _("Options")) == ("fr", "Réglages")
    assert (home / "languages" / "fr.po.1.old").read_bytes() == earlier
    (tmp_path / "it.po").write_text("ciao")
    game.send(Dropped(str(tmp_path / "it.po")))
    assert game.errors[0].startswith("Cannot install 'it.po': it.po:1: ")
    assert not (home / "languages" / "it.po").exists()


def test_a_language_that_no_font_can_draw_stays_english(game, home, monkeypatch):
    monkeypatch.setattr("redmire.game.language.can_draw", lambda text: all(ord(each) < 0x2000 for each in text))
    write_po(home / "zh.po", {"Options": "选项"})
    said = game.run("ui_language zh")
    assert said[0] == game.parts.toasts.text == game.parts.languages.missing_font
    assert "letters of Chinese" in said[0]
    assert (_("Options"), language_code(), game.parts.languages.name_of("zh")) == ("Options", "en", "Chinese")


MOD = """
from redmire.mods.api import N_, _, ngettext

def start(game):
    game.setting("my_gore", True, N_("More gore"))

    @game.command
    def greet() -> None:
        game.print(game.language, _("Hello"), ngettext("{count} toad", "{count} toads", 2).format(count=2))
"""
NAILGUN = '[weapons.nails]\nlike = "pistol"\nname = "Nailgun"\ndescription = "It nails."\n'


def test_a_mod_translates_itself_from_the_template_that_it_is_given(launch, home):
    game = launch()
    path = game.mod("toads", MOD, NAILGUN) / "assets" / "languages" / "fr.po"
    assert redmire("language", "template", path, "--mod", "toads", "--home", home).stdout.startswith("Wrote 6 messages")
    text = path.read_text("utf-8").replace('[1] ""', '[1] "{count} crapauds"').replace('[0] ""', '[0] "un crapaud"')
    for english, french in {"toads": "Crapauds", "Nailgun": "Cloueuse", "Hello": "Salut", "More gore": "Sang"}.items():
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{french}"')
    path.write_text(text, "utf-8")
    game.run("mod check toads; mod enable toads; ui_language fr")
    game.close()
    game = launch()
    assert game.run("greet") == ["fr Salut 2 crapauds"]
    assert game.parts.library.content.weapons["nails"].shown_name == "Cloueuse"
    game.parts.machine.enter(State.OPTIONS)
    game.tap("q")
    assert "Sang" in labels(game)
    game.run("mod disable toads")
    assert (_("Hello"), language_code()) == ("Hello", "en")


def test_the_manuals_mod_runs(game):
    manual = (Path(__file__).parents[2] / "docs" / "languages.md").read_text("utf-8")
    folder = game.mod("toads", re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    write_po(folder / "assets" / "languages" / "fr.po", {"Toad hunt": "Chasse"})
    game.run("mod enable toads; ui_language fr; play survival; wait 100")
    assert "Chasse" in repr(game.parts.mods.draw_calls())


def test_a_zipped_mod_that_does_not_run_translates_only_its_own_name(game, home):
    write_po(home / "fr.po", FRENCH)
    (home / "mods").mkdir()
    with zipfile.ZipFile(home / "mods" / "toads.zip", "w") as archive:
        archive.writestr("mod.toml", 'name = "Toads"\napi = 1')
        archive.writestr("assets/languages/fr.po", po({"Toads": "Crapauds", "Play": "Coasser"}))
    game.run("ui_language fr")
    assert (game.parts.mods.catalogue.scan()["toads"].shown_name, _("Play")) == ("Crapauds", "Play")


def test_a_mod_that_translates_the_game_leaves_runs_ranked_and_is_checked(game):
    folder = game.mod("french")
    (folder / "mod.py").unlink()
    (folder / "content.toml").unlink()
    write_po(folder / "assets" / "languages" / "fr.po", FRENCH | {("weapon pistol", "Pistol"): "Pistolet"})
    game.run("mod enable french; ui_language fr")
    game.play()
    assert game.parts.session.is_ranked
    assert game.parts.session.latest_run.content.weapons["pistol"].shown_name == "Pistolet"
    write_po(folder / "assets" / "languages" / "it.po", {"Play": "{x}"})
    assert game.attempt("mod check french")[0].startswith("assets/languages/it.po:4: {x} is not in the English")


MAPS_OWN = {("quest 6.1", "The porch"): "Le porche", "Toad Hall": "Le manoir", "Play": "Coasser"}


def test_a_maps_translation_applies_only_to_its_own_text_while_that_is_shown(game, home):
    write_po(home / "fr.po", FRENCH)
    family = shelve(game, files={"assets/languages/fr.po": po(MAPS_OWN)})
    found = game.parts.shelf.newest(family)
    quest = found.read().content.quests["6.1"]
    game.run("ui_language fr")
    assert (found.shown_name, quest.shown_name) == ("Le manoir", "The porch")
    game.parts.maps.play(found.read(), None)
    win(game)
    assert (quest.shown_name, _("Play"), _("Back")) == ("Le porche", "Play", "Retour")
    game.parts.machine.enter(State.MAIN_MENU)
    assert quest.shown_name == "The porch"


def test_a_map_with_a_bad_translation_is_not_shared():
    with pytest.raises(MapError, match=r"assets/languages/fr\.po:4: "):
        read_map(map_zip(files={"assets/languages/fr.po": po({"Toad": "{toad.__class__}"})}))
    good = [po(MAPS_OWN), po(MAPS_OWN).replace("\n", "\r\n")]
    assert len({read_map(map_zip(files={"assets/languages/fr.po": text})).digest for text in good}) == 1


@pytest.mark.slow
def test_the_games_template_is_written_and_checked(tmp_path):
    path = tmp_path / "pl.po"
    assert redmire("language", "template", path).returncode == 0
    text = path.read_text("utf-8")
    assert "nplurals=3" in text
    path.write_text(text.replace('msgid "Options"\nmsgstr ""', 'msgid "Options"\nmsgstr "Opcje"'), "utf-8")
    assert redmire("language", "template", path).stdout.startswith("Added 0 messages")
    assert " translates 1 of " in redmire("language", "check", path).stdout
    checked = redmire("language", "check", write_po(path, {("gun", "Pistol"): "Pistolet", "Back": "{"}))
    assert (checked.returncode, f"{path}:8: a brace" in checked.stderr) == (1, True)
    assert 'there is one with msgctxt "weapon pistol"' in checked.stdout + checked.stderr


@pytest.mark.parametrize(("code", "letters"), [("de", "a-zäöü"), ("es", "a-zñ"), ("ru", "а-я")])
def test_typo_has_the_languages_words_and_its_replay_plays_anywhere(game, home, tmp_path, code, letters):
    write_po(home / f"{code}.po", FRENCH)
    game.run(f"ui_language {code}")
    game.play("typo")
    game.wait(200)
    run, english = game.parts.session.latest_run, game.parts.library.words()
    words = run.header.words
    assert len(set(words) - set(english)) > 450
    assert all(re.fullmatch(f"[{letters}]+", word) for word in words)
    assert set(map(len, words)) == set(map(len, english))
    game.type(next(iter(run.words.values())).upper())
    game.tap("enter")
    while game.parts.session.run_in_play:
        game.wait(100)
    game.settle()
    stored = game.parts.session.stored
    assert (stored.summary.kills, stored.ranking.reasons, why_not_for_a_hub(run.header)) == (1, (), "")
    code_of_the_run = game.parts.launcher.code()
    game.run("ui_language en")
    assert verdict(game.replays()[-1], tmp_path) == ""
    game.play(code_of_the_run)
    assert game.parts.session.latest_run.header.words == english


def test_a_hub_ranks_the_shipped_lists_on_one_board(hub):
    lists = enumerate(shipped_words(RULES_VERSION)[::3])
    runs = [played(RunHeader("typo", seed=seed, words=words), fights_for=8) for seed, words in lists]
    verdicts = [hub.verdict(hub.player(name), run) for name, run in zip(("Ann", "Юля"), runs, strict=True)]
    assert [(each.reason or each.state, each.board) for each in verdicts] == [("ranked", Board("typo"))] * 2
    assert why_not_for_a_hub(RunHeader("typo", words=shipped_words(RULES_VERSION)[3], rules_version=2))


def test_the_users_own_words_come_before_the_languages(game, home):
    assert game.parts.library.words("zh") == game.parts.library.words() != game.parts.library.words("de_AT")
    for name, word in (("content/typo_words.txt", "pack"), ("typo_words.txt", "own")):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(word)
        assert game.parts.library.words("de") == (word,)


def test_screens_that_are_open_or_waiting_keep_no_text_of_the_earlier_language(game, home):
    write_po(home / "fr.po", {"Kills": "Morts", "Resume": "Reprendre", "Pistol": "Pistolet"})
    game.parts.machine.enter(State.STATISTICS)
    game.run("ui_language fr; wait")
    assert "Morts" in dict(game.app.screen.figures)
    game.run("ui_language en")
    open_shop(game, players=1, wave=2)
    shop = game.app.screen
    before = shop.counters[0].controls
    game.run("game_pause; wait 60")
    game.click("Options")
    game.run("ui_language fr")
    for label in ("Back", "Reprendre"):
        game.click(label)
    assert game.app.screen is shop
    assert shop.counters[0].controls is not before


def test_the_template_keeps_what_a_file_has_and_adds_the_rest(tmp_path):
    own = '# Mine\nmsgid "Back"\nmsgstr "Zurück, marsch"\n\n#, fuzzy\nmsgid "Play"\nmsgstr "Los"\n'
    (path := tmp_path / "de.po").write_text(own, "cp1252")
    assert redmire("language", "template", path).stdout.startswith(f"Added {len(games_messages()) - 2:,} messages")
    assert own in path.read_text("utf-8")
    file = read_po_file(path.name, path.read_bytes())
    assert (list(file.messages.values()), file.mistakes) == (["Zurück, marsch"], [])


def test_a_mod_corrects_the_game_without_contexts_and_the_check_agrees(game, home):
    corrections = {"Back": "Marsch", "Pistol": "Knarre", "Bakc": "Nichts"}
    path = write_po(game.mod("fix") / "assets" / "languages" / "de.po", corrections)
    game.run("mod enable fix; ui_language de")
    assert (_("Back"), pgettext("weapon pistol", "Pistol")) == ("Marsch", "Knarre")
    checked = redmire("language", "check", path, "--mod", "fix", "--home", home)
    assert re.findall(r":(\d+): .* no such message", checked.stdout + checked.stderr) == ["10"]
    assert " of the game's" in checked.stdout


@pytest.mark.parametrize(
    ("name", "messages", "cause"), [("sv.po", {}, "translates nothing"), ("sv.po.txt", FRENCH, "rename it to sv.po")]
)
def test_a_file_that_gives_nothing_adds_no_language_and_says_why(game, home, name, messages, cause):
    write_po(home / name, messages)
    assert "sv" not in game.parts.languages.offered()
    assert cause in "".join(game.attempt("ui_language sv"))


def test_a_file_with_notepads_ending_is_pointed_out_at_the_start(home, launch):
    write_po(home / "sv.po.txt", FRENCH)
    assert launch().parts.toasts.text.startswith("sv.po.txt has mistakes")


def test_a_quests_briefing_follows_a_change_of_language(window):
    window.play("quest 1.2")
    quest, notices = window.parts.session.latest_run.quest, window.app.screen.view.notices
    window.run("ui_language ru; wait 2")
    window.picture()
    assert notices.banner.detail == quest.shown_description != quest.description


def test_typing_on_the_wrong_layout_gets_a_hint_and_is_no_miss(game):
    game.run("ui_language ru")
    game.play("typo")
    game.wait(200)
    game.type("ljv")
    game.tap("enter")
    game.wait(2)
    assert (game.app.screen.has_wrong_layout, game.world.status["shots"]) == (True, 0)
    game.type("дом")
    assert (game.app.screen.has_wrong_layout, game.app.screen.line.text) == (False, "дом")


@pytest.mark.parametrize("code", ["de", "es", "ru"])
def test_no_shipped_translation_lets_a_line_break_before_a_percent_sign(code):
    text = (SHIPPED_LANGUAGES / f"{code}.po").read_text("utf-8")
    assert re.findall(r".*[\d}] %.*", text) == []
