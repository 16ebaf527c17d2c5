format: 1
game: ssusr
edition: "2025-06"
name: Freed Machines
points: 20
colour: "#4a5a68"
notes: Our sample list for the author's freed machines.
units:
  - {name: Iron Foreman, class: Mech, might: 4, leader: true}
  - {name: Wrecker, class: Berserker, might: 4}
  - {name: Scout Drone, class: Drone, might: 3, count: 2}
  - {name: Loader, class: Warrior, might: 3, count: 2}
