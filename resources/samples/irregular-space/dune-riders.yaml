format: 1
game: irregular-space
name: Dune Riders
points: 300
colour: "#b0761c"
notes: Our sample mounted force. Lancers charge while bows and bikes circle.
units:
  - {name: Khan, type: Leader, melee: 7, mount: Riding Beast}
  - {name: Lancer, type: Raider, gun: No Gun, weapon: Lance, mount: Riding Beast, count: 4}
  - {name: Archer, type: Trooper, bravery: 8, gun: Bow, mount: Riding Beast, squad: Alpha, count: 3}
  - {name: Outrider, type: Trooper, shoot: 6, gun: Plasma Gun, mount: Hover Bike, count: 2}
