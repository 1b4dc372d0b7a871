"""The host says only what has happened in the group. Each machine puts it into words, so each may have its language."""

from redmire.content.builtin import builtin_content
from redmire.languages.recognising import recognised
from redmire.net.limits import MAX_NAME, MAX_NOTICE
from redmire.net.messages import News, NewsEvent
from redmire.resources.plain_text import plain
from redmire.translation import N_, translatable

_SENTENCES: dict[NewsEvent, str] = {
    "joined": N_("{name} has joined"),
    "renamed": N_("{name} is now {detail}"),
    "left": N_("{name} has left"),
    "lost": N_("{name} has lost the connection"),
    "dropped": N_("{name} was dropped, for sending {detail}"),
    "removed": N_("{name} was removed by {detail}"),
    "new_invite": N_("The invite has changed; copy the new one before you leave or invite a friend"),
    "away": N_("{name} does not answer; the autopilot holds their seat"),
    "back": N_("{name} is back"),
    "seated": N_("{name} plays as player {number}"),
    "unseated": N_("{name} leaves player {number} to the autopilot"),
    "too_many": N_("{detail} is for {number}; the others watch"),
    "cheated": N_("The host has used a cheat, so the run enters no score table"),
    "jumped": N_("The host has gone to another moment of the run"),
    "ended": N_("{name} has ended the run"),
    "choosing": N_("Waiting for {name} to choose"),
    "paused": N_("Paused by {name}"),
    "paused_on_request": N_("Paused by {name}, as {detail} asked"),
    "resumed": N_("{name} lets the run go on"),
    "asks_to_pause": N_("{name} asks {detail} to pause"),
    "asks_to_resume": N_("{name} asks {detail} to go on"),
    "waiting": N_("The run waits for its players"),
    "set_aside": N_("The run is set aside until one of its players is back"),
    "taken_up": N_("The run that {name} left goes on"),
}


def news_text(news: News) -> str:
    name, detail = plain(news.name, MAX_NAME), plain(news.detail, MAX_NOTICE)
    if news.event == "dropped":
        detail = recognised(detail)
    elif news.event == "too_many":
        modes = builtin_content().modes.values()
        detail = next((mode.translatable_name for mode in modes if mode.name == detail), detail)
    return translatable(_SENTENCES[news.event], name=name, detail=detail, number=news.number)
