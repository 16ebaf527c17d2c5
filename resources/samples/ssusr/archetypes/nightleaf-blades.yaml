format: 1
game: ssusr
edition: "2025-06"
name: Nightleaf Blades
archetype: Shadows
points: 20
colour: "#22524f"
notes: Our sample list for the Shadows archetype, a house rule.
units:
  - {name: Whisper, class: Soldier, might: 2, leader: true}
  - {name: Blade Dancer, class: Assassin, might: 3, count: 2}
  - {name: Stalker, class: Assassin, might: 2, count: 2}
  - {name: Night Eye, class: Sniper, might: 2}
  - {name: Archer, class: Soldier, might: 2, count: 2}
  - {name: Scout, class: Soldier, might: 1, count: 2}
