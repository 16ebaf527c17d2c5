format: 1
game: damned
name: Railhead Guard
points: 200
colour: "#1f6f6b"
notes: Our sample regiment. A redoubt cut out of a wood, with repeaters, a lookout and a medic.
force: regiment
terrain:
  Forest: [K4, L4, K5, L5, M5, C9, D9, C10, D10, E10, C11, D11, K11, L11, K12, L12]
  Ridge: [C5, D5, E5]
clear: [E10]
structures:
  Trench: [E10, F10, H10, I10, J10, E11, J11, H11]
  Defensive Emplacement: [G10]
  Barbed Wire: [E9, F9, H9, I9, J9]
  Medic's Tent: [G11]
  Lookout Tower: [H11]
units:
  - {name: Major, type: Commander, experience: Legendary, at: [G11]}
  - {name: Pioneers, type: Engineers, count: 3, at: [E11, J11, G10]}
  - {name: Repeater Company, type: Infantry, experience: Veteran, weapon: Spencer Repeaters, count: 3, at: [F10, H10, I10]}
  - {name: Old Guard, type: Infantry, experience: Legendary, traits: [Bayonet Drill], count: 2, at: [E10, J10]}
  - {name: Woodsmen, type: Infantry, traits: [Sharpshooters, Scouts], at: [D11]}
  - {name: Long Tom, type: Cannon, at: [H11]}
  - {name: Depot Gun, type: Gatling Gun, at: [G10]}
  - {name: Recruits, type: Infantry, experience: Green, arrives: 3, count: 3}
