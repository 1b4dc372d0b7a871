"""A mypy plugin: code for players may not read `name` where there is a `shown_name`, so it cannot forget that."""

from collections.abc import Callable

from mypy.errorcodes import ErrorCode
from mypy.nodes import TypeInfo
from mypy.plugin import AttributeContext, Plugin
from mypy.types import Type

UNTRANSLATED = ErrorCode("untranslated", "Players would read a file's text untranslated", "Redmire")
DRAWING = ("redmire/ui/", "redmire/screens/", "redmire/game/presentation/", "redmire/game/tutorials/")


class UntranslatedText(Plugin):
    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        owner, _, field = fullname.rpartition(".")
        found = self.lookup_fully_qualified(owner) if field in ("name", "description") else None
        if not (found and isinstance(found.node, TypeInfo) and found.node.get(f"shown_{field}")):
            return None

        def check(read: AttributeContext) -> Type:
            if any(folder in read.api.path.replace("\\", "/") for folder in DRAWING):
                read.api.fail(
                    f"Show `shown_{field}`, which is translated (column {read.context.end_column})",
                    read.context,
                    code=UNTRANSLATED,
                )
            return read.default_attr_type

        return check


def plugin(version: str) -> type[Plugin]:
    return UntranslatedText
