format: 1
game: damned
name: Shambling Tide
points: 200
colour: "#5b6b2f"
notes: Our sample horde. Numbers, and three hulks to break the emplacements.
force: horde
units:
  - {name: Shamblers, type: Zombies, count: 20}
  - {name: Grey Company, type: Dead Riflemen, count: 2}
  - {name: Hulk, type: Hulk, count: 3}
  - {name: Outriders, type: Zombie Horsemen}
  - {name: Runners, type: Ghouls, count: 2}
