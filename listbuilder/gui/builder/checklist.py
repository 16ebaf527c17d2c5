"""The verdict: the rules that do not hold yet, the chosen one's arithmetic, and the fixes on offer."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from listbuilder.app import settings
from listbuilder.app.naming import wrappable
from listbuilder.core.force import Force
from listbuilder.core.roster import Unit
from listbuilder.core.verdict import Check
from listbuilder.core.words import counted, listed
from listbuilder.gui.builder.fix_bar import FixBar, Offer
from listbuilder.gui.builder.rule_grid import RuleGrid, Standing
from listbuilder.gui.kit import prompts
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.task import Job, Task
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, row, scrolling, set_role

_PAUSE_MS = 150
_MOST_EXPLANATION = 190
_SCROLL_BAR = 12
_ALL_RULES = "all_rules"


class Checklist(QWidget):
    """`chosen` carries the broken check whose units and tiles are to be marked, or None.

    It is only as tall as what it has to say. The rules that hold show on request.
    """

    chosen = Signal(object)
    mended = Signal()  # A fix is taken, and its button is about to go.
    said = Signal(str)

    def __init__(self, open_list: OpenList) -> None:
        super().__init__()
        self._open_list = open_list
        self._rule = ""
        self._upright = False
        self._arrivals: dict[int, int] = {}  # The cost of each row that came when the points had run out.
        self._sign = label()
        self.headline = label(role="good")
        self.make_legal_button = button("Make Legal…", self.make_legal, "auto-fix")
        self.all_rules = button("All Checks", self._toggled, "format-list-checks")
        self.all_rules.setCheckable(True)
        self.all_rules.setChecked(settings.recall(_ALL_RULES, False))
        self.grid = RuleGrid()
        self.grid.currentRowChanged.connect(self._choose)
        self.detail = label(wrap=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.fixes = FixBar()
        self.fixes.taken.connect(self._take)
        self._explanation = scrolling(column(self.detail, self.fixes, STRETCH, spacing=4))
        self._explanation.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = row(self._sign, self.headline, self.make_legal_button, STRETCH, self.all_rules)
        layout = column(top, self.grid, self._explanation, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self._task = Task(self)
        self._task.done.connect(self._offer)
        self._task.failed.connect(lambda: self._offer([]))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._look_for_fixes)
        open_list.changed.connect(self._edited)

    def stand(self, upright: bool) -> None:
        """Be a tall strip beside a map, with every rule, or a wide one under the list."""
        self._upright = upright
        self.headline.setWordWrap(upright)
        self.all_rules.setHidden(upright)
        self.refresh()

    def take_focus(self) -> None:
        """Move the keyboard to the rules, showing them all if none is on show."""
        if self.grid.isHidden():
            self.all_rules.setChecked(True)
            self.refresh()
        self.grid.setFocus()

    def welcome(self, unit: Unit) -> None:
        """Note a unit that was just added. If too few points were left for it, offer to share them again."""
        force = self._open_list.force
        cost, verdict = force.lists.cost(unit), force.verdict
        self._arrivals.pop(unit.id, None)
        if verdict.points >= verdict.limit > cost * len(force.miniatures):
            self._arrivals[unit.id] = cost
            self._pause.start()

    def make_legal(self) -> None:
        """Show what would mend every broken rule, and on the player's word do it in one edit."""
        self._preview(None, "Make Legal")

    def refresh(self) -> None:
        """Show the verdict, and the chosen rule or else the first that does not hold."""
        force, check = self._open_list.force, self._check()
        standings = [(each, _standing(force, each)) for each in force.verdict.checks]
        self._show_headline(sum(standing is Standing.BROKEN for _, standing in standings))
        if not (self._upright or self.all_rules.isChecked()):
            standings = [pair for pair in standings if not pair[0].passed]
        with QSignalBlocker(self.grid):
            self.grid.show_checks(standings)
            self.grid.setCurrentRow(self.grid.checks.index(check) if check in self.grid.checks else -1)
        self.grid.setVisible(bool(standings))
        self.detail.setText(self._explained())
        self.chosen.emit(check if check and _standing(force, check) is Standing.BROKEN else None)
        self._task.cancel()
        if (check and not check.passed and force.roster.units) or self._newcomers():
            self.fixes.setEnabled(False)  # They stay in place until the new ones come, so that nothing jumps.
            self._pause.start()
        else:
            self._pause.stop()
            self.fixes.show_offers([])
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _show_headline(self, broken: int) -> None:
        force = self._open_list.force
        if broken:
            standing, text = Standing.BROKEN, f"Illegal: {counted(broken, 'rule')} broken"
        elif force.verdict.legal:
            standing, text = Standing.PASSED, "Legal"
        else:
            standing = Standing.TO_DO
            text = "Unfinished" if force.roster.units else "Steps to a legal list"
        sign, role = standing.value
        self._sign.setPixmap(icon(sign, role).pixmap(20, 20))
        own_rules = force.rules.house_rules and standing is not Standing.TO_DO
        self.headline.setText(f"{text}, with your house rules" if own_rules else text)
        set_role(self.headline, "heading" if standing is Standing.TO_DO else role)
        self.make_legal_button.setVisible(bool(broken))

    def _explained(self) -> str:
        force = self._open_list.force
        if check := self._check():
            return wrappable(check.message)
        notes = wrappable(" ".join([*force.verdict.warnings, force.rules.notice]))
        if notes or not force.roster.units:
            return notes or "Each rule is checked as you go."
        return "Ready to play. Print the cards, or press Quick Sim to see whether tonight's matchup is fair."

    def _fit(self) -> None:
        """Give the explanation and its fixes the height that they need. Only a very long one scrolls."""
        width = self.width() - _SCROLL_BAR
        self.fixes.fit(width)
        needed = self.detail.heightForWidth(width)
        if not self.fixes.isHidden():
            needed += self.fixes.sizeHint().height() + 4
        height = min(needed + 2, _MOST_EXPLANATION)
        self._explanation.setMinimumHeight(0 if self._upright else height)
        self._explanation.setMaximumHeight(self.maximumHeight() if self._upright else height)

    def _check(self) -> Check | None:
        force = self._open_list.force
        chosen = [check for check in force.verdict.checks if check.rule == self._rule]
        problems = sorted(force.verdict.problems, key=force.verdict.to_do) if force.roster.units else []
        return next(iter(chosen or problems), None)

    def _newcomers(self) -> list[Unit]:
        """The rows that came too late for their share of the points, and are still as they came."""
        force = self._open_list.force
        if not self._arrivals or force.verdict.points < force.verdict.limit:
            return []
        arrived = (unit for unit in force.roster.units if unit.id in self._arrivals)
        return [unit for unit in arrived if force.lists.cost(unit) == self._arrivals[unit.id]]

    def _edited(self) -> None:
        if all(check.rule != self._rule for check in self._open_list.force.verdict.problems):
            self._rule = ""
        self.refresh()

    def _toggled(self) -> None:
        settings.remember(_ALL_RULES, self.all_rules.isChecked())
        self._edited()

    def _choose(self, number: int) -> None:
        if number >= 0:
            self._rule = self.grid.checks[number].rule
            self.refresh()

    def _look_for_fixes(self) -> None:
        force, check = self._open_list.force, self._check()
        sharing = check is None or check.rule == "points"
        newcomers = [unit.id for unit in self._newcomers()] if sharing else []
        self._task.start(lambda job: _offers(force, check, newcomers, job))

    def _offer(self, offers: list[Offer]) -> None:
        self.fixes.show_offers(offers)
        if offers and self._check() is None:
            names = listed(map(self._open_list.force.unit_name, self._newcomers()))
            self.detail.setText(wrappable(f"The points ran out for {names}. {self._explained()}"))
        self._fit()

    def _take(self, offer: Offer) -> None:
        if offer.needs_preview:
            self._preview(offer, "Fix")
        else:
            self._apply(offer, "Fix", offer.text)

    def _preview(self, offer: Offer | None, name: str) -> None:
        from listbuilder.gui.builder.make_legal import ChangesDialog

        dialog = ChangesDialog(self._open_list.force, self, offer)
        if prompts.run(dialog) and dialog.offer:
            self._apply(dialog.offer, name, f"{counted(len(dialog.offer.changes), 'change')} made.")

    def _apply(self, offer: Offer, name: str, news: str) -> None:
        self.mended.emit()
        self._open_list.edit(offer.fix.roster, name)
        self.said.emit(news)


def _standing(force: Force, check: Check) -> Standing:
    if check.passed:
        return Standing.PASSED
    return Standing.TO_DO if force.verdict.to_do(check) or not force.roster.units else Standing.BROKEN


def _offers(force: Force, check: Check | None, newcomers: list[int], job: Job) -> list[Offer]:
    from listbuilder.app.advice.changes import changes
    from listbuilder.app.advice.fixes import fair_share, fixes
    from listbuilder.app.advice.form_edits import size
    from listbuilder.gui.builder.make_legal import watching

    found = fixes(force, check, watching(job)) if check else []
    if newcomers and (shared := fair_share(force, newcomers)):
        others = sorted((f for f in found if f.roster != shared.roster), key=lambda f: -size(f.roster))
        found = [shared, *others[:1], *others[1:][-1:]]  # Any removal is last, and keeps its button.
    return [Offer(fix, changes(force, fix.roster)) for fix in found]
