format: 1
game: irregular-space
name: Iron Column
points: 300
colour: "#4a5568"
notes: Our sample mechanised force. A tank and a walker, with a small escort.
units:
  - {name: Major, type: Leader, initiative: 6}
  - {name: Bulwark, type: Tank}
  - {name: Strider, type: Walker, melee: 9}
  - {name: Grenadier, type: Trooper, gun: Submachine Gun, squad: Alpha, armour: 2, count: 4}
  - {name: Signaller, type: EW Specialist, gun: Laser Rifle, shoot: 5}
