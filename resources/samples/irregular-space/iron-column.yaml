format: 1
game: irregular-space
name: Iron Column
points: 300
colour: "#4a5568"
emblem: ra-cog
notes: Our sample mechanised force. A tank and a walker, with a small escort.
units:
  - {name: Major, type: Leader, melee: 6, armour: 3, initiative: 6}
  - {name: Bulwark, type: Tank, initiative: 3}
  - {name: Strider, type: Walker, melee: 9}
  - {name: Grenadier, type: Trooper, armour: 2, gun: Submachine Gun, squad: Alpha, count: 5}
  - {name: Signaller, type: EW Specialist, shoot: 6, gun: Laser Rifle}
