format: 1
game: ssusr
edition: "2025-06"
name: Restless Dead
points: 20
colour: "#54427a"
notes: Our sample list for the author's undead.
units:
  - {name: Necromancer, class: Healer, might: 4, leader: true}
  - {name: Wraith, class: Reaper, might: 5}
  - {name: Bone Idol, class: Totem, might: 4}
  - {name: Skeleton Archer, class: Soldier, might: 1, count: 2}
  - {name: Zombie, class: Warrior, might: 1, count: 5}
