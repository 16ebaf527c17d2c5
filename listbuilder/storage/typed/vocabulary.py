"""The English of lists and of the messages around them, as `plain` spells it. No game's names are here."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


YES = _set("yes y x true 1 ✓ ✔ ✅ * ★ ja wahr oui vrai si")
NO = _set("no n false 0 - – — ✗ nein falsch non faux n/a")
COUNT_WORDS = _set("count qty quantity amount number copies anzahl")
POINT_WORDS = _set("point points pt pts cost costs costing")
EACH = _set("each ea apiece per")
ALL = _set("all every everyone everybody each both")
PIECES = _set(
    "model models mini minis miniatures fig figs figure figures unit units stand stands base bases off"
)
"""What is counted in “3 models” and “2 units of”."""
BODIES = _set("squad squads company companies section sections troop troops mob mobs pack packs team teams")
"""What is counted in “2 companies of”, and not in “a squad of 5”."""
FORMATIONS = _set("company coy platoon section troop squad squadron battery battalion regiment brigade team")
"""A number before one of these may be part of its name."""
LINKING = _set("is are has have")
FILLERS = _set(
    "a an the and with w of on in at as is each all both plus armed equipped carrying riding has also from "
    "he hes she shes who are"
)
TAKEN = _set("take taken use used using include included in selected active field fielded bring")
"""Titles of a column that ticks the rows which are in the list."""
LABELS = _set(
    "options upgrades equipment gear wargear weapons weapon loadout armament special abilities rules "
    "selections stats profile class type kind role"
)
"""These say nothing before a colon."""

FIELD_NAMES = {
    "figures": ("men", "man", "models", "figs", "minis", "strong", "crew"),
    "arrives": ("turn", "arrives turn", "arriving turn", "arriving on turn"),
}
"""What else players call a number, by its key."""
QUALITIES = _set(
    "heavy light medium elite mounted dismounted armoured armored unarmoured regular regulars militia "
    "conscript raw crack rookie hardened experienced vet vets veteran veterans reserve support assault "
    "double twin extra half full large small big several some few many more"
)
"""Before a kind, these may stand for an option or a number, and are not just a name."""
LEADER_TITLES = _set("general warlord commander hq ldr lead leads leading l ★ ⭐ 👑")
LEADER_NAMES = _set("boss captain chief hero")
"""These mark a leader only in brackets after the kind. Anywhere else they are names."""

HEDGES = _set(
    "maybe perhaps possibly optional optionally option alternative alternatively alternatives alt or either "
    "if no not without never minus less except drop dropped dropping remove removed removing cut swap "
    "swapped swapping replace replaced replaces instead was were previous previously spare spares sideboard "
    "bench benched wishlist considering unused opponent opponents vs versus against actually correction "
    "oops scratch make change changed edit update forgot ignore enemy casualties losses summary recap ? ❌ ✗ "
    "✘ 🚫"
)
"""With one of these, a unit may be talked about and not taken, or a line may correct another."""
ASIDES = _set(
    "proxy proxies fluff backup backups sub subs substitute substitutes idea ideas need needed "
    "want wanted buy own owned later future next last week time year old older original total overall "
    "deployment setup objective objectives target mvp kills killed lost dead survivors out by"
)
"""A label made of these is no name, and its units may not be taken."""
SECTIONS = _set(
    "units models roster list army force forces hq command leaders characters heroes lords core troops "
    "battleline elites elite special specials specialists rare support heavy fast attack vehicles flyers "
    "artillery henchmen fighters other others datasheets choices and"
)
ABOUT_THE_LIST = _set(
    "faction detachment models model figures units unit count activations date event club version author "
    "created system format theme wounds remaining left spent unspent"
)
"""Labels of lines that other builders add, and that change nothing here."""

BRINGING = _set("bring bringing take taking use using run running field fielding fielded had have got")
"""A sentence's units start after one of these."""
GREETINGS = _set("hi hello hey hiya dear morning evening yo hallo ok okay")
FAREWELLS = _set("thanks thank thx cheers regards sincerely ta ttfn bye best")
PERSONAL = _set(
    "i im ive ill id me my we weve our us you your youre youll heres thats lets please pls lol haha "
    "thoughts feedback ps btw yep yeah yup nope np"
)
SMALL_TALK = _set(
    "here this that it its is are be am will would can could should do does did have has got see what which "
    "who when how any for to so but just still then there below above attached new final looks good nice "
    "great cool sounds luck tonight tomorrow today week weekend monday tuesday wednesday thursday friday "
    "saturday sunday bring bringing take taking run running fielding play playing going go using think "
    "finally lastly list"
)
CORRECTIONS = HEDGES - _set("? if or not no was were against vs opponent maybe never") | _set(
    "add adding plus also extra more another sorry meant same again ditto twice everyone everybody"
)
"""With one of these, talk below a list may change it."""
