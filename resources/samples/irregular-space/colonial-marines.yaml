format: 1
game: irregular-space
name: Colonial Marines
points: 300
colour: "#2f6b4f"
notes: Our sample gun line. Two squads aim and fire together, with a medic behind them.
units:
  - {name: Lieutenant, type: Leader, gun: Assault Rifle, weapon: Knife}
  - {name: Marine, type: Trooper, squad: Alpha, count: 4}
  - {name: Gunner, type: Trooper, gun: Machine Gun, squad: Bravo}
  - {name: Loader, type: Trooper, gun: Assault Rifle, squad: Bravo, count: 2}
  - {name: Tank Hunter, type: Trooper, gun: Missile Launcher}
  - {name: Marksman, type: Trooper, shoot: 7, gun: Sniper Rifle}
  - {name: Corpsman, type: Medic}
