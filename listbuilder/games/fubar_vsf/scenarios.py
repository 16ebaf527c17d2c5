"""The scenarios in words."""

from listbuilder.core.content import Text
from listbuilder.core.forms import Option, PickOne
from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches, listed
from listbuilder.games.fubar_vsf.battle.setup import BROOMHANDLE, DENMARK_CROSSING, PLAIN, TRIPOD_RUN
from listbuilder.games.fubar_vsf.data import FubarData

_HOUSE, _RULING = Origin.HOUSE.mark, Origin.RULING.mark
_OPTIONS = (
    Option(PLAIN, "Break the enemy force", Origin.HOUSE, label="Plain battle"),
    Option(TRIPOD_RUN, "A Tripod must leave by the far edge", label="The Tripod's run"),
    Option(DENMARK_CROSSING, "Lose fewer guns than the enemy", label="Denmark Crossing"),
    Option(BROOMHANDLE, "Recover a crate from the middle of the table", label="Broomhandle on Sea"),
)
SCENARIO = PickOne(key="scenario", label="Scenario", options=_OPTIONS, default=PLAIN, origin=Origin.HOUSE)


def scenario_rule(rules: Rules[FubarData], name: str) -> Text:
    """How a scenario is played and won."""
    data, crate = rules.data, rules.data.crate
    table = next(table for key, table in data.scenarios.items() if key == name)
    turns = rules.marked(counted(table.turns, "turn"), "scenarios", name, "turns")
    more = listed(
        f"turn {turn} on a D6 of {need}+" for turn, need in enumerate(data.extra_turns, table.turns + 1)
    )
    texts = {
        PLAIN: f"It ends after a turn in which a force has lost over {data.victory.broken:.0%} of its "
        f"points, or after {counted(table.turns, 'turn')}. The smaller share lost wins. Squads count by the "
        f"figure, and an immobilised or disarmed machine as {data.victory.crippled:.0%} lost.",
        TRIPOD_RUN: f"Play along the table's length. The Martians win if a Tripod leaves by the far edge "
        f"within {turns}; otherwise the defenders do. It is meant for one Tripod alone against "
        f"{counted(data.run_defenders, 'point')}{_HOUSE}. If both forces have one, roll off for who "
        f"runs{_HOUSE}.",
        DENMARK_CROSSING: f"Play {turns}{more and f', then {more}'}. In turn 1 vehicles and flyers activate "
        "without a roll. The force that has lost fewer guns wins. Count each weapon of a machine but a bomb, "
        f"and each whole squad or gun team; a force with nothing left loses{_RULING}.",
        BROOMHANDLE: f"You have {turns} to recover a crate. It lies at the centre. A unit that ends its "
        f"action within {inches(crate.reach)} takes it, unless an enemy is within {inches(crate.contest)} of "
        f"it; flyers do neither. Its bearer moves {inches(crate.move)} at most, and drops it if destroyed. "
        "Touch your own deployment zone with it to win. After the last turn its bearer wins or, with none, "
        f"the smaller share of points lost{_HOUSE}.",
    }
    option = next(option for option in _OPTIONS if option.value == name)
    return Text(option.title, texts[name], option.origin)
