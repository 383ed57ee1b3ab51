- id: weights-in-one-pan
  family: rule
  known_gap: true
  source: model-written
  text: |
    Paper 2 , Section I, B
    Suppose is an matrix. What is meant by a mixed strategy in the zero-sum game defined by ?
    State the minimax theorem. Given that and that every row of sums to , deduce that the game is worth
    Now take this game: Players A and B each own three brass weights marked 1,2 , and 4. Each picks one of his weights, unseen by the other, and drops it into a common pan. If the total of the marks in the pan is greater than or equal to 5, then Player A pays Player B the total (in ), and otherwise Player B pays Player A the total. (Thus, if Player A picks weight 2 and Player B pick weight 1, then Player B pays Player A £3.) How should each of them play?
  players: [Player A|A, Player B|B]
  strategies:
  - ['1', '2', '4']
  - ['1', '2', '4']
  payoffs:
  - [2, 3, -5]
  - [3, 4, -6]
  - [-5, -6, -8]

- id: audit-one-of-four-servers
  family: rule
  source: model-written
  text: |
    (Ex. 4.6) Player B is keeping a forged ledger on one of four servers,
    named P, Q, R, and S. Player A will scan whichever one of the servers he likes. He cannot possibly recover the ledger if he scans the wrong server. If he picks the right server, then his chance of recovering the ledger varies with that server. The chances for servers P, Q, R, and S come to 2/3, 1/5, 1/2, and 5/6.
    Give Player A's 4 × 4 matrix, and solve the game for both sides.
  players: [Player A|A, Player B|B]
  strategies:
  - [Server P|P, Server Q|Q, Server R|R, Server S|S]
  - [Server P|P, Server Q|Q, Server R|R, Server S|S]
  payoffs:
  - [2/3, 0, 0, 0]
  - [0, 1/5, 0, 0]
  - [0, 0, 1/2, 0]
  - [0, 0, 0, 5/6]

- id: bandmates-album-royalties
  family: rule
  source: model-written
  text: |
    4. Imagine two musicians, R and S, who have teamed up to make an album. Each musician is asked to pay for studio time that is of no use for anything else. For simplicity, imagine that the album needs each side to put in an upfront sum of $5 each, and the total royalty from the album is 26; giving a net gain of $16. Imagine that the sharing of the total royalty between the musicians can be swayed by expensive steps that each takes. In particular, say the available steps are “litigate” or “don’t litigate,” where litigating costs 9. Take it that when both musicians pick “litigate” they halve the total royalty. Also, if both musicians pick “don’t litigate” they again halve the total royalties. Lastly, take it that litigating succeeds completely – so that the musician who litigates keeps the whole total royalty. Kindly set out the net payoffs as a table and comment on the result. Which well-known game is it?
  players: [R, S]
  strategies:
  - [Litigate, Don't litigate]
  - [Litigate, Don't litigate]
  payoffs:
  - - [-1, -1]
    - [12, -5]
  - - [-5, 12]
    - [8, 8]
  known_gap: true

- id: beads-in-two-bowls
  family: rule
  source: model-written
  note: Strategies are the beads in the red bowl.
  text: |
    Hana and Igor each own three beads. Each of them puts 0, 1, 2, or 3 beads in a red bowl and the rest of the beads (3, 2, 1, or 0 respectively) in a blue bowl. All the bowls are uncovered together. If the count of beads in one of Igor's bowls exceeds the count of beads in the corresponding bowl of Hana, Igor wins the excess in dollars; otherwise, nothing changes hands.
    (a). What is the game worth, and how should each of them play? Where there is more than one optimal mix, describe them all.
    (b). If Igor were $60 in debt to Hana, about how many plays would it take him to get square?
  players: [Hana, Igor]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2', '3']
  payoffs:
  - [0, -1, -2, -3]
  - [-1, 0, -1, -2]
  - [-2, -1, 0, -1]
  - [-3, -2, -1, 0]
  known_gap: true

- id: beekeepers-share-a-heath
  family: rule
  source: model-written
  text: |
    7. Keeper Adams and Keeper Baptiste put their hives on one heath. If there are 8 hives standing on the heath, each hive yields $900 of honey a season. If the heath holds more hives, then each colony finds fewer flowers, and its yield drops. With 12 hives on the heath, each yields $700 of honey; with 16 hives, each yields $450 of honey. Hives cost $200 a time. (a) Suppose Keeper Adams and Keeper Baptiste can each order either 4 or 8 hives but that each orders in ignorance of the other. Work out what they earn in every case; (b) Which case do you predict? Which would suit them most? Discuss.

    can someone solve this one for me
  players: [Keeper Adams|Adams, Keeper Baptiste|Baptiste]
  strategies:
  - [4 hives|4, 8 hives|8]
  - [4 hives|4, 8 hives|8]
  payoffs:
  - - [2800, 2800]
    - [2000, 4000]
  - - [4000, 2000]
    - [2000, 2000]

- id: busker-and-warden
  family: rule
  source: model-written
  text: |
    6. A busker who holds no permit has the option to play at Harbour Steps
    or Cathedral Square. The town warden has time to check just one spot each
    evening. If she finds the busker, the busker has to pay a £30 penalty; other-
    wise, the busker can collect £45 at Harbour Steps or £110 at Cathedral
    Square. Draw up the table of payoffs, work out the best mix
    of the two spots, and say what the game is worth.
  players: [Busker, Warden|Town warden]
  strategies:
  - [Harbour Steps|Harbour, Cathedral Square|Cathedral]
  - [Harbour Steps|Harbour, Cathedral Square|Cathedral]
  payoffs:
  - [-30, 45]
  - [110, -30]

- id: coalition-cabinet-posts-demand
  family: rule
  source: model-written
  text: |
    After an inconclusive election, the Farmers' Party and the Labour Party have 10 cabinet posts to share. Each simultaneously demands 3, 5 or 7 posts. If the demands add up to 10 or fewer, each party gets what it demanded (any spare posts go to civil servants). If they add up to more than 10, talks collapse and both get nothing.
    (a) Represent this in strategic form. [30%]
    (b) Find the pure-strategy equilibria. [30%]
    (c) Is any of them focal? [40%]
  players: [Farmers' Party, Labour Party|Labour]
  strategies:
  - [3|3 posts, 5|5 posts, 7|7 posts]
  - [3|3 posts, 5|5 posts, 7|7 posts]
  payoffs:
  - - [3, 3]
    - [3, 5]
    - [3, 7]
  - - [5, 3]
    - [5, 5]
    - [0, 0]
  - - [7, 3]
    - [0, 0]
    - [0, 0]

- id: cocoa-harvest-margins
  family: rule
  known_gap: true
  source: model-written
  text: |
    Cocoa growing nations want to stop the price from sliding, and so they have to watch how much is harvested overall. Each one therefore guesses what the others will ship. Take this made-up example, in which Ghana and Ecuador make changing margins on the beans they ship. Ecuador can either ship 2K tonnes per month or 3K tonnes per month, while Ghana can ship 6K tonnes per month or 7K tonnes per month. If the combined shipment of both nations is 8K tonnes, then the net margine is $30 per tonne. If the combined shipment is 9K tonnes, then the net margine is$25 per tonne. If the combined shipment is 10K tonnes, then the net margine is $18 per tonne.

    i) Show the profits as a pay-off table. (5 marks)

    ii) List the (pure) equilibria, if there are some.(3 marks)

    iii) Has either nation a dominant choice? (2 marks)
  players: [Ghana, Ecuador]
  strategies:
  - [6K tonnes|6K|6, 7K tonnes|7K|7]
  - [2K tonnes|2K|2, 3K tonnes|3K|3]
  payoffs:
  - - [180, 60]
    - [150, 75]
  - - [175, 50]
    - [126, 54]

- id: commuters-tunnel-or-ring-road
  family: rule
  source: model-written
  text: |
    6. Ana and Bo each drive to work by the tunnel or the ring road. The ring road always takes 35 minutes. The tunnel takes 20x minutes, where x is the number of these two drivers who use it. Each driver's payoff is the negative of his or her travel time.
    (a) Give the payoff matrix.
    (b) Find the Nash equilibria.
    (c) The city widens the tunnel so that it takes 15x minutes. What happens to total travel time?
  players: [Ana, Bo]
  strategies:
  - [Tunnel, Ring road]
  - [Tunnel, Ring road]
  payoffs:
  - - [-40, -40]
    - [-20, -35]
  - - [-35, -20]
    - [-35, -35]
  known_gap: true

- id: cowrie-shells-mouth-or-back
  family: rule
  source: model-written
  text: |
    Question 5: Two cousins P and Q, hiding their hands from each other, lay on a mat a cowrie shell with mouth or back up. P wins Rs. 12 when both the shells show mouth, and Rs. 4 when both are backs. Q wins Rs. 7 when the shells do not agree. If you were offered the seat of the agreeing player (P) or the disagreeing player (Q), which is better and how would you play?
  players: [P, Q]
  strategies:
  - [Mouth|Mouth up, Back|Back up]
  - [Mouth|Mouth up, Back|Back up]
  payoffs:
  - [12, -7]
  - [-7, 4]

- id: delivery-apps-coupon-shares
  family: rule
  known_gap: true
  source: model-written
  text: |
    Takeaway delivery in a city belongs to two apps- ZIP and NOM. The trade is worth $50 million. Each app can choose whether to issue coupons or not, but issuing coupons costs $12 million to any app doing it. Besides, coupons bring in hardly any fresh diners since everyone already orders in. Hence, in what follows, treat the trade as staying at $50 million whatever the apps do. If one app issues coupons and the other holds back, then the former wins the entire trade. If both apps issue coupons, then ZIP wins 70% of the trade and NOM wins 30% of the trade, but the coupons still have to be funded. If neither app issues coupons, then the trade is once more divided 70:30, with 70% falling to ZIP and 30% to NOM.] Make a table in which each app’s result is the worth of the trade it wins minus its spending on coupons. (show me where the numbers come from please)
  players: [ZIP, NOM]
  strategies:
  - [Issue coupons, Not issue coupons|Hold back]
  - [Issue coupons, Not issue coupons|Hold back]
  payoffs:
  - - [23, 3]
    - [38, 0]
  - - [0, 38]
    - [35, 15]

- id: goat-herders-village-common
  family: rule
  known_gap: true
  source: model-written
  text: |
    Two herders, Kofi and Musa, may each put 1 or 2 goats on the village common. With 2 goats on the common in total, each goat gives 12 litres of milk a week; with 3 goats, each gives 9 litres; and with 4 goats, each gives 6 litres. Each herder wants as much milk as possible from his own goats.
    i. Complete the payoff table.
    ii. Does either herder have a dominant strategy?
    iii. The chief proposes a levy of 4 litres on a second goat. Evaluate.
  players: [Kofi, Musa]
  strategies:
  - [1|1 goat, 2|2 goats]
  - [1|1 goat, 2|2 goats]
  payoffs:
  - - [12, 12]
    - [9, 18]
  - - [18, 9]
    - [12, 12]

- id: heirs-sue-or-mediate-symbols
  family: rule
  source: model-written
  text: |
    Inheritance: Lawyers often use this model to explain why trials and settlements are seen side by side. In the usual version there is an estate to be won (e.g., land, shares, paintings), written as w. Each of two heirs can opt to be combative, and Sue (S), or conciliatory, and Mediate (M).
    If both heirs opt for S then they halve the estate but each pay court fees, written as f. Suppose that f > w/2.
    If both opt for M then they halve the estate but sit through meetings that carry a time cost t for each, with t < w/2 2.Lastly, if heir i opt for S while j opts for M then I take the whole estate while j goes home with no gain and no expense.
    a. Show the model as a table.
    b. Suppose that w = 30, f = 19, and t = 2. Which results are equilibria?
  players: ['*', '*']
  strategies:
  - [Sue|S, Mediate|M]
  - [Sue|S, Mediate|M]
  payoffs:
  - - [-4, -4]
    - [30, 0]
  - - [0, 30]
    - [13, 13]
  known_gap: true

- id: marinas-dredger-latex-money
  family: rule
  source: model-written
  note: Each dredger brings its own saving.
  text: |
    Two marinas, Keel and Mizzen, are presently operating on, and silting up, one estuary. Both marinas are debating whether to hire dredgers for their berths. These dredgers cost \( \$ 45 \) thousand each. If a dredger is hired, there is a saving of \( \$ 70 \) thousand, but this saving is shared evenly by the two marinas. With no harbour authority stepping in and no deal between the owners,
    both marinas will hire dredgers
    Keel will hire a dredger, Mizzen will not
    Mizzen will hire a dredger, Keel will not
    neither marina will hire a dredger
  players: [Keel, Mizzen]
  strategies:
  - [Hire|Hire a dredger, Not hire|Not hire a dredger]
  - [Hire|Hire a dredger, Not hire|Not hire a dredger]
  payoffs:
  - - [25, 25]
    - [-10, 35]
  - - [35, -10]
    - [0, 0]
  known_gap: true

- id: miners-drill-or-wait-chance
  family: rule
  source: model-written
  note: Expected sales less the cost of drilling.
  text: |
    Miners P and Q are weighing up whether or not to drill for lithium. Each has two choices: “Drill” and “Wait.” A miner that drills will strike ore with a probability of 0.4, whereas a miner that waits has no way of striking any. Drilling costs $9. If a miner doesn’t strike ore, it takes$0 in sales. If a miner drills and is alone in striking ore, it has the market to itself and takes $50 in sales. If both miners strike ore, each miner has a competitor, and takes$25 in sales. Sales are before expenses (i.e. drilling has not been deducted), and nothing else costs anything (i.e. no wages, haulage etc.). The miners care only about expected profit, strike ore independently, and cannot see one another’s choice. What are Miner P’s expected sales (i.e., before expenses) from drilling, given that Miner Q drills? A) $7B)$11C) $16D)$20E) Something else
  players: [Miner P|P, Miner Q|Q]
  strategies:
  - [Drill, Wait]
  - [Drill, Wait]
  payoffs:
  - - [7, 7]
    - [11, 0]
  - - [0, 11]
    - [0, 0]
  known_gap: true

- id: orchards-spray-for-moths
  family: rule
  known_gap: true
  source: model-written
  text: |
    Picture a very small pest problem with just two orchards. Both can either spray or opt out of the programme and carry on as before. If one orchard sprays, both enjoy a harvest gain of 6 and if both spray, they each enjoy a harvest gain of 11. But spraying comes at a price of 8.
  players: ['*', '*']
  strategies:
  - [Spray, Opt out|Not spray]
  - [Spray, Opt out|Not spray]
  payoffs:
  - - [3, 3]
    - [-2, 6]
  - - [6, -2]
    - [0, 0]

- id: party-organisers-two-districts-blotto
  family: rule
  source: model-written
  text: |
    11. The Reform Party has 3 organizers and the Unity Party has 2. Each party divides all its organizers between two districts, East and West, without seeing the other's plan. In each district, the party with more organizers scores +1 and its opponent −1; equal numbers score 0. A party's payoff is the sum over the two districts. Labeling each strategy by the number of organizers sent to East, write down the 4 × 3 matrix for the Reform Party and reduce it by dominance.
  players: [Reform Party|Reform, Unity Party|Unity]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [1, 0, 0]
  - [1, 1, 0]
  - [0, 1, 1]
  - [0, 0, 1]
  known_gap: true

- id: potato-farms-quantity-price-formula
  family: rule
  source: model-written
  text: |
    Farm 1 and Farm 2 are the only potato growers on an island. Each brings 2, 3 or 4 tons to market. The price per ton is P = 13 − Q, where Q is the total number of tons brought by the two farms. Growing costs 1 per ton and there are no ﬁxed costs. Each farm’s payoﬀ is its proﬁt.
    1. Construct the payoﬀ matrix. 2. Find the Cournot–Nash equilibrium. 3. What would a cartel do?
  players: [Farm 1, Farm 2]
  strategies:
  - [2|2 tons, 3|3 tons, 4|4 tons]
  - [2|2 tons, 3|3 tons, 4|4 tons]
  payoffs:
  - - [16, 16]
    - [14, 21]
    - [12, 24]
  - - [21, 14]
    - [18, 18]
    - [15, 20]
  - - [24, 12]
    - [20, 15]
    - [16, 16]

- id: shopkeepers-street-lights-contribution
  family: rule
  source: model-written
  text: |
    A florist and a butcher each decide whether to contribute $0, $100 or $200 to holiday lights for their block. Every dollar contributed, by either of them, brings each shop 80 cents of extra profit. A shop's payoff is its extra profit minus its own contribution. Make the payoff table. What's the equilibrium and what's the efficient outcome? (I dont get how to do the 80 cents part)
  players: [Florist, Butcher]
  strategies:
  - [$0|0, $100|100, $200|200]
  - [$0|0, $100|100, $200|200]
  payoffs:
  - - [0, 0]
    - [80, -20]
    - [160, -40]
  - - [-20, 80]
    - [60, 60]
    - [140, 40]
  - - [-40, 160]
    - [40, 140]
    - [120, 120]
  known_gap: true

- id: store-detective-and-shoplifter-aisles
  family: rule
  known_gap: true
  source: model-written
  text: |
    A shoplifter targets one of three departments: Perfume (goods worth $90), Electronics ($240), or Clothing ($60). The store detective
    can watch just one department. If the detective is watching the department that the shop-
    lifter targets, the shoplifter leaves with nothing. If not, he gets away with the goods, and the store loses their value.
    (a) Set up the matrix with the shoplifter as row player.
    (b) Is there a department that the detective should never watch?
    248 CHAPTER 9 Game Theory
  players: [Shoplifter, Store detective|Detective]
  strategies:
  - [Perfume, Electronics, Clothing]
  - [Perfume, Electronics, Clothing]
  payoffs:
  - [0, 90, 90]
  - [240, 0, 240]
  - [60, 60, 0]

- id: tallying-two-colour-tokens
  family: rule
  source: model-written
  text: |
    solve the following altered version of two colour token game . the tallying player is given Rs.11.00 if the two tokens fall both green and Re.1.00 if the tokens fall both white. the non tallying player is given Rs. 4.50 when the two tokens do not tally. if you could pick to be tallying player or not, what do you pick and how you will play.
  players: [Tallying player, Non tallying player]
  strategies:
  - [Green, White]
  - [Green, White]
  payoffs:
  - [11, -4.5]
  - [-4.5, 1]

- id: thumbs-on-the-school-bus
  family: rule
  source: model-written
  text: |
    3. Make a labelled payoff table for this game, taking Wendell as the row player. Two classmates, Bree and Wendell, pass the bus ride as follows. Each holds out a thumb, and each chooses which way to point it. They reveal their thumbs together and settle up by these rules. If both point up, Bree pays Wendell 40 cents. If both point down, Bree pays Wendell 15 cents. If one up and one down appear, Wendell pays Bree 30 cents.
  players: [Wendell, Bree]
  strategies:
  - [Up|Thumbs up, Down|Thumbs down]
  - [Up|Thumbs up, Down|Thumbs down]
  payoffs:
  - [40, -30]
  - [-30, 15]

- id: timber-thieves-and-rangers
  family: rule
  source: model-written
  note: The diagonal holds expected values.
  text: |
    Question: Timber thieves have three ways of moving stolen teak out of a reserve: river boat, forest track, or railway. The rangers are aware of it, but have staff to watch just one of these ways on a given night. The teak fetches $40,000 if it gets to the port along the forest track. If they use the railway, they must saw the logs short so the price falls to $30,000. If they float it down, it fetches $60,000. If they are intercepted, the load is seized and they are prosecuted. That means a loss to the gang bosses of $20,000, by track, $10,000 by railway, and $50,000 if by river boat. On the forest track, they run a 25% risk of being intercepted if the track is being watched, a 50% risk on the railway, and a 70% risk if they float it on a river boat (in each case supposing the rangers are watching that way). Model this as a zero sum game in which the rangers try to hold down the gang bosses earnings, and find how rangers and thieves should behave.
  players: [Timber thieves|Thieves|Gang bosses, Rangers]
  strategies:
  - [River|River boat, Forest track|Track, Railway|Rail]
  - [River|River boat, Forest track|Track, Railway|Rail]
  payoffs:
  - [-17000, 60000, 60000]
  - [40000, 25000, 40000]
  - [30000, 30000, 10000]
  known_gap: true

- id: two-voters-costly-turnout
  family: rule
  source: model-written
  text: |
    Seminar 4: why does anyone vote? A parish election has just two electors. Ruth supports one candidate and Simon supports the other. Each can vote or abstain. An elector gets 10 if his or her candidate wins, 5 if the election is tied (including when nobody votes) and 0 if the candidate loses. Going to vote costs 2. The candidate with more votes wins.
    1. Write down the pay-off matrix.
    2. What familiar game is this?
    3. How does turnout change if rain raises the cost to 6?
  players: [Ruth, Simon]
  strategies:
  - [Vote, Abstain]
  - [Vote, Abstain]
  payoffs:
  - - [3, 3]
    - [8, 0]
  - - [0, 8]
    - [5, 5]
  known_gap: true

- id: villages-flood-wall-formula
  family: rule
  source: model-written
  text: |
    Take 2 similar villages (that is k = 1, 2) whose welfare is: Wk = m(xk + x-k) - exk.
    Here xk takes the value one if village k builds a flood wall and the value zero if it does not, x-k is the number of walls built by the remaining villages, m is the fixed protection given by a wall, and e is the expense of building one. Let m = 3/4 and e = 2. The villages have two available moves: to join in the scheme (J), or not to join in the scheme (NJ). The villages move together and just once. a) Give the strategic form. b) Which pure profile is an equilibrium?
  players: [Village 1|1, Village 2|2]
  strategies:
  - [Join|J|Build, Not join|NJ|Not build]
  - [Join|J|Build, Not join|NJ|Not build]
  payoffs:
  - - [-1/2, -1/2]
    - [-5/4, 3/4]
  - - [3/4, -5/4]
    - [0, 0]
  known_gap: true

- id: cournot-three-outputs
  family: rule
  source: model-written
  text: |
    Firm 1 and Firm 2 bottle spring water. Each chooses an output of 2, 3 or 4 tankers. The market price is P = 14 − Q, where Q is their combined output, and each tanker costs 2 to produce. (a) Compute each firm's profit for all nine combinations. (b) Find the Cournot–Nash equilibrium in your table.
  players: [Firm 1, Firm 2]
  strategies:
  - ['2', '3', '4']
  - ['2', '3', '4']
  payoffs:
  - - [16, 16]
    - [14, 21]
    - [12, 24]
  - - [21, 14]
    - [18, 18]
    - [15, 20]
  - - [24, 12]
    - [20, 15]
    - [16, 16]

- id: formula-zero-sum
  family: rule
  known_gap: true
  source: model-written
  text: |
    Exercise 7. Player I chooses $i \in \{1,2,3\}$ and, not knowing $i$, Player II chooses $j \in \{1,2,3,4\}$. Player II then pays Player I the amount $ij - 2j + 1$. Write down the matrix of the game and locate all its saddle points.
  players: [Player I|I, Player II|II]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3', '4']
  payoffs:
  - [0, -1, -2, -3]
  - [1, 1, 1, 1]
  - [2, 3, 4, 5]

- id: ring-under-a-cup
  family: rule
  source: model-written
  text: |
    Maud hides a token under one of three cups, coloured red, white and green. Ned
    then guesses a cup, not having seen where it went. If he is right, Maud pays him
    £2 for the red cup, £4 for the white cup or £6 for the green cup. If he is wrong he
    pays Maud £1. Give the pay-off matrix for Maud. Which cup should she use most
    often?
  players: [Maud, Ned]
  strategies:
  - [Red|Red cup, White|White cup, Green|Green cup]
  - [Red|Red cup, White|White cup, Green|Green cup]
  payoffs:
  - [-2, 1, 1]
  - [1, -4, 1]
  - [1, 1, -6]

- id: public-pot-tokens
  family: rule
  source: model-written
  text: |
    Classroom experiment #3. Ava and Marcus are each handed $10. Each privately puts $0, $5 or $10 into an envelope and keeps the rest. The instructor multiplies the total in the envelopes by 1.6 and divides the result equally between the two. A player's payoff is the money he or she ends up with. Build the 3x3 table. What is the dominant strategy?
  players: [Ava, Marcus]
  strategies:
  - [$0|0, $5|5, $10|10]
  - [$0|0, $5|5, $10|10]
  payoffs:
  - - [10, 10]
    - [14, 9]
    - [18, 8]
  - - [9, 14]
    - [13, 13]
    - [17, 12]
  - - [8, 18]
    - [12, 17]
    - [16, 16]

- id: claims-on-an-estate
  family: rule
  source: model-written
  text: |
    Two heirs must divide 6 acres. Each writes down a claim of 2, 3 or 4 acres. If the claims add up to no more than 6, each receives what she claimed. If they add up to more than 6, the land goes to the state and both receive nothing. List the pure Nash equilibria.
  players: ['*', '*']
  strategies:
  - [2|2 acres, 3|3 acres, 4|4 acres]
  - [2|2 acres, 3|3 acres, 4|4 acres]
  payoffs:
  - - [2, 2]
    - [2, 3]
    - [2, 4]
  - - [3, 2]
    - [3, 3]
    - [0, 0]
  - - [4, 2]
    - [0, 0]
    - [0, 0]

- id: spraying-benefit-and-cost
  family: rule
  source: model-written
  text: |
    Farmers Boyd and Chavez each decide whether or not to spray for locusts. Spraying costs the farmer who does it $700. Each farmer who sprays raises the value of BOTH farmers' crops by $500. Measure payoffs relative to the case where nobody sprays. a. Make the payoff table. b. Is the equilibrium efficient? c. Name the market failure.
  players: [Boyd|Farmer Boyd, Chavez|Farmer Chavez]
  strategies:
  - [Spray, Not spray]
  - [Spray, Not spray]
  payoffs:
  - - [300, 300]
    - [-200, 500]
  - - [500, -200]
    - [0, 0]
  known_gap: true

- id: warehouse-guard
  family: rule
  known_gap: true
  source: model-written
  text: |
    A thief will break into one of three stores: the Annex, holding goods worth 20, the Depot, holding 50, or the Vault, holding 90. A guard can watch only one of them. If the guard is at the store the thief picks, the thief gets nothing; otherwise he makes off with everything in that store. The guard's loss is the thief's gain. How should the guard randomise? Is any store never watched?
  players: [Thief, Guard]
  strategies:
  - [Annex, Depot, Vault]
  - [Annex, Depot, Vault]
  payoffs:
  - [0, 20, 20]
  - [50, 0, 50]
  - [90, 90, 0]

- id: two-formulas-partners
  family: rule
  source: model-written
  text: |
    hw help pls. Player 1 picks x from {0, 1, 2} and player 2 picks y from {1, 3}. u1 = 3x + y - xy and u2 = 2xy - y. We're supposed to "tabulate and underline best responses" but I've only ever seen the ones where they give you the table
  players: [Player 1, Player 2]
  strategies:
  - ['0', '1', '2']
  - ['1', '3']
  payoffs:
  - - [1, -1]
    - [3, -3]
  - - [3, 1]
    - [3, 3]
  - - [5, 3]
    - [3, 9]

- id: two-passes-battalions
  family: rule
  source: model-written
  text: |
    General Amara has 3 battalions and General Brandt has 2. Each sends some number of them to the north pass and the remainder to the south pass. At each pass the general with more battalions wins 1 point from the other; equal forces (including none at all) score nothing. Describing a strategy by the number sent north, write down Amara's total score as a 4 × 3 matrix.
  players: [General Amara|Amara, General Brandt|Brandt]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [1, 0, 0]
  - [1, 1, 0]
  - [0, 1, 1]
  - [0, 0, 1]
  known_gap: true

- id: demand-schedule-two-wells
  family: rule
  source: model-written
  text: |
    Hank and Irma own the only two oyster beds in a bay, and harvesting costs nothing. Each brings either 20 or 30 bushels to market. The price depends on the total: 40 bushels sell for $18 each, 50 bushels for $15 each, and 60 bushels for $11 each. Compute each seller's revenue in the four cases and put them in a payoff matrix. Would a deal to bring 20 each be stable?
  players: [Hank, Irma]
  strategies:
  - [20|20 bushels, 30|30 bushels]
  - [20|20 bushels, 30|30 bushels]
  payoffs:
  - - [360, 360]
    - [300, 450]
  - - [450, 300]
    - [330, 330]
  known_gap: true

- id: which-hand-marbles
  family: rule
  source: model-written
  text: |
    Tariq hides either one marble or three marbles in his fist, and Uma guesses "one" or "three". If she guesses correctly she wins from Tariq as many dollars as there are marbles in his fist. If she guesses wrong she pays him $2. Write the matrix of Tariq's winnings. Who does the game favor?
  players: [Tariq, Uma]
  strategies:
  - [One|1|One marble, Three|3|Three marbles]
  - [One|1, Three|3]
  payoffs:
  - [-1, 2]
  - [2, -3]

- id: squared-distance
  family: rule
  source: model-written
  text: |
    5. The evader and the pursuer simultaneously choose integers x and y respectively from
    {0, 1, 2, 3}. The pursuer then pays the evader (x − y)² pounds. Write out the evader's
    pay-off matrix. Show that the evader need only ever use the two extreme positions, and
    hence solve the game.
  players: [Evader, Pursuer]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2', '3']
  payoffs:
  - [0, 1, 4, 9]
  - [1, 0, 1, 4]
  - [4, 1, 0, 1]
  - [9, 4, 1, 0]

- id: partnership-hours
  family: rule
  source: model-written
  text: |
    Partnership game
    – Quinn and Rosa each work 1, 2 or 3 days
    – Revenue = 8 × (total days worked), split 50/50
    – Working d days costs that partner d²
    – Payoff = share of revenue minus own cost
    – Fill in the 3×3 table; compare NE with the efficient outcome
  players: [Quinn, Rosa]
  strategies:
  - [1|1 day, 2|2 days, 3|3 days]
  - [1|1 day, 2|2 days, 3|3 days]
  payoffs:
  - - [7, 7]
    - [11, 8]
    - [15, 7]
  - - [8, 11]
    - [12, 12]
    - [16, 11]
  - - [7, 15]
    - [11, 16]
    - [15, 15]
  known_gap: true

- id: sum-divisible-by-three
  family: rule
  source: model-written
  text: |
    Xena picks one of the numbers 1, 2, 4 and Yuri independently picks one of 2, 3, 5. If the sum is a multiple of 3, Yuri gives Xena 5 counters. Otherwise Xena gives Yuri 2 counters. (a) Draw up Xena's pay-off matrix. (b) Show that two of her strategies are equivalent.
  players: [Xena, Yuri]
  strategies:
  - ['1', '2', '4']
  - ['2', '3', '5']
  payoffs:
  - [5, -2, 5]
  - [-2, -2, -2]
  - [5, -2, 5]

- id: request-game-bonus
  family: rule
  source: model-written
  text: |
    We ran this in class today and I don't get the answer. Two students each ask for 7, 8, 9 or 10 dollars. You always receive the amount you ask for. On top of that, if you ask for exactly one dollar less than the other student you get a bonus of 6 dollars. What does the payoff matrix look like and why is there no pure NE?
  players: ['*', '*']
  strategies:
  - ['7', '8', '9', '10']
  - ['7', '8', '9', '10']
  payoffs:
  - - [7, 7]
    - [13, 8]
    - [7, 9]
    - [7, 10]
  - - [8, 13]
    - [8, 8]
    - [14, 9]
    - [8, 10]
  - - [9, 7]
    - [9, 14]
    - [9, 9]
    - [15, 10]
  - - [10, 7]
    - [10, 8]
    - [10, 15]
    - [10, 10]

- id: streetlight-threshold
  family: rule
  source: model-written
  text: |
    Two households, the Parks and the Quinteros, each pledge $0, $100 or $200 toward a streetlight. The light is installed if the pledges total at least $300, and is then worth $250 to each household. Pledges are collected and not refunded whether or not the light goes in. Payoff is the value received less the pledge. Find every pure-strategy equilibrium.
  players: [Parks|The Parks, Quinteros|The Quinteros]
  strategies:
  - [$0|0, $100|100, $200|200]
  - [$0|0, $100|100, $200|200]
  payoffs:
  - - [0, 0]
    - [0, -100]
    - [0, -200]
  - - [-100, 0]
    - [-100, -100]
    - [150, 50]
  - - [-200, 0]
    - [50, 150]
    - [50, 50]
  known_gap: true

- id: closest-to-target
  family: rule
  source: model-written
  text: |
    Zoe and Abe each write 0, 3 or 6 on a slip. The teacher works out half of the average of the two numbers. Whoever is closer to that figure gets 10 points and the other gets 0; if they are equally close they get 5 points each. Make the normal form and solve by dominance.
  players: [Zoe, Abe]
  strategies:
  - ['0', '3', '6']
  - ['0', '3', '6']
  payoffs:
  - - [5, 5]
    - [10, 0]
    - [10, 0]
  - - [0, 10]
    - [5, 5]
    - [10, 0]
  - - [0, 10]
    - [0, 10]
    - [5, 5]

- id: piecewise-matrix-entries
  family: rule
  known_gap: true
  source: model-written
  text: |
    Consider the $3\times 3$ two person zero sum game in which player A selects $i$ and player B selects $j$ from $\{1,2,3\}$, and the pay-off to A is $a_{ij} = i + j$ if $i > j$, $a_{ij} = 0$ if $i = j$, and $a_{ij} = i - 2j$ if $i < j$. Write the pay-off matrix. Hence find the value of the game. (M.Sc. Sem II, 5 marks)
  players: [Player A|A, Player B|B]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [0, -3, -5]
  - [3, 0, -4]
  - [4, 5, 0]

- id: split-the-bill
  family: rule
  source: model-written
  text: |
    Carmen and Drew agree to split the dinner check evenly, and then each orders without consulting the other. The pasta costs $14 and is worth $18 to whoever eats it. The lobster costs $34 and is worth $30 to whoever eats it. A diner's payoff is the value of his or her own meal minus half the total check. Show that both order the lobster although neither would when dining alone.
  players: [Carmen, Drew]
  strategies:
  - [Pasta, Lobster]
  - [Pasta, Lobster]
  payoffs:
  - - [4, 4]
    - [-6, 6]
  - - [6, -6]
    - [-4, -4]
  known_gap: true

- id: guess-high-or-low
  family: rule
  source: model-written
  text: |
    Player I thinks of a number, 1, 2 or 3, and Player II makes a single guess at it. If the
    guess is exactly right, I pays II 4 units. If the guess is too high, II pays I 2 units; if it
    is too low, II pays I 1 unit. Set up the matrix with I as the maximising player, and solve.
  players: [Player I|I, Player II|II]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-4, 2, 2]
  - [1, -4, 2]
  - [1, 1, -4]

- id: ad-spend-proportional
  family: rule
  source: model-written
  text: |
    Two mattress companies, Dozy and Slumber, share a market with gross profit of 24 (millions). Each spends 1 or 3 on advertising. Each firm's share of the gross profit equals its share of the total advertising spend, and its payoff is that amount less its own spend. Derive the 2 × 2 pay-off matrix. Is advertising socially wasteful here?
  players: [Dozy, Slumber]
  strategies:
  - ['1', '3']
  - ['1', '3']
  payoffs:
  - - [11, 11]
    - [5, 15]
  - - [15, 5]
    - [9, 9]
  known_gap: true

- id: waiting-out-a-rival
  family: rule
  source: model-written
  text: |
    War of attrition (discrete)
    * Two gulls, one sandwich, worth 6
    * Each commits in advance to wait 0, 2 or 4 minutes
    * The gull prepared to wait longer gets the sandwich; on a tie they get half each
    * Both pay a cost of 1 per minute for the shorter of the two waiting times
    Write the payoff matrix.
  players: ['*', '*']
  strategies:
  - [0|0 minutes, 2|2 minutes, 4|4 minutes]
  - [0|0 minutes, 2|2 minutes, 4|4 minutes]
  payoffs:
  - - [3, 3]
    - [0, 6]
    - [0, 6]
  - - [6, 0]
    - [1, 1]
    - [-2, 4]
  - - [6, 0]
    - [4, -2]
    - [-1, -1]
  known_gap: true

- id: salt-works-cournot
  family: rule
  source: model-written
  text: |
    Two salt works, Firm 1 and Firm 2, simultaneously choose outputs of 2, 4 or 6 tonnes. The market price is P = 16 − Q, where Q is total output, and each tonne costs 3 to produce. Tabulate the profits and find the pure Nash equilibria.
  players: [Firm 1, Firm 2]
  strategies:
  - [2|2 tonnes, 4|4 tonnes, 6|6 tonnes]
  - [2|2 tonnes, 4|4 tonnes, 6|6 tonnes]
  payoffs:
  - - [18, 18]
    - [14, 28]
    - [10, 30]
  - - [28, 14]
    - [20, 20]
    - [12, 18]
  - - [30, 10]
    - [18, 12]
    - [6, 6]

- id: thimble-in-a-hand
  family: rule
  source: model-written
  text: |
    Granny hides a thimble in her left hand or her right hand, and Theo guesses left or right. If he guesses correctly she gives him 4 toffees when the thimble was in the left hand and 6 when it was in the right. If he guesses wrongly he gives her 5 toffees. Give the matrix of Granny's winnings. Who does the game favour?
  players: [Granny, Theo]
  strategies:
  - [Left|Left hand, Right|Right hand]
  - [Left|Left hand, Right|Right hand]
  payoffs:
  - [-4, 5]
  - [5, -6]

- id: street-lamp-fund
  family: rule
  source: model-written
  text: |
    Classroom experiment #2. Ana and Bo each start with 10 tokens and privately put 0, 5 or 10 of them into a common fund. The fund is multiplied by 1.6 and then shared equally between the two. A player's payoff is the tokens kept plus the share of the fund. Make the 3x3 table.
  players: [Ana, Bo]
  strategies:
  - ['0', '5', '10']
  - ['0', '5', '10']
  payoffs:
  - - [10, 10]
    - [14, 9]
    - [18, 8]
  - - [9, 14]
    - [13, 13]
    - [17, 12]
  - - [8, 18]
    - [12, 17]
    - [16, 16]

- id: inheritance-demands
  family: rule
  source: model-written
  text: |
    Two cousins, Lev and Mina, must each write down a claim of 2, 4 or 6 acres of an 8-acre field. If the claims add up to no more than 8, each receives what he or she claimed. Otherwise the field goes to the county and both get 0. Find all pure Nash equilibria.
  players: [Lev, Mina]
  strategies:
  - [2|2 acres, 4|4 acres, 6|6 acres]
  - [2|2 acres, 4|4 acres, 6|6 acres]
  payoffs:
  - - [2, 2]
    - [2, 4]
    - [2, 6]
  - - [4, 2]
    - [4, 4]
    - [0, 0]
  - - [6, 2]
    - [0, 0]
    - [0, 0]

- id: neighbours-drain-cost-split
  family: rule
  source: model-written
  text: |
    A blocked drain floods the yards of Mr. Okafor and Ms. Reyes. Each decides whether to pay or refuse. The drain is cleared if at least one pays, and a clear drain is worth $140 to each. Clearing costs $180, borne in full by a sole payer and shared equally if both pay. If it stays blocked each gets 0. Show the net benefits in a matrix. Will the drain be cleared?
  players: [Mr. Okafor|Okafor, Ms. Reyes|Reyes]
  strategies:
  - [Pay, Refuse]
  - [Pay, Refuse]
  payoffs:
  - - [50, 50]
    - [-40, 140]
  - - [140, -40]
    - [0, 0]
  known_gap: true

- id: two-passes-battalions-2
  family: rule
  source: model-written
  text: |
    General Red has 3 battalions and General Blue has 2. Each divides all his battalions between a north pass and a south pass; a strategy is the number sent north. At each pass the side with more battalions scores 1 point and the other loses 1; equal numbers score 0. Red's payoff is his total over the two passes. Set up the 4 × 3 matrix.
  players: [General Red|Red, General Blue|Blue]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [1, 0, 0]
  - [1, 1, 0]
  - [0, 1, 1]
  - [0, 0, 1]
  known_gap: true

- id: partners-revenue-formula
  family: rule
  source: model-written
  text: |
    Partners Xena and Yusuf choose hours x and y simultaneously, each from {1, 2, 3}. Xena's payoff is 4x + xy − x² and Yusuf's payoff is 2y + xy − y².
    (a) Compute the payoff matrix.
    (b) Underline best responses.
  players: [Xena, Yusuf]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [4, 2]
    - [5, 2]
    - [6, 0]
  - - [6, 3]
    - [8, 4]
    - [10, 3]
  - - [6, 4]
    - [9, 6]
    - [12, 6]

- id: oyster-boats-schedule
  family: rule
  source: model-written
  text: |
    Marsh and Tidewell each send 1 or 2 boats to an oyster bed. The catch per boat depends on the total number of boats: 30 bushels with 2 boats on the bed, 22 with 3 boats, and 15 with 4. Oysters sell for $10 a bushel and each boat costs $60 to run. Compute each company's profit for every combination and find the Nash equilibrium.
  players: [Marsh, Tidewell]
  strategies:
  - [1 boat|1, 2 boats|2]
  - [1 boat|1, 2 boats|2]
  payoffs:
  - - [240, 240]
    - [160, 320]
  - - [320, 160]
    - [180, 180]
  known_gap: true

- id: differentiated-prices-formula
  family: rule
  source: model-written
  text: |
    Problem 3. Two cafés set prices p1 and p2, each either 3 or 5. Café 1 sells q1 = 20 − 3·p1 + p2 cups and Café 2 sells q2 = 20 − 3·p2 + p1 cups. Each cup costs 1 to make. Payoffs are profits. Write the game in matrix form.
  players: [Café 1, Café 2]
  strategies:
  - ['3', '5']
  - ['3', '5']
  payoffs:
  - - [28, 28]
    - [32, 32]
  - - [32, 32]
    - [40, 40]
  known_gap: true

- id: guess-the-number-near-miss
  family: rule
  source: model-written
  text: |
    Lorna secretly writes 1, 2 or 3, and Mungo guesses the number. If he is exactly right, Lorna pays him £5. If he is out by one, he pays her £1; if he is out by two, he pays her £4. Construct Lorna's pay-off matrix.
  players: [Lorna, Mungo]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-5, 1, 4]
  - [1, -5, 1]
  - [4, 1, -5]
  known_gap: true

- id: dinner-bill-split-evenly
  family: rule
  source: model-written
  text: |
    Hugh and Indira agree to split the restaurant bill evenly, then each orders without consulting the other. The pasta costs $14 and gives $18 worth of pleasure. The lobster costs $36 and gives $32 worth of pleasure. A diner's payoff is the pleasure from his or her own dish minus his or her half of the bill. Make the payoff matrix. What do they order?
  players: [Hugh, Indira]
  strategies:
  - [Pasta, Lobster]
  - [Pasta, Lobster]
  payoffs:
  - - [4, 4]
    - [-7, 7]
  - - [7, -7]
    - [-4, -4]
  known_gap: true

- id: stags-wait-it-out
  family: rule
  source: model-written
  text: |
    Two firms in a shrinking market each choose to exit after 0, 1 or 2 years. The
    firm that stays longer wins a prize of 8; if they exit together, each gets half of
    the prize. Both firms pay a cost of 3 for every year that passes until the first
    exit. Write down the strategic form of this war of attrition.
  players: ['*', '*']
  strategies:
  - [0|0 years, 1|1 year, 2|2 years]
  - [0|0 years, 1|1 year, 2|2 years]
  payoffs:
  - - [4, 4]
    - [0, 8]
    - [0, 8]
  - - [8, 0]
    - [1, 1]
    - [-3, 5]
  - - [8, 0]
    - [5, -3]
    - [-2, -2]
  known_gap: true

- id: max-minus-min-formula
  family: rule
  source: model-written
  text: |
    2. The row player picks x ∈ {0, 2, 5} and the column player picks y ∈ {1, 3}. The column player pays the row player max(x, y) − 2·min(x, y). Tabulate the game. Has it a saddle point?
  players: [Row player|Row, Column player|Column]
  strategies:
  - ['0', '2', '5']
  - ['1', '3']
  payoffs:
  - [1, 3]
  - [0, -1]
  - [3, -1]
  known_gap: true

- id: ad-budgets-proportional
  family: rule
  source: model-written
  text: |
    Two mattress sellers, Dozy and Slumber, compete for a market worth $120 thousand in gross profit. Each spends $10 thousand or $30 thousand on ads. The market is divided in proportion to ad spending. Net profit is a seller's part of the market less its own ad spending. Fill in the table (in thousands) and find the equilibrium.
  players: [Dozy, Slumber]
  strategies:
  - [10|$10 thousand, 30|$30 thousand]
  - [10|$10 thousand, 30|$30 thousand]
  payoffs:
  - - [50, 50]
    - [20, 60]
  - - [60, 20]
    - [30, 30]
  known_gap: true

- id: closest-to-half-average
  family: rule
  source: model-written
  text: |
    We played this in section with just two people. Each of you writes 0, 10 or 20. Whoever is closer to half of the average of the two numbers wins a $6 prize from the instructor, and the other gets nothing. In a tie the prize is shared equally. What does the payoff matrix look like and why does everybody say to write 0?
  players: ['*', '*']
  strategies:
  - ['0', '10', '20']
  - ['0', '10', '20']
  payoffs:
  - - [3, 3]
    - [6, 0]
    - [6, 0]
  - - [0, 6]
    - [3, 3]
    - [6, 0]
  - - [0, 6]
    - [0, 6]
    - [3, 3]

- id: flood-wall-threshold
  family: rule
  source: model-written
  text: |
    Two shopkeepers, Gill and Harun, each pledge 0, 2 or 4 hundred pounds towards a flood barrier. The barrier is built if the pledges total at least 6 hundred, and is then worth 5 hundred to each. Pledges are not refunded, whether or not it is built. Give the net pay-offs, in hundreds, and list the pure equilibria.
  players: [Gill, Harun]
  strategies:
  - ['0', '2', '4']
  - ['0', '2', '4']
  payoffs:
  - - [0, 0]
    - [0, -2]
    - [0, -4]
  - - [-2, 0]
    - [-2, -2]
    - [3, 1]
  - - [-4, 0]
    - [1, 3]
    - [1, 1]

- id: platforms-left-centre-right
  family: rule
  source: model-written
  text: |
    An electorate is 35% Left, 25% Centre and 40% Right, with the Centre midway between the other two. Candidates Novak and Quinn each adopt one of these three positions. Voters back the nearer candidate and split evenly when the two are equally near. Each candidate maximises vote share. Tabulate Novak's percentage of the vote.
  players: [Novak, Quinn]
  strategies:
  - [Left, Centre, Right]
  - [Left, Centre, Right]
  payoffs:
  - [50, 35, 47.5]
  - [65, 50, 60]
  - [52.5, 40, 50]
  known_gap: true

- id: team-bonus-effort-cost
  family: rule
  source: model-written
  text: |
    Two salespeople, Tomas and Ursula, each choose high effort or low effort. The team's bonus pool is 20, plus 14 for each of them who chooses high effort, and is divided equally. High effort costs Tomas 5 and costs Ursula 9; low effort is free. Payoff = share of the pool minus own effort cost. Who works hard in equilibrium?
  players: [Tomas, Ursula]
  strategies:
  - [High effort|High, Low effort|Low]
  - [High effort|High, Low effort|Low]
  payoffs:
  - - [19, 15]
    - [12, 17]
  - - [17, 8]
    - [10, 10]
  known_gap: true

- id: ditch-clearing-cost
  family: rule
  source: model-written
  text: |
    Farmers Hale and Irwin share a drainage ditch. Each decides to dig or not dig. If at least one digs, the ditch is cleared and each gets a benefit of 12. The total cost of the digging is 8, shared equally if both dig and borne entirely by the digger otherwise. If nobody digs both get 0. Set up the game.
  players: [Hale, Irwin]
  strategies:
  - [Dig, Not dig]
  - [Dig, Not dig]
  payoffs:
  - - [8, 8]
    - [4, 12]
  - - [12, 4]
    - [0, 0]
  known_gap: true

- id: hide-key-three-pots
  family: rule
  known_gap: true
  source: model-written
  text: |
    Olga hides a token under the red, green or blue cup, and Pavel guesses one cup. If Pavel guesses correctly, Olga pays him $2 for the red cup, $4 for the green cup or $7 for the blue cup. If he is wrong, he pays Olga $1. Give the matrix of Pavel's winnings.
  players: [Pavel, Olga]
  strategies:
  - [Red|Red cup, Green|Green cup, Blue|Blue cup]
  - [Red|Red cup, Green|Green cup, Blue|Blue cup]
  payoffs:
  - [2, -1, -1]
  - [-1, 4, -1]
  - [-1, -1, 7]

- id: quarry-cournot
  family: rule
  source: model-written
  text: |
    Two quarries, Flint and Granite, each produce 2, 3 or 4 tons of gravel. The price per ton is P = 12 − Q, where Q is their total output, and each has a cost of 2 per ton. Calculate each firm's profit for all nine combinations and find the Cournot equilibrium.
  players: [Flint, Granite]
  strategies:
  - [2|2 tons, 3|3 tons, 4|4 tons]
  - [2|2 tons, 3|3 tons, 4|4 tons]
  payoffs:
  - - [12, 12]
    - [10, 15]
    - [8, 16]
  - - [15, 10]
    - [12, 12]
    - [9, 12]
  - - [16, 8]
    - [12, 9]
    - [8, 8]

- id: split-ten-demands
  family: rule
  source: model-written
  text: |
    Divide the cake
    • Sam and Uma each demand 3, 5 or 7 slices of a 10-slice cake
    • Demands sum to 10 or less ⇒ each gets own demand
    • Demands sum to more than 10 ⇒ both get 0
    • Find all pure NE
  players: [Sam, Uma]
  strategies:
  - ['3', '5', '7']
  - ['3', '5', '7']
  payoffs:
  - - [3, 3]
    - [3, 5]
    - [3, 7]
  - - [5, 3]
    - [5, 5]
    - [0, 0]
  - - [7, 3]
    - [0, 0]
    - [0, 0]

- id: thief-two-warehouses
  family: rule
  source: model-written
  text: |
    A thief will raid one of three warehouses: North, holding goods worth 20; Central, worth 50; or South, worth 35. A guard can watch only one warehouse. If the guard is at the warehouse that is raided, the thief gets nothing. Otherwise the thief takes all of the goods there. The guard's loss is the thief's gain. How should the guard randomize?
  players: [Thief, Guard]
  strategies:
  - [North, Central, South]
  - [North, Central, South]
  payoffs:
  - [0, 20, 20]
  - [50, 0, 50]
  - [35, 35, 0]
  known_gap: true

- id: vowel-word-game
  family: rule
  source: model-written
  text: |
    Alun chooses one of the words CAT, TREE or DOG, while Bryn independently chooses one of the letters T, E or O. If Bryn's letter occurs in Alun's word, Alun pays Bryn £3; if it does not, Bryn pays Alun £2. Write down the pay-off matrix for Alun and reduce it by dominance.
  players: [Alun, Bryn]
  strategies:
  - [CAT, TREE, DOG]
  - [T, E, O]
  payoffs:
  - [-3, 2, 2]
  - [-3, -3, 2]
  - [2, 2, -3]
  known_gap: true

- id: weakest-link-rowers
  family: rule
  source: model-written
  text: |
    Two rowers each choose an effort level of 1, 2 or 3. Each rower's payoff is 5 times the smaller of the two efforts, minus 2 times her own effort. Show that every pair of equal efforts is a Nash equilibrium.
  players: ['*', '*']
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - - [3, 3]
    - [3, 1]
    - [3, -1]
  - - [1, 3]
    - [6, 6]
    - [6, 4]
  - - [-1, 3]
    - [4, 6]
    - [9, 9]

- id: ad-budget-share
  family: rule
  source: model-written
  text: |
    Rival dentists Dr. Amin and Dr. Bloom share a market worth 120 (thousand dollars). Each spends 10 or 30 on advertising. Each one's share of the market equals her share of total advertising spending. Profit is market revenue minus own advertising. Fill in the payoff table. Do they overspend?
  players: [Dr. Amin|Amin, Dr. Bloom|Bloom]
  strategies:
  - ['10', '30']
  - ['10', '30']
  payoffs:
  - - [50, 50]
    - [20, 60]
  - - [60, 20]
    - [30, 30]
  known_gap: true

- id: blotto-two-passes
  family: rule
  source: model-written
  text: |
    Colonel Ash has 3 battalions and Colonel Birk has 2. Each divides them between an east pass and a west pass, so Ash sends 0, 1, 2 or 3 east and Birk sends 0, 1 or 2 east, with the rest going west. At each pass the side with more battalions scores 1 and the other side scores -1; equal numbers score 0. A colonel's payoff is the sum over the two passes. Give Ash's payoff matrix.
  players: [Colonel Ash|Ash, Colonel Birk|Birk]
  strategies:
  - ['0', '1', '2', '3']
  - ['0', '1', '2']
  payoffs:
  - [1, 0, 0]
  - [1, 1, 0]
  - [0, 1, 1]
  - [0, 0, 1]
  note: Strategies are the battalions sent east.
  known_gap: true

- id: closest-to-half-mean
  family: rule
  source: model-written
  text: |
    Two students, Rafa and Sol, each write 0, 2 or 4. The one whose number is closer to half the average of the two numbers wins a prize of 10, and the other gets 0. If they're equally close they get 5 each. I think 0 is dominant but can't build the table, help?
  players: [Rafa, Sol]
  strategies:
  - ['0', '2', '4']
  - ['0', '2', '4']
  payoffs:
  - - [5, 5]
    - [10, 0]
    - [10, 0]
  - - [0, 10]
    - [5, 5]
    - [10, 0]
  - - [0, 10]
    - [0, 10]
    - [5, 5]

- id: commuters-congestion
  family: rule
  source: model-written
  text: |
    Xavier and Yolanda each drive to work by the freeway or the back road. The freeway takes 15 minutes if one car uses it and 35 minutes if both do. The back road takes 25 minutes if one car uses it and 30 if both do. Each driver's payoff is the negative of his or her travel time. Find the pure-strategy equilibria.
  players: [Xavier, Yolanda]
  strategies:
  - [Freeway, Back road]
  - [Freeway, Back road]
  payoffs:
  - - [-35, -35]
    - [-15, -25]
  - - [-25, -15]
    - [-30, -30]
  known_gap: true

- id: doubling-pot
  family: rule
  source: model-written
  text: |
    Lab experiment, round 1
    • Two subjects, each given 10 tokens
    • Each chooses Keep (all 10) or Contribute (all 10)
    • Pot is multiplied by 1.6 and divided equally between the two
    • Payoff = tokens kept + share of pot
    Write the 2×2 game.
  players: ['*', '*']
  strategies:
  - [Keep, Contribute]
  - [Keep, Contribute]
  payoffs:
  - - [10, 10]
    - [18, 8]
  - - [8, 18]
    - [16, 16]
  known_gap: true

- id: goats-on-common
  family: rule
  source: model-written
  text: |
    Herders Juma and Kito each put 1, 2 or 3 goats on the common. The value of each goat is 14 minus twice the total number of goats on the common. There are no other costs. Each herder's payoff is the total value of his own goats. Tabulate the payoffs and compare the equilibrium with the social optimum.
  players: [Juma, Kito]
  strategies:
  - [1|1 goat, 2|2 goats, 3|3 goats]
  - [1|1 goat, 2|2 goats, 3|3 goats]
  payoffs:
  - - [10, 10]
    - [8, 16]
    - [6, 18]
  - - [16, 8]
    - [12, 12]
    - [8, 12]
  - - [18, 6]
    - [12, 8]
    - [6, 6]
  known_gap: true

- id: multiple-of-three
  family: rule
  source: model-written
  text: |
    Deepa and Eshan simultaneously call out 1, 2, 3 or 4. If the sum of the numbers called is divisible by 3, Eshan gives Deepa Rs. 10. In every other case Deepa gives Eshan Rs. 4. Write down the game in normal form. Is it advantageous to Deepa?
  players: [Deepa, Eshan]
  strategies:
  - ['1', '2', '3', '4']
  - ['1', '2', '3', '4']
  payoffs:
  - [-4, 10, -4, -4]
  - [10, -4, -4, 10]
  - [-4, -4, 10, -4]
  - [-4, 10, -4, -4]

- id: partnership-output
  family: rule
  source: model-written
  text: |
    Partners Bram and Cora each work 0, 2 or 4 hours. The firm's revenue is 6 times the total hours worked and is split fifty-fifty. Working h hours costs a partner h². Each maximises own share of revenue less own cost. Derive the normal form.
  players: [Bram, Cora]
  strategies:
  - [0|0 hours, 2|2 hours, 4|4 hours]
  - [0|0 hours, 2|2 hours, 4|4 hours]
  payoffs:
  - - [0, 0]
    - [6, 2]
    - [12, -4]
  - - [2, 6]
    - [8, 8]
    - [14, 2]
  - - [-4, 12]
    - [2, 14]
    - [8, 8]

- id: restaurant-bill-split
  family: rule
  source: model-written
  text: |
    Vic and Wanda agree to split the dinner bill evenly. Each orders the pasta, which costs $14 and is worth $18 to the person eating it, or the steak, which costs $30 and is worth $28. A diner's payoff is the value of their own meal minus half the total bill. What will they order?
  players: [Vic, Wanda]
  strategies:
  - [Pasta, Steak]
  - [Pasta, Steak]
  payoffs:
  - - [4, 4]
    - [-4, 6]
  - - [6, -4]
    - [-2, -2]
  known_gap: true

- id: two-profit-functions
  family: rule
  source: model-written
  text: |
    Firm 1 chooses a ∈ {1, 2} and Firm 2 chooses b ∈ {1, 2, 3}. Their payoffs are u1(a, b) = a(6 − a − b) and u2(a, b) = b(5 − b) − a. Write the game in matrix form and find every pure Nash equilibrium.
  players: [Firm 1, Firm 2]
  strategies:
  - ['1', '2']
  - ['1', '2', '3']
  payoffs:
  - - [4, 3]
    - [3, 5]
    - [2, 5]
  - - [6, 2]
    - [4, 4]
    - [2, 4]

- id: waiting-contest
  family: rule
  source: model-written
  text: |
    Two gulls contest a scrap of food worth 6. Each chooses in advance to wait 0, 1 or 2 minutes. The gull prepared to wait longer gets the food, and if the times are equal they share it equally. Both gulls pay a cost of 2 per minute for the time the contest actually lasts, which is the shorter of the two times. Write out the payoffs.
  players: ['*', '*']
  strategies:
  - [0|0 minutes, 1|1 minute, 2|2 minutes]
  - [0|0 minutes, 1|1 minute, 2|2 minutes]
  payoffs:
  - - [3, 3]
    - [0, 6]
    - [0, 6]
  - - [6, 0]
    - [1, 1]
    - [-2, 4]
  - - [6, 0]
    - [4, -2]
    - [-1, -1]
  known_gap: true

- id: which-hand-sweet
  family: rule
  source: model-written
  text: |
    A child, Milo, hides a marble in his left hand or his right hand, and his aunt Nora guesses left or right. If she guesses right-hand correctly she wins 4 sweets from him; if she guesses left-hand correctly she wins 2 sweets from him. Any wrong guess costs her 3 sweets, paid to Milo. Write the matrix from Milo's point of view.
  players: [Milo, Nora]
  strategies:
  - [Left|Left hand, Right|Right hand]
  - [Left|Left hand, Right|Right hand]
  payoffs:
  - [-2, 3]
  - [3, -4]

- id: arrival-times
  family: rule
  source: model-written
  text: |
    Two bargain hunters, Gil and Hope, each choose to arrive at a sale at 6, 7 or 8 o'clock. The one who arrives earlier gets the only discounted TV, worth 60; if they arrive together, each gets it with probability 1/2. Arriving at 6 costs 25 in lost sleep, arriving at 7 costs 10, and arriving at 8 costs nothing. Write the matrix of expected net payoffs.
  players: [Gil, Hope]
  strategies:
  - [6|6 o'clock, 7|7 o'clock, 8|8 o'clock]
  - [6|6 o'clock, 7|7 o'clock, 8|8 o'clock]
  payoffs:
  - - [5, 5]
    - [35, -10]
    - [35, 0]
  - - [-10, 35]
    - [20, 20]
    - [50, 0]
  - - [0, 35]
    - [0, 50]
    - [30, 30]

- id: candidates-spectrum
  family: rule
  source: model-written
  text: |
    Voters sit at three positions: 30% at Left, 25% at Centre and 45% at Right, with Centre midway between the other two. Candidates Doyle and Evans each choose one of these positions. Each voter supports the nearer candidate, and ties are split equally. Tabulate Doyle's percentage of the vote; Evans gets the rest. Where do they stand in equilibrium?
  players: [Doyle, Evans]
  strategies:
  - [Left, Centre, Right]
  - [Left, Centre, Right]
  payoffs:
  - [50, 30, 42.5]
  - [70, 50, 55]
  - [57.5, 45, 50]
  known_gap: true

- id: capacity-price-schedule
  family: rule
  source: model-written
  text: |
    Two bottled-water firms, Aqua and Brook, each sell 20 or 30 cases a day at zero cost. The market price depends on total sales: it is $9 a case when 40 cases are sold, $7 when 50 are sold, and $5 when 60 are sold. Work out the daily profit of each firm in each situation. Will they reach the monopoly outcome?
  players: [Aqua, Brook]
  strategies:
  - [20|20 cases, 30|30 cases]
  - [20|20 cases, 30|30 cases]
  payoffs:
  - - [180, 180]
    - [140, 210]
  - - [210, 140]
    - [150, 150]
  known_gap: true

- id: committee-veto
  family: rule
  source: model-written
  text: |
    Two directors, Ms Ito and Mr Jain, each vote for Plan A, Plan B or Plan C. A plan is adopted only if both vote for it; otherwise nothing is done and both get 0. Ms Ito values Plans A, B and C at 9, 5 and 2, while Mr Jain values them at 1, 6 and 8. Write down the game and list its pure Nash equilibria.
  players: [Ms Ito|Ito, Mr Jain|Jain]
  strategies:
  - [Plan A|A, Plan B|B, Plan C|C]
  - [Plan A|A, Plan B|B, Plan C|C]
  payoffs:
  - - [9, 1]
    - [0, 0]
    - [0, 0]
  - - [0, 0]
    - [5, 6]
    - [0, 0]
  - - [0, 0]
    - [0, 0]
    - [2, 8]
  known_gap: true

- id: differentiated-prices
  family: rule
  source: model-written
  text: |
    Two yoga studios, Lotus and Willow, each set a price of 4 or 6. A studio's number of clients is 20 − 3 × (its own price) + 2 × (the rival's price). There are no costs, so profit is price times clients. Compute the four profit pairs and find the equilibrium.
  players: [Lotus, Willow]
  strategies:
  - ['4', '6']
  - ['4', '6']
  payoffs:
  - - [64, 64]
    - [80, 60]
  - - [60, 80]
    - [84, 84]
  known_gap: true

- id: eleven-twenty-short
  family: rule
  source: model-written
  text: |
    Money request game (class version)
    • Ana and Ben each request 7, 8 or 9 dollars
    • You always receive what you request
    • Bonus of 5 dollars if you request exactly one less than the other player
    Write the payoff matrix. Level-k predictions?
  players: [Ana, Ben]
  strategies:
  - ['7', '8', '9']
  - ['7', '8', '9']
  payoffs:
  - - [7, 7]
    - [12, 8]
    - [7, 9]
  - - [8, 12]
    - [8, 8]
    - [13, 9]
  - - [9, 7]
    - [9, 13]
    - [9, 9]
  known_gap: true

- id: guess-the-number-pays
  family: rule
  known_gap: true
  source: model-written
  text: |
    Gareth secretly writes down 2, 3 or 5, and Heledd tries to guess it. If she guesses correctly, Gareth pays her that number of pounds. If her guess is too high she pays him £2, and if it is too low she pays him £1. Construct the pay-off matrix for Heledd.
  players: [Heledd, Gareth]
  strategies:
  - ['2', '3', '5']
  - ['2', '3', '5']
  payoffs:
  - [2, -1, -1]
  - [-2, 3, -1]
  - [-2, -2, 5]

- id: hawk-dove-v-c
  family: rule
  source: model-written
  text: |
    Two crabs contest a shell of value V = 8. Each plays Hawk or Dove. A Hawk takes the whole value from a Dove, who gets nothing. Two Doves get V/2 each. Two Hawks get (V − C)/2 each, where the cost of injury is C = 14. Write the numerical payoff matrix and find the ESS.
  players: ['*', '*']
  strategies:
  - [Hawk, Dove]
  - [Hawk, Dove]
  payoffs:
  - - [-3, -3]
    - [8, 0]
  - - [0, 8]
    - [4, 4]
  known_gap: true

- id: letters-alphabet
  family: rule
  source: model-written
  text: |
    Uday picks one of the letters B, E, K and Vani picks one of A, F, U. If both letters are vowels or both are consonants, Vani pays Uday Rs. 7. Otherwise Uday pays Vani Rs. 5. Write the pay-off matrix of Uday and reduce it to a 2 × 2 game.
  players: [Uday, Vani]
  strategies:
  - [B, E, K]
  - [A, F, U]
  payoffs:
  - [-5, 7, -5]
  - [7, -5, 7]
  - [-5, 7, -5]
  known_gap: true

- id: piecewise-kernel
  family: rule
  source: model-written
  text: |
    Let X = Y = {1, 2, 3}. In the zero-sum game (X, Y, K), Player 1 chooses i ∈ X, Player 2 chooses j ∈ Y, and the payoff to Player 1 is K(i, j) = i + j if i ≠ j, and K(i, j) = −2i if i = j. Write out the matrix and determine whether the game has a value in pure strategies.
  players: [Player 1, Player 2]
  strategies:
  - ['1', '2', '3']
  - ['1', '2', '3']
  payoffs:
  - [-2, 3, 4]
  - [3, -4, 5]
  - [4, 5, -6]
  known_gap: true

- id: pollution-abatement
  family: rule
  source: model-written
  text: |
    Countries North and South each decide to abate or pollute. Abating costs the country that does it 7. Each country that abates gives a benefit of 5 to both countries, itself included. Polluting costs nothing and gives no benefit. Derive the payoff matrix and show that the equilibrium is inefficient.
  players: [North, South]
  strategies:
  - [Abate, Pollute]
  - [Abate, Pollute]
  payoffs:
  - - [3, 3]
    - [-2, 5]
  - - [5, -2]
    - [0, 0]

- id: smuggler-routes-chance
  family: rule
  source: model-written
  text: |
    A smuggler crosses by the river, the pass or the highway, and the border police
    watch exactly one of these routes. If the police watch the route he uses, he is
    caught with probability 0.5 on the river, 0.8 on the pass and 0.9 on the high-
    way. On an unwatched route he is never caught. The police maximise, and the
    smuggler minimises, the probability of capture. Give the matrix for the police.
  players: [Border police|Police, Smuggler]
  strategies:
  - [River, Pass, Highway]
  - [River, Pass, Highway]
  payoffs:
  - [0.5, 0, 0]
  - [0, 0.8, 0]
  - [0, 0, 0.9]
  known_gap: true

- id: tournament-effort
  family: rule
  source: model-written
  text: |
    My personnel econ problem: two salespeople, Cho and Diaz, choose low, medium or high effort, costing 0, 15 and 40. Whoever puts in more effort gets a bonus of 100, and if effort is equal they split the bonus. Payoff is bonus minus effort cost. Can anyone show me what the 3x3 looks like?
  players: [Cho, Diaz]
  strategies:
  - [Low|Low effort, Medium|Medium effort, High|High effort]
  - [Low|Low effort, Medium|Medium effort, High|High effort]
  payoffs:
  - - [50, 50]
    - [0, 85]
    - [0, 60]
  - - [85, 0]
    - [35, 35]
    - [-15, 60]
  - - [60, 0]
    - [60, -15]
    - [10, 10]
  known_gap: true

- id: twice-minus-other
  family: rule
  source: model-written
  text: |
    Player R selects a number r from 1, 3, 5 and player C selects a number c from 2, 4, neither knowing the other's choice. R then receives from C twice his own number less three times C's number (a negative amount being paid by R). Obtain the pay-off matrix, the saddle point and the value. (May 2014)
  players: [Player R|R, Player C|C]
  strategies:
  - ['1', '3', '5']
  - ['2', '4']
  payoffs:
  - [-4, -10]
  - [0, -6]
  - [4, -2]

- id: lobbying-all-pay
  family: rule
  source: model-written
  text: |
    Rent seeking. A state is about to award its only casino licence, worth $10 million to whichever company holds it. Goldleaf and Marquee each decide, in secret, to spend $0, $2 million or $4 million on lobbying. The company that spends more gets the licence. If they spend the same amount (including nothing), they share it, and it is worth $5 million to each. Lobbying money is gone whether you win or lose.

    Show the net payoffs in a table. How much of the rent is dissipated in equilibrium?
  players: [Goldleaf, Marquee]
  strategies: [["0|$0", "2|$2 million", "4|$4 million"], ["0|$0", "2|$2 million", "4|$4 million"]]
  payoffs:
    - [[5, 5], [0, 8], [0, 6]]
    - [[8, 0], [3, 3], [-2, 6]]
    - [[6, 0], [6, -2], [1, 1]]

- id: gravel-quantities
  family: rule
  source: model-written
  text: |
    Two quarries, Northpit and Stonegate, supply all the gravel in a valley. The market price is P = 20 - Q, where Q is their combined output in truckloads. Each quarry has a constant cost of 2 per truckload. Suppose that each can produce only 4, 6 or 8 truckloads and that they choose at the same time. Fill in the 3 x 3 table of profits and identify the Cournot equilibrium. (12 marks)
  players: [Northpit, Stonegate]
  strategies: [["4", "6", "8"], ["4", "6", "8"]]
  payoffs:
    - [[40, 40], [32, 48], [24, 48]]
    - [[48, 32], [36, 36], [24, 32]]
    - [[48, 24], [32, 24], [16, 16]]

- id: classroom-pot
  family: rule
  known_gap: true
  source: model-written
  text: |
    In a classroom experiment, Professor Lindqvist gives Dev and Noor 20 tokens apiece. Each privately puts 0, 10 or 20 of them into a common pot and keeps the rest. The professor multiplies whatever is in the pot by 1.5 and divides the result equally between the two students, regardless of who contributed. A student's payoff is the number of tokens he or she ends up with. Write out the game and explain what it has to do with free riding.
  players: [Dev, Noor]
  strategies: [["0", "10", "20"], ["0", "10", "20"]]
  payoffs:
    - [[20, 20], [27.5, 17.5], [35, 15]]
    - [[17.5, 27.5], [25, 25], [32.5, 22.5]]
    - [[15, 35], [22.5, 32.5], [30, 30]]

- id: movers-damage-claims
  family: rule
  source: model-written
  text: |
    A removal firm has broken two identical lamps, one belonging to Mr Adeyemi and one to Ms Brandt. Its manager asks them separately to claim 30, 40 or 50 pounds. If the claims agree, both are paid that amount. Otherwise both are paid the smaller claim, except that the person who made it gets a bonus of 15 pounds for honesty and the other has 15 pounds deducted. Represent this as a strategic game. What do you predict they will claim, and what would you claim yourself?
  players: [Adeyemi|Mr Adeyemi, Brandt|Ms Brandt]
  strategies: [["30", "40", "50"], ["30", "40", "50"]]
  payoffs:
    - [[30, 30], [45, 15], [45, 15]]
    - [[15, 45], [40, 40], [55, 25]]
    - [[15, 45], [25, 55], [50, 50]]

- id: orchard-demands
  family: rule
  source: model-written
  text: |
    Exercise 2.11. An aunt's will leaves a 12-acre orchard to her nephews Rafael and Simon on the following terms. Each is to write to the solicitor, without conferring, asking for 4, 6 or 8 acres. If the requests add up to no more than 12, each receives what he asked for. If they add up to more, the whole orchard goes to a donkey sanctuary and the nephews get nothing. Each cares only about his own acreage. Find all the pure equilibria.
  players: [Rafael, Simon]
  strategies: [["4", "6", "8"], ["4", "6", "8"]]
  payoffs:
    - [[4, 4], [4, 6], [4, 8]]
    - [[6, 4], [6, 6], [0, 0]]
    - [[8, 4], [0, 0], [0, 0]]
  known_gap: true

- id: highway-pharmacies
  family: rule
  source: model-written
  text: |
    Three villages lie along a straight road: Ashby at km 0, Brill at km 4 and Colne at km 10. They have 30%, 25% and 45% of the district's population respectively. Two pharmacy chains, Medix and Curewell, will each open one shop in one of the villages, neither knowing the other's plan. Everyone uses the nearer shop, and a village equally far from the two shops splits its custom equally. Taking the payoff to be Medix's percentage share of the market, formulate this as a two-person constant-sum game and solve it.
  players: [Medix, Curewell]
  strategies: [[Ashby, Brill, Colne], [Ashby, Brill, Colne]]
  payoffs: [[50, 30, 55], [70, 50, 55], [45, 45, 50]]
  known_gap: true

- id: two-passes-battalions-2-2
  family: rule
  source: model-written
  text: |
    General Roth has 3 battalions and General Sato has 2. Each must divide all of them between two mountain passes, so that Roth's options are (3,0), (2,1), (1,2) and (0,3), while Sato's are (2,0), (1,1) and (0,2). At each pass, the side with more battalions scores one point and the other side loses one; equal numbers, even none at all, score nothing. A general's payoff is the total over both passes. Determine Roth's payoff matrix and reduce it by dominance as far as possible.
  players: [Roth|General Roth, Sato|General Sato]
  strategies: [["(3,0)", "(2,1)", "(1,2)", "(0,3)"], ["(2,0)", "(1,1)", "(0,2)"]]
  payoffs: [[1, 0, 0], [1, 1, 0], [0, 1, 1], [0, 0, 1]]
  known_gap: true

- id: duet-weakest-link
  family: rule
  source: model-written
  text: |
    Homework 5, question 2

    Ilse and Joaquin are preparing a piano duet, which will only sound as good as the less prepared of them. Each independently decides to practise for 1, 2 or 3 hours. Each one's payoff is 5 times the smaller of the two practice times, minus 2 for every hour that he or she personally practises. Build the payoff matrix. Show that there are three Nash equilibria in pure strategies and rank them by the Pareto criterion.
  players: [Ilse, Joaquin]
  strategies: [["1", "2", "3"], ["1", "2", "3"]]
  payoffs:
    - [[3, 3], [3, 1], [3, -1]]
    - [[1, 3], [6, 6], [6, 4]]
    - [[-1, 3], [4, 6], [9, 9]]

- id: lagoon-boats
  family: rule
  source: model-written
  text: |
    The Tamura and Okoro families are the only ones allowed to fish a lagoon. Each can send out one boat or two. The catch per boat depends on how crowded the water is: it is worth $90 a day when there are two boats out in all, $70 when there are three, and $50 when there are four. Running a boat costs $20 a day. Each family wants the largest daily profit for itself, and they decide simultaneously. Construct the payoff matrix and relate the outcome to the tragedy of the commons.
  players: [Tamura|Tamura family, Okoro|Okoro family]
  strategies: [["One boat|1|One", "Two boats|2|Two"], ["One boat|1|One", "Two boats|2|Two"]]
  payoffs:
    - [[70, 70], [50, 100]]
    - [[100, 50], [60, 60]]
  known_gap: true

- id: shared-lane-snow
  family: rule
  source: model-written
  text: |
    After a blizzard, neighbours Colm and Bettina must each decide whether to Shovel the lane they share or Stay inside. The lane gets cleared as long as at least one of them shovels. A clear lane is worth 10 to Colm and 14 to Bettina, who has to drive to work; a blocked lane is worth 0 to both. The job has an effort cost of 8, borne entirely by someone who shovels alone and split equally if both turn out. Put the net benefits in a matrix. Is this a prisoner's dilemma? Explain briefly. (6 pts)
  players: [Colm, Bettina]
  strategies: [[Shovel, Stay inside|Stay], [Shovel, Stay inside|Stay]]
  payoffs:
    - [[6, 10], [2, 14]]
    - [[10, 6], [0, 0]]
  known_gap: true

- id: tram-fare-checks
  family: rule
  source: model-written
  text: |
    A commuter can Pay the $3 tram fare or Dodge it. At the same time the operator chooses to Inspect or Not inspect. An inspection costs the operator $2 whatever it finds. A dodger who is inspected pays the operator a $15 fine in place of the fare. Count only money: the commuter's payoff is minus whatever she pays, and the operator's is what it collects less any inspection cost.

    a) Write down the strategic form.
    b) Find the mixed-strategy equilibrium.
    c) What happens to the rate of dodging if the fine is doubled?
  players: [Commuter, Operator]
  strategies: [[Pay, Dodge], [Inspect, Not inspect]]
  payoffs:
    - [[-3, 1], [-3, 3]]
    - [[-15, 13], [0, 0]]
  known_gap: true

- id: canvassing-days
  family: rule
  source: model-written
  text: |
    With a week left before the mayoral election, candidates Delgado and Whitlock must each commit to spending 0, 1 or 2 days canvassing the harbour ward. Pollsters estimate that every day Delgado spends there takes 400 votes from Whitlock, while every day Whitlock spends there takes 300 votes from Delgado. The two effects simply add up. Formulate a two-person zero-sum game whose entries are the net votes won by Delgado, and use the minimax criterion to advise each campaign.
  players: [Delgado, Whitlock]
  strategies: [["0", "1", "2"], ["0", "1", "2"]]
  payoffs: [[0, -300, -600], [400, 100, -200], [800, 500, 200]]
  known_gap: true

- id: dice-product-multiple
  family: rule
  source: model-written
  text: |
    UNIT IV - Theory of Games

    12. Two sailors each place a die under a cup with a face of their own choosing uppermost. Nils may show 2, 3 or 4; Oskar may show 1, 2, 3 or 5. The cups are lifted and the two numbers multiplied. When the product is a multiple of 4, Oskar pays Nils 7 kroner. In all other cases Nils pays Oskar 3 kroner. Form the pay-off matrix. Whom does the game favour?
  players: [Nils, Oskar]
  strategies: [["2", "3", "4"], ["1", "2", "3", "5"]]
  payoffs: [[-3, 7, -3, -3], [-3, -3, -3, -3], [7, 7, 7, 7]]

- id: cereal-proportional-ads
  family: rule
  source: model-written
  text: |
    Total gross profit in the granola market is fixed at $24 million a year; advertising only moves customers around. Meadow Farms and Crunchco simultaneously set advertising budgets of either $2 million or $6 million. Each firm captures a share of the $24 million equal to its share of the two firms' total advertising, and then has to pay for its own ads. Calculate each firm's net profit in all four cases. Why might both welcome a legal limit on advertising?
  players: [Meadow Farms, Crunchco]
  strategies: [["2|$2 million", "6|$6 million"], ["2|$2 million", "6|$6 million"]]
  payoffs:
    - [[10, 10], [4, 12]]
    - [[12, 4], [6, 6]]
  known_gap: true

- id: crabs-shell-contest
  family: rule
  source: model-written
  text: |
    Two hermit crabs, Crab 1 and Crab 2, arrive at an empty shell that would add 12 units to the fitness of its owner. Each can Attack or Display. An attacker facing a displayer takes the shell at no cost, leaving the displayer with nothing. If both attack, each is equally likely to win the shell, and the loser suffers an injury costing 20 units. If both display, each again has an even chance of the shell, but both waste time worth 1 unit. Work out the expected payoffs and find the evolutionarily stable proportion of attackers.
  players: [Crab 1, Crab 2]
  strategies: [[Attack, Display], [Attack, Display]]
  payoffs:
    - [[-4, -4], [12, 0]]
    - [[0, 12], [5, 5]]
  known_gap: true

- id: bakery-partners-effort
  family: rule
  source: model-written
  text: |
    Problem Set 3 (due Friday)

    Lucia and Emeka own a bakery together and split its revenue fifty-fifty. Without observing the other, each chooses an effort level of 1, 2 or 3. Revenue equals 8 times the sum of their effort levels. Effort is unpleasant: each partner bears a private cost equal to the square of his or her own effort. A partner's payoff is revenue received minus this cost.

    1. Write the payoff matrix.
    2. Compare equilibrium effort with the effort that maximizes their joint payoff.
  players: [Lucia, Emeka]
  strategies: [["1", "2", "3"], ["1", "2", "3"]]
  payoffs:
    - [[7, 7], [11, 8], [15, 7]]
    - [[8, 11], [12, 12], [16, 11]]
    - [[7, 15], [11, 16], [15, 15]]
  known_gap: true
