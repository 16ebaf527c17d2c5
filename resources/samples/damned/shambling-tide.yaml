format: 1
game: damned
name: Shambling Tide
points: 200
colour: "#5b6b2f"
notes: Our sample horde. Numbers, and two hulks to break the emplacements.
force: horde
units:
  - {name: Shamblers, type: Zombies, count: 29}
  - {name: Grey Company, type: Dead Riflemen, count: 2}
  - {name: Hulk, type: Hulk, count: 2}
  - {name: Outriders, type: Zombie Horsemen}
  - {name: Runners, type: Ghouls, count: 2}
