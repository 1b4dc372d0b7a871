"""`redmire language`: starting and checking a translation."""

from pathlib import Path
from typing import Annotated

import typer

from redmire.cli.options import Home, failing_on
from redmire.console.log import Level, LogLine
from redmire.frontends.output import complain, print_line, say
from redmire.mods.manifest import ModError
from redmire.resources.errors import ResourceError, explained
from redmire.resources.files import read_file, replacing
from redmire.storage.home import home_folder

cli = typer.Typer(help="Start and check translations.", no_args_is_help=True)

OfMod = Annotated[
    str | None, typer.Option("--mod", metavar="MOD", help="For this mod or map: an id, or a folder's or zip's path.")
]


@cli.command()
def template(
    file: Annotated[Path, typer.Argument(help="A name such as fr.po, or one that ends in .pot for any language.")],
    mod: OfMod = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file, and lose its translations.")] = False,
    home: Home = None,
) -> None:
    """Write every message of the game, or of a mod, to a file to translate. A .po file keeps what it has."""
    from redmire.languages.catalogue import Catalogue
    from redmire.languages.codes import code_of
    from redmire.languages.po_file import LARGEST_PO
    from redmire.languages.sources import SHIPPED_LANGUAGES, files_for, po_sources_in
    from redmire.languages.template import completed, key_of, template_of
    from redmire.mods.messages import messages_for

    with failing_on(ModError, ResourceError):
        messages = messages_for(mod, home_folder(home))
        with explained(f"Cannot write '{file}'"):
            code = "" if file.suffix.lower() == ".pot" else code_of(file.stem) if file.suffix.lower() == ".po" else None
            if code is None:
                raise ResourceError("name it after its language, such as fr.po, or end it in .pot")
            shipped = Catalogue(each.messages for each in files_for(code, po_sources_in(SHIPPED_LANGUAGES))).messages
            if force or not file.exists():
                data = template_of(messages, code, shipped)
                done = f"Wrote {len(set(map(key_of, messages))):,} messages to {file}"
            elif code:
                data, count = completed(file.name, read_file(file, LARGEST_PO), messages, shipped)
                done = f"Added {count:,} messages to {file}, and kept all that it had"
            else:
                raise ResourceError("it exists. Add --force to replace it")
            file.parent.mkdir(parents=True, exist_ok=True)
            with replacing(file) as written:
                written.write(data)
    say(done)


@cli.command()
def check(files: list[Path], mod: OfMod = None, home: Home = None) -> None:
    """Look for mistakes in .po files, and count what they translate. Exits 1 if one has a mistake."""
    from redmire.languages.codes import english_name
    from redmire.languages.sources import po_source
    from redmire.languages.template import games_messages, key_of
    from redmire.mods.messages import messages_for

    with failing_on(ModError, ResourceError):
        wanted = set(map(key_of, messages_for(mod, home_folder(home))))
    # A mod may also correct the game, and any file may leave out a context.
    known = wanted | set(map(key_of, games_messages())) if mod else wanted
    loose = {(None, *key[1:]) for key in known} - known
    read = [po_source(path).file for path in files]
    for file in read:
        for key, line in file.lines.items():
            if key not in known and key not in loose:
                contexts = sorted(str(each[0]) for each in known if each[0] and each[1:] == key[1:])
                hint = f'; there is one with msgctxt "{contexts[0]}"' if contexts else ""
                owner = "the mod and the game have" if mod else "the game has"
                note = f"Warning: {file.name}:{line}: {owner} no such message{hint}"
                print_line(LogLine(note, Level.WARNING))
        if file.mistakes:
            complain("\n".join(file.mistakes))
        if file.code:
            without_context = loose & file.messages.keys()
            done = {key for key in known if key in file.messages or (None, *key[1:]) in without_context}
            share = f"{len(done & wanted):,} of {len(wanted):,} messages"
            share += f", and {len(done - wanted):,} of the game's," if done - wanted else ""
            say(f"{file.name} translates {share} into {english_name(file.code)}")
    raise typer.Exit(any(file.mistakes for file in read))
