version: 2
title: 23rd Regiment of the Damned
emblem: ra-tombstone
summary: Civil War regiments dig in against the undead, on a map of tiles.
credit: "Rules from “Civil War: 23rd Regiment of the Damned”, a forum post in the thread “Gaming Block”."
provenance: >-
  An unfinished game, so more than half is ours. The author gives the accuracy and morale charts, one unit,
  plains, forest, trenches and emplacements. All points, the other units and structures, movement, the turn
  and victory are house rules.
words: {force: force, unit: unit, kind: type, length: turn}

editions:
  forum:
    title: Forum post

rules:
  origin: house
  points: 200
  banned: []
  no_two_alike: false
  promotion: 5
  most_units: 80

  # A regiment's ground is the last rows of the map; a horde comes on in the first.
  board: {columns: 14, rows: 14, ground: 6, horde_ground: 2, terrain: Plains, capacity: 1}
  # The supplies are for the standard points, and grow or shrink with the limit.
  plan: {supplies: 130, turns: 12}
  victory: {turns: 20, break_percent: 25}

  # The yard and the town lie in the middle columns: the yard behind the first row of a regiment's ground,
  # and the town along its edge. `wrecked` is in turns, and `percent` is of the horde's points.
  scenarios:
    railroad: {columns: 6, rows: 3, wrecked: 3}
    evacuation: {columns: 4, turns: 12, percent: 25}
    ammunition: {volleys: 4, turns: 10}
  accuracy: {origin: author, hit: 4, critical: 6, multiplier: 2}
  sight: {origin: author, tiles: 8, forest: 2, origins: {tiles: ruling}}

  morale:
    origin: author
    # The highest roll that gives each result.
    chart: {rout: 1, retreat: 2, stunned: 3, shaken: 4}
    effects: {rout_turns: 3, retreat_turns: 1, shaken: -1}
    steps: {few: 2, many: 5, outnumbered: 2, swamped: 3}
    modifiers:
      few_lost: -1
      many_lost: -2
      ally_fled: -1
      commander_killed: -3
      outnumbered: -1
      swamped: -2
      outnumbering: 1
      commander_near: 1
      reinforced: 1
      few_destroyed: 1
      many_destroyed: 2
    reach: {origin: house, commander: 3, fear: 2, loss: 1}

  # The levels are the author's, and their figures ours.
  experience:
    origin: author
    Green: {morale: -2, points: -1, origins: {morale: house, points: house}}
    Bloodied: {morale: 0, points: 0, origins: {morale: house, points: house}}
    Veteran: {morale: 1, points: 1, origins: {morale: house, points: house}}
    Legendary: {morale: 2, points: 2, steadfast: true, origins: {morale: house, points: house, steadfast: house}}

  # The first weapon is the usual one. `equipment` and `traits` can be changed in a list; `innate` cannot.
  # `most` is how many a force of the standard points may have. `surcharges` are added to an item's or trait's points.
  units:
    Infantry:
      {arm: infantry, emblem: fa-person-military-rifle, summary: Holds the line, points: 5, hp: 6, move: 2,
       experience: Bloodied, weapons: [1853 Enfields, Spencer Repeaters, Shotguns]}
    Engineers:
      {origin: author, arm: infantry, emblem: ra-shovel, summary: Build the plan, points: 5, hp: 6,
       armor: 0, move: 2, experience: Bloodied, weapons: [1853 Enfields, Spencer Repeaters, Shotguns],
       equipment: [Entrenching Gear], traits: [Combat Engineers], origins: {points: house, move: house, arm: ruling}}
    Cavalry:
      {arm: infantry, emblem: ra-crossed-sabres, summary: Mounted infantry, points: 5, hp: 6, move: 2,
       experience: Bloodied, weapons: [Carbines and Sabers, Shotguns], equipment: [Horses]}
    Commander:
      {arm: infantry, emblem: fa-medal, summary: Steadies friends, points: 9, hp: 6, move: 2,
       experience: Veteran, weapons: [Revolver and Sword], innate: [Command], most: 2}
    Cannon:
      {arm: artillery, emblem: ra-cannon-shot, summary: Hits hard and far, points: 16, hp: 5, move: 1,
       experience: Bloodied, weapons: [12-Pounder], most: 3, surcharges: {Scouts: 2, Field Glasses: 2}}
    Gatling Gun:
      {arm: artillery, emblem: ra-bullets, summary: Three shots a turn, points: 15, hp: 5, move: 1,
       experience: Bloodied, weapons: [Gatling], most: 1}
    Zombies:
      {arm: undead, emblem: ra-broken-skull, summary: Weak and many, points: 4, hp: 2, move: 2,
       weapons: [Teeth and Nails], innate: [Mindless]}
    Ghouls:
      {arm: undead, emblem: ra-bird-claw, summary: Quick and savage, points: 8, hp: 3, move: 3,
       weapons: [Talons], innate: [Mindless], most: 6}
    Zombie Horsemen:
      {arm: undead, emblem: fa-horse-head, summary: Fast and frightening, points: 17, hp: 5, move: 4, fear: 1,
       weapons: [Hooves], innate: [Mindless], most: 5, surcharges: {Bloated: 2, Scrap Plating: 4}}
    Dead Riflemen:
      {arm: undead, emblem: ra-bone-bite, summary: Still know how to shoot, points: 4, hp: 3, move: 2,
       weapons: [Rusted Muskets], innate: [Mindless], most: 6, surcharges: {Bloated: -2, Scrap Plating: -2, Dreadful: -1}}
    Hulk:
      {arm: undead, emblem: ra-muscle-fat, summary: Immune to small arms, points: 15, hp: 6, move: 2,
       weapons: [Great Fists], innate: [Mindless, Dead Weight], most: 1, barred: [Bloated, Scrap Plating],
       surcharges: {Dreadful: 1}}
    Wraiths:
      {arm: undead, emblem: fa-ghost, summary: Immune to melee; terrifying, points: 13, hp: 3, move: 3, fear: 2,
       weapons: [Cold Touch], innate: [Mindless, Bodiless], most: 4, surcharges: {Bloated: 3, Scrap Plating: 1}}

  # A spectral weapon strikes even a unit that is immune to melee.
  weapons:
    1853 Enfields:
      {origin: author, damage: 2, melee: 1, reload: 1, range: 5, small_arms: true, points: 3,
       origins: {points: house, small_arms: ruling}}
    Spencer Repeaters: {damage: 2, melee: 1, reload: 0, range: 4, small_arms: true, points: 6}
    Shotguns: {damage: 3, melee: 2, reload: 1, range: 2, small_arms: true, points: 4}
    Carbines and Sabers: {damage: 2, melee: 2, reload: 1, range: 4, small_arms: true, points: 3}
    Revolver and Sword: {damage: 2, melee: 2, reload: 0, range: 3, small_arms: true, points: 4}
    12-Pounder: {damage: 5, melee: 1, reload: 1, range: 12, points: 12}
    Gatling: {damage: 2, melee: 1, reload: 0, range: 6, shots: 3, points: 25}
    Teeth and Nails: {melee: 2}
    Talons: {melee: 3}
    Hooves: {melee: 3}
    Rusted Muskets: {damage: 2, melee: 1, reload: 1, range: 4, small_arms: true, points: 2}
    Great Fists: {melee: 4}
    Cold Touch: {melee: 3, spectral: true}

  # `arms` says who may take it. A unit builds if one item and one trait both have `builds`.
  # `surcharges` are paid by a unit that has that weapon, item or trait too.
  equipment:
    Entrenching Gear: {origin: author, arms: [infantry], builds: true, points: 0, origins: {points: house, arms: house}}
    Horses: {arms: [infantry], move: 2, points: 1}
    Field Glasses: {arms: [infantry, artillery], sight: 2, points: 1}
  traits:
    Combat Engineers: {origin: author, arms: [infantry], builds: true, points: 1, origins: {points: house, arms: house}}
    Sharpshooters: {arms: [infantry], accuracy: 1, points: 2, surcharges: {Spencer Repeaters: 1}}
    Bayonet Drill: {arms: [infantry], melee: 1, points: 1}
    Scouts: {arms: [infantry, artillery], sight: 2, forest_sight: 2, points: 1}
    Command: {commands: true}
    Mindless: {fearless: true}
    Dead Weight: {immune: [small arms]}
    Bodiless: {immune: [melee]}
    Bloated: {arms: [undead], hp: 2, points: 3}
    Scrap Plating: {arms: [undead], armor: 1, points: 3, surcharges: {Bloated: 2}}
    Dreadful: {arms: [undead], fear: 1, points: 2}

  # `slow` is the extra movement that entering a tile takes.
  terrain:
    Plains: {origin: author, colour: "#d9d3a7", primary: 1, secondary: 2}
    Forest:
      {origin: author, colour: "#7fa86b", emblem: pine-tree, primary: 0, secondary: 1, cover: -1, dense: true,
       clear_turns: 2}
    Ridge: {origin: house, colour: "#b39b82", emblem: terrain, primary: 0, secondary: 1, blocks_sight: true, slow: 1,
            origins: {blocks_sight: author}}

  structures:
    Trench:
      {origin: author, emblem: square-wave, primary: true, supplies: 5, turns: 2, capacity: 1, artillery: 1,
       fire_armor: 1, assault: -1, slow_undead: 1, origins: {slow_undead: house}}
    Defensive Emplacement:
      {origin: author, emblem: castle, primary: true, supplies: 30, turns: 3, capacity: 2, artillery: 1,
       fire_armor: 2, melee_armor: 2, assault: -1, gun_accuracy: 1, slow_undead: 1,
       origins: {melee_armor: ruling, slow_undead: house}}
    Barbed Wire: {emblem: ra-crown-of-thorns, supplies: 6, turns: 1, slow: 1, tangle: -1}
    Medic's Tent: {emblem: hospital-box, supplies: 15, turns: 2, heal: 1}
    Lookout Tower: {emblem: tower-beach, supplies: 10, turns: 2, sight: 4}

# What things cost in release 1.0.0, so that a list which was typed or exported then still adds up.
earlier_prices:
  - units:
      Infantry: {points: 7}
      Engineers: {points: 7}
      Cavalry: {points: 7}
      Commander: {points: 7}
      Cannon: {points: 5, surcharges: {Scouts: 0, Field Glasses: 0}}
      Gatling Gun: {points: 5}
      Ghouls: {points: 11}
      Zombie Horsemen: {points: 19, surcharges: {Bloated: 0, Scrap Plating: 0}}
      Dead Riflemen: {points: 3, surcharges: {Bloated: 0, Scrap Plating: 0, Dreadful: 0}}
      Hulk: {points: 20, surcharges: {Dreadful: 0}}
      Wraiths: {points: 15, surcharges: {Bloated: 0, Scrap Plating: 0}}
    weapons:
      {Carbines and Sabers: {points: 4}, Spencer Repeaters: {points: 4}, Shotguns: {points: 3}}
    equipment:
      {Entrenching Gear: {points: 1}}
    traits:
      Sharpshooters: {surcharges: {Spencer Repeaters: 0}}
      Bayonet Drill: {points: 2}
      Bloated: {points: 2}
      Scrap Plating: {points: 4, surcharges: {Bloated: 0}}

labels:
  points: Standard points
  banned: Banned
  no_two_alike: No two alike in a list
  most_units: Most units
  plan.supplies: Supplies at the standard points
  plan.turns: Turns of preparation
  victory.turns: Turns in a battle
  victory.break_percent: A regiment breaks at this percentage of its units
  scenarios.railroad.wrecked: Turns in the yard that cut the railroad
  scenarios.evacuation.turns: Turns until the town is empty
  scenarios.evacuation.percent: Percent of the horde that overruns the town
  scenarios.ammunition.volleys: Volleys for each unit when ammunition is low
  scenarios.ammunition.turns: Turns until the ammunition train comes
  board.columns: Columns of the map
  board.rows: Rows of the map
  board.ground: Rows of a regiment's ground
  sight.tiles: Sight in tiles
  morale.reach.commander: Tiles within which a commander is near
  morale.reach.fear: Tiles within which fear is felt
  morale.reach.loss: Tiles within which a loss forces a test
  promotion: Experience for each level in a campaign

rulings:
  - topic: Accuracy
    text: >-
      The modified roll is held to 1-6 and read on the chart, but a natural 6 is always a critical. Damage is
      doubled before armor comes off, and is never below 0.
  - {topic: Tiles, text: "The author's eight-tile range is sight. Tiles are squares, and a diagonal step counts as one."}
  - {topic: Reload, text: "Reload 1 means one turn without firing between shots. The unit may move and fight meanwhile."}
  - topic: Morale
    text: >-
      The steps of one factor do not add: five units lost is -2, not -3. The result is held to 1-6. “This turn”
      is everything since the side's last tests. A commander is not near itself. A side's tests are made together:
      if any unit flees, the others read their rolls again with that modifier.
  - topic: Armor
    text: >-
      An emplacement's armor counts against every attack, a trench's only against fire. Both add to the unit's
      own, and shelter whoever stands in them.
  - topic: Sight
    text: >-
      Sight runs from centre to centre, by the clearer way where it passes between two tiles. It ends in the
      second forest tile, and on a ridge. The viewer's own tile and other units never block it.
  - topic: Unit types
    text: >-
      The author's one unit has no name: we call it Engineers. For capacity, all that is not artillery counts
      as infantry, mounted or undead. Cannon and gatling guns are not small arms.
  - {topic: Secondary structures, text: "That they cost more than primary ones is read as more than a trench."}
  - topic: Building
    text: >-
      One unit works on a tile at a time, clearing first, and another may take over. Clearing needs builders but
      no supplies. Units may clear and build during the battle, with the supplies that are left.
  - topic: Points and budgets
    origin: house
    text: >-
      A unit costs its type, weapon, experience, equipment and traits. The price of an item or trait can depend on
      the type, and on what else the unit has. Supplies grow with the points limit, as does the number allowed of a
      scarce type. The plan is built by units that are there from the start.
  - topic: Building in battle
    origin: house
    text: >-
      A builder with no enemy next to it may spend its turn on its own tile or one beside it, on its own ground.
      The supplies are paid when the work begins, and a tile's unfinished work must be finished first.
  - topic: The map
    origin: house
    text: >-
      A regiment paints the terrain, and builds and sets up on its own ground; a horde comes on at the far edge.
      Two regiments each bring the near half of their map. A tile without a primary structure holds one unit.
  - topic: The turn
    origin: house
    text: >-
      The sides roll off once, then alternate. A side brings on reinforcements, heals, tests morale, then acts
      with each unit: it shoots, or it moves and may then fight in melee. A unit next to an enemy cannot shoot.
  - topic: Movement
    origin: house
    text: >-
      A unit may always move one tile. It passes through friends but not enemies. Ridges and wire cost extra
      movement, as trenches and emplacements do for the undead.
  - topic: Testing morale
    origin: house
    text: >-
      A unit tests if it was damaged, a friend close by was destroyed, a commander was killed, or a fearsome enemy
      is next to it. Experience is added and the highest fear nearby taken off. Legendary units are stunned
      instead of fleeing, and the undead never test.
  - topic: Fleeing
    origin: house
    text: A fleeing unit only moves, toward its own edge. If it must flee while on that edge, it is lost.
  - topic: Reinforcements
    origin: house
    text: A unit can be listed to arrive on a later turn. It comes on at its own edge and acts at once.
  - topic: Victory
    origin: house
    text: >-
      A regiment breaks when too few of the units that have arrived are left; a horde fights to the last. Against a
      horde a regiment has something to defend. The situations are the author's, and their rules are ours. In a
      pitched battle the greater share of points left on the map wins when the turns run out.
