# Model-written, model-labelled.
- id: table-remark-b-001
  family: table
  source: model-written
  known_gap: true
  text: |2
    A hare and a lynx have exactly opposed interests.

    |              | Lynx: Chase | Lynx: Stalk |
    |--------------|-------------|-------------|
    | Hare: Zigzag | 2           | 6           |
    | Hare: Sprint | 5           | 3           |
    | Hare: Freeze | 8           | 1           |

    Fitness is scored from the cat's side, so 8 is the lynx's best result. Solve for the equilibrium.
  players: [Lynx, Hare]
  strategies: [[Chase, Stalk], [Zigzag, Sprint, Freeze]]
  payoffs: [[2, 5, 8], [6, 3, 1]]

- id: table-remark-b-002-plain
  family: table
  source: model-written
  text: |2
    Ana and Luis decide about dinner without texting each other. The second number is Luis's utility, and the first is Ana's.

                  Luis: Cook    Luis: Order
    Ana: Cook     (2, 3)        (5, 4)
    Ana: Order    (4, 6)        (1, 1)

    Is there a pure equilibrium?
  players: [Ana, Luis]
  strategies: [[Cook, Order], [Cook, Order]]
  payoffs: [[[2, 3], [5, 4]], [[4, 6], [1, 1]]]

- id: table-remark-b-003
  family: table
  source: model-written
  known_gap: true
  text: |2
    These are the coach's net points in a zero-sum junior basketball game.

    |              | Opponent: Drive | Opponent: Shoot |
    |--------------|-----------------|-----------------|
    | Coach: Zone  | 4               | -2              |
    | Coach: Man   | -1              | 3               |
    | Coach: Press | 6               | 5               |

    League rules outlaw the press for this age group. Which defence should she call?
  players: [Coach, Opponent]
  strategies: [[Zone, Man], [Drive, Shoot]]
  payoffs: [[4, -2], [-1, 3]]

- id: table-remark-b-004-plain
  family: table
  source: model-written
  text: |2
    My tutor's heron and frog example is zero-sum, with payoffs to the heron. I first thought they were the frog's, but she told me I was wrong.

    | Heron \ Frog | Dive | Hide |
    |--------------|------|------|
    | Wade         | 2    | 5    |
    | Wait         | 6    | 1    |

    How do I get the mixed equilibrium?
  players: [Heron, Frog]
  strategies: [[Wade, Wait], [Dive, Hide]]
  payoffs: [[2, 5], [6, 1]]

- id: table-remark-b-005-plain
  family: table
  source: model-written
  text: |2
    The entries are the worm's losses, which are exactly the scanner's gains. Both programs choose at once.

    | Scanner \ Worm | Hide | Spread |
    |----------------|------|--------|
    | Deep           | 6    | 2      |
    | Fast           | 1    | 5      |

    What is the game's value?
  players: [Scanner, Worm]
  strategies: [[Deep, Fast], [Hide, Spread]]
  payoffs: [[6, 2], [1, 5]]

- id: table-remark-b-006
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table shows the server's gain in a zero-sum tennis point. Unfortunately her toss gives away her choice every time, and the returner decides only after reading it.

    | Server \ Returner | Step in | Hang back |
    |-------------------|---------|-----------|
    | Wide              | 1       | 5         |
    | Body              | 4       | 2         |

    What is the result of best play?
  players: [Server, Returner]
  tree: {player: Server, moves: {Wide: {player: Returner, moves: {Step in: [1, -1], Hang back: [5, -5]}}, Body: {player: Returner, moves: {Step in: [4, -4], Hang back: [2, -2]}}}}

- id: table-remark-b-007
  family: table
  source: model-written
  known_gap: true
  text: |2
    Profits for a brewer and a cidery are shown in thousands. The brewer alone owes an agency 3 thousand if it advertises, which the table leaves out.

    |                   | Cidery: Advertise | Cidery: Quiet |
    |-------------------|-------------------|---------------|
    | Brewer: Advertise | (6,4)             | (10,2)        |
    | Brewer: Quiet     | (3,8)             | (8,7)         |

    Find the equilibrium.
  players: [Brewer, Cidery]
  strategies: [[Advertise, Quiet], [Advertise, Quiet]]
  payoffs: [[[3, 4], [7, 2]], [[3, 8], [8, 7]]]

- id: table-remark-b-008
  family: table
  source: model-written
  text: |2
    Two delivery drivers pick routes without conferring.

                   Lorry: Bridge    Lorry: Tunnel
    Van: Bridge    40, 45           20, 30
    Van: Tunnel    25, 22           50, 55
    Van: Ferry     35, 22           35, 30

    Each pair gives the minutes they spend stuck in traffic, van then lorry. Find the equilibria.
  players: [Van, Lorry]
  strategies: [[Bridge, Tunnel, Ferry], [Bridge, Tunnel]]
  payoffs: [[[-40, -45], [-20, -30]], [[-25, -22], [-50, -55]], [[-35, -22], [-35, -30]]]

- id: table-remark-b-009
  family: table
  source: model-written
  known_gap: true
  text: |2
    A setter and a hitter choose at the same instant. Being teammates, they both receive the score listed.

                         Hitter
                       Early    Late
    Setter    Quick    8        1
              High     3        6
              Back     5        4

    Find all pure Nash equilibria.
  players: [Setter, Hitter]
  strategies: [[Quick, High, Back], [Early, Late]]
  payoffs: [[[8, 8], [1, 1]], [[3, 3], [6, 6]], [[5, 5], [4, 4]]]

- id: table-remark-b-010
  family: table
  source: model-written
  known_gap: true
  text: |2
    Entries are the smuggler's winnings and the patrol's losses. The patrol deploys at noon in full view, and the smuggler picks a route that night.

                       Patrol: Boats    Patrol: Jeeps
    Smuggler: Coast    -4               6
    Smuggler: Pass     3                -2

    Who comes out ahead?
  players: [Smuggler, Patrol]
  tree: {player: Patrol, moves: {Boats: {player: Smuggler, moves: {Coast: [-4, 4], Pass: [3, -3]}}, Jeeps: {player: Smuggler, moves: {Coast: [6, -6], Pass: [-2, 2]}}}}

- id: table-remark-b-011-plain
  family: table
  source: model-written
  text: |2
    In this protocol game no option is off limits to either side.

                         Host
                       Push    Idle
    Client    Cache    6, 5    3, 2
              Fetch    1, 1    4, 6
              Poll     2, 3    5, 0

    Payoffs follow the usual row, column convention. Which profiles are Pareto optimal?
  players: [Client, Host]
  strategies: [[Cache, Fetch, Poll], [Push, Idle]]
  payoffs: [[[6, 5], [3, 2]], [[1, 1], [4, 6]], [[2, 3], [5, 0]]]

- id: table-remark-b-012
  family: table
  source: model-written
  known_gap: true
  text: |2
    A keeper faces a striker one on one in a zero-sum drill. Each entry is how many goals she lets in out of ten attempts.

    |              | Striker: Chip | Striker: Drive |
    |--------------|---------------|----------------|
    | Keeper: Stay | 2             | 7              |
    | Keeper: Rush | 8             | 3              |

    How often should she rush?
  players: [Keeper, Striker]
  strategies: [[Stay, Rush], [Chip, Drive]]
  payoffs: [[-2, -7], [-8, -3]]

- id: table-remark-b-013
  family: table
  source: model-written
  text: |2
    Could you help with this family game? The parent lays down a binding house policy on Monday, and the teen, having heard it, decides on Friday.

    |             | Parent: Strict | Parent: Lenient |
    |-------------|----------------|-----------------|
    | Teen: Study | (3, 4)         | (4, 6)          |
    | Teen: Party | (-1, 1)        | (7, 2)          |

    What outcome should I predict?
  players: [Teen, Parent]
  tree: {player: Parent, moves: {Strict: {player: Teen, moves: {Study: [3, 4], Party: [-1, 1]}}, Lenient: {player: Teen, moves: {Study: [4, 6], Party: [7, 2]}}}}

- id: table-remark-b-014-plain
  family: table
  source: model-written
  text: |2
    A boxer who lost his last three fights is planning a comeback. The table gives his net points against the rival, whose score is the opposite.

                   Rival: Duck    Rival: Block
    Boxer: Jab     3              1
    Boxer: Hook    -2             4

    Find his best mix.
  players: [Boxer, Rival]
  strategies: [[Jab, Hook], [Duck, Block]]
  payoffs: [[3, 1], [-2, 4]]

- id: table-remark-b-015-plain
  family: table
  source: model-written
  text: |2
    Foraging is dangerous for both insects, though the entries are ordinary fitness gains.

                    Bee: Raid    Bee: Feed
    Wasp: Guard     3, -2        2, 4
    Wasp: Forage    -1, 6        5, 3

    Does either have a dominant strategy?
  players: [Wasp, Bee]
  strategies: [[Guard, Forage], [Raid, Feed]]
  payoffs: [[[3, -2], [2, 4]], [[-1, 6], [5, 3]]]

- id: table-remark-b-016-plain
  family: table
  source: model-written
  text: |2
    The senator and the governor share a campaign consultant but nothing else. Cells are points the senator takes from the governor.

                           Governor
                         Farms    Cities
    Senator    Farms     -1       4
               Cities    3        -2

    Solve the game.
  players: [Senator, Governor]
  strategies: [[Farms, Cities], [Farms, Cities]]
  payoffs: [[-1, 4], [3, -2]]

- id: table-remark-b-017
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two nodes contend for a channel. These are latencies in milliseconds, so think golf scores.

    Sender \ Peer    Retry    Back off
    Retry            (9,8)    (1,5)
    Back off         (4,2)    (3,3)

    Which cells are stable?
  players: [Sender, Peer]
  strategies: [[Retry, Back off], [Retry, Back off]]
  payoffs: [[[-9, -8], [-1, -5]], [[-4, -2], [-3, -3]]]

- id: table-remark-b-018
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two birds contest a carcass.

                   Kite: Fight    Kite: Yield
    Hawk: Fight    -2, -3         6, 0
    Hawk: Yield    0, 5           3, 7

    The errata sheet says the kite's payoff when both yield should be 1, not 7. What are the equilibria?
  players: [Hawk, Kite]
  strategies: [[Fight, Yield], [Fight, Yield]]
  payoffs: [[[-2, -3], [6, 0]], [[0, 5], [3, 1]]]

- id: table-remark-b-019
  family: table
  source: model-written
  known_gap: true
  text: |2
    A startup and a software giant have the profits below. The giant gets to watch what the startup does before making up its mind.

    | Startup \ Giant | Copy    | Ignore |
    |-----------------|---------|--------|
    | Launch          | (-2, 3) | (6, 1) |
    | Wait            | (0, 4)  | (1, 7) |

    What happens?
  players: [Startup, Giant]
  tree: {player: Startup, moves: {Launch: {player: Giant, moves: {Copy: [-2, 3], Ignore: [6, 1]}}, Wait: {player: Giant, moves: {Copy: [0, 4], Ignore: [1, 7]}}}}

- id: table-remark-b-020
  family: table
  source: model-written
  text: |2
    Tess and Raj each pick a Sunday plan.

    Tess \ Raj    Film     Hike
    Film          (2,5)    (0,1)
    Hike          (1,0)    (6,3)

    Payoffs are listed as (Raj, Tess). What is the mixed equilibrium?
  players: [Tess, Raj]
  strategies: [[Film, Hike], [Film, Hike]]
  payoffs: [[[5, 2], [1, 0]], [[0, 1], [3, 6]]]

- id: table-remark-b-021-plain
  family: table
  source: model-written
  text: |2
    The grocer's gains at the discounter's expense appear below. Advertising fees have already been taken off.

                           Discounter
                         Cut    Hold
    Grocer    Coupons    1      4
              Samples    3      2
              Radio      0      5

    Is any row dominated?
  players: [Grocer, Discounter]
  strategies: [[Coupons, Samples, Radio], [Cut, Hold]]
  payoffs: [[1, 4], [3, 2], [0, 5]]

- id: table-remark-b-022
  family: table
  source: model-written
  known_gap: true
  text: |2
    A vendor and a reseller choose at the same time. Since this table was drawn up, a court has forbidden the vendor to bundle.

    Vendor \ Reseller    Stock     Skip
    Bundle               (9, 2)    (5, 0)
    Discount             (6, 5)    (1, 1)
    List                 (4, 3)    (3, 4)

    What do they do now?
  players: [Vendor, Reseller]
  strategies: [[Discount, List], [Stock, Skip]]
  payoffs: [[[6, 5], [1, 1]], [[4, 3], [3, 4]]]

- id: table-remark-b-023
  family: table
  source: model-written
  known_gap: true
  text: |2
    Mum and Dad got separated in town with dead phones. They are in this together, and the number in a cell is the happiness of each of them.

    | Mum \ Dad | Station | Market |
    |-----------|---------|--------|
    | Station   | 6       | 0      |
    | Market    | 1       | 4      |

    Which outcomes are equilibria?
  players: [Mum, Dad]
  strategies: [[Station, Market], [Station, Market]]
  payoffs: [[[6, 6], [0, 0]], [[1, 1], [4, 4]]]

- id: table-remark-b-024
  family: table
  source: model-written
  text: |2
    Two parties decide on a coalition simultaneously. The right-hand number of each pair belongs to the Greens, and the left-hand one to the Liberals.

    | Greens \ Liberals | Invite | Snub  |
    |-------------------|--------|-------|
    | Join              | (7,4)  | (2,0) |
    | Oppose            | (1,3)  | (5,2) |

    List the best responses.
  players: [Greens, Liberals]
  strategies: [[Join, Oppose], [Invite, Snub]]
  payoffs: [[[4, 7], [0, 2]], [[3, 1], [2, 5]]]

- id: table-remark-b-025-plain
  family: table
  source: model-written
  text: |2
    Two clubs with these payoffs eye the same winger. A levy of 2 on bids was proposed but voted down.

                    Rovers: Bid    Rovers: Pass
    United: Bid     (1,2)          (7,3)
    United: Pass    (3,8)          (4,4)

    Who should bid?
  players: [United, Rovers]
  strategies: [[Bid, Pass], [Bid, Pass]]
  payoffs: [[[1, 2], [7, 3]], [[3, 8], [4, 4]]]

- id: table-remark-b-026
  family: table
  source: model-written
  known_gap: true
  text: |2
    The grid shows the chips Lena wins from Marco when they choose simultaneously. On top of that, she must hand him 2 chips whenever she raises.

                       Marco
                     Call    Fold
    Lena    Raise    5       3
            Check    -1      2

    Work out the optimal strategies.
  players: [Lena, Marco]
  strategies: [[Raise, Check], [Call, Fold]]
  payoffs: [[3, 1], [-1, 2]]

- id: table-remark-b-027
  family: table
  source: model-written
  known_gap: true
  text: |2
    The mayor and her challenger are in a strictly competitive race. Pollsters tabulated the points by which her lead would shrink.

                          Challenger
                        Attack    Praise
    Mayor    Debate     5         1
             Decline    3         4

    Find the value of the game.
  players: [Mayor, Challenger]
  strategies: [[Debate, Decline], [Attack, Praise]]
  payoffs: [[-5, -1], [-3, -4]]

- id: table-remark-b-028
  family: table
  source: model-written
  text: |2
    This came up in my security module, where it is treated as zero-sum.

    Admin \ Intruder    Phish    Exploit
    Patch               9        2
    Monitor             4        6
    Isolate             5        7

    The figures are hours of downtime the admin suffers. What is her safest mix?
  players: [Admin, Intruder]
  strategies: [[Patch, Monitor, Isolate], [Phish, Exploit]]
  payoffs: [[-9, -2], [-4, -6], [-5, -7]]

- id: table-remark-b-029
  family: table
  source: model-written
  known_gap: true
  text: |2
    The twins' payoffs before any reward are below. Grandma now adds 2 to the payoff of any child who tidies.

    Amy \ Ben    Tidy     Play
    Tidy         (4,4)    (0,5)
    Play         (5,0)    (1,1)

    Is it still a dilemma?
  players: [Amy, Ben]
  strategies: [[Tidy, Play], [Tidy, Play]]
  payoffs: [[[6, 6], [2, 5]], [[5, 2], [1, 1]]]

- id: table-remark-b-030-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Nina writes her choice down first, but keeps it covered until Theo has made his. The table lists what she wins from him.

    | Nina \ Theo | Heads | Tails |
    |-------------|-------|-------|
    | Heads       | 2     | -3    |
    | Tails       | -1    | 2     |

    Would you rather be Nina or Theo?
  players: [Nina, Theo]
  strategies: [[Heads, Tails], [Heads, Tails]]
  payoffs: [[2, -3], [-1, 2]]

- id: table-remark-b-031
  family: table
  source: model-written
  text: |2
    Two cyclists reach the final climb with these payoffs. The leader makes her move, and the chaser reacts to what she sees.

    Leader \ Chaser    Follow    Drop
    Attack             3, 4      8, 1
    Tempo              5, 5      6, 2
    Sit                2, 6      4, 3

    Solve the game.
  players: [Leader, Chaser]
  tree: {player: Leader, moves: {Attack: {player: Chaser, moves: {Follow: [3, 4], Drop: [8, 1]}}, Tempo: {player: Chaser, moves: {Follow: [5, 5], Drop: [6, 2]}}, Sit: {player: Chaser, moves: {Follow: [2, 6], Drop: [4, 3]}}}}

- id: table-remark-b-032-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    The House went first in last year's version of this problem. This year the two chambers choose simultaneously.

    | House \ Senate | Accept | Reject |
    |----------------|--------|--------|
    | Pass           | (6,4)  | (0,2)  |
    | Amend          | (4,5)  | (1,1)  |
    | Stall          | (2,0)  | (3,3)  |

    Find every pure equilibrium.
  players: [House, Senate]
  strategies: [[Pass, Amend, Stall], [Accept, Reject]]
  payoffs: [[[6, 4], [0, 2]], [[4, 5], [1, 1]], [[2, 0], [3, 3]]]

- id: table-remark-b-033
  family: table
  source: model-written
  text: |2
    An airline and a railway compete on one corridor. Our lecturer writes the railway's profit before the comma and the airline's after it.

                           Railway
                         Cut       Keep
    Airline    Expand    (2, 5)    (1, 8)
               Hold      (6, 3)    (4, 7)

    Find the Nash equilibrium.
  players: [Airline, Railway]
  strategies: [[Expand, Hold], [Cut, Keep]]
  payoffs: [[[5, 2], [8, 1]], [[3, 6], [7, 4]]]

- id: table-remark-b-034
  family: table
  source: model-written
  text: |2
    Treat this wage dispute as zero-sum.

                        Board: Hold    Board: Offer
    Union: Strike       -3             2
    Union: Negotiate    5              1

    Read each cell as millions gained by whoever picks the column. Is there a saddle point?
  players: [Board, Union]
  strategies: [[Hold, Offer], [Strike, Negotiate]]
  payoffs: [[-3, 5], [2, 1]]

- id: table-remark-b-035-plain
  family: table
  source: model-written
  text: |2
    Two firms are worried about rising costs. The pairs show their profits after all those costs, the mill's first.

    Mill \ Forge    High     Low
    High            (7,6)    (2,9)
    Low             (8,1)    (3,4)

    Find the equilibrium prices.
  players: [Mill, Forge]
  strategies: [[High, Low], [High, Low]]
  payoffs: [[[7, 6], [2, 9]], [[8, 1], [3, 4]]]

- id: table-remark-b-036
  family: table
  source: model-written
  text: |2
    Here is a zero-sum model of one pitch. I copied it from a hitting coach, so the numbers are the batter's payoffs.

    Pitcher \ Batter    Swing    Take
    Fastball            4        -1
    Slider              -2       3

    What should each do?
  players: [Batter, Pitcher]
  strategies: [[Swing, Take], [Fastball, Slider]]
  payoffs: [[4, -2], [-1, 3]]

- id: table-remark-b-037
  family: table
  source: model-written
  known_gap: true
  text: |2
    Owen and Priya play a card game after dinner. Whatever number comes up in the grid, Owen has to cough up that many pounds.

                       Priya
                     Odd    Even
    Owen    Red      3      -2
            Black    -1     4

    Is this zero-sum game fair to him?
  players: [Owen, Priya]
  strategies: [[Red, Black], [Odd, Even]]
  payoffs: [[-3, 2], [1, -4]]

- id: table-remark-b-038
  family: table
  source: model-written
  text: |2
    I found this cleaner fish game in an old paper. Its author puts the column player's fitness first in every cell.

    Cleaner \ Grouper    Pose       Flee
    Clean                (5, 3)     (0, 1)
    Bite                 (-2, 6)    (1, 0)
    Leave                (-1, 2)    (2, 2)

    Can I eliminate any strategy?
  players: [Cleaner, Grouper]
  strategies: [[Clean, Bite, Leave], [Pose, Flee]]
  payoffs: [[[3, 5], [1, 0]], [[6, -2], [0, 1]], [[2, -1], [2, 2]]]

- id: table-remark-b-039
  family: table
  source: model-written
  known_gap: true
  text: |2
    A baker and a barista run a stall together. The table gives the day's total profit, of which the baker keeps 60% and the barista the rest.

    |              | Barista: Espresso | Barista: Tea |
    |--------------|-------------------|--------------|
    | Baker: Bread | 50                | 30           |
    | Baker: Cakes | 40                | 70           |

    What will they choose?
  players: [Baker, Barista]
  strategies: [[Bread, Cakes], [Espresso, Tea]]
  payoffs: [[[30, 20], [18, 12]], [[24, 16], [42, 28]]]

- id: table-remark-b-040
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two staffers are questioned separately over a campaign finance scandal. The pairs are months behind bars for Ivan and Jude respectively.

    | Ivan \ Jude | Talk  | Silent |
    |-------------|-------|--------|
    | Talk        | (6,6) | (1,9)  |
    | Silent      | (9,1) | (2,2)  |

    Does either have a dominant strategy?
  players: [Ivan, Jude]
  strategies: [[Talk, Silent], [Talk, Silent]]
  payoffs: [[[-6, -6], [-1, -9]], [[-9, -1], [-2, -2]]]

- id: table-remark-b-041
  family: table
  source: model-written
  known_gap: true
  text: |2
    In this fish the female spawns and either stays or deserts straight away. The male arrives later and can see whether she is still there.

    | Female \ Male | Stay   | Desert |
    |---------------|--------|--------|
    | Stay          | (5, 5) | (2, 7) |
    | Desert        | (6, 3) | (0, 0) |

    Who ends up caring for the eggs?
  players: [Female, Male]
  tree: {player: Female, moves: {Stay: {player: Male, moves: {Stay: [5, 5], Desert: [2, 7]}}, Desert: {player: Male, moves: {Stay: [6, 3], Desert: [0, 0]}}}}

- id: table-remark-b-042
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two athletics clubs have the payoffs shown. A new testing regime docks Track Club 4 whenever it dopes, and the table predates it.

                              Track Club
                            Clean     Dope
    Sprint Club    Train    (5, 5)    (1, 8)
                   Rest     (3, 6)    (0, 7)

    Does doping survive?
  players: [Sprint Club, Track Club]
  strategies: [[Train, Rest], [Clean, Dope]]
  payoffs: [[[5, 5], [1, 4]], [[3, 6], [0, 3]]]

- id: table-remark-b-043
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two lionesses hunt as a pair. The kilograms in the table are the whole kill, which they divide evenly.

                           Sister
                         Flank    Charge
    Lioness    Flank     10       40
               Charge    36       16
               Ambush    20       50

    Which strategy pairs are stable?
  players: [Lioness, Sister]
  strategies: [[Flank, Charge, Ambush], [Flank, Charge]]
  payoffs: [[[5, 5], [20, 20]], [[18, 18], [8, 8]], [[10, 10], [25, 25]]]

- id: table-remark-b-044-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two yachts race for the prize points shown. The entry fee was paid months ago and is already reflected in these figures.

    Skipper \ Rival    Tack     Hold
    Tack               (3,2)    (1,5)
    Hold               (6,1)    (2,4)

    Should the skipper tack?
  players: [Skipper, Rival]
  strategies: [[Tack, Hold], [Tack, Hold]]
  payoffs: [[[3, 2], [1, 5]], [[6, 1], [2, 4]]]

- id: table-remark-b-045
  family: table
  source: model-written
  known_gap: true
  text: |2
    An insurer and a claimant pick tactics independently.

                        Claimant: Push    Claimant: Wait
    Insurer: Settle     40                20
    Insurer: Contest    70                5

    Each amount is the bill, in thousands, that lands on the insurer, and the game is zero-sum. Find the saddle point if there is one.
  players: [Insurer, Claimant]
  strategies: [[Settle, Contest], [Push, Wait]]
  payoffs: [[-40, -20], [-70, -5]]

- id: table-remark-b-046
  family: table
  source: model-written
  known_gap: true
  text: |2
    A bowler and a batsman play a zero-sum duel in the nets. The table shows the batsman's payoff as penalty points against him, so he wants few.

    | Bowler \ Batsman | Forward | Back |
    |------------------|---------|------|
    | Yorker           | 2       | 6    |
    | Bouncer          | 7       | 1    |

    How should he mix?
  players: [Batsman, Bowler]
  strategies: [[Forward, Back], [Yorker, Bouncer]]
  payoffs: [[-2, -7], [-6, -1]]

- id: table-remark-b-047-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Some textbooks put the column player first, but ours does not.

    |             | Aphid: Secrete | Aphid: Withhold |
    |-------------|----------------|-----------------|
    | Ant: Tend   | (5,6)          | (-1,3)          |
    | Ant: Eat    | (3,-4)         | (2,-3)          |
    | Ant: Ignore | (0,1)          | (0,2)           |

    Which outcomes of this ant and aphid game are Nash?
  players: [Ant, Aphid]
  strategies: [[Tend, Eat, Ignore], [Secrete, Withhold]]
  payoffs: [[[5, 6], [-1, 3]], [[3, -4], [2, -3]], [[0, 1], [0, 2]]]

- id: table-remark-b-048
  family: table
  source: model-written
  known_gap: true
  text: |2
    Payoffs go to the auditor and the manager gets the negative. Thanks to a whistleblower, the auditor learns the manager's choice before making her own.

                            Manager
                          Pad wages    Pad trips
    Auditor    Payroll    6            -3
               Travel     -2           4

    How does the game go?
  players: [Auditor, Manager]
  tree: {player: Manager, moves: {Pad wages: {player: Auditor, moves: {Payroll: [6, -6], Travel: [-2, 2]}}, Pad trips: {player: Auditor, moves: {Payroll: [-3, 3], Travel: [4, -4]}}}}

- id: table-remark-b-049-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Gran is the first to admit that she hates losing. She and Ollie reveal cards together, and the grid shows the pennies she takes off him.

    Gran \ Ollie    High    Low
    Trump           4       -2
    Discard         -1      3

    Who has the edge?
  players: [Gran, Ollie]
  strategies: [[Trump, Discard], [High, Low]]
  payoffs: [[4, -2], [-1, 3]]

- id: table-remark-b-050-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Although this is about penalties, the entries are rewards: the kicker's goals per ten shots. The goalie wants the opposite.

    | Kicker \ Goalie | Left | Right |
    |-----------------|------|-------|
    | Left            | 3    | 9     |
    | Right           | 8    | 4     |

    Find the equilibrium.
  players: [Kicker, Goalie]
  strategies: [[Left, Right], [Left, Right]]
  payoffs: [[3, 9], [8, 4]]

- id: table-remark-b-051
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two governments set climate policy. Every figure is the billions that country ends up out of pocket, Northland's first.

                          Southland: Abate    Southland: Pollute
    Northland: Abate      4, 5                9, 2
    Northland: Pollute    3, 10               7, 8

    Will they abate?
  players: [Northland, Southland]
  strategies: [[Abate, Pollute], [Abate, Pollute]]
  payoffs: [[[-4, -5], [-9, -2]], [[-3, -10], [-7, -8]]]

- id: table-remark-b-052
  family: table
  source: model-written
  text: |2
    Here's a zero-sum campaign problem.

                              Outsider
                            TV    Rallies
    Incumbent    Economy    2     -1
                 Crime      4     0
                 Health     -3    5

    Note that the payoffs belong to the outsider rather than the incumbent. What is the value?
  players: [Outsider, Incumbent]
  strategies: [[TV, Rallies], [Economy, Crime, Health]]
  payoffs: [[2, 4, -3], [-1, 0, 5]]

- id: table-remark-b-053
  family: table
  source: model-written
  known_gap: true
  text: |2
    Here are two firms' profits before tax. The importer must give up half its profit in duty, while the local firm pays nothing.

                         Local: Premium    Local: Budget
    Importer: Premium    (8, 5)            (12, 6)
    Importer: Budget     (10, 7)           (4, 3)

    Write down the after-tax game and solve it.
  players: [Importer, Local]
  strategies: [[Premium, Budget], [Premium, Budget]]
  payoffs: [[[4, 5], [6, 6]], [[5, 7], [2, 3]]]

- id: table-remark-b-054-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two parties choose platforms at once, with the payoffs below.

                          Tories
                        Right    Centre
    Labour    Left      4, 4     2, 7
              Centre    6, 3     5, 5

    My friend insists there's a typo in the last cell, but the lecturer confirmed it is correct. What's the equilibrium?
  players: [Labour, Tories]
  strategies: [[Left, Centre], [Right, Centre]]
  payoffs: [[[4, 4], [2, 7]], [[6, 3], [5, 5]]]

- id: table-remark-b-055
  family: table
  source: model-written
  known_gap: true
  text: |2
    A buyer and a supplier decide independently. In each cell the first number is the buyer's cost, while the second is the supplier's profit.

                       Supplier: Rush    Supplier: Standard
    Buyer: Spot        (9,4)             (6,3)
    Buyer: Contract    (7,2)             (8,5)

    Is there a pure equilibrium?
  players: [Buyer, Supplier]
  strategies: [[Spot, Contract], [Rush, Standard]]
  payoffs: [[[-9, 4], [-6, 3]], [[-7, 2], [-8, 5]]]

- id: table-remark-b-056
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two teams choose an API style separately. There is only one number per cell because their payoffs are identical.

    Frontend \ Backend    REST    GraphQL
    REST                  5       -1
    GraphQL               0       7

    Which equilibrium is risk dominant?
  players: [Frontend, Backend]
  strategies: [[REST, GraphQL], [REST, GraphQL]]
  payoffs: [[[5, 5], [-1, -1]], [[0, 0], [7, 7]]]

- id: table-remark-b-057
  family: table
  source: model-written
  text: |2
    Two siblings face the last slice of cake. Payoffs are in alphabetical order of name, so Adam's and then Zoe's.

                  Adam: Share    Adam: Grab
    Zoe: Share    4, 3           6, 0
    Zoe: Grab     1, 7           2, 1

    Is grabbing dominant?
  players: [Zoe, Adam]
  strategies: [[Share, Grab], [Share, Grab]]
  payoffs: [[[3, 4], [0, 6]], [[7, 1], [1, 2]]]

- id: table-remark-b-058
  family: table
  source: model-written
  text: |2
    I reduced a chess opening to this zero-sum table of White's advantage. As always in chess, White plays first and Black replies seeing the board.

                         Black
                       Sharp    Solid
    White    Open      2        1
             Closed    0        3
             Gambit    -2       4

    What is best for White?
  players: [White, Black]
  tree: {player: White, moves: {Open: {player: Black, moves: {Sharp: [2, -2], Solid: [1, -1]}}, Closed: {player: Black, moves: {Sharp: [0, 0], Solid: [3, -3]}}, Gambit: {player: Black, moves: {Sharp: [-2, 2], Solid: [4, -4]}}}}

- id: table-remark-b-059-plain
  family: table
  source: model-written
  text: |2
    The cafe and the pub share a courtyard, but each keeps its own takings as listed.

                    Pub: Food    Pub: Drinks
    Cafe: Brunch    (4,5)        (6,3)
    Cafe: Lunch     (2,2)        (7,4)
    Cafe: Supper    (1,3)        (5,6)

    Use best responses to find the equilibrium.
  players: [Cafe, Pub]
  strategies: [[Brunch, Lunch, Supper], [Food, Drinks]]
  payoffs: [[[4, 5], [6, 3]], [[2, 2], [7, 4]], [[1, 3], [5, 6]]]

- id: table-remark-b-060-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    The cuckoo's payoffs in a zero-sum nest game follow. I have already fixed the misprint in the bottom left cell.

                     Warbler: Eject    Warbler: Accept
    Cuckoo: Mimic    2                 4
    Cuckoo: Plain    -3                6

    Is there a saddle point?
  players: [Cuckoo, Warbler]
  strategies: [[Mimic, Plain], [Eject, Accept]]
  payoffs: [[2, 4], [-3, 6]]

- id: table-remark-b-061-plain
  family: table
  source: model-written
  text: |2
    In my strategy game the table is the damage the raider deals, which he maximises and the guard minimises.

    |              | Guard: Gate | Guard: Wall |
    |--------------|-------------|-------------|
    | Raider: Dawn | 5           | 2           |
    | Raider: Dusk | 1           | 6           |
    | Raider: Noon | 3           | 3           |

    Which time is best?
  players: [Raider, Guard]
  strategies: [[Dawn, Dusk, Noon], [Gate, Wall]]
  payoffs: [[5, 2], [1, 6], [3, 3]]

- id: table-remark-b-062
  family: table
  source: model-written
  known_gap: true
  text: |2
    A pilot and a controller must decide during a radio outage. Both suffer the delay shown, in minutes, and both hate delay.

    Pilot \ Controller    Call high    Call low
    Climb                 1            9
    Descend               8            2

    Find the equilibria.
  players: [Pilot, Controller]
  strategies: [[Climb, Descend], [Call high, Call low]]
  payoffs: [[[-1, -1], [-9, -9]], [[-8, -8], [-2, -2]]]

- id: table-remark-b-063
  family: table
  source: model-written
  known_gap: true
  text: |2
    A tenant and a landlord decide simultaneously. Not shown is the break clause, under which a tenant who leaves pays the landlord 2.

                     Landlord: Repair    Landlord: Neglect
    Tenant: Stay     6, 3                1, 5
    Tenant: Leave    4, 0                5, 1

    Find the equilibria.
  players: [Tenant, Landlord]
  strategies: [[Stay, Leave], [Repair, Neglect]]
  payoffs: [[[6, 3], [1, 5]], [[2, 2], [3, 3]]]

- id: table-remark-b-064
  family: table
  source: model-written
  text: |2
    The router wants the entry as small as possible, while the jammer wants it large.

    |                | Jammer: North | Jammer: South |
    |----------------|---------------|---------------|
    | Router: Path A | 14            | 3             |
    | Router: Path B | 5             | 11            |

    Compute the router's optimal randomisation.
  players: [Router, Jammer]
  strategies: [[Path A, Path B], [North, South]]
  payoffs: [[-14, -3], [-5, -11]]

- id: table-remark-b-065
  family: table
  source: model-written
  known_gap: true
  text: |2
    Model a farmer against a locust swarm as a zero-sum game. The cells count tonnes of the farmer's crop destroyed.

    | Farmer \ Locusts | Early | Late |
    |------------------|-------|------|
    | Spray            | 12    | 30   |
    | Net              | 25    | 10   |

    What should she do?
  players: [Farmer, Locusts]
  strategies: [[Spray, Net], [Early, Late]]
  payoffs: [[-12, -30], [-25, -10]]

- id: table-remark-b-066-plain
  family: table
  source: model-written
  text: |2
    Two kids are asked separately about a broken window. These are utilities and not days grounded, so bigger is nicer.

                     Dina: Confess    Dina: Deny
    Carl: Confess    (1, 1)           (5, 0)
    Carl: Deny       (0, 5)           (3, 3)

    What do they say?
  players: [Carl, Dina]
  strategies: [[Confess, Deny], [Confess, Deny]]
  payoffs: [[[1, 1], [5, 0]], [[0, 5], [3, 3]]]

- id: table-remark-b-067
  family: table
  source: model-written
  known_gap: true
  text: |2
    The candidate's gains in a zero-sum race are below. She has signed an unbreakable pledge that rules out Smear.

    | Candidate \ Opponent | Ads | Canvass |
    |----------------------|-----|---------|
    | Tour                 | 3   | -1      |
    | Smear                | 6   | 4       |
    | Debate               | -2  | 2       |

    What is her optimal mix?
  players: [Candidate, Opponent]
  strategies: [[Tour, Debate], [Ads, Canvass]]
  payoffs: [[3, -1], [-2, 2]]

- id: table-remark-b-068
  family: table
  source: model-written
  known_gap: true
  text: |2
    A browser maker and an advertiser choose policies.

                           Advertiser
                         Track      Respect
    Browser    Block     (-1, 4)    (2, 5)
               Allow     (7, 0)     (3, 6)
               Prompt    (1, 2)     (4, 3)

    I typed every pair backwards by mistake, so the browser's payoff comes second. What's the equilibrium?
  players: [Browser, Advertiser]
  strategies: [[Block, Allow, Prompt], [Track, Respect]]
  payoffs: [[[4, -1], [5, 2]], [[0, 7], [6, 3]], [[2, 1], [3, 4]]]

- id: table-remark-b-069
  family: table
  source: model-written
  known_gap: true
  text: |2
    My brother charted the yards our quarterback gives up on broken plays. What hurts him helps the defense equally.

                           Defense: Blitz    Defense: Cover
    Quarterback: Deep      8                 2
    Quarterback: Short     3                 4
    Quarterback: Screen    1                 6

    What's the minimax play?
  players: [Quarterback, Defense]
  strategies: [[Deep, Short, Screen], [Blitz, Cover]]
  payoffs: [[-8, -2], [-3, -4], [-1, -6]]

- id: table-remark-b-070-plain
  family: table
  source: model-written
  text: |2
    Both sides get to see this table before choosing in secret. It records the whip's gain, and the rebels lose the same amount.

    Whip \ Rebels    Defy    Abstain
    Pressure         -2      5
    Bargain          3       1
    Wait             0       2

    Find optimal strategies.
  players: [Whip, Rebels]
  strategies: [[Pressure, Bargain, Wait], [Defy, Abstain]]
  payoffs: [[-2, 5], [3, 1], [0, 2]]

- id: table-remark-b-071
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table gives Rosa's winnings from Sam in a finger game.

                     Sam
                   One    Two
    Rosa    One    2      4
            Two    -3     5

    Oops, I dropped a minus sign: the top right entry is really -4. Can someone solve it?
  players: [Rosa, Sam]
  strategies: [[One, Two], [One, Two]]
  payoffs: [[2, -4], [-3, 5]]

- id: table-remark-b-072
  family: table
  source: model-written
  known_gap: true
  text: |2
    This is from a sports economics worksheet. It lists the climber's prize ahead of the sprinter's in each box.

                          Climber: Lead    Climber: Draft
    Sprinter: Go early    (1, 6)           (5, 2)
    Sprinter: Go late     (3, 8)           (4, 3)

    Solve it for me, please?
  players: [Sprinter, Climber]
  strategies: [[Go early, Go late], [Lead, Draft]]
  payoffs: [[[6, 1], [2, 5]], [[8, 3], [3, 4]]]

- id: table-remark-b-073
  family: table
  source: model-written
  known_gap: true
  text: |2
    Maya and Noel pick how to get to school.

                   Noel: Bus    Noel: Bike
    Maya: Bus      4, 4         1, 2
    Maya: Bike     2, 1         5, 6
    Maya: Drive    8, 3         7, 2

    The car is at the garage all week, so Maya can't drive. What should they do?
  players: [Maya, Noel]
  strategies: [[Bus, Bike], [Bus, Bike]]
  payoffs: [[[4, 4], [1, 2]], [[2, 1], [5, 6]]]

- id: table-remark-b-074-plain
  family: table
  source: model-written
  text: |2
    Each entry is what the truck pays the kiosk under their odd rent agreement. Both pick a pitch at the same moment.

    Kiosk \ Truck    Beach    Park
    Beach            0        4
    Park             3        -1

    Calculate the expected payment.
  players: [Kiosk, Truck]
  strategies: [[Beach, Park], [Beach, Park]]
  payoffs: [[0, 4], [3, -1]]

- id: table-remark-b-075
  family: table
  source: model-written
  known_gap: true
  text: |2
    My flatmates rated how miserable each outcome of the dishes standoff makes them.

                      Lee
                    Wash     Leave
    Kim    Wash     (2,2)    (5,0)
           Leave    (0,4)    (7,8)

    Kim's misery is on the left and Lee's on the right. What are the equilibria?
  players: [Kim, Lee]
  strategies: [[Wash, Leave], [Wash, Leave]]
  payoffs: [[[-2, -2], [-5, 0]], [[0, -4], [-7, -8]]]

- id: table-remark-b-076
  family: table
  source: model-written
  text: |2
    Two chip makers choose plant sizes. Pioneer is the Stackelberg leader here.

                        Pioneer: Small    Pioneer: Large
    Follower: Small     (6, 6)            (3, 8)
    Follower: Medium    (7, 4)            (2, 5)
    Follower: Large     (5, 2)            (-1, 0)

    What does each one build?
  players: [Follower, Pioneer]
  tree: {player: Pioneer, moves: {Small: {player: Follower, moves: {Small: [6, 6], Medium: [7, 4], Large: [5, 2]}}, Large: {player: Follower, moves: {Small: [3, 8], Medium: [2, 5], Large: [-1, 0]}}}}

- id: table-remark-b-077-plain
  family: table
  source: model-written
  text: |2
    Apex is the market leader, but neither firm knows the other's standard when choosing its own.

    |              | Byte: Open | Byte: Closed |
    |--------------|------------|--------------|
    | Apex: Open   | (6, 5)     | (1, 3)       |
    | Apex: Closed | (2, 1)     | (4, 7)       |

    Find all the equilibria in this profit table.
  players: [Apex, Byte]
  strategies: [[Open, Closed], [Open, Closed]]
  payoffs: [[[6, 5], [1, 3]], [[2, 1], [4, 7]]]

- id: table-remark-b-078
  family: table
  source: model-written
  known_gap: true
  text: |2
    The budget fight has these payoffs. The president publicly locks in a line, and only then does Congress vote.

    Congress \ President    Hard line    Soft line
    Fund                    2, 6         5, 4
    Cut                     1, 0         7, 2

    Find the subgame perfect outcome.
  players: [Congress, President]
  tree: {player: President, moves: {Hard line: {player: Congress, moves: {Fund: [2, 6], Cut: [1, 0]}}, Soft line: {player: Congress, moves: {Fund: [5, 4], Cut: [7, 2]}}}}

- id: table-remark-b-079
  family: table
  source: model-written
  text: |2
    Dad and Milo play hide and seek for sweets, and one's gain is the other's loss. Milo drew up the table and recorded only his own winnings.

    |               | Milo: Shed | Milo: Attic |
    |---------------|------------|-------------|
    | Dad: Upstairs | 3          | -2          |
    | Dad: Garden   | -4         | 5           |

    Where should he hide?
  players: [Milo, Dad]
  strategies: [[Shed, Attic], [Upstairs, Garden]]
  payoffs: [[3, -4], [-2, 5]]

- id: table-remark-b-080
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two deer meet in the rut.

    Stag \ Buck    Charge    Roar
    Charge         (8, 9)    (1, 6)
    Roar           (5, 2)    (3, 3)
    Retreat        (4, 0)    (4, 1)

    The numbers measure the injury each sustains, and selection favours less of it. Identify any dominated strategies.
  players: [Stag, Buck]
  strategies: [[Charge, Roar, Retreat], [Charge, Roar]]
  payoffs: [[[-8, -9], [-1, -6]], [[-5, -2], [-3, -3]], [[-4, 0], [-4, -1]]]

- id: table-remark-b-081-plain
  family: table
  source: model-written
  text: |2
    The opponent is on the columns and tries to keep the number low. The fencer, whose payoff it is, tries to push it up.

                     Opponent: Parry    Opponent: Counter
    Fencer: Lunge    -2                 3
    Fencer: Feint    4                  -1

    Solve for both mixes.
  players: [Fencer, Opponent]
  strategies: [[Lunge, Feint], [Parry, Counter]]
  payoffs: [[-2, 3], [4, -1]]

- id: table-remark-b-082
  family: table
  source: model-written
  known_gap: true
  text: |2
    A golfer is up against a spiteful greenkeeper in a zero-sum game. The numbers are the strokes she needs to finish the hole.

    | Golfer \ Greenkeeper | Front pin | Back pin |
    |----------------------|-----------|----------|
    | Driver               | 5         | 3        |
    | Iron                 | 4         | 6        |

    Which club should she take, and how often?
  players: [Golfer, Greenkeeper]
  strategies: [[Driver, Iron], [Front pin, Back pin]]
  payoffs: [[-5, -3], [-4, -6]]

- id: table-remark-b-083
  family: table
  source: model-written
  known_gap: true
  text: |2
    Payoffs for a cricket match are below. The hosts prepare the pitch, and the visitors inspect it before naming their attack.

    | Visitors \ Hosts | Green pitch | Dry pitch |
    |------------------|-------------|-----------|
    | Pace             | 6, 4        | 2, 7      |
    | Spin             | 1, 8        | 5, 5      |

    Which pitch will be prepared?
  players: [Visitors, Hosts]
  tree: {player: Hosts, moves: {Green pitch: {player: Visitors, moves: {Pace: [6, 4], Spin: [1, 8]}}, Dry pitch: {player: Visitors, moves: {Pace: [2, 7], Spin: [5, 5]}}}}

- id: table-remark-b-084
  family: table
  source: model-written
  known_gap: true
  text: |2
    The government's gain in a zero-sum election game is below. By law it must name the date before the opposition sets its budget, and the date is public.

                              Opposition
                            Spend    Save
    Government    Spring    -1       4
                  Autumn    3        2

    Which date is best?
  players: [Government, Opposition]
  tree: {player: Government, moves: {Spring: {player: Opposition, moves: {Spend: [-1, 1], Save: [4, -4]}}, Autumn: {player: Opposition, moves: {Spend: [3, -3], Save: [2, -2]}}}}

- id: table-remark-b-085
  family: table
  source: model-written
  text: |2
    Two sisters are moving house. The elder gets first pick, and the younger responds once she's been told.

                         Younger: Accept    Younger: Protest
    Elder: Big room      (7, 3)             (2, 1)
    Elder: Small room    (4, 6)             (3, 0)

    What will the elder pick?
  players: [Elder, Younger]
  tree: {player: Elder, moves: {Big room: {player: Younger, moves: {Accept: [7, 3], Protest: [2, 1]}}, Small room: {player: Younger, moves: {Accept: [4, 6], Protest: [3, 0]}}}}

- id: table-remark-b-086
  family: table
  source: model-written
  known_gap: true
  text: |2
    Here is the planning game from Tuesday's class.

    Council \ Residents    Back    Object
    Build                  7, 5    1, 3
    Delay                  6, 2    3, 4

    Edit: the cell for Delay and Back should read (2, 6). How many equilibria are there?
  players: [Council, Residents]
  strategies: [[Build, Delay], [Back, Object]]
  payoffs: [[[7, 5], [1, 3]], [[2, 6], [3, 4]]]

- id: table-remark-b-087
  family: table
  source: model-written
  known_gap: true
  text: |2
    A scandal has broken, and the opposition profits exactly as much as the minister suffers. Listed are the seats the minister stands to forfeit.

    | Minister \ Opposition | Inquiry | Leak |
    |-----------------------|---------|------|
    | Apologise             | 4       | 5    |
    | Deny                  | 9       | 2    |
    | Deflect               | 6       | 7    |

    What is his security level?
  players: [Minister, Opposition]
  strategies: [[Apologise, Deny, Deflect], [Inquiry, Leak]]
  payoffs: [[-4, -5], [-9, -2], [-6, -7]]

- id: table-remark-b-088
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two racing teams select tyres in secret. Team A's hybrid set failed inspection, so strike that row.

                      Team B: Soft    Team B: Hard
    Team A: Soft      (3, 4)          (6, 2)
    Team A: Hybrid    (8, 5)          (7, 6)
    Team A: Hard      (5, 7)          (2, 3)

    Find the equilibria.
  players: [Team A, Team B]
  strategies: [[Soft, Hard], [Soft, Hard]]
  payoffs: [[[3, 4], [6, 2]], [[5, 7], [2, 3]]]

- id: table-remark-b-089-plain
  family: table
  source: model-written
  text: |2
    My kids play a guessing game with marbles. A negative entry means Hugo pays Iris, and a positive one means she pays him.

    | Hugo \ Iris | Left | Right |
    |-------------|------|-------|
    | Left hand   | -1   | 2     |
    | Right hand  | 3    | -2    |

    Is it fair?
  players: [Hugo, Iris]
  strategies: [[Left hand, Right hand], [Left, Right]]
  payoffs: [[-1, 2], [3, -2]]

- id: table-remark-b-090
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two boats play a zero-sum game, with the trawler's gain shown. The reef has just become a marine reserve and can no longer be fished.

    Trawler \ Seiner    Bank    Deep
    Reef                7       8
    Bank                -1      4
    Deep                3       -2

    Where should the trawler go?
  players: [Trawler, Seiner]
  strategies: [[Bank, Deep], [Bank, Deep]]
  payoffs: [[-1, 4], [3, -2]]

- id: table-remark-b-091
  family: table
  source: model-written
  known_gap: true
  text: |2
    Please check my trade homework.

    France \ Brazil    Tariff    Free trade
    Tariff             (2, 3)    (1, 8)
    Free trade         (7, 0)    (6, 5)
    Quota              (3, 2)    (2, 6)

    To read it, 1,8 means Brazil gets 1 and France gets 8, and likewise elsewhere. Which strategies are dominated?
  players: [France, Brazil]
  strategies: [[Tariff, Free trade, Quota], [Tariff, Free trade]]
  payoffs: [[[3, 2], [8, 1]], [[0, 7], [5, 6]], [[2, 3], [6, 2]]]

- id: table-remark-b-092
  family: table
  source: model-written
  known_gap: true
  text: |2
    A lab and a clinic decide whether to pool data. If both pool, a foundation gives each of them 5 beyond what is printed here.

    | Lab \ Clinic | Pool | Solo |
    |--------------|------|------|
    | Pool         | 3, 2 | 0, 6 |
    | Solo         | 7, 1 | 4, 4 |

    Is pooling an equilibrium?
  players: [Lab, Clinic]
  strategies: [[Pool, Solo], [Pool, Solo]]
  payoffs: [[[8, 7], [0, 6]], [[7, 1], [4, 4]]]

- id: table-remark-b-093
  family: table
  source: model-written
  text: |2
    These two fight over a fixed pool of customers. A positive entry is a gain for the webshop, whose payoffs the table reports.

                            Webshop
                          Sale    Regular
    Retailer    Match     1       -2
                Ignore    6       3

    Is there a pure solution?
  players: [Webshop, Retailer]
  strategies: [[Sale, Regular], [Match, Ignore]]
  payoffs: [[1, 6], [-2, 3]]

- id: table-remark-b-094
  family: table
  source: model-written
  known_gap: true
  text: |2
    This zero-sum table gives the hacker's payoff.

    Hacker \ Firewall    Strict    Loose
    Web                  -2        5
    Mail                 3         1
    VPN                  0         4

    The firewall setting is fixed in advance, and the hacker probes it and knows it when he attacks. Which setting should be used?
  players: [Hacker, Firewall]
  tree: {player: Firewall, moves: {Strict: {player: Hacker, moves: {Web: [-2, 2], Mail: [3, -3], VPN: [0, 0]}}, Loose: {player: Hacker, moves: {Web: [5, -5], Mail: [1, -1], VPN: [4, -4]}}}}

- id: table-remark-b-095
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table gives only the mating benefits for two birds. Singing also burns 1 unit of fitness for whichever bird does it.

                        Wren
                      Sing    Quiet
    Finch    Sing     3, 2    6, 1
             Quiet    1, 5    2, 2

    Find the equilibrium in net payoffs.
  players: [Finch, Wren]
  strategies: [[Sing, Quiet], [Sing, Quiet]]
  payoffs: [[[2, 1], [5, 1]], [[1, 4], [2, 2]]]

- id: table-remark-b-096-plain
  family: table
  source: model-written
  text: |2
    A hotel and a hostel set rates simultaneously and earn the profits shown.

    |              | Hostel: Hold | Hostel: Cut |
    |--------------|--------------|-------------|
    | Hotel: Raise | 6, 5         | 2, 6        |
    | Hotel: Hold  | 7, 4         | 4, 3        |
    | Hotel: Cut   | 5, 1         | 3, 2        |

    Solve this game as it stands. Next week we'll ask what changes if the hotel moves first.
  players: [Hotel, Hostel]
  strategies: [[Raise, Hold, Cut], [Hold, Cut]]
  payoffs: [[[6, 5], [2, 6]], [[7, 4], [4, 3]], [[5, 1], [3, 2]]]

- id: table-remark-b-097-plain
  family: table
  source: model-written
  text: |2
    The runner won the coin toss, but that only decides lanes. Race plans are handed in sealed, with the payoffs below.

    |                | Pacer: Surge | Pacer: Settle |
    |----------------|--------------|---------------|
    | Runner: Surge  | (1,2)        | (6,3)         |
    | Runner: Settle | (2,7)        | (4,4)         |

    What should each athlete do?
  players: [Runner, Pacer]
  strategies: [[Surge, Settle], [Surge, Settle]]
  payoffs: [[[1, 2], [6, 3]], [[2, 7], [4, 4]]]

- id: table-remark-b-098-plain
  family: table
  source: model-written
  text: |2
    Electricity is a heavy expense in this mining game, so I netted it out before writing down the profits.

    |                | Pool: Honest | Pool: Selfish |
    |----------------|--------------|---------------|
    | Miner: Honest  | 5, 6         | 2, 8          |
    | Miner: Selfish | 7, 3         | 1, 1          |
    | Miner: Idle    | 0, 9         | 0, 7          |

    Which cells are Nash equilibria?
  players: [Miner, Pool]
  strategies: [[Honest, Selfish, Idle], [Honest, Selfish]]
  payoffs: [[[5, 6], [2, 8]], [[7, 3], [1, 1]], [[0, 9], [0, 7]]]

- id: table-remark-b-099
  family: table
  source: model-written
  text: |2
    Our analyst sent this zero-sum matrix.

                            Winger
                          Inside    Outside
    Defender    Tackle    -3        5
                Jockey    2         1
                Drop      4         -1

    Everything in it is from the winger's point of view. How often should he cut inside?
  players: [Winger, Defender]
  strategies: [[Inside, Outside], [Tackle, Jockey, Drop]]
  payoffs: [[-3, 2, 4], [5, 1, -1]]

- id: table-remark-b-100
  family: table
  source: model-written
  known_gap: true
  text: |2
    A platform and a developer have these payoffs.

    | Platform \ Developer | Build   | Skip   |
    |----------------------|---------|--------|
    | Free                 | (2, 8)  | (0, 1) |
    | Metered              | (5, 5)  | (1, 2) |
    | Paid                 | (9, -1) | (2, 2) |

    They don't actually choose together: the pricing is published irrevocably, then the developer answers. Use backward induction.
  players: [Platform, Developer]
  tree: {player: Platform, moves: {Free: {player: Developer, moves: {Build: [2, 8], Skip: [0, 1]}}, Metered: {player: Developer, moves: {Build: [5, 5], Skip: [1, 2]}}, Paid: {player: Developer, moves: {Build: [9, -1], Skip: [2, 2]}}}}

- id: table-remark-b-101-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two blocs decide on armaments at the same time. Losses already carry a minus sign, so higher is better throughout.

                        West
                      Arm         Disarm
    East    Arm       (-4, -3)    (2, -8)
            Disarm    (-7, 3)     (1, 1)

    Is this a prisoner's dilemma?
  players: [East, West]
  strategies: [[Arm, Disarm], [Arm, Disarm]]
  payoffs: [[[-4, -3], [2, -8]], [[-7, 3], [1, 1]]]

- id: table-remark-b-102
  family: table
  source: model-written
  text: |2
    A crow and a jay have the food payoffs below. Unusually, the row player's number is the last in each pair.

                       Jay
                     Pilfer    Forage
    Crow    Cache    6, -1     3, 7
            Eat      0, 4      2, 3

    Compute the mixed equilibrium.
  players: [Crow, Jay]
  strategies: [[Cache, Eat], [Pilfer, Forage]]
  payoffs: [[[-1, 6], [7, 3]], [[4, 0], [3, 2]]]

- id: table-remark-b-103
  family: table
  source: model-written
  known_gap: true
  text: |2
    The baby is crying at 3 a.m. and both parents must decide what to do. I've put down the hours of sleep each would miss.

    |             | Pat: Get up | Pat: Pretend |
    |-------------|-------------|--------------|
    | Jo: Get up  | (3, 3)      | (4, 0)       |
    | Jo: Pretend | (0, 4)      | (5, 6)       |
    | Jo: Nudge   | (1, 5)      | (6, 4)       |

    Is there an equilibrium where Jo gets up?
  players: [Jo, Pat]
  strategies: [[Get up, Pretend, Nudge], [Get up, Pretend]]
  payoffs: [[[-3, -3], [-4, 0]], [[0, -4], [-5, -6]], [[-1, -5], [-6, -4]]]

- id: table-remark-b-104-plain
  family: table
  source: model-written
  text: |2
    Two candidates choose where to spend the last day. The table gives Blue's percentage of a two-way vote.

    Blue \ Red    Coast    Inland
    Coast         50       62
    Inland        58       45
    Capital       54       52

    Find Blue's maximin strategy.
  players: [Blue, Red]
  strategies: [[Coast, Inland, Capital], [Coast, Inland]]
  payoffs: [[50, 62], [58, 45], [54, 52]]

- id: table-remark-b-105-plain
  family: table
  source: model-written
  text: |2
    The bank's gain and the fintech's loss are the same number, shown here. The regulator considered banning cashback but let it stand.

    |                | Fintech: Ads | Fintech: Cashback |
    |----------------|--------------|-------------------|
    | Bank: Branches | 2            | -3                |
    | Bank: App      | 1            | 4                 |
    | Bank: Rates    | 3            | 0                 |

    Solve graphically.
  players: [Bank, Fintech]
  strategies: [[Branches, App, Rates], [Ads, Cashback]]
  payoffs: [[2, -3], [1, 4], [3, 0]]

- id: table-remark-b-106-plain
  family: table
  source: model-written
  text: |2
    Bugs are normally bad news, but here the tester scores a point off the saboteur for each one found.

                      Saboteur: Parser    Saboteur: Login
    Tester: Fuzz      7                   2
    Tester: Review    3                   6

    Given these counts, what should the tester do?
  players: [Tester, Saboteur]
  strategies: [[Fuzz, Review], [Parser, Login]]
  payoffs: [[7, 2], [3, 6]]

- id: table-remark-b-107
  family: table
  source: model-written
  text: |2
    We're doing Yao's principle as a zero-sum game. Entries are running times, which the algorithm would rather keep down.

                            Adversary: Sorted    Adversary: Random
    Algorithm: Quicksort    90                   10
    Algorithm: Mergesort    25                   30

    Find the best randomised algorithm.
  players: [Algorithm, Adversary]
  strategies: [[Quicksort, Mergesort], [Sorted, Random]]
  payoffs: [[-90, -10], [-25, -30]]

- id: table-remark-b-108
  family: table
  source: model-written
  known_gap: true
  text: |2
    A publisher and an author plan a launch separately. In each bracket or box, the author's earnings lead and the publisher's follow.

                               Author
                             Tour     Stay home
    Publisher    Hardback    (5,8)    (3,2)
                 Ebook       (1,4)    (4,6)

    Where do they end up?
  players: [Publisher, Author]
  strategies: [[Hardback, Ebook], [Tour, Stay home]]
  payoffs: [[[8, 5], [2, 3]], [[4, 1], [6, 4]]]

- id: table-remark-b-109-plain
  family: table
  source: model-written
  text: |2
    The original paper had the pairs reversed, so I swapped them to put the orchid first.

    |                | Hoverfly: Visit | Hoverfly: Pass |
    |----------------|-----------------|----------------|
    | Orchid: Nectar | (4, 5)          | (-1, 1)        |
    | Orchid: Bluff  | (7, -2)         | (0, 1)         |

    Is there a pure equilibrium in this pollination game?
  players: [Orchid, Hoverfly]
  strategies: [[Nectar, Bluff], [Visit, Pass]]
  payoffs: [[[4, 5], [-1, 1]], [[7, -2], [0, 1]]]

- id: table-remark-b-110
  family: table
  source: model-written
  known_gap: true
  text: |2
    Ella and Finn pick chores without talking.

    |            | Finn: Mop | Finn: Shop |
    |------------|-----------|------------|
    | Ella: Mop  | 2         | 8          |
    | Ella: Dust | 6         | 7          |
    | Ella: Shop | 9         | 1          |

    Their mother pays the listed number of dollars to each of them. What should they pick?
  players: [Ella, Finn]
  strategies: [[Mop, Dust, Shop], [Mop, Shop]]
  payoffs: [[[2, 2], [8, 8]], [[6, 6], [7, 7]], [[9, 9], [1, 1]]]

- id: table-remark-b-111
  family: table
  source: model-written
  known_gap: true
  text: |2
    A shepherd guards one pasture while a wolf raids one, in a zero-sum contest.

                        Wolf: Hill    Wolf: Valley
    Shepherd: Hill      1             6
    Shepherd: Valley    4             2

    The table tallies the sheep that go missing from the shepherd's flock. How should she split her nights?
  players: [Shepherd, Wolf]
  strategies: [[Hill, Valley], [Hill, Valley]]
  payoffs: [[-1, -6], [-4, -2]]

- id: table-remark-b-112
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two jobs compete for a mutex. Each cell holds waiting times to be minimised, with Job B's given before Job A's.

    | Job A \ Job B | Lock  | Spin   |
    |---------------|-------|--------|
    | Lock          | (5,4) | (8,1)  |
    | Spin          | (2,7) | (9,10) |

    Find the equilibria.
  players: [Job A, Job B]
  strategies: [[Lock, Spin], [Lock, Spin]]
  payoffs: [[[-4, -5], [-1, -8]], [[-7, -2], [-10, -9]]]

- id: table-remark-b-113
  family: table
  source: model-written
  known_gap: true
  text: |2
    The partners in a lichen reproduce as a single unit. So each entry is the fitness of alga and fungus alike.

                   Fungus: Shelter    Fungus: Spread
    Alga: Share    9                  3
    Alga: Hoard    2                  4

    Find the strict equilibria.
  players: [Alga, Fungus]
  strategies: [[Share, Hoard], [Shelter, Spread]]
  payoffs: [[[9, 9], [3, 3]], [[2, 2], [4, 4]]]

- id: table-remark-b-114
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two racers choose when to change tyres, each caring only about his own race. Cells show the seconds each one drops.

    | Rider \ Teammate | Pit      | Stay out |
    |------------------|----------|----------|
    | Pit              | (30, 34) | (20, 26) |
    | Stay out         | (25, 21) | (28, 29) |

    Find the pure equilibria.
  players: [Rider, Teammate]
  strategies: [[Pit, Stay out], [Pit, Stay out]]
  payoffs: [[[-30, -34], [-20, -26]], [[-25, -21], [-28, -29]]]

- id: table-remark-b-115
  family: table
  source: model-written
  text: |2
    Two cartel members consider a leniency programme.

    |               | Bolt: Report | Bolt: Conceal |
    |---------------|--------------|---------------|
    | Acme: Report  | 10, 12       | 0, 25         |
    | Acme: Conceal | 22, 0        | 4, 5          |

    Bear in mind that these are fines in millions. What will they do?
  players: [Acme, Bolt]
  strategies: [[Report, Conceal], [Report, Conceal]]
  payoffs: [[[-10, -12], [0, -25]], [[-22, 0], [-4, -5]]]

- id: table-remark-b-116-plain
  family: table
  source: model-written
  text: |2
    Neither animal can detect the other's tactic until it is too late to change. The table has the bat's payoff in this zero-sum chase.

                        Moth
                      Drop    Fly on
    Bat    Loud       1       6
           Whisper    4       3

    What mix evolves?
  players: [Bat, Moth]
  strategies: [[Loud, Whisper], [Drop, Fly on]]
  payoffs: [[1, 6], [4, 3]]

- id: table-remark-b-117
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two parties divide 100 seats between them. Each cell is the share won by Right, and Left takes whatever remains.

                     Right: Tax    Right: Borders
    Left: Tax        48            55
    Left: Housing    60            42

    Find the equilibrium campaign.
  players: [Right, Left]
  strategies: [[Tax, Borders], [Tax, Housing]]
  payoffs: [[48, 60], [55, 42]]

- id: table-remark-b-118-plain
  family: table
  source: model-written
  text: |2
    A couple pick an evening out independently. Both get something from being together, with her payoff first and his second.

                   Husband: Opera    Husband: Match
    Wife: Opera    5, 3              1, 1
    Wife: Match    0, 0              3, 5

    Find all three equilibria.
  players: [Wife, Husband]
  strategies: [[Opera, Match], [Opera, Match]]
  payoffs: [[[5, 3], [1, 1]], [[0, 0], [3, 5]]]

- id: table-remark-b-119
  family: table
  source: model-written
  known_gap: true
  text: |2
    Ravi's winnings from Suki are tabulated below. House rule, not in the table: playing Scissors costs Suki 3, paid straight to Ravi.

                       Suki
                     Paper    Scissors
    Ravi    Rock     -2       2
            Paper    0        -5

    What's the value?
  players: [Ravi, Suki]
  strategies: [[Rock, Paper], [Paper, Scissors]]
  payoffs: [[-2, 5], [0, -2]]

- id: table-remark-b-120
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two partners in a firm choose tasks. The table shows the junior's bonus, and the senior always earns double that amount.

                            Senior
                          Research    Pitch
    Junior    Research    2           6
              Pitch       5           3

    Find the Nash equilibria.
  players: [Junior, Senior]
  strategies: [[Research, Pitch], [Research, Pitch]]
  payoffs: [[[2, 4], [6, 12]], [[5, 10], [3, 6]]]

- id: table-remark-b-121
  family: table
  source: model-written
  text: |2
    A coach and her star player choose independently. The handout shows the star's utility, then the coach's.

                            Star
                          Train    Slack
    Coach    Start her    6, 8     7, 1
             Bench her    2, 4     3, 3

    What's the Nash equilibrium?
  players: [Coach, Star]
  strategies: [[Start her, Bench her], [Train, Slack]]
  payoffs: [[[8, 6], [1, 7]], [[4, 2], [3, 3]]]

- id: table-remark-b-122
  family: table
  source: model-written
  known_gap: true
  text: |2
    A tick and a deer each have two behaviours. The tick's number is food gained, but the deer's is condition lost.

    | Tick \ Deer | Groom | Graze |
    |-------------|-------|-------|
    | Attach      | (1,3) | (6,7) |
    | Drop        | (2,2) | (2,0) |

    Is there a pure equilibrium?
  players: [Tick, Deer]
  strategies: [[Attach, Drop], [Groom, Graze]]
  payoffs: [[[1, -3], [6, -7]], [[2, -2], [2, 0]]]

- id: table-remark-b-123-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Aunt Bea and Cal both get one letter to write down secretly. The table shows how many tokens she wins from him.

    |                     | Cal: Vowel | Cal: Consonant |
    |---------------------|------------|----------------|
    | Aunt Bea: Vowel     | 3          | -1             |
    | Aunt Bea: Consonant | -2         | 1              |

    What's the value?
  players: [Aunt Bea, Cal]
  strategies: [[Vowel, Consonant], [Vowel, Consonant]]
  payoffs: [[3, -1], [-2, 1]]

- id: table-remark-b-124-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Taxi Co's gain in market share, all taken from Rideshare, is below. Its airport ban ended in March, so every row is available.

                            Rideshare
                          Airport    Centre
    Taxi Co    Airport    -2         5
               Centre     4          -1
               Suburbs    1          0

    What is the best deployment?
  players: [Taxi Co, Rideshare]
  strategies: [[Airport, Centre, Suburbs], [Airport, Centre]]
  payoffs: [[-2, 5], [4, -1], [1, 0]]

- id: table-remark-b-125
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two allied parties choose slogans separately. This is a common-interest game and not a zero-sum one, so a single entry serves for the two of them.

    Socialists \ Ecologists    Jobs    Climate
    Jobs                       7       2
    Climate                    3       8
    Rents                      5       4

    Which outcomes are stable?
  players: [Socialists, Ecologists]
  strategies: [[Jobs, Climate, Rents], [Jobs, Climate]]
  payoffs: [[[7, 7], [2, 2]], [[3, 3], [8, 8]], [[5, 5], [4, 4]]]

- id: table-remark-b-126
  family: table
  source: model-written
  known_gap: true
  text: |2
    The table lists the coins the striker collects from the keeper in a training bet. He also pays the keeper 1 coin up front for every shot, regardless of what happens.

    | Striker \ Keeper | Near | Far |
    |------------------|------|-----|
    | Near post        | 0    | 4   |
    | Far post         | 3    | -1  |

    Is the bet worth taking?
  players: [Striker, Keeper]
  strategies: [[Near post, Far post], [Near, Far]]
  payoffs: [[-1, 3], [2, -2]]

- id: table-remark-b-127-plain
  family: table
  source: model-written
  text: |2
    The lobbyist's payoffs appear below, and the watchdog's are their negatives. A registration fee was scrapped last year, so nothing needs subtracting.

    |                  | Watchdog: Audit | Watchdog: Publish |
    |------------------|-----------------|-------------------|
    | Lobbyist: Dinner | -3              | 5                 |
    | Lobbyist: Report | 2               | -1                |

    Solve the game.
  players: [Lobbyist, Watchdog]
  strategies: [[Dinner, Report], [Audit, Publish]]
  payoffs: [[-3, 5], [2, -1]]

- id: table-remark-b-128
  family: table
  source: model-written
  known_gap: true
  text: |2
    We set up a zero-sum contest between a compiler and a fuzzer. The reward being tabulated is the fuzzer's.

                        Fuzzer: Loops    Fuzzer: Calls
    Compiler: Inline    5                -1
    Compiler: Unroll    2                7

    What mixed strategy should it use?
  players: [Fuzzer, Compiler]
  strategies: [[Loops, Calls], [Inline, Unroll]]
  payoffs: [[5, 2], [-1, 7]]

- id: table-remark-b-129-plain
  family: table
  source: model-written
  text: |2
    Alice and Bob configure their mail clients independently.

    |                | Bob: Encrypt | Bob: Plain |
    |----------------|--------------|------------|
    | Alice: Encrypt | (8, 7)       | (1, 2)     |
    | Alice: Plain   | (2, 0)       | (4, 5)     |

    The entry after the comma goes to Bob, as you'd expect. Which equilibrium is payoff dominant?
  players: [Alice, Bob]
  strategies: [[Encrypt, Plain], [Encrypt, Plain]]
  payoffs: [[[8, 7], [1, 2]], [[2, 0], [4, 5]]]

- id: table-remark-b-130
  family: table
  source: model-written
  known_gap: true
  text: |2
    This committee fight is zero-sum. Contrary to custom, the maximiser sits along the top, and the payoffs are theirs.

    |                 | Minority: Filibuster | Minority: Walk out |
    |-----------------|----------------------|--------------------|
    | Chair: Vote now | 4                    | -2                 |
    | Chair: Adjourn  | -1                   | 3                  |
    | Chair: Refer    | 1                    | 2                  |

    Find the value.
  players: [Minority, Chair]
  strategies: [[Filibuster, Walk out], [Vote now, Adjourn, Refer]]
  payoffs: [[4, -1, 1], [-2, 3, 2]]

- id: table-remark-b-131
  family: table
  source: model-written
  text: |2
    Two cloud tenants share a machine. The pairs are their error rates per thousand requests, and the lower the better.

    |                  | Tenant B: Burst | Tenant B: Steady |
    |------------------|-----------------|------------------|
    | Tenant A: Burst  | 12, 11          | 4, 8             |
    | Tenant A: Steady | 7, 3            | 5, 5             |
    | Tenant A: Defer  | 9, 2            | 8, 4             |

    Find every equilibrium.
  players: [Tenant A, Tenant B]
  strategies: [[Burst, Steady, Defer], [Burst, Steady]]
  payoffs: [[[-12, -11], [-4, -8]], [[-7, -3], [-5, -5]], [[-9, -2], [-8, -4]]]

- id: table-remark-b-132-plain
  family: table
  source: model-written
  text: |2
    The pro always serves first, but the two settle their tactics blind beforehand. Entries give the pro's winning margin.

    Squash Pro \ Amateur    Front    Back
    Drop                    -1       5
    Lob                     4        0
    Drive                   2        1

    Is Drive ever worth using?
  players: [Squash Pro, Amateur]
  strategies: [[Drop, Lob, Drive], [Front, Back]]
  payoffs: [[-1, 5], [4, 0], [2, 1]]

- id: table-remark-b-133
  family: table
  source: model-written
  known_gap: true
  text: |2
    A dairy and a market have the profits below.

    |                 | Market: Promote | Market: Shelve |
    |-----------------|-----------------|----------------|
    | Dairy: Organic  | (5,9)           | (2,3)          |
    | Dairy: Standard | (1,6)           | (4,5)          |

    Careful, the usual order within the cells is flipped. Find the equilibria.
  players: [Dairy, Market]
  strategies: [[Organic, Standard], [Promote, Shelve]]
  payoffs: [[[9, 5], [3, 2]], [[6, 1], [5, 4]]]

- id: table-remark-b-134
  family: table
  source: model-written
  known_gap: true
  text: |2
    An open source dispute has these payoffs. Play is in turns, starting with the maintainer, and every decision is posted publicly.

                              Contributor
                            Stay      Fork
    Maintainer    Merge     (5, 6)    (2, 3)
                  Reject    (7, 2)    (1, 4)

    What is the rollback solution?
  players: [Maintainer, Contributor]
  tree: {player: Maintainer, moves: {Merge: {player: Contributor, moves: {Stay: [5, 6], Fork: [2, 3]}}, Reject: {player: Contributor, moves: {Stay: [7, 2], Fork: [1, 4]}}}}

- id: table-remark-b-135
  family: table
  source: model-written
  text: |2
    A judo bout is scored as zero-sum. The table counts the points scored against the judoka.

                       Opponent: Stand    Opponent: Crouch
    Judoka: Throw      1                  4
    Judoka: Grapple    3                  0

    How should she vary her attack?
  players: [Judoka, Opponent]
  strategies: [[Throw, Grapple], [Stand, Crouch]]
  payoffs: [[-1, -4], [-3, 0]]

- id: table-remark-b-136-plain
  family: table
  source: model-written
  text: |2
    The numbers are not costs. They are the crawler's gains in a zero-sum game with the site.

    |                 | Site: Throttle | Site: Allow |
    |-----------------|----------------|-------------|
    | Crawler: Fast   | -2             | 6           |
    | Crawler: Polite | 3              | 1           |

    What should the crawler do?
  players: [Crawler, Site]
  strategies: [[Fast, Polite], [Throttle, Allow]]
  payoffs: [[-2, 6], [3, 1]]

- id: table-remark-b-137
  family: table
  source: model-written
  known_gap: true
  text: |2
    The seller's gain in a zero-sum negotiation is shown. Suppose the buyer has to show his hand, and the seller chooses with that knowledge.

                      Buyer: Haggle    Buyer: Accept
    Seller: High      -2               6
    Seller: Medium    1                4
    Seller: Low       2                0

    What is the outcome?
  players: [Seller, Buyer]
  tree: {player: Buyer, moves: {Haggle: {player: Seller, moves: {High: [-2, 2], Medium: [1, -1], Low: [2, -2]}}, Accept: {player: Seller, moves: {High: [6, -6], Medium: [4, -4], Low: [0, 0]}}}}

- id: table-remark-b-138-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two siblings book holidays separately. Their parents cover every expense, so only the enjoyment scores below matter.

    | Sis \ Bro | Beach | Cabin |
    |-----------|-------|-------|
    | Beach     | 6, 4  | 1, 2  |
    | Cabin     | 0, 1  | 3, 7  |
    | City      | 2, 3  | 2, 2  |

    Where do they go?
  players: [Sis, Bro]
  strategies: [[Beach, Cabin, City], [Beach, Cabin]]
  payoffs: [[[6, 4], [1, 2]], [[0, 1], [3, 7]], [[2, 3], [2, 2]]]

- id: table-remark-b-139
  family: table
  source: model-written
  known_gap: true
  text: |2
    A town and a port share a silting river. The treasurer's table lists what each would have to spend.

                    Port: Dredge    Port: Wait
    Town: Dredge    (5,6)           (9,1)
    Town: Wait      (2,10)          (12,14)

    Who dredges in equilibrium?
  players: [Town, Port]
  strategies: [[Dredge, Wait], [Dredge, Wait]]
  payoffs: [[[-5, -6], [-9, -1]], [[-2, -10], [-12, -14]]]

- id: table-remark-b-140
  family: table
  source: model-written
  known_gap: true
  text: |2
    My script printed this game between a phone and a tower.

    Phone \ Tower    Boost    Save
    Wifi             (1,5)    (4,6)
    Cell             (7,8)    (2,3)
    Offline          (0,1)    (3,1)

    It outputs tuples as (column payoff, row payoff). Which cells are equilibria?
  players: [Phone, Tower]
  strategies: [[Wifi, Cell, Offline], [Boost, Save]]
  payoffs: [[[5, 1], [6, 4]], [[8, 7], [3, 2]], [[1, 0], [1, 3]]]

- id: table-remark-b-141
  family: table
  source: model-written
  known_gap: true
  text: |2
    The warehouse can light only one door, and the thief tries one. Stock stolen from the warehouse, in hundreds of euros, is given below.

    Warehouse \ Thief    Front    Back
    Front                0        8
    Back                 12       1

    Solve it as a zero-sum game.
  players: [Warehouse, Thief]
  strategies: [[Front, Back], [Front, Back]]
  payoffs: [[0, -8], [-12, -1]]

- id: table-remark-b-142
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two clubs set their wage bills. If both overspend, the league fines each 4, a sanction the table omits.

    |                 | Athletic: Overspend | Athletic: Comply |
    |-----------------|---------------------|------------------|
    | City: Overspend | (5, 4)              | (8, 2)           |
    | City: Comply    | (3, 7)              | (4, 5)           |

    Find the pure equilibria.
  players: [City, Athletic]
  strategies: [[Overspend, Comply], [Overspend, Comply]]
  payoffs: [[[1, 0], [8, 2]], [[3, 7], [4, 5]]]

- id: table-remark-b-143
  family: table
  source: model-written
  known_gap: true
  text: |2
    A utility and a factory choose at once. The state will pay the factory a grant of 3 for going solar, still to be added to these numbers.

                        Factory: Solar    Factory: Grid
    Utility: Upgrade    (4, 2)            (6, 4)
    Utility: Patch      (3, 1)            (5, 3)

    What's the new equilibrium?
  players: [Utility, Factory]
  strategies: [[Upgrade, Patch], [Solar, Grid]]
  payoffs: [[[4, 5], [6, 4]], [[3, 4], [5, 3]]]

- id: table-remark-b-144
  family: table
  source: model-written
  known_gap: true
  text: |2
    These are the gazelle's payoffs in a zero-sum chase. The cheetah holds off until the gazelle has visibly turned, and picks its line then.

                          Cheetah
                        Cut left    Cut right
    Gazelle    Left     -5          3
               Right    4           -2

    Which way should the gazelle go?
  players: [Gazelle, Cheetah]
  tree: {player: Gazelle, moves: {Left: {player: Cheetah, moves: {Cut left: [-5, 5], Cut right: [3, -3]}}, Right: {player: Cheetah, moves: {Cut left: [4, -4], Cut right: [-2, 2]}}}}

- id: table-remark-b-145-plain
  family: table
  source: model-written
  text: |2
    A studio and a streamer pick release dates without knowing each other's plans. Every pair shows individual profits, studio first, rather than shares of a fixed pot.

    |                | Streamer: Summer | Streamer: Winter |
    |----------------|------------------|------------------|
    | Studio: Summer | (2, 3)           | (8, 5)           |
    | Studio: Winter | (6, 7)           | (1, 2)           |

    Find the equilibria.
  players: [Studio, Streamer]
  strategies: [[Summer, Winter], [Summer, Winter]]
  payoffs: [[[2, 3], [8, 5]], [[6, 7], [1, 2]]]

- id: table-remark-b-146
  family: table
  source: model-written
  known_gap: true
  text: |2
    I made a table of dinnertime at our house. Ignore the Shout row, since that's no longer something Dad is allowed to do.

    Dad \ Toddler    Eat       Refuse
    Bribe            (4, 6)    (0, 2)
    Shout            (7, 1)    (2, 0)
    Reason           (6, 4)    (1, 3)

    What is the equilibrium?
  players: [Dad, Toddler]
  strategies: [[Bribe, Reason], [Eat, Refuse]]
  payoffs: [[[4, 6], [0, 2]], [[6, 4], [1, 3]]]

- id: table-remark-b-147
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two birds use a feeder, with payoffs as shown. The robin lands and commits to its behaviour while the sparrow looks on, and the sparrow goes next.

                          Robin: Display    Robin: Feed
    Sparrow: Challenge    (-2, -1)          (4, 1)
    Sparrow: Wait         (1, 3)            (2, 5)
    Sparrow: Leave        (0, 4)            (0, 6)

    Predict the outcome.
  players: [Sparrow, Robin]
  tree: {player: Robin, moves: {Display: {player: Sparrow, moves: {Challenge: [-2, -1], Wait: [1, 3], Leave: [0, 4]}}, Feed: {player: Sparrow, moves: {Challenge: [4, 1], Wait: [2, 5], Leave: [0, 6]}}}}

- id: table-remark-b-148
  family: table
  source: model-written
  known_gap: true
  text: |2
    Consider this protest game. The regime acts second, fully aware of whether the rebels have marched.

                         Regime: Repress    Regime: Concede
    Rebels: March        (-6,-2)            (5,1)
    Rebels: Stay home    (-1,3)             (2,4)

    Is the threat to repress credible?
  players: [Rebels, Regime]
  tree: {player: Rebels, moves: {March: {player: Regime, moves: {Repress: [-6, -2], Concede: [5, 1]}}, Stay home: {player: Regime, moves: {Repress: [-1, 3], Concede: [2, 4]}}}}

- id: table-remark-b-149
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two opposing rugby players square up.

    |                   | Prop: Foul | Prop: Play fair |
    |-------------------|------------|-----------------|
    | Hooker: Foul      | (4,5)      | (2,1)           |
    | Hooker: Play fair | (1,3)      | (0,0)           |

    Payoffs are given as matches of suspension, which neither enjoys. Is fair play dominant?
  players: [Hooker, Prop]
  strategies: [[Foul, Play fair], [Foul, Play fair]]
  payoffs: [[[-4, -5], [-2, -1]], [[-1, -3], [0, 0]]]

- id: table-remark-b-150
  family: table
  source: model-written
  known_gap: true
  text: |2
    The cells show combined revenue for an agent and an artist. A quarter goes to the agent and three quarters to the artist.

                               Artist
                             Prints    Originals
    Agent    Auction         20        80
             Private sale    40        60

    What does each choose in equilibrium?
  players: [Agent, Artist]
  strategies: [[Auction, Private sale], [Prints, Originals]]
  payoffs: [[[5, 15], [20, 60]], [[10, 30], [15, 45]]]

- id: table-remark-b-151
  family: table
  source: model-written
  known_gap: true
  text: |2
    A rally crew has a broken intercom. Whatever championship points appear in the cell are credited in full to driver and navigator both.

                        Navigator: Safe notes    Navigator: Bold notes
    Driver: Brake       6                        3
    Driver: Flat out    -2                       9

    What are the equilibria?
  players: [Driver, Navigator]
  strategies: [[Brake, Flat out], [Safe notes, Bold notes]]
  payoffs: [[[6, 6], [3, 3]], [[-2, -2], [9, 9]]]

- id: table-remark-b-152
  family: table
  source: model-written
  known_gap: true
  text: |2
    Here's a game about a son and his mother keeping in touch. She comes first in every pair, even though he has the rows.

                     Mother
                   Visit    Wait
    Son    Call    8, 3     5, 4
           Text    2, 1     3, 6

    Does he have a dominant strategy?
  players: [Son, Mother]
  strategies: [[Call, Text], [Visit, Wait]]
  payoffs: [[[3, 8], [4, 5]], [[1, 2], [6, 3]]]

- id: table-remark-b-153
  family: table
  source: model-written
  known_gap: true
  text: |2
    This table gives the base amount Jack wins from Kira. Whenever Jack goes Bold the stakes are doubled, win or lose.

                      Kira
                    Red    Black
    Jack    Safe    1      -2
            Bold    -3     4

    Find his optimal strategy.
  players: [Jack, Kira]
  strategies: [[Safe, Bold], [Red, Black]]
  payoffs: [[1, -2], [-6, 8]]

- id: table-remark-b-154-plain
  family: table
  source: model-written
  text: |2
    The entries measure harm to the perch, and so benefit to the pike, in a zero-sum model.

                    Perch: Weeds    Perch: Open water
    Pike: Lurk      5               1
    Pike: Cruise    2               4

    How often should the pike lurk?
  players: [Pike, Perch]
  strategies: [[Lurk, Cruise], [Weeds, Open water]]
  payoffs: [[5, 1], [2, 4]]

- id: table-remark-b-155-plain
  family: table
  source: model-written
  text: |2
    I reordered the rows to make the table easier to read, but the payoff pairs are untouched and standard.

    | Nurse Bee \ Worker | Forage | Guard |
    |--------------------|--------|-------|
    | Feed               | 6, 5   | 3, 2  |
    | Fan                | 4, 4   | 5, 6  |
    | Rest               | 1, 3   | 2, 1  |

    Which outcomes are stable for these two bees?
  players: [Nurse Bee, Worker]
  strategies: [[Feed, Fan, Rest], [Forage, Guard]]
  payoffs: [[[6, 5], [3, 2]], [[4, 4], [5, 6]], [[1, 3], [2, 1]]]

- id: table-remark-b-156
  family: table
  source: model-written
  known_gap: true
  text: |2
    A host and its parasite are in pure conflict.

    | Host \ Parasite | Fast | Slow |
    |-----------------|------|------|
    | Fever           | 2    | 7    |
    | Antibodies      | 6    | 3    |
    | Tolerate        | 9    | 5    |

    A bigger number means a sicker host. Which defence mix is optimal?
  players: [Host, Parasite]
  strategies: [[Fever, Antibodies, Tolerate], [Fast, Slow]]
  payoffs: [[-2, -7], [-6, -3], [-9, -5]]

- id: table-remark-b-157
  family: table
  source: model-written
  known_gap: true
  text: |2
    Mia and Grandpa bet buttons against each other.

    |           | Grandpa: Odd | Grandpa: Even |
    |-----------|--------------|---------------|
    | Mia: Odd  | -3           | 4             |
    | Mia: Even | 2            | -1            |

    Each number says how far ahead Grandpa finishes. Who does the game favour?
  players: [Grandpa, Mia]
  strategies: [[Odd, Even], [Odd, Even]]
  payoffs: [[-3, 2], [4, -1]]

- id: table-remark-b-158-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    The premier announces her choice on Monday and the unions on Tuesday. However, both were locked in secretly the week before.

    |                 | Unions: Cooperate | Unions: Strike |
    |-----------------|-------------------|----------------|
    | Premier: Reform | (7, 5)            | (-2, 3)        |
    | Premier: Coast  | (4, 4)            | (1, 2)         |

    What are the equilibria?
  players: [Premier, Unions]
  strategies: [[Reform, Coast], [Cooperate, Strike]]
  payoffs: [[[7, 5], [-2, 3]], [[4, 4], [1, 2]]]

- id: table-remark-b-159-plain
  family: table
  source: model-written
  text: |2
    A false start would carry a penalty, but assume nobody makes one. The pairs are ranking points earned.

    | Rower \ Sculler | Sprint | Steady |
    |-----------------|--------|--------|
    | Sprint          | (2, 1) | (6, 3) |
    | Steady          | (3, 5) | (4, 4) |

    Should the rower sprint?
  players: [Rower, Sculler]
  strategies: [[Sprint, Steady], [Sprint, Steady]]
  payoffs: [[[2, 1], [6, 3]], [[3, 5], [4, 4]]]

- id: table-remark-b-160
  family: table
  source: model-written
  known_gap: true
  text: |2
    My uncle plays a simplified poker with his niece. The entries are what he owes her afterwards.

                        Niece
                      Call    Pass
    Uncle    Bluff    6       -3
             Fold     1       2

    What does he expect to win per hand?
  players: [Uncle, Niece]
  strategies: [[Bluff, Fold], [Call, Pass]]
  payoffs: [[-6, 3], [-1, -2]]

- id: table-remark-b-161-plain
  family: table
  source: model-written
  text: |2
    Dora and Eli play on the beach, and the table gives what she wins off him. Eli wanted to double the stakes, but she refused.

                       Eli
                     Stone    Shell
    Dora    Stone    -2       3
            Shell    4        -3

    What is her expected gain?
  players: [Dora, Eli]
  strategies: [[Stone, Shell], [Stone, Shell]]
  payoffs: [[-2, 3], [4, -3]]

- id: table-remark-b-162
  family: table
  source: model-written
  known_gap: true
  text: |2
    An employee and her boss have the payoffs shown. She chooses her effort after reading the contract the boss has signed.

                           Boss
                         Bonus    Flat pay
    Employee    Work     (7,6)    (3,8)
                Coast    (6,1)    (4,3)

    Which contract is offered?
  players: [Employee, Boss]
  tree: {player: Boss, moves: {Bonus: {player: Employee, moves: {Work: [7, 6], Coast: [6, 1]}}, Flat pay: {player: Employee, moves: {Work: [3, 8], Coast: [4, 3]}}}}

- id: table-remark-b-163-plain
  family: table
  source: model-written
  text: |2
    The judges' deductions are included in these final scores. Programmes are filed privately, and each skater wants her own score high.

    Skater \ Challenger    Quad      Triple
    Quad                   (5, 4)    (7, 3)
    Triple                 (4, 8)    (6, 6)

    Is the quad dominant?
  players: [Skater, Challenger]
  strategies: [[Quad, Triple], [Quad, Triple]]
  payoffs: [[[5, 4], [7, 3]], [[4, 8], [6, 6]]]

- id: table-remark-b-164
  family: table
  source: model-written
  text: |2
    Two factions weigh a joint ticket. Seats are written Radicals then Moderates.

    | Moderates \ Radicals | Merge | Run alone |
    |----------------------|-------|-----------|
    | Merge                | (4,7) | (3,1)     |
    | Run alone            | (1,2) | (5,4)     |

    What are the pure equilibria?
  players: [Moderates, Radicals]
  strategies: [[Merge, Run alone], [Merge, Run alone]]
  payoffs: [[[7, 4], [1, 3]], [[2, 1], [4, 5]]]

- id: table-remark-b-165
  family: table
  source: model-written
  known_gap: true
  text: |2
    A cuckoo and a pipit have these fitness payoffs. The pipit always notices whether an egg has been laid and acts afterwards.

    |              | Pipit: Abandon | Pipit: Raise |
    |--------------|----------------|--------------|
    | Cuckoo: Lay  | (-1,2)         | (7,-3)       |
    | Cuckoo: Skip | (0,1)          | (0,6)        |

    Should the cuckoo lay?
  players: [Cuckoo, Pipit]
  tree: {player: Cuckoo, moves: {Lay: {player: Pipit, moves: {Abandon: [-1, 2], Raise: [7, -3]}}, Skip: {player: Pipit, moves: {Abandon: [0, 1], Raise: [0, 6]}}}}

- id: table-remark-b-166
  family: table
  source: model-written
  text: |2
    Entries are the batter's payoff in a zero-sum at-bat. His team has stolen the signs, as the pitcher well knows, so he is told the chosen pitch before he decides.

                                Pitcher
                              Fastball    Curve
    Batter    Sit fastball    5           -2
              Sit curve       -3          4

    What should the pitcher throw?
  players: [Batter, Pitcher]
  tree: {player: Pitcher, moves: {Fastball: {player: Batter, moves: {Sit fastball: [5, -5], Sit curve: [-3, 3]}}, Curve: {player: Batter, moves: {Sit fastball: [-2, 2], Sit curve: [4, -4]}}}}

- id: table-remark-b-167
  family: table
  source: model-written
  known_gap: true
  text: |2
    This alliance game looks simultaneous, but it isn't. The power's decision is common knowledge by the time the ally has to take its own.

    Ally \ Power    Intervene    Abstain
    Join            4, 7         -1, 2
    Stay neutral    5, -2        2, 3

    Find the subgame perfect equilibrium.
  players: [Ally, Power]
  tree: {player: Power, moves: {Intervene: {player: Ally, moves: {Join: [4, 7], Stay neutral: [5, -2]}}, Abstain: {player: Ally, moves: {Join: [-1, 2], Stay neutral: [2, 3]}}}}

- id: table-remark-b-168
  family: table
  source: model-written
  known_gap: true
  text: |2
    The chain's gains in a zero-sum location game follow. Its lease is signed and reported in the paper before the indie starts looking.

                          Indie: Near    Indie: Far
    Chain: Mall           3              6
    Chain: High street    5              2
    Chain: Outskirts      4              4

    Where should the chain open?
  players: [Chain, Indie]
  tree: {player: Chain, moves: {Mall: {player: Indie, moves: {Near: [3, -3], Far: [6, -6]}}, High street: {player: Indie, moves: {Near: [5, -5], Far: [2, -2]}}, Outskirts: {player: Indie, moves: {Near: [4, -4], Far: [4, -4]}}}}

- id: table-remark-b-169
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two sides in a referendum split 100 percent of the vote.

    | Proposers \ Opposers | Rebut | Reframe |
    |----------------------|-------|---------|
    | Facts                | 45    | 70      |
    | Emotion              | 60    | 35      |

    The percentage printed is the Opposers' portion. What should each side do?
  players: [Opposers, Proposers]
  strategies: [[Rebut, Reframe], [Facts, Emotion]]
  payoffs: [[45, 60], [70, 35]]

- id: table-remark-b-170
  family: table
  source: model-written
  known_gap: true
  text: |2
    A couple in one car each make a decision without consulting the other. The table is how many minutes late they arrive, a cost borne equally and in full by each.

    | Husband \ Wife | Motorway | Back roads |
    |----------------|----------|------------|
    | Map            | 20       | 35         |
    | Satnav         | 10       | 40         |
    | Guess          | 30       | 15         |

    Which outcomes are equilibria?
  players: [Husband, Wife]
  strategies: [[Map, Satnav, Guess], [Motorway, Back roads]]
  payoffs: [[[-20, -20], [-35, -35]], [[-10, -10], [-40, -40]], [[-30, -30], [-15, -15]]]

- id: table-remark-b-171
  family: table
  source: model-written
  known_gap: true
  text: |2
    This is the bot's score in a zero-sum video game.

    | Bot \ Human | Defend | Attack |
    |-------------|--------|--------|
    | Rush        | -2     | 4      |
    | Expand      | 3      | -1     |
    | Exploit     | 9      | 8      |

    The latest patch removed Exploit entirely. What should the bot play now?
  players: [Bot, Human]
  strategies: [[Rush, Expand], [Defend, Attack]]
  payoffs: [[-2, 4], [3, -1]]

- id: table-remark-b-172
  family: table
  source: model-written
  known_gap: true
  text: |2
    A club and a player decide at the same time. A player who walks must compensate the club with 3, over and above the figures here.

                     Player: Stay    Player: Walk
    Club: Renew      8, 6            1, 7
    Club: Release    3, 2            2, 5

    Does he stay?
  players: [Club, Player]
  strategies: [[Renew, Release], [Stay, Walk]]
  payoffs: [[[8, 6], [4, 4]], [[3, 2], [5, 2]]]

- id: table-remark-b-173-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    Nana and Pop prepare a birthday without comparing notes. Nobody pays anybody anything, and the pairs are simply how pleased each is.

    Nana \ Pop    Decorate    Nap
    Bake          (7, 6)      (3, 4)
    Buy           (5, 3)      (4, 5)

    Find the pure equilibria.
  players: [Nana, Pop]
  strategies: [[Bake, Buy], [Decorate, Nap]]
  payoffs: [[[7, 6], [3, 4]], [[5, 3], [4, 5]]]

- id: table-remark-b-174
  family: table
  source: model-written
  known_gap: true
  text: |2
    An app maker and a store choose independently. Every one of the app's payoffs is overstated by 2, because I forgot hosting.

    App \ Store    Feature    Bury
    Free           7, 5       3, 2
    Paid           9, 4       1, 3

    What is the corrected game and its equilibrium?
  players: [App, Store]
  strategies: [[Free, Paid], [Feature, Bury]]
  payoffs: [[[5, 5], [1, 2]], [[7, 4], [-1, 3]]]

- id: table-remark-b-175-plain
  family: table
  source: model-written
  text: |2
    Cola's gain at Fizz's expense is tabulated below. Both get the same advertising budget, which has no bearing on the payoffs.

    Cola \ Fizz    TV    Online
    TV             1     -2
    Online         -1    3

    What should Cola do?
  players: [Cola, Fizz]
  strategies: [[TV, Online], [TV, Online]]
  payoffs: [[1, -2], [-1, 3]]

- id: table-remark-b-176-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    A refiner and a driller choose capacity together in sealed filings. Tax has been deducted already, so take the profits at face value.

    Refiner \ Driller    Expand    Hold
    Expand               3, 2      7, 4
    Hold                 5, 8      6, 6

    Find the equilibria.
  players: [Refiner, Driller]
  strategies: [[Expand, Hold], [Expand, Hold]]
  payoffs: [[[3, 2], [7, 4]], [[5, 8], [6, 6]]]

- id: table-remark-b-177-plain
  family: table
  source: model-written
  known_gap: true
  text: |2
    The mayor would love to commit first, but she has no way of doing so. Both decide at once, with these payoffs.

    | Mayor \ County | Fund   | Refuse  |
    |----------------|--------|---------|
    | Tram           | (8, 6) | (-2, 3) |
    | Bus            | (5, 5) | (3, 4)  |
    | Nothing        | (1, 2) | (2, 3)  |

    What can happen?
  players: [Mayor, County]
  strategies: [[Tram, Bus, Nothing], [Fund, Refuse]]
  payoffs: [[[8, 6], [-2, 3]], [[5, 5], [3, 4]], [[1, 2], [2, 3]]]

- id: table-remark-b-178-plain
  family: table
  source: model-written
  text: |2
    The filter earns the listed score and the spammer loses it. Each can study the other's past behaviour but not today's choice.

                        Spammer: Images    Spammer: Spoof
    Filter: Keywords    1                  7
    Filter: Sender      6                  2

    Find the equilibrium mix.
  players: [Filter, Spammer]
  strategies: [[Keywords, Sender], [Images, Spoof]]
  payoffs: [[1, 7], [6, 2]]

- id: table-remark-b-179
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two ant colonies have the payoffs below. Having lost its soldier caste, the row colony is incapable of raiding.

                         Neighbour
                       Defend    Forage
    Colony    Raid     (2,-1)    (9,-4)
              Farm     (5,3)     (6,6)
              Scout    (4,5)     (7,2)

    What is the equilibrium?
  players: [Colony, Neighbour]
  strategies: [[Farm, Scout], [Defend, Forage]]
  payoffs: [[[5, 3], [6, 6]], [[4, 5], [7, 2]]]

- id: table-remark-b-180
  family: table
  source: model-written
  known_gap: true
  text: |2
    The crab's payoffs in a zero-sum game are given below. Our professor emailed to say that Hide against Dive is worth 5 instead of 2.

                  Gull: Dive    Gull: Circle
    Crab: Wave    -4            3
    Crab: Hide    2             1

    Find the value.
  players: [Crab, Gull]
  strategies: [[Wave, Hide], [Dive, Circle]]
  payoffs: [[-4, 3], [5, 1]]

- id: table-remark-b-181
  family: table
  source: model-written
  known_gap: true
  text: |2
    A caddie and a pro divide their prize money one part to two, with the larger share going to the pro. The table has the total prize.

    |                    | Pro: Attack | Pro: Lay up |
    |--------------------|-------------|-------------|
    | Caddie: Advise     | 90          | 30          |
    | Caddie: Keep quiet | 45          | 60          |

    Find the pure equilibria.
  players: [Caddie, Pro]
  strategies: [[Advise, Keep quiet], [Attack, Lay up]]
  payoffs: [[[30, 60], [10, 20]], [[15, 30], [20, 40]]]

- id: table-remark-b-182
  family: table
  source: model-written
  known_gap: true
  text: |2
    An exporter and a domestic producer are in a zero-sum trade fight. The accountant who made this works for Domestic and entered that firm's profit changes.

                            Domestic: Sue    Domestic: Compete
    Exporter: Dump          6                -4
    Exporter: Fair price    -1               2

    Solve for the equilibrium.
  players: [Domestic, Exporter]
  strategies: [[Sue, Compete], [Dump, Fair price]]
  payoffs: [[6, -1], [-4, 2]]

- id: table-remark-b-183
  family: table
  source: model-written
  text: |2
    Our party faces its rivals in a zero-sum by-election campaign.

    |                     | Rivals: Target north | Rivals: Target south |
    |---------------------|----------------------|----------------------|
    | Party: Defend north | 2                    | 7                    |
    | Party: Defend south | 6                    | 1                    |

    This is a loss matrix for the row player. What is the equilibrium?
  players: [Party, Rivals]
  strategies: [[Defend north, Defend south], [Target north, Target south]]
  payoffs: [[-2, -7], [-6, -1]]

- id: table-remark-b-184
  family: table
  source: model-written
  known_gap: true
  text: |2
    The babysitter and a little rascal have perfectly opposite aims. Each cell is the number of messes she'll be stuck cleaning up.

    Babysitter \ Rascal    Cookies    Crayons
    Kitchen                1          5
    Lounge                 4          2

    Which room should she watch?
  players: [Babysitter, Rascal]
  strategies: [[Kitchen, Lounge], [Cookies, Crayons]]
  payoffs: [[-1, -5], [-4, -2]]

- id: table-remark-b-185
  family: table
  source: model-written
  known_gap: true
  text: |2
    A shipper and a carrier decide separately. I should mention that the table is of expenses, not earnings.

    |                  | Carrier: Careful | Carrier: Hasty |
    |------------------|------------------|----------------|
    | Shipper: Insure  | 3, 4             | 5, 2           |
    | Shipper: Risk it | 1, 4             | 9, 6           |

    Find the Nash equilibria.
  players: [Shipper, Carrier]
  strategies: [[Insure, Risk it], [Careful, Hasty]]
  payoffs: [[[-3, -4], [-5, -2]], [[-1, -4], [-9, -6]]]

- id: table-remark-b-186
  family: table
  source: model-written
  known_gap: true
  text: |2
    An attacker wants to slow my database as much as I want to keep it quick. I measured the database's lag in seconds for each pairing.

    Database \ Attacker    Point queries    Range queries
    Index                  1                9
    Scan                   6                4
    Cache                  3                7

    What's the minimax configuration?
  players: [Database, Attacker]
  strategies: [[Index, Scan, Cache], [Point queries, Range queries]]
  payoffs: [[-1, -9], [-6, -4], [-3, -7]]

- id: table-remark-b-187
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two threads are tuned by separate agents. Each agent is rewarded with the same throughput figure, given here.

    |                 | Writer: Batch | Writer: Stream |
    |-----------------|---------------|----------------|
    | Reader: Lock    | 7             | 2              |
    | Reader: No lock | 3             | 6              |

    Can they get stuck in a bad equilibrium?
  players: [Reader, Writer]
  strategies: [[Lock, No lock], [Batch, Stream]]
  payoffs: [[[7, 7], [2, 2]], [[3, 3], [6, 6]]]

- id: table-remark-b-188
  family: table
  source: model-written
  text: |2
    A bank and a founder fix their plans simultaneously. So that nobody trips up: the bank's -5 sits on the right because all its payoffs do.

                        Founder
                      Repay     Default
    Bank    Lend      (6, 4)    (9, -5)
            Refuse    (1, 0)    (0, 0)

    Will the loan be made?
  players: [Bank, Founder]
  strategies: [[Lend, Refuse], [Repay, Default]]
  payoffs: [[[4, 6], [-5, 9]], [[0, 1], [0, 0]]]

- id: table-remark-b-189-plain
  family: table
  source: model-written
  text: |2
    The entries are years of prison for the defendant. The prosecutor's payoff is that number, and the defendant's is its negative.

                           Defendant: Fight    Defendant: Plead
    Prosecutor: Charge     3                   8
    Prosecutor: Bargain    5                   4
    Prosecutor: Drop       0                   0

    Is there a saddle point?
  players: [Prosecutor, Defendant]
  strategies: [[Charge, Bargain, Drop], [Fight, Plead]]
  payoffs: [[3, 8], [5, 4], [0, 0]]

- id: table-remark-b-190
  family: table
  source: model-written
  text: |2
    Two volleyball defenders pick zones without a signal.

                         Blocker
                       Line    Cross
    Libero    Line     2, 1    6, 7
              Cross    5, 8    1, 2
              Tip      3, 4    4, 3

    For the libero's payoff look at the second figure, and for the blocker's the first. Find the best responses.
  players: [Libero, Blocker]
  strategies: [[Line, Cross, Tip], [Line, Cross]]
  payoffs: [[[1, 2], [7, 6]], [[8, 5], [2, 1]], [[4, 3], [3, 4]]]

- id: table-remark-b-191-plain
  family: table
  source: model-written
  text: |2
    The spider is called the first player only because it has the rows. Choices are simultaneous, and the table shows its zero-sum payoff.

    |                  | Fly: High | Fly: Low |
    |------------------|-----------|----------|
    | Spider: High web | 6         | 0        |
    | Spider: Low web  | 1         | 5        |
    | Spider: Hunt     | 2         | 2        |

    Is Hunt dominated by a mixture?
  players: [Spider, Fly]
  strategies: [[High web, Low web, Hunt], [High, Low]]
  payoffs: [[6, 0], [1, 5], [2, 2]]

- id: table-remark-b-192-plain
  family: table
  source: model-written
  text: |2
    I wondered whether these were death rates, but the caption says surviving offspring.

                       Shrew
                     Breed    Wait
    Vole    Breed    (1,2)    (5,3)
            Wait     (3,6)    (4,4)

    What are the equilibria for the vole and the shrew?
  players: [Vole, Shrew]
  strategies: [[Breed, Wait], [Breed, Wait]]
  payoffs: [[[1, 2], [5, 3]], [[3, 6], [4, 4]]]

- id: table-remark-b-193
  family: table
  source: model-written
  text: |2
    In this zero-sum hockey shootout, the entries are the percentage of shots the goalie concedes.

    Goalie \ Shooter    Top shelf    Five hole
    High                10           45
    Low                 35           15

    How should she guard the net?
  players: [Goalie, Shooter]
  strategies: [[High, Low], [Top shelf, Five hole]]
  payoffs: [[-10, -45], [-35, -15]]

- id: table-remark-b-194
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two cousins pick an after-school club. Quinn's scores were accidentally halved when I copied them, so multiply his by two.

                     Quinn: Piano    Quinn: Football
    Pia: Piano       5, 2            1, 1
    Pia: Football    0, 0            3, 4

    Find the mixed equilibrium.
  players: [Pia, Quinn]
  strategies: [[Piano, Football], [Piano, Football]]
  payoffs: [[[5, 4], [1, 2]], [[0, 0], [3, 8]]]

- id: table-remark-b-195-plain
  family: table
  source: model-written
  text: |2
    An earlier post of mine had the payoffs the wrong way round. This version is right, with the node's before the gateway's.

    |             | Gateway: Reward | Gateway: Ignore |
    |-------------|-----------------|-----------------|
    | Node: Relay | 6, 5            | -1, 7           |
    | Node: Drop  | 3, -2           | 0, 0            |
    | Node: Delay | 4, 2            | -1, 3           |

    Is relaying ever a best response?
  players: [Node, Gateway]
  strategies: [[Relay, Drop, Delay], [Reward, Ignore]]
  payoffs: [[[6, 5], [-1, 7]], [[3, -2], [0, 0]], [[4, 2], [-1, 3]]]

- id: table-remark-b-196
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two plants compete for light. Each pair gives the percentage drop in seed yield that they respectively endure.

    |              | Bean: Climb | Bean: Sprawl |
    |--------------|-------------|--------------|
    | Maize: Tall  | (6, 5)      | (3, 7)       |
    | Maize: Short | (8, 2)      | (4, 4)       |

    Which growth forms are in equilibrium?
  players: [Maize, Bean]
  strategies: [[Tall, Short], [Climb, Sprawl]]
  payoffs: [[[-6, -5], [-3, -7]], [[-8, -2], [-4, -4]]]

- id: table-remark-b-197
  family: table
  source: model-written
  known_gap: true
  text: |2
    The groom makes the booking and tells everyone. Then it's the in-laws' turn.

    |                      | In-laws: Chip in | In-laws: Decline |
    |----------------------|------------------|------------------|
    | Groom: Big wedding   | 7, 5             | 1, 3             |
    | Groom: Small wedding | 6, 6             | 4, 4             |
    | Groom: Elope         | 3, 1             | 5, 2             |

    What does he book if he thinks ahead?
  players: [Groom, In-laws]
  tree: {player: Groom, moves: {Big wedding: {player: In-laws, moves: {Chip in: [7, 5], Decline: [1, 3]}}, Small wedding: {player: In-laws, moves: {Chip in: [6, 6], Decline: [4, 4]}}, Elope: {player: In-laws, moves: {Chip in: [3, 1], Decline: [5, 2]}}}}

- id: table-remark-b-198
  family: table
  source: model-written
  known_gap: true
  text: |2
    Two politicians each care only about their own image.

                          Rival: Attack    Rival: Positive
    Governor: Attack      (8, 7)           (3, 9)
    Governor: Positive    (10, 2)          (4, 4)
    Governor: Silent      (11, 1)          (6, 3)

    The entries are disapproval points picked up during the campaign. Will it go negative?
  players: [Governor, Rival]
  strategies: [[Attack, Positive, Silent], [Attack, Positive]]
  payoffs: [[[-8, -7], [-3, -9]], [[-10, -2], [-4, -4]], [[-11, -1], [-6, -3]]]

- id: table-remark-b-199
  family: table
  source: model-written
  text: |2
    A mouse and an owl play a zero-sum game. Shown are the owl's payoffs; the mouse's are omitted.

    | Mouse \ Owl | Perch | Glide |
    |-------------|-------|-------|
    | Burrow      | 1     | 3     |
    | Run         | 6     | 2     |
    | Climb       | 4     | 5     |

    How should the owl hunt?
  players: [Owl, Mouse]
  strategies: [[Perch, Glide], [Burrow, Run, Climb]]
  payoffs: [[1, 6, 4], [3, 2, 5]]

- id: table-remark-b-200-plain
  family: table
  source: model-written
  text: |2
    I got this from the opener's coach, but it has been converted to show the spinner's gains. The game is zero-sum.

                              Opener
                            Sweep    Block
    Spinner    Googly       4        -1
               Leg break    -2       2

    How often should he bowl the googly?
  players: [Spinner, Opener]
  strategies: [[Googly, Leg break], [Sweep, Block]]
  payoffs: [[4, -1], [-2, 2]]

