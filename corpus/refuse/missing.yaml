- id: coach-firms-fourth-outcome-absent
  family: refuse
  source: model-written
  note: Stopping against Stopping is not given.
  text: |
    Q3. Two coach firms, Redline and Skyway, each choose to run an Express or a Stopping service. If both run Express, Redline gains 3 points of market share. If Redline runs Express and Skyway runs Stopping, Redline gains 8 points. If Redline runs Stopping and Skyway runs Express, Skyway gains 6 points.
    (a) Formulate the zero-sum payoff matrix. (b) Find the saddle point, if any. (3+2 marks)
  refuse: missing

- id: drone-makers-tree-in-missing-figure
  family: refuse
  source: model-written
  note: All the payoffs are in a figure that was not pasted.
  text: |
    8. Refer to Figure 14-6. Aerix first decides whether to license its battery design or keep it secret. Buzzard then decides whether to build its own drone or leave the market. The profits of the two firms, in millions of dollars, are shown at the ends of the branches in the figure.

    [image not available]

    What will Aerix do in equilibrium, and how much will Buzzard earn?
  refuse: missing|no-game

- id: farms-water-claims-gap
  family: refuse
  source: model-written
  note: Requests that add up to exactly 6 are not covered.
  text: |
    Farms 1 and 2 are haggling over how to divide six megalitres of water. Both farms at once state volumes they wish to draw w1 and w2. In addition, farms' requests must come in steps of 2 megalitres, in other words, w1 ? {0, 2, 4, 6} and w2 ? {0, 2, 4, 6}. If w1+w2 < 6, then farm 1 draws w1 and farm 2 draws w2. If w1+w2 > 6, then both farms draw 0.
    (1) Tabulate the requests and what each farm draws (a bimatrix).
    (2) Which pairs of requests are equilibria?
  refuse: missing

- id: refuse-carwash-row-sentence-short
  family: refuse
  source: model-written
  note: The vacuuming sentence gives two amounts for three rival strategies.
  text: |
    Suds and AquaJet are competing car washes in a zero-sum game. Suds can offer waxing or vacuuming; AquaJet can offer coupons, memberships, or detailing. If Suds offers waxing, it gains 5, 1, and 8 customers a day against coupons, memberships, and detailing, respectively. If Suds offers vacuuming, it gains 3 and 6 customers a day against coupons, memberships, and detailing, respectively. Find the optimal strategies.
  refuse: missing

- id: refuse-dredging-amount-not-stated
  family: refuse
  source: model-written
  note: The (High, Low) outcome has a direction but no amount; the other cells are in crore, so it is not a bare win of
    1.
  text: |
    Sagar Dredging and Coastline Infra each submit a High bid or a Low bid. If both bid High, Sagar Dredging gains Rs. 3 crore. If Sagar Dredging bids High and Coastline Infra bids Low, Coastline Infra gains a substantial amount. If Sagar Dredging bids Low and Coastline Infra bids High, Sagar Dredging gains Rs. 7 crore. If both bid Low, Sagar Dredging loses Rs. 2 crore. Write the payoff matrix of the zero-sum game.
  refuse: missing

- id: refuse-florists-declared-option-unused
  family: refuse
  source: model-written
  note: Lilies is a declared strategy for both, but none of its five outcomes is given. A 2x2 answer drops it silently.
  text: |
    Petals and Bloomfield are rival florists in a zero-sum market. Each can promote roses, tulips or lilies. If both promote roses, Petals gains £200. If Petals promotes roses and Bloomfield promotes tulips, Petals gains £550. If Petals promotes tulips and Bloomfield promotes roses, Bloomfield gains £300. If both promote tulips, Petals loses £75. Draw up the full pay-off table.
  refuse: missing

- id: refuse-garages-rival-payoffs-absent
  family: refuse
  source: model-written
  note: Motorcare's payoff at (low, high) is not given, and the game is not zero-sum, so it cannot be inferred.
  text: |
    Two garages, Kwikserve and Motorcare, each set a high or a low MOT fee. This is not a zero-sum game, since low fees bring in motorists from other towns. If both set a high fee, Kwikserve earns £50k and Motorcare earns £45k. If Kwikserve sets a high fee and Motorcare a low fee, Kwikserve earns £20k and Motorcare earns £65k. If Kwikserve sets a low fee and Motorcare a high fee, Kwikserve earns £70k. If both set a low fee, Kwikserve earns £30k and Motorcare earns £28k. Find the Nash equilibrium.
  refuse: missing

- id: refuse-icecream-figure-dropped-in-paste
  family: refuse
  source: model-written
  note: The figure in (ii) has dropped out, leaving only the currency and the scale.
  text: |
    Frosty and Kulfiwala may each sell from Carts or Parlours. The gain of one is the loss of the other.
    (i) If both sell from Carts, Frosty gains Rs. 12 lakh.
    (ii) If Frosty sells from Carts and Kulfiwala from Parlours, Frosty loses Rs.  lakh.
    (iii) If Frosty sells from Parlours and Kulfiwala from Carts, Kulfiwala gains Rs. 4 lakh.
    (iv) If both sell from Parlours, Frosty gains Rs. 9 lakh.
    Find the value of the game. [6]
  refuse: missing

- id: refuse-mattresses-eight-of-nine
  family: refuse
  source: model-written
  note: SleepWell Online against DreamCo Dealers is not given; the unbroken numbering hides the gap.
  text: |
    SleepWell and DreamCo each sell through Showrooms, Online or Dealers. One firm's gain is the other's loss.
    1. Both use Showrooms: SleepWell gains 2.
    2. SleepWell uses Showrooms, DreamCo uses Online: DreamCo gains 5.
    3. SleepWell uses Showrooms, DreamCo uses Dealers: SleepWell gains 7.
    4. SleepWell uses Online, DreamCo uses Showrooms: SleepWell gains 6.
    5. Both use Online: no change.
    6. SleepWell uses Dealers, DreamCo uses Showrooms: SleepWell loses 3.
    7. SleepWell uses Dealers, DreamCo uses Online: DreamCo gains 8.
    8. Both use Dealers: SleepWell gains 1.
    Construct the 3 × 3 payoff matrix.
  refuse: missing

- id: refuse-noodles-fourth-outcome-absent
  family: refuse
  source: model-written
  note: Nothing is said about both running a Combo offer. It must not be filled with 0 or with the 5 marks.
  text: |
    Two noodle brands, Slurp and WokStar, can each run a Contest or a Combo offer. If both run a Contest, Slurp gains 4. If Slurp runs a Contest and WokStar runs a Combo offer, Slurp loses 6. If Slurp runs a Combo offer and WokStar runs a Contest, Slurp gains 9. Formulate the zero-sum payoff matrix and find the saddle point. (5 marks)
  refuse: missing

- id: refuse-symbols-only-story
  family: refuse
  source: model-written
  note: All four payoffs are symbols with no values.
  text: |
    Firms Alpha and Beta each choose to Innovate or Imitate in a zero-sum game. If both innovate, Alpha gains a. If Alpha innovates and Beta imitates, Alpha gains b. If Alpha imitates and Beta innovates, Alpha loses c. If both imitate, Alpha gains d. Assuming that there is no saddle point, derive the formula for the value of this 2 × 2 game. (8 marks)
  refuse: missing

- id: refuse-table-last-row-truncated
  family: refuse
  source: model-written
  note: The Lease row has three entries under four columns; the 10 that follows is the marks.
  text: |
    The table gives the pay-off to Harrow Ltd in its zero-sum game with Kenton Ltd.

                  Kenton
    Harrow     North   South   East   West
    Buy          12      -3      4      9
    Lease         2       7     -6

    10 marks. Find the play-safe strategy for each company.
  refuse: missing

- id: refuse-table-short-middle-row
  family: refuse
  source: model-written
  note: Row A2 has two entries under three columns.
  text: |
    Solve the following game, whose payoffs are to player A, using the dominance rule.

    | A \ B | B1 | B2 | B3 |
    |---|---|---|---|
    | A1 | 5 | -2 | 7 |
    | A2 | 3 | 8 |
    | A3 | -4 | 1 | 6 |
  refuse: missing

- id: refuse-table-unknown-p-q
  family: refuse
  source: model-written
  note: Two cells are the unknowns p and q, so there is no single numerical matrix.
  text: |
    Find the range of values of p and q that will make the entry (2, 2) a saddle point of the following game.

            B1   B2   B3
      A1     3    q    8
      A2     p    6   11
      A3     7    1    4
  refuse: missing

- id: toy-shops-table-row-cut-short
  family: refuse
  source: model-written
  text: |
    Solve the following game between two toy shops (payoffs to Playbox):
                  Toyland
                  T1   T2   T3
    Playbox  P1    4   -2    7
             P2    1    5
             P3   -3    6    2
    Use dominance where possible. sorry the scan is bad
  refuse: missing

- id: architects-all-nighter-unknown-cost
  family: refuse
  source: model-written
  known_gap: true
  note: Y has no value.
  text: |
    Two equally gifted architects are up for a commission of $24,000. Each is wondering whether to work through an exhausting weekend. If one architect works the weekend and the other rests, the one who works the weekend lands the commission. If both or neither work the weekend, they draw and halve the commission. Working the weekend brings fatigue that is as bad as losing \(Y\) dollars. a. Make a 2 \\(\times\\) 2 table of the architects' choices. b. For which \(Y\) do both work in equilibrium? c. Would a milder weekend (a smaller \(Y\)) help the architects or hurt them? Discuss.
  refuse: missing

- id: car-boot-bids-no-tie-rule
  family: refuse
  source: model-written
  known_gap: true
  note: Nothing says what happens on equal bids.
  text: |
    At a farm dispersal sale, Ned and Olive each write down a bid of £10, £20 or £30 for an old milk churn, which is worth £40 to each of them. Whoever bids more gets the churn and pays his or her bid, and the other gets nothing.
    (a) Construct the 3 × 3 pay-off matrix. [6]
    (b) Find all the Nash equilibria in pure strategies. [4]
  refuse: missing

- id: coach-operators-table-dropped
  family: refuse
  source: model-written
  known_gap: true
  note: The table was lost in the paste.
  text: |
    Two coach operators carry nearly all the travellers between a pair of cities. Each is drawing up its summer offer in the hope of luring some riders from its rival. (The number of travellers hardly varies, so whatever riders one operator wins the other must lose.) Each operator is weighing three ideas: (1) free on-board meals, (2) reclining seats, and (3) a small cut in fares. All three are about equally expensive, and dear enough that each operator can afford only one. The forecast change in the percentage of riders for operator 1 under every pairing of ideas is shown here:
    Neither operator will know the rival's idea when it commits to its own.
    (a) Apply the maximin rule to the full table and name the safest idea for each operator.
    (b) Next strike out dominated ideas one at a time, noting the sequence in which they go, and write out whatever table is left.
  refuse: missing

- id: egg-producers-profits-only-in-words
  family: refuse
  source: model-written
  known_gap: true
  text: |
    Discussion question 2. Sunny Acres and Henley Farms supply 85% of the eggs in a region. Each can expand its flock or hold it steady. If both expand, egg prices fall and profits suffer. If one expands while the other holds steady, the one that expands picks up some extra supermarket contracts. Last year Sunny Acres earned $3.1 million. Set up the payoff matrix and calculate the mixed-strategy equilibrium.
  refuse: missing

- id: food-truck-loan-repayment-unstated
  family: refuse
  source: model-written
  known_gap: true
  note: No payoffs after lend and repay.
  text: |
    Marisol must decide whether to lend her cousin Theo the money for a food truck. If she refuses, each gets a payoff of 0. If she lends, Theo then chooses to repay or default. If he defaults, Marisol gets -10 and Theo gets 18. Marisol would of course much rather be repaid.
    (a) Draw the game tree with all payoffs. (b) Find the rollback equilibrium.
  refuse: missing

- id: grain-elevators-figure-not-pasted
  family: refuse
  source: model-written
  known_gap: true
  text: |
    Prairie Co-op and AgriMax operate the only grain elevators in a county with 340 farms. Each can offer farmers a high price or a low price. Their annual profits are shown in the payoff matrix below.

    [image: Figure 14-6]

    Refer to Figure 14-6. If the two collude, AgriMax will earn
    A) $200,000. B) $350,000. C) $500,000. D) $650,000.
  refuse: missing|no-game

- id: gym-fees-one-outcome-dropped
  family: refuse
  source: model-written
  known_gap: true
  note: Nothing says what happens when Iron Loft hikes and FlexCity cuts.
  text: |
    Turn the story into a game and look for a saddle point, then say what it means.  In a running battle between iron Loft (independent) and FlexCity (a franchise), both gym owners mean to alter the monthly fee by 5. If they both cut their fees, membership shares will stay just as they are, but if they both hike their fees, the franchise\'s sauna will guarantee that FlexCity captures 7% of the members. Owing again to the sauna, if Iron Loft cuts their fee and FlexCity hikes their fee, Iron Loft will capture just 3% members. Advise the two owners.  C stands for what?  C stands for cutting the fee by 5.  Cstands for hiking the fee by 5  .H stands for what?  H stands for cutting the fee by 5. H stands for hiking the fee by 5.  Which advice is right?  Both gyms ought to cut the fee.  Iron Loft ought to hike its fees, while FlexCity cuts its fees.  Both gyms ought to hike the fee.  FlexCity ought to hike its fees, while iron Loft cuts its fees.
  refuse: missing

- id: orchard-frost-probability-not-given
  family: refuse
  source: model-written
  known_gap: true
  note: The chance of a frost is not given.
  text: |
    A cider maker can offer a grower a fixed contract or stay on the spot market. On the spot market each gets 3. If a contract is offered, the grower signs or declines; declining also gives each of them 3. If the grower signs, Nature decides whether there is a late frost. With a frost the cider maker gets -4 and the grower gets 5. Without a frost the cider maker gets 9 and the grower gets 4. Frosts are not unusual in the valley.

    Draw the tree, with probabilities, and say whether the contract is offered.
  refuse: missing

- id: refuse-notes-tuples-cut-off
  family: refuse
  source: model-written
  known_gap: true
  note: The (N, N) line is present but holds no outcome.
  text: |
    Q3A from last yr - Trident and Pragati each quote Firm (F) or Negotiable (N), zero sum
    (F, F): random award, 0 each
    (F, N): Pragati wins 6, Trident loses 6
    (N, F): Trident wins 10, Pragati loses 10
    (N, N): (couldnt read the board, ask Meena, 2nd bench)
    write payoff matrix
  refuse: missing

- id: refuse-third-carrier-appears-late
  family: refuse
  source: model-written
  known_gap: true
  note: NorthJet has its own choice, and only one of the four outcomes with entry is given, and that one in part.
  text: |
    Prairie Air and Lakeshore each choose morning or evening flights out of Duluth. If both choose morning, Prairie Air gains 2. If Prairie Air chooses morning and Lakeshore chooses evening, Prairie Air gains 6. If Prairie Air chooses evening and Lakeshore chooses morning, Lakeshore gains 5. If both choose evening, Lakeshore gains 1. These figures hold only if a third carrier, NorthJet, which decides at the same time whether to enter or stay out, stays out. If NorthJet enters and both of the others choose morning, NorthJet gains 4 and Prairie Air loses 3. Write out the full game for the three carriers.
  refuse: missing

- id: refuse-three-glass-makers
  family: refuse
  source: model-written
  known_gap: true
  note: Three players have eight combinations; four are given, with Crystal's payoff only. Ignoring Vitro gives a complete-looking
    2x2.
  text: |
    Three glass manufacturers, Crystal, Sheesha and Vitro, each choose to Raise or Hold prices. If Crystal raises, Sheesha raises and Vitro holds, Crystal loses 3. If Crystal raises, Sheesha holds and Vitro holds, Crystal loses 8. If Crystal holds, Sheesha raises and Vitro raises, Crystal gains 9. If Crystal holds, Sheesha holds and Vitro raises, Crystal gains 4. Construct the payoff matrix.
  refuse: missing

- id: swim-clubs-unvalued-suit-cost
  family: refuse
  source: model-written
  known_gap: true
  note: c has no value.
  text: |
    Two evenly matched swimmers race for a $5,000 prize. Each can buy a high-tech suit at a cost of c dollars or use a regular suit. If only one buys the suit, she wins the prize for sure. If both or neither buy, each has a 50% chance of winning.
    a. Write the payoff matrix. b. For what values of c is buying a dominant strategy? c. Why might the swimmers support a ban?
  refuse: missing

- id: tyre-makers-sponsorship-no-table
  family: refuse
  source: model-written
  known_gap: true
  note: No table, and nothing on one maker sponsoring alone.
  text: |
    The 2 big names in bicycle tyres are Vulcan and Sons (45% of sales) and Trackline (roughly 30% of the sales). Each has run expensive racing sponsorship and promotion drives to get ahead- squeezing smaller makers, winning riders and lifting earnings. S and P is dear so makrs and have to weigh what it brings against what it takes. What the other maker does about Sand P muddies things further. If neither maker does S and P, then Trackline clears a profit of 48 and Vulcan and Son clears a profit of 85. Say S and P costs 18 to run. If both makers do S and P, then neither pulls ahead and both carry the 18 S and P bill which cuts earnings. The table of results appears here:

    A. Is a choice dominant for Vulcan and Sons? Which? Discuss

    B. Is a choice dominant for Trackline? Which? Discuss

    C. How does the "S nad P Contest" end?
  refuse: missing
