"""What training and measuring S.S.U.S.R.'s bots share: random warbands, and battles between two tastes."""

import re
from functools import cache
from random import Random

from listbuilder.app.advice.finish import random_force
from listbuilder.app.registry import force_of
from listbuilder.core.game import THEMES
from listbuilder.core.roster import Roster
from listbuilder.games.ssusr.battle.bots.appraisal import Appraiser
from listbuilder.games.ssusr.battle.bots.master import USUAL_ROLLOUTS, Master
from listbuilder.games.ssusr.battle.bots.tactician import Tactician
from listbuilder.games.ssusr.battle.bots.weights import Weights
from listbuilder.games.ssusr.battle.state import State
from listbuilder.games.ssusr.battle.turns import SsusrBattle
from listbuilder.tabletop.dice import Dice

TRAINING = range(2_000)
"""The numbers of the warbands that weights are fitted to. Those that measure them start at UNSEEN."""
UNSEEN = 1_000_000

# The tactician of release 1.0.0: its weights, and nothing for what it did not look at.
_RELEASE = """
    might=1.3 punch=0.5 morale=0.32 melee_punch=0.6 stun=0.09 wound=0.35 stun_wounded=0.15 heal=0.8 recoil=0.8
    caution=0.55 melee_caution=0.55 melee_threat=1.1 volley=1 crowd=0.5 other=0.65 sidestep=0.25 restless=0.7
    patience=18 stamina=140 advance=0.9 melee_advance=0.9 pace=1 distance=0.3 content=0.85 aura=0.023
    safety_share=0.55 shot_share=0.85 march=0.4 melee_march=0.4 blind=0.33 far_patient=0.12 shuffle=0.007
    recover=1.5 idle_doubt=1.3 pick=0.008 rear=4 totem_rear=3 forward=4 screen=0.85 stray=0.004
    leader=0 disarm=0 follow_up=0 pack=0 stride=0 detour=0 led=0 cover=0 guard=0 cover_reach=0
    start_in_cover=0 start_hidden=0 melee_in_cover=0 melee_hidden=0
"""
RELEASE = Weights(looks=1, **{name: float(value) for name, value in re.findall(r"(\w+)=(\S+)", _RELEASE)})


@cache
def warband(number, edition="2025-06"):
    """A random legal warband of 20 points."""
    rng = Random(number)
    return random_force(force_of(Roster("ssusr", edition)), rng.choice(THEMES), rng)


def matchup(a, b, terrain="light", scenario="pitched"):
    return a.play.matchup(a.roster, b.roster, ("tactician",) * 2, {"terrain": terrain, "scenario": scenario})


def prepared(meeting, tastes, budgets=(0, 0)):
    """A battle between bots with these weights. One with a budget is a master, at so many times the usual."""
    state, dice = State(meeting.rules, *meeting.warbands), Dice()
    first = Appraiser(state, tastes[0])
    appraisers = (first, first if tastes[0] == tastes[1] else Appraiser(state, tastes[1]))
    bots = [
        Master(appraiser, side, dice.bots, budget * USUAL_ROLLOUTS)
        if budget
        else Tactician(appraiser, side, dice.bots)
        for side, (appraiser, budget) in enumerate(zip(appraisers, budgets, strict=True))
    ]
    return SsusrBattle(state, dice, bots)


def share(battle, seed, battles):
    """The first side's share of so many battles, with a draw as half."""
    winners = [battle.fight(Dice(seed, number), None).winner for number in range(battles)]
    return (1 + (winners.count(0) - winners.count(1)) / battles) / 2


def duel(meeting, tastes, seed, battles, budgets=(0, 0)):
    """The first taste's share, playing each side of the same battles in turn."""
    there = share(prepared(meeting, tastes, budgets), seed, battles)
    back = share(prepared(meeting, tastes[::-1], budgets[::-1]), seed, battles)
    return (there + 1 - back) / 2
