"""Getting to the end of a saved tape: by its shortcut if that fits this release, else by simulating all of it."""

from redmire.content.schema import Content
from redmire.game.stains import checked_log
from redmire.game.track import Track
from redmire.resources.errors import ResourceError
from redmire.sim.loader import quitting
from redmire.sim.records import TICKS_PER_SECOND
from redmire.storage.save import Shortcut
from redmire.storage.summary import Summary
from redmire.storage.tape import Tape

_QUICK_REWIND_TICKS = 10 * TICKS_PER_SECOND


def shortcut_to(track: Track) -> Shortcut:
    """It also holds an earlier keyframe, so that a short rewind after loading need not start from the first tick."""
    earlier = track.chronicle.keyframes.last_by(track.run.ticks - _QUICK_REWIND_TICKS)
    keyframes = [keyframe for keyframe in (earlier, track.keyframe()) if keyframe.ticks]
    return Shortcut(track.run.layout, keyframes, track.stains().tobytes())


def track_at_end(tape: Tape, result: Summary, shortcut: Shortcut | None, looks: Content) -> Track:
    """Raises ResourceError if the tape does not lead to the result, and ValueError if it does not fit its content."""
    track = Track(tape, looks)
    if shortcut and _take(shortcut, track) and _arrives(track, result):
        return track
    if not _arrives(track := Track(tape, looks) if shortcut else track, result):
        raise ResourceError(f"it is damaged. {track.mismatch}" if track.mismatch else "the game is quitting")
    return track


def track_by_shortcut(tape: Tape, result: Summary, shortcut: Shortcut | None, looks: Content) -> Track:
    """For a run from another machine, which may not ask for any ticks to be simulated. It raises likewise."""
    track = Track(tape, looks)
    if shortcut and shortcut.layout != track.run.layout:
        raise ResourceError("it is from another version of Redmire")
    if (shortcut and not _take(shortcut, track)) or not (track.at_end and _arrives(track, result)):
        raise ResourceError("its snapshot is damaged")
    return track


def _arrives(track: Track, result: Summary) -> bool:
    track.seek(track.tape.ticks, give_up=quitting.is_set)
    if track.at_end:
        track.check_end(result)
    return track.at_end and not track.mismatch


def _take(shortcut: Shortcut, track: Track) -> bool:
    run, tape, chronicle = track.run, track.tape, track.chronicle
    # After a power cut, a journal may be behind its shortcut.
    keyframes = [each for each in shortcut.keyframes if 0 < each.ticks <= tape.ticks]
    if shortcut.layout != run.layout or not keyframes:
        return False
    try:
        chronicle.stains = checked_log(shortcut.stains, tape.content)
        for keyframe in keyframes:
            run.check(keyframe.snapshot)
            run.restore(keyframe.snapshot)
            if run.ticks != keyframe.ticks or keyframe.commands > len(tape.commands):
                return False
            chronicle.keyframes.add(keyframe)
    except ValueError:
        return False
    chronicle.stains.cut(run.ticks)
    chronicle.reach = run.ticks, keyframes[-1].commands
    track.restore(keyframes[-1])
    return True
