format: 1
game: ssusr
edition: "2024-07"
name: Invaders
points: 100
colour: "#1f5f8b"
notes: The author's own warband, from the Deathzap blog (deathzap.co.uk), 31 July 2024.
units:
  - {name: Overlord, class: Monster, might: 25}
  - {name: Heavy Laser, class: Gunner, might: 25}
  - {name: Sneak, class: Gunslinger, might: 10, count: 2}
  - {name: Demon Dog, class: Beast, might: 5, count: 2}
  - {name: Soldier, class: Soldier, might: 5, count: 4, emblem: ra-alien-fire}
