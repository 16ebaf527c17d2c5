format: 1
file: table
name: Chapel
size: [24, 24]
pieces:
  - {type: building, at: [12, 12], size: [6, 4], turn: 30}
  - {type: wall, at: [5, 9], size: [6, 0.5]}
  - {type: woods, at: [18, 16], size: [5, 5], round: true}
