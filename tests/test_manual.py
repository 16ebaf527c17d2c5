"""The manual names what the window shows, links to what exists, and lists options only with the commands."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
NOT_FOR_PLAYERS = {"architecture", "benchmarks", "commands", "packages", "python"}
PLAYERS_PAGES = [page for page in (ROOT / "docs").rglob("*.md") if page.stem not in NOT_FOR_PLAYERS]
PUT_TOGETHER_BY_THE_APP = {"New Warband", "Archetypes"}


def text_of(path):
    return path.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_picture_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', text_of(page)):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_every_button_and_menu_entry_in_bold_is_spelt_as_in_the_app():
    source = "".join(map(text_of, (ROOT / "listbuilder").rglob("*.py"))).replace("&", "")
    names = {
        name
        for page in PLAYERS_PAGES
        for bold in re.findall(r"\*\*([A-Z][^*.=]*)\*\*", " ".join(text_of(page).split()))
        for name in bold.split(" › ")
    }
    assert len(names) > 80
    assert {name for name in names - PUT_TOGETHER_BY_THE_APP if f'"{name}' not in source} == set()


def test_options_of_commands_stand_only_with_the_commands():
    assert [page.name for page in PLAYERS_PAGES if re.search(r"[` ]--[a-z]", text_of(page))] == []
