in-turn-first-question:
  text: |2
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    If Ann moves first and Bob sees her choice, what is the subgame perfect equilibrium?
  tree: Ann(Up Bob(Left 4,1; Right 2,7); Down Bob(Left 9,3; Right 5,6))

in-turn-suppose:
  text: |2
    Consider the game below.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Suppose Bob moves first. Draw the game tree and solve by backward induction.
  tree: Bob(Left Ann(Up 4,1; Down 9,3); Right Ann(Up 2,7; Down 5,6))

in-turn-part-a:
  text: |2
    Firm 1 \ Firm 2 | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    (a) Suppose Firm 2 can commit to its choice before Firm 1. What is the outcome?
    (b) What if they move simultaneously?
  tree: Firm 2(Left Firm 1(Up 4,1; Down 9,3); Right Firm 1(Up 2,7; Down 5,6))

in-turn-before-table:
  text: |2
    Find the rollback equilibrium of this game when Ann goes first.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
  tree: Ann(Up Bob(Left 4,1; Right 2,7); Down Bob(Left 9,3; Right 5,6))

in-turn-leader:
  text: |2
    Ann is the Stackelberg leader and Bob the follower. Payoffs:
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    What happens?
  tree: Ann(Up Bob(Left 4,1; Right 2,7); Down Bob(Left 9,3; Right 5,6))

in-turn-row-player:
  text: |2
    The row player moves first and the column player observes this before moving.
     | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Find the SPE.
  tree: Row player(Up Column player(Left 4,1; Right 2,7); Down Column player(Left 9,3; Right 5,6))

in-turn-now:
  text: |2
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Now suppose the game is played sequentially, with Ann choosing first. What is the outcome?
  tree: Ann(Up Bob(Left 4,1; Right 2,7); Down Bob(Left 9,3; Right 5,6))

later-order:
  text: |2
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    (a) Find the Nash equilibria.
    (b) Suppose Ann moves first. Draw the tree and find the subgame perfect equilibrium.
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

later-order-question-first:
  text: |2
    Find the Nash equilibria of this game.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    How would your answer change if Ann moved first?
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

later-order-statement:
  text: |2
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    What is the Nash equilibrium? Now Bob moves first and Ann observes his move. Is there a first-mover advantage?
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

simultaneous-then-order:
  text: |2
    Ann and Bob choose simultaneously.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Find the equilibrium, and say whether it would differ if Ann moved first.
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: Up, Down
  columns: Left, Right

outside-option:
  text: |2
    Player 1 first chooses Out or In. Out ends the game with payoffs (4, 4). If she chooses In, the two players play the following simultaneous-move game, with Player 1 choosing the row:
            L       R
    U     6, 2    0, 0
    D     0, 0    2, 6
    Find all subgame perfect equilibria.
  tree: Player 1(Out 4,4; In Player 1(U Player 2(L 6,2; R 0,0); D Player 2(L 0,0; R 2,6)))

outside-option-entry:
  text: |2
    An entrant decides whether to enter or stay out. If it stays out, the entrant gets 0 and the incumbent gets 10. If it enters, the two firms simultaneously set prices, with payoffs:
    Entrant \ Incumbent | High | Low
    High | 3, 3 | -2, 4
    Low | 4, -2 | -1, -1
    Find the SPE.
  tree: Entrant(Enter Entrant(High Incumbent(High 3,3; Low -2,4); Low Incumbent(High 4,-2; Low -1,-1)); Stay out 0,10)

outside-option-no-payoff:
  text: |2
    Ann first decides whether to stay home or go out. If she goes out, she and Bob play this game.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
  declined: true

played-twice:
  text: |2
    The following stage game is played twice, and the players see the first outcome before the second round.
    Ann \ Bob | Left | Right
    Up | 4, 1 | 2, 7
    Down | 9, 3 | 5, 6
    Find the subgame perfect equilibria.
  declined: true

knows-question:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    If Ann knows that Bob will choose L, what should she do?
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

first-find:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    First eliminate Ann's dominated strategies, then Bob's. Each player chooses without seeing the other's choice.
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

extensive-of-simultaneous:
  text: |2
    Ann and Bob move simultaneously.
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    Write this game in extensive form.
  payoffs: 4,1 2,7 / 9,3 5,6
  players: Ann, Bob
  rows: U, D
  columns: L, R

spy:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    A spy tells Bob what Ann has chosen. What happens?
  declined: true

announces:
  text: |2
    Ann announces a binding choice in advance.
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    What happens?
  declined: true

head-start:
  text: |2
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    The game is played in turns: Bob picks a column, then Ann, having seen it, picks a row. Find the backward induction outcome.
  tree: Bob(L Ann(U 4,1; D 9,3); R Ann(U 2,7; D 5,6))

outside-option-variant:
  text: |2
    Ann first decides whether to read or go out. If she reads, both get 2. If she goes out, she and Bob choose a concert simultaneously:
    Ann \ Bob | Bach | Jazz
    Bach | 3, 1 | 0, 0
    Jazz | 0, 0 | 1, 3
    Find all SPE.
  tree: Ann(Read 2,2; Go out Ann(Bach Bob(Bach 3,1; Jazz 0,0); Jazz Bob(Bach 0,0; Jazz 1,3)))

outside-option-or-not:
  text: |2
    In stage one, Firm 1 decides whether or not to enter. If it does not enter, payoffs are (0, 5). If it enters, Firm 2 sees this and the firms play the following game:
    Firm 1 \ Firm 2 | L | R
    T | 3,1 | 0,0
    B | 0,0 | 1,3
  tree: Firm 1(Enter Firm 1(T Firm 2(L 3,1; R 0,0); B Firm 2(L 0,0; R 1,3)); Do not enter 0,5)

outside-option-unparsed:
  text: |2
    Before the game below is played, Ann may walk away, leaving both with nothing.
    Ann \ Bob | L | R
    U | 4, 1 | 2, 7
    D | 9, 3 | 5, 6
    Find the subgame perfect equilibria.
  declined: true
