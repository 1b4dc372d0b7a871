"""The one error that loading content raises."""


class ContentError(ValueError):
    """A mistake in a content file. The message reads `file: table.id.field: what is wrong`."""
