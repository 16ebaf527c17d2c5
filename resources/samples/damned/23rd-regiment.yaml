format: 1
game: damned
name: 23rd Regiment
points: 200
colour: "#27408b"
notes: Our sample regiment. One line of trenches behind wire, with a gun at each end.
force: regiment
terrain:
  Forest: [A4, B4, A5, B5, C5, A6, B6, M9, N9, L10, M10, N10, M11, N11]
  Ridge: [K3, L3, M3, A10, B10]
structures:
  Trench: [E10, F10, G10, H10, I10, J10, G11]
  Defensive Emplacement: [D10, K10]
  Barbed Wire: [E9, F9, G9, H9, I9]
units:
  - {name: Colonel, type: Commander, experience: Legendary, equipment: [Field Glasses], at: [G11]}
  - {name: Sappers, type: Engineers, count: 3, at: [D10, K10, H11]}
  - {name: Line Company, type: Infantry, experience: Veteran, count: 6, at: [E10, F10, G10, H10, I10, J10]}
  - {name: Battery, type: Cannon, at: [D10]}
  - {name: Coffee Mill, type: Gatling Gun, at: [K10]}
  - {name: Pickets, type: Infantry, traits: [Scouts], count: 2, at: [E11, J11]}
  - {name: Relief Troop, type: Cavalry, experience: Veteran, traits: [Sharpshooters], arrives: 5}
