format: 1
game: ssusr
edition: "2025-06"
name: Foundry Nine
archetype: Machines
points: 20
colour: "#5a6470"
notes: Our sample list for the Machines archetype, a house rule.
units:
  - {name: Siege Walker, class: Mech, might: 8, leader: true}
  - {name: Gunship, class: Drone, might: 6}
  - {name: Seeker, class: Drone, might: 2}
  - {name: Rivet Bot, class: Mech, might: 1}
  - {name: Gnat, class: Drone, might: 1, count: 3}
