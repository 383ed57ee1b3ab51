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
  known_gap: true

- id: sheet-four-abstract
  family: sequential
  source: model-written
  text: |
    EC2041 Problem Sheet 4

    Q2. Player 1 begins by choosing A or B. Having seen this, player 2 chooses between c and d if A was played, and between e and f if B was played. The game then ends, except after (B, f), where player 1 has a further choice between G and H. Payoffs, with player 1's first, are (3, 2) after (A, c); (0, 4) after (A, d); (1, 1) after (B, e); (5, 0) after (B, f, G); and (2, 6) after (B, f, H).

    How many pure strategies has each player? Find the subgame perfect equilibrium.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      A:
        player: Player 2
        moves:
          c: [3, 2]
          d: [0, 4]
      B:
        player: Player 2
        moves:
          e: [1, 1]
          f:
            player: Player 1
            moves:
              G: [5, 0]
              H: [2, 6]

- id: slide-central-bank
  family: sequential
  source: model-written
  text: |
    Lecture 9: Time inconsistency (slide 14/31)

    • Players: Union, Central Bank
    • Timing
       – t = 1: Union sets wage growth, Moderate or High
       – t = 2: Central Bank observes wage growth, picks Tight or Loose
    • Payoffs (Union, Central Bank)
       – Moderate, Tight → (5, 6)
       – Moderate, Loose → (1, 8)
       – High, Tight → (2, 0)
       – High, Loose → (4, 3)
    • Q: would the Bank like to tie its hands?
  players: [Union, Central Bank|Bank]
  tree:
    player: Union
    moves:
      Moderate:
        player: Central Bank
        moves:
          Tight: [5, 6]
          Loose: [1, 8]
      High:
        player: Central Bank
        moves:
          Tight: [2, 0]
          Loose: [4, 3]

- id: bill-senate-governor
  family: sequential
  source: model-written
  text: |
    POLS 240, Homework 5. Three players act in turn on a water bill: the Committee, the Senate and the Governor. The Committee can shelve the bill or report it. If it is reported, the Senate can pass it or defeat it. If it is passed, the Governor can sign or veto. Utilities are listed in the order (Committee, Senate, Governor). A shelved bill is worth (2, 2, 3), a defeated bill (0, 1, 4), a signed bill (5, 4, 2), and a vetoed bill (1, 0, 1). Does the bill become law?
  players: [Committee, Senate, Governor]
  tree:
    player: Committee
    moves:
      Shelve: [2, 2, 3]
      Report:
        player: Senate
        moves:
          Defeat: [0, 1, 4]
          Pass:
            player: Governor
            moves:
              Sign: [5, 4, 2]
              Veto: [1, 0, 1]

- id: four-step-stop-go
  family: sequential
  source: model-written
  text: |
    Ravi and Sunita take turns, Ravi starting. At each turn the mover says Stop or Go. If Ravi stops at the first turn the payoffs are (2, 0). If Sunita stops at the second turn they are (1, 4). If Ravi stops at the third turn they are (6, 3), and if Sunita stops at the fourth they are (5, 8). If nobody has stopped after four turns, the game is over and each receives 7. Ravi's payoff is always written first. Solve the game, and comment on whether you believe the answer.
  players: [Ravi, Sunita]
  tree:
    player: Ravi
    moves:
      Stop: [2, 0]
      Go:
        player: Sunita
        moves:
          Stop: [1, 4]
          Go:
            player: Ravi
            moves:
              Stop: [6, 3]
              Go:
                player: Sunita
                moves:
                  Stop: [5, 8]
                  Go: [7, 7]
  known_gap: true

- id: outline-airport-slots
  family: sequential
  source: model-written
  text: |
    Can't upload the picture so I've typed the tree out. Payoffs are (Airport, Airline).

    Airport moves:
      - Raise fees -> Airline moves:
          - Stay -> (9, 2)
          - Relocate -> (1, 3)
      - Freeze fees -> Airline moves:
          - Stay -> (6, 6)
          - Expand -> (8, 7)
      - Cut fees -> (4, 9)

    I get Freeze then Expand as the SPE outcome, is that right? Thanks in advance
  players: [Airport, Airline]
  tree:
    player: Airport
    moves:
      Raise fees:
        player: Airline
        moves:
          Stay: [9, 2]
          Relocate: [1, 3]
      Freeze fees:
        player: Airline
        moves:
          Stay: [6, 6]
          Expand: [8, 7]
      Cut fees: [4, 9]

- id: council-second-mover-first
  family: sequential
  source: model-written
  text: |
    A developer applies to build either Flats or Houses. The council sees the application and can Approve or Block it. Careful: in the pairs below the council's payoff is written FIRST and the developer's second.

    Flats, Approve: (2, 11)
    Flats, Block: (3, -2)
    Houses, Approve: (6, 7)
    Houses, Block: (1, -1)

    List the council's four strategies, and find the SPNE.
  players: [Developer, Council]
  tree:
    player: Developer
    moves:
      Flats:
        player: Council
        moves:
          Approve: [11, 2]
          Block: [-2, 3]
      Houses:
        player: Council
        moves:
          Approve: [7, 6]
          Block: [-1, 1]

- id: roman-numeral-players
  family: sequential
  source: model-written
  text: |
    2. Player I has three actions, U, M and D. Action U ends play at once with payoff vector (2, 3). If I plays M or D then II is called upon to move; she knows that U was not played but not which of the other two was. She chooses l or r. The remaining payoff vectors are: Ml (4, 1), Mr (0, 0), Dl (1, -1), Dr (3, 2).

    Sketch the game. Determine the weak perfect Bayesian equilibria in pure strategies. [25 marks]
  players: [Player I|I, Player II|II]
  tree:
    player: Player I
    moves:
      U: [2, 3]
      M:
        player: Player II
        infoset: m-or-d
        moves:
          l: [4, 1]
          r: [0, 0]
      D:
        player: Player II
        infoset: m-or-d
        moves:
          l: [1, -1]
          r: [3, 2]
  known_gap: true

- id: nodes-by-name
  family: sequential
  source: model-written
  text: |
    The tree has four decision nodes. At the root, node w, Alice chooses Left, which leads to node x, or Right, which leads to node y. Bob moves at x: Up ends the game with payoffs (3, 3) and Down leads to node z. Bob also moves at y: North ends it with (0, 5) and South with (6, 2). At z Alice chooses Keep, for (4, 1), or Swap, for (2, 7). The first coordinate is Alice's. Every information set is a singleton. Count the subgames and apply Zermelo's algorithm.
  players: [Alice, Bob]
  tree:
    player: Alice
    moves:
      Left:
        player: Bob
        moves:
          Up: [3, 3]
          Down:
            player: Alice
            moves:
              Keep: [4, 1]
              Swap: [2, 7]
      Right:
        player: Bob
        moves:
          North: [0, 5]
          South: [6, 2]

- id: chip-standard-three-by-two
  family: sequential
  source: model-written
  text: |
    Firm 1 is the leader and chooses a plant size: Small, Medium or Large. Firm 2 is the follower; it observes the plant and chooses Compete or Specialise. Profits (π1, π2) are as below.

                Compete    Specialise
    Small       (3, 8)     (6, 5)
    Medium      (4, 4)     (9, 5)
    Large       (-1, 0)    (7, 3)

    (a) Draw the game tree. (b) Find the SPNE. (c) What would happen if the firms moved simultaneously instead?
  players: [Firm 1, Firm 2]
  tree:
    player: Firm 1
    moves:
      Small:
        player: Firm 2
        moves:
          Compete: [3, 8]
          Specialise: [6, 5]
      Medium:
        player: Firm 2
        moves:
          Compete: [4, 4]
          Specialise: [9, 5]
      Large:
        player: Firm 2
        moves:
          Compete: [-1, 0]
          Specialise: [7, 3]

- id: three-firm-supply-chain
  family: sequential
  source: model-written
  text: |
    Firms A, B and C decide in that order whether to Adopt or Reject a new barcode standard, each observing all earlier choices. A rejection by A or by B ends the game at once. Payoffs to (A, B, C) are (1, 1, 1) if A rejects; (-2, 1, 1) if A adopts and B rejects; (-1, -1, 2) if A and B adopt and C rejects; and (4, 3, 5) if all three adopt. Find the subgame perfect equilibrium and one Nash equilibrium which is not subgame perfect.
  players: [A|Firm A, B|Firm B, C|Firm C]
  tree:
    player: A
    moves:
      Reject: [1, 1, 1]
      Adopt:
        player: B
        moves:
          Reject: [-2, 1, 1]
          Adopt:
            player: C
            moves:
              Reject: [-1, -1, 2]
              Adopt: [4, 3, 5]
  known_gap: true

- id: ascii-tree-strike
  family: sequential
  source: model-written
  text: |
    Solve the game below. The first payoff is the Coach's and the second is the Star's.

    Coach
    ├── Bench
    │   └── Star
    │       ├── Apologize  (6, 2)
    │       └── Demand trade  (-3, 1)
    └── Play
        └── Star
            ├── Hustle  (5, 4)
            └── Loaf  (1, 7)
  players: [Coach, Star]
  tree:
    player: Coach
    moves:
      Bench:
        player: Star
        moves:
          Apologize: [6, 2]
          Demand trade: [-3, 1]
      Play:
        player: Star
        moves:
          Hustle: [5, 4]
          Loaf: [1, 7]

- id: quiz-export-donor
  family: sequential
  source: model-written
  text: |
    Question 6
    Not yet answered
    Marked out of 2.00

    A donor chooses Grant (G) or Loan (L). A ministry observes this and chooses Reform (R) or Spend (S). The payoffs, donor first, are GR = (8, 5), GS = (1, 9), LR = (6, 4) and LS = (3, 2). The subgame perfect outcome is:

    Select one:
    a. G then R
    b. G then S
    c. L then R
    d. L then S
  players: [Donor, Ministry]
  tree:
    player: Donor
    moves:
      Grant|G:
        player: Ministry
        moves:
          Reform|R: [8, 5]
          Spend|S: [1, 9]
      Loan|L:
        player: Ministry
        moves:
          Reform|R: [6, 4]
          Spend|S: [3, 2]
  known_gap: true

- id: rug-bazaar-walkaway
  family: sequential
  source: model-written
  text: |
    At a bazaar a tourist can pay the asking price for a rug (tourist 1, merchant 9) or haggle. If the tourist haggles, the merchant can lower the price (5, 5) or hold firm. If the merchant holds firm, the tourist can give in (0, 9) or head for the door. If the tourist heads for the door, the merchant can call her back (7, 2) or let her go (-1, 0). In each bracket the tourist's payoff comes first. Roll back the tree.
  players: [Tourist, Merchant]
  tree:
    player: Tourist
    moves:
      Pay the asking price|Pay: [1, 9]
      Haggle:
        player: Merchant
        moves:
          Lower the price|Lower: [5, 5]
          Hold firm:
            player: Tourist
            moves:
              Give in: [0, 9]
              Head for the door:
                player: Merchant
                moves:
                  Call her back|Call back: [7, 2]
                  Let her go|Let go: [-1, 0]

- id: sheet-four-three-stages
  family: sequential
  source: model-written
  text: |
    Sheet 4, Question 2. Consider the following game of perfect information. Player 1 begins by choosing A or B. If she chooses A the game ends with payoffs (3, 2). If she chooses B, Player 2 chooses between C and D. After C the payoffs are (1, 4). After D, Player 1 moves again, and chooses E, which yields (5, 3), or F, which yields (2, 6).

    (i) How many pure strategies has each player? [2 marks]
    (ii) Find the subgame perfect equilibrium. [6 marks]
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      A: [3, 2]
      B:
        player: Player 2
        moves:
          C: [1, 4]
          D:
            player: Player 1
            moves:
              E: [5, 3]
              F: [2, 6]

- id: slide-patent-suit
  family: sequential
  source: model-written
  text: |
    Lecture 9: Credible threats

    • Players: Imitator, Inventor
    • Stage 1: Imitator chooses Copy or License
    • Stage 2 (only after Copy): Inventor chooses Sue or Ignore
    • Payoffs (Imitator, Inventor)
        – License: (4, 8)
        – Copy, Sue: (−5, 1)
        – Copy, Ignore: (9, 3)
    • Is "Sue" credible?
  players: [Imitator, Inventor]
  tree:
    player: Imitator
    moves:
      Copy:
        player: Inventor
        moves:
          Sue: [-5, 1]
          Ignore: [9, 3]
      License: [4, 8]

- id: bill-three-bodies
  family: sequential
  source: model-written
  text: |
    There are three players: the Committee, the Assembly and the Governor, and payoffs are written in that order. The Committee may shelve a bill or report it. Shelving gives (2, 1, 3). If the bill is reported, the Assembly can pass it or defeat it. Defeat gives (0, 2, 4). If it is passed, the Governor either signs, giving (5, 4, 2), or vetoes, giving (1, 0, 1). Does the bill become law?
  players: [Committee, Assembly, Governor]
  tree:
    player: Committee
    moves:
      Shelve: [2, 1, 3]
      Report:
        player: Assembly
        moves:
          Pass:
            player: Governor
            moves:
              Sign: [5, 4, 2]
              Veto: [1, 0, 1]
          Defeat: [0, 2, 4]

- id: jar-take-or-pass
  family: sequential
  source: model-written
  text: |
    Ines and Joel take turns, Ines first. At each turn the mover says Take or Pass, and Take ends the game. If Ines takes at the first turn, the payoffs (Ines, Joel) are (3, 1). If Joel takes at the second turn they are (2, 5). If Ines takes at the third turn they are (7, 4). If Joel takes at the fourth turn they are (6, 9). If he passes at the fourth turn, the game ends anyway and each receives 8.

    Show that backward induction leads to an inefficient outcome.
  players: [Ines, Joel]
  tree:
    player: Ines
    moves:
      Take: [3, 1]
      Pass:
        player: Joel
        moves:
          Take: [2, 5]
          Pass:
            player: Ines
            moves:
              Take: [7, 4]
              Pass:
                player: Joel
                moves:
                  Take: [6, 9]
                  Pass: [8, 8]
  known_gap: true

- id: matrix-column-leads
  family: sequential
  source: model-written
  text: |
    The table shows profits for two radio stations (KQRZ's profit first).

                        WBLT
                    Talk      Music
    KQRZ   News    (5, 2)    (7, 6)
           Sport   (8, 4)    (3, 1)

    Suppose WBLT picks its format first, and KQRZ chooses after seeing what WBLT has done. Draw the tree and find the rollback equilibrium.
  players: [KQRZ, WBLT]
  tree:
    player: WBLT
    moves:
      Talk:
        player: KQRZ
        moves:
          News: [5, 2]
          Sport: [8, 4]
      Music:
        player: KQRZ
        moves:
          News: [7, 6]
          Sport: [3, 1]

- id: outline-festival
  family: sequential
  source: model-written
  text: |
    My notes from class, payoffs are (Promoter, Band):

    Promoter picks Arena or Club
      - if Arena, Band picks Rehearse or Improvise
          Rehearse -> (12, 7)
          Improvise -> (-4, 9)
      - if Club, Band picks Rehearse or Improvise
          Rehearse -> (6, 5)
          Improvise -> (3, 4)

    Can someone explain why the band has 4 strategies and not 2?
  players: [Promoter, Band]
  tree:
    player: Promoter
    moves:
      Arena:
        player: Band
        moves:
          Rehearse: [12, 7]
          Improvise: [-4, 9]
      Club:
        player: Band
        moves:
          Rehearse: [6, 5]
          Improvise: [3, 4]

- id: latex-histories
  family: sequential
  source: model-written
  text: |
    \item Player 1 chooses $L$, $M$ or $R$. Player 2 then chooses $x$ or $y$. Player 2 observes whether or not $L$ was played, but cannot distinguish $M$ from $R$. The payoffs are $u(L,x)=(2,2)$, $u(L,y)=(0,1)$, $u(M,x)=(4,0)$, $u(M,y)=(1,3)$, $u(R,x)=(-1,5)$ and $u(R,y)=(3,2)$. Write down the strategic form.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      L:
        player: Player 2
        moves:
          x: [2, 2]
          y: [0, 1]
      M:
        player: Player 2
        infoset: m-or-r
        moves:
          x: [4, 0]
          y: [1, 3]
      R:
        player: Player 2
        infoset: m-or-r
        moves:
          x: [-1, 5]
          y: [3, 2]
  known_gap: true

- id: different-replies-editor
  family: sequential
  source: model-written
  text: |
    An author submits her manuscript either to a Journal or to a Conference. If she goes for the journal, the editor can Accept, for payoffs (9, 4), ask her to Revise, for payoffs (5, 6), or Reject, for payoffs (0, 2). If she goes for the conference, the same editor (it is a small field) can offer a Talk, for payoffs (6, 3), or a Poster, for payoffs (2, 1). The author's payoff is written first. List the editor's strategies.
  players: [Author, Editor]
  tree:
    player: Author
    moves:
      Journal:
        player: Editor
        moves:
          Accept: [9, 4]
          Revise: [5, 6]
          Reject: [0, 2]
      Conference:
        player: Editor
        moves:
          Talk: [6, 3]
          Poster: [2, 1]

- id: three-siblings-branch
  family: sequential
  source: model-written
  text: |
    Anil moves first, choosing Left or Right. If he chooses Left, it is Bela's turn and she picks Up or Down. If he chooses Right, it is Chetan's turn instead and he picks In or Out. The game then ends. With pay-offs in the order (Anil, Bela, Chetan), Up results in (4, 1, 0), Down results in (2, 3, 5), In results in (3, 6, 2) and Out results in (7, 0, 1). Solve the game by backward induction.
  players: [Anil, Bela, Chetan]
  tree:
    player: Anil
    moves:
      Left:
        player: Bela
        moves:
          Up: [4, 1, 0]
          Down: [2, 3, 5]
      Right:
        player: Chetan
        moves:
          In: [3, 6, 2]
          Out: [7, 0, 1]
  known_gap: true

- id: roman-numeral-players-2
  family: sequential
  source: model-written
  text: |
    Exercise 11. Player I selects T or B. If I selects T, then II selects l or r, with
    resulting payoffs (6, 1) and (0, 3) respectively. If I selects B, then II selects
    a, b or c, with resulting payoffs (2, 2), (4, 5) and (7, -1) respectively. Find a
    Nash equilibrium which is not subgame perfect, or show that none exists.
  players: [Player I|I, Player II|II]
  tree:
    player: Player I
    moves:
      T:
        player: Player II
        moves:
          l: [6, 1]
          r: [0, 3]
      B:
        player: Player II
        moves:
          a: [2, 2]
          b: [4, 5]
          c: [7, -1]

- id: follower-listed-first
  family: sequential
  source: model-written
  text: |
    A student and a professor play the following game. The professor moves first, setting an Easy or a Hard syllabus. The student reads the syllabus and then chooses Attend or Skip. Careful: in each pair the FIRST number is the student's payoff and the second is the professor's. Easy and Attend gives (5, 4). Easy and Skip gives (7, 1). Hard and Attend gives (3, 8). Hard and Skip gives (0, 2). What is the backward induction outcome?
  players: [Student, Professor]
  tree:
    player: Professor
    moves:
      Easy:
        player: Student
        moves:
          Attend: [5, 4]
          Skip: [7, 1]
      Hard:
        player: Student
        moves:
          Attend: [3, 8]
          Skip: [0, 2]

- id: car-wash-then-prices
  family: sequential
  source: model-written
  text: |
    Suds decides whether to enter a town where Gleam operates a car wash. If Suds stays out, Suds earns 0 and Gleam earns 12. If Suds enters, the two firms set prices at the same time, each choosing High or Low. With Suds's profit first, (High, High) pays (5, 6), (High, Low) pays (-2, 8), (Low, High) pays (7, 1) and (Low, Low) pays (-1, 3). Find the Nash equilibrium of the post-entry subgame, then decide whether Suds enters.
  players: [Suds, Gleam]
  tree:
    player: Suds
    moves:
      Enter:
        player: Suds
        moves:
          High:
            player: Gleam
            infoset: prices
            moves:
              High: [5, 6]
              Low: [-2, 8]
          Low:
            player: Gleam
            infoset: prices
            moves:
              High: [7, 1]
              Low: [-1, 3]
      Stay out: [0, 12]

- id: coin-decides-mover
  family: sequential
  source: model-written
  text: |
    A fair coin is tossed in front of Wanda and Xavier. On Heads, Wanda chooses between Grab, with payoffs (9, 1), and Split, with payoffs (5, 5). On Tails, Xavier chooses between Grab, with payoffs (2, 8), and Split, with payoffs (6, 6). Wanda's payoff is always the first. Find the expected payoffs in the subgame perfect equilibrium.
  players: [Wanda, Xavier]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      Heads:
        player: Wanda
        moves:
          Grab: [9, 1]
          Split: [5, 5]
      Tails:
        player: Xavier
        moves:
          Grab: [2, 8]
          Split: [6, 6]

- id: ascii-tree-post
  family: sequential
  source: model-written
  text: |
    can't upload a picture so here's the tree from the midterm, payoffs are (Coach, Player)

    Coach
    ├── Bench: (3, 1)
    └── Start
        └── Player
            ├── Hustle: (6, 4)
            └── Coast: (0, 5)

    Is (Bench, Coast) subgame perfect or only Nash? thanks in advance
  players: [Coach, Player]
  tree:
    player: Coach
    moves:
      Bench: [3, 1]
      Start:
        player: Player
        moves:
          Hustle: [6, 4]
          Coast: [0, 5]
  known_gap: true

- id: node-by-node
  family: sequential
  source: model-written
  text: |
    The game has three decision nodes. At node a (the root), Firm 1 chooses Up, leading to node b, or Down, leading to node c. Nodes b and c belong to Firm 2, which knows where it is. At node b, Firm 2 chooses High, with payoffs (10, 12), or Low, with payoffs (4, 15). At node c, Firm 2 chooses High, with payoffs (13, 6), or Low, with payoffs (7, 5). What are the equilibrium payoffs?
    a. (10, 12)   b. (4, 15)   c. (13, 6)   d. (7, 5)
  players: [Firm 1, Firm 2]
  tree:
    player: Firm 1
    moves:
      Up:
        player: Firm 2
        moves:
          High: [10, 12]
          Low: [4, 15]
      Down:
        player: Firm 2
        moves:
          High: [13, 6]
          Low: [7, 5]

- id: burning-the-boats
  family: sequential
  source: model-written
  text: |
    Week 5: strategic moves

    1. General chooses Burn or Keep (the boats)
    2. Enemy observes, then chooses Attack or Withdraw
    3. Only if the boats were kept and Enemy attacked: General chooses Stand or Flee

    Payoffs (General, Enemy):
    Burn, Attack: (-4, -6)
    Burn, Withdraw: (8, 0)
    Keep, Withdraw: (10, 0)
    Keep, Attack, Stand: (-3, -6)
    Keep, Attack, Flee: (0, 7)

    Lesson: fewer options can be better!
  players: [General, Enemy]
  tree:
    player: General
    moves:
      Burn:
        player: Enemy
        moves:
          Attack: [-4, -6]
          Withdraw: [8, 0]
      Keep:
        player: Enemy
        moves:
          Attack:
            player: General
            moves:
              Stand: [-3, -6]
              Flee: [0, 7]
          Withdraw: [10, 0]

- id: three-venues-pairing
  family: sequential
  source: model-written
  text: |
    Kit books a venue, Barn or Hall. Lena and Mo both see the booking. If it is the Hall, the game ends and each of the three gets 2. If it is the Barn, Lena and Mo simultaneously decide whether to Come or Cancel. With payoffs listed as (Kit, Lena, Mo): both come, (6, 4, 4); only Lena comes, (1, -1, 0); only Mo comes, (1, 0, -1); both cancel, (-3, 0, 0). Find the two pure subgame perfect equilibria.
  players: [Kit, Lena, Mo]
  tree:
    player: Kit
    moves:
      Barn:
        player: Lena
        moves:
          Come:
            player: Mo
            infoset: barn
            moves:
              Come: [6, 4, 4]
              Cancel: [1, -1, 0]
          Cancel:
            player: Mo
            infoset: barn
            moves:
              Come: [1, 0, -1]
              Cancel: [-3, 0, 0]
      Hall: [2, 2, 2]
  known_gap: true

- id: wine-cask-turns
  family: sequential
  source: model-written
  text: |
    Exercise 9.3. Cousins Aurelie and Benoit own a cask of brandy that improves with age. They take turns, starting with Aurelie, to Sell or Wait, and the game ends as soon as someone sells. If she sells in year 1, the payoffs are (3, 1), with hers listed first. If he sells in year 2, they are (2, 6). If she sells in year 3, they are (9, 4). If he sells in year 4, they are (7, 14). Should he wait in year 4 as well, the cask is auctioned and each gets 12. Find the subgame-perfect equilibrium and comment on its efficiency.
  players: [Aurelie, Benoit]
  tree:
    player: Aurelie
    moves:
      Sell: [3, 1]
      Wait:
        player: Benoit
        moves:
          Sell: [2, 6]
          Wait:
            player: Aurelie
            moves:
              Sell: [9, 4]
              Wait:
                player: Benoit
                moves:
                  Sell: [7, 14]
                  Wait: [12, 12]
  known_gap: true

- id: mall-three-parties
  family: sequential
  source: model-written
  text: |
    Three parties are involved in a proposed shopping centre. Payoffs are listed in the order (developer, council, retailer). The developer moves first and chooses Apply or Withdraw. Withdraw ends the game with payoffs (0, 0, 2). After Apply, the council chooses Approve or Deny. Deny gives (-1, 1, 2). After Approve, the retailer, who has watched all this, chooses Lease or Stay downtown. Lease gives (7, 4, 5), and Stay downtown gives (-5, -2, 3). Find the backward-induction outcome and write down each player's equilibrium strategy.
  players: [Developer, Council, Retailer]
  tree:
    player: Developer
    moves:
      Apply:
        player: Council
        moves:
          Approve:
            player: Retailer
            moves:
              Lease: [7, 4, 5]
              Stay downtown: [-5, -2, 3]
          Deny: [-1, 1, 2]
      Withdraw: [0, 0, 2]
