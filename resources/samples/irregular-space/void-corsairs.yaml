format: 1
game: irregular-space
name: Void Corsairs
points: 300
colour: "#9c2f2f"
notes: Our sample assault force. It jams the enemy's guns and runs in.
units:
  - {name: Captain, type: Leader, melee: 9, armour: 3, weapon: Power Fist, initiative: 7}
  - {name: Cutthroat, type: Raider, melee: 8, bravery: 6, armour: 2, count: 4}
  - {name: Breacher, type: Raider, bravery: 6, armour: 2, shoot: 6, gun: Shotgun, weapon: Chain Axe, initiative: 4, count: 2}
  - {name: Burner, type: Raider, melee: 4, shoot: 6, gun: Flamer, weapon: Knife, initiative: 4}
  - {name: Hacker, type: EW Specialist, initiative: 3}
  - {name: Deckhand, type: Raider, melee: 5, gun: Submachine Gun, weapon: Unarmed, count: 2}
