format: 1
game: ssusr
edition: "2025-06"
name: Dragon Temple Wardens
points: 20
colour: "#a32a2a"
emblem: ra-two-dragons
notes: Our sample list for the author's Dragon Temple.
units:
  - {name: Abbot, class: Warrior, might: 5, leader: true}
  - {name: Young Dragon, class: Monster, might: 8}
  - {name: Herbalist, class: Healer, might: 1}
  - {name: Novice, class: Warrior, might: 1, count: 3}
  - {name: Temple Tiger, class: Beast, might: 3}
