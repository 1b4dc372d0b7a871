"""Write the text that players read into a template for translators: `python -m tools.messages OUT.pot`."""

import argparse
from importlib.metadata import version
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import write_po

from tools.content_texts import shipped_texts
from tools.environment import ROOT

SOURCE = ROOT / "src" / "redmire"
KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext")} | {
    "NC_": DEFAULT_KEYWORDS["pgettext"],
    "translatable": None,
    "translatable_plural": (1, 2),
}
COMMENT_TAG = "Translators:"  # A comment that begins so goes into the template with the message below it.
METHODS = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
OPTIONS = {"**.html": {"silent": "false"}}  # Otherwise a template that does not parse would be passed over.


def write_template(path: Path) -> None:
    messages = Catalog(project="Redmire", version=version("redmire"), charset="utf-8")
    found = extract_from_dir(SOURCE, METHODS, OPTIONS, KEYWORDS, [COMMENT_TAG], strip_comment_tags=True)
    for file, line, message, comments, context in found:
        messages.add(message, locations=[(Path(file).as_posix(), line)], auto_comments=comments, context=context)
    for text in shipped_texts():
        added = messages.add(text.message, auto_comments=[text.comment], context=text.context)
        added.flags.discard("python-format")  # Babel takes the "% m" of "20% more" for a placeholder.
    with path.open("wb") as template:
        write_po(template, messages, width=120)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT.pot")
    write_template(parser.parse_args().out)
