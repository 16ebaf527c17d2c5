format: 1
game: ssusr
edition: "2025-06"
name: Barrow Kings
archetype: Undead
points: 20
colour: "#4b4a6e"
notes: Our sample list for the Undead archetype, a house rule.
units:
  - {name: Barrow King, class: Reaper, might: 7, leader: true}
  - {name: Barrow Queen, class: Reaper, might: 7}
  - {name: Grave Guard, class: Warrior, might: 2}
  - {name: Skeleton, class: Warrior, might: 1, count: 4}
