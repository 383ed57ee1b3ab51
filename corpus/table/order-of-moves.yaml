- id: table-turns-in-turn-first-question
  family: table
  source: model-written
  text: |
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    If Ann moves first and Bob sees her choice, what is the subgame perfect equilibrium?
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Up:
        player: Bob
        moves:
          Left: [4, 1]
          Right: [2, 7]
      Down:
        player: Bob
        moves:
          Left: [9, 3]
          Right: [5, 6]

- id: table-turns-in-turn-suppose
  family: table
  source: model-written
  text: |
    Consider the game below.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Suppose Bob moves first. Draw the game tree and solve by backward induction.
  players: [Ann, Bob]
  tree:
    player: Bob
    moves:
      Left:
        player: Ann
        moves:
          Up: [4, 1]
          Down: [9, 3]
      Right:
        player: Ann
        moves:
          Up: [2, 7]
          Down: [5, 6]

- id: table-turns-in-turn-part-a
  family: table
  source: model-written
  text: |
    Firm 1 \ Firm 2 | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    (a) Suppose Firm 2 can commit to its choice before Firm 1. What is the outcome?
    (b) What if they move simultaneously?
  players: [Firm 1, Firm 2]
  strategies: [[Up, Down], [Left, Right]]
  payoffs: [[[4, 1], [2, 7]], [[9, 3], [5, 6]]]

- id: table-turns-in-turn-before-table
  family: table
  source: model-written
  text: |
    Find the rollback equilibrium of this game when Ann goes first.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Up:
        player: Bob
        moves:
          Left: [4, 1]
          Right: [2, 7]
      Down:
        player: Bob
        moves:
          Left: [9, 3]
          Right: [5, 6]

- id: table-turns-in-turn-leader
  family: table
  source: model-written
  text: |
    Ann is the Stackelberg leader and Bob the follower. Payoffs:
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    What happens?
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Up:
        player: Bob
        moves:
          Left: [4, 1]
          Right: [2, 7]
      Down:
        player: Bob
        moves:
          Left: [9, 3]
          Right: [5, 6]

- id: table-turns-in-turn-row-player
  family: table
  source: model-written
  text: |
    The row player moves first and the column player observes this before moving.
     | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Find the SPE.
  players: [Row player, Column player]
  tree:
    player: Row player
    moves:
      Up:
        player: Column player
        moves:
          Left: [4, 1]
          Right: [2, 7]
      Down:
        player: Column player
        moves:
          Left: [9, 3]
          Right: [5, 6]

- id: table-turns-in-turn-now
  family: table
  source: model-written
  text: |
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Now suppose the game is played sequentially, with Ann choosing first. What is the outcome?
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Up:
        player: Bob
        moves:
          Left: [4, 1]
          Right: [2, 7]
      Down:
        player: Bob
        moves:
          Left: [9, 3]
          Right: [5, 6]

- id: table-turns-later-order
  family: table
  source: model-written
  text: |
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    (a) Find the Nash equilibria.
    (b) Suppose Ann moves first. Draw the tree and find the subgame perfect equilibrium.
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-turns-later-order-question-first
  family: table
  source: model-written
  text: |
    Find the Nash equilibria of this game.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    How would your answer change if Ann moved first?
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-turns-later-order-statement
  family: table
  source: model-written
  text: |
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    What is the Nash equilibrium? Now Bob moves first and Ann observes his move. Is there a first-mover advantage?
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-turns-simultaneous-then-order
  family: table
  source: model-written
  text: |
    Ann and Bob choose simultaneously.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Find the equilibrium, and say whether it would differ if Ann moved first.
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-turns-outside-option
  family: table
  source: model-written
  text: |
    Player 1 first chooses Out or In. Out ends the game with payoffs (4, 4). If she chooses In, the two players play the following simultaneous-move game, with Player 1 choosing the row:
            L       R
    U     6, 2    0, 0
    D     0, 0    2, 6
    Find all subgame perfect equilibria.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Out: [4, 4]
      In:
        player: Player 1
        moves:
          U:
            player: Player 2
            moves:
              L: [6, 2]
              R: [0, 0]
            infoset: unseen
          D:
            player: Player 2
            moves:
              L: [0, 0]
              R: [2, 6]
            infoset: unseen

- id: table-turns-outside-option-entry
  family: table
  source: model-written
  text: |
    An entrant decides whether to enter or stay out. If it stays out, the entrant gets 0 and the incumbent gets 10. If it enters, the two firms simultaneously set prices, with payoffs:
    Entrant \ Incumbent | High | Low
    High | 3, 3 | -2, 4
    Low | 4, -2 | -1, -1
    Find the SPE.
  players: [Entrant, Incumbent]
  tree:
    player: Entrant
    moves:
      Enter:
        player: Entrant
        moves:
          High:
            player: Incumbent
            moves:
              High: [3, 3]
              Low: [-2, 4]
            infoset: unseen
          Low:
            player: Incumbent
            moves:
              High: [4, -2]
              Low: [-1, -1]
            infoset: unseen
      Stay out: [0, 10]

- id: table-turns-knows-question
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    If Ann knows that Bob will choose L, what should she do?
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-turns-first-find
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    First eliminate Ann's dominated strategies, then Bob's. Each player chooses without seeing the other's choice.
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-turns-extensive-of-simultaneous
  family: table
  source: model-written
  text: |
    Ann and Bob move simultaneously.
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    Write this game in extensive form.
  players: [Ann, Bob]
  strategies:
  - [U, D]
  - [L, R]
  payoffs:
  - - [4, 1]
    - [2, 7]
  - - [9, 3]
    - [5, 6]

- id: table-turns-head-start
  family: table
  source: model-written
  text: |
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    The game is played in turns: Bob picks a column, then Ann, having seen it, picks a row. Find the backward induction outcome.
  players: [Ann, Bob]
  tree:
    player: Bob
    moves:
      L:
        player: Ann
        moves:
          U: [4, 1]
          D: [9, 3]
      R:
        player: Ann
        moves:
          U: [2, 7]
          D: [5, 6]

- id: table-turns-outside-option-variant
  family: table
  source: model-written
  text: |
    Ann first decides whether to read or go out. If she reads, both get 2. If she goes out, she and Bob choose a concert simultaneously:
    Ann \ Bob | Bach | Jazz
    Bach | 3, 1 | 0, 0
    Jazz | 0, 0 | 1, 3
    Find all SPE.
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Read: [2, 2]
      Go out:
        player: Ann
        moves:
          Bach:
            player: Bob
            moves:
              Bach: [3, 1]
              Jazz: [0, 0]
            infoset: unseen
          Jazz:
            player: Bob
            moves:
              Bach: [0, 0]
              Jazz: [1, 3]
            infoset: unseen

- id: table-turns-outside-option-or-not
  family: table
  source: model-written
  text: |
    In stage one, Firm 1 decides whether or not to enter. If it does not enter, payoffs are (0, 5). If it enters, Firm 2 sees this and the firms play the following game:
    Firm 1 \ Firm 2 | L | R
    T | 3,1 | 0,0
    B | 0,0 | 1,3
  players: [Firm 1, Firm 2]
  tree:
    player: Firm 1
    moves:
      Enter:
        player: Firm 1
        moves:
          T:
            player: Firm 2
            moves:
              L: [3, 1]
              R: [0, 0]
            infoset: unseen
          B:
            player: Firm 2
            moves:
              L: [0, 0]
              R: [1, 3]
            infoset: unseen
      Do not enter: [0, 5]
