format: 1
file: results
name: My results
game: ssusr
results:
- a: Me
  b: Opponent
  winner: Opponent
  date: '2026-01-08'
  scenario: pitched
  forecast: 0.55
  a_list: Windblade Elves
  a_fighters:
  - {uid: dsmssxc, name: Clan Elder, fell: true, kills: 3}
  - {uid: fbgbjxw, name: Shadow Dancer, fell: true}
  - {uid: sfpgkcs, name: Ranger 1}
  - {uid: sfpgkcs-2, name: Ranger 2}
  - {uid: cjbjmdf, name: Marsh Hawk}
  b_list: Restless Dead
  b_fighters:
  - {uid: kjtgzgf, name: Necromancer}
  - {uid: mzwpdxm, name: Wraith, kills: 1}
  - {uid: hvgkvlp, name: Bone Idol}
  - {uid: bnpvghp, name: Skeleton Archer 1, kills: 1}
  - {uid: bnpvghp-2, name: Skeleton Archer 2, fell: true}
  - {uid: bzgrljl, name: Zombie 1}
  - {uid: bzgrljl-2, name: Zombie 2, fell: true}
  - {uid: bzgrljl-3, name: Zombie 3, fell: true}
  - {uid: bzgrljl-4, name: Zombie 4}
  - {uid: bzgrljl-5, name: Zombie 5}
