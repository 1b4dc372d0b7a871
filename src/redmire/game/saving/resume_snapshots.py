"""Gets to the end of a saved tape: by its resume snapshot if that fits this release, or else by simulating it all."""

from redmire.content.schema import Content
from redmire.game.recording.stains import checked_log
from redmire.game.recording.track import Track
from redmire.resources.errors import ResourceError
from redmire.sim.compiling.loader import quitting
from redmire.sim.header import TICKS_PER_SECOND
from redmire.storage.save import ResumeSnapshot
from redmire.storage.summary import Summary
from redmire.storage.tape import Tape

_QUICK_REWIND_TICKS = 10 * TICKS_PER_SECOND


def resume_snapshot_of(track: Track) -> ResumeSnapshot:
    """Snapshot the track with an earlier keyframe too, so that a short rewind after loading is quick."""
    earlier = track.seek_index.keyframes.last_by(track.run.ticks - _QUICK_REWIND_TICKS)
    keyframes = [keyframe for keyframe in (earlier, track.keyframe()) if keyframe.ticks]
    return ResumeSnapshot(track.run.layout, keyframes, track.stains().tobytes())


def track_at_end(tape: Tape, result: Summary, resume_snapshot: ResumeSnapshot | None, looks: Content) -> Track:
    """Raises ResourceError if the tape does not lead to the result, and ValueError if it does not fit its content."""
    track = Track(tape, looks)
    if resume_snapshot and _take(resume_snapshot, track) and _arrives(track, result):
        return track
    if not _arrives(track := Track(tape, looks) if resume_snapshot else track, result):
        raise ResourceError(f"it is damaged. {track.mismatch}" if track.mismatch else "the game is quitting")
    return track


def track_by_snapshot(tape: Tape, result: Summary, resume_snapshot: ResumeSnapshot | None, looks: Content) -> Track:
    """Open a run from another machine, which may not ask for any simulating. It raises as `track_at_end` does."""
    track = Track(tape, looks)
    if resume_snapshot and resume_snapshot.layout != track.run.layout:
        raise ResourceError("it is from another version of Redmire")
    if (resume_snapshot and not _take(resume_snapshot, track)) or not (track.at_end and _arrives(track, result)):
        raise ResourceError("its snapshot is damaged")
    return track


def _arrives(track: Track, result: Summary) -> bool:
    track.seek(track.tape.ticks, give_up=quitting.is_set)
    if track.at_end:
        track.check_end(result)
    return track.at_end and not track.mismatch


def _take(resume_snapshot: ResumeSnapshot, track: Track) -> bool:
    run, tape, seek_index = track.run, track.tape, track.seek_index
    # After a power cut, a journal may be behind its resume snapshot.
    keyframes = [each for each in resume_snapshot.keyframes if 0 < each.ticks <= tape.ticks]
    if resume_snapshot.layout != run.layout or not keyframes:
        return False
    try:
        seek_index.stains = checked_log(resume_snapshot.stains, tape.content)
        for keyframe in keyframes:
            run.check(keyframe.snapshot)
            run.restore(keyframe.snapshot)
            if run.ticks != keyframe.ticks or keyframe.commands > len(tape.commands):
                return False
            seek_index.keyframes.add(keyframe)
    except ValueError:
        return False
    seek_index.stains.cut(run.ticks)
    seek_index.reach = run.ticks, keyframes[-1].commands
    track.restore(keyframes[-1])
    return True
