format: 1
game: ssusr
edition: "2025-06"
name: Freed Machines
points: 20
colour: "#4a5a68"
notes: Our sample list for the author's freed machines.
units:
  - {name: Iron Foreman, class: Mech, might: 7, leader: true}
  - {name: Siege Engine, class: Mech, might: 5}
  - {name: Scout Drone, class: Drone, might: 4, count: 2}
