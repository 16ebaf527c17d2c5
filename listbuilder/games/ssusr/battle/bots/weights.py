"""The tactician's tastes. They are no rules of the game: they were tuned by its playing itself."""

from typing import Final

# A fighter's worth: its share of the points and of the striking power, and the chance of a rout if it falls.
MIGHT: Final = 1.3
PUNCH: Final = 0.5
MORALE: Final = 0.32
MELEE_PUNCH: Final = 0.6  # Striking power that must first be walked into contact.

# Harm, as a share of that worth.
STUN: Final = 0.09
WOUND: Final = 0.35
STUN_WOUNDED: Final = 0.15
HEAL: Final = 0.8
RECOIL: Final = 0.8  # Harm to the attacker. Below 1, so that equals will fight an opposed melee.

# The danger of a spot.
CAUTION: Final = 0.55
MELEE_THREAT: Final = 1.1
CROWD: Final = 0.5  # Each enemy in reach besides the worst.
OTHER: Final = 0.65  # The enemy's shot at someone else, who may well be in cover.
SIDESTEP: Final = 0.25  # A shot that the enemy must first move for.
RESTLESS: Final = 0.7  # The boldness that each idle activation adds.
PATIENCE: Final = 18.0  # Activations without an attack until caution is gone.
STAMINA: Final = 140.0  # Activations of any kind until it is gone.

# The promise of a spot.
ADVANCE: Final = 0.9  # Closing on the goal.
DISTANCE: Final = 0.3  # How quickly a goal's pull fades, by the move.
CONTENT: Final = 0.85  # How far a shot in hand outweighs closing in.
AURA: Final = 0.023  # Staying by a stronger Totem.

# The share of the best case that a move is expected to bring. Moves that could not pay are not looked at.
SAFETY_SHARE: Final = 0.55
SHOT_SHARE: Final = 0.85

# Whom to activate.
MARCH: Final = 0.4  # A move towards the goal.
BLIND: Final = 0.33  # A shot that has yet to be found.
FAR_PATIENT: Final = 0.12  # A wound that is out of a Healer's reach for now.
SHUFFLE: Final = 0.007  # Finding a better place to stand.
RECOVER: Final = 1.5  # Clearing a stun.
IDLE_DOUBT: Final = 1.3  # Doubt in a fighter whose last activation came to nothing.
PICK: Final = 0.008  # Picking the enemy's next fighter, which a hand-over forfeits.

# Deployment, in squares from the front of the usual zone.
REAR: Final = 4
TOTEM_REAR: Final = 3
FORWARD: Final = 4
SCREEN: Final = 0.85  # A shooter with less than this share of an average punch stands in front.
STRAY: Final = 0.004  # Each step from the formation in search of a shot.
