format: 1
game: ssusr
edition: "2025-06"
name: Cloud Reavers
archetype: Raiders
points: 20
colour: "#1f6f8b"
notes: Our sample list for the Raiders archetype, a house rule.
units:
  - {name: Sky Captain, class: Gunslinger, might: 10, leader: true}
  - {name: First Mate, class: Gunslinger, might: 6}
  - {name: Ship's Hound, class: Beast, might: 1}
  - {name: Deckhand, class: Soldier, might: 1, count: 3}
