format: 1
file: battle
game: ssusr
edition: 2025-06
finished: true
options: {scenario: pitched, terrain: light}
lists:
- format: 1
  name: Sky-men
  points: 20
  colour: '#1f5f8b'
  notes: Our sample list for the author's Sky-men.
  units:
  - {name: Commander, class: Gunslinger, might: 5, leader: true}
  - {name: Laser Team, class: Gunner, might: 3}
  - {name: Trooper, class: Soldier, might: 3, count: 3, emblem: fa-user-astronaut}
  - {name: Probe, class: Drone, might: 3}
- format: 1
  name: Restless Dead
  points: 20
  colour: '#54427a'
  notes: Our sample list for the author's undead.
  units:
  - {name: Necromancer, class: Healer, might: 4, leader: true}
  - {name: Wraith, class: Reaper, might: 5}
  - {name: Bone Idol, class: Totem, might: 4}
  - {name: Skeleton Archer, class: Soldier, might: 1, count: 2}
  - {name: Zombie, class: Warrior, might: 1, count: 5}
table:
  name: ''
  size: [24.0, 24.0]
  pieces:
  - type: building
    at: [6.5, 9.5]
    size: [5.0, 4.0]
    turn: 120.0
    round: false
  - type: building
    at: [17.5, 14.5]
    size: [5.0, 4.0]
    turn: 120.0
    round: false
  - type: building
    at: [15.5, 7.5]
    size: [4.0, 3.0]
    turn: 90.0
    round: false
  - type: building
    at: [8.5, 16.5]
    size: [4.0, 3.0]
    turn: 90.0
    round: false
  - type: wall
    at: [8.5, 3.0]
    size: [6.0, 0.5]
    turn: 165.0
    round: false
  - type: wall
    at: [15.5, 21.0]
    size: [6.0, 0.5]
    turn: 165.0
    round: false
  - type: woods
    at: [19.5, 8.0]
    size: [4.0, 4.0]
    turn: 0.0
    round: true
  - type: woods
    at: [4.5, 16.0]
    size: [4.0, 4.0]
    turn: 0.0
    round: true
  - type: woods
    at: [11.5, 5.5]
    size: [4.0, 4.0]
    turn: 0.0
    round: true
  - type: woods
    at: [12.5, 18.5]
    size: [4.0, 4.0]
    turn: 0.0
    round: true
  - type: hedge
    at: [3.5, 4.0]
    size: [5.5, 1.0]
    turn: 150.0
    round: false
  - type: hedge
    at: [20.5, 20.0]
    size: [5.5, 1.0]
    turn: 150.0
    round: false
rules:
  points: 20
  banned: []
  lists: {min_fighters: 3, max_fighters: 10, leader: true, might_doubling: true, basic_half: true, rare_max: 2}
  classes:
    Soldier: {tier: Basic, emblem: ra-target-arrows, summary: Shoots with 3 dice, move: 3.0, charge: false, defend: false,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 3, close_dice: 0, sure_hit: 6}
    Warrior: {tier: Basic, emblem: ra-broadsword, summary: Charges and defends, move: 3.0, charge: true, defend: true,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 0, close_dice: 0, sure_hit: 6}
    Beast: {tier: Basic, emblem: ra-pawprint, summary: Fast; charges, move: 4.0, charge: true, defend: false, heal: false,
      totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 0, close_dice: 0, sure_hit: 6}
    Drone: {tier: Basic, emblem: quadcopter, summary: Fast; shoots with 3 dice, move: 4.0, charge: false, defend: false,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 3, close_dice: 0, sure_hit: 6}
    Gunner: {tier: Special, emblem: ra-bullets, summary: Shoots with 4 dice, move: 3.0, charge: false, defend: false,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 4, close_dice: 0, sure_hit: 6}
    Berserker: {tier: Special, emblem: ra-crossed-axes, summary: Charges with an extra die, move: 3.0, charge: true,
      defend: true, heal: false, totem: false, forward: false, melee_dice: 1, melee_bonus: 0, ranged_dice: 0, close_dice: 0,
      sure_hit: 6}
    Assassin: {tier: Special, emblem: ra-cloak-and-dagger, summary: Starts forward; +1 in melee, move: 3.0, charge: true,
      defend: true, heal: false, totem: false, forward: true, melee_dice: 0, melee_bonus: 1, ranged_dice: 0, close_dice: 0,
      sure_hit: 6}
    Sniper: {tier: Special, emblem: fa-crosshairs, summary: Shots always hit on 5 or 6, move: 3.0, charge: false,
      defend: false, heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 3, close_dice: 0,
      sure_hit: 5}
    Gunslinger: {tier: Special, emblem: ra-crossed-pistols, summary: Charges; 4 shots up close, move: 3.0, charge: true,
      defend: false, heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 3, close_dice: 4,
      sure_hit: 6}
    Healer: {tier: Special, emblem: ra-heart-bottle, summary: Heals a friend's wound, move: 3.0, charge: false,
      defend: false, heal: true, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 0, close_dice: 0,
      sure_hit: 6}
    Totem: {tier: Special, emblem: ra-skull-trophy, summary: Lends its Might to friends, move: 0.0, charge: false,
      defend: false, heal: false, totem: true, forward: true, melee_dice: 0, melee_bonus: 0, ranged_dice: 0, close_dice: 0,
      sure_hit: 6}
    Monster: {tier: Rare, emblem: ra-monster-skull, summary: Shoots; extra melee die, move: 3.0, charge: true, defend: true,
      heal: false, totem: false, forward: false, melee_dice: 1, melee_bonus: 0, ranged_dice: 3, close_dice: 0, sure_hit: 6}
    Mech: {tier: Rare, emblem: fa-robot, summary: Shoots with 4 dice; defends, move: 3.0, charge: false, defend: true,
      heal: false, totem: false, forward: false, melee_dice: 0, melee_bonus: 0, ranged_dice: 4, close_dice: 0, sure_hit: 6}
    Reaper: {tier: Rare, emblem: ra-scythe, summary: Extra die and +1 in melee, move: 3.0, charge: true, defend: true,
      heal: false, totem: false, forward: false, melee_dice: 1, melee_bonus: 1, ranged_dice: 0, close_dice: 0, sure_hit: 6}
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
  morale: {dice: 3, scale: 20}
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
answers:
- dice 1
- dice 3
- piece 8
- place 11.5,3.6000004749998813
- piece 6
- place 11.872620583685642,4.7368970815717955
- piece 7
- place 10.5,5.5
- piece 9
- place 13.399999050000474,5.5
- piece 10
- place 9.5,5.5
- piece 11
- place 14.5,4.5
- piece 12
- place 8.5,5.5
- piece 13
- place 15.5,4.5
- piece 14
- place 7.5,5.5
- piece 15
- place 16.5,4.5
- piece 0
- place 11.794357845961661,20.264105385095846
- piece 1
- place 11.5,23.5
- piece 2
- place 11.650294358550038,19.099411282899922
- piece 3
- place 10.5,23.5
- piece 4
- place 12.5,23.5
- piece 5
- place 7.5,23.5
- piece 0
- option boost
- option shoot
- piece 7
- piece 7
- dice 1 3 3 5
- piece 1
- option boost
- option shoot
- piece 7
- piece 7
- dice 2 5 6 4 3
- piece 2
- option boost
- option shoot
- piece 7
- piece 7
- dice 3 6 5 2
- piece 6
- piece 6
- option heal
- piece 7
- option move
- place 11.813054669394848,7.736305673587012
- piece 9
- option boost
- option shoot
- piece 2
- piece 8
- dice 2 6 2 5
- piece 10
- option boost
- option shoot
- piece 2
- piece 8
- dice 4 2 5 3
- piece 2
- option shoot
- piece 6
- piece 6
- dice 2 6 1
- piece 1
- option boost
- option shoot
- piece 6
- piece 6
- dice 2 2 5 2 2
- piece 0
- option move
- place 12.750495865049652,19.551628758342854 12.609226279087578,17.749559686391695
- option shoot
- piece 6
- piece 6
- dice 6 3 2
- piece 7
- piece 9
- option boost
- option shoot
- piece 0
- piece 9
- dice 5 3 3 1
- piece 10
- option boost
- option shoot
- piece 0
- piece 10
- dice 2 4 6 2
- piece 7
- option move
- place 10.878547486907113,8.472267850521966 10.879230279512209,8.47592795561453
- option move
- place 11.4293891361134,11.425050745954612
- piece 5
- piece 5
- option move
- place 3.578437068035593,22.711746125513663
- option shoot
- piece 8
- dice 4 4 2
- piece 0
- option shoot
- piece 7
- dice 3 1 5 6
- piece 2
- option shoot
- piece 7
- dice 6 5 5
- dice 3 3 6
- piece 9
- piece 9
- option boost
- option shoot
- piece 0
- piece 9
- dice 3 6 6 6
- dice 4 4 3
- piece 12
- option move
- place 8.5,6.1 9.519198584903693,6.6893592452819695 10.557338488281106,6.043462067965902
- option move
- place 10.558469256379945,6.042758540511786 10.808352128169378,9.030997111635086
- piece 10
- option boost
- option shoot
- piece 2
- piece 8
- dice 3 6 5 5
- dice 5 2 2
- piece 1
- piece 1
- option boost
- option shoot
- piece 12
- piece 8
- dice 2 4 5 5 6
- piece 3
- option boost
- option shoot
- piece 12
- piece 8
- dice 2 6 2 1
- piece 5
- option boost
- option shoot
- piece 8
- dice 5 6 6 2
- piece 6
- piece 6
- option heal
- piece 12
- piece 9
- option boost
- option shoot
- piece 1
- piece 8
- dice 1 6 2 5
- piece 10
- option boost
- option shoot
- piece 1
- piece 8
- dice 5 5 6 4
- dice 1 5 3
