format: 1
game: fubar-vsf
name: Denmark Crossing Wagons
points: 500
colour: "#27476e"
emblem: ra-cog-wheel
notes: The machines are one side of Captain Darling's Denmark Crossing game, November 2016. Their figures and points are ours.
units:
  - {name: Landship, kind: Landship}
  - {name: Steam Wagon, kind: Steam Wagon, level: Elite, mounts: [{weapon: Light Cannon}, {weapon: Light Machine Gun}], count: 3}
  - {name: Blimp, kind: Blimp, level: Veteran}
