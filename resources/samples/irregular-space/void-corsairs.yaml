format: 1
game: irregular-space
name: Void Corsairs
points: 300
colour: "#9c2f2f"
notes: Our sample assault force. It jams the enemy's guns and runs in.
units:
  - {name: Captain, type: Leader, melee: 8, armour: 3, weapon: Power Fist}
  - {name: Cutthroat, type: Raider, bravery: 6, armour: 2, count: 4}
  - {name: Breacher, type: Raider, bravery: 6, armour: 3, gun: Shotgun, weapon: Chain Axe, count: 2}
  - {name: Burner, type: Raider, shoot: 5, armour: 2, gun: Flamer, weapon: Knife}
  - {name: Hacker, type: EW Specialist}
