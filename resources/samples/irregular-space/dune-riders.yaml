format: 1
game: irregular-space
name: Dune Riders
points: 300
colour: "#8a5410"
notes: Our sample mounted force. Lancers charge while bows and bikes circle.
units:
  - {name: Khan, type: Leader, melee: 7, bravery: 8, armour: 5, weapon: Power Fist, mount: Riding Beast}
  - {name: Lancer, type: Raider, melee: 6, armour: 2, gun: No Gun, weapon: Lance, mount: Riding Beast, count: 4}
  - {name: Archer, type: Trooper, bravery: 7, gun: Bow, mount: Riding Beast, squad: Alpha, count: 5}
  - {name: Outrider, type: Trooper, shoot: 9, armour: 3, gun: Plasma Gun, weapon: Knife, mount: Hover Bike, count: 3, emblem: motorbike}
