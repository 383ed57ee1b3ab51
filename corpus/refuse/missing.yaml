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
  known_gap: true
  source: model-written
  note: The vacuuming sentence gives two amounts for three rival strategies.
  text: |
    Suds and AquaJet are competing car washes in a zero-sum game. Suds can offer waxing or vacuuming; AquaJet can offer coupons, memberships, or detailing. If Suds offers waxing, it gains 5, 1, and 8 customers a day against coupons, memberships, and detailing, respectively. If Suds offers vacuuming, it gains 3 and 6 customers a day against coupons, memberships, and detailing, respectively. Find the optimal strategies.
  refuse: missing

- id: refuse-dredging-amount-not-stated
  family: refuse
  source: model-written
  note: The (High, Low) outcome has a direction but no amount; the other cells are in crore, so it is not a bare
    win of 1.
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
  note: Y has no value.
  text: |
    Two equally gifted architects are up for a commission of $24,000. Each is wondering whether to work through an exhausting weekend. If one architect works the weekend and the other rests, the one who works the weekend lands the commission. If both or neither work the weekend, they draw and halve the commission. Working the weekend brings fatigue that is as bad as losing \(Y\) dollars. a. Make a 2 \\(\times\\) 2 table of the architects' choices. b. For which \(Y\) do both work in equilibrium? c. Would a milder weekend (a smaller \(Y\)) help the architects or hurt them? Discuss.
  refuse: missing

- id: car-boot-bids-no-tie-rule
  family: refuse
  source: model-written
  note: Nothing says what happens on equal bids.
  text: |
    At a farm dispersal sale, Ned and Olive each write down a bid of £10, £20 or £30 for an old milk churn, which is worth £40 to each of them. Whoever bids more gets the churn and pays his or her bid, and the other gets nothing.
    (a) Construct the 3 × 3 pay-off matrix. [6]
    (b) Find all the Nash equilibria in pure strategies. [4]
  refuse: missing
  known_gap: true

- id: coach-operators-table-dropped
  family: refuse
  source: model-written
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
  text: |
    Discussion question 2. Sunny Acres and Henley Farms supply 85% of the eggs in a region. Each can expand its flock or hold it steady. If both expand, egg prices fall and profits suffer. If one expands while the other holds steady, the one that expands picks up some extra supermarket contracts. Last year Sunny Acres earned $3.1 million. Set up the payoff matrix and calculate the mixed-strategy equilibrium.
  refuse: missing

- id: food-truck-loan-repayment-unstated
  family: refuse
  source: model-written
  note: No payoffs after lend and repay.
  text: |
    Marisol must decide whether to lend her cousin Theo the money for a food truck. If she refuses, each gets a payoff of 0. If she lends, Theo then chooses to repay or default. If he defaults, Marisol gets -10 and Theo gets 18. Marisol would of course much rather be repaid.
    (a) Draw the game tree with all payoffs. (b) Find the rollback equilibrium.
  refuse: missing

- id: grain-elevators-figure-not-pasted
  family: refuse
  source: model-written
  text: |
    Prairie Co-op and AgriMax operate the only grain elevators in a county with 340 farms. Each can offer farmers a high price or a low price. Their annual profits are shown in the payoff matrix below.

    [image: Figure 14-6]

    Refer to Figure 14-6. If the two collude, AgriMax will earn
    A) $200,000. B) $350,000. C) $500,000. D) $650,000.
  refuse: missing|no-game

- id: gym-fees-one-outcome-dropped
  family: refuse
  source: model-written
  note: Nothing says what happens when Iron Loft hikes and FlexCity cuts.
  text: |
    Turn the story into a game and look for a saddle point, then say what it means.  In a running battle between iron Loft (independent) and FlexCity (a franchise), both gym owners mean to alter the monthly fee by 5. If they both cut their fees, membership shares will stay just as they are, but if they both hike their fees, the franchise\'s sauna will guarantee that FlexCity captures 7% of the members. Owing again to the sauna, if Iron Loft cuts their fee and FlexCity hikes their fee, Iron Loft will capture just 3% members. Advise the two owners.  C stands for what?  C stands for cutting the fee by 5.  Cstands for hiking the fee by 5  .H stands for what?  H stands for cutting the fee by 5. H stands for hiking the fee by 5.  Which advice is right?  Both gyms ought to cut the fee.  Iron Loft ought to hike its fees, while FlexCity cuts its fees.  Both gyms ought to hike the fee.  FlexCity ought to hike its fees, while iron Loft cuts its fees.
  refuse: missing

- id: orchard-frost-probability-not-given
  family: refuse
  source: model-written
  note: The chance of a frost is not given.
  text: |
    A cider maker can offer a grower a fixed contract or stay on the spot market. On the spot market each gets 3. If a contract is offered, the grower signs or declines; declining also gives each of them 3. If the grower signs, Nature decides whether there is a late frost. With a frost the cider maker gets -4 and the grower gets 5. Without a frost the cider maker gets 9 and the grower gets 4. Frosts are not unusual in the valley.

    Draw the tree, with probabilities, and say whether the contract is offered.
  refuse: missing

- id: refuse-notes-tuples-cut-off
  family: refuse
  source: model-written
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
  note: NorthJet has its own choice, and only one of the four outcomes with entry is given, and that one in part.
  text: |
    Prairie Air and Lakeshore each choose morning or evening flights out of Duluth. If both choose morning, Prairie Air gains 2. If Prairie Air chooses morning and Lakeshore chooses evening, Prairie Air gains 6. If Prairie Air chooses evening and Lakeshore chooses morning, Lakeshore gains 5. If both choose evening, Lakeshore gains 1. These figures hold only if a third carrier, NorthJet, which decides at the same time whether to enter or stay out, stays out. If NorthJet enters and both of the others choose morning, NorthJet gains 4 and Prairie Air loses 3. Write out the full game for the three carriers.
  refuse: missing
  known_gap: true

- id: refuse-three-glass-makers
  family: refuse
  known_gap: true
  source: model-written
  note: Three players have eight combinations; four are given, with Crystal's payoff only. Ignoring Vitro gives
    a complete-looking 2x2.
  text: |
    Three glass manufacturers, Crystal, Sheesha and Vitro, each choose to Raise or Hold prices. If Crystal raises, Sheesha raises and Vitro holds, Crystal loses 3. If Crystal raises, Sheesha holds and Vitro holds, Crystal loses 8. If Crystal holds, Sheesha raises and Vitro raises, Crystal gains 9. If Crystal holds, Sheesha holds and Vitro raises, Crystal gains 4. Construct the payoff matrix.
  refuse: missing

- id: swim-clubs-unvalued-suit-cost
  family: refuse
  source: model-written
  note: c has no value.
  text: |
    Two evenly matched swimmers race for a $5,000 prize. Each can buy a high-tech suit at a cost of c dollars or use a regular suit. If only one buys the suit, she wins the prize for sure. If both or neither buy, each has a 50% chance of winning.
    a. Write the payoff matrix. b. For what values of c is buying a dominant strategy? c. Why might the swimmers support a ban?
  refuse: missing

- id: tyre-makers-sponsorship-no-table
  family: refuse
  source: model-written
  note: No table, and nothing on one maker sponsoring alone.
  text: |
    The 2 big names in bicycle tyres are Vulcan and Sons (45% of sales) and Trackline (roughly 30% of the sales). Each has run expensive racing sponsorship and promotion drives to get ahead- squeezing smaller makers, winning riders and lifting earnings. S and P is dear so makrs and have to weigh what it brings against what it takes. What the other maker does about Sand P muddies things further. If neither maker does S and P, then Trackline clears a profit of 48 and Vulcan and Son clears a profit of 85. Say S and P costs 18 to run. If both makers do S and P, then neither pulls ahead and both carry the 18 S and P bill which cuts earnings. The table of results appears here:

    A. Is a choice dominant for Vulcan and Sons? Which? Discuss

    B. Is a choice dominant for Trackline? Which? Discuss

    C. How does the "S nad P Contest" end?
  refuse: missing

- id: paint-brands-one-case-absent
  family: refuse
  source: model-written
  text: |
    Q4A. RangMahal and ColorKing compete for the festive repainting market. Each can offer a Cashback or a Warranty.
    If both offer a Cashback, RangMahal gains 1 unit.
    If RangMahal offers a Cashback and ColorKing offers a Warranty, RangMahal gains 6 units.
    If both offer a Warranty, ColorKing gains 3 units.
    Formulate the zero-sum payoff matrix and obtain the value of the game. (5 marks)
  refuse: missing
  note: Warranty against Cashback is not given.

- id: figure-not-pasted
  family: refuse
  source: model-written
  text: |
    Figure 14-7 shows the payoffs for two movie theaters, Rialto and Starlite, each of which can charge $8 or $12 for a ticket.
    [image: figure14_7.png]
    Refer to Figure 14-7. If Rialto charges $12, what is Starlite's best response? Is there a dominant strategy for either theater?
  refuse: missing

- id: ragged-row
  family: refuse
  source: model-written
  text: |
    Find the saddle point of the following game (pay-off to A).
          B1   B2   B3   B4
    A1     7    2   -1    5
    A2     4    6    3
    A3     0   -2    8    1
  refuse: missing
  note: Row A2 has three entries for four columns.

- id: prisoners-no-numbers
  family: refuse
  source: model-written
  text: |
    Two poachers are held in different cells and can confess or stay silent. If both stay silent each serves 2 years. If one confesses and the other stays silent, the one who confesses goes free and the other serves 12 years. If both confess they each get a fairly long sentence. Write the payoff matrix with the exact sentences.
  refuse: missing

- id: auction-without-values
  family: refuse
  source: model-written
  text: |
    Dara and Emil bid 1, 2 or 3 thousand euros for a used van. The higher bidder wins and pays the lower bid, and ties are settled by a coin toss. The winner's payoff is his or her valuation of the van less the price; the loser's is zero. Write out the 3 × 3 game and find its equilibria.
  refuse: missing
  note: The valuations are not given.

- id: jewellers-amount-left-out
  family: refuse
  source: model-written
  text: |
    Kanak and Ratna are rival jewellers. Each can announce a Lucky draw or an Exchange offer. If both announce a Lucky draw, Kanak gains 3 units. If Kanak announces a Lucky draw and Ratna an Exchange offer, Ratna gains 5 units. If Kanak announces an Exchange offer and Ratna a Lucky draw, Kanak gains substantially. If both announce an Exchange offer, Kanak loses 1 unit. Formulate the zero-sum game and find its value.
  refuse: missing

- id: publishers-third-option-unpriced
  family: refuse
  source: model-written
  text: |
    Q1B. InkWell can publish in Hardback, Paperback or Audio. Its rival PageOne can publish in Hardback or Paperback. The payoff is InkWell's gain and PageOne's loss.
    If both choose Hardback, the payoff is 2.
    If InkWell chooses Hardback and PageOne chooses Paperback, the payoff is -5.
    If InkWell chooses Paperback and PageOne chooses Hardback, the payoff is 6.
    If both choose Paperback, the payoff is 1.
    If InkWell chooses Audio and PageOne chooses Hardback, the payoff is 4.
    Write the 3 x 2 matrix and solve it.
  refuse: missing

- id: refers-to-earlier-question
  family: refuse
  source: model-written
  text: |
    6. Return to the game between Northgate and Southgate in Question 3. Suppose now that every pay-off Northgate receives from choosing Refurbish is increased by 2. Rewrite the matrix and say whether the equilibrium changes. [8 marks]
  refuse: missing|no-game

- id: unknown-entry-lambda
  family: refuse
  source: model-written
  text: |
    For what range of values of p and q will the cell (A2, B2) be a saddle point of the game below ?
            B1   B2   B3
    A1       3    1    9
    A2       p    6   11
    A3       2    q    4
  refuse: missing
  note: p and q have no values.

- id: neither-case-absent
  family: refuse
  source: model-written
  text: |
    Two nightclubs can each book a live band or not. If both book a band, each makes $2,500 on the night. If one books a band and the other doesn't, the club with the band makes $4,800 and the other makes $900. Draw the complete payoff matrix and determine whether this is a prisoner's dilemma.
  refuse: missing

- id: ties-not-covered
  family: refuse
  source: model-written
  text: |
    Lalit and Mohan each show 2, 4 or 6 fingers using both hands. The one showing more fingers wins Rs. 10 from the other. When they show the same number, a special payment is made as per the rule given in Annexure B. Form the pay-off matrix and find the value of the game.
  refuse: missing

- id: paste-cut-off
  family: refuse
  source: model-written
  text: |
    9. Two ice-cream vans, Frosty and Gelato Joe, may each go to the park or to the
    beach. If both go to the park, Frosty takes £120 and Gelato Joe takes £140. If
    both go to the beach, Frosty takes £210 and Gelato Joe takes £190. If Frosty goes
    to the park and Gelato Joe to the beach, Frosty takes £260 and Gelato Joe takes
    £400. If Frosty goes to the beach and Gelato Joe to the park, Frosty takes
    Page 2 of 5                                             Turn over
  refuse: missing

- id: paint-makers-fourth-case-absent
  family: refuse
  source: model-written
  text: |
    Rangoli Paints and Hue Ltd each choose between a Showroom launch and an Online launch. The game is zero-sum.
    If both choose a Showroom launch, Rangoli Paints gains 3.
    If Rangoli Paints chooses a Showroom launch and Hue Ltd an Online launch, Rangoli Paints loses 6.
    If both choose an Online launch, Rangoli Paints gains 1.
    Write down the payoff matrix and find the value of the game.
  refuse: missing
  note: Online against Showroom is not given.

- id: cinemas-amount-unstated
  family: refuse
  source: model-written
  text: |
    Regal and Odyssey are the two cinemas in a town, and what one gains the other loses. Each can screen a Comedy or a Thriller. If both screen a Comedy, Regal gains 20 customers. If Regal screens a Comedy and Odyssey a Thriller, Regal loses 35 customers. If Regal screens a Thriller and Odyssey a Comedy, Regal gains a good many customers. If both screen a Thriller, Odyssey gains 10 customers. Find the optimal strategies and the value of the game.
  refuse: missing
  note: Thriller against Comedy has no number.

- id: figure-not-pasted-2
  family: refuse
  source: model-written
  text: |
    Refer to Figure 13.4, which shows the weekly profits of two dry cleaners, Crisp and Dapper, when each charges a high or a low price.
    [image: fig13_4.png]
    a. Does Crisp have a dominant strategy? b. What is the Nash equilibrium? c. How much would each gain by colluding for 52 weeks?
  refuse: missing
  note: The figure is absent.

- id: ragged-row-in-table
  family: refuse
  source: model-written
  text: |
    Solve the following 3 x 3 game (pay-off to A):
          B1   B2   B3
    A1     8   -1    5
    A2     2    6
    A3    -4    3    7
  refuse: missing
  note: Row A2 has only two entries.

- id: trawlers-no-mutual-overfishing
  family: refuse
  source: model-written
  text: |
    Two trawler owners can each keep to the quota or overfish. If both keep to the quota, each earns £52,000. If one overfishes and the other keeps to the quota, the one who overfishes earns £70,000 and the other £24,000. Draw up the complete pay-off matrix and say whether this is a prisoner's dilemma.
  refuse: missing
  note: Nothing is said of both overfishing.

- id: higher-number-tie-unstated
  family: refuse
  source: model-written
  text: |
    Ravi and Sunil each write 5, 10 or 15 on a slip. The one who writes the larger number wins Rs. 20 from the other. When the numbers are equal, the payment is made according to the special rule given in Problem 6 above. Construct the pay-off matrix.
  refuse: missing
  note: The tie rule is elsewhere.

- id: vaccine-research-symbolic
  family: refuse
  source: model-written
  text: |
    Two labs each choose to publish or withhold their data. If both publish, each gets 10 − c. If one publishes and the other withholds, the publisher gets 4 − c and the withholder gets 10. If both withhold, each gets 4. Here c > 0 is the cost of preparing the data. Write the matrix and solve the game.
  refuse: missing
  note: c has no value.

- id: insurers-third-option-untold
  family: refuse
  source: model-written
  text: |
    SafeLife can sell through Agents, Banks or a Website. Its rival Suraksha can sell through Agents or Banks. The gain of one is the loss of the other.
    If both use Agents, SafeLife gains 2.
    If SafeLife uses Agents and Suraksha uses Banks, SafeLife loses 5.
    If SafeLife uses Banks and Suraksha uses Agents, SafeLife gains 6.
    If both use Banks, SafeLife gains 1.
    If SafeLife uses a Website and Suraksha uses Agents, SafeLife gains 8.
    Formulate the 3 × 2 payoff matrix.
  refuse: missing
  note: Website against Banks is not given.

- id: matrix-from-previous-exercise
  family: refuse
  source: model-written
  text: |
    12. Return to the game between the two garden centres in Exercise 9. Suppose every entry of the pay-off matrix is doubled and then increased by 3. Write down the new matrix, and state what happens to the value and to the optimal strategies.
  refuse: missing
  note: The earlier matrix is not given.

- id: table-with-unknown-entries
  family: refuse
  source: model-written
  text: |
    For what range of p and q will (A2, B2) be a saddle point?
            B1   B2   B3
    A1       3    4    9
    A2      11    6    q
    A3       5    p    2
  refuse: missing
  note: p and q have no values.

- id: ranking-only-no-numbers
  family: refuse
  source: model-written
  text: |
    Two neighbouring cafés can each extend their terrace or leave it as it is. If one extends and the other does not, the one that extends does much better and its neighbour suffers. If both extend, the pavement gets crowded and business is somewhat affected. Calculate the exact probability of extending in the mixed-strategy equilibrium.
  refuse: missing
  note: No payoffs are given.

- id: one-firm-profit-only
  family: refuse
  source: model-written
  text: |
    Glacier and Summit sell bottled water, and each may run a promotion or not. This is not a zero-sum game. Glacier earns 40 if both run a promotion, 75 if only Glacier does, 20 if only Summit does, and 55 if neither does. Summit is a far larger firm with quite different costs. Write the bimatrix and find Summit's dominant strategy.
  refuse: missing
  note: Summit's payoffs are not given.

- id: paste-cut-off-mid-sentence
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Two ice rinks, Polar and Frostbite, each decide whether to renovate. If both renovate, each earns $28,000. If neither renovates, each earns $35,000. If only one of them renovates, it earns $49,000 while the other earns
    Show more
    Answer this question to earn 20 points!
  refuse: missing
  note: The text is cut off before the last payoff.

- id: bids-with-no-menu
  family: refuse
  source: model-written
  text: |
    Wanda and Xavier bid for a painting that is worth $900 to each. Each must choose one of the three bids printed on the auctioneer's card. The higher bidder wins and pays his or her bid, and ties are decided by a coin toss. Draw the 3 x 3 payoff matrix.
  refuse: missing
  note: The three bids are not stated.

- id: airlines-no-amount
  family: refuse
  source: model-written
  text: |
    SkyJet and AeroLite can each raise fares or hold fares in a zero-sum contest for passengers. If both raise fares, SkyJet gains 1. If SkyJet raises fares and AeroLite holds fares, SkyJet loses 7. If SkyJet holds fares and AeroLite raises fares, SkyJet gains a considerable number of passengers. If both hold fares, the payoff is 0. Formulate the matrix.
  refuse: missing
  note: One gain has no size.

- id: dairies-three-cells
  family: refuse
  source: model-written
  text: |
    Gokul and Nandan are competing dairies. Each can push Paneer or Curd this quarter, and the game is zero-sum. If both push Paneer, Gokul gains 4. If Gokul pushes Paneer and Nandan pushes Curd, Gokul loses 3. If both push Curd, Nandan gains 2. Write the payoff matrix and solve.
  refuse: missing
  note: Gokul on Curd against Nandan on Paneer is not given.

- id: cafes-symmetric-gap
  family: refuse
  source: model-written
  text: |
    Two cafés can each offer free wifi or charge for wifi. If both charge, each makes 600 a week. If one offers free wifi and the other charges, the free one makes 800 and the other makes 300. Draw the complete payoff matrix and identify the dominant strategies.
  refuse: missing
  note: Both free is not given.

- id: figure-not-pasted-3
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Use Figure 14-3 to answer the question. Two hardware chains, Bolt and Timber, each choose whether to offer price matching. The figure shows their annual profits, with Bolt's in the lower-left triangle of each cell.
    [image]
    What is the Nash equilibrium?
  refuse: missing

- id: higher-number-no-tie
  family: refuse
  source: model-written
  text: |
    Tom and Una each name 1, 2 or 3. Whoever names the higher number wins from the other a sum of money that they fixed beforehand. If they name the same number, Tom pays Una £2. Write down the numerical pay-off matrix.
  refuse: missing
  note: The stake is not given.

- id: ragged-row-2
  family: refuse
  source: model-written
  text: |
    Solve the game whose pay-off matrix for A is
          B1   B2   B3
    A1    7    -2   4
    A2    3    6
    A3    -1   5    8
    by the method of oddments.
  refuse: missing
  note: Row A2 has only two entries.

- id: orchard-no-figure
  family: refuse
  source: model-written
  text: |
    An apple grower decides whether to sell her crop to a cider maker or at the roadside. Selling at the roadside gives the grower 4 and the cider maker 0. If she sells to the cider maker, he then chooses to pay promptly, pay late, or dispute the invoice. Prompt payment gives the grower 7 and the cider maker 5. Late payment gives the grower 3 and the cider maker 6. Draw the tree and solve it by backward induction.
  refuse: missing
  note: No payoffs for disputing the invoice.
  known_gap: true

- id: see-figure-eight
  family: refuse
  source: model-written
  text: |
    8. Two pharmacy chains, MedMart and Corner Drug, are choosing sites in a new suburb. MedMart picks North or South first; Corner Drug sees the choice and then picks North or South. The profits at the four terminal nodes are shown in Figure 13-8 on page 412. Use backward induction to predict where each chain locates. Is there a first-mover advantage?
  refuse: missing

- id: loan-one-side-only
  family: refuse
  source: model-written
  text: |
    A credit union decides whether to lend to a florist or to refuse the loan. If it refuses, both get 0. If it lends, the florist chooses to repay or to default. Repayment gives the credit union 2 and the florist 5. If the florist defaults, the credit union can foreclose or write off the debt. Foreclosing gives the credit union -1 and the florist -6. Writing off the debt gives the credit union -8. The game is not zero-sum. Will the loan be made?
  refuse: missing
  note: The florist's payoff after a write-off is not given.

- id: oil-no-odds
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A mining company can prospect on a rancher's land or stay home, which gives each of them 0. If it prospects, chance decides whether there is copper. With no copper the company gets -6 and the rancher 1. With copper, the rancher chooses to lease (company 30, rancher 12) or to hold out (company -6, rancher 4). Draw the tree and compute the company's expected payoff from prospecting.
  refuse: missing
  note: No probability for copper.

- id: symbolic-fight-cost
  family: refuse
  source: model-written
  text: |
    A discount grocer chooses whether to come to town or keep away. If it keeps away it earns 0 and the supermarket earns 15. If it comes, the supermarket can match its prices or ignore it. Ignoring gives the grocer 5 and the supermarket 8. Matching gives the grocer -2 and the supermarket an amount which I couldn't read on the board (it was smudged, sorry). What's the subgame perfect equilibrium?
  refuse: missing

- id: words-not-numbers
  family: refuse
  source: model-written
  text: |
    A teenager asks to borrow the car. His mother can lend it or say no. If she lends it, he can come home by curfew or stay out late, and if he stays out late she can ground him or let it slide. He would enjoy staying out, and she dislikes arguments. Assign payoffs that you think are reasonable, draw the game tree, and solve it.
  refuse: missing

- id: vineyard-lease-gap
  family: refuse
  source: model-written
  text: |
    A landowner chooses whether to lease her vineyard or sell it. If she sells, she gets 40 and the grower gets 0. If she leases it, the grower decides whether to prune or neglect the vines. Pruning gives the landowner 55 and the grower 20. Draw the tree and say whether the landowner should lease.
  refuse: missing
  note: Nothing is given for lease then neglect.

- id: harvest-no-odds
  family: refuse
  source: model-written
  text: |
    A miller chooses Contract or Spot. Spot ends the game with payoffs (3, 3) to the miller and the grower. After Contract, Nature decides whether the season is Wet or Dry; Wet is the more likely. In a dry season the payoffs are (1, 2). In a wet season the grower chooses Deliver, giving (7, 5), or Divert, giving (0, 4). Compute the miller's expected payoff in equilibrium.
  refuse: missing
  note: The probabilities are not given.

- id: banks-third-option
  family: refuse
  source: model-written
  text: |
    Unity Bank can offer Gold loans, Home loans or Car loans. Metro Bank can offer High interest or Zero fees. The game is zero-sum.
    If Unity offers Gold loans and Metro offers High interest, Unity gains 3.
    If Unity offers Gold loans and Metro offers Zero fees, Unity loses 2.
    If Unity offers Home loans and Metro offers High interest, Unity gains 5.
    If Unity offers Home loans and Metro offers Zero fees, Unity gains 1.
    If Unity offers Car loans and Metro offers High interest, Unity loses 4.
    Obtain the 3 × 2 matrix.
  refuse: missing
  note: Car loans against Zero fees is not given.

- id: beats-cycle-broken
  family: refuse
  source: model-written
  text: |
    Pia and Rolf each choose Snake, Frog or Slug. Snake beats Frog and Frog beats Slug. The winner takes 1 euro from the loser, and identical choices are a draw. Give the full 3 by 3 payoff matrix.
  refuse: missing
  note: Snake against Slug is not given.
  known_gap: true

- id: only-one-firms-profits
  family: refuse
  source: model-written
  text: |
    Two bookshops, Quill and Folio, each choose to discount or not. This is not a zero-sum game, and the shops are very different in size. Quill earns 30 if both discount, 55 if only Quill discounts, 20 if only Folio discounts and 45 if neither does. Find Folio's best responses and the Nash equilibrium.
  refuse: missing
  note: Folio's payoffs are not given.
  known_gap: true

- id: previous-question
  family: refuse
  source: model-written
  text: |
    8. For the game between the two shipping lines in Question 6, suppose that every payoff of the row player is increased by 3. Find the new optimal strategies and the new value of the game. [5]
  refuse: missing|no-game

- id: table-with-lambda
  family: refuse
  source: model-written
  text: |
    For what range of values of p and q does the following game have a saddle point at (A2, B2)?
         B1  B2  B3
    A1   3   q   9
    A2   p   6   11
    A3   5   2   4
  refuse: missing
  note: p and q have no values.

- id: words-only-dilemma
  family: refuse
  source: model-written
  text: |
    Two neighbouring countries can each arm or disarm. Arming is costly, but being the only country without weapons is dangerous. Both would be quite happy in a world without weapons. Using the payoff figures from Tuesday's lecture, compute the mixed-strategy equilibrium.
  refuse: missing

- id: clinics-blank-amount
  family: refuse
  source: model-written
  text: |
    CarePlus and Wellspring each open a Night clinic or a Mobile clinic; patients gained by one are lost by the other. If both open a Night clinic, CarePlus gains 20 patients. If CarePlus opens a Night clinic and Wellspring opens a Mobile clinic, CarePlus loses ___ patients. If CarePlus opens a Mobile clinic and Wellspring opens a Night clinic, CarePlus gains 35 patients. If both open a Mobile clinic, Wellspring gains 10 patients. Find the value of the game.
  refuse: missing

- id: publishers-no-tie-case
  family: refuse
  source: model-written
  text: |
    Q2C. Inkwell and Scribe are bidding for a textbook contract, and each can bid boldly or safely. If Inkwell bids boldly and Scribe bids safely, Inkwell wins +7 while Scribe loses 7. If Inkwell bids safely and Scribe bids boldly, Scribe wins +9 while Inkwell loses 9. If both bid safely, each gets 0. Formulate the zero-sum matrix. (4 marks)
  refuse: missing
  note: Both bold is not given.

- id: any-number-unspecified
  family: refuse
  source: model-written
  text: |
    Wes and Xena each pick a number from the list on the board. If the sum is odd, Wes wins the sum from Xena; if it's even, Xena wins the sum from Wes. I forgot to copy down the list. What's the payoff matrix?
  refuse: missing

- id: auction-no-values
  family: refuse
  source: model-written
  text: |
    Two collectors, Reed and Sato, each bid $100, $200 or $300 for a rare stamp. The higher bid wins and is paid, with ties broken by a coin flip. The winner's payoff is what the stamp is worth to him minus his bid, and the loser gets 0. Write out the payoff matrix.
  refuse: missing
  note: The valuations are not given.

- id: half-a-pair
  family: refuse
  source: model-written
  text: |
    Find the Nash equilibria. Each cell should give the payoffs of Maya (rows) and Noel (columns).

            Left     Right
    Up      4, 2     1, 5
    Down    0, 3     6,
  refuse: missing

- id: headers-without-numbers
  family: refuse
  source: model-written
  text: |
    Solve the following game graphically:
    Player B
    B1 B2 B3 B4
    Player A
    A1
    A2
    (8 marks)
  refuse: missing
  known_gap: true

- id: mismatch-unstated
  family: refuse
  source: model-written
  text: |
    Two hikers who have been separated each walk to the hut or to the car park. If both go to the hut, each gets a payoff of 6. If both go to the car park, each gets 4. Calculate the mixed-strategy Nash equilibrium.
  refuse: missing
  note: Payoffs for different choices are not given.

- id: tariff-three-countries-gap
  family: refuse
  source: model-written
  text: |
    Norland chooses Tariff or Free trade. Sudland observes this and chooses Retaliate or Comply. Free trade followed by Comply pays (6, 6), and Free trade followed by Retaliate pays (2, 4). Tariff followed by Comply pays (9, 3). Tariff followed by Retaliate starts a trade war that is very bad for both countries. Find the subgame perfect equilibrium.
  refuse: missing

- id: see-the-figure
  family: refuse
  source: model-written
  text: |
    Refer to Figure 12-6. Orchard Air first chooses whether to add a flight or keep its schedule, and then Lakeside Jet chooses whether to match or not match. The profits of the two airlines are shown at the ends of the branches in the figure. In the subgame perfect equilibrium,
    A) Orchard adds a flight and Lakeside matches.
    B) Orchard adds a flight and Lakeside does not match.
    C) Orchard keeps its schedule.
    D) there is no equilibrium.
  refuse: missing|no-game

- id: only-one-side-given
  family: refuse
  source: model-written
  text: |
    A cinema chooses to renovate or wait. A streaming service observes this and chooses to promote or hold. The cinema's profit is 8 after renovate and hold, 3 after renovate and promote, 6 after wait and hold, and 4 after wait and promote. The game is not zero-sum, and the streaming service maximises its own profit. Use backward induction to find what the cinema should do.
  refuse: missing
  known_gap: true

- id: third-option-dangling
  family: refuse
  source: model-written
  text: |
    A football club can Sell, Loan or Keep its striker. Selling ends the game with payoffs (7, 4) to the club and the striker. If he is kept, the striker chooses Train, giving (9, 3), or Sulk, giving (1, 2). If he is loaned out, the striker chooses Return or Extend, and Return gives (5, 5). Find the subgame perfect equilibrium and comment on its efficiency.
  refuse: missing

- id: unknown-penalty
  family: refuse
  source: model-written
  text: |
    A sprinter chooses to Dope or stay Clean. Clean ends the game with payoffs (3, 4) for the sprinter and the agency. After Dope, the agency chooses Test or Trust. Trust gives (8, 0). Test gives (-F, 2), where F is the length of the ban laid down in the regulations handed out in last week's lecture. Draw the tree with numerical payoffs.
  refuse: missing

- id: tiles-equal-unstated
  family: refuse
  source: model-written
  text: |
    Sunil and Theresa each pick a tile numbered 3, 5 or 8 from their own racks and show them together. If Sunil's number is higher, Theresa pays him Rs. 4. If hers is higher, he pays her Rs. 6. When the numbers are equal, Sunil pays Theresa a forfeit. Write the pay-off matrix and find the value of the game. (8 marks)
  refuse: missing
  note: The size of the forfeit is never given, so the diagonal is unknown.

- id: vase-no-valuation
  family: refuse
  source: model-written
  text: |
    Dealers Montague and Nakamura submit sealed bids of $200, $300 or $400 for a vase. The higher bidder wins and pays his bid, with ties going to Montague. The winner's payoff is what the vase is worth to him minus the price, and the loser gets 0. The vase is worth $450 to Montague. Construct the payoff matrix for both dealers and find the Nash equilibria.
  refuse: missing
  note: Nakamura's valuation is not given.

- id: bookshop-branch-unpaid
  family: refuse
  source: model-written
  text: |
    Folio decides first whether to open a bookshop on the high street or stay online. If it stays online, it earns 2 and the established shop, Quill, earns 8. If it opens, Quill chooses among discounting, adding a cafe and doing nothing. Discounting gives Folio -1 and Quill 3. Doing nothing gives Folio 5 and Quill 4. Draw the tree and solve it by backward induction. [10]
  refuse: missing
  note: Adding a cafe has no payoffs.

- id: harvest-no-odds-2
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A miller can offer a farmer a forward contract or make no offer; with no offer each gets 3. The farmer signs or refuses an offer, and refusing gives the miller 2 and the farmer 3. If he signs, Nature then decides whether the harvest is good or poor. A good harvest gives the miller 7 and the farmer 5, and a poor one gives the miller 1 and the farmer -2. Both maximize expected payoff. Draw the tree and determine whether the contract is signed.
  refuse: missing
  note: The probabilities of a good and a poor harvest are not given.
