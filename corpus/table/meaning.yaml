- id: table-meaning-payoff-to-columns
  family: table
  source: model-written
  text: |
    The table shows the payoffs to Bob in a zero-sum game.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 2]
  - [1, 4]

- id: table-meaning-columns-winnings-after
  family: table
  source: model-written
  text: |
    Solve the game.
    Bob
    L R
    Ann U 3 1
    D 2 4
    The entries are Bob's winnings.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 2]
  - [1, 4]

- id: table-meaning-asked-for-rivals-matrix
  family: table
  source: model-written
  text: |
    The pay-off matrix for Ann is given.
    Bob
    L R
    Ann U 3 1
    D 2 4
    (a) Write down the pay-off matrix for Bob.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-asked-for-rivals-value
  family: table
  source: model-written
  text: |
    Find the expected payoff to Bob in the following game.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-row-pays
  family: table
  source: model-written
  text: |
    Each entry is the amount that Ann pays Bob.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-3, -1]
  - [-2, -4]

- id: table-meaning-column-pays
  family: table
  source: model-written
  text: |
    Each entry is the amount paid by Bob to Ann.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-payments-from-row
  family: table
  source: model-written
  text: |
    The matrix gives the payment from the row player to the column player.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-3, -1]
  - [-2, -4]

- id: table-meaning-loss-matrix
  family: table
  source: model-written
  text: |
    Solve the game with the following loss matrix.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-3, -1]
  - [-2, -4]

- id: table-meaning-columns-losses
  family: table
  source: model-written
  text: |
    The game's table lists Bob's losses.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-columns-costs
  family: table
  source: model-written
  text: |
    In this game the figures are the costs to Bob.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-signs-explained
  family: table
  source: model-written
  text: |
    Positive entries are gains for Ann and negative entries are gains for Bob.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-signs-explained-as-losses
  family: table
  source: model-written
  text: |
    In the game below a positive number is a gain for Ann, and a negative number is a loss for Ann.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-one-gains-what-other-loses
  family: table
  source: model-written
  text: |
    In the following game Bob's gain is Ann's loss.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-point-of-view
  family: table
  source: model-written
  text: |
    The game is shown below from Bob's point of view.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 2]
  - [1, 4]

- id: table-meaning-row-minimises
  family: table
  source: model-written
  text: |
    In this game Ann wants to minimise the entry and Bob wants to maximise it.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [-3, -1]
  - [-2, -4]

- id: table-meaning-shares
  family: table
  source: model-written
  text: |
    The table gives Ann's market share (in percent) in the game.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 97]
    - [1, 99]
  - - [2, 98]
    - [4, 96]

- id: table-meaning-constant-sum
  family: table
  source: model-written
  text: |
    In this constant-sum game the payoffs always add up to 10. The table shows Ann's payoffs.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 7]
    - [1, 9]
  - - [2, 8]
    - [4, 6]

- id: table-meaning-symmetric
  family: table
  source: model-written
  text: |
    The game is symmetric, and only the row player's payoffs are shown.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 3]
    - [1, 2]
  - - [2, 1]
    - [4, 4]

- id: table-meaning-example-borne-out
  family: table
  source: model-written
  text: |
    Ann and Bob play a game. For example, if Ann plays U and Bob plays R, Ann wins 1.
    Bob
    L R
    Ann U 3 1
    D 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-what-if
  family: table
  source: model-written
  text: |
    Ann and Bob play a game.
    Bob
    L R
    Ann U 3 1
    D 2 4
    a) Solve it. b) Suppose Ann must pay a fee of 2 to play U. What changes?
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-column-first
  family: table
  source: model-written
  text: |
    The first number in each cell is Bob's payoff.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 3]
    - [2, 0]
  - - [4, 5]
    - [7, 6]

- id: table-meaning-column-first-in-brackets
  family: table
  source: model-written
  text: |
    Payoffs are (Bob, Ann).
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 3]
    - [2, 0]
  - - [4, 5]
    - [7, 6]

- id: table-meaning-column-listed-first
  family: table
  source: model-written
  text: |
    Find the equilibria.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
    Note: Bob's profit is listed first.
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 3]
    - [2, 0]
  - - [4, 5]
    - [7, 6]

- id: table-meaning-row-second
  family: table
  source: model-written
  text: |
    In each cell, the second entry belongs to the row player.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 3]
    - [2, 0]
  - - [4, 5]
    - [7, 6]

- id: table-meaning-row-first
  family: table
  source: model-written
  text: |
    The first entry is Ann's profit and the second entry is Bob's profit.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [5, 4]
    - [6, 7]

- id: table-meaning-prison-years
  family: table
  source: model-written
  text: |
    Ann and Bob are questioned. The table shows their years in prison.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [-3, -1]
    - [0, -2]
  - - [-5, -4]
    - [-6, -7]

- id: table-meaning-prisoners-utilities
  family: table
  source: model-written
  text: |
    Two suspects face years in prison. The table shows their utilities.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [5, 4]
    - [6, 7]

- id: table-meaning-prisoners-dilemma
  family: table
  source: model-written
  text: |
    Consider the following prisoner's dilemma.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [5, 4]
    - [6, 7]

- id: table-meaning-costs
  family: table
  source: model-written
  text: |
    The entries are the costs of each firm.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [-3, -1]
    - [0, -2]
  - - [-5, -4]
    - [-6, -7]

- id: table-meaning-lower-is-better
  family: table
  source: model-written
  text: |
    The table gives times in minutes; lower is better.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [-3, -1]
    - [0, -2]
  - - [-5, -4]
    - [-6, -7]

- id: table-meaning-profits-net-of-costs
  family: table
  source: model-written
  text: |
    Advertising is a cost for both. The table shows profits net of costs.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [5, 4]
    - [6, 7]

- id: table-meaning-years-already-negative
  family: table
  source: model-written
  text: |
    Payoffs are years in jail.
    Mum Fink
    Mum -1,-1 -9,0
    Fink 0,-9 -6,-6
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [-1, -1]
    - [-9, 0]
  - - [0, -9]
    - [-6, -6]

- id: table-meaning-years-in-cells
  family: table
  source: model-written
  text: |
    Deny Confess
    Deny 1 year, 1 year 9 years, 0 years
    Confess 0 years, 9 years 6 years, 6 years
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [-1, -1]
    - [-9, 0]
  - - [0, -9]
    - [-6, -6]

- id: table-meaning-names-from-prose
  family: table
  source: model-written
  text: |
    Meena and Ravi play a zero-sum game. Ravi chooses a row and Meena a column.
    3 1
    2 4
  players: [Ravi, Meena]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-names-by-labels
  family: table
  source: model-written
  text: |
    Sue and Tom play a game. Sue can choose Left or Right, and Tom can choose Up or Down.
    Left Right
    Up 3,1 0,2
    Down 5,4 6,7
  players: [Tom, Sue]
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [3, 1]
    - [0, 2]
  - - [5, 4]
    - [6, 7]

- id: table-meaning-not-zero-sum
  family: refuse
  source: model-written
  text: |
    This game is not zero-sum. The table gives Ann's payoffs.
    Bob
    L R
    Ann U 3 1
    D 2 4
  refuse: missing

- id: table-meaning-zero-sum-pairs
  family: refuse
  source: model-written
  text: |
    Here is a zero-sum game.
    L R
    U (3, -3) (0, 2)
    D (5, -5) (-6, 6)
  refuse: conflict

- id: table-meaning-states-of-nature
  family: refuse
  source: model-written
  text: |
    Choose an act by the Laplace and Hurwicz criteria from this payoff table.
    S1 S2 S3
    A1 3 4 5
    A2 6 1 2
  refuse: no-game

- id: table-meaning-followed-by
  family: table
  source: model-written
  text: |
    Each cell lists Firm B's profit followed by Firm A's.
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 3]
    - [2, 7]
  - - [4, 5]
    - [8, 6]

- id: table-meaning-column-comma-row
  family: table
  source: model-written
  text: |
    Payoffs: (column, row)
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 3]
    - [2, 7]
  - - [4, 5]
    - [8, 6]

- id: table-meaning-order-under-the-table
  family: table
  source: model-written
  text: |
    Find the equilibria.
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
    (B's profit, A's profit)
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 3]
    - [2, 7]
  - - [4, 5]
    - [8, 6]

- id: table-meaning-how-much-each-loses
  family: table
  source: model-written
  text: |
    The table shows how much each firm loses.
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [-3, -1]
    - [-7, -2]
  - - [-5, -4]
    - [-6, -8]

- id: table-meaning-ranks
  family: table
  source: model-written
  text: |
    The table ranks outcomes from 1 (best) to 8 (worst).
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [-3, -1]
    - [-7, -2]
  - - [-5, -4]
    - [-6, -8]

- id: table-meaning-payoffs-are-the-rivals
  family: table
  source: model-written
  text: |
    The payoffs are B's. Solve the game.
    Player B
    B1 B2
    Player A A1 3 1
    A2 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 2]
  - [1, 4]

- id: table-meaning-the-others-are-the-negatives
  family: table
  source: model-written
  text: |
    The game's table gives B's payoffs; A's payoffs are the negatives.
    Player B
    B1 B2
    Player A A1 3 1
    A2 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 2]
  - [1, 4]

- id: table-meaning-paper-heading
  family: table
  source: model-written
  text: |
    Time: 3 hours Max. Marks: 70 Answer the following
    1. Solve the game.
    Player B
    B1 B2
    Player A A1 3 1
    A2 2 4
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - [3, 1]
  - [2, 4]

- id: table-meaning-each-side-of-the-comma-given-to-a-player
  family: table
  source: model-written
  text: |
    The figure on the right goes to Ines and the figure on the left to Omar.
    Ines / Omar | Hold | Sell
    Wait | 6, 1 | 0, 2
    Buy | 3, 4 | 5, 7
  players: ['*', '*']
  strategies:
  - ['*', '*']
  - ['*', '*']
  payoffs:
  - - [1, 6]
    - [2, 0]
  - - [4, 3]
    - [7, 5]
