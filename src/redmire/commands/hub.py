"""Commands for the player's hub. A script waits for the hub's answer to each."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.game.progress.archive import Archive
from redmire.hub_api.errors import HubAway, not_found
from redmire.hub_api.messages import HubPlayer
from redmire.replays.opening import find_replay
from redmire.rivals.contact import HubContact
from redmire.rivals.link import HUB_ERRORS, WHAT_IS_SENT, HubLink
from redmire.rivals.uploader import Delivery
from redmire.storage.rows import StoredRow
from redmire.translation import translatable
from redmire.ui.toasts import Toasts

_OFF = "off"
_VERDICT_SECONDS = 60
_REFUSAL_SECONDS = 8


def register(
    console: Console, link: HubLink, archive: Archive, toasts: Toasts, restoring_settings: Callable[[], bool]
) -> None:
    say = console.log.print

    def say_what_is_sent() -> None:
        if link.url and not restoring_settings():
            say(f"Your hub is {link.url}. {WHAT_IS_SENT} To stop that, type: hub {_OFF}")

    def tell_of_a_refusal(_run_id: str, delivery: Delivery) -> None:
        if delivery.state == "refused":
            text = translatable("The hub refused a run. {reason}", reason=delivery.reason)
            console.log.warn(text)
            toasts.show(text, alarm=True, least_seconds=_REFUSAL_SECONDS)

    link.setting.watch(say_what_is_sent)
    link.on_settled.append(tell_of_a_refusal)

    @console.command()
    def hub(url: Annotated[str, Arg(label=f"url|{_OFF}", choices=lambda: [_OFF])] = "") -> None:
        """Name the hub that your ranked runs go to, or with off stop sending them. Alone, it says how things stand."""
        if url:
            link.setting.set("" if url.casefold() == _OFF else url)
        if not link.url:
            say("You have no hub, so nothing is sent. Name one with: hub <url>")
            return

        def greet(hub: HubContact) -> str | HubAway:
            try:
                return f"You are {hub.join().name} on {hub.client.about().name} ({hub.url})"
            except HubAway as error:
                return error

        def show(answer: str | HubAway) -> None:
            if isinstance(answer, HubAway):
                console.log.warn(f"{answer}. Ranked runs wait on disk until it answers.")
            else:
                say(answer)
            if waiting := len(link.outbox.run_ids()):
                say(f"Runs of yours that have no verdict yet: {waiting}. {link.trouble}".strip())

        console.when_done(link.ask(greet), show, HUB_ERRORS)

    @console.command()
    def hubname(name: str, *more: str) -> None:
        """Change your name on the hub. No two players there have the same."""

        def show(me: HubPlayer) -> None:
            link.adopt_name(me)
            say(f"You are {me.name} on {link.url}")

        console.when_done(link.ask(lambda hub: hub.rename(" ".join([name, *more]))), show, HUB_ERRORS)

    @console.command()
    def hubsend(replay: Annotated[str, Arg(choices=lambda: _ranked_runs(archive))]) -> None:
        """Send a ranked run of your own that the hub lacks, such as one from before you named it."""
        name = Path(find_replay(replay, archive.replays.parent)).stem
        if (row := _own_runs(archive).get(name)) is None:
            raise ConsoleError(f'"{replay}" is not the replay of a run of yours')
        if not row.ranked:
            raise ConsoleError(f"That run is unranked. This says why: redmire replay info {name}")
        link.submit(row.run_id, archive.replays / row.replay)

        def show(_me: HubPlayer) -> None:
            link.step()
            delivery = link.delivery(row.run_id)
            if delivery and delivery.state == "ranked" and delivery.run:
                say(f"The run is ranked: {link.url}/runs/{delivery.run.id}")
            elif delivery and delivery.state != "refused":
                say(delivery.reason or f"The run has no verdict yet. {link.trouble}".strip())

        console.when_done(link.ask(HubContact.me, patience=_VERDICT_SECONDS), show, HUB_ERRORS)

    def change_following(name: str, *, on: bool) -> None:
        def change(hub: HubContact) -> list[HubPlayer]:
            me = hub.me()
            if name:
                hub.client.follow(_only_match(hub.client.players_named(name), name).id, on=on)
            return hub.client.profile(me.id).following

        def show(followed: list[HubPlayer]) -> None:
            say(f"You follow {', '.join(player.name for player in followed) or 'nobody'}")

        console.when_done(link.ask(change), show, HUB_ERRORS)

    @console.command()
    def follow(*name: str) -> None:
        """Follow a player on the hub, which makes them your rival. Alone, it lists those whom you follow."""
        change_following(" ".join(name), on=True)

    @console.command()
    def unfollow(name: str, *more: str) -> None:
        """Stop following a player on the hub."""
        change_following(" ".join([name, *more]), on=False)


def _own_runs(archive: Archive) -> dict[str, StoredRow]:
    return {Path(replay).stem: row for replay, row in archive.profile.rows_by_replay().items() if not row.part}


def _ranked_runs(archive: Archive) -> list[str]:
    return [name for name, row in _own_runs(archive).items() if row.ranked]


def _only_match(found: list[HubPlayer], name: str) -> HubPlayer:
    if not found:
        raise not_found(f'player as "{name}"')
    if len(found) > 1 and found[0].name.casefold() != name.casefold():
        raise ConsoleError(f'"{name}" could be {", ".join(player.name for player in found[:5])}')
    return found[0]
