# The questions and the starting scripts that the page offers. All are model-written.
questions:
  - title: Rival couriers
    shows: A saddle point
    text: |-
      Two courier firms, SpeedEx and FastMove, are bidding for one contract. Each can bid aggressively or conservatively.
      • If both bid conservatively, the contract is awarded randomly and each expects a profit of 0.
      • If SpeedEx bids conservatively and FastMove bids aggressively, FastMove wins +8 while SpeedEx loses 8.
      • If SpeedEx bids aggressively and FastMove bids conservatively, SpeedEx wins +8 while FastMove loses 8.
      • If both bid aggressively, the award is again random.
      Formulate the zero-sum payoff matrix.

  - title: Penalty kick
    shows: Mixed strategies
    text: |-
      The kicker can shoot left or right, and the goalkeeper can dive left or right. The payoff is the kicker's chance of scoring.
      If the kicker shoots left and the keeper dives left, the kicker scores 30% of the time; if the keeper dives right instead, 90%.
      If the kicker shoots right, the chance is 80% when the keeper dives left and 40% when the keeper dives right.

  - title: A pasted table
    shows: The graphical method
    text: |-
      Solve this zero-sum game.
      | A / B | B1 | B2 | B3 |
      | A1    |  1 |  3 | 11 |
      | A2    |  8 |  5 |  2 |

  - title: Opera or football
    shows: Three equilibria
    text: |-
      Alex and Blake choose at the same time between Opera and Football. If both choose Opera, Alex gets 3 and Blake gets 2. If both choose Football, Alex gets 2 and Blake gets 3. If they go to different events, each gets 0.

  - title: Taking turns
    shows: A game tree
    text: |-
      Alex chooses first between Opera and Football. Blake observes Alex's choice, then chooses between Opera and Football. If both choose Opera, the payoffs are (3, 2). If both choose Football, the payoffs are (2, 3). Otherwise both get 0.

  - title: A missing outcome
    shows: Finish it by hand
    text: |-
      ABL and TBL sell the same soft drink. ABL can use Discounts or Sampling; TBL can use Radio or Posters.
      When ABL uses Discounts and TBL uses Radio, ABL's payoff is 4.
      When ABL uses Discounts and TBL uses Posters, TBL's payoff is 6.
      When ABL uses Sampling and TBL uses Radio, TBL's payoff is -3.
      Write the table of ABL's payoffs for this zero-sum game.

scripts:
  - title: Outcomes
    text: |
      players Kite, Zoom
      each chooses Cut, Hold
      Cut, Cut: 1, 1
      Cut, Hold: 5, 0
      Hold, Cut: 0, 5
      Hold, Hold: 3, 3

  - title: A rule
    text: |
      players Ann, Bob
      each chooses fingers from 1 to 3
      let sum = Ann + Bob
      if sum is even: Bob pays Ann sum
      otherwise: Ann pays Bob sum

  - title: An auction
    text: |
      players Ann, Bob
      each chooses bid from 0 to 5
      let prize = 5
      if my bid > other's bid: I get prize - my bid, other gets 0
      otherwise: each gets (prize - my bid) / 2

  - title: Turns
    text: |
      players Entrant, Incumbent
      Entrant chooses In, Out
      then if Entrant = In: Incumbent chooses Fight, Share
      Out: 0, 5
      In, Fight: -1, -1
      In, Share: 2, 2

  - title: Chance
    text: |
      players Seller, Buyer
      chance secretly picks car from Good 2/3, Bad 1/3
      then Buyer chooses Buy, Pass
      Good, Buy: 2, 3
      Bad, Buy: 4, -5
      otherwise: 0, 0
