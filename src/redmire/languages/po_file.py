"""Reads a `.po` file as editors save it. A mistake costs only the message that it is in."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileParser

from redmire.languages.catalogue import MessageKey, Plural
from redmire.languages.code_pages import code_page_of
from redmire.languages.codes import code_of, locale_of
from redmire.languages.placeholders import fault_in
from redmire.languages.plural_rule import MOST_FORMS, PluralRule, usual_rule
from redmire.resources.files import MEBIBYTE, describe_size
from redmire.resources.plain_text import plain

PO_ENDING, LANGUAGES_FOLDER = ".po", "languages"
NOTEPADS_ENDING = ".po.txt"  # Windows hides the part that Notepad adds.
LARGEST_PO = 4 * MEBIBYTE
MOST_MESSAGES, MOST_MISTAKES = 20_000, 100
_LINE = re.compile(r'(?:(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])[ \t]*)?("[^"\\]*+(?:\\.[^"\\]*+)*+")')
_FUZZY = re.compile(r"#,.*\bfuzzy\b")
_CHARSET = re.compile(rb'"Content-Type:[^"\n]{0,80}charset=([\w.:-]{1,40})', re.IGNORECASE)
_LANGUAGE = re.compile(rb'"Language: *([\w-]{2,20})', re.IGNORECASE)
_UNCLOSED = re.compile(r'[^"]*"[^"\\]*+(?:\\.[^"\\]*+)*+')
_PLURAL_KEYWORDS = ["msgid", "msgid_plural", *(f"msgstr[{form}]" for form in range(MOST_FORMS))]


@dataclass
class PoFile:
    name: str
    code: str = ""  # This is empty if the file cannot be used at all.
    language_name: str = ""  # The header `X-Language-Name` gives this, for a language that Babel does not know.
    rule: PluralRule | None = None
    messages: dict[tuple[str | None, str, str | None], str | Plural] = field(default_factory=dict)
    lines: dict[MessageKey, int] = field(default_factory=dict)
    keys: set[MessageKey] = field(default_factory=set)  # The header and untranslated entries are among these.
    mistakes: list[str] = field(default_factory=list)

    def note(self, line: int, cause: str) -> None:
        """Raises `_Hopeless` when there have been too many."""
        self.mistakes.append(f"{self.name}:{line}: {plain(cause, 300)}")
        if len(self.mistakes) == MOST_MISTAKES:
            raise _Hopeless(line, "there are too many mistakes, so the rest is not read")


class _Hopeless(Exception):
    pass


class _Entries(Catalog):
    """This keeps the entries as they were written. A `Catalog` gives up on a file for one bad header."""

    num_plurals = MOST_FORMS

    def __init__(self) -> None:
        super().__init__()
        self.written: list[Message] = []

    def __setitem__(self, key: object, message: Message) -> None:
        self.written.append(message)


@lru_cache(32)
def read_po_file(name: str, data: bytes) -> PoFile:
    """The language is the one that the file is named for, or else the one in its header."""
    file = PoFile(name)
    try:
        lines, entries = [each.strip() for each in text_of(name, data).split("\n")], _Entries()
        PoFileParser(entries, abort_invalid=True).parse(_well_formed(lines, file))
        header = next((str(entry.string) for entry in entries.written if not entry.id), "")
        fields = {key.strip().lower(): text.strip() for key, text in re.findall(r"(?m)^([^:\n]*):(.*)", header)}
        file.code = _language_of(name, fields.get("language", ""))
        file.language_name = plain(fields.get("x-language-name", ""), 40)
        file.rule = _rule_of(fields.get("plural-forms", ""), lines, file)
        for entry in entries.written:
            file.keys.add(MessageKey(entry.context, *_english_of(entry)))
            if entry.id and not entry.fuzzy:
                _take(entry, file.rule, file)
    except _Hopeless as error:
        file.mistakes.append("{}:{}: {}".format(name, *error.args))
    return file


def named_language(name: str) -> str | None:
    """Return the language that a file's name alone tells."""
    code = code_of(PurePath(name).stem)
    return code if code and locale_of(code) else None


def _language_of(name: str, header: str) -> str:
    if code := named_language(name) or code_of(header) or code_of(PurePath(name).stem):
        return code
    raise _Hopeless(1, "it names no language; call it after one, such as fr.po, or give it the header 'Language: fr'")


def text_of(name: str, data: bytes) -> str:
    """Other modules call this only for a file that `read_po_file` could read."""
    if len(data) > LARGEST_PO:
        raise _Hopeless(1, f"it is larger than {describe_size(LARGEST_PO)}")
    declared = found[1].decode() if (found := _CHARSET.search(data)) and found[1] != b"CHARSET" else "utf-8"
    # An editor that saves UTF-8 leaves the header as it was, and hardly any other text is valid UTF-8.
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    line = 1
    for charset in ["utf-16"] if is_wide else ["utf-8-sig", declared, *_ansi(name, data)]:
        try:
            text = data.decode(charset).encode().decode()  # Some codecs let half a surrogate pair through.
            return text.replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
        except (LookupError, ValueError):
            break
    raise _Hopeless(line, f"this is not text in the charset {declared}; save the file as UTF-8")


def _ansi(name: str, data: bytes) -> list[str]:
    """Return the code page in which Notepad would have saved the file, unless it is UTF-8 with a few bad bytes."""
    text = data.decode(errors="replace")
    if len(text) - len(text.encode("ascii", "ignore")) > 2 * text.count("\ufffd"):
        return []
    header = found[1].decode() if (found := _LANGUAGE.search(data)) else ""
    return [code_page_of(named_language(name) or code_of(header) or "")]


def _well_formed(lines: list[str], file: PoFile) -> list[str]:
    """Blank the comments and the broken entries, and leave every other line in its place.

    Babel would take a line without its closing quote, and would stop at the first mistake that it does see.
    """
    kept = [""] * len(lines)
    entry: dict[int, str] = {}
    keywords: list[str] = []
    is_broken, count = False, 0

    def close() -> None:
        nonlocal is_broken
        named = keywords[keywords[:1] == ["msgctxt"] :]
        if named == ["msgid", "msgstr"] or (len(named) > 2 and named == _PLURAL_KEYWORDS[: len(named)]):
            for index, text in () if is_broken else entry.items():
                kept[index] = text
        elif not is_broken and (first := next((index for index in entry if entry[index][0] != "#"), None)) is not None:
            file.note(first + 1, "an entry is msgid and msgstr, or msgid, msgid_plural, msgstr[0], msgstr[1] and so on")
        entry.clear()
        keywords.clear()
        is_broken = False

    for index, line in enumerate(lines):
        has_ended = bool(keywords) and keywords[-1].startswith("msgstr")
        if not line or line[0] == "#":
            # An obsolete entry takes its flags with it.
            if has_ended or line.startswith("#~") or (is_broken and not line):
                close()
            if not keywords and _FUZZY.match(line):
                entry[index] = "#, fuzzy"
            continue
        is_stray = is_broken and "msgctxt" not in keywords
        if line.startswith(("msgctxt", "msgid ")) and (has_ended or "msgid" in keywords or is_stray):
            close()
        parts = _LINE.fullmatch(line)
        if parts is None or not (parts[1] or keywords):
            if not is_broken:
                usual = 'this line must read like msgstr "Text", with \\" for each quote in the text'
                file.note(index + 1, 'this line lacks its closing "' if _UNCLOSED.fullmatch(line) else usual)
            is_broken = True
            keywords.append(line.partition(" ")[0])
        elif parts[1]:
            keywords.append(parts[1])
            entry[index] = f"{parts[1]} {parts[2]}"
            if (count := count + (parts[1] == "msgid")) > MOST_MESSAGES:
                raise _Hopeless(index + 1, f"a file has at most {MOST_MESSAGES:,} messages")
        else:
            entry[index] = line
    close()
    return kept


def _rule_of(header: str, lines: list[str], file: PoFile) -> PluralRule | None:
    # A template has these words in the place of a rule.
    if not header or "INTEGER" in header:
        return usual_rule(file.code)
    try:
        return PluralRule(header)
    except ValueError as error:
        line = next((number for number, text in enumerate(lines, 1) if "plural-forms" in text.lower()), 1)
        file.note(line, f"Plural-Forms is no rule: {error}")
        return None


def _english_of(entry: Message) -> list[str]:
    return [entry.id] if isinstance(entry.id, str) else list(entry.id)


def _take(entry: Message, rule: PluralRule | None, file: PoFile) -> None:
    english = _english_of(entry)
    written = [entry.string] if isinstance(entry.string, str) else entry.string or ()
    texts = [unicodedata.normalize("NFC", text) for text in written]
    key, line = MessageKey(entry.context, *english), entry.lineno or 1
    translation: str | Plural
    if not any(texts):
        return
    if key.plural is None:
        translation, fault = texts[0], fault_in(texts[0], english)
    elif rule is None:
        return
    elif not all(forms := texts[: rule.forms]) or any(texts[rule.forms :]):
        translation, fault = "", f"this language needs the forms msgstr[0] to msgstr[{rule.forms - 1}]"
    else:
        faults = (fault_in(text, english, is_singular=form in rule.singulars) for form, text in enumerate(forms))
        translation, fault = Plural(tuple(forms), rule), next(filter(None, faults), "")
    if fault:
        file.note(line, fault)
    else:
        file.messages[key], file.lines[key] = translation, line
