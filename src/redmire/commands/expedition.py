"""Commands that shop in an expedition. They act for the player whose device gave them."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.numbers import Range
from redmire.game.input.seats import Seats
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.sim.commands import ShopMove
from redmire.sim.modes.rules import expedition_of

if TYPE_CHECKING:
    from redmire.sim.modes.expedition import ExpeditionRules

_OFFER = Arg(Range(1, 4, whole=True), label="1-4")


def register(console: Console, session: Session, launcher: Launcher, seats: Seats) -> None:
    def make(move: Callable[["ExpeditionRules", int], ShopMove]) -> None:
        pad = console.script.origin.pad

        def act() -> None:
            if not ((run := session.run_in_play) and (expedition := expedition_of(run.rules))):
                raise ConsoleError("This works only in an expedition; start one with: play expedition")
            if (player := seats.player_of(pad, run.header.players)) < 0:
                raise ConsoleError("You are watching, and have no trooper in this run")
            try:
                command = move(expedition, player)
            except ValueError as error:
                raise ConsoleError(str(error)) from error
            if refusal := expedition.refusal(command):
                raise ConsoleError(refusal)
            session.apply(command)
            session.end_if_over()

        launcher.when_begun(act)

    def owned(*, wares: bool) -> Iterable[str]:
        if (run := session.run_in_play) is None:
            return ()
        guns = [run.world.weapon_kinds[weapon].id for weapon in run.world.mounts(seats.first)["weapon"]]
        return {*guns, *(run.world.ware_counts(seats.first) if wares else ())}

    @console.command()
    def buy(offer: Annotated[int, _OFFER]) -> None:
        """In an expedition's shop: buy that offer."""
        make(lambda _, player: ShopMove(player, "buy", offer - 1))

    @console.command()
    def lock(offer: Annotated[int, _OFFER]) -> None:
        """In an expedition's shop: keep that offer through rerolls and waves, or let it go again."""
        make(lambda _, player: ShopMove(player, "lock", offer - 1))

    @console.command()
    def reroll() -> None:
        """In an expedition's shop: pay for new offers in place of those that are not locked."""
        make(lambda _, player: ShopMove(player, "reroll"))

    @console.command()
    def sell(item: Annotated[str, Arg(label="id", choices=lambda: owned(wares=True))]) -> None:
        """In an expedition's shop: sell a ware, or the mounted gun of that kind with the lowest tier."""
        make(lambda expedition, player: expedition.shop.sale_of(player, item.lower()))

    @console.command()
    def merge(gun: Annotated[str, Arg(label="id", choices=lambda: owned(wares=False))]) -> None:
        """In an expedition's shop: make one gun of the next tier out of two mounted guns of a kind and tier."""
        make(lambda expedition, player: expedition.shop.merge_of(player, gun.lower()))

    @console.command()
    def route(site: Annotated[int, Arg(Range(1, 2, whole=True), label="1-2")]) -> None:
        """In an expedition's shop, after every fifth wave: vote for one of the two sites."""
        make(lambda _, player: ShopMove(player, "route", site - 1))

    @console.command()
    def retire() -> None:
        """End an expedition that has been won, instead of going on."""
        make(lambda _, player: ShopMove(player, "retire"))
