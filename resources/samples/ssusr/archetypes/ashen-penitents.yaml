format: 1
game: ssusr
edition: "2025-06"
name: Ashen Penitents
archetype: Zealots
points: 20
colour: "#9c3a14"
notes: Our sample list for the Zealots archetype, a house rule.
units:
  - {name: Prophet, class: Berserker, might: 8, leader: true}
  - {name: Flagellant, class: Berserker, might: 8}
  - {name: Pilgrim, class: Warrior, might: 1, count: 4}
