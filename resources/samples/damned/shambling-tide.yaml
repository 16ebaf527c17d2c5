format: 1
game: damned
name: Shambling Tide
points: 200
colour: "#5b6b2f"
notes: Our sample horde. Numbers, and a hulk to break the emplacements.
force: horde
units:
  - {name: Shamblers, type: Zombies, count: 34}
  - {name: Grey Company, type: Dead Riflemen, count: 2}
  - {name: Hulk, type: Hulk}
  - {name: Outriders, type: Zombie Horsemen}
  - {name: Runners, type: Ghouls, count: 2}
