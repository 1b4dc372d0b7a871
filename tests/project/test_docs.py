import re

from tools.reference import GUIDE, current_guide

ROOT = GUIDE.parent.parent


def test_the_console_reference_is_current():
    assert GUIDE.read_text(encoding="utf-8") == current_guide(), "run: python -m tools.reference"


def test_every_link_in_the_docs_leads_somewhere():
    pages = [ROOT / "README.md", *GUIDE.parent.glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
