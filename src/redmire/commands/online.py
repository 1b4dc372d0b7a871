"""Commands for playing online."""

from typing import Annotated

from redmire.console.command import Arg
from redmire.console.errors import ConsoleError
from redmire.console.interpreter import Console
from redmire.console.numbers import SWITCH
from redmire.game.input.desktop import Desktop
from redmire.net.limits import MAX_NAME
from redmire.online.online import Online
from redmire.resources.plain_text import plain
from redmire.ui.chat_line import ChatLine


def register(console: Console, online: Online, chat_line: ChatLine, desktop: Desktop) -> None:
    say = console.log.print

    def require_group() -> None:
        if not online.is_in_a_group:
            raise ConsoleError("You are in no group; use host, or join <code>")

    @console.command()
    def host(address: Annotated[str, Arg(label="address:port")] = "") -> None:
        """Open a lobby and print its invite. The address is the one that friends reach you at; port 0 is any."""
        online.host(address)

    @console.command()
    def join(code: str) -> None:
        """Enter the lobby or the run that an invite leads to."""
        online.join(code)

    @console.command()
    def leave() -> None:
        """Go offline. A shared run is kept as far as it has come; if you host, the group ends."""
        online.leave()
        say("You are offline")

    @console.command()
    def invite(address: Annotated[str, Arg(label="address:port")] = "") -> None:
        """Print and copy the invite. The host may have it name another address."""
        code = online.invite(address)
        if not address:
            say(f"Invite: {code}")
        if desktop.copy:
            desktop.copy(code)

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
