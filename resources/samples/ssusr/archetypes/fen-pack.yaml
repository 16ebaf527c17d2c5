format: 1
game: ssusr
edition: "2025-06"
name: Fen Pack
archetype: Hunters
points: 20
colour: "#4f6b2a"
notes: Our sample list for the Hunters archetype, a house rule.
units:
  - {name: Huntress, class: Sniper, might: 2, leader: true}
  - {name: Old Wolf, class: Beast, might: 5}
  - {name: Hound, class: Beast, might: 4, count: 3}
  - {name: Trapper, class: Gunner, might: 1}
