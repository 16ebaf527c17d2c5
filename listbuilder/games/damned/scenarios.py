"""What a regiment has to defend: the scenarios' figures, and their words."""

from listbuilder.core.content import Text, tile_name
from listbuilder.core.forms import Option, PickOne
from listbuilder.core.origin import Origin
from listbuilder.core.words import counted
from listbuilder.games.damned.battle.setup import AMMUNITION, EVACUATION, PITCHED, RAILROAD, Mission
from listbuilder.games.damned.data import DamnedData

_OPTIONS = (
    Option(RAILROAD, "Keep the horde out of the railroad's yard", Origin.HOUSE, label="The railroad"),
    Option(EVACUATION, "Hold until the town is empty", Origin.HOUSE, label="The evacuation"),
    Option(AMMUNITION, "Hold the yard on a few volleys", Origin.HOUSE, label="Ammunition running low"),
    Option(PITCHED, "Nothing to defend: the points left decide", Origin.HOUSE, label="Pitched battle"),
)
SCENARIO = PickOne(key="scenario", label="Scenario", options=_OPTIONS, default=RAILROAD, origin=Origin.HOUSE)


def mission_of(data: DamnedData, name: str) -> Mission:
    """A scenario on these rules' map."""
    board, scenarios = data.board, data.scenarios
    if name == PITCHED:
        return Mission(name, data.victory.turns)
    wanted = scenarios.evacuation.columns if name == EVACUATION else scenarios.railroad.columns
    columns = min(wanted, board.columns)
    left = (board.columns - columns) // 2
    if name == EVACUATION:
        town = scenarios.evacuation
        return Mission(name, town.turns, left, board.rows - 1, columns, 1, town.percent)
    top = min(board.rows - board.ground + 1, board.rows - 1)
    rows, goal = min(scenarios.railroad.rows, board.rows - top), scenarios.railroad.wrecked
    if name == RAILROAD:
        return Mission(name, data.victory.turns, left, top, columns, rows, goal)
    return Mission(
        name, scenarios.ammunition.turns, left, top, columns, rows, goal, scenarios.ammunition.volleys
    )


def place_of(mission: Mission) -> str:
    """What the defended tiles are."""
    return "Town" if mission.name == EVACUATION else "Yard"


def scenario_rule(data: DamnedData, name: str) -> Text:
    """How a scenario is won, besides by breaking the enemy."""
    mission = mission_of(data, name)
    last = tile_name(mission.left + mission.columns - 1, mission.top + mission.rows - 1)
    tiles, turns = f"{tile_name(mission.left, mission.top)} to {last}", counted(mission.turns, "turn")
    yard = (
        f"The yard is {tiles}. Each time the horde ends its turn with a unit there, and the regiment has "
        f"none, it tears up track. It wins on doing so {counted(mission.goal, 'time')}. The regiment wins by "
        f"lasting {turns}."
    )
    texts = {
        RAILROAD: yard,
        EVACUATION: f"The town is behind {tiles}. When the horde ends its turn, each of its units there with "
        f"no enemy next to it goes in, and leaves the map. It wins once {mission.goal}% of its points are "
        f"in. The regiment wins by lasting {turns}.",
        AMMUNITION: f"Each living unit can shoot {counted(mission.volleys, 'time')} in the battle; tally "
        f"them on its card. {yard}",
        PITCHED: f"After {turns}, the greater share of points left on the map wins. Two regiments, or two "
        "hordes, always play this.",
    }
    return Text(next(option.title for option in _OPTIONS if option.value == name), texts[name], Origin.HOUSE)


def set_up_rule(data: DamnedData) -> Text:
    """Who stands where, and who goes first."""
    board = data.board
    return Text(
        "Set-up",
        f"The regiment builds its plan and takes its posts in rows {board.rows - board.ground + 1} to "
        f"{board.rows}. The horde then sets up in the first {counted(board.horde_ground, 'row')}; any that "
        "do not fit follow as reinforcements. Roll a D6 each, again on a tie: the higher goes first in every "
        "turn.",
        Origin.HOUSE,
    )


def breaking_rule(data: DamnedData) -> Text:
    """What ends any scenario."""
    return Text(
        "Breaking",
        f"A regiment loses at once when {data.victory.break_percent}% or fewer of the units that have come "
        "on to the map are still on it. A horde loses with its last unit.",
        Origin.HOUSE,
    )
