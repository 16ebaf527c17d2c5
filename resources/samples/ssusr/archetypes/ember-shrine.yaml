format: 1
game: ssusr
edition: "2025-06"
name: Ember Shrine
archetype: Dragon Cult
points: 20
colour: "#a8321e"
notes: Our sample list for the Dragon Cult archetype, a house rule.
units:
  - {name: Dragon Altar, class: Totem, might: 6, leader: true}
  - {name: Elder Dragon, class: Monster, might: 6}
  - {name: Temple Archer, class: Soldier, might: 2, count: 2}
  - {name: Hatchling, class: Monster, might: 1}
  - {name: Fire Lancer, class: Gunslinger, might: 1}
  - {name: Acolyte, class: Soldier, might: 1, count: 2}
