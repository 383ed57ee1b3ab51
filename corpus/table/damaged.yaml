- id: table-refusals-short-first-row
  family: refuse
  source: model-written
  text: |
    Solve the game.
       B1 B2
    A1 5
    A2 3 8
    A3 1 2
  refuse: missing

- id: table-refusals-short-last-row
  family: refuse
  source: model-written
  text: |
    Solve the game.
       B1 B2
    A1 5 4
    A2 3 8
    A3 1
  refuse: missing

- id: table-refusals-empty-cell
  family: refuse
  source: model-written
  text: |
    | | L | R |
    | U | 1,2 | |
    | D | 3,4 | 5,6 |
  refuse: missing

- id: table-refusals-symbol-in-pair
  family: refuse
  source: model-written
  text: |
    For which x is (U, L) an equilibrium?
      L R
    U (x, 2) (0, 0)
    D (1, 1) (3, 4)
  refuse: missing

- id: table-refusals-symbol-in-bare-pair
  family: refuse
  source: model-written
  text: |
    For which x is (U, L) an equilibrium?
      L R
    U 3, x 0, 0
    D 1, 1 3, 4
  refuse: missing

- id: table-refusals-question-mark
  family: refuse
  source: model-written
  text: |
    Solve the game.
       B1 B2 B3
    A1 5 ? 2
    A2 3 8 1
  refuse: missing

- id: table-refusals-no-shape
  family: refuse
  source: model-written
  text: |
    Solve the game with payoff matrix 3 -2 4 -1 4 2
  refuse: ambiguous

- id: table-refusals-decimal-or-pair
  family: refuse
  source: model-written
  text: |
    Find the saddle point.
       B1 B2
    A1 0,5 1,5
    A2 2,5 0,25
  refuse: ambiguous
