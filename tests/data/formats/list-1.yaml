format: 1
game: ssusr
edition: 2025-06
name: Hill Tribe
player: Player 1
points: 20
colour: '#8a4b16'
notes: A list with every shared key.
rules:
  banned: [Mech]
  lists: {rare_max: 1}
units:
- name: Chief
  class: Warrior
  might: 5
  leader: true
  locked: true
  notes: Red cloak
  photo: {x: 0.5, y: 0.4, zoom: 1.5, jpeg: /9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL/wAALCAAIAAgBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AP//Z}
- {name: Ogre, class: Monster, might: 6}
- {name: Hunter, class: Soldier, might: 3, count: 3}
# How the list stood when saved, to tell you if the game data changes. It may be deleted.
saved: {data: 1, points: 20, costs: [5, 6, 3], broken: [], checksum: 661103252}
