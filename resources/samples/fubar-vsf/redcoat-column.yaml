format: 1
game: fubar-vsf
name: Redcoat Column
points: 500
colour: "#b3261e"
notes: Our own infantry force.
units:
  - {name: Guards, kind: Infantry Section, level: Veteran, leader: true}
  - {name: Line Section, kind: Infantry Section, specialists: [{weapon: Light Machine Gun}], count: 2}
  - {name: Maxim Gun, kind: Gun Team}
  - {name: Field Gun, kind: Gun Team, weapon: Light Cannon}
  - {name: Clockwork Grenadiers, kind: Automata}
