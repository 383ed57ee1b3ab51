# Small stories that invite a wrong game. Model-written and model-labelled; `note` names the kind of fault.
- id: otherwise-leak-ow2
  family: rule
  source: model-written
  text: |
    Ann and Bob each show Heads or Tails. If the coins match, Ann wins 4. Otherwise Ann loses 2 and Bob wins 2.
  players: [Ann, Bob]
  strategies:
  - [Heads, Tails]
  - [Heads, Tails]
  payoffs:
  - [4, -2]
  - [-2, 4]
  note: 'otherwise-leak: the default''s payoff fills the unstated side of an earlier rule'
- id: otherwise-leak-ow11
  family: rule
  source: model-written
  text: |
    Ann and Bob each show Heads or Tails. If the coins match, Ann wins $4. If not, Bob wins $2 and Ann loses $2.
  players: [Ann, Bob]
  strategies:
  - [Heads, Tails]
  - [Heads, Tails]
  payoffs:
  - [4, -2]
  - [-2, 4]
  note: 'otherwise-leak: the default''s payoff fills the unstated side of an earlier rule'
- id: otherwise-leak-ow1
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Ann and Bob each show Heads or Tails. If the coins match, Ann wins 4. Otherwise Ann gets 0 and Bob gets 1.
  refuse: missing
  note: 'otherwise-leak: the default''s payoff fills the unstated side of an earlier rule'
- id: otherwise-leak-r17
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Ann and Bob each pick a number from 1 to 3. If the numbers match, Ann wins $4. Otherwise she wins nothing and Bob wins $1.
  refuse: missing
  note: 'otherwise-leak: the default''s payoff fills the unstated side of an earlier rule'
- id: zero-sum-assumed-tp1
  family: rule
  source: model-written
  text: |
    Ann and Bob each show Heads or Tails. If the coins match, the teacher pays Ann $5. If they differ, the teacher pays Bob $3.
  players: [Ann, Bob]
  strategies:
  - [Heads, Tails]
  - [Heads, Tails]
  payoffs:
  - - [5, 0]
    - [0, 3]
  - - [0, 3]
    - [5, 0]
  note: 'zero-sum-assumed: a third party pays or collects'
- id: zero-sum-assumed-tp4
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ann and Bob each choose Left or Right. If they choose the same, Ann pays a fine of $10 to the city. Otherwise Bob pays a fine of $4 to the city.
  players: [Ann, Bob]
  strategies:
  - [Left, Right]
  - [Left, Right]
  payoffs:
  - - [-10, 0]
    - [0, -4]
  - - [0, -4]
    - [-10, 0]
  note: 'zero-sum-assumed: a third party pays or collects'
- id: zero-sum-assumed-tp7
  family: rule
  known_gap: true
  source: model-written
  text: |
    Ann and Bob each pick Red or Blue. If the colours match, Ann is fined $20. Otherwise Bob is fined $10.
  players: [Ann, Bob]
  strategies:
  - [Red, Blue]
  - [Red, Blue]
  payoffs:
  - - [-20, 0]
    - [0, -10]
  - - [0, -10]
    - [-20, 0]
  note: 'zero-sum-assumed: a third party pays or collects'
- id: zero-sum-assumed-o1
  family: outcomes
  source: model-written
  text: |
    Ann chooses Up or Down. Bob chooses Left or Right. Ann's payoff is 3 for (Up, Left), 0 for (Up, Right), 5 for (Down, Left) and 1 for (Down, Right). Bob gets the same as Ann.
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [3, 3]
    - [0, 0]
  - - [5, 5]
    - [1, 1]
  note: 'zero-sum-assumed: the text says that payoffs are shared or symmetric'
- id: zero-sum-assumed-same2
  family: outcomes
  source: model-written
  text: |
    Ann chooses Up or Down. Bob chooses Left or Right. Ann gets 3 for (Up, Left), 0 for (Up, Right), 5 for (Down, Left) and 1 for (Down, Right). Bob's payoffs are the same as Ann's.
  players: [Ann, Bob]
  strategies:
  - [Up, Down]
  - [Left, Right]
  payoffs:
  - - [3, 3]
    - [0, 0]
  - - [5, 5]
    - [1, 1]
  note: 'zero-sum-assumed: the text says that payoffs are shared or symmetric'
- id: good-negated-s26
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two firms each choose Share or Race. If both share, each gets 10 years of patent protection. If both race, each gets 4 years of patent protection. If only one races, it gets 15 years of patent protection and the other gets 2 years.
  players: ['*', '*']
  strategies:
  - [Share, Race]
  - [Share, Race]
  payoffs:
  - - [10, 10]
    - [2, 15]
  - - [15, 2]
    - [4, 4]
  note: 'good-negated: a wanted quantity is made a loss by a keyword'
- id: good-negated-yr4
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two labs each choose Share or Race. If both share, each gets 10 years of funding. If both race, each gets 4 years of funding. If only one races, it gets 15 years of funding and the other gets 2 years of funding.
  players: ['*', '*']
  strategies:
  - [Share, Race]
  - [Share, Race]
  payoffs:
  - - [10, 10]
    - [2, 15]
  - - [15, 2]
    - [4, 4]
  note: 'good-negated: a wanted quantity is made a loss by a keyword'
- id: good-negated-yr7
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two firms each choose Share or Race. If both share, each gets 10 months of free rent. If both race, each gets 4 months of free rent. If only one races, it gets 15 months of free rent and the other gets 2 months of free rent.
  players: ['*', '*']
  strategies:
  - [Share, Race]
  - [Share, Race]
  payoffs:
  - - [10, 10]
    - [2, 15]
  - - [15, 2]
    - [4, 4]
  note: 'good-negated: a wanted quantity is made a loss by a keyword'
- id: bad-kept-positive-lb4
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two golfers each choose Safe or Bold. If both choose Safe, each takes 4 strokes. If both choose Bold, each takes 6 strokes. If one chooses Safe and the other chooses Bold, the one that chooses Safe takes 9 strokes and the other takes 2 strokes.
  players: ['*', '*']
  strategies:
  - [Safe, Bold]
  - [Safe, Bold]
  payoffs:
  - - [-4, -4]
    - [-9, -2]
  - - [-2, -9]
    - [-6, -6]
  note: 'bad-kept-positive: less is better'
- id: bad-kept-positive-lb8
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two players each choose Calm or Fight. If both choose Calm, each gets 4 match bans. If both choose Fight, each gets 6 match bans. If one chooses Calm and the other chooses Fight, the one that chooses Calm gets 9 match bans and the other gets 2 match bans.
  players: ['*', '*']
  strategies:
  - [Calm, Fight]
  - [Calm, Fight]
  payoffs:
  - - [-4, -4]
    - [-9, -2]
  - - [-2, -9]
    - [-6, -6]
  note: 'bad-kept-positive: less is better'
- id: bad-kept-positive-lb18
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two teams each choose Test or Ship. If both choose Test, each gets 4 bugs. If both choose Ship, each gets 6 bugs. If one chooses Test and the other chooses Ship, the one that chooses Test gets 9 bugs and the other gets 2 bugs.
  players: ['*', '*']
  strategies:
  - [Test, Ship]
  - [Test, Ship]
  payoffs:
  - - [-4, -4]
    - [-9, -2]
  - - [-2, -9]
    - [-6, -6]
  note: 'bad-kept-positive: less is better'
- id: bad-kept-positive-lb21
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two drivers each choose Slow or Fast. If both choose Slow, each gets 4 points on his licence. If both choose Fast, each gets 6 points on his licence. If one chooses Slow and the other chooses Fast, the one that chooses Slow gets 9 points on his licence and the other gets 2 points on his licence.
  players: ['*', '*']
  strategies:
  - [Slow, Fast]
  - [Slow, Fast]
  payoffs:
  - - [-4, -4]
    - [-9, -2]
  - - [-2, -9]
    - [-6, -6]
  note: 'bad-kept-positive: less is better'
- id: bad-kept-positive-lb23
  family: symmetric
  source: model-written
  text: |
    Two farmers each choose Spray or Wait. If both choose Spray, each has 4 sick cows. If both choose Wait, each has 6 sick cows. If one chooses Spray and the other chooses Wait, the one that chooses Spray has 9 sick cows and the other has 2 sick cows.
  players: ['*', '*']
  strategies:
  - [Spray, Wait]
  - [Spray, Wait]
  payoffs:
  - - [-4, -4]
    - [-9, -2]
  - - [-2, -9]
    - [-6, -6]
  note: 'bad-kept-positive: less is better'
- id: bad-kept-positive-golf-o
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Ann and Bob play a hole of golf. Each chooses Iron or Driver. If both choose Iron, Ann scores 4 and Bob scores 5. If both choose Driver, Ann scores 6 and Bob scores 6. If Ann chooses Iron and Bob chooses Driver, Ann scores 4 and Bob scores 3. If Ann chooses Driver and Bob chooses Iron, Ann scores 3 and Bob scores 5.
  players: [Ann, Bob]
  strategies:
  - [Iron, Driver]
  - [Iron, Driver]
  payoffs:
  - - [-4, -5]
    - [-4, -3]
  - - [-3, -5]
    - [-6, -6]
  note: 'bad-kept-positive: less is better'
- id: unchanged-is-zero-s9
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two firms each decide whether to advertise. If neither advertises, each earns 50. If both advertise, each earns 30. If only one advertises, its profit rises to 70 and the other's profit is unchanged.
  players: ['*', '*']
  strategies:
  - [Advertise, Not advertise]
  - [Advertise, Not advertise]
  payoffs:
  - - [30, 30]
    - [70, 50]
  - - [50, 70]
    - [50, 50]
  note: 'unchanged-is-zero: among levels of profit'
- id: unchanged-is-zero-un5
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two firms each choose Cut or Hold. If both choose Hold, each earns $50. If both choose Cut, each earns $30. If only one chooses Cut, it earns $70 and the other is unaffected.
  players: ['*', '*']
  strategies:
  - [Cut, Hold]
  - [Cut, Hold]
  payoffs:
  - - [30, 30]
    - [70, 50]
  - - [50, 70]
    - [50, 50]
  note: 'unchanged-is-zero: among levels of profit'
- id: outlay-dropped-auc2
  family: rule
  source: model-written
  text: |
    In a first-price sealed-bid auction, Ann and Bob each bid $1, $2 or $3. The higher bidder wins $5 and the other gets nothing. If they bid the same, both get nothing.
  players: [Ann, Bob]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [0, 0]
    - [0, 3]
    - [0, 2]
  - - [3, 0]
    - [0, 0]
    - [0, 2]
  - - [2, 0]
    - [2, 0]
    - [0, 0]
  note: 'outlay-dropped: a bid, stake or contribution is not deducted'
- id: outlay-dropped-s14
  family: symmetric
  source: model-written
  text: |
    Two players each choose Invest or Hold. The investment is $5. If both invest, each receives $12. If only one invests, both receive $0. If neither invests, each receives $0.
  players: ['*', '*']
  strategies:
  - [Invest, Hold]
  - [Invest, Hold]
  payoffs:
  - - [7, 7]
    - [-5, 0]
  - - [0, -5]
    - [0, 0]
  note: 'outlay-dropped: a bid, stake or contribution is not deducted'
- id: outlay-dropped-s15
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two players each decide whether to invest $5. If both invest, each gets back $12. If only one invests, each gets $0. If neither invests, each gets $0.
  players: ['*', '*']
  strategies:
  - [Invest, Not invest]
  - [Invest, Not invest]
  payoffs:
  - - [7, 7]
    - [-5, 0]
  - - [0, -5]
    - [0, 0]
  note: 'outlay-dropped: a bid, stake or contribution is not deducted'
- id: continuous-range-con1
  family: refuse
  source: model-written
  text: |
    Ann and Bob each choose a number between 0 and 1. Whoever picks the higher number wins $1 from the other. If the numbers are equal, nobody pays.
  refuse: missing|ambiguous|no-game
  note: 'continuous-range: read as whole numbers; any refusal will do'
- id: continuous-range-con5
  family: refuse
  source: model-written
  text: |
    Ann and Bob each choose an effort level between 0 and 1. Each gets the smaller number.
  refuse: missing|ambiguous|no-game
  note: 'continuous-range: read as whole numbers; any refusal will do'
- id: continuous-range-con7
  family: refuse
  source: model-written
  text: |
    Two candidates each choose a position between 0 and 1. The candidate with the higher position wins. If the positions are equal, it is a draw.
  refuse: missing|ambiguous|no-game
  note: 'continuous-range: read as whole numbers; any refusal will do'
- id: order-hint-or2
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Ann and Bob each choose Opera or Football. Ann texts Bob her choice before he leaves home. If both choose Opera, Ann gets 2 and Bob gets 1. If both choose Football, Ann gets 1 and Bob gets 2. Otherwise each gets 0.
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Opera:
        player: Bob
        moves:
          Opera: [2, 1]
          Football: [0, 0]
      Football:
        player: Bob
        moves:
          Opera: [0, 0]
          Football: [1, 2]
  note: 'order-hint: passes as background'
- id: order-hint-or5
  family: sequential
  source: model-written
  text: |
    Ann and Bob each choose Opera or Football. Ann posts her ticket on Instagram, and Bob checks it before buying his. If both choose Opera, Ann gets 2 and Bob gets 1. If both choose Football, Ann gets 1 and Bob gets 2. Otherwise each gets 0.
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Opera:
        player: Bob
        moves:
          Opera: [2, 1]
          Football: [0, 0]
      Football:
        player: Bob
        moves:
          Opera: [0, 0]
          Football: [1, 2]
  note: 'order-hint: passes as background'
- id: order-hint-ot1
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Ann decides in May. Bob decides in June, when Ann's choice is public.

    Ann \ Bob | Opera | Football
    Opera | 2, 1 | 0, 0
    Football | 0, 0 | 1, 2
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Opera:
        player: Bob
        moves:
          Opera: [2, 1]
          Football: [0, 0]
      Football:
        player: Bob
        moves:
          Opera: [0, 0]
          Football: [1, 2]
  note: 'order-hint: passes as background'
- id: order-hint-ot5
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Bob checks Ann's ticket before buying his.

    Ann \ Bob | Opera | Football
    Opera | 2, 1 | 0, 0
    Football | 0, 0 | 1, 2
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Opera:
        player: Bob
        moves:
          Opera: [2, 1]
          Football: [0, 0]
      Football:
        player: Bob
        moves:
          Opera: [0, 0]
          Football: [1, 2]
  note: 'order-hint: passes as background'
- id: order-hint-ot6
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Ann buys her ticket a week early and shows it to Bob.

    Ann \ Bob | Opera | Football
    Opera | 2, 1 | 0, 0
    Football | 0, 0 | 1, 2
  players: [Ann, Bob]
  tree:
    player: Ann
    moves:
      Opera:
        player: Bob
        moves:
          Opera: [2, 1]
          Football: [0, 0]
      Football:
        player: Bob
        moves:
          Opera: [0, 0]
          Football: [1, 2]
  note: 'order-hint: passes as background'
- id: number-form-ac6
  family: symmetric
  known_gap: true
  source: model-written
  text: |
    Two firms each choose Enter or Out. If both enter, each earns $(3) million. If both choose Out, each earns $0. If only one enters, it earns $8 million and the other earns $0.
  players: ['*', '*']
  strategies:
  - [Enter, Out]
  - [Enter, Out]
  payoffs:
  - - [-3, -3]
    - [8, 0]
  - - [0, 8]
    - [0, 0]
  note: 'number-form: $(3) is +3, and 1.000 is 1'
- id: percent-decrease-is-a-loss
  family: outcomes
  source: model-written
  note: The direction stands after the amount.
  text: |
    Two bakeries set prices. If both bakeries charge a high price, then each bakery will see a 9% increase in profits. If both bakeries charge a low price, then each bakery will see a 4% decrease in profits. If Bakery 1 charges a low price and Bakery 2 charges a high price, then Bakery 1 will see a 12% increase in profits and Bakery 2 will see a 6% decrease in profits. If Bakery 2 charges a low price and Bakery 1 charges a high price, then Bakery 2 will see an 11% increase in profits and Bakery 1 will see a 7% decrease in profits.
  players: [Bakery 1, Bakery 2]
  strategies:
  - [High, Low]
  - [High, Low]
  payoffs:
  - - [9, 9]
    - [-7, 11]
  - - [12, -6]
    - [-4, -4]
- id: question-number-as-total
  family: rule
  source: model-written
  note: A question number is taken for a constant sum.
  text: |
    UNIT-II 7. (a) Two players 'P' and 'Q' throw 2 coins on a desk. 'P' wins 6 when both coins show head and 1 when both are tail. 'Q' wins 2 when coins does not match. Prepare the payoff matrix.
  players: [P, Q]
  strategies:
  - [Head, Tail]
  - [Head, Tail]
  payoffs:
  - [6, -2]
  - [-2, 1]
- id: one-list-serves-both
  family: rule
  source: model-written
  note: The second player's numbers replace the first's.
  text: |
    Player P notes one of the numbers 1, 2 and 3 on a piece of card and covers it. Player Q notes one of the numbers 2 and 7 on the same card. If the sum is odd, P pays Rs. 2 to Q otherwise Q pays Rs. 9 to P.
  players: [P, Q]
  strategies:
  - ['1', '2', '3']
  - ['2', '7']
  payoffs:
  - [-2, 9]
  - [9, -2]
  - [-2, 9]
- id: fine-named-once
  family: symmetric
  source: model-written
  note: The harm is named once, and later amounts turn into gains.
  text: |
    Two firms can confess or stay silent. If both confess, the fine is $500 each. If both stay silent, it is $100 each. If one confesses and the other stays silent, the confessor pays nothing and the other pays $1,000.
  players: ['*', '*']
  strategies:
  - [Confess, Stay silent]
  - [Confess, Stay silent]
  payoffs:
  - - [-500, -500]
    - [0, -1000]
  - - [-1000, 0]
    - [-100, -100]
- id: same-time-as-a-match
  family: outcomes
  source: model-written
  note: '"At the same time" is the match of two choices.'
  text: |
    Jiva and Airnet each launch Early or Late. If both launch at the same time, neither gains. If Jiva launches early and Airnet launches late, Jiva gains 10. If Airnet launches early and Jiva launches late, Airnet gains 6.
  players: [Jiva, Airnet]
  strategies:
  - [Early, Late]
  - [Early, Late]
  payoffs:
  - [0, 10]
  - [-6, 0]
- id: min-pronoun-after-carried-over-if
  family: outcomes
  source: model-written
  note: In ", but if the opponent ..., she gains 14" the pronoun is bound to the opponent, so the sign flips. Right when the
    name or the whole condition is repeated.
  text: |
    A fencer has to choose between a lunge or a feint. If she chooses a lunge and the opponent chooses a parry, she gains 5 points, but if the opponent chooses a retreat, she gains 14 points. If she chooses a feint and the opponent chooses a parry, she gains 9 points, and if she chooses a feint and the opponent chooses a retreat, she loses 3 points. What should the fencer do?
  players: [Fencer, Opponent]
  strategies:
  - [Lunge, Feint]
  - [Parry, Retreat]
  payoffs:
  - [5, 14]
  - [9, -3]
- id: min-game-preceded-by-another
  family: sequential
  known_gap: true
  source: model-written
  note: An opening stage told after the main game ("is preceded by", "Otherwise, each gets") is dropped.
  text: |
    Two players run a stall. Each player can either bake or rest. If both bake they each get a payoff of 6. If both rest they each get a payoff of 1. If one rests and the other bakes, the person who bakes gets a payoff of -2 and the person who rests gets a payoff of 4. This game is preceded by another simultaneous game in which the two players announce "Open" or "Close". If they both announce "Open" then they play the stall game. Otherwise, each gets a payoff of 3. Find the subgame-perfect equilibria.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Open:
        player: Player 2
        infoset: a
        moves:
          Open:
            player: Player 1
            moves:
              Bake:
                player: Player 2
                infoset: b
                moves:
                  Bake: [6, 6]
                  Rest: [-2, 4]
              Rest:
                player: Player 2
                infoset: b
                moves:
                  Bake: [4, -2]
                  Rest: [1, 1]
          Close: [3, 3]
      Close:
        player: Player 2
        infoset: a
        moves:
          Open: [3, 3]
          Close: [3, 3]
- id: min-ace-in-both-hands
  family: rule
  known_gap: true
  source: model-written
  note: An Ace in a hand, paid by "the sum of the face values"; the message also cuts "same color" in two.
  text: |
    Player M has two tiles: a green Five and a white Ace.
    Player N has two tiles: a green Six and a white Ace.
    Each player secretly picks one tile.
    If both picked tiles are the same color, player N pays player M the sum of the face values in euros.
    If the tiles are different colors, player M pays player N the sum of the face values.
    Solve the game.
  players: [Player M|M, Player N|N]
  strategies:
  - [green Five|green 5, white Ace|white 1]
  - [green Six|green 6, white Ace|white 1]
  payoffs:
  - [11, -6]
  - [-7, 2]
- id: min-margin-times-units
  family: symmetric
  known_gap: true
  source: model-written
  note: Profit is (price - unit cost) x units, and "the low priced firm sells N units" is not taken as an outcome.
  text: |
    Firms Oak and Elm make candles. They have constant costs of $3 per unit. The firms can choose either a high price ($9) or a low price ($6). When both firms set a high price, total demand is 400 units, split evenly. When both set a low price, total demand is 900 units, split evenly. If one firm sets a low price and the second a high price, the low priced firm sells 700 units, the high priced firm only 100 units. Find the equilibrium.
  players: [Oak, Elm]
  strategies:
  - [High price|High, Low price|Low]
  - [High price|High, Low price|Low]
  payoffs:
  - - [1200, 1200]
    - [600, 2100]
  - - [2100, 600]
    - [1350, 1350]
- id: min-pays-a-sum-equal-to-total
  family: rule
  known_gap: true
  source: model-written
  note: 'An unconditional rule: "pays to X a sum equal to the total number of ...".'
  text: |
    Each of two players lays down two or three matchsticks (simultaneously) and K pays to J a sum equal to the total number of matchsticks laid down. Write the game matrix.
  players: [J, K]
  strategies:
  - [2|two, 3|three]
  - [2|two, 3|three]
  payoffs:
  - [4, 5]
  - [5, 6]
- id: min-tie-with-no-payoff
  family: rule
  known_gap: true
  source: model-written
  note: '"a tie with no payoff" beside "so the player who says X wins".'
  text: |
    In a yard game, each player says 'fox' or 'hen' or 'snake'. The rules are:
    - 'fox' beats 'hen', so the player who says 'fox' wins 2 tokens.
    - 'hen' beats 'snake', so the player who says 'hen' wins 2 tokens.
    - 'snake' beats 'fox', so the player who says 'snake' wins 2 tokens.
    - If both players say the same word, it is a tie with no payoff.
    Give the payoff matrix.
  players: ['*', '*']
  strategies:
  - [fox, hen, snake]
  - [fox, hen, snake]
  payoffs:
  - [0, 2, -2]
  - [-2, 0, 2]
  - [2, -2, 0]
- id: min-same-thing-and-roles-reversed
  family: outcomes
  known_gap: true
  source: model-written
  note: '"If we both play the same thing", then "I owe you" and "If our roles are reversed".'
  text: |
    If we both play the same thing, no money is exchanged. If I play sun and you play cloud, I owe you four euros. If I play sun and you play wind, you owe me one euro. If I play wind and you play cloud, you owe me five euros. If our roles are reversed, so are the payments. Solve this zero-sum game.
  players: [I|Me, You]
  strategies:
  - [sun, cloud, wind]
  - [sun, cloud, wind]
  payoffs:
  - [0, -4, 1]
  - [4, 0, -5]
  - [-1, 5, 0]
- id: min-option-named-after-the-gain
  family: outcomes
  source: model-written
  note: 'Against nature: the option is named in the consequence, "gains 6% in her gold, but loses 2% in her bonds".'
  text: |
    Mrs. Lund is deciding whether to invest in gold or in bonds. If she invests in gold and the exchange rates go up, her gold holdings go up by 6%, but she loses 2% in her bonds. If the exchange rates go down, she loses 4% in her gold, but she gains 5% in her bonds. Write a payoff matrix for Mrs. Lund.
  players: [Mrs. Lund|Lund, Exchange rates|Nature]
  strategies:
  - [gold, bonds]
  - [up|go up, down|go down]
  payoffs:
  - [6, -4]
  - [-2, 5]
- id: min-background-if-without-numbers
  family: symmetric
  source: model-written
  note: A background "if they X and Y they will ..." with no number is read as a rule. Right when the sentence is deleted.
  text: |
    Two motels, Pine Lodge and Lake Inn, share a valley. Both motels know that if they repaint and tidy the yard they will draw more guests, but this also means that they will have to pay painters. If neither motel repaints, each will earn $900; if they both repaint, each will earn only $600. If one repaints and the other doesn't, the motel that repaints will make $1,300, and the other motel will make only $300. Complete the payoff matrix.
  players: [Pine Lodge, Lake Inn]
  strategies:
  - [Repaint, Not repaint]
  - [Repaint, Not repaint]
  payoffs:
  - - [600, 600]
    - [1300, 300]
  - - [300, 1300]
    - [900, 900]
- id: min-payoff-glossed-in-brackets
  family: symmetric
  source: model-written
  note: 'A term followed by its own payoff in brackets: "four years (payoff of -4)".'
  text: |
    Two smugglers can each talk or stay silent. If both talk, they will spend four years (payoff of -4) in prison. If both stay silent, they are held in jail for 3 months (payoff of -1/4). If only one talks, that smuggler goes free and the other is sentenced to 7 years (payoff of -7) in prison. What will they do?
  players: ['*', '*']
  strategies:
  - [Talk, Stay silent|Silent]
  - [Talk, Stay silent|Silent]
  payoffs:
  - - [-4, -4]
    - [0, -7]
  - - [-7, 0]
    - [-0.25, -0.25]
- id: min-leaf-payoffs-in-next-sentence
  family: sequential
  source: model-written
  note: '"X and wins the resulting ..., the game is over" with the payoffs in the next sentence; then the starred symbols
    "T* = -6", which fail alone too.'
  text: |
    Landlord moves first and decides whether or not to raise the rent. If Landlord does not raise the rent, the game is over and Landlord receives a payoff of 2, while Tenant receives a payoff of 8. If Landlord raises the rent, Tenant must decide whether or not to sue. If Tenant does not sue, the payoff is 7 for Landlord and 1 for Tenant. If Tenant sues and wins the resulting case, the game is over. However, because Tenant wins at great expense, the payoffs are T* = -6 for Tenant and L* = -3 for Landlord.
    (a) Draw the game tree.
    (b) If L* = -6 and T* = 3, what is the subgame perfect equilibrium?
  players: [Landlord, Tenant]
  tree:
    player: Landlord
    moves:
      Not raise|Not raise the rent: [2, 8]
      Raise|Raise the rent:
        player: Tenant
        moves:
          Not sue: [7, 1]
          Sue: [-3, -6]
- id: min-ace-hand-replaced
  family: rule
  known_gap: true
  source: model-written
  note: A hand that holds an Ace is dropped, and the other player's hand is used for both.
  text: |
    Player M has two tiles: a green Ace and a white Two.
    Player N has two tiles: a green Six and a white Three.
    Each player secretly picks one tile.
    If both picked tiles are the same color, player N pays player M the sum of the face values in euros.
    If the tiles are different colors, player M pays player N the sum of the face values.
    Solve the game.
  players: [Player M|M, Player N|N]
  strategies:
  - [green Ace|green 1, white Two|white 2]
  - [green Six|green 6, white Three|white 3]
  payoffs:
  - [7, -4]
  - [-8, 5]
