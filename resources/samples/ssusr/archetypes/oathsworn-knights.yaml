format: 1
game: ssusr
edition: "2025-06"
name: Oathsworn Knights
archetype: Warrior Elite
points: 20
colour: "#34508c"
notes: Our sample list for the Warrior Elite archetype, a house rule.
units:
  - {name: Master of Bows, class: Sniper, might: 5, leader: true}
  - {name: Champion, class: Warrior, might: 6, count: 2}
  - {name: Crossbowman, class: Sniper, might: 1}
  - {name: Squire, class: Warrior, might: 1, count: 2}
