format: 1
game: ssusr
edition: "2025-06"
name: Sky-men
points: 20
colour: "#1f5f8b"
notes: Our sample list for the author's Sky-men.
units:
  - {name: Commander, class: Gunslinger, might: 5, leader: true}
  - {name: Laser Team, class: Gunner, might: 3}
  - {name: Trooper, class: Soldier, might: 3, count: 3, emblem: fa-user-astronaut}
  - {name: Probe, class: Drone, might: 3}
