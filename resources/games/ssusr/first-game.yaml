# The guided first game. Places and answers are written as in a battle file. In each lesson the player gives
# the answers under `do`, and those under `then` follow by themselves.
lists:
  - format: 1
    game: ssusr
    edition: "2025-06"
    name: Village Watch
    colour: "#1f5f8b"
    units:
      - {name: Captain, class: Warrior, might: 8, leader: true}
      - {name: Archer, class: Soldier, might: 6}
      - {name: Hound, class: Beast, might: 6}
  - format: 1
    game: ssusr
    edition: "2025-06"
    name: Raiders
    colour: "#8c2f2b"
    units:
      - {name: Orc Chief, class: Warrior, might: 9, leader: true}
      - {name: Orc, class: Warrior, might: 7}
      - {name: Goblin, class: Soldier, might: 4}

size: [18, 18]
pieces:
  - {type: building, at: [5.5, 9.5], size: [4, 2]}
  - {type: woods, at: [14.5, 9.5], size: 3, round: true}
  - {type: rock, at: [6.5, 5.9], size: 1.4, round: true}

opening: [
  dice 2, dice 5,
  piece 3, "place 15,3.5", piece 4, "place 9.5,4.5", piece 5, "place 3,4.5",
  piece 0, "place 9,12.5", piece 1, "place 4.5,12.5", piece 2, "place 12,12.5",
]

lessons:
  - title: Your first game
    say: >-
      The three round bases at the bottom are yours. The number on each is its Might, the only stat there is:
      the higher it is beside the enemy's, the more easily it hits.

      You win by killing Raiders until their morale breaks. During the lessons the dice are fixed.
  - title: Activate a fighter
    say: >-
      You activate up to three fighters, one after another. That is called a run. Click your Archer.
    do: [piece 1]
  - title: Move
    say: >-
      A fighter has two actions. The Archer sees nobody from behind the house. Move the pointer about the lit
      ground: red lines show whom it would see. Then click the flag.
    do: [option move, "place 2.2,11"]
  - title: Shoot
    say: >-
      A shot must go at the closest enemy in sight. One hit stuns, two wound and three kill. Point at the
      Goblin to see the dice and the odds, and then click it.
    do: [option shoot, piece 5]
    then: [dice 6 1 2]
  - title: The hand-over
    say: >-
      One hit only stunned the Goblin, and that has cost you the rest of your run. When you attack a lower
      Might and neither wound nor kill, the turn passes to your target at once.

      The orange warning tells you whenever an attack has this risk. Now watch the Raiders' run.
    then: [
      piece 5, option shoot, piece 1, dice 1 3 2,
      piece 4, option move, "place 9.3,7.4", option move, "place 9,9.5",
      piece 3, option move, "place 14,6.2", option wait,
      piece 0,
    ]
  - title: Your run again
    say: >-
      The Goblin missed a higher Might, so the Raiders kept the turn. After a whole run, a player picks which
      enemy must go next, and they picked your Captain. Click him.
    do: [piece 0]
  - title: Charge
    say: >-
      A charge is a move and an attack in one action. That leaves an action to boost, which adds a die.
      Click the Orc.
    do: [option boost, option charge, piece 4, "place 9,10.5"]
    then: [dice 6 5 1 6, dice 4 2 5]
  - title: Morale
    say: >-
      Three hits killed the Orc. Whenever a side loses a fighter, it must roll at least all the Might that it
      has lost, or it breaks and loses the game. The Raiders needed 7, and held. Next time they will need more.
  - title: Over to you
    say: >-
      From here the dice are real and the choices are yours. You have two activations left in this run.

      A second stun wounds, and a second wound kills. Press Hint if you are unsure, and Undo if you slip.
