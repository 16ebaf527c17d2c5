version: 3
title: S.S.U.S.R.
emblem: ra-crossed-swords
summary: Super Simple Universal Skirmish Rules. Any miniatures, one stat, a two-foot board.
credit: Rules by the Deathzap blog (deathzap.co.uk).
provenance: >-
  Nearly all the author's: the classes, list rules, combat and morale. We add rulings where the text is
  silent, terrain, most of the scenarios, and archetypes for those who want them.
words: {force: warband, unit: fighter, kind: class, length: activation}
own_tables: [archetypes]

editions:
  "2025-06":
    title: June 2025
  "2025-04":
    title: April 2025
    changes:
      origin: author
      classes: {Reaper: null}
      melee: {opposed: true}
      sequence: {only_kills_continue: true}
  "2024-07":
    title: July 2024
    notice: >-
      Of the July 2024 edition only the list rules are the author's. It was played over five shrines, by
      rules that we could not read, so play here follows June 2025, without leaders, as a house rule.
    changes:
      origin: author
      points: 100
      lists: {min_fighters: 1, max_fighters: 16, leader: false, might_doubling: false, origins: {min_fighters: ruling}}
      classes: {Assassin: null, Healer: null, Totem: null, Reaper: null}
      melee: {origin: house, opposed: false}
      sequence: {origin: house, only_kills_continue: false}

rules:
  origin: author
  points: 20
  banned: []
  no_two_alike: false
  origins: {no_two_alike: house}
  lists:
    min_fighters: 3
    max_fighters: 10
    leader: true
    might_doubling: true
    basic_half: true
    rare_max: 2
    archetypes: true
    # A warband with an archetype has the limit whether or not this switch is on.
    limit_weak: false
    weak_max: 4
    origins: {archetypes: house, limit_weak: house, weak_max: house}

  # melee_dice is added to the standard melee dice, in either kind of melee. A class without ranged_dice
  # cannot shoot; close_dice replaces ranged_dice at close range. Natural rolls of sure_hit or more always hit.
  classes:
    Soldier: {tier: Basic, emblem: ra-target-arrows, summary: Shoots with 3 dice, move: 3, ranged_dice: 3}
    Warrior: {tier: Basic, emblem: ra-broadsword, summary: Charges and defends, move: 3, charge: true, defend: true}
    Beast: {tier: Basic, emblem: ra-pawprint, summary: Fast; charges, move: 4, charge: true}
    Drone: {tier: Basic, emblem: quadcopter, summary: Fast; shoots with 3 dice, move: 4, ranged_dice: 3}
    Gunner: {tier: Special, emblem: ra-bullets, summary: Shoots with 4 dice, move: 3, ranged_dice: 4}
    Berserker:
      {tier: Special, emblem: ra-crossed-axes, summary: Charges with an extra die, move: 3, charge: true, defend: true,
       melee_dice: 1}
    Assassin:
      {tier: Special, emblem: ra-cloak-and-dagger, summary: Starts forward; +1 in melee, move: 3, charge: true,
       defend: true, melee_bonus: 1, forward: true}
    Sniper: {tier: Special, emblem: fa-crosshairs, summary: Shots always hit on 5 or 6, move: 3, ranged_dice: 3, sure_hit: 5}
    Gunslinger:
      {tier: Special, emblem: ra-crossed-pistols, summary: Charges; 4 shots up close, move: 3, charge: true,
       ranged_dice: 3, close_dice: 4}
    Healer: {tier: Special, emblem: ra-heart-bottle, summary: Heals a friend's wound, move: 3, heal: true}
    Totem: {tier: Special, emblem: ra-skull-trophy, summary: Lends its Might to friends, move: 0, totem: true, forward: true}
    Monster:
      {tier: Rare, emblem: ra-monster-skull, summary: Shoots; extra melee die, move: 3, charge: true, defend: true,
       melee_dice: 1, ranged_dice: 3}
    Mech: {tier: Rare, emblem: fa-robot, summary: Shoots with 4 dice; defends, move: 3, defend: true, ranged_dice: 4}
    Reaper:
      {tier: Rare, emblem: ra-scythe, summary: Extra die and +1 in melee, move: 3, charge: true, defend: true,
       melee_dice: 1, melee_bonus: 1, origins: {tier: ruling, charge: ruling, defend: ruling}}

  # A perk or a drawback adds its numbers to those of the classes and tiers under `fighters`, or of all.
  # shots_at and melee_at change the enemy's rolls. run, morale and the list's limits are the whole warband's.
  archetypes:
    origin: house
    Horde:
      emblem: ra-spiked-mace
      summary: For orcs, goblins and any mob
      perk: {run: 1}
      drawback: {min_fighters: 9, morale: -2}
    Undead:
      emblem: ra-skull
      summary: For the restless dead
      perk: {fighters: [Warrior, Reaper], gains: [tireless], shots_at: -1, morale: 3}
      drawback: {ranged_dice: -1, never_takes: [Totem]}
    Zealots:
      emblem: ra-fire-symbol
      summary: For cultists, fanatics and frenzied warriors
      perk: {fighters: [Berserker], move: 3, melee_bonus: 1, gains: [tireless]}
      drawback: {never_takes: [Soldier, Drone, Gunner, Sniper, Mech]}
    Hunters:
      emblem: ra-wolf-head
      summary: For trackers and their animals
      perk: {fighters: [Beast], move: 3, melee_dice: 1, melee_bonus: 1}
      drawback: {never_takes: [Totem, Rare]}
    Warrior Elite:
      emblem: ra-knight-helmet
      summary: For knights, samurai and a chief's household
      perk: {fighters: [Warrior], move: 2, melee_dice: 2, shots_at: -1}
      drawback: {max_fighters: 6, never_takes: [Gunner, Totem, Rare]}
    Machines:
      emblem: fa-robot
      summary: For robots, golems and clockwork
      perk: {fighters: [Drone, Mech], melee_at: -1, gains: [tireless]}
      drawback: {never_takes: [Healer, Totem]}
    Shadows:
      emblem: ra-hood
      summary: For elves, ninjas and thieves
      perk: {fighters: [Assassin], move: 3, shots_at: -1}
      drawback: {never_takes: [Totem, Rare]}
    Raiders:
      emblem: ra-crossed-pistols
      summary: For sky-men, pirates and outlaws
      perk: {fighters: [Gunslinger], move: 2, ranged_dice: 1, gains: [tireless]}
      drawback: {never_takes: [Totem, Mech]}
    Dragon Cult:
      emblem: ra-two-dragons
      summary: For temples and tribes that serve a great beast
      perk: {fighters: [Monster], move: 2, ranged_dice: 1, morale: 2}
      drawback: {never_takes: [Drone, Gunner, Sniper, Mech]}
    Regiment:
      emblem: ra-cannon-shot
      summary: For drilled troops and their big guns
      perk: {fighters: [Soldier, Gunner], gains: [defend, tireless], morale: 1}
      drawback: {never_takes: [Totem, Rare]}
    Coven:
      emblem: ra-crystal-ball
      summary: For wizards, shamans and their idols
      perk: {fighters: [Healer], shoots: 5}
      drawback: {melee_at: 1, morale: -1}

  board: {size: 24, deploy: 6, forward_deploy: 12, base: 1, origins: {base: ruling}}
  distances: {defend_move: 1.5, heal: 3, close: 6, totem: 6, leader: 6}

  # By how the attacker's Might compares with the target's.
  to_hit: {double: 3, higher: 4, equal: 5, lower: 5, half: 6}
  modifiers: {hidden: -1, defending: -1, boost_dice: 1}
  harm: {stun: 1, wound: 2, kill: 3}
  melee:
    opposed: false
    dice: 3
    # The attacker's dice and the defender's.
    opposed_dice: {double: [3, 1], higher: [3, 2], equal: [2, 2], lower: [2, 3], half: [1, 3]}
  sequence:
    actions: 2
    hurt_actions: 1
    run: 3
    only_kills_continue: false
    two_attacks: false
    origins: {two_attacks: ruling}
  morale: {dice: 3, scale: 20, bonus: 0, origins: {scale: house, bonus: house}}
  scenarios:
    origin: house
    corner: 11
    shrines: 5
    shrine_gap: 6
    shrine_reach: 2
    shrine_points: 15
    hill_reach: 3
    hill_points: 5
    relic_reach: 1
    relic_pace: 0.5
    relic_home: 3
    origins: {corner: author, shrines: author, shrine_gap: author}
  # A result is Dead, Recovers, Might or the name of a trait. A trait's numbers are added to its fighter's.
  campaign:
    origin: house
    injuries: {1: Dead, 2: Limp, 3: Old Wound, 4: Recovers, 5: Recovers, 6: Recovers}
    advances: {1: Fleet, 2: Tough, 3: Duellist, 4: Wary, 5: Might, 6: Might}
    traits:
      Limp: {move: -1}
      Old Wound: {melee_at: 1}
      Fleet: {move: 1}
      Tough: {gains: [tireless]}
      Duellist: {melee_bonus: 1}
      Wary: {shots_at: -1}
    for_surviving: 1
    for_a_kill: 1
    advance_at: 3
    most_advances: 3
    games_for_a_point: 2
    help_for_a_win: 2
    most_help: 8
  simulation:
    origin: house
    draw_after: 500
    # Pairs of pieces, mirrored through the centre: buildings and walls block, woods, hedges and rubble are low.
    # The radii are a wood's, and the other pieces are in proportion.
    smallest_radius: 1.6
    largest_radius: 3
    terrain:
      open: {blocking: 1, low: 1}
      light: {blocking: 3, low: 3}
      dense: {blocking: 4, low: 10}

labels:
  points: Standard points
  banned: Banned
  no_two_alike: No two alike in a list
  lists.min_fighters: Fewest fighters
  lists.max_fighters: Most fighters
  lists.leader: One fighter leads
  lists.might_doubling: Highest Might under double the next
  lists.basic_half: At least half Basic
  lists.rare_max: Most Rare fighters
  lists.archetypes: Warbands may pick an archetype
  lists.limit_weak: Limit fighters of Might 1
  lists.weak_max: Most fighters of Might 1, under that limit or an archetype
  melee.opposed: Melee is an opposed roll
  sequence.run: Most activations in a run
  sequence.only_kills_continue: Any attack that does not kill ends the run
  sequence.two_attacks: Two attacks in one activation
  morale.scale: Points limit that morale is scaled to
  scenarios.corner: Deploy within this of a corner
  scenarios.shrines: Number of shrines
  scenarios.shrine_gap: Shrines are further apart than
  scenarios.shrine_reach: Hold a shrine from within
  scenarios.shrine_points: Points that win Shrines
  scenarios.hill_reach: Hold the hill from within
  scenarios.hill_points: Points that win the hill
  scenarios.relic_reach: Take the relic from within
  scenarios.relic_pace: Share of its move that the bearer keeps
  scenarios.relic_home: Bring the relic within this of your edge
  campaign.advance_at: Experience for each advance in a campaign
  campaign.games_for_a_point: Games for each point that a warband grows by
  campaign.help_for_a_win: Might lent to the underdog for each win behind
  simulation.draw_after: Activations before a draw

rulings:
  - {topic: Editions, text: "The June post restates only activation and melee. Everything else is taken from April."}
  - {topic: Classes, text: "The April text counts ten classes but names thirteen. All thirteen are in."}
  - {topic: Might, text: "Might is a whole number, 1 or more."}
  - topic: Might doubling
    text: "Fighters are compared, not distinct values, so 8, 8, 2 is legal and 8, 4, 4 is not. Totems count."
  - topic: Reaper
    text: >-
      The author gives it only four melee dice at +1. We make it Rare, since it would otherwise outclass the
      Berserker and the Assassin. Like them it charges and defends. It does not shoot, and deploys normally.
  - topic: One attack
    text: >-
      A fighter attacks once in an activation, or Boost would hardly ever pay. A switch allows two, and the
      last one then decides who goes next.
  - {topic: Kills, text: "More than three hits, or a margin above three, also kills."}
  - topic: Opposed melee
    text: >-
      The loser is harmed, attacker or not. Extra dice and the Assassin's +1 help either side, Boost only the
      attacker. A 6 is not special, and totals may be 0 or 7. A Totem rolls but never harms. If the attacker
      dies, its side tests morale and the defender activates.
  - topic: Modifiers
    text: >-
      Partly hidden and defending add up to -2. Defending counts once and lasts until the fighter next
      activates. A natural 6 hits in June's melee too. The +1 of Assassins and Reapers is for melee only.
  - topic: Stuns and wounds
    text: >-
      A second stun turns into a wound and clears the stun, which kills a wounded fighter; it counts as
      wounding for the sequence. Stunned and wounded together still leaves one action. Actions are counted,
      and a stun cleared, as the activation starts.
  - topic: Shooting
    text: >-
      Range is unlimited. A fighter may shoot from base contact or walk out of it, and chooses among equally
      close enemies.
  - {topic: Boost and Heal, text: "Boost then Charge is allowed. Heal takes one action, always works, and is for another fighter."}
  - topic: Totems
    text: >-
      Borrowing a living Totem's Might is a choice for each attack, the attacker's first. The Might used also
      decides who is lower for the sequence. A casualty counts its own Might.
  - topic: Runs
    text: >-
      No fighter activates twice in a run, and the one that opens it is the first of its three. An activation
      counts even if its actions go unused.
  - topic: Handing over
    text: >-
      An attack that hands over the turn activates its target, even on a third activation. When a run ends
      any other way, its player picks the enemy fighter, which may be a Totem.
  - topic: The leader's override
    text: >-
      With a living leader within 6" of the attacked or picked fighter, its player may activate that fighter,
      the leader, or any friend within 6" of the leader. A dead leader has no successor.
  - {topic: Morale, text: "The side that lost the fighter tests. A side with no one left, or only Totems, loses."}
  - {topic: Other game sizes, origin: house, text: "At a limit other than 20, lost Might is multiplied by 20 over the limit, unrounded."}
  - topic: Measuring
    text: >-
      Bases are 1" circles and distances run edge to edge. "Within" includes the distance itself, but a base
      deploys wholly inside its zone. Paths may bend and stay on the board. Tied roll-offs are rolled again.
  - topic: Sight
    text: >-
      Blocking terrain on the line between two centres hides the target. Blocking terrain on either edge of
      the lane between the bases, or low terrain or a fighter on the line, hides part of it. Low terrain
      that the shooter touches or stands in does not hinder its own shot.
  - topic: Scenarios
    origin: house
    text: >-
      The corners, and the number and placing of shrines, are the author's. How shrines score, the hill, the
      relic and the hunt are ours. A pack's set-up page gives each in full.
  - topic: Archetypes
    origin: house
    text: >-
      The author wishes for archetypes and gives none, so all are ours. Each is a perk and a drawback for one
      warband, and limits its fighters of Might 1. With none picked, the game is the author's.
  - topic: Simulated battles
    origin: house
    text: >-
      Terrain is open, light or dense, drawn from the seed and the same from either edge. A battle is a draw
      after 500 activations.
