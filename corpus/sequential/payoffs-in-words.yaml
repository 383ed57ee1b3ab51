- id: bookshops-table-played-in-turn
  family: sequential
  source: model-written
  text: |
    Two bookshops are choosing a site. Weekly profits (in £00s, Folio's first) are:

                          Quill
                    Station     Market
    Folio  Station   3, 2        9, 6
           Market    7, 8        4, 3

    Quill's lease runs out earlier, so Quill chooses first, and Folio chooses only after seeing where Quill has gone. Draw the game tree and find the backward-induction outcome. Would Folio pay to go first?
  players: [Quill, Folio]
  tree:
    player: Quill
    moves:
      Station:
        player: Folio
        moves:
          Station: [2, 3]
          Market: [8, 7]
      Market:
        player: Folio
        moves:
          Station: [6, 9]
          Market: [3, 4]

- id: cement-capacity-leader-follower
  family: sequential
  source: model-written
  text: |
    Q.4 (b) Two cement manufacturers, Deccan and Malwa, are planning new plants. Deccan first decides to build a Large or a Small plant. After observing the decision of Deccan, Malwa decides to build a Large or a Small plant. If both build Large plants each suffers a loss of Rs. 12 crore. If both build Small plants each earns Rs. 30 crore. If one builds Large and the other Small, the firm with the Large plant earns Rs. 44 crore and the other earns Rs. 15 crore. Represent the game in extensive form and solve by backward induction. Is there a first mover advantage? (CO3, 8 Marks)
  players: [Deccan, Malwa]
  tree:
    player: Deccan
    moves:
      Large|Large plant:
        player: Malwa
        moves:
          Large|Large plant: [-12, -12]
          Small|Small plant: [44, 15]
      Small|Small plant:
        player: Malwa
        moves:
          Large|Large plant: [15, 44]
          Small|Small plant: [30, 30]

- id: ferry-lines-night-route
  family: sequential
  source: model-written
  text: |
    The game below is played in sequence. Nordline is making up its mind whether to add a night route. Annual earnings work out like this: If Nordline does add the route, Nordline will earn $35 million if Seabridge adds a night route too and $90 million if Seabridge opts not to add a night route. If Nordline doesn’t add a night route, Nordline will earn $15 million if Seabridge does add a night route and $55 million if Seabridge doesn’t add a night route. If Nordline does add a night route, then Seabridge will earn $30 million if it adds one too and just $20 million if it doesn’t add one. If Nordline does not add a night route, then Seabridge will earn $75 million if it adds a night route and just $45 million if it doesn’t add a night route. Build the tree and work backwards to see what happens.
  players: [Nordline, Seabridge]
  tree:
    player: Nordline
    moves:
      Add|Add a night route:
        player: Seabridge
        moves:
          Add|Add a night route: [35, 30]
          Not add|Not add a night route: [90, 20]
      Not add|Not add a night route:
        player: Seabridge
        moves:
          Add|Add a night route: [15, 75]
          Not add|Not add a night route: [55, 45]

- id: island-ferry-entry-fare-war
  family: sequential
  source: model-written
  text: |
    3. Calder Ferries has run the only crossing to the island since 1987 and carries some 210,000 passengers a year. A start-up, Puffin Lines, is deciding whether to enter the route or stay out. If Puffin stays out it earns nothing and Calder goes on making £9 million. If Puffin enters, Calder can either slash fares or keep fares unchanged. Slashing fares would leave Puffin with a loss of £2 million and Calder with a profit of just £1 million. With fares unchanged, Calder makes £5 million and Puffin £3 million.

    (a) Draw the game tree. [4 marks]
    (b) Calder's chairman tells the local paper that he will "never share the route". Should Puffin believe him? [6 marks]
  players: [Puffin Lines|Puffin, Calder Ferries|Calder]
  tree:
    player: Puffin Lines
    moves:
      Enter|Enter the route:
        player: Calder Ferries
        moves:
          Slash fares|Slash: [-2, 1]
          Keep fares unchanged|Keep fares|Unchanged: [3, 5]
      Stay out|Out: [0, 9]

- id: onion-trader-different-replies
  family: sequential
  source: model-written
  text: |
    UNIT – IV
    7. a) Define (i) subgame (ii) information set. (4M)
    b) A farmer of Nashik may sell his onion crop immediately or store it. Thereafter the trader takes his decision with full knowledge of the same. In case the farmer sells immediately, the trader can export or supply locally, the pay-offs to farmer and trader being Rs. 4 lakh and Rs. 3 lakh respectively under export and Rs. 4 lakh and Rs. 2 lakh respectively under local supply. In case the farmer stores, the trader can raise his bid or wait. Raising the bid fetches Rs. 6 lakh to the farmer and Rs. 1.5 lakh to the trader, while waiting fetches Rs. 2.5 lakh to the farmer and Rs. 1 lakh to the trader. Draw the tree and find the optimal decisions. (10M)
    (OR)
  players: [Farmer, Trader]
  tree:
    player: Farmer
    moves:
      Sell immediately|Sell:
        player: Trader
        moves:
          Export: [4, 3]
          Supply locally|Local supply: [4, 2]
      Store:
        player: Trader
        moves:
          Raise his bid|Raise bid|Raise the bid|Raise: [6, 1.5]
          Wait: [2.5, 1]

- id: quarries-output-price-formula
  family: sequential
  source: model-written
  text: |
    Stackelberg with two output levels. Two quarries sell identical gravel. Northpit, the leader, produces either 3 or 6 tons. Southpit observes Northpit's output and then produces either 2 or 4 tons. The market price per ton is P = 14 − Q, where Q is total output, and each quarry has a cost of $2 per ton. Payoffs are profits.
    (a) Calculate both profits at each terminal node and draw the tree.
    (b) How much does the leader produce?
  players: [Northpit, Southpit]
  tree:
    player: Northpit
    moves:
      3|3 tons:
        player: Southpit
        moves:
          2|2 tons: [21, 14]
          4|4 tons: [15, 20]
      6|6 tons:
        player: Southpit
        moves:
          2|2 tons: [24, 8]
          4|4 tons: [12, 8]

- id: ransomware-pay-then-unlock
  family: sequential
  source: model-written
  text: |
    Homework 6 Name: ______________ Section: ____ 1) A hacker has locked a clinic's files. The clinic can pay the ransom or rebuild from paper records. Rebuilding costs the clinic $80,000, and the hacker gets nothing. If the clinic pays, the hacker chooses whether to unlock the files or vanish. If he unlocks them, the clinic loses $30,000 and the hacker gains $28,000. If he vanishes, the clinic loses $110,000 and the hacker gains $30,000. a) Draw the game tree. (3 pts) b) Should the clinic pay? (2 pts) c) Suppose instead the hacker values his reputation at $5,000. Does your answer change? (2 pts) Show transcribed image text
  players: [Clinic, Hacker]
  tree:
    player: Clinic
    moves:
      Pay the ransom|Pay:
        player: Hacker
        moves:
          Unlock the files|Unlock: [-30000, 28000]
          Vanish: [-110000, 30000]
      Rebuild|Rebuild from paper records: [-80000, 0]

- id: streaming-prices-multiple-choice
  family: sequential
  source: model-written
  text: |
    Question 17 (1 point)
    Flixa announces its monthly price, high or low, and Vuely sets its own price, high or low, a week later after seeing the announcement. If Flixa prices high and Vuely prices high, Flixa earns $60 million and Vuely earns $50 million. If Flixa prices high and Vuely prices low, Flixa earns $20 million and Vuely earns $65 million. If Flixa prices low and Vuely prices high, Flixa earns $75 million and Vuely earns $10 million. If both price low, Flixa earns $35 million and Vuely earns $28 million. In the subgame perfect equilibrium, Flixa earns
    ○ A) $20 million.
    ○ B) $35 million.
    ○ C) $60 million.
    ○ D) $75 million.
  players: [Flixa, Vuely]
  tree:
    player: Flixa
    moves:
      High|Price high|High price:
        player: Vuely
        moves:
          High|Price high|High price: [60, 50]
          Low|Price low|Low price: [20, 65]
      Low|Price low|Low price:
        player: Vuely
        moves:
          High|Price high|High price: [75, 10]
          Low|Price low|Low price: [35, 28]

- id: suspects-questioned-one-after-other
  family: sequential
  source: model-written
  text: |
    Two forgers, Lenny and Mo, are questioned one after the other. Lenny is taken in first and either confesses or denies. The detective then tells Mo, truthfully, what Lenny said, and Mo confesses or denies in his turn. If both deny, each serves 2 years. If both confess, each serves 6 years. If only one confesses, he goes free while the other serves 9 years. Each wants as little time in prison as possible.

    Show this as a tree. Does taking turns get them out of the dilemma?
  players: [Lenny, Mo]
  tree:
    player: Lenny
    moves:
      Confess:
        player: Mo
        moves:
          Confess: [-6, -6]
          Deny: [0, -9]
      Deny:
        player: Mo
        moves:
          Confess: [-9, 0]
          Deny: [-2, -2]

- id: teenager-curfew-second-person
  family: sequential
  source: model-written
  text: |
    Suppose you are the parent of a sixteen-year-old. Your daughter moves first: she can come home on time or stay out late. If she comes home on time, you get a payoff of 10 and she gets 4. If she stays out late, you have to choose between grounding her and letting it go. Grounding her makes the whole house miserable, so you get 1 and she gets -3. If you let it go, you get 5 and she gets 9.

    a. Draw the game tree.
    b. You announce in advance that you will ground her. Is this a credible threat? Explain in 2-3 sentences.
  players: [Daughter|Your daughter, You|Parent]
  tree:
    player: Daughter
    moves:
      Come home on time|On time: [4, 10]
      Stay out late|Late:
        player: You
        moves:
          Ground her|Ground|Grounding her|Grounding: [-3, 1]
          Let it go|Letting it go: [9, 5]

- id: toolmaker-hold-up-broken-lines
  family: sequential
  source: model-written
  text: |
    11. A toolmaker must ?rst decide whether or not to invest in a press that
    is useful only for making one automaker's door panels. If the toolmaker does
    not invest, both ?rms earn zero. If it invests, the automaker then de-
    cides whether to honor the contract or renegotiate. Honoring the contract
    gives the toolmaker $300,000 and the automaker $500,000. If the auto-
    maker renegotiates, the toolmaker can give in or walk away. If it gives in, it

    CHAPTER 12   Strategy over Time   387

    loses $100,000 while the automaker earns $900,000. If it walks away, it loses
    $400,000 and the automaker earns nothing. Use a game tree to explain why
    the press may never be bought.
  players: [Toolmaker, Automaker]
  tree:
    player: Toolmaker
    moves:
      Invest:
        player: Automaker
        moves:
          Honor the contract|Honor: [300000, 500000]
          Renegotiate:
            player: Toolmaker
            moves:
              Give in: [-100000, 900000]
              Walk away: [-400000, 0]
      Not invest|Don't invest|Do not invest: [0, 0]

- id: two-drivers-north-or-south
  family: sequential
  source: model-written
  text: |
    Exercise IV: Two drivers play a game in stages. Driver 1 opens by picking north or south. Having seen Driver 1's turn, Driver 2 comes next with her own pick of north or south. The prots are these: if driver 1 heads north and driver 2 heads north too, both drivers collect $7 each. If 1 heads north and 2 heads south, they each collect$3. If 1 heads south and 2 heads south, they each collect $4. If 1 heads south and 2 heads north, 1 collects$12 and 2 collects \$6. List every Nash equilibrium, and say which one is Sub-game Perfect.
  players: [Driver 1|1, Driver 2|2]
  tree:
    player: Driver 1
    moves:
      North:
        player: Driver 2
        moves:
          North: [7, 7]
          South: [3, 3]
      South:
        player: Driver 2
        moves:
          North: [12, 6]
          South: [4, 4]

- id: you-open-a-laundrette
  family: sequential
  source: model-written
  text: |
    You are thinking of opening a laundrette on a street served by one established owner. At present you make $0, while the owner makes $14. If you open and the owner slashes prices, you will lose $3 and the owner will make $4. If the owner doesn't slash prices, you will each make a profit of $6.

    a. Show this situation as a tree.

    b. The game has more than one Nash equilibrium. List them.

    c. Which of them survives backward induction? Why?

    d. Supposing it were your own money, would you open? Give reasons.
  players: [You, Owner|Established owner]
  tree:
    player: You
    moves:
      Not open|Stay out: [0, 14]
      Open:
        player: Owner
        moves:
          Slash prices: [-3, 4]
          Not slash prices: [6, 6]

- id: you-publish-a-recipe-app
  family: sequential
  source: model-written
  text: |
    You have to settle whether or not to release a recipe app. If you release the app, your competitor will then need to settle whether or not to copy the app. If you don't release the app, you and your competitor will make $40 thousand each. If you release the app and your competitor copies it, you will lose $25 thousand and your competitor will make $130 thousand. If you release the app and your competitor does not copy, you will clear $300 thousand and your competitor will clear $0.
    a. Lay the game out as a tree.
    b. Is releasing the app wise?
    c. Does it matter that your competitor has "sworn" never to copy it?
    d. And if copyright made copying impossible?
  players: [You, Competitor|Your competitor]
  tree:
    player: You
    moves:
      Not release: [40, 40]
      Release:
        player: Competitor
        moves:
          Copy: [-25, 130]
          Not copy: [300, 0]

- id: budget-bill-veto-override
  family: sequential
  source: model-written
  known_gap: true
  text: |
    POLS 240, Problem Set 3

    The legislature can pass a transit bill or shelve it. Shelving it preserves the status quo, which the legislature values at 2 and the governor at 3. A bill that is passed goes to the governor, who signs or vetoes. If she signs, the legislature gets 5 and the governor 1. After a veto the legislature may give up (legislature 1, governor 4) or attempt an override. An override attempt succeeds 30% of the time, giving the legislature 6 and the governor -2; otherwise it fails, and the legislature gets -1 and the governor 5.

    Draw the game and solve it using expected utilities. Show your work.
  players: [Legislature, Governor]
  tree:
    player: Legislature
    moves:
      Pass|Pass a transit bill|Pass the bill:
        player: Governor
        moves:
          Sign: [5, 1]
          Veto:
            player: Legislature
            moves:
              Give up: [1, 4]
              Attempt an override|Override|Attempt override:
                player: chance
                probabilities: [3/10, 7/10]
                moves:
                  Succeeds|Success: [6, -2]
                  Fails|Failure: [-1, 5]
      Shelve|Shelve it: [2, 3]

- id: bus-drivers-pay-offer-strike
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Tutorial sheet 5, question 2

    Management at a bus depot opens the annual pay round by making either a generous offer or a mean offer. A generous offer is signed on the spot, and is worth 4 to management and 7 to the union. Faced with a mean offer, the union may accept (management 8, union 3) or strike. Once a strike is under way it is management's turn again: it can concede, in which case it gets 2 and the union gets 6, or hold out, which leaves management with 1 and the union with -2.

    Do have a go at drawing the tree before we meet on Thursday.
  players: [Management, Union]
  tree:
    player: Management
    moves:
      Generous offer|Generous: [4, 7]
      Mean offer|Mean:
        player: Union
        moves:
          Accept: [8, 3]
          Strike:
            player: Management
            moves:
              Concede: [2, 6]
              Hold out: [1, -2]

- id: designer-wage-and-effort-computed
  family: sequential
  source: model-written
  known_gap: true
  text: |
    An owner decides whether to hire a designer at a wage of $600. If she does not hire him, the owner earns $0 and the designer earns $250 from freelancing. If hired, the designer chooses to work hard or to shirk, and is paid the wage in either case. Hard work brings the owner revenue of $1,500 and costs the designer $200 in effort. Shirking brings in revenue of only $400 and costs him nothing. The owner's payoff is revenue minus the wage, and the designer's payoff is the wage minus his cost of effort.

    Draw the tree and find the equilibrium. Suggest a bonus scheme that would make both better off.
  players: [Owner, Designer]
  tree:
    player: Owner
    moves:
      Hire:
        player: Designer
        moves:
          Work hard|Hard work: [900, 400]
          Shirk: [-200, 600]
      Not hire|Don't hire|Do not hire: [0, 250]

- id: garage-sale-proceeds-ultimatum
  family: sequential
  source: model-written
  known_gap: true
  text: |
    need help w this one, due tonight!!

    Dana and Eli have $40 from a garage sale to divide. Dana moves first and can offer Eli $5, $15 or $20, keeping the rest for herself. Eli hears the offer and then accepts or rejects it. If he accepts the money is divided as proposed. If he rejects, their mom takes the money and both get nothing. Assume they only care about their own dollars.
    a) draw the extensive form
    b) how many pure strategies does Eli have (i put 2 and it was marked wrong)
  players: [Dana, Eli]
  tree:
    player: Dana
    moves:
      Offer $5|$5|5:
        player: Eli
        moves:
          Accept: [35, 5]
          Reject: [0, 0]
      Offer $15|$15|15:
        player: Eli
        moves:
          Accept: [25, 15]
          Reject: [0, 0]
      Offer $20|$20|20:
        player: Eli
        moves:
          Accept: [20, 20]
          Reject: [0, 0]

- id: investor-stake-tripled-trust
  family: sequential
  source: model-written
  known_gap: true
  text: |
    In a classroom experiment the Sender is handed $12 and the Receiver is handed nothing. The Sender can keep the money, which ends the game, or send all of it. Money that is sent is tripled by the instructor, so that the Receiver now holds $36. The Receiver then chooses either to share, returning half to the Sender, or to pocket the whole amount. Last semester 58% of Senders sent the money.

    Draw the extensive form with dollar payoffs. Is the class's behavior consistent with backward induction?
  players: [Sender, Receiver]
  tree:
    player: Sender
    moves:
      Keep|Keep the money: [12, 0]
      Send|Send all:
        player: Receiver
        moves:
          Share: [18, 18]
          Pocket|Pocket the whole amount: [0, 36]

- id: kayak-rentals-on-the-lake
  family: sequential
  source: model-written
  known_gap: true
  note: The one-shot game of part a.
  text: |
    At M Lake, there are two kayak outfitters, Pd and R. Promises to match a competitor's rate are banned. When the outfitters compete (with no agreement of any sort between them), each will hire out 40 kayaks a day at a rate of $12 a kayak and an average cost of $9 a kayak. With a collusive deal in place, each outfitter would hire out 25 kayaks a day at a rate of $18 and an average cost of $10. If one outfitter asks $12 and the other outfitter asks $18, the cheaper one will make a profit of $270, and the dearer one will make a profit of $45. Ripple sets its rate first, followed by Paddle.

    a. Say each outfitter has to set a rate once and keep it forever. Lay out the payoffs and forecast what happens.

    b. Say instead that rates can be reset every morning, and the season has 4 days left. Paddle declares that it will stay dear so long as R does. What happens now?
  players: [Ripple|R, Paddle|Pd]
  tree:
    player: Ripple
    moves:
      $12|Low price:
        player: Paddle
        moves:
          $12|Low price: [120, 120]
          $18|High price: [270, 45]
      $18|High price:
        player: Paddle
        moves:
          $12|Low price: [45, 270]
          $18|High price: [200, 200]

- id: landowner-advances-seed-money
  family: sequential
  source: model-written
  known_gap: true
  note: The game of part a; later parts vary it.
  text: |
    pls do part a A landowner has the choice between advancing 6 thousand \$ or not to advance anything, for

    anything, for a crop that is grown by a farmer. The farmer may afterwards either
    deliver, leading to a net gain of 3 thousand \$ for each side, or abscond with the advance
    so that the landowner looses the entire sum to the farmer. Where the landowner does
    not advance the gain is nil for both of them.
    In table form:
    Tenant
    deliver
    abscond
    Advance
    3.3
    -6 , 6
    Owner
    Don’t advance
    0,0
    0,0
    a) Suppose the owner gets to decide on advancing or not before the tenant
    decides how to behave. Give the tree and its subgame perfect
    outcome. Is that outcome efficient?
    b) Now let a court make the tenant repay the advance together with
    the lost gain whenever he absconds. How does the tree change?
    c) What if delivering turns out to cost the farmer either zero or 9?
  players: [Landowner|Owner, Farmer|Tenant]
  tree:
    player: Landowner
    moves:
      Advance:
        player: Farmer
        moves:
          Deliver: [3, 3]
          Abscond: [-6, 6]
      Don't advance: [0, 0]

- id: lowercase-landlord-boiler-repair
  family: sequential
  source: model-written
  known_gap: true
  text: |
    ok so the question is: tenant goes first and can complain or keep quiet about the boiler. keep quiet = tenant gets -2, landlord gets 6. if tenant complains the landlord can repair or ignore. repair gives tenant 4 and landlord 3. if landlord ignores then tenant can move out or stay, move out is -1 for tenant and -4 for landlord, stay is -3 for tenant and 6 for landlord. whats the subgame perfect eq?? i got (complain, repair) but my friend says thats not a full strategy
  players: [Tenant, Landlord]
  tree:
    player: Tenant
    moves:
      Complain:
        player: Landlord
        moves:
          Repair: [4, 3]
          Ignore:
            player: Tenant
            moves:
              Move out: [-1, -4]
              Stay: [-3, 6]
      Keep quiet: [-2, 6]

- id: matchsticks-take-one-or-two
  family: sequential
  source: model-written
  known_gap: true
  note: Forced last moves are left out.
  text: |
    There are four matchsticks on a table. Gita and Harsh move alternately, Gita going first. On each turn a player must remove 1 or 2 matchsticks. The player who removes the last matchstick wins and the other loses. Draw the complete game tree. Which player has a winning strategy? (6 M)
  players: [Gita, Harsh]
  tree:
    player: Gita
    moves:
      1|Remove 1|Take 1:
        player: Harsh
        moves:
          1|Remove 1|Take 1:
            player: Gita
            moves:
              1|Remove 1|Take 1: [-1, 1]
              2|Remove 2|Take 2: [1, -1]
          2|Remove 2|Take 2: [1, -1]
      2|Remove 2|Take 2:
        player: Harsh
        moves:
          1|Remove 1|Take 1: [1, -1]
          2|Remove 2|Take 2: [-1, 1]

- id: publisher-advance-counteroffer
  family: sequential
  source: model-written
  known_gap: true
  text: |
    A novelist has finished her second book, and her publisher has to make the first move. It can offer a large advance or a small one. She is sure to take a large advance, and then she ends up with 70 and the publisher with 30. If the advance is small she has three options: take it, self-publish, or make a counteroffer. Taking it gives her 40 and the publisher 60. Self-publishing gives her 35 and leaves the publisher empty-handed. Should she make a counteroffer, the publisher either agrees (55 for her, 40 for the publisher) or refuses (25 for her, 0 for the publisher).

    Which advance is offered? Support your answer with a game tree.
  players: [Publisher, Novelist]
  tree:
    player: Publisher
    moves:
      Large advance|Large: [30, 70]
      Small advance|Small:
        player: Novelist
        moves:
          Take it|Take: [60, 40]
          Self-publish: [0, 35]
          Make a counteroffer|Counteroffer:
            player: Publisher
            moves:
              Agree: [40, 55]
              Refuse: [0, 25]

- id: ransomware-and-the-hospital
  family: sequential
  source: model-written
  known_gap: true
  text: |
    There is a simple strategic logic behind the advice. A toy model is enough to show it. Play opens with the hackers choosing whether or not to attack. If they attack then the hospital's managers must choose whether or not to buy the key. The figures are the payoffs of the intruders and the hospital's managers. If the intruders do not attack then payoffs are 0. If they attack and the key is bought 60 passes from the hospital's managers to the gang. If they attack and the key is not bought then the intruders bear a minor cost of 5 while the hospital's managers bear a heavy cost of 140.
  players: [Hackers|Intruders, Managers|Hospital's managers]
  tree:
    player: Hackers
    moves:
      Not attack: [0, 0]
      Attack:
        player: Managers
        moves:
          Buy|Buy the key: [60, -60]
          Not buy|Not buy the key: [-5, -140]

- id: satellite-broadband-launch
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Think about the contest between Orbis and Skyreach over satellite broadband for ships. Skyreach already has its network in orbit, and Orbis is weighing up whether to launch one too. If Orbis holds back, it makes no profit at all, whereas Skyreach has the market to itself and clears $1.4 billion. If Orbis chooses to launch and put up a competing network, then Skyreach must choose whether to coexist quietly with Orbis or to start a discount campaign. In the case of quiet coexistence, each company will clear $450 million. If a discount campaign breaks out, each will be down $250 million because subscriptions will become so cheap that neither operator can pay for its rockets.

    Set out the tree diagram for this situation. Label everything
  players: [Orbis, Skyreach]
  tree:
    player: Orbis
    moves:
      Hold back|Not launch: [0, 1400]
      Launch:
        player: Skyreach
        moves:
          Coexist: [450, 450]
          Discount campaign: [-250, -250]

- id: sealed-envelope-of-vouchers
  family: sequential
  source: model-written
  known_gap: true
  text: |
    14) Priya and Lena take part in a classroom experiment. Priya is handed a sealed envelope holding eight \$20 vouchers and a letter knife. She may either open the envelope herself or she may pass it to Lena. Lena may either open the envelope herself or hand it back to the instructor of the class. If Priya opens the envelope herself, she will keep \$60 and Lena will keep \$40 while the remainder is forfeited. If Lena opens the envelope, they will be paid \$80 each. If Lena hands the envelope back to the instructor, she will be paid \$110, while Priya will not be paid anything.
  players: [Priya, Lena]
  tree:
    player: Priya
    moves:
      Open: [60, 40]
      Pass:
        player: Lena
        moves:
          Open: [80, 80]
          Hand back: [0, 110]

- id: senator-early-ads-ranked-outcomes
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Senator Whitlock must decide in January whether to run early ads or save her money. In March, knowing what she did, Mayor Ortega decides whether to challenge her or sit out. Whitlock's best outcome (payoff 4) is that she saves her money and Ortega sits out; next best (3) is that she runs ads and he sits out; then (2) that she runs ads and he challenges; and worst (1) that she saves her money and he challenges. Ortega gets 4 from challenging when she has saved her money, 1 from challenging when she has run ads, and 2 from sitting out whatever she has done.

    Draw the tree and use rollback to explain why incumbents advertise when no opponent is in sight.
  players: [Senator Whitlock|Whitlock, Mayor Ortega|Ortega]
  tree:
    player: Senator Whitlock
    moves:
      Run early ads|Run ads|Ads:
        player: Mayor Ortega
        moves:
          Challenge: [2, 1]
          Sit out: [3, 2]
      Save her money|Save money|Save:
        player: Mayor Ortega
        moves:
          Challenge: [1, 4]
          Sit out: [4, 2]

- id: sharing-three-concert-tickets
  family: sequential
  source: model-written
  known_gap: true
  note: A payoff is the number of tickets received.
  text: |
    Two cousins have to share 3 identical concert tickets. One cousin, P, puts a plan to Q about

    who gets what. Just three plans are permitted: all go to P, all go to Q, or P gets two tickets and Q gets one. Q may either agree to or veto the plan. If Q vetoes,nobody gets any ticket; if he agrees, the tickets are handed out as planned. Model this with a tree. Then model it with a table. *What is the number of strategies for Q? (a) 3 (b) 6 (c) 8 (d) Some other number. *What is the number of Subgame Perfect equilibria? (a) 1 (b) 2 (c) 4 (d) Some other number.
  players: [P, Q]
  tree:
    player: P
    moves:
      All go to P:
        player: Q
        moves:
          Agree: [3, 0]
          Veto: [0, 0]
      All go to Q:
        player: Q
        moves:
          Agree: [0, 3]
          Veto: [0, 0]
      P gets two and Q gets one:
        player: Q
        moves:
          Agree: [2, 1]
          Veto: [0, 0]

- id: slides-stop-or-pass-four-rounds
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Lecture 9 – Backward induction (slide 14/31)

    Example
    • Two players, Noor and Pavel, take turns. Noor starts.
    • Round 1: Noor can Stop (payoffs 2, 0) or Pass
    • Round 2: Pavel can Stop (payoffs 1, 4) or Pass
    • Round 3: Noor can Stop (payoffs 6, 3) or Pass
    • Round 4: Pavel can Stop (payoffs 5, 9) or Pass, in which case the game ends with payoffs 8, 8
    • Noor's payoff is always listed first

    What does theory predict? What would YOU do?
  players: [Noor, Pavel]
  tree:
    player: Noor
    moves:
      Stop: [2, 0]
      Pass:
        player: Pavel
        moves:
          Stop: [1, 4]
          Pass:
            player: Noor
            moves:
              Stop: [6, 3]
              Pass:
                player: Pavel
                moves:
                  Stop: [5, 9]
                  Pass: [8, 8]

- id: team-lunch-tiebreak
  family: sequential
  source: model-written
  known_gap: true
  text: |
    To mark the end of a project, a manager is treating her two
    analysts, Ines and Kofi, to lunch on Friday. Ines would rather eat at the
    noodle bar (N), whereas Kofi would rather eat at the taco stand (T).
    Each analyst gets 5 points of satisfaction from his/her favourite place and
    just 3 points of satisfaction from the other one. The manager gets 1 point
    of satisfaction at either of those two places. To settle it, the manager
    will first ask Ines to name a place, then ask Kofi once he has heard
    Ines’s answer. Each analyst may name the noodle bar (N) or the
    taco stand (T). If the two name the same place, everyone
    eats there. If they name different places, the manager
    breaks the tie. Being the boss, she has one more possibility: she
    may pick the noodle bar, the taco stand, or the spot she likes best,
    the salad counter (S). Ines and Kofi each get 0 points from the
    salad counter, and the manager gets 4 points from it. Since
    the manager values harmony in her team, she gets 6 bonus points
    if the analysts name the same place (whichever of the
    two that is).

    (a) Draw the tree for all three
    players, including payoffs.

    (b) Solve it by rollback, giving full
    strategies.

    (c) Count Kofi’s strategies.
  players: [Ines, Kofi, Manager]
  tree:
    player: Ines
    moves:
      Noodle bar|N:
        player: Kofi
        moves:
          Noodle bar|N: [5, 3, 7]
          Taco stand|T:
            player: Manager
            moves:
              Noodle bar|N: [5, 3, 1]
              Taco stand|T: [3, 5, 1]
              Salad counter|S: [0, 0, 4]
      Taco stand|T:
        player: Kofi
        moves:
          Noodle bar|N:
            player: Manager
            moves:
              Noodle bar|N: [5, 3, 1]
              Taco stand|T: [3, 5, 1]
              Salad counter|S: [0, 0, 4]
          Taco stand|T: [3, 5, 7]

- id: three-councillors-roll-call-vote
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Three councillors, Abbott, Bhatt and Cole, vote For or Against a rise in their own allowances. They vote aloud in that order, so each hears the earlier votes, and all three always vote. The rise passes if at least two vote For. If it passes, a councillor who voted Against gets 4 and one who voted For gets 3. If it fails, a councillor who voted Against gets 2 and one who voted For gets 1.

    Construct the game tree. Is it better to vote first or last? (15 marks)
  players: [Abbott, Bhatt, Cole]
  tree:
    player: Abbott
    moves:
      For:
        player: Bhatt
        moves:
          For:
            player: Cole
            moves:
              For: [3, 3, 3]
              Against: [3, 3, 4]
          Against:
            player: Cole
            moves:
              For: [3, 4, 3]
              Against: [1, 2, 2]
      Against:
        player: Bhatt
        moves:
          For:
            player: Cole
            moves:
              For: [4, 3, 3]
              Against: [2, 1, 2]
          Against:
            player: Cole
            moves:
              For: [2, 2, 1]
              Against: [2, 2, 2]

- id: token-calls-zero-sum-in-turn
  family: sequential
  source: model-written
  known_gap: true
  text: |
    5(a) In a two person zero sum game, Arun moves first and places a Red or a Green token on the table. Bala, having seen the token, calls High, Middle or Low. If the token is Red, Bala pays Arun Rs. 6 on calling High and Rs. 2 on calling Middle, but receives Rs. 3 from Arun on calling Low. If the token is Green, Arun pays Bala Rs. 1 on High, whereas Bala pays Arun Rs. 4 on Middle and Rs. 5 on Low. Draw the game tree and obtain the value of the game. [7]
  players: [Arun, Bala]
  tree:
    player: Arun
    moves:
      Red|Red token:
        player: Bala
        moves:
          High: [6, -6]
          Middle: [2, -2]
          Low: [-3, 3]
      Green|Green token:
        player: Bala
        moves:
          High: [-1, 1]
          Middle: [4, -4]
          Low: [5, -5]

- id: two-goats-and-a-lever
  family: sequential
  source: model-written
  known_gap: true
  text: |
    Old Goat (OG) and Young Goat (YG) share a long pen on a research farm. Their feed comes from a chute at one end, which opens only when a lever at the far end is pushed. For any feed to arrive, one of the goats has to trot the length of the pen and press the lever with its nose.

    A portion of feed is known to supply 16 units (u) of energy. The cost to OG of pressing the lever is 3 u but is only 1 u for YG. If both goats press the lever, OG wins the race back and eats 11 u leaving YG just 5 u of feed. If only YG presses the lever, OG has swallowed 14 u of the feed before YG returns leaving her just 2 u. If OG presses the lever, YG manages to eat 7 u of feed before OG can come back and finish the remaining 9 u of feed. If no goats press the lever, then no feed arrives, and both get 0 u.

    (a) Suppose OG chooses first whether to press the lever. YG sees what he did and then makes her choice. Show this as a tree.

    (b) Which outcome does backward induction predict?
  players: [OG|Old Goat, YG|Young Goat]
  tree:
    player: OG
    moves:
      Press:
        player: YG
        moves:
          Press: [8, 4]
          Not press|Wait: [6, 7]
      Not press|Wait:
        player: YG
        moves:
          Press: [14, 1]
          Not press|Wait: [0, 0]
