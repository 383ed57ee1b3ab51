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
  known_gap: true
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

- id: port-and-railway-capacity
  family: outcomes
  source: model-written
  known_gap: true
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
