format: 1
game: ssusr
edition: "2025-06"
name: Borderland Horde
points: 20
colour: "#8a4b16"
notes: Our sample list for the author's borderland hordes.
units:
  - {name: Orc Warboss, class: Berserker, might: 4, leader: true}
  - {name: Troll, class: Monster, might: 6}
  - {name: Orc Raider, class: Warrior, might: 2, count: 2}
  - {name: Goblin Archer, class: Soldier, might: 2, count: 3}
