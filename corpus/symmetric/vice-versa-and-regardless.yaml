- id: department-stores-thanksgiving-opening
  family: symmetric
  source: model-written
  known_gap: true
  text: |
    Marlowe's and Penfield are the two anchor stores in a mall. Each can open or stay closed on Thanksgiving. If both stay closed they each make $800 thousand over the holiday weekend; if both open, overtime pay brings this down to $650 thousand each. If Marlowe's opens and Penfield stays closed, Marlowe's makes $950 thousand and Penfield makes $500 thousand, and vice versa.

    Part 1 (1 point) Fill in the payoff matrix.
    Part 2 (1 point) The dominant strategy for Penfield is to ________.
    See Hint
  players: [Marlowe's, Penfield]
  strategies:
  - [Open, Stay closed|Closed]
  - [Open, Stay closed|Closed]
  payoffs:
  - - [650, 650]
    - [950, 500]
  - - [500, 950]
    - [800, 800]

- id: sheep-farmers-cooperative-stag-hunt
  family: symmetric
  source: model-written
  known_gap: true
  text: |
    can someone check my matrix. "Gwen and Huw can each sell their wool through a new co-op or sell at auction. A farmer who sells at auction gets £3,000 no matter what the other one does. The co-op only works if they both use it, in which case they get £5,000 each. A farmer who uses the co-op alone gets £800." it asks for both equilibria and which one is risk dominant (6 marks)
  players: [Gwen, Huw]
  strategies:
  - [Co-op|Sell through the co-op|Use the co-op|New co-op, Auction|Sell at auction]
  - [Co-op|Sell through the co-op|Use the co-op|New co-op, Auction|Sell at auction]
  payoffs:
  - - [5000, 5000]
    - [800, 3000]
  - - [3000, 800]
    - [3000, 3000]
