"""Small `.po` files for tests."""

RUSSIAN_RULE = "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"


def po(messages, header="Content-Type: text/plain; charset=UTF-8"):
    """A key is the English, or a context and the English. A list is a plural's forms, under both English ones."""
    entries = [f'msgid ""\nmsgstr "{header}\\n"']
    for key, text in messages.items():
        if isinstance(text, list):
            forms = "".join(f'\nmsgstr[{form}] "{each}"' for form, each in enumerate(text))
            entries.append(f'msgid "{key[0]}"\nmsgid_plural "{key[1]}"{forms}')
        else:
            context, english = key if isinstance(key, tuple) else (None, key)
            entries.append(f'msgctxt "{context}"\n' * bool(context) + f'msgid "{english}"\nmsgstr "{text}"')
    return "\n\n".join(entries) + "\n"


def write_po(path, messages, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(po(messages, **options), "utf-8")
    return path
