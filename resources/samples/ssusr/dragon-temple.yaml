format: 1
game: ssusr
edition: "2024-07"
name: Dragon Temple
points: 100
colour: "#a32a2a"
notes: The author's own warband, from the Deathzap blog (deathzap.co.uk), 31 July 2024.
units:
  - {name: Hero, class: Monster, might: 16}
  - {name: Dragon, class: Monster, might: 24}
  - {name: Flamer, class: Gunslinger, might: 11, count: 2}
  - {name: Tigerman, class: Warrior, might: 10, count: 2}
  - {name: Disciple, class: Warrior, might: 6, count: 3}
