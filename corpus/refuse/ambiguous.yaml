- id: refuse-brothers-he-pays-him
  family: refuse
  source: model-written
  note: Either man could be "he" in the last outcome, so the cell is 4 or -4.
  text: |
    Greg and Neil each call odd or even at the same time. If Greg calls odd and Neil calls even, Greg pays Neil $2. If Greg calls even and Neil calls odd, Neil pays Greg $6. If both call odd, Neil pays Greg $1. If both call even, he pays him $4. Write the game matrix and decide whether the game is fair.
  refuse: ambiguous

- id: refuse-caterers-one-of-the-firms
  family: refuse
  source: model-written
  note: The firm that gains at (Buffet, Buffet) is not identified; the cell is 20,000 or -20,000.
  text: |
    Annapurna Caterers and Royal Feast each offer a Buffet or a Thali. When both offer a Buffet, one of the firms gains Rs. 20,000 from the other. When Annapurna Caterers offers a Buffet and Royal Feast a Thali, Annapurna Caterers gains Rs. 45,000. When Annapurna Caterers offers a Thali and Royal Feast a Buffet, Royal Feast gains Rs. 30,000. When both offer a Thali, Royal Feast gains Rs. 5,000. Formulate the zero-sum game.
  refuse: ambiguous

- id: refuse-estate-agents-shared-short-name
  family: refuse
  source: model-written
  note: The bare name Carter in the last outcome fits both firms.
  text: |
    Two estate agents, Carter Homes and Carter Lettings, have been bitter rivals since the family fell out, and each instruction won by one is lost by the other. Each may advertise by leaflet or by billboard. If both use leaflets, Carter Homes gains 4 instructions. If Carter Homes uses leaflets and Carter Lettings uses billboards, Carter Lettings gains 9. If Carter Homes uses billboards and Carter Lettings uses leaflets, Carter Homes gains 6. If both use billboards, Carter loses 2. Tabulate the pay-offs.
  refuse: ambiguous

- id: refuse-shoes-it-could-be-either
  family: refuse
  source: model-written
  note: In "it gains 8" the pronoun follows two parallel subjects, and the other sentences name both firms as gainers;
    the cell is 8 or -8.
  text: |
    Stride and Pacer are shoe companies in a zero-sum market. Each can sponsor Cricket or Football. If both sponsor Cricket, Stride gains 3. If Stride sponsors Cricket and Pacer sponsors Football, it gains 8. If Stride sponsors Football and Pacer sponsors Cricket, Pacer gains 5. If both sponsor Football, Pacer loses 1. Prepare the payoff matrix.
  refuse: ambiguous

- id: rugby-lineout-winner-not-said
  family: refuse
  source: model-written
  text: |
    from my notes, zero sum game: Harlow and Kendal are rugby teams, each plays a Kicking game or a Running game. Both kicking: Harlow wins by 4. Both running: Kendal wins by 7. Harlow kicking, Kendal running: Harlow wins by 2. Harlow running, Kendal kicking: one of the teams wins by 10. Need the matrix + value of the game for tomorrow
  refuse: ambiguous|missing

- id: film-release-order-left-open
  family: refuse
  source: model-written
  note: The story does not say which studio moves first, and the outcome depends on it.
  text: |
    Two studios, Lantern and Meridian, each pick a release date, Summer or Christmas. One of them announces first and the other chooses after hearing the announcement. If both pick Summer, Lantern earns 40 and Meridian 25. If both pick Christmas, Lantern earns 20 and Meridian 15. If Lantern picks Summer and Meridian picks Christmas, they earn 90 and 50. If Lantern picks Christmas and Meridian picks Summer, they earn 60 and 80. Draw the game tree and say which film comes out in the summer.
  refuse: ambiguous|missing

- id: ferries-gain-without-owner
  family: refuse
  source: model-written
  text: |
    IsleLink and SeaHop run ferries on one crossing, and each can sail in the Morning or the Evening. One's gain is the other's loss. If both sail in the Morning, IsleLink gains 4. If IsleLink sails in the Morning and SeaHop in the Evening, SeaHop gains 2. If IsleLink sails in the Evening and SeaHop in the Morning, one of the two companies gains 7. If both sail in the Evening, IsleLink gains 1. Give the payoff matrix.
  refuse: ambiguous|missing
  note: Nobody is named as the gainer of 7.

- id: who-gets-the-larger
  family: refuse
  source: model-written
  text: |
    from my notes (can't read the rest): two airlines, each picks Wifi or No wifi. both wifi -> 6 each. both no wifi -> 9 each. if they pick differently one of them gets 13 and the other gets 4, didn't write down which is which. what's the nash eq?
  refuse: ambiguous|missing

- id: either-or-amount
  family: refuse
  source: model-written
  text: |
    Two florists, Petal and Stem, can each deliver or not deliver. If both deliver, each earns 30. If neither delivers, each earns 40. If Petal delivers and Stem does not, Petal earns 55 and Stem earns 20. If Stem delivers and Petal does not, the two earn 48 and 25, though not necessarily in that order. Find the Nash equilibrium.
  refuse: ambiguous

- id: dice-faces-who-pays
  family: refuse
  source: model-written
  text: |
    Marco and Nell each turn a counter to show 1 or 2. If the numbers are the same, one of them pays the other $4. If the numbers are different, $3 is paid in the opposite direction. Write Marco's payoff matrix.
  refuse: ambiguous|missing
  note: The direction of payment is not given.

- id: laundries-winner-unnamed
  family: refuse
  source: model-written
  text: |
    Q1B. WashWell and Dhobi Express each choose Pickup or Walk-in service. The game is zero-sum.
    If both choose Pickup, WashWell gains 3.
    If WashWell chooses Pickup and Dhobi Express chooses Walk-in, WashWell gains 8.
    If WashWell chooses Walk-in and Dhobi Express chooses Pickup, Dhobi Express gains 6.
    If both choose Walk-in, one of the firms gains 2 from the other.
    Formulate the payoff matrix.
  refuse: ambiguous|missing
  note: Who gains in the last case is not said.

- id: one-gets-nine-which
  family: refuse
  source: model-written
  text: |
    Two neighbours can each prune or ignore the hedge between them. If both prune, each gets 5. If both ignore it, each gets 1. If one prunes and the other ignores it, one of them gets 8 and the other gets 2, though my notes don't say which way round. What are the equilibria?
  refuse: ambiguous|missing

- id: courier-who-goes-first
  family: refuse
  source: model-written
  text: |
    Two courier firms, Dash and Zoom, each choose a Low or a High price. One of them sets its price in January, and the other sees that price and sets its own in February. If both choose High, Dash earns 10 and Zoom 8. If both choose Low, Dash earns 4 and Zoom 3. If Dash is Low and Zoom is High, they earn 9 and 5; if Dash is High and Zoom is Low, they earn 2 and 11. Draw the game tree.
  refuse: ambiguous|missing
  note: The text does not say which firm moves first.

- id: one-of-them-gets-nine
  family: refuse
  source: model-written
  text: |
    Studio Red announces its film for either June or December. Studio Gold hears the announcement and then chooses June or December for its own film. If both choose June, each makes 4. If both choose December, each makes 3. If Red chooses June and Gold December, Red makes 8 and Gold 6. If Red chooses December and Gold June, one of the studios makes 9 and the other makes 2. Draw the game tree and solve it.
  refuse: ambiguous|missing

- id: who-leads-unknown
  family: refuse
  source: model-written
  text: |
    Two food vans, Taco Tim and Bao Bar, each park at the Beach or the Station. One of them parks first and the other sees this before choosing, but my notes don't say which goes first. If both are at the Beach, Taco Tim gets 3 and Bao Bar gets 2. If both are at the Station, Taco Tim gets 1 and Bao Bar gets 2. If Taco Tim is at the Beach and Bao Bar at the Station they get 8 and 5, and if Taco Tim is at the Station and Bao Bar at the Beach they get 4 and 7. What does the tree look like?
  refuse: ambiguous|missing

- id: unlabelled-winner
  family: refuse
  source: model-written
  text: |
    Ulla and Viktor play a zero-sum game, each choosing North or South. If both choose North, Ulla wins 3. If both choose South, Viktor wins 2. If Ulla chooses North and Viktor South, 5 points change hands. If Ulla chooses South and Viktor North, 1 point changes hands. Solve the game.
  refuse: ambiguous|missing
  note: The direction of two transfers is not given.

- id: pairs-order-unknown
  family: refuse
  source: model-written
  text: |
    Two firms, Yarrow and Zinnia, each choose Build or Lease. If both build, each gets 3. If both lease, each gets 5. If Yarrow builds and Zinnia leases, one firm gets 9 and the other gets 1. If Yarrow leases and Zinnia builds, one firm gets 7 and the other gets 2. Which firm has a dominant strategy?
  refuse: ambiguous|missing
  note: It is not said which firm gets which amount.

- id: whose-payoff-is-it
  family: refuse
  source: model-written
  text: |
    An agent chooses to Pitch a script or Hold it. Holding gives both the agent and the studio 1. After a pitch, the studio chooses Buy or Decline. Decline gives both 0. If the studio buys, one of them gets 8 and the other gets 3. Draw the tree and label the payoffs.
  refuse: ambiguous|missing

- id: buttons-who-pays
  family: refuse
  source: model-written
  text: |
    Henrik and Matteo each put a black or a white button on the table at the same time. If the colours match, one of them pays the other 5 crowns. If the colours differ, the payment goes the opposite way and is 3 crowns. Write down Henrik's payoff matrix and find the value of the game to him.
  refuse: ambiguous|missing
  note: The text never says who is paid on a match; the two readings have opposite signs.

- id: florists-unassigned-payoffs
  family: refuse
  source: model-written
  text: |
    Petal decides first whether to open on Sundays or remain closed. If it remains closed, Petal and its competitor Bloom earn 6 each. If it opens, Bloom can follow or hold back. If Bloom follows, both earn 4. If Bloom holds back, one of the two florists earns 9 and the other earns 2. Draw the game tree and find the rollback equilibrium.
  refuse: ambiguous|missing
  note: It is not said which florist earns 9; the two readings give different equilibria.
