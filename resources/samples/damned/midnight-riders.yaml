format: 1
game: damned
name: Midnight Riders
points: 200
colour: "#5a2a6b"
notes: Our sample horde. Fewer, faster and more frightening.
force: horde
units:
  - {name: Riders, type: Zombie Horsemen, count: 5}
  - {name: Ghouls, type: Ghouls, count: 4}
  - {name: Wraiths, type: Wraiths, count: 3}
  - {name: Stragglers, type: Zombies, count: 8}
