format: 1
file: battle
game: ssusr
edition: 2025-06
finished: false
options: {scenario: pitched, terrain: light}
lists:
- format: 1
  name: Village Watch
  colour: '#1f5f8b'
  units:
  - {name: Captain, class: Warrior, might: 8, leader: true}
  - {name: Archer, class: Soldier, might: 6}
  - {name: Hound, class: Beast, might: 6}
- format: 1
  name: Raiders
  colour: '#8c2f2b'
  units:
  - {name: Orc Chief, class: Warrior, might: 9, leader: true}
  - {name: Orc, class: Warrior, might: 7}
  - {name: Goblin, class: Soldier, might: 4}
table:
  name: Village
  size: [18.0, 18.0]
  pieces:
  - type: building
    at: [5.5, 9.5]
    size: [4.0, 2.0]
    turn: 0
    round: false
  - type: woods
    at: [14.5, 9.5]
    size: [3.0, 3.0]
    turn: 0.0
    round: true
  - type: rock
    at: [6.5, 5.9]
    size: [1.4, 1.4]
    turn: 0.0
    round: true
rules:
  points: 20
  banned: []
  lists: {min_fighters: 3, max_fighters: 10, leader: true, might_doubling: true, basic_half: true, rare_max: 2,
    archetypes: true, limit_weak: false, weak_max: 4}
  classes:
    Soldier: {tier: Basic, emblem: ra-target-arrows, summary: Shoots with 3 dice, move: 3.0, charge: false, defend: false,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 3, close_dice: 0, sure_hit: 6,
      shots_at: 0, melee_at: 0, tireless: false}
    Warrior: {tier: Basic, emblem: ra-broadsword, summary: Charges and defends, move: 3.0, charge: true, defend: true,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 0, close_dice: 0, sure_hit: 6,
      shots_at: 0, melee_at: 0, tireless: false}
    Beast: {tier: Basic, emblem: ra-pawprint, summary: Fast; charges, move: 4.0, charge: true, defend: false, heal: false,
      totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 0, close_dice: 0, sure_hit: 6, shots_at: 0,
      melee_at: 0, tireless: false}
    Drone: {tier: Basic, emblem: quadcopter, summary: Fast; shoots with 3 dice, move: 4.0, charge: false, defend: false,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 3, close_dice: 0, sure_hit: 6,
      shots_at: 0, melee_at: 0, tireless: false}
    Gunner: {tier: Special, emblem: ra-bullets, summary: Shoots with 4 dice, move: 3.0, charge: false, defend: false,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 4, close_dice: 0, sure_hit: 6,
      shots_at: 0, melee_at: 0, tireless: false}
    Berserker: {tier: Special, emblem: ra-crossed-axes, summary: Charges with an extra die, move: 3.0, charge: true,
      defend: true, heal: false, totem: false, forward: false, melee_dice: 1, melee_bonus: 0, ranged_dice: 0, close_dice: 0,
      sure_hit: 6, shots_at: 0, melee_at: 0, tireless: false}
    Assassin: {tier: Special, emblem: ra-cloak-and-dagger, summary: Starts forward; +1 in melee, move: 3.0, charge: true,
      defend: true, heal: false, totem: false, forward: true, melee_dice: 0, melee_bonus: 1, ranged_dice: 0, close_dice: 0,
      sure_hit: 6, shots_at: 0, melee_at: 0, tireless: false}
    Sniper: {tier: Special, emblem: fa-crosshairs, summary: Shots always hit on 5 or 6, move: 3.0, charge: false,
      defend: false, heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 3, close_dice: 0,
      sure_hit: 5, shots_at: 0, melee_at: 0, tireless: false}
    Gunslinger: {tier: Special, emblem: ra-crossed-pistols, summary: Charges; 4 shots up close, move: 3.0, charge: true,
      defend: false, heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 3, close_dice: 4,
      sure_hit: 6, shots_at: 0, melee_at: 0, tireless: false}
    Healer: {tier: Special, emblem: ra-heart-bottle, summary: Heals a friend's wound, move: 3.0, charge: false,
      defend: false, heal: true, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 0, close_dice: 0,
      sure_hit: 6, shots_at: 0, melee_at: 0, tireless: false}
    Totem: {tier: Special, emblem: ra-skull-trophy, summary: Lends its Might to friends, move: 0.0, charge: false,
      defend: false, heal: false, totem: true, forward: true, melee_dice: 0, melee_bonus: 0, ranged_dice: 0, close_dice: 0,
      sure_hit: 6, shots_at: 0, melee_at: 0, tireless: false}
    Monster: {tier: Rare, emblem: ra-monster-skull, summary: Shoots; extra melee die, move: 3.0, charge: true, defend: true,
      heal: false, totem: false, forward: false, melee_dice: 1, melee_bonus: 0, ranged_dice: 3, close_dice: 0, sure_hit: 6,
      shots_at: 0, melee_at: 0, tireless: false}
    Mech: {tier: Rare, emblem: fa-robot, summary: Shoots with 4 dice; defends, move: 3.0, charge: false, defend: true,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 4, close_dice: 0, sure_hit: 6,
      shots_at: 0, melee_at: 0, tireless: false}
    Reaper: {tier: Rare, emblem: ra-scythe, summary: Extra die and +1 in melee, move: 3.0, charge: true, defend: true,
      heal: false, totem: false, forward: false, melee_dice: 1, melee_bonus: 1, ranged_dice: 0, close_dice: 0, sure_hit: 6,
      shots_at: 0, melee_at: 0, tireless: false}
  archetypes:
    Horde:
      emblem: ra-spiked-mace
      summary: For orcs, goblins and any mob
      perk:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 1
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: -2
        min_fighters: 9
        max_fighters: 0
        never_takes: []
    Undead:
      emblem: ra-skull
      summary: For the restless dead
      perk:
        fighters: [Warrior, Reaper]
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: -1
        melee_at: 0
        gains: [tireless]
        loses: []
        run: 0
        morale: 3
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: -1
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: [Totem]
    Zealots:
      emblem: ra-fire-symbol
      summary: For cultists, fanatics and frenzied warriors
      perk:
        fighters: [Berserker]
        move: 3.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 1
        shots_at: 0
        melee_at: 0
        gains: [tireless]
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: [Soldier, Drone, Gunner, Sniper, Mech]
    Hunters:
      emblem: ra-wolf-head
      summary: For trackers and their animals
      perk:
        fighters: [Beast]
        move: 3.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 1
        melee_bonus: 1
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: [Totem, Rare]
    Warrior Elite:
      emblem: ra-knight-helmet
      summary: For knights, samurai and a chief's household
      perk:
        fighters: [Warrior]
        move: 2.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 2
        melee_bonus: 0
        shots_at: -1
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 6
        never_takes: [Gunner, Totem, Rare]
    Machines:
      emblem: fa-robot
      summary: For robots, golems and clockwork
      perk:
        fighters: [Drone, Mech]
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: -1
        gains: [tireless]
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: [Healer, Totem]
    Shadows:
      emblem: ra-hood
      summary: For elves, ninjas and thieves
      perk:
        fighters: [Assassin]
        move: 3.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: -1
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: [Totem, Rare]
    Raiders:
      emblem: ra-crossed-pistols
      summary: For sky-men, pirates and outlaws
      perk:
        fighters: [Gunslinger]
        move: 2.0
        shoots: 0
        ranged_dice: 1
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: [tireless]
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: [Totem, Mech]
    Dragon Cult:
      emblem: ra-two-dragons
      summary: For temples and tribes that serve a great beast
      perk:
        fighters: [Monster]
        move: 2.0
        shoots: 0
        ranged_dice: 1
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 2
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: [Drone, Gunner, Sniper, Mech]
    Regiment:
      emblem: ra-cannon-shot
      summary: For drilled troops and their big guns
      perk:
        fighters: [Soldier, Gunner]
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: [defend, tireless]
        loses: []
        run: 0
        morale: 1
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: [Totem, Rare]
    Coven:
      emblem: ra-crystal-ball
      summary: For wizards, shamans and their idols
      perk:
        fighters: [Healer]
        move: 0.0
        shoots: 5
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 0
        gains: []
        loses: []
        run: 0
        morale: 0
        min_fighters: 0
        max_fighters: 0
        never_takes: []
      drawback:
        fighters: []
        move: 0.0
        shoots: 0
        ranged_dice: 0
        melee_dice: 0
        melee_bonus: 0
        shots_at: 0
        melee_at: 1
        gains: []
        loses: []
        run: 0
        morale: -1
        min_fighters: 0
        max_fighters: 0
        never_takes: []
  board: {size: 24.0, deploy: 6.0, forward_deploy: 12.0, base: 1.0}
  distances: {defend_move: 1.5, heal: 3.0, close: 6.0, totem: 6.0, leader: 6.0}
  to_hit: {double: 3, higher: 4, equal: 5, lower: 5, half: 6}
  modifiers: {hidden: -1, defending: -1, boost_dice: 1}
  harm: {stun: 1, wound: 2, kill: 3}
  melee:
    opposed: false
    dice: 3
    opposed_dice:
      double: [3, 1]
      higher: [3, 2]
      equal: [2, 2]
      lower: [2, 3]
      half: [1, 3]
  sequence: {actions: 2, hurt_actions: 1, run: 3, only_kills_continue: false, two_attacks: false}
  morale: {dice: 3, scale: 20, bonus: 0}
  scenarios: {corner: 11.0, shrines: 5, shrine_gap: 6.0, shrine_reach: 2.0, shrine_points: 15, hill_reach: 3.0,
    hill_points: 5, relic_reach: 1.0, relic_pace: 0.5, relic_home: 3.0}
  simulation:
    draw_after: 500
    smallest_radius: 1.6
    largest_radius: 3.0
    terrain:
      open: {blocking: 1, low: 1}
      light: {blocking: 3, low: 3}
      dense: {blocking: 4, low: 10}
played:
  opponent: easy
  seed: 12345
  choices: [14, 15, 17, 18]
answers:
- dice 2
- dice 5
- piece 3
- place 15.0,3.5
- piece 4
- place 9.5,4.5
- piece 5
- place 3.0,4.5
- piece 0
- place 9.0,12.5
- piece 1
- place 4.5,12.5
- piece 2
- place 12.0,12.5
- piece 1
- option move
- place 2.2,11.0
- option wait
- shift 2 12.5,13.0
