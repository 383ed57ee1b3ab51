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
  known_gap: true
  source: model-written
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

- id: roofer-unseen-felt
  family: sequential
  source: model-written
  text: |
    A roofer can turn a job down, do it properly, or cut corners. If he turns it down, he and the householder each get 1. Otherwise the householder, who knows that the job has been done but cannot see how, must either hire a surveyor or pay up. When the job is done properly, hiring a surveyor yields 4 for the roofer and 3 for the householder, whilst paying up yields 4 for the roofer and 5 for the householder. When corners are cut, hiring a surveyor yields -3 for the roofer and 2 for the householder, whilst paying up yields 7 for the roofer and -2 for the householder.

    (i) Draw the extensive form. (ii) How many subgames are there?
  players: [Roofer, Householder]
  tree:
    player: Roofer
    moves:
      Turn down|Turn the job down: [1, 1]
      Do it properly|Properly:
        player: Householder
        infoset: job-done
        moves:
          Hire a surveyor: [4, 3]
          Pay up: [4, 5]
      Cut corners:
        player: Householder
        infoset: job-done
        moves:
          Hire a surveyor: [-3, 2]
          Pay up: [7, -2]

- id: third-cannot-see-who
  family: sequential
  source: model-written
  text: |
    A complaint reaches a Clerk, who can Escalate it straight to the Director or Refer it to the Supervisor. The Supervisor, if it is referred, can Close it, giving (2, 2, 2), or Forward it to the Director. The Director cannot tell whether a complaint on her desk was escalated by the Clerk or forwarded by the Supervisor. She can Investigate or Dismiss. After Escalate, Investigate gives (4, 1, 3) and Dismiss gives (0, 0, 1). After Forward, Investigate gives (3, 5, 0) and Dismiss gives (1, 0, 2). Payoffs are in the order Clerk, Supervisor, Director. Show that the game has no proper subgames.
  players: [Clerk, Supervisor, Director]
  tree:
    player: Clerk
    moves:
      Escalate:
        player: Director
        infoset: desk
        moves:
          Investigate: [4, 1, 3]
          Dismiss: [0, 0, 1]
      Refer:
        player: Supervisor
        moves:
          Close: [2, 2, 2]
          Forward:
            player: Director
            infoset: desk
            moves:
              Investigate: [3, 5, 0]
              Dismiss: [1, 0, 2]
  known_gap: true

- id: hidden-marble
  family: sequential
  source: model-written
  text: |
    Behind her back, Lakshmi puts a marble in her left hand or her right hand. Afterwards Vinod, who has not seen this, guesses left or right. If he correctly guesses left, she pays him Rs. 2, and if he correctly guesses right, she pays him Rs. 5. For a wrong guess he pays her Rs. 3. Give the extensive form of the game and reduce it to normal form.
  players: [Lakshmi, Vinod]
  tree:
    player: Lakshmi
    moves:
      Left|Left hand:
        player: Vinod
        infoset: hand
        moves:
          Left|Guess left: [-2, 2]
          Right|Guess right: [3, -3]
      Right|Right hand:
        player: Vinod
        infoset: hand
        moves:
          Left|Guess left: [3, -3]
          Right|Guess right: [-5, 5]

- id: insurance-unseen-lock
  family: sequential
  source: model-written
  text: |
    An insurer offers a cyclist either Full cover or Basic cover. The cyclist, who knows which cover she has, then chooses Lock or No lock. With Basic cover the game stops there: Lock gives the insurer 2 and the cyclist 3, and No lock gives the insurer 1 and the cyclist 0. With Full cover the insurer moves once more, choosing Check or Trust without knowing whether she used the lock. After Lock, Check gives (3, 4) and Trust gives (5, 4). After No lock, Check gives (2, -2) and Trust gives (-3, 6). The insurer's payoff is first in each pair. Identify the proper subgames.
  players: [Insurer, Cyclist]
  tree:
    player: Insurer
    moves:
      Full cover|Full:
        player: Cyclist
        moves:
          Lock:
            player: Insurer
            infoset: full-cover
            moves:
              Check: [3, 4]
              Trust: [5, 4]
          No lock:
            player: Insurer
            infoset: full-cover
            moves:
              Check: [2, -2]
              Trust: [-3, 6]
      Basic cover|Basic:
        player: Cyclist
        moves:
          Lock: [2, 3]
          No lock: [1, 0]
  known_gap: true

- id: restorer-hidden-materials
  family: sequential
  source: model-written
  text: |
    A restorer first decides whether to decline a commission, to use oak, or to use veneer. If he declines, the game is over and payoffs are (1, 1), the restorer's being listed first. Otherwise the collector must choose Pay or Dispute. She knows that the commission was not declined but cannot tell whether oak or veneer was used. Oak followed by Pay gives (4, 5), and oak followed by Dispute gives (0, 2). Veneer followed by Pay gives (7, -2), and veneer followed by Dispute gives (-3, 1).

    How many proper subgames are there?
  players: [Restorer, Collector]
  tree:
    player: Restorer
    moves:
      Decline: [1, 1]
      Oak|Use oak:
        player: Collector
        infoset: material
        moves:
          Pay: [4, 5]
          Dispute: [0, 2]
      Veneer|Use veneer:
        player: Collector
        infoset: material
        moves:
          Pay: [7, -2]
          Dispute: [-3, 1]

- id: tax-return-unseen
  family: sequential
  source: model-written
  text: |
    In April a shopkeeper files either an Honest or a False return. In June the inspector, without knowing which kind was filed, chooses Audit or Skip. An honest return that is audited gives the shopkeeper -1 and the inspector -2. An honest return that is skipped gives both 0. A false return that is audited gives the shopkeeper -9 and the inspector 5, while a false return that is skipped gives the shopkeeper 4 and the inspector -4. Draw the extensive form, taking care over the information sets.
  players: [Shopkeeper, Inspector]
  tree:
    player: Shopkeeper
    moves:
      Honest:
        player: Inspector
        infoset: return
        moves:
          Audit: [-1, -2]
          Skip: [0, 0]
      'False':
        player: Inspector
        infoset: return
        moves:
          Audit: [-9, 5]
          Skip: [4, -4]

- id: three-player-blind-third
  family: sequential
  source: model-written
  text: |
    4. Player 1 plays Across or Down. After Across, Player 2 plays Continue or Drop. Continue ends the game with payoffs (2, 2, 2). Player 3 is called upon to move after Down and also after Drop, and does not know which of the two has occurred. She plays L or R. After Down, L gives (5, 1, 3) and R gives (0, 0, 1). After Drop, L gives (4, 6, 0) and R gives (1, 0, 2). Find the pure Nash equilibria. Which are sequential?
  players: [Player 1, Player 2, Player 3]
  tree:
    player: Player 1
    moves:
      Across:
        player: Player 2
        moves:
          Continue: [2, 2, 2]
          Drop:
            player: Player 3
            infoset: third
            moves:
              L: [4, 6, 0]
              R: [1, 0, 2]
      Down:
        player: Player 3
        infoset: third
        moves:
          L: [5, 1, 3]
          R: [0, 0, 1]

- id: hidden-pebble
  family: sequential
  source: model-written
  text: |
    Meena hides a pebble in her Left or Right hand behind her back. Arjun, who has not seen which, then guesses Left or Right. If he guesses correctly, Meena pays him Rs. 4 when the pebble is in the left hand and Rs. 2 when it is in the right. If he guesses wrongly, he pays Meena Rs. 3. Show the game in extensive form, indicating the information set of Arjun.
  players: [Meena, Arjun]
  tree:
    player: Meena
    moves:
      Left:
        player: Arjun
        infoset: guess
        moves:
          Left: [-4, 4]
          Right: [3, -3]
      Right:
        player: Arjun
        infoset: guess
        moves:
          Left: [3, -3]
          Right: [-2, 2]

- id: first-mover-left-guessing
  family: sequential
  source: model-written
  text: |
    Consider the game in which Player 1 first chooses Quit or Play. Quit yields (1, 3). After Play, Player 2 chooses X or Y. Then Player 1, without observing Player 2's choice, chooses G or H. The payoffs are (4, 0) after X and G, (0, 2) after X and H, (-1, 5) after Y and G, and (2, 1) after Y and H. How many information sets does Player 1 have? Find the subgame perfect equilibrium, allowing mixed strategies.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Quit: [1, 3]
      Play:
        player: Player 2
        moves:
          X:
            player: Player 1
            infoset: last
            moves:
              G: [4, 0]
              H: [0, 2]
          Y:
            player: Player 1
            infoset: last
            moves:
              G: [-1, 5]
              H: [2, 1]

- id: film-coproduction
  family: sequential
  source: model-written
  text: |
    The studio Lumen first decides whether to Sign a co-production deal with Kestrel or Decline. Declining gives Lumen 4 and Kestrel 2. If the deal is signed, the two studios simultaneously choose whether to develop a Comedy or a Thriller. Two comedies pay Lumen 6 and Kestrel 3; two thrillers pay Lumen 3 and Kestrel 6; and if their choices differ the project collapses and both get 0. Draw the game with its information sets. How many subgames has it? What does forward induction suggest?
  players: [Lumen, Kestrel]
  tree:
    player: Lumen
    moves:
      Sign:
        player: Lumen
        moves:
          Comedy:
            player: Kestrel
            infoset: genre
            moves: {Comedy: [6, 3], Thriller: [0, 0]}
          Thriller:
            player: Kestrel
            infoset: genre
            moves: {Comedy: [0, 0], Thriller: [3, 6]}
      Decline: [4, 2]

- id: translator-unseen-effort
  family: sequential
  source: model-written
  text: |
    A publisher can commission a freelance translator or shelve the book. Shelving it gives the publisher 0 and the translator 1. If commissioned, the translator works either carefully or hastily. The publisher then decides whether to proofread or print directly, but does so without knowing how the translator worked. With careful work, proofreading gives the publisher 4 and the translator 3, and printing directly gives them 6 and 3. With hasty work, proofreading gives them 1 and -1, and printing directly gives them -4 and 5.

    Draw the extensive form, taking care over information sets. (10 points)
  players: [Publisher, Translator]
  tree:
    player: Publisher
    moves:
      Commission:
        player: Translator
        moves:
          Carefully|Careful|Work carefully:
            player: Publisher
            infoset: manuscript
            moves: {Proofread: [4, 3], Print directly|Print: [6, 3]}
          Hastily|Hasty|Work hastily:
            player: Publisher
            infoset: manuscript
            moves: {Proofread: [1, -1], Print directly|Print: [-4, 5]}
      Shelve|Shelve the book: [0, 1]

- id: convoy-partial-sighting
  family: sequential
  source: model-written
  text: |
    Q7. In a naval exercise Blue sails by the North, Middle or South channel. Red's radar shows whether Blue has taken the North channel, but it cannot distinguish Middle from South. Red then launches either Aircraft or Submarines. The game is zero-sum, and the figures that follow are the points Blue wins from Red. North: 2 against aircraft, -1 against submarines. Middle: -3 against aircraft, 4 against submarines. South: 5 against aircraft, -2 against submarines. Draw the game in extensive form and state how many pure strategies each side has. (14 marks)
  players: [Blue, Red]
  tree:
    player: Blue
    moves:
      North:
        player: Red
        moves: {Aircraft: [2, -2], Submarines: [-1, 1]}
      Middle:
        player: Red
        infoset: not-north
        moves: {Aircraft: [-3, 3], Submarines: [4, -4]}
      South:
        player: Red
        infoset: not-north
        moves: {Aircraft: [5, -5], Submarines: [-2, 2]}
  known_gap: true
