"""The offers of Make It Fair, in a player's words."""

from listbuilder.app.advice.differences import differences, unspent
from listbuilder.app.advice.fair import Offer, Way
from listbuilder.app.simulation import Setup
from listbuilder.core.force import Force
from listbuilder.core.forms import PickOne, value_of
from listbuilder.core.words import counted, percent
from listbuilder.sim.batches import Tally

TITLES = {Way.NEITHER: "Leave both lists", Way.MINE: "Change my list", Way.THEIRS: "Change their list"}


def rates(tally: Tally) -> str:
    """`You win 52%, they win 48%`, with the draws if they matter."""
    ours, draws, theirs = (count / tally.battles for count in (tally.wins, tally.draws, tally.losses))
    text = f"You win {percent(ours)}, they win {percent(theirs)}"
    return f"{text}, {percent(draws)} drawn" if draws >= 0.01 else text


def changes(offer: Offer, before: Setup) -> list[str]:
    """What would be different, a line each."""
    if offer.way is not Way.NEITHER:
        old, new = _lists(offer, before)
        return differences(old, new.roster)
    lines = [f"Handicap: {offer.setup.handicap}"] if offer.setup.handicap else []
    for field in before.a.play.battle_form():
        value = value_of(field, offer.setup.options)
        if isinstance(field, PickOne) and value != value_of(field, before.options):
            lines += [f"{field.label}: {option.title}" for option in field.options if option.value == value]
    return lines


def cautions(offer: Offer, before: Setup) -> list[str]:
    """What a player should know before taking it."""
    said = [] if offer.fair else ["Closer, but still uneven."]
    if offer.way is not Way.NEITHER:
        old, new = _lists(offer, before)
        if (extra := new.verdict.limit - old.verdict.limit) > 0:
            said.append(
                f"Raises this list's limit by {counted(extra, 'point')}, to {new.verdict.limit:,}: "
                f"nothing as good was found within {old.verdict.limit:,}."
            )
        said.append(unspent(new))
    return [line for line in said if line]


def _lists(offer: Offer, before: Setup) -> tuple[Force, Force]:
    return (before.a, offer.setup.a) if offer.way is Way.MINE else (before.b, offer.setup.b)
