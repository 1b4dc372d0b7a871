"""The troopers' portraits. Each bust is modelled in the round, turned a little aside, lit and inked."""

from collections.abc import Callable

from tools.art.portraits.bust import Bust
from tools.art.portraits.helmeted import courier, engineer, grenadier, guardian, medic, pyro, ranger
from tools.art.portraits.unhelmeted import brawler, hunter, quartermaster, revenant, warden

BUSTS: dict[str, Callable[[], Bust]] = {
    bust.__name__: bust
    for bust in (
        ranger,
        engineer,
        grenadier,
        guardian,
        medic,
        hunter,
        pyro,
        brawler,
        warden,
        courier,
        quartermaster,
        revenant,
    )
}
