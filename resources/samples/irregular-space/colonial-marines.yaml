format: 1
game: irregular-space
name: Colonial Marines
points: 300
colour: "#2f6b4f"
notes: Our sample gun line. Two squads aim and fire together, with a medic behind them.
units:
  - {name: Lieutenant, type: Leader, gun: Assault Rifle, weapon: Sword, initiative: 6}
  - {name: Marine, type: Trooper, shoot: 6, squad: Alpha, count: 6}
  - {name: Gunner, type: Trooper, shoot: 6, gun: Machine Gun, squad: Bravo}
  - {name: Rifleman, type: Trooper, shoot: 6, gun: Assault Rifle, squad: Bravo, count: 3}
  - {name: Tank Hunter, type: Trooper, shoot: 4, gun: Missile Launcher, emblem: ra-blaster}
  - {name: Marksman, type: Trooper, shoot: 8, gun: Sniper Rifle}
  - {name: Corpsman, type: Medic, count: 2}
