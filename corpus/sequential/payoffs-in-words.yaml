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
  known_gap: true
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
  known_gap: true

- id: garage-sale-proceeds-ultimatum
  family: sequential
  source: model-written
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
  known_gap: true

- id: investor-stake-tripled-trust
  family: sequential
  source: model-written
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
  known_gap: true

- id: kayak-rentals-on-the-lake
  family: sequential
  source: model-written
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
  known_gap: true

- id: landowner-advances-seed-money
  family: sequential
  source: model-written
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
  known_gap: true

- id: lowercase-landlord-boiler-repair
  family: sequential
  source: model-written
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
  known_gap: true

- id: publisher-advance-counteroffer
  family: sequential
  source: model-written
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
  known_gap: true

- id: satellite-broadband-launch
  family: sequential
  source: model-written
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
  known_gap: true
  source: model-written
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
  known_gap: true

- id: slides-stop-or-pass-four-rounds
  family: sequential
  source: model-written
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
  known_gap: true

- id: three-councillors-roll-call-vote
  family: sequential
  source: model-written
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
  known_gap: true

- id: token-calls-zero-sum-in-turn
  family: sequential
  source: model-written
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
  known_gap: true
  source: model-written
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

- id: ferry-to-the-island
  family: sequential
  source: model-written
  text: |
    3. (12 points) Northsound Ferries is the only carrier to Heron Island and earns $9 million a year. Kestrel Marine is deciding whether to start a rival service. If Kestrel stays away it earns nothing and Northsound keeps its $9 million. If Kestrel starts the service, Northsound can either add sailings or keep its timetable. Adding sailings leaves Northsound with $2 million and causes Kestrel to lose $1.5 million. Keeping the timetable gives Northsound $5 million and Kestrel $3 million.

    a) Draw the game tree.
    b) Northsound's CEO tells a newspaper that she will "fill the sound with boats." Is the threat credible?
  players: [Kestrel Marine|Kestrel, Northsound Ferries|Northsound]
  tree:
    player: Kestrel Marine
    moves:
      Stay away|Not start: [0, 9]
      Start the service|Start|Start a rival service:
        player: Northsound Ferries
        moves:
          Add sailings: [-1.5, 2]
          Keep timetable|Keep its timetable: [3, 5]

- id: sugar-mill-union
  family: sequential
  source: model-written
  text: |
    Q.5 (b) The workers' union of a sugar mill has first to decide whether to demand a bonus or to remain silent. In case it remains silent, the pay-off is Rs. 10 lakhs to the union and Rs. 80 lakhs to the management. In case the demand is made, the management may concede or refuse the same. On conceding, the union gets Rs. 25 lakhs and the management Rs. 65 lakhs. On refusal, the union may either strike or withdraw. A strike results in a loss of Rs. 5 lakhs to the union while the management gets only Rs. 30 lakhs; withdrawal gives Rs. 8 lakhs and Rs. 80 lakhs to the union and the management respectively. Represent in extensive form and solve by roll-back method. [7 Marks]
  players: [Union|Workers' union, Management]
  tree:
    player: Union
    moves:
      Remain silent: [10, 80]
      Demand a bonus|Demand:
        player: Management
        moves:
          Concede: [25, 65]
          Refuse:
            player: Union
            moves:
              Strike: [-5, 30]
              Withdraw: [8, 80]

- id: forum-tripled-envelope
  family: sequential
  source: model-written
  text: |
    hi, stuck on this from my behavioural econ class. Mina has $8 and Jonah has nothing. Mina can keep the money or send all of it to Jonah. if she sends it the experimenter triples it. then Jonah can either split it equally with her or pocket the whole lot. both only care about how much cash they walk out with. my TA says Mina should just keep it but that seems so wasteful?? can someone draw the tree
  players: [Mina, Jonah]
  tree:
    player: Mina
    moves:
      Keep|Keep the money: [8, 0]
      Send:
        player: Jonah
        moves:
          Split|Split equally: [12, 12]
          Pocket|Pocket the whole lot: [0, 24]
  known_gap: true

- id: cement-leader-follower
  family: sequential
  source: model-written
  text: |
    Two cement works, Alder and Birch, supply one town. Alder first commits to an output of 3 or 6 tonnes. Birch observes Alder's output and then produces 2 or 4 tonnes. The price per tonne is P = 14 - Q, where Q is total output, and each firm has a cost of 2 per tonne. Each firm's payoff is its profit. Write down the extensive form and find the Stackelberg outcome.
  players: [Alder, Birch]
  tree:
    player: Alder
    moves:
      3|3 tonnes:
        player: Birch
        moves:
          2|2 tonnes: [21, 14]
          4|4 tonnes: [15, 20]
      6|6 tonnes:
        player: Birch
        moves:
          2|2 tonnes: [24, 8]
          4|4 tonnes: [12, 8]

- id: chocolate-coins-offer
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Grandma leaves 12 chocolate coins on the table. Tess must offer her brother Leo either 2, 4 or 6 of them, keeping the rest for herself. Leo hears the offer and accepts or rejects it. If he accepts, the coins are divided as proposed. If he rejects, Grandma takes them all back and neither child gets any. Each child cares only about his or her own number of coins. What does Tess offer?
  players: [Tess, Leo]
  tree:
    player: Tess
    moves:
      2|Offer 2:
        player: Leo
        moves:
          Accept: [10, 2]
          Reject: [0, 0]
      4|Offer 4:
        player: Leo
        moves:
          Accept: [8, 4]
          Reject: [0, 0]
      6|Offer 6:
        player: Leo
        moves:
          Accept: [6, 6]
          Reject: [0, 0]

- id: tyre-makers-table
  family: sequential
  source: model-written
  text: |
    The table shows annual profits (in $ millions) for two tire makers. Gripwell's profit is the first number in each cell.

                              Roadstar
                        Rebate      No rebate
    Gripwell  Warranty   12, 9        20, 7
              Standard    8, 15       17, 16

    Suppose that instead of moving at the same time, Roadstar announces its choice first, and Gripwell chooses after hearing the announcement, which is binding. Draw the game tree and find the outcome.
  players: [Roadstar, Gripwell]
  tree:
    player: Roadstar
    moves:
      Rebate:
        player: Gripwell
        moves:
          Warranty: [9, 12]
          Standard: [15, 8]
      No rebate:
        player: Gripwell
        moves:
          Warranty: [7, 20]
          Standard: [16, 17]

- id: you-and-the-deposit
  family: sequential
  source: model-written
  text: |
    You are moving out of your apartment. You can scrub the place or leave it dirty. If you leave it dirty, your payoff is -400 and your landlord's is 100, and that is the end of it. If you scrub, your landlord decides whether to return your deposit or withhold it. Returning it gives you -50 and her 0. If she withholds it, you can go to small claims court, which gives you -150 and her -300, or give up, which gives you -450 and her 400.

    A. Draw the tree. B. Should you scrub?
  players: [You, Landlord]
  tree:
    player: You
    moves:
      Leave it dirty|Leave dirty: [-400, 100]
      Scrub:
        player: Landlord
        moves:
          Return|Return deposit: [-50, 0]
          Withhold:
            player: You
            moves:
              Go to small claims court|Court: [-150, -300]
              Give up: [-450, 400]

- id: duet-or-solo
  family: sequential
  source: model-written
  text: |
    Imogen first decides whether to perform solo or to form a duo with Callum. Going solo ends the game with 3 for Imogen and 2 for Callum. If she forms the duo, Imogen and Callum simultaneously choose which programme to rehearse, Jazz or Folk. If both rehearse Jazz, Imogen gets 5 and Callum 2. If both rehearse Folk, Imogen gets 2 and Callum 5. If they rehearse different programmes, both get 0.

    Find all the pure-strategy subgame perfect equilibria. Which of them survives forward induction?
  players: [Imogen, Callum]
  tree:
    player: Imogen
    moves:
      Solo|Perform solo: [3, 2]
      Duo|Form a duo:
        player: Imogen
        moves:
          Jazz:
            player: Callum
            infoset: rehearsal
            moves:
              Jazz: [5, 2]
              Folk: [0, 0]
          Folk:
            player: Callum
            infoset: rehearsal
            moves:
              Jazz: [0, 0]
              Folk: [2, 5]

- id: zero-sum-passes
  family: sequential
  source: model-written
  text: |
    Example 12.9. In a war exercise, Blue commander first moves his convoy by the Valley or by the Plateau. Red commander, on being informed of this by his scouts, selects one of the actions Ambush, Shell or Wait. The game is zero-sum. For the Valley, the gains to Blue are -6, -1 and 4 for Ambush, Shell and Wait respectively. For the Plateau the corresponding gains to Blue are 2, -3 and 5. Draw the game tree and obtain the value of the game.
  players: [Blue|Blue commander, Red|Red commander]
  tree:
    player: Blue
    moves:
      Valley:
        player: Red
        moves:
          Ambush: [-6, 6]
          Shell: [-1, 1]
          Wait: [4, -4]
      Plateau:
        player: Red
        moves:
          Ambush: [2, -2]
          Shell: [-3, 3]
          Wait: [5, -5]

- id: custom-mould-holdup
  family: sequential
  source: model-written
  text: |
    A plastics supplier can build a custom mold for a toy company at a cost of $30,000, or not build it, in which case neither firm gains or loses anything. The parts from the mold are worth $90,000 to the toy company and nothing to anybody else. Once the mold is built, the toy company can honor the agreed price of $55,000 or renegotiate, in which case it pays only $20,000. The parts are delivered either way, and the supplier has no other costs. Compute each firm's net gain at every terminal node. Will the mold be built?
  players: [Supplier|Plastics supplier, Toy company]
  tree:
    player: Supplier
    moves:
      Not build: [0, 0]
      Build:
        player: Toy company
        moves:
          Honor|Honor the agreed price: [25000, 35000]
          Renegotiate: [-10000, 70000]
  known_gap: true

- id: toddler-in-the-shop
  family: sequential
  source: model-written
  text: |
    Every parent knows this one. At the checkout the child either whines or keeps quiet. Quiet is worth 2 to the child and 5 to the father. Faced with whining, the father can buy the sweets (6 for the child, 1 for himself) or stand firm. If he stands firm, it is the child's turn again: she can throw a tantrum, which leaves them both at -4, or sulk, which is worth 0 to her and 3 to him. Should the father be worried about the tantrum?
  players: [Child, Father]
  tree:
    player: Child
    moves:
      Keep quiet|Quiet: [2, 5]
      Whine:
        player: Father
        moves:
          Buy the sweets|Buy: [6, 1]
          Stand firm:
            player: Child
            moves:
              Throw a tantrum|Tantrum: [-4, -4]
              Sulk: [0, 3]

- id: four-matches
  family: sequential
  source: model-written
  text: |
    There are four matchsticks on a table. Olga and Piet move alternately, with Olga going first. A move consists of removing one or two matchsticks. Whoever removes the last matchstick wins, and the other player loses. Draw the complete game tree. Who has a winning strategy?
  players: [Olga, Piet]
  tree:
    player: Olga
    moves:
      1|One|Remove 1|Take 1:
        player: Piet
        moves:
          1|One|Remove 1|Take 1:
            player: Olga
            moves:
              1|One|Remove 1|Take 1: [-1, 1]
              2|Two|Remove 2|Take 2: [1, -1]
          2|Two|Remove 2|Take 2: [1, -1]
      2|Two|Remove 2|Take 2:
        player: Piet
        moves:
          1|One|Remove 1|Take 1: [1, -1]
          2|Two|Remove 2|Take 2: [-1, 1]
  note: Forced last moves are left out.
  known_gap: true

- id: tariff-latex
  family: sequential
  source: model-written
  text: |
    \item Country $H$ chooses either \emph{Tariff} or \emph{Free trade}. Country $F$ observes the choice. Under Free trade the game ends with $u_H = 6$, $u_F = 6$. After a Tariff, $F$ may \emph{Retaliate}, \emph{Appeal} or \emph{Acquiesce}. Retaliate yields $u_H = 1$, $u_F = 2$; Appeal yields $u_H = 5$, $u_F = 4$; and Acquiesce yields $u_F = 3$, $u_H = 9$. Derive the normal form and find all Nash equilibria.
  players: [Country H|H, Country F|F]
  tree:
    player: Country H
    moves:
      Free trade: [6, 6]
      Tariff:
        player: Country F
        moves:
          Retaliate: [1, 2]
          Appeal: [5, 4]
          Acquiesce: [9, 3]

- id: sealed-menu
  family: sequential
  source: model-written
  text: |
    On Monday the caterer orders either Fish or Lamb. On Tuesday the sommelier, without being told what was ordered, picks White or Red. Fish with White pays the caterer 6 and the sommelier 5. Fish with Red pays them 1 and 0 respectively. Lamb with White pays 2 to each. Lamb with Red pays the caterer 4 and the sommelier 8.

    (a) Draw the extensive form, taking care over the information sets.
    (b) How would your answer change if the sommelier could read the order book?
  players: [Caterer, Sommelier]
  tree:
    player: Caterer
    moves:
      Fish:
        player: Sommelier
        infoset: order
        moves:
          White: [6, 5]
          Red: [1, 0]
      Lamb:
        player: Sommelier
        infoset: order
        moves:
          White: [2, 2]
          Red: [4, 8]

- id: striker-contract
  family: sequential
  source: model-written
  text: |
    A football club offers its striker either a flat contract or a bonus contract. The striker sees the contract and then trains hard or coasts. Training hard brings the club revenue of 20 and costs the striker 3 in effort; coasting brings revenue of 10 and costs him nothing. The flat contract pays a wage of 6 regardless. The bonus contract pays 9 if he trains hard and 4 if he coasts. The club's payoff is revenue minus the wage, and the striker's is the wage minus his effort cost. Which contract will be offered?
  players: [Club|Football club, Striker]
  tree:
    player: Club
    moves:
      Flat contract|Flat:
        player: Striker
        moves:
          Train hard: [14, 3]
          Coast: [4, 6]
      Bonus contract|Bonus:
        player: Striker
        moves:
          Train hard: [11, 6]
          Coast: [6, 4]
  known_gap: true

- id: told-backwards-bakery
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Crumb & Co. will choose between a morning delivery and an evening delivery, but only after it has seen which of the two its rival Ovenfresh has taken. If both deliver in the morning, Ovenfresh earns $300 a week and Crumb & Co. earns $200. If both deliver in the evening, each earns $150. If they choose different times, the bakery with the morning slot earns $600 and the one with the evening slot earns $350. Draw the tree. Who is better off, the leader or the follower?
  players: [Ovenfresh, Crumb & Co.|Crumb]
  tree:
    player: Ovenfresh
    moves:
      Morning|Morning delivery:
        player: Crumb & Co.
        moves:
          Morning|Morning delivery: [300, 200]
          Evening|Evening delivery: [600, 350]
      Evening|Evening delivery:
        player: Crumb & Co.
        moves:
          Morning|Morning delivery: [350, 600]
          Evening|Evening delivery: [150, 150]

- id: art-thieves-in-turn
  family: sequential
  source: model-written
  text: |
    Two art thieves, Dex and Marlo, are questioned one after the other. Dex is asked first and can talk or stay silent. The detective truthfully tells Marlo what Dex did, and Marlo then makes the same choice. If both stay silent, each serves 2 years. If both talk, each serves 7 years. If just one talks, he serves 1 year and the other serves 11. Each wants as little time in prison as possible. Does taking turns get them out of the dilemma?
  players: [Dex, Marlo]
  tree:
    player: Dex
    moves:
      Talk:
        player: Marlo
        moves:
          Talk: [-7, -7]
          Stay silent|Silent: [-1, -11]
      Stay silent|Silent:
        player: Marlo
        moves:
          Talk: [-11, -1]
          Stay silent|Silent: [-2, -2]

- id: vaccine-licence
  family: sequential
  source: model-written
  text: |
    Helixa must decide whether to fund a research project. Without the project Helixa earns 0 and its competitor Genmor earns 50. A funded project succeeds 20% of the time. If it fails, Helixa loses 25 and Genmor still earns 50. If it succeeds, Genmor, which sees the result, chooses whether to license the discovery or to imitate it. Licensing gives Helixa 160 and Genmor 30; imitating gives Helixa 70 and Genmor 35. All figures are millions of euros. Should Helixa fund the project?
  players: [Helixa, Genmor]
  tree:
    player: Helixa
    moves:
      Not fund: [0, 50]
      Fund:
        player: chance
        probabilities: [1/5, 4/5]
        moves:
          Succeeds|Success:
            player: Genmor
            moves:
              License: [160, 30]
              Imitate: [70, 35]
          Fails|Failure: [-25, 50]

- id: ranked-border-crisis
  family: sequential
  source: model-written
  text: |
    Arvonia can seize a disputed island or leave it alone. If it seizes the island, Belmark can blockade or protest. If Belmark blockades, Arvonia can retreat or fight. There are thus four outcomes: status quo (Arvonia leaves it alone), annexation (Belmark protests), climb-down (Arvonia retreats) and war (Arvonia fights). Arvonia ranks them, from best to worst: annexation, status quo, climb-down, war. Belmark ranks them: climb-down, status quo, annexation, war. Using 4 for a country's best outcome down to 1 for its worst, draw the tree and solve.
  players: [Arvonia, Belmark]
  tree:
    player: Arvonia
    moves:
      Leave it alone|Leave alone|Leave: [3, 3]
      Seize:
        player: Belmark
        moves:
          Protest: [4, 2]
          Blockade:
            player: Arvonia
            moves:
              Retreat: [2, 4]
              Fight: [1, 1]
  known_gap: true

- id: terminal-history-list
  family: sequential
  source: model-written
  text: |
    The editor moves first (Commission or Decline). After Commission the author chooses Deliver or Delay, and after Delay the editor chooses Extend or Cancel. All moves are observed.

    | History                    | Editor | Author |
    |----------------------------|--------|--------|
    | Decline                    | 0      | 0      |
    | Commission, Deliver        | 8      | 5      |
    | Commission, Delay, Extend  | 3      | 7      |
    | Commission, Delay, Cancel  | -2     | -1     |

    Find the backward induction solution.
  players: [Editor, Author]
  tree:
    player: Editor
    moves:
      Decline: [0, 0]
      Commission:
        player: Author
        moves:
          Deliver: [8, 5]
          Delay:
            player: Editor
            moves:
              Extend: [3, 7]
              Cancel: [-2, -1]
  known_gap: true

- id: tractor-price
  family: sequential
  source: model-written
  text: |
    Gurpreet owns a used tractor which is worth Rs. 40,000 to him and Rs. 70,000 to his neighbour Mohan. Gurpreet quotes a price of either Rs. 50,000 or Rs. 65,000. Mohan then buys or declines. If there is a sale, Gurpreet's pay-off is the price less his own valuation and Mohan's is his valuation less the price; otherwise both pay-offs are nil. Construct the game tree and determine the price at which the tractor is sold.
  players: [Gurpreet, Mohan]
  tree:
    player: Gurpreet
    moves:
      50000|Rs. 50,000|50,000:
        player: Mohan
        moves:
          Buy: [10000, 20000]
          Decline: [0, 0]
      65000|Rs. 65,000|65,000:
        player: Mohan
        moves:
          Buy: [25000, 5000]
          Decline: [0, 0]
  known_gap: true

- id: three-flatmates-router
  family: sequential
  source: model-written
  text: |
    The router in a shared flat has died. Ana, Bo and Cy come home in that order, and each in turn can either fix it or ignore it. As soon as somebody fixes it the game is over. A working router is worth 5 to each of the three, but the person who fixes it bears a cost of 2. If all three ignore it, everyone gets 0. Who fixes the router in the subgame perfect equilibrium?
  players: [Ana, Bo, Cy]
  tree:
    player: Ana
    moves:
      Fix: [3, 5, 5]
      Ignore:
        player: Bo
        moves:
          Fix: [5, 3, 5]
          Ignore:
            player: Cy
            moves:
              Fix: [5, 5, 3]
              Ignore: [0, 0, 0]
  known_gap: true

- id: pdf-brewery-capacity
  family: sequential
  source: model-written
  text: |
    4. An established brewery ﬁrst chooses whether to Expand or Hold its
    capacity. A microbrewery observes this and chooses Enter or Stay Out.
    If the microbrewery stays out it earns zero, and the brewery earns 18 if

    Industrial Organisation, Lent Term                          Page 2 of 3

    it expanded and 24 if it held. If the microbrewery enters after Expand,
    the brewery earns 7 and the microbrewery −3. If it enters after Hold, the
    proﬁts are 11 for the brewery and 6 for the microbrewery. Show that the
    brewery invests in capacity that it would not want without the threat.
  players: [Brewery|Established brewery, Microbrewery]
  tree:
    player: Brewery
    moves:
      Expand:
        player: Microbrewery
        moves:
          Enter: [7, -3]
          Stay Out: [18, 0]
      Hold:
        player: Microbrewery
        moves:
          Enter: [11, 6]
          Stay Out: [24, 0]

- id: scrub-jay-cache
  family: sequential
  source: model-written
  text: |
    BIOL 318 discussion question. A crow comes upon a jay guarding a food cache. The crow can approach or fly on. If it flies on, the jay keeps the cache (fitness payoff 10) and the crow gets nothing. If the crow approaches, the jay either flees, so that the crow gets the 10 and the jay nothing, or defends. Against a defending jay the crow can back off (crow -1, jay 9) or attack (crow 2, jay -6). What does backward induction predict?
  players: [Crow, Jay]
  tree:
    player: Crow
    moves:
      Fly on: [0, 10]
      Approach:
        player: Jay
        moves:
          Flee: [10, 0]
          Defend:
            player: Crow
            moves:
              Back off: [-1, 9]
              Attack: [2, -6]

- id: streaming-rights-bid
  family: sequential
  source: model-written
  text: |
    Use the following information to answer questions 17 and 18. StreamBox is considering making a documentary channel. Cablevue, the local cable provider, will respond by either bundling its own channels or leaving its packages unchanged. Should StreamBox launch and Cablevue bundle, StreamBox suffers a $40 million loss and Cablevue's profit is $110 million. Should StreamBox launch and Cablevue leave its packages unchanged, they earn $65 million and $140 million, respectively. If StreamBox does not launch, Cablevue has no decision to make and earns $220 million, while StreamBox breaks even.

    17. In the rollback equilibrium, StreamBox earns
    A) $0.  B) $65 million.  C) $140 million.  D) a loss.
    18. True or false: Cablevue's threat to bundle is credible.
  players: [StreamBox, Cablevue]
  tree:
    player: StreamBox
    moves:
      Not launch: [0, 220]
      Launch:
        player: Cablevue
        moves:
          Bundle: [-40, 110]
          Leave packages unchanged|Leave unchanged|Unchanged: [65, 140]

- id: detergent-market-share
  family: sequential
  source: model-written
  text: |
    Two detergent companies, Ujala Chem and Safed Ltd., share the entire market between them. Ujala Chem will first launch its campaign on either Television or Hoardings. After studying the same, Safed Ltd. will reply with Coupons or Free samples. With Television, the market share of Ujala Chem will be 55% against Coupons and 48% against Free samples. With Hoardings it will be 42% against Coupons and 60% against Free samples. The balance share goes to Safed Ltd. Taking the market shares as pay-offs of the two companies, draw the game tree and find the optimal decisions. (M.B.A., Nov. 2017)
  players: [Ujala Chem, Safed Ltd.|Safed]
  tree:
    player: Ujala Chem
    moves:
      Television:
        player: Safed Ltd.
        moves:
          Coupons: [55, 45]
          Free samples: [48, 52]
      Hoardings:
        player: Safed Ltd.
        moves:
          Coupons: [42, 58]
          Free samples: [60, 40]

- id: me-and-my-boss
  family: sequential
  source: model-written
  text: |
    ok so I tried to model my own life for the class project lol. I go first: ask for a raise or say nothing. say nothing = I get 3, boss gets 7. if I ask, my boss either agrees (me 6, boss 5) or refuses. if she refuses I can quit (me 2, boss 0) or stay (me 1, boss 8). backward induction says I'd quit, so she agrees, so I ask?? feels too easy. did I set it up right
  players: [I|Me, Boss|My boss]
  tree:
    player: I
    moves:
      Say nothing: [3, 7]
      Ask for a raise|Ask:
        player: Boss
        moves:
          Agree: [6, 5]
          Refuse:
            player: I
            moves:
              Quit: [2, 0]
              Stay: [1, 8]

- id: melting-gelato
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Paola and Quentin are bargaining over 10 scoops of gelato. Paola proposes either a Fair split (5 scoops each) or a Greedy split (8 for her, 2 for him). Quentin can accept or reject either proposal. If he accepts, the split is carried out. If he rejects, so much gelato melts during the argument that each ends up with only 3 scoops. Payoffs are scoops eaten. Find the subgame perfect equilibrium, remembering to say what Quentin does at both of his nodes.
  players: [Paola, Quentin]
  tree:
    player: Paola
    moves:
      Fair|Fair split:
        player: Quentin
        moves:
          Accept: [5, 5]
          Reject: [3, 3]
      Greedy|Greedy split:
        player: Quentin
        moves:
          Accept: [8, 2]
          Reject: [3, 3]

- id: pdf-whistleblower
  family: sequential
  source: model-written
  text: |
    We consider a stylised model of internal report-
    ing (cf. Section 2.1). The manager moves ﬁrst and
    either falsiﬁes the accounts or reports honestly. Hon-
    est reporting yields a payoff of 2 to each player. Hav-
    ing observed a falsiﬁcation, the accountant may
    look away, in which case the manager obtains 7
    and the accountant 1, or blow the whistle. In the
    latter event the manager chooses between resigning
    (−3 for the manager, 4 for the accountant) and retal-
    iating (−5 and −2, respectively).
  players: [Manager, Accountant]
  tree:
    player: Manager
    moves:
      Report honestly: [2, 2]
      Falsify|Falsify the accounts:
        player: Accountant
        moves:
          Look away: [7, 1]
          Blow the whistle:
            player: Manager
            moves:
              Resign: [-3, 4]
              Retaliate: [-5, -2]

- id: wholesale-retail-markup
  family: sequential
  source: model-written
  text: |
    A kettle manufacturer sets a wholesale price of £10 or £16. The retailer, knowing the wholesale price, sets a retail price of £20 or £28. At a retail price of £20 the shop sells 100 kettles, and at £28 it sells 50. Each kettle costs the manufacturer £4 to make; the retailer's only cost is the wholesale price. Both maximise profit. Draw the tree with the profits at the end of each branch, and explain what is meant by double marginalisation.
  players: [Manufacturer|Kettle manufacturer, Retailer]
  tree:
    player: Manufacturer
    moves:
      10|£10:
        player: Retailer
        moves:
          20|£20: [600, 1000]
          28|£28: [300, 900]
      16|£16:
        player: Retailer
        moves:
          20|£20: [1200, 400]
          28|£28: [600, 600]
  known_gap: true

- id: odd-total-in-turn
  family: sequential
  source: model-written
  text: |
    Player A calls out one of the numbers 1, 2 or 3. Player B, having heard it, calls out 1 or 2. If the total of the two numbers is odd, B pays A that total in rupees; if it is even, A pays B that total. Draw the tree of the game and show that B can always win.
  players: [Player A|A, Player B|B]
  tree:
    player: Player A
    moves:
      '1':
        player: Player B
        moves:
          '1': [-2, 2]
          '2': [3, -3]
      '2':
        player: Player B
        moves:
          '1': [3, -3]
          '2': [-4, 4]
      '3':
        player: Player B
        moves:
          '1': [-4, 4]
          '2': [5, -5]

- id: two-suitors-for-a-firm
  family: sequential
  source: model-written
  text: |
    Vantage Capital decides whether to bid for a software company or to pass. If it passes, Vantage gets 0, the Board gets 4 and Whitehorse gets 0. If Vantage bids, the Board either recommends the bid or resists. Recommending gives Vantage 6, the Board 3 and Whitehorse 0. If the Board resists, Whitehorse, a possible white knight, decides whether to step in or stand aside. When it steps in, Whitehorse gets 2, the Board gets 5 and Vantage gets -1. When it stands aside, Vantage gets 4, the Board gets -2, and Whitehorse gets 0. Solve this three-player game.
  players: [Vantage Capital|Vantage, Board, Whitehorse]
  tree:
    player: Vantage Capital
    moves:
      Pass: [0, 4, 0]
      Bid:
        player: Board
        moves:
          Recommend: [6, 3, 0]
          Resist:
            player: Whitehorse
            moves:
              Step in: [-1, 5, 2]
              Stand aside: [4, -2, 0]

- id: food-truck-then-matrix
  family: sequential
  source: model-written
  text: |
    A food truck chooses In or Out. With Out, the truck gets 1 and the diner gets 9. With In, the two play the following simultaneous-move game, in which the truck picks the row and its payoff is listed first:

                      Diner
                   Cheap     Fancy
    Truck  Tacos   -1, 2     5, 4
           Sushi    3, 6    -2, 1

    Draw the whole game in extensive form and find its subgame perfect equilibria.
  players: [Truck|Food truck, Diner]
  tree:
    player: Truck
    moves:
      Out: [1, 9]
      In:
        player: Truck
        moves:
          Tacos:
            player: Diner
            infoset: menu
            moves:
              Cheap: [-1, 2]
              Fancy: [5, 4]
          Sushi:
            player: Diner
            infoset: menu
            moves:
              Cheap: [3, 6]
              Fancy: [-2, 1]

- id: weekend-plans
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Hannah leaves work early, heads for either the bowling alley or the theatre, and texts Idris to tell him where she is. Idris then goes to one of the two. If they are both at the bowling alley, Hannah's utility is 7 and Idris's is 4; if they are both at the theatre these numbers are reversed. If they end up in different places, each has a utility of 1. Represent this as a game in extensive form. Does Hannah gain from leaving early?
  players: [Hannah, Idris]
  tree:
    player: Hannah
    moves:
      Bowling alley|Bowling:
        player: Idris
        moves:
          Bowling alley|Bowling: [7, 4]
          Theatre: [1, 1]
      Theatre:
        player: Idris
        moves:
          Bowling alley|Bowling: [1, 1]
          Theatre: [4, 7]

- id: tannery-effluent
  family: sequential
  source: model-written
  text: |
    A tannery may either treat its effluent or discharge it untreated. Thereafter the Pollution Board, which does not come to know what the tannery has done, decides to inspect or not to inspect. Treatment costs the tannery Rs. 4 lakh. An inspection costs the Board Rs. 1 lakh. If untreated discharge is inspected, the tannery pays a fine of Rs. 10 lakh, which is received by the Board. If untreated discharge is not inspected, the Board suffers a loss of Rs. 6 lakh and the tannery pays nothing. There are no other gains or losses. Give the extensive form, clearly showing the information set.
  players: [Tannery, Pollution Board|Board]
  tree:
    player: Tannery
    moves:
      Treat:
        player: Pollution Board
        infoset: effluent
        moves:
          Inspect: [-4, -1]
          Not inspect: [-4, 0]
      Discharge|Discharge untreated:
        player: Pollution Board
        infoset: effluent
        moves:
          Inspect: [-10, 9]
          Not inspect: [0, -6]

- id: senate-war-chest
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Mayor Okafor is up for re-election. In the spring she decides whether to Fundraise or Relax. In the summer Councilman Reyes, having read her campaign finance filings, decides whether to Run or Sit out. Okafor's best outcome (10) is to relax and have Reyes sit out; she gets 7 if she fundraises and he sits out, 4 if she fundraises and he runs, and 2 if she relaxes and he runs. Reyes gets 5 whenever he sits out. If he runs, he gets 8 against a mayor who relaxed but only 1 against one who fundraised. Why do safe incumbents raise so much money?
  players: [Okafor|Mayor Okafor, Reyes|Councilman Reyes]
  tree:
    player: Okafor
    moves:
      Fundraise:
        player: Reyes
        moves:
          Run: [4, 1]
          Sit out: [7, 5]
      Relax:
        player: Reyes
        moves:
          Run: [2, 8]
          Sit out: [10, 5]

- id: doubling-jar
  family: sequential
  source: model-written
  text: |
    A jar starts with $4 in it. Kim moves first and can Take or Pass. Whoever takes gets three quarters of the money in the jar, the other player gets the remaining quarter, and the game ends. Every time someone passes, the money in the jar doubles and the turn goes to the other player. The order of turns is Kim, Lars, Kim. If Kim passes on that third turn, the money doubles one last time and is shared equally. Draw the tree with dollar payoffs.
  players: [Kim, Lars]
  tree:
    player: Kim
    moves:
      Take: [3, 1]
      Pass:
        player: Lars
        moves:
          Take: [2, 6]
          Pass:
            player: Kim
            moves:
              Take: [12, 4]
              Pass: [16, 16]
  known_gap: true

- id: band-and-label
  family: sequential
  source: model-written
  text: |
    The Paper Lanterns, an indie band, can self-release their album or sign with a label. Self-releasing earns the band $25k, and the label gets zilch. Sign, and the ball is in the label's court: it can promote the record or bury it. Promotion means $80k for the band and $60k for the label. Burying it leaves the band with a measly $5k, while the label pockets $70k from a tax write-off. Look forward and reason back: should they sign?
  players: [The Paper Lanterns|Paper Lanterns|Band, Label]
  tree:
    player: The Paper Lanterns
    moves:
      Self-release: [25, 0]
      Sign|Sign with a label:
        player: Label
        moves:
          Promote: [80, 60]
          Bury: [5, 70]

- id: pay-rise-roll-call
  family: sequential
  source: model-written
  text: |
    Three trustees, Adams, Baker and Chen, vote openly and in that order, For or Against, on a rise in their own allowances. All three always vote. The rise passes if at least two vote For. Each trustee gains 3 if the rise passes and nothing if it does not; in addition, anybody who votes For loses 1 through bad publicity, whether or not it passes. Draw the tree. Would you rather vote first or last?
  players: [Adams, Baker, Chen]
  tree:
    player: Adams
    moves:
      For:
        player: Baker
        moves:
          For:
            player: Chen
            moves:
              For: [2, 2, 2]
              Against: [2, 2, 3]
          Against:
            player: Chen
            moves:
              For: [2, 3, 2]
              Against: [-1, 0, 0]
      Against:
        player: Baker
        moves:
          For:
            player: Chen
            moves:
              For: [3, 2, 2]
              Against: [0, -1, 0]
          Against:
            player: Chen
            moves:
              For: [0, 0, -1]
              Against: [0, 0, 0]
  known_gap: true

- id: late-essay
  family: sequential
  source: model-written
  text: |
    A lecturer has announced that late essays get no marks. A student hands in on time or late. On time: student 4, lecturer 4. Late: the lecturer has to enforce the rule or waive it. Waive: student 6, lecturer 2. Enforce: the student then accepts the mark (student −3, lecturer 3) or appeals (student −1, lecturer −2). Is the lecturer's announcement credible? Explain in no more than 150 words.
  players: [Student, Lecturer]
  tree:
    player: Student
    moves:
      On time|Hand in on time: [4, 4]
      Late|Hand in late:
        player: Lecturer
        moves:
          Waive: [6, 2]
          Enforce:
            player: Student
            moves:
              Accept|Accept the mark: [-3, 3]
              Appeal: [-1, -2]

- id: gym-changes-from-baseline
  family: sequential
  source: model-written
  text: |
    IronWorks Gym currently makes $200,000 a year. FlexFit is deciding whether or not to open across the street; it makes nothing if it doesn't, and IronWorks carries on as before. If FlexFit opens, IronWorks can either cut its fees or maintain them. Maintaining fees would reduce IronWorks' profit by $70,000, and FlexFit would make $50,000. Cutting fees would halve IronWorks' current profit, and FlexFit would lose $20,000. Draw a game tree showing each gym's yearly profit.
  players: [FlexFit, IronWorks Gym|IronWorks]
  tree:
    player: FlexFit
    moves:
      Not open: [0, 200000]
      Open:
        player: IronWorks Gym
        moves:
          Cut fees|Cut its fees|Cut: [-20000, 100000]
          Maintain fees|Maintain: [50000, 130000]
  known_gap: true

- id: non-native-forum-wall
  family: sequential
  source: model-written
  text: |
    Hello, sorry for my english. I have exercise: there is two neighbours, Marek and Ilse. First Marek decide to build wall or to plant hedge. Ilse see this, and after she decide complain or accept. If wall and complain, Marek have -2 and Ilse have 1. If wall and accept, Marek have 6 and Ilse have -1. If hedge and complain, both have 0. If hedge and accept, Marek have 4, Ilse 3. I must find perfect equilibrium in subgames but I not understand why Ilse has 4 strategies and not 2.
  players: [Marek, Ilse]
  tree:
    player: Marek
    moves:
      Build wall|Wall:
        player: Ilse
        moves:
          Complain: [-2, 1]
          Accept: [6, -1]
      Plant hedge|Hedge:
        player: Ilse
        moves:
          Complain: [0, 0]
          Accept: [4, 3]

- id: clock-auction
  family: sequential
  source: model-written
  text: |
    An antique clock is worth $50 to Fay and $70 to Gus. Fay goes first and either bids $30 or drops out; if she drops out, Gus gets the clock for $10. If Fay bids, Gus can raise to $45 or quit. If he quits, Fay buys the clock for $30. If he raises, Fay can either bid $60, which wins the clock at that price, or concede, in which case Gus buys it for $45. The buyer's payoff is the clock's worth to him or her minus the price. The other bidder pays nothing and gets 0. Solve by rollback.
  players: [Fay, Gus]
  tree:
    player: Fay
    moves:
      Drop out: [0, 60]
      Bid $30|Bid 30|Bid:
        player: Gus
        moves:
          Quit: [20, 0]
          Raise|Raise to $45:
            player: Fay
            moves:
              Bid $60|Bid 60|Bid: [-10, 0]
              Concede: [0, 25]
  known_gap: true

- id: burn-the-boats
  family: sequential
  source: model-written
  text: |
    A general who has just landed on a hostile shore may burn his boats or keep them. The queen sees what he has done and decides whether to attack or to negotiate. Negotiation gives the general 5 and the queen 2 in either case. If she attacks after the boats have been burnt there is a battle, worth -3 to the general and -4 to the queen. If she attacks when the boats have been kept, the general chooses between standing his ground, which leads to the same battle with the same payoffs, and sailing away, which gives him 0 and her 6. Explain how having fewer options can help.
  players: [General, Queen]
  tree:
    player: General
    moves:
      Burn|Burn boats|Burn his boats:
        player: Queen
        moves:
          Attack: [-3, -4]
          Negotiate: [5, 2]
      Keep|Keep boats:
        player: Queen
        moves:
          Attack:
            player: General
            moves:
              Stand his ground|Stand ground: [-3, -4]
              Sail away: [0, 6]
          Negotiate: [5, 2]
  known_gap: true

- id: effort-formula
  family: sequential
  source: model-written
  text: |
    Two co-authors contribute effort in sequence. Nora chooses x ∈ {0, 2}. Pavel observes x and chooses y ∈ {0, 1, 3}. Nora's payoff is 3(x + y) − x², and Pavel's is 2(x + y) − y². Write out the extensive form with numerical payoffs at all six terminal nodes, and identify the subgame perfect outcome.
  players: [Nora, Pavel]
  tree:
    player: Nora
    moves:
      0|x = 0:
        player: Pavel
        moves:
          0|y = 0: [0, 0]
          1|y = 1: [3, 1]
          3|y = 3: [9, -3]
      2|x = 2:
        player: Pavel
        moves:
          0|y = 0: [2, 4]
          1|y = 1: [5, 5]
          3|y = 3: [11, 1]

- id: mechanic-diagnosis
  family: sequential
  source: model-written
  text: |
    Question 4 (Tutorial 7)
    A motorist either takes her car to the garage or lives with
    the rattle. Living with it gives her -2 and the mechanic 0.
    At the garage the mechanic quotes for a Minor or a Major
    repair, and the motorist, on hearing the quote, agrees or
    drives off. Driving off gives her -3 and the mechanic -1
    after either quote. Agreeing to a Minor repair gives her 4
    and him 2; agreeing to a Major repair gives her -1 and him 7.
    Find the backward-induction outcome. Is it Pareto efficient?
  players: [Motorist, Mechanic]
  tree:
    player: Motorist
    moves:
      Live with the rattle|Live with it: [-2, 0]
      Garage|Take car to the garage|Take her car to the garage:
        player: Mechanic
        moves:
          Minor|Minor repair:
            player: Motorist
            moves:
              Agree: [4, 2]
              Drive off: [-3, -1]
          Major|Major repair:
            player: Motorist
            moves:
              Agree: [-1, 7]
              Drive off: [-3, -1]
  known_gap: true

- id: arrow-paths-platform
  family: sequential
  source: model-written
  text: |
    Platform moves first, then Developer, then (on one branch) Platform again. Perfect information. Payoffs = [Platform, Developer].

    Closed > Build: [7, 1]
    Closed > Leave: [3, 2]
    Open > Leave: [2, 2]
    Open > Build > Copy: [9, -2.5]
    Open > Build > Partner: [8, 5.5]

    Exercise: roll back the tree. What promise would Platform like to make?
  players: [Platform, Developer]
  tree:
    player: Platform
    moves:
      Closed:
        player: Developer
        moves:
          Build: [7, 1]
          Leave: [3, 2]
      Open:
        player: Developer
        moves:
          Leave: [2, 2]
          Build:
            player: Platform
            moves:
              Copy: [9, -2.5]
              Partner: [8, 5.5]

- id: beach-kiosks
  family: sequential
  source: model-written
  text: |
    There are 120 customers on a boardwalk. Sunny sets up her lemonade stand first, at the Pier or at the Lighthouse. Tomas sees where she is and then picks one of the same two spots. Eighty of the customers are at the Pier and forty at the Lighthouse, and customers never walk to the other spot. A seller who is alone at a spot serves everybody there; two sellers at the same spot split its customers equally. Payoffs are the numbers of customers served. Draw the tree.
  players: [Sunny, Tomas]
  tree:
    player: Sunny
    moves:
      Pier:
        player: Tomas
        moves:
          Pier: [40, 40]
          Lighthouse: [80, 40]
      Lighthouse:
        player: Tomas
        moves:
          Pier: [40, 80]
          Lighthouse: [20, 20]
  known_gap: true

- id: dog-sitter-words
  family: sequential
  source: model-written
  text: |
    Before Wes decides anything, his aunt chooses whether to leave her dog with him or to use a kennel. The kennel gives the aunt a payoff of two and Wes a payoff of zero. Left with the dog, Wes can walk it or neglect it. Walking it is worth five to the aunt and three to Wes. Neglecting it is worth four to Wes but minus six to the aunt. What should the aunt do? Would your answer be different if Wes felt two units of guilt about neglect?
  players: [Aunt, Wes]
  tree:
    player: Aunt
    moves:
      Use a kennel|Kennel: [2, 0]
      Leave dog with Wes|Leave her dog|Leave:
        player: Wes
        moves:
          Walk: [5, 3]
          Neglect: [-6, 4]

- id: sovereign-debt-haircut
  family: sequential
  source: model-written
  text: |
    A government owing money to a bond fund may (i) repay in full, (ii) propose a haircut, or (iii) repudiate. Options (i) and (iii) end the game, with payoffs to government and fund of −100 and 100 under (i), and −130 and 0 under (iii). Under (ii) the fund responds by tendering its bonds (−60 and 60) or by litigating. Litigation hands the move back to the government, which may settle (−95 and 80) or stall (−110 and 20). Characterise the equilibrium path.
  players: [Government, Fund|Bond fund]
  tree:
    player: Government
    moves:
      Repay in full|Repay: [-100, 100]
      Propose a haircut|Haircut:
        player: Fund
        moves:
          Tender|Tender its bonds: [-60, 60]
          Litigate:
            player: Government
            moves:
              Settle: [-95, 80]
              Stall: [-110, 20]
      Repudiate: [-130, 0]
  known_gap: true

- id: ride-share-city
  family: sequential
  source: model-written
  text: |
    ECON 102 – Problem Set 8 (due Friday, 5 pm)

    2. The city council is deciding whether to cap the number of ride-share cars or to leave the market open. Hopper, a ride-share company, waits for the vote before choosing to expand or withdraw. Under a cap, expanding earns Hopper $2 million and brings the council $6 million, while withdrawing earns Hopper nothing and brings the council $3 million. With an open market, expanding earns Hopper $9 million and brings the council $5 million; withdrawing earns Hopper nothing and brings the council $1 million. Draw the game tree and circle the equilibrium.
  players: [City council|Council, Hopper]
  tree:
    player: City council
    moves:
      Cap:
        player: Hopper
        moves:
          Expand: [6, 2]
          Withdraw: [3, 0]
      Leave the market open|Open|Open market:
        player: Hopper
        moves:
          Expand: [5, 9]
          Withdraw: [1, 0]

- id: primed-actions
  family: sequential
  source: model-written
  text: |
    Consider the following game of perfect information.
    1. Player 1 chooses T or B. B ends the game with payoffs of 3 to player 1 and 1 to player 2.
    2. If T was chosen, player 2 chooses X or Y. X ends the game with payoffs of 2 to player 1 and 4 to player 2.
    3. If Y was chosen, player 1 chooses T' or B', both of which end the game. T' gives 5 to player 1 and 0 to player 2, and B' gives 1 to player 1 and 6 to player 2.
    What is the backwards-induction outcome? What should player 2 believe if she is asked to move?
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      B: [3, 1]
      T:
        player: Player 2
        moves:
          X: [2, 4]
          Y:
            player: Player 1
            moves:
              T': [5, 0]
              B': [1, 6]

- id: flyover-contractor
  family: sequential
  source: model-written
  text: |
    Q7. The Municipal Corporation can award a flyover contract to M/s Deshmukh Builders or cancel the tender. On cancellation both get nil. If the contract is awarded, the builder may finish on time or delay the work. Timely finish yields a benefit of Rs. 12 crore to the Corporation and a profit of Rs. 3 crore to the builder. In the event of delay, the Corporation has two courses open to it, viz., levy penalty or condone. The pay-offs (Rs. crore) of the Corporation and the builder are then 8 and 1 if penalty is levied, and 6 and 5 if the delay is condoned. Analyse with the help of a game tree. (10)
  players: [Municipal Corporation|Corporation, Deshmukh Builders|Builder|M/s Deshmukh Builders]
  tree:
    player: Municipal Corporation
    moves:
      Cancel|Cancel the tender: [0, 0]
      Award:
        player: Deshmukh Builders
        moves:
          Finish on time: [12, 3]
          Delay:
            player: Municipal Corporation
            moves:
              Levy penalty: [8, 1]
              Condone: [6, 5]

- id: online-marketplace
  family: sequential
  source: model-written
  text: |
    A buyer finds a camera online for $120. It is worth $180 to her and $70 to the seller. She can pay in advance or close the tab; closing the tab means no gain or loss for either. Once paid, the seller can ship the camera or keep both the camera and the money. Measure each player's payoff as the change relative to where he or she started. Draw the tree, and explain why sites like this have rating systems.
  players: [Buyer, Seller]
  tree:
    player: Buyer
    moves:
      Close the tab: [0, 0]
      Pay|Pay in advance:
        player: Seller
        moves:
          Ship|Ship the camera: [60, 50]
          Keep|Keep both: [-120, 120]
  known_gap: true

- id: cut-the-flapjack
  family: sequential
  source: model-written
  text: |
    Two sisters share a 300 g flapjack. Beth cuts it either Evenly, into two 150 g pieces, or Unevenly, into a 200 g piece and a 100 g piece. Carys then takes the Left piece or the Right piece, and Beth has whichever remains. When the cut is uneven, the Left piece is the larger. Each girl's payoff is the weight of her own piece. Draw the tree and explain why "I cut, you choose" works.
  players: [Beth, Carys]
  tree:
    player: Beth
    moves:
      Evenly:
        player: Carys
        moves:
          Left|Left piece: [150, 150]
          Right|Right piece: [150, 150]
      Unevenly:
        player: Carys
        moves:
          Left|Left piece: [100, 200]
          Right|Right piece: [200, 100]
  known_gap: true

- id: pdf-generic-drug
  family: sequential
  source: model-written
  text: |
    11.4   Pay for delay.   A generic manufacturer must de-
    cide whether to challenge a patent held by a branded
    ﬁrm. With no challenge, the branded ﬁrm earns 500 and
    the generic earns 0. Faced with a challenge, the branded
    ﬁrm can go to court, with expected payoffs of 310 for
    itself and 60 for the generic, or offer a deal. The generic
    may take the deal, receiving 90 and leaving the branded
    ﬁrm 410, or turn it down, in which case payoffs are the
    same as if the branded ﬁrm had gone to court.
    284   CHAPTER 11  Dynamic Games
    a. Draw the extensive form.  b. Who is missing from it?
  players: [Generic manufacturer|Generic, Branded firm]
  tree:
    player: Generic manufacturer
    moves:
      No challenge|Not challenge: [0, 500]
      Challenge:
        player: Branded firm
        moves:
          Go to court|Court: [60, 310]
          Offer a deal:
            player: Generic manufacturer
            moves:
              Take the deal|Take: [90, 410]
              Turn it down|Turn down: [60, 310]
  known_gap: true

- id: forum-raid-loot
  family: sequential
  source: model-written
  text: |
    [Q] Is this even a "real" game tree?

    From a board game we play. Attacker can Raid or Farm. Farm -> both get +2 points, turn over. Raid -> Defender picks Block, Dodge or Counter. Block: attacker 0, defender +1. Dodge: attacker +4, defender -1. Counter: attacker -3, defender +3. My friend says you should never raid against someone who knows what they're doing.

    EDIT: yes the defender sees the raid before picking
  players: [Attacker, Defender]
  tree:
    player: Attacker
    moves:
      Farm: [2, 2]
      Raid:
        player: Defender
        moves:
          Block: [0, 1]
          Dodge: [4, -1]
          Counter: [-3, 3]

- id: house-counteroffer
  family: sequential
  source: model-written
  text: |
    A seller and a buyer have a surplus of 100 to divide. In round one the seller demands 70, or alternatively demands 50. The buyer always has the choice of accepting, and so getting the remainder, or refusing. A refusal of the demand for 50 ends the talks with nothing for either. A refusal of the demand for 70 leads to round two, in which the surplus has shrunk to 80 and the seller must either split it equally or walk away, leaving both with nothing. Find the subgame perfect equilibrium.
  players: [Seller, Buyer]
  tree:
    player: Seller
    moves:
      Demand 70|70:
        player: Buyer
        moves:
          Accept: [70, 30]
          Refuse:
            player: Seller
            moves:
              Split equally|Split: [40, 40]
              Walk away: [0, 0]
      Demand 50|50:
        player: Buyer
        moves:
          Accept: [50, 50]
          Refuse: [0, 0]
  known_gap: true

- id: gas-stations-sentences
  family: sequential
  known_gap: true
  source: model-written
  text: |
    QuikFill and Petro Pete are the only gas stations at an interstate exit. Each can post a high price or a low price. If both post a high price, each makes $900 a day. If both post a low price, each makes $500. If one posts a low price and the other a high price, the low-price station makes $1,200 and the other makes $250. Petro Pete opens an hour earlier and must post its price first; it cannot change the sign once QuikFill has seen it. Draw the game tree for this sequential game.
  players: [Petro Pete, QuikFill]
  tree:
    player: Petro Pete
    moves:
      High price|High:
        player: QuikFill
        moves:
          High price|High: [900, 900]
          Low price|Low: [250, 1200]
      Low price|Low:
        player: QuikFill
        moves:
          High price|High: [1200, 250]
          Low price|Low: [500, 500]

- id: upstream-downstream
  family: sequential
  source: model-written
  text: |
    A lake holds 12 tonnes of fish. The North village fishes first and takes 2, 4 or 6 tonnes. The South village, knowing what is left, takes either Half of the remainder or All of it. Any fish still in the lake afterwards are worth 1 per tonne to each village, and every tonne a village catches is worth 1 to that village. Calculate the payoffs at each of the six end points and find the subgame perfect equilibria.
  players: [North village|North, South village|South]
  tree:
    player: North village
    moves:
      2|2 tonnes:
        player: South village
        moves:
          Half: [7, 10]
          All: [2, 10]
      4|4 tonnes:
        player: South village
        moves:
          Half: [8, 8]
          All: [4, 8]
      6|6 tonnes:
        player: South village
        moves:
          Half: [9, 6]
          All: [6, 6]
  known_gap: true

- id: joint-venture-at-once
  family: sequential
  source: model-written
  text: |
    Tamsin decides whether to propose a joint venture to Ugo. If she doesn't, each earns 2. If she proposes, Ugo can decline, leaving Tamsin with 1 and himself with 2, or join. If he joins, Tamsin and Ugo then choose at the same time, and independently, whether to Work or Shirk. Both working gives each 5, and both shirking gives each 1. If one works while the other shirks, the worker gets -1 and the shirker 4. Draw the extensive form and find every pure-strategy SPE.
  players: [Tamsin, Ugo]
  tree:
    player: Tamsin
    moves:
      Not propose: [2, 2]
      Propose:
        player: Ugo
        moves:
          Decline: [1, 2]
          Join:
            player: Tamsin
            moves:
              Work:
                player: Ugo
                infoset: effort
                moves:
                  Work: [5, 5]
                  Shirk: [-1, 4]
              Shirk:
                player: Ugo
                infoset: effort
                moves:
                  Work: [4, -1]
                  Shirk: [1, 1]
  known_gap: true

- id: plea-bargain
  family: sequential
  source: model-written
  text: |
    In plea bargaining, the prosecutor (P) has the first move: she can offer a plea or drop the charges. Dropping them is worth 0 to both sides. The defendant (D) can take an offered plea, which is worth 3 to P and -3 to D, or refuse it. After a refusal, P must choose between going to trial, worth -1 to her and -8 to D, and dismissing the case, worth -0.5 to her and 0 to D. Explain why D refuses even though a trial would be terrible for him.
  players: [Prosecutor|P, Defendant|D]
  tree:
    player: Prosecutor
    moves:
      Drop the charges|Drop: [0, 0]
      Offer a plea|Offer:
        player: Defendant
        moves:
          Take|Take the plea: [3, -3]
          Refuse:
            player: Prosecutor
            moves:
              Go to trial|Trial: [-1, -8]
              Dismiss|Dismiss the case: [-0.5, 0]

- id: costs-of-the-dyke
  family: sequential
  source: model-written
  text: |
    Two neighbouring farms are threatened by the same crumbling dyke. Hendry, whose land is lower, decides first whether to repair it or wait. If Hendry repairs, it costs him £8,000 and costs Moss nothing. If Hendry waits, Moss decides whether to repair or wait. A repair by Moss costs her £9,000 and Hendry nothing. If both wait, the flood costs Hendry £20,000 and Moss £7,000. Each farmer wishes to minimise his or her own costs. Who pays?
  players: [Hendry, Moss]
  tree:
    player: Hendry
    moves:
      Repair: [-8000, 0]
      Wait:
        player: Moss
        moves:
          Repair: [0, -9000]
          Wait: [-20000, -7000]

- id: race-to-three
  family: sequential
  source: model-written
  text: |
    A counter starts at zero. Zara, then Yusuf, then Zara again each add either 1 or 3 to it, in full view of each other. After these three moves, Zara wins if the counter shows exactly 5 or exactly 9; otherwise Yusuf wins. The loser pays the winner $2. Draw the tree. Can Zara force a win?
  players: [Zara, Yusuf]
  tree:
    player: Zara
    moves:
      1|Add 1:
        player: Yusuf
        moves:
          1|Add 1:
            player: Zara
            moves:
              1|Add 1: [-2, 2]
              3|Add 3: [2, -2]
          3|Add 3:
            player: Zara
            moves:
              1|Add 1: [2, -2]
              3|Add 3: [-2, 2]
      3|Add 3:
        player: Yusuf
        moves:
          1|Add 1:
            player: Zara
            moves:
              1|Add 1: [2, -2]
              3|Add 3: [-2, 2]
          3|Add 3:
            player: Zara
            moves:
              1|Add 1: [-2, 2]
              3|Add 3: [2, -2]
  known_gap: true

- id: utility-function-notation-3
  family: sequential
  source: model-written
  text: |
    Let N = {1, 2}. Player 1 moves at the empty history and chooses from {a, b, c}. Player 2 moves after a and after b, choosing from {x, y}, and observes player 1's action. The history c is terminal. Utilities are u1(a,x) = 4, u2(a,x) = 0; u1(a,y) = 1, u2(a,y) = 3; u1(b,x) = 5, u2(b,x) = 2; u1(b,y) = -1, u2(b,y) = 1; u1(c) = u2(c) = 2. Draw the tree and compute all subgame perfect equilibria.
  players: [Player 1|1, Player 2|2]
  tree:
    player: Player 1
    moves:
      a:
        player: Player 2
        moves:
          x: [4, 0]
          y: [1, 3]
      b:
        player: Player 2
        moves:
          x: [5, 2]
          y: [-1, 1]
      c: [2, 2]

- id: your-bookshop-lease
  family: sequential
  source: model-written
  text: |
    Imagine that you run a bookstore and are thinking about remodeling it. If you don't remodel, you'll clear $40,000 next year and the building's owner will collect $24,000. If you remodel, the owner will notice and can either raise the rent or leave it alone. If she leaves it alone, you'll clear $55,000 and she'll collect the same $24,000. If she raises it, she'll collect $20,000 more than that, and you'll clear $20,000 less than if she had left it alone. Should you remodel? How could a long-term lease help you both?
  players: [You, Owner|Building's owner]
  tree:
    player: You
    moves:
      Not remodel|Don't remodel: [40000, 24000]
      Remodel:
        player: Owner
        moves:
          Raise the rent|Raise: [35000, 44000]
          Leave it alone|Leave alone: [55000, 24000]
  known_gap: true

- id: partly-seen-packaging
  family: sequential
  source: model-written
  text: |
    A juice bottler uses Fresh fruit, Concentrate or Powder. A café owner then decides to Stock the juice or Refuse it. She can recognise Powder at a glance, but Fresh and Concentrate look identical to her. If she stocks it, payoffs to the bottler and the café owner are 3 and 6 for Fresh, 5 and 1 for Concentrate, and 8 and -4 for Powder. If she refuses, she gets 2 in every case, and the bottler loses 3 with Fresh, 2 with Concentrate and 1 with Powder. How many information sets does the café owner have? Draw the game.
  players: [Bottler|Juice bottler, Café owner|Cafe owner]
  tree:
    player: Bottler
    moves:
      Fresh|Fresh fruit:
        player: Café owner
        infoset: looks-fresh
        moves:
          Stock: [3, 6]
          Refuse: [-3, 2]
      Concentrate:
        player: Café owner
        infoset: looks-fresh
        moves:
          Stock: [5, 1]
          Refuse: [-2, 2]
      Powder:
        player: Café owner
        moves:
          Stock: [8, -4]
          Refuse: [-1, 2]
  known_gap: true

- id: telecom-matrix-b-first
  family: sequential
  source: model-written
  text: |
    The pay-off matrix of Company A in a two-person zero-sum game is given below:

              B1    B2    B3
        A1     7    -2     4
        A2     1     5    -3

    Instead of the usual assumption, suppose that Company B is required to declare its strategy first, and Company A selects its strategy with full knowledge of B's declaration. Draw the game tree and find the amount that A will gain.
  players: [Company A|A, Company B|B]
  tree:
    player: Company B
    moves:
      B1:
        player: Company A
        moves:
          A1: [7, -7]
          A2: [1, -1]
      B2:
        player: Company A
        moves:
          A1: [-2, 2]
          A2: [5, -5]
      B3:
        player: Company A
        moves:
          A1: [4, -4]
          A2: [-3, 3]

- id: gift-wage-experiment
  family: sequential
  source: model-written
  text: |
    In our lab session the Employer starts with 20 tokens and the Worker with none. The Employer pays the Worker a wage of 4 or 12 tokens. After seeing the wage, the Worker picks Low or High effort. Low effort costs nothing and produces nothing. High effort costs the Worker 2 tokens and adds 15 tokens to the Employer's account. Payoffs are final token holdings. What do selfish players do? (In our section 61% of workers who got the high wage chose High.)
  players: [Employer, Worker]
  tree:
    player: Employer
    moves:
      4|4 tokens|Wage of 4:
        player: Worker
        moves:
          Low|Low effort: [16, 4]
          High|High effort: [31, 2]
      12|12 tokens|Wage of 12:
        player: Worker
        moves:
          Low|Low effort: [8, 12]
          High|High effort: [23, 10]
  known_gap: true

- id: transcript-troll-bridge
  family: sequential
  source: model-written
  text: |
    So, um, let's do one more before the break. We've got a goat and a troll. The goat goes first, and the goat can cross or turn back. Turn back, that's boring, zero for the goat, zero for the troll. Okay? If the goat crosses, now it's the troll's move, and the troll can pounce or hide. If he hides, the goat gets 5 and the troll gets minus 1. And if he pounces, well, it's a big goat, so the goat gets minus 2 and the troll gets minus 7. Everyone got that? So where do we start? At the end, right.
  players: [Goat, Troll]
  tree:
    player: Goat
    moves:
      Turn back: [0, 0]
      Cross:
        player: Troll
        moves:
          Pounce: [-2, -7]
          Hide: [5, -1]

- id: coin-decides-proposer
  family: sequential
  source: model-written
  text: |
    A fair coin is tossed in front of two heirs, Edith and Frank. On heads, Edith chooses between taking the cottage, which gives her 7 and Frank 3, and selling it, which gives each of them 4. On tails, Frank chooses between taking the cottage, which gives him 6 and Edith 2, and selling it, which again gives each 4. Draw the tree and compute each heir's expected payoff in equilibrium.
  players: [Edith, Frank]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      Heads:
        player: Edith
        moves:
          Take the cottage|Take: [7, 3]
          Sell: [4, 4]
      Tails:
        player: Frank
        moves:
          Take the cottage|Take: [2, 6]
          Sell: [4, 4]

- id: advertise-then-price
  family: sequential
  source: model-written
  text: |
    In period 1 SoleMate, a shoe shop, decides whether to advertise. In period 2 a rival, Treads, observes this and decides whether to enter. In period 3, only if there has been entry, SoleMate chooses to undercut or to share. Before advertising costs, SoleMate earns 20 if Treads does not enter, 9 from sharing, and 6 from undercutting. Advertising costs 4 and leaves these figures unchanged, except that it raises the earnings from undercutting to 11. Treads earns 0 if it does not enter, 5 if SoleMate shares and -3 if SoleMate undercuts. Draw the tree with net payoffs. Does advertising deter entry?
  players: [SoleMate, Treads]
  tree:
    player: SoleMate
    moves:
      Advertise:
        player: Treads
        moves:
          Not enter: [16, 0]
          Enter:
            player: SoleMate
            moves:
              Undercut: [7, -3]
              Share: [5, 5]
      Not advertise:
        player: Treads
        moves:
          Not enter: [20, 0]
          Enter:
            player: SoleMate
            moves:
              Undercut: [6, -3]
              Share: [9, 5]
  known_gap: true

- id: parent-picks-who-decides
  family: sequential
  source: model-written
  text: |
    Dad can cook dinner himself, ask Priya, or ask Rohan. If he cooks, the payoffs to Dad, Priya and Rohan are 2, 4 and 4. If Priya is asked, she makes either dal, for payoffs of 6, 2 and 3, or toast, for payoffs of 1, 3 and 0. If Rohan is asked, he makes either pasta, for 5, 5 and 2, or cereal, for 0, 1 and 1. Payoffs are always in the same order. The child who is not asked has no move. Whom should Dad ask?
  players: [Dad, Priya, Rohan]
  tree:
    player: Dad
    moves:
      Cook|Cook dinner himself: [2, 4, 4]
      Ask Priya:
        player: Priya
        moves:
          Dal: [6, 2, 3]
          Toast: [1, 3, 0]
      Ask Rohan:
        player: Rohan
        moves:
          Pasta: [5, 5, 2]
          Cereal: [0, 1, 1]
  known_gap: true

- id: pdf-defender-attacker
  family: sequential
  source: model-written
  text: |
    3.2 Illustrative example. The operator (leader) hardens ex-
    actly one of two assets, the Substation or the Pipeline. The
    saboteur (follower) observes the allocation and then strikes
    one of the two assets or abstains. A strike on the hardened
    asset fails, yielding 0 to the operator and −2 to the saboteur.
    A strike on the unhardened asset succeeds: the operator loses
    the asset's value and the saboteur gains the same amount.
    The Substation is valued at 9 and the Pipeline at 5. Abstain-
    ing yields 0 to both. Fig. 2 is left as an exercise.
  players: [Operator, Saboteur]
  tree:
    player: Operator
    moves:
      Substation|Harden Substation:
        player: Saboteur
        moves:
          Substation|Strike Substation: [0, -2]
          Pipeline|Strike Pipeline: [-5, 5]
          Abstain: [0, 0]
      Pipeline|Harden Pipeline:
        player: Saboteur
        moves:
          Substation|Strike Substation: [-9, 9]
          Pipeline|Strike Pipeline: [0, -2]
          Abstain: [0, 0]
  known_gap: true

- id: nurse-training-poach
  family: sequential
  source: model-written
  text: |
    A clinic would like to pay for a nurse's specialist training, but worries that she'll leave for the city once she is qualified. Without training, the clinic's payoff is 10 and the nurse's is 10, and she has no decision to make. Training followed by the nurse staying is worth 16 to the clinic and 14 to the nurse, whereas training followed by her leaving is worth just 3 to the clinic and 19 to her. (a) Draw the tree. (b) Suppose a contract made her repay 6 if she left. How would the tree change?
  players: [Clinic, Nurse]
  tree:
    player: Clinic
    moves:
      No training|Not train|Without training: [10, 10]
      Training|Train|Pay for training:
        player: Nurse
        moves:
          Stay: [16, 14]
          Leave: [3, 19]

- id: ferry-to-the-islands
  family: sequential
  source: model-written
  text: |
    Seaward Lines runs the only ferry to the islands and earns $9 million a year from it. Puffin Express is deciding whether to enter the route or stay out. If it stays out it earns nothing and Seaward's profit is unchanged. If Puffin enters, Seaward can either cut fares or keep fares. A fare cut leaves Seaward with $2 million and gives Puffin a loss of $1.5 million. If fares are kept, Seaward earns $5 million and Puffin earns $3 million.

    a) Draw the game tree.
    b) Seaward's CEO tells a newspaper she "will never be undersold". Should Puffin believe her?
  players: [Seaward Lines|Seaward, Puffin Express|Puffin]
  tree:
    player: Puffin Express
    moves:
      Enter:
        player: Seaward Lines
        moves:
          Cut fares: [2, -1.5]
          Keep fares: [5, 3]
      Stay out: [9, 0]
  known_gap: true

- id: cement-packing
  family: sequential
  source: model-written
  text: |
    Q.5 (b) Two cement manufacturers, Deccan and Konark, have to decide the type of packing. Deccan decides first between Jute and Paper. Konark, after coming to know the decision of Deccan, also decides between Jute and Paper. The profits (in Rs. lakhs) are as under:

    Deccan   Konark   Profit of Deccan   Profit of Konark
    Jute     Jute     42                 36
    Jute     Paper    28                 51
    Paper    Jute     57                 24
    Paper    Paper    33                 30

    Represent the above in extensive form and obtain the solution by roll-back method. (7 Marks)
  players: [Deccan, Konark]
  tree:
    player: Deccan
    moves:
      Jute:
        player: Konark
        moves:
          Jute: [42, 36]
          Paper: [28, 51]
      Paper:
        player: Konark
        moves:
          Jute: [57, 24]
          Paper: [33, 30]

- id: forum-lending-a-camera
  family: sequential
  source: model-written
  text: |
    hi all, stuck on this one from my micro class. Noor can lend her camera to Felix or refuse. if she refuses they both get 0. if she lends it, Felix can return it or keep it. returning gives Noor 2 and Felix 3, keeping gives Felix 7 and Noor -6. I said the SPE is that she lends because 2 > 0 but got it marked wrong?? what am I missing
  players: [Noor, Felix]
  tree:
    player: Noor
    moves:
      Lend:
        player: Felix
        moves:
          Return: [2, 3]
          Keep: [-6, 7]
      Refuse: [0, 0]

- id: twelve-tokens-offer
  family: sequential
  source: model-written
  text: |
    Greta is handed 12 tokens and must offer 2, 4 or 6 of them to Hamid. Hamid hears the offer and then accepts or rejects it. If he accepts, he receives the tokens offered and Greta keeps the remainder. If he rejects, the experimenter takes back all the tokens and neither gets anything. Each cares only about his or her own tokens. Solve by backward induction.
  players: [Greta, Hamid]
  tree:
    player: Greta
    moves:
      2|Offer 2:
        player: Hamid
        moves:
          Accept: [10, 2]
          Reject: [0, 0]
      4|Offer 4:
        player: Hamid
        moves:
          Accept: [8, 4]
          Reject: [0, 0]
      6|Offer 6:
        player: Hamid
        moves:
          Accept: [6, 6]
          Reject: [0, 0]
  known_gap: true

- id: pdf-dockers
  family: sequential
  source: model-written
  text: |
    3.4 A wage dispute. The port authority moves first and makes either a
    generous offer or a stingy offer. A generous offer ends the dispute, with
    payoffs of 6 to the authority and 9 to the union. Following a stingy of-
    fer the union may accept or strike. Acceptance gives the authority 10 and
    the union 4. If the union strikes, the authority must decide whether to
    concede or hold firm. If it concedes, the authority gets 3 and the union

    88                                   CHAPTER 3. GAMES IN EXTENSIVE FORM

    gets 7; if it holds firm, each gets 1. Find all subgame perfect equilibria.
  players: [Port authority|Authority, Union]
  tree:
    player: Port authority
    moves:
      Generous offer|Generous: [6, 9]
      Stingy offer|Stingy:
        player: Union
        moves:
          Accept: [10, 4]
          Strike:
            player: Port authority
            moves:
              Concede: [3, 7]
              Hold firm: [1, 1]

- id: quarry-leader-follower
  family: sequential
  source: model-written
  text: |
    Two quarries sell identical gravel. Firm 1 chooses its output q1, which can be 2 or 4. Firm 2 observes q1 and then chooses q2, also 2 or 4. The market price is P = 13 - q1 - q2, and each firm has a cost of 2 per unit. Each firm's payoff is its profit. Draw the extensive form and find the Stackelberg outcome.
  players: [Firm 1, Firm 2]
  tree:
    player: Firm 1
    moves:
      '2':
        player: Firm 2
        moves:
          '2': [14, 14]
          '4': [10, 20]
      '4':
        player: Firm 2
        moves:
          '2': [20, 10]
          '4': [12, 12]

- id: gyms-opening-hours
  family: sequential
  source: model-written
  text: |
    IronWorks and FlexHub are the only gyms in a college town. IronWorks announces first whether it will open early or open late; FlexHub sees the announcement and then makes the same choice. If both open early, each earns $3,000 a week. If both open late, each earns $4,500. If one opens early and the other late, the early one earns $6,000 and the late one earns $3,500. Is there a first-mover advantage? Explain in two or three sentences.
  players: [IronWorks, FlexHub]
  tree:
    player: IronWorks
    moves:
      Open early|Early:
        player: FlexHub
        moves:
          Open early|Early: [3000, 3000]
          Open late|Late: [6000, 3500]
      Open late|Late:
        player: FlexHub
        moves:
          Open early|Early: [3500, 6000]
          Open late|Late: [4500, 4500]

- id: duet-outside-option
  family: sequential
  source: model-written
  text: |
    Mira first chooses between Solo and Duet. Solo ends the game, giving Mira 4 and Tobias 2. If she chooses Duet, Mira and Tobias simultaneously choose Jazz or Folk. If both choose Jazz, Mira gets 6 and Tobias gets 3. If both choose Folk, Mira gets 3 and Tobias gets 6. If their choices differ, both get 0.

    (a) Write down the extensive form. (b) What does forward induction suggest?
  players: [Mira, Tobias]
  tree:
    player: Mira
    moves:
      Solo: [4, 2]
      Duet:
        player: Mira
        moves:
          Jazz:
            player: Tobias
            infoset: duet
            moves:
              Jazz: [6, 3]
              Folk: [0, 0]
          Folk:
            player: Tobias
            infoset: duet
            moves:
              Jazz: [0, 0]
              Folk: [3, 6]

- id: zero-sum-convoy
  family: sequential
  source: model-written
  text: |
    In a war game, Blue first sends its convoy by the North road or the South road. Red observes the road taken and then orders an Ambush or an Airstrike. On the North road, Blue loses 4 points to Red under an ambush and wins 2 points from Red under an airstrike. On the South road, Blue wins 3 points from Red under an ambush and loses 1 point to Red under an airstrike. Draw the game tree and determine the value of the game.
  players: [Blue, Red]
  tree:
    player: Blue
    moves:
      North|North road:
        player: Red
        moves:
          Ambush: [-4, 4]
          Airstrike: [2, -2]
      South|South road:
        player: Red
        moves:
          Ambush: [3, -3]
          Airstrike: [-1, 1]

- id: you-ask-for-a-raise
  family: sequential
  source: model-written
  text: |
    You can ask your manager for a raise or stay quiet. If you stay quiet, your payoff is 50 and hers is 30. If you ask, she can grant it or deny it. If she grants it you get 60 and she gets 20. If she denies it, you then choose to quit or remain. Quitting gives you 45 and her 5. Remaining gives you 48 and her 30.

    1. Diagram the game.
    2. Why doesn't your threat to quit work?
  players: [You, Manager]
  tree:
    player: You
    moves:
      Ask|Ask for a raise:
        player: Manager
        moves:
          Grant: [60, 20]
          Deny:
            player: You
            moves:
              Quit: [45, 5]
              Remain: [48, 30]
      Stay quiet: [50, 30]

- id: seed-money-trebled
  family: sequential
  source: model-written
  text: |
    An investor has £20 and a trustee has nothing. The investor can keep the money, which ends the game, or send all of it. Money sent is tripled on its way to the trustee. The trustee then chooses either to share, dividing the tripled sum equally between the two of them, or to pocket the whole lot. Payoffs are final money holdings. What is the subgame perfect outcome, and why might laboratory subjects depart from it?
  players: [Investor, Trustee]
  tree:
    player: Investor
    moves:
      Keep: [20, 0]
      Send:
        player: Trustee
        moves:
          Share: [30, 30]
          Pocket: [0, 60]
  known_gap: true

- id: forgers-in-turn
  family: sequential
  source: model-written
  text: |
    Two forgers, Lyle and Marta, are questioned one after the other. Lyle goes first and can confess or deny. Marta is told what Lyle did before she decides whether to confess or deny. If both deny, each serves 2 years. If both confess, each serves 6 years. If only one confesses, that person serves 1 year and the other serves 9 years. Both want as little time in prison as possible. Does moving in sequence get them out of the dilemma?
  players: [Lyle, Marta]
  tree:
    player: Lyle
    moves:
      Confess:
        player: Marta
        moves:
          Confess: [-6, -6]
          Deny: [-1, -9]
      Deny:
        player: Marta
        moves:
          Confess: [-9, -1]
          Deny: [-2, -2]

- id: dam-upstream
  family: sequential
  source: model-written
  text: |
    Relations between the two river states can be captured in a very small model. Upland must decide whether to build a dam. Not building preserves the status quo, worth 0 to each country. Should the dam be built, Delta has three possible replies: protest, impose sanctions, or negotiate. A protest changes little, leaving Upland with 8 and Delta with -5. Sanctions hurt both sides, with Upland getting -2 and Delta -7. Negotiation gives Upland 5 and Delta -1. We solve the model from the end.
  players: [Upland, Delta]
  tree:
    player: Upland
    moves:
      Build|Build a dam:
        player: Delta
        moves:
          Protest: [8, -5]
          Impose sanctions|Sanctions: [-2, -7]
          Negotiate: [5, -1]
      Not build: [0, 0]

- id: translator-effort
  family: sequential
  source: model-written
  text: |
    A publisher decides whether to hire a translator at a fee of 30. If she does not hire him, both get zero. If hired, the translator chooses to work or shirk. Working costs him 12 and brings the publisher revenue of 70; shirking costs him nothing and brings revenue of 20. The fee is paid in either case. The publisher's payoff is revenue less the fee, and the translator's is the fee less his cost of effort. Derive the extensive form.
  players: [Publisher, Translator]
  tree:
    player: Publisher
    moves:
      Hire:
        player: Translator
        moves:
          Work: [40, 18]
          Shirk: [-10, 30]
      Not hire: [0, 0]
  known_gap: true

- id: toddler-bedtime
  family: sequential
  source: model-written
  text: |
    It's 8 p.m. Dad can read a story or turn off the light. If he reads a story, little Zoe falls asleep, and the payoffs are 6 for Dad and 8 for Zoe. If he turns off the light, Zoe either screams or sleeps. If she sleeps, Dad gets 10 and Zoe gets 4. If she screams, Dad can give in (Dad 3, Zoe 7) or ignore her (Dad 1, Zoe 0). Use rollback to predict how the evening goes.
  players: [Dad, Zoe]
  tree:
    player: Dad
    moves:
      Read a story|Read: [6, 8]
      Turn off the light|Turn off:
        player: Zoe
        moves:
          Scream:
            player: Dad
            moves:
              Give in: [3, 7]
              Ignore: [1, 0]
          Sleep: [10, 4]

- id: four-matchsticks
  family: sequential
  source: model-written
  text: |
    There are 4 matchsticks on a table. Two players A and B remove matchsticks alternately, A starting. In each turn a player must remove either 1 or 2 matchsticks. The player who removes the last matchstick wins and the other loses. Construct the complete game tree and show that A has a winning strategy.
  players: [A, B]
  tree:
    player: A
    moves:
      1|Remove 1:
        player: B
        moves:
          1|Remove 1:
            player: A
            moves:
              1|Remove 1: [-1, 1]
              2|Remove 2: [1, -1]
          2|Remove 2: [1, -1]
      2|Remove 2:
        player: B
        moves:
          1|Remove 1: [1, -1]
          2|Remove 2: [-1, 1]
  known_gap: true

- id: capacity-before-entry
  family: sequential
  source: model-written
  text: |
    Ch. 14, #9. Glacier Ice must choose between a small plant and a large plant. After seeing the plant, Polar decides to enter or stay out. With a small plant, Glacier makes $80,000 if Polar stays out and $35,000 if Polar enters. With a large plant, Glacier makes $60,000 if Polar stays out and $15,000 if Polar enters. Polar makes $20,000 by entering against a small plant, loses $10,000 by entering against a large one, and makes nothing if it stays out. Which plant should Glacier build? How would your answer change if the large plant cost $30,000 more?
  players: [Glacier Ice|Glacier, Polar]
  tree:
    player: Glacier Ice
    moves:
      Small plant|Small:
        player: Polar
        moves:
          Enter: [35000, 20000]
          Stay out: [80000, 0]
      Large plant|Large:
        player: Polar
        moves:
          Enter: [15000, -10000]
          Stay out: [60000, 0]

- id: piano-posted-price
  family: sequential
  source: model-written
  text: |
    A seller has an old piano that is worthless to her. A buyer values it at $500. The seller posts a price of either $200 or $400, and then the buyer chooses to buy or leave. If there is a sale, the seller's payoff is the price and the buyer's payoff is his value minus the price. With no sale, both get 0. What price is posted in equilibrium?
  players: [Seller, Buyer]
  tree:
    player: Seller
    moves:
      $200|200:
        player: Buyer
        moves:
          Buy: [200, 300]
          Leave: [0, 0]
      $400|400:
        player: Buyer
        moves:
          Buy: [400, 100]
          Leave: [0, 0]
  known_gap: true

- id: central-bank-second
  family: sequential
  source: model-written
  text: |
    Before the central bank sets interest rates, the treasury publishes a budget, which is either Tight or Loose. Having read the budget, the bank chooses Raise or Hold. The treasury gets 2 and the bank 3 from a tight budget and a raise; 4 and 7 respectively from a tight budget and a hold; 1 and 4 from a loose budget and a raise; and 8 and 0 from a loose budget and a hold. Which budget is published?
  players: [Treasury, Central bank|Bank]
  tree:
    player: Treasury
    moves:
      Tight:
        player: Central bank
        moves:
          Raise: [2, 3]
          Hold: [4, 7]
      Loose:
        player: Central bank
        moves:
          Raise: [1, 4]
          Hold: [8, 0]

- id: ravens-at-a-carcass
  family: sequential
  source: model-written
  text: |
    BIOL 310 – sequential contests

    Intruder arrives at a carcass held by Resident.
    Intruder moves first: Challenge or Leave.
    Leave => Intruder 0, Resident 10
    Challenge => Resident chooses Defend or Yield
    Yield => Intruder 10, Resident 0
    Defend => Intruder chooses Escalate or Withdraw
    Escalate => Intruder -6, Resident -2
    Withdraw => Intruder -1, Resident 9

    Work backwards. Who eats?
  players: [Intruder, Resident]
  tree:
    player: Intruder
    moves:
      Challenge:
        player: Resident
        moves:
          Defend:
            player: Intruder
            moves:
              Escalate: [-6, -2]
              Withdraw: [-1, 9]
          Yield: [10, 0]
      Leave: [0, 10]

- id: hostile-bid-pill
  family: sequential
  source: model-written
  text: |
    Halcyon Capital is considering a takeover of Brightwell Foods. Halcyon can make a bid or walk away. Walking away leaves Halcyon with 0 and Brightwell's board with 10. Faced with a bid, the board can recommend it or resist it. A recommended bid is worth 12 to Halcyon and 6 to the board. If the board resists, Halcyon may sweeten the bid, in which case Halcyon gets 4 and the board 11, or abandon it, in which case Halcyon gets -2 and the board 8.

    Required:
    (a) Prepare a game tree. (5 marks)
    (b) Advise the board. (5 marks)
  players: [Halcyon Capital|Halcyon, Board|Brightwell's board|Brightwell Foods|Brightwell]
  tree:
    player: Halcyon Capital
    moves:
      Make a bid|Bid:
        player: Board
        moves:
          Recommend: [12, 6]
          Resist:
            player: Halcyon Capital
            moves:
              Sweeten: [4, 11]
              Abandon: [-2, 8]
      Walk away: [0, 10]

- id: sugar-mills-cane-price
  family: sequential
  source: model-written
  text: |
    7. Mill X declares its cane price first, as High or Low. Thereafter Mill Y, knowing the declaration of X, declares High or Low. If X declares High and Y declares High, the gain to X is Rs. 2 crore. If X declares High and Y declares Low, the gain to X is Rs. 7 crore. If X declares Low and Y declares High, X loses Rs. 5 crore. If X declares Low and Y declares Low, there is no gain or loss. The gain of one mill is the loss of the other. Draw the tree and find the optimal strategies.
  players: [Mill X|X, Mill Y|Y]
  tree:
    player: Mill X
    moves:
      High:
        player: Mill Y
        moves:
          High: [2, -2]
          Low: [7, -7]
      Low:
        player: Mill Y
        moves:
          High: [-5, 5]
          Low: [0, 0]

- id: roommates-dishes
  family: sequential
  source: model-written
  text: |
    Not homework, just trying to model my apartment lol. Dev gets home first and can wash the dishes or leave them. If he washes them he gets 2 and Carla gets 5, done. If he leaves them, Carla gets home, sees the sink, and can wash or leave. If Carla washes, Dev gets 5 and she gets 1. If she also leaves them we get ants and it's -3 each. Is the SPNE really that Dev never does the dishes?

    EDIT: yes they both know all the payoffs
  players: [Dev, Carla]
  tree:
    player: Dev
    moves:
      Wash: [2, 5]
      Leave:
        player: Carla
        moves:
          Wash: [5, 1]
          Leave: [-3, -3]

- id: slide-holdup-moulds
  family: sequential
  source: model-written
  text: |
    THE HOLD-UP PROBLEM (slide 17/32)

    t = 1: Supplier chooses Invest or Don't invest
    t = 2: if Supplier invested, Carmaker chooses Honour or Renegotiate

    Don't invest: Supplier 0, Carmaker 0
    Invest + Honour: Supplier 15, Carmaker 25
    Invest + Renegotiate: Supplier –10, Carmaker 50

    Takeaway: surplus of 40 is left on the table
  players: [Supplier, Carmaker]
  tree:
    player: Supplier
    moves:
      Invest:
        player: Carmaker
        moves:
          Honour: [15, 25]
          Renegotiate: [-10, 50]
      Don't invest|Not invest: [0, 0]
  known_gap: true

- id: melting-cake-two-rounds
  family: sequential
  source: model-written
  text: |
    Olu and Petra bargain over £100. Olu first proposes either a Fair split (£50 each) or a Greedy split (£80 for Olu and £20 for Petra). A fair split is implemented straight away. Petra can Accept the greedy split or Counter. If she counters, the sum shrinks to £60, and her counter-offer is £45 for herself and the rest for Olu. Olu may then Agree or Refuse; if he refuses, neither gets anything. Solve for the subgame perfect equilibrium.
  players: [Olu, Petra]
  tree:
    player: Olu
    moves:
      Fair|Fair split: [50, 50]
      Greedy|Greedy split:
        player: Petra
        moves:
          Accept: [80, 20]
          Counter:
            player: Olu
            moves:
              Agree: [15, 45]
              Refuse: [0, 0]
  known_gap: true

- id: markdown-phone-launch
  family: sequential
  source: model-written
  text: |
    **Question 3.** Zephyr commits to a launch month before Quanta does, and Quanta knows Zephyr's month when it decides. Each cell lists Zephyr's profit, then Quanta's.

    | | Quanta: March | Quanta: June | Quanta: October |
    |---|---|---|---|
    | Zephyr: March | 3, 3 | 8, 5 | 9, 7 |
    | Zephyr: October | 6, 10 | 11, 4 | 2, 2 |

    Convert the table into a game tree and solve it.
  players: [Zephyr, Quanta]
  tree:
    player: Zephyr
    moves:
      March:
        player: Quanta
        moves:
          March: [3, 3]
          June: [8, 5]
          October: [9, 7]
      October:
        player: Quanta
        moves:
          March: [6, 10]
          June: [11, 4]
          October: [2, 2]

- id: poacher-and-ranger
  family: sequential
  source: model-written
  text: |
    At dusk a poacher goes to the Marsh or the Forest, or else stays Home. If he stays home, he gets 0 and the ranger gets 2. If he goes out, the ranger hears the dogs bark, so she knows he is out but not where, and she patrols the Marsh or the Forest. If she patrols the place he went to, he gets -8 and she gets 6. Otherwise she gets -3, and he gets 5 if he is in the marsh and 3 if he is in the forest. Represent this as an extensive game with imperfect information.
  players: [Poacher, Ranger]
  tree:
    player: Poacher
    moves:
      Marsh:
        player: Ranger
        infoset: out
        moves:
          Marsh: [-8, 6]
          Forest: [5, -3]
      Forest:
        player: Ranger
        infoset: out
        moves:
          Marsh: [3, -3]
          Forest: [-8, 6]
      Home|Stay home: [0, 2]
  known_gap: true

- id: senate-war-chest-2
  family: sequential
  source: model-written
  text: |
    Mayor Okafor can either fundraise early or relax. Councilman Reyes watches what she does and then decides to run or sit out. Each ranks the outcomes from 4 (best) to 1 (worst); use the ranks as payoffs. Okafor's best outcome is that she relaxes and Reyes sits out; next best is that she fundraises and he sits out; third is that she relaxes and he runs; worst is that she fundraises and he runs. Reyes's best outcome is running against a relaxed Okafor; next is sitting out after she fundraises; third is sitting out after she relaxes; worst is running after she fundraises. Find the rollback equilibrium.
  players: [Okafor|Mayor Okafor, Reyes|Councilman Reyes]
  tree:
    player: Okafor
    moves:
      Fundraise|Fundraise early:
        player: Reyes
        moves:
          Run: [1, 1]
          Sit out: [3, 3]
      Relax:
        player: Reyes
        moves:
          Run: [2, 4]
          Sit out: [4, 2]
  known_gap: true

- id: streetlight-three-houses
  family: sequential
  source: model-written
  text: |
    Three neighbours, Ada, Bram and Cleo, decide in that order whether to Pay or Skip towards a streetlight. Each sees all the earlier decisions. The light is installed if at least two of them pay. The light is worth 5 to each neighbour, and anyone who pays bears a cost of 2, whether or not the light is installed. Payoff is benefit minus cost. Who ends up free riding?
  players: [Ada, Bram, Cleo]
  tree:
    player: Ada
    moves:
      Pay:
        player: Bram
        moves:
          Pay:
            player: Cleo
            moves:
              Pay: [3, 3, 3]
              Skip: [3, 3, 5]
          Skip:
            player: Cleo
            moves:
              Pay: [3, 5, 3]
              Skip: [-2, 0, 0]
      Skip:
        player: Bram
        moves:
          Pay:
            player: Cleo
            moves:
              Pay: [5, 3, 3]
              Skip: [0, -2, 0]
          Skip:
            player: Cleo
            moves:
              Pay: [0, 0, -2]
              Skip: [0, 0, 0]
  known_gap: true

- id: pdf-bank-rescue
  family: sequential
  source: model-written
  text: |
    Example 5.2 (Too big to fail). A bank chooses between a prudent and a reck-
    less loan book. With a prudent book nothing further happens: the bank's
    payoff is 3 and the government's payoff is 5. A reckless book brings the
    bank to the edge of collapse, whereupon the government must either rescue
    it or liquidate it. A rescue yields 6 for the bank and −2 for the govern-
    ment. Liquidation yields −10 for the bank and −7 for the government. The
    situation is depicted in Figure 5.3, which the reader should try to draw
    before turning the page.
  players: [Bank, Government]
  tree:
    player: Bank
    moves:
      Prudent: [3, 5]
      Reckless:
        player: Government
        moves:
          Rescue: [6, -2]
          Liquidate: [-10, -7]

- id: numbers-in-the-open
  family: sequential
  source: model-written
  text: |
    Kavya calls out one of the numbers 1, 2 or 3. Having heard it, Rahul calls out 1 or 2. If the sum of the two numbers is even, Rahul pays Kavya that sum in rupees; if it is odd, Kavya pays Rahul that sum in rupees. Give the game in extensive form and find its value.
  players: [Kavya, Rahul]
  tree:
    player: Kavya
    moves:
      '1':
        player: Rahul
        moves:
          '1': [2, -2]
          '2': [-3, 3]
      '2':
        player: Rahul
        moves:
          '1': [-3, 3]
          '2': [4, -4]
      '3':
        player: Rahul
        moves:
          '1': [4, -4]
          '2': [-5, 5]

- id: plea-offer
  family: sequential
  source: model-written
  text: |
    The prosecutor can offer a deal or go straight to trial. Going straight to trial is worth 4 to the prosecutor and -7 to the defendant. If a deal is offered, the defendant may take it or spurn it. Taking it is worth 6 to the prosecutor and -3 to the defendant. If he spurns it, she has one more decision: press charges, with the same payoffs as going straight to trial, or dismiss the case, which gives each of them 0. Is her threat to press charges credible?
  players: [Prosecutor, Defendant]
  tree:
    player: Prosecutor
    moves:
      Offer a deal|Offer:
        player: Defendant
        moves:
          Take: [6, -3]
          Spurn:
            player: Prosecutor
            moves:
              Press charges: [4, -7]
              Dismiss|Dismiss the case: [0, 0]
      Go straight to trial|Trial: [4, -7]
  known_gap: true

- id: charger-standards-3
  family: sequential
  source: model-written
  text: |
    Voltra picks a plug design, Round or Flat, and a month later Ampere, who has seen Voltra's design, picks one too. If the designs are different, neither company makes any money. If both go with Round, Voltra makes $14 million and Ampere $6 million. If both go with Flat, Voltra makes $7 million and Ampere $11 million. Which standard will prevail? What if Ampere had moved first?
  players: [Voltra, Ampere]
  tree:
    player: Voltra
    moves:
      Round:
        player: Ampere
        moves:
          Round: [14, 6]
          Flat: [0, 0]
      Flat:
        player: Ampere
        moves:
          Round: [0, 0]
          Flat: [7, 11]

- id: terminal-histories-list
  family: sequential
  source: model-written
  text: |
    An extensive game has two players. Player 1 moves at the start, Player 2 moves after the history (Go), and Player 1 moves after the history (Go, Left). The terminal histories and their payoffs are:

    (Stop)              2, 0
    (Go, Right)         1, 1
    (Go, Left, Up)      0, 4
    (Go, Left, Down)    3, 2

    Represent the game in a diagram and list all strategies of each player.
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      Stop: [2, 0]
      Go:
        player: Player 2
        moves:
          Right: [1, 1]
          Left:
            player: Player 1
            moves:
              Up: [0, 4]
              Down: [3, 2]

- id: tannery-cleanup-costs
  family: sequential
  source: model-written
  text: |
    A tannery decides whether to treat its waste or dump it. Treating costs the tannery $40 and costs the village nothing. If the waste is dumped, the village decides whether to sue or tolerate it. Tolerating costs the village $70 and costs the tannery nothing. A suit costs the tannery $100 and the village $25. Each side wants to keep its own costs as low as possible. Draw the tree. Does the river stay clean?
  players: [Tannery, Village]
  tree:
    player: Tannery
    moves:
      Treat: [-40, 0]
      Dump:
        player: Village
        moves:
          Sue: [-100, -25]
          Tolerate: [0, -70]

- id: wholesale-then-retail
  family: sequential
  source: model-written
  text: |
    A brewery sets a wholesale price w of either 2 or 4 per case. A pub observes w and sets a retail price p of either 6 or 8. The number of cases sold is 10 − p. The brewery has no costs, so that its profit is w(10 − p), while the pub's profit is (p − w)(10 − p). Calculate the payoffs at each terminal node and solve the game. Comment on double marginalisation.
  players: [Brewery, Pub]
  tree:
    player: Brewery
    moves:
      '2':
        player: Pub
        moves:
          '6': [8, 16]
          '8': [4, 12]
      '4':
        player: Pub
        moves:
          '6': [16, 8]
          '8': [8, 8]

- id: pirate-and-merchant
  family: sequential
  source: model-written
  text: |
    Why did pirates bother with a flag? Picture a pirate who sights a merchant. The pirate can sail on, and then he gets nothing while the merchant keeps a cargo worth 100. Or he can attack. An attacked merchant either surrenders, in which case the pirate gets 100 and the merchant 0, or resists. After resistance the pirate, who always prevails, chooses to spare the crew or punish them. Sparing them leaves the pirate with 70 and the merchant with 10; punishing them leaves the pirate with 60 and the merchant with -200. The difficulty, as we shall see, is that punishment does not pay.
  players: [Pirate, Merchant]
  tree:
    player: Pirate
    moves:
      Sail on: [0, 100]
      Attack:
        player: Merchant
        moves:
          Surrender: [100, 0]
          Resist:
            player: Pirate
            moves:
              Spare|Spare the crew: [70, 10]
              Punish: [60, -200]

- id: bowler-batter-share
  family: sequential
  source: model-written
  text: |
    Two news channels compete for a fixed audience. Samachar announces its 9 pm programme first (Debate or Cricket) and Vaarta responds with Film or Bulletin after seeing the announcement. Samachar's share of the audience is 55% for Debate against Film, 40% for Debate against Bulletin, 48% for Cricket against Film and 65% for Cricket against Bulletin. The remaining audience goes to Vaarta, and each channel's pay-off is its own percentage share. Analyse by means of a game tree.
  players: [Samachar, Vaarta]
  tree:
    player: Samachar
    moves:
      Debate:
        player: Vaarta
        moves:
          Film: [55, 45]
          Bulletin: [40, 60]
      Cricket:
        player: Vaarta
        moves:
          Film: [48, 52]
          Bulletin: [65, 35]

- id: you-and-the-mechanic
  family: sequential
  source: model-written
  text: |
    Your car is making a noise. You can take it to a mechanic or live with it. Living with it gives you a payoff of -50, and the mechanic gets 0. If you take it in, he can quote honestly or overcharge. An honest quote ends the game with 40 for you and 30 for him. If he overcharges, you can pay up (you get -20, he gets 90) or go elsewhere (you get -30, he gets -10). What should you expect to happen?
  players: [You, Mechanic]
  tree:
    player: You
    moves:
      Take it to a mechanic|Take it in|Take:
        player: Mechanic
        moves:
          Quote honestly|Honest quote: [40, 30]
          Overcharge:
            player: You
            moves:
              Pay up: [-20, 90]
              Go elsewhere: [-30, -10]
      Live with it: [-50, 0]

- id: stadium-subsidy
  family: sequential
  source: model-written
  text: |
    The city council votes to subsidize a new stadium or refuse. Then the team, knowing the result, decides to stay or relocate. If the team relocates, the council gets -4 and the team gets 6, regardless of how the council voted. If the team stays with a subsidy, the council gets 2 and the team gets 11. If it stays without one, the council gets 9 and the team gets 7.

    a. Draw the extensive form.
    b. True or false: the council has to pay to keep the team.
  players: [City council|Council, Team]
  tree:
    player: City council
    moves:
      Subsidize:
        player: Team
        moves:
          Stay: [2, 11]
          Relocate: [-4, 6]
      Refuse:
        player: Team
        moves:
          Stay: [9, 7]
          Relocate: [-4, 6]

- id: clock-auction-open-bids
  family: sequential
  source: model-written
  text: |
    An antique clock is worth £9 to Edith and £7 to Farid. Edith bids first, either £3 or £6. Farid hears her bid and may Pass or Top it by exactly £2. There is no further bidding. The higher bidder gets the clock and pays his or her own bid (if Farid passes, Edith wins). The winner's payoff is value less price and the loser's is zero. What should Edith bid?
  players: [Edith, Farid]
  tree:
    player: Edith
    moves:
      £3|3|Bid 3:
        player: Farid
        moves:
          Pass: [6, 0]
          Top: [0, 2]
      £6|6|Bid 6:
        player: Farid
        moves:
          Pass: [3, 0]
          Top: [0, -1]
  known_gap: true

- id: fishing-decimals
  family: sequential
  source: model-written
  text: |
    Tutorial 6 Q1
    Northfleet sends out one boat or two boats. Southfleet counts them from the harbour wall and then sends out one boat or two boats of its own. Catches in tonnes, which are the payoffs, are as follows. When each sends one boat, each lands 4.5. When each sends two boats, each lands 3.2. A fleet which sends two boats while the other sends one lands 5.8, and the other lands 2.9. Solve by backward induction and compare with the efficient outcome.
  players: [Northfleet, Southfleet]
  tree:
    player: Northfleet
    moves:
      One boat|One|1:
        player: Southfleet
        moves:
          One boat|One|1: [4.5, 4.5]
          Two boats|Two|2: [2.9, 5.8]
      Two boats|Two|2:
        player: Southfleet
        moves:
          One boat|One|1: [5.8, 2.9]
          Two boats|Two|2: [3.2, 3.2]

- id: tender-withdrawal
  family: sequential
  source: model-written
  text: |
    A contractor has to decide whether to submit a tender or abstain. In case he abstains, his pay-off is nil and that of the Railway Board is Rs. 10 lakh. In case he submits, the Board may award the work or cancel the tender. On cancellation the contractor loses Rs. 1 lakh and the Board gets Rs. 9 lakh. On award, the contractor may complete on time or delay. Timely completion yields Rs. 6 lakh to the contractor and Rs. 25 lakh to the Board, whereas delay yields Rs. 8 lakh to the contractor and Rs. 4 lakh to the Board. Determine the equilibrium path.
  players: [Contractor, Railway Board|Board]
  tree:
    player: Contractor
    moves:
      Submit|Submit a tender:
        player: Railway Board
        moves:
          Award:
            player: Contractor
            moves:
              Complete on time|Complete: [6, 25]
              Delay: [8, 4]
          Cancel: [-1, 9]
      Abstain: [0, 10]

- id: newspaper-paywall-changes
  family: sequential
  source: model-written
  text: |
    The Courier and the Gazette each currently earn $200,000 a year. The Courier is deciding whether to install a paywall. If it doesn't, nothing changes. If it does, the Gazette can follow or stay free. If the Gazette follows, each paper's profit rises by $50,000. If the Gazette stays free, the Courier's profit falls by $80,000 and the Gazette's rises by $70,000. Draw the game tree, showing each paper's total annual profit at every ending.
  players: [Courier, Gazette]
  tree:
    player: Courier
    moves:
      Install a paywall|Install|Paywall:
        player: Gazette
        moves:
          Follow: [250000, 250000]
          Stay free: [120000, 270000]
      Not install|No paywall: [200000, 200000]
  known_gap: true

- id: sealed-menu-2
  family: sequential
  source: model-written
  text: |
    The host cooks Fish or Beef in the afternoon. That evening the guest, who has no idea what has been cooked, brings White or Red. Fish with White gives the host 7 and the guest 5; Beef with Red gives the host 4 and the guest 8; either of the other combinations gives each of them 1. Although the host moves first, explain why backward induction cannot be used. Your answer should include a tree.
  players: [Host, Guest]
  tree:
    player: Host
    moves:
      Fish:
        player: Guest
        infoset: dinner
        moves:
          White: [7, 5]
          Red: [1, 1]
      Beef:
        player: Guest
        infoset: dinner
        moves:
          White: [1, 1]
          Red: [4, 8]

- id: pharmacy-on-main-street
  family: sequential
  source: model-written
  text: |
    5. (12 points) Hobson's Drugs has been the sole pharmacy in Millbrook for years, clearing $300,000 annually. MedMart is thinking about opening a branch there. If MedMart opens, Hobson's will either extend its hours or do nothing. Extending hours would leave Hobson's with $140,000 and MedMart with a $30,000 loss. If Hobson's does nothing, it makes $120,000 and MedMart makes $90,000. MedMart earns zero if it doesn't open. Draw the tree and circle the equilibrium outcome.
  players: [Hobson's Drugs|Hobson's, MedMart]
  tree:
    player: MedMart
    moves:
      Open:
        player: Hobson's Drugs
        moves:
          Extend hours|Extend: [140000, -30000]
          Do nothing: [120000, 90000]
      Not open|Doesn't open: [300000, 0]
  known_gap: true

- id: supervision-in-or-out
  family: sequential
  source: model-written
  text: |
    Supervision 3. Alice chooses Out, ending the game with payoffs ⟨4, 4⟩, or In. In the latter case Bob chooses Left or Right. Should he choose Left, Alice picks between p, worth ⟨6, 1⟩, and q, worth ⟨2, 7⟩. Should he choose Right, she picks between s, worth ⟨0, 0⟩, and t, worth ⟨3, 5⟩. Alice's payoff comes first. Give the reduced normal form, and identify the subgame perfect equilibrium.
  players: [Alice, Bob]
  tree:
    player: Alice
    moves:
      Out: [4, 4]
      In:
        player: Bob
        moves:
          Left:
            player: Alice
            moves:
              p: [6, 1]
              q: [2, 7]
          Right:
            player: Alice
            moves:
              s: [0, 0]
              t: [3, 5]

- id: payoff-matrix-a-first
  family: sequential
  source: model-written
  text: |
    Q.3 The pay-off matrix of Company A in a two-person zero-sum game is given below.

              B1    B2    B3
        A1     5    -2     3
        A2     1     4    -6

    It is given that Company A has to disclose its strategy first, after which Company B selects its own. Draw the game tree and find the pay-off which A can guarantee. [Nov. 2017, 8 marks]
  players: [Company A|A, Company B|B]
  tree:
    player: Company A
    moves:
      A1:
        player: Company B
        moves:
          B1: [5, -5]
          B2: [-2, 2]
          B3: [3, -3]
      A2:
        player: Company B
        moves:
          B1: [1, -1]
          B2: [4, -4]
          B3: [-6, 6]

- id: online-seller-review
  family: sequential
  source: model-written
  text: |
    Sorry for my english. I have exercise: buyer decide to order or not order. If not order, both get 0. If he order, then seller can ship or cheat. When seller ship, buyer get 3 and seller get 2. When seller cheat, buyer can report or forget. If report, buyer get -1 and seller get -4. If forget, buyer get -5 and seller get 6. How to find subgame perfect equilibrium here? I tried with matrix but is confusing
  players: [Buyer, Seller]
  tree:
    player: Buyer
    moves:
      Order:
        player: Seller
        moves:
          Ship: [3, 2]
          Cheat:
            player: Buyer
            moves:
              Report: [-1, -4]
              Forget: [-5, 6]
      Not order: [0, 0]

- id: slides-ceasefire
  family: sequential
  source: model-written
  text: |
    Commitment problems in civil war
    ▪ Rebels move first: Disarm or Fight on
    ▪ Fight on → Rebels 2, Government 3
    ▪ Disarm → Government chooses Keep promise or Renege
        ◦ Keep promise → Rebels 5, Government 6
        ◦ Renege → Government 9, Rebels 0
    ▪ Both prefer peace to war. So why no peace?
  players: [Rebels, Government]
  tree:
    player: Rebels
    moves:
      Disarm:
        player: Government
        moves:
          Keep promise: [5, 6]
          Renege: [0, 9]
      Fight on: [2, 3]

- id: pdf-franchise-fee
  family: sequential
  source: model-written
  text: |
    PROBLEM 7.8 The franchisor proposes one of three contracts, called Basic,
    Standard and Premium. The franchisee either signs or declines the con-
    tract proposed. Whenever she declines, the franchisor receives 0 and she
    receives her reservation payoff of 3. If she signs, the payoffs to the
    franchisor and the franchisee are 4 and 8 under Basic, 7 and 4 under
    Standard, and 10 and 1 under Premium. Which contract is proposed?

    Copyright material. For classroom use only.                    Page 212
  players: [Franchisor, Franchisee]
  tree:
    player: Franchisor
    moves:
      Basic:
        player: Franchisee
        moves:
          Sign: [4, 8]
          Decline: [0, 3]
      Standard:
        player: Franchisee
        moves:
          Sign: [7, 4]
          Decline: [0, 3]
      Premium:
        player: Franchisee
        moves:
          Sign: [10, 1]
          Decline: [0, 3]
  known_gap: true

- id: cyclists-breakaway-2
  family: sequential
  source: model-written
  text: |
    Two cyclists, Moreau and Visser, have broken away from the pack. Moreau decides first whether to pull or draft; Visser sees this and then decides whether to pull or draft. If neither pulls, they are caught and get 0 apiece. If both pull, they get 5 apiece. If exactly one pulls, the rider who pulls gets 2 and the rider who drafts gets 8. Who does the work?
  players: [Moreau, Visser]
  tree:
    player: Moreau
    moves:
      Pull:
        player: Visser
        moves:
          Pull: [5, 5]
          Draft: [2, 8]
      Draft:
        player: Visser
        moves:
          Pull: [8, 2]
          Draft: [0, 0]

- id: graduate-two-decisions
  family: sequential
  source: model-written
  text: |
    Not every tree needs two players. Imogen can take a job, which gives her a utility of 6, or study. If she studies, she next chooses between law and medicine. Law gives her 7. If she picks medicine, she later chooses between surgery, which gives 9, and research, which gives 5. Draw her decision tree and solve it by backward induction.
  players: [Imogen]
  tree:
    player: Imogen
    moves:
      Take a job|Job: [6]
      Study:
        player: Imogen
        moves:
          Law: [7]
          Medicine:
            player: Imogen
            moves:
              Surgery: [9]
              Research: [5]
  known_gap: true

- id: joint-report-hours
  family: sequential
  source: model-written
  text: |
    Two colleagues write a report. Sana first puts in x hours, where x is 0, 1 or 2. Tom sees x and puts in y hours, where y is 0 or 2. Sana's payoff is 3(x + y) − 2x², and Tom's payoff is 3(x + y) − y². Draw the game tree, with numerical payoffs, and find the equilibrium hours.
  players: [Sana, Tom]
  tree:
    player: Sana
    moves:
      '0':
        player: Tom
        moves:
          '0': [0, 0]
          '2': [6, 2]
      '1':
        player: Tom
        moves:
          '0': [1, 3]
          '2': [7, 5]
      '2':
        player: Tom
        moves:
          '0': [-2, 6]
          '2': [4, 8]

- id: blackmail-letters
  family: sequential
  source: model-written
  text: |
    A valet has found some embarrassing letters belonging to a duke. He can burn them, in which case both men get 0, or demand money. If he demands money, the duke can pay or refuse. Paying transfers 50 from the duke to the valet. If the duke refuses, the valet can publish the letters or back down. Publishing costs the duke 200 and also costs the valet 30, since he will never work again. Backing down costs the valet 5 and the duke nothing. Should the duke pay?
  players: [Valet, Duke]
  tree:
    player: Valet
    moves:
      Burn: [0, 0]
      Demand money|Demand:
        player: Duke
        moves:
          Pay: [50, -50]
          Refuse:
            player: Valet
            moves:
              Publish: [-30, -200]
              Back down: [-5, 0]

- id: supply-chain-three
  family: sequential
  source: model-written
  text: |
    A farmer, a trader and a retailer act one after another. The farmer may Store or Sell his onions. If he stores, the farmer gets 3 and the other two get nothing. If he sells, the trader may Hoard or Forward the stock. Hoarding gives the farmer 2, the trader 6 and the retailer 0. If the stock is forwarded, the retailer chooses Markup or Discount. Markup gives the farmer 4, the trader 3 and the retailer 7, while Discount gives the farmer 5, the trader 8 and the retailer 4. Obtain the sub-game perfect equilibrium.
  players: [Farmer, Trader, Retailer]
  tree:
    player: Farmer
    moves:
      Store: [3, 0, 0]
      Sell:
        player: Trader
        moves:
          Hoard: [2, 6, 0]
          Forward:
            player: Retailer
            moves:
              Markup: [4, 3, 7]
              Discount: [5, 8, 4]
  known_gap: true

- id: airframe-billions
  family: sequential
  source: model-written
  text: |
    Aerion gets to decide first whether to develop a supersonic jet; its rival Stratos decides whether to develop one after learning Aerion's decision. The market can only support one. A company that develops the jet alone earns $2.5 billion. If both develop it, each loses $800 million. A company that does not develop the jet earns nothing. Use a game tree to show the value of moving first. Then discuss: what would change if Stratos's government offered it a $1 billion subsidy?
  players: [Aerion, Stratos]
  tree:
    player: Aerion
    moves:
      Develop:
        player: Stratos
        moves:
          Develop: [-800, -800]
          Not develop: [2500, 0]
      Not develop:
        player: Stratos
        moves:
          Develop: [0, 2500]
          Not develop: [0, 0]

- id: doubling-pot-2
  family: sequential
  source: model-written
  text: |
    A pot starts at £4. Nadia and Oscar move alternately, beginning with Nadia, and there are at most three moves. The mover may Stop or Continue. A player who stops takes three quarters of the pot, and the other player takes the remaining quarter. Each time a player continues, the pot doubles. If Nadia continues at the third move, the pot (having doubled once more) is divided equally. Draw the tree and solve it.
  players: [Nadia, Oscar]
  tree:
    player: Nadia
    moves:
      Stop: [3, 1]
      Continue:
        player: Oscar
        moves:
          Stop: [2, 6]
          Continue:
            player: Nadia
            moves:
              Stop: [12, 4]
              Continue: [16, 16]
  known_gap: true

- id: grandmother-allowance
  family: sequential
  source: model-written
  text: |
    This is a version of the Samaritan's dilemma. A grandson chooses whether to save or splurge, and his grandmother, who finds out, then chooses whether to help or refuse. She likes it best when he saves and she helps (4 for her, 3 for him). He likes it best when he splurges and she helps (4 for him, 2 for her). If he saves and she refuses, she gets 3 and he gets 2. If he splurges and she refuses, they each get 1. What happens, and what would she like to commit to?
  players: [Grandson, Grandmother]
  tree:
    player: Grandson
    moves:
      Save:
        player: Grandmother
        moves:
          Help: [3, 4]
          Refuse: [2, 3]
      Splurge:
        player: Grandmother
        moves:
          Help: [4, 2]
          Refuse: [1, 1]

- id: partnership-then-effort
  family: sequential
  source: model-written
  text: |
    Uma decides whether to Dissolve or Renew her partnership with Victor. Dissolving gives each of them 3. If she renews, they play the simultaneous-move game below, in which Uma picks the row and Victor the column.

                Toil      Loaf
       Toil     7, 7      0, 5
       Loaf     5, 0      2, 2

    Draw the extensive form of the whole game and find all pure-strategy subgame perfect equilibria.
  players: [Uma, Victor]
  tree:
    player: Uma
    moves:
      Dissolve: [3, 3]
      Renew:
        player: Uma
        moves:
          Toil:
            player: Victor
            infoset: effort
            moves:
              Toil: [7, 7]
              Loaf: [0, 5]
          Loaf:
            player: Victor
            infoset: effort
            moves:
              Toil: [5, 0]
              Loaf: [2, 2]

- id: microloan-interest
  family: sequential
  source: model-written
  text: |
    A moneylender may lend Rs. 1,000 to a weaver or refuse. If he refuses, neither gains anything. With the loan, the weaver earns a total revenue of Rs. 1,600, and she then decides whether to repay or default. To repay is to hand back the principal with 20% interest; to default is to keep the entire revenue. Taking each party's net gain as the pay-off, draw the game tree and explain why no loan is made.
  players: [Moneylender, Weaver]
  tree:
    player: Moneylender
    moves:
      Lend:
        player: Weaver
        moves:
          Repay: [200, 400]
          Default: [-1000, 1600]
      Refuse: [0, 0]
  known_gap: true

- id: semicolon-rules
  family: sequential
  source: model-written
  text: |
    Quiz 6. Regulator moves first (Ban, Tax or Allow); Platform observes and moves second (Stay or Exit), except that Ban ends the game at once. Payoffs, Regulator first: Ban = 1, -3; Tax/Stay = 6, 2; Tax/Exit = -1, 0; Allow/Stay = 3, 8; Allow/Exit = -2, 0. State the SPE strategies (not just the outcome!).
  players: [Regulator, Platform]
  tree:
    player: Regulator
    moves:
      Ban: [1, -3]
      Tax:
        player: Platform
        moves:
          Stay: [6, 2]
          Exit: [-1, 0]
      Allow:
        player: Platform
        moves:
          Stay: [3, 8]
          Exit: [-2, 0]

- id: chess-draw-offer
  family: sequential
  source: model-written
  text: |
    Late in a chess game White can force a draw or sacrifice a knight. If White sacrifices, Black can capture or retreat. If Black retreats, White wins. If Black captures, White chooses between a check and a push: the check leads to a draw, and the push leads to a win for Black. Score a win as 1, a draw as 0 and a loss as -1. Draw the tree; what is the value of the position?
  players: [White, Black]
  tree:
    player: White
    moves:
      Force a draw|Draw: [0, 0]
      Sacrifice|Sacrifice a knight:
        player: Black
        moves:
          Capture:
            player: White
            moves:
              Check: [0, 0]
              Push: [-1, 1]
          Retreat: [1, -1]

- id: you-and-cousin-lemonade
  family: sequential
  source: model-written
  text: |
    You and your cousin Theo each run a lemonade stand. Theo puts up his sign first, charging $1 or $2 a cup. You read his sign and then charge $1 or $2. There are 30 customers, each buying one cup from the cheaper stand; if the prices are equal they split evenly. Lemonade costs nothing to make (thanks, Grandma). Payoffs are revenues. Draw the tree. Would you rather go first or second?
  players: [You, Theo]
  tree:
    player: Theo
    moves:
      $1|1:
        player: You
        moves:
          $1|1: [15, 15]
          $2|2: [0, 30]
      $2|2:
        player: You
        moves:
          $1|1: [30, 0]
          $2|2: [30, 30]

- id: whistleblower-memo
  family: sequential
  source: model-written
  text: |
    The case turns on three decisions. First, the finance director either discloses the loss or conceals it. Disclosure ends the matter, at a payoff of minus two for the director and one for the auditor. Second, if the loss is concealed, the auditor either signs off or objects. Signing off gives the director five and the auditor two. Third, an objection forces the director to restate the accounts or fire the auditor. Restating gives the director minus four and the auditor three; firing gives the director minus one and the auditor minus six. What does each party do?
  players: [Finance director|Director, Auditor]
  tree:
    player: Finance director
    moves:
      Disclose: [-2, 1]
      Conceal:
        player: Auditor
        moves:
          Sign off: [5, 2]
          Object:
            player: Finance director
            moves:
              Restate|Restate the accounts: [-4, 3]
              Fire|Fire the auditor: [-1, -6]

- id: removal-vans-minutes
  family: sequential
  source: model-written
  text: |
    Gareth sets off first and takes either the bridge or the bypass. Helen sees which way he has gone and then takes the bridge or the bypass herself. A driver alone on the bridge takes 20 minutes, but if both use the bridge each takes 45 minutes. The bypass takes 35 minutes no matter who else is on it. Each driver wishes to minimise his or her own journey time. Set this out as an extensive-form game and solve it.
  players: [Gareth, Helen]
  tree:
    player: Gareth
    moves:
      Bridge:
        player: Helen
        moves:
          Bridge: [-45, -45]
          Bypass: [-20, -35]
      Bypass:
        player: Helen
        moves:
          Bridge: [-35, -20]
          Bypass: [-35, -35]

- id: told-backwards
  family: sequential
  source: model-written
  text: |
    Start from the end. A homeowner who finds that the builder has used cheap tiles can complain, getting 2 while the builder gets 1, or keep quiet, getting 0 while the builder gets 9. She only faces that choice if the builder, who moves first, picks cheap tiles rather than good tiles. With good tiles the game is over immediately, and the homeowner gets 7 and the builder gets 5. Which tiles does he lay?
  players: [Homeowner, Builder]
  tree:
    player: Builder
    moves:
      Cheap tiles|Cheap:
        player: Homeowner
        moves:
          Complain: [2, 1]
          Keep quiet: [0, 9]
      Good tiles|Good: [7, 5]

- id: csv-paths
  family: sequential
  source: model-written
  text: |
    Pasting from my spreadsheet. Union goes first, Airline sees the demand and answers.

    Union move,Airline move,Union payoff,Airline payoff
    Modest,Agree,4,9
    Modest,Lockout,-1,2
    Bold,Agree,8,5
    Bold,Lockout,-3,3

    Which one is the backward induction outcome? My friend says Modest/Agree but I get Bold/Agree.
  players: [Union, Airline]
  tree:
    player: Union
    moves:
      Modest:
        player: Airline
        moves:
          Agree: [4, 9]
          Lockout: [-1, 2]
      Bold:
        player: Airline
        moves:
          Agree: [8, 5]
          Lockout: [-3, 3]

- id: agenda-setter-veto
  family: sequential
  source: model-written
  text: |
    A school board proposes a budget of 4, 6 or 9. The mayor then approves or vetoes the proposal. An approved budget takes effect; after a veto the budget reverts to 2. The board's payoff equals the budget that takes effect. The mayor's ideal budget is 5, and her payoff is minus the distance between the budget that takes effect and her ideal. How large a budget can the board get?
  players: [School board|Board, Mayor]
  tree:
    player: School board
    moves:
      '4':
        player: Mayor
        moves:
          Approve: [4, -1]
          Veto: [2, -3]
      '6':
        player: Mayor
        moves:
          Approve: [6, -1]
          Veto: [2, -3]
      '9':
        player: Mayor
        moves:
          Approve: [9, -4]
          Veto: [2, -3]
  known_gap: true

- id: cleaner-fish
  family: sequential
  source: model-written
  text: |
    On the reef, a grouper must decide whether to visit a cleaner wrasse or to
    swim past. Swimming past yields a fitness payoff of 0 to both ﬁsh. If the
    grouper visits, the wrasse can clean or bite. Cleaning yields 3 to the
    grouper and 2 to the wrasse. A bitten grouper can chase the wrasse (payoffs
    −2 to the grouper and −1 to the wrasse) or ﬂee (−1.5 to the grouper and 4
    to the wrasse). Show that punishment is not credible in the one-shot game.
  players: [Grouper, Wrasse|Cleaner wrasse]
  tree:
    player: Grouper
    moves:
      Visit:
        player: Wrasse
        moves:
          Clean: [3, 2]
          Bite:
            player: Grouper
            moves:
              Chase: [-2, -1]
              Flee: [-1.5, 4]
      Swim past: [0, 0]

- id: she-sets-off-first
  family: sequential
  source: model-written
  text: |
    Ines and Owen each pick Ferry or Bridge. Ines lives nearer the river, so she sets off first.
    If both choose Ferry, each gets 3. If both choose Bridge, each gets 2. Otherwise each gets 0.
  players: [Ines, Owen]
  tree:
    player: Ines
    moves:
      Ferry: {player: Owen, moves: {Ferry: [3, 3], Bridge: [0, 0]}}
      Bridge: {player: Owen, moves: {Ferry: [0, 0], Bridge: [2, 2]}}

- id: island-ferry
  family: sequential
  source: model-written
  text: |
    For thirty years Seaway has run the only ferry to the island of Hollin. Now a newcomer, Puffin, must decide whether to enter the route or stay out. If it stays out, it earns nothing and Seaway earns $9 million. If it enters, Seaway can either slash fares or accommodate. Slashing fares leaves Puffin with a loss of $2 million and Seaway with a profit of $1 million, whereas accommodating gives Puffin $3 million and Seaway $4 million.

    a. Draw the game tree.
    b. Seaway's chairman tells the press he will "fight to the last ticket". Is he credible?
  players: [Puffin, Seaway]
  tree:
    player: Puffin
    moves:
      Enter:
        player: Seaway
        moves:
          Slash fares|Slash: [-2, 1]
          Accommodate: [3, 4]
      Stay out|Out: [0, 9]

- id: kitchen-deposit
  family: sequential
  source: model-written
  text: |
    A homeowner is deciding whether to hire a carpenter, who insists on being paid up front. If she does not hire him, both get 0. Once hired, he can finish the kitchen or abandon it. Finishing is worth 5 to her and 3 to him. If he abandons it, she chooses between suing and letting it go. A lawsuit leaves her with -2 and him with -4; if she lets it go she gets -6 and he gets 7. Solve by backward induction. (8 marks)
  players: [Homeowner, Carpenter]
  tree:
    player: Homeowner
    moves:
      Not hire|Do not hire|Don't hire: [0, 0]
      Hire:
        player: Carpenter
        moves:
          Finish|Finish the kitchen: [5, 3]
          Abandon:
            player: Homeowner
            moves:
              Sue|Suing|Lawsuit: [-2, -4]
              Let it go|Letting it go: [-6, 7]
  known_gap: true

- id: charger-plugs
  family: sequential
  source: model-written
  text: |
    Voltra will announce the plug design for its electric scooters in March: Round or Flat. Zipp, having seen the announcement, picks one of the same two designs in June. If both go with Round, Voltra earns 8 and Zipp earns 5. If both go with Flat, Voltra earns 6 and Zipp 9. If Voltra picks Round and Zipp picks Flat, they earn 2 and 3 respectively, and in the remaining case each earns 1.

    (i) Show the extensive form. (ii) List all four of Zipp's strategies. (iii) Is there a first-mover advantage?
  players: [Voltra, Zipp]
  tree:
    player: Voltra
    moves:
      Round:
        player: Zipp
        moves: {Round: [8, 5], Flat: [2, 3]}
      Flat:
        player: Zipp
        moves: {Round: [1, 1], Flat: [6, 9]}

- id: busking-split
  family: sequential
  known_gap: true
  source: model-written
  text: |
    Two buskers have $20 in the hat at the end of the afternoon. Tess proposes how to divide it: she can offer Ravi $2, $6 or $10 and keep the rest. He hears the offer and either accepts or rejects it. If he accepts, the money is divided as proposed. If he rejects, they quarrel, the hat is stolen, and neither gets anything. Assume that both care only about money. Draw the tree and find the rollback equilibrium. Why do laboratory results usually differ?
  players: [Tess, Ravi]
  tree:
    player: Tess
    moves:
      "2|$2|Offer $2":
        player: Ravi
        moves: {Accept: [18, 2], Reject: [0, 0]}
      "6|$6|Offer $6":
        player: Ravi
        moves: {Accept: [14, 6], Reject: [0, 0]}
      "10|$10|Offer $10":
        player: Ravi
        moves: {Accept: [10, 10], Reject: [0, 0]}

- id: bypass-bill-veto
  family: sequential
  source: model-written
  text: |
    The legislature moves first and can pass a Broad transit bill, pass a Narrow one, or Adjourn. Any bill that passes goes to the governor, who may Sign or Veto it. There are not enough votes to override. The legislature's utility is 10 from a broad law, 6 from a narrow law and 2 if it adjourns; the governor's utilities for these outcomes are 1, 7 and 4. A veto of either bill gives the legislature 0 and the governor 3. Use a game tree to predict what becomes law. Would your prediction change if the governor had no veto?
  players: [Legislature, Governor]
  tree:
    player: Legislature
    moves:
      Broad|Pass Broad:
        player: Governor
        moves: {Sign: [10, 1], Veto: [0, 3]}
      Narrow|Pass Narrow:
        player: Governor
        moves: {Sign: [6, 7], Veto: [0, 3]}
      Adjourn: [2, 4]
  known_gap: true

- id: dockers-wage-claim
  family: sequential
  source: model-written
  text: |
    4. The dockers' union opens negotiations with either a high claim or a moderate claim. The port accepts a moderate claim automatically, and the payoffs are then 40 to the union and 60 to the port. Faced with a high claim, the port can concede, giving the union 65 and itself 35, or refuse. After a refusal it is up to the union to strike or back down. A strike yields 20 for the union and 10 for the port. Backing down yields 30 for the union and 70 for the port.
       (a) Represent the dispute in extensive form. [4]
       (b) Find a Nash equilibrium that is not subgame perfect. [6]
  players: [Union|Dockers' union, Port]
  tree:
    player: Union
    moves:
      High claim|High:
        player: Port
        moves:
          Concede: [65, 35]
          Refuse:
            player: Union
            moves:
              Strike: [20, 10]
              Back down: [30, 70]
      Moderate claim|Moderate: [40, 60]

- id: cement-leader
  family: sequential
  source: model-written
  text: |
    Titan, the leader in a regional cement market, commits to an output of 3 or 6 units. Brickell observes this and then produces 2 or 4 units. The price is 14 minus total output, and each firm's cost is 2 per unit. Each firm's payoff is its profit. Calculate the profits at the four terminal nodes, draw the tree, and find the Stackelberg outcome.
  players: [Titan, Brickell]
  tree:
    player: Titan
    moves:
      "3|3 units":
        player: Brickell
        moves: {"2|2 units": [21, 14], "4|4 units": [15, 20]}
      "6|6 units":
        player: Brickell
        moves: {"2|2 units": [24, 8], "4|4 units": [12, 8]}

- id: teen-curfew
  family: sequential
  source: model-written
  text: |
    Maya's father has warned that he will ground her if she misses curfew. The trouble is that he hates having a sulking teenager around the house. On Saturday night Maya either comes home on time or stays out late. If she is on time, her payoff is 2 and his is 5. If she is late, he then has to choose: ground her (he gets -1, she gets -3) or forgive her (he gets 1, she gets 6). Sketch the tree. What will Maya do, and how might her father make his threat believable?
  players: [Maya, Father|Maya's father]
  tree:
    player: Maya
    moves:
      On time|Come home on time|Home on time: [2, 5]
      Late|Stay out late:
        player: Father
        moves:
          Ground|Ground her: [-3, -1]
          Forgive|Forgive her: [6, 1]

- id: pebbles-last-wins
  family: sequential
  source: model-written
  text: |
    There are four pebbles on a table. Ingrid and Jamal move alternately, Ingrid first. On each turn a player must take one pebble or, if at least two remain, may take two instead. Whoever takes the last pebble wins, and the other loses. Draw the complete game tree. Which player can force a win, and how?
  players: [Ingrid, Jamal]
  tree:
    player: Ingrid
    moves:
      Take one|1|One|Take 1:
        player: Jamal
        moves:
          Take one|1|One|Take 1:
            player: Ingrid
            moves:
              Take one|1|One|Take 1: [-1, 1]
              Take two|2|Two|Take 2: [1, -1]
          Take two|2|Two|Take 2: [1, -1]
      Take two|2|Two|Take 2:
        player: Jamal
        moves:
          Take one|1|One|Take 1: [1, -1]
          Take two|2|Two|Take 2: [-1, 1]
  note: Forced last moves are left out, since a node with a single move counts as absent.
  known_gap: true

- id: steel-tariff
  family: sequential
  source: model-written
  text: |
    Trade ministers in Arland are considering a tariff on steel from Borovia. Under continued free trade each country gains $50 billion a year. If Arland imposes the tariff, Borovia can acquiesce, in which case Arland gains $60 billion and Borovia $25 billion, or it can retaliate. Retaliation puts the ball back in Arland's court: it may repeal the tariff (Arland $42 billion, Borovia $45 billion) or escalate (Arland $15 billion, Borovia $12 billion). Draw a decision tree for the two governments and work out whether the tariff will be imposed.
  players: [Arland, Borovia]
  tree:
    player: Arland
    moves:
      Free trade|No tariff|Continue free trade|Not impose: [50, 50]
      Impose the tariff|Tariff|Impose:
        player: Borovia
        moves:
          Acquiesce: [60, 25]
          Retaliate:
            player: Arland
            moves:
              Repeal|Repeal the tariff: [42, 45]
              Escalate: [15, 12]

- id: wage-setters-central-bank
  family: sequential
  source: model-written
  text: |
    Time inconsistency (Chapter 17, review problem 6). Although the central bank gets the headlines, it actually moves second: it chooses Tight or Loose money only after the labour federation has signed either Low or High wage contracts. Following low contracts, tight money gives the federation 3 and the bank 3, while loose money gives the federation -2 and the bank 5. Following high contracts, tight money gives the federation -1 and the bank -3, while loose money gives the federation 1 and the bank 0. Solve the game and explain why the bank would like to tie its own hands.
  players: [Central bank|Bank, Labour federation|Federation]
  tree:
    player: Labour federation
    moves:
      Low|Low wage contracts:
        player: Central bank
        moves: {Tight|Tight money: [3, 3], Loose|Loose money: [5, -2]}
      High|High wage contracts:
        player: Central bank
        moves: {Tight|Tight money: [-3, -1], Loose|Loose money: [0, 1]}

- id: angel-tripled-stake
  family: sequential
  source: model-written
  text: |
    Greta has $100. She can keep it, in which case her friend Malik gets nothing, or invest all of it in his food truck, where it will triple. If she invests, Malik alone decides what happens to the $300: he can return half of it to her, return just her original $100, or return nothing. He keeps whatever he does not return. Taking each person's payoff to be the money he or she has at the end, draw the game tree and find the subgame perfect equilibrium. Is the result Pareto efficient?
  players: [Greta, Malik]
  tree:
    player: Greta
    moves:
      Keep|Keep it: [100, 0]
      Invest:
        player: Malik
        moves:
          Return half|Half: [150, 150]
          Return $100|Return original|Return just her original $100|Return 100: [100, 200]
          Return nothing|Nothing: [0, 300]
  known_gap: true

- id: melting-bargain
  family: sequential
  source: model-written
  text: |
    A landlord and a tenant are bargaining over a surplus of 10 from renewing a lease. In round one the landlord proposes either an Even split (5 each) or a Tough split (8 for himself, 2 for her). The tenant always takes the even split, so that proposal ends the game. She may Accept the tough split or Counter. Countering takes a month, during which the surplus shrinks to 6; her counter-offer is 4 for herself and 2 for him. He can then Agree, or Walk away and leave both with 0. What happens in the subgame-perfect equilibrium? Show your tree.
  players: [Landlord, Tenant]
  tree:
    player: Landlord
    moves:
      Even|Even split: [5, 5]
      Tough|Tough split:
        player: Tenant
        moves:
          Accept: [8, 2]
          Counter:
            player: Landlord
            moves:
              Agree: [2, 4]
              Walk away: [0, 0]
  known_gap: true

- id: custom-moulds-holdup
  family: sequential
  source: model-written
  text: |
    A supplier can spend $40,000 on moulds that are useless for anything except one toymaker's products. If it does not invest, neither firm gains or loses anything. If it invests, it makes parts (at no further cost) that are worth $100,000 to the toymaker. The toymaker then either honours the agreed price of $70,000 or renegotiates, forcing the price down to $25,000. The supplier's payoff is the price less the cost of the moulds; the toymaker's is the value of the parts less the price. Draw the tree and explain the "hold-up problem".
  players: [Supplier, Toymaker]
  tree:
    player: Supplier
    moves:
      Invest:
        player: Toymaker
        moves:
          Honour|Honours|Honour the agreed price: [30000, 30000]
          Renegotiate: [-15000, 75000]
      Not invest|Do not invest|Don't invest: [0, 0]
  known_gap: true

- id: two-suspects-in-turn
  family: sequential
  source: model-written
  text: |
    Police investigating an art forgery question Vince first. He can confess or deny. His partner Rosa is then told truthfully what he did and is given the same choice. If both deny, each serves 2 years. If both confess, each serves 6 years. If just one confesses, that person serves 1 year and the other serves 9. Each wants to spend as little time in prison as possible. Draw the game tree. Does moving in sequence get them out of the dilemma?
  players: [Vince, Rosa]
  tree:
    player: Vince
    moves:
      Confess:
        player: Rosa
        moves: {Confess: [-6, -6], Deny: [-1, -9]}
      Deny:
        player: Rosa
        moves: {Confess: [-9, -1], Deny: [-2, -2]}

- id: gym-capacity-first
  family: sequential
  source: model-written
  text: |
    IronWorks, the only gym in town, hears that FlexFit is scouting locations. Before FlexFit decides anything, IronWorks can expand its premises or stand pat. FlexFit sees what it has done and then opens or stays away. If FlexFit stays away it earns 0, and IronWorks earns 70 if it expanded and 100 if it did not. If FlexFit opens against an expanded IronWorks, it loses 15 and IronWorks earns 35. If it opens when IronWorks has stood pat, IronWorks has one more decision: cut fees, so that IronWorks earns 20 and FlexFit loses 10, or hold fees, so that they earn 50 and 30 respectively. Why might a firm build capacity it does not need? Answer with a game tree.
  players: [IronWorks, FlexFit]
  tree:
    player: IronWorks
    moves:
      Expand|Expand its premises:
        player: FlexFit
        moves:
          Open: [35, -15]
          Stay away: [70, 0]
      Stand pat:
        player: FlexFit
        moves:
          Open:
            player: IronWorks
            moves:
              Cut fees: [20, -10]
              Hold fees: [50, 30]
          Stay away: [100, 0]

- id: takeover-three-responses
  family: sequential
  source: model-written
  text: |
    Midterm 2, Part B. Answer in the space provided.

    Corvus, an investment fund, may make a Friendly bid for Dunmore, make a Hostile bid, or make No bid. With no bid, Corvus gets 0 and Dunmore gets 5. Dunmore can Accept a friendly bid, for payoffs of 4 to Corvus and 8 to itself, or Decline it, for -0.5 and 5 respectively. Against a hostile bid it has three possible responses. Surrender yields 7 for Corvus and 3 for Dunmore. Poison pill yields -3 for Corvus and 2 for Dunmore. White knight yields -1.5 for Corvus and 6.5 for Dunmore.

    B1. Draw the tree. B2. How many pure strategies does Dunmore have? B3. Solve.
  players: [Corvus, Dunmore]
  tree:
    player: Corvus
    moves:
      Friendly bid|Friendly:
        player: Dunmore
        moves: {Accept: [4, 8], Decline: [-0.5, 5]}
      Hostile bid|Hostile:
        player: Dunmore
        moves: {Surrender: [7, 3], Poison pill: [-3, 2], White knight: [-1.5, 6.5]}
      No bid: [0, 5]
