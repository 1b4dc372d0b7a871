"""A guest's buttons for the actions of the host's mods.

The host gives only a name, of which the guest makes commands of its own. So a key that the host proposes can do nothing
but report its press.
"""

from collections.abc import Callable
from contextlib import ExitStack, suppress

from redmire.console.errors import ConsoleError
from redmire.mods.api.actions import Action, commands_of
from redmire.mods.host import ModHost
from redmire.net.limits import MAX_KEY_LABEL
from redmire.net.messages import FromGuest
from redmire.net.mod_messages import ActionOffer, ModButton
from redmire.online.mod_data import showable, travel_name

_PREFIX = "host_"


class GuestButtons:
    def __init__(self, mods: ModHost, request: Callable[[FromGuest], None]) -> None:
        self._mods, self._access, self._request = mods, mods.access, request
        self._offers: tuple[ActionOffer, ...] = ()
        self._laid_for: list[tuple[ActionOffer, Action | None]] = []
        self._actions: dict[str, Action] = {}
        self._undo = ExitStack()
        self._told: dict[tuple[str, int], tuple[bool, str]] = {}

    def take(self, offers: tuple[ActionOffer, ...]) -> None:
        self._offers, self._told = offers, {}

    def step(self, *, in_a_run: bool) -> None:
        wanted = [(offer, self._own_action(offer)) for offer in self._offers if in_a_run]
        if wanted != self._laid_for:
            self._lay(wanted)
        own = self._access.controls.seats.own or ()
        self._told = {place: told for place, told in self._told.items() if place[1] in own}
        for name, action in self._actions.items():
            presses = action.presses()
            for player in own:
                state = action.held(player), action.key(player)[:MAX_KEY_LABEL]
                if player in presses or state != self._told.get((name, player)):
                    self._told[name, player] = state
                    self._request(ModButton(name, player, player in presses, *state))

    def _own_action(self, offer: ActionOffer) -> Action | None:
        """A guest who has enabled the same mod keeps its commands, and so their own keys for it."""
        actions = (action for mod in self._mods.running if mod.found.id == offer.mod for action in mod.actions)
        return next((action for action in actions if travel_name(action) == offer.name), None)

    def _lay(self, wanted: list[tuple[ActionOffer, Action | None]]) -> None:
        self._undo.close()
        self._laid_for, self._actions = wanted, {}
        for offer, own in wanted:
            if action := own or self._add(offer):
                self._actions[offer.name] = action
        self._mods.hosts_actions = [each for each in self._actions.values() if each.name.startswith(_PREFIX)]

    def _add(self, offer: ActionOffer) -> Action | None:
        names, binds = self._access.console.names, self._access.binds
        action = Action(self._access, _PREFIX + offer.name, showable(offer.label))
        commands = commands_of(action)
        if any(names.get(command.name) for command in commands):
            return None
        for command in commands:
            self._undo.callback(names.remove, names.add(command))
        self._undo.callback(binds.withdraw_default, f"+{action.name}")
        self._undo.callback(binds.release_all)  # Otherwise a held key would later run a command that has gone.
        for key in offer.keys:
            with suppress(ConsoleError):  # The host's keyboard may have a key that this version does not know.
                binds.offer_default(key, f"+{action.name}")
        return action
