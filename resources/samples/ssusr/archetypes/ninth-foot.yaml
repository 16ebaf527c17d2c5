format: 1
game: ssusr
edition: "2025-06"
name: Ninth Foot
archetype: Regiment
points: 20
colour: "#7c2438"
notes: Our sample list for the Regiment archetype, a house rule.
units:
  - {name: Master Gunner, class: Gunner, might: 9, leader: true}
  - {name: Field Gun, class: Gunner, might: 8}
  - {name: Musketeer, class: Soldier, might: 1, count: 3}
