format: 1
file: battle
game: ssusr
edition: 2025-06
finished: true
options: {terrain: light}
lists:
- format: 1
  name: Sky-men
  points: 20
  colour: '#1f5f8b'
  notes: Our sample list for the author's Sky-men.
  units:
  - {name: Commander, class: Gunslinger, might: 5, leader: true}
  - {name: Laser Team, class: Gunner, might: 3}
  - {name: Trooper, class: Soldier, might: 3, count: 3}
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
  pieces:
  - type: rock
    at: [11.487789084504213, 6.42923113885738]
    size: [2.8287995192222297, 2.8287995192222297]
    round: true
  - type: rock
    at: [12.512210915495787, 17.570768861142618]
    size: [2.8287995192222297, 2.8287995192222297]
    round: true
  - type: rock
    at: [20.292225647745912, 4.597469746379676]
    size: [3.270817928481847, 3.270817928481847]
    round: true
  - type: rock
    at: [3.707774352254088, 19.402530253620323]
    size: [3.270817928481847, 3.270817928481847]
    round: true
  - type: woods
    at: [15.089485793032411, 4.371304407502809]
    size: [2.312517127022147, 2.312517127022147]
    round: true
  - type: woods
    at: [8.910514206967589, 19.62869559249719]
    size: [2.312517127022147, 2.312517127022147]
    round: true
  - type: woods
    at: [3.851388551886388, 7.798195906637222]
    size: [2.498980133328587, 2.498980133328587]
    round: true
  - type: woods
    at: [20.148611448113613, 16.201804093362778]
    size: [2.498980133328587, 2.498980133328587]
    round: true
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
    Sniper: {tier: Special, emblem: ra-targeted, summary: Shots always hit on 5 or 6, move: 3.0, charge: false,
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
  simulation:
    draw_after: 500
    smallest_radius: 1.0
    largest_radius: 2.0
    terrain:
      open: {blocking: 0, low: 1}
      light: {blocking: 2, low: 2}
      dense: {blocking: 4, low: 4}
answers:
- dice 1
- dice 5
- piece 8
- place 11.5,2.5
- piece 6
- place 12.5,1.5
- piece 7
- place 12.5,4.5
- piece 9
- place 13.5,5.5
- piece 10
- place 9.5,5.5
- piece 11
- place 14.5,5.5
- piece 12
- place 8.5,5.5
- piece 13
- place 15.5,5.5
- piece 14
- place 7.5,5.5
- piece 15
- place 16.5,5.5
- piece 0
- place 10.5,22.5
- piece 1
- place 15.5,22.5
- piece 2
- place 17.5,22.5
- piece 3
- place 14.5,22.5
- piece 4
- place 16.5,22.5
- piece 5
- place 7.5,22.5
- piece 1
- option boost
- option shoot
- piece 13
- piece 8
- dice 1 1 4 6 4
- piece 2
- option boost
- option shoot
- piece 15
- piece 8
- dice 1 4 2 4
- piece 0
- option boost
- option shoot
- piece 10
- piece 8
- dice 5 5 3 3
- piece 6
- piece 6
- option move
- place 12.52726731930272,2.84931626743197 12.064403384296575,3.4266870128552425 11.35643794644067,3.999075095691479
- option heal
- piece 10
- piece 10
- option boost
- option shoot
- piece 0
- piece 8
- dice 2 1 1 5
- piece 9
- option boost
- option shoot
- piece 3
- piece 8
- dice 4 3 2 4
- piece 0
- option move
- place 10.547205354744726,19.500371413910813
- piece 1
- option boost
- option shoot
- piece 13
- piece 8
- dice 3 3 3 3 5
- piece 2
- option boost
- option shoot
- piece 15
- piece 8
- dice 2 5 2 4
- piece 6
- piece 6
- option move
- place 12.289383445671634,3.4356031440093187 13.020780336419,3.548113535552 14.051693441571553,4.101598682648659
- option heal
- piece 13
- piece 9
- option boost
- option shoot
- piece 0
- piece 9
- dice 2 4 2 1
- piece 10
- option boost
- option shoot
- piece 0
- piece 10
- dice 3 2 5 3
- piece 2
- piece 2
- option boost
- option shoot
- piece 15
- piece 8
- dice 2 3 2 4
- piece 1
- option boost
- option shoot
- piece 13
- piece 8
- dice 2 2 2 1 2
- piece 4
- option boost
- option shoot
- piece 15
- piece 8
- dice 3 5 1 5
- piece 9
- piece 9
- option boost
- option shoot
- piece 0
- piece 9
- dice 3 6 1 2
- piece 6
- option heal
- piece 15
- option wait
- piece 10
- option boost
- option shoot
- piece 0
- piece 10
- dice 2 3 4 3
- piece 2
- piece 2
- option boost
- option shoot
- piece 15
- piece 8
- dice 1 1 4 4
- piece 0
- option move
- place 10.588908503216727,16.85037636646313 10.55401154995095,16.50244521196613
- piece 1
- option boost
- option shoot
- piece 13
- piece 8
- dice 1 5 3 4 3
- piece 7
- piece 7
- option move
- place 10.807684357764833,4.491316002393521 9.500071571492155,4.479962172143248
- option wait
- piece 9
- option boost
- option shoot
- piece 0
- piece 9
- dice 5 4 1 1
- piece 10
- option move
- place 9.815533341955366,5.497304547804472 9.479623068642281,6.100064345541658 9.681369527759385,7.406424006452515 10.18152948732717,7.8560785463519
- option shoot
- piece 0
- piece 8
- dice 3 6 5
- piece 4
- piece 4
- option boost
- option shoot
- piece 10
- piece 8
- dice 4 6 2 1
- piece 1
- option boost
- option shoot
- piece 13
- piece 8
- dice 2 4 5 3 5
- piece 0
- option shoot
- piece 10
- piece 8
- dice 5 6 3
- piece 10
- piece 10
- option shoot
- piece 0
- piece 8
- dice 6 4 4
- piece 6
- option move
- place 12.723705637531793,4.7419320196710055 11.281647527669314,4.3858116581793025 11.245228257521479,4.403099272406061
- option heal
- piece 10
- piece 9
- option boost
- option shoot
- piece 0
- piece 9
- dice 6 3 2 4
- dice 6 1 1
- piece 4
- piece 4
- option boost
- option shoot
- piece 10
- piece 8
- dice 3 3 3 5
- piece 1
- option boost
- option shoot
- piece 13
- piece 8
- dice 1 4 1 4 3
- piece 2
- option boost
- option shoot
- piece 10
- piece 8
- dice 1 1 3 5
- piece 6
- piece 6
- option move
- place 12.556970224530195,4.675689235941535 13.624159575321258,4.4220925828921835 14.023071125436585,4.621058108514747 14.126390635293111,4.56499517871964
- option heal
- piece 13
- piece 9
- option boost
- option shoot
- piece 3
- piece 8
- dice 3 6 2 5
- piece 10
- option shoot
- piece 5
- piece 8
- dice 1 2 2
- piece 5
- option boost
- option shoot
- piece 10
- piece 8
- dice 1 6 1 4
- piece 1
- option boost
- option shoot
- piece 13
- piece 8
- dice 2 2 5 3 2
- piece 2
- option boost
- option shoot
- piece 10
- piece 8
- dice 2 2 5 6
- piece 6
- piece 6
- option heal
- piece 13
- option move
- place 13.980800630581033,4.6231700543247385 13.656373550681186,4.445273821009756 12.983214242126682,4.5459389534944314 11.191736121445757,4.48329725626466
- piece 10
- option wait
- piece 9
- option boost
- option shoot
- piece 3
- piece 8
- dice 2 2 4 1
- piece 3
- option shoot
- piece 11
- piece 8
- dice 1 4 4
- piece 1
- option boost
- option shoot
- piece 13
- piece 8
- dice 3 1 1 3 5
- piece 2
- option boost
- option shoot
- piece 10
- piece 8
- dice 1 1 5 6
- dice 4 3 1
- piece 13
- piece 13
- option defend
- place
- piece 15
- option defend
- place
- piece 9
- option boost
- option shoot
- piece 3
- piece 8
- dice 6 2 4 6
- dice 5 5 5
- piece 1
- piece 1
- option shoot
- piece 13
- piece 8
- dice 1 2 5 5
- option move
- place 15.5,23.5
- piece 2
- option boost
- option shoot
- piece 15
- piece 8
- dice 4 2 4 2
- piece 5
- option boost
- option shoot
- piece 14
- piece 8
- dice 3 1 6 4
- piece 14
- piece 14
- option defend
- place
- piece 7
- option move
- place 9.52710076504395,5.849805686697817 9.330122045246075,7.467748917136594
- option move
- place 8.967560022712263,10.445759793513004
- piece 9
- option boost
- option shoot
- piece 4
- piece 8
- dice 6 6 5 2
- dice 6 5 4
- piece 2
- piece 2
- option move
- place 20.494823119524987,22.32383393414559
- option shoot
- piece 7
- dice 4 5 5
- piece 1
- option move
- place 12.5,23.5
- option shoot
- piece 7
- dice 6 5 3 5
- piece 5
- option move
- place 7.016583969954916,23.5
- option shoot
- piece 7
- dice 1 3 1
- piece 7
- piece 7
- option move
- place 9.61084417178052,13.375979154509297
- piece 6
- option move
- place 10.197075280026862,4.831696979472803 9.477393534536212,6.0092701309794565 9.487645280561747,6.575184475884241
- option wait
- piece 9
- option boost
- option shoot
- piece 2
- piece 8
- dice 5 2 1 4
- piece 2
- piece 2
- option move
- place 21.187902877700566,23.5
- piece 1
- option boost
- option shoot
- piece 7
- dice 3 2 5 3 1
- piece 5
- option move
- place 6.023672468303301,23.5
- option shoot
- piece 7
- dice 3 6 4
- piece 15
- piece 15
- option wait
- piece 6
- option move
- place 9.541982466348687,9.57469234722593
- option heal
- piece 7
- piece 9
- option boost
- option shoot
- piece 5
- piece 8
- dice 1 5 3 1
- piece 5
- option shoot
- piece 7
- dice 5 1 4
- piece 1
- option boost
- option shoot
- piece 7
- dice 3 2 5 3 5
- piece 2
- option shoot
- piece 6
- dice 1 1 1
- piece 8
- piece 8
- option wait
- piece 6
- option heal
- piece 7
- option move
- place 10.399054087575896,12.449658127211315
- piece 9
- option boost
- option shoot
- piece 5
- piece 8
- dice 6 2 1 1
- piece 5
- option shoot
- piece 7
- dice 6 6 6
- dice 3 1 6
- piece 1
- option move
- place 9.609446271110178,23.5
- option shoot
- piece 6
- dice 3 3 3 4
- piece 2
- option shoot
- piece 6
- dice 1 4 1
- piece 9
- piece 9
- option boost
- option shoot
- piece 1
- piece 8
- dice 5 3 2 1
- piece 1
- option shoot
- piece 6
- dice 6 6 3 4
- piece 2
- option shoot
- piece 6
- dice 6 5 2
- dice 5 2 3
- piece 5
- option boost
- option shoot
- piece 14
- piece 8
- dice 3 5 5 5
- piece 9
- piece 9
- option boost
- option shoot
- piece 1
- piece 8
- dice 3 1 1 3
- piece 1
- option boost
- option shoot
- piece 12
- piece 8
- dice 3 3 6 4 2
- piece 2
- option shoot
- piece 15
- piece 8
- dice 4 3 2
- piece 5
- option move
- place 9.073840064441733,20.91224467241064
- option shoot
- piece 12
- piece 8
- dice 6 6 5
- piece 9
- piece 9
- option boost
- option shoot
- piece 5
- piece 8
- dice 6 3 2 2
- piece 5
- option shoot
- piece 12
- piece 8
- dice 4 4 1
- piece 1
- option boost
- option shoot
- piece 12
- piece 8
- dice 3 3 6 1 1
- dice 4 5 5
- piece 2
- option shoot
- piece 15
- piece 8
- dice 2 1 3
- piece 9
- piece 9
- option boost
- option shoot
- piece 5
- piece 8
- dice 5 5 2 5
- dice 2 4 4
