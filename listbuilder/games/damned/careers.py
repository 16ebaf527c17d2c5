"""The campaign: living units climb the author's levels of experience."""

from dataclasses import replace

from listbuilder.core.careers import Promotions
from listbuilder.core.roster import Unit


class DamnedCareers(Promotions):
    """A miniature that leaves its row keeps its own post."""

    def single(self, unit: Unit, copy: int) -> Unit:
        return replace(unit, count=1).with_values(
            {"at": list(unit.values.get("at", ()))[copy : copy + 1] or None}
        )
