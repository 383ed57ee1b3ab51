- id: budget-unobserved
  family: sequential
  source: model-written
  note: One information set, so the normal form is 2 x 2.
  text: |
    Player 1 first proposes either a High budget or a Low budget. Player 2 then decides to Accept or Amend, but cannot observe which budget was proposed. (High, Accept) pays (4, 1), (High, Amend) pays (1, 2), (Low, Accept) pays (3, 3) and (Low, Amend) pays (0, 2).
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      High|High budget:
        player: Player 2
        infoset: vote
        moves:
          Accept: [4, 1]
          Amend: [1, 2]
      Low|Low budget:
        player: Player 2
        infoset: vote
        moves:
          Accept: [3, 3]
          Amend: [0, 2]

- id: caterer-ingredients-unseen-by-client
  family: sequential
  source: model-written
  known_gap: true
  text: |
    A caterer first buys either fresh or frozen fish for a wedding. Later that day the planner, who does not know what the caterer bought, decides whether to inspect the kitchen or trust the caterer. Payoffs (caterer, planner) are as follows. Fresh and inspect: (4, 3). Fresh and trust: (4, 5). Frozen and inspect: (-3, 2). Frozen and trust: (7, -1).
    Draw the extensive form, being careful about information sets. How many subgames are there?
  players: [Caterer, Planner]
  tree:
    player: Caterer
    moves:
      Fresh|Fresh fish:
        player: Planner
        infoset: fish
        moves:
          Inspect|Inspect the kitchen: [4, 3]
          Trust|Trust the caterer: [4, 5]
      Frozen|Frozen fish:
        player: Planner
        infoset: fish
        moves:
          Inspect|Inspect the kitchen: [-3, 2]
          Trust|Trust the caterer: [7, -1]

- id: duet-outside-option-then-simultaneous
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Ines first decides whether to play Solo or form a Duo with Jamal. If she plays Solo, she gets 5 and Jamal gets 2. If she forms a Duo, then Ines and Jamal simultaneously choose which programme to rehearse, Jazz or Folk. If both choose Jazz, Ines gets 8 and Jamal gets 3. If both choose Folk, Ines gets 3 and Jamal gets 8. If they choose differently, each gets 0.

    1. Write down the extensive form.
    2. Find all pure-strategy SPE. Which survives forward induction?
  players: [Ines, Jamal]
  tree:
    player: Ines
    moves:
      Solo|Play Solo: [5, 2]
      Duo|Form a Duo:
        player: Ines
        moves:
          Jazz:
            player: Jamal
            infoset: duo
            moves:
              Jazz: [8, 3]
              Folk: [0, 0]
          Folk:
            player: Jamal
            infoset: duo
            moves:
              Jazz: [0, 0]
              Folk: [3, 8]

- id: three-players-last-cannot-tell
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Question 2 [30 marks]. There are three players. Player 1 begins by choosing Left or Right. If Left is chosen, Player 3 is called on to move. If Right is chosen, Player 2 chooses Quit, which ends the game with payoffs (2, 3, 2), or Continue, after which Player 3 is called on to move. Player 3 chooses Up or Down without knowing whether she was reached through Left or through Right and Continue. After Left, Up yields (5, 1, 0) and Down yields (0, 2, 4). After Continue, Up yields (1, 6, 3) and Down yields (4, 0, 1). Payoffs are listed in player order.

    (a) Draw the game. [8]
    (b) Explain why every Nash equilibrium is subgame perfect. [7]
    (c) Find a weak perfect Bayesian equilibrium. [15]
  players: [Player 1|1, Player 2|2, Player 3|3]
  tree:
    player: Player 1
    moves:
      Left:
        player: Player 3
        infoset: third
        moves:
          Up: [5, 1, 0]
          Down: [0, 2, 4]
      Right:
        player: Player 2
        moves:
          Quit: [2, 3, 2]
          Continue:
            player: Player 3
            infoset: third
            moves:
              Up: [1, 6, 3]
              Down: [4, 0, 1]

- id: toy-poker-raise-or-fold
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Example 3 (a toy poker). A fair coin decides whether Rosa is dealt a High card or a Low card. Rosa looks at the card; Stefan does not see it. Rosa may then Fold, and pay Stefan £2, or Raise. If she raises, Stefan may Concede, and pay Rosa £2, or Call. If he calls, he pays Rosa £5 when the card is High, and she pays him £5 when it is Low.

    Draw the tree, showing Stefan's information set. How often should Rosa bluff?
  players: [Rosa, Stefan]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      High|High card:
        player: Rosa
        moves:
          Fold: [-2, 2]
          Raise:
            player: Stefan
            infoset: raised
            moves:
              Concede: [2, -2]
              Call: [5, -5]
      Low|Low card:
        player: Rosa
        moves:
          Fold: [-2, 2]
          Raise:
            player: Stefan
            infoset: raised
            moves:
              Concede: [2, -2]
              Call: [-5, 5]
