format: 1
game: fubar-vsf
name: Redcoat Column
points: 500
colour: "#b3261e"
notes: Our own infantry force.
units:
  - {name: Guards, kind: Infantry Section, level: Veteran, figures: 10, leader: true, specialists: [{weapon: Light Machine Gun}]}
  - {name: Line Section, kind: Infantry Section, figures: 10, leader: true, specialists: [{weapon: Light Machine Gun}], count: 4}
  - {name: Marines, kind: Infantry Section, figures: 11, leader: true}
  - {name: Maxim Gun, kind: Gun Team, level: Veteran}
  - {name: Field Gun, kind: Gun Team, level: Veteran, figures: 6, weapon: Heavy Cannon, count: 3}
