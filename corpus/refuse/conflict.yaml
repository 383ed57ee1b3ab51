- id: by-election-outcome-stated-twice
  family: refuse
  source: model-written
  text: |
    In a by-election, Patel and Rowe each concentrate on either the Town or the Villages. Votes won by one are lost by the other.
    (i) If both concentrate on the Town, Patel gains 300 votes.
    (ii) If Patel concentrates on the Town and Rowe on the Villages, Patel gains 500 votes.
    (iii) If Patel concentrates on the Villages and Rowe on the Town, Rowe gains 200 votes.
    (iv) If both concentrate on the Villages, Patel gains 100 votes.
    (v) If Rowe concentrates on the Villages and Patel on the Town, Rowe gains 400 votes.
    Write down the pay-off matrix for Patel. [4]
  refuse: conflict

- id: gym-entry-profit-stated-twice
  family: refuse
  source: model-written
  note: IronWorks gets both 30 and 60 after open and cut fees.
  text: |
    FitBox decides whether to open in Harlow or stay away. If it stays away, FitBox gets 0 and the existing gym, IronWorks, gets 100. If FitBox opens, IronWorks chooses to cut fees or hold fees. If IronWorks cuts fees, FitBox gets -20 and IronWorks gets 30. If IronWorks holds fees, FitBox gets 35 and IronWorks gets 55. Remember that when FitBox opens and IronWorks cuts fees, IronWorks gets 60.
    Draw the tree and solve it backwards.
  refuse: conflict

- id: refuse-dairies-regardless-contradicted
  family: refuse
  source: model-written
  note: Glass is said to gain 4 whatever the rival does, and then to lose 2 against cartons.
  text: |
    Meadow Farm and Hillcrest compete in a zero-sum market for doorstep milk. Each uses glass or cartons. If Meadow Farm uses glass, it gains 4 regardless of what Hillcrest does. If Meadow Farm uses cartons and Hillcrest uses glass, Meadow Farm loses 7. If both use cartons, Meadow Farm gains 1. If Meadow Farm uses glass and Hillcrest uses cartons, Hillcrest gains 2. What is the value of the game?
  refuse: conflict

- id: refuse-fans-same-cell-two-amounts
  family: refuse
  source: model-written
  note: Pawan Price against Breezo Design is given as 7 and again, with the firms in the other order, as 4.
  text: |
    Two ceiling fan makers, Pawan and Breezo, can each stress Price or Design. If both stress Price, Pawan gains 2. If Pawan stresses Price and Breezo stresses Design, Pawan gains 7. If Pawan stresses Design and Breezo stresses Price, Pawan loses 5. If both stress Design, Breezo gains 1. If Breezo stresses Design and Pawan stresses Price, Pawan gains 4. Formulate as a two-person zero-sum game.
  refuse: conflict

- id: refuse-hauliers-unequal-transfer
  family: refuse
  source: model-written
  note: A gain of 9 is paired with a loss of 6 in a game declared zero-sum.
  text: |
    Whatever Pennine Freight gains, Mersey Haulage loses, and vice versa. Each tenders keenly or cautiously. If both tender keenly, they break even. If Pennine Freight tenders keenly and Mersey Haulage cautiously, Pennine Freight gains £9m while Mersey Haulage loses £6m. If Pennine Freight tenders cautiously and Mersey Haulage keenly, Mersey Haulage gains £5m while Pennine Freight loses £5m. If both tender cautiously, Pennine Freight gains £2m while Mersey Haulage loses £2m. Construct the zero-sum pay-off matrix.
  refuse: conflict

- id: refuse-news-apps-shares-exceed-total
  family: refuse
  source: model-written
  note: The shares at (Video, Text) add up to 110%, against the stated total of 100%.
  text: |
    Khabar and Samachar are the only two news apps in a district, and their market shares always add up to 100%. Each can focus on Video or Text. If both focus on Video, Khabar gets 55% and Samachar gets 45%. If Khabar focuses on Video and Samachar on Text, Khabar gets 72% and Samachar gets 38%. If Khabar focuses on Text and Samachar on Video, Khabar gets 35% and Samachar gets 65%. If both focus on Text, Khabar gets 48% and Samachar gets 52%. Solve this constant-sum game.
  refuse: conflict

- id: refuse-printers-tuple-repeated
  family: refuse
  known_gap: true
  source: model-written
  note: (E, E) is given as 0 in the first sentence and as 2 in the last.
  text: |
    Akshar Press and Mudran House each quote Standard (S) or Express (E) for a textbook order. (S, S) and (E, E): order awarded randomly, expected profit 0 each. (S, E): Mudran House wins +7, Akshar Press loses 7. (E, S): Akshar Press wins +5, Mudran House loses 5. (E, E): Akshar Press wins +2, Mudran House loses 2. Formulate the zero-sum payoff matrix.
  refuse: conflict

- id: refuse-pumps-zero-sum-both-gain
  family: refuse
  source: model-written
  note: The game is declared zero-sum, but both firms gain at (Exhibition, Exhibition).
  text: |
    Jaldhara and AquaTech, two pump manufacturers, are playing a two-person zero-sum game. Each chooses an Exhibition or a Roadshow. If both choose Exhibition, Jaldhara gains 5 and AquaTech gains 3. If Jaldhara chooses Exhibition and AquaTech chooses Roadshow, Jaldhara gains 8 and AquaTech loses 8. If Jaldhara chooses Roadshow and AquaTech chooses Exhibition, Jaldhara loses 4 and AquaTech gains 4. If both choose Roadshow, Jaldhara gains 1 and AquaTech loses 1. Find the saddle point.
  refuse: conflict

- id: refuse-radio-same-cell-opposite-winner
  family: refuse
  source: model-written
  note: The first and last bullets give (country, country) the same amount with opposite winners.
  text: |
    KQRX and KZLA compete for the same listeners, so a point gained by one is lost by the other. Each plays country or rock.
    • If both play country, KQRX gains 3 points.
    • If KQRX plays country and KZLA plays rock, KZLA gains 6 points.
    • If KQRX plays rock and KZLA plays country, KQRX gains 8 points.
    • If both play rock, KQRX loses 2 points.
    • If KQRX plays country and KZLA plays country, KZLA gains 3 points.
    Write the payoff matrix.
  refuse: conflict

- id: toll-roads-shares-exceed-whole
  family: refuse
  source: model-written
  text: |
    Two toll bridges, Eastlink and Harbourway, together carry all the cross-river traffic, so that their shares always add up to 100%. Each sets a Peak toll or a Flat toll. If both set a Peak toll, each carries 50%. If Eastlink sets a Peak toll and Harbourway a Flat toll, Eastlink carries 42% and Harbourway 58%. If Eastlink sets a Flat toll and Harbourway a Peak toll, Eastlink carries 65% and Harbourway 55%. If both set a Flat toll, Eastlink carries 53% and Harbourway 47%.
    Express this as a constant-sum game and solve it. (8 marks)
  refuse: conflict

- id: volleyball-one-cell-stated-twice
  family: refuse
  source: model-written
  note: Spike against tip cover is given as both 6 and 4.
  text: |
    2. Say a volleyball attacker has two options: spike or tip. In the same way, the blocker has two options: spike cover of tip cover. For part (a), take it that both act at the same instant. If the attacker spikes the ball, and the blocker sets a spike cover, the attacker loses 3 points. If the attacker tips the ball, and the blocker sets a tip cover, the ball is dug out, and the attacker gains 0 points. If the attacker spikes the ball, and the blocker sets a tip cover, the attacker gains 6 points. Lastly, if the attacker spikes the ball, and the blocker sets a tip cover, the attacker gains 4 points. In short the payoffs are
    Blocker SpikeBlocker Tip
    Attacker Spike-3,+3+6,-6
    Attacker Tip+4,-40,0
    with the attacker's payoff written first in every cell, and the blocker's payoff after it.
    a) Dose the game have equilibria in pure strategies? Name them.
    b) Next let the blocker be quick enough to see the shot coming, so that the attacker acts first and the blocker second. Which shot and which cover do you now predict?
  refuse: conflict
  known_gap: true

- id: dairies-stated-twice
  family: refuse
  source: model-written
  text: |
    GauRas and MilkyWay each sell milk in Pouches or in Bottles. The game is zero-sum.
    If both use Pouches, GauRas gains 2.
    If GauRas uses Pouches and MilkyWay uses Bottles, GauRas gains 5.
    If GauRas uses Bottles and MilkyWay uses Pouches, GauRas loses 4.
    If both use Bottles, the payoff is 0.
    If MilkyWay uses Bottles and GauRas uses Pouches, MilkyWay gains 3.
    Write the payoff matrix of GauRas.
  refuse: conflict
  note: Pouches against Bottles is both +5 and -3.

- id: hotels-both-said-twice
  family: refuse
  source: model-written
  text: |
    Two motels can each renovate or not. If both renovate, each earns $45,000. If neither renovates, each earns $60,000. If just one renovates, it earns $85,000 and the other earns $20,000. When the two motels both renovate they make $52,000 each. Construct the payoff matrix and find the equilibrium.
  refuse: conflict

- id: number-game-overlapping-rules
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Ravi and Sunil each call out 1, 2 or 3. Whenever the sum is even, without exception, Sunil pays Ravi Rs. 4. Whenever the sum is odd, Ravi pays Sunil Rs. 3. Whenever the sum is 4, Ravi pays Sunil Rs. 2 and receives nothing. Write the pay-off matrix.
  refuse: conflict

- id: zero-sum-yet-both-gain
  family: refuse
  source: model-written
  text: |
    Tiger Tyres and Rhino Rubber play a strictly zero-sum game: whatever one gains the other loses. Each selects Retail or Wholesale. If both select Retail, Tiger Tyres gains 5 and Rhino Rubber loses 5. If Tiger Tyres selects Retail and Rhino Rubber selects Wholesale, Tiger Tyres gains 8 and Rhino Rubber gains 3. If Tiger Tyres selects Wholesale and Rhino Rubber selects Retail, Tiger Tyres loses 2 and Rhino Rubber gains 2. If both select Wholesale, neither gains. Find the value of the game.
  refuse: conflict

- id: tractor-firms-two-winners
  family: refuse
  source: model-written
  text: |
    KisanTrac and AgroMax each choose Leasing or Direct sale, and the gain of one is exactly the loss of the other.
    If both choose Leasing, the payoff is 0.
    If KisanTrac chooses Leasing and AgroMax chooses Direct sale, KisanTrac wins 6 while AgroMax loses 6.
    If KisanTrac chooses Direct sale and AgroMax chooses Leasing, AgroMax wins 8 while KisanTrac loses 3.
    If both choose Direct sale, KisanTrac wins 1 while AgroMax loses 1.
    Write the zero-sum matrix.
  refuse: conflict
  note: 8 won against 3 lost in a zero-sum game.

- id: table-against-prose
  family: refuse
  source: model-written
  text: |
    Ferris and Gault each choose to Merge or Compete. Ferris's profit is listed first.

    | | Gault: Merge | Gault: Compete |
    |---|---|---|
    | Ferris: Merge | 14, 14 | 3, 18 |
    | Ferris: Compete | 18, 3 | 7, 7 |

    As the table shows, if both compete each earns 10. Find the Nash equilibrium.
  refuse: conflict

- id: both-win-on-a-match
  family: refuse
  source: model-written
  text: |
    copying the question exactly: "Nell and Omar each turn a coin to heads or tails. If the coins match, Nell wins $2 from Omar. If the coins are different, Omar wins $2 from Nell. If one is heads and the other is tails, Nell wins $1 from Omar." Need the payoff matrix by tonight, am I going crazy
  refuse: conflict

- id: dairies-one-case-twice
  family: refuse
  source: model-written
  text: |
    Gokul and Nandan are rival dairies in a zero-sum contest. Each sells in Pouches or in Cartons.
    • If both sell in Pouches, Gokul gains 4.
    • If Gokul sells in Pouches and Nandan in Cartons, Gokul gains 9.
    • If Gokul sells in Cartons and Nandan in Pouches, Gokul loses 3.
    • If both sell in Cartons, Nandan gains 1.
    • If Nandan sells in Cartons and Gokul in Pouches, Nandan gains 2.
    Formulate the payoff matrix.
  refuse: conflict
  note: Gokul's Pouches against Cartons is both 9 and -2.

- id: florists-both-discount-twice
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Petal and Stem each decide whether to discount or hold prices for Mother's Day. If both discount, each earns $400. If only one discounts, it earns $950 and the other earns $200. If both hold prices, each earns $700. When the two florists both discount, they earn $550 apiece. Find the Nash equilibrium.
  refuse: conflict
  note: Both discounting pays 400 and 550.

- id: zero-sum-but-both-gain
  family: refuse
  source: model-written
  text: |
    The following is a strictly zero-sum game: whatever Talia wins, Umar loses. Each plays Top or Bottom. If both play Top, Talia wins 3 and Umar loses 3. If Talia plays Top and Umar plays Bottom, Talia wins 5 and Umar wins 2. If Talia plays Bottom and Umar plays Top, Talia loses 4 and Umar wins 4. If both play Bottom, each gets 0. Find the value.
  refuse: conflict
  note: Top against Bottom does not sum to zero.

- id: hotels-both-breakfast-disagree
  family: refuse
  source: model-written
  text: |
    Harbourview and Crown are rival hotels, and any bookings gained by one are lost by the other. Each offers free Breakfast or free Parking. If both offer Breakfast, Harbourview gains 14 bookings. If Harbourview offers Breakfast and Crown offers Parking, Harbourview gains 22. If Harbourview offers Parking and Crown offers Breakfast, Crown gains 17. If both offer Parking, Crown gains 5. If Harbourview offers Breakfast and Crown also offers Breakfast, Harbourview loses 14 bookings. Draw up the pay-off table.
  refuse: conflict
  note: Both offering Breakfast is 14 and -14.

- id: prose-disagrees-with-table
  family: refuse
  source: model-written
  text: |
    Lark and Finch are two radio stations. Their profits are shown below, Lark's first.

    | | Finch: Talk | Finch: Music |
    |---|---|---|
    | Lark: Talk | 4, 4 | 9, 12 |
    | Lark: Music | 13, 8 | 6, 6 |

    As the table shows, when both stations choose Music, each earns 10. Find the Nash equilibria.
  refuse: conflict
  note: Both Music is 6 in the table and 10 in the prose.

- id: overlapping-number-rules
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Asif and Bela each choose 1, 2 or 3. Whenever the sum is even, Asif wins Rs. 5 from Bela and that is the only payment. Whenever the sum is odd, Bela wins Rs. 5 from Asif. Whenever both choose the same number, no money changes hands. All three rules always apply. Write the pay-off matrix.
  refuse: conflict|ambiguous
  note: Equal numbers have an even sum, so two rules disagree.

- id: gyms-stated-twice
  family: refuse
  source: model-written
  text: |
    FitHub and IronWorks each choose Classes or Equipment. One gym's gain is the other's loss.
    If FitHub chooses Classes and IronWorks chooses Classes, FitHub gains 2.
    If FitHub chooses Classes and IronWorks chooses Equipment, FitHub gains 6.
    If FitHub chooses Equipment and IronWorks chooses Classes, FitHub loses 4.
    If FitHub chooses Equipment and IronWorks chooses Equipment, FitHub gains 1.
    If IronWorks chooses Equipment and FitHub chooses Classes, IronWorks gains 6.
    Find the saddle point.
  refuse: conflict
  note: (Classes, Equipment) is both +6 and -6.

- id: both-advertise-twice
  family: refuse
  source: model-written
  text: |
    Two mattress stores each choose to advertise or not. If both advertise, each earns $20,000. If neither advertises, each earns $35,000. If only one advertises, it earns $50,000 and the other earns $10,000. When both stores advertise, their profits are $28,000 apiece. Find the equilibrium.
  refuse: conflict

- id: overlapping-rules
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Nia and Otto each pick 1, 2 or 3. Whenever the sum is even, Nia wins $4 from Otto. Whenever the sum is odd, Otto wins $3 from Nia. Whenever the two pick the same number, Otto wins $1 from Nia. All three rules always apply and there is only ever one payment. Write the matrix.
  refuse: conflict|ambiguous
  note: Equal numbers also have an even sum.

- id: zero-sum-both-win
  family: refuse
  source: model-written
  text: |
    The following game is zero-sum. Mars Ltd and Venus Ltd each choose Import or Assemble. If both import, Mars gains 4 and Venus loses 4. If Mars imports and Venus assembles, Mars gains 6 and Venus gains 3. If Mars assembles and Venus imports, Mars loses 2 and Venus gains 2. If both assemble, both get 0. Find the value.
  refuse: conflict
  note: One cell does not sum to zero.

- id: cinema-two-versions
  family: refuse
  source: model-written
  text: |
    Lumen Cinemas moves first and either builds a multiplex or does not build. If it does not build, Lumen gets 0 and the Regal gets 10. If it builds, the Regal chooses to refurbish or to close. When Lumen builds and the Regal refurbishes, Lumen gets -2 and the Regal gets 4. When Lumen builds and the Regal closes, Lumen gets 8 and the Regal gets 1. Note that if Lumen builds and the Regal refurbishes, Lumen gets 3 and the Regal gets 4. Find the rollback equilibrium.
  refuse: conflict

- id: monsoon-probabilities
  family: refuse
  known_gap: true
  source: model-written
  text: |
    A trader first decides whether to stock umbrellas or not to stock. If he does not stock, he gets 0 and the wholesaler gets 0. If he stocks, the monsoon is heavy with probability 0.7 and weak with probability 0.5, these being the only two possibilities. In a weak monsoon the pay-offs to trader and wholesaler are (-4, 2). In a heavy monsoon the wholesaler may raise the rate, giving (3, 7), or hold the rate, giving (6, 4). Draw the tree and find the expected pay-off of the trader.
  refuse: conflict
  note: The probabilities sum to 1.2.

- id: sees-and-does-not-see
  family: refuse
  source: model-written
  text: |
    A poacher goes to the Marsh or the Forest. The ranger observes where the poacher has gone and then patrols the Marsh or the Forest. Payoffs to (poacher, ranger) are (-5, 4) if both are in the Marsh, (-3, 3) if both are in the Forest, (6, -2) if the poacher is in the Marsh and the ranger in the Forest, and (2, -1) if the poacher is in the Forest and the ranger in the Marsh. Remember that when she chooses her patrol, the ranger does not know where the poacher has gone. Draw the extensive form.
  refuse: conflict|ambiguous
  known_gap: true

- id: ends-but-continues
  family: refuse
  source: model-written
  text: |
    A novelist can submit her manuscript or shelve it. Shelving ends the game with payoffs of 1 to the novelist and 0 to the publisher. If she submits, the publisher accepts or rejects. Acceptance ends the game and gives the novelist 6 and the publisher 4. Rejection gives the novelist -1 and the publisher 0. The publisher earns strictly more by rejecting a submitted manuscript than by accepting it. Solve the game by backward induction.
  refuse: conflict
  known_gap: true

- id: bakery-two-figures
  family: refuse
  source: model-written
  text: |
    Crumbs decides whether to expand or wait. If Crumbs waits, Crumbs earns 5 and Dough earns 8. If Crumbs expands, Dough chooses to advertise or retreat. If Dough advertises, Crumbs earns 2 and Dough earns 4. If Dough retreats, Crumbs earns 9 and Dough earns 3. Remember that when Crumbs expands and Dough advertises, Crumbs earns 6 and Dough earns 4. Solve the game.
  refuse: conflict

- id: cabs-unequal-transfer
  family: refuse
  source: model-written
  text: |
    RideOn and CabNow play a zero-sum game in which each uses Surge pricing or Flat pricing. If both use Surge pricing, the payoff is 0 for each. If RideOn uses Surge pricing and CabNow uses Flat pricing, CabNow wins 8 while RideOn loses 5. If RideOn uses Flat pricing and CabNow uses Surge pricing, RideOn wins 6 while CabNow loses 6. If both use Flat pricing, RideOn wins 1 while CabNow loses 1. Formulate the zero-sum matrix.
  refuse: conflict
  note: Winning 8 against losing 5 is not zero-sum.

- id: match-both-win
  family: refuse
  source: model-written
  text: |
    Sana and Tejas each show a coin. If the coins match, Sana wins Rs. 4 from Tejas. If they do not match, Tejas wins Rs. 4 from Sana. If both show tails, Sana pays Tejas Rs. 4. Matching always means a win for Sana, without exception. Write the pay-off matrix.
  refuse: conflict
  known_gap: true

- id: text-against-table
  family: refuse
  source: model-written
  text: |
    Payoffs to Kiln Co. in a zero-sum game with Clay Co. (columns):

              Cut    Hold
    Cut        1      7
    Hold      -4      2

    As the table shows, when Kiln Co. cuts and Clay Co. holds, Kiln Co. loses 7. Find the saddle point.
  refuse: conflict

- id: juice-brands-repeated-pair
  family: refuse
  source: model-written
  text: |
    Mangola and Citro each choose Cartons or Pouches in a zero-sum game. If both choose Cartons, Mangola gains 2. If Mangola chooses Cartons and Citro chooses Pouches, Mangola gains 5. If Mangola chooses Cartons and Citro chooses Pouches, Mangola loses 6. If both choose Pouches, Citro gains 1. Write the payoff matrix.
  refuse: conflict|missing
  note: One pair is given twice and another never.

- id: cheater-two-amounts
  family: refuse
  source: model-written
  text: |
    Two shipping firms can each honor or break a rate agreement. If both honor it, each earns 60. If both break it, each earns 30. A firm that breaks it while the other honors it earns 85, and the other earns 15. A firm that honors it while the other breaks it earns 25. Construct the matrix.
  refuse: conflict
  note: The lone honorer gets both 15 and 25.

- id: shares-exceed-hundred
  family: refuse
  source: model-written
  text: |
    Two brands, Tulsi and Neem, together hold exactly 100% of a market. Each picks TV or Print. If both pick TV, Tulsi has 55% and Neem 45%. If Tulsi picks TV and Neem picks Print, Tulsi has 70% and Neem has 50%. If Tulsi picks Print and Neem picks TV, Tulsi has 35% and Neem 65%. If both pick Print, they have 50% each. Solve the constant-sum game.
  refuse: conflict

- id: odds-exceed-one
  family: refuse
  source: model-written
  text: |
    A shipowner chooses Sail or Dock. Dock gives the shipowner 2 and the insurer 1. After Sail, the sea is calm with probability 0.8 and rough with probability 0.4; these are the only two possibilities. A calm sea gives (6, 3). After a rough sea the insurer chooses Pay, giving (1, -5), or Contest, giving (-4, -2). Should the ship sail?
  refuse: conflict
  known_gap: true

- id: sees-and-does-not-see-2
  family: refuse
  source: model-written
  text: |
    Hugo chooses Red or Green. Iris observes Hugo's choice and then chooses Stick or Twist. The payoffs (Hugo, Iris) are (3, 1) after Red and Stick, (0, 2) after Red and Twist, (1, 4) after Green and Stick, and (5, 0) after Green and Twist. When she moves, Iris does not know whether Hugo chose Red or Green. Draw the tree with its information sets.
  refuse: conflict
  known_gap: true

- id: both-go-first
  family: refuse
  source: model-written
  text: |
    Kestrel moves first, choosing Big or Small, and Linnet responds with Fast or Slow after seeing Kestrel's choice. Payoffs (Kestrel, Linnet) are: Big and Fast (1, 2); Big and Slow (6, 3); Small and Fast (4, 5); Small and Slow (2, 0). Linnet makes her choice before Kestrel makes his, and he observes it. Find the backward induction solution.
  refuse: conflict
  known_gap: true

- id: chalk-parity-clash
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Elif and Goran each chalk 1, 2 or 3 on a slate and turn the slates round together. Whenever the sum is even, Elif wins $2 from Goran. Whenever it is odd, Goran wins $2 from Elif. There are no exceptions to these two rules. When both write 3, Goran wins $2 from Elif. Set up the matrix and solve the game.
  refuse: conflict
  note: 3 + 3 is even, so the rule, which has no exceptions, pays Elif; the text says it pays Goran.

- id: streaming-branch-twice
  family: refuse
  source: model-written
  text: |
    Wavelet moves first and either launches a music service or holds off. If it holds off, it gets 0 and Tunely gets 12. If it launches, Tunely either bundles or ignores it. When Tunely bundles, Wavelet gets -3 and Tunely gets 7. When Tunely ignores the launch, Wavelet gets 4 and Tunely gets 6. A launch followed by bundling gives Wavelet 2 and Tunely 7. Find the subgame-perfect equilibrium. (6 marks)
  refuse: conflict
  note: Wavelet's payoff after launch and bundle is both -3 and 2.

- id: drilling-odds-exceed-one
  family: refuse
  source: model-written
  text: |
    A prospector chooses to drill or to sell her lease. Selling gives her 5 and the pipeline company 1. If she drills, the well turns out to be either wet, with probability 0.45, or dry, with probability 0.65. A dry well gives her -8 and the company 0. If the well is wet, the company sets a high toll (10 for her, 9 for it) or a low toll (15 for her, 4 for it). Draw the extensive form and say whether she should drill.
  refuse: conflict
  note: The two probabilities add up to 1.1.
  known_gap: true
