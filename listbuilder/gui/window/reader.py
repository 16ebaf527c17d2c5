"""Pages to read inside the app: a game's rules with their origins, the keys, and the credits."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.metadata import version

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QLineEdit, QTabWidget, QTextBrowser, QWidget

from listbuilder.app.registry import GAME_IDS, rulebook
from listbuilder.core.content import Block, Flowchart, Heading, Stats, Table, Text
from listbuilder.core.force import Force
from listbuilder.core.origin import LEGEND, Origin
from listbuilder.core.rules import shown
from listbuilder.gui.kit.theme import colours
from listbuilder.gui.kit.widgets import button, column, label, row
from listbuilder.gui.window.examples import Picture, examples_page

_KEYS = (
    ("Ctrl+1, Ctrl+2, Ctrl+3", "Go to the units on offer, the list, or the checklist"),
    ("Enter", "Add the unit on offer; open or finish a cell"),
    ("Any letter or digit", "Replace the cell"),
    ("Tab", "The next cell while editing; otherwise the next part of the window"),
    ("+ and −", "Step a number"),
    ("Space", "Tick a box, or make the leader"),
    ("Ctrl+D, Del", "Duplicate or remove the row"),
    ("Alt+Up, Alt+Down", "Move the row"),
    ("Ctrl+K", "Lock the row, so that no tool changes it"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Ctrl+V", "Paste a list or a share code"),
    ("Ctrl+P, Ctrl+R", "Print; Quick Sim"),
    ("Ctrl+G", "Play on Screen. There, the arrow keys and Enter work the list and then the board"),
    ("Ctrl+B", "Beside the Table"),
    ("Ctrl+L, Ctrl+Tab", "Library; the next open list"),
)


class ReaderDialog(QDialog):
    """A tab for each page, and a search."""

    def __init__(self, title: str, pages: Mapping[str, Sequence[Block | Picture]], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Pages")
        self.pages = [QTextBrowser() for _ in pages]
        for page, (name, blocks) in zip(self.pages, pages.items(), strict=True):
            page.setAccessibleName(name)
            page.document().setDocumentMargin(16)
            for block in blocks:
                if isinstance(block, Picture):
                    image = QTextDocument.ResourceType.ImageResource
                    page.document().addResource(image, QUrl(block.name), block.image)
            page.setHtml(blocks_html(blocks))
            self.tabs.addTab(page, name)
        self.search = QLineEdit(placeholderText="Find (Enter for the next)")
        self.search.setAccessibleName("Find")
        self.search.returnPressed.connect(self._find)
        bottom = row(self.search, label(LEGEND, "muted"), button("Close", self.reject), grow=self.search)
        self.setLayout(column(self.tabs, bottom))
        self.resize(860, 640)

    def _find(self) -> None:
        page = self.pages[self.tabs.currentIndex()]
        if not page.find(self.search.text()):
            page.moveCursor(QTextCursor.MoveOperation.Start)
            page.find(self.search.text())


def rules_pages(force: Force) -> dict[str, Sequence[Block | Picture]]:
    """The rules that this list is played by."""
    rules, book = force.rules, force.rules.book
    opening = (
        book.credit,
        book.provenance,
        rules.notice,
        *(f"Your house rule: {r}" for r in rules.house_rules),
    )
    values = tuple(
        (rules.label(path), shown(value), rules.origin(*path).meaning) for path, value in rules.values()
    )
    return {
        "How to play": [
            Heading(book.title + f", {book.editions[rules.edition].title}" * (len(book.editions) > 1)),
            *(Text("", line) for line in opening if line),
            *force.lists.own_rules(force.roster),
            *force.paper.reference(),
        ],
        "Examples": examples_page(force),
        "Our rulings": [Text(ruling.topic, ruling.text, ruling.origin) for ruling in book.rulings],
        "Every value": [Table(f"Data version {book.version}", ("Rule", "Value", "Whose"), values)],
    }


def about_pages() -> dict[str, Sequence[Block]]:
    """The keys and the credits."""
    return {
        "Keys": [Table("", ("Key", "What it does"), _KEYS, "On a Mac, Ctrl is Command and Alt is Option.")],
        "Credits": [
            Heading(f"Listbuilder {version('listbuilder')}"),
            Text(
                "",
                "The games are their authors'. The wording of the rules here is ours, and so is any mistake.",
            ),
            *(Text(book.title, book.credit) for book in map(rulebook, GAME_IDS)),
            Text(
                "Made with", "Qt for Python (LGPL 3), ReportLab, PDFium, Noto Sans and Material Design Icons."
            ),
        ],
    }


def blocks_html(blocks: Iterable[Block | Picture]) -> str:
    """Blocks as a text browser takes them."""
    return "".join(map(_html, blocks))


def _html(block: Block | Picture) -> str:
    match block:
        case Picture():
            size = block.image.deviceIndependentSize()
            return f"<p><img src='{block.name}' width={size.width():.0f} height={size.height():.0f}></p>"
        case Heading():
            return f"<h2 style='color:{colours().accent}'>{escape(block.title)}</h2>"
        case Text():
            return f"<p>{_title(block.title, block.origin)} {escape(block.body)}</p>"
        case Stats():
            labels, values = zip(*block.items, strict=True)
            return f"<p>{_title('', block.origin)}</p>{_table(labels, [values])}"
        case Table():
            table = _table(block.header, block.rows)
            return f"<p>{_title(block.title, block.origin)}</p>{table}<p>{escape(block.note)}</p>"
        case Flowchart():
            return f"<p>{_title(block.title, block.origin)}</p>{_flowchart(block)}"
    return ""


def _flowchart(chart: Flowchart) -> str:
    """Questions down the left, and what each leads to on the right."""
    theme = colours()

    def box(text: str, edge: str) -> str:
        style = f"border:2px solid {edge}; padding:7px"
        return (
            f"<td width=280 align=center valign=middle bgcolor='{theme.raised}' style='{style}'>{text}</td>"
        )

    def arrow(text: str) -> str:
        return f"<td align=center valign=middle style='padding:3px 12px'>{escape(text)}</td>"

    rows = [box(escape(chart.start), theme.edge), arrow("↓")]
    for step in chart.steps:
        question = box(f"<b>{escape(step.question)}</b>", theme.accent)
        rows.append(question + arrow(f"{step.answer} →") + box(escape(step.result), theme.edge))
        rows.append(arrow(f"↓ {step.otherwise}"))
    rows.append(box(escape(chart.end), theme.edge))
    return f"<table style='border-collapse:collapse'>{''.join(f'<tr>{cells}</tr>' for cells in rows)}</table>"


def _title(title: str, origin: Origin) -> str:
    whose = f" <i>({origin.mark} {origin.meaning})</i>" if origin.mark else ""
    return f"<b>{escape(title)}</b>{whose}"


def _table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    theme = colours()
    lines = ["".join(f"<th align=left bgcolor='{theme.raised}'>{escape(cell)}</th>" for cell in header)]
    lines += ["".join(f"<td>{escape(cell)}</td>" for cell in cells) for cells in rows]
    style = f"border-collapse:collapse; border-style:solid; border-color:{theme.line}"
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f"<table border=1 cellpadding=4 style='{style}'>{body}</table>"
