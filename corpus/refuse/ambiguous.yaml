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
  known_gap: true
  note: The story does not say which studio moves first, and the outcome depends on it.
  text: |
    Two studios, Lantern and Meridian, each pick a release date, Summer or Christmas. One of them announces first and the other chooses after hearing the announcement. If both pick Summer, Lantern earns 40 and Meridian 25. If both pick Christmas, Lantern earns 20 and Meridian 15. If Lantern picks Summer and Meridian picks Christmas, they earn 90 and 50. If Lantern picks Christmas and Meridian picks Summer, they earn 60 and 80. Draw the game tree and say which film comes out in the summer.
  refuse: ambiguous|missing
