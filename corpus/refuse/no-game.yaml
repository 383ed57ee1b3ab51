- id: refuse-assignment-problem
  family: refuse
  source: model-written
  note: An assignment problem. It has two names, two options and four numbers, but the foreman is the only decision maker.
  text: |
    Two mechanics, Suresh and Anil, are to be assigned one job each, Welding or Painting. If Suresh does Welding he takes 7 hours, and if Suresh does Painting he takes 4 hours. If Anil does Welding he takes 5 hours, and if Anil does Painting he takes 9 hours. Write the cost matrix and use the Hungarian method to help the foreman minimise the total time.
  refuse: no-game

- id: refuse-furniture-linear-programme
  family: refuse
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
  source: model-written
  known_gap: true
  note: A news report of past events with two firms and gain and loss words, but no outcomes for combinations of choices.
  text: |
    Shares in Marlow Retail gained 4% on Tuesday after the chain cut prices on 300 lines, while its rival Denby Stores lost 2%. Denby, which chose to hold prices last spring, gained 11 shops in 2023 and lost 3 in 2024. "This is not a zero-sum game," its chief executive told analysts. "If both of us invest in the high street, everyone wins." Marlow reports its half-year results on 14 November.
  refuse: no-game
