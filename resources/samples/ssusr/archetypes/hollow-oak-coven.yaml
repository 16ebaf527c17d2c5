format: 1
game: ssusr
edition: "2025-06"
name: Hollow Oak Coven
archetype: Coven
points: 20
colour: "#5d3a7a"
notes: Our sample list for the Coven archetype, a house rule.
units:
  - {name: Hollow Oak, class: Totem, might: 6, leader: true}
  - {name: Crone, class: Healer, might: 4}
  - {name: Witch, class: Healer, might: 2}
  - {name: Thrall, class: Soldier, might: 2, count: 2}
  - {name: Apprentice, class: Healer, might: 1}
  - {name: Raven, class: Drone, might: 1}
  - {name: Imp, class: Soldier, might: 1, count: 2}
