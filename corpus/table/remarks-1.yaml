# Model-written, model-labelled.
- id: table-remark-a-001
  family: table
  source: model-written
  text: |
    The Navy routes a convoy while a Raider picks a place to lurk, in a zero-sum contest. Each entry is the number of ships the Navy loses.

    |             | Raider: Reef | Raider: Strait |
    |-------------|--------------|----------------|
    | Navy: North | 4            | 7              |
    | Navy: South | 6            | 2              |

    Find the optimal strategies.
  players: [Navy, Raider]
  strategies:
  - [North, South]
  - [Reef, Strait]
  payoffs:
  - [-4, -7]
  - [-6, -2]

- id: table-remark-a-002
  family: table
  source: model-written
  text: |
    Anil and Bea play a zero-sum game. Unusually, the table records Bea's winnings.

    | Anil \ Bea | High | Mid | Low |
    |------------|------|-----|-----|
    | Left       | 3    | -1  | 2   |
    | Right      | 0    | 4   | -2  |

    What is the value of the game?
  players: [Bea, Anil]
  strategies:
  - [High, Mid, Low]
  - [Left, Right]
  payoffs:
  - [3, 0]
  - [-1, 4]
  - [2, -2]

- id: table-remark-a-003
  family: table
  source: model-written
  text: |
    Maya and Tom have lost phone contact and must each pick a place to go. Both of them receive the number shown in the cell.

    |               | Tom: Cafe | Tom: Library |
    |---------------|-----------|--------------|
    | Maya: Cafe    | 5         | 0            |
    | Maya: Library | 1         | 3            |

    List the Nash equilibria.
  players: [Maya, Tom]
  strategies:
  - [Cafe, Library]
  - [Cafe, Library]
  payoffs:
  - - [5, 5]
    - [0, 0]
  - - [1, 1]
    - [3, 3]

- id: table-remark-a-004
  family: sequential
  source: model-written
  text: |
    The table gives Ravi's gain in a zero-sum board game. Ravi moves first, and Sofia sees his move before making hers.

    |              | Sofia: Press | Sofia: Wait |
    |--------------|--------------|-------------|
    | Ravi: Attack | 2            | -3          |
    | Ravi: Defend | -1           | 4           |

    How will play go?
  players: [Ravi, Sofia]
  tree:
    player: Ravi
    moves:
      Attack:
        player: Sofia
        moves:
          Press: [2, -2]
          Wait: [-3, 3]
      Defend:
        player: Sofia
        moves:
          Press: [-1, 1]
          Wait: [4, -4]

- id: table-remark-a-005
  family: table
  source: model-written
  known_gap: true
  text: |
    Olga wins the amounts below from Pete, in dollars. On top of that, she must hand Pete $2 whenever she plays Raise.

    Rows: Olga. Columns: Pete.
            Red   Black
    Raise   6     -1
    Check   -2    3

    Solve the game.
  players: [Olga, Pete]
  strategies:
  - [Raise, Check]
  - [Red, Black]
  payoffs:
  - [4, -3]
  - [-2, 3]

- id: table-remark-a-006
  family: table
  source: model-written
  known_gap: true
  text: |
    Here is a zero-sum game from my homework, with payoffs to Kiran.

    Rows: Kiran. Columns: Lucy.
             Left   Right
    Top      4      1
    Bottom   -5     7

    The lecturer emailed to say that the -5 is a misprint for 5. Is there a saddle point?
  players: [Kiran, Lucy]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - [4, 1]
  - [5, 7]

- id: table-remark-a-007
  family: table
  source: model-written
  known_gap: true
  text: |
    The table shows the Batter's gain, which is the Pitcher's loss. The Spitball has been outlawed and cannot be thrown.

                    Pitcher: Fastball   Pitcher: Curve   Pitcher: Spitball
    Batter: Swing   3                   -2               -4
    Batter: Take    -1                  1                -3

    Find the optimal mixes.
  players: [Batter, Pitcher]
  strategies:
  - [Swing, Take]
  - [Fastball, Curve]
  payoffs:
  - [3, -2]
  - [-1, 1]

- id: table-remark-a-008-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Hana and Igor choose at the same time. The entries are Igor's losses, paid straight to Hana.

    |            | Igor: One | Igor: Two |
    |------------|-----------|-----------|
    | Hana: Odd  | 2         | -3        |
    | Hana: Even | -3        | 4         |

    Find the value.
  players: [Hana, Igor]
  strategies:
  - [Odd, Even]
  - [One, Two]
  payoffs:
  - [2, -3]
  - [-3, 4]

- id: table-remark-a-009-plain
  family: table
  source: model-written
  text: |
    Alder and Birch are in a zero-sum advertising fight, and the table shows Alder's gain. Alder was founded first, but the two choose campaigns simultaneously.

            Birch
    Alder   Radio   Print   Web
    Radio   1       4       -2
    Print   3       0       2

    What should each do?
  players: [Alder, Birch]
  strategies:
  - [Radio, Print]
  - [Radio, Print, Web]
  payoffs:
  - [1, 4, -2]
  - [3, 0, 2]

- id: table-remark-a-010-plain
  family: table
  source: model-written
  text: |
    Noor wins these points from Felix. There is no fee for using any of the moves.

    Rows: Noor. Columns: Felix.
           Search   Wait
    Hide   -2       5
    Run    3        -1

    Compute the mixed equilibrium.
  players: [Noor, Felix]
  strategies:
  - [Hide, Run]
  - [Search, Wait]
  payoffs:
  - [-2, 5]
  - [3, -1]

- id: table-remark-a-011
  family: table
  source: model-written
  text: |
    Ines and Jon choose an evening out independently. In each cell Jon's payoff is written first and Ines's second.

            Jon
    Ines    Opera   Match
    Opera   (2,5)   (0,1)
    Match   (1,0)   (4,3)

    Find all equilibria.
  players: [Ines, Jon]
  strategies:
  - [Opera, Match]
  - [Opera, Match]
  payoffs:
  - - [5, 2]
    - [1, 0]
  - - [0, 1]
    - [3, 4]

- id: table-remark-a-012
  family: table
  source: model-written
  text: |
    Vic and Walt are questioned in separate rooms. The numbers are years in prison, Vic's and then Walt's.

              Walt
    Vic       Confess   Deny
    Confess   (6,5)     (1,9)
    Deny      (10,0)    (2,2)

    Does either have a dominant strategy?
  players: [Vic, Walt]
  strategies:
  - [Confess, Deny]
  - [Confess, Deny]
  payoffs:
  - - [-6, -5]
    - [-1, -9]
  - - [-10, 0]
    - [-2, -2]

- id: table-remark-a-013
  family: sequential
  source: model-written
  text: |
    Two airlines earn the profits shown. Nordair announces its binding decision in March, and Sunjet responds in April knowing what it was.

                      Sunjet: Cut   Sunjet: Keep
    Nordair: Expand   (1,2)         (7,3)
    Nordair: Hold     (4,5)         (5,6)

    Find the subgame perfect equilibrium.
  players: [Nordair, Sunjet]
  tree:
    player: Nordair
    moves:
      Expand:
        player: Sunjet
        moves:
          Cut: [1, 2]
          Keep: [7, 3]
      Hold:
        player: Sunjet
        moves:
          Cut: [4, 5]
          Keep: [5, 6]

- id: table-remark-a-014
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Payoffs are listed as (Union, Board). The Board tables its offer first, and only after reading it does the Union decide.

    | Union \ Board | Generous | Firm  | Harsh  |
    |---------------|----------|-------|--------|
    | Strike        | (3,1)    | (2,0) | (1,-2) |
    | Work          | (6,4)    | (4,6) | (0,8)  |

    Use backward induction.
  players: [Union, Board]
  tree:
    player: Board
    moves:
      Generous:
        player: Union
        moves:
          Strike: [3, 1]
          Work: [6, 4]
      Firm:
        player: Union
        moves:
          Strike: [2, 0]
          Work: [4, 6]
      Harsh:
        player: Union
        moves:
          Strike: [1, -2]
          Work: [0, 8]

- id: table-remark-a-015
  family: table
  source: model-written
  known_gap: true
  text: |
    Acme and Bolt choose simultaneously, with profits in millions. The table leaves out the 3 million that Acme pays an agency if it chooses Advertise.

    |                 | Bolt: Discount | Bolt: Full price |
    |-----------------|----------------|------------------|
    | Acme: Advertise | (8, 4)         | (11, 2)          |
    | Acme: Quiet     | (3, 7)         | (6, 6)           |

    Find the equilibrium.
  players: [Acme, Bolt]
  strategies:
  - [Advertise, Quiet]
  - [Discount, Full price]
  payoffs:
  - - [5, 4]
    - [8, 2]
  - - [3, 7]
    - [6, 6]

- id: table-remark-a-016
  family: table
  source: model-written
  known_gap: true
  text: |
    Chen and Dara decide whether to share lab data.

                  Dara: Share   Dara: Keep
    Chen: Share   (5,5)         (0,6)
    Chen: Keep    (7,1)         (2,2)

    Erratum: when Chen plays Share and Dara plays Keep, the payoffs should read (4, 6). Which outcomes are stable?
  players: [Chen, Dara]
  strategies:
  - [Share, Keep]
  - [Share, Keep]
  payoffs:
  - - [5, 5]
    - [4, 6]
  - - [7, 1]
    - [2, 2]

- id: table-remark-a-017
  family: table
  source: model-written
  known_gap: true
  text: |
    A Miller and a Farmer plan their seasons independently. Because of the drought order, the Farmer is not allowed to plant Rice.

    Rows: Miller. Columns: Farmer.
           Rice    Wheat   Barley
    Buy    (6,8)   (3,4)   (2,5)
    Wait   (1,7)   (4,2)   (5,3)

    Find the Nash equilibria.
  players: [Miller, Farmer]
  strategies:
  - [Buy, Wait]
  - [Wheat, Barley]
  payoffs:
  - - [3, 4]
    - [2, 5]
  - - [4, 2]
    - [5, 3]

- id: table-remark-a-018-plain
  family: table
  source: model-written
  text: |
    Elsa and Farid are picking dance roles without conferring. Farid's payoff is the second in each pair, and Elsa's the first.

    |              | Farid: Lead | Farid: Follow |
    |--------------|-------------|---------------|
    | Elsa: Lead   | (0, 1)      | (4, 2)        |
    | Elsa: Follow | (2, 5)      | (1, 0)        |

    Find the pure equilibria.
  players: [Elsa, Farid]
  strategies:
  - [Lead, Follow]
  - [Lead, Follow]
  payoffs:
  - - [0, 1]
    - [4, 2]
  - - [2, 5]
    - [1, 0]

- id: table-remark-a-019-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Orion and Vega are planning warehouses. All construction costs have already been subtracted from the profits below.

    | Orion (rows) / Vega (columns) | Build  | Lease  |
    |-------------------------------|--------|--------|
    | Build                         | (2, 3) | (8, 4) |
    | Lease                         | (5, 7) | (6, 5) |

    What is the likely outcome?
  players: [Orion, Vega]
  strategies:
  - [Build, Lease]
  - [Build, Lease]
  payoffs:
  - - [2, 3]
    - [8, 4]
  - - [5, 7]
    - [6, 5]

- id: table-remark-a-020-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Gus writes down his choice first and seals it in an envelope. Hedy then chooses with no idea of what he wrote.

    | Gus (rows) / Hedy (columns) | Bus    | Tram   | Walk   |
    |-----------------------------|--------|--------|--------|
    | Early                       | (3, 2) | (1, 4) | (0, 1) |
    | Late                        | (2, 0) | (5, 3) | (4, 6) |

    Find the equilibria of this game.
  players: [Gus, Hedy]
  strategies:
  - [Early, Late]
  - [Bus, Tram, Walk]
  payoffs:
  - - [3, 2]
    - [1, 4]
    - [0, 1]
  - - [2, 0]
    - [5, 3]
    - [4, 6]

- id: table-remark-a-021
  family: table
  source: model-written
  text: |
    A Keeper faces a Striker in a strictly competitive penalty drill. The figures are goals conceded by the Keeper per ten shots.

    |                    | Striker: Left | Striker: Centre | Striker: Right |
    |--------------------|---------------|-----------------|----------------|
    | Keeper: Dive left  | 3             | 7               | 9              |
    | Keeper: Dive right | 8             | 6               | 4              |

    How should they randomise?
  players: [Keeper, Striker]
  strategies:
  - [Dive left, Dive right]
  - [Left, Centre, Right]
  payoffs:
  - [-3, -7, -9]
  - [-8, -6, -4]

- id: table-remark-a-022
  family: table
  source: model-written
  known_gap: true
  text: |
    A Smuggler tries to slip past Customs. All payoffs are stated from the point of view of Customs, and the Smuggler gets the opposite.

    |                 | Customs: Boats | Customs: Roadblock |
    |-----------------|----------------|--------------------|
    | Smuggler: Coast | 8              | -2                 |
    | Smuggler: Pass  | -3             | 5                  |

    Solve for the optimal strategies.
  players: [Customs, Smuggler]
  strategies:
  - [Boats, Roadblock]
  - [Coast, Pass]
  payoffs:
  - [8, -3]
  - [-2, 5]

- id: table-remark-a-023
  family: table
  source: model-written
  known_gap: true
  text: |
    Amara and Bruno each pick a job in their new business. The table gives the total profit, which they divide equally.

                    Bruno: Design   Bruno: Sell
    Amara: Design   4               14
    Amara: Sell     10              6

    Find the equilibria.
  players: [Amara, Bruno]
  strategies:
  - [Design, Sell]
  - [Design, Sell]
  payoffs:
  - - [2, 2]
    - [7, 7]
  - - [5, 5]
    - [3, 3]

- id: table-remark-a-024
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Entries are what Dmitri wins from Eve. Eve has to show her move before Dmitri picks his.

    | Dmitri (rows) / Eve (columns) | Castle | Push |
    |-------------------------------|--------|------|
    | Rook                          | 1      | -2   |
    | Knight                        | -4     | 3    |

    Who comes out ahead?
  players: [Dmitri, Eve]
  tree:
    player: Eve
    moves:
      Castle:
        player: Dmitri
        moves:
          Rook: [1, -1]
          Knight: [-4, 4]
      Push:
        player: Dmitri
        moves:
          Rook: [-2, 2]
          Knight: [3, -3]

- id: table-remark-a-025
  family: table
  source: model-written
  known_gap: true
  text: |
    Marc pays Lena the amount in the table, in euros. Choosing Switch also costs Lena 1 euro, which goes to the house and not to Marc.

             Marc
    Lena     Open   Close
    Stay     3      -2
    Switch   -1     5

    Write down the game and solve it.
  players: [Lena, Marc]
  strategies:
  - [Stay, Switch]
  - [Open, Close]
  payoffs:
  - - [3, -3]
    - [-2, 2]
  - - [-2, 1]
    - [4, -5]

- id: table-remark-a-026
  family: table
  source: model-written
  text: |
    Redmart and Bluemart split the whole market between them. Each cell is Bluemart's percentage share, with Redmart taking the rest.

    | Redmart (rows) / Bluemart (columns) | Coupons | Loyalty |
    |-------------------------------------|---------|---------|
    | Sale                                | 45      | 60      |
    | No sale                             | 70      | 35      |

    Find the optimal strategies.
  players: [Bluemart, Redmart]
  strategies:
  - [Coupons, Loyalty]
  - [Sale, No sale]
  payoffs:
  - [45, 70]
  - [60, 35]

- id: table-remark-a-027
  family: table
  source: model-written
  known_gap: true
  text: |
    Tariq collects the sums below from Uma. By a house rule not reflected in the table, the payment is doubled whenever Uma shows Tails.

    | Tariq (rows) / Uma (columns) | Heads | Tails |
    |------------------------------|-------|-------|
    | Heads                        | 3     | -1    |
    | Tails                        | -2    | 4     |

    Is the game fair?
  players: [Tariq, Uma]
  strategies:
  - [Heads, Tails]
  - [Heads, Tails]
  payoffs:
  - [3, -2]
  - [-2, 8]

- id: table-remark-a-028-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    This engagement is zero-sum. The Army suffered heavy losses last year, but the table shows its gains in the coming campaign.

    | Army \ Rebels | Ambush | Retreat |
    |---------------|--------|---------|
    | Hill          | 2      | 6       |
    | Valley        | 5      | 1       |

    Find its maximin strategy.
  players: [Army, Rebels]
  strategies:
  - [Hill, Valley]
  - [Ambush, Retreat]
  payoffs:
  - [2, 6]
  - [5, 1]

- id: table-remark-a-029-plain
  family: table
  source: model-written
  text: |
    Pia receives each entry and Quinn pays it. Quinn asked to have Middle banned, but the referee refused.

    Rows: Pia. Columns: Quinn.
           Left   Middle   Right
    Up     4      -1       0
    Down   -2     3        1

    Find the value of the game.
  players: [Pia, Quinn]
  strategies:
  - [Up, Down]
  - [Left, Middle, Right]
  payoffs:
  - [4, -1, 0]
  - [-2, 3, 1]

- id: table-remark-a-030-plain
  family: table
  source: model-written
  text: |
    The table lists Sam's payoffs in a zero-sum tennis model. An earlier printing had a sign error, which has been fixed here.

    Rows: Sam. Columns: Tess.
            Net   Baseline
    Lob     5     -2
    Drive   -3    1

    Determine the equilibrium mix.
  players: [Sam, Tess]
  strategies:
  - [Lob, Drive]
  - [Net, Baseline]
  payoffs:
  - [5, -2]
  - [-3, 1]

- id: table-remark-a-031
  family: table
  source: model-written
  text: |
    A Buyer and a Seller act simultaneously. This textbook puts the column player's payoff before the row player's.

    | Buyer \ Seller | Honest | Shade | Cheat |
    |----------------|--------|-------|-------|
    | Trust          | 4, 6   | 5, 2  | 8, -3 |
    | Inspect        | 3, 4   | 1, 3  | -2, 1 |

    Is there a pure equilibrium?
  players: [Buyer, Seller]
  strategies:
  - [Trust, Inspect]
  - [Honest, Shade, Cheat]
  payoffs:
  - - [6, 4]
    - [2, 5]
    - [-3, 8]
  - - [4, 3]
    - [3, 1]
    - [1, -2]

- id: table-remark-a-032
  family: table
  source: model-written
  text: |
    Ana and Bo set off for work at the same moment. Cells show their commuting times in minutes, and each wants to spend as little time as possible.

    | Ana \ Bo | Bridge   | Tunnel   |
    |----------|----------|----------|
    | Bridge   | (40, 45) | (20, 30) |
    | Tunnel   | (25, 22) | (50, 55) |

    Which route choices are equilibria?
  players: [Ana, Bo]
  strategies:
  - [Bridge, Tunnel]
  - [Bridge, Tunnel]
  payoffs:
  - - [-40, -45]
    - [-20, -30]
  - - [-25, -22]
    - [-50, -55]

- id: table-remark-a-033
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Profits are given as (Retailer, Maker). The Retailer gets to wait and see which model the Maker launches before deciding.

    Rows: Retailer. Columns: Maker.
            Premium   Basic
    Stock   (5, 7)    (3, 4)
    Skip    (0, -2)   (1, 1)

    What happens under rational play?
  players: [Retailer, Maker]
  tree:
    player: Maker
    moves:
      Premium:
        player: Retailer
        moves:
          Stock: [5, 7]
          Skip: [0, -2]
      Basic:
        player: Retailer
        moves:
          Stock: [3, 4]
          Skip: [1, 1]

- id: table-remark-a-034
  family: sequential
  source: model-written
  known_gap: true
  text: |
    A Parent and a Teen have the utilities below. The Parent lays down the policy, the Teen hears it, and then the Teen chooses.

    Rows: Parent. Columns: Teen.
              Study   Party    Sleep
    Strict    (5,2)   (-1,0)   (1,1)
    Lenient   (6,3)   (0,6)    (2,4)

    Solve the game.
  players: [Parent, Teen]
  tree:
    player: Parent
    moves:
      Strict:
        player: Teen
        moves:
          Study: [5, 2]
          Party: [-1, 0]
          Sleep: [1, 1]
      Lenient:
        player: Teen
        moves:
          Study: [6, 3]
          Party: [0, 6]
          Sleep: [2, 4]

- id: table-remark-a-035
  family: table
  source: model-written
  known_gap: true
  text: |
    Two countries set their policies at once. A new climate fund adds 2 to the payoff of any country that chooses Abate, over and above the figures shown.

    Rows: Eastland. Columns: Westland.
              Abate   Pollute
    Abate     (4,4)   (0,6)
    Pollute   (6,0)   (1,1)

    Find the equilibria with the fund in place.
  players: [Eastland, Westland]
  strategies:
  - [Abate, Pollute]
  - [Abate, Pollute]
  payoffs:
  - - [6, 6]
    - [2, 6]
  - - [6, 2]
    - [1, 1]

- id: table-remark-a-036
  family: table
  source: model-written
  known_gap: true
  text: |
    A Landlord and a Tenant choose independently. The first number is the Landlord's profit, whereas the second is the Tenant's cost, which she wants low.

                       Tenant: Complain   Tenant: Endure
    Landlord: Repair   (4, 2)             (5, 1)
    Landlord: Ignore   (1, 6)             (8, 9)

    Identify any Nash equilibrium.
  players: [Landlord, Tenant]
  strategies:
  - [Repair, Ignore]
  - [Complain, Endure]
  payoffs:
  - - [4, -2]
    - [5, -1]
  - - [1, -6]
    - [8, -9]

- id: table-remark-a-037
  family: table
  source: model-written
  known_gap: true
  text: |
    The Council and a Factory move simultaneously. Since the table was drawn up, a levy of 4 has been imposed on the Factory whenever it plays Dump, payable to the national treasury.

    | Council (rows) / Factory (columns) | Treat  | Dump    |
    |------------------------------------|--------|---------|
    | Patrol                             | (2, 3) | (-1, 5) |
    | Rest                               | (4, 3) | (-5, 8) |

    What is the equilibrium now?
  players: [Council, Factory]
  strategies:
  - [Patrol, Rest]
  - [Treat, Dump]
  payoffs:
  - - [2, 3]
    - [-1, 1]
  - - [4, 3]
    - [-5, 4]

- id: table-remark-a-038-plain
  family: table
  source: model-written
  text: |
    Rosa and Stefan are held in separate cells. Jail terms have already been converted to negative utilities, so higher is better.

    | Rosa (rows) / Stefan (columns) | Silent  | Talk    |
    |--------------------------------|---------|---------|
    | Silent                         | (-1,-1) | (-8,0)  |
    | Talk                           | (0,-8)  | (-5,-5) |

    Find the dominant strategies.
  players: [Rosa, Stefan]
  strategies:
  - [Silent, Talk]
  - [Silent, Talk]
  payoffs:
  - - [-1, -1]
    - [-8, 0]
  - - [0, -8]
    - [-5, -5]

- id: table-remark-a-039-plain
  family: table
  source: model-written
  text: |
    Kestrel and Lark choose release dates simultaneously. Kestrel is the market leader by sales, though neither sees the other's decision.

    |                 | Lark: Launch | Lark: Delay |
    |-----------------|--------------|-------------|
    | Kestrel: Launch | 1, 2         | 9, 3        |
    | Kestrel: Delay  | 4, 8         | 5, 5        |

    Find all Nash equilibria.
  players: [Kestrel, Lark]
  strategies:
  - [Launch, Delay]
  - [Launch, Delay]
  payoffs:
  - - [1, 2]
    - [9, 3]
  - - [4, 8]
    - [5, 5]

- id: table-remark-a-040-plain
  family: table
  source: model-written
  text: |
    Yuki and Zane share a flat and choose chores independently. They do not share payoffs: each gets only their own number, Yuki's on the left.

            Zane
    Yuki    Cook     Clean    Shop
    Cook    (1, 1)   (5, 4)   (4, 3)
    Clean   (3, 6)   (0, 2)   (2, 2)

    Which outcomes are equilibria?
  players: [Yuki, Zane]
  strategies:
  - [Cook, Clean]
  - [Cook, Clean, Shop]
  payoffs:
  - - [1, 1]
    - [5, 4]
    - [4, 3]
  - - [3, 6]
    - [0, 2]
    - [2, 2]

- id: table-remark-a-041
  family: table
  source: model-written
  text: |
    Treat the struggle between a Bank and a Hacker as zero-sum. The matrix shows how many millions get stolen from the Bank.

              Hacker
    Bank      Phish    Malware
    Audit     9        3
    Monitor   2        7

    What mix should the Bank use?
  players: [Bank, Hacker]
  strategies:
  - [Audit, Monitor]
  - [Phish, Malware]
  payoffs:
  - [-9, -3]
  - [-2, -7]

- id: table-remark-a-042
  family: table
  source: model-written
  text: |
    Owen and Priya play a lopsided hand game. A positive entry means that Priya wins that many tokens from Owen, and these are her payoffs throughout.

    | Owen (rows) / Priya (columns) | Rock | Paper | Scissors |
    |-------------------------------|------|-------|----------|
    | Rock                          | 0    | 2     | -1       |
    | Paper                         | -3   | 0     | 4        |

    Find her best strategy.
  players: [Priya, Owen]
  strategies:
  - [Rock, Paper, Scissors]
  - [Rock, Paper]
  payoffs:
  - [0, -3]
  - [2, 0]
  - [-1, 4]

- id: table-remark-a-043
  family: table
  source: model-written
  known_gap: true
  text: |
    A Pilot and a Controller must act without talking. Their interests coincide perfectly, so a single entry serves as the payoff to each.

    | Pilot \ Controller | Alert | Silent | Reroute |
    |--------------------|-------|--------|---------|
    | Climb              | 7     | 2      | 4       |
    | Descend            | 1     | 6      | 3       |

    Find the pure equilibria.
  players: [Pilot, Controller]
  strategies:
  - [Climb, Descend]
  - [Alert, Silent, Reroute]
  payoffs:
  - - [7, 7]
    - [2, 2]
    - [4, 4]
  - - [1, 1]
    - [6, 6]
    - [3, 3]

- id: table-remark-a-044
  family: sequential
  source: model-written
  known_gap: true
  text: |
    The Hider's payoffs in a zero-sum game are given here. Unluckily for him, the Seeker watches on camera where he goes and only then picks a direction.

             Seeker
    Hider    Upstairs   Downstairs
    Attic    -4         3
    Cellar   2          -1

    What is the outcome?
  players: [Hider, Seeker]
  tree:
    player: Hider
    moves:
      Attic:
        player: Seeker
        moves:
          Upstairs: [-4, 4]
          Downstairs: [3, -3]
      Cellar:
        player: Seeker
        moves:
          Upstairs: [2, -2]
          Downstairs: [-1, 1]

- id: table-remark-a-045
  family: table
  source: model-written
  known_gap: true
  text: |
    Carla's winnings from Dev appear below. I accidentally subtracted 3 from every entry when copying, so add it back to get the real game.

               Dev: X   Dev: Y   Dev: Z
    Carla: A   -2       1        0
    Carla: B   2        -4       -1

    What is the value?
  players: [Carla, Dev]
  strategies:
  - [A, B]
  - [X, Y, Z]
  payoffs:
  - [1, 4, 3]
  - [5, -1, 2]

- id: table-remark-a-046
  family: table
  source: model-written
  known_gap: true
  text: |
    Payoffs are to Blue in this zero-sum war game. Fog has grounded every plane, so Airstrike is unavailable to Red.

    | Blue \ Red | Dig in | Airstrike | Withdraw |
    |------------|--------|-----------|----------|
    | Flank      | 2      | -6        | 4        |
    | Charge     | 5      | -3        | 1        |

    Solve what remains.
  players: [Blue, Red]
  strategies:
  - [Flank, Charge]
  - [Dig in, Withdraw]
  payoffs:
  - [2, 4]
  - [5, 1]

- id: table-remark-a-047
  family: table
  source: model-written
  known_gap: true
  text: |
    The entries are the chips Mina takes from Nate. Tonight they agree that if Bluff meets Call, no chips change hands, whatever the table says.

                  Nate: Call   Nate: Pass
    Mina: Bluff   -6           4
    Mina: Fold    -1           -2

    How should they play tonight?
  players: [Mina, Nate]
  strategies:
  - [Bluff, Fold]
  - [Call, Pass]
  payoffs:
  - [0, 4]
  - [-1, -2]

- id: table-remark-a-048-plain
  family: table
  source: model-written
  text: |
    Ada and Boris play for coins, and the table shows Ada's gain. Boris, who has the columns, prefers smaller numbers.

    Rows: Ada. Columns: Boris.
          One   Two
    One   -1    3
    Two   2     -4

    Find the minimax solution.
  players: [Ada, Boris]
  strategies:
  - [One, Two]
  - [One, Two]
  payoffs:
  - [-1, 3]
  - [2, -4]

- id: table-remark-a-049-plain
  family: table
  source: model-written
  text: |
    The entries are yards gained by the Coach's side and given up by the Rival. Both study last week's film first, then call their plays at the same instant.

    | Coach \ Rival | Blitz | Zone |
    |---------------|-------|------|
    | Run           | 6     | 2    |
    | Pass          | -3    | 9    |

    Find the equilibrium.
  players: [Coach, Rival]
  strategies:
  - [Run, Pass]
  - [Blitz, Zone]
  payoffs:
  - [6, 2]
  - [-3, 9]

- id: table-remark-a-050-plain
  family: table
  source: model-written
  text: |
    Jade wins the listed amount from Karl. A charge of 2 for playing Far was proposed but never adopted.

           Karl
    Jade   Near   Middle   Far
    Near   3      0        -2
    Far    -1     2        4

    Work out the optimal strategies.
  players: [Jade, Karl]
  strategies:
  - [Near, Far]
  - [Near, Middle, Far]
  payoffs:
  - [3, 0, -2]
  - [-1, 2, 4]

- id: table-remark-a-051
  family: table
  source: model-written
  text: |
    Consider this inspection game between a Worker and a Boss. Read each pair as (Boss, Worker).

    |                | Boss: Check | Boss: Trust |
    |----------------|-------------|-------------|
    | Worker: Effort | (3,2)       | (5,2)       |
    | Worker: Shirk  | (-1,0)      | (-3,4)      |

    Compute the mixed equilibrium.
  players: [Worker, Boss]
  strategies:
  - [Effort, Shirk]
  - [Check, Trust]
  payoffs:
  - - [2, 3]
    - [2, 5]
  - - [0, -1]
    - [4, -3]

- id: table-remark-a-052
  family: table
  source: model-written
  known_gap: true
  text: |
    The towns of Upton and Downey share a river. Each pair gives the flood bills they will have to pay, in millions.

                    Downey: Dredge   Downey: Wait
    Upton: Dredge   (3, 4)           (7, 1)
    Upton: Wait     (2, 8)           (9, 10)

    What will two cost-minimising towns do?
  players: [Upton, Downey]
  strategies:
  - [Dredge, Wait]
  - [Dredge, Wait]
  payoffs:
  - - [-3, -4]
    - [-7, -1]
  - - [-2, -8]
    - [-9, -10]

- id: table-remark-a-053
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Profits for an Entrant and an Incumbent are tabulated below. Although it is printed as a matrix, the game is sequential, with the Incumbent observing the Entrant's scale before replying.

    Rows: Entrant. Columns: Incumbent.
            Fight      Yield
    Big     (-3, -1)   (6, 2)
    Small   (-1, 3)    (2, 5)

    Find the rollback outcome.
  players: [Entrant, Incumbent]
  tree:
    player: Entrant
    moves:
      Big:
        player: Incumbent
        moves:
          Fight: [-3, -1]
          Yield: [6, 2]
      Small:
        player: Incumbent
        moves:
          Fight: [-1, 3]
          Yield: [2, 5]

- id: table-remark-a-054
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Leo and Mira want dinner together but differ over where. Mira gets to her restaurant early and texts Leo where she is, and then he picks.

    |            | Mira: Pizza | Mira: Sushi |
    |------------|-------------|-------------|
    | Leo: Pizza | 5, 2        | 0, 0        |
    | Leo: Sushi | 1, 1        | 3, 6        |

    Where do they eat?
  players: [Leo, Mira]
  tree:
    player: Mira
    moves:
      Pizza:
        player: Leo
        moves:
          Pizza: [5, 2]
          Sushi: [1, 1]
      Sushi:
        player: Leo
        moves:
          Pizza: [0, 0]
          Sushi: [3, 6]

- id: table-remark-a-055
  family: table
  source: model-written
  known_gap: true
  text: |
    Delta and Echo set prices at the same time, and pre-tax profits are shown. Delta loses half of its profit to tax, while Echo is exempt.

    | Delta \ Echo | High     | Low     |
    |--------------|----------|---------|
    | High         | (12, 10) | (4, 14) |
    | Low          | (16, 3)  | (6, 5)  |

    Give the after-tax game and its equilibrium.
  players: [Delta, Echo]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [6, 10]
    - [2, 14]
  - - [8, 3]
    - [3, 5]

- id: table-remark-a-056
  family: table
  source: model-written
  known_gap: true
  text: |
    Fay and Gil play the game shown once. Note that Gil's payoff at (Down, Right) is really 7, not 1.

    Rows: Fay. Columns: Gil.
           Left     Centre   Right
    Up     (3, 2)   (1, 4)   (0, 0)
    Down   (2, 5)   (4, 3)   (6, 1)

    Apply iterated dominance.
  players: [Fay, Gil]
  strategies:
  - [Up, Down]
  - [Left, Centre, Right]
  payoffs:
  - - [3, 2]
    - [1, 4]
    - [0, 0]
  - - [2, 5]
    - [4, 3]
    - [6, 7]

- id: table-remark-a-057
  family: table
  source: model-written
  known_gap: true
  text: |
    A Studio and a Streamer plan their releases independently. The Streamer has just lost its broadcasting rights, which takes Sport off the menu.

    | Studio \ Streamer | Series | Film | Sport |
    |-------------------|--------|------|-------|
    | Summer            | 4, 5   | 2, 3 | 1, 9  |
    | Winter            | 3, 2   | 6, 4 | 2, 8  |

    Find the equilibria.
  players: [Studio, Streamer]
  strategies:
  - [Summer, Winter]
  - [Series, Film]
  payoffs:
  - - [4, 5]
    - [2, 3]
  - - [3, 2]
    - [6, 4]

- id: table-remark-a-058-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Hugo and Iris go hunting. Some books list the column player first, but we keep to the usual order.

    Rows: Hugo. Columns: Iris.
           Stag     Hare
    Stag   (6, 7)   (0, 4)
    Hare   (3, 0)   (3, 4)

    Find both pure equilibria.
  players: [Hugo, Iris]
  strategies:
  - [Stag, Hare]
  - [Stag, Hare]
  payoffs:
  - - [6, 7]
    - [0, 4]
  - - [3, 0]
    - [3, 4]

- id: table-remark-a-059-plain
  family: table
  source: model-written
  text: |
    A Port and a Carrier invest simultaneously. The numbers are cost savings, so each wants its own to be as large as possible.

    |                | Carrier: Large | Carrier: Small |
    |----------------|----------------|----------------|
    | Port: Deepen   | (9, 8)         | (2, 4)         |
    | Port: Maintain | (3, 1)         | (5, 5)         |

    Which equilibrium is efficient?
  players: [Port, Carrier]
  strategies:
  - [Deepen, Maintain]
  - [Large, Small]
  payoffs:
  - - [9, 8]
    - [2, 4]
  - - [3, 1]
    - [5, 5]

- id: table-remark-a-060-plain
  family: table
  source: model-written
  text: |
    Nia and Omar decide at the same time about a contract. Omar was barred from the Partner option last year, but that restriction has expired.

                Omar: Bid   Omar: Pass   Omar: Partner
    Nia: Bid    (-1,-2)     (6,0)        (3,2)
    Nia: Pass   (0,5)       (1,1)        (0,3)

    List the pure equilibria.
  players: [Nia, Omar]
  strategies:
  - [Bid, Pass]
  - [Bid, Pass, Partner]
  payoffs:
  - - [-1, -2]
    - [6, 0]
    - [3, 2]
  - - [0, 5]
    - [1, 1]
    - [0, 3]

- id: table-remark-a-061
  family: table
  source: model-written
  text: |
    Greta and Hamid each turn over a card. The table lists what Greta pays Hamid, in pounds.

            Hamid
    Greta   High    Low
    High    5       -2
    Low     -1      3

    Find the value to Greta.
  players: [Greta, Hamid]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - [-5, 2]
  - [1, -3]

- id: table-remark-a-062
  family: table
  source: model-written
  text: |
    Every rally is won by either the Server or the Returner. The entries are the percentage of points that go to the Returner.

    Rows: Server. Columns: Returner.
           Forehand   Backhand
    Wide   55         20
    Body   30         45

    Find the equilibrium frequencies.
  players: [Returner, Server]
  strategies:
  - [Forehand, Backhand]
  - [Wide, Body]
  payoffs:
  - [55, 30]
  - [20, 45]

- id: table-remark-a-063
  family: table
  source: model-written
  known_gap: true
  text: |
    A Writer and a Composer work separately on a show. The producer pays each of them the full bonus listed, in thousands.

             Composer
    Writer   Jazz       Strings
    Comedy   8          3
    Drama    2          9

    What should they choose?
  players: [Writer, Composer]
  strategies:
  - [Comedy, Drama]
  - [Jazz, Strings]
  payoffs:
  - - [8, 8]
    - [3, 3]
  - - [2, 2]
    - [9, 9]

- id: table-remark-a-064
  family: sequential
  source: model-written
  known_gap: true
  text: |
    The Guard's payoffs are below, and the Thief's are their negatives. An informer reliably reveals the Thief's chosen route, which cannot be changed, before the Guard takes up a post.

            Thief
    Guard   Front   Roof   Sewer
    Gate    4       -2     -1
    Vault   -3      5      2

    Solve the game.
  players: [Guard, Thief]
  tree:
    player: Thief
    moves:
      Front:
        player: Guard
        moves:
          Gate: [4, -4]
          Vault: [-3, 3]
      Roof:
        player: Guard
        moves:
          Gate: [-2, 2]
          Vault: [5, -5]
      Sewer:
        player: Guard
        moves:
          Gate: [-1, 1]
          Vault: [2, -2]

- id: table-remark-a-065
  family: table
  source: model-written
  known_gap: true
  text: |
    The matrix has Ivy's winnings from Jamal. Not included is the 1 point that Jamal forfeits to Ivy every time he uses Peek.

            Jamal
    Ivy     Peek    Guess
    Left    -3      2
    Right   1       -2

    Find the optimal play.
  players: [Ivy, Jamal]
  strategies:
  - [Left, Right]
  - [Peek, Guess]
  payoffs:
  - [-2, 2]
  - [2, -2]

- id: table-remark-a-066
  family: table
  source: model-written
  known_gap: true
  text: |
    The Fox gains the entry and the Hound loses it. Separately, Sprint burns 2 units of the Hound's payoff, with no benefit to the Fox.

    | Fox \ Hound | Track | Wait | Sprint |
    |-------------|-------|------|--------|
    | Woods       | 3     | 1    | -4     |
    | Field       | -2    | 4    | -1     |

    Find the equilibria.
  players: [Fox, Hound]
  strategies:
  - [Woods, Field]
  - [Track, Wait, Sprint]
  payoffs:
  - - [3, -3]
    - [1, -1]
    - [-4, 2]
  - - [-2, 2]
    - [4, -4]
    - [-1, -1]

- id: table-remark-a-067
  family: table
  source: model-written
  known_gap: true
  text: |
    Allen and Brooks are the only candidates, so one's loss is the other's gain. The cells show how many poll points Allen drops.

    | Allen \ Brooks | Attack | Praise |
    |----------------|--------|--------|
    | Debate         | 2      | -1     |
    | Decline        | 6      | 3      |

    Is there a saddle point?
  players: [Allen, Brooks]
  strategies:
  - [Debate, Decline]
  - [Attack, Praise]
  payoffs:
  - [-2, 1]
  - [-6, -3]

- id: table-remark-a-068-plain
  family: table
  source: model-written
  text: |
    Kofi's payoffs in a zero-sum game are shown. A negative number means that the money flows the other way, from Kofi to Lara.

    | Kofi (rows) / Lara (columns) | Red | Green |
    |------------------------------|-----|-------|
    | Red                          | 4   | -5    |
    | Green                        | -2  | 3     |

    Find the value.
  players: [Kofi, Lara]
  strategies:
  - [Red, Green]
  - [Red, Green]
  payoffs:
  - [4, -5]
  - [-2, 3]

- id: table-remark-a-069-plain
  family: table
  source: model-written
  text: |
    The entries measure damage inflicted by the Bomber, who wants as much as possible while the Battery wants as little as possible. Treat it as zero-sum.

    | Bomber (rows) / Battery (columns) | Coast | City | Port |
    |-----------------------------------|-------|------|------|
    | Day                               | 2     | 7    | 5    |
    | Night                             | 6     | 1    | 4    |

    Find the optimal strategies.
  players: [Bomber, Battery]
  strategies:
  - [Day, Night]
  - [Coast, City, Port]
  payoffs:
  - [2, 7, 5]
  - [6, 1, 4]

- id: table-remark-a-070-plain
  family: table
  source: model-written
  text: |
    Wen takes these points from Xavi. Both get to look at the table before they choose simultaneously.

    | Wen \ Xavi | Fast | Slow |
    |------------|------|------|
    | Fast       | 1    | -4   |
    | Slow       | -2   | 6    |

    How often should Wen play Fast?
  players: [Wen, Xavi]
  strategies:
  - [Fast, Slow]
  - [Fast, Slow]
  payoffs:
  - [1, -4]
  - [-2, 6]

- id: table-remark-a-071
  family: table
  source: model-written
  known_gap: true
  text: |
    Two firms vote on their futures at once. My notes have the pairs backwards, with Crane Ltd's profit ahead of Dove Ltd's.

                      Crane Ltd: Merge   Crane Ltd: Solo
    Dove Ltd: Merge   (7, 4)             (3, 0)
    Dove Ltd: Solo    (1, 2)             (5, 3)

    Can you find the equilibria?
  players: [Dove Ltd, Crane Ltd]
  strategies:
  - [Merge, Solo]
  - [Merge, Solo]
  payoffs:
  - - [4, 7]
    - [0, 3]
  - - [2, 1]
    - [3, 5]

- id: table-remark-a-072
  family: table
  source: model-written
  text: |
    Paz and Rui are roommates facing a messy kitchen. The entries are annoyance scores, and lower is better for both.

    | Paz \ Rui | Tidy  | Leave | Hire  |
    |-----------|-------|-------|-------|
    | Tidy      | (2,2) | (5,0) | (1,4) |
    | Leave     | (0,5) | (7,8) | (0,6) |

    Find the pure equilibria.
  players: [Paz, Rui]
  strategies:
  - [Tidy, Leave]
  - [Tidy, Leave, Hire]
  payoffs:
  - - [-2, -2]
    - [-5, 0]
    - [-1, -4]
  - - [0, -5]
    - [-7, -8]
    - [0, -6]

- id: table-remark-a-073
  family: sequential
  source: model-written
  known_gap: true
  text: |
    The table has the Treasury's payoff followed by the Central Bank's. The budget is published before the Central Bank meets, so rates are set in full knowledge of it.

                      Central Bank: Tighten   Central Bank: Ease
    Treasury: Spend   (1, 2)                  (5, 1)
    Treasury: Save    (2, 3)                  (4, 6)

    What does the Treasury do?
  players: [Treasury, Central Bank]
  tree:
    player: Treasury
    moves:
      Spend:
        player: Central Bank
        moves:
          Tighten: [1, 2]
          Ease: [5, 1]
      Save:
        player: Central Bank
        moves:
          Tighten: [2, 3]
          Ease: [4, 6]

- id: table-remark-a-074
  family: sequential
  source: model-written
  text: |
    Two quarries choose output, with the row firm's profit first. This is a Stackelberg game in which the column firm commits first and is observed.

    Rows: Follower. Columns: Leader.
            Low        Medium     High
    Small   (18, 18)   (15, 20)   (9, 18)
    Large   (20, 15)   (16, 16)   (8, 12)

    Find the outcome.
  players: [Follower, Leader]
  tree:
    player: Leader
    moves:
      Low:
        player: Follower
        moves:
          Small: [18, 18]
          Large: [20, 15]
      Medium:
        player: Follower
        moves:
          Small: [15, 20]
          Large: [16, 16]
      High:
        player: Follower
        moves:
          Small: [9, 18]
          Large: [8, 12]

- id: table-remark-a-075
  family: table
  source: model-written
  known_gap: true
  text: |
    Sana and Theo plan their weekends independently. Sana forgot to count the train fare, so take 1 off her payoff throughout the Travel row.

             Theo
    Sana     Call    Visit
    Home     (3,3)   (5,2)
    Travel   (6,4)   (1,0)

    What are the equilibria?
  players: [Sana, Theo]
  strategies:
  - [Home, Travel]
  - [Call, Visit]
  payoffs:
  - - [3, 3]
    - [5, 2]
  - - [5, 4]
    - [0, 0]

- id: table-remark-a-076
  family: table
  source: model-written
  known_gap: true
  text: |
    Apex and Zenith act simultaneously. Under a clause the table omits, Zenith pays Apex 2 if Zenith plays Breach while Apex plays Comply.

                   Zenith: Comply   Zenith: Breach
    Apex: Comply   (6,6)            (1,8)
    Apex: Breach   (8,1)            (3,3)

    Analyse the resulting game.
  players: [Apex, Zenith]
  strategies:
  - [Comply, Breach]
  - [Comply, Breach]
  payoffs:
  - - [6, 6]
    - [3, 6]
  - - [8, 1]
    - [3, 3]

- id: table-remark-a-077
  family: table
  source: model-written
  known_gap: true
  text: |
    The table shows what Uri and Vera each bring home. Being a devoted couple, each has a true payoff equal to the sum of the two numbers.

                 Vera: Plant   Vera: Fish
    Uri: Plant   (2,3)         (5,4)
    Uri: Fish    (6,1)         (1,2)

    Find the equilibria of their true game.
  players: [Uri, Vera]
  strategies:
  - [Plant, Fish]
  - [Plant, Fish]
  payoffs:
  - - [5, 5]
    - [9, 9]
  - - [7, 7]
    - [3, 3]

- id: table-remark-a-078-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Bex and Cal play chicken. Bex brags that she will move first, but in fact both must decide at the same instant.

    |               | Cal: Swerve | Cal: Straight |
    |---------------|-------------|---------------|
    | Bex: Swerve   | (0, 0)      | (-1, 2)       |
    | Bex: Straight | (3, -1)     | (-9, -8)      |

    Find the mixed equilibrium.
  players: [Bex, Cal]
  strategies:
  - [Swerve, Straight]
  - [Swerve, Straight]
  payoffs:
  - - [0, 0]
    - [-1, 2]
  - - [3, -1]
    - [-9, -8]

- id: table-remark-a-079-plain
  family: table
  source: model-written
  text: |
    Dina and Emil are deciding about a club. These payoffs are net of the membership fee of 3.

    |            | Emil: Join | Emil: Quit |
    |------------|------------|------------|
    | Dina: Join | 5, 4       | -1, 0      |
    | Dina: Quit | 0, -2      | 0, 0       |

    Which outcomes are Nash equilibria?
  players: [Dina, Emil]
  strategies:
  - [Join, Quit]
  - [Join, Quit]
  payoffs:
  - - [5, 4]
    - [-1, 0]
  - - [0, -2]
    - [0, 0]

- id: table-remark-a-080-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    A Mill and a Shop choose product lines at once. I suspected the (6, 5) was a typo, but the instructor confirmed it is right.

                  Shop: Shirts   Shop: Rugs   Shop: Yarn
    Mill: Spin    (1,2)          (2,1)        (6,5)
    Mill: Weave   (5,6)          (4,4)        (0,1)

    Find the pure equilibria.
  players: [Mill, Shop]
  strategies:
  - [Spin, Weave]
  - [Shirts, Rugs, Yarn]
  payoffs:
  - - [1, 2]
    - [2, 1]
    - [6, 5]
  - - [5, 6]
    - [4, 4]
    - [0, 1]

- id: table-remark-a-081
  family: table
  source: model-written
  known_gap: true
  text: |
    Model a Grower against a Pest as a zero-sum game. The numbers are tonnes of the Grower's fruit destroyed.

    Rows: Grower. Columns: Pest.
            Early   Mid   Late
    Spray   2       6     8
    Net     7       4     3

    Which plan is safest?
  players: [Grower, Pest]
  strategies:
  - [Spray, Net]
  - [Early, Mid, Late]
  payoffs:
  - [-2, -6, -8]
  - [-7, -4, -3]

- id: table-remark-a-082
  family: table
  source: model-written
  known_gap: true
  text: |
    Abel and Bina draw a symbol at the same time, and whatever one wins the other loses. It was Bina who kept the score sheet, so the numbers are her own gains.

    |              | Bina: Cross | Bina: Circle |
    |--------------|-------------|--------------|
    | Abel: Cross  | -2          | 5            |
    | Abel: Circle | 3           | -1           |

    Solve it.
  players: [Bina, Abel]
  strategies:
  - [Cross, Circle]
  - [Cross, Circle]
  payoffs:
  - [-2, 3]
  - [5, -1]

- id: table-remark-a-083
  family: table
  source: model-written
  known_gap: true
  text: |
    A Driver and a Dispatcher choose independently. Each entry is the delay in minutes, which both suffer alike and both want to minimise.

               Dispatcher
    Driver     Depot A      Depot B
    Motorway   30           55
    Lanes      45           25

    Find the equilibria.
  players: [Driver, Dispatcher]
  strategies:
  - [Motorway, Lanes]
  - [Depot A, Depot B]
  payoffs:
  - - [-30, -30]
    - [-55, -55]
  - - [-45, -45]
    - [-25, -25]

- id: table-remark-a-084
  family: sequential
  source: model-written
  known_gap: true
  text: |
    The grid gives Cleo's score against Dan in a zero-sum puzzle. They take turns, Cleo opening and Dan answering with the board in plain view.

    | Cleo (rows) / Dan (columns) | Block | Mirror | Rush |
    |-----------------------------|-------|--------|------|
    | Corner                      | 1     | -2     | 3    |
    | Centre                      | 0     | 2      | -1   |

    What is best play?
  players: [Cleo, Dan]
  tree:
    player: Cleo
    moves:
      Corner:
        player: Dan
        moves:
          Block: [1, -1]
          Mirror: [-2, 2]
          Rush: [3, -3]
      Centre:
        player: Dan
        moves:
          Block: [0, 0]
          Mirror: [2, -2]
          Rush: [-1, 1]

- id: table-remark-a-085
  family: table
  source: model-written
  known_gap: true
  text: |
    This zero-sum matrix gives payoffs to Esme. The photocopier dropped a minus sign in front of the 6.

    |              | Finn: Left | Finn: Right |
    |--------------|------------|-------------|
    | Esme: Top    | 2          | 6           |
    | Esme: Bottom | -1         | 3           |

    Find the value of the intended game.
  players: [Esme, Finn]
  strategies:
  - [Top, Bottom]
  - [Left, Right]
  payoffs:
  - [2, -6]
  - [-1, 3]

- id: table-remark-a-086
  family: table
  source: model-written
  known_gap: true
  text: |
    The Prosecutor's gains in a zero-sum trial are shown. The judge has ruled out the Alibi strategy, so the Defence must use one of the others.

    | Prosecutor \ Defence | Alibi | Procedure | Character |
    |----------------------|-------|-----------|-----------|
    | Witness              | -5    | 2         | 4         |
    | Forensics            | -1    | 3         | 1         |

    What should each side do?
  players: [Prosecutor, Defence]
  strategies:
  - [Witness, Forensics]
  - [Procedure, Character]
  payoffs:
  - [2, 4]
  - [3, 1]

- id: table-remark-a-087
  family: table
  source: model-written
  known_gap: true
  text: |
    Two consultants choose tasks separately. The table shows the Junior's bonus, and the Senior always receives twice that amount.

    |                  | Senior: Research | Senior: Pitch |
    |------------------|------------------|---------------|
    | Junior: Research | 1                | 5             |
    | Junior: Pitch    | 4                | 2             |

    Find the pure equilibria.
  players: [Junior, Senior]
  strategies:
  - [Research, Pitch]
  - [Research, Pitch]
  payoffs:
  - - [1, 2]
    - [5, 10]
  - - [4, 8]
    - [2, 4]

- id: table-remark-a-088-plain
  family: table
  source: model-written
  text: |
    The numbers are Gita's gains and Hal's losses in a cricket duel. Hal's name comes first on the scorecard, which has no bearing on the order of play.

            Hal
    Gita    Spin   Pace
    Sweep   5      -3
    Block   1      2

    Find the optimal mixed strategies.
  players: [Gita, Hal]
  strategies:
  - [Sweep, Block]
  - [Spin, Pace]
  payoffs:
  - [5, -3]
  - [1, 2]

- id: table-remark-a-089-plain
  family: table
  source: model-written
  text: |
    Ike and Juno have a zero-sum side bet. The payoffs are Ike's, not Juno's.

    | Ike \ Juno | Hold | Sell |
    |------------|------|------|
    | Hold       | 0    | 3    |
    | Sell       | 2    | -1   |

    Does the game have a saddle point?
  players: [Ike, Juno]
  strategies:
  - [Hold, Sell]
  - [Hold, Sell]
  payoffs:
  - [0, 3]
  - [2, -1]

- id: table-remark-a-090-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Kay gains these points at Lev's expense in a cycle race. Neither rider is forbidden any tactic.

    |              | Lev: Sprint | Lev: Draft | Lev: Block |
    |--------------|-------------|------------|------------|
    | Kay: Inside  | -1          | 4          | 2          |
    | Kay: Outside | 3           | -2         | 0          |

    Solve the game graphically.
  players: [Kay, Lev]
  strategies:
  - [Inside, Outside]
  - [Sprint, Draft, Block]
  payoffs:
  - [-1, 4, 2]
  - [3, -2, 0]

- id: table-remark-a-091
  family: table
  source: model-written
  text: |
    A Host and a Guest dress without consulting each other. The number after the comma belongs to the Host, and the one before it to the Guest.

    | Host \ Guest | Suit  | Jeans  |
    |--------------|-------|--------|
    | Formal       | (3,5) | (-2,1) |
    | Casual       | (0,2) | (6,4)  |

    Find every equilibrium.
  players: [Host, Guest]
  strategies:
  - [Formal, Casual]
  - [Suit, Jeans]
  payoffs:
  - - [5, 3]
    - [1, -2]
  - - [2, 0]
    - [4, 6]

- id: table-remark-a-092
  family: table
  source: model-written
  text: |
    Tesco and Aldi discover the same faulty product. Shown are the fines each would face, in millions.

             Aldi
    Tesco    Recall   Wait
    Recall   (4,3)    (2,9)
    Wait     (10,2)   (7,6)

    Predict their simultaneous choices.
  players: [Tesco, Aldi]
  strategies:
  - [Recall, Wait]
  - [Recall, Wait]
  payoffs:
  - - [-4, -3]
    - [-2, -9]
  - - [-10, -2]
    - [-7, -6]

- id: table-remark-a-093
  family: sequential
  source: model-written
  text: |
    An Author and an Editor have these payoffs. Naturally, the Editor decides only after seeing which course the Author took.

             Editor
    Author   Accept   Reject
    Submit   (7,2)    (-1,1)
    Revise   (5,6)    (-3,0)

    Draw the tree and solve it.
  players: [Author, Editor]
  tree:
    player: Author
    moves:
      Submit:
        player: Editor
        moves:
          Accept: [7, 2]
          Reject: [-1, 1]
      Revise:
        player: Editor
        moves:
          Accept: [5, 6]
          Reject: [-3, 0]

- id: table-remark-a-094
  family: sequential
  source: model-written
  known_gap: true
  text: |
    The Importer's payoff is listed first in each cell. The Ministry's policy becomes law, publicly, a month before the Importer has to choose.

    Rows: Importer. Columns: Ministry.
             Tariff   Quota    Free trade
    Order    (1, 6)   (2, 3)   (7, 4)
    Cancel   (0, 1)   (0, 2)   (0, 0)

    Which policy is adopted?
  players: [Importer, Ministry]
  tree:
    player: Ministry
    moves:
      Tariff:
        player: Importer
        moves:
          Order: [1, 6]
          Cancel: [0, 1]
      Quota:
        player: Importer
        moves:
          Order: [2, 3]
          Cancel: [0, 2]
      Free trade:
        player: Importer
        moves:
          Order: [7, 4]
          Cancel: [0, 0]

- id: table-remark-a-095
  family: table
  source: model-written
  known_gap: true
  text: |
    Mona and Nils go to arbitration, and the table shows their awards in thousands. Anyone who hires a Lawyer must then pay 2 thousand out of pocket.

    Rows: Mona. Columns: Nils.
             Lawyer   Alone
    Lawyer   (5, 5)   (8, 2)
    Alone    (2, 8)   (5, 5)

    Find the equilibrium in net payoffs.
  players: [Mona, Nils]
  strategies:
  - [Lawyer, Alone]
  - [Lawyer, Alone]
  payoffs:
  - - [3, 3]
    - [6, 2]
  - - [2, 6]
    - [5, 5]

- id: table-remark-a-096
  family: table
  source: model-written
  known_gap: true
  text: |
    Opal and Piet choose at once. In the bottom-left cell only, the two numbers were typed in the wrong order.

                 Piet: Give   Piet: Take
    Opal: Give   (4,4)        (0,7)
    Opal: Take   (1,6)        (2,2)

    Is this a prisoner's dilemma?
  players: [Opal, Piet]
  strategies:
  - [Give, Take]
  - [Give, Take]
  payoffs:
  - - [4, 4]
    - [0, 7]
  - - [6, 1]
    - [2, 2]

- id: table-remark-a-097
  family: table
  source: model-written
  known_gap: true
  text: |
    A Cafe and a Pub choose promotions simultaneously. The Pub's licence application failed, making Late bar impossible.

    |                 | Pub: Quiz | Pub: Late bar | Pub: Roast |
    |-----------------|-----------|---------------|------------|
    | Cafe: Breakfast | 4, 3      | 5, 9          | 6, 2       |
    | Cafe: Lunch     | 3, 5      | 4, 8          | 1, 4       |

    What is the equilibrium?
  players: [Cafe, Pub]
  strategies:
  - [Breakfast, Lunch]
  - [Quiz, Roast]
  payoffs:
  - - [4, 3]
    - [6, 2]
  - - [3, 5]
    - [1, 4]

- id: table-remark-a-098-plain
  family: table
  source: model-written
  text: |
    Rhea and Saul both hear an alarm. The entries may look like minutes lost, but they are utilities and more is better.

                      Saul: Volunteer   Saul: Wait
    Rhea: Volunteer   (3, 3)            (2, 5)
    Rhea: Wait        (5, 2)            (0, 0)

    Find all the equilibria.
  players: [Rhea, Saul]
  strategies:
  - [Volunteer, Wait]
  - [Volunteer, Wait]
  payoffs:
  - - [3, 3]
    - [2, 5]
  - - [5, 2]
    - [0, 0]

- id: table-remark-a-099-plain
  family: table
  source: model-written
  text: |
    Two provinces choose water projects. Each learns what the other picked only after both decisions are final.

            Umbra
    Tiber   Dam     Canal
    Dam     (2,1)   (6,3)
    Canal   (4,7)   (3,2)

    Find the Nash equilibria.
  players: [Tiber, Umbra]
  strategies:
  - [Dam, Canal]
  - [Dam, Canal]
  payoffs:
  - - [2, 1]
    - [6, 3]
  - - [4, 7]
    - [3, 2]

- id: table-remark-a-100-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Vann and Willa pitch to a client simultaneously. The prize money is paid in reverse alphabetical order, though the cells list Vann and then Willa as usual.

    |            | Willa: Bold | Willa: Safe | Willa: Abstain |
    |------------|-------------|-------------|----------------|
    | Vann: Bold | 1, 0        | 5, 2        | 6, 1           |
    | Vann: Safe | 2, 6        | 3, 3        | 4, 1           |

    Which strategies are dominated?
  players: [Vann, Willa]
  strategies:
  - [Bold, Safe]
  - [Bold, Safe, Abstain]
  payoffs:
  - - [1, 0]
    - [5, 2]
    - [6, 1]
  - - [2, 6]
    - [3, 3]
    - [4, 1]

- id: table-remark-a-101
  family: table
  source: model-written
  known_gap: true
  text: |
    Yara and Zack play a zero-sum golf match. Entries are Yara's strokes minus Zack's, and as always in golf she wants that figure low.

    Rows: Yara. Columns: Zack.
             Bold   Steady
    Driver   3      -1
    Iron     -2     1

    Find the optimal strategies.
  players: [Yara, Zack]
  strategies:
  - [Driver, Iron]
  - [Bold, Steady]
  payoffs:
  - [-3, 1]
  - [2, -1]

- id: table-remark-a-102
  family: table
  source: model-written
  known_gap: true
  text: |
    An Attacker and a Defender have exactly opposed interests. The payoff matrix given is the Defender's.

    |                | Defender: Forts | Defender: Fleet | Defender: Reserve |
    |----------------|-----------------|-----------------|-------------------|
    | Attacker: Land | 6               | -3              | 1                 |
    | Attacker: Sea  | -4              | 5               | 2                 |

    Calculate the value.
  players: [Defender, Attacker]
  strategies:
  - [Forts, Fleet, Reserve]
  - [Land, Sea]
  payoffs:
  - [6, -4]
  - [-3, 5]
  - [1, 2]

- id: table-remark-a-103
  family: table
  source: model-written
  known_gap: true
  text: |
    Aiko and Bram build two halves of a machine. This is not zero-sum: whatever Aiko scores, Bram scores too.

    | Aiko (rows) / Bram (columns) | Metric | Imperial |
    |------------------------------|--------|----------|
    | Metric                       | 10     | -4       |
    | Imperial                     | -6     | 7        |

    How many equilibria are there?
  players: [Aiko, Bram]
  strategies:
  - [Metric, Imperial]
  - [Metric, Imperial]
  payoffs:
  - - [10, 10]
    - [-4, -4]
  - - [-6, -6]
    - [7, 7]

- id: table-remark-a-104
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Dov pays Cora the amount shown. He lays his token face up, after which she makes her choice.

    | Cora \ Dov | Gold | Silver |
    |------------|------|--------|
    | Match      | 2    | -3     |
    | Differ     | -1   | 4      |

    What should Dov lay down?
  players: [Cora, Dov]
  tree:
    player: Dov
    moves:
      Gold:
        player: Cora
        moves:
          Match: [2, -2]
          Differ: [-1, 1]
      Silver:
        player: Cora
        moves:
          Match: [-3, 3]
          Differ: [4, -4]

- id: table-remark-a-105
  family: table
  source: model-written
  known_gap: true
  text: |
    Edda's winnings from Fritz are tabulated in euros. To get him to play at all, she also gives him 1 euro every round regardless of the result.

    Rows: Edda. Columns: Fritz.
            Long   Short
    Long    5      -1
    Short   0      3

    What is the game worth to her overall?
  players: [Edda, Fritz]
  strategies:
  - [Long, Short]
  - [Long, Short]
  payoffs:
  - [4, -2]
  - [-1, 2]

- id: table-remark-a-106
  family: table
  source: model-written
  known_gap: true
  text: |
    Exactly 1000 passengers cross daily, each by Ferry or Hovercraft, and both operators want as many as possible. The table counts those who take the Hovercraft.

    | Ferry (rows) / Hovercraft (columns) | Morning | Noon | Evening |
    |-------------------------------------|---------|------|---------|
    | Morning                             | 250     | 400  | 550     |
    | Evening                             | 600     | 450  | 300     |

    Find the best timetables.
  players: [Hovercraft, Ferry]
  strategies:
  - [Morning, Noon, Evening]
  - [Morning, Evening]
  payoffs:
  - [250, 600]
  - [400, 450]
  - [550, 300]

- id: table-remark-a-107
  family: table
  source: model-written
  known_gap: true
  text: |
    The table shows how many dollars Gwen wins from Hari. However, winnings are capped at 5, so anything larger pays just 5.

    |              | Hari: Red | Hari: Black |
    |--------------|-----------|-------------|
    | Gwen: Double | 9         | -3          |
    | Gwen: Single | -2        | 4           |

    Solve the capped game.
  players: [Gwen, Hari]
  strategies:
  - [Double, Single]
  - [Red, Black]
  payoffs:
  - [5, -3]
  - [-2, 4]

- id: table-remark-a-108-plain
  family: table
  source: model-written
  text: |
    Each entry is the penalty Joao must pay to Ilse in a fencing drill. They move together.

    |             | Joao: Parry | Joao: Retreat |
    |-------------|-------------|---------------|
    | Ilse: Feint | 2           | -1            |
    | Ilse: Lunge | -3          | 4             |

    What is Ilse's optimal mix?
  players: [Ilse, Joao]
  strategies:
  - [Feint, Lunge]
  - [Parry, Retreat]
  payoffs:
  - [2, -1]
  - [-3, 4]

- id: table-remark-a-109-plain
  family: table
  source: model-written
  text: |
    Kemi's payoffs appear below. Both get the same amount of thinking time, and Liam loses whatever Kemi wins.

                  Liam: North   Liam: South
    Kemi: North   -2            3
    Kemi: South   4             -1

    Find the value.
  players: [Kemi, Liam]
  strategies:
  - [North, South]
  - [North, South]
  payoffs:
  - [-2, 3]
  - [4, -1]

- id: table-remark-a-110-plain
  family: table
  source: model-written
  text: |
    This zero-sum table gives Mars Co's gain. Its accountant has checked every figure and found nothing to correct.

              Nova Co
    Mars Co   TV        Online   Post
    TV        2         -1       3
    Online    1         4        -2

    Find an optimal strategy for each firm.
  players: [Mars Co, Nova Co]
  strategies:
  - [TV, Online]
  - [TV, Online, Post]
  payoffs:
  - [2, -1, 3]
  - [1, 4, -2]

- id: table-remark-a-111
  family: table
  source: model-written
  text: |
    A Pupil and a Tutor prepare for class separately. Careful: the Tutor's utility is the left-hand number in every cell.

    |               | Tutor: Test | Tutor: Lecture | Tutor: Cancel |
    |---------------|-------------|----------------|---------------|
    | Pupil: Revise | 5, 4        | 3, 2           | 0, 1          |
    | Pupil: Relax  | 1, -3       | 2, 5           | 4, 6          |

    Find the best responses.
  players: [Pupil, Tutor]
  strategies:
  - [Revise, Relax]
  - [Test, Lecture, Cancel]
  payoffs:
  - - [4, 5]
    - [2, 3]
    - [1, 0]
  - - [-3, 1]
    - [5, 2]
    - [6, 4]

- id: table-remark-a-112
  family: table
  source: model-written
  known_gap: true
  text: |
    Two labs book a shared computer. The pairs are hours wasted in the queue, something both dislike.

               Pune Lab
    Oslo Lab   Morning    Night
    Morning    (8,9)      (1,4)
    Night      (3,2)      (6,7)

    Find the pure equilibria.
  players: [Oslo Lab, Pune Lab]
  strategies:
  - [Morning, Night]
  - [Morning, Night]
  payoffs:
  - - [-8, -9]
    - [-1, -4]
  - - [-3, -2]
    - [-6, -7]

- id: table-remark-a-113
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Quentin and Rita face the payoffs below. Rita moves second, fully informed of what Quentin did.

    | Quentin \ Rita | Repay | Keep   |
    |----------------|-------|--------|
    | Invest         | (6,5) | (-4,9) |
    | Hoard          | (1,1) | (1,0)  |

    Will he invest?
  players: [Quentin, Rita]
  tree:
    player: Quentin
    moves:
      Invest:
        player: Rita
        moves:
          Repay: [6, 5]
          Keep: [-4, 9]
      Hoard:
        player: Rita
        moves:
          Repay: [1, 1]
          Keep: [1, 0]

- id: table-remark-a-114
  family: sequential
  source: model-written
  text: |
    Two birds meet at a feeder, with fitness payoffs (Sparrow, Jay). The Jay acts, and the Sparrow reacts to what it sees.

    |               | Jay: Threaten | Jay: Share |
    |---------------|---------------|------------|
    | Sparrow: Stay | (-2,-1)       | (3,3)      |
    | Sparrow: Flee | (0,6)         | (1,4)      |

    Find the subgame perfect outcome.
  players: [Sparrow, Jay]
  tree:
    player: Jay
    moves:
      Threaten:
        player: Sparrow
        moves:
          Stay: [-2, -1]
          Flee: [0, 6]
      Share:
        player: Sparrow
        moves:
          Stay: [3, 3]
          Flee: [1, 4]

- id: table-remark-a-115
  family: table
  source: model-written
  known_gap: true
  text: |
    Tomas and Una take part in a lab experiment. Beyond the listed payoffs, the experimenter gives each an extra 3 if both Cooperate.

                       Una: Cooperate   Una: Defect
    Tomas: Cooperate   (3, 3)           (0, 5)
    Tomas: Defect      (5, 0)           (1, 1)

    Is Defect still dominant?
  players: [Tomas, Una]
  strategies:
  - [Cooperate, Defect]
  - [Cooperate, Defect]
  payoffs:
  - - [6, 6]
    - [0, 5]
  - - [5, 0]
    - [1, 1]

- id: table-remark-a-116
  family: table
  source: model-written
  known_gap: true
  text: |
    A Commuter and an Operator choose simultaneously. The Commuter's figure is money spent, to be minimised, while the Operator's is revenue earned.

    | Commuter (rows) / Operator (columns) | Peak fare | Flat fare |
    |--------------------------------------|-----------|-----------|
    | Drive                                | (9,1)     | (8,0)     |
    | Train                                | (12,7)    | (5,4)     |

    Find the equilibrium.
  players: [Commuter, Operator]
  strategies:
  - [Drive, Train]
  - [Peak fare, Flat fare]
  payoffs:
  - - [-9, 1]
    - [-8, 0]
  - - [-12, 7]
    - [-5, 4]

- id: table-remark-a-117
  family: table
  source: model-written
  known_gap: true
  text: |
    Vale and Wolfe choose strategies at once. A new rule confiscates all of Wolfe's profit from Export, leaving it 0 there, with Vale's figures unaffected.

    |             | Wolfe: Buy | Wolfe: Hedge | Wolfe: Export |
    |-------------|------------|--------------|---------------|
    | Vale: Mine  | (5, 3)     | (4, 4)       | (7, 9)        |
    | Vale: Pause | (1, 0)     | (2, 2)       | (3, 6)        |

    Find the equilibria under the rule.
  players: [Vale, Wolfe]
  strategies:
  - [Mine, Pause]
  - [Buy, Hedge, Export]
  payoffs:
  - - [5, 3]
    - [4, 4]
    - [7, 0]
  - - [1, 0]
    - [2, 2]
    - [3, 0]

- id: table-remark-a-118-plain
  family: table
  source: model-written
  text: |
    Xena and Yosef choose exhibits independently. Yosef donated to the gallery years ago, but that plays no part in anyone's payoff.

    | Xena (rows) / Yosef (columns) | Paint  | Sculpt |
    |-------------------------------|--------|--------|
    | Paint                         | (2, 3) | (6, 5) |
    | Sculpt                        | (4, 7) | (1, 2) |

    Find the equilibria.
  players: [Xena, Yosef]
  strategies:
  - [Paint, Sculpt]
  - [Paint, Sculpt]
  payoffs:
  - - [2, 3]
    - [6, 5]
  - - [4, 7]
    - [1, 2]

- id: table-remark-a-119-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Zola and Arne decide simultaneously. If Zola could go first the analysis would be different, but she cannot.

                 Arne: Text   Arne: Call
    Zola: Text   (4, 3)       (1, 0)
    Zola: Call   (0, 1)       (3, 5)

    Find the mixed equilibrium.
  players: [Zola, Arne]
  strategies:
  - [Text, Call]
  - [Text, Call]
  payoffs:
  - - [4, 3]
    - [1, 0]
  - - [0, 1]
    - [3, 5]

- id: table-remark-a-120-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    A Bakery and a Deli pick their specials. Both worry about rising costs, though the table itself reports profits.

    Rows: Bakery. Columns: Deli.
            Soup     Salad    Pies
    Bread   (7, 6)   (5, 4)   (3, 5)
    Cakes   (4, 3)   (6, 7)   (2, 4)

    Identify the pure equilibria.
  players: [Bakery, Deli]
  strategies:
  - [Bread, Cakes]
  - [Soup, Salad, Pies]
  payoffs:
  - - [7, 6]
    - [5, 4]
    - [3, 5]
  - - [4, 3]
    - [6, 7]
    - [2, 4]

- id: table-remark-a-121
  family: table
  source: model-written
  known_gap: true
  text: |
    An Insurer and a Claimant choose tactics simultaneously. Every figure is a payout, in thousands, from the Insurer to the Claimant.

    | Insurer \ Claimant | Modest | Inflated |
    |--------------------|--------|----------|
    | Settle             | 4      | 9        |
    | Contest            | 6      | 2        |

    Find the value of this game.
  players: [Insurer, Claimant]
  strategies:
  - [Settle, Contest]
  - [Modest, Inflated]
  payoffs:
  - [-4, -9]
  - [-6, -2]

- id: table-remark-a-122
  family: table
  source: model-written
  known_gap: true
  text: |
    In our tabletop duel, one player's gain is the other's loss. The chart lists the points scored by the column player.

    Rows: Bjorn. Columns: Cass.
             Bow   Dagger
    Axe      4     -2
    Shield   -1    3

    What's the best way to play?
  players: [Cass, Bjorn]
  strategies:
  - [Bow, Dagger]
  - [Axe, Shield]
  payoffs:
  - [4, -1]
  - [-2, 3]

- id: table-remark-a-123
  family: table
  source: model-written
  known_gap: true
  text: |
    An Owner and a Chef decide independently. Cells show the restaurant's whole profit, of which the Owner keeps three quarters and the Chef one quarter.

    | Owner \ Chef | Classic | Fusion |
    |--------------|---------|--------|
    | Refit        | 20      | 32     |
    | Advertise    | 28      | 12     |

    Find the equilibria.
  players: [Owner, Chef]
  strategies:
  - [Refit, Advertise]
  - [Classic, Fusion]
  payoffs:
  - - [15, 5]
    - [24, 8]
  - - [21, 7]
    - [9, 3]

- id: table-remark-a-124
  family: sequential
  source: model-written
  known_gap: true
  text: |
    The Dealer's gain from the Punter is shown. Because the cards are marked, the Punter knows the Dealer's selection before betting, and the Dealer is aware of this.

                   Punter: Over   Punter: Under
    Dealer: High   -3             4
    Dealer: Low    2              -5

    What is the result?
  players: [Dealer, Punter]
  tree:
    player: Dealer
    moves:
      High:
        player: Punter
        moves:
          Over: [-3, 3]
          Under: [4, -4]
      Low:
        player: Punter
        moves:
          Over: [2, -2]
          Under: [-5, 5]

- id: table-remark-a-125
  family: table
  source: model-written
  known_gap: true
  text: |
    Elif's payoffs in a zero-sum game follow.

    |              | Franz: East | Franz: West | Franz: South |
    |--------------|-------------|-------------|--------------|
    | Elif: Plan A | 3           | 5           | 1            |
    | Elif: Plan B | 2           | 0           | 4            |

    Before solving, replace the entry for Plan B against South with 8. Then find the optimal strategies.
  players: [Elif, Franz]
  strategies:
  - [Plan A, Plan B]
  - [East, West, South]
  payoffs:
  - [3, 5, 1]
  - [2, 0, 8]

- id: table-remark-a-126
  family: table
  source: model-written
  known_gap: true
  text: |
    Goran scores these points against Hiro in a zero-sum sparring match. Hiro's injured shoulder means he can't Clinch today.

    Rows: Goran. Columns: Hiro.
           Duck   Guard   Clinch
    Jab    3      -1      -2
    Hook   -2     4       -3

    How should each fight?
  players: [Goran, Hiro]
  strategies:
  - [Jab, Hook]
  - [Duck, Guard]
  payoffs:
  - [3, -1]
  - [-2, 4]

- id: table-remark-a-127
  family: table
  source: model-written
  known_gap: true
  text: |
    The table shows the profit Isla takes from Jasper. Isla additionally collects a government grant of 2 for going Solar, at no cost to Jasper.

    | Isla \ Jasper | Undercut | Match |
    |---------------|----------|-------|
    | Solar         | -3       | 1     |
    | Diesel        | 2        | -1    |

    Find the equilibrium.
  players: [Isla, Jasper]
  strategies:
  - [Solar, Diesel]
  - [Undercut, Match]
  payoffs:
  - - [-1, 3]
    - [3, -1]
  - - [2, -2]
    - [-1, 1]

- id: table-remark-a-128-plain
  family: table
  source: model-written
  text: |
    Kurt and Lila reveal their choices together. Lila pays and Kurt receives, so the table is a list of her costs and his earnings.

    |             | Lila: Odds | Lila: Evens |
    |-------------|------------|-------------|
    | Kurt: Odds  | 3          | -2          |
    | Kurt: Evens | -4         | 1           |

    Who has the advantage?
  players: [Kurt, Lila]
  strategies:
  - [Odds, Evens]
  - [Odds, Evens]
  payoffs:
  - [3, -2]
  - [-4, 1]

- id: table-remark-a-129-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    The payoffs go to Moss in this zero-sum game. First remove any dominated strategies, then solve what is left.

    Rows: Moss. Columns: Nash.
           Left   Centre   Right
    Push   2      0        -3
    Hold   -1     1        5

    Show your working.
  players: [Moss, Nash]
  strategies:
  - [Push, Hold]
  - [Left, Centre, Right]
  payoffs:
  - [2, 0, -3]
  - [-1, 1, 5]

- id: table-remark-a-130-plain
  family: table
  source: model-written
  text: |
    Orla wins these amounts from Pavel. They swapped seats before starting, but she still has the rows and he the columns.

    Rows: Orla. Columns: Pavel.
              Sonar   Nets
    Deep      -4      2
    Shallow   3       -1

    Find the equilibrium.
  players: [Orla, Pavel]
  strategies:
  - [Deep, Shallow]
  - [Sonar, Nets]
  payoffs:
  - [-4, 2]
  - [3, -1]

- id: table-remark-a-131
  family: table
  source: model-written
  text: |
    Poland and Chile set trade policy simultaneously. Payoffs are in alphabetical order of country, so Chile's comes first.

                      Chile: Open   Chile: Protect
    Poland: Open      (8,6)         (9,1)
    Poland: Protect   (2,7)         (3,4)

    Find the equilibrium.
  players: [Poland, Chile]
  strategies:
  - [Open, Protect]
  - [Open, Protect]
  payoffs:
  - - [6, 8]
    - [1, 9]
  - - [7, 2]
    - [4, 3]

- id: table-remark-a-132
  family: table
  source: model-written
  text: |
    Rafa and Suki pick outings separately. The numbers are ranks, with 1 the favourite outcome and 4 the worst; use minus the rank as the payoff.

             Suki
    Rafa     Museum   Beach
    Museum   (1, 2)   (4, 4)
    Beach    (3, 3)   (2, 1)

    Find the pure equilibria.
  players: [Rafa, Suki]
  strategies:
  - [Museum, Beach]
  - [Museum, Beach]
  payoffs:
  - - [-1, -2]
    - [-4, -4]
  - - [-3, -3]
    - [-2, -1]

- id: table-remark-a-133
  family: sequential
  source: model-written
  known_gap: true
  text: |
    A Tenor and a Pianist have the utilities shown. The Tenor starts singing, and on recognising the piece the Pianist picks a style.

             Pianist
    Tenor    Slow      Brisk   Improvise
    Aria     (6,4)     (2,5)   (1,2)
    Ballad   (4,3)     (3,1)   (5,6)

    Solve by backward induction.
  players: [Tenor, Pianist]
  tree:
    player: Tenor
    moves:
      Aria:
        player: Pianist
        moves:
          Slow: [6, 4]
          Brisk: [2, 5]
          Improvise: [1, 2]
      Ballad:
        player: Pianist
        moves:
          Slow: [4, 3]
          Brisk: [3, 1]
          Improvise: [5, 6]

- id: table-remark-a-134
  family: sequential
  source: model-written
  text: |
    Ulla and Viktor run rival gyms. Viktor has the first move, and his choice is irreversible and visible to Ulla when she makes hers.

               Viktor
    Ulla       Build     Idle
    Enter      (-2, 3)   (4, 4)
    Stay out   (0, 7)    (0, 9)

    Does he deter entry?
  players: [Ulla, Viktor]
  tree:
    player: Viktor
    moves:
      Build:
        player: Ulla
        moves:
          Enter: [-2, 3]
          Stay out: [0, 7]
      Idle:
        player: Ulla
        moves:
          Enter: [4, 4]
          Stay out: [0, 9]

- id: table-remark-a-135
  family: table
  source: model-written
  known_gap: true
  text: |
    A Clinic and a Patient decide independently. A charity now gives the Patient a voucher worth 5 for choosing Attend, which you should add to the table.

    | Clinic (rows) / Patient (columns) | Attend | Skip   |
    |-----------------------------------|--------|--------|
    | Remind                            | (6,1)  | (-2,3) |
    | Silent                            | (7,0)  | (-1,4) |

    What is the new equilibrium?
  players: [Clinic, Patient]
  strategies:
  - [Remind, Silent]
  - [Attend, Skip]
  payoffs:
  - - [6, 6]
    - [-2, 3]
  - - [7, 5]
    - [-1, 4]

- id: table-remark-a-136
  family: table
  source: model-written
  known_gap: true
  text: |
    Wade and Ximena negotiate by sealed letter. The bottom-right cell is out of date, since a deadlock now leaves each with zero.

    Rows: Wade. Columns: Ximena.
             Yield   Insist
    Yield    (3,3)   (1,6)
    Insist   (5,2)   (-4,-7)

    Find all equilibria.
  players: [Wade, Ximena]
  strategies:
  - [Yield, Insist]
  - [Yield, Insist]
  payoffs:
  - - [3, 3]
    - [1, 6]
  - - [5, 2]
    - [0, 0]

- id: table-remark-a-137
  family: table
  source: model-written
  known_gap: true
  text: |
    Two grocers choose strategies at once. Ignore the Collude column, as competition law has removed that choice.

    | Yale Foods \ Zest | Collude | Compete | Exit   |
    |-------------------|---------|---------|--------|
    | Fresh             | (9, 9)  | (3, 4)  | (8, 0) |
    | Frozen            | (7, 8)  | (4, 2)  | (6, 0) |

    Find the equilibrium.
  players: [Yale Foods, Zest]
  strategies:
  - [Fresh, Frozen]
  - [Compete, Exit]
  payoffs:
  - - [3, 4]
    - [8, 0]
  - - [4, 2]
    - [6, 0]

- id: table-remark-a-138-plain
  family: table
  source: model-written
  text: |
    Asha and Benoit prepare separately for a race. Low finishing times win races, but these cells are satisfaction scores, where high is good.

    |             | Benoit: Train | Benoit: Rest |
    |-------------|---------------|--------------|
    | Asha: Train | 4, 5          | 8, 2         |
    | Asha: Rest  | 1, 7          | 6, 6         |

    Is there a dominant strategy?
  players: [Asha, Benoit]
  strategies:
  - [Train, Rest]
  - [Train, Rest]
  payoffs:
  - - [4, 5]
    - [8, 2]
  - - [1, 7]
    - [6, 6]

- id: table-remark-a-139-plain
  family: table
  source: model-written
  text: |
    Cyrus and Delia each pick a language without talking. A cell such as (5, 3) means 5 for Cyrus and 3 for Delia, not the reverse.

    | Cyrus \ Delia | Python | Rust  |
    |---------------|--------|-------|
    | Python        | (5,3)  | (1,1) |
    | Rust          | (0,2)  | (4,6) |

    Find the equilibria.
  players: [Cyrus, Delia]
  strategies:
  - [Python, Rust]
  - [Python, Rust]
  payoffs:
  - - [5, 3]
    - [1, 1]
  - - [0, 2]
    - [4, 6]

- id: table-remark-a-140-plain
  family: table
  source: model-written
  text: |
    Two cab firms choose ranks simultaneously. The airport toll is reimbursed in full, so it needs no adjustment in the table.

    | Elm Taxi \ Fir Cabs | Airport | Town   | Station |
    |---------------------|---------|--------|---------|
    | Airport             | (2, 2)  | (7, 5) | (7, 4)  |
    | Town                | (5, 7)  | (3, 3) | (5, 4)  |

    Where will they wait?
  players: [Elm Taxi, Fir Cabs]
  strategies:
  - [Airport, Town]
  - [Airport, Town, Station]
  payoffs:
  - - [2, 2]
    - [7, 5]
    - [7, 4]
  - - [5, 7]
    - [3, 3]
    - [5, 4]

- id: table-remark-a-141
  family: table
  source: model-written
  text: |
    Gale and Horst play a zero-sum pub game. Please note that this is a loss matrix for Gale.

    Rows: Gale. Columns: Horst.
            Stone   Cloth   Knife
    Stone   0       3       -2
    Cloth   -1      0       4

    Determine the minimax strategies.
  players: [Gale, Horst]
  strategies:
  - [Stone, Cloth]
  - [Stone, Cloth, Knife]
  payoffs:
  - [0, -3, 2]
  - [1, 0, -4]

- id: table-remark-a-142
  family: table
  source: model-written
  text: |
    A Taxpayer faces an Auditor in a zero-sum model. It is the Auditor who collects the amounts shown and wants them large.

    Rows: Taxpayer. Columns: Auditor.
              Audit   Skip
    Declare   1       3
    Conceal   8       -4

    Find the optimal audit rate.
  players: [Auditor, Taxpayer]
  strategies:
  - [Audit, Skip]
  - [Declare, Conceal]
  payoffs:
  - [1, 8]
  - [3, -4]

- id: table-remark-a-143
  family: table
  source: model-written
  known_gap: true
  text: |
    Ida and Jules are bridge partners choosing conventions separately. The entry is their team score, credited in full to each partner.

    |             | Jules: Bid | Jules: Pass | Jules: Double |
    |-------------|------------|-------------|---------------|
    | Ida: Clubs  | 4          | 1           | -2            |
    | Ida: Hearts | 0          | 3           | 6             |

    Which pairs of choices are equilibria?
  players: [Ida, Jules]
  strategies:
  - [Clubs, Hearts]
  - [Bid, Pass, Double]
  payoffs:
  - - [4, 4]
    - [1, 1]
    - [-2, -2]
  - - [0, 0]
    - [3, 3]
    - [6, 6]

- id: table-remark-a-144
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Kai's payoffs in a zero-sum game are as follows. Luz is required to declare her strategy in advance and stick to it, leaving Kai free to respond.

            Luz
    Kai     Short   Long
    Left    4       -1
    Right   -2      3

    What is the value now?
  players: [Kai, Luz]
  tree:
    player: Luz
    moves:
      Short:
        player: Kai
        moves:
          Left: [4, -4]
          Right: [-2, 2]
      Long:
        player: Kai
        moves:
          Left: [-1, 1]
          Right: [3, -3]

- id: table-remark-a-145
  family: table
  source: model-written
  known_gap: true
  text: |
    Milo wins the sums shown from Nadia. One extra rule applies: when both go Risky, he refunds her 4 of his winnings.

            Nadia
    Milo    Safe    Risky
    Safe    1       -2
    Risky   -1      7

    Find the equilibrium.
  players: [Milo, Nadia]
  strategies:
  - [Safe, Risky]
  - [Safe, Risky]
  payoffs:
  - [1, -2]
  - [-1, 3]

- id: table-remark-a-146
  family: table
  source: model-written
  known_gap: true
  text: |
    Two parties contest 40 seats, and each wants as many as it can get. The cells give the seats won by the Pine Party, all others going to the Oak Party.

    |                   | Pine Party: Cities | Pine Party: Farms |
    |-------------------|--------------------|-------------------|
    | Oak Party: Cities | 18                 | 27                |
    | Oak Party: Farms  | 24                 | 15                |

    Where should they campaign?
  players: [Pine Party, Oak Party]
  strategies:
  - [Cities, Farms]
  - [Cities, Farms]
  payoffs:
  - [18, 24]
  - [27, 15]

- id: table-remark-a-147
  family: table
  source: model-written
  known_gap: true
  text: |
    The matrix is meant to show Reza's gain from Stella. I got the signs wrong in the Down row, so flip both of them.

    Rows: Reza. Columns: Stella.
           Left   Right
    Up     3      -2
    Down   4      -1

    What is the solution?
  players: [Reza, Stella]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - [3, -2]
  - [-4, 1]

- id: table-remark-a-148-plain
  family: table
  source: model-written
  text: |
    This is a zero-sum game with payoffs to Tilda. You could negate everything to see it from Ugo's side, but that has not been done here.

             Ugo
    Tilda    Lob   Pass
    Serve    1     4
    Volley   5     -2

    Find the value.
  players: [Tilda, Ugo]
  strategies:
  - [Serve, Volley]
  - [Lob, Pass]
  payoffs:
  - [1, 4]
  - [5, -2]

- id: table-remark-a-149-plain
  family: table
  source: model-written
  text: |
    Vik's gains against Wanda in a zero-sum exercise are below. Wanda tried to spy on his plan and learned nothing, so both choose blind.

    | Vik \ Wanda | Ridge | River | Road |
    |-------------|-------|-------|------|
    | Dawn        | 3     | -1    | 2    |
    | Dusk        | -2    | 4     | 0    |

    Find their optimal strategies.
  players: [Vik, Wanda]
  strategies:
  - [Dawn, Dusk]
  - [Ridge, River, Road]
  payoffs:
  - [3, -1, 2]
  - [-2, 4, 0]

- id: table-remark-a-150-plain
  family: table
  source: model-written
  text: |
    Xiu wins the stated number of chips from Yann. The bonus for matching is already built into these figures.

                 Yann: Big   Yann: Small
    Xiu: Big     6           -3
    Xiu: Small   -4          2

    Is the game fair?
  players: [Xiu, Yann]
  strategies:
  - [Big, Small]
  - [Big, Small]
  payoffs:
  - [6, -3]
  - [-4, 2]

- id: table-remark-a-151
  family: table
  source: model-written
  known_gap: true
  text: |
    Zebra Inc and Ant Labs move simultaneously. The spreadsheet came from Ant Labs, who put their own profit first in every pair.

    | Zebra Inc (rows) / Ant Labs (columns) | Copy   | Invent | License |
    |---------------------------------------|--------|--------|---------|
    | Patent                                | (-2,3) | (4,4)  | (3,8)   |
    | Publish                               | (6,1)  | (5,3)  | (2,2)   |

    Find the Nash equilibria.
  players: [Zebra Inc, Ant Labs]
  strategies:
  - [Patent, Publish]
  - [Copy, Invent, License]
  payoffs:
  - - [3, -2]
    - [4, 4]
    - [8, 3]
  - - [1, 6]
    - [3, 5]
    - [2, 2]

- id: table-remark-a-152
  family: table
  source: model-written
  known_gap: true
  text: |
    Brody and Celia decide separately about a flu jab. Each cell gives the days of illness they expect, and nobody likes being ill.

                Celia
    Brody       Vaccinate   Skip
    Vaccinate   (1, 1)      (2, 3)
    Skip        (3, 2)      (8, 7)

    What is the equilibrium?
  players: [Brody, Celia]
  strategies:
  - [Vaccinate, Skip]
  - [Vaccinate, Skip]
  payoffs:
  - - [-1, -1]
    - [-2, -3]
  - - [-3, -2]
    - [-8, -7]

- id: table-remark-a-153
  family: sequential
  source: model-written
  known_gap: true
  text: |
    A Duke and a Guild have the following payoffs. Once the Duke's decree has been read out in the square, the Guild chooses its answer.

            Guild
    Duke    Pay      Revolt
    Tax     (8, 2)   (-3, 1)
    Spare   (4, 6)   (-1, -2)

    Predict the outcome.
  players: [Duke, Guild]
  tree:
    player: Duke
    moves:
      Tax:
        player: Guild
        moves:
          Pay: [8, 2]
          Revolt: [-3, 1]
      Spare:
        player: Guild
        moves:
          Pay: [4, 6]
          Revolt: [-1, -2]

- id: table-remark-a-154
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Enzo and Freya are rival designers, and Enzo's payoff is written first. Freya's show is on Monday; Enzo attends it and makes his decision on Tuesday.

    |              | Freya: Red | Freya: Blue | Freya: Green |
    |--------------|------------|-------------|--------------|
    | Enzo: Copy   | 3, 1       | 4, 2        | 1, 0         |
    | Enzo: Differ | 2, 5       | 2, 4        | 3, 6         |

    Find the subgame perfect equilibrium.
  players: [Enzo, Freya]
  tree:
    player: Freya
    moves:
      Red:
        player: Enzo
        moves:
          Copy: [3, 1]
          Differ: [2, 5]
      Blue:
        player: Enzo
        moves:
          Copy: [4, 2]
          Differ: [2, 4]
      Green:
        player: Enzo
        moves:
          Copy: [1, 0]
          Differ: [3, 6]

- id: table-remark-a-155
  family: table
  source: model-written
  known_gap: true
  text: |
    Gemma and Hassan choose sales channels at once. Hassan's figures were halved by mistake and should all be doubled.

    Rows: Gemma. Columns: Hassan.
             Stall   Online
    Stall    (3,2)   (7,4)
    Online   (6,5)   (4,1)

    Write out the correct game and solve it.
  players: [Gemma, Hassan]
  strategies:
  - [Stall, Online]
  - [Stall, Online]
  payoffs:
  - - [3, 4]
    - [7, 8]
  - - [6, 10]
    - [4, 2]

- id: table-remark-a-156
  family: table
  source: model-written
  known_gap: true
  text: |
    A Ranch and an Orchard decide simultaneously. A court has ordered the Ranch to compensate the Orchard with 3 whenever it picks Graze, and the table predates that order.

            Orchard
    Ranch   Plant     Fallow
    Fence   (4,7)     (4,2)
    Graze   (9,1)     (8,2)

    What happens now?
  players: [Ranch, Orchard]
  strategies:
  - [Fence, Graze]
  - [Plant, Fallow]
  payoffs:
  - - [4, 7]
    - [4, 2]
  - - [6, 4]
    - [5, 5]

- id: table-remark-a-157
  family: table
  source: model-written
  known_gap: true
  text: |
    Ian and Joy pick radio channels independently. If they land on the same one, interference knocks 5 off each of the payoffs shown.

    Rows: Ian. Columns: Joy.
                Channel 1   Channel 2
    Channel 1   (7,6)       (7,4)
    Channel 2   (5,6)       (5,4)

    Find the equilibria.
  players: [Ian, Joy]
  strategies:
  - [Channel 1, Channel 2]
  - [Channel 1, Channel 2]
  payoffs:
  - - [2, 1]
    - [7, 4]
  - - [5, 6]
    - [0, -1]

- id: table-remark-a-158-plain
  family: table
  source: model-written
  text: |
    Kira and Lars choose simultaneously. Kira is the first player only in the sense that her payoff is listed first.

    | Kira (rows) / Lars (columns) | Save   | Spend  |
    |------------------------------|--------|--------|
    | Save                         | (5, 5) | (2, 6) |
    | Spend                        | (7, 1) | (3, 3) |

    Find the equilibrium.
  players: [Kira, Lars]
  strategies:
  - [Save, Spend]
  - [Save, Spend]
  payoffs:
  - - [5, 5]
    - [2, 6]
  - - [7, 1]
    - [3, 3]

- id: table-remark-a-159-plain
  family: table
  source: model-written
  text: |
    Two transport agencies plan independently. The minister threatened a penalty for Freeze but withdrew the threat before they chose.

             Buses
    Metro    Reroute   Keep
    Extend   (6, 4)    (3, -1)
    Freeze   (2, 1)    (4, 5)

    List the equilibria.
  players: [Metro, Buses]
  strategies:
  - [Extend, Freeze]
  - [Reroute, Keep]
  payoffs:
  - - [6, 4]
    - [3, -1]
  - - [2, 1]
    - [4, 5]

- id: table-remark-a-160-plain
  family: table
  source: model-written
  text: |
    Nell and Otto each prepare an act in secret. Otto dislikes the Flute, yet it remains open to him and his distaste is already counted.

    | Nell \ Otto | Piano | Drums | Flute |
    |-------------|-------|-------|-------|
    | Sing        | (6,5) | (1,2) | (4,3) |
    | Dance       | (2,1) | (5,6) | (3,4) |

    Find the pure equilibria.
  players: [Nell, Otto]
  strategies:
  - [Sing, Dance]
  - [Piano, Drums, Flute]
  payoffs:
  - - [6, 5]
    - [1, 2]
    - [4, 3]
  - - [2, 1]
    - [5, 6]
    - [3, 4]

- id: table-remark-a-161
  family: table
  source: model-written
  text: |
    The Grid plays a zero-sum game against a Saboteur. Numbers are hours of blackout, which the Grid wants to keep down and the Saboteur to drive up.

    Rows: Grid. Columns: Saboteur.
                Pylon   Substation
    Reinforce   3       8
    Reroute     6       2

    Solve the game.
  players: [Grid, Saboteur]
  strategies:
  - [Reinforce, Reroute]
  - [Pylon, Substation]
  payoffs:
  - [-3, -8]
  - [-6, -2]

- id: table-remark-a-162
  family: table
  source: model-written
  text: |
    Pablo and Queenie show fingers simultaneously. The table displays Queenie's net take, all of it out of Pablo's pocket.

    | Pablo \ Queenie | One | Two | Three |
    |-----------------|-----|-----|-------|
    | One             | 2   | -3  | 4     |
    | Two             | -3  | 4   | -5    |

    Find the optimal strategies.
  players: [Queenie, Pablo]
  strategies:
  - [One, Two, Three]
  - [One, Two]
  payoffs:
  - [2, -3]
  - [-3, 4]
  - [4, -5]

- id: table-remark-a-163
  family: table
  source: model-written
  known_gap: true
  text: |
    Rory and Sita split the harvest in the table fifty-fifty. Whoever chooses Work also bears a private effort cost of 1.

    Rows: Rory. Columns: Sita.
           Work   Loaf
    Work   12     8
    Loaf   6      2

    Find the Nash equilibrium.
  players: [Rory, Sita]
  strategies:
  - [Work, Loaf]
  - [Work, Loaf]
  payoffs:
  - - [5, 5]
    - [3, 4]
  - - [3, 2]
    - [1, 1]

- id: table-remark-a-164
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Payoffs are to the Tank, and the game is zero-sum. The Gunner holds fire until the Tank has visibly committed to a crossing.

    | Tank \ Gunner | Near | Far |
    |---------------|------|-----|
    | Bridge        | -5   | 2   |
    | Ford          | 3    | -1  |

    What should the Tank do?
  players: [Tank, Gunner]
  tree:
    player: Tank
    moves:
      Bridge:
        player: Gunner
        moves:
          Near: [-5, 5]
          Far: [2, -2]
      Ford:
        player: Gunner
        moves:
          Near: [3, -3]
          Far: [-1, 1]

- id: table-remark-a-165
  family: table
  source: model-written
  known_gap: true
  text: |
    Ursula wins these amounts from Vince. The Joker has been taken out of the pack, so he cannot play it.

    | Ursula \ Vince | Queen | Joker | Jack |
    |----------------|-------|-------|------|
    | Ace            | 2     | -7    | -1   |
    | King           | -3    | -6    | 4    |

    Find the value.
  players: [Ursula, Vince]
  strategies:
  - [Ace, King]
  - [Queen, Jack]
  payoffs:
  - [2, -1]
  - [-3, 4]

- id: table-remark-a-166
  family: table
  source: model-written
  known_gap: true
  text: |
    A Medic and a Ranger search for hikers without radios. They are on the same side, and each values an outcome at the number of people rescued, shown below.

    |             | Ranger: East | Ranger: West |
    |-------------|--------------|--------------|
    | Medic: East | 9            | 2            |
    | Medic: West | 4            | 6            |

    Find the equilibria.
  players: [Medic, Ranger]
  strategies:
  - [East, West]
  - [East, West]
  payoffs:
  - - [9, 9]
    - [2, 2]
  - - [4, 4]
    - [6, 6]

- id: table-remark-a-167
  family: table
  source: model-written
  known_gap: true
  text: |
    The table gives what Yasmin pays Wilf. Each also owes the casino 1 per play, whatever happens.

    |             | Yasmin: Heads | Yasmin: Tails |
    |-------------|---------------|---------------|
    | Wilf: Heads | 4             | -2            |
    | Wilf: Tails | -3            | 5             |

    Give the net payoffs and solve.
  players: [Wilf, Yasmin]
  strategies:
  - [Heads, Tails]
  - [Heads, Tails]
  payoffs:
  - - [3, -5]
    - [-3, 1]
  - - [-4, 2]
    - [4, -6]

- id: table-remark-a-168-plain
  family: table
  source: model-written
  text: |
    Zed's payoffs are tabulated below. In every cell the two players' payoffs total zero, so Alma's are omitted.

    | Zed (rows) / Alma (columns) | Bite | Circle |
    |-----------------------------|------|--------|
    | Bait                        | 5    | -2     |
    | Wait                        | -1   | 1      |

    Find the equilibrium.
  players: [Zed, Alma]
  strategies:
  - [Bait, Wait]
  - [Bite, Circle]
  payoffs:
  - [5, -2]
  - [-1, 1]

- id: table-remark-a-169-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Bert gains these points from Carys. In yesterday's version Carys chose after seeing his shot; today they choose at once.

                 Carys: Chop   Carys: Smash   Carys: Push
    Bert: Cut    1             -3             2
    Bert: Loop   -2            4              0

    Solve today's game.
  players: [Bert, Carys]
  strategies:
  - [Cut, Loop]
  - [Chop, Smash, Push]
  payoffs:
  - [1, -3, 2]
  - [-2, 4, 0]

- id: table-remark-a-170-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    The table holds Dirk's gains in a zero-sum game. Etta claims the numbers are hers, but she is mistaken.

                  Etta: Front   Etta: Back
    Dirk: Front   -1            6
    Dirk: Back    3             -2

    What can Dirk guarantee?
  players: [Dirk, Etta]
  strategies:
  - [Front, Back]
  - [Front, Back]
  payoffs:
  - [-1, 6]
  - [3, -2]

- id: table-remark-a-171
  family: table
  source: model-written
  text: |
    A Fund and a Broker act at the same time. Contrary to convention, the row player's return is the second entry.

    Rows: Fund. Columns: Broker.
           Quote    Hold
    Buy    (1,6)    (0,2)
    Sell   (4,-1)   (2,3)

    Find any pure equilibria.
  players: [Fund, Broker]
  strategies:
  - [Buy, Sell]
  - [Quote, Hold]
  payoffs:
  - - [6, 1]
    - [2, 0]
  - - [-1, 4]
    - [3, 2]

- id: table-remark-a-172
  family: table
  source: model-written
  text: |
    Two carriers request slots simultaneously. Entries are operating losses in millions, even though they are printed without minus signs.

                      Harbor Jet: Early   Harbor Jet: Midday   Harbor Jet: Late
    Gulf Air: Early   (9, 8)              (4, 5)               (3, 6)
    Gulf Air: Late    (5, 2)              (6, 4)               (10, 9)

    Find the equilibria.
  players: [Gulf Air, Harbor Jet]
  strategies:
  - [Early, Late]
  - [Early, Midday, Late]
  payoffs:
  - - [-9, -8]
    - [-4, -5]
    - [-3, -6]
  - - [-5, -2]
    - [-6, -4]
    - [-10, -9]

- id: table-remark-a-173
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Inga and Jorge have a sum to divide. Jorge is told Inga's choice and then makes his own.

                  Jorge: Accept   Jorge: Refuse
    Inga: Split   (5,5)           (0,0)
    Inga: Grab    (8,2)           (0,1)

    What does backward induction predict?
  players: [Inga, Jorge]
  tree:
    player: Inga
    moves:
      Split:
        player: Jorge
        moves:
          Accept: [5, 5]
          Refuse: [0, 0]
      Grab:
        player: Jorge
        moves:
          Accept: [8, 2]
          Refuse: [0, 1]

- id: table-remark-a-174
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Kit and Lou are planning a trip, with payoffs in that order. Lou won the toss and so picks first, out loud, with Kit following.

    | Kit \ Lou | Lake | Peak |
    |-----------|------|------|
    | Tent      | 6, 3 | 1, 5 |
    | Cabin     | 2, 2 | 4, 4 |

    Where do they end up?
  players: [Kit, Lou]
  tree:
    player: Lou
    moves:
      Lake:
        player: Kit
        moves:
          Tent: [6, 3]
          Cabin: [2, 2]
      Peak:
        player: Kit
        moves:
          Tent: [1, 5]
          Cabin: [4, 4]

- id: table-remark-a-175
  family: table
  source: model-written
  known_gap: true
  text: |
    A Mayor and a Museum decide independently.

            Museum
    Mayor   Expand    Shrink
    Fund    (12, 6)   (3, 2)
    Cut     (4, -2)   (5, 1)

    Sorry, my finger slipped: that 12 ought to be 2. What are the equilibria?
  players: [Mayor, Museum]
  strategies:
  - [Fund, Cut]
  - [Expand, Shrink]
  payoffs:
  - - [2, 6]
    - [3, 2]
  - - [4, -2]
    - [5, 1]

- id: table-remark-a-176
  family: table
  source: model-written
  known_gap: true
  text: |
    Nico and Odile choose instruments separately. Their lease prohibits Drums, leaving Odile just two options.

    | Nico \ Odile | Keys   | Vocals | Drums  |
    |--------------|--------|--------|--------|
    | Guitar       | (4, 3) | (6, 5) | (7, 8) |
    | Bass         | (5, 6) | (2, 2) | (8, 7) |

    Find the pure equilibria.
  players: [Nico, Odile]
  strategies:
  - [Guitar, Bass]
  - [Keys, Vocals]
  payoffs:
  - - [4, 3]
    - [6, 5]
  - - [5, 6]
    - [2, 2]

- id: table-remark-a-177
  family: table
  source: model-written
  known_gap: true
  text: |
    Perry and Quilla move at once, and the table shows only their cash payoffs. Perry also gets a glow worth 2 from choosing Truth, which counts towards his utility.

    |              | Quilla: Believe | Quilla: Doubt |
    |--------------|-----------------|---------------|
    | Perry: Lie   | 5, -2           | -1, 1         |
    | Perry: Truth | 3, 4            | 0, 2          |

    Solve the game in utilities.
  players: [Perry, Quilla]
  strategies:
  - [Lie, Truth]
  - [Believe, Doubt]
  payoffs:
  - - [5, -2]
    - [-1, 1]
  - - [5, 4]
    - [2, 2]

- id: table-remark-a-178-plain
  family: table
  source: model-written
  text: |
    Two estates plant at the same time. Their earnings are shown after tax, and no further deductions apply.

    | Roma \ Silva | Olives | Grapes |
    |--------------|--------|--------|
    | Olives       | (3,2)  | (7,6)  |
    | Grapes       | (5,8)  | (2,3)  |

    Find the equilibria.
  players: [Roma, Silva]
  strategies:
  - [Olives, Grapes]
  - [Olives, Grapes]
  payoffs:
  - - [3, 2]
    - [7, 6]
  - - [5, 8]
    - [2, 3]

- id: table-remark-a-179-plain
  family: table
  source: model-written
  text: |
    Tate and Umi choose independently. They may chat afterwards, but nobody gets to revise a move or respond to the other's.

    |            | Umi: Ask | Umi: Wait |
    |------------|----------|-----------|
    | Tate: Ask  | (2, 2)   | (4, 5)    |
    | Tate: Wait | (6, 3)   | (0, 0)    |

    Find the mixed equilibrium.
  players: [Tate, Umi]
  strategies:
  - [Ask, Wait]
  - [Ask, Wait]
  payoffs:
  - - [2, 2]
    - [4, 5]
  - - [6, 3]
    - [0, 0]

- id: table-remark-a-180-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Vesta and Watt choose power plants simultaneously. Coal may be banned in a decade, but it is legal for the period this game covers.

    |             | Watt: Wind | Watt: Gas | Watt: Coal |
    |-------------|------------|-----------|------------|
    | Vesta: Wind | (4, 4)     | (7, 5)    | (8, 2)     |
    | Vesta: Gas  | (6, 7)     | (3, 3)    | (5, 1)     |

    Which outcomes are equilibria?
  players: [Vesta, Watt]
  strategies:
  - [Wind, Gas]
  - [Wind, Gas, Coal]
  payoffs:
  - - [4, 4]
    - [7, 5]
    - [8, 2]
  - - [6, 7]
    - [3, 3]
    - [5, 1]

- id: table-remark-a-181
  family: table
  source: model-written
  known_gap: true
  text: |
    Abby and Bashir play a zero-sum card game. The grid lists the penalty points charged to Abby, which Bashir tries to run up.

    Rows: Abby. Columns: Bashir.
               Trump   Discard
    Spades     7       2
    Diamonds   1       5

    What is her best mix?
  players: [Abby, Bashir]
  strategies:
  - [Spades, Diamonds]
  - [Trump, Discard]
  payoffs:
  - [-7, -2]
  - [-1, -5]

- id: table-remark-a-182
  family: table
  source: model-written
  known_gap: true
  text: |
    Captains Corvo and Dunya fight a zero-sum duel. Although Corvo has the rows, the gains written in the boxes belong to his opponent.

             Dunya
    Corvo    Chase   Blockade
    Sail     5       -4
    Anchor   -2      3

    Find the value.
  players: [Dunya, Corvo]
  strategies:
  - [Chase, Blockade]
  - [Sail, Anchor]
  payoffs:
  - [5, -2]
  - [-4, 3]

- id: table-remark-a-183
  family: table
  source: model-written
  known_gap: true
  text: |
    Eli and Fern are moving a piano and cannot hear each other. Only one figure appears per cell because their payoffs are identical.

    | Eli \ Fern | Lift | Push | Pull |
    |------------|------|------|------|
    | Lift       | 6    | 0    | 1    |
    | Push       | -1   | 3    | 5    |

    Find the pure equilibria.
  players: [Eli, Fern]
  strategies:
  - [Lift, Push]
  - [Lift, Push, Pull]
  payoffs:
  - - [6, 6]
    - [0, 0]
    - [1, 1]
  - - [-1, -1]
    - [3, 3]
    - [5, 5]

- id: table-remark-a-184
  family: sequential
  source: model-written
  known_gap: true
  text: |
    These are the Goalie's payoffs in a zero-sum shootout. The Taker strikes the ball, and the Goalie is quick enough to see the shot before choosing a side.

                    Taker: Low   Taker: High
    Goalie: Left    3            -2
    Goalie: Right   -1           2

    Solve the game.
  players: [Goalie, Taker]
  tree:
    player: Taker
    moves:
      Low:
        player: Goalie
        moves:
          Left: [3, -3]
          Right: [-1, 1]
      High:
        player: Goalie
        moves:
          Left: [-2, 2]
          Right: [2, -2]

- id: table-remark-a-185
  family: table
  source: model-written
  known_gap: true
  text: |
    Hope wins the listed amounts from Idris. An amendment gives her a further 3, taken from him, any time she plays Challenge.

    | Hope \ Idris | Stand | Swap |
    |--------------|-------|------|
    | Challenge    | -4    | 1    |
    | Concede      | 2     | -1   |

    Solve the amended game.
  players: [Hope, Idris]
  strategies:
  - [Challenge, Concede]
  - [Stand, Swap]
  payoffs:
  - [-1, 4]
  - [2, -1]

- id: table-remark-a-186
  family: table
  source: model-written
  known_gap: true
  text: |
    Jett's payoffs in a zero-sum skate contest are below. Koa has already used Flip, and the rules do not let him repeat it.

                 Koa: Flip   Koa: Grind   Koa: Spin
    Jett: Ramp   -5          2            -1
    Jett: Rail   -4          -2           3

    How should they play this round?
  players: [Jett, Koa]
  strategies:
  - [Ramp, Rail]
  - [Grind, Spin]
  payoffs:
  - [2, -1]
  - [-2, 3]

- id: table-remark-a-187
  family: table
  source: model-written
  known_gap: true
  text: |
    Lotte's gains at Malik's expense are shown. Every number in the Lower column is overstated by 2.

                  Malik: Raise   Malik: Lower
    Lotte: Buy    1              6
    Lotte: Rent   4              0

    Find the true value of the game.
  players: [Lotte, Malik]
  strategies:
  - [Buy, Rent]
  - [Raise, Lower]
  payoffs:
  - [1, 4]
  - [4, -2]

- id: table-remark-a-188-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    The matrix shows how much worse off Oona ends up, and Nuno is better off by exactly the same amount. They act simultaneously.

    | Nuno (rows) / Oona (columns) | Dribble | Shoot |
    |------------------------------|---------|-------|
    | Tackle                       | 4       | -3    |
    | Jockey                       | -1      | 2     |

    Find the equilibrium.
  players: [Nuno, Oona]
  strategies:
  - [Tackle, Jockey]
  - [Dribble, Shoot]
  payoffs:
  - [4, -3]
  - [-1, 2]

- id: table-remark-a-189-plain
  family: table
  source: model-written
  text: |
    Pru wins these sums from Rolf. The club usually takes a commission, but it is waived tonight.

            Rolf
    Pru     Stick   Twist   Fold
    Stick   0       3       1
    Twist   -2      5       1

    Is there a saddle point?
  players: [Pru, Rolf]
  strategies:
  - [Stick, Twist]
  - [Stick, Twist, Fold]
  payoffs:
  - [0, 3, 1]
  - [-2, 5, 1]

- id: table-remark-a-190-plain
  family: table
  source: model-written
  known_gap: true
  text: |
    Seth and Thea play a zero-sum game with payoffs to Seth. The first move listed for each is Near, though neither player goes before the other.

    | Seth \ Thea | Near | Wide |
    |-------------|------|------|
    | Near        | -3   | 2    |
    | Wide        | 5    | -1   |

    Find the optimal strategies.
  players: [Seth, Thea]
  strategies:
  - [Near, Wide]
  - [Near, Wide]
  payoffs:
  - [-3, 2]
  - [5, -1]

- id: table-remark-a-191
  family: table
  source: model-written
  known_gap: true
  text: |
    Ulrich and Vanya book activities separately. An entry (x, y) gives x to Vanya and y to Ulrich.

    Rows: Ulrich. Columns: Vanya.
            Ski      Skate
    Ski     (4, 7)   (1, 2)
    Skate   (0, 3)   (6, 5)

    Find the equilibria.
  players: [Ulrich, Vanya]
  strategies:
  - [Ski, Skate]
  - [Ski, Skate]
  payoffs:
  - - [7, 4]
    - [2, 1]
  - - [3, 0]
    - [5, 6]

- id: table-remark-a-192
  family: table
  source: model-written
  text: |
    Two farms draw on one aquifer. The table reports each farm's annual expenses, which it seeks to minimise.

                        East Farm: Pump   East Farm: Ration
    West Farm: Pump     (8,9)             (2,11)
    West Farm: Ration   (10,3)            (4,5)

    Show what happens in equilibrium.
  players: [West Farm, East Farm]
  strategies:
  - [Pump, Ration]
  - [Pump, Ration]
  payoffs:
  - - [-8, -9]
    - [-2, -11]
  - - [-10, -3]
    - [-4, -5]

- id: table-remark-a-193
  family: sequential
  source: model-written
  known_gap: true
  text: |
    An Agency and a Builder have the payoffs shown. The game has two stages: the Agency publishes its code, then the Builder reads it and responds.

    Rows: Agency. Columns: Builder.
             Comply   Dodge    Appeal
    Strict   (4,2)    (1,-3)   (0,1)
    Light    (6,4)    (-2,7)   (3,0)

    Find the subgame perfect equilibrium.
  players: [Agency, Builder]
  tree:
    player: Agency
    moves:
      Strict:
        player: Builder
        moves:
          Comply: [4, 2]
          Dodge: [1, -3]
          Appeal: [0, 1]
      Light:
        player: Builder
        moves:
          Comply: [6, 4]
          Dodge: [-2, 7]
          Appeal: [3, 0]

- id: table-remark-a-194
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Bianca and Conor sell fuel on opposite corners, and her profit is listed first. Each morning she holds off until his price is up on the sign, and it then stays fixed all day.

    Rows: Bianca. Columns: Conor.
               Dear     Cheap
    Match      (6, 6)   (3, 3)
    Undercut   (8, 1)   (2, 2)

    What will each choose?
  players: [Bianca, Conor]
  tree:
    player: Conor
    moves:
      Dear:
        player: Bianca
        moves:
          Match: [6, 6]
          Undercut: [8, 1]
      Cheap:
        player: Bianca
        moves:
          Match: [3, 3]
          Undercut: [2, 2]

- id: table-remark-a-195
  family: table
  source: model-written
  known_gap: true
  text: |
    A Dock and an Exporter decide simultaneously. The Exporter's payoffs are shown before a fuel surcharge of 6, which applies only to Air.

    Rows: Dock. Columns: Exporter.
              Air      Sea
    Upgrade   (1,9)    (7,6)
    Patch     (3,10)   (4,2)

    Find the equilibria after the surcharge.
  players: [Dock, Exporter]
  strategies:
  - [Upgrade, Patch]
  - [Air, Sea]
  payoffs:
  - - [1, 3]
    - [7, 6]
  - - [3, 4]
    - [4, 2]

- id: table-remark-a-196
  family: table
  source: model-written
  known_gap: true
  text: |
    Flo and Gabe choose without conferring. According to the corrected handout, Flo gets 5 rather than 0 when Refuse meets Ask.

    | Flo (rows) / Gabe (columns) | Ask    | Manage |
    |-----------------------------|--------|--------|
    | Lend                        | (3, 6) | (2, 2) |
    | Refuse                      | (0, 1) | (4, 3) |

    Does she have a dominant strategy?
  players: [Flo, Gabe]
  strategies:
  - [Lend, Refuse]
  - [Ask, Manage]
  payoffs:
  - - [3, 6]
    - [2, 2]
  - - [5, 1]
    - [4, 3]

- id: table-remark-a-197
  family: table
  source: model-written
  known_gap: true
  text: |
    A Hotel and a Band plan an event independently. Using the Rooftop requires a city permit costing the Hotel 2, still to be deducted from these numbers.

    Rows: Hotel. Columns: Band.
              Acoustic   Electric
    Rooftop   (7, 4)     (5, 6)
    Garden    (6, 5)     (2, 3)

    Which outcome is an equilibrium?
  players: [Hotel, Band]
  strategies:
  - [Rooftop, Garden]
  - [Acoustic, Electric]
  payoffs:
  - - [5, 4]
    - [3, 6]
  - - [6, 5]
    - [2, 3]

- id: table-remark-a-198-plain
  family: table
  source: model-written
  text: |
    Imre and Jana contest a prize simultaneously. Injuries show up as negative entries, so there is no need to change any signs.

    | Imre \ Jana | Hawk    | Dove  |
    |-------------|---------|-------|
    | Hawk        | (-3,-2) | (6,1) |
    | Dove        | (0,5)   | (3,3) |

    Find all equilibria.
  players: [Imre, Jana]
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-3, -2]
    - [6, 1]
  - - [0, 5]
    - [3, 3]

- id: table-remark-a-199-plain
  family: table
  source: model-written
  text: |
    A Kiosk and a Lido decide separately about winter opening. The Lido's manager compiled the table and politely put the Kiosk's profit first.

                  Lido: Open   Lido: Shut
    Kiosk: Open   (5,7)        (-2,0)
    Kiosk: Shut   (0,4)        (0,0)

    Find the Nash equilibria.
  players: [Kiosk, Lido]
  strategies:
  - [Open, Shut]
  - [Open, Shut]
  payoffs:
  - - [5, 7]
    - [-2, 0]
  - - [0, 4]
    - [0, 0]

- id: table-remark-a-200-plain
  family: table
  source: model-written
  text: |
    Mei and Noel choose project formats simultaneously. The teacher marks Mei's work first, which changes neither grade.

    | Mei \ Noel | Essay  | Poster | Video  |
    |------------|--------|--------|--------|
    | Essay      | (4, 4) | (2, 3) | (1, 5) |
    | Poster     | (3, 1) | (6, 5) | (2, 2) |

    Find the pure equilibria.
  players: [Mei, Noel]
  strategies:
  - [Essay, Poster]
  - [Essay, Poster, Video]
  payoffs:
  - - [4, 4]
    - [2, 3]
    - [1, 5]
  - - [3, 1]
    - [6, 5]
    - [2, 2]

