- id: gully-cricket-fingers-odd-even
  family: rule
  source: model-written
  text: |
    2(b) While waiting for the rain to stop, two cricketers Arjun and Bala simultaneously show 1, 2 or 4 fingers. If the total is even, Bala pays Arjun that many rupees; if the total is odd, Arjun pays Bala that many rupees. Obtain the pay-off matrix of Arjun. Does a saddle point exist?
    [Apr. 2019, 6 marks]
  players: [Arjun, Bala]
  strategies:
  - [1|1 finger, 2|2 fingers, 4|4 fingers]
  - [1|1 finger, 2|2 fingers, 4|4 fingers]
  payoffs:
  - [2, -3, -5]
  - [-3, 4, 6]
  - [-5, 6, 8]

- id: postage-stamps-odd-even-total
  family: rule
  known_gap: true
  source: model-written
  text: |
    M and N play a Contest (Game) where each holds 3 stamps: 2 rupees, 5 rupees, and 7 rupees. Each one picks a stamp unaware of the other’s pick. If the total is even, Player M takes N’s stamp; if the total is odd, Player N takes M’s stamp.

    (i) How is the pay-off table formed? (ii) Obtain Optimum Strategy & the Game value.
  players: [M, N]
  strategies:
  - [2|2 rupees, 5|5 rupees, 7|7 rupees]
  - [2|2 rupees, 5|5 rupees, 7|7 rupees]
  payoffs:
  - [2, -2, -2]
  - [-5, 5, 7]
  - [-7, 5, 7]

- id: elephant-man-ant-window-seat
  family: rule
  source: model-written
  text: |
    A father cannot decide among giving his daughter Sari or his son Budi the only window seat on the train. Since both his kids wants the seat and he wish to be even-handed, he settles the matter by making the kids to play the schoolyard game of elephant-Man-ant. By the rules, an elephant (thumb) tramples man (index finger pointing out), man squashes ant (little finger), and ant maddens elephant. If both kids finish up showing the alike it is a draw and they go again.
    a) Work out the payoff table of this elephant-man-ant game
  players: [Sari, Budi]
  strategies:
  - [Elephant, Man, Ant]
  - [Elephant, Man, Ant]
  payoffs:
  - [0, 1, -1]
  - [-1, 0, 1]
  - [1, -1, 0]
  known_gap: true

- id: light-one-or-both-lamps
  family: rule
  known_gap: true
  source: model-written
  text: |
    Take a contest between two signallers, M and N, who light one or both lamps at the same instant. M
    wins if the combined number of lamps lit is even, and N wins otherwise. The prize is
    twice the combined number of lamps lit, and is handed by the loser to the winner.
    (a) (4 pts) Give the game in matrix form. Does it have a saddle point?
    (b) (8 pts) Say N lights one lamp a third of the time and two lamps the remaining two
    thirds. What can M expect to win if M lights one lamp 40% of the
    time and two lamps 60% of the time?
  players: [M, N]
  strategies:
  - [1|One|One lamp, 2|Two|Both|Both lamps|Two lamps]
  - [1|One|One lamp, 2|Two|Both|Both lamps|Two lamps]
  payoffs:
  - [4, -6]
  - [-6, 8]

- id: matchsticks-odd-count-wins
  family: rule
  source: model-written
  text: |
    Dario and Yuki amuse themselves with a matchstick game. At the count of three, the two of them together drop 2,3 , or 4 matchsticks out of a cupped hand. If the total of the number of matchsticks dropped is odd, then Dario collects a sum in euros equal to that total from Yuki. If the total of the number of matchsticks dropped is even, then Yuki collects a sum in euros equal to that total from Dario. a. Set out the game's matrix. b. Give Dario's maximin choice and Yuki's minimax choice. c. Is there a saddle point? d. If so, what is the game worth?
  players: [Dario, Yuki]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - [-4, 5, -6]
  - [5, -6, 7]
  - [-6, 7, -8]

- id: numbered-tiles-two-formulas
  family: rule
  source: model-written
  text: |
    2 Noor and Piet have a game in which each keeps a rack of three tiles.
      • Noor's tiles are marked 2, 3 and 7.
      • Piet's tiles are marked 1, 4 and 5 .
    On every turn Noor and Piet each lift a tile from their rack at once, let the other see it and then put it back.
      • If the product of the marks on the lifted tiles is odd then Noor's score for the turn is \(3 n\), where \(n\) is the mark on Noor's tile.
      • If the product of the marks on the lifted tiles is even then Noor's score for the turn is \(2 - p\), where \(p\) is the mark on Piet's tile.
        1. Fill in the pay-off table, giving the scores made by Noor.
        2. State Noor's best tile against each tile that Piet might lift.
        3. Find which tile is play-safe for Noor.
        4. Say why Noor gains nothing by lifting the tile marked 2.
    Piet now lifts a tile blindly, with all three having the same chance.
      • Work out the mean score that Noor gets from each tile.
  players: [Noor, Piet]
  strategies:
  - ['2', '3', '7']
  - ['1', '4', '5']
  payoffs:
  - [1, -2, -3]
  - [9, -2, 9]
  - [21, -2, 21]

- id: slate-numbers-multiplied
  family: rule
  known_gap: true
  source: model-written
  text: |
    Student P chalks one of the numbers 3 and 4 on a slate and keeps the figure covered with her hand. And not knowing what she has chalked, student Q chalks one of the numbers 1, 6 and 7 on that slate. Then if the two numbers chalked by both students are multiplied. If this product is even, P pays Rs. 2 to for Q otherwise Q pays Rs. 9 to P. Prepare pay off table of P. Is there any saddle point.
  players: [P, Q]
  strategies:
  - ['3', '4']
  - ['1', '6', '7']
  payoffs:
  - [9, -2, 9]
  - [-2, -2, -2]

- id: two-raiders-two-barns
  family: rule
  source: model-written
  note: Pairs are (larger barn, smaller barn).
  text: |
    A bandit chief is plotting a raid. The village keeps its grain in two barns, of unlike size. One barn holds 1/4 of the grain, the other holds the other 3/4.

    Under his command are two riders. The chief is sure that if even one of the riders gets through to a barn, he can empty the whole barn.

    The village is not helpless, though. Spies report the village has 2 watchmen who never fail. What the spies cannot tell is where the watchmen are posted.

    The chief weighs these possibilities:

    If a barn is unwatched, or the chief sends 2 riders and the barn has 1 watchman, then the raid manages to empty the barn.

    If a barn has at least as many watchmen as the riders sent there, then the barn holds out and its grain is kept.

    The chief’s aim is to carry off the largest share of the grain. Where ought the chief to send the riders?
  players: [Chief|Bandit chief, Village]
  strategies:
  - ['(2, 0)|Both to the larger barn|2 to the 3/4 barn', '(1, 1)|One to each barn', '(0, 2)|Both to the smaller
      barn|2 to the 1/4 barn']
  - ['(2, 0)|Both to the larger barn|2 to the 3/4 barn', '(1, 1)|One to each barn', '(0, 2)|Both to the smaller
      barn|2 to the 1/4 barn']
  payoffs:
  - [0, 3/4, 3/4]
  - [1/4, 0, 3/4]
  - [1/4, 1/4, 0]
  known_gap: true

- id: fingers-sum-parity
  family: rule
  source: model-written
  text: |
    Kiran and Lata simultaneously raise 1, 2 or 3 fingers. If the total number of fingers is even, Lata pays Kiran that many rupees. If the total is odd, Kiran pays Lata that many rupees. Obtain the pay-off matrix for Kiran and show that there is no saddle point. (6)
  players: [Kiran, Lata]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [2, -3, 4]
  - [-3, 4, -5]
  - [4, -5, 6]

- id: coins-odd-sum-takes
  family: rule
  source: model-written
  text: |
    Arun and Bala each have a 1 rupee, a 2 rupee and a 10 rupee coin. Each selects one coin without the knowledge of the other. If the sum of the two coins is odd, Arun wins Bala's coin. If the sum is even, Bala wins Arun's coin. Find the best strategy for each player and the value of game. [Apr 2019]
  players: [Arun, Bala]
  strategies:
  - [1|1 rupee, 2|2 rupee, 10|10 rupee]
  - [1|1 rupee, 2|2 rupee, 10|10 rupee]
  payoffs:
  - [-1, 2, 10]
  - [1, -2, -2]
  - [1, -10, -10]

- id: product-parity
  family: rule
  source: model-written
  text: |
    Two players Geeta and Harish write down a number at the same time, Geeta from 1, 2, 3 and Harish from 3, 4, 5. If the product of the numbers is odd Geeta wins from Harish an amount equal to the product. If it is even, Harish wins Rs. 4 from Geeta. Construct the game matrix and solve it by the maximin-minimax principle.
  players: [Geeta, Harish]
  strategies:
  - ['1', '2', '3']
  - ['3', '4', '5']
  payoffs:
  - [3, -4, 5]
  - [-4, -4, -4]
  - [9, -4, 15]

- id: fingers-sum-parity-rupees
  family: rule
  source: model-written
  text: |
    Two players Kavya and Rohit simultaneously show 1, 2 or 4 fingers. If the total number of fingers is even, Rohit pays Kavya that many rupees. If it is odd, Kavya pays Rohit that many rupees. Construct the pay-off matrix for Kavya and find whether the game has a saddle point. (8 Marks)
  players: [Kavya, Rohit]
  strategies:
  - ['1', '2', '4']
  - ['1', '2', '4']
  payoffs:
  - [2, -3, -5]
  - [-3, 4, 6]
  - [-5, 6, 8]

- id: coins-two-five-ten
  family: rule
  source: model-written
  text: |
    Each of the players P and Q has a Rs. 2 coin, a Rs. 5 coin and a Rs. 20 coin. Each selects one coin without the knowledge of other. If the sum of the coins is odd, P wins Q's coin. If the sum is even, Q wins P's coin. Find the best strategy for each player and value of game.
  players: [P, Q]
  strategies:
  - [Rs. 2|2, Rs. 5|5, Rs. 20|20]
  - [Rs. 2|2, Rs. 5|5, Rs. 20|20]
  payoffs:
  - [-2, 5, -2]
  - [2, -5, 20]
  - [-20, 5, -20]

- id: product-odd-or-even
  family: rule
  source: model-written
  text: |
    Bhavna chooses one of the numbers 1, 2, 3 and Chetan, without seeing it, chooses one of 3, 4, 5. If the product of the two numbers is odd, Bhavna receives that product in rupees from Chetan. If the product is even, she pays him Rs. 4. Write the pay-off matrix and solve the game. (JNTU model paper)
  players: [Bhavna, Chetan]
  strategies:
  - ['1', '2', '3']
  - ['3', '4', '5']
  payoffs:
  - [3, -4, 5]
  - [-4, -4, -4]
  - [9, -4, 15]
  known_gap: true

- id: sum-divisible-by-three-2
  family: rule
  source: model-written
  text: |
    Q8. Players Odd and Zed each write down an integer from 1 to 4 (both inclusive). If the sum is divisible by 3, Zed pays Odd 5 points. Otherwise Odd pays Zed 2 points. Formulate the rectangular game. Which strategies are duplicates?
  players: [Odd, Zed]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-2, 5, -2, -2]
  - [5, -2, -2, 5]
  - [-2, -2, 5, -2]
  - [-2, 5, -2, -2]

- id: fingers-sum-odd-even
  family: rule
  source: model-written
  text: |
    Kiran and Lata simultaneously raise 1, 2 or 4 fingers. If the total is even, Lata pays Kiran that many rupees; if it is odd, Kiran pays Lata that many rupees. Write Kiran's pay-off matrix and find whether a saddle point exists.
  players: [Kiran, Lata]
  strategies:
  - ['1', '2', '4']
  - ['1', '2', '4']
  payoffs:
  - [2, -3, -5]
  - [-3, 4, 6]
  - [-5, 6, 8]

- id: odds-and-evens-product
  family: rule
  known_gap: true
  source: model-written
  text: |
    Players Odd and Even each show one, two or three fingers. They multiply the two numbers. If the product is odd, Odd wins that many dollars from Even. If the product is even, Even wins $2 from Odd. Set up the game matrix with Odd as the row player.
  players: [Odd, Even]
  strategies:
  - [1|One, 2|Two, 3|Three]
  - [1|One, 2|Two, 3|Three]
  payoffs:
  - [1, -2, 3]
  - [-2, -2, -2]
  - [3, -2, 9]

- id: three-coins-odd-sum
  family: rule
  source: model-written
  text: |
    Arjun and Bela each have a Re. 1, a Rs. 2 and a Rs. 5 coin. Each selects one coin without the knowledge of the other. If the sum of the two coins is odd, Arjun wins Bela's coin; if the sum is even, Bela wins Arjun's coin. Find the best strategy for each player and the value of the game.
  players: [Arjun, Bela]
  strategies:
  - [1|Re. 1, 2|Rs. 2, 5|Rs. 5]
  - [1|Re. 1, 2|Rs. 2, 5|Rs. 5]
  payoffs:
  - [-1, 2, -1]
  - [1, -2, 5]
  - [-5, 2, -5]

- id: threshold-project
  family: rule
  source: model-written
  text: |
    Two clubs each pledge 0, 20 or 40 toward a shared minibus. It is bought if the pledges total at least 60, in which case each club gets a benefit of 50. Pledges are not refunded even if the minibus isn't bought. Payoff = benefit − own pledge. Find all pure Nash equilibria.
  players: ['*', '*']
  strategies:
  - ['0', '20', '40']
  - ['0', '20', '40']
  payoffs:
  - - [0, 0]
    - [0, -20]
    - [0, -40]
  - - [-20, 0]
    - [-20, -20]
    - [30, 10]
  - - [-40, 0]
    - [10, 30]
    - [10, 10]
  known_gap: true

- id: matchsticks-total-2
  family: rule
  known_gap: true
  source: model-written
  text: |
    Q.4 (a) Two players, Kiran and Lata, each conceal 1, 2 or 3 matchsticks in a closed fist and open their fists together. If the total number of sticks is even, Lata pays Kiran that many rupees; if it is odd, he pays her that many. Construct the pay-off matrix for Kiran and examine whether the game has a saddle point. [7 marks]
  players: [Kiran, Lata]
  strategies: [["1", "2", "3"], ["1", "2", "3"]]
  payoffs: [[2, -3, 4], [-3, 4, -5], [4, -5, 6]]

- id: purse-coins-odd-sum
  family: rule
  source: model-written
  text: |
    Farida and Gopal each have a 1-cent, a 10-cent and a 25-cent coin. Each selects one coin without the knowledge of the other. If the sum of the two coins is an odd amount, Farida wins Gopal's coin; if the sum is even, Gopal wins hers. Find the best strategy for each player and the value of the game.   (B.Com. Part II, 10 marks)
  players: [Farida, Gopal]
  strategies: [["1|1-cent", "10|10-cent", "25|25-cent"], ["1|1-cent", "10|10-cent", "25|25-cent"]]
  payoffs: [[-1, 10, -1], [1, -10, 25], [-25, 10, -25]]
