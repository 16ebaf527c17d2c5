"""The scenarios in words."""

from listbuilder.core.content import Text
from listbuilder.core.forms import Option, PickOne
from listbuilder.core.origin import Origin
from listbuilder.core.rules import Rules
from listbuilder.core.words import counted, inches
from listbuilder.games.ssusr.battle.setup import TITLES
from listbuilder.games.ssusr.data import SsusrData

PITCHED = "pitched"
MIXED = "mixed"
_HINTS = {
    "pitched": "Fight until a side breaks",
    "corners": "Start in opposite corners",
    "shrines": "Place shrines, and hold them",
    "hill": "Keep more Might in the middle",
    "relic": "Carry it to your own edge",
    "hunt": "Kill the enemy's leader",
}


def scenario_field() -> PickOne:
    """The choice of scenario."""
    options = [Option(name, _HINTS[name], _origin(name), label=title) for name, title in TITLES.items()]
    options.append(Option(MIXED, "A die picks one for each battle", Origin.HOUSE, label="Mixed"))
    return PickOne(key="scenario", label="Scenario", options=tuple(options), default=PITCHED)


def in_play(name: str) -> tuple[str, ...]:
    """The scenarios that this choice can lead to."""
    return tuple(TITLES) if name == MIXED else (name,)


def briefing(rules: Rules[SsusrData], name: str) -> list[Text]:
    """How to set up and how to win."""
    board = rules.data.board
    texts = [
        Text(
            "Deploy",
            f"Roll off. The winner deploys within {inches(board.deploy)} of an edge, and then the loser, who "
            f"goes first, opposite. Assassins and Totems may be {inches(board.forward_deploy)} in.",
        ),
        Text("Win", "Break the enemy's morale, or leave it nobody but Totems."),
    ]
    if name == MIXED:
        texts.append(Text("Scenario", "Roll a D6 before you deploy.", Origin.HOUSE))
        numbered = enumerate(TITLES.items(), 1)
        return texts + [
            Text(f"{face}. {title}", _rule(rules, key), _origin(key)) for face, (key, title) in numbered
        ]
    if name == PITCHED:
        return texts
    return [Text(TITLES[name], _rule(rules, name), _origin(name)), *texts]


def _origin(name: str) -> Origin:
    """The author gives the corners, and where shrines stand. How shrines win a game is ours."""
    return Origin.AUTHOR if name in (PITCHED, "corners") else Origin.HOUSE


def _rule(rules: Rules[SsusrData], name: str) -> str:
    numbers, board = rules.data.scenarios, rules.data.board
    further = inches(max(board.forward_deploy - board.deploy, 0)) + Origin.HOUSE.mark
    return {
        "pitched": "Nothing more.",
        "corners": f"Deploy within {inches(numbers.corner)} of opposite corners, in place of edges. "
        f"Assassins and Totems may be {further} further, but not past the centre.",
        "shrines": f"One of {counted(numbers.shrines, 'shrine')} stands at the centre. Roll off, and take "
        f"turns to place the rest between the deployment zones, over {inches(numbers.shrine_gap)} apart. "
        "Whoever places the last picks an edge and deploys first. Each time the turn passes to you, score 1 "
        f"for each shrine where you have more fighters within {inches(numbers.shrine_reach)} than the enemy, "
        f"not counting Totems. The first to {numbers.shrine_points} wins. The count, the spacing and the "
        "choice of edge are the author's.",
        "hill": "Each time the turn passes to you, score 1 if you have more Might within "
        f"{inches(numbers.hill_reach)} of the centre than the enemy, not counting Totems. The first to "
        f"{numbers.hill_points} wins.",
        "relic": "The relic lies at the centre. A fighter that begins its activation within "
        f"{inches(numbers.relic_reach)} of it takes it, unless an enemy is that near too; Totems do neither. "
        f"The bearer has {numbers.relic_pace:.0%} of its Move, and drops the relic when wounded or killed. "
        f"Bring it within {inches(numbers.relic_home)} of your edge to win.",
        "hunt": "Kill the enemy's leader to win at once. A warband with none guards its mightiest fighter.",
    }[name]
