# Model-written, model-labelled.
- id: table-remark-c-001
  family: table
  source: model-written
  known_gap: true
  text: |2
    A union and management pick their stances simultaneously.

    +--------------------+--------+---------+
    | Union \ Management | Resist | Concede |
    +--------------------+--------+---------+
    | Strike             | -4, -2 | 1, 7    |
    | Settle             | 6, 2   | 3, 4    |
    +--------------------+--------+---------+

    Careful: management's payoff is the one before the comma, and the union's comes after. Find every Nash equilibrium.
  players: ["Union", "Management"]
  strategies: [["Strike", "Settle"], ["Resist", "Concede"]]
  payoffs: [[[-2, -4], [7, 1]], [[2, 6], [4, 3]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-002-plain
  family: table
  source: model-written
  text: |2
    Two flatmates have the following payoffs and choose without seeing each other. Each keeps only his or her own payoff; nothing is pooled or shared.

    Tariq \ Moira    Clean    Relax
    Clean            (4,4)    (1,6)
    Relax            (5,2)    (0,0)

    Calculate the mixed equilibrium.
  players: ["Tariq", "Moira"]
  strategies: [["Clean", "Relax"], ["Clean", "Relax"]]
  payoffs: [[[4, 4], [1, 6]], [[5, 2], [0, 0]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-003
  family: table
  source: model-written
  known_gap: true
  text: |2
    Nadia and Owen show fingers at the same moment, and Owen pays Nadia the amount in the table. Tonight they have agreed that the stakes are doubled whenever Owen shows Two.

    Nadia \ Owen    One    Two
    One             2      -3
    Two             -3     4

    Who does the game favour?
  players: ["Nadia", "Owen"]
  strategies: [["One", "Two"], ["One", "Two"]]
  payoffs: [[2, -6], [-3, 8]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-004-plain
  family: table
  source: model-written
  text: |2
    Two children play for marbles, and the entries are what Kofi wins from Annika. There used to be a one-marble charge for picking Shell, but they scrapped it.

    +---------------+-------+-------+
    | Kofi \ Annika | Stone | Shell |
    +---------------+-------+-------+
    | Stone         | 3     | -5    |
    | Shell         | -2    | 4     |
    +---------------+-------+-------+

    Is the game fair?
  players: ["Kofi", "Annika"]
  strategies: [["Stone", "Shell"], ["Stone", "Shell"]]
  payoffs: [[3, -5], [-2, 4]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-005
  family: table
  source: model-written
  known_gap: true
  text: |2
    In a zero-sum war game the payoffs to General Okoro are as follows.

    | General Okoro \ General Weiss | Dig in | Flank |
    |-------------------------------|--------|-------|
    | Ridge                         | 2      | -3    |
    | Valley                        | -1     | 4     |

    Weiss has a spy in the camp, as everyone knows, and learns Okoro's order before issuing his own. What will happen?
  players: ["General Okoro", "General Weiss"]
  tree:
    player: "General Okoro"
    moves:
      "Ridge":
        player: "General Weiss"
        moves: {"Dig in": [2, -2], "Flank": [-3, 3]}
      "Valley":
        player: "General Weiss"
        moves: {"Dig in": [-1, 1], "Flank": [4, -4]}
  note: "The row player moves first and is observed."

- id: table-remark-c-006
  family: table
  source: model-written
  known_gap: true
  text: |2
    Kestrel and Osprey set prices at the same time, and the cells show their profits.

    | Kestrel \ Osprey | High    | Medium  | Low    |
    |------------------|---------|---------|--------|
    | High             | (9, 9)  | (4, 11) | (1, 8) |
    | Low              | (10, 2) | (6, 5)  | (3, 3) |

    Osprey's billing software cannot handle Medium, which takes that option off the table. Identify the Nash equilibria of what remains.
  players: ["Kestrel", "Osprey"]
  strategies: [["High", "Low"], ["High", "Low"]]
  payoffs: [[[9, 9], [1, 8]], [[10, 2], [3, 3]]]
  note: "One option is barred."

- id: table-remark-c-007-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table lists Rowan's gains in a zero-sum game. Rowan writes his choice down first, but the paper stays folded until Celeste has made hers.

    | Rowan \ Celeste | Left | Middle | Right |
    |-----------------|------|--------|-------|
    | Top             | 1    | 4      | -2    |
    | Bottom          | 3    | -1     | 5     |

    How should they play?
  players: ["Rowan", "Celeste"]
  strategies: [["Top", "Bottom"], ["Left", "Middle", "Right"]]
  payoffs: [[1, 4, -2], [3, -1, 5]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-008
  family: table
  source: model-written
  known_gap: true
  text: |2
    A designer and a coder decide separately how to spend the weekend on their app. The table gives the venture's total profit in thousands, which they divide down the middle.

    +------------------+-----+--------+---------+
    | Designer \ Coder | Web | Mobile | Desktop |
    +------------------+-----+--------+---------+
    | Sketch           | 12  | 8      | 4       |
    | Prototype        | 6   | 20     | 10      |
    +------------------+-----+--------+---------+

    Which outcomes are stable?
  players: ["Designer", "Coder"]
  strategies: [["Sketch", "Prototype"], ["Web", "Mobile", "Desktop"]]
  payoffs: [[[6, 6], [4, 4], [2, 2]], [[3, 3], [10, 10], [5, 5]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-009
  family: table
  source: model-written
  known_gap: true
  text: |2
    A van driver and a cyclist set off across town at the same time.

    |                    | Cyclist: Bridge | Cyclist: Towpath | Cyclist: High Street |
    |--------------------|-----------------|------------------|----------------------|
    | Van driver: Bridge | 30,25           | 18,22            | 20,28                |
    | Van driver: Tunnel | 24,15           | 24,21            | 26,27                |

    Cells give their respective journey times in minutes, and both are in a hurry. Find the pure equilibria.
  players: ["Van driver", "Cyclist"]
  strategies: [["Bridge", "Tunnel"], ["Bridge", "Towpath", "High Street"]]
  payoffs: [[[-30, -25], [-18, -22], [-20, -28]], [[-24, -15], [-24, -21], [-26, -27]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-010-plain
  family: table
  source: model-written
  text: |2
    In this zero-sum exercise the payoffs are the attacker's.

                        Defender
                        Radar    Trenches    Reserve
    Attacker    Air     -2       6           1
                Land    5        -3          2

    The defender asked the umpire to ban Air, and the request was turned down. Find optimal strategies for both sides.
  players: ["Attacker", "Defender"]
  strategies: [["Air", "Land"], ["Radar", "Trenches", "Reserve"]]
  payoffs: [[-2, 6, 1], [5, -3, 2]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-011
  family: table
  source: model-written
  text: |2
    This is from my OR homework and is supposed to be zero-sum. The numbers are the shopkeeper's weekly stock losses in pounds.

    Shopkeeper \ Shoplifter    Perfume    Razors    Wine
    Watch door                 10         45        30
    Watch aisles               60         5         20

    Can someone show me the graphical method on it?
  players: ["Shopkeeper", "Shoplifter"]
  strategies: [["Watch door", "Watch aisles"], ["Perfume", "Razors", "Wine"]]
  payoffs: [[-10, -45, -30], [-60, -5, -20]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-012
  family: table
  source: model-written
  text: |2
    Consider the following zero-sum game between two tennis partners.

    +--------------+-----+----------+
    | Tomas \ Yuki | Net | Baseline |
    +--------------+-----+----------+
    | Lob          | 3   | -4       |
    | Drive        | -2  | 6        |
    +--------------+-----+----------+

    Contrary to the usual convention, the matrix is written in terms of Yuki's winnings. Is there a saddle point?
  players: ["Yuki", "Tomas"]
  strategies: [["Net", "Baseline"], ["Lob", "Drive"]]
  payoffs: [[3, -2], [-4, 6]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-013-plain
  family: table
  source: model-written
  text: |2
    Ilse and Bruno plan their Sunday without consulting each other. Bruno's payoff is the second in each pair, Ilse's the first.

    | Ilse (rows) / Bruno (columns) | Hike  | Swim  | Read  |
    |-------------------------------|-------|-------|-------|
    | Hike                          | (5,3) | (1,2) | (2,1) |
    | Swim                          | (0,0) | (4,6) | (1,2) |

    Is any strategy strictly dominated?
  players: ["Ilse", "Bruno"]
  strategies: [["Hike", "Swim"], ["Hike", "Swim", "Read"]]
  payoffs: [[[5, 3], [1, 2], [2, 1]], [[0, 0], [4, 6], [1, 2]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-014
  family: table
  source: model-written
  known_gap: true
  text: |2
    The matrix gives Hugo's winnings from Lena in a simplified betting game with simultaneous choices.

    +-------------+------+------+
    | Hugo \ Lena | Call | Fold |
    +-------------+------+------+
    | Raise       | 8    | 3    |
    | Check       | -2   | 1    |
    +-------------+------+------+

    A house rule not reflected above makes Hugo hand Lena 2 chips whenever he chooses Raise. Compute the value.
  players: ["Hugo", "Lena"]
  strategies: [["Raise", "Check"], ["Call", "Fold"]]
  payoffs: [[6, 1], [-2, 1]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-015
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table gives utilities for a tenant and a landlord, in that order. The landlord's letter stating the new rent arrives first, and the tenant replies after reading it.

    |               | Landlord: Raise | Landlord: Freeze | Landlord: Cut |
    |---------------|-----------------|------------------|---------------|
    | Tenant: Renew | 1,8             | 4,6              | 6,3           |
    | Tenant: Leave | 2,2             | 2,1              | 2,0           |

    What is the subgame perfect outcome?
  players: ["Tenant", "Landlord"]
  tree:
    player: "Landlord"
    moves:
      "Raise":
        player: "Tenant"
        moves: {"Renew": [1, 8], "Leave": [2, 2]}
      "Freeze":
        player: "Tenant"
        moves: {"Renew": [4, 6], "Leave": [2, 1]}
      "Cut":
        player: "Tenant"
        moves: {"Renew": [6, 3], "Leave": [2, 0]}
  note: "The column player moves first and is observed."

- id: table-remark-c-016
  family: table
  source: model-written
  text: |2
    Profits from a one-off simultaneous negotiation appear below. Read the right-hand figure as the supplier's and the left-hand figure as the retailer's.

    Supplier \ Retailer    Stock    Decline
    Premium                (8,5)    (0,-3)
    Basic                  (3,6)    (1,0)

    What do you expect them to do?
  players: ["Supplier", "Retailer"]
  strategies: [["Premium", "Basic"], ["Stock", "Decline"]]
  payoffs: [[[5, 8], [-3, 0]], [[6, 3], [0, 1]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-017
  family: table
  source: model-written
  known_gap: true
  text: |2
    Amara and Jonas would like to eat together but have different favourites.

                      Jonas
                      Thai      Pizza
    Amara    Thai     (4, 2)    (0, 0)
             Pizza    (1, 1)    (2, 5)

    Jonas gets off work earlier, sits down at a restaurant, and texts Amara where he is before she chooses. Where do they end up?
  players: ["Amara", "Jonas"]
  tree:
    player: "Jonas"
    moves:
      "Thai":
        player: "Amara"
        moves: {"Thai": [4, 2], "Pizza": [1, 1]}
      "Pizza":
        player: "Amara"
        moves: {"Thai": [0, 0], "Pizza": [2, 5]}
  note: "The column player moves first and is observed."

- id: table-remark-c-018
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two airlines decide simultaneously, earning the millions shown. The figures leave out a landing licence of 3 million that Skyhop must buy from the airport if it plays Enter.

                          Aerolux
                          Cut fares    Keep fares
    Skyhop    Enter       (-2,3)       (6,5)
              Stay out    (0,8)        (0,12)

    Find the equilibrium once this is counted.
  players: ["Skyhop", "Aerolux"]
  strategies: [["Enter", "Stay out"], ["Cut fares", "Keep fares"]]
  payoffs: [[[-5, 3], [3, 5]], [[0, 8], [0, 12]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-019-plain
  family: table
  source: model-written
  text: |2
    A ferry line and a railway post fares simultaneously and earn the profits shown.

    | Ferry \ Railway | Cheap  | Standard | Dear   |
    |-----------------|--------|----------|--------|
    | Cheap           | (2, 3) | (5, 4)   | (7, 2) |
    | Dear            | (1, 6) | (4, 7)   | (8, 5) |

    A levy on Cheap tickets was debated in parliament but never became law. Use iterated dominance to solve the game.
  players: ["Ferry", "Railway"]
  strategies: [["Cheap", "Dear"], ["Cheap", "Standard", "Dear"]]
  payoffs: [[[2, 3], [5, 4], [7, 2]], [[1, 6], [4, 7], [8, 5]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-020
  family: table
  source: model-written
  text: |2
    My lecturer has the odd habit of writing each cell as (column player, row player), and this one is no exception.

    +--------------+-------+----------+--------+
    | Olga \ Pedro | Opera | Football | Cinema |
    +--------------+-------+----------+--------+
    | Opera        | 2, 5  | 0, 1     | 1, 0   |
    | Football     | -1, 0 | 6, 3     | 2, 1   |
    +--------------+-------+----------+--------+

    Which of Pedro's strategies are dominated?
  players: ["Olga", "Pedro"]
  strategies: [["Opera", "Football"], ["Opera", "Football", "Cinema"]]
  payoffs: [[[5, 2], [1, 0], [0, 1]], [[0, -1], [3, 6], [1, 2]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-021
  family: table
  source: model-written
  text: |2
    A penalty kick is a strictly competitive contest, with both players committing at the same instant. Our analyst tabulated the striker's payoff, namely her percentage chance of scoring.

    Goalkeeper \ Striker    Left    Centre    Right
    Dive left               55      80        92
    Dive right              94      78        60

    What mix should each use?
  players: ["Striker", "Goalkeeper"]
  strategies: [["Left", "Centre", "Right"], ["Dive left", "Dive right"]]
  payoffs: [[55, 94], [80, 78], [92, 60]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-022-plain
  family: table
  source: model-written
  text: |2
    Farid and Greta choose at the same time. Every entry is a loss for Greta and an equal gain for Farid.

    +---------------+------+------+
    | Farid \ Greta | East | West |
    +---------------+------+------+
    | North         | 6    | -1   |
    | South         | -2   | 3    |
    +---------------+------+------+

    Find the value of the game.
  players: ["Farid", "Greta"]
  strategies: [["North", "South"], ["East", "West"]]
  payoffs: [[6, -1], [-2, 3]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-023
  family: table
  source: model-written
  known_gap: true
  text: |2
    Solve the two-person zero-sum game whose payoff matrix for Player A is printed below.

                      Player B
                      B1    B2    B3
    Player A    A1    3     7     -1
                A2    5     -2    4

    Erratum: the entry in row A2, column B1 should read -5.
  players: ["Player A", "Player B"]
  strategies: [["A1", "A2"], ["B1", "B2", "B3"]]
  payoffs: [[3, 7, -1], [-5, -2, 4]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-024
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two cement makers choose plant sizes, with profits (Norvik, Castellan) as shown.

    | Norvik \ Castellan | Large | Small |
    |--------------------|-------|-------|
    | Large              | 1, 1  | 7, 3  |
    | Small              | 3, 8  | 5, 5  |

    Norvik breaks ground a year ahead, and Castellan decides with the finished plant in plain view. Solve by backward induction.
  players: ["Norvik", "Castellan"]
  tree:
    player: "Norvik"
    moves:
      "Large":
        player: "Castellan"
        moves: {"Large": [1, 1], "Small": [7, 3]}
      "Small":
        player: "Castellan"
        moves: {"Large": [3, 8], "Small": [5, 5]}
  note: "The row player moves first and is observed."

- id: table-remark-c-025
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two towns on one lake set their sewage policies independently. What you see in each box is the annual clean-up bill in millions for Upton, followed by that for Downham.

    | Upton (rows) / Downham (columns) | Treat | Dump |
    |----------------------------------|-------|------|
    | Treat                            | 4,5   | 9,3  |
    | Dump                             | 2,11  | 8,9  |

    Predict the outcome.
  players: ["Upton", "Downham"]
  strategies: [["Treat", "Dump"], ["Treat", "Dump"]]
  payoffs: [[[-4, -5], [-9, -3]], [[-2, -11], [-8, -9]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-026-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two suspects are interviewed at the same time.

    +-----------------------+------+------------+
    | Suspect A \ Suspect B | Talk | Keep quiet |
    +-----------------------+------+------------+
    | Talk                  | 1,1  | 5,0        |
    | Keep quiet            | 0,5  | 3,3        |
    +-----------------------+------+------------+

    These numbers are utilities rather than prison terms, so bigger is better. Explain why the equilibrium is inefficient.
  players: ["Suspect A", "Suspect B"]
  strategies: [["Talk", "Keep quiet"], ["Talk", "Keep quiet"]]
  payoffs: [[[1, 1], [5, 0]], [[0, 5], [3, 3]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-027
  family: table
  source: model-written
  known_gap: true
  text: |2
    Neighbouring farmers face this profit table.

    | Farmer Ade (rows) / Farmer Bell (columns) | Organic | Spray |
    |-------------------------------------------|---------|-------|
    | Organic                                   | 5, 5    | 1, 7  |
    | Spray                                     | 8, 2    | 3, 3  |

    On top of these amounts, the ministry now gives 4 to any farmer who goes Organic. Is it still a prisoner's dilemma?
  players: ["Farmer Ade", "Farmer Bell"]
  strategies: [["Organic", "Spray"], ["Organic", "Spray"]]
  payoffs: [[[9, 9], [5, 7]], [[8, 6], [3, 3]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-028
  family: table
  source: model-written
  known_gap: true
  text: |2
    Ines and Rafael have lost each other in Lisbon and neither phone works. They feel exactly alike about every outcome, so one utility number serves for the two of them.

    +---------------+---------+--------+
    | Ines \ Rafael | Station | Museum |
    +---------------+---------+--------+
    | Station       | 5       | 0      |
    | Museum        | 1       | 8      |
    +---------------+---------+--------+

    List all Nash equilibria.
  players: ["Ines", "Rafael"]
  strategies: [["Station", "Museum"], ["Station", "Museum"]]
  payoffs: [[[5, 5], [0, 0]], [[1, 1], [8, 8]]]
  note: "Both players get the number."

- id: table-remark-c-029-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Stavros pays Mei the sum in the cell they jointly select by sealed choices. Naturally, Stavros would like that number to be as small as he can make it.

    Mei \ Stavros    Buy    Wait
    Hold             7      2
    Sell             1      5

    What is his best mixed strategy?
  players: ["Mei", "Stavros"]
  strategies: [["Hold", "Sell"], ["Buy", "Wait"]]
  payoffs: [[7, 2], [1, 5]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-030
  family: table
  source: model-written
  known_gap: true
  text: |2
    A convoy and a submarine choose their positions in secret, and their aims are exactly opposed.

    |                       | Submarine: Inshore | Submarine: Offshore |
    |-----------------------|--------------------|---------------------|
    | Convoy: Coastal route | 7                  | 2                   |
    | Convoy: Open sea      | 1                  | 5                   |

    Each figure is the number of ships the convoy can expect to have sunk. How often should it take the coastal route?
  players: ["Convoy", "Submarine"]
  strategies: [["Coastal route", "Open sea"], ["Inshore", "Offshore"]]
  payoffs: [[-7, -2], [-1, -5]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-031
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two countries choose trade policy at once, and their gains before any compensation are shown. Under a treaty, Eastland has to transfer 4 to Westmark if Eastland picks Tariff while Westmark stays Open.

    Eastland \ Westmark    Open      Tariff
    Open                   (10,8)    (3,11)
    Tariff                 (13,2)    (5,4)

    Analyse the game with the treaty in force.
  players: ["Eastland", "Westmark"]
  strategies: [["Open", "Tariff"], ["Open", "Tariff"]]
  payoffs: [[[10, 8], [3, 11]], [[9, 6], [5, 4]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-032-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    A baker and a grocer choose opening hours independently. All running costs have been subtracted already, so the pairs are net profits for baker and grocer respectively.

    | Baker (rows) / Grocer (columns) | Early | Late |
    |---------------------------------|-------|------|
    | Early                           | 3,2   | 6,4  |
    | Late                            | 5,7   | 1,1  |

    Find the equilibria in pure and mixed strategies.
  players: ["Baker", "Grocer"]
  strategies: [["Early", "Late"], ["Early", "Late"]]
  payoffs: [[[3, 2], [6, 4]], [[5, 7], [1, 1]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-033
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two detergent brands divide a fixed market between them and plan their campaigns independently.

    | Brightwash (rows) / Sudso (columns) | Posters | Radio |
    |-------------------------------------|---------|-------|
    | Coupons                             | 35      | 58    |
    | Television                          | 62      | 44    |

    The cell shows the percentage of that market going to Sudso, with Brightwash taking whatever is left. Solve the game.
  players: ["Sudso", "Brightwash"]
  strategies: [["Posters", "Radio"], ["Coupons", "Television"]]
  payoffs: [[35, 62], [58, 44]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-034-plain
  family: table
  source: model-written
  text: |2
    Helix's board meets on Monday and Quanta's on Thursday, but neither decision is disclosed until the following week. Profits are tabulated below.

    | Helix (rows) / Quanta (columns) | Invest | Wait |
    |---------------------------------|--------|------|
    | Invest                          | 2,3    | 9,1  |
    | Wait                            | 1,8    | 4,4  |

    What should each firm do?
  players: ["Helix", "Quanta"]
  strategies: [["Invest", "Wait"], ["Invest", "Wait"]]
  payoffs: [[[2, 3], [9, 1]], [[1, 8], [4, 4]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-035
  family: table
  source: model-written
  known_gap: true
  text: |2
    An old coaching manual rates the batter's advantage in this zero-sum duel. The league has since outlawed the Spitball, so the pitcher cannot throw it.

    | Batter \ Pitcher | Fastball | Curve | Spitball |
    |------------------|----------|-------|----------|
    | Swing early      | 4        | -1    | -3       |
    | Swing late       | -2       | 3     | -4       |

    Find today's equilibrium.
  players: ["Batter", "Pitcher"]
  strategies: [["Swing early", "Swing late"], ["Fastball", "Curve"]]
  payoffs: [[4, -1], [-2, 3]]
  note: "One option is barred."

- id: table-remark-c-036
  family: table
  source: model-written
  known_gap: true
  text: |2
    Priya wins from Colm the number of tokens shown. Colm must name his colour aloud, and only then does Priya pick.

    +--------------+-----+-------+------+
    | Priya \ Colm | Red | Green | Blue |
    +--------------+-----+-------+------+
    | Odd          | 5   | -2    | 1    |
    | Even         | -3  | 4     | 0    |
    +--------------+-----+-------+------+

    Determine the result under best play.
  players: ["Priya", "Colm"]
  tree:
    player: "Colm"
    moves:
      "Red":
        player: "Priya"
        moves: {"Odd": [5, -5], "Even": [-3, 3]}
      "Green":
        player: "Priya"
        moves: {"Odd": [-2, 2], "Even": [4, -4]}
      "Blue":
        player: "Priya"
        moves: {"Odd": [1, -1], "Even": [0, 0]}
  note: "The column player moves first and is observed."

- id: table-remark-c-037-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Apex takes from Zenith the number of accounts shown below, with both firms moving at once.

    Apex \ Zenith    Bundle    Rebrand
    Discount         4         -3
    Advertise        -1        2

    A misprint in the first edition has already been put right in this table. Determine the minimax strategies.
  players: ["Apex", "Zenith"]
  strategies: [["Discount", "Advertise"], ["Bundle", "Rebrand"]]
  payoffs: [[4, -3], [-1, 2]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-038
  family: table
  source: model-written
  known_gap: true
  text: |2
    Marta and Declan each lay a card face down, then turn them over together. The table records how many euros Marta is out of pocket to Declan afterwards.

                       Declan
                       Spades    Diamonds
    Marta    Clubs     4         -2
             Hearts    -1        3

    Find the optimal mixed strategies.
  players: ["Marta", "Declan"]
  strategies: [["Clubs", "Hearts"], ["Spades", "Diamonds"]]
  payoffs: [[-4, 2], [1, -3]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-039
  family: table
  source: model-written
  known_gap: true
  text: |2
    I copied this game off the whiteboard and can't match the posted answer.

    | Sana \ Wim | Work   | Shirk  |
    |------------|--------|--------|
    | Work       | (6, 6) | (1, 7) |
    | Shirk      | (7, 1) | (2, 2) |

    Edit: I got one number wrong, Wim's payoff when Sana works and he shirks is 4, not 7. What are the equilibria then?
  players: ["Sana", "Wim"]
  strategies: [["Work", "Shirk"], ["Work", "Shirk"]]
  payoffs: [[[6, 6], [1, 4]], [[7, 1], [2, 2]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-040
  family: table
  source: model-written
  known_gap: true
  text: |2
    Vince and Lou are questioned in separate rooms. The pairs are years behind bars, Vince's and then Lou's.

    |                | Lou: Confess | Lou: Deny |
    |----------------|--------------|-----------|
    | Vince: Confess | 6,6          | 1,9       |
    | Vince: Deny    | 10,0         | 2,2       |

    Does either have a dominant strategy?
  players: ["Vince", "Lou"]
  strategies: [["Confess", "Deny"], ["Confess", "Deny"]]
  payoffs: [[[-6, -6], [-1, -9]], [[-10, 0], [-2, -2]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-041
  family: table
  source: model-written
  text: |2
    Here's a zero-sum card game from our family holidays. Elspeth kept the score sheet, so each number is her own net win on the hand.

    | Ravi (rows) / Elspeth (columns) | Ace | Jack | Ten |
    |---------------------------------|-----|------|-----|
    | King                            | 1   | -3   | 4   |
    | Queen                           | -2  | 5    | -1  |

    How should Ravi randomise?
  players: ["Elspeth", "Ravi"]
  strategies: [["Ace", "Jack", "Ten"], ["King", "Queen"]]
  payoffs: [[1, -2], [-3, 5], [4, -1]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-042
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two platforms each commission one flagship show and earn the profits below.

                          Vidora
                          Drama     Comedy    Sport
    Streamly    Drama     (2, 2)    (6, 5)    (5, 7)
                Comedy    (7, 4)    (1, 1)    (4, 6)

    Vidora has the luxury of waiting to see what Streamly has launched. Does going second help it?
  players: ["Streamly", "Vidora"]
  tree:
    player: "Streamly"
    moves:
      "Drama":
        player: "Vidora"
        moves: {"Drama": [2, 2], "Comedy": [6, 5], "Sport": [5, 7]}
      "Comedy":
        player: "Vidora"
        moves: {"Drama": [7, 4], "Comedy": [1, 1], "Sport": [4, 6]}
  note: "The row player moves first and is observed."

- id: table-remark-c-043
  family: table
  source: model-written
  known_gap: true
  text: |2
    Payoffs to a worker and an employer are shown in that order. This is not a simultaneous game: the employer leads, and the worker observes the contract and follows.

    |                     | Employer: Bonus | Employer: Flat wage |
    |---------------------|-----------------|---------------------|
    | Worker: High effort | (6, 7)          | (1, 9)              |
    | Worker: Low effort  | (4, 0)          | (3, 2)              |

    Find the subgame perfect equilibrium.
  players: ["Worker", "Employer"]
  tree:
    player: "Employer"
    moves:
      "Bonus":
        player: "Worker"
        moves: {"High effort": [6, 7], "Low effort": [4, 0]}
      "Flat wage":
        player: "Worker"
        moves: {"High effort": [1, 9], "Low effort": [3, 2]}
  note: "The column player moves first and is observed."

- id: table-remark-c-044
  family: table
  source: model-written
  text: |2
    Customs and a smuggler each pick a location without knowing the other's plan.

                           Smuggler
                           By sea    By air
    Customs    Port        -6        8
               Airfield    5         -4

    All amounts are stated from the smuggler's side: what he makes, customs loses. Work out the equilibrium probabilities.
  players: ["Smuggler", "Customs"]
  strategies: [["By sea", "By air"], ["Port", "Airfield"]]
  payoffs: [[-6, 5], [8, -4]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-045-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two parties file sealed manifestos on the same day, with the payoffs below. Despite its name, the Leader Party doesn't get to move first.

    |                      | Reform Party: Left | Reform Party: Centre | Reform Party: Right |
    |----------------------|--------------------|----------------------|---------------------|
    | Leader Party: Left   | 2,3                | 1,6                  | 5,4                 |
    | Leader Party: Centre | 6,2                | 4,4                  | 7,1                 |

    What does iterated dominance predict?
  players: ["Leader Party", "Reform Party"]
  strategies: [["Left", "Centre"], ["Left", "Centre", "Right"]]
  payoffs: [[[2, 3], [1, 6], [5, 4]], [[6, 2], [4, 4], [7, 1]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-046
  family: table
  source: model-written
  text: |2
    A sysadmin has time to patch only one server before an intruder strikes blind. The grid shows hours of downtime, which the sysadmin wants to keep down and the intruder wants to drive up.

                              Intruder
                              Hit mail    Hit web
    Sysadmin    Patch mail    1           9
                Patch web     6           2

    Find the security strategies.
  players: ["Sysadmin", "Intruder"]
  strategies: [["Patch mail", "Patch web"], ["Hit mail", "Hit web"]]
  payoffs: [[-1, -9], [-6, -2]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-047
  family: table
  source: model-written
  known_gap: true
  text: |2
    Treat the weather as a hostile opponent in a zero-sum game. The table contains the tonnes of crop the grower sees ruined in each case.

                        Weather
                        Drought    Flood
    Grower    Wheat     40         15
              Barley    20         35

    What planting mix do you recommend?
  players: ["Grower", "Weather"]
  strategies: [["Wheat", "Barley"], ["Drought", "Flood"]]
  payoffs: [[-40, -15], [-20, -35]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-048-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two speed skaters play a zero-sum tactical game with Lotte's payoffs shown. Both know the entire table in advance, though not what the other will pick.

                     Samir
                     Inside    Outside
    Lotte    Fast    2         -1
             Slow    -3        4

    Find the equilibrium.
  players: ["Lotte", "Samir"]
  strategies: [["Fast", "Slow"], ["Inside", "Outside"]]
  payoffs: [[2, -1], [-3, 4]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-049
  family: table
  source: model-written
  text: |2
    An author and a publisher act simultaneously. The publisher's accountant prepared this table and put the publisher's return first in every cell, the author's second.

    +--------------------+---------+---------+
    | Author \ Publisher | Promote | Shelve  |
    +--------------------+---------+---------+
    | Revise             | (9, 6)  | (1, -2) |
    | Refuse             | (4, 7)  | (0, 1)  |
    +--------------------+---------+---------+

    Find the best responses.
  players: ["Author", "Publisher"]
  strategies: [["Revise", "Refuse"], ["Promote", "Shelve"]]
  payoffs: [[[6, 9], [-2, 1]], [[7, 4], [1, 0]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-050-plain
  family: table
  source: model-written
  text: |2
    Here are the server's payoffs in a zero-sum model of a serve. Commentators claim the receiver can read the toss and react, but assume she can't.

                      Receiver
                      Lean wide    Stay central
    Server    Wide    -2           5
              Body    3            -1

    How often should the serve go wide?
  players: ["Server", "Receiver"]
  strategies: [["Wide", "Body"], ["Lean wide", "Stay central"]]
  payoffs: [[-2, 5], [3, -1]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-051
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table shows pre-tax profits in a simultaneous capacity game. Half of the importer's profit is taken in tax, while the domestic firm is exempt.

    | Domestic firm (rows) / Importer (columns) | Expand | Hold |
    |-------------------------------------------|--------|------|
    | Expand                                    | 4,6    | 12,2 |
    | Hold                                      | 6,14   | 8,10 |

    Write down the after-tax game and its equilibria.
  players: ["Domestic firm", "Importer"]
  strategies: [["Expand", "Hold"], ["Expand", "Hold"]]
  payoffs: [[[4, 3], [12, 1]], [[6, 7], [8, 5]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-052
  family: table
  source: model-written
  known_gap: true
  text: |2
    With the radio dead, a pilot and a controller must each guess what the other will do. This is a game of pure common interest in which each of them receives the payoff listed.

    Pilot \ Controller    Clear above    Clear below
    Climb                 10             -20
    Descend               -15            6

    Which equilibrium is Pareto dominant?
  players: ["Pilot", "Controller"]
  strategies: [["Climb", "Descend"], ["Clear above", "Clear below"]]
  payoffs: [[[10, 10], [-20, -20]], [[-15, -15], [6, 6]]]
  note: "Both players get the number."

- id: table-remark-c-053-plain
  family: table
  source: model-written
  text: |2
    Bashir pays Odile according to the table after both reveal a symbol. A negative number just means the payment runs the other way.

    |               | Bashir: Dot | Bashir: Dash | Bashir: Cross |
    |---------------|-------------|--------------|---------------|
    | Odile: Circle | -1          | 3            | 2             |
    | Odile: Square | 4           | -2           | 1             |

    Which of Bashir's symbols go unused in equilibrium?
  players: ["Odile", "Bashir"]
  strategies: [["Circle", "Square"], ["Dot", "Dash", "Cross"]]
  payoffs: [[-1, 3, 2], [4, -2, 1]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-054
  family: table
  source: model-written
  known_gap: true
  text: |2
    Yards gained by the offence, and conceded by the defence, are listed here.

    +-------------------+-------+------+-----+
    | Offence \ Defence | Blitz | Zone | Man |
    +-------------------+-------+------+-----+
    | Run               | 6     | 2    | 4   |
    | Pass              | -3    | 8    | 5   |
    +-------------------+-------+------+-----+

    The defence lines up first and can't change, and the offence calls its play having read the formation. Which formation is best?
  players: ["Offence", "Defence"]
  tree:
    player: "Defence"
    moves:
      "Blitz":
        player: "Offence"
        moves: {"Run": [6, -6], "Pass": [-3, 3]}
      "Zone":
        player: "Offence"
        moves: {"Run": [2, -2], "Pass": [8, -8]}
      "Man":
        player: "Offence"
        moves: {"Run": [4, -4], "Pass": [5, -5]}
  note: "The column player moves first and is observed."

- id: table-remark-c-055-plain
  family: table
  source: model-written
  text: |2
    Two ice-cream vendors independently choose a pitch and make the daily profits shown.

    | Vendor One (rows) / Vendor Two (columns) | Pier | Park |
    |------------------------------------------|------|------|
    | Pier                                     | 2,2  | 7,4  |
    | Park                                     | 5,8  | 1,1  |

    The council's charge of 2 for the Pier is already built into these figures. Where do they set up?
  players: ["Vendor One", "Vendor Two"]
  strategies: [["Pier", "Park"], ["Pier", "Park"]]
  payoffs: [[[2, 2], [7, 4]], [[5, 8], [1, 1]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-056-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two dancers improvise at the same instant, with payoffs for Jun and Marisol in that order. Marisol dislikes going Solo, but it remains open to her and the table accounts for her distaste.

    | Jun \ Marisol | Lead | Follow | Solo |
    |---------------|------|--------|------|
    | Lead          | 0,0  | 5,3    | 1,2  |
    | Follow        | 3,6  | 1,1    | 2,2  |

    Find the pure Nash equilibria.
  players: ["Jun", "Marisol"]
  strategies: [["Lead", "Follow"], ["Lead", "Follow", "Solo"]]
  payoffs: [[[0, 0], [5, 3], [1, 2]], [[3, 6], [1, 1], [2, 2]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-057
  family: table
  source: model-written
  known_gap: true
  text: |2
    The cells show the cash that Gwen and Idris take home from a lab experiment.

    +--------------+-------+------+
    | Gwen \ Idris | Share | Grab |
    +--------------+-------+------+
    | Share        | 4, 4  | 0, 6 |
    | Grab         | 7, 1  | 2, 2 |
    +--------------+-------+------+

    Gwen is an altruist whose utility is her cash plus his, whereas Idris cares only for his own. Solve the game in utilities.
  players: ["Gwen", "Idris"]
  strategies: [["Share", "Grab"], ["Share", "Grab"]]
  payoffs: [[[8, 4], [6, 6]], [[8, 1], [4, 2]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-058
  family: table
  source: model-written
  text: |2
    Beatrix and Anselm reveal their tokens together.

    | Beatrix (rows) / Anselm (columns) | Oak | Ash | Elm |
    |-----------------------------------|-----|-----|-----|
    | Gold                              | 2   | -4  | 5   |
    | Silver                            | -3  | 6   | 1   |

    A positive entry means money leaves Beatrix's purse for Anselm's, and a negative one means the opposite. What is the game worth to Beatrix?
  players: ["Beatrix", "Anselm"]
  strategies: [["Gold", "Silver"], ["Oak", "Ash", "Elm"]]
  payoffs: [[-2, 4, -5], [3, -6, -1]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-059-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    A raider and a garrison with opposite aims choose plans at once. The numbers measure damage done by the raider, who wants as much of it as possible.

    Raider \ Garrison    Guard gate    Guard wall    Patrol
    Gate                 1             8             4
    Wall                 7             2             3

    Solve the game graphically.
  players: ["Raider", "Garrison"]
  strategies: [["Gate", "Wall"], ["Guard gate", "Guard wall", "Patrol"]]
  payoffs: [[1, 8, 4], [7, 2, 3]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-060
  family: table
  source: model-written
  known_gap: true
  text: |2
    Red and Blue play the zero-sum game below, with payoffs to Red.

    |         | Blue: B1 | Blue: B2 |
    |---------|----------|----------|
    | Red: R1 | 0        | 4        |
    | Red: R2 | 6        | -2       |

    To persuade Red to take part, Blue pays her a further 3 whatever the result. State the value of the resulting game.
  players: ["Red", "Blue"]
  strategies: [["R1", "R2"], ["B1", "B2"]]
  payoffs: [[3, 7], [9, 1]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-061
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two boats share a fishing ground, with earnings as tabulated.

                                Trawler Birgit
                                Restrain    Overfish
    Trawler Anna    Restrain    (8, 8)      (2, 11)
                    Overfish    (12, 3)     (4, 4)

    The coastguard then fines every boat that chooses Overfish 5, a sum still to be deducted. What is the equilibrium under the fine?
  players: ["Trawler Anna", "Trawler Birgit"]
  strategies: [["Restrain", "Overfish"], ["Restrain", "Overfish"]]
  payoffs: [[[8, 8], [2, 6]], [[7, 3], [-1, -1]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-062
  family: table
  source: model-written
  text: |2
    Consider this asymmetric stag hunt.

                      Abby
                      Stag     Hare
    Zoltan    Stag    (7,9)    (4,0)
              Hare    (0,3)    (2,5)

    Payoffs are listed alphabetically by player name, so Abby's precedes Zoltan's. Which equilibrium is risk dominant?
  players: ["Zoltan", "Abby"]
  strategies: [["Stag", "Hare"], ["Stag", "Hare"]]
  payoffs: [[[9, 7], [0, 4]], [[3, 0], [5, 2]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-063
  family: table
  source: model-written
  known_gap: true
  text: |2
    The hider's payoffs in a zero-sum game are given. Unfortunately the floorboards creak so loudly that the seeker always knows which place was chosen before setting out, and the hider is aware of it.

                       Seeker
                       Upstairs    Downstairs
    Hider    Attic     -3          2
             Cellar    4           -1

    What is the outcome?
  players: ["Hider", "Seeker"]
  tree:
    player: "Hider"
    moves:
      "Attic":
        player: "Seeker"
        moves: {"Upstairs": [-3, 3], "Downstairs": [2, -2]}
      "Cellar":
        player: "Seeker"
        moves: {"Upstairs": [4, -4], "Downstairs": [-1, 1]}
  note: "The row player moves first and is observed."

- id: table-remark-c-064
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two hospital wards separately set their admission policy. Entries are (infections on Ward A, infections on Ward B), and each ward is judged on its own cases alone.

                        Ward B
                        Screen    Skip
    Ward A    Screen    (2, 3)    (6, 8)
              Skip      (7, 5)    (12, 14)

    Is screening dominant?
  players: ["Ward A", "Ward B"]
  strategies: [["Screen", "Skip"], ["Screen", "Skip"]]
  payoffs: [[[-2, -3], [-6, -8]], [[-7, -5], [-12, -14]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-065
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two film studios choose release dates simultaneously. Not included in these profits is the 5 that a cinema chain pays to each studio if they pick the same season.

    Studio North \ Studio South    Summer    Winter
    Summer                         3,4       9,6
    Winter                         7,10      2,2

    Find all pure equilibria.
  players: ["Studio North", "Studio South"]
  strategies: [["Summer", "Winter"], ["Summer", "Winter"]]
  payoffs: [[[8, 9], [9, 6]], [[7, 10], [7, 7]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-066-plain
  family: table
  source: model-written
  text: |2
    Two shipping lines set rates simultaneously for the profits below.

                         Borealis
                         Collude    Undercut
    Atlas    Collude     8, 7       1, 10
             Undercut    11, 2      3, 3

    Atlas phones beforehand to wish its rival luck, revealing nothing about its plans. What is the equilibrium?
  players: ["Atlas", "Borealis"]
  strategies: [["Collude", "Undercut"], ["Collude", "Undercut"]]
  payoffs: [[[8, 7], [1, 10]], [[11, 2], [3, 3]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-067-plain
  family: table
  source: model-written
  text: |2
    Paloma and Ivor uncover coins together.

    | Paloma (rows) / Ivor (columns) | Heads | Tails |
    |--------------------------------|-------|-------|
    | Heads                          | 5     | -3    |
    | Tails                          | -4    | 2     |

    Although Ivor drew up the table, he entered everything as Paloma's winnings from him. Find her optimal strategy.
  players: ["Paloma", "Ivor"]
  strategies: [["Heads", "Tails"], ["Heads", "Tails"]]
  payoffs: [[5, -3], [-4, 2]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-068
  family: table
  source: model-written
  text: |2
    Two golfers commit to a plan for the last hole without conferring. The table has their expected strokes, and as always in golf each wants his own count low.

    | Golfer Kim \ Golfer Ross | Safe | Risky | Lay up |
    |--------------------------|------|-------|--------|
    | Safe                     | 4,4  | 4,3   | 5,5    |
    | Risky                    | 3,5  | 6,6   | 3,4    |

    Which strategy pairs are equilibria?
  players: ["Golfer Kim", "Golfer Ross"]
  strategies: [["Safe", "Risky"], ["Safe", "Risky", "Lay up"]]
  payoffs: [[[-4, -4], [-4, -3], [-5, -5]], [[-3, -5], [-6, -6], [-3, -4]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-069
  family: table
  source: model-written
  known_gap: true
  text: |2
    Eleven wards are at stake, and each goes to one of two candidates, who pick their themes simultaneously.

    |                     | Councillor Reyes: Schools | Councillor Reyes: Transit |
    |---------------------|---------------------------|---------------------------|
    | Mayor Dunn: Housing | 7                         | 4                         |
    | Mayor Dunn: Crime   | 3                         | 9                         |

    The entries count the wards carried by Councillor Reyes. Find the value and the optimal campaigns.
  players: ["Councillor Reyes", "Mayor Dunn"]
  strategies: [["Schools", "Transit"], ["Housing", "Crime"]]
  payoffs: [[7, 3], [4, 9]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-070
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two lawyers independently choose where to put their effort.

                                  Junior partner
                                  Research    Network
    Senior partner    Litigate    40          20
                      Mediate     12          32

    The figure is the firm's overall fee income, of which the senior partner draws three quarters and the junior partner one quarter. Write out the payoffs and find the equilibria.
  players: ["Senior partner", "Junior partner"]
  strategies: [["Litigate", "Mediate"], ["Research", "Network"]]
  payoffs: [[[30, 10], [15, 5]], [[9, 3], [24, 8]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-071-plain
  family: table
  source: model-written
  text: |2
    The entries are sales that Firm X captures from Firm Y when they advertise simultaneously.

    Firm X \ Firm Y    Online    Print
    Online             3         -2
    Print              -4        6

    Each firm cares only about these sales, as head office covers the advertising fees. What are the optimal mixtures?
  players: ["Firm X", "Firm Y"]
  strategies: [["Online", "Print"], ["Online", "Print"]]
  payoffs: [[3, -2], [-4, 6]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-072-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    A mill and a brewery choose at once how to handle their waste water. The pairs are cost savings for the mill and the brewery, so each wants its own number to be large.

    | Mill \ Brewery | Filter | Bypass |
    |----------------|--------|--------|
    | Filter         | (5,6)  | (2,7)  |
    | Bypass         | (6,1)  | (3,3)  |

    How will rational players behave?
  players: ["Mill", "Brewery"]
  strategies: [["Filter", "Bypass"], ["Filter", "Bypass"]]
  payoffs: [[[5, 6], [2, 7]], [[6, 1], [3, 3]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-073-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Some books put the column player's payoff first, but we do not. Carmen and Theo choose simultaneously in the game below.

    +---------------+-----+------+
    | Carmen \ Theo | Bus | Tram |
    +---------------+-----+------+
    | Bus           | 3,5 | 0,1  |
    | Tram          | 1,0 | 6,2  |
    +---------------+-----+------+

    Compute the mixed equilibrium.
  players: ["Carmen", "Theo"]
  strategies: [["Bus", "Tram"], ["Bus", "Tram"]]
  payoffs: [[[3, 5], [0, 1]], [[1, 0], [6, 2]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-074
  family: table
  source: model-written
  known_gap: true
  text: |2
    Lucia wins from Emeka the dollars shown, choices being simultaneous. Besides that, Lucia alone owes the casino $1 each time she plays Bold, and Emeka sees none of it.

                      Emeka
                      Bold    Timid
    Lucia    Bold     5       -2
             Timid    -1      3

    Give both players' net payoffs and solve.
  players: ["Lucia", "Emeka"]
  strategies: [["Bold", "Timid"], ["Bold", "Timid"]]
  payoffs: [[[4, -5], [-3, 2]], [[-1, 1], [3, -3]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-075
  family: table
  source: model-written
  text: |2
    A parent lays down the house rules, and the teenager, having heard them, decides how to behave. Their payoffs are in the table, parent first.

                         Teenager
                         Obey      Rebel
    Parent    Strict     (4, 1)    (0, 2)
              Lenient    (5, 4)    (1, 5)

    Draw the game and solve it.
  players: ["Parent", "Teenager"]
  tree:
    player: "Parent"
    moves:
      "Strict":
        player: "Teenager"
        moves: {"Obey": [4, 1], "Rebel": [0, 2]}
      "Lenient":
        player: "Teenager"
        moves: {"Obey": [5, 4], "Rebel": [1, 5]}
  note: "The row player moves first and is observed."

- id: table-remark-c-076
  family: table
  source: model-written
  known_gap: true
  text: |2
    A regulator and a bank move at the same time. In a cell with entries x and y, the bank earns x while the regulator earns y.

    |                  | Bank: Comply | Bank: Bend | Bank: Cheat |
    |------------------|--------------|------------|-------------|
    | Regulator: Audit | 3,1          | 1,2        | -5,4        |
    | Regulator: Trust | 3,3          | 5,0        | 8,-6        |

    Show that there is no pure equilibrium.
  players: ["Regulator", "Bank"]
  strategies: [["Audit", "Trust"], ["Comply", "Bend", "Cheat"]]
  payoffs: [[[1, 3], [2, 1], [4, -5]], [[3, 3], [0, 5], [-6, 8]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-077
  family: table
  source: model-written
  known_gap: true
  text: |2
    The challenger's expected edge in a zero-sum chess match depends on the preparation each side does in secret.

    | Challenger \ Champion | Sicilian | French | Pirc |
    |-----------------------|----------|--------|------|
    | Attack                | 1        | -2     | 3    |
    | Simplify              | -1       | 2      | -3   |

    Ignore the French column, since tournament rules this year forbid that opening. How should they prepare?
  players: ["Challenger", "Champion"]
  strategies: [["Attack", "Simplify"], ["Sicilian", "Pirc"]]
  payoffs: [[1, 3], [-1, -3]]
  note: "One option is barred."

- id: table-remark-c-078
  family: table
  source: model-written
  known_gap: true
  text: |2
    Noor and Felix order at separate counters and enjoy the utilities below.

    +--------------+--------+--------+--------+
    | Noor \ Felix | Tea    | Coffee | Cocoa  |
    +--------------+--------+--------+--------+
    | Tea          | (3, 2) | (1, 1) | (4, 5) |
    | Coffee       | (0, 0) | (2, 3) | (1, 4) |
    +--------------+--------+--------+--------+

    A sign says Cocoa is sold out, as both have noticed, so Felix must have something else. How many equilibria are there?
  players: ["Noor", "Felix"]
  strategies: [["Tea", "Coffee"], ["Tea", "Coffee"]]
  payoffs: [[[3, 2], [1, 1]], [[0, 0], [2, 3]]]
  note: "One option is barred."

- id: table-remark-c-079
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two feuding neighbours instruct their solicitors on the same morning.

    |                | Bettina: Settle | Bettina: Sue |
    |----------------|-----------------|--------------|
    | Aldous: Settle | 2, 3            | 9, 4         |
    | Aldous: Sue    | 5, 10           | 8, 7         |

    Each pair shows what Aldous and Bettina, respectively, will have to fork out, in thousands. Find the Nash equilibria.
  players: ["Aldous", "Bettina"]
  strategies: [["Settle", "Sue"], ["Settle", "Sue"]]
  payoffs: [[[-2, -3], [-9, -4]], [[-5, -10], [-8, -7]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-080
  family: table
  source: model-written
  known_gap: true
  text: |2
    Quick question about this zero-sum matrix of payoffs to Dmitri.

    | Dmitri \ Hana | Left | Right |
    |---------------|------|-------|
    | Up            | 4    | 1     |
    | Down          | 2    | -6    |

    Our TA says the minus sign in the bottom right cell is a typo and shouldn't be there. What's the value after fixing it?
  players: ["Dmitri", "Hana"]
  strategies: [["Up", "Down"], ["Left", "Right"]]
  payoffs: [[4, 1], [2, 6]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-081-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    The navy's gains in a zero-sum patrol game are as shown. The pirates sail an hour earlier, but thick fog keeps the navy from learning where they went.

    | Navy (rows) / Pirates (columns) | Strait | Gulf |
    |---------------------------------|--------|------|
    | Strait                          | 6      | -4   |
    | Gulf                            | -3     | 5    |

    How should the navy randomise?
  players: ["Navy", "Pirates"]
  strategies: [["Strait", "Gulf"], ["Strait", "Gulf"]]
  payoffs: [[6, -4], [-3, 5]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-082
  family: table
  source: model-written
  text: |2
    Model the last ball of a cricket match as zero-sum. The bowler concedes the number of runs indicated.

    +------------------+-------+------+-------+
    | Bowler \ Batsman | Block | Hook | Drive |
    +------------------+-------+------+-------+
    | Yorker           | 1     | 0    | 4     |
    | Bouncer          | 0     | 6    | 2     |
    +------------------+-------+------+-------+

    What should he bowl, and how often?
  players: ["Bowler", "Batsman"]
  strategies: [["Yorker", "Bouncer"], ["Block", "Hook", "Drive"]]
  payoffs: [[-1, 0, -4], [0, -6, -2]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-083-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    An orchard and an apiary plan simultaneously for the profits below. Both would gain if both expanded, though each is paid only its own entry.

    | Orchard \ Apiary | Expand | Maintain |
    |------------------|--------|----------|
    | Expand           | 8, 9   | 3, 6     |
    | Maintain         | 5, 2   | 4, 4     |

    Identify all equilibria.
  players: ["Orchard", "Apiary"]
  strategies: [["Expand", "Maintain"], ["Expand", "Maintain"]]
  payoffs: [[[8, 9], [3, 6]], [[5, 2], [4, 4]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-084
  family: table
  source: model-written
  known_gap: true
  text: |2
    The standard aircraft entry game has these profits.

                         Airbus
                         Produce    Abstain
    Boeing    Produce    (-5,-5)    (100,0)
              Abstain    (0,100)    (0,0)

    European governments have now promised Airbus an additional 25 if it produces, regardless of what Boeing does. Find the equilibrium with the subsidy.
  players: ["Boeing", "Airbus"]
  strategies: [["Produce", "Abstain"], ["Produce", "Abstain"]]
  payoffs: [[[-5, 20], [100, 0]], [[0, 125], [0, 0]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-085
  family: table
  source: model-written
  known_gap: true
  text: |2
    Ottoline's winnings from Baz are set out below. She has to play her card face up, leaving Baz to answer it as he pleases.

                        Baz
                        Match    Dodge
    Ottoline    High    4        -2
                Low     -5       1

    How much can she guarantee?
  players: ["Ottoline", "Baz"]
  tree:
    player: "Ottoline"
    moves:
      "High":
        player: "Baz"
        moves: {"Match": [4, -4], "Dodge": [-2, 2]}
      "Low":
        player: "Baz"
        moves: {"Match": [-5, 5], "Dodge": [1, -1]}
  note: "The row player moves first and is observed."

- id: table-remark-c-086-plain
  family: table
  source: model-written
  text: |2
    Esme wins the listed number of points from Gideon after a simultaneous reveal. In tournaments the stakes are tripled, but this is a friendly game played at face value.

                    Gideon
                    Sun    Moon
    Esme    Sun     1      -2
            Moon    -3     6

    Who has the advantage?
  players: ["Esme", "Gideon"]
  strategies: [["Sun", "Moon"], ["Sun", "Moon"]]
  payoffs: [[1, -2], [-3, 6]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-087
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two factories on one substation schedule their furnaces independently. The numbers are their electricity charges, East's listed ahead of West's.

    |                   | Plant West: Day | Plant West: Night |
    |-------------------|-----------------|-------------------|
    | Plant East: Day   | 90,80           | 50,40             |
    | Plant East: Night | 35,55           | 70,65             |

    Find the pure-strategy equilibria.
  players: ["Plant East", "Plant West"]
  strategies: [["Day", "Night"], ["Day", "Night"]]
  payoffs: [[[-90, -80], [-50, -40]], [[-35, -55], [-70, -65]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-088
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table gives what Wanda would win from Cyrus in a simultaneous-move parlour game. However, they have a limit: nobody wins or loses more than 5, and bigger amounts are cut to that.

    |             | Cyrus: Twist | Cyrus: Lift | Cyrus: Drop |
    |-------------|--------------|-------------|-------------|
    | Wanda: Push | 9            | -2          | 3           |
    | Wanda: Pull | -7           | 6           | 1           |

    Find the optimal strategies with the limit.
  players: ["Wanda", "Cyrus"]
  strategies: [["Push", "Pull"], ["Twist", "Lift", "Drop"]]
  payoffs: [[5, -2, 3], [-5, 5, 1]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-089
  family: table
  source: model-written
  known_gap: true
  text: |2
    An insurer and a claimant choose their approaches independently.

                              Claimant
                              Honest    Inflated
    Insurer    Investigate    5         2
               Approve        3         9

    The table is a schedule of payouts, in thousands, that the insurer makes to the claimant. Find the minimax solution.
  players: ["Insurer", "Claimant"]
  strategies: [["Investigate", "Approve"], ["Honest", "Inflated"]]
  payoffs: [[-5, -2], [-3, -9]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-090
  family: table
  source: model-written
  known_gap: true
  text: |2
    Nell and Arjun are teammates on a quiz show and answer from soundproof booths. Whatever sum appears in the cell is awarded in full to each of them.

                          Arjun
                          Guess apple    Guess tiger    Pass
    Nell    Say fruit     6              0              2
            Say animal    0              9              2

    Find the equilibria.
  players: ["Nell", "Arjun"]
  strategies: [["Say fruit", "Say animal"], ["Guess apple", "Guess tiger", "Pass"]]
  payoffs: [[[6, 6], [0, 0], [2, 2]], [[0, 0], [9, 9], [2, 2]]]
  note: "Both players get the number."

- id: table-remark-c-091-plain
  family: table
  source: model-written
  text: |2
    Thandi's payoffs are displayed below.

    | Thandi (rows) / Piet (columns) | Short | Medium | Long |
    |--------------------------------|-------|--------|------|
    | Short                          | 2     | -3     | 1    |
    | Long                           | -1    | 4      | 0    |

    Piet's are left out because they are simply the negatives of hers. Find the value.
  players: ["Thandi", "Piet"]
  strategies: [["Short", "Long"], ["Short", "Medium", "Long"]]
  payoffs: [[2, -3, 1], [-1, 4, 0]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-092
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two pigs share a pen with a food lever, and their net benefits are tabulated. The small pig hangs back and watches what the big pig settles on before making up its own mind.

    Small pig \ Big pig    Press     Wait
    Press                  (1, 5)    (-1, 9)
    Wait                   (4, 4)    (0, 0)

    Use rollback to predict their behaviour.
  players: ["Small pig", "Big pig"]
  tree:
    player: "Big pig"
    moves:
      "Press":
        player: "Small pig"
        moves: {"Press": [1, 5], "Wait": [4, 4]}
      "Wait":
        player: "Small pig"
        moves: {"Press": [-1, 9], "Wait": [0, 0]}
  note: "The column player moves first and is observed."

- id: table-remark-c-093
  family: table
  source: model-written
  known_gap: true
  text: |2
    In this chapter's zero-sum games the row player is the minimiser, and the entries are her costs. Minnie and Max choose simultaneously.

    +--------------+---+---+
    | Minnie \ Max | S | T |
    +--------------+---+---+
    | P            | 8 | 3 |
    | Q            | 2 | 7 |
    +--------------+---+---+

    Verify the minimax theorem for this matrix.
  players: ["Minnie", "Max"]
  strategies: [["P", "Q"], ["S", "T"]]
  payoffs: [[-8, -3], [-2, -7]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-094-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two harbours invest independently, with net returns as below. Port Alda applied for a grant of 4 towards dredging and was refused.

    +------------------------+--------+-------+
    | Port Alda \ Port Brenn | Dredge | Defer |
    +------------------------+--------+-------+
    | Dredge                 | 3, 2   | 9, 1  |
    | Defer                  | 2, 8   | 6, 5  |
    +------------------------+--------+-------+

    Check both players for dominance.
  players: ["Port Alda", "Port Brenn"]
  strategies: [["Dredge", "Defer"], ["Dredge", "Defer"]]
  payoffs: [[[3, 2], [9, 1]], [[2, 8], [6, 5]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-095
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two developers pick languages without talking, and I exported their utilities from a spreadsheet.

                       Lars
                       Python    Rust      Go
    Keiko    Python    (3, 6)    (1, 1)    (2, 0)
             Rust      (0, 2)    (7, 4)    (3, 1)

    The export flipped every pair, so Lars's value shows up ahead of Keiko's. Could someone check which cells are Nash?
  players: ["Keiko", "Lars"]
  strategies: [["Python", "Rust"], ["Python", "Rust", "Go"]]
  payoffs: [[[6, 3], [1, 1], [0, 2]], [[2, 0], [4, 7], [1, 3]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-096-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    An editor and a reporter make their calls separately, with payoffs in the usual order.

    | Editor \ Reporter | Verify | Rush | Drop |
    |-------------------|--------|------|------|
    | Run               | 7,6    | 2,4  | -1,0 |
    | Hold              | 3,2    | 1,1  | 0,3  |

    The old newsroom ban on Rush has been lifted, so all three columns are in play. Describe the set of equilibria.
  players: ["Editor", "Reporter"]
  strategies: [["Run", "Hold"], ["Verify", "Rush", "Drop"]]
  payoffs: [[[7, 6], [2, 4], [-1, 0]], [[3, 2], [1, 1], [0, 3]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-097
  family: table
  source: model-written
  known_gap: true
  text: |2
    An app maker and a platform have the profits shown.

    | App maker \ Platform | Open | Curated | Closed |
    |----------------------|------|---------|--------|
    | Build                | 7,4  | 5,6     | -2,3   |
    | Skip                 | 0,1  | 0,2     | 0,5    |

    Treat the platform as a Stackelberg leader whose policy is visible to the app maker. Which policy is chosen?
  players: ["App maker", "Platform"]
  tree:
    player: "Platform"
    moves:
      "Open":
        player: "App maker"
        moves: {"Build": [7, 4], "Skip": [0, 1]}
      "Curated":
        player: "App maker"
        moves: {"Build": [5, 6], "Skip": [0, 2]}
      "Closed":
        player: "App maker"
        moves: {"Build": [-2, 3], "Skip": [0, 5]}
  note: "The column player moves first and is observed."

- id: table-remark-c-098-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Wei and Constance choose simultaneously.

                     Constance
                     Plan A    Plan B
    Wei    Plan A    6,2       1,1
           Plan B    0,3       4,7

    Constance receives the number after the comma, and Wei the one before it. Find the equilibrium in which both mix.
  players: ["Wei", "Constance"]
  strategies: [["Plan A", "Plan B"], ["Plan A", "Plan B"]]
  payoffs: [[[6, 2], [1, 1]], [[0, 3], [4, 7]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-099
  family: table
  source: model-written
  known_gap: true
  text: |2
    Yara and Benedict play chicken.

    Yara \ Benedict    Swerve    Straight
    Swerve             (0,0)     (-1,2)
    Straight           (2,-1)    (-4,-4)

    The table understates a crash: when both go Straight, each really gets -10. Calculate the mixed equilibrium using the true numbers.
  players: ["Yara", "Benedict"]
  strategies: [["Swerve", "Straight"], ["Swerve", "Straight"]]
  payoffs: [[[0, 0], [-1, 2]], [[2, -1], [-10, -10]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-100
  family: table
  source: model-written
  known_gap: true
  text: |2
    A singer and a guitarist choose projects independently, and each cell shows what they individually bring in. Their band agreement throws both incomes into one pot that is then split evenly.

    | Singer \ Guitarist | Tour  | Record |
    |--------------------|-------|--------|
    | Tour               | 10, 6 | 2, 4   |
    | Record             | 1, 3  | 5, 9   |

    Find the equilibria given what they actually take home.
  players: ["Singer", "Guitarist"]
  strategies: [["Tour", "Record"], ["Tour", "Record"]]
  payoffs: [[[8, 8], [3, 3]], [[2, 2], [7, 7]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-101-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    I thought the 4 in this zero-sum table of Ulla's payoffs was a typo, but the professor confirmed it's right.

    | Ulla (rows) / Renzo (columns) | Chop | Block |
    |-------------------------------|------|-------|
    | Spin                          | 4    | 0     |
    | Flat                          | -1   | 3     |

    How do I get the mixed strategies from here?
  players: ["Ulla", "Renzo"]
  strategies: [["Spin", "Flat"], ["Chop", "Block"]]
  payoffs: [[4, 0], [-1, 3]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-102
  family: table
  source: model-written
  known_gap: true
  text: |2
    These are Team Alpha's points in a zero-sum training drill where tactics are chosen secretly.

    | Team Alpha (rows) / Team Bravo (columns) | Long ball | Short pass |
    |------------------------------------------|-----------|------------|
    | Press                                    | 1         | 3          |
    | Sit back                                 | 4         | -2         |

    The coach adds a twist, moving 2 extra points from Team Bravo to Team Alpha any time Long ball is used. What is the new value?
  players: ["Team Alpha", "Team Bravo"]
  strategies: [["Press", "Sit back"], ["Long ball", "Short pass"]]
  payoffs: [[3, 3], [6, -2]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-103-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two traders place orders at the same moment and earn the amounts shown. The veteran entered this market first, decades ago, but that gives him no advance look today.

    | Newcomer \ Veteran | Aggressive | Cautious | Withdraw |
    |--------------------|------------|----------|----------|
    | Aggressive         | (-1, -2)   | (5, 1)   | (8, 0)   |
    | Cautious           | (1, 6)     | (3, 3)   | (4, 0)   |

    Which cells survive the best-reply test?
  players: ["Newcomer", "Veteran"]
  strategies: [["Aggressive", "Cautious"], ["Aggressive", "Cautious", "Withdraw"]]
  payoffs: [[[-1, -2], [5, 1], [8, 0]], [[1, 6], [3, 3], [4, 0]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-104
  family: table
  source: model-written
  known_gap: true
  text: |2
    An estate of 100 acres will be divided completely between two heirs, who file their positions at the same time.

    | Elder heir (rows) / Younger heir (columns) | Contest | Accept |
    |--------------------------------------------|---------|--------|
    | Contest                                    | 45      | 20     |
    | Accept                                     | 70      | 50     |

    Shown is the younger heir's portion. Does the game have a saddle point?
  players: ["Younger heir", "Elder heir"]
  strategies: [["Contest", "Accept"], ["Contest", "Accept"]]
  payoffs: [[45, 70], [20, 50]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-105
  family: table
  source: model-written
  known_gap: true
  text: |2
    Rosalind and Mateo book holidays separately.

                         Mateo
                         Beach    Hills    City
    Rosalind    Beach    1,2      5,6      4,3
                Hills    6,5      2,1      3,4

    Each has ranked the six outcomes, with 1 for the favourite and 6 for the worst, and Rosalind's rank is given first. Using minus the rank as the payoff, find the equilibria.
  players: ["Rosalind", "Mateo"]
  strategies: [["Beach", "Hills"], ["Beach", "Hills", "City"]]
  payoffs: [[[-1, -2], [-5, -6], [-4, -3]], [[-6, -5], [-2, -1], [-3, -4]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-106
  family: table
  source: model-written
  known_gap: true
  text: |2
    A mock trial is scored as a zero-sum game, with points to the prosecutor as shown.

    Prosecutor \ Defender    Alibi    Self-defence
    Witness                  3        -1
    Forensics                -2       5

    Disclosure rules bind the defender to a line of argument that the prosecutor gets to read before choosing her evidence. Work out optimal play.
  players: ["Prosecutor", "Defender"]
  tree:
    player: "Defender"
    moves:
      "Alibi":
        player: "Prosecutor"
        moves: {"Witness": [3, -3], "Forensics": [-2, 2]}
      "Self-defence":
        player: "Prosecutor"
        moves: {"Witness": [-1, 1], "Forensics": [5, -5]}
  note: "The column player moves first and is observed."

- id: table-remark-c-107-plain
  family: table
  source: model-written
  text: |2
    Dario and Philippa are held in different cells.

    Dario \ Philippa    Confess    Stay silent
    Confess             -5,-6      0,-9
    Stay silent         -8,0       -1,-1

    Jail time has been entered with a minus sign, so the numbers can be used as payoffs just as they stand. What will they do?
  players: ["Dario", "Philippa"]
  strategies: [["Confess", "Stay silent"], ["Confess", "Stay silent"]]
  payoffs: [[[-5, -6], [0, -9]], [[-8, 0], [-1, -1]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-108
  family: table
  source: model-written
  known_gap: true
  text: |2
    A fox and a rabbit play a zero-sum game with the fox's payoffs below. The river is in flood, so Swim is impossible today.

    Fox \ Rabbit    Burrow    Zigzag    Swim
    Hedge           -1        3         -4
    Field           2         -2        -3

    Determine the equilibrium mixtures.
  players: ["Fox", "Rabbit"]
  strategies: [["Hedge", "Field"], ["Burrow", "Zigzag"]]
  payoffs: [[-1, 3], [2, -2]]
  note: "One option is barred."

- id: table-remark-c-109
  family: table
  source: model-written
  known_gap: true
  text: |2
    A host and a guest make their dinner arrangements independently. Out of politeness, the guest's utility is given pride of place at the front of each pair.

                        Guest
                        Bring wine    Bring nothing
    Host    Cook        (5, 8)        (7, 2)
            Order in    (3, 6)        (4, 3)

    Solve by dominance.
  players: ["Host", "Guest"]
  strategies: [["Cook", "Order in"], ["Bring wine", "Bring nothing"]]
  payoffs: [[[8, 5], [2, 7]], [[6, 3], [3, 4]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-110
  family: table
  source: model-written
  known_gap: true
  text: |2
    A gamekeeper and a poacher each head somewhere at dusk, and one's gain is the other's loss.

    | Gamekeeper \ Poacher | Wood | River | Moor |
    |----------------------|------|-------|------|
    | Wood                 | -5   | 4     | 2    |
    | River                | 3    | -6    | 2    |

    Note that it is the poacher whose payoffs are tabulated. Where should the gamekeeper go?
  players: ["Poacher", "Gamekeeper"]
  strategies: [["Wood", "River", "Moor"], ["Wood", "River"]]
  payoffs: [[-5, 3], [4, -6], [2, 2]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-111-plain
  family: table
  source: model-written
  text: |2
    A casino and a gambler choose simultaneously. The table shows how much the gambler loses to the casino.

    | Casino (rows) / Gambler (columns) | Hit | Stand |
    |-----------------------------------|-----|-------|
    | Deck A                            | 3   | -1    |
    | Deck B                            | -2  | 4     |

    What is the house edge under optimal play?
  players: ["Casino", "Gambler"]
  strategies: [["Deck A", "Deck B"], ["Hit", "Stand"]]
  payoffs: [[3, -1], [-2, 4]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-112
  family: table
  source: model-written
  text: |2
    Sven and Aiko each conceal a pebble and open their hands together. Aiko then collects from Sven the number of coins in the matching cell.

    |             | Aiko: Black | Aiko: White |
    |-------------|-------------|-------------|
    | Sven: Black | -2          | 7           |
    | Sven: White | 5           | -3          |

    Find the fair entry price for this game.
  players: ["Aiko", "Sven"]
  strategies: [["Black", "White"], ["Black", "White"]]
  payoffs: [[-2, 5], [7, -3]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-113
  family: table
  source: model-written
  known_gap: true
  text: |2
    A contractor and a council submit their positions simultaneously. The council's lawyers have ruled that it has no legal power to Cancel, so delete that choice.

    +----------------------+--------+-------------+---------+
    | Contractor \ Council | Accept | Renegotiate | Cancel  |
    +----------------------+--------+-------------+---------+
    | Bid high             | (9, 2) | (5, 4)      | (0, 3)  |
    | Bid low              | (4, 7) | (2, 6)      | (-1, 3) |
    +----------------------+--------+-------------+---------+

    What is the Nash equilibrium?
  players: ["Contractor", "Council"]
  strategies: [["Bid high", "Bid low"], ["Accept", "Renegotiate"]]
  payoffs: [[[9, 2], [5, 4]], [[4, 7], [2, 6]]]
  note: "One option is barred."

- id: table-remark-c-114
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two cafes decide at the same time whether to advertise. The table shows takings only; a cafe that advertises also runs up a bill of 6.

    |                      | Cafe Duo: Advertise | Cafe Duo: Stay quiet |
    |----------------------|---------------------|----------------------|
    | Cafe Uno: Advertise  | (12,11)             | (16,5)               |
    | Cafe Uno: Stay quiet | (6,15)              | (9,9)                |

    Find the equilibrium in terms of profit.
  players: ["Cafe Uno", "Cafe Duo"]
  strategies: [["Advertise", "Stay quiet"], ["Advertise", "Stay quiet"]]
  payoffs: [[[6, 5], [10, 5]], [[6, 9], [9, 9]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-115
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two rowers in the same boat each pick a rhythm without speaking.

    |                    | Right rower: Sprint | Right rower: Cruise |
    |--------------------|---------------------|---------------------|
    | Left rower: Sprint | 6                   | 11                  |
    | Left rower: Cruise | 10                  | 8                   |

    The entry is the boat's finishing time in minutes, which counts equally against both of them. What are the Nash equilibria?
  players: ["Left rower", "Right rower"]
  strategies: [["Sprint", "Cruise"], ["Sprint", "Cruise"]]
  payoffs: [[[-6, -6], [-11, -11]], [[-10, -10], [-8, -8]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-116
  family: table
  source: model-written
  text: |2
    In this simultaneous game the pairs run (Winger, Goalie).

    +-----------------+-------+------+
    | Goalie \ Winger | Shoot | Chip |
    +-----------------+-------+------+
    | Stay            | 2,6   | 1,8  |
    | Rush            | 3,5   | 9,0  |
    +-----------------+-------+------+

    Underline each player's best replies and state any equilibria.
  players: ["Goalie", "Winger"]
  strategies: [["Stay", "Rush"], ["Shoot", "Chip"]]
  payoffs: [[[6, 2], [8, 1]], [[5, 3], [0, 9]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-117-plain
  family: table
  source: model-written
  text: |2
    A buyer and a seller choose tactics at once, and whatever the buyer gains the seller gives up.

                       Seller
                       Firm    Soft    Silent
    Buyer    Haggle    -2      6       1
             Walk      3       -1      2

    The entries are not prices paid but the buyer's gains. Solve by the graphical method.
  players: ["Buyer", "Seller"]
  strategies: [["Haggle", "Walk"], ["Firm", "Soft", "Silent"]]
  payoffs: [[-2, 6, 1], [3, -1, 2]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-118
  family: table
  source: model-written
  text: |2
    Two rival states decide in secret whether to arm. Each cell reports the casualties, in thousands, expected by Redland and by Greyland.

                         Greyland
                         Arm      Disarm
    Redland    Arm       50,60    10,90
               Disarm    80,15    5,5

    Is mutual disarmament an equilibrium?
  players: ["Redland", "Greyland"]
  strategies: [["Arm", "Disarm"], ["Arm", "Disarm"]]
  payoffs: [[[-50, -60], [-10, -90]], [[-80, -15], [-5, -5]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-119
  family: table
  source: model-written
  known_gap: true
  text: |2
    The following matrix gives Henrike's payoff in a zero-sum game.

    +----------------+------+-----+
    | Henrike \ Joao | Near | Far |
    +----------------+------+-----+
    | First          | 7    | -1  |
    | Second         | 2    | 5   |
    +----------------+------+-----+

    The typesetter accidentally interchanged the -1 and the 2, so swap them back before you start. Find both optimal strategies.
  players: ["Henrike", "Joao"]
  strategies: [["First", "Second"], ["Near", "Far"]]
  payoffs: [[7, 2], [-1, 5]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-120
  family: table
  source: model-written
  known_gap: true
  text: |2
    The payoffs of a central bank and a treasury appear below.

    | Central bank \ Treasury | Austerity | Stimulus |
    |-------------------------|-----------|----------|
    | Tight                   | (4, 1)    | (2, 2)   |
    | Loose                   | (5, 4)    | (1, 6)   |

    The bank publishes an irrevocable stance in January, and the treasury drafts its budget in March with that knowledge. What policies result?
  players: ["Central bank", "Treasury"]
  tree:
    player: "Central bank"
    moves:
      "Tight":
        player: "Treasury"
        moves: {"Austerity": [4, 1], "Stimulus": [2, 2]}
      "Loose":
        player: "Treasury"
        moves: {"Austerity": [5, 4], "Stimulus": [1, 6]}
  note: "The row player moves first and is observed."

- id: table-remark-c-121
  family: table
  source: model-written
  known_gap: true
  text: |2
    A behavioural ecology paper gives this fitness table for a simultaneous encounter. According to its caption, prey fitness is quoted before predator fitness.

    |                  | Prey: Freeze | Prey: Flee |
    |------------------|--------------|------------|
    | Predator: Ambush | 2,7          | 6,1        |
    | Predator: Chase  | 5,3          | 1,8        |

    Derive the mixed equilibrium.
  players: ["Predator", "Prey"]
  strategies: [["Ambush", "Chase"], ["Freeze", "Flee"]]
  payoffs: [[[7, 2], [1, 6]], [[3, 5], [8, 1]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-122
  family: table
  source: model-written
  known_gap: true
  text: |2
    Clementine and Ahmed show cards simultaneously, and the table gives her basic winnings from him.

    |                   | Ahmed: Red | Ahmed: Black |
    |-------------------|------------|--------------|
    | Clementine: Red   | 3          | -1           |
    | Clementine: Black | -2         | 2            |

    There is also a side bet, under which Ahmed pays her 4 more if the colours match. Find the value of the whole arrangement.
  players: ["Clementine", "Ahmed"]
  strategies: [["Red", "Black"], ["Red", "Black"]]
  payoffs: [[7, -1], [-2, 6]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-123
  family: table
  source: model-written
  known_gap: true
  text: |2
    A surgeon and an anaesthetist each prepare a protocol in advance, without conferring.

    Surgeon \ Anaesthetist    Light    Deep
    Quick                     7        3
    Careful                   2        9

    They are not opponents: the score shown is the surgeon's payoff and the anaesthetist's too. Can they get stuck in a bad equilibrium?
  players: ["Surgeon", "Anaesthetist"]
  strategies: [["Quick", "Careful"], ["Light", "Deep"]]
  payoffs: [[[7, 7], [3, 3]], [[2, 2], [9, 9]]]
  note: "Both players get the number."

- id: table-remark-c-124
  family: table
  source: model-written
  known_gap: true
  text: |2
    Below are the amounts Vera pays Ignatius.

    +-----------------+------+--------+-------+
    | Ignatius \ Vera | Keep | Switch | Split |
    +-----------------+------+--------+-------+
    | Left box        | 6    | -4     | 1     |
    | Right box       | -3   | 5      | 0     |
    +-----------------+------+--------+-------+

    They take turns, Ignatius and then Vera, with nothing hidden. What is the outcome of rational play?
  players: ["Ignatius", "Vera"]
  tree:
    player: "Ignatius"
    moves:
      "Left box":
        player: "Vera"
        moves: {"Keep": [6, -6], "Switch": [-4, 4], "Split": [1, -1]}
      "Right box":
        player: "Vera"
        moves: {"Keep": [-3, 3], "Switch": [5, -5], "Split": [0, 0]}
  note: "The row player moves first and is observed."

- id: table-remark-c-125
  family: table
  source: model-written
  known_gap: true
  text: |2
    After a quarrel, Ingrid and Paulo each decide what to do. Their therapist scores each outcome for misery, hers then his, with 10 being unbearable.

                           Paulo
                           Apologise    Sulk      Leave
    Ingrid    Apologise    (1, 2)       (6, 1)    (7, 5)
              Sulk         (0, 7)       (8, 8)    (9, 4)

    Which outcomes are Nash equilibria?
  players: ["Ingrid", "Paulo"]
  strategies: [["Apologise", "Sulk"], ["Apologise", "Sulk", "Leave"]]
  payoffs: [[[-1, -2], [-6, -1], [-7, -5]], [[0, -7], [-8, -8], [-9, -4]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-126-plain
  family: table
  source: model-written
  text: |2
    A clinic and a pharmacy set their hours independently. The numbers count complaints avoided by the clinic and the pharmacy respectively, and the more the better.

    |                      | Pharmacy: Extend hours | Pharmacy: Keep hours |
    |----------------------|------------------------|----------------------|
    | Clinic: Extend hours | 7, 6                   | 2, 4                 |
    | Clinic: Keep hours   | 3, 1                   | 4, 5                 |

    Where would neither side want to deviate?
  players: ["Clinic", "Pharmacy"]
  strategies: [["Extend hours", "Keep hours"], ["Extend hours", "Keep hours"]]
  payoffs: [[[7, 6], [2, 4]], [[3, 1], [4, 5]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-127-plain
  family: table
  source: model-written
  text: |2
    In this cut-down hand game the entries are Mirela's winnings from Jasper.

    |               | Jasper: Paper | Jasper: Scissors |
    |---------------|---------------|------------------|
    | Mirela: Rock  | -2            | 3                |
    | Mirela: Paper | 0             | -1               |

    Jasper suggested that he be allowed to throw second, and she said no, so they throw together. Derive a Nash equilibrium.
  players: ["Mirela", "Jasper"]
  strategies: [["Rock", "Paper"], ["Paper", "Scissors"]]
  payoffs: [[-2, 3], [0, -1]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-128
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two carriers choose networks simultaneously.

    Carrier Ace \ Carrier Bolt    Hub      Direct
    Hub                           (7,3)    (4,6)
    Direct                        (5,8)    (9,2)

    The first number is Carrier Ace's profit, but the second is Carrier Bolt's cost, which it seeks to minimise. Find any equilibria.
  players: ["Carrier Ace", "Carrier Bolt"]
  strategies: [["Hub", "Direct"], ["Hub", "Direct"]]
  payoffs: [[[7, -3], [4, -6]], [[5, -8], [9, -2]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-129-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Ansel wins the amounts shown from Dorothea.

    | Ansel \ Dorothea | Odd | Even |
    |------------------|-----|------|
    | Odd              | 2   | -5   |
    | Even             | -1  | 3    |

    Both players see the same number once the choices are revealed, but he receives it and she pays it. What is this game worth?
  players: ["Ansel", "Dorothea"]
  strategies: [["Odd", "Even"], ["Odd", "Even"]]
  payoffs: [[2, -5], [-1, 3]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-130-plain
  family: table
  source: model-written
  text: |2
    Here are the profits in a simultaneous technology race.

    Telco \ Cableco    Fibre    Coax    Wireless
    Fibre              1, 2     8, 3    6, 4
    Copper             2, 9     5, 5    4, 6

    An earlier version of this post had the pairs back to front, but they now read Telco, Cableco as they should. Can anyone confirm the pure equilibria?
  players: ["Telco", "Cableco"]
  strategies: [["Fibre", "Copper"], ["Fibre", "Coax", "Wireless"]]
  payoffs: [[[1, 2], [8, 3], [6, 4]], [[2, 9], [5, 5], [4, 6]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-131
  family: table
  source: model-written
  text: |2
    Payoffs to a merchant guild and the crown are given, guild first.

    | Guild \ Crown | Low tax | High tax |
    |---------------|---------|----------|
    | Pay           | (6, 4)  | (2, 8)   |
    | Revolt        | (1, 0)  | (3, -2)  |

    The crown proclaims the tax in the town square, whereupon the guild responds. Find the backward induction outcome.
  players: ["Guild", "Crown"]
  tree:
    player: "Crown"
    moves:
      "Low tax":
        player: "Guild"
        moves: {"Pay": [6, 4], "Revolt": [1, 0]}
      "High tax":
        player: "Guild"
        moves: {"Pay": [2, 8], "Revolt": [3, -2]}
  note: "The column player moves first and is observed."

- id: table-remark-c-132-plain
  family: table
  source: model-written
  text: |2
    Two builders tender for a job, expecting the profits below. Holt's envelope is opened first, but by then both bids are locked in the box.

                                Builder Imani
                                High bid    Low bid
    Builder Holt    High bid    (6,6)       (0,8)
                    Low bid     (7,0)       (2,3)

    What does each bid?
  players: ["Builder Holt", "Builder Imani"]
  strategies: [["High bid", "Low bid"], ["High bid", "Low bid"]]
  payoffs: [[[6, 6], [0, 8]], [[7, 0], [2, 3]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-133
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two stations compete for the same 100 thousand listeners, all of whom tune in to one or the other.

                           Radio Pulse
                           Talk    Sport    Quiz
    Radio Nova    News     30      55       45
                  Music    60      35       50

    Each number is Radio Pulse's audience in thousands. Which formats should they schedule, choosing simultaneously?
  players: ["Radio Pulse", "Radio Nova"]
  strategies: [["Talk", "Sport", "Quiz"], ["News", "Music"]]
  payoffs: [[30, 60], [55, 35], [45, 50]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-134-plain
  family: table
  source: model-written
  text: |2
    Wage talks are modelled as a zero-sum game with simultaneous choices. Each entry is the raise won by the union side, and therefore a cost to the company side.

                               Company side
                               Hard line    Soft line
    Union side    Hard line    3            8
                  Soft line    5            4

    Find the optimal strategies.
  players: ["Union side", "Company side"]
  strategies: [["Hard line", "Soft line"], ["Hard line", "Soft line"]]
  payoffs: [[3, 8], [5, 4]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-135
  family: table
  source: model-written
  text: |2
    Exercise 7. The matrix of this zero-sum game specifies the payoff to the player who selects the column.

    | Player I (rows) / Player II (columns) | x | y  | z  |
    |---------------------------------------|---|----|----|
    | a                                     | 2 | 5  | -1 |
    | b                                     | 4 | -3 | 6  |

    Find the value and a pair of optimal strategies.
  players: ["Player II", "Player I"]
  strategies: [["x", "y", "z"], ["a", "b"]]
  payoffs: [[2, 4], [5, -3], [-1, 6]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-136-plain
  family: table
  source: model-written
  text: |2
    The table shows North Co's gain at South Co's expense. Regulators may prohibit License next year, but for the present decision it's allowed.

    | North Co (rows) / South Co (columns) | Launch | Delay | License |
    |--------------------------------------|--------|-------|---------|
    | Launch                               | -1     | 5     | 2       |
    | Delay                                | 3      | 0     | 1       |

    What should each company do now?
  players: ["North Co", "South Co"]
  strategies: [["Launch", "Delay"], ["Launch", "Delay", "License"]]
  payoffs: [[-1, 5, 2], [3, 0, 1]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-137
  family: table
  source: model-written
  text: |2
    A coach and an athlete choose their approaches independently.

    +-----------------+--------+--------+---------+
    | Coach \ Athlete | Train  | Rest   | Quit    |
    +-----------------+--------+--------+---------+
    | Push            | (6, 8) | (3, 1) | (0, -2) |
    | Ease off        | (5, 4) | (4, 3) | (0, 0)  |
    +-----------------+--------+--------+---------+

    To find the coach's payoff look at the last number in a cell; the other belongs to the athlete. Is there a dominant strategy for either?
  players: ["Coach", "Athlete"]
  strategies: [["Push", "Ease off"], ["Train", "Rest", "Quit"]]
  payoffs: [[[8, 6], [1, 3], [-2, 0]], [[4, 5], [3, 4], [0, 0]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-138-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    A hawker and a warden play a zero-sum game of location. Any fines have been netted out, and what remains in the table is the hawker's final payoff.

    | Hawker (rows) / Warden (columns) | Market | Square |
    |----------------------------------|--------|--------|
    | Market                           | -4     | 3      |
    | Square                           | 5      | -2     |

    How often should the warden visit the market?
  players: ["Hawker", "Warden"]
  strategies: [["Market", "Square"], ["Market", "Square"]]
  payoffs: [[-4, 3], [5, -2]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-139
  family: table
  source: model-written
  known_gap: true
  text: |2
    A courier chooses a road while a saboteur, who benefits exactly as much as the courier suffers, chooses one to block.

                            Saboteur
                            Block highway    Block back road
    Courier    Highway      50               10
               Back road    20               40

    Entries are minutes of delay endured by the courier. What does theory predict here?
  players: ["Courier", "Saboteur"]
  strategies: [["Highway", "Back road"], ["Block highway", "Block back road"]]
  payoffs: [[-50, -10], [-20, -40]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-140-plain
  family: table
  source: model-written
  text: |2
    Oksana and Lemuel decide at once whether to volunteer, with the utilities shown. They once talked about splitting their payoffs equally but never agreed to it.

    | Oksana (rows) / Lemuel (columns) | Volunteer | Wait |
    |----------------------------------|-----------|------|
    | Volunteer                        | 3,3       | 2,5  |
    | Wait                             | 6,2       | 0,0  |

    Find the probability that nobody volunteers in the mixed equilibrium.
  players: ["Oksana", "Lemuel"]
  strategies: [["Volunteer", "Wait"], ["Volunteer", "Wait"]]
  payoffs: [[[3, 3], [2, 5]], [[6, 2], [0, 0]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-141
  family: table
  source: model-written
  known_gap: true
  text: |2
    Rosa and Quentin separately decide how to get to the picnic, with utilities as follows.

                     Quentin
                     Walk    Cycle    Drive
    Rosa    Walk     4,4     1,3      0,6
            Cycle    2,1     5,5      1,7

    Since the table was made, Quentin has lost his licence and can no longer Drive. What are the equilibria now?
  players: ["Rosa", "Quentin"]
  strategies: [["Walk", "Cycle"], ["Walk", "Cycle"]]
  payoffs: [[[4, 4], [1, 3]], [[2, 1], [5, 5]]]
  note: "One option is barred."

- id: table-remark-c-142
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two labs request microscope slots without coordinating.

    +----------------------+---------+-----------+
    | Lab Curie \ Lab Bohr | Morning | Afternoon |
    +----------------------+---------+-----------+
    | Morning              | (5, 6)  | (1, 2)    |
    | Afternoon            | (2, 1)  | (4, 3)    |
    +----------------------+---------+-----------+

    The pairs show how many days Lab Curie and Lab Bohr are kept waiting, something both detest. Find all the equilibria.
  players: ["Lab Curie", "Lab Bohr"]
  strategies: [["Morning", "Afternoon"], ["Morning", "Afternoon"]]
  payoffs: [[[-5, -6], [-1, -2]], [[-2, -1], [-4, -3]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-143
  family: table
  source: model-written
  text: |2
    A debtor and a creditor choose tactics without seeing each other's move. Read each cell as what the debtor ends up owing the creditor, in thousands of francs.

    Debtor \ Creditor    Mediate    Litigate
    Negotiate            6          8
    Stall                4          11

    Locate the saddle point, if there is one.
  players: ["Debtor", "Creditor"]
  strategies: [["Negotiate", "Stall"], ["Mediate", "Litigate"]]
  payoffs: [[-6, -8], [-4, -11]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-144
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two hauliers pick routes at the same time and earn what the table shows, before tolls.

    Hauler Mack \ Hauler Finn    Motorway    Lanes
    Motorway                     7, 7        10, 5
    Lanes                        5, 9        3, 4

    Mack has a free pass, but Finn is charged 3 for using the Motorway. Find the equilibrium after tolls.
  players: ["Hauler Mack", "Hauler Finn"]
  strategies: [["Motorway", "Lanes"], ["Motorway", "Lanes"]]
  payoffs: [[[7, 4], [10, 5]], [[5, 6], [3, 4]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-145
  family: table
  source: model-written
  known_gap: true
  text: |2
    An investor and a founder have the payoffs below. Only once the investor's decision is final and known does the founder choose how hard to work.

    +--------------------+-------+--------+
    | Investor \ Founder | Build | Coast  |
    +--------------------+-------+--------+
    | Fund               | (6,5) | (-4,8) |
    | Pass               | (0,1) | (0,2)  |
    +--------------------+-------+--------+

    Will the venture be funded?
  players: ["Investor", "Founder"]
  tree:
    player: "Investor"
    moves:
      "Fund":
        player: "Founder"
        moves: {"Build": [6, 5], "Coast": [-4, 8]}
      "Pass":
        player: "Founder"
        moves: {"Build": [0, 1], "Coast": [0, 2]}
  note: "The row player moves first and is observed."

- id: table-remark-c-146
  family: table
  source: model-written
  known_gap: true
  text: |2
    Leopold's gains in a zero-sum game are reproduced from my scanned notes. The scanner turned a 2 into 12 in the top left corner, so please use 2.

    | Leopold (rows) / Shirin (columns) | Stay | Move |
    |-----------------------------------|------|------|
    | Stay                              | 12   | -3   |
    | Move                              | -1   | 4    |

    What are the equilibrium probabilities?
  players: ["Leopold", "Shirin"]
  strategies: [["Stay", "Move"], ["Stay", "Move"]]
  payoffs: [[2, -3], [-1, 4]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-147
  family: table
  source: model-written
  known_gap: true
  text: |2
    In a simultaneous contest Roy takes the tabulated amount from Tess. The organiser separately charges each of them 1 for taking part, whatever happens.

    |                   | Bidder Tess: Early | Bidder Tess: Late |
    |-------------------|--------------------|-------------------|
    | Bidder Roy: Early | 6                  | -4                |
    | Bidder Roy: Late  | -2                 | 8                 |

    Write the net payoffs as a bimatrix and solve it.
  players: ["Bidder Roy", "Bidder Tess"]
  strategies: [["Early", "Late"], ["Early", "Late"]]
  payoffs: [[[5, -7], [-5, 3]], [[-3, 1], [7, -9]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-148-plain
  family: table
  source: model-written
  text: |2
    Bronwyn's payoffs in a zero-sum fencing exchange are below.

                        Takeshi
                        Parry    Retreat    Counter
    Bronwyn    Feint    3        -1         2
               Lunge    -2       4          -3

    We list her first purely for convenience; the two act at the same instant. What should each side do?
  players: ["Bronwyn", "Takeshi"]
  strategies: [["Feint", "Lunge"], ["Parry", "Retreat", "Counter"]]
  payoffs: [[3, -1, 2], [-2, 4, -3]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-149
  family: table
  source: model-written
  known_gap: true
  text: |2
    Payoffs to the Blue fleet in a zero-sum naval exercise are given.

    Blue fleet \ Orange fleet    Mines    Torpedoes    Aircraft
    Disperse                     2        5            -3
    Mass                         -1       1            4

    The Orange fleet has no Mines left, as Blue is well aware, and must choose between its other two weapons. How ought the two sides to play?
  players: ["Blue fleet", "Orange fleet"]
  strategies: [["Disperse", "Mass"], ["Torpedoes", "Aircraft"]]
  payoffs: [[5, -3], [1, 4]]
  note: "One option is barred."

- id: table-remark-c-150
  family: table
  source: model-written
  known_gap: true
  text: |2
    In our zero-sum card game you are trying not to collect points. The table shows the penalty points Fenella picks up, which come off Kwame's total.

                          Kwame
                          Lead high    Lead low    Duck
    Fenella    Trump      3            -1          2
               Discard    -2           4           1

    If they choose simultaneously, how should she play?
  players: ["Fenella", "Kwame"]
  strategies: [["Trump", "Discard"], ["Lead high", "Lead low", "Duck"]]
  payoffs: [[-3, 1, -2], [2, -4, -1]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-151
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two petrol stations face each other across a road, with daily profits as shown. Station Esso puts up its price for the day at six, and Station Gulf's manager reads the sign at seven before setting hers.

    | Station Esso (rows) / Station Gulf (columns) | High   | Match | Low    |
    |----------------------------------------------|--------|-------|--------|
    | High                                         | (8,8)  | (7,7) | (2,10) |
    | Low                                          | (10,2) | (4,5) | (3,3)  |

    What prices do drivers see?
  players: ["Station Esso", "Station Gulf"]
  tree:
    player: "Station Esso"
    moves:
      "High":
        player: "Station Gulf"
        moves: {"High": [8, 8], "Match": [7, 7], "Low": [2, 10]}
      "Low":
        player: "Station Gulf"
        moves: {"High": [10, 2], "Match": [4, 5], "Low": [3, 3]}
  note: "The row player moves first and is observed."

- id: table-remark-c-152
  family: table
  source: model-written
  known_gap: true
  text: |2
    A landowner and a sharecropper make their decisions independently. The table lists the whole harvest in sacks; 40% goes to the owner and 60% to the sharecropper.

    | Owner (rows) / Sharecropper (columns) | Rice | Millet |
    |---------------------------------------|------|--------|
    | Irrigate                              | 100  | 50     |
    | Leave dry                             | 20   | 60     |

    Which profiles are mutual best responses?
  players: ["Owner", "Sharecropper"]
  strategies: [["Irrigate", "Leave dry"], ["Rice", "Millet"]]
  payoffs: [[[40, 60], [20, 30]], [[8, 12], [24, 36]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-153
  family: table
  source: model-written
  known_gap: true
  text: |2
    Suppose, cynically, that an exam is a zero-sum game.

    Examiner \ Student    Study algebra    Study geometry
    Algebra               8                -3
    Geometry              -5               6

    I filled in the boxes with how well things go for the student, not the examiner. What's the right way to split revision?
  players: ["Student", "Examiner"]
  strategies: [["Study algebra", "Study geometry"], ["Algebra", "Geometry"]]
  payoffs: [[8, -5], [-3, 6]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-154
  family: table
  source: model-written
  known_gap: true
  text: |2
    An inventor and a manufacturer choose simultaneously. Choosing Adopt obliges the manufacturer to pay the inventor a royalty of 3, which the table omits.

    | Inventor \ Manufacturer | Adopt | Ignore |
    |-------------------------|-------|--------|
    | Disclose                | 2,12  | 1,3    |
    | Conceal                 | 4,6   | 2,2    |

    Adjust the payoffs and solve.
  players: ["Inventor", "Manufacturer"]
  strategies: [["Disclose", "Conceal"], ["Adopt", "Ignore"]]
  payoffs: [[[5, 9], [1, 3]], [[7, 3], [2, 2]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-155
  family: table
  source: model-written
  text: |2
    I'm stuck on this simultaneous game from a past paper.

    +------------------+--------+--------+
    | Valeria \ Hamish | Invest | Save   |
    +------------------+--------+--------+
    | Invest           | (9,5)  | (2,-1) |
    | Save             | (-3,3) | (1,2)  |
    +------------------+--------+--------+

    PS: forgot to say that Hamish's payoffs are on the left of each pair and Valeria's are on the right. Which cells are equilibria?
  players: ["Valeria", "Hamish"]
  strategies: [["Invest", "Save"], ["Invest", "Save"]]
  payoffs: [[[5, 9], [-1, 2]], [[3, -3], [2, 1]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-156
  family: table
  source: model-written
  known_gap: true
  text: |2
    The judges' zero-sum scoring gives Diaz the points shown. Novak always sets his guard so early that Diaz can see it and pick a punch to suit.

                          Boxer Novak
                          Guard high    Guard low
    Boxer Diaz    Jab     -1            4
                  Hook    3             -2

    What guard should Novak adopt?
  players: ["Boxer Diaz", "Boxer Novak"]
  tree:
    player: "Boxer Novak"
    moves:
      "Guard high":
        player: "Boxer Diaz"
        moves: {"Jab": [-1, 1], "Hook": [3, -3]}
      "Guard low":
        player: "Boxer Diaz"
        moves: {"Jab": [4, -4], "Hook": [-2, 2]}
  note: "The column player moves first and is observed."

- id: table-remark-c-157-plain
  family: table
  source: model-written
  text: |2
    A museum and a gallery choose admission policies simultaneously.

    Museum \ Gallery    Free entry    Tickets
    Free entry          2,1           5,3
    Tickets             4,6           7,5

    Their surpluses are stated after tax, and no further deduction is needed. Eliminate dominated strategies and say what is left.
  players: ["Museum", "Gallery"]
  strategies: [["Free entry", "Tickets"], ["Free entry", "Tickets"]]
  payoffs: [[[2, 1], [5, 3]], [[4, 6], [7, 5]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-158
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two prospectors choose their methods independently. Owing to a bookkeeping slip, all of Jo's payoffs were printed at half their true size; Abe's are correct.

    | Miner Jo \ Miner Abe | Dig    | Pan    |
    |----------------------|--------|--------|
    | Dig                  | (3, 2) | (6, 4) |
    | Pan                  | (5, 7) | (1, 1) |

    Give the correct game and its equilibria.
  players: ["Miner Jo", "Miner Abe"]
  strategies: [["Dig", "Pan"], ["Dig", "Pan"]]
  payoffs: [[[6, 2], [12, 4]], [[10, 7], [2, 1]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-159-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Zeke and Alma set out at dawn without discussing their plans.

    Zeke \ Alma    Fish      Hunt      Gather
    Fish           (4, 3)    (1, 2)    (2, 5)
    Hunt           (0, 1)    (6, 7)    (3, 2)

    Never mind alphabetical order: Zeke's payoff leads in each pair. Which outcomes are equilibria?
  players: ["Zeke", "Alma"]
  strategies: [["Fish", "Hunt"], ["Fish", "Hunt", "Gather"]]
  payoffs: [[[4, 3], [1, 2], [2, 5]], [[0, 1], [6, 7], [3, 2]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-160
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table shows the marks two twins get, depending on what each secretly does tonight.

                         Twin Bea
                         Study     Play
    Twin Ada    Study    (7, 6)    (5, 2)
                Play     (1, 4)    (3, 8)

    They are so competitive that each one's real payoff is her own mark minus her sister's. Solve the game they are actually playing.
  players: ["Twin Ada", "Twin Bea"]
  strategies: [["Study", "Play"], ["Study", "Play"]]
  payoffs: [[[1, -1], [3, -3]], [[-3, 3], [-5, 5]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-161-plain
  family: table
  source: model-written
  text: |2
    Two art students choose their media independently. Each has ranked the outcomes, Isadora's rank first, with 6 the best and 1 the worst.

                         Chen
                         Paint    Sculpt    Film
    Isadora    Paint     1, 2     5, 4      3, 3
               Sculpt    6, 5     2, 1      4, 6

    Taking the ranks as payoffs, find the pure equilibria.
  players: ["Isadora", "Chen"]
  strategies: [["Paint", "Sculpt"], ["Paint", "Sculpt", "Film"]]
  payoffs: [[[1, 2], [5, 4], [3, 3]], [[6, 5], [2, 1], [4, 6]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-162-plain
  family: table
  source: model-written
  text: |2
    A smelter and a utility choose simultaneously and earn the following profits.

                       Utility
                       Peak price    Flat price
    Smelter    Run     (2,9)         (7,6)
               Idle    (1,2)         (0,3)

    A carbon charge applies only to coal plants, and neither firm has one. Determine the equilibrium.
  players: ["Smelter", "Utility"]
  strategies: [["Run", "Idle"], ["Peak price", "Flat price"]]
  payoffs: [[[2, 9], [7, 6]], [[1, 2], [0, 3]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-163
  family: table
  source: model-written
  text: |2
    I'm balancing a board game where both sides choose a card at once and it's purely zero-sum.

    | Knight \ Dragon | Fire | Claw |
    |-----------------|------|------|
    | Shield          | 2    | 6    |
    | Charge          | 9    | 3    |

    The number is how many hit points get knocked off the knight. What's the equilibrium?
  players: ["Knight", "Dragon"]
  strategies: [["Shield", "Charge"], ["Fire", "Claw"]]
  payoffs: [[-2, -6], [-9, -3]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-164
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two retailers choose locations for the profits shown.

    |                          | Corner shop: Mall | Corner shop: High street | Corner shop: Online |
    |--------------------------|-------------------|--------------------------|---------------------|
    | Chain store: Mall        | 4, 1              | 9, 5                     | 7, 3                |
    | Chain store: High street | 8, 4              | 3, 0                     | 6, 3                |

    The corner shop signs a binding lease that is reported in the local paper before the chain store commits. Where does each go?
  players: ["Chain store", "Corner shop"]
  tree:
    player: "Corner shop"
    moves:
      "Mall":
        player: "Chain store"
        moves: {"Mall": [4, 1], "High street": [8, 4]}
      "High street":
        player: "Chain store"
        moves: {"Mall": [9, 5], "High street": [3, 0]}
      "Online":
        player: "Chain store"
        moves: {"Mall": [7, 3], "High street": [6, 3]}
  note: "The column player moves first and is observed."

- id: table-remark-c-165
  family: table
  source: model-written
  known_gap: true
  text: |2
    A wholesaler and a grocer choose simultaneously, and the table gives the wholesaler's cut of their joint margin.

                                Grocer
                                Weekday    Weekend
    Wholesaler    Bulk          6          9
                  Small lots    4          7

    The grocer keeps the remainder of a margin that totals 10 under Weekday and 16 under Weekend. Give an equilibrium and justify it.
  players: ["Wholesaler", "Grocer"]
  strategies: [["Bulk", "Small lots"], ["Weekday", "Weekend"]]
  payoffs: [[[6, 4], [9, 7]], [[4, 6], [7, 9]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-166
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two estate agents choose methods at the same time, and their gross commissions are tabulated. The agency skims 10% off everything either of them makes.

    | Agent Cole (rows) / Agent Mbeki (columns) | Cold call | Referral |
    |-------------------------------------------|-----------|----------|
    | Cold call                                 | (20,30)   | (50,40)  |
    | Referral                                  | (40,60)   | (10,20)  |

    Set up the game in take-home pay and find its equilibria.
  players: ["Agent Cole", "Agent Mbeki"]
  strategies: [["Cold call", "Referral"], ["Cold call", "Referral"]]
  payoffs: [[[18, 27], [45, 36]], [[36, 54], [9, 18]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-167
  family: table
  source: model-written
  known_gap: true
  text: |2
    The taxpayer's payoffs in a zero-sum audit game are as follows.

                           Auditor
                           Desk check    Field visit    Raid
    Taxpayer    Declare    0             -1             -2
                Hide       6             -4             -9

    No judge will sign a warrant, so a Raid is out of the question. Find the equilibrium of the game that is left.
  players: ["Taxpayer", "Auditor"]
  strategies: [["Declare", "Hide"], ["Desk check", "Field visit"]]
  payoffs: [[0, -1], [6, -4]]
  note: "One option is barred."

- id: table-remark-c-168
  family: table
  source: model-written
  known_gap: true
  text: |2
    An exporter and its rival move simultaneously, with profits as shown. A trade agreement, perfectly enforced, removes Dump from the rival's choices.

    | Exporter (rows) / Rival (columns) | Dump    | Compete | Exit    |
    |-----------------------------------|---------|---------|---------|
    | Ship                              | (-3, 4) | (5, 3)  | (10, 0) |
    | Hold                              | (0, 6)  | (0, 8)  | (0, 0)  |

    Will the exporter ship?
  players: ["Exporter", "Rival"]
  strategies: [["Ship", "Hold"], ["Compete", "Exit"]]
  payoffs: [[[5, 3], [10, 0]], [[0, 8], [0, 0]]]
  note: "One option is barred."

- id: table-remark-c-169
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two buskers each pack for the day without asking the other. The table says how many pounds land in their one hat, and they go halves on it.

    Busker Lil \ Busker Tom    Drum    Guitar    Dance
    Fiddle                     18      30        12
    Sing                       24      16        40

    Are there equilibria without mixing?
  players: ["Busker Lil", "Busker Tom"]
  strategies: [["Fiddle", "Sing"], ["Drum", "Guitar", "Dance"]]
  payoffs: [[[9, 9], [15, 15], [6, 6]], [[12, 12], [8, 8], [20, 20]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-170
  family: table
  source: model-written
  known_gap: true
  text: |2
    Tamsin and Gustavo pick concerts independently.

                      Gustavo
                      Jazz    Rock
    Tamsin    Jazz    2,5     0,0
              Rock    1,1     3,6

    The publisher's correction slip says the Jazz, Jazz cell should be (5, 2), with the other cells unchanged. Find the mixed equilibrium.
  players: ["Tamsin", "Gustavo"]
  strategies: [["Jazz", "Rock"], ["Jazz", "Rock"]]
  payoffs: [[[5, 2], [0, 0]], [[1, 1], [3, 6]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-171-plain
  family: table
  source: model-written
  text: |2
    Liesel's payoffs in a zero-sum game are given below.

                        Obinna
                        Corner    Edge    Centre
    Liesel    Corner    1         -2      3
              Edge      0         4       -1

    Obinna finds out what Liesel did only after his own move is beyond recall. What mixture should he use?
  players: ["Liesel", "Obinna"]
  strategies: [["Corner", "Edge"], ["Corner", "Edge", "Centre"]]
  payoffs: [[1, -2, 3], [0, 4, -1]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-172-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Cormac and Divya play this zero-sum game at their club, with payoffs to Cormac.

    |              | Divya: Bid | Divya: Pass |
    |--------------|------------|-------------|
    | Cormac: Bid  | -2         | 5           |
    | Cormac: Pass | 3          | -1          |

    Guests pay a table fee of 2, but both are members and play for nothing. Calculate the value.
  players: ["Cormac", "Divya"]
  strategies: [["Bid", "Pass"], ["Bid", "Pass"]]
  payoffs: [[-2, 5], [3, -1]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-173-plain
  family: table
  source: model-written
  text: |2
    Two brands decide simultaneously whether to hold a sale. The entries are points of market share that Brand Thrift surrenders to Brand Luxe.

    +---------------------------+------+---------+
    | Brand Luxe \ Brand Thrift | Sale | No sale |
    +---------------------------+------+---------+
    | Sale                      | 1    | 6       |
    | No sale                   | -4   | 2       |
    +---------------------------+------+---------+

    Do the maximin and minimax coincide?
  players: ["Brand Luxe", "Brand Thrift"]
  strategies: [["Sale", "No sale"], ["Sale", "No sale"]]
  payoffs: [[1, 6], [-4, 2]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-174-plain
  family: table
  source: model-written
  text: |2
    A phone call drops, and Rukmini and Stellan must each decide at once whether to ring back. The table names Stellan across the top, yet his payoff is still the latter of the two.

    | Rukmini (rows) / Stellan (columns) | Call  | Wait  |
    |------------------------------------|-------|-------|
    | Call                               | (0,0) | (4,6) |
    | Wait                               | (5,3) | (1,1) |

    Solve for the mixed equilibrium.
  players: ["Rukmini", "Stellan"]
  strategies: [["Call", "Wait"], ["Call", "Wait"]]
  payoffs: [[[0, 0], [4, 6]], [[5, 3], [1, 1]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-175
  family: table
  source: model-written
  text: |2
    The codemaker and the codebreaker have strictly opposed interests and choose simultaneously.

                             Codebreaker
                             Brute force    Frequency    Crib
    Codemaker    Cipher A    3              8            1
                 Cipher B    6              2            7

    Each cell holds the reward earned by the codebreaker. Reduce the game and solve it.
  players: ["Codebreaker", "Codemaker"]
  strategies: [["Brute force", "Frequency", "Crib"], ["Cipher A", "Cipher B"]]
  payoffs: [[3, 6], [8, 2], [1, 7]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-176
  family: table
  source: model-written
  known_gap: true
  text: |2
    Halima's winnings from Rupert appear in the table, and they reveal their objects together.

    | Halima \ Rupert | Coin | Key |
    |-----------------|------|-----|
    | Coin            | 4    | 1   |
    | Key             | -1   | 2   |

    By a later agreement, a round in which the objects differ is void and no money changes hands. What is the value under this agreement?
  players: ["Halima", "Rupert"]
  strategies: [["Coin", "Key"], ["Coin", "Key"]]
  payoffs: [[4, 0], [0, 2]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-177
  family: table
  source: model-written
  known_gap: true
  text: |2
    Anouk and Bertrand forgot to fix a meeting place.

                           Bertrand
                           Montmartre    Marais
    Anouk    Montmartre    4             -1
             Marais        0             6

    I wrote just one value per box because their payoffs are always identical. Is there a mixed equilibrium as well as the two pure ones?
  players: ["Anouk", "Bertrand"]
  strategies: [["Montmartre", "Marais"], ["Montmartre", "Marais"]]
  payoffs: [[[4, 4], [-1, -1]], [[0, 0], [6, 6]]]
  note: "Both players get the number."

- id: table-remark-c-178
  family: table
  source: model-written
  known_gap: true
  text: |2
    A dike board plans for the worst by treating the storm as a zero-sum adversary.

    | Dike board \ Storm | North surge | South surge | Rain |
    |--------------------|-------------|-------------|------|
    | Raise north        | 2           | 14          | 6    |
    | Raise south        | 12          | 3           | 5    |

    The values are square kilometres flooded, so from the board's standpoint smaller is better. What is its optimal mixed plan?
  players: ["Dike board", "Storm"]
  strategies: [["Raise north", "Raise south"], ["North surge", "South surge", "Rain"]]
  payoffs: [[-2, -14, -6], [-12, -3, -5]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-179
  family: table
  source: model-written
  known_gap: true
  text: |2
    A florist and a caterer choose wedding themes without speaking. Each box opens with what the caterer earns and closes with what the florist earns.

    | Florist \ Caterer | Rustic | Formal |
    |-------------------|--------|--------|
    | Rustic            | 4,7    | 1,0    |
    | Formal            | 2,1    | 8,5    |

    Which equilibrium does the florist prefer?
  players: ["Florist", "Caterer"]
  strategies: [["Rustic", "Formal"], ["Rustic", "Formal"]]
  payoffs: [[[7, 4], [0, 1]], [[1, 2], [5, 8]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-180
  family: table
  source: model-written
  known_gap: true
  text: |2
    The payoffs of an apprentice and a master are below. The apprentice makes her decision at the end of the year, by which time she knows full well which option the master took.

    |                     | Master: Teach | Master: Neglect |
    |---------------------|---------------|-----------------|
    | Apprentice: Stay    | (7, 6)        | (1, 4)          |
    | Apprentice: Move on | (5, -1)       | (3, 2)          |

    What does backward induction give?
  players: ["Apprentice", "Master"]
  tree:
    player: "Master"
    moves:
      "Teach":
        player: "Apprentice"
        moves: {"Stay": [7, 6], "Move on": [5, -1]}
      "Neglect":
        player: "Apprentice"
        moves: {"Stay": [1, 4], "Move on": [3, 2]}
  note: "The column player moves first and is observed."

- id: table-remark-c-181
  family: table
  source: model-written
  known_gap: true
  text: |2
    A landlady and her lodger play a zero-sum game each weekend, neither knowing the other's plan. A plus in this table is good news for the lodger, whose payoff it is, and equally bad news for the landlady.

    | Landlady \ Lodger | Tidy | Party |
    |-------------------|------|-------|
    | Inspect           | 1    | -7    |
    | Stay away         | -2   | 5     |

    Find the inspection rate.
  players: ["Lodger", "Landlady"]
  strategies: [["Tidy", "Party"], ["Inspect", "Stay away"]]
  payoffs: [[1, -2], [-7, 5]]
  note: "The entries are the column player's gains, so that player is listed first and the table is transposed."

- id: table-remark-c-182-plain
  family: table
  source: model-written
  text: |2
    A vineyard and a distillery pick markets simultaneously.

    |                  | Distillery: Export | Distillery: Local |
    |------------------|--------------------|-------------------|
    | Vineyard: Export | (-2, -1)           | (6, 3)            |
    | Vineyard: Local  | (4, 7)             | (1, 1)            |

    The entries are profits, with losses appearing as negative numbers. Mark every equilibrium in pure strategies.
  players: ["Vineyard", "Distillery"]
  strategies: [["Export", "Local"], ["Export", "Local"]]
  payoffs: [[[-2, -1], [6, 3]], [[4, 7], [1, 1]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-183
  family: table
  source: model-written
  text: |2
    Two automakers discover a shared defect and respond simultaneously.

    Automaker Vela \ Automaker Orin    Recall    Keep quiet    Blame supplier
    Recall                             4,5       3,12          6,7
    Keep quiet                         11,4      8,9           13,6

    Figures are the penalties, in millions, levied on Vela and Orin respectively. Report each equilibrium with its payoffs.
  players: ["Automaker Vela", "Automaker Orin"]
  strategies: [["Recall", "Keep quiet"], ["Recall", "Keep quiet", "Blame supplier"]]
  payoffs: [[[-4, -5], [-3, -12], [-6, -7]], [[-11, -4], [-8, -9], [-13, -6]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-184
  family: table
  source: model-written
  text: |2
    A driver and a pedestrian reach a crossing at the same moment.

    +---------------------+-----------+---------+
    | Driver \ Pedestrian | Cross     | Wait    |
    +---------------------+-----------+---------+
    | Brake               | (5, 1)    | (0, -1) |
    | Go                  | (-20, -8) | (1, 4)  |
    +---------------------+-----------+---------+

    Pedestrians come first here, in the payoff pairs as well as on the road, though the two decide simultaneously. Name the stable strategy pairs.
  players: ["Driver", "Pedestrian"]
  strategies: [["Brake", "Go"], ["Cross", "Wait"]]
  payoffs: [[[1, 5], [-1, 0]], [[-8, -20], [4, 1]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-185
  family: table
  source: model-written
  known_gap: true
  text: |2
    Maribel receives from Soren the amount in the selected cell.

    | Maribel \ Soren | Left | Centre | Right |
    |-----------------|------|--------|-------|
    | Up              | 2    | -1     | 4     |
    | Down            | -3   | 5      | 0     |

    Play has two stages: in stage one Soren publicly fixes the column, and in stage two Maribel fixes the row. Obtain the value under best play.
  players: ["Maribel", "Soren"]
  tree:
    player: "Soren"
    moves:
      "Left":
        player: "Maribel"
        moves: {"Up": [2, -2], "Down": [-3, 3]}
      "Centre":
        player: "Maribel"
        moves: {"Up": [-1, 1], "Down": [5, -5]}
      "Right":
        player: "Maribel"
        moves: {"Up": [4, -4], "Down": [0, 0]}
  note: "The column player moves first and is observed."

- id: table-remark-c-186-plain
  family: table
  source: model-written
  text: |2
    Two bakeries choose tomorrow's special overnight, for the profits below.

                                 Bakery Dough
                                 Sourdough    Rye     Bagels
    Bakery Crumb    Sourdough    2, 2         6, 4    5, 6
                    Rye          4, 7         1, 1    3, 5

    Crumb tried to get a peek at Dough's order sheet and failed, so both choose in the dark. What are the equilibria?
  players: ["Bakery Crumb", "Bakery Dough"]
  strategies: [["Sourdough", "Rye"], ["Sourdough", "Rye", "Bagels"]]
  payoffs: [[[2, 2], [6, 4], [5, 6]], [[4, 7], [1, 1], [3, 5]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-187
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two villages decide simultaneously whether to build flood defences.

                                Village Sol
                                Build     Free-ride
    Village Ria    Build        (3,3)     (-1,5)
                   Free-ride    (5,-1)    (0,0)

    A charity offers Village Ria, and only Village Ria, an extra 3 for choosing Build. What is the equilibrium with this offer?
  players: ["Village Ria", "Village Sol"]
  strategies: [["Build", "Free-ride"], ["Build", "Free-ride"]]
  payoffs: [[[6, 3], [2, 5]], [[5, -1], [0, 0]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-188-plain
  family: table
  source: model-written
  text: |2
    Consider a zero-sum pursuit with simultaneous choices. It may look like a table of injuries, but it is the lynx's payoff, which the lynx maximises.

    |              | Hare: Hide | Hare: Bolt | Hare: Double back |
    |--------------|------------|------------|-------------------|
    | Lynx: Stalk  | 4          | -2         | 1                 |
    | Lynx: Sprint | -1         | 3          | 0                 |

    Find the hare's optimal strategy.
  players: ["Lynx", "Hare"]
  strategies: [["Stalk", "Sprint"], ["Hide", "Bolt", "Double back"]]
  payoffs: [[4, -2, 1], [-1, 3, 0]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-189
  family: table
  source: model-written
  text: |2
    Two regions set climate policy independently. Following the economics literature, we tabulate each region's loss function, Uplands first.

    +--------------------+-------+---------+
    | Uplands \ Lowlands | Abate | Pollute |
    +--------------------+-------+---------+
    | Abate              | (2,3) | (7,1)   |
    | Pollute            | (1,8) | (5,6)   |
    +--------------------+-------+---------+

    Compare the equilibrium with the social optimum.
  players: ["Uplands", "Lowlands"]
  strategies: [["Abate", "Pollute"], ["Abate", "Pollute"]]
  payoffs: [[[-2, -3], [-7, -1]], [[-1, -8], [-5, -6]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-190
  family: table
  source: model-written
  known_gap: true
  text: |2
    An archer and a scout choose simultaneously in a zero-sum tabletop duel, with the archer's score shown. The latest rulebook lowers every entry in the Aim low row by 3.

    | Archer \ Scout | Jump | Crouch |
    |----------------|------|--------|
    | Aim high       | 5    | -1     |
    | Aim low        | -2   | 3      |

    Solve the updated game.
  players: ["Archer", "Scout"]
  strategies: [["Aim high", "Aim low"], ["Jump", "Crouch"]]
  payoffs: [[5, -1], [-5, 0]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-191-plain
  family: table
  source: model-written
  text: |2
    A captain and a navigator make their choices separately. They are on the same team, but each values the outcomes differently and maximises only the utility shown for them, captain first.

                            Navigator
                            Inshore    Offshore
    Captain    Reef         (5,4)      (3,2)
               Full sail    (1,3)      (7,8)

    Find all Nash equilibria.
  players: ["Captain", "Navigator"]
  strategies: [["Reef", "Full sail"], ["Inshore", "Offshore"]]
  payoffs: [[[5, 4], [3, 2]], [[1, 3], [7, 8]]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-192
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two sprinters decide privately whether to dope. If both do, the scandal is sure to break and each loses 6 from the payoff printed here.

    | Sprinter Ola (rows) / Sprinter Vic (columns) | Clean | Dope |
    |----------------------------------------------|-------|------|
    | Clean                                        | 5, 5  | 1, 8 |
    | Dope                                         | 8, 1  | 3, 3 |

    Taking that into account, find the equilibria.
  players: ["Sprinter Ola", "Sprinter Vic"]
  strategies: [["Clean", "Dope"], ["Clean", "Dope"]]
  payoffs: [[[5, 5], [1, 8]], [[8, 1], [-3, -3]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-193
  family: table
  source: model-written
  known_gap: true
  text: |2
    The Senate and the President value outcomes as shown, in that order.

    | Senate \ President | Sign  | Veto  |
    |--------------------|-------|-------|
    | Broad bill         | (8,2) | (0,3) |
    | Narrow bill        | (5,6) | (1,2) |

    A bill is passed and lands on the President's desk, where he reads it and then acts. Which bill should the Senate send?
  players: ["Senate", "President"]
  tree:
    player: "Senate"
    moves:
      "Broad bill":
        player: "President"
        moves: {"Sign": [8, 2], "Veto": [0, 3]}
      "Narrow bill":
        player: "President"
        moves: {"Sign": [5, 6], "Veto": [1, 2]}
  note: "The row player moves first and is observed."

- id: table-remark-c-194-plain
  family: table
  source: model-written
  text: |2
    Augusta wins from Milo the dollars shown when they turn up their cards together.

    +----------------+-----+-------+
    | Augusta \ Milo | Ace | Deuce |
    +----------------+-----+-------+
    | Ace            | 6   | -3    |
    | Deuce          | -4  | 2     |
    +----------------+-----+-------+

    Their limit of $10 a hand is never reached, so every amount is paid in full. Whom does the game favour?
  players: ["Augusta", "Milo"]
  strategies: [["Ace", "Deuce"], ["Ace", "Deuce"]]
  payoffs: [[6, -3], [-4, 2]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-195
  family: table
  source: model-written
  known_gap: true
  text: |2
    Eun-ji wins from Malcolm the amount listed, after simultaneous choices. A sponsor also gives Malcolm 2 out of its own pocket if he picks South, which doesn't affect Eun-ji.

    | Eun-ji (rows) / Malcolm (columns) | North | South |
    |-----------------------------------|-------|-------|
    | North                             | 3     | -2    |
    | South                             | -1    | 5     |

    Write down both players' payoffs and find the equilibrium.
  players: ["Eun-ji", "Malcolm"]
  strategies: [["North", "South"], ["North", "South"]]
  payoffs: [[[3, -3], [-2, 4]], [[-1, 1], [5, -3]]]
  note: "The remark changes the printed payoffs."

- id: table-remark-c-196-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    The column player, the caller, is the one who pays, and the row player pockets the sum shown. They choose independently.

    | Spinner (rows) / Caller (columns) | Heads | Tails |
    |-----------------------------------|-------|-------|
    | Fast                              | -3    | 4     |
    | Slow                              | 2     | -1    |

    Give a minimax strategy for each.
  players: ["Spinner", "Caller"]
  strategies: [["Fast", "Slow"], ["Heads", "Tails"]]
  payoffs: [[-3, 4], [2, -1]]
  note: "The remark leaves the naive reading right."

- id: table-remark-c-197
  family: table
  source: model-written
  known_gap: true
  text: |2
    Kai and Dee each decide on their own what to do about the kitchen. The pairs are minutes of drudgery for Kai and for Dee, and neither cares about anything but doing less.

    | Roommate Kai (rows) / Roommate Dee (columns) | Wash up | Leave it |
    |----------------------------------------------|---------|----------|
    | Wash up                                      | 15,15   | 40,0     |
    | Leave it                                     | 0,35    | 50,45    |

    What are the pure equilibria?
  players: ["Roommate Kai", "Roommate Dee"]
  strategies: [["Wash up", "Leave it"], ["Wash up", "Leave it"]]
  payoffs: [[[-15, -15], [-40, 0]], [[0, -35], [-50, -45]]]
  note: "The entries are harms, so they are negated."

- id: table-remark-c-198
  family: table
  source: model-written
  known_gap: true
  text: |2
    Consider the strategic-form game below, in which each entry has the form (u2, u1).

    | Player 1 (rows) / Player 2 (columns) | L     | C     | R     |
    |--------------------------------------|-------|-------|-------|
    | T                                    | (3,1) | (0,4) | (2,2) |
    | B                                    | (1,5) | (6,0) | (4,3) |

    Determine the rationalisable strategies of both players.
  players: ["Player 1", "Player 2"]
  strategies: [["T", "B"], ["L", "C", "R"]]
  payoffs: [[[1, 3], [4, 0], [2, 2]], [[5, 1], [0, 6], [3, 4]]]
  note: "Each pair gives the column player's payoff first."

- id: table-remark-c-199
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table gives the cutter's advantage in a zero-sum cake game. The cutter cuts, and the chooser inspects the result before taking a piece.

    |                | Chooser: Left piece | Chooser: Right piece |
    |----------------|---------------------|----------------------|
    | Cutter: Even   | 0                   | 0                    |
    | Cutter: Uneven | 3                   | -3                   |

    Show that the cutter can do no better than zero.
  players: ["Cutter", "Chooser"]
  tree:
    player: "Cutter"
    moves:
      "Even":
        player: "Chooser"
        moves: {"Left piece": [0, 0], "Right piece": [0, 0]}
      "Uneven":
        player: "Chooser"
        moves: {"Left piece": [3, -3], "Right piece": [-3, 3]}
  note: "The row player moves first and is observed."

- id: table-remark-c-200
  family: table
  source: model-written
  text: |2
    Percival and Ngozi play a zero-sum bluffing game with hidden choices. Ever the pessimist, Percival has tabulated his losses instead of his gains.

    Percival \ Ngozi    Challenge    Believe
    Bluff               5            -3
    Play straight       -2           1

    How often should he bluff?
  players: ["Percival", "Ngozi"]
  strategies: [["Bluff", "Play straight"], ["Challenge", "Believe"]]
  payoffs: [[-5, 3], [2, -1]]
  note: "The entries are harms, so they are negated."

