- id: exam-card-colours-rita-carl
  family: outcomes
  source: model-written
  text: |
    Rita and Carl each hold a red card and a black card, and they each play one card at the same time. If Rita plays red and Carl plays red, Carl pays Rita $5. If Rita plays red and Carl plays black, Rita pays Carl $3. If Rita plays black and Carl plays red, Rita pays Carl $4. If Rita plays black and Carl plays black, Carl pays Rita $1.
    Write the game matrix. Is the game strictly determined?
  players: [Rita, Carl]
  strategies:
  - [Red|Red card, Black|Black card]
  - [Red|Red card, Black|Black card]
  payoffs:
  - [5, -3]
  - [-4, 1]

- id: exam-lawsuit-she-he
  family: outcomes
  source: model-written
  text: |
    Ms. Okafor is suing her former partner, Mr. Lindqvist. Without knowing the other's plan, she decides whether or not to hire an expert, and he decides whether to settle or to fight. If she hires an expert and he settles, he pays her $90,000. If she hires an expert and he fights, he pays her $35,000. If she does not hire an expert and he settles, she collects $60,000 from him. If she doesn't hire an expert and he fights, she ends up paying him $20,000. Find the saddle point and interpret it.
  players: [Ms. Okafor|Okafor, Mr. Lindqvist|Lindqvist]
  strategies:
  - [Hire an expert|Hire, Not hire an expert|Do not hire|No expert]
  - [Settle, Fight]
  payoffs:
  - [90000, 35000]
  - [60000, -20000]

- id: exam-union-management-three-by-two
  family: outcomes
  source: model-written
  text: |
    The Union and the Management of a jute mill are negotiating the annual bonus pool; every rupee the Union obtains is a rupee lost by the Management. The Union can Strike, Go slow or Negotiate. The Management can Stand firm or Compromise.
    i) If the Union strikes and the Management stands firm, the Union loses Rs 12 lakh.
    ii) If the Union strikes and the Management compromises, the Union gets Rs 45 lakh.
    iii) If the Union goes slow and the Management stands firm, the Union gets Rs 8 lakh.
    iv) If the Union goes slow and the Management compromises, the Management pays Rs 30 lakh.
    v) If the Union negotiates and the Management stands firm, the Management pays Rs 15 lakh.
    vi) If the Union negotiates and the Management compromises, the Union gets Rs 20 lakh.
    Which strategy should each side adopt?
  players: [Union, Management]
  strategies:
  - [Strike, Go slow, Negotiate]
  - [Stand firm, Compromise]
  payoffs:
  - [-12, 45]
  - [8, 30]
  - [15, 20]

- id: merchant-and-customs-transfers
  family: outcomes
  source: model-written
  text: |
    A merchant can declare or conceal a shipment; the customs office can audit or not audit. The game is zero-sum. If the merchant declares and the office audits, the merchant pays the office $200. If the merchant declares and the office does not audit, the merchant also pays $200. If the merchant conceals and the office audits, the merchant pays $900. If the merchant conceals and the office does not audit, nothing is paid. Set up the merchant's payoff matrix and find the value of the game.
  players: [Merchant, Customs office|Office]
  strategies:
  - [Declare, Conceal]
  - [Audit, Not audit|Do not audit]
  payoffs:
  - [-200, -200]
  - [-900, 0]

- id: you-and-roommate-dime-quarter
  family: outcomes
  source: model-written
  text: |
    You and your roommate Trent each hide either a dime or a quarter in one hand, then open your hands together. If you both show dimes, you win $2 from Trent. If you show a dime and Trent shows a quarter, you pay him $3. If you show a quarter and he shows a dime, you pay him $4. If you both show quarters, he pays you $6. Write your payoff matrix. Who does the game favor?
  players: [You, Trent|Roommate]
  strategies:
  - [Dime, Quarter]
  - [Dime, Quarter]
  payoffs:
  - [2, -3]
  - [-4, 6]

- id: grower-and-packer-contract-pairs
  family: outcomes
  source: model-written
  text: |
    hw 6 q2 -- a Grower picks organic or conventional, a Packer picks contract or spot market (same time). payoffs are (grower, packer) in $1000s. organic & contract gives (60, 45), organic & spot market gives (15, 55), conventional & contract gives (40, 10) and conventional & spot market gives (35, 30). prof says theres only 1 NE but i keep getting 2?? also part b asks what if the packer pays a 20 penalty for using the spot market
  players: [Grower, Packer]
  strategies:
  - [Organic, Conventional]
  - [Contract, Spot market|Spot]
  payoffs:
  - - [60, 45]
    - [15, 55]
  - - [40, 10]
    - [35, 30]
  known_gap: true

- id: port-and-railway-capacity
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    b. Now take two other businesses, Portside and Railco, which are choosing whether to build a large amount of freight capacity or small amount. Railco’s large amount of capacity pays off only alongside Portside’s large amount of capacity. In detail, when Portside (player 1) builds a large amount, Railco (player 2) will obtain a return of 90 if it builds a large amount of capacity and a return of 35 if it builds a small amount. When Portside builds a small amount, Railco obtains a return of 5 if it builds a large amount of capacity and a return of if it 25 if it builds a small amount. When Railco builds a large amount, Portside will obtain a return of 70 if it builds a large amount of capacity and a return of 55 if it builds a small amount. When Railco builds a small amount of capacity, Portside will obtain a return of 15 if it builds a large amount of capacity and a return of 45 if it builds a small amount.
  players: [Portside, Railco]
  strategies:
  - [Large amount|Large, Small amount|Small]
  - [Large amount|Large, Small amount|Small]
  payoffs:
  - - [70, 90]
    - [15, 35]
  - - [55, 5]
    - [45, 25]

- id: tokens-star-and-moon
  family: outcomes
  source: model-written
  text: |
    Devi and Colin each have a star token and a moon token and reveal one simultaneously. If Devi shows star and Colin shows moon, Devi pays Colin $7. If Devi shows moon and Colin shows star, Devi pays Colin $2. If both show star, Colin pays Devi $4. If both show moon, Devi collects $6 from Colin. Is this game fair?
  players: [Devi, Colin]
  strategies:
  - [Star|Star token, Moon|Moon token]
  - [Star|Star token, Moon|Moon token]
  payoffs:
  - [4, -7]
  - [-2, 6]

- id: pharmacies-with-what-if
  family: outcomes
  source: model-written
  text: |
    Dalton Drug and MedMart can each open 24 hours or close at night. With both open 24 hours, Dalton Drug breaks even and MedMart earns $300 a day. With both closing at night, Dalton Drug earns $700 and MedMart earns $900. When Dalton Drug opens 24 hours and MedMart closes at night, the profits are $1,000 for Dalton Drug and $500 for MedMart. When Dalton Drug closes at night and MedMart opens 24 hours, they are $400 for Dalton Drug and $1,200 for MedMart.
    (a) Draw the payoff matrix.
    (b) Identify the equilibrium.
    (c) Now suppose the city pays $450 a day to any pharmacy that opens 24 hours. Redraw the matrix.
  players: [Dalton Drug, MedMart]
  strategies:
  - [Open 24 hours|24 hours, Close at night]
  - [Open 24 hours|24 hours, Close at night]
  payoffs:
  - - [0, 300]
    - [1000, 500]
  - - [400, 1200]
    - [700, 900]

- id: dice-faces-payments
  family: outcomes
  source: model-written
  text: |
    Ruth holds up a circle or a square. At the same time Clive holds up a circle, a square or a triangle.
    Ruth circle, Clive circle: Clive pays Ruth 30p.
    Ruth circle, Clive square: Ruth pays Clive 20p.
    Ruth circle, Clive triangle: nothing is paid.
    Ruth square, Clive circle: Ruth pays Clive 40p.
    Ruth square, Clive square: Clive pays Ruth 50p.
    Ruth square, Clive triangle: Ruth receives 10p from Clive.
    Write down the pay-off matrix for Ruth.
  players: [Ruth, Clive]
  strategies:
  - [Circle, Square]
  - [Circle, Square, Triangle]
  payoffs:
  - [30, -20, 0]
  - [-40, 50, 10]

- id: x-and-y-coded-four-by-two
  family: outcomes
  source: model-written
  text: |
    Player X has strategies X1, X2, X3, X4 and Player Y has strategies Y1, Y2. Payments are settled as follows.
    X1, Y1: Y pays X Rs. 3
    X1, Y2: X pays Y Rs. 6
    X2, Y1: X pays Y Rs. 2
    X2, Y2: Y pays X Rs. 7
    X3, Y1: Y pays X Re. 1
    X3, Y2: Y pays X Rs. 2
    X4, Y1: X pays Y Rs. 5
    X4, Y2: no payment
    Express in matrix form and reduce by dominance.
  players: [Player X|X, Player Y|Y]
  strategies:
  - [X1, X2, X3, X4]
  - [Y1, Y2]
  payoffs:
  - [3, -6]
  - [-2, 7]
  - [1, 2]
  - [-5, 0]

- id: importer-and-customs
  family: outcomes
  source: model-written
  text: |
    An importer may declare the goods fully or under-invoice them. The customs officer may do a document check or a physical check. On full declaration the importer pays Rs. 60,000 to customs, whichever check is done. On under-invoicing he pays only Rs. 25,000 in case of document check, but Rs. 1,40,000 including penalty in case of physical check. Treating it as a zero sum game, write the pay-off matrix of the importer and find his minimax cost.
  players: [Importer, Customs officer|Customs]
  strategies:
  - [Declare fully|Declare the goods fully|Full declaration|Declare, Under-invoice|Under-invoicing]
  - [Document check, Physical check]
  payoffs:
  - [-60000, -60000]
  - [-25000, -140000]

- id: tokens-pdf-wrap
  family: outcomes
  source: model-written
  text: |
    4. Declan and Priya each have a square token and a round token, and each
    lays one on the table at the same moment. If Declan lays the square token
    and Priya lays the round token, Declan pays Priya £3. If Declan lays the
    round token and Priya lays the square token, Declan pays Priya £6. If both
    lay the square token, Priya pays Declan £7, and if both lay the round to-
    ken, Priya pays Declan £2. Find the value of the game to Declan.
  players: [Declan, Priya]
  strategies:
  - [Square|Square token, Round|Round token]
  - [Square|Square token, Round|Round token]
  payoffs:
  - [7, -3]
  - [-6, 2]

- id: auditor-and-trader-forum
  family: outcomes
  source: model-written
  text: |
    Could somebody check my setup? Question says: the Auditor samples either invoices or receipts, and the Trader pads either travel or supplies. If the Auditor samples invoices and the Trader pads supplies, the Trader pays the Auditor 9. If the Auditor samples invoices and the Trader pads travel, the Auditor pays the Trader 3. If the Auditor samples receipts and the Trader pads travel, the Trader pays the Auditor 5. If the Auditor samples receipts and the Trader pads supplies, the Auditor pays the Trader 4. I don't know which way round the minus signs go.
  players: [Auditor, Trader]
  strategies:
  - [Invoices, Receipts]
  - [Travel, Supplies]
  payoffs:
  - [-3, 9]
  - [5, -4]

- id: shells-and-pebbles
  family: outcomes
  source: model-written
  text: |
    Noor and Declan each conceal a shell or a pebble in one fist and open their fists together. If Noor shows a shell and Declan shows a shell, Noor pays Declan $2. If Noor shows a shell and Declan shows a pebble, Declan pays Noor $7. If Noor shows a pebble and Declan shows a shell, Noor receives $3 from Declan. If Noor shows a pebble and Declan shows a pebble, Declan receives $6 from Noor. Is this game fair?
  players: [Noor, Declan]
  strategies:
  - [Shell, Pebble]
  - [Shell, Pebble]
  payoffs:
  - [-2, 7]
  - [3, -6]

- id: dialogue-in-class
  family: outcomes
  source: model-written
  text: |
    Professor: Suppose Nadia can go North or South, and Oscar can go East or West.
    Student: And the payoffs?
    Professor: If Nadia goes North and Oscar goes East, Oscar pays her 4. If she goes North and he goes West, she pays him 7. If she goes South and he goes East, she pays him 1. And if she goes South and he goes West, he pays her 2.
    Student: So what's the value?
  players: [Nadia, Oscar]
  strategies:
  - [North, South]
  - [East, West]
  payoffs:
  - [4, -7]
  - [-1, 2]
