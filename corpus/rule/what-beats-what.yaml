- id: fencing-tactics-cyclic-beats
  family: rule
  known_gap: true
  source: model-written
  text: |
    Warm-up (not assessed). In a simplified fencing bout, Nadia and Oscar each choose Lunge, Parry or Feint at the same instant. Parry beats Lunge, Lunge beats Feint, and Feint beats Parry. The winner gains a point and the loser drops one; if they choose the same move, nobody scores. Write out Nadia's matrix. Without calculation, what is the value of the game? Extension: what if a winning Lunge counted double?
  players: [Nadia, Oscar]
  strategies:
  - [Lunge, Parry, Feint]
  - [Lunge, Parry, Feint]
  payoffs:
  - [0, -1, 1]
  - [1, 0, -1]
  - [-1, 1, 0]

- id: fire-water-sponge
  family: rule
  source: model-written
  text: |
    My nephews play a playground game called fire, water, sponge. Both kids throw a sign at once. Water beats fire, sponge beats water, and fire beats sponge. Loser gives the winner 2 stickers, and same sign is a tie. How would I write this as a matrix and is there any way to do better than random?
  players: ['*', '*']
  strategies:
  - [Fire, Water, Sponge]
  - [Fire, Water, Sponge]
  payoffs:
  - [0, -2, 2]
  - [2, 0, -2]
  - [-2, 2, 0]

- id: knight-archer-pikeman
  family: rule
  source: model-written
  text: |
    In a board game each of two players secretly fields a Knight, an Archer or a Pikeman. Knight beats Archer, Archer beats Pikeman and Pikeman beats Knight. The loser hands the winner 3 gold pieces; identical units draw and nothing is paid. Write down the matrix and guess the optimal mix.
  players: ['*', '*']
  strategies:
  - [Knight, Archer, Pikeman]
  - [Knight, Archer, Pikeman]
  payoffs:
  - [0, 3, -3]
  - [-3, 0, 3]
  - [3, -3, 0]

- id: fire-water-grass-stakes
  family: rule
  known_gap: true
  source: model-written
  text: |
    My kids Ike and Juno invented a card game. Each plays Fire, Water or Grass at once. Water beats Fire and wins 1 sticker from the loser, Fire beats Grass and wins 2 stickers, Grass beats Water and wins 4 stickers. Same card = no stickers move. With the uneven stakes is 1/3 each still optimal?
  players: [Ike, Juno]
  strategies:
  - [Fire, Water, Grass]
  - [Fire, Water, Grass]
  payoffs:
  - [0, -1, 2]
  - [1, 0, -4]
  - [-2, 4, 0]

- id: fire-water-sponge-2
  family: rule
  source: model-written
  text: |
    My kids invented a game: Theo and Wren each shout Fire, Water or Sponge at the same time. Water beats Fire, Fire beats Sponge, Sponge beats Water. The loser gives the winner 2 stickers, and if they shout the same thing nothing happens. Is there any better strategy than random?
  players: [Theo, Wren]
  strategies:
  - [Fire, Water, Sponge]
  - [Fire, Water, Sponge]
  payoffs:
  - [0, -2, 2]
  - [2, 0, -2]
  - [-2, 2, 0]

- id: knight-archer-pike
  family: rule
  source: model-written
  text: |
    Balancing my strategy game. Each of two players fields Cavalry, Archers or Pikes. Cavalry beats Archers for 3 points, Archers beat Pikes for 2 points, and Pikes beat Cavalry for 5 points. The loser loses whatever the winner wins, and mirror matches score 0. How often should each unit show up at equilibrium?
  players: ['*', '*']
  strategies:
  - [Cavalry, Archers, Pikes]
  - [Cavalry, Archers, Pikes]
  payoffs:
  - [0, 3, -5]
  - [-3, 0, 2]
  - [5, -2, 0]

- id: rps-with-well
  family: rule
  source: model-written
  text: |
    In a French playground variant, Luc and Manon each show Rock, Paper, Scissors or Well. Rock beats Scissors, Scissors beats Paper, and Paper beats Rock. Well beats both Rock and Scissors, but loses to Paper. The same sign is a draw. Write the matrix with win = 1 and loss = -1. Which sign should never be used?
  players: [Luc, Manon]
  strategies:
  - [Rock, Paper, Scissors, Well]
  - [Rock, Paper, Scissors, Well]
  payoffs:
  - [0, -1, 1, -1]
  - [1, 0, -1, 1]
  - [-1, 1, 0, -1]
  - [1, -1, 1, 0]

- id: fire-water-sponge-2-2
  family: rule
  source: model-written
  text: |
    In a playground variant of a well-known game, Mei and Tobias simultaneously call out Fire, Water or Sponge. Water puts out Fire, Fire burns Sponge, and Sponge soaks up Water. The loser hands over 3 marbles if the winning call was Fire, 2 marbles if it was Water and 1 marble if it was Sponge. No marbles change hands when the calls are the same. Set up the payoff table and formulate Mei's problem as a linear program. Do not solve.
  players: [Mei, Tobias]
  strategies: [[Fire, Water, Sponge], [Fire, Water, Sponge]]
  payoffs: [[0, -2, 3], [2, 0, -1], [-3, 1, 0]]

- id: wargame-four-units
  family: rule
  source: model-written
  text: |
    In a tabletop war game, Anton and Bea each reveal one unit at the same moment: Archers, Pikemen, Cavalry or Catapult. Archers beat Pikemen. Pikemen beat Cavalry. Cavalry beats both Archers and Catapult. Catapult beats Pikemen. Every other pairing, including two of a kind, is a stand-off. The winner takes 2 gold pieces from the loser, and nothing is paid in a stand-off. Obtain the 4 x 4 pay-off matrix and point out any strategies that are equivalent.
  players: [Anton, Bea]
  strategies: [[Archers, Pikemen, Cavalry, Catapult], [Archers, Pikemen, Cavalry, Catapult]]
  payoffs: [[0, 2, -2, 0], [-2, 0, 2, -2], [2, -2, 0, 2], [0, 2, -2, 0]]
  known_gap: true
