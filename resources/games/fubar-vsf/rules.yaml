version: 3
title: FUBAR VSF
emblem: tank
summary: Victorian science fiction. Redcoats, landships and Martian Tripods on a six-foot table.
credit: >-
  FUBAR by Craig Cartmell and the Forge of War group. VSF and Tripod rules by Captain Darling
  (captaindarlingsminiaturesemporium.blogspot.com).
provenance: >-
  The authors': levels, activation, actions, fire, weapons and the Tripod rules. Ours: points, composition,
  every unit but the Tripod, the Damage, Catastrophe and Breakdown tables, and what wins a battle.
words: {force: force, unit: unit, kind: kind, length: turn}

editions:
  "2016":
    title: FUBAR with the Tripod rules

rules:
  origin: house
  points: 500
  banned: []
  no_two_alike: false
  promotion: 5
  lists: {min_units: 1, max_units: 16, one_faction: true, most_figures: 0}

  levels:
    origin: author
    Green: {activation: 5, expertise: 6, suppression: 1}
    Seasoned: {activation: 4, expertise: 5, suppression: 2}
    Veteran: {activation: 3, expertise: 4, suppression: 3}
    Elite: {activation: 2, expertise: 4, suppression: 4}

  # The roll that saves; 7 is no save.
  armour: {origin: ruling, Unarmoured: 7, Light Armour: 5, Heavy Armour: 4}

  activation: {origin: author, suppressed: -1, straggler: -1, unseen: 1, coherency: 3, leader: 1, origins: {leader: house}}
  moves: {origin: author, walk: 6, run: 12, weave: 8, ground: 3, assault: 8, withdraw: 6}
  fire: {origin: author, aimed: 1, long_range: -1, origins: {long_range: ruling}}
  cover: {origin: ruling, light: 1, medium: 2, heavy: 3}
  area_cover: {origin: author, edge: 2, inside: 6}

  # Against a machine with armour, small arms and figures' blows hit on no less, and its save is so much better.
  small_arms: {hit: 6, save: 2}
  # fp is Fire Points, for each of its pods. A support weapon on foot cannot move and fire, and needs its crew.
  # A steady one takes no penalty beyond half range. reload is the turns from one shot to the next.
  weapons:
    origin: author
    Pistol: {range: 8, fp: 1, small_arms: true, origins: {small_arms: house}}
    Rifle: {range: 24, fp: 1, small_arms: true, origins: {small_arms: house}}
    Shotgun: {range: 8, fp: 3, small_arms: true, origins: {small_arms: house}}
    Sniper Rifle: {range: 32, fp: 2, small_arms: true, origins: {small_arms: house}}
    Light Machine Gun: {range: 32, fp: 3, small_arms: true, origins: {small_arms: house}}
    Heavy Machine Gun: {range: 32, fp: 4, support: true, crew: 2}
    Flamethrower: {range: 8, fp: 4, support: true, ignores_cover: true, ground_only: true, origins: {ground_only: house}}
    Light Mortar:
      {range: 40, fp: 3, support: true, indirect: true, crew: 2, ground_only: true,
       origins: {crew: house, ground_only: house}}
    Light Cannon: {range: 32, fp: 4, support: true, ignores_cover: true, crew: 2, origins: {crew: house}}
    Heavy Cannon: {range: 48, fp: 6, support: true, ignores_cover: true, crew: 3, origins: {crew: house}}
    Grenades: {range: 8, fp: 3, support: true, ground_only: true, origins: {ground_only: house}}
    Bomb:
      {range: 2, fp: 6, one_use: true, steady: true, ground_only: true,
       origins: {range: house, steady: house, ground_only: house}}
    Heat Ray: {range: 50, fp: 8, steady: true, reload: 2, ground_only: true}
    Rocket Pods: {range: 60, fp: 3, pods: 2}
    Black Smoke:
      {range: 18, fp: 2, pods: 3, steady: true, ground_only: true, ignores_cover: true, foot_only: true, save: 5}

  # Who may carry what.
  armoury:
    squad: [Rifle, Pistol, Shotgun]
    specialist: [Light Machine Gun, Sniper Rifle, Flamethrower, Grenades]
    gun team: [Heavy Machine Gun, Light Mortar, Light Cannon, Heavy Cannon]
    vehicle: [Light Cannon, Heavy Cannon, Heavy Machine Gun, Light Machine Gun, Light Mortar, Flamethrower]
    flyer: [Heavy Machine Gun, Light Machine Gun, Light Cannon, Bomb]
  # The mounts that a weapon fills on a vehicle, where that is not one.
  bulk: {Heavy Cannon: 2}

  # figures is a vehicle's crew. mounts is a squad's specialists. most is how many a force of the standard
  # points may have. endures is the result that breaks the steering, immobilises, or wrecks. base is a width.
  # Figures cannot hold an unstoppable machine in close combat.
  kinds:
    Infantry Section:
      type: squad
      emblem: fa-person-military-rifle
      summary: Riflemen and specialists
      figures: {least: 4, usual: 8, most: 12}
      weapons: [Rifle]
      mounts: 2
    Gun Team:
      type: gun team
      emblem: ra-cannon-shot
      summary: A gun and its crew
      figures: {least: 2, usual: 4, most: 6}
      weapons: [Heavy Machine Gun]
      base: 2
      most: 6
    Automata:
      type: squad
      emblem: fa-robot
      summary: Clockwork, never suppressed
      armour: Heavy Armour
      figures: {least: 3, usual: 5, most: 8}
      weapons: [Shotgun]
      mounts: 1
      mindless: true
    Walker:
      type: vehicle
      emblem: robot-industrial
      summary: One gun on legs
      armour: Light Armour
      figures: {least: 1, usual: 2, most: 2}
      speed: {least: 6, usual: 10, most: 12}
      weapons: [Light Cannon]
      mounts: 1
      melee: 2
      base: 2
    Steam Wagon:
      type: vehicle
      emblem: train
      summary: Three mounts on wheels
      armour: Light Armour
      figures: {least: 2, usual: 3, most: 4}
      speed: {least: 6, usual: 10, most: 14}
      weapons: [Light Cannon, Heavy Machine Gun]
      mounts: 3
      turn: 90
      melee: 2
    Landship:
      type: vehicle
      emblem: tank
      summary: An ironclad with six mounts
      level: Veteran
      armour: Heavy Armour
      figures: {least: 4, usual: 6, most: 8}
      speed: {least: 4, usual: 8, most: 10}
      weapons: [Heavy Cannon, Light Cannon, Light Cannon, Heavy Machine Gun]
      mounts: 6
      turn: 45
      melee: 4
      endures: {steering: 3, immobilised: 3, wrecked: 3}
      unstoppable: true
      origins: {unstoppable: ruling}
      base: 5
      most: 2
    Blimp:
      type: flyer
      emblem: airballoon
      summary: Slow, with a bomb
      figures: {least: 2, usual: 3, most: 4}
      speed: {least: 8, usual: 12, most: 14}
      weapons: [Heavy Machine Gun, Bomb]
      mounts: 3
      turn: 90
      most: 3
    Ornithopter:
      type: flyer
      emblem: airplane
      summary: Fast and frail
      figures: {least: 1, usual: 1, most: 2}
      speed: {least: 14, usual: 18, most: 24}
      weapons: [Light Machine Gun]
      mounts: 2
      turn: 90
      base: 2
      most: 3
    Tripod:
      type: tripod
      faction: Martian
      emblem: ra-octopus
      summary: Heat Ray, rockets and Black Smoke
      level: Veteran
      armour: Heavy Armour
      melee: 4
      unstoppable: true
      base: 4
      most: 2
      origins: {type: author, unstoppable: ruling}
    Martian Thralls:
      type: squad
      faction: Martian
      emblem: alien-outline
      summary: Foot soldiers
      figures: {least: 4, usual: 8, most: 12}
      weapons: [Rifle]
      mounts: 2
    Martian Gun Team:
      type: gun team
      faction: Martian
      emblem: ra-cannon-shot
      summary: A captured gun and its crew
      figures: {least: 2, usual: 4, most: 6}
      weapons: [Light Cannon]
      base: 2
      most: 6

  # Each face of a D6 lists its effects: suppressed, steering broken, crew hit, immobilised, weapon destroyed,
  # wrecked, destroyed. Damage may also have catastrophe. Breakdowns and events may also have carry on,
  # minus one, minus two, lurch, steering locked, damage and catastrophe.
  damage:
    1: [suppressed]
    2: [steering broken]
    3: [crew hit]
    4: [immobilised]
    5: [weapon destroyed]
    6: [catastrophe]
  catastrophe:
    1: [crew hit, immobilised]
    2: [crew hit, immobilised]
    3: [wrecked]
    4: [wrecked]
    5: [wrecked]
    6: [destroyed]
  breakdown:
    1: {name: Stalled, effects: []}
    2: {name: Low steam, effects: [minus one]}
    3: {name: Throttle stuck, effects: [lurch]}
    4: {name: Tiller jammed, effects: [steering locked]}
    5: {name: Burst pipe, effects: [minus two]}
    6: {name: Something snaps, effects: [damage]}

  tripod:
    origin: author
    full_speed: 12
    half_speed: 8
    weapons: [Heat Ray, Rocket Pods, Black Smoke]
    systems: {still: 3, half_speed: 2, full_speed: 1}
    aimed: 1
    endures: {steering: 4, immobilised: 4, wrecked: 3}
    ignores: [crew hit, suppressed]
    # This face of the Damage table is rolled again; the new roll picks the face that counts.
    rerolled: 5
    reroll: {1: 2, 2: 2, 3: 2, 4: 4, 5: 4, 6: 4}
    critical: {damage: 6, catastrophe: 6}
    lurch_dice: 2
    events:
      1: {name: SPLAT!, effects: [carry on]}
      2: {name: SQUISH!, effects: [minus one]}
      3: {name: AAAAAH!, effects: [lurch]}
      4: {name: OOOH!, effects: [steering locked]}
      5: {name: CRUNCH, effects: [minus two]}
      6: {name: Uh Oh!, effects: [damage]}

  # points = base + scale x level x kind x leader x speed x fire^fire_power x grit^grit_power.
  # Fitted to simulated battles between random forces; the manual's page on this game works it through.
  prices:
    base: 6.13
    scale: 0.714
    fire_power: 0.88
    grit_power: 0.75
    levels: {Green: 0.54, Seasoned: 1.0, Veteran: 1.73, Elite: 2.05}
    kinds:
      {Infantry Section: 0.7, Martian Thralls: 0.71, Gun Team: 0.82, Martian Gun Team: 0.83, Automata: 0.6,
       Walker: 1.039, Steam Wagon: 1.087, Landship: 0.927, Blimp: 1.244, Ornithopter: 1.034, Tripod: 1.318}
    leader: 0.75
    per_inch: 0.009
    # Fire
    least_range: 10
    range_power: 1.39
    ignores_cover: 1
    steady: 1.1
    indirect: 2.6
    reload: 0.74
    one_use: 0.12
    foot_only: 0.4
    support: 0.93
    small_arms: 0.65
    figure: 0.18
    # Grit
    suppression: 1.67
    hull: 1.88
    crew: 0.54
    armour: 1.44

  victory: {broken: 0.5, crippled: 0.5}
  scenarios:
    plain: {width: 72, depth: 48, deploy: 8, turns: 12}
    tripod run: {width: 48, depth: 72, deploy: 8, turns: 12}
    denmark crossing: {width: 72, depth: 48, deploy: 8, turns: 8, origins: {turns: author}}
    broomhandle: {width: 72, depth: 48, deploy: 8, turns: 12, origins: {turns: author}}
  # The run is stated for one Tripod alone, against so many points.
  run_defenders: 200
  # Denmark Crossing: the roll that each further turn needs.
  extra_turns: [3, 4]
  # Broomhandle: how near a unit takes the crate up, how near an enemy stops that, and its bearer's move.
  crate: {reach: 1, contest: 6, move: 4}
  origins: {extra_turns: author}
  # Pairs of pieces, mirrored through the centre. Woods and hedges are light cover and ruins medium.
  # Blocking pieces are buildings and walls.
  terrain:
    open: {woods: 1, ruins: 0, hedges: 1, blocking: 1}
    light: {woods: 2, ruins: 1, hedges: 2, blocking: 3}
    dense: {woods: 7, ruins: 4, hedges: 2, blocking: 3}

# What things cost in release 1.0.0, so that a list which was typed or exported then still adds up.
earlier_prices:
  - prices:
      {base: 3, scale: 2.8, fire_power: 0.68, grit_power: 0.5, levels: {Green: 0.57, Veteran: 1.55, Elite: 1.78},
       kinds: {Infantry Section: 0.88, Martian Thralls: 0.88, Gun Team: 1.28, Martian Gun Team: 1.28, Automata: 0.8,
       Walker: 0.75, Steam Wagon: 0.82, Landship: 0.95, Blimp: 0.9, Ornithopter: 0.8, Tripod: 1.45}, leader: 0.6,
       per_inch: 0.005, least_range: 8, range_power: 1.2, ignores_cover: 1.1, steady: 1.25, indirect: 1.25, reload: 0.7, one_use: 0.4,
       support: 0.7, small_arms: 1, figure: 0.05, suppression: 1.6, hull: 2.1, crew: 1.2, armour: 1.6}

labels:
  points: Standard points
  banned: Banned
  no_two_alike: No two alike in a list
  lists.most_figures: Most figures (0 is any number)
  lists.min_units: Fewest units
  lists.max_units: Most units at the standard points
  lists.one_faction: Humans and Martians never mix
  armour.Light Armour: Light armour saves on
  armour.Heavy Armour: Heavy armour saves on
  fire.long_range: Modifier beyond half range
  kinds.Tripod.level: A Tripod's usual level
  kinds.Tripod.armour: A Tripod's usual armour
  kinds.Tripod.most: Most Tripods at the standard points
  kinds.Landship.most: Most Landships at the standard points
  tripod.half_speed: A Tripod's half speed
  victory.broken: Share of its points that a force can lose
  small_arms.hit: Small arms hit an armoured machine on
  small_arms.save: Its save against them is better by
  run_defenders: Points that defend against one Tripod's run
  scenarios.plain.turns: Turns in a plain battle
  scenarios.tripod run.turns: Turns in the Tripod's run
  promotion: Experience for each level in a campaign

rulings:
  - topic: Editions of FUBAR
    text: >-
      Levels and weapons are the 4th edition's. The turn, the actions and withdrawing are the 3rd's, and the
      choice of suppression is from 2.5. Weapons later than the period are left out.
  - topic: Fire Points
    text: >-
      The Tripod's "8D6" is 8 Fire Points. "2 x 3D6" is one system of two pods and "3 x 2D6" one of three;
      each pod may have its own target. Any weapon without the author's note takes -1 beyond half range.
  - {topic: Cover and armour, text: "Cover adds 1, 2 or 3 to the roll needed, never past 6+. Light armour saves on 5+, heavy on 4+."}
  - topic: Firing
    text: >-
      A unit fires weapon by weapon, and may pick each target after seeing the last result. Specialists, the
      leader and a gun's crew are the last to fall or be suppressed. A support weapon on foot cannot move and fire.
  - topic: On guard
    text: >-
      A unit that fails to activate is on guard. An enemy comes into sight when it ends a move in sight and
      range, having begun outside either. The guard fires all that it can, unaimed, before that enemy does.
      Guarding, weaving and lying low last until the unit's next activation roll.
  - topic: Close combat
    text: >-
      One die a figure, hitting on Expertise, both sides at once; armour saves. One round is fought a turn, with
      no activation roll after the first. Nobody fires into or out of it. Figures cannot hold a Tripod or a
      Landship: one round is fought, and it may then move off and fire as usual.
  - topic: Small arms
    origin: house
    text: >-
      Against a machine with armour, small arms and figures in close combat hit only on a 6, and its save is two
      better.
  - {topic: A Tripod at half speed, text: "“Maximum speed reduced to half” is the printed half speed, 8\", at which it still fires two systems."}
  - topic: Tripod events
    text: >-
      After SPLAT! a Tripod activates as normal. Every other event is a failed activation, with its effect.
      Locked steering lasts until the Tripod next acts.
  - topic: Wrecking a Tripod
    text: >-
      A wrecked or a destroyed result is one of its three steps; only 6 then 6 destroys it outright. The weapon
      that it loses is a whole system. A Heat Ray fired in one turn, on guard too, rests for the next.
  - topic: Vehicle tables
    origin: house
    text: >-
      We could not find the Damage, Catastrophe and Breakdown tables, so these are ours, made to fit what the
      Tripod rules say of them. Each unsaved hit is one roll for Damage. A rules file can replace them.
  - topic: Vehicles
    origin: house
    text: >-
      A vehicle stands and aims, moves at half speed and fires, moves at full speed, or goes on guard. It turns
      before it moves, fires all round, one weapon for each of its crew, and is lost with the last of them.
      Suppressed, it cannot fire. It has cover from terrain, never assaults, and fights back with its own dice.
      A Landship takes wrecked results in steps as a Tripod does, but any destroyed result ends it.
  - topic: Flyers
    origin: house
    text: >-
      A flyer sees and is seen over terrain, has no cover and cannot be assaulted. Immobilised, it hangs where
      it is. Mortars, flamethrowers, grenades and bombs cannot hit it. A bomb falls on a unit within 2".
  - {topic: Leaders, origin: house, text: "A leader is one of the unit's figures, with an Activation one better than its level's."}
  - topic: Points and forces
    origin: house
    text: >-
      Every price, every limit, every kind of unit but the Tripod, and the Tripod's level and armour are ours.
      Limits on numbers grow with the agreed points.
  - topic: Winning
    origin: house
    text: >-
      A plain battle ends after a turn in which a force has lost over half its points, or after 12 turns. The
      force that has lost the smaller share wins. Squads count by the figure; a vehicle that cannot move or has no
      weapon counts half.
  - topic: The Tripod's run
    origin: house
    text: >-
      The game is Captain Darling's; the table and the time are ours. The Martians win if a Tripod crosses the
      table's length and leaves by the far edge within 12 turns. If both forces have one, they roll for who runs.
  - topic: Denmark Crossing
    text: >-
      The turns, the free activation of vehicles in the first, and winning by guns lost are Captain Darling's. We
      count each weapon of a machine, each gun team and each squad as a gun. A force with nothing left loses.
  - topic: Broomhandle on Sea
    origin: house
    text: >-
      Twelve turns to recover a crate are Captain Darling's. Where it lies, how it is carried and who wins if
      nobody brings it home are ours.
