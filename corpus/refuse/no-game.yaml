- id: refuse-assignment-problem
  family: refuse
  source: model-written
  note: An assignment problem. It has two names, two options and four numbers, but the foreman is the only decision
    maker.
  text: |
    Two mechanics, Suresh and Anil, are to be assigned one job each, Welding or Painting. If Suresh does Welding he takes 7 hours, and if Suresh does Painting he takes 4 hours. If Anil does Welding he takes 5 hours, and if Anil does Painting he takes 9 hours. Write the cost matrix and use the Hungarian method to help the foreman minimise the total time.
  refuse: no-game

- id: refuse-furniture-linear-programme
  family: refuse
  known_gap: true
  source: model-written
  note: A product-mix LP for one firm, worded with "if ... it gains" and "strategy".
  text: |
    Ashby Joinery makes tables and chairs in two workshops, Cutting and Finishing. If it makes a table, it gains £45 and uses 3 hours in Cutting and 2 hours in Finishing. If it makes a chair, it gains £20 and uses 1 hour in Cutting and 4 hours in Finishing. Cutting has 90 hours available each week and Finishing has 120. Formulate a linear programme to find the strategy that maximises profit.
  refuse: no-game

- id: refuse-theory-short-notes
  family: refuse
  source: model-written
  note: Bookwork questions about game theory; no particular game is described.
  text: |
    Q6. Answer any two of the following. (2 × 5 = 10 marks)
    (a) Define a two-person zero-sum game. If Player A gains, what happens to Player B?
    (b) Distinguish between pure and mixed strategies with reference to a 2 × 2 payoff matrix.
    (c) State 3 assumptions and 4 limitations of the theory of games.
  refuse: no-game

- id: refuse-transportation-problem
  family: refuse
  source: model-written
  note: A transportation cost table with one decision maker; rows and columns are not opposing players.
  text: |
    A company has three plants and three warehouses. The unit transportation costs (in Rs.) are given below. Obtain an initial basic feasible solution by Vogel's approximation method and test it for optimality.

              W1   W2   W3   Supply
    P1         6    4    9     50
    P2         3    8    7     40
    P3         5    2   10     60
    Demand    30   70   50
  refuse: no-game

- id: warehouses-to-stores-transportation-problem
  family: refuse
  source: model-written
  text: |
    4(a) A retail chain supplies three stores from two warehouses. Unit transport costs in rupees are given below.

              S1   S2   S3   Supply
    W1         6    9    4     120
    W2         8    5    7      80
    Demand    70   90   40

    Obtain an initial basic feasible solution by Vogel's approximation method and test it for optimality. (10 marks)
  refuse: no-game

- id: refuse-business-news-prose
  family: refuse
  known_gap: true
  source: model-written
  note: A news report of past events with two firms and gain and loss words, but no outcomes for combinations of
    choices.
  text: |
    Shares in Marlow Retail gained 4% on Tuesday after the chain cut prices on 300 lines, while its rival Denby Stores lost 2%. Denby, which chose to hold prices last spring, gained 11 shops in 2023 and lost 3 in 2024. "This is not a zero-sum game," its chief executive told analysts. "If both of us invest in the high street, everyone wins." Marlow reports its half-year results on 14 November.
  refuse: no-game

- id: essay-on-equilibrium
  family: refuse
  source: model-written
  text: |
    Section C. Answer ONE question.
    8. "A Nash equilibrium tells us where two players might stay, but not how they get there." Discuss, with reference to at least 2 experimental studies. (50 marks)
  refuse: no-game

- id: transport-problem
  family: refuse
  source: model-written
  text: |
    Obtain an initial basic feasible solution by Vogel's approximation method. Cell entries are unit costs of shipping.
             W1  W2  W3  Supply
    Plant 1   6   4   9    50
    Plant 2   3   8   5    70
    Demand   40  35  45
  refuse: no-game

- id: monopolist-only
  family: refuse
  source: model-written
  text: |
    A monopolist sells season passes to two groups, students and adults. If it charges $40 it sells 300 passes, and if it charges $60 it sells 180. Marginal cost is $10. Which price gives the higher profit, and what is the price elasticity of demand between the two points?
  refuse: no-game
  known_gap: true

- id: office-hours-notice
  family: refuse
  source: model-written
  text: |
    Week 8 announcements
    • Problem set 4 (zero-sum games, 3 questions) is due Thursday at 5 pm
    • If you submit late you lose 10 points; if you and your partner both submit, only one copy is marked
    • Midterm: Room 214, bring a calculator
    • Next week: mixed strategies and the minimax theorem
  refuse: no-game
  known_gap: true

- id: eoq-inventory-question
  family: refuse
  source: model-written
  text: |
    Q.3 Two warehouses, A and B, stock the same bearing. A has an annual demand of 9,000 units and B of 4,000 units. Ordering cost is Rs. 150 per order and holding cost is Rs. 3 per unit per year. Find the optimal ordering strategy for each warehouse and the total annual cost. (10 marks)
  refuse: no-game
  known_gap: true

- id: essay-on-focal-points
  family: refuse
  source: model-written
  text: |
    Week 7 seminar. "Nash equilibrium tells us where players will stay, not how they get there." Discuss with reference to two coordination problems of your choice. Your essay should not exceed 1,500 words and counts for 25% of the module mark.
  refuse: no-game

- id: match-report-not-a-game
  family: refuse
  source: model-written
  text: |
    In Saturday's game Rovers beat United 3–1. Rovers chose to attack from the start and scored after 4 and 19 minutes; United switched strategy at half time and pulled one back. Rovers now have 41 points from 22 matches. How many points per match have they averaged?
  refuse: no-game
  known_gap: true

- id: monopolist-one-decision
  family: refuse
  source: model-written
  text: |
    A monopolist faces demand P = 80 − 2Q and has a constant marginal cost of $16. (a) Find the profit-maximizing price and quantity. (b) Compute the deadweight loss. (c) Would a two-part tariff be a better pricing strategy?
  refuse: no-game
  known_gap: true

- id: essay-on-minimax
  family: refuse
  source: model-written
  text: |
    Q.1 Attempt any two: (a) Explain the terms saddle point and value of a game. (b) State the assumptions underlying two-person zero-sum games. (c) Discuss 3 applications of game theory in marketing. (2 × 5 = 10)
  refuse: no-game

- id: newsvendor-eoq
  family: refuse
  source: model-written
  text: |
    A dealer sells 4,800 tyres a year. The ordering cost is Rs. 150 per order and the holding cost is Rs. 16 per tyre per annum. Two suppliers, A and B, quote the same price. Find the economic order quantity and the number of orders per year.
  refuse: no-game

- id: forum-what-is-a-subgame
  family: refuse
  source: model-written
  text: |
    Midterm is on the 14th and I still don't get subgames. In lecture 6 the prof said that player 1 moves first and player 2 moves second "but that doesn't mean anything unless 2 observes it". Then she said every game has at least 1 subgame. Could someone explain in plain English why a subgame can't cut through an information set? Not asking about any particular problem, just the idea.
  refuse: no-game

- id: job-shop-sequence
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Five jobs are to be processed first on machine A and then on machine B, no passing being allowed. The processing times in hours on machine A are 5, 1, 9, 3 and 10, and on machine B are 2, 6, 7, 8 and 4 respectively. Determine the sequence which minimises the total elapsed time. Also find the idle time of each machine.
  refuse: no-game

- id: essay-on-commitment
  family: refuse
  source: model-written
  text: |
    Section B. Answer ONE question (40 marks).

    5. "The player who moves first always does at least as well as the player who moves second." Discuss, with reference to the models of price and quantity leadership covered in weeks 4 and 5. Your answer should define a subgame and distinguish between a threat and a promise.
  refuse: no-game

- id: essay-on-commitment-2
  family: refuse
  source: model-written
  text: |
    Essay question. "In a sequential game, the player who moves first can never do worse than the player who moves second." Discuss, with reference to backward induction, commitment and the value of information. You may illustrate your answer with examples of your own. (1,500 words)
  refuse: no-game

- id: book-recommendation
  family: refuse
  source: model-written
  text: |
    Has anyone taken the second-year game theory module? I got 62 in micro and 71 in stats, and I'm choosing between that and labour economics. My friend Nash (really) says the exam is all 2x2 matrices. Which textbook should I get?
  refuse: no-game

- id: monopolist-only-2
  family: refuse
  source: model-written
  text: |
    A monopolist faces demand P = 80 − 2Q and has a constant marginal cost of $8. It can charge a single price or use a two-part tariff. Find the profit-maximizing quantity under each and the deadweight loss.
  refuse: no-game
  known_gap: true

- id: history-paragraph
  family: refuse
  source: model-written
  text: |
    Lecture 1: a little history. Von Neumann proved the minimax theorem in 1928, and with Morgenstern he published a book on the subject in 1944. Nash's thesis followed in 1950. For next week, read chapters 1 and 2 and think of one strategic situation from your own life.
  refuse: no-game

- id: transportation-table
  family: refuse
  source: model-written
  text: |
    Obtain an initial basic feasible solution by Vogel's approximation method.
            W1   W2   W3   Supply
    F1      8    6    10   40
    F2      9    12   7    60
    Demand  30   45   25
  refuse: no-game

- id: office-hours-post
  family: refuse
  source: model-written
  text: |
    Quick question before Thursday's quiz: when the TA draws a dashed line between 2 nodes, does that mean player 2 moves first, or that she can't see what player 1 did? And do we lose points if we write the payoffs as (2nd mover, 1st mover)? I got 14/20 last time and I think that was why.
  refuse: no-game

- id: two-clerks-queue
  family: refuse
  known_gap: true
  source: model-written
  text: |
    Q.2 Two clerks, Anand and Beatrice, staff the counter of a post office. Customers arrive in a Poisson stream at 18 per hour and join a single line. Each clerk serves at an exponential rate of 12 per hour. If both are busy, the customer waits; if both are free, the customer picks one at random. Find (a) the probability that both are idle and (b) the mean waiting time in the queue. (10 marks)
  refuse: no-game
  note: A queueing problem with no strategic choices or payoffs.
