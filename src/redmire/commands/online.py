"""Commands for playing online."""

from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.numbers import SWITCH
from redmire.game.input.desktop import Desktop
from redmire.hub_api.lobbies import PublicLobby
from redmire.hub_api.short_invite import ShortInvite
from redmire.net.lan import LanListing
from redmire.net.limits import MAX_NAME
from redmire.net.messages import VERSION
from redmire.online.online import Online
from redmire.online.public_lobbies import summary_of
from redmire.resources.plain_text import plain
from redmire.rivals.link import HUB_ERRORS
from redmire.ui.chat_line import ChatLine


def register(console: Console, online: Online, chat_line: ChatLine, desktop: Desktop) -> None:
    say = console.log.print
    listed: list[LanListing] = []

    def require_group() -> None:
        if not online.is_in_a_group:
            raise ConsoleError("You are in no group; use host, or join <code>")

    @console.command()
    def host(address: Annotated[str, Arg(label="address:port")] = "") -> None:
        """Open a lobby and print its invite. The address is the one that friends reach you at; port 0 is any."""
        online.host(address)
        if online.hosting and not online.hosting.invite_shown.done():
            console.when_done(online.hosting.invite_shown, lambda __: None, ())

    @console.command()
    def join(code: str, *words: str) -> None:
        """Enter the lobby or the run that an invite leads to. Other words may stand around the invite."""
        online.join(" ".join([code, *words]))

    @console.command()
    def lan() -> None:
        """List the games on this LAN."""

        def show(listings: list[LanListing]) -> None:
            listed[:] = listings
            for number, each in enumerate(listings, 1):
                version = "" if each.version == VERSION else "; another version"
                say(f"{number} {each.name}: {each.players} playing; {each.addresses[0]}{version}")
            say("Ask to join one with askjoin <number>" if listings else "No game is open on this LAN")

        console.when_done(online.lan_games.look_once(), show, ())

    @console.command()
    def askjoin(number: int = 1) -> None:
        """Ask the host of a game that `lan` has listed to let you in."""
        if not 1 <= number <= len(listed):
            raise ConsoleError(f"No game has the number {number}; list them with lan")
        online.ask_to_join(listed[number - 1])

    def answer(name: tuple[str, ...], *, admits: bool) -> None:
        if online.join_requests or not console.script.origin.key:
            online.answer(" ".join(name), admits=admits)

    @console.command()
    def admit(*name: Annotated[str, Arg(choices=lambda: [each.name for each in online.join_requests])]) -> None:
        """Let in someone who asks to join, by name or number. Without one, it is whoever asked first."""
        answer(name, admits=True)

    @console.command()
    def refuse(*name: Annotated[str, Arg(choices=lambda: [each.name for each in online.join_requests])]) -> None:
        """Say no to someone who asks to join, by name or number. Without one, it is whoever asked first."""
        answer(name, admits=False)

    @console.command()
    def leave() -> None:
        """Go offline. A shared run is kept as far as it has come; if you host, the group ends."""
        online.leave()
        say("You are offline")

    @console.command()
    def invite(address: Annotated[str, Arg(label="address:port")] = "") -> None:
        """Print and copy the invite. The host may have it name another address."""
        code = online.invite(address)
        if not address or code != online.group.invite:
            say(f"Invite: {code}")
        if desktop.copy:
            desktop.copy(code)

    @console.command()
    def longinvite() -> None:
        """As the host, print and copy the invite that needs no hub."""
        if online.hosting is None:
            raise ConsoleError("Only the host has the long invite")
        say(f"Invite: {online.hosting.invite}")
        if desktop.copy:
            desktop.copy(str(online.hosting.invite))

    @console.command()
    def lobbies() -> None:
        """List the public lobbies on your hub, each with a code for `join`. Its host has to say yes."""
        link, modes = online.context.hub, online.context.library.content.modes

        def show(found: list[PublicLobby]) -> None:
            for lobby in found:
                say(f"{summary_of(lobby, modes)}: join {ShortInvite(link.url, lobby.listing.token)}")
            if not found:
                say(f"No lobby on {link.url} is public just now")

        console.when_done(link.ask(lambda hub: hub.client.lobbies()), show, HUB_ERRORS)

    @console.command("say")
    def say_to_all(*words: str) -> None:
        """Send a line of chat to the group."""
        online.say(" ".join(words))

    @console.command()
    def chat() -> None:
        """In a group, begin to type a line of chat."""
        if online.is_in_a_group:
            chat_line.open()
        elif not console.script.origin.key:
            require_group()

    @console.command()
    def ready(on: Annotated[int, Arg(SWITCH)] = 1) -> None:
        """Show the group that you are ready, or with 0 that you are not."""
        require_group()
        online.context.ready = bool(on)

    @console.command()
    def kick(*name: Annotated[str, Arg(choices=lambda: [each.name for each in online.group.members])]) -> None:
        """Remove a member, by name or by their number in `who`. The invite changes, so that they stay out."""
        online.kick(" ".join(name))

    @console.command()
    def who() -> None:
        """List the group."""
        require_group()
        for member in online.group.members:
            seats = ", ".join(trooper or "a trooper" for trooper in member.troopers) or "watches"
            marks = {"leads": member.id == online.group.leader, "ready": member.ready, "away": member.away}
            facts = [seats, f"{member.ping_ms} ms", *(mark for mark, holds in marks.items() if holds)]
            facts += [member.route] if member.route else []
            say(f"{member.id} {plain(member.name, MAX_NAME)}: {'; '.join(facts)}")
