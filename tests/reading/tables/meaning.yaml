payoff-to-columns:
  text: |
    The table shows the payoffs to Bob in a zero-sum game.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: -3 -1 / -2 -4
  owner: 1

columns-winnings-after:
  text: |
    Solve the game.
    Bob
    L R
    Ann U 3 1
    D 2 4
    The entries are Bob's winnings.
  payoffs: -3 -1 / -2 -4
  owner: 1

asked-for-rivals-matrix:
  text: |
    The pay-off matrix for Ann is given.
    Bob
    L R
    Ann U 3 1
    D 2 4
    (a) Write down the pay-off matrix for Bob.
  payoffs: 3 1 / 2 4

asked-for-rivals-value:
  text: |
    Find the expected payoff to Bob in the following game.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4

row-pays:
  text: |
    Each entry is the amount that Ann pays Bob.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: -3 -1 / -2 -4

column-pays:
  text: |
    Each entry is the amount paid by Bob to Ann.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4

payments-from-row:
  text: |
    The matrix gives the payment from the row player to the column player.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: -3 -1 / -2 -4

loss-matrix:
  text: |
    Solve the game with the following loss matrix.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: -3 -1 / -2 -4

columns-losses:
  text: |
    The game's table lists Bob's losses.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4

columns-costs:
  text: |
    In this game the figures are the costs to Bob.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4

signs-explained:
  text: |
    Positive entries are gains for Ann and negative entries are gains for Bob.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4

signs-explained-as-losses:
  text: |
    In the game below a positive number is a gain for Ann, and a negative number is a loss for Ann.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4

one-gains-what-other-loses:
  text: |
    In the following game Bob's gain is Ann's loss.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4

point-of-view:
  text: |
    The game is shown below from Bob's point of view.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: -3 -1 / -2 -4
  owner: 1

row-minimises:
  text: |
    In this game Ann wants to minimise the entry and Bob wants to maximise it.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: -3 -1 / -2 -4

shares:
  text: |
    The table gives Ann's market share (in percent) in the game.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4
  total: 100

constant-sum:
  text: |
    In this constant-sum game the payoffs always add up to 10. The table shows Ann's payoffs.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4
  total: 10

symmetric:
  text: |
    The game is symmetric, and only the row player's payoffs are shown.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3,3 1,2 / 2,1 4,4

example-borne-out:
  text: |
    Ann and Bob play a game. For example, if Ann plays U and Bob plays R, Ann wins 1.
    Bob
    L R
    Ann U 3 1
    D 2 4
  payoffs: 3 1 / 2 4

what-if:
  text: |
    Ann and Bob play a game.
    Bob
    L R
    Ann U 3 1
    D 2 4
    a) Solve it. b) Suppose Ann must pay a fee of 2 to play U. What changes?
  payoffs: 3 1 / 2 4

column-first:
  text: |
    The first number in each cell is Bob's payoff.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: 1,3 2,0 / 4,5 7,6

column-first-in-brackets:
  text: |
    Payoffs are (Bob, Ann).
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: 1,3 2,0 / 4,5 7,6

column-listed-first:
  text: |
    Find the equilibria.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
    Note: Bob's profit is listed first.
  payoffs: 1,3 2,0 / 4,5 7,6

row-second:
  text: |
    In each cell, the second entry belongs to the row player.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: 1,3 2,0 / 4,5 7,6

row-first:
  text: |
    The first entry is Ann's profit and the second entry is Bob's profit.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: 3,1 0,2 / 5,4 6,7

moves-first:
  text: |
    The payoffs are below. Bob moves first, Ann second.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: 3,1 0,2 / 5,4 6,7
  in_turn: true

prison-years:
  text: |
    Ann and Bob are questioned. The table shows their years in prison.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: -3,-1 0,-2 / -5,-4 -6,-7
  unit: years

prisoners-utilities:
  text: |
    Two suspects face years in prison. The table shows their utilities.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: 3,1 0,2 / 5,4 6,7

prisoners-dilemma:
  text: |
    Consider the following prisoner's dilemma.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: 3,1 0,2 / 5,4 6,7

costs:
  text: |
    The entries are the costs of each firm.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: -3,-1 0,-2 / -5,-4 -6,-7

lower-is-better:
  text: |
    The table gives times in minutes; lower is better.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: -3,-1 0,-2 / -5,-4 -6,-7

profits-net-of-costs:
  text: |
    Advertising is a cost for both. The table shows profits net of costs.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
  payoffs: 3,1 0,2 / 5,4 6,7

years-already-negative:
  text: |
    Payoffs are years in jail.
    Mum Fink
    Mum -1,-1 -9,0
    Fink 0,-9 -6,-6
  payoffs: -1,-1 -9,0 / 0,-9 -6,-6

years-in-cells:
  text: |
    Deny Confess
    Deny 1 year, 1 year 9 years, 0 years
    Confess 0 years, 9 years 6 years, 6 years
  payoffs: -1,-1 -9,0 / 0,-9 -6,-6

names-from-prose:
  text: |
    Meena and Ravi play a zero-sum game. Ravi chooses a row and Meena a column.
    3 1
    2 4
  payoffs: 3 1 / 2 4
  players: Ravi, Meena

names-by-labels:
  text: |
    Sue and Tom play a game. Sue can choose Left or Right, and Tom can choose Up or Down.
    Left Right
    Up 3,1 0,2
    Down 5,4 6,7
  payoffs: 3,1 0,2 / 5,4 6,7
  players: Tom, Sue

fee:
  text: |
    Ann and Bob play a game. Ann pays a fee of 2 whenever she plays U.
    Bob
    L R
    Ann U 3 1
    D 2 4
  doubted: fee

fee-after:
  text: |
    Ann and Bob play a game.
    Bob
    L R
    Ann U 3 1
    D 2 4
    Playing D costs Ann an extra two dollars. Find the value.
  doubted: extra

correction:
  text: |
    Solve the game.
    Bob
    L R
    Ann U 3 1
    D 2 4
    Find the value. Note: the last entry is a misprint.
  doubted: misprint

changed-cell:
  text: |
    Solve the game.
    Bob
    L R
    Ann U 3 1
    D 2 4
    The entry for (U, L) should be 4.
  doubted: should

extra-strategy:
  text: |
    Ann and Bob play a game.
    Bob
    L R
    Ann U 3 1
    D 2 4
    Bob has a third option, M, as well.
  doubted: third

doubled:
  text: |
    Ann and Bob play a game. All payoffs are doubled when Bob plays R.
    Bob
    L R
    Ann U 3 1
    D 2 4
  doubted: doubled

forbidden:
  text: |
    Ann and Bob play a game. Ann is not allowed to play U.
    Bob
    L R
    Ann U 3 1
    D 2 4
  doubted: allowed

sentence-against-cell:
  text: |
    Ann and Bob play a game. If Ann plays U and Bob plays L, Ann wins 4.
    Bob
    L R
    Ann U 3 1
    D 2 4
  doubted: wins 4

sentence-with-other-winner:
  text: |
    Ann and Bob play a game. If Ann plays U and Bob plays L, Bob wins 3.
    Bob
    L R
    Ann U 3 1
    D 2 4
  doubted: wins 3

supposed-before-asking:
  text: |
    Ann and Bob play a game.
    Bob
    L R
    Ann U 3,1 0,2
    D 5,4 6,7
    Suppose that a tax of 2 is put on U. Find the equilibrium.
  doubted: tax

signs-of-something-else:
  text: |
    Ann and Bob play a game. A plus sign means that the rent goes up.
    Bob
    L R
    Ann U 3 1
    D 2 4
  refused: unread

not-zero-sum:
  text: |
    This game is not zero-sum. The table gives Ann's payoffs.
    Bob
    L R
    Ann U 3 1
    D 2 4
  refused: missing

zero-sum-pairs:
  text: |
    Here is a zero-sum game.
    L R
    U (3, -3) (0, 2)
    D (5, -5) (-6, 6)
  refused: conflict

states-of-nature:
  text: |
    Choose an act by the Laplace and Hurwicz criteria from this payoff table.
    S1 S2 S3
    A1 3 4 5
    A2 6 1 2
  refused: no-game

followed-by:
  text: |
    Each cell lists Firm B's profit followed by Firm A's.
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  payoffs: 1,3 2,7 / 4,5 8,6

column-comma-row:
  text: |
    Payoffs: (column, row)
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  payoffs: 1,3 2,7 / 4,5 8,6

order-under-the-table:
  text: |
    Find the equilibria.
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
    (B's profit, A's profit)
  payoffs: 1,3 2,7 / 4,5 8,6

how-much-each-loses:
  text: |
    The table shows how much each firm loses.
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  payoffs: -3,-1 -7,-2 / -5,-4 -6,-8

ranks:
  text: |
    The table ranks outcomes from 1 (best) to 8 (worst).
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  payoffs: -3,-1 -7,-2 / -5,-4 -6,-8

waiting:
  text: |
    The table shows the number of days each waits.
    Firm B
    High Low
    Firm A High 3,1 7,2
    Low 5,4 6,8
  refused: unread

payoffs-are-the-rivals:
  text: |
    The payoffs are B's. Solve the game.
    Player B
    B1 B2
    Player A A1 3 1
    A2 2 4
  payoffs: -3 -1 / -2 -4
  owner: 1

the-others-are-the-negatives:
  text: |
    The game's table gives B's payoffs; A's payoffs are the negatives.
    Player B
    B1 B2
    Player A A1 3 1
    A2 2 4
  payoffs: -3 -1 / -2 -4
  owner: 1

paper-heading:
  text: |
    Time: 3 hours Max. Marks: 70 Answer the following
    1. Solve the game.
    Player B
    B1 B2
    Player A A1 3 1
    A2 2 4
  payoffs: 3 1 / 2 4

opposite-sign:
  text: |
    Solve the game.
    Player B
    B1 B2
    Player A A1 3 1
    A2 2 4
    All entries are to be read with the opposite sign.
  doubted: opposite


each-side-of-the-comma-given-to-a-player:
  text: |
    The figure on the right goes to Ines and the figure on the left to Omar.
    Ines / Omar | Hold | Sell
    Wait | 6, 1 | 0, 2
    Buy | 3, 4 | 5, 7
  payoffs: 1,6 2,0 / 4,3 7,5
