format: 1
game: fubar-vsf
name: Martian Vanguard
points: 500
colour: "#3f7a3a"
notes: Our own Martian force, around one of Captain Darling's Tripods.
units:
  - {name: Tripod, kind: Tripod}
  - {name: Thralls, kind: Martian Thralls, figures: 10, count: 5}
  - {name: Captured Gun, kind: Martian Gun Team, figures: 5, leader: true}
