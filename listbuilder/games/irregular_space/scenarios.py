"""The scenarios in words."""

from listbuilder.core.content import Text
from listbuilder.core.forms import Option, PickOne
from listbuilder.core.origin import Origin
from listbuilder.core.words import counted, inches
from listbuilder.games.irregular_space.battle.setup import BREAKTHROUGH, HUNT, PITCHED, RELAYS
from listbuilder.games.irregular_space.data import SpaceData

_OPTIONS = (
    Option(PITCHED, "Break the enemy, or hold the centre", Origin.HOUSE, label="Pitched battle"),
    Option(RELAYS, "Hold the masts across the middle, turn after turn", Origin.HOUSE, label="Relays"),
    Option(BREAKTHROUGH, "Get to the enemy's end of the table", Origin.HOUSE, label="Breakthrough"),
    Option(HUNT, "Kill the enemy's Leader", Origin.HOUSE, label="Hunt the Leader"),
)
SCENARIO = PickOne(key="scenario", label="Scenario", options=_OPTIONS, default=PITCHED, origin=Origin.HOUSE)


def scenario_rule(data: SpaceData, name: str) -> Text:
    """How a scenario is won if neither force breaks."""
    relays, through, last = data.scenarios.relays, data.scenarios.breakthrough, data.victory.turns
    pitched = (
        f"After turn {last}, the force with the most points left wins. A figure counts double within "
        f"{inches(data.victory.centre)} of the centre."
    )
    texts = {
        PITCHED: pitched,
        RELAYS: f"Split the table's middle line into {counted(relays.count, 'equal part')}, with a relay in "
        f"the centre of each. From turn {relays.from_turn}, at each turn's end, a relay scores 1 for the "
        f"force with more unshaken points within {inches(relays.reach)}. After turn {last}, the higher score "
        "wins.",
        BREAKTHROUGH: f"After turn {last}, the force with the most points left wins. A figure counts "
        f"{through.times} times within {inches(through.depth)} of the enemy's edge.",
        HUNT: f"A force that ends a turn without its Leader loses, unless both do. {pitched}",
    }
    return Text(next(option.title for option in _OPTIONS if option.value == name), texts[name], Origin.HOUSE)


def breaking_rule(data: SpaceData) -> Text:
    """What ends any scenario."""
    return Text(
        "Breaking",
        f"A force that ends a turn with {data.victory.break_percent}% of its points killed or fled loses; if "
        "both do, the larger share loses. Any tie is a draw.",
        Origin.HOUSE,
    )
