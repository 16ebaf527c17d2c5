format: 1
game: fubar-vsf
name: Martian Vanguard
points: 500
colour: "#3f7a3a"
notes: Our own Martian force, around a pair of Captain Darling's Tripods.
units:
  - {name: Tripod, kind: Tripod, count: 2}
  - {name: Thralls, kind: Martian Thralls, level: Green}
