"""Cheats. They act on all players, and a run that used one enters no score table."""

from collections.abc import Callable
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.interpreter import Console
from redmire.console.names import unknown
from redmire.console.numbers import Range
from redmire.content.schema import Content, Entry
from redmire.game.library import Library
from redmire.game.progress.archive import Archive
from redmire.game.recording.live_run import RunRequest
from redmire.game.run.launcher import Launcher
from redmire.game.run.session import Session
from redmire.sim.commands import AddXp, Deploy, Die, Give, God, KillAll, RunCommand, Spawn
from redmire.states.machine import Machine

_BILLION = 1_000_000_000


def register(
    console: Console,
    machine: Machine[RunRequest],
    session: Session,
    launcher: Launcher,
    library: Library,
    archive: Archive,
) -> None:
    say = console.log.print

    def content() -> Content:
        in_use = None if machine.pending_run else session.run_in_play
        return in_use.content if in_use else library.content

    def items() -> dict[str, Entry]:
        return {**content().wares, **content().weapons, **content().perks, **content().bonuses}

    def cheat(command: Callable[[], RunCommand], report: Callable[[int], str] | None = None) -> None:
        def act() -> None:
            answer = session.apply(command(), cheat=True)
            if report:
                say(report(answer))
            if answer and session.run_in_play and session.run_in_play.outcome != "running":
                session.hand_out_events()  # No further tick will hand these events out.
            session.end_if_over()

        launcher.when_begun(act)

    def is_god() -> bool:
        return session.run_in_play is not None and session.run_in_play.world.god

    @console.command()
    def god() -> None:
        """Cheat: turn immunity to harm on or off."""
        cheat(lambda: God(not is_god()), lambda _: f"God mode is {'on' if is_god() else 'off'}")

    @console.command()
    def give(item: Annotated[str, Arg(label="weapon or perk or bonus", choices=items)]) -> None:
        """Cheat: give a weapon, perk or bonus. In an expedition it also gives a ware."""
        if item.lower() not in items():
            raise unknown("weapon, perk or bonus", item, items())
        cheat(lambda: Give(item.lower()))

    @console.command()
    def xp(amount: Annotated[int, Arg(Range(0, _BILLION))]) -> None:
        """Cheat: give experience."""
        cheat(lambda: AddXp(amount))

    @console.command()
    def spawn(
        creature: Annotated[str, Arg(choices=lambda: content().creatures)],
        count: Annotated[int, Arg(Range(1, _BILLION))] = 1,
    ) -> None:
        """Cheat: add creatures around the players, up to the size of the pool."""
        if creature.lower() not in content().creatures:
            raise unknown("creature", creature, content().creatures)

        def report(spawned: int) -> str:
            pool = session.latest_run.world.most_creatures if session.latest_run else 0
            full = f" of {count}: the pool is full at {pool} creatures" if spawned < count else ""
            return f"Spawned {spawned}{full}"

        cheat(lambda: Spawn(creature.lower(), count), report)

    @console.command()
    def deploy(ally: Annotated[str, Arg(choices=lambda: content().allies)]) -> None:
        """Cheat: give player 1 a sentry, drone or other ally, where they stand."""
        if ally.lower() not in content().allies:
            raise unknown("ally", ally, content().allies)
        cheat(lambda: Deploy(ally.lower()), lambda done: f"Deployed {ally}" if done else "There are too many allies")

    @console.command()
    def killall() -> None:
        """Cheat: kill every creature."""
        cheat(KillAll, lambda killed: f"Killed {killed}")

    @console.command()
    def die() -> None:
        """Cheat: kill all players, which ends the run."""
        cheat(Die)

    @console.command()
    def unlockall() -> None:
        """Cheat: open every quest, weapon, perk, ware, trooper, mutator and danger level until the game quits."""
        archive.all_unlocked = True
        say("Everything is unlocked until you quit")
