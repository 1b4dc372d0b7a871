"""The console's secret."""

from redmire.console.interpreter import Console
from redmire.game.progress.secrets import KNOCK, Secrets

_PASSWORD = "redmire"[::-1]
_EYES = r"""
      .--.   .--.
     ( () ) ( () )
  ~~~~`--'~~~`--'~~~~
    ~~  \/\/\/\/  ~~"""


def register(console: Console, secrets: Secrets) -> None:
    @console.command()
    def knock(name: str = "") -> None:
        """Knock on the floor. There is nothing under it."""
        say, word = console.log.print, name.casefold()
        if word == _PASSWORD:
            say(_EYES.strip("\n"))
            say('"So you do know me. Take these, and mind where you point them."')
            secrets.find(KNOCK)
        elif word == _PASSWORD[::-1]:
            say('"That is how it looks from up there. I read it from below."')
        elif word:
            say('"No. Knock with MY name. It is written over the door."')
        else:
            say('Something knocks back. "Knock again, and say my name."')
