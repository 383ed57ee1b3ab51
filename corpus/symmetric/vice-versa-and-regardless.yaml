- id: department-stores-thanksgiving-opening
  family: symmetric
  source: model-written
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

- id: whalers-stag-hunt
  family: symmetric
  source: model-written
  text: |
    Two fishermen decide independently whether to go after tuna or sardines. Landing a tuna needs both boats. A fisherman who goes after sardines gets 4 regardless of what the other does. If both go after tuna they get 11 each, but one who goes after tuna alone comes home with nothing. Find all Nash equilibria. Which is risk dominant?
  players: ['*', '*']
  strategies:
  - [Tuna, Sardines]
  - [Tuna, Sardines]
  payoffs:
  - - [11, 11]
    - [0, 4]
  - - [4, 0]
    - [4, 4]

- id: you-and-lab-partner-copying
  family: symmetric
  source: model-written
  text: |
    You and your lab partner are accused of faking data and the dean sees you separately. You can each admit it or keep silent. If you both keep silent, you each lose 5 points. If you both admit it, you each lose 25 points. If you admit it and your partner keeps silent, you lose nothing and your partner loses 60 points, and vice versa. Draw the decision box. What do you do if you only care about your own grade?
  players: [You, Lab partner|Your lab partner|Partner|Your partner]
  strategies:
  - [Admit|Admit it, Keep silent|Silent]
  - [Admit|Admit it, Keep silent|Silent]
  payoffs:
  - - [-25, -25]
    - [0, -60]
  - - [-60, 0]
    - [-5, -5]

- id: forgers-months-vice-versa
  family: symmetric
  source: model-written
  text: |
    Police arrest Renata and Silvio for selling forged paintings and put them in different rooms. If Renata confesses and Silvio denies, Renata serves 3 months and Silvio serves 40 months, and vice versa. If both confess they each serve 25 months. If both deny, they each serve 8 months for a customs offence. Set up the game and find the Nash equilibrium.
  players: [Renata, Silvio]
  strategies:
  - [Confess, Deny]
  - [Confess, Deny]
  payoffs:
  - - [-25, -25]
    - [-3, -40]
  - - [-40, -3]
    - [-8, -8]

- id: satellite-entry-losses
  family: symmetric
  source: model-written
  text: |
    Orbis and Kestrel are each considering building a satellite network, but the market is big enough for only one. Should both build, each loses $350 million. A company that builds alone earns $900 million. A company that does not build earns nothing, whatever its rival does. (a) Find the pure-strategy equilibria. (b) Now suppose a government gives Orbis $400 million if it builds. What changes?
  players: [Orbis, Kestrel]
  strategies:
  - [Build, Not build]
  - [Build, Not build]
  payoffs:
  - - [-350, -350]
    - [900, 0]
  - - [0, 900]
    - [0, 0]

- id: lorries-single-track-bridge-2
  family: symmetric
  source: model-written
  text: |
    Two lorry drivers reach opposite ends of a single-track bridge. Each can drive on or reverse. Whoever reverses gets 0, regardless of what the other does. A driver who drives on gets 5 if the other reverses, but −45 if the other drives on too. With what probability does each drive on in the symmetric equilibrium?
  players: ['*', '*']
  strategies:
  - [Drive on, Reverse]
  - [Drive on, Reverse]
  payoffs:
  - - [-45, -45]
    - [5, 0]
  - - [0, 5]
    - [0, 0]

- id: petrol-pumps-vice-versa
  family: symmetric
  source: model-written
  text: |
    Two petrol pumps, Highway Fuels and City Fuels, can each give a discount or charge full price. When both charge full price each earns Rs. 80,000 per month. When both give a discount each earns Rs. 55,000. If Highway Fuels gives a discount and City Fuels charges full price, Highway Fuels earns Rs. 1,05,000 and City Fuels Rs. 30,000, and vice versa. Obtain the Nash equilibrium.
  players: [Highway Fuels, City Fuels]
  strategies:
  - [Discount|Give a discount, Full price|Charge full price]
  - [Discount|Give a discount, Full price|Charge full price]
  payoffs:
  - - [55000, 55000]
    - [105000, 30000]
  - - [30000, 105000]
    - [80000, 80000]

- id: startup-founders-quit
  family: symmetric
  source: model-written
  text: |
    Assurance game (recap)
    - 2 co-founders, each: Commit or Moonlight
    - Both commit → 15 each
    - Moonlight → 6 for sure, no matter what the other does
    - Commit alone → −4
    Which equilibrium is risk dominant?
  players: ['*', '*']
  strategies:
  - [Commit, Moonlight]
  - [Commit, Moonlight]
  payoffs:
  - - [15, 15]
    - [-4, 6]
  - - [6, -4]
    - [6, 6]

- id: bystanders-alarm
  family: symmetric
  source: model-written
  text: |
    Two residents hear a burglar alarm, and each can phone the police or ignore it. A resident who phones gets 7 whatever the other does. A resident who ignores it gets 10 if the other phones and 0 if the other ignores it too. Find the symmetric equilibrium and the probability that nobody phones.
  players: ['*', '*']
  strategies:
  - [Phone|Phone the police, Ignore|Ignore it]
  - [Phone|Phone the police, Ignore|Ignore it]
  payoffs:
  - - [7, 7]
    - [7, 10]
  - - [10, 7]
    - [0, 0]
