format: 1
game: fubar-vsf
name: Denmark Crossing Walkers
points: 500
colour: "#a32a2a"
emblem: ra-gears
notes: The machines are one side of Captain Darling's Denmark Crossing game, November 2016. Their figures and points are ours.
units:
  - {name: Landship, kind: Landship}
  - {name: Steam Wagon, kind: Steam Wagon}
  - {name: Walker, kind: Walker, level: Veteran, count: 4}
  - {name: Blimp, kind: Blimp, level: Veteran}
