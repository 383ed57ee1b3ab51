- id: firm-x-then-firm-y
  family: sequential
  source: model-written
  text: |
    q3A perfect-information game is played by Firm X and Firm
    Y: Firm X may select X1 or X2; once it has seen what Firm X selected,
    Firm Y must select Y1 or Y2. Profits (profit X, profit Y) are listed below.
    • When Firm X selects X1 and Firm Y selects Y1, the profits = (9, 21)
    • When Firm X selects X1 and Firm Y selects Y2, the profits = (3, 21)
    • When Firm X selects X2 and Firm Y selects Y1, the profits = (18, 6)
    • When Firm X selects X2 and Firm Y selects Y2, the profits = (2, 11)
    a. Give the tree.
    b. Describe every subgame perfect equilibrium.
  players: [Firm X|X, Firm Y|Y]
  tree:
    player: Firm X
    moves:
      X1:
        player: Firm Y
        moves:
          Y1: [9, 21]
          Y2: [3, 21]
      X2:
        player: Firm Y
        moves:
          Y1: [18, 6]
          Y2: [2, 11]

- id: latex-firms-three-then-two
  family: sequential
  source: model-written
  text: |
    \item Firm $A$ chooses a quality level from $\{L, M, H\}$. Firm $B$ observes this choice and then plays \textit{In} or \textit{Out}. The payoffs $(\pi_A, \pi_B)$ are $(2, 4)$ after $(L, In)$, $(6, 0)$ after $(L, Out)$, $(3, 1)$ after $(M, In)$, $(8, 0)$ after $(M, Out)$, $(1, -2)$ after $(H, In)$ and $(5, 0)$ after $(H, Out)$.
    \begin{enumerate}
    \item Draw the game in extensive form.
    \item Does firm $A$ deter entry in the SPNE?
    \end{enumerate}
  players: [Firm A|A, Firm B|B]
  tree:
    player: Firm A
    moves:
      L:
        player: Firm B
        moves:
          In: [2, 4]
          Out: [6, 0]
      M:
        player: Firm B
        moves:
          In: [3, 1]
          Out: [8, 0]
      H:
        player: Firm B
        moves:
          In: [1, -2]
          Out: [5, 0]

- id: opera-or-football-in-turn
  family: sequential
  source: model-written
  note: The normal form is 2 x 4. Backward induction gives Opera, Opera.
  text: |
    Alex chooses first between Opera and Football. Blake observes Alex's choice, then chooses between Opera and Football. If both choose Opera, the payoffs are (3, 2). If both choose Football, the payoffs are (2, 3). Otherwise both get 0.
  players: [Alex, Blake]
  tree:
    player: Alex
    moves:
      Opera:
        player: Blake
        moves:
          Opera: [3, 2]
          Football: [0, 0]
      Football:
        player: Blake
        moves:
          Opera: [0, 0]
          Football: [2, 3]

- id: budget-observed
  family: sequential
  source: model-written
  known_gap: true
  note: The normal form is 2 x 4.
  text: |
    A committee chair, Player 1, proposes either a High budget or a Low budget. A ranking member, Player 2, sees the proposal and then decides to Accept or Amend it. An accepted High budget gives the chair 4 and the member 1; an amended High budget gives them 1 and 2. If the Low budget is accepted the payoffs are (3, 3), and if it is amended they are (0, 2).
  players: [Player 1|chair|committee chair, Player 2|member|ranking member]
  tree:
    player: Player 1
    moves:
      High|High budget:
        player: Player 2
        moves:
          Accept: [4, 1]
          Amend: [1, 2]
      Low|Low budget:
        player: Player 2
        moves:
          Accept: [3, 3]
          Amend: [0, 2]

- id: numbered-players-letter-moves
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Exercise 2.7. Consider the following game of perfect information. Player 1 chooses U or D. If she chooses U, player 2 chooses between a and b; a ends the game with payoffs (3, 1), while after b player 1 moves again and chooses X, with payoffs (5, 0), or Y, with payoffs (2, 6). If she chooses D, player 2 chooses between c and d, which give (4, 4) and (0, 2) respectively.
    (i) Draw the tree. (ii) List each player's strategies. (iii) Find a Nash equilibrium that is not subgame perfect.
  players: [Player 1|1, Player 2|2]
  tree:
    player: Player 1
    moves:
      U:
        player: Player 2
        moves:
          a: [3, 1]
          b:
            player: Player 1
            moves:
              X: [5, 0]
              Y: [2, 6]
      D:
        player: Player 2
        moves:
          c: [4, 4]
          d: [0, 2]

- id: steel-tariff-arrow-outline
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Trade policy as a sequential game

    Players: Home, Foreign
    Timing: Home moves first; Foreign observes, then responds
    Payoffs: (Home, Foreign), $bn

    Home: Free trade → (12, 12)
    Home: Tariff
        Foreign: Ignore → (15, 6)
        Foreign: Complain → (11, 8)
        Foreign: Retaliate
            Home: Back down → (9, 10)
            Home: Escalate → (3, 2)

    Q: is the threat to retaliate credible?
  players: [Home, Foreign]
  tree:
    player: Home
    moves:
      Free trade: [12, 12]
      Tariff:
        player: Foreign
        moves:
          Ignore: [15, 6]
          Complain: [11, 8]
          Retaliate:
            player: Home
            moves:
              Back down: [9, 10]
              Escalate: [3, 2]

- id: supermarket-expands-before-entry
  family: sequential
  source: model-written
  known_gap: true
  text: |
    6. Before a discounter, Pennywise, makes up its mind about coming to town, Grangers supermarket can extend its store or leave it as it is. Pennywise sees this and then enters or stays out. If Pennywise enters, Grangers fights or accommodates.

    Without the extension, profits (Grangers, Pennywise) are (20, 0) if Pennywise stays out, (6, –3) if there is a fight and (10, 5) if entry is accommodated. With the extension they are (15, 0) if Pennywise stays out, (7, –4) if there is a fight and (5, 4) if entry is accommodated.

    (a) Draw the three-stage tree.
    (b) The extension lowers Grangers' monopoly profit. Why might it be built all the same?
  players: [Grangers, Pennywise]
  tree:
    player: Grangers
    moves:
      Extend|Extend its store|Extension:
        player: Pennywise
        moves:
          Enter:
            player: Grangers
            moves:
              Fight: [7, -4]
              Accommodate: [5, 4]
          Stay out|Out: [15, 0]
      Leave it as it is|Leave|Not extend|No extension:
        player: Pennywise
        moves:
          Enter:
            player: Grangers
            moves:
              Fight: [6, -3]
              Accommodate: [10, 5]
          Stay out|Out: [20, 0]

- id: which-festival-this-weekend
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Here is a dynamic game called “Jazz by the Lake or Books and Beans”. Two friends need to settle on visiting either the “Jazz by the Lake” festival in Geneva or the “Books and Beans” festival in Lyon. Both enjoy it more when they end up in one place, though naturally each leans towards her own hobby.
    Say friend 1 declares her pick first then friend 2 declares hers. Friend 1 is keen on Jazz by the Lake and friend 2 is keen on Books and Beans. Utilities are:
    When they both visit the Jazz by the Lake festival, the utilities are (9,6)
    When they both visit Books and Beans festival, the utilities are (5,11)
    When friend 1 visits Jazz by the Lake festival and friend 2 visits Books and Beans festival, the utilities are (4,4)
    When friend 1 visits Books and Beans festival and friend 2 visits Jazz by the lake festival, the utilities are (1,2)
    (a) (4 marks) List each friend's strategies.
    (b) (4 marks) Give the Normal form.
    (c) (6 marks) Give the tree and count its subgames.
    (d) (6 marks) Solve for the SPNE.
  players: [Friend 1, Friend 2]
  tree:
    player: Friend 1
    moves:
      Jazz by the Lake:
        player: Friend 2
        moves:
          Jazz by the Lake: [9, 6]
          Books and Beans: [4, 4]
      Books and Beans:
        player: Friend 2
        moves:
          Jazz by the Lake: [1, 2]
          Books and Beans: [5, 11]

- id: wind-farm-permit-three-parties
  family: sequential
  source: model-written
  known_gap: true
  text: |
    The players are a developer, the council and a residents' group, and payoffs are given in that order. The developer either applies for permission to build a wind farm or abandons the scheme; abandoning it gives (0, 1, 4). An application is approved or rejected by the council. Rejection gives (-1, 2, 5). Approval passes the move to the residents' group, which can appeal, giving (3, -2, 1), or acquiesce, giving (9, 6, 0).

    Sketch the extensive form and work backwards. Who, if anyone, would gain if the right of appeal were abolished?
  players: [Developer, Council, Residents' group|Residents]
  tree:
    player: Developer
    moves:
      Apply|Apply for permission:
        player: Council
        moves:
          Approve:
            player: Residents' group
            moves:
              Appeal: [3, -2, 1]
              Acquiesce: [9, 6, 0]
          Reject: [-1, 2, 5]
      Abandon|Abandon the scheme: [0, 1, 4]
