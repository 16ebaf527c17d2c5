format: 1
game: ssusr
edition: "2025-06"
name: Redcap Rabble
archetype: Horde
points: 20
colour: "#7a5c12"
notes: Our sample list for the Horde archetype, a house rule.
units:
  - {name: Great Bad Idol, class: Totem, might: 4, leader: true}
  - {name: Goblin Deadeye, class: Sniper, might: 4}
  - {name: Orc Bombard, class: Gunner, might: 2}
  - {name: Goblin Lurker, class: Sniper, might: 2, count: 2}
  - {name: Orc Archer, class: Soldier, might: 2}
  - {name: Goblin Slinger, class: Soldier, might: 1, count: 4}
