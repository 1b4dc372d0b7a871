"""The one error that loading content raises."""

Place = tuple[str | int, ...]  # These keys and list positions lead to a value, as in ("quests", "1.1", "waves", 0).


class ContentError(ValueError):
    """A mistake in a content file. The message reads `file: table.id.field: what is wrong`."""

    def __init__(self, message: str, place: Place = (), problem: str = "") -> None:
        super().__init__(message)
        self.place, self.problem = place, problem or message
