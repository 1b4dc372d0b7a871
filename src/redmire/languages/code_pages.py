"""What Notepad calls "ANSI" is the code page of the language that Windows is set to."""

from redmire.languages.codes import lineage

_LANGUAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl sq sr_Latn",
    "cp1251": "be bg kk ky mk mn ru sr tt uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "gbk": "zh",
    "cp949": "ko",
    "cp950": "zh_Hant",
}


def code_page_of(code: str) -> str:
    return next((page for page, codes in _LANGUAGES.items() if lineage(code)[-1] in codes.split()), "cp1252")
