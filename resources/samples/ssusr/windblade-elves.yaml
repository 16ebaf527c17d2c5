format: 1
game: ssusr
edition: "2025-06"
name: Windblade Elves
points: 20
colour: "#2c6e49"
notes: Our sample list for the author's Windblade Elves.
units:
  - {name: Clan Elder, class: Sniper, might: 5, leader: true, emblem: ra-arrow-cluster}
  - {name: Shadow Dancer, class: Assassin, might: 5}
  - {name: Ranger, class: Soldier, might: 4, count: 2}
  - {name: Marsh Hawk, class: Beast, might: 2}
