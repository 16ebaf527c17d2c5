"""The odds calculator."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import cast

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QFrame, QWidget

from listbuilder.app.choices import usable
from listbuilder.app.odds import chance_text, fraction_text, outcome_title
from listbuilder.app.sim_report import sentence
from listbuilder.core.errors import ListbuilderError
from listbuilder.core.force import Force
from listbuilder.core.forms import Flag
from listbuilder.core.origin import in_words
from listbuilder.core.roster import Roster, Unit
from listbuilder.gui.kit.form_editor import FormEditor
from listbuilder.gui.kit.keyboard import tab_as_laid_out
from listbuilder.gui.kit.open_list import OpenList
from listbuilder.gui.kit.opponents import OpponentPicker
from listbuilder.gui.kit.theme import icon
from listbuilder.gui.kit.widgets import STRETCH, button, column, label, panel, row, scrolling, set_role
from listbuilder.gui.sim.canvas import RIGHT, SIDES, Canvas, Painted

Choice = tuple[Roster, Unit]
_ROW = 28


class UnitPanel(QFrame):
    """The attacker or the target: a unit of either list or a new one, and a form that edits this copy."""

    changed = Signal()

    def __init__(self, title: str, force: Force) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._force = force
        self._choices: dict[int, Choice] = {}
        self.choice: Choice = (force.roster, Unit())
        self.picker = QComboBox()
        self.picker.setAccessibleName(title)
        self.picker.setMaxVisibleItems(22)
        self.picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.picker.setMinimumContentsLength(12)
        self.picker.currentIndexChanged.connect(self._pick)
        self.form = FormEditor()
        self.form.edited.connect(self._edit)
        area = scrolling(column(self.form, STRETCH))
        layout = column(label(title, "heading"), self.picker, area, grow=area)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)

    def offer(self, groups: Sequence[Sequence[tuple[str, str, Choice]]]) -> None:
        """Fill the picker with groups of text, colour and unit."""
        self._choices = {}
        with QSignalBlocker(self.picker):
            self.picker.clear()
            for group in filter(None, groups):
                if self._choices:
                    self.picker.insertSeparator(self.picker.count())
                for text, role, (roster, unit) in group:
                    self._choices[self.picker.count()] = (roster, unit)
                    self.picker.addItem(icon(self._force.with_roster(roster).emblem(unit), role), text)

    def show_choice(self, choice: Choice) -> None:
        """Show a unit without reporting a change."""
        roster, unit = self.choice = choice
        index = next((index for index, offered in self._choices.items() if offered == choice), -1)
        with QSignalBlocker(self.picker):
            self.picker.setPlaceholderText(f"{self._force.kind(unit)}, as set below")
            self.picker.setCurrentIndex(index)
        fields = self._force.lists.unit_form(roster, unit)
        # An exclusive flag is a unit's place in its list, which one attack does not have.
        self.form.show_form([f for f in fields if not (isinstance(f, Flag) and f.exclusive)], unit.values)

    def _pick(self, index: int) -> None:
        if index in self._choices:
            self.show_choice(self._choices[index])
            self.changed.emit()

    def _edit(self, key: str, value: object) -> None:
        roster, unit = self.choice
        if key == self._force.game.kind_key:
            unit = replace(self._force.lists.with_kind(roster, unit, str(value)), name="")
        else:
            unit = unit.with_values({key: value})
        self.show_choice((roster, unit))
        self.changed.emit()


class OddsChart(Painted):
    """Each outcome's chance, as a bar, a percentage and a fraction."""

    def __init__(self) -> None:
        super().__init__("Odds")
        self.outcomes: dict[str, dict[str, Fraction]] = {}

    def show_odds(self, outcomes: Mapping[str, Mapping[str, Fraction]]) -> None:
        """Show the outcomes for target and attacker. An attacker that risks nothing takes one line."""
        self.outcomes = {
            who: {name: p for name, p in chances.items() if p or who == "target" or 1 not in chances.values()}
            for who, chances in outcomes.items()
        }
        self.setFixedHeight(sum(_ROW * (len(chances) + 1) + 6 for chances in self.outcomes.values()))
        self.redraw(
            "; ".join(
                f"{who} {name}: {chance_text(chance)}"
                for who, chances in self.outcomes.items()
                for name, chance in chances.items()
            )
        )

    def draw(self, canvas: Canvas) -> None:
        rows = [entry for chances in self.outcomes.values() for entry in chances.items()]
        names = min(max((canvas.width_of(outcome_title(name), 13) for name, _ in rows), default=0), 190) + 12
        exact = max((canvas.width_of(fraction_text(chance)) for _, chance in rows), default=0) + 12
        bars = self.width() - names - exact - 62
        top = 0.0
        for who, chances in self.outcomes.items():
            canvas.text(QRectF(0, top, self.width(), _ROW), f"The {who} ends up", size=14, bold=True)
            for name, chance in chances.items():
                top += _ROW
                canvas.text(QRectF(0, top, names - 8, _ROW), outcome_title(name), size=13)
                canvas.meter(QRectF(names, top + 7, bars, _ROW - 14), float(chance), SIDES[who == "target"])
                role = "text" if chance else "muted"
                canvas.text(QRectF(names + bars, top, 62, _ROW), chance_text(chance), RIGHT, role, 14, True)
                canvas.text(
                    QRectF(self.width() - exact, top, exact, _ROW), fraction_text(chance), RIGHT, "muted"
                )
            top += _ROW + 6


class OddsDialog(QDialog):
    """Any attacker against any target, under the open list's rules. Nothing here edits the list."""

    def __init__(self, open_list: OpenList, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Exact Odds")
        self._force = force = open_list.force
        self._chosen: dict[str, object] = {}
        self.picker = OpponentPicker(open_list, self, any_rules=True)
        self.picker.setMinimumWidth(320)
        self.picker.changed.connect(self._meet)
        self.attacker, self.target = UnitPanel("Attacker", force), UnitPanel("Target", force)
        self.options = FormEditor()
        self.options.edited.connect(self._choose)
        self.title = label(role="title", wrap=True)
        self.chart = OddsChart()
        self.working = label(wrap=True)
        self.working.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.swap = button("&Swap Attacker and Target", self._swap, "swap-horizontal")
        for unit_panel in (self.attacker, self.target):
            unit_panel.changed.connect(self._work_out)

        rules = force.rules
        under = f"Computed, not sampled, under this list's rules: {rules.book.editions[rules.edition].title}"
        under += ", with house rules" * bool(rules.house_rules)
        self.notes = label(f"{under}. {rules.notice}", "muted", True)
        answer = scrolling(column(self.title, self.chart, self.working, STRETCH, self.notes, spacing=10))
        modifiers = scrolling(column(self.options, STRETCH))
        attack = panel(column(label("The attack", "heading"), modifiers, grow=modifiers), 12)
        body = row(spacing=8)
        for part, share in (
            (self.attacker, 5),
            (self.target, 5),
            (attack, 5),
            (panel(column(answer), 14), 7),
        ):
            body.addWidget(part, share)
        cast(QFormLayout, self.options.layout()).setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        footer = row(
            label("Opponent"),
            self.picker,
            self.swap,
            STRETCH,
            button("Close", self.reject),
        )
        self.setLayout(column(body, footer, grow=body, spacing=10))
        self._meet(opening=True)
        # Games differ widely in how long their forms are.
        tallest = max(
            form.sizeHint().height() for form in (self.attacker.form, self.target.form, self.options)
        )
        self.resize(1260, min(max(tallest + 150, 500), 660))
        self.attacker.picker.setFocus()

    def _meet(self, opening: bool = False) -> None:
        """Offer both lists' units and every kind, and aim at the opponent's first."""
        ours, theirs = self._force, self.picker.opponent() or self._force
        groups = [
            [(f"{side.unit_name(u)} ({side.name})", role, (side.roster, u)) for u in side.roster.units]
            for side, role in zip((ours, theirs), SIDES, strict=True)
        ]
        # A unit of no list has none of the rules that a list picks for itself.
        kinds = {
            option.value: replace(side.roster, values={})
            if side.lists.own_rules(side.roster)
            else side.roster
            for side in (theirs, ours)
            for option in ours.lists.catalogue(side.roster)
        }
        fresh = [(f"Any {kind}", "muted", (r, ours.lists.new_unit(r, kind))) for kind, r in kinds.items()]
        for unit_panel in (self.attacker, self.target):
            unit_panel.offer([groups[0], groups[1] if theirs is not ours else [], fresh])
        self.target.show_choice((groups[1] or fresh)[0][2])
        # The first unit may be one that cannot attack, and an answer is a better opening than a refusal.
        attackers = [choice for _, _, choice in groups[0] + fresh] if opening else [self.attacker.choice]
        for choice in attackers:
            self.attacker.show_choice(choice)
            if self._work_out():
                break

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Forms are rebuilt as choices change, and Qt puts new widgets last, so the order is set afresh."""
        tab_as_laid_out(self)
        return super().focusNextPrevChild(forward)

    def _choose(self, key: str, value: object) -> None:
        self._chosen[key] = value
        self._work_out()

    def _swap(self) -> None:
        attacker, target = self.attacker.choice, self.target.choice
        self.attacker.show_choice(target)
        self.target.show_choice(attacker)
        self._work_out()

    def _work_out(self) -> bool:
        force, attacker, target = self._force, self.attacker.choice[1], self.target.choice[1]
        self.title.setText(f"{force.unit_name(attacker)} attacks {force.unit_name(target)}")
        try:
            play = force.play.between(self.attacker.choice[0], self.target.choice[0])
            fields = play.attack_form(attacker, target)
            options = usable(fields, self._chosen)
            self.options.show_form(fields, options)
            odds = play.odds(attacker, target, options)
        except ListbuilderError as error:
            self.chart.show_odds({})
            self.working.setText(sentence(str(error)))
            set_role(self.working, "warn")
            return False
        self.chart.show_odds(odds.outcomes)
        self.working.setText(in_words(odds.working))
        set_role(self.working, "")
        return True
