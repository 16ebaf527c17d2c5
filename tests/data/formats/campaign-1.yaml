format: 1
file: campaign
name: Winter league
game: ssusr
edition: 2025-06
points: 20
pairing: swiss
careers: true
players:
- name: North
  list:
    name: Windblade Elves
    colour: '#2c6e49'
    notes: Our sample list for the author's Windblade Elves.
    units:
    - {name: Clan Elder, class: Sniper, might: 5, leader: true, emblem: ra-arrow-cluster, uid: dsmssxc}
    - {name: Shadow Dancer, class: Assassin, might: 5, uid: fbgbjxw}
    - {name: Ranger, class: Soldier, might: 4, count: 2, uid: sfpgkcs}
    - {name: Marsh Hawk, class: Beast, might: 2, uid: cjbjmdf}
- name: South
  list:
    name: Restless Dead
    colour: '#54427a'
    notes: Our sample list for the author's undead.
    units:
    - {name: Necromancer, class: Healer, might: 4, leader: true, uid: kjtgzgf}
    - {name: Wraith, class: Reaper, might: 5, uid: mzwpdxm}
    - {name: Bone Idol, class: Totem, might: 4, uid: hvgkvlp}
    - {name: Skeleton Archer, class: Soldier, might: 1, count: 2, uid: bnpvghp}
    - {name: Zombie, class: Warrior, might: 1, count: 5, uid: bzgrljl}
- name: East
  list:
    name: Oathsworn Knights
    colour: '#34508c'
    notes: Our sample list for the Warrior Elite archetype, a house rule.
    archetype: Warrior Elite
    units:
    - {name: Master of Bows, class: Sniper, might: 5, leader: true, uid: bkzbnxz}
    - {name: Champion, class: Warrior, might: 6, count: 2, uid: krmxxjn}
    - {name: Crossbowman, class: Sniper, might: 1, uid: hlwqxvc}
    - {name: Squire, class: Warrior, might: 1, count: 2, uid: kkgjrlf}
paired:
  round: 3
  games:
  - [East, South]
  - [North, null]
results:
- {round: 1, a: East, date: '2026-01-08'}
- round: 1
  a: North
  b: South
  winner: North
  date: '2026-01-08'
  scenario: pitched
  forecast: 0.55
  a_list: Windblade Elves
  a_fighters:
  - {uid: dsmssxc, name: Clan Elder, kills: 3, die: 3}
  - {uid: fbgbjxw, name: Shadow Dancer, fell: true, die: 1}
  - {uid: sfpgkcs, name: Ranger 1, kills: 1, die: 6}
  - {uid: sfpgkcs-2, name: Ranger 2, kills: 1, die: 4}
  - {uid: cjbjmdf, name: Marsh Hawk, fell: true, die: 4}
  b_list: Restless Dead
  b_fighters:
  - {uid: kjtgzgf, name: Necromancer, fell: true, die: 2}
  - {uid: mzwpdxm, name: Wraith, fell: true, die: 1}
  - {uid: hvgkvlp, name: Bone Idol, die: 1}
  - {uid: bnpvghp, name: Skeleton Archer 1, fell: true, kills: 2, die: 1}
  - {uid: bnpvghp-2, name: Skeleton Archer 2, die: 4}
  - {uid: bzgrljl, name: Zombie 1, fell: true, die: 5}
  - {uid: bzgrljl-2, name: Zombie 2, fell: true, die: 3}
  - {uid: bzgrljl-3, name: Zombie 3, die: 1}
  - {uid: bzgrljl-4, name: Zombie 4, die: 2}
  - {uid: bzgrljl-5, name: Zombie 5, die: 5}
- {round: 2, a: South, date: '2026-01-08'}
- round: 2
  a: North
  b: East
  winner: East
  date: '2026-01-08'
  scenario: pitched
  forecast: 0.55
  a_list: Windblade Elves
  a_fighters:
  - {uid: dsmssxc, name: Clan Elder, fell: true, kills: 2, die: 3}
  - {uid: sfpgkcs, name: Ranger 1, fell: true, kills: 1, die: 3}
  - {uid: sfpgkcs-2, name: Ranger 2, fell: true, die: 2}
  - {uid: cjbjmdf, name: Marsh Hawk, fell: true, die: 1}
  b_list: Oathsworn Knights
  b_fighters:
  - {uid: bkzbnxz, name: Master of Bows, kills: 1, die: 3}
  - {uid: krmxxjn, name: Champion 1, kills: 1, die: 2}
  - {uid: krmxxjn-2, name: Champion 2, fell: true, die: 1}
  - {uid: hlwqxvc, name: Crossbowman, kills: 2, die: 6}
  - {uid: kkgjrlf, name: Squire 1, fell: true, die: 3}
  - {uid: kkgjrlf-2, name: Squire 2, fell: true, die: 3}
