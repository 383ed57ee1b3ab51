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
  known_gap: true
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
