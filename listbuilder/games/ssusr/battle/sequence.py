"""The order of play: the roll-off, deployment, runs of activations, and who goes next."""

from mypy_extensions import i64

from listbuilder.games.ssusr.battle.actions import Battle
from listbuilder.games.ssusr.battle.fighter import Fighter
from listbuilder.games.ssusr.battle.player import IllegalChoice


def roll_off(battle: Battle) -> i64:
    """The side that deploys first. Ties are rolled again."""
    while True:
        first = battle.dice.roll()
        second = battle.dice.roll()
        if battle.log is not None:
            battle.log.roll_off(first, second)
        if first != second:
            return 0 if first > second else 1


def deploy(battle: Battle, number: i64) -> None:
    """Have one side deploy."""
    side = battle.table.sides[number]
    battle.players[number].deploy()
    if len(side.standing) != len(side.fighters):
        raise IllegalChoice("every fighter deploys")
    if battle.log is not None:
        battle.log.deployed(side)


def play(battle: Battle) -> None:
    """Fight from the roll-off to the result."""
    first = roll_off(battle)
    deploy(battle, first)
    deploy(battle, 1 - first)
    _judge_totems_alone(battle)
    due: Fighter | None = None
    number = 1 - first
    while not battle.over:
        due = run(battle, number, due)
        number = 1 - number
    if battle.log is not None:
        battle.log.ends(battle.winner, battle.activations)


def run(battle: Battle, number: i64, due: Fighter | None) -> Fighter | None:
    """One side's activations, opened by the fighter that is due, if any. Returns the enemy due next."""
    side = battle.table.sides[number]
    log = battle.log
    most: i64 = battle.rules.run
    for fighter in side.standing:
        fighter.activated = False
    battle.run_left = most
    options = side.standing if due is None else stand_ins(battle, due)
    while options and battle.run_left > 0:
        fighter = _checked(battle.players[number].choose(options), options)
        leader = side.leader
        if log is not None and due is not None and leader is not None and fighter is not due:
            log.overrides(leader, fighter)
        due = None
        _activate(battle, fighter)
        if battle.over:
            return None
        target = battle.handed_to
        if target is not None:
            if log is not None:
                log.hands_over(fighter, target, battle.rules.combat.only_kills_continue)
            return target
        options = [other for other in side.standing if not other.activated]
    enemies = battle.table.sides[1 - number].standing
    picked = _checked(battle.players[number].pick(enemies), enemies)
    if log is not None:
        log.picks(picked, most - battle.run_left, most)
    return picked


def led(battle: Battle, fighter: Fighter) -> bool:
    """Whether a fighter is its side's living leader, or within that leader's reach."""
    leader = fighter.ours.leader
    return leader is not None and battle.table.within(leader, fighter.x, fighter.y, battle.rules.leader)


def stand_ins(battle: Battle, due: Fighter) -> list[Fighter]:
    """The attacked or picked fighter, then all whom its leader's override could activate instead."""
    options = [due]
    if led(battle, due):
        for friend in due.ours.standing:
            if friend is not due and led(battle, friend):
                options.append(friend)
    return options


def _activate(battle: Battle, fighter: Fighter) -> None:
    log = battle.log
    battle.run_left -= 1
    actions = battle.actions_of(fighter)
    if log is not None:
        log.activates(fighter, battle.rules.run - battle.run_left, battle.rules.run, actions)
    battle.activate(fighter)
    battle.players[fighter.side].act(fighter)
    if log is not None and battle.actions == actions:
        log.idles(fighter)
    battle.actions = 0
    if battle.activations >= battle.rules.draw_after:
        battle.over = True


def _judge_totems_alone(battle: Battle) -> None:
    """A list of nothing but Totems has lost before it starts, and two of them draw."""
    beaten = [side for side in battle.table.sides if side.wiped_out()]
    for side in beaten:
        battle.over = True
        if len(beaten) == 1:
            battle.winner = 1 - side.number
        if battle.log is not None:
            battle.log.wiped_out(side)


def _checked(fighter: Fighter, options: list[Fighter]) -> Fighter:
    for option in options:
        if option is fighter:
            return fighter
    raise IllegalChoice("that fighter cannot activate now")
