"""Every built-in description can be read to its end, in the shop and in the list of wares."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from driving import Windowed
from marks import slow
from shopping import open_shop

from redmire.game.presentation.combinations import set_progress
from redmire.render.canvas import Canvas, Rect
from redmire.screens.shop import counter_view
from redmire.states.ids import State
from redmire.ui.shop.cards import draw_card
from redmire.ui.shop.controls import Cell
from redmire.ui.widgets.build_sheet import draw_build
from redmire.ui.widgets.stat_sheet import draw_stats
from redmire.ui.wording.stats import STATS, amounts_text, power_figures


@pytest.fixture(params=["800x600", *slow("1280x720")])
def size(request):
    return tuple(map(int, request.param.split("x")))


@pytest.fixture
def screen(size, window, home):
    """The fixture `window` sets up the drivers, but has only one size."""
    window.close()
    game = Windowed(home, size)
    yield game
    game.close()


def canvas_of(screen):
    with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        screen.frame()
    return text.call_args.args[0]


def read(canvas, draw, *arguments, **options):
    """Return the lines as they are after fitting. Nothing is painted, which would be slow."""
    lines = []
    with (
        patch.object(canvas, "_placed_line", lambda text, *_: lines.append(text)),
        patch.object(canvas, "_queue", lambda *_: None),
    ):
        draw(*arguments, **options)
    return lines


def assert_whole(lines, *texts):
    assert [line for line in lines if line.endswith("…")] == []
    assert [text for text in texts if text not in " ".join(lines)] == []


def pointing_at(canvas, counter, **what):
    counter.asked_about = Cell(counter.areas.go, "", "offer 0", paint=None, **what)
    return read(canvas, counter_view._draw_details, canvas, counter, counter.shown)


@pytest.mark.parametrize("players", [1, *slow(2, 4)])
def test_the_shop_tells_the_whole_of_each_thing(screen, players):
    open_shop(screen, players=players)
    canvas, counter, content = canvas_of(screen), screen.app.screen.counters[0], screen.parts.library.content
    appraiser = counter.appraiser
    things = [appraiser.offered(power) for power in (*content.wares.values(), *content.perks.values())]
    things += [appraiser.offered(gun, 4) for gun in content.weapons.values()]
    for shown in things:
        for each in (shown, replace(shown, is_owned=True, dealt=["Dealt 10% of your damage in the last wave"])):
            assert_whole(pointing_at(canvas, counter, appraise=lambda each=each: each), shown.description)
        if players == 1:
            card = counter.areas.with_lock(counter.areas.offer_cells(4)[0])[0]
            palette = counter.context.palette
            assert_whole(read(canvas, draw_card, canvas, card, shown, palette, glow=0, key="1", has_price=True))
    for trooper in content.troopers.values():
        shown = appraiser.traits([content.traits[trait] for trait in trooper.traits + trooper.expedition_traits])
        assert_whole(pointing_at(canvas, counter, appraise=lambda shown=shown: shown), shown.description)
    for tag in content.tags:
        progress = set_progress(content, tag, 1)
        for bonus in progress.bonuses:
            lines = pointing_at(canvas, counter, progress=progress._replace(held=bonus.count))
            for told in progress.bonuses if players == 1 else [bonus]:
                assert_whole(lines, told.description, amounts_text(told, content, appraiser.sheet.stats["damage"]))


@pytest.mark.slow
def test_an_offer_tells_the_whole_of_the_bonuses_that_it_completes(screen):
    open_shop(screen)
    canvas, counter, content = canvas_of(screen), screen.app.screen.counters[0], screen.parts.library.content
    ware = counter.appraiser.offered(content.wares["thermal_shock"])
    for bonus in (trait for trait in content.traits.values() if trait.tag):
        after = ware.after._replace(tags={bonus.tag: bonus.count})
        shown = replace(ware, tags=[content.tags[bonus.tag]] * 2, after=after)
        lines = pointing_at(canvas, counter, appraise=lambda shown=shown: shown)
        assert_whole(lines, bonus.description, amounts_text(bonus, content, after.stats["damage"]))


def test_the_list_of_wares_tells_the_whole_of_each_set_and_ware(screen):
    screen.click("Statistics")
    screen.click("Wares")
    canvas, wares, content = canvas_of(screen), screen.app.screen, screen.parts.library.content
    area = wares.areas()[1]
    for item in wares.items():
        bonuses = set_progress(content, item.id, 0).bonuses if item in content.tags.values() else []
        texts = [f"{bonus.description} {amounts_text(bonus, content)}" for bonus in bonuses]
        assert_whole(read(canvas, wares.draw_details, item, canvas, area), item.description, *texts)


def test_the_list_of_troopers_tells_the_whole_of_each_trait_with_its_own_icon(screen):
    screen.click("Play")
    screen.parts.machine.request(State.TROOPERS)
    screen.settle()
    canvas, troopers, content = canvas_of(screen), screen.app.screen, screen.parts.library.content
    for trooper in content.troopers.values():
        traits = [content.traits[trait] for trait in trooper.traits + trooper.expedition_traits]
        with patch.object(troopers, "is_open", return_value=True):
            lines = read(canvas, troopers.draw_details, trooper, canvas, troopers.areas()[1])
        assert_whole(lines, *(trait.description for trait in traits))
        assert len({trooper.ability.icon, *(trait.icon for trait in traits)}) == len(traits) + 1


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, *slow(2)])
def test_a_route_tells_the_figures_of_its_prize_and_what_it_would_give_later(screen, players):
    expedition = open_shop(screen, players=players, wave=2)
    canvas, content, page = canvas_of(screen), screen.parts.library.content, screen.app.screen.route
    site, lines = expedition.routes[0], read(canvas, page.draw, canvas, 0)
    assert_whole(lines, f"After wave 10 it would give {expedition.shop.later_prize_of(0, site)[1].name} instead.")
    damage = screen.app.screen.counters[0].appraiser.sheet.stats["damage"]
    for ware in (ware for ware in content.wares.values() if ware.tags and ware.rarity != "common"):
        with patch.object(expedition.shop, "prize_of", return_value=ware):
            figures = [f"{value} {name}".strip() for value, name, _ in power_figures(ware, content, damage)]
            assert_whole(read(canvas, page.draw, canvas, 0), ware.description, *figures)


def test_a_narrow_sheet_keeps_the_name_of_a_stat_that_changes(screen):
    open_shop(screen)
    canvas, counter = canvas_of(screen), screen.app.screen.counters[0]
    sheet = counter.appraiser.sheet
    for field in (field for field, wording in STATS.items() if wording.unit == "factor"):
        before, after = (sheet._replace(stats=sheet.stats | {field: value}) for value in (22.62, 29.41))
        lines = read(canvas, draw_stats, canvas, Rect(0, 0, 172, 150), before, after, counter.context.palette)
        assert_whole(lines, STATS[field].name)
        assert {"2,941%", "2,941"} & set(lines) or getattr(sheet.baseline, field) != 1


@pytest.mark.slow
def test_a_narrow_build_cuts_nothing_short(screen):
    open_shop(screen)
    canvas, run = canvas_of(screen), screen.parts.session.latest_run
    players = run.world.players
    for index, gun in enumerate(run.world.weapon_kinds):
        if gun.price or gun.evolves:
            players["mounts"]["weapon"], players["mounts"]["tier"], players["mount_count"] = index, 1, 4
            lines = read(canvas, draw_build, canvas, Rect(0, 0, 338, 276), run, 0)
            assert_whole(lines, gun.name, "Hit and Run, Second Breath")
