format: 1
game: irregular-space
name: Iron Column
points: 300
colour: "#4a5568"
notes: Our sample mechanised force. A tank and a scout car, with a small escort.
units:
  - {name: Major, type: Leader}
  - {name: Bulwark, type: Tank}
  - {name: Whippet, type: Scout Car}
  - {name: Grenadier, type: Trooper, gun: Submachine Gun, squad: Alpha, count: 3}
