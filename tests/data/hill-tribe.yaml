format: 1
game: ssusr
edition: "2025-06"   # optional, as are name and points
name: Hill Tribe
points: 20           # the agreed limit
units:
  - {name: Chief, class: Warrior, might: 5, leader: true}
  - {name: Ogre, class: Monster, might: 6}
  - {name: Hunter, class: Soldier, might: 3, count: 3}
