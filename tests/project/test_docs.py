import re

from tools.reference import GUIDE, current_guide

ROOT = GUIDE.parent.parent


def test_the_console_reference_is_current():
    assert GUIDE.read_text(encoding="utf-8") == current_guide(), "run: python -m tools.reference"


def anchors(page):
    text = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.M)}


def test_every_link_in_the_docs_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *GUIDE.parent.glob("*.md")]
    links = [
        (page.parent / file if file else page, anchor)
        for page in pages
        for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8"))
    ]
    assert links
    assert [(path.name, at) for path, at in links if not path.exists() or (at and at not in anchors(path))] == []


def test_every_file_that_the_architecture_names_is_there():
    paths = re.findall(r"`(\w+/[\w/.]*\.(?:py|toml))`", GUIDE.with_name("architecture.md").read_text("utf-8"))
    assert paths
    assert [path for path in paths if not (ROOT / path).exists() and not (ROOT / "src/redmire" / path).exists()] == []
