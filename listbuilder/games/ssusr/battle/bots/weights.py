"""The tactician's tastes. They are no rules of the game: `tests/benchmarks/train_ssusr.py` fitted them."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Weights:
    """Values are roughly shares of a win."""

    # A fighter's worth: its share of the points and the striking power, and the chance of a rout if it falls.
    might: float = 1.2
    punch: float = 0.46
    morale: float = 0.41
    leader: float = 0.029
    melee_punch: float = 0.42  # Striking power that must first be walked into contact.

    # Harm, as a share of that worth.
    stun: float = 0.057
    disarm: float = 0.028  # A stun, for each share of the striking power.
    follow_up: float = 0.29  # How much more a stun is worth while friends have yet to go.
    wound: float = 0.33
    stun_wounded: float = 0.13
    heal: float = 0.51
    recoil: float = 0.95  # Harm to the attacker. Below 1, so that equals will fight an opposed melee.

    # The danger of a spot.
    caution: float = 0.63
    melee_caution: float = 0.72  # That of a fighter who cannot shoot.
    melee_threat: float = 0.42
    volley: float = 0.59  # Each enemy's shot besides the worst.
    crowd: float = 0.58  # Each enemy in reach besides the worst.
    other: float = 0.59  # The enemy's shot at someone else, who may well be in cover.
    sidestep: float = 0.12  # A shot that the enemy must first move for.
    restless: float = 0.29  # The boldness that each idle activation adds.
    patience: float = 18.0  # Activations without an attack until caution is gone.
    stamina: float = 140.0  # Activations of any kind until it is gone.

    # The promise of a spot.
    advance: float = 0.24  # Closing on the goal.
    melee_advance: float = 0.71
    pack: float = 0.48  # How much keener a fighter who cannot shoot is when its friends cannot either.
    stride: float = 5.7  # A goal's pull fades by the stride: so many inches,
    pace: float = 0.36  # and this share of the fighter's move.
    distance: float = 0.14
    detour: float = 0.39  # The share of a way round that counts as coming nearer.
    content: float = 0.41  # How far a shot in hand outweighs closing in.
    aura: float = 0.023  # Staying by a stronger Totem.
    led: float = 0.0091  # Staying by the leader.
    cover: float = 0.016  # Standing in low terrain, beyond what it saves at once.
    guard: float = 0.015  # Defending, likewise.

    # The share of the best case that a move is expected to bring. Moves that could not pay are not looked at.
    safety_share: float = 0.51
    shot_share: float = 1.0
    cover_reach: float = 1.1  # Of its moves, to find cover in.

    # Whom to activate.
    looks: int = 2  # The most fighters that are planned for.
    betterment: float = 0.42  # A plan's better place, beside its attack.
    melee_betterment: float = 0.44
    hunch: float = 0.24  # The guess, beside the plan.
    march: float = 0.28  # A move towards the goal.
    melee_march: float = 0.44
    blind: float = 0.39  # A shot that has yet to be found.
    far_patient: float = 0.14  # A wound that is out of a Healer's reach for now.
    shuffle: float = 0.0043  # Finding a better place to stand.
    recover: float = 2.1  # Clearing a stun.
    idle_doubt: float = 0.79  # Doubt in a fighter whose last activation came to nothing.
    pick: float = 0.0045  # Picking the enemy's next fighter, which a hand-over forfeits.

    # Objectives.
    shrine: float = 0.12
    hill: float = 0.26
    relic: float = 0.17
    bear: float = 2.2  # Bringing the relic home.
    escort: float = 0.036
    spare: float = 0.2  # The share of a site's worth for one who is not needed there,
    gather: float = 0.62  # and for one who is not enough.
    urgency: float = 1.1  # How much more sites are worth as the end nears.
    near_site: float = 0.67  # The share for being just short of a site,
    site_fade: float = 0.17  # and how that fades by the inch.
    errand_march: float = 0.51
    holder: float = 0.43  # The share of a site's worth that is added to a fighter's there.
    bearer: float = 0.46
    quarry: float = 0.71

    # Deployment. Rows are base-wide, from the front of the usual zone.
    rear: float = 6.0
    totem_rear: float = 4.3
    forward: float = 8.8
    objective_rear: float = 0.15  # The share of those rows that is kept when there are objectives to run for.
    screen: float = 0.82  # A shooter with less than this share of an average punch stands in front.
    stray: float = 0.011  # Each two inches from its place in the formation.
    start_in_cover: float = 0.22  # These four are shares of the fighter's worth.
    start_hidden: float = 0.04
    melee_in_cover: float = 0.075
    melee_hidden: float = 0.037
    second_shelter: float = 0.29  # What they count for when its side will go first.


def tempered(weights: Weights, caution: float) -> Weights:
    """The same tastes with so many times the caution, and the less haste for it."""
    return replace(
        weights,
        caution=weights.caution * caution,
        melee_caution=weights.melee_caution * caution,
        patience=weights.patience * caution,
        march=weights.march / caution,
        melee_march=weights.melee_march / caution,
        rear=weights.rear * min(caution, 1.0),
    )
