"""What players read goes through gettext. Console output, `status` and the command line do not.

Mark a whole sentence, name its placeholders, and translate it when it is shown:

    _("Player {number} is back in {seconds}").format(number=2, seconds=5)
    ngettext("{count} kill", "{count} kills", kills).format(count=kills)

A table that is built on import marks its text with `N_`, and whoever shows it calls `_`.
"""

import gettext

_language = gettext.NullTranslations()


def install(language: gettext.NullTranslations) -> None:
    """Translate with `language` from now on. A `NullTranslations` is English."""
    global _language
    _language = language


def _(message: str) -> str:
    # A catalogue keeps its own header under the empty message.
    return _language.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _language.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a message whose English has several meanings, of which `context` names one."""
    return _language.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue, and leave translating it to whoever shows it."""
    return message
