- id: cinemas-payoffs-to-rival-stated
  family: outcomes
  source: model-written
  text: |
    The Regal and the Roxy are rival cinemas playing a zero-sum game. The Regal can show a thriller or a musical; the Roxy can show a comedy or a western. If the Regal shows a thriller and the Roxy a comedy, the pay-off to the Regal is 3. If the Regal shows a thriller and the Roxy a western, the pay-off to the Roxy is 2. If the Regal shows a musical and the Roxy a comedy, the pay-off to the Roxy is −5. If the Regal shows a musical and the Roxy a western, the pay-off to the Regal is 1. Write out the pay-off matrix for the Regal.
  players: [Regal|The Regal, Roxy|The Roxy]
  strategies:
  - [Thriller, Musical]
  - [Comedy, Western]
  payoffs:
  - [3, -2]
  - [5, 1]

- id: coaching-institutes-grouped-by-rival
  family: outcomes
  source: model-written
  text: |
    Apex Academy and Vidya Classes compete for the same pool of students in Kota. Apex Academy can offer Scholarships, Free tablets or Hostel. Vidya Classes can offer a Fee cut or Star faculty.

    If Vidya Classes offers a Fee cut:
      - with Scholarships, Apex Academy gains 40 students
      - with Free tablets, Apex Academy loses 60 students
      - with Hostel, Apex Academy gains 10 students
    If Vidya Classes offers Star faculty:
      - with Scholarships, Apex Academy loses 30 students
      - with Free tablets, Apex Academy loses 80 students
      - with Hostel, Apex Academy gains 25 students

    Write the payoff matrix for Apex Academy. Which of its strategies is dominated?
  players: [Apex Academy|Apex, Vidya Classes|Vidya]
  strategies:
  - [Scholarships, Free tablets, Hostel]
  - [Fee cut, Star faculty]
  payoffs:
  - [40, -30]
  - [-60, -80]
  - [10, 25]

- id: dairies-three-prices-matching-ties
  family: outcomes
  source: model-written
  text: |
    Two dairies, Gokul and Nandan, each choose a Low, Medium or High price for paneer. Whenever they choose the same price, neither gains. If Gokul chooses Low and Nandan Medium, Gokul gains 3. If Gokul chooses Low and Nandan High, Gokul gains 5. If Gokul chooses Medium and Nandan Low, Nandan gains 2. If Gokul chooses Medium and Nandan High, Gokul gains 4. If Gokul chooses High and Nandan Low, Nandan gains 7. If Gokul chooses High and Nandan Medium, Nandan gains 1. Assuming a zero-sum game, write the 3 × 3 payoff matrix and locate the saddle point. (6 Marks)
  players: [Gokul, Nandan]
  strategies:
  - [Low|Low price, Medium|Medium price, High|High price]
  - [Low|Low price, Medium|Medium price, High|High price]
  payoffs:
  - [0, 3, 5]
  - [-2, 0, 4]
  - [-7, -1, 0]

- id: exam-bakeries-different-options
  family: outcomes
  source: model-written
  text: |
    Hartley's and Crumbs are rival bakeries on a Shrewsbury high street, and any trade won by one is lost by the other. Hartley's can introduce a loyalty card or free delivery. Crumbs can introduce a meal deal or Sunday opening.

    If Hartley's introduces a loyalty card and Crumbs introduces a meal deal, Hartley's loses £150 a week. If Hartley's introduces a loyalty card and Crumbs introduces Sunday opening, Hartley's gains £400 a week. If Hartley's introduces free delivery and Crumbs introduces a meal deal, Hartley's gains £250 a week. If Hartley's introduces free delivery and Crumbs introduces Sunday opening, Crumbs gains £100 a week.

    Required: draw up the pay-off table.
  players: [Hartley's, Crumbs]
  strategies:
  - [Loyalty card, Free delivery]
  - [Meal deal, Sunday opening]
  payoffs:
  - [-150, 400]
  - [250, -100]

- id: exam-bookshops-undeclared-options
  family: outcomes
  source: model-written
  text: |
    Sheet 4, no. 6 (sorry, left this off the printed copy). Inkwell v. Folio, zero sum. Inkwell extends hours + Folio opens a cafe: Folio up 8. Inkwell extends hours + Folio starts a book club: Inkwell up 3. Inkwell goes online + Folio opens a cafe: Folio down 5. Inkwell goes online + Folio starts a book club: Inkwell down 2. Matrix and mixed strategies for Thursday please.
  players: [Inkwell, Folio]
  strategies:
  - [Extend hours, Go online|Online]
  - [Open a cafe|Cafe, Start a book club|Book club]
  payoffs:
  - [-8, 3]
  - [5, -2]

- id: exam-breweries-rival-named-first
  family: outcomes
  source: model-written
  text: |
    Oakham Ales and Fenland Brewing supply the same forty pubs. Each can launch a stout or a lager this autumn, and a pub gained by one is a pub lost by the other. Should Fenland launch a stout and Oakham a lager, Oakham would lose six pubs. Should Fenland launch a lager and Oakham a stout, Fenland would lose nine. Were both to launch a lager, Oakham would take two pubs from Fenland; were both to launch a stout, Fenland would take three from Oakham. Show the position as a matrix from Oakham's point of view.
  players: [Oakham Ales|Oakham, Fenland Brewing|Fenland]
  strategies:
  - [Stout, Lager]
  - [Stout, Lager]
  payoffs:
  - [-3, 9]
  - [-6, 2]

- id: exam-buses-two-by-four-rival-rows
  family: outcomes
  source: model-written
  text: |
    Sharma Travels and Neeta Roadways operate on the Indore–Bhopal route, and the earnings lost by one go to the other. Sharma Travels can run a Sleeper or a Seater. Neeta Roadways can depart at 6 am, 11 am, 4 pm or 10 pm.
    (A) Sharma Travels runs a Sleeper:
        (i) if Neeta departs at 6 am or 11 am, Sharma gains Rs. 2,000/-
        (ii) if Neeta departs at 4 pm, Neeta gains Rs. 1,500/-
        (iii) if Neeta departs at 10 pm, Neeta gains Rs. 7,000/-
    (B) Sharma Travels runs a Seater:
        (i) if Neeta departs at 6 am, Sharma loses Rs. 4,500/-
        (ii) if Neeta departs at 11 am, it is a no-profit no-loss situation for both
        (iii) if Neeta departs at 4 pm or 10 pm, Neeta loses Rs. 3,000/-
    Solve the 2 × 4 game graphically. (10 M)
  players: [Sharma Travels|Sharma, Neeta Roadways|Neeta]
  strategies:
  - [Sleeper, Seater]
  - [6 am|Depart at 6 am, 11 am|Depart at 11 am, 4 pm|Depart at 4 pm, 10 pm|Depart at 10 pm]
  payoffs:
  - [2000, 2000, -1500, -7000]
  - [-4500, 0, 3000, 3000]

- id: exam-company-a-b-coded-strategies
  family: outcomes
  source: model-written
  text: |
    Company A has three strategies A1, A2 and A3. Company B has three strategies B1, B2 and B3. The gain of one company is the loss of the other.
    If A plays A1 and B plays B1, A gains 8.
    If A plays A1 and B plays B2, A loses 3.
    If A plays A1 and B plays B3, A gains 1.
    If A plays A2 and B plays B1, A gains 6.
    If A plays A2 and B plays B2, A gains 4.
    If A plays A2 and B plays B3, A gains 9.
    If A plays A3 and B plays B1, B gains 5.
    If A plays A3 and B plays B2, A gains 2.
    If A plays A3 and B plays B3, B gains 7.
    Obtain the pay-off matrix and the value of the game.
  players: [Company A|A, Company B|B]
  strategies:
  - [A1, A2, A3]
  - [B1, B2, B3]
  payoffs:
  - [8, -3, 1]
  - [6, 4, 9]
  - [-5, 2, -7]

- id: exam-couriers-tuple-shorthand
  family: outcomes
  source: model-written
  text: |
    ZipPost and ParcelPro each quote High (H) or Low (L) for a warehouse contract. (H, H): contract awarded randomly, expected profit 0 each. (H, L): ParcelPro wins +12, ZipPost loses 12. (L, H): ZipPost wins +7, ParcelPro loses 7. (L, L): ZipPost wins +2, ParcelPro loses 2. Formulate the zero-sum payoff matrix.
  players: [ZipPost, ParcelPro]
  strategies:
  - [High|H, Low|L]
  - [High|H, Low|L]
  payoffs:
  - [0, -12]
  - [7, 2]

- id: exam-cricket-three-by-two-headings
  family: outcomes
  source: model-written
  text: |
    In the last over of a match, the batsman Arjun can Drive, Pull or Scoop, and the bowler Malik can bowl a Yorker or a Bouncer. Runs scored by Arjun are runs conceded by Malik.

    When Malik bowls a Yorker:
    * Drive: Arjun scores 2 runs
    * Pull: Arjun scores no runs
    * Scoop: Malik concedes 4 runs

    When Malik bowls a Bouncer:
    * Drive: Arjun scores 1 run
    * Pull: Malik concedes 6 runs
    * Scoop: Arjun scores no runs

    Write Arjun's payoff matrix and solve by the graphical method.
  players: [Arjun, Malik]
  strategies:
  - [Drive, Pull, Scoop]
  - [Yorker, Bouncer]
  payoffs:
  - [2, 1]
  - [0, 6]
  - [4, 0]

- id: exam-diy-loss-leader-names
  family: outcomes
  source: model-written
  text: |
    Two DIY chains, Toolbarn and Fixit, are in a strictly competitive (zero-sum) market. Toolbarn can adopt Loss-leader pricing or Profit sharing. Fixit can adopt a Win-back campaign or a Zero-interest offer. If Toolbarn adopts Loss-leader pricing and Fixit adopts the Win-back campaign, Toolbarn gains £3 million. If Toolbarn adopts Loss-leader pricing and Fixit adopts the Zero-interest offer, Toolbarn gains £1.5 million. If Toolbarn adopts Profit sharing and Fixit adopts the Win-back campaign, Toolbarn loses £4 million. If Toolbarn adopts Profit sharing and Fixit adopts the Zero-interest offer, Fixit gains £0.5 million. Identify any dominant strategies.
  players: [Toolbarn, Fixit]
  strategies:
  - [Loss-leader pricing, Profit sharing]
  - [Win-back campaign, Zero-interest offer]
  payoffs:
  - [3, 1.5]
  - [-4, -0.5]

- id: exam-ferries-pronouns
  family: outcomes
  source: model-written
  text: |
    Solent Line competes with Wightway for day-trippers, and the total number of passengers is fixed. Each operator can schedule an early sailing or a late sailing. If Solent Line schedules an early sailing, it gains £6k when Wightway schedules a late sailing, but it loses £2k when Wightway schedules an early sailing. If Solent Line schedules a late sailing, it gains £3k when Wightway schedules an early sailing, but it loses £5k when Wightway schedules a late sailing. Advise Solent Line on how often it should use each timetable.
  players: [Solent Line, Wightway]
  strategies:
  - [Early sailing|Early, Late sailing|Late]
  - [Early sailing|Early, Late sailing|Late]
  payoffs:
  - [-2, 6]
  - [3, -5]

- id: exam-football-run-pass-yards
  family: outcomes
  source: model-written
  text: |
    27. Football. On second down the Wildcats can call a run or a pass, while the Bulldogs can call a blitz or a zone. If the Wildcats call a run and the Bulldogs call a blitz, the Wildcats lose 2 yards. If the Wildcats call a run and the Bulldogs call a zone, the Wildcats gain 6 yards. If the Wildcats call a pass and the Bulldogs call a blitz, the Wildcats gain 14 yards. If the Wildcats call a pass and the Bulldogs call a zone, the Wildcats gain 3 yards. Treat this as a zero-sum game and find the optimal strategy for each team.
  players: [Wildcats, Bulldogs]
  strategies:
  - [Run, Pass]
  - [Blitz, Zone]
  payoffs:
  - [-2, 6]
  - [14, 3]

- id: exam-hotels-column-sentences
  family: outcomes
  source: model-written
  text: |
    Lakeview and Fellside, two Cumbrian hotels, play a zero-sum game for wedding bookings. Lakeview can offer a marquee, a band or fireworks. Fellside can offer a spa day, a free bar or a honeymoon suite. If Fellside offers a spa day, Lakeview gains 3, 7 or 1 bookings according to whether it offers a marquee, a band or fireworks. If Fellside offers a free bar, Lakeview loses 5, 2 or 8 bookings in the same three cases. If Fellside offers a honeymoon suite, Lakeview gains 4 with a marquee, loses 1 with a band and gains 6 with fireworks. Verify that the game has a stable solution.
  players: [Lakeview, Fellside]
  strategies:
  - [Marquee, Band, Fireworks]
  - [Spa day, Free bar, Honeymoon suite]
  payoffs:
  - [3, -5, 4]
  - [7, -2, -1]
  - [1, -8, 6]

- id: exam-jewellers-indian-grouping
  family: outcomes
  source: model-written
  text: |
    Two jewellers of Thrissur, Swarna and Kanakam, plan their Akshaya Tritiya schemes. Swarna can offer a Gold coin or a Lucky draw; Kanakam can offer Easy instalments or a Gift hamper. In case Swarna offers Gold coin and Kanakam offers Easy instalments, Swarna gains ₹1,25,000. In case Swarna offers Gold coin and Kanakam offers Gift hamper, Swarna gains ₹3,40,000. In case Swarna offers Lucky draw and Kanakam offers Easy instalments, Swarna suffers a loss of ₹80,000. In case Swarna offers Lucky draw and Kanakam offers Gift hamper, Kanakam earns ₹10,50,000. One shop's gain is the other's loss. Determine the optimum strategies.
  players: [Swarna, Kanakam]
  strategies:
  - [Gold coin, Lucky draw]
  - [Easy instalments, Gift hamper]
  payoffs:
  - [125000, 340000]
  - [-80000, -1050000]

- id: exam-marbles-number-words
  family: outcomes
  source: model-written
  text: |
    Tomás hides a marble in his left hand or his right hand, and Joyce guesses left or right. If Tomás picks left and Joyce guesses left, Joyce wins twelve cents from Tomás. If Tomás picks left and Joyce guesses right, Tomás wins five cents from Joyce. If Tomás picks right and Joyce guesses left, Tomás wins twenty-five cents from Joyce. If Tomás picks right and Joyce guesses right, Joyce wins eight cents from Tomás. Set up the matrix for this game. Whom does the game favor?
  players: [Tomás, Joyce]
  strategies:
  - [Left|Left hand, Right|Right hand]
  - [Left|Guess left, Right|Guess right]
  payoffs:
  - [-12, 5]
  - [25, -8]

- id: exam-mayor-votes-two-by-three
  family: outcomes
  source: model-written
  text: |
    Alvarez and Whitman are running for mayor, and every vote one picks up comes from the other. In the last debate Alvarez can stress housing or transit. Whitman can stress crime, taxes, or schools. If Alvarez stresses housing and Whitman stresses crime, Alvarez gains 300 votes. If Alvarez stresses housing and Whitman stresses taxes, Whitman gains 500 votes. If Alvarez stresses housing and Whitman stresses schools, Alvarez gains 900 votes. If Alvarez stresses transit and Whitman stresses crime, Alvarez loses 200 votes. If Alvarez stresses transit and Whitman stresses taxes, Alvarez gains 400 votes. If Alvarez stresses transit and Whitman stresses schools, Alvarez gains 100 votes. Write a 2 × 3 payoff matrix and remove any dominated strategies.
  players: [Alvarez, Whitman]
  strategies:
  - [Housing|Stress housing, Transit|Stress transit]
  - [Crime|Stress crime, Taxes|Stress taxes, Schools|Stress schools]
  payoffs:
  - [300, -500, 900]
  - [-200, 400, 100]

- id: exam-newspapers-in-favour-of
  family: outcomes
  source: model-written
  text: |
    The Courier and the Gazette compete for a fixed pool of readers. Each editor may lead on sport or on politics. Where both lead on sport, circulation shifts by 1,200 copies in favour of the Gazette. Where the Courier leads on sport and the Gazette leads on politics, it shifts by 3,500 copies in favour of the Courier. Where the Courier leads on politics and the Gazette leads on sport, it shifts by 900 copies in favour of the Courier. Where both lead on politics, it shifts by 2,000 copies in favour of the Gazette.

    (a) Construct the pay-off matrix. (4 marks)
    (b) Show that there is no stable solution. (3 marks)
  players: [Courier, Gazette]
  strategies:
  - [Sport|Lead on sport, Politics|Lead on politics]
  - [Sport|Lead on sport, Politics|Lead on politics]
  payoffs:
  - [-1200, 3500]
  - [900, -2000]

- id: exam-paints-whole-row-sentences
  family: outcomes
  source: model-written
  text: |
    Rangoli Paints and Duracoat are rivals in a zero-sum game. Rangoli Paints can push Emulsion, Enamel or Distemper; Duracoat can use Hoardings, Demos or Rebates. If Rangoli Paints pushes Emulsion, it gains 4, gains 2 or loses 1 according as Duracoat uses Hoardings, Demos or Rebates. If it pushes Enamel, it loses 3, gains 5 or gains 6 according as Duracoat uses Hoardings, Demos or Rebates. If it pushes Distemper, it loses 7, loses 2 or gains 3 according as Duracoat uses Hoardings, Demos or Rebates. Reduce the game by the principle of dominance.
  players: [Rangoli Paints, Duracoat]
  strategies:
  - [Emulsion|Push Emulsion, Enamel|Push Enamel, Distemper|Push Distemper]
  - [Hoardings, Demos, Rebates]
  payoffs:
  - [4, 2, -1]
  - [-3, 5, 6]
  - [-7, -2, 3]

- id: exam-pharma-nominal-phrases
  family: outcomes
  source: model-written
  text: |
    Medlife Laboratories Pvt. Ltd. (MLL) and Curewell Pharma Co. (CPC) are quoting for a government vaccine tender and may each price aggressively or moderately. An aggressive price from MLL met by a moderate price from CPC results in a gain of ₹18 crore to MLL. A moderate price from MLL met by an aggressive price from CPC costs MLL ₹22 crore. Aggressive pricing by both leads to the tender being decided by a draw of lots, with zero expected payoff to either. Moderate pricing on both sides is worth ₹4 crore to CPC. Assuming that the payoffs sum to zero, develop the payoff matrix.
  players: [Medlife Laboratories Pvt. Ltd.|MLL|Medlife Laboratories, Curewell Pharma Co.|CPC|Curewell Pharma]
  strategies:
  - [Aggressive|Price aggressively|Aggressive price, Moderate|Price moderately|Moderate price]
  - [Aggressive|Price aggressively|Aggressive price, Moderate|Price moderately|Moderate price]
  payoffs:
  - [0, 18]
  - [-22, -4]

- id: exam-ports-wrapped-second-firm-three
  family: outcomes
  source: model-written
  text: |
    3. Two container terminals, Eastport and Harbourline, compete for the same
    shipping lines. Eastport can invest in Cranes, Berths or Software, whereas
    Harbourline can offer Rebates, Storage or Priority. If Eastport invests in
    Cranes and Harbourline offers Rebates, Harbourline gains 3 units. If
    Eastport invests in Cranes and Harbourline offers Storage, Eastport gains 6
    units. If Eastport invests in Cranes and Harbourline offers Priority, both
    break even. If Eastport invests in Berths and Harbourline offers Rebates,
    Eastport loses 5 units. If Eastport invests in Berths and Harbourline
    offers Storage, Harbourline gains 8 units. If Eastport invests in Berths
    and Harbourline offers Priority, Harbourline loses 2 units. If Eastport
    invests in Software and Harbourline offers Rebates, Harbourline gains 4
    units. If Eastport invests in Software and Harbourline offers Storage,
    Eastport gains 1 unit. If Eastport invests in Software and Harbourline
    offers Priority, Eastport loses 7 units. Formulate the zero-sum game. The
    payoff represents Harbourline's advantage.
  players: [Harbourline, Eastport]
  strategies:
  - [Rebates, Storage, Priority]
  - [Cranes|Invest in Cranes, Berths|Invest in Berths, Software|Invest in Software]
  payoffs:
  - [3, 5, 4]
  - [-6, 8, -1]
  - [0, -2, 7]

- id: exam-tea-brands-radio-newspaper
  family: outcomes
  source: model-written
  text: |
    Two tea brands, Nilgiri and Kangra, compete in the same town. Each can choose Radio or Newspaper for its campaign. If Nilgiri chooses Radio and Kangra chooses Radio, Nilgiri gains 3. If Nilgiri chooses Radio and Kangra chooses Newspaper, Nilgiri gains 7. If Nilgiri chooses Newspaper and Kangra chooses Radio, Nilgiri loses 2. If Nilgiri chooses Newspaper and Kangra chooses Newspaper, Nilgiri gains 5. The game is zero-sum. Write the payoff matrix.
  players: [Nilgiri, Kangra]
  strategies:
  - [Radio, Newspaper]
  - [Radio, Newspaper]
  payoffs:
  - [3, 7]
  - [-2, 5]

- id: exam-telecom-tariff-bullets
  family: outcomes
  source: model-written
  text: |
    AirVoice and TeleNova are the only mobile operators in a circle. Each can offer a Low tariff or a Premium tariff. The payoff represents AirVoice's advantage.
    • If AirVoice offers Low tariff and TeleNova offers Low tariff, the payoff is 2.
    • If AirVoice offers Low tariff and TeleNova offers Premium tariff, the payoff is 11.
    • If AirVoice offers Premium tariff and TeleNova offers Low tariff, the payoff is -7.
    • If AirVoice offers Premium tariff and TeleNova offers Premium tariff, the payoff is 4.
    Construct the payoff matrix.
  players: [AirVoice, TeleNova]
  strategies:
  - [Low tariff, Premium tariff]
  - [Low tariff, Premium tariff]
  payoffs:
  - [2, 11]
  - [-7, 4]

- id: exam-wind-farms-broken-pdf
  family: outcomes
  source: model-written
  note: In millions of pounds. Words are hyphenated across lines and a page footer falls inside a sentence.
  text: |
    Question 2 [15 marks]
    Northwind plc and Caledon Energy Ltd are the only bidders in an off-
    shore licensing round, so that one firm’s gain is the other’s loss. Each can
    bid “early” or “late”. Northwind is £12m better off if it bids early and Cale-
    don bids late, but £750,000 worse off if Caledon bids early too. If North-
    wind bids late, Caledon is £9.5m better off when it bids early and £3m worse
    BMAN20072                        Page 3 of 7                        P.T.O.
    off when it bids late.
    (a) Construct Northwind’s pay-off matrix. [5 marks]
    (b) Explain what is meant by a saddle point. [10 marks]
  players: [Northwind plc|Northwind, Caledon Energy Ltd|Caledon|Caledon Energy]
  strategies:
  - [Early|Bid early, Late|Bid late]
  - [Early|Bid early, Late|Bid late]
  payoffs:
  - [-0.75, 12]
  - [-9.5, 3]

- id: fertiliser-firms-two-by-four
  family: outcomes
  source: model-written
  text: |
    Firm X has two marketing plans, Dealer credit and Field demos. Firm Y has four: Radio, Wall painting, Free samples and Village fairs. The game is zero-sum and the figures are in Rs. '000.
    If X uses Dealer credit, it gains 20 when Y uses Radio, gains 35 when Y uses Wall painting, loses 10 when Y uses Free samples and gains 5 when Y uses Village fairs.
    If X uses Field demos, it loses 15 when Y uses Radio, gains 10 when Y uses Wall painting, gains 30 when Y uses Free samples and neither gains nor loses when Y uses Village fairs.
    Write the 2 × 4 pay-off matrix and solve by graphical method. (10)
  players: [Firm X|X, Firm Y|Y]
  strategies:
  - [Dealer credit, Field demos]
  - [Radio, Wall painting, Free samples, Village fairs]
  payoffs:
  - [20, 35, -10, 5]
  - [-15, 10, 30, 0]

- id: freight-rail-versus-truck-contracts
  family: outcomes
  source: model-written
  text: |
    Prairie Rail and Overland Trucking compete for a fixed volume of grain shipments. Prairie Rail chooses between a rate cut and faster service; Overland Trucking chooses between a fuel rebate and free storage. If Prairie Rail chooses the rate cut and Overland Trucking chooses the fuel rebate, $2 million in revenue shifts from Overland Trucking to Prairie Rail. If Prairie Rail chooses the rate cut and Overland Trucking chooses free storage, $1.5 million shifts from Prairie Rail to Overland Trucking. If Prairie Rail chooses faster service and Overland Trucking chooses the fuel rebate, Prairie Rail loses $3 million. If Prairie Rail chooses faster service and Overland Trucking chooses free storage, Overland Trucking loses $4 million. Set up the game matrix.
  players: [Prairie Rail, Overland Trucking|Overland]
  strategies:
  - [Rate cut, Faster service]
  - [Fuel rebate, Free storage]
  payoffs:
  - [2, -1.5]
  - [-3, 4]

- id: hotels-one-line-semicolons
  family: outcomes
  source: model-written
  text: |
    Hotels SeaView and PalmCourt each offer Free breakfast (B) or Airport pickup (P). Outcomes, SeaView's choice first: (B, B) SeaView gains 4 bookings; (B, P) PalmCourt gains 6 bookings; (P, B) SeaView loses 3 bookings; (P, P) SeaView gains 9 bookings. Bookings gained by one hotel are lost by the other. Formulate the game and find the probability with which SeaView should offer free breakfast.
  players: [SeaView, PalmCourt]
  strategies:
  - [Free breakfast|B, Airport pickup|P]
  - [Free breakfast|B, Airport pickup|P]
  payoffs:
  - [4, -6]
  - [-3, 9]

- id: hypermarkets-second-named-advantage
  family: outcomes
  source: model-written
  text: |
    Two hypermarkets, ValueKart and DailyNeeds, are planning for Diwali. ValueKart may offer Cashback or Free gifts, whereas DailyNeeds may offer Coupons or a Lucky draw. The payoff represents the advantage of DailyNeeds (Rs. lakh).
    i) ValueKart offers Cashback and DailyNeeds offers Coupons: ValueKart gains 6.
    ii) ValueKart offers Cashback and DailyNeeds offers a Lucky draw: DailyNeeds gains 3.
    iii) ValueKart offers Free gifts and DailyNeeds offers Coupons: DailyNeeds gains 8.
    iv) ValueKart offers Free gifts and DailyNeeds offers a Lucky draw: DailyNeeds loses 1.
    Formulate the above as a two-person zero-sum game.
  players: [DailyNeeds, ValueKart]
  strategies:
  - [Coupons, Lucky draw]
  - [Cashback, Free gifts]
  payoffs:
  - [-6, 8]
  - [3, -1]

- id: island-ferries-two-by-three-sailings
  family: outcomes
  source: model-written
  text: |
    Solent Star and Islander run the only ferries to the island, so a passenger won by one is lost by the other. Solent Star can add an early sailing or a late sailing. Islander can cut fares, refit its boat or do nothing.

    If Solent Star adds an early sailing, it loses 120 passengers a week if Islander cuts fares, gains 40 if Islander refits its boat and gains 200 if Islander does nothing. If Solent Star adds a late sailing, it gains 30 passengers a week if Islander cuts fares, loses 70 if Islander refits its boat and gains 90 if Islander does nothing.

    Write down the pay-off matrix for Solent Star and explain why Islander should never do nothing.
  players: [Solent Star, Islander]
  strategies:
  - [Early sailing|Early|Add an early sailing, Late sailing|Late|Add a late sailing]
  - [Cut fares, Refit its boat|Refit|Refit boat, Do nothing|Nothing]
  payoffs:
  - [-120, 40, 200]
  - [30, -70, 90]

- id: metro-and-bus-timetable-profits
  family: outcomes
  source: model-written
  text: |
    3. (20 points) CityRail carries 90,000 riders a day and MetroBus carries 55,000. CityRail is deciding whether to extend its hours or keep its schedule, and MetroBus is deciding whether to add routes or cut routes. If CityRail extends its hours and MetroBus adds routes, CityRail earns $9 million and MetroBus earns $6 million. If CityRail extends its hours and MetroBus cuts routes, CityRail loses $2 million and MetroBus earns $3 million. If CityRail keeps its schedule and MetroBus adds routes, CityRail earns $5 million and MetroBus loses $1 million. If CityRail keeps its schedule and MetroBus cuts routes, each earns $4 million.
    a. Draw the payoff matrix. b. Find all Nash equilibria. c. How would your answer change if CityRail could announce its decision first?
  players: [CityRail, MetroBus]
  strategies:
  - [Extend its hours|Extend hours|Extend, Keep its schedule|Keep schedule|Keep]
  - [Add routes|Add, Cut routes|Cut]
  payoffs:
  - - [9, 6]
    - [-2, 3]
  - - [5, -1]
    - [4, 4]

- id: neighbouring-states-tax-break-revenue
  family: outcomes
  source: model-written
  text: |
    Use the following to answer questions 14-15.
    Ardenia and Belmark are each deciding whether to set a high or low corporate tax rate. If Ardenia sets a high rate, it
    collects $12 billion when Belmark sets a high rate and $5 billion when Belmark sets a low rate. If Ardenia sets a low rate, it
    collects $14 billion when Belmark sets a high rate and $7 billion when Belmark sets a low rate. If Belmark sets a high rate, it
    collects $9 billion when Ardenia sets a high rate and $4 billion when Ardenia sets a low rate. If Belmark sets a low rate, it
    collects $8 billion when Ardenia sets a high rate and $6 billion when Ardenia sets a low rate.
    14. Which country has a dominant strategy? A) Ardenia B) Belmark C) both D) neither
    15. In equilibrium total revenue is: A) $13 billion B) $18 billion C) $21 billion
  players: [Ardenia, Belmark]
  strategies:
  - [High|High rate|High corporate tax rate, Low|Low rate|Low corporate tax rate]
  - [High|High rate|High corporate tax rate, Low|Low rate|Low corporate tax rate]
  payoffs:
  - - [12, 9]
    - [5, 8]
  - - [14, 4]
    - [7, 6]

- id: patent-dispute-damages-awarded
  family: outcomes
  source: model-written
  text: |
    Corvex is suing Dunmore over a patent. Corvex's lawyers can build their case on expert testimony or on internal emails. Dunmore's lawyers can argue prior art or argue independent invention. If Corvex uses expert testimony and Dunmore argues prior art, Dunmore will have to pay Corvex $2 million. If Corvex uses expert testimony and Dunmore argues independent invention, Dunmore will pay $5.5 million. If Corvex uses internal emails, Dunmore will pay $1.5 million if it argues prior art and $8 million if it argues independent invention. Ignoring legal costs, show the payoff table and identify the minimax strategies.
  players: [Corvex, Dunmore]
  strategies:
  - [Expert testimony, Internal emails]
  - [Prior art|Argue prior art, Independent invention|Argue independent invention]
  payoffs:
  - [2, 5.5]
  - [1.5, 8]

- id: rivals-payoff-is-flipped
  family: outcomes
  source: model-written
  text: |
    ABL and TBL sell the same soft drink. ABL can use Discounts or Sampling; TBL can use Radio or Posters.
    When ABL uses Discounts and TBL uses Radio, ABL's payoff is 4.
    When ABL uses Discounts and TBL uses Posters, TBL's payoff is 6.
    When ABL uses Sampling and TBL uses Radio, TBL's payoff is -3.
    When ABL uses Sampling and TBL uses Posters, ABL's payoff is -1.
    Write the table of ABL's payoffs for this zero-sum game.
  players: [ABL, TBL]
  strategies:
  - [Discounts, Sampling]
  - [Radio, Posters]
  payoffs:
  - [4, -6]
  - [3, -1]

- id: seed-companies-demo-plots-shorthand
  family: outcomes
  source: model-written
  text: |
    AgroGold and KisanBest each promote a hybrid maize seed through Field demos (F) or Dealer credit (D). (F, F): AgroGold +2, KisanBest -2. (F, D): KisanBest gains 5 lakh, AgroGold loses the same. (D, F): AgroGold gains 3 lakh. (D, D): neither gains. Write down the zero-sum matrix and find the maximin value.
  players: [AgroGold, KisanBest]
  strategies:
  - [Field demos|F, Dealer credit|D]
  - [Field demos|F, Dealer credit|D]
  payoffs:
  - [2, -5]
  - [3, 0]

- id: shoe-shops-lowercase-homework
  family: outcomes
  source: model-written
  text: |
    need help pls. two shoe stores Stride and Footloose, each either does a clearance sale or a bogo offer. zero sum. both clearance = Stride gets +1. Stride clearance and Footloose bogo = Stride loses 4. Stride bogo and Footloose clearance = Stride gets +6. both bogo = Footloose gets +2. what is the payoff matrix
  players: [Stride, Footloose]
  strategies:
  - [Clearance sale|Clearance, Bogo offer|Bogo]
  - [Clearance sale|Clearance, Bogo offer|Bogo]
  payoffs:
  - [1, -4]
  - [6, -2]

- id: bus-companies-routes-and-times
  family: outcomes
  source: model-written
  text: |
    c. Suppose that a county is served by two operators, Amber Coaches and Valley Coaches; both operators making timetable plans whereby Amber Coaches picks a row of the table, whereas Valley Coaches picks a column. Amber Coaches has two options, either "coast" or inland." while Valley Coaches options is either "early" or "late". If Amber Coaches picks Coast and the competing operator picks Early, Amber coaches' return is $12 thousand, and the competitor makes $6 thousand however if the competitor picks Late; Amber makes $8.5 thousand and Valley takes $9 thousand. If Amber Coaches picks Inland and the competing operator picks Early, Amber coaches' return is $3 thousand, and the competitor makes $14.5 thousand. However, if competitor picks Late; both operators make $7 thousand. Observe that no operator can fix a cell of the tabel alone. What happens rests on both plans. Write Amber Coaches' return on the left of every cell: Valley Coaches' goes on the right. i Sketch the table (marks) i. Discuss dominance for both operators. marks)
  players: [Amber Coaches|Amber, Valley Coaches|Valley]
  strategies:
  - [Coast, Inland]
  - [Early, Late]
  payoffs:
  - - [12, 6]
    - [8.5, 9]
  - - [3, 14.5]
    - [7, 7]

- id: chess-club-openings-win-draw-loss
  family: outcomes
  source: model-written
  text: |
    Tutorial sheet 3, question 1. Imogen and Farid have played each other so often that the result depends only on their preparation. Imogen prepares either a gambit or a quiet line; Farid prepares to attack, to defend or to simplify. If Imogen prepares the gambit, she beats Farid when he attacks, loses when he defends and draws when he simplifies. If she prepares the quiet line, she loses when he attacks, wins when he defends, and again draws when he simplifies.
    (i) Write down Imogen's pay-off matrix. (ii) Verify that the game is fair. Hand in by 4pm Thursday.
  players: [Imogen, Farid]
  strategies:
  - [Gambit, Quiet line|Quiet]
  - [Attack, Defend, Simplify]
  payoffs:
  - [1, -1, 0]
  - [-1, 1, 0]

- id: coffee-carts-markdown-bullets
  family: outcomes
  source: model-written
  text: |
    ### Worked example: campus coffee

    **Players:** BeanBox and Daily Grind
    **Strategies:** each parks at the *Library* or the *Gym*

    * **Both at the Library:** Daily Grind gains $30 and BeanBox loses $30.
    * **BeanBox at the Library, Daily Grind at the Gym:** BeanBox gains $90 and Daily Grind loses $90.
    * **BeanBox at the Gym, Daily Grind at the Library:** Daily Grind gains $70 and BeanBox loses $70.
    * **Both at the Gym:** it's a wash, $0 each.

    Fill in the payoff matrix (BeanBox = rows).
  players: [BeanBox, Daily Grind]
  strategies:
  - [Library, Gym]
  - [Library, Gym]
  payoffs:
  - [-30, 90]
  - [-70, 0]

- id: debate-teams-slash-shorthand
  family: outcomes
  source: model-written
  text: |
    from my notes: zero sum, Team Oak (rows) vs Team Elm (cols), each picks Facts or Emotion. payoffs are to Oak
    Facts/Facts = 2
    Facts/Emotion = -1
    Emotion/Facts = -4
    Emotion/Emotion = 3
    how do i turn this into a matrix and get the mixed strategy
  players: [Team Oak|Oak, Team Elm|Elm]
  strategies:
  - [Facts, Emotion]
  - [Facts, Emotion]
  payoffs:
  - [2, -1]
  - [-4, 3]

- id: doughnut-cart-samples
  family: outcomes
  known_gap: true
  source: model-written
  note: Mark and Peg are slips for Max and Meg.
  text: |
    DOUGHNUT DUEL

    A seaside village has two doughnut carts: Meg's and Max's. Posters would cost more than Meg and Max can afford, so each will hand out free samples at the regatta instead. They both fry ring doughnuts with and without sprinkles. Build your table from these facts:

    *If Max and Meg both hand out doughnuts with sprinkles, Meg's takings will rise by \$35 a day and Mark's will fall by \$35 a day.

    *If Max hands out doughnuts with sprinkles and Meg hands out doughnuts without, Peg will lose \$60 a day and Max will lift his takings by \$60 a day.

    *If Max hands out doughnuts without sprinkles and Meg hands out doughnuts with sprinkles, Max's takings will rise by \$15 a day and Meg's will fall by \$15.

    *If Max hands out doughnuts without sprinkles and Meg does likewise, Meg's takings will rise by \$80 a day, and Max's will fall by \$80 a day.

    1) Which sample should Max pick?

    2) Which sample should Meg pick?

    Give reasons.
  players: [Meg|Meg's, Max|Max's]
  strategies:
  - [With sprinkles|Sprinkles, Without sprinkles|No sprinkles|Without]
  - [With sprinkles|Sprinkles, Without sprinkles|No sprinkles|Without]
  payoffs:
  - [35, -15]
  - [-60, 80]

- id: formula-teams-pit-stop-points
  family: outcomes
  source: model-written
  text: |
    With 18 laps to go, Verano and Kestrel must each decide, without knowing the other's call, whether to pit or stay out. Should both pit, Verano expects 18 championship points and Kestrel 15. Should both stay out, it's 12 for Verano and 10 for Kestrel. If Verano pits while Kestrel stays out, Verano expects 25 and Kestrel 8; if it is Kestrel that pits while Verano stays out, Kestrel expects 22 and Verano 9.

    Which of the following is correct?
    A Only Verano has a dominant strategy
    B Only Kestrel has a dominant strategy
    C Both have a dominant strategy
    D Neither has
    Your answer [ ]   [1]
  players: [Verano, Kestrel]
  strategies:
  - [Pit, Stay out]
  - [Pit, Stay out]
  payoffs:
  - - [18, 15]
    - [25, 8]
  - - [9, 22]
    - [12, 10]

- id: jute-mill-wage-negotiation
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    The Union and the Management of a jute mill are negotiating a wage revision. The Union may adopt a Militant or a Moderate approach, while the Management may be Rigid or Flexible. If the Union is Militant and the Management is Rigid, the Union obtains an increase of Rs. 18 per day. If the Union is Militant and the Management is Flexible, it obtains Rs. 45 per day. If the Union is Moderate and the Management is Rigid, the increase is Rs. 12 per day, and if the Union is Moderate and the Management is Flexible the increase is Rs. 30 per day. The Union's gain is the Management's loss. Determine the optimal strategy for each side and the value of the game.
  players: [Union, Management]
  strategies:
  - [Militant, Moderate]
  - [Rigid, Flexible]
  payoffs:
  - [18, 45]
  - [12, 30]

- id: patrol-and-trawler-channels
  family: outcomes
  source: model-written
  text: |
    The Herring Quarrel (so called after the shoals that gather
    off the Skerry Banks each autumn) was a dispute played out between Norland and
    Vestria in the 1950s. In 1957, a Vestrian skipper was told to take his fleet
    through the closed grounds; he had to pick between a foggy eastern channel and a
    clearer western channel, each of which meant six hours' steaming. The
    Norlanders were aware that the fleet would come and hoped to film it for the
    tribunal, but their single cutter could sweep only one channel at once. Neither
    the Vestrians nor the Norlanders had any word of what the other side
    intended.

    If the fleet was in the channel that the Norlanders
    swept first, filming could start at once; if not, two hours were
    wasted. Fog in the eastern channel would spoil some film as well. If the
    Norlanders swept the eastern channel and met the Vestrians at once, they
    could count on only three (of six) useful hours of film; if they swept the
    eastern channel and learned that the Vestrians had steamed west, they could
    count on four hours of film. If the Norlanders opted to sweep the western
    channel first, they could count on six whole hours of film if they met the
    Vestrians at once but just one hour of film if they learned that the Vestrians
    had steamed east.

    (a) Put the dispute into a game table.

    (b) Has either side a dominant strategy? Is
    there an equilibrium in pure strategies?
  players: [Norlanders|Norland, Vestrians|Vestria]
  strategies:
  - [East|Eastern|Eastern channel, West|Western|Western channel]
  - [East|Eastern|Eastern channel, West|Western|Western channel]
  payoffs:
  - [3, 4]
  - [1, 6]
  known_gap: true

- id: quiz-finalists-share-hundred-points
  family: outcomes
  source: model-written
  text: |
    In the final round of a quiz, 100 points are divided between Meera and Nikhil. Meera secretly picks History or Science, and Nikhil secretly picks Buzzer or Written.
    1. History and Buzzer: Meera gets 35 points and Nikhil gets the rest.
    2. History and Written: Meera gets 80 points and Nikhil gets the rest.
    3. Science and Buzzer: Meera gets 60 points and Nikhil gets the rest.
    4. Science and Written: Meera gets 45 points and Nikhil gets the rest.
    Write the matrix of Meera's points. Why can a constant-sum game be solved like a zero-sum one?
  players: [Meera, Nikhil]
  strategies:
  - [History, Science]
  - [Buzzer, Written]
  payoffs:
  - [35, 80]
  - [60, 45]

- id: war-game-pass-or-bridge
  family: outcomes
  source: model-written
  text: |
    In a staff college exercise, Blue can attack the Pass or the Bridge, and Red can defend the Pass or the Bridge. If Blue attacks the Pass and Red defends the Pass, Blue loses 4 points. If Blue attacks the Pass while Red is defending the Bridge, Blue scores 10 points. If Blue attacks the Bridge and finds Red defending the Pass, Blue scores 6 points. If Blue attacks the Bridge and Red defends it, Blue loses 2 points. Red's score is always the negative of Blue's. Find the matrix of the game and the optimal mixed strategies.
  players: [Blue, Red]
  strategies:
  - [Pass|Attack the Pass, Bridge|Attack the Bridge]
  - [Pass|Defend the Pass, Bridge|Defend the Bridge]
  payoffs:
  - [-4, 10]
  - [6, -2]

- id: mayoral-race-three-by-two
  family: outcomes
  source: model-written
  text: |
    Ortega and Whitfield are running for mayor. In the final week Ortega can campaign on housing, transit or schools; Whitfield can campaign on crime or taxes. Votes won by one are lost by the other.
    If Ortega picks housing and Whitfield picks crime, Ortega gains 400 votes. If Ortega picks housing and Whitfield picks taxes, Ortega loses 150 votes. If Ortega picks transit and Whitfield picks crime, Whitfield gains 300 votes. If Ortega picks transit and Whitfield picks taxes, Whitfield gains 250 votes. If Ortega picks schools and Whitfield picks crime, no votes change hands. If Ortega picks schools and Whitfield picks taxes, Ortega gains 500 votes.
    Set up the game and remove any dominated strategy.
  players: [Ortega, Whitfield]
  strategies:
  - [Housing, Transit, Schools]
  - [Crime, Taxes]
  payoffs:
  - [400, -150]
  - [-300, -250]
  - [0, 500]

- id: convoy-and-raider
  family: outcomes
  source: model-written
  text: |
    Blue must send a convoy by the River road or the Ridge road. Red can lay an Ambush or fly a Patrol. The payoff is the number of trucks Blue gets through, which Red wants to keep small.
    (i) Blue takes the River road, Red lays an Ambush: 12 trucks get through.
    (ii) Blue takes the River road, Red flies a Patrol: 34 trucks get through.
    (iii) Blue takes the Ridge road, Red lays an Ambush: 28 trucks get through.
    (iv) Blue takes the Ridge road, Red flies a Patrol: 19 trucks get through.
    Solve the game.
  players: [Blue, Red]
  strategies:
  - [River road|River, Ridge road|Ridge]
  - [Ambush|Lay an ambush, Patrol|Fly a patrol]
  payoffs:
  - [12, 34]
  - [28, 19]

- id: chipmakers-instead
  family: outcomes
  source: model-written
  text: |
    Corex and Siliq are locked in a zero-sum fight for laptop orders. Each can launch early or late. If Corex launches early and Siliq launches early, Corex loses $3 million; if Siliq launches late instead, Corex gains $10 million. If Corex launches late and Siliq launches early, Corex loses $5 million; if Siliq launches late too, Corex gains $1.5 million. Does either firm have a dominant strategy?
  players: [Corex, Siliq]
  strategies:
  - [Early|Launch early, Late|Launch late]
  - [Early|Launch early, Late|Launch late]
  payoffs:
  - [-3, 10]
  - [-5, 1.5]

- id: hackers-and-bank
  family: outcomes
  source: model-written
  text: |
    Q1C. In a security drill, RedCell may try Phishing or Malware, while BlueWall may spend its budget on Training or on a Firewall. RedCell's gain is BlueWall's loss.
    - If RedCell tries Phishing and BlueWall chooses Training, the attack fails and RedCell loses 3 points.
    - If RedCell tries Phishing and BlueWall chooses Firewall, the attack succeeds and RedCell scores 8 points.
    - If RedCell tries Malware and BlueWall chooses Training, BlueWall loses 6 points.
    - If RedCell tries Malware and BlueWall chooses Firewall, BlueWall scores 4 points.
    Formulate the payoff matrix and compute the optimal mixed strategies. (3 + 2 marks)
  players: [RedCell, BlueWall]
  strategies:
  - [Phishing, Malware]
  - [Training, Firewall]
  payoffs:
  - [-3, 8]
  - [6, -4]

- id: t20-last-over
  family: outcomes
  source: model-written
  text: |
    In the last over, the batter Rohan can Slog or Scoop. The bowler Imran can bowl a Yorker, a Bouncer or a Slower ball. Payoffs are Rohan's expected runs.
    If Rohan slogs and Imran bowls a Yorker, the payoff is 0.5.
    If Rohan slogs and Imran bowls a Bouncer, the payoff is 3.
    If Rohan slogs and Imran bowls a Slower ball, the payoff is 2.
    If Rohan scoops and Imran bowls a Yorker, the payoff is 2.5.
    If Rohan scoops and Imran bowls a Bouncer, the payoff is 1.
    If Rohan scoops and Imran bowls a Slower ball, the payoff is 1.2.
    Solve this 2 x 3 zero-sum game graphically.
  players: [Rohan, Imran]
  strategies:
  - [Slog, Scoop]
  - [Yorker, Bouncer, Slower ball]
  payoffs:
  - [0.5, 3, 2]
  - [2.5, 1, 1.2]

- id: apprentice-and-foreman
  family: outcomes
  source: model-written
  text: |
    An apprentice may either graft or skive, and his foreman may either check on him or
    stay in the office. If he grafts and she checks, he receives 3 and she receives 2. If
    he grafts and she stays in the office, he still receives 3 but she receives 5. If he
    skives and she checks, the payoffs are −2 to him and 1 to her; if he skives and she
    stays in the office they are 6 to him and −4 to her.
    (i) Show that there is no equilibrium in pure strategies.
    (ii) How often does the foreman check?
  players: [Apprentice, Foreman]
  strategies:
  - [Graft, Skive]
  - [Check|Check on him, Stay in the office|Stay]
  payoffs:
  - - [3, 2]
    - [3, 5]
  - - [-2, 1]
    - [6, -4]

- id: farmer-against-monsoon
  family: outcomes
  source: model-written
  text: |
    A farmer of Marathwada can sow cotton, soybean or jowar. Treat Nature as a hostile opponent who chooses a wet season or a dry season. Cotton gives him a return of Rs. 48 thousand in a wet season and a loss of Rs. 12 thousand in a dry season. Soybean gives Rs. 36 thousand if wet and Rs. 8 thousand if dry. Jowar gives Rs. 20 thousand in either season. Set up the game and find in what proportion he should divide his land.
  players: [Farmer, Nature]
  strategies:
  - [Cotton, Soybean, Jowar]
  - [Wet|Wet season, Dry|Dry season]
  payoffs:
  - [48, -12]
  - [36, 8]
  - [20, 20]

- id: union-and-mill-costs
  family: outcomes
  source: model-written
  text: |
    The workers' union of a jute mill may adopt a Hard line or a Soft line in the wage talks. The management may go for Lockout or Arbitration. It is estimated that Hard line versus Lockout will result in a daily wage increase of Rs. 18, Hard line versus Arbitration Rs. 45, Soft line versus Lockout Rs. 26 and Soft line versus Arbitration Rs. 22. Union wants to maximise the increase and the management wants to minimise it. Which strategy is best for each ? What is the expected increase ?
  players: [Union|Workers' union, Management]
  strategies:
  - [Hard line|Hard, Soft line|Soft]
  - [Lockout, Arbitration]
  payoffs:
  - [18, 45]
  - [26, 22]

- id: kabaddi-raid
  family: outcomes
  source: model-written
  text: |
    In a kabaddi match the raider Pardeep attempts either a toe touch or a bonus. The defender Surjeet attempts either an ankle hold or a block. If Pardeep attempts a toe touch and Surjeet an ankle hold, Surjeet wins 1 point. If Pardeep attempts a toe touch and Surjeet a block, Pardeep wins 2 points. If Pardeep attempts a bonus and Surjeet an ankle hold, Pardeep wins 1 point. If Pardeep attempts a bonus and Surjeet a block, Surjeet wins 2 points. Regard a point won by one as a point lost by the other, and solve the game.
  players: [Pardeep, Surjeet]
  strategies:
  - [Toe touch, Bonus]
  - [Ankle hold, Block]
  payoffs:
  - [-1, 2]
  - [1, -2]

- id: banks-viewpoint-last
  family: outcomes
  source: model-written
  text: |
    Meridian and Coastal are two banks chasing the same deposits. Meridian can offer a Bonus rate or a Free card. Coastal can offer Doorstep service or Zero balance.
    If Meridian offers a Bonus rate and Coastal offers Doorstep service, Meridian gains Rs. 12 crore.
    If Meridian offers a Bonus rate and Coastal offers Zero balance, Coastal gains Rs. 4 crore.
    If Meridian offers a Free card and Coastal offers Doorstep service, Meridian loses Rs. 9 crore.
    If Meridian offers a Free card and Coastal offers Zero balance, Coastal loses Rs. 3 crore.
    Write the zero-sum payoff matrix from Coastal's point of view.
  players: [Coastal, Meridian]
  strategies:
  - [Doorstep service, Zero balance]
  - [Bonus rate, Free card]
  payoffs:
  - [-12, 9]
  - [4, -3]

- id: hockey-shootout-saves
  family: outcomes
  source: model-written
  text: |
    In a hockey shootout, Novak can shoot high or shoot low, and the goalie Tremblay can stand up or drop down. If Novak shoots high and Tremblay stands up, Novak scores with probability 0.2. If Novak shoots high and Tremblay drops down, Novak scores with probability 0.6. If Novak shoots low and Tremblay stands up, Novak scores with probability 0.5. If Novak shoots low and Tremblay drops down, Novak never scores. The payoff is Novak's probability of scoring. Find the optimal strategies.
  players: [Novak, Tremblay]
  strategies:
  - [High|Shoot high, Low|Shoot low]
  - [Stand up, Drop down]
  payoffs:
  - [0.2, 0.6]
  - [0.5, 0]

- id: law-firms-jury
  family: outcomes
  source: model-written
  text: |
    Hale is suing Brightco. Hale's team can stress emotion or evidence; Brightco's team can attack or apologize. If Hale stresses emotion and Brightco attacks, Brightco will have to pay Hale $800,000. If Hale stresses emotion and Brightco apologizes, Brightco will pay $200,000. If Hale stresses evidence and Brightco attacks, Brightco will pay $350,000. If Hale stresses evidence and Brightco apologizes, Brightco will pay $500,000. Find the expected award under optimal play.
  players: [Hale, Brightco]
  strategies:
  - [Emotion|Stress emotion, Evidence|Stress evidence]
  - [Attack, Apologize]
  payoffs:
  - [800000, 200000]
  - [350000, 500000]

- id: coauthors-tuples
  family: outcomes
  source: model-written
  text: |
    Anil and Beth are writing a report. Anil chooses to Draft or to Delay, and Beth chooses to Edit or to Ignore. In each pair Anil's payoff comes first. If Anil drafts and Beth edits, the payoffs are (6, 7). If Anil drafts and Beth ignores, the payoffs are (2, 5). If Anil delays and Beth edits, the payoffs are (4, -1). If Anil delays and Beth ignores, the payoffs are (3, 0). Identify all the Nash equilibria.
  players: [Anil, Beth]
  strategies:
  - [Draft, Delay]
  - [Edit, Ignore]
  payoffs:
  - - [6, 7]
    - [2, 5]
  - - [4, -1]
    - [3, 0]

- id: submarine-and-frigate
  family: outcomes
  source: model-written
  text: |
    In a naval exercise, Orca can run deep or run shallow, and Falcon can use sonar or radar. If Orca runs deep and Falcon uses sonar, Orca is detected and loses 10 points to Falcon. If Orca runs deep and Falcon uses radar, Orca slips past and wins 4 points from Falcon. If Orca runs shallow and Falcon uses sonar, Orca wins 6 points. But if Orca runs shallow and Falcon uses radar, Falcon wins 8. Find the value of the game to Orca.
  players: [Orca, Falcon]
  strategies:
  - [Deep|Run deep, Shallow|Run shallow]
  - [Sonar|Use sonar, Radar|Use radar]
  payoffs:
  - [-10, 4]
  - [6, -8]

- id: commuter-and-inspector
  family: outcomes
  source: model-written
  text: |
    2. A passenger chooses whether to buy a ticket or dodge the fare; simultaneously the
    tram company chooses whether to inspect or not. A passenger who buys gets 2 in any
    event, while the company gets 3 if it does not inspect and 1 if it does. If the pas-
    senger dodges and the company inspects, the passenger gets −15 and the company 4.
    If the passenger dodges and there is no inspection, the passenger gets 5 and the com-
    pany nothing. Find the unique equilibrium.
  players: [Passenger, Tram company|Company]
  strategies:
  - [Buy|Buy a ticket, Dodge|Dodge the fare]
  - [Inspect, Not inspect]
  payoffs:
  - - [2, 1]
    - [2, 3]
  - - [-15, 4]
    - [5, 0]

- id: esports-lane-post
  family: outcomes
  source: model-written
  text: |
    trying to work out the optimal mixup in a fighting game, treat it as zero sum. I can strike or throw. Opponent can block, jump or reversal.
    strike vs block: nothing happens (0)
    strike vs jump: I gain 120
    strike vs reversal: I lose 200
    throw vs block: I gain 90
    throw vs jump: I lose 150
    throw vs reversal: I lose 200
    yes I know reversal looks broken, thats kind of my point. whats the value
  players: [Me|I, Opponent]
  strategies:
  - [Strike, Throw]
  - [Block, Jump, Reversal]
  payoffs:
  - [0, 120, -200]
  - [90, -150, -200]

- id: slide-regulator-bank
  family: outcomes
  source: model-written
  text: |
    THE BAILOUT GAME (simultaneous version)
    Players: Government, Lender
    Government: Rescue / Refuse
    Lender: Prudent / Reckless
    ◦ Rescue, Prudent: Government 4, Lender 5
    ◦ Rescue, Reckless: Government −3, Lender 9
    ◦ Refuse, Prudent: Government 6, Lender 4
    ◦ Refuse, Reckless: Government −8, Lender −6
    ECON 310 | Week 5 | 22
  players: [Government, Lender]
  strategies:
  - [Rescue, Refuse]
  - [Prudent, Reckless]
  payoffs:
  - - [4, 5]
    - [-3, 9]
  - - [6, 4]
    - [-8, -6]

- id: parent-and-teen
  family: outcomes
  source: model-written
  text: |
    Discussion section worksheet
    A teenager can come home on time or come home late. Her father can wait up or go to bed.
    On time and Dad waits up: the teenager gets 4, Dad gets 3.
    On time and Dad goes to bed: the teenager gets 4, Dad gets 8.
    Late and Dad waits up: she's grounded. Teenager gets -5, Dad gets 1.
    Late and Dad goes to bed: teenager gets 9, Dad gets -2.
    1) Any pure NE? 2) If Dad waits up half the time, what's her best response?
  players: [Teenager, Father|Dad]
  strategies:
  - [On time|Come home on time, Late|Come home late]
  - [Wait up, Go to bed]
  payoffs:
  - - [4, 3]
    - [4, 8]
  - - [-5, 1]
    - [9, -2]

- id: jammer-and-transmitter
  family: outcomes
  source: model-written
  text: |
    III. EXAMPLE. A transmitter selects channel 1 or channel 6, and a jammer selects nar-
    rowband or wideband noise. The payoff to the transmitter is its throughput, and the game
    is zero-sum [12]. On channel 1 the throughput is 2.4 Mbps under narrowband noise and
    7.5 Mbps under wideband noise. On channel 6 it is 9.0 Mbps under narrowband noise and
    4.2 Mbps under wideband noise. Derive the saddle-point mixed strategies (cf. Sec. II-B).
  players: [Transmitter, Jammer]
  strategies:
  - [Channel 1|1, Channel 6|6]
  - [Narrowband|Narrowband noise, Wideband|Wideband noise]
  payoffs:
  - [2.4, 7.5]
  - [9.0, 4.2]

- id: two-cinemas-column-first
  family: outcomes
  source: model-written
  text: |
    The Regal and the Plaza each book either a thriller or a musical for Saturday. Suppose the Plaza books a thriller. Then the Regal takes £600 with a thriller (the Plaza taking £500) or £850 with a musical (the Plaza taking £950). Suppose instead the Plaza books a musical. Then the Regal takes £1,100 with a thriller (the Plaza taking £700) or £450 with a musical (the Plaza taking £400). The bookings are made independently. Draw up the table and comment.
  players: [Regal|The Regal, Plaza|The Plaza]
  strategies:
  - [Thriller, Musical]
  - [Thriller, Musical]
  payoffs:
  - - [600, 500]
    - [1100, 700]
  - - [850, 950]
    - [450, 400]

- id: mayoral-campaign-three-by-two
  family: outcomes
  source: model-written
  text: |
    Two candidates for mayor, Ortiz and Whitfield, have one weekend left. Ortiz can spend it on rallies, canvassing or television. Whitfield can spend it on debates or mailers. Votes won by one are lost by the other.
    1. Ortiz chooses rallies and Whitfield chooses debates: Ortiz gains 400 votes.
    2. Ortiz chooses rallies and Whitfield chooses mailers: Ortiz loses 100 votes.
    3. Ortiz chooses canvassing and Whitfield chooses debates: Ortiz gains 250 votes.
    4. Ortiz chooses canvassing and Whitfield chooses mailers: Ortiz gains 200 votes.
    5. Ortiz chooses television and Whitfield chooses debates: Whitfield gains 350 votes.
    6. Ortiz chooses television and Whitfield chooses mailers: Whitfield gains 50 votes.
    Is the game strictly determined?
  players: [Ortiz, Whitfield]
  strategies:
  - [Rallies, Canvassing, Television]
  - [Debates, Mailers]
  payoffs:
  - [400, -100]
  - [250, 200]
  - [-350, -50]

- id: union-and-mill-wage-rise
  family: outcomes
  source: model-written
  text: |
    The Union and the Management of a jute mill are negotiating. The Union may take a Firm line or a Flexible line; the Management may Resist or Concede. The payoff is the daily wage rise won by the Union.
    (i) If the Union takes a Firm line and the Management resists, the rise is Rs. 12.
    (ii) If the Union takes a Firm line and the Management concedes, the rise is Rs. 45.
    (iii) If the Union takes a Flexible line and the Management resists, the rise is Rs. 20.
    (iv) If the Union takes a Flexible line and the Management concedes, the rise is Rs. 28.
    Determine the best strategy for each side. [6]
  players: [Union, Management]
  strategies:
  - [Firm line|Firm, Flexible line|Flexible]
  - [Resist, Concede]
  payoffs:
  - [12, 45]
  - [20, 28]

- id: scooter-makers-signed-payoffs
  family: outcomes
  source: model-written
  text: |
    Voltra and EMoto sell electric scooters. Voltra can promote Range or Price; EMoto can promote Speed, Warranty or Style.
    When Voltra promotes Range and EMoto promotes Speed, Voltra's payoff is 5.
    When Voltra promotes Range and EMoto promotes Warranty, EMoto's payoff is 2.
    When Voltra promotes Range and EMoto promotes Style, Voltra's payoff is 3.
    When Voltra promotes Price and EMoto promotes Speed, EMoto's payoff is −1.
    When Voltra promotes Price and EMoto promotes Warranty, Voltra's payoff is 4.
    When Voltra promotes Price and EMoto promotes Style, Voltra's payoff is −6.
    Write Voltra's payoff matrix for this zero-sum game and solve it graphically.
  players: [Voltra, EMoto]
  strategies:
  - [Range, Price]
  - [Speed, Warranty, Style]
  payoffs:
  - [5, -2, 3]
  - [1, 4, -6]

- id: hockey-penalty-corner-forum
  family: outcomes
  source: model-written
  text: |
    hi, stuck on this one from my tutorial. The Falcons can try a drag flick or a deflection, and the Otters can rush or hold. It's zero sum. If the Falcons try a drag flick and the Otters rush, the Falcons get -2. If the Falcons try a drag flick and the Otters hold, the Falcons get 5. If the Falcons try a deflection and the Otters rush, the Falcons get 3. If the Falcons try a deflection and the Otters hold, it's a draw and nobody gets anything. I got a value of 1.5, is that right?
  players: [Falcons, Otters]
  strategies:
  - [Drag flick, Deflection]
  - [Rush, Hold]
  payoffs:
  - [-2, 5]
  - [3, 0]

- id: convoy-and-submarine-tonnage
  family: outcomes
  source: model-written
  text: |
    A convoy can sail by the Strait or by the Open sea, and a submarine can lie in
    wait at either. Should the convoy take the Strait and find the submarine there,
    it gets 40 tons through; with the submarine out on the Open sea it gets 95 tons
    through. Should it take the Open sea, it delivers 80 tons when the submarine is
    at the Strait but only 55 when the submarine is on the Open sea as well. The
    convoy wishes to maximise, and the submarine to minimise, the tonnage deliv-
    ered. Solve the game.
  players: [Convoy, Submarine]
  strategies:
  - [Strait, Open sea]
  - [Strait, Open sea]
  payoffs:
  - [40, 95]
  - [80, 55]

- id: central-bank-and-treasury-ranks
  family: outcomes
  source: model-written
  text: |
    The Central Bank picks tight money or easy money; simultaneously the Treasury picks a surplus or a deficit. Score outcomes from 4 (best) to 1 (worst). Tight money with a surplus is worth 4 to the Central Bank and 1 to the Treasury. Easy money with a deficit is worth 1 to the Central Bank and 4 to the Treasury. Easy money with a surplus is worth 3 to each. Tight money with a deficit is worth 2 to each. Show that the equilibrium is Pareto inefficient.
  players: [Central Bank, Treasury]
  strategies:
  - [Tight money|Tight, Easy money|Easy]
  - [Surplus, Deficit]
  payoffs:
  - - [4, 1]
    - [2, 2]
  - - [3, 3]
    - [1, 4]

- id: pharmacies-nested-bullets
  family: outcomes
  source: model-written
  text: |
    Case: Corner Rx vs. MediMart (annual profit, $ thousands)
    • If Corner Rx offers delivery
       ◦ and MediMart offers delivery: Corner Rx 70, MediMart 140
       ◦ and MediMart does not: Corner Rx 125, MediMart 110
    • If Corner Rx does not offer delivery
       ◦ and MediMart offers delivery: Corner Rx 45, MediMart 190
       ◦ and MediMart does not: Corner Rx 95, MediMart 165
    Discussion: who has a dominant strategy?
  players: [Corner Rx, MediMart]
  strategies:
  - [Offer delivery|Delivery, Not offer delivery|No delivery]
  - [Offer delivery|Delivery, Not offer delivery|No delivery]
  payoffs:
  - - [70, 140]
    - [125, 110]
  - - [45, 190]
    - [95, 165]

- id: you-and-boss-remote
  family: outcomes
  source: model-written
  text: |
    You can either work or slack off on your remote day, and your manager can either call or not call. If you work and she calls, you get 3 and she gets 4. If you work and she doesn't call, you get 2 and she gets 6. If you slack off and she calls, you get -5 and she gets 1. And if you slack off and she doesn't call? You get 7, she gets -3. How often should she call?
  players: [You, Manager|Your manager]
  strategies:
  - [Work, Slack off|Slack]
  - [Call, Not call|Don't call]
  payoffs:
  - - [3, 4]
    - [2, 6]
  - - [-5, 1]
    - [7, -3]

- id: heron-and-frog
  family: outcomes
  source: model-written
  text: |
    BIOL 310, worksheet 5. A heron hunts either in the reeds or in the shallows; a frog feeds either at the bank or on the lily pads. Heron in the reeds, frog at the bank: heron +6, frog −9. Heron in the reeds, frog on the lily pads: heron −1, frog +4. Heron in the shallows, frog at the bank: heron 0, frog +2. Heron in the shallows, frog on the lily pads: heron +5, frog −7. (Units are fitness points.) Is any pair of behaviours stable?
  players: [Heron, Frog]
  strategies:
  - [Reeds, Shallows]
  - [Bank, Lily pads]
  payoffs:
  - - [6, -9]
    - [-1, 4]
  - - [0, 2]
    - [5, -7]

- id: supermarkets-loss-to-first
  family: outcomes
  source: model-written
  text: |
    Freshway and Pantry are the only supermarkets on an island. Each week Freshway puts either meat or produce on sale, and Pantry puts either bakery or dairy on sale. If Freshway picks meat and Pantry picks bakery, 60 shoppers move from Pantry to Freshway. If Freshway picks meat and Pantry picks dairy, 25 shoppers move from Freshway to Pantry. If Freshway picks produce and Pantry picks bakery, 40 shoppers move from Freshway to Pantry. If Freshway picks produce and Pantry picks dairy, 15 shoppers move from Pantry to Freshway. Write the game matrix with Freshway as the row player.
  players: [Freshway, Pantry]
  strategies:
  - [Meat, Produce]
  - [Bakery, Dairy]
  payoffs:
  - [60, -25]
  - [-40, 15]

- id: drone-and-jammer-chances
  family: outcomes
  source: model-written
  text: |
    A Drone transmits on the high band or the low band, and a Jammer blocks the high band or the low band. The payoff is the probability that the Drone's message gets through, which the Jammer wants to keep small.
    If the Drone uses the high band and the Jammer blocks the high band, the probability is 0.2.
    If the Drone uses the high band and the Jammer blocks the low band, it is 0.9.
    If the Drone uses the low band and the Jammer blocks the high band, it is 0.7.
    If the Drone uses the low band and the Jammer blocks the low band, it is 0.4.
    Find the value of the game.
  players: [Drone, Jammer]
  strategies:
  - [High band|High, Low band|Low]
  - [High band|High, Low band|Low]
  payoffs:
  - [0.2, 0.9]
  - [0.7, 0.4]

- id: fertiliser-firms-grouped-by-rival
  family: outcomes
  source: model-written
  text: |
    Firms Kisan and Harit are in a zero-sum competition. Kisan has strategies K1, K2 and K3; Harit has H1, H2 and H3.
    When Harit adopts H1, Kisan gains 5 with K1, gains 2 with K2 and loses 3 with K3.
    When Harit adopts H2, Kisan loses 1 with K1, gains 4 with K2 and gains 6 with K3.
    When Harit adopts H3, Kisan gains 7 with K1, gains 3 with K2 and breaks even with K3.
    Prepare Kisan's pay-off matrix and examine it for a saddle point. [CO4, 6M]
  players: [Kisan, Harit]
  strategies:
  - [K1, K2, K3]
  - [H1, H2, H3]
  payoffs:
  - [5, -1, 7]
  - [2, 4, 3]
  - [-3, 6, 0]

- id: headphone-brands-slide
  family: outcomes
  source: model-written
  text: |
    Worked example – zero-sum pricing
    Players: Sonique, BassLab
    Moves: Cut price / Hold price
    * Sonique cuts, BassLab cuts: Sonique −1, BassLab +1
    * Sonique cuts, BassLab holds: Sonique +7, BassLab −7
    * Sonique holds, BassLab cuts: Sonique −5, BassLab +5
    * Sonique holds, BassLab holds: Sonique +2, BassLab −2
    Step 1: write the matrix. Step 2: maximin.
  players: [Sonique, BassLab]
  strategies:
  - [Cut price|Cut, Hold price|Hold]
  - [Cut price|Cut, Hold price|Hold]
  payoffs:
  - [-1, 7]
  - [-5, 2]

- id: steel-firms-negative-loss
  family: outcomes
  source: model-written
  text: |
    Ferro and Ispat are the two suppliers of rails in a region. Ferro may Expand or Modernise; Ispat may Merge or Diversify. One firm's profit is the other's loss.
    a) Ferro expands and Ispat merges: a loss of Rs. 2.5 crore to Ferro.
    b) Ferro expands and Ispat diversifies: a profit of Rs. 6 crore to Ferro.
    c) Ferro modernises and Ispat merges: a loss of Rs. 4 crore to Ispat.
    d) Ferro modernises and Ispat diversifies: a profit of Rs. 1.5 crore to Ispat.
    Obtain the optimal strategies by the method of oddments.
  players: [Ferro, Ispat]
  strategies:
  - [Expand, Modernise]
  - [Merge, Diversify]
  payoffs:
  - [-2.5, 6]
  - [4, -1.5]

- id: composer-and-lyricist-pairs
  family: outcomes
  source: model-written
  text: |
    Ottilie writes the music and Jamal the words for a jingle, working separately. Ottilie writes something fast or slow; Jamal writes something funny or serious. Payoffs are given as (Ottilie, Jamal). If Ottilie chooses fast and Jamal chooses funny, the payoffs are (6, 8). If Ottilie chooses fast and Jamal chooses serious, they are (1, 2). If Ottilie chooses slow and Jamal chooses funny, they are (3, 0). If Ottilie chooses slow and Jamal chooses serious, they are (9, 5). Find every Nash equilibrium.
  players: [Ottilie, Jamal]
  strategies:
  - [Fast, Slow]
  - [Funny, Serious]
  payoffs:
  - - [6, 8]
    - [1, 2]
  - - [3, 0]
    - [9, 5]

- id: smuggler-river-or-ridge
  family: outcomes
  source: model-written
  text: |
    Ex. 9. A smuggler crosses the border by the river or by the ridge, and the cus-
    toms post sends out either a boat or a jeep. Going by the river he loses 8 units
    if the boat is out, but clears 5 if it is the jeep. Going by the ridge he clears 3
    units if the boat is out and loses 6 if it is the jeep. What he gains the customs
    post loses. How often should he take the river?
  players: [Smuggler, Customs post|Customs]
  strategies:
  - [River, Ridge]
  - [Boat, Jeep]
  payoffs:
  - [-8, 5]
  - [3, -6]

- id: teen-and-parent-curfew
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A teenager can come home on time or come home late; her father can wait up or go to bed. Her favorite outcome, worth 10, is to be late while he goes to bed, which he rates at -4. If she's late and he waits up, she gets -8 and he gets -1. If she is on time she gets 2 either way, while he gets 1 if he has waited up and 6 if he has gone to bed. Show there's no pure-strategy equilibrium.
  players: [Teenager, Father|Her father]
  strategies:
  - [On time|Come home on time, Late|Come home late]
  - [Wait up, Go to bed]
  payoffs:
  - - [2, 1]
    - [2, 6]
  - - [-8, -1]
    - [10, -4]

- id: supplier-retailer-arrows
  family: outcomes
  source: model-written
  text: |
    Supply chain game (simultaneous)
    Supplier: {Rush, Normal}   Retailer: {Big order, Small order}
    Outcomes, written as Supplier's profit / Retailer's profit:
    Rush + Big order => 16 / 13
    Rush + Small order => -2 / 7
    Normal + Big order => 11 / -5
    Normal + Small order => 6 / 6
    Q: which outcomes are self-enforcing?
  players: [Supplier, Retailer]
  strategies:
  - [Rush, Normal]
  - [Big order, Small order]
  payoffs:
  - - [16, 13]
    - [-2, 7]
  - - [11, -5]
    - [6, 6]
  known_gap: true

- id: mine-and-union-page-break
  family: outcomes
  source: model-written
  text: |
    A mining company will make either a generous offer or a mean offer, while its
    union, before seeing the offer, must commit either to strike or to work. A gen-
    erous offer and work give the company 12 and the union 9. A generous offer and

    EC2210 Problem Set 4                                            2

    a strike give the company 1 and the union 6. A mean offer and work give the
    company 17 and the union 2. A mean offer and a strike give the company −4 and
    the union 3. Find the Nash equilibrium and comment on its efficiency.
  players: [Company|Mining company, Union]
  strategies:
  - [Generous offer|Generous, Mean offer|Mean]
  - [Strike, Work]
  payoffs:
  - - [1, 6]
    - [12, 9]
  - - [-4, 3]
    - [17, 2]
  known_gap: true

- id: air-raid-two-routes-days
  family: outcomes
  source: model-written
  text: |
    During an exercise, Blue Force must send its supplies by the valley or by the plateau, and Red Force must concentrate its scouts on the valley or on the plateau. The pay-off is the number of hours for which Red Force has the column under observation; Red Force wants this large and Blue Force wants it small. Scouts on the valley give 7 hours if the supplies go by the valley and 2 hours if they go by the plateau. Scouts on the plateau give 3 hours if the supplies go by the valley and 9 hours if they go by the plateau. Write Red Force's matrix.
  players: [Red Force|Red, Blue Force|Blue]
  strategies:
  - [Valley, Plateau]
  - [Valley, Plateau]
  payoffs:
  - [7, 2]
  - [3, 9]

- id: bowler-batter-runs
  family: outcomes
  source: model-written
  text: |
    In the last over Tanvi is batting and Rukhsana is bowling. Tanvi can play a sweep or a drive, and Rukhsana can bowl a yorker, a bouncer or a slower ball. The payoff is the number of runs Tanvi expects.
    When Tanvi plays a sweep and Rukhsana bowls a yorker, Tanvi scores 2 runs.
    When Tanvi plays a sweep and Rukhsana bowls a bouncer, Tanvi scores no runs.
    When Tanvi plays a sweep and Rukhsana bowls a slower ball, Tanvi scores 4 runs.
    When Tanvi plays a drive and Rukhsana bowls a yorker, Tanvi scores 1 run.
    When Tanvi plays a drive and Rukhsana bowls a bouncer, Tanvi scores 3 runs.
    When Tanvi plays a drive and Rukhsana bowls a slower ball, Tanvi scores 6 runs.
    Find the optimal strategies.
  players: [Tanvi, Rukhsana]
  strategies:
  - [Sweep, Drive]
  - [Yorker, Bouncer, Slower ball]
  payoffs:
  - [2, 0, 4]
  - [1, 3, 6]

- id: convoy-and-patrol
  family: outcomes
  source: model-written
  text: |
    General Aster can send a convoy by the Valley, the Ridge or the Coast. General Borel can deploy Drones or Scouts. The game is zero-sum.
    - If Aster takes the Valley and Borel deploys Drones, Aster's payoff is -4.
    - If Aster takes the Valley and Borel deploys Scouts, Aster's payoff is 5.
    - If Aster takes the Ridge and Borel deploys Drones, Borel's payoff is -2.
    - If Aster takes the Ridge and Borel deploys Scouts, Borel's payoff is 1.
    - If Aster takes the Coast and Borel deploys Drones, Aster's payoff is 0.
    - If Aster takes the Coast and Borel deploys Scouts, Aster's payoff is 3.
    Solve graphically.
  players: [General Aster|Aster, General Borel|Borel]
  strategies:
  - [Valley, Ridge, Coast]
  - [Drones, Scouts]
  payoffs:
  - [-4, 5]
  - [2, -1]
  - [0, 3]

- id: garden-centres-pairs
  family: outcomes
  source: model-written
  text: |
    Thornbury's and Greenacre are garden centres on the same ring road. Thornbury's may open a café or a farm shop; Greenacre may open a play barn or an aquarium.
    If Thornbury's opens a café and Greenacre opens a play barn, Thornbury's makes £40,000 and Greenacre makes £55,000.
    If Thornbury's opens a café and Greenacre opens an aquarium, Thornbury's makes £62,000 and Greenacre makes £30,000.
    If Thornbury's opens a farm shop and Greenacre opens a play barn, Greenacre makes £48,000 and Thornbury's makes £35,000.
    If Thornbury's opens a farm shop and Greenacre opens an aquarium, each makes £44,000.
    Write down the game in normal form.
  players: [Thornbury's, Greenacre]
  strategies:
  - [Café, Farm shop]
  - [Play barn, Aquarium]
  payoffs:
  - - [40000, 55000]
    - [62000, 30000]
  - - [35000, 48000]
    - [44000, 44000]

- id: red-team-blue-team
  family: outcomes
  source: model-written
  text: |
    Q4. In a security drill, RedCell attacks by Phishing or by Malware, and BlueGuard spends on Training or on Antivirus.
    (i) RedCell uses Phishing, BlueGuard uses Training: RedCell loses 3 points.
    (ii) RedCell uses Phishing, BlueGuard uses Antivirus: RedCell wins 8 points.
    (iii) RedCell uses Malware, BlueGuard uses Training: RedCell wins 5 points.
    (iv) RedCell uses Malware, BlueGuard uses Antivirus: BlueGuard wins 6 points.
    Points won by one team are lost by the other. Obtain the mixed-strategy solution.
  players: [RedCell, BlueGuard]
  strategies:
  - [Phishing, Malware]
  - [Training, Antivirus]
  payoffs:
  - [-3, 8]
  - [5, -6]

- id: mill-and-fishery
  family: outcomes
  source: model-written
  text: |
    A paper mill upstream may filter or dump its waste, and a fishery downstream may treat the water or leave it. They decide independently. Weekly profits: when the mill filters and the fishery treats, 300 for the mill and 200 for the fishery; when the mill filters and the fishery leaves it, 300 and 350; when the mill dumps and the fishery treats, 480 and 190; when the mill dumps and the fishery leaves it, 480 and 60. (i) Predict the outcome. (ii) How would your answer change if a tax cut the mill's profit from dumping to 250?
  players: [Paper mill|Mill, Fishery]
  strategies:
  - [Filter, Dump]
  - [Treat|Treat the water, Leave it|Leave]
  payoffs:
  - - [300, 200]
    - [300, 350]
  - - [480, 190]
    - [480, 60]

- id: owl-and-vole
  family: outcomes
  source: model-written
  text: |
    An owl hunts over either the meadow or the hedgerow, and a vole forages at either dusk or midnight. The owl's probability of a catch, which the vole wishes to minimise, is 3/5 for the meadow at dusk, 1/10 for the meadow at midnight, 1/4 for the hedgerow at dusk and 1/2 for the hedgerow at midnight. Treating this as a strictly competitive game, find its value.
  players: [Owl, Vole]
  strategies:
  - [Meadow, Hedgerow]
  - [Dusk, Midnight]
  payoffs:
  - [3/5, 1/10]
  - [1/4, 1/2]

- id: channels-prime-time
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Channel Lotus and Channel Prism compete for the same 100 lakh viewers at 9 p.m. Lotus can air a Serial, a Quiz or a Film, and Prism can air News or Cricket.
    If Lotus airs a Serial and Prism airs News, Lotus gets 64 lakh viewers.
    If Lotus airs a Serial and Prism airs Cricket, Lotus gets 38 lakh viewers.
    If Lotus airs a Quiz and Prism airs News, Lotus gets 52 lakh viewers.
    If Lotus airs a Quiz and Prism airs Cricket, Lotus gets 29 lakh viewers.
    If Lotus airs a Film and Prism airs News, Lotus gets 57 lakh viewers.
    If Lotus airs a Film and Prism airs Cricket, Lotus gets 45 lakh viewers.
    The remaining viewers watch Prism. Find the value of this constant-sum game.
  players: [Channel Lotus|Lotus, Channel Prism|Prism]
  strategies:
  - [Serial, Quiz, Film]
  - [News, Cricket]
  payoffs:
  - [64, 38]
  - [52, 29]
  - [57, 45]

- id: chess-openings-results
  family: outcomes
  source: model-written
  text: |
    Vidit and Helga meet in the final round. Vidit prepares either a Gambit or a Quiet line, and Helga prepares either a Sharp defence or a Solid defence. If Vidit prepares a Gambit and Helga a Sharp defence, Vidit loses. If Vidit prepares a Gambit and Helga a Solid defence, Vidit wins. If Vidit prepares a Quiet line and Helga a Sharp defence, Helga loses. If Vidit prepares a Quiet line and Helga a Solid defence, the game is a draw. Write the zero-sum matrix.
  players: [Vidit, Helga]
  strategies:
  - [Gambit, Quiet line|Quiet]
  - [Sharp defence|Sharp, Solid defence|Solid]
  payoffs:
  - [-1, 1]
  - [1, 0]

- id: grocery-apps-shorthand
  family: outcomes
  source: model-written
  text: |
    QuickKart and DailyDash each adopt Ten-minute delivery (T) or Scheduled delivery (S). Writing QuickKart's strategy first: (T, T) gives QuickKart +1; (T, S) gives QuickKart +7; (S, T) gives DailyDash +10; (S, S) gives DailyDash +2. The game is zero-sum. Prepare the payoff table and state whether it has a saddle point.
  players: [QuickKart, DailyDash]
  strategies:
  - [Ten-minute delivery|T, Scheduled delivery|S]
  - [Ten-minute delivery|T, Scheduled delivery|S]
  payoffs:
  - [1, 7]
  - [-10, -2]

- id: hockey-corner-success
  family: outcomes
  source: model-written
  text: |
    At a penalty corner the Falcons use a Drag flick or a Deflection, and the Rhinos defend with a Rush or a Block. The payoff is the Falcons' probability of scoring. If the Falcons use a Drag flick and the Rhinos use a Rush, the probability is 0.15. If the Falcons use a Drag flick and the Rhinos use a Block, it is 0.4. If the Falcons use a Deflection and the Rhinos use a Rush, it is 0.5. If the Falcons use a Deflection and the Rhinos use a Block, it is 0.2. Find the optimal mix for each team.
  players: [Falcons, Rhinos]
  strategies:
  - [Drag flick, Deflection]
  - [Rush, Block]
  payoffs:
  - [0.15, 0.4]
  - [0.5, 0.2]

- id: pharma-patent-race
  family: outcomes
  source: model-written
  text: |
    Medira and Curex each invest heavily or invest lightly in a new vaccine. The payoff represents Medira's lead in months.
    If Curex invests heavily and Medira invests heavily, the payoff is -1.
    If Curex invests heavily and Medira invests lightly, the payoff is -9.
    If Curex invests lightly and Medira invests heavily, the payoff is 6.
    If Curex invests lightly and Medira invests lightly, the payoff is 2.
    Write the matrix and interpret the saddle point.
  players: [Medira, Curex]
  strategies:
  - [Invest heavily|Heavily|Heavy, Invest lightly|Lightly|Light]
  - [Invest heavily|Heavily|Heavy, Invest lightly|Lightly|Light]
  payoffs:
  - [-1, 6]
  - [-9, 2]

- id: submarine-destroyer
  family: outcomes
  source: model-written
  text: |
    Captain Reyes can run deep or run shallow. Commander Holt can use sonar or use aircraft. If Reyes runs deep, Reyes gains 2 when Holt uses sonar and gains 8 when Holt uses aircraft. If Reyes runs shallow, Reyes gains 5 when Holt uses sonar and loses 6 when Holt uses aircraft. Holt's payoff is the negative of Reyes's. Calculate the value of the game.
  players: [Captain Reyes|Reyes, Commander Holt|Holt]
  strategies:
  - [Run deep|Deep, Run shallow|Shallow]
  - [Sonar|Use sonar, Aircraft|Use aircraft]
  payoffs:
  - [2, 8]
  - [5, -6]

- id: supplier-retailer-pairs
  family: outcomes
  source: model-written
  text: |
    A supplier, Tessel, chooses Standard or Custom parts, and a carmaker, Norvik, chooses a Short contract or a Long contract. If Tessel chooses Standard and Norvik chooses a Short contract, the payoffs are (4, 5). If Tessel chooses Standard and Norvik chooses a Long contract, the payoffs are (6, 3). If Tessel chooses Custom and Norvik chooses a Short contract, the payoffs are (-2, 7). If Tessel chooses Custom and Norvik chooses a Long contract, the payoffs are (9, 8). The first number is Tessel's. Find the Nash equilibria.
  players: [Tessel, Norvik]
  strategies:
  - [Standard, Custom]
  - [Short contract|Short, Long contract|Long]
  payoffs:
  - - [4, 5]
    - [6, 3]
  - - [-2, 7]
    - [9, 8]

- id: consoles-nested-bullets
  family: outcomes
  source: model-written
  text: |
    Nimbus and Pixelon choose prices for their new consoles (profits in millions).
    If Nimbus charges $400:
       - and Pixelon charges $350, Nimbus earns 60 and Pixelon earns 75
       - and Pixelon charges $450, Nimbus earns 110 and Pixelon earns 55
    If Nimbus charges $500:
       - and Pixelon charges $350, Nimbus earns 35 and Pixelon earns 105
       - and Pixelon charges $450, Nimbus earns 95 and Pixelon earns 90
    What prices will be charged?
  players: [Nimbus, Pixelon]
  strategies:
  - [$400|400, $500|500]
  - [$350|350, $450|450]
  payoffs:
  - - [60, 75]
    - [110, 55]
  - - [35, 105]
    - [95, 90]

- id: developer-and-council
  family: outcomes
  source: model-written
  text: |
    A developer submits either a tower or a terrace scheme while the council simultaneously adopts a strict or a lenient plan. The developer's payoffs are 2 from a tower under a strict plan, 14 from a tower under a lenient plan, 6 from a terrace under a strict plan and 8 from a terrace under a lenient plan. The council's payoffs in these four cases are, in the same order, 3, 1, 7 and 9. Write out the bimatrix.
  players: [Developer, Council]
  strategies:
  - [Tower, Terrace]
  - [Strict|Strict plan, Lenient|Lenient plan]
  payoffs:
  - - [2, 3]
    - [14, 1]
  - - [6, 7]
    - [8, 9]

- id: duet-three-by-two
  family: outcomes
  source: model-written
  text: |
    Kofi picks jazz, folk or rock; Leila picks piano or violin. Jazz with piano gives Kofi 8 and Leila 6, jazz with violin gives Kofi 3 and Leila 4, folk with piano gives Kofi 2 and Leila 2, folk with violin gives Kofi 5 and Leila 9, rock with piano gives Kofi 4 and Leila 1, and rock with violin gives each of them 0. Delete any strictly dominated strategy and then find the equilibria.
  players: [Kofi, Leila]
  strategies:
  - [Jazz, Folk, Rock]
  - [Piano, Violin]
  payoffs:
  - - [8, 6]
    - [3, 4]
  - - [2, 2]
    - [5, 9]
  - - [4, 1]
    - [0, 0]

- id: farmer-against-weather
  family: outcomes
  source: model-written
  text: |
    A farmer can sow paddy, millet or cotton. Nature, regarded as an opponent in a zero-sum game, can produce a wet or a dry season. Paddy gives him a profit of Rs. 60 thousand in a wet season and a loss of Rs. 15 thousand in a dry one. Millet gives Rs. 20 thousand in a wet season and Rs. 35 thousand in a dry one. Cotton gives Rs. 28 thousand in either season. What is his maximin plan?
  players: [Farmer, Nature]
  strategies:
  - [Paddy, Millet, Cotton]
  - [Wet|Wet season, Dry|Dry season]
  payoffs:
  - [60, -15]
  - [20, 35]
  - [28, 28]

- id: hacker-admin-downtime
  family: outcomes
  source: model-written
  text: |
    An intruder targets either the mail server or the database. The administrator patches either the mail server or the database. The intruder's payoff is hours of downtime caused, and the administrator's is the negative of this. Targeting the mail server causes 1 hour of downtime if the mail server is patched, and 6 hours if the database is patched instead. Targeting the database causes 2.5 hours if the database is patched, and 10 hours if the mail server is patched instead. Compute the expected downtime under optimal play.
  players: [Intruder, Administrator]
  strategies:
  - [Mail server, Database]
  - [Mail server, Database]
  payoffs:
  - [1, 6]
  - [10, 2.5]

- id: parent-teen-curfew
  family: outcomes
  source: model-written
  text: |
    Sheet 2, Question 3. A teenager decides whether to come home on time or late; her father, not knowing this, decides whether to wait up or sleep. If she is on time and he sleeps, she gets 2 and he gets 5. If she is on time and he waits up, she still gets 2 but he gets only 3. If she is late and he sleeps, she gets 6 and he gets 0. If she is late and he waits up, she gets −3 and he gets 1. With what probability does he wait up in equilibrium?
  players: [Teenager, Father]
  strategies:
  - [On time|Come home on time, Late|Come home late]
  - [Wait up, Sleep]
  payoffs:
  - - [2, 3]
    - [2, 5]
  - - [-3, 1]
    - [6, 0]

- id: pigs-lever-slide
  family: outcomes
  source: model-written
  text: |
    Boxed pigs
    Big Pig and Little Pig each: Press or Wait
    * Big presses, Little presses: Big 6, Little 0
    * Big presses, Little waits: Big 3, Little 5
    * Big waits, Little presses: Big 10, Little -2
    * Big waits, Little waits: Big 0, Little 0
    Who ends up pressing the lever?
  players: [Big Pig|Big, Little Pig|Little]
  strategies:
  - [Press, Wait]
  - [Press, Wait]
  payoffs:
  - - [6, 0]
    - [3, 5]
  - - [10, -2]
    - [0, 0]

- id: poker-bluff-forum
  family: outcomes
  source: model-written
  text: |
    Simplified river spot from my study group. Hero either bluffs or gives up, and Villain has already committed to call or fold without knowing which. Hero bluffs and Villain calls: Hero is down 50 chips. Hero bluffs and Villain folds: Hero is up 80. Hero gives up and Villain calls: Hero is up 20. Hero gives up and Villain folds: Hero is down 10. It's zero sum obviously. How do I get the bluffing frequency?
  players: [Hero, Villain]
  strategies:
  - [Bluff, Give up]
  - [Call, Fold]
  payoffs:
  - [-50, 80]
  - [20, -10]

- id: fertiliser-four-by-two
  family: outcomes
  source: model-written
  text: |
    Kisan Agro has four strategies K1, K2, K3 and K4, and its competitor Harit Chem has two strategies H1 and H2. The game is zero-sum.
    If Kisan Agro uses K1 and Harit Chem uses H1, Kisan Agro gains 2.
    If Kisan Agro uses K1 and Harit Chem uses H2, Kisan Agro gains 7.
    If Kisan Agro uses K2 and Harit Chem uses H1, Kisan Agro gains 6.
    If Kisan Agro uses K2 and Harit Chem uses H2, Harit Chem gains 1.
    If Kisan Agro uses K3 and Harit Chem uses H1, Harit Chem gains 3.
    If Kisan Agro uses K3 and Harit Chem uses H2, Kisan Agro gains 9.
    If Kisan Agro uses K4 and Harit Chem uses H1, Kisan Agro gains 4.
    If Kisan Agro uses K4 and Harit Chem uses H2, Kisan Agro loses 5.
    Solve graphically.
  players: [Kisan Agro, Harit Chem]
  strategies:
  - [K1, K2, K3, K4]
  - [H1, H2]
  payoffs:
  - [2, 7]
  - [6, -1]
  - [-3, 9]
  - [4, -5]

- id: funds-buy-sell
  family: outcomes
  source: model-written
  text: |
    Two hedge funds, Argent and Basalt, take opposite sides of a zero-sum contract. Argent can buy or hold; Basalt can hedge or speculate. Argent gains $3 million if it buys and Basalt hedges. Argent loses $8 million if it buys and Basalt speculates. Basalt gains $2 million if Argent holds and Basalt hedges. Basalt loses $5 million if Argent holds and Basalt speculates. Find each fund's optimal mixed strategy.
  players: [Argent, Basalt]
  strategies:
  - [Buy, Hold]
  - [Hedge, Speculate]
  payoffs:
  - [3, -8]
  - [-2, 5]

- id: jewellers-festival
  family: outcomes
  source: model-written
  text: |
    Q5. Two jewellers, Kanak and Ratna, plan their Dhanteras offers. Kanak may waive making charges or give a gold coin. Ratna may run a lucky draw or give an exchange bonus.
    a) If Kanak waives making charges and Ratna runs a lucky draw, Kanak gains Rs. 18 lakh at Ratna's expense.
    b) If Kanak waives making charges and Ratna gives an exchange bonus, Kanak gains Rs. 6 lakh at Ratna's expense.
    c) If Kanak gives a gold coin and Ratna runs a lucky draw, Ratna gains Rs. 4 lakh at Kanak's expense.
    d) If Kanak gives a gold coin and Ratna gives an exchange bonus, Kanak gains Rs. 10 lakh at Ratna's expense.
    Determine the optimal strategies.
  players: [Kanak, Ratna]
  strategies:
  - [Waive making charges, Give a gold coin|Gold coin]
  - [Lucky draw|Run a lucky draw, Exchange bonus|Give an exchange bonus]
  payoffs:
  - [18, 6]
  - [-4, 10]

- id: pubs-theme-nights
  family: outcomes
  source: model-written
  text: |
    The Crown and The Anchor are the only pubs in a village. On Thursdays The Crown can host a quiz or karaoke, and The Anchor can host darts, bingo or a band. If The Crown hosts a quiz, it takes 12 customers from The Anchor when The Anchor hosts darts, takes 5 when The Anchor hosts bingo, and loses 9 when The Anchor hosts a band. If The Crown hosts karaoke, it loses 4 customers when The Anchor hosts darts, takes 8 when The Anchor hosts bingo, and takes 3 when The Anchor hosts a band. Draw up the pay-off matrix for The Crown.
  players: [The Crown|Crown, The Anchor|Anchor]
  strategies:
  - [Quiz, Karaoke]
  - [Darts, Bingo, Band]
  payoffs:
  - [12, 5, -9]
  - [-4, 8, 3]

- id: ranger-and-logger
  family: outcomes
  source: model-written
  text: |
    Ranger Dale patrols the East forest or the West forest, while Logger Finn cuts in the East forest or the West forest. If Dale patrols East and Finn cuts East, Dale's payoff is 7. If Dale patrols East and Finn cuts West, Finn's payoff is 3. If Dale patrols West and Finn cuts East, Finn's payoff is 5. If Dale patrols West and Finn cuts West, Finn's payoff is -4. Write Dale's payoff table for this zero-sum game.
  players: [Ranger Dale|Dale, Logger Finn|Finn]
  strategies:
  - [East|East forest, West|West forest]
  - [East|East forest, West|West forest]
  payoffs:
  - [7, -3]
  - [-5, 4]

- id: sneaker-three-prices
  family: outcomes
  source: model-written
  text: |
    Stride and Vault each set a Budget, Regular or Luxury price. One brand's gain in share is the other's loss.
    With Stride at Budget, Stride gains 1 if Vault picks Budget, gains 4 if Vault picks Regular, and gains 7 if Vault picks Luxury.
    With Stride at Regular, Stride loses 3 if Vault picks Budget, breaks even if Vault picks Regular, and gains 5 if Vault picks Luxury.
    With Stride at Luxury, Stride loses 6 if Vault picks Budget, loses 2 if Vault picks Regular, and gains 2 if Vault picks Luxury.
    Reduce the game by dominance.
  players: [Stride, Vault]
  strategies:
  - [Budget, Regular, Luxury]
  - [Budget, Regular, Luxury]
  payoffs:
  - [1, 4, 7]
  - [-3, 0, 5]
  - [-6, -2, 2]

- id: armies-airfields
  family: outcomes
  source: model-written
  text: |
    Army Blue can attack by day or by night, and Army Red can con-
    centrate or disperse its aircraft. A day attack destroys 14 aircraft if
    they are concentrated and 4 if they are dispersed. A night attack de-
    stroys 6 aircraft if they are concentrated and 9 if they are dispersed.
    Blue seeks to maximise the number destroyed and Red to minimise it.
    Formulate as a game and solve by the algebraic method.
  players: [Army Blue|Blue, Army Red|Red]
  strategies:
  - [Day|Day attack, Night|Night attack]
  - [Concentrate, Disperse]
  payoffs:
  - [14, 4]
  - [6, 9]

- id: case-wise-paper
  family: outcomes
  source: model-written
  text: |
    Two transport operators X and Y can each run an AC service or a non-AC service. The daily profits (in Rs. hundreds) are as follows.
    Case I : X runs AC, Y runs AC – X earns 22, Y earns 19
    Case II : X runs AC, Y runs non-AC – X earns 41, Y earns 33
    Case III : X runs non-AC, Y runs AC – X earns 30, Y earns 44
    Case IV : X runs non-AC, Y runs non-AC – X earns 17, Y earns 16
    Represent in normal form & find Nash equilibria if any.
  players: [X, Y]
  strategies:
  - [AC|AC service, Non-AC|Non-AC service]
  - [AC|AC service, Non-AC|Non-AC service]
  payoffs:
  - - [22, 19]
    - [41, 33]
  - - [30, 44]
    - [17, 16]

- id: editor-and-author
  family: outcomes
  source: model-written
  text: |
    An author can polish or rush a manuscript. An editor, who cannot tell which, can review it or desk-reject it. A desk rejection gives the editor 0 in either case, and gives the author −5 if she polished and −1 if she rushed. A review of a polished manuscript yields 8 to the author and 6 to the editor; a review of a rushed one yields 10 to the author and −4 to the editor. Draw the strategic form.
  players: [Author, Editor]
  strategies:
  - [Polish, Rush]
  - [Review, Desk-reject]
  payoffs:
  - - [8, 6]
    - [-5, 0]
  - - [10, -4]
    - [-1, 0]

- id: hardware-software-slide
  family: outcomes
  source: model-written
  text: |
    Complementors
    Players: ChipCo {Fast chip, Slow chip}; AppCo {Rich app, Lite app}
    (Fast chip, Rich app) = (12, 10)
    (Fast chip, Lite app) = (-3, 4)
    (Slow chip, Rich app) = (5, -6)
    (Slow chip, Lite app) = (5, 4)
    Payoffs in $m, ChipCo first. Coordination failure?
  players: [ChipCo, AppCo]
  strategies:
  - [Fast chip, Slow chip]
  - [Rich app, Lite app]
  payoffs:
  - - [12, 10]
    - [-3, 4]
  - - [5, -6]
    - [5, 4]

- id: numbers-in-words
  family: outcomes
  source: model-written
  text: |
    Agnes and Bertie each shout either "apple" or "pear". On two apples Bertie hands Agnes five counters. On two pears he hands her one counter. If Agnes shouts apple and Bertie shouts pear, she hands him three counters, and if Agnes shouts pear and Bertie shouts apple, she hands him two. Over sixty rounds, how many counters should Agnes expect to win or lose?
  players: [Agnes, Bertie]
  strategies:
  - [Apple, Pear]
  - [Apple, Pear]
  payoffs:
  - [5, -3]
  - [-2, 1]

- id: roommates-thermostat
  family: outcomes
  source: model-written
  text: |
    need help w this. Kayla picks warm or cool for the thermostat, Ming picks window open or window shut. warm/open: Kayla 1, Ming 3. warm/shut: Kayla 6, Ming -2. cool/open: Kayla -3, Ming 2. cool/shut: Kayla 2, Ming 4. is warm dominant for Kayla?? and whats the NE
  players: [Kayla, Ming]
  strategies:
  - [Warm, Cool]
  - [Window open|Open, Window shut|Shut]
  payoffs:
  - - [1, 3]
    - [6, -2]
  - - [-3, 2]
    - [2, 4]

- id: union-and-college
  family: outcomes
  source: model-written
  text: |
    The lecturers' union may strike or negotiate and, simultaneously, the college may concede or resist. A strike met with resistance is bad for everyone: the union's pay-off is −8 and the college's −12. A strike met with concession gives the union 10 and the college −6. Negotiation met with resistance gives the union −2 and the college 7. Negotiation met with concession gives each side 3. Which classic game does this resemble?
  players: [Union|Lecturers' union, College]
  strategies:
  - [Strike, Negotiate]
  - [Concede, Resist]
  payoffs:
  - - [10, -6]
    - [-8, -12]
  - - [3, 3]
    - [-2, 7]

- id: ferry-sailings
  family: outcomes
  source: model-written
  text: |
    Two ferry operators, Seaway and Islander, compete for a fixed number of passengers. Seaway can schedule a morning sailing or an evening sailing, and Islander has the same two options. If Seaway schedules a morning sailing and Islander schedules a morning sailing, Seaway gains 40 passengers from Islander. If Seaway schedules a morning sailing and Islander schedules an evening sailing, Seaway loses 10 passengers to Islander. If Seaway schedules an evening sailing and Islander schedules a morning sailing, Seaway loses 30 passengers to Islander. If Seaway schedules an evening sailing and Islander schedules an evening sailing, Seaway gains 20 passengers from Islander. Determine the optimal strategies and the value of the game.
  players: [Seaway, Islander]
  strategies: [[Morning sailing|Morning, Evening sailing|Evening], [Morning sailing|Morning, Evening sailing|Evening]]
  payoffs: [[40, -10], [-30, 20]]

- id: cement-market-share
  family: outcomes
  source: model-written
  text: |
    Company A and Company B are the only suppliers of cement in a district, so that the gain of one is the loss of the other. Company A has three strategies: dealer discount, free delivery and extended credit. Company B has two strategies: price cut and hoardings.
    When A uses dealer discount and B uses price cut, A gains 2% of the market.
    When A uses dealer discount and B uses hoardings, A gains 6% of the market.
    When A uses free delivery and B uses price cut, A loses 3% of the market.
    When A uses free delivery and B uses hoardings, A gains 4% of the market.
    When A uses extended credit and B uses price cut, A gains 5% of the market.
    When A uses extended credit and B uses hoardings, A loses 1% of the market.
    Construct the pay-off matrix, reduce it by dominance and solve the game.
  players: [Company A|A, Company B|B]
  strategies: [[Dealer discount, Free delivery, Extended credit], [Price cut, Hoardings]]
  payoffs: [[2, 6], [-3, 4], [5, -1]]

- id: badminton-serve
  family: outcomes
  source: model-written
  text: |
    In a badminton match, Sindhu can serve short or long, while Marin can stand forward or back. If Sindhu serves short and Marin stands forward, Sindhu wins 35% of the rallies. If Sindhu serves short and Marin stands back, Sindhu wins 65% of the rallies. If Sindhu serves long and Marin stands forward, Sindhu wins 75% of the rallies. If Sindhu serves long and Marin stands back, Sindhu wins 45% of the rallies. Write down Sindhu's payoff matrix and find the optimal mixed strategy of each player.
  players: [Sindhu, Marin]
  strategies: [[Short|Serve short, Long|Serve long], [Forward|Stand forward, Back|Stand back]]
  payoffs: [[35, 65], [75, 45]]

- id: mayoral-wards
  family: outcomes
  source: model-written
  text: |
    Two mayoral candidates, Okafor and Lindqvist, must each spend the last day of the campaign in one of three wards: Harbour, Midtown or Uplands. Votes gained by one candidate are lost by the other. If both visit Harbour, Okafor gains 100 votes. If Okafor visits Harbour and Lindqvist visits Midtown, Okafor loses 200 votes. If Okafor visits Harbour and Lindqvist visits Uplands, Okafor gains 400 votes. If Okafor visits Midtown and Lindqvist visits Harbour, Okafor gains 300 votes. If both visit Midtown, Okafor gains 150 votes. If Okafor visits Midtown and Lindqvist visits Uplands, Okafor gains 250 votes. If Okafor visits Uplands and Lindqvist visits Harbour, Lindqvist gains 350 votes. If Okafor visits Uplands and Lindqvist visits Midtown, Lindqvist gains 50 votes. If both visit Uplands, neither candidate gains any votes. Formulate this as a two-person zero-sum game. Does it have a saddle point?
  players: [Okafor, Lindqvist]
  strategies: [[Harbour, Midtown, Uplands], [Harbour, Midtown, Uplands]]
  payoffs: [[100, -200, 400], [300, 150, 250], [-350, -50, 0]]

- id: coloured-counters
  family: outcomes
  source: model-written
  text: |
    Gita holds a green counter and a yellow counter. Harish holds a black counter, a white counter and a purple counter. They simultaneously place one counter each on the table. If Gita plays green and Harish plays black, Harish pays Gita Rs. 8. If Gita plays green and Harish plays white, Gita pays Harish Rs. 3. If Gita plays green and Harish plays purple, Harish pays Gita Rs. 1. If Gita plays yellow and Harish plays black, Gita pays Harish Rs. 5. If Gita plays yellow and Harish plays white, Harish pays Gita Rs. 6. If Gita plays yellow and Harish plays purple, no money changes hands. Solve the game graphically.
  players: [Gita, Harish]
  strategies: [[Green|Green counter, Yellow|Yellow counter], [Black|Black counter, White|White counter, Purple|Purple counter]]
  payoffs: [[8, -3, 1], [-5, 6, 0]]

- id: jute-mill-bargaining
  family: outcomes
  source: model-written
  text: |
    The Union and the Management of a jute mill are negotiating a new contract. The Union's strategies are Aggressive and Conciliatory. The Management's strategies are Firm, Legalistic and Flexible. The payoff is the rise in the daily wage, which the Union wants to maximise and the Management wants to minimise. Aggressive against Firm gives the Union 12 rupees. Aggressive against Legalistic gives the Union 18 rupees. Aggressive against Flexible gives the Union 35 rupees. Conciliatory against Firm gives the Union 9 rupees. Conciliatory against Legalistic gives the Union 22 rupees. Conciliatory against Flexible gives the Union 15 rupees. What strategy should each side adopt, and what is the value of the game?
  players: [Union, Management]
  strategies: [[Aggressive, Conciliatory], [Firm, Legalistic, Flexible]]
  payoffs: [[12, 18, 35], [9, 22, 15]]

- id: convoy-ambush
  family: outcomes
  source: model-written
  text: |
    In a military exercise, Blue must send a convoy by the valley road or the ridge road. Red must set an ambush at the bridge or at the tunnel. If Blue takes the valley road and Red ambushes at the bridge, Blue loses 7 points. If Blue takes the valley road and Red ambushes at the tunnel, Blue scores 5 points. If Blue takes the ridge road and Red ambushes at the bridge, Blue scores 3 points. If Blue takes the ridge road and Red ambushes at the tunnel, Blue loses 4 points. Treating the exercise as a zero-sum game, find the best strategy for each commander and the expected score.
  players: [Blue, Red]
  strategies: [[Valley road|Valley, Ridge road|Ridge], [Bridge|Ambush at the bridge, Tunnel|Ambush at the tunnel]]
  payoffs: [[-7, 5], [3, -4]]

- id: prime-time-channels
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    Two television channels, Orbit and Zenith, are competing for an audience of 20 million viewers in the 9 p.m. slot. Orbit can air a quiz, a thriller or a sitcom. Zenith can air a documentary or a musical. If Orbit airs a quiz and Zenith airs a documentary, Orbit gets 11 million viewers. If Orbit airs a quiz and Zenith airs a musical, Orbit gets 7 million viewers. If Orbit airs a thriller and Zenith airs a documentary, Orbit gets 13 million viewers. If Orbit airs a thriller and Zenith airs a musical, Orbit gets 12 million viewers. If Orbit airs a sitcom and Zenith airs a documentary, Orbit gets 6 million viewers. If Orbit airs a sitcom and Zenith airs a musical, Orbit gets 9 million viewers. The remaining viewers watch Zenith. Set up the reward matrix for Orbit and find the value of this constant-sum game.
  players: [Orbit, Zenith]
  strategies: [[Quiz, Thriller, Sitcom], [Documentary, Musical]]
  payoffs: [[11, 7], [13, 12], [6, 9]]

- id: coded-strategies-payments
  family: outcomes
  source: model-written
  text: |
    In a two-person zero-sum game, player P has strategies P1, P2 and P3, and player Q has strategies Q1, Q2 and Q3. The following payments have been agreed. If P1 and Q1 are chosen, Q pays P $4. If P1 and Q2 are chosen, P pays Q $2. If P1 and Q3 are chosen, Q pays P $7. If P2 and Q1 are chosen, P pays Q $6. If P2 and Q2 are chosen, P pays Q $3. If P2 and Q3 are chosen, Q pays P $1. If P3 and Q1 are chosen, Q pays P $5. If P3 and Q2 are chosen, Q pays P $2. If P3 and Q3 are chosen, Q pays P $3. Find the maximin and minimax values. Is the game strictly determinable? Is it fair?
  players: [P|Player P, Q|Player Q]
  strategies: [[P1, P2, P3], [Q1, Q2, Q3]]
  payoffs: [[4, -2, 7], [-6, -3, 1], [5, 2, 3]]

- id: pharmacy-promotions
  family: outcomes
  source: model-written
  text: |
    MediPlus and CureWell are rival pharmacies on the same street. Each month MediPlus offers either loyalty cards or home delivery, and CureWell offers either free check-ups or coupons. Whatever one pharmacy gains, the other loses. If MediPlus offers loyalty cards and CureWell offers free check-ups, CureWell gains Rs. 12,000. If MediPlus offers loyalty cards and CureWell offers coupons, MediPlus gains Rs. 18,000. If MediPlus offers home delivery and CureWell offers free check-ups, MediPlus gains Rs. 9,000. If MediPlus offers home delivery and CureWell offers coupons, CureWell gains Rs. 6,000. Obtain the optimum strategies of the two pharmacies and the value of the game.
  players: [MediPlus, CureWell]
  strategies: [[Loyalty cards, Home delivery], [Free check-ups, Coupons]]
  payoffs: [[-12000, 18000], [9000, -6000]]

- id: last-over
  family: outcomes
  known_gap: true
  source: model-written
  text: |
    A batsman faces a bowler in the last over of a cricket match. The batsman can attack or defend. The bowler can bowl a yorker, a bouncer or a slower ball. If the batsman attacks and the bowler bowls a yorker, the batsman scores 0 runs. If the batsman attacks and the bowler bowls a bouncer, the batsman scores 6 runs. If the batsman attacks and the bowler bowls a slower ball, the batsman scores 4 runs. If the batsman defends and the bowler bowls a yorker, the batsman scores 2 runs. If the batsman defends and the bowler bowls a bouncer, the batsman scores 1 run. If the batsman defends and the bowler bowls a slower ball, the batsman scores 3 runs. Model this as a zero-sum game and calculate the expected number of runs per ball under optimal play.
  players: [Batsman, Bowler]
  strategies: [[Attack, Defend], [Yorker, Bouncer, Slower ball]]
  payoffs: [[0, 6, 4], [2, 1, 3]]

- id: console-and-studio
  family: outcomes
  source: model-written
  text: |
    Voltix, a console maker, chooses between Handheld and Desktop. Pixelforge, a games studio, simultaneously chooses between Puzzle and Racing. If Voltix chooses Handheld and Pixelforge chooses Puzzle, Voltix earns $9 million and Pixelforge earns $6 million. If Voltix chooses Handheld and Pixelforge chooses Racing, Voltix earns $3 million and Pixelforge earns $2 million. If Voltix chooses Desktop and Pixelforge chooses Puzzle, Voltix earns $4 million and Pixelforge earns $1 million. If Voltix chooses Desktop and Pixelforge chooses Racing, Voltix earns $7 million and Pixelforge earns $8 million. Write the game in normal form and find all Nash equilibria.
  players: [Voltix, Pixelforge]
  strategies: [[Handheld, Desktop], [Puzzle, Racing]]
  payoffs: [[[9, 6], [3, 2]], [[4, 1], [7, 8]]]

- id: tyre-makers
  family: outcomes
  source: model-written
  text: |
    Two tyre manufacturers, Gripwell and Roadstar, are planning for next year. Gripwell has three courses of action: (i) no change, (ii) minor redesign and (iii) major redesign. Roadstar has the same three courses of action. If Gripwell makes no change and Roadstar makes no change, Gripwell's market share is unchanged. If Gripwell makes no change and Roadstar makes a minor redesign, Gripwell's share falls by 3 per cent. If Gripwell makes no change and Roadstar makes a major redesign, Gripwell's share falls by 9 per cent. If Gripwell makes a minor redesign and Roadstar makes no change, Gripwell's share rises by 4 per cent. If Gripwell makes a minor redesign and Roadstar makes a minor redesign, Gripwell's share rises by 1 per cent. If Gripwell makes a minor redesign and Roadstar makes a major redesign, Gripwell's share falls by 5 per cent. If Gripwell makes a major redesign and Roadstar makes no change, Gripwell's share rises by 8 per cent. If Gripwell makes a major redesign and Roadstar makes a minor redesign, Gripwell's share rises by 6 per cent. If Gripwell makes a major redesign and Roadstar makes a major redesign, Gripwell's share falls by 2 per cent. Assuming a zero-sum game, find the best course of action for each manufacturer.
  players: [Gripwell, Roadstar]
  strategies: [[No change, Minor redesign, Major redesign], [No change, Minor redesign, Major redesign]]
  payoffs: [[0, -3, -9], [4, 1, -5], [8, 6, -2]]

- id: hidden-ring
  family: outcomes
  source: model-written
  text: |
    Noor hides a ring in either the drawer or the vase. Felix searches either the drawer or the vase. If Noor hides the ring in the drawer and Felix searches the drawer, Noor pays Felix £5. If Noor hides the ring in the drawer and Felix searches the vase, Felix pays Noor £2. If Noor hides the ring in the vase and Felix searches the drawer, Felix pays Noor £4. If Noor hides the ring in the vase and Felix searches the vase, Noor pays Felix £3. Write down the pay-off matrix for Noor, show that there is no stable solution, and find her optimal mixed strategy.
  players: [Noor, Felix]
  strategies: [[Drawer, Vase], [Drawer, Vase]]
  payoffs: [[-5, 2], [4, -3]]

- id: robotics-final
  family: outcomes
  source: model-written
  text: |
    Team Falcon and Team Heron meet in a robotics final. Team Falcon can fit a hammer, a flipper or a spinner. Team Heron can fit heavy armour or light armour. The contest is zero-sum. If Team Falcon fits a hammer and Team Heron fits heavy armour, the payoff to Team Falcon is -2.5. If Team Falcon fits a hammer and Team Heron fits light armour, the payoff to Team Falcon is 4. If Team Falcon fits a flipper and Team Heron fits heavy armour, the payoff to Team Falcon is 3. If Team Falcon fits a flipper and Team Heron fits light armour, the payoff to Team Falcon is -1.5. If Team Falcon fits a spinner and Team Heron fits heavy armour, the payoff to Team Falcon is 0.5. If Team Falcon fits a spinner and Team Heron fits light armour, the payoff to Team Falcon is 2. Use the graphical method to determine the optimal strategies and the value of the game.
  players: [Team Falcon|Falcon, Team Heron|Heron]
  strategies: [[Hammer, Flipper, Spinner], [Heavy armour|Heavy, Light armour|Light]]
  payoffs: [[-2.5, 4], [3, -1.5], [0.5, 2]]

- id: bank-deposits
  family: outcomes
  source: model-written
  text: |
    Apex Bank and Citizen Bank compete for the deposits of a small town. The strategies open to Apex Bank are higher interest and longer hours. The strategies open to Citizen Bank are new branch and mobile app. Apex Bank gains Rs. 14 lakh if it selects higher interest and Citizen Bank selects new branch. Apex Bank gains Rs. 5 lakh if it selects higher interest and Citizen Bank selects mobile app. Apex Bank loses Rs. 8 lakh if it selects longer hours and Citizen Bank selects new branch. Apex Bank gains Rs. 11 lakh if it selects longer hours and Citizen Bank selects mobile app. One bank's gain is the other's loss. Prepare the payoff table and find the optimal strategy for each bank.
  players: [Apex Bank|Apex, Citizen Bank|Citizen]
  strategies: [[Higher interest, Longer hours], [New branch, Mobile app]]
  payoffs: [[14, 5], [-8, 11]]

- id: tenant-landlord
  family: outcomes
  source: model-written
  text: |
    A landlord and a tenant make their decisions at the same time. The landlord can Repair or Delay. The tenant can Stay, Complain or Leave. If the landlord repairs and the tenant stays, the landlord gets 6 and the tenant gets 8. If the landlord repairs and the tenant complains, the landlord gets 4 and the tenant gets 7. If the landlord repairs and the tenant leaves, the landlord gets -2 and the tenant gets 3. If the landlord delays and the tenant stays, the landlord gets 9 and the tenant gets 1. If the landlord delays and the tenant complains, the landlord gets 2 and the tenant gets 5. If the landlord delays and the tenant leaves, the landlord gets 0 and the tenant gets 3. Draw the payoff matrix. Does either player have a dominated strategy? Find the Nash equilibrium.
  players: [Landlord, Tenant]
  strategies: [[Repair, Delay], [Stay, Complain, Leave]]
  payoffs: [[[6, 8], [4, 7], [-2, 3]], [[9, 1], [2, 5], [0, 3]]]

- id: three-cards-each
  family: outcomes
  source: model-written
  text: |
    Rohan and Clara play a zero-sum card game. Rohan holds a King, a Queen and a Jack; Clara holds an Ace, a Ten and a Joker. Each reveals one card.
    If Rohan shows the King and Clara shows the Ace, Clara wins 4 chips.
    If Rohan shows the King and Clara shows the Ten, Rohan wins 6 chips.
    If Rohan shows the King and Clara shows the Joker, Rohan wins 1 chip.
    If Rohan shows the Queen and Clara shows the Ace, Rohan wins 2 chips.
    If Rohan shows the Queen and Clara shows the Ten, the round is a draw.
    If Rohan shows the Queen and Clara shows the Joker, Clara wins 3 chips.
    If Rohan shows the Jack and Clara shows the Ace, Rohan wins 5 chips.
    If Rohan shows the Jack and Clara shows the Ten, Clara wins 2 chips.
    If Rohan shows the Jack and Clara shows the Joker, Rohan wins 3 chips.
    Construct the payoff matrix and formulate Rohan's problem as a linear programme.
  players: [Rohan, Clara]
  strategies: [[King, Queen, Jack], [Ace, Ten, Joker]]
  payoffs: [[-4, 6, 1], [2, 0, -3], [5, -2, 3]]

- id: coaching-centres
  family: outcomes
  source: model-written
  text: |
    Two coaching institutes, Pinnacle and Vertex, draw students from the same pool. Pinnacle may introduce scholarships or weekend batches. Vertex may introduce online classes or mock tests. If Pinnacle introduces scholarships while Vertex introduces online classes, Pinnacle takes 60 students from Vertex. If Pinnacle introduces scholarships while Vertex introduces mock tests, Pinnacle takes 25 students from Vertex. If Pinnacle introduces weekend batches while Vertex introduces online classes, Vertex takes 45 students from Pinnacle. If Pinnacle introduces weekend batches while Vertex introduces mock tests, Pinnacle takes 15 students from Vertex. Apply the maximin-minimax principle to find the saddle point, if any, and state the value of the game.
  players: [Pinnacle, Vertex]
  strategies: [[Scholarships, Weekend batches], [Online classes, Mock tests]]
  payoffs: [[60, 25], [-45, 15]]

- id: orchard-and-apiary
  family: outcomes
  source: model-written
  text: |
    Mr. Dalton owns an orchard and must decide whether to spray or not spray. His neighbour Ms. Ferreira keeps bees and must decide whether to expand or not expand. If Dalton sprays and Ferreira expands, Dalton makes $700 and Ferreira loses $200. If Dalton sprays and Ferreira does not expand, Dalton makes $600 and Ferreira makes $100. If Dalton does not spray and Ferreira expands, Dalton makes $900 and Ferreira makes $500. If Dalton does not spray and Ferreira does not expand, Dalton makes $400 and Ferreira makes $300. Construct the payoff matrix and identify the pure-strategy Nash equilibria.
  players: [Dalton|Mr. Dalton, Ferreira|Ms. Ferreira]
  strategies: [[Spray, Not spray], [Expand, Not expand]]
  payoffs: [[[700, -200], [600, 100]], [[900, 500], [400, 300]]]

- id: customs-crossings
  family: outcomes
  source: model-written
  text: |
    Q.4 (b) A smuggler has been working a 60 km stretch of border for 3 years. Each night he crosses by the river or by the forest, and the customs officer, who has only one jeep, watches one of the two. Should he take the river, he loses 9 thousand rupees if she is watching it and makes 6 thousand if she is not. By the forest the corresponding figures are a loss of 2 thousand and a gain of 4 thousand. His gain is her loss.
    (i) Write the smuggler's pay-off matrix. [3 marks]
    (ii) How often should she watch the river? [4 marks]
  players: [Smuggler, Customs officer|Officer]
  strategies: [[River, Forest], [River|Watch the river, Forest|Watch the forest]]
  payoffs: [[-9, 6], [4, -2]]
  known_gap: true

- id: fare-inspection
  family: outcomes
  source: model-written
  text: |
    Exercise 5.3. Lena rides tram number 18 to work. She can buy a ticket or dodge the fare, and the inspector can check her tram or skip it. Buying leaves her with a payoff of -3 whatever he does. If she dodges, she gets -40 when he checks and 0 when he doesn't. As for the inspector, skipping always gives him 0, while checking gives him 10 if she has dodged and -2 if she has a ticket. Show that there is no equilibrium in pure strategies, and compute the probability of a check in the mixed equilibrium. [8]
  players: [Lena, Inspector]
  strategies: [[Buy a ticket|Buy, Dodge the fare|Dodge], [Check|Check her tram, Skip|Skip it]]
  payoffs: [[[-3, -2], [-3, 0]], [[-40, 10], [0, 0]]]

- id: marbles-grandfather
  family: outcomes
  source: model-written
  text: |
    Little Arjun and his grandfather start with 50 marbles apiece. On a count of three, each holds out a fist or a palm. Two fists, and Arjun collects 3 marbles from the old man; two palms, and he collects 5. But if Arjun's fist meets his grandfather's palm the boy hands over 6, and if it's the other way about, just 1.
    (a) Give the payoff matrix from Arjun's point of view. (2)
    (b) Whom does the game favour? (4)
    (c) What would he expect to win or lose over 30 rounds? (1)
  players: [Arjun|Little Arjun, Grandfather|His grandfather]
  strategies: [[Fist, Palm], [Fist, Palm]]
  payoffs: [[3, -6], [-1, 5]]

- id: budget-and-rates
  family: outcomes
  source: model-written
  text: |
    Inflation in Ruritania stands at 6.5% and an election is 18 months away. The Treasury picks a balanced budget or a deficit; the Central Bank, acting independently, sets high rates or low rates. Payoffs run from 1 (worst) to 4 (best). A deficit with low rates is worth 4 to the Treasury but only 1 to the Bank. A balanced budget with high rates is just the reverse. A balanced budget together with low rates gives each of them 3, and a deficit with high rates, 2.
    (i) Represent the game in strategic form. (20%)
    (ii) Is the equilibrium Pareto efficient? (30%)
    (iii) Discuss the role of commitment. (50%)
  players: [Treasury, Central Bank|Bank]
  strategies: [[Balanced budget, Deficit], [High rates, Low rates]]
  payoffs: [[[1, 4], [3, 3]], [[2, 2], [4, 1]]]
  known_gap: true

- id: lawsuit-experts
  family: outcomes
  source: model-written
  text: |
    Harlow is suing Brandt over a 2019 building contract. Brandt has admitted liability, so that only the damages he must pay her are in dispute. Her lawyers can rely on documents or witnesses; his can plead hardship or blame the architect. If she relies on documents, she will be awarded $70,000 if he pleads hardship, and $40,000 if he blames the architect. If instead she goes with witnesses, these awards become $30,000 and $55,000. Ignore legal fees.
    Part A. Show the payoffs to Harlow in a table.
    Part B. What is the smallest settlement she should accept?
    Part C. How would your answer change if the $30,000 award were $45,000?
  players: [Harlow, Brandt]
  strategies: [[Documents|Rely on documents, Witnesses|Rely on witnesses], [Plead hardship|Hardship, Blame the architect]]
  payoffs: [[70000, 40000], [30000, 55000]]

- id: supplier-quality
  family: outcomes
  source: model-written
  text: |
    Question 11. Kestrel Motors buys 5,000 gearboxes a year from Norcast. Kestrel can test the shipment or trust it; Norcast, for its part, can use premium steel or cheap steel. (All payoffs are in thousands of euros.) Suppose Norcast uses premium steel. Then it earns 30 regardless, and Kestrel earns 50 if it trusts but only 42 if it tests. Now suppose it uses cheap steel. If Kestrel tests, the carmaker gets 15 and the supplier loses 20; if not, Kestrel loses 25 and Norcast pockets 48.
    11.1 Draw up the bimatrix. /4
    11.2 Find every equilibrium. /6
  players: [Kestrel Motors|Kestrel, Norcast]
  strategies: [[Test|Test the shipment, Trust|Trust it], [Premium steel|Premium, Cheap steel|Cheap]]
  payoffs: [[[42, 30], [15, -20]], [[50, 30], [-25, 48]]]
