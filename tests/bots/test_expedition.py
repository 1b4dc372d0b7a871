import pytest

from redmire.bots import Match, Setup, autopilot


def test_a_bot_fetches_coins_shops_and_goes_back_to_a_snapshot():
    with Match(Setup("expedition", danger=1), seed=1) as match:
        view, saw_coins = match.observe(), False
        assert (match.buy(0), view.expedition()["danger"]) == (False, 1)
        while not view.expedition()["shopping"]:
            match.step(*autopilot(match, build="none"))
            saw_coins |= any(coin.value > 0 for coin in view.coins())
        moment, before = match.snapshot(), view.expedition()
        slot, cheapest = min(enumerate(before["offers"]), key=lambda pair: pair[1]["price"])
        assert (saw_coins, match.buy(slot), match.buy(slot), match.sell(cheapest["id"])) == (True, True, False, True)
        assert (match.lock((slot + 1) % 4), match.reroll_shop(), match.route(0), match.retire()) == (1, 1, 0, 0)
        assert (match.call_wave(), view.wave) == (True, 2)
        match.restore(moment)
        assert view.expedition() == before
        for wrong in (lambda: match.merge("smg"), lambda: match.buy(4), lambda: autopilot(match, build="nope")):
            with pytest.raises(ValueError, match=r"smg|slot|nope"):
                wrong()


def test_other_modes_have_no_shop():
    with Match(Setup("rush")) as match:
        assert match.observe().expedition() is None
        with pytest.raises(ValueError, match="no shop"):
            match.sell("scope")
