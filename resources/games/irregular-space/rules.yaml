version: 3
title: Irregular Space
emblem: rocket-launch
summary: A D20 science-fiction skirmish for 15 mm figures, with squads, mounts and vehicles.
credit: Sketched by the Deathzap blog (deathzap.co.uk), after Irregular Miniatures' skirmish sheet.
provenance: >-
  The author's frame, filled with house values. The stats, the kinds of shooting modifier, the effect roll,
  opposed melee and both turn orders are the author's. Nearly every number is ours, as are all weapons,
  vehicles, points, Bravery tests and the way to win.
words: {force: force, unit: figure, kind: type, length: turn}

editions:
  sketch:
    title: Design sketch
    notice: >-
      Irregular Space is the author's frame filled with house values: nearly every number, and all weapons
      and points, are ours.

rules:
  origin: house
  points: 300
  banned: []
  no_two_alike: false
  turn_order: classic
  lists:
    min_figures: 3
    most_figures: 0
    advised_figures: 15
    leaders: 1
    specialists: 2
    vehicles: 2
    figures_per_heavy_gun: 3
    smallest_squad: 2
    largest_squad: 6
    origins: {advised_figures: author}
  squads: [Alpha, Bravo, Charlie, Delta, Echo]

  # Melee, Shoot, Bravery and Initiative run from lowest to highest, and are rolled on a die of highest sides.
  stats: {lowest: 1, highest: 10, usual: 5}

  # A figure starts with the stats, gun and weapon of its type. `least` holds minimum stats.
  # `points` and `percent` are its terms in the points formula.
  types:
    Trooper:
      {emblem: fa-person-rifle, summary: The rank and file, points: 1, move: 6, gun: Laser Rifle, weapon: Unarmed,
       stats: {melee: 3, armour: 1}, least: {shoot: 2, bravery: 2}}
    Raider:
      {emblem: ra-crossed-sabres, summary: Quick on foot; made for melee, points: 2, move: 8, gun: Pistol, weapon: Sword,
       stats: {melee: 6, shoot: 3, armour: 1}, least: {melee: 4, bravery: 4}}
    Leader:
      {emblem: fa-medal, summary: Steadies friends nearby, role: leader, points: 8.5, move: 6, gun: Pistol,
       weapon: Sword, stats: {bravery: 7, armour: 2}, least: {melee: 3, shoot: 3, bravery: 6, initiative: 4}}
    Medic:
      {emblem: ra-health, summary: Treats wounds, role: medic, points: 3.5, move: 6, gun: Pistol, weapon: Unarmed,
       stats: {melee: 2, shoot: 3, armour: 1}, least: {bravery: 4}}
    EW Specialist:
      {emblem: fa-satellite-dish, summary: "Electronic warfare: jams enemy guns", role: jammer, points: 13.5, move: 6,
       gun: Pistol, weapon: Unarmed, stats: {melee: 2, shoot: 3, armour: 1}, least: {initiative: 3}}
    Scout Car:
      {emblem: car-lifted-pickup, summary: Fast and thinly armoured, role: vehicle, points: 3.5, percent: 96,
       move: 14, crew: 2, seats: 3,
       boxes: 5, base: 1.5, gun: Machine Gun, weapon: Unarmed, hands: false, stats: {melee: 2, armour: 4},
       least: {shoot: 3, armour: 3}, most_armour: 5}
    Walker:
      {emblem: fa-robot, summary: Carries a gun and a melee weapon, role: vehicle, points: 15, percent: 72,
       move: 8, crew: 2, boxes: 6, base: 1.5, gun: Flamer, weapon: Power Fist, stats: {melee: 7, armour: 6},
       least: {melee: 4, shoot: 3, armour: 5}, most_armour: 7}
    Tank:
      {emblem: tank, summary: Slow and very hard to stop, role: vehicle, points: 1, percent: 115, move: 6,
       crew: 3, seats: 4, boxes: 8,
       base: 2, gun: Cannon, weapon: Unarmed, hands: false, stats: {melee: 2, armour: 8},
       least: {shoot: 3, armour: 7}, most_armour: 8}

  # `ranges` are where short, medium and long range end. `accuracy` changes the number needed, `effect` the
  # effect roll and `melee` the bearer's melee total. `aim` multiplies the aiming bonus.
  guns:
    Pistol: {summary: Cheap; helps in melee, points: 4.5, ranges: [4, 8, 12], melee: 1}
    Bow:
      {summary: Needs nerve and no skill, points: 7.5, ranges: [6, 14, 22], uses_bravery: true, jammable: false,
       least: {bravery: 4}, origins: {uses_bravery: ruling}}
    Shotgun: {summary: Hard to miss with up close, points: 10, ranges: [5, 10, 14], accuracy: 4, effect: 3}
    Submachine Gun:
      {summary: A spray against the unarmoured, points: 8.5, ranges: [5, 10, 16], shots: 3, effect: -3}
    Laser Rifle: {summary: Cheap reach, points: 9.5, ranges: [9, 18, 28], effect: 1}
    Assault Rifle:
      {summary: Two shots at middling range, points: 11.5, ranges: [7, 14, 22], shots: 2, least: {shoot: 3}}
    Flamer: {summary: Burns out cover, points: 9.5, ranges: [5, 8, 10], shots: 3, effect: 1, ignores_cover: true,
             least: {bravery: 4}}
    Plasma Gun: {summary: Melts armour on the move, points: 11.5, ranges: [7, 14, 20], effect: 10, least: {shoot: 4}}
    Sniper Rifle:
      {summary: Rewards aiming from afar, points: 14, ranges: [12, 24, 40], effect: 5, aim: 2, melee: -2,
       least: {shoot: 6}}
    Machine Gun:
      {summary: Mows down infantry, points: 18, ranges: [10, 20, 30], shots: 4, effect: -1, melee: -2, heavy: true,
       least: {shoot: 4}}
    Missile Launcher:
      {summary: Stops vehicles, points: 20.5, ranges: [12, 24, 36], effect: 16, melee: -2, heavy: true,
       least: {shoot: 4}}
    Cannon:
      {summary: A vehicle's main gun, points: 26.5, ranges: [12, 24, 36], shots: 2, effect: 10, heavy: true,
       vehicle_only: true, least: {shoot: 4}}

  # `charge` is added to the usual bonus for charging.
  weapons:
    Unarmed: {summary: Fists and rifle butts, points: 4, effect: -3}
    Knife: {summary: Cheap, points: 8, melee: 1, effect: 2}
    Sword: {summary: Wins the most fights, points: 12, melee: 4, effect: 5, least: {melee: 3}}
    Lance: {summary: Best on the charge, points: 11, effect: 8, charge: 6, least: {melee: 3}}
    Chain Axe: {summary: Cuts through armour, points: 12.5, melee: 1, effect: 11, least: {melee: 4}}
    Power Fist: {summary: Deadliest and clumsiest, points: 9.5, melee: -2, effect: 20, least: {melee: 5}}

  # A rider is easier to hit, which its `percent` allows for.
  mounts:
    Riding Beast:
      {summary: Quick; fights with its rider, emblem: horse-variant, points: 4, percent: 74, move: 12, melee: 3}
    Hover Bike: {summary: The fastest thing on the table, emblem: motorbike, points: 2, percent: 68, move: 18}

  # The terms of the points formula, which the manual sets out.
  prices:
    {shoot_offset: 4.6, melee_offset: 4.6, move_offset: 2.2, lesser: 71, armour: 10, armour_squared: 1.4, bravery: 3.2,
     initiative: 2}

  shooting:
    per_point: 1
    range: {short: 7, medium: 4, long: 1}
    # By the target's last move: any at all, over fast_over inches, or over racing_over.
    speed: {moving: -1, fast: -4, racing: -7}
    fast_over: 6
    racing_over: 12
    mounted_target: 4
    mounted_shooter: -2
    vehicle_target: 3
    cover: -4
    aim: 4
    most_aim: 2
    squad: 2
    squad_reach: 4
    sure_hit: 1
    sure_miss: 20
    origins: {per_point: author, mounted_target: ruling, mounted_shooter: ruling}

  # The least total of D20 + weapon - Armour × per_armour for each result.
  effect: {per_armour: 2, light: 1, serious: 9, kill: 16}
  wounds:
    # The boxes that each result ticks. A kill removes anything but a vehicle.
    boxes: {light: 1, serious: 2, vehicle_kill: 4}
    # To shooting, melee and Bravery tests: with any box ticked, and with half or more.
    penalty: {light: -2, serious: -4}
    serious_move_percent: 50
  melee: {reach: 1, charge: 2, charge_from: 3}
  # The Armour that a vehicle lacks at its sides and rear, how near it a passenger gets out, and what is added to
  # the effect roll on those aboard when it is destroyed.
  vehicles: {side: 1, rear: 3, getting_out: 2, wreck: -4}
  bravery: {base: 9, leader: 3, leader_reach: 8, casualty_reach: 4}
  medic: {reach: 6, number: 16, boxes: 3}
  jamming: {reach: 30, number: 15, spread: 4, penalty: -6}
  table: {size: 36, deploy: 5}
  victory: {turns: 8, break_percent: 65, centre: 8}
  scenarios:
    relays: {count: 3, reach: 4, from_turn: 2}
    breakthrough: {depth: 12, times: 3}
  # Pairs of pieces, mirrored through the centre: buildings and walls block; woods, hedges and rubble are cover.
  terrain:
    open: {blocking: 1, cover: 1}
    light: {blocking: 3, cover: 4}
    dense: {blocking: 5, cover: 10}

choices: [turn_order]

# What things cost in release 1.0.0, so that a list which was typed or exported then still adds up.
earlier_prices:
  - types:
      {Trooper: {points: 3}, Raider: {points: 5}, Leader: {points: 5}, Medic: {points: 4},
       EW Specialist: {points: 5.5}, Scout Car: {points: 3, percent: 110}, Walker: {points: 3, percent: 125},
       Tank: {points: 3, percent: 125}}
    guns:
      {Pistol: {points: 7}, Bow: {points: 9.5}, Shotgun: {points: 9.5}, Submachine Gun: {points: 9.5},
       Laser Rifle: {points: 11}, Assault Rifle: {points: 13.5}, Flamer: {points: 11}, Plasma Gun: {points: 13},
       Sniper Rifle: {points: 16.5}, Machine Gun: {points: 25}, Missile Launcher: {points: 26},
       Cannon: {points: 31}}
    weapons:
      {Knife: {points: 7.5}, Sword: {points: 10.5}, Lance: {points: 10}, Chain Axe: {points: 10},
       Power Fist: {points: 10}}
    mounts:
      {Riding Beast: {points: 1, percent: 90}, Hover Bike: {points: 1, percent: 80}}
    prices:
      {shoot_offset: 5, melee_offset: 3, move_offset: 4, lesser: 80, armour: 8, armour_squared: 1, bravery: 2}

labels:
  points: Standard points
  banned: Banned
  no_two_alike: No two alike in a list
  lists.most_figures: Most figures (0 is any number)
  turn_order: Turn order
  lists.min_figures: Fewest figures
  lists.advised_figures: Figures before a warning
  lists.leaders: Leaders in a force
  lists.specialists: Most medics and EW specialists
  lists.vehicles: Most vehicles
  lists.figures_per_heavy_gun: Figures for each heavy gun
  lists.largest_squad: Largest squad
  shooting.range.short: Base number at short range
  shooting.range.medium: Base number at medium range
  shooting.range.long: Base number at long range
  shooting.cover: Target in cover
  shooting.aim: Bonus for each turn of aiming
  shooting.squad: Bonus for squad fire
  shooting.mounted_target: Target is mounted
  shooting.mounted_shooter: Shooter is mounted
  effect.light: Effect total for a light wound
  effect.serious: Effect total for a serious wound
  effect.kill: Effect total for a kill
  melee.charge: Bonus for charging
  melee.charge_from: Inches that a charge must cover
  vehicles.side: Armour that a vehicle lacks at its sides
  vehicles.rear: Armour that a vehicle lacks at its rear
  bravery.base: Base number of a Bravery test
  medic.number: A medic's number
  jamming.penalty: Shooting while jammed
  victory.turns: Turns in a battle
  victory.break_percent: Percent of points lost that breaks a force

rulings:
  - {topic: The number needed, text: "Modifiers change the number needed, and a D20 at or under it hits."}
  - topic: Mounts
    text: >-
      A mounted target is +4, from the sheet's +20 on a D100. A mounted shooter is -2, from the +10 that the
      author takes for a misprint of -10.
  - topic: Rolled stats and bows
    text: >-
      Irregular's sheet rolls stats, with minimums by type and weapon, and shoots bows with Bravery. We keep
      both. Stats may also be set by hand, at the same price.
  - topic: Turn order
    text: >-
      The author weighs two orders and we offer both. Classic, the default, is A moves, B shoots, A shoots,
      B moves; the other goes by Initiative. A roll-off settles who is A, for the whole battle.
  - {topic: Tied melee, text: "A tied melee harms no one."}
  - {topic: Force size,
       text: "The author's 15 figures a side is advice: a larger force gets a warning and stays legal."}
  - topic: Numbers and equipment
    origin: house
    text: >-
      The base numbers to hit, every other modifier, the stat ranges, all types, guns, melee weapons, mounts
      and vehicles, the points and the limits on a force are ours.
  - topic: Initiative order
    origin: house
    text: >-
      From the highest Initiative down, each figure moves and then shoots. In a tie the sides alternate,
      A first. Initiative counts, and is paid for, only in this order.
  - topic: Wounds
    origin: house
    text: >-
      Wounds tick boxes, and a figure with none left is killed. Any tick makes it lightly wounded, and half
      its boxes seriously wounded. Armour can stop a hit altogether. A kill only damages a vehicle.
  - topic: Aiming
    text: >-
      A figure aims in place of shooting, at one enemy in sight. It loses its aim when that enemy is out of sight,
      and when it moves, shoots, fights, or is wounded, shaken or jammed.
  - topic: Vehicles
    origin: house
    text: >-
      A vehicle ends each move facing any way, and has less Armour at its sides and rear. Damage costs it crew, and
      with one left it cannot both move and fire. It tests Bravery only for its own damage. Figures on foot can
      ride in its seats, where they are safe until it is destroyed and can do nothing.
  - topic: Squads
    origin: house
    text: >-
      When a squad member shoots, every squad mate near it that can still shoot that target must join in. All
      the dice are rolled together, with a bonus, so some may be wasted.
  - topic: When melee is fought
    origin: house
    text: >-
      A figure that ends its move in reach of an enemy fights one round at once, as a charge if it came far enough. Figures in reach of each other
      are locked: they cannot move, shoot or be shot at. Vehicles neither lock nor are locked.
  - topic: Bravery tests
    origin: house
    text: >-
      A figure tests after an attack wounds it, and when a friend nearby is killed. Failing shakes it, and
      failing while shaken makes it flee. A shaken figure only defends itself, until it passes a test at the
      start of its move; failing that one costs nothing more.
  - topic: Medics and electronic warfare
    origin: house
    text: >-
      In place of shooting, a medic treats a friend's wounds, and an EW specialist jams a group of enemies,
      which spoils their next chance to shoot.
  - topic: Winning
    origin: house
    text: >-
      A force breaks at the end of a turn once it has lost enough of its points. If neither has by the last
      turn, the points left on the table decide, and those near its centre count double. The other
      scenarios are ours too.
