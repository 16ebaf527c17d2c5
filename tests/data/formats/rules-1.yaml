format: 1
game: ssusr
edition: 2025-06
name: rules-1
points: 20
rules:
  banned:
  - Mech
  lists:
    rare_max: 1
