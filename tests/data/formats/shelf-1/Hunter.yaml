format: 1
game: ssusr
edition: 2025-06
points: 20
units:
- {name: Hunter, class: Soldier, might: 3}
# How the list stood when saved, to tell you if the game data changes. It may be deleted.
saved: {data: 1, points: 3, costs: [3], broken: [min-fighters, leader], checksum: 3515486330}
