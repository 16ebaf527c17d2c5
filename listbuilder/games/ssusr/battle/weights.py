"""The tactician's tastes. They are no rules of the game: they were tuned by its playing itself."""


class Weights:
    """How much each consideration counts."""

    def __init__(self) -> None:
        # A fighter's worth: its share of the points and of the striking power, and the rout that its death risks.
        self.might = 1.0
        self.punch = 0.5
        self.morale = 0.5
        self.melee_punch = 0.6  # Striking power that must first be walked into contact.
        # Harm, as a share of that worth.
        self.stun = 0.15
        self.wound = 0.45
        self.stun_wounded = 0.2
        self.heal = 0.7
        # Where to stand.
        self.caution = 0.3  # The enemy's attacks on a spot.
        self.melee_threat = 1.0
        self.sidestep = 0.3  # A shot that the enemy must first move for.
        self.aim = 0.3  # The shot that a spot offers next time.
        self.advance = 1.5  # Closing on the goal.
        self.distance = 0.5  # How quickly a goal's pull fades, by the move.
        self.content = 1.0  # How far a shot in hand outweighs closing in.
        self.command = 0.01  # Being within the leader's reach.
        self.patience = 24.0  # Activations without an attack until caution is gone.
        # Whom to activate.
        self.march = 1.0  # A move towards the goal.
        self.blind = 0.5  # A shot that has yet to be found.
        self.far_patient = 0.2
        self.shuffle = 0.01  # Finding a better place to stand.
        self.recover = 0.5  # Clearing a stun.
        self.pick = 0.01  # Picking the enemy's next fighter, which a hand-over forfeits.
        self.rest = 1.0  # The rest of the run, which it forfeits too.
        # Deployment, in squares.
        self.spacing = 2.0
        self.rear = 2.0
        self.forward_first = 0.0
        self.forward_second = 6.0
        self.totem_row = 0.0
        self.flank = 0.0
