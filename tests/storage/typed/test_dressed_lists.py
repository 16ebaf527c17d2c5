"""Random lists, dressed as people post them, are read as themselves or asked about: never as another list."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from listbuilder.app.importing import read_pasted
from listbuilder.app.registry import GAME_IDS, new_force
from listbuilder.core.forms import Flag, Group, Number, PickMany, filled
from listbuilder.core.game import THEMES

LISTS_OF_A_GAME = 150
TITLES = [
    "Ferry Guard",
    "Marsh Reavers",
    "Fen Column",
    "The Ash Patrol",
    "Odile's Own",
    "9th Foot",
    "Rust & Ruin",
]
NAMES = [
    "Korga",
    "Mudback",
    "Old Wick",
    "Obstinate",
    "Grey Pickets",
    "Blythe",
    "Éowa",
    "Red Three",
    "The Twins",
]
NUMBERS = [
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]


def random_list(game, rng):
    """Most fill their points. Some are unfinished, and some go over."""
    force = new_force(game)
    budget = force.verdict.limit * rng.choice([1, 1, 1, 1, 1, 0.6, 1.15])
    spent = 0
    for _ in range(12):
        unit = force.advice.recruit(force.roster, rng.choice(THEMES), rng)
        fields = force.lists.unit_form(force.roster, unit)
        values = {f.key: unit.values[f.key] for f in fields if unit.values.get(f.key)}
        count = 1 if values.get("leader") else rng.choice([1, 1, 1, 2, 2, 3, 4, 6])
        unit = replace(unit, values=values, count=count, name=rng.choice(NAMES))
        if spent + force.lists.cost(unit) * count <= budget or not spent:
            spent += force.lists.cost(unit) * count
            force = force.with_roster(force.roster.adding(unit))
    return force


def contents(force):
    """What a list is, whatever its names and however its rows are divided."""
    profiles = Counter()
    for unit in force.roster.units:
        values = filled(force.lists.unit_form(force.roster, unit), unit.values)
        profiles[
            repr({k: sorted(map(repr, v)) if isinstance(v, list | tuple) else v for k, v in values.items()})
        ] += unit.count
    return profiles, force.verdict.limit, force.roster.notes


class Writer:
    """Someone with habits, who keeps to them through a list."""

    def __init__(self, force, rng):
        self.force, self.rng = force, rng
        pick = rng.choice
        self.count = pick(
            ["{n}x {}", "{n} x {}", "{n} {}", "{} x{n}", "{} ×{n}", "{word} {}", "{} {n}x", "{} [{n}]"]
        )
        self.writes_ones = rng.random() < 0.4
        self.name = pick(
            ["{kind}", "{kind}", "{kind}", "{name}: {kind}", "{name} ({kind})", "{name} - {kind}"]
        )
        self.options = pick([", {}", ", {}", " ({})", ": {}", " with {}", "below"])
        self.cost = pick(
            [
                "",
                "",
                "",
                " ({line} pts)",
                " [{line}pts]",
                " – {line}",
                " | {line}pts",
                " @ {each} each",
                " = {line}",
            ]
        )
        self.might = pick(["M{}", "Might {}", "Might: {}", "cost"])
        self.leader = pick(["Leader", "leader", "General", "Warlord"])
        self.repeats = pick(["{n}x {}", "{} x{n}", "{n} {}"])
        self.bullet = pick(["", "", "- ", "* ", "• ", "{at}. ", "{at}) ", "{at} - "])
        if self.might == "cost" and not self.cost:
            self.cost = " ({line} pts)"

    def phrases(self, unit):
        for field in self.force.lists.unit_form(self.force.roster, unit)[1:]:
            value = unit.values.get(field.key)
            if not value:
                continue
            if field.key == "might":
                yield from [] if self.might == "cost" else [self.might.format(value)]
            elif isinstance(field, Number):
                yield f"{field.label} {value}"
            elif isinstance(field, Flag):
                yield self.leader if field.exclusive else field.label
            elif isinstance(field, Group):
                weapons = Counter(row["weapon"] for row in value)
                yield from (self.repeats.format(name, n=n) if n > 1 else name for name, n in weapons.items())
            else:
                yield from value if isinstance(field, PickMany) else [value]

    def lines(self, unit, at):
        force, phrases = self.force, list(self.phrases(unit))
        text = self.name.format(name=unit.name, kind=force.kind(unit))
        if unit.count > 1 or self.writes_ones:
            text = self.count.format(text, n=unit.count, word=NUMBERS[unit.count])
        if phrases and self.options != "below":
            text += self.options.format(", ".join(phrases))
        each = force.lists.cost(unit)
        line = self.bullet.format(at=at) + text + self.cost.format(each=each, line=each * unit.count)
        return [line, *(f"    • {phrase}" for phrase in phrases if self.options == "below")]

    def body(self):
        force, rng = self.force, self.rng
        groups = {option.value: option.group for option in force.lists.catalogue(force.roster)}
        heading = rng.choice([None, None, None, "## {kind}", "+ {group} +", "{group}:", "\n{shouted}"])
        lines = []
        for at, unit in enumerate(force.roster.units, 1):
            if heading:
                kind = force.kind(unit)
                lines += heading.format(kind=kind, group=groups[kind], shouted=groups[kind].upper()).split(
                    "\n"
                )
            lines += self.lines(unit, at)
            if rng.random() < 0.08:
                lines.append(rng.choice(["~~{}~~", "// {}", "[s]{}[/s]"]).format(self.lines(unit, at)[0]))
        return lines

    def table(self):
        force, rng = self.force, self.rng
        columns = {
            rng.choice(["Type", "Class", "Kind"]): force.kind,
            rng.choice(["Qty", "Count", "No. of units", "How many", "Number"]): lambda unit: unit.count,
            "Options": lambda unit: " and ".join(self.phrases(unit)),
            rng.choice(["Total", "Points"]): lambda unit: force.lists.cost(unit) * unit.count,
        }
        if rng.random() < 0.5:
            columns["Name"] = lambda unit: unit.name
        if rng.random() < 0.3:
            columns["Cost each"] = force.lists.cost
        titles = rng.sample(list(columns), len(columns))
        rows = [titles, *([str(columns[title](unit)) for title in titles] for unit in force.roster.units)]
        if rng.random() < 0.3:
            rows = [[str(at or "ID"), *row] for at, row in enumerate(rows)]
        join = rng.choice([",".join, ";".join, "\t".join, lambda row: f"| {' | '.join(row)} |"])
        return list(map(join, rows))


def dressed(force, rng):
    writer, verdict = Writer(force, rng), force.verdict
    is_table = rng.random() < 0.2
    titles = [
        "",
        "{}",
        "{}\n",
        "# {}\n",
        "**{}** ({limit} pts)",
        "++ {} [{limit}pts] ++\n",
        "{} - {limit} points\n",
    ]
    title = rng.choice(titles).format(rng.choice(TITLES), limit=verdict.limit)
    totals = [
        "",
        "",
        "Total: {}",
        "\nTotal: {} pts",
        "{} pts",
        "\n++ Total: [{}pts] ++",
        "{}/{limit}",
        "That's {} points.",
    ]
    total = rng.choice(totals).format(verdict.points, limit=verdict.limit)
    lines = "\n".join(
        filter(
            None, [title, *(line or " " for line in (writer.table() if is_table else writer.body())), total]
        )
    )
    carriers = [bare, bare, mail, forum] if is_table else [bare, mail, reply, forward, chat, forum]
    return rng.choice(carriers)(lines, force, rng)


def bare(text, force, rng):
    return text


def mail(text, force, rng):
    above = rng.choice(
        ["Hi Odile,\n\nHere is my list for Saturday:", "Hello all", "Evening! This is what I'm bringing."]
    )
    below = rng.choice(
        ["Thanks,\nPim", "see you at 7", "Cheers\nPim Okker\n0171 555 0199", "Sent from my phone"]
    )
    return f"{above}\n\n{text}\n\n{below}"


def reply(text, force, rng):
    old = "\n".join(Writer(force, rng).body())
    if rng.random() < 0.5:
        return f"{mail(text, force, rng)}\n\n-----Original Message-----\nFrom: Pim\nSent: 3 March\n\n{old}"
    return f"New version below:\n\n{text}\n\nOn 3 March 2026, Pim wrote:\n> " + old.replace("\n", "\n> ")


def forward(text, force, rng):
    return "Here it is again.\n\nOn Tue, 3 Mar 2026 at 19:02, Pim wrote:\n> " + text.replace("\n", "\n> ")


def chat(text, force, rng):
    if rng.random() < 0.3:
        return f"Pim — Today at 3:15 PM\n{text}\nOdile — Today at 3:20 PM\nnice, see you there"
    stamp = rng.choice(
        ["[3:15 PM] {}: ", "[14/03/2026, 19:02:30] {}: ", "14/03/2026, 19:02 - {}: ", "19:02 <{}> "]
    )
    messages = [text] if rng.random() < 0.5 else [line for line in text.split("\n") if line.strip()]
    return "\n".join(
        [*(stamp.format("Pim") + message for message in messages), stamp.format("Odile") + "looks good"]
    )


def forum(text, force, rng):
    above = "[quote=Odile]What are you taking?[/quote]\n[b]This is my current plan:[/b]"
    return f"{above}\n\n{text}\n\nAny thoughts?"


def outcome(game, seed):
    rng = Random(f"{game} {seed}")
    force = random_list(game, rng)
    text = dressed(force, rng)
    typed = read_pasted(text, game)
    return "asked" if typed.doubts else "right" if contents(typed.force) == contents(force) else "wrong", text


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_dressed_list_is_read_rightly_or_asked_about(game):
    outcomes = [outcome(game, seed) for seed in range(LISTS_OF_A_GAME)]
    assert [text for result, text in outcomes if result == "wrong"] == []
    assert sum(result == "right" for result, _ in outcomes) >= 0.9 * LISTS_OF_A_GAME
