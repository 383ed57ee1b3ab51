- id: weights-in-one-pan
  family: rule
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
  known_gap: true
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
  known_gap: true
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

- id: beads-in-two-bowls
  family: rule
  source: model-written
  known_gap: true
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

- id: beekeepers-share-a-heath
  family: rule
  source: model-written
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  source: model-written
  known_gap: true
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
  known_gap: true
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

- id: cowrie-shells-mouth-or-back
  family: rule
  source: model-written
  known_gap: true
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
  source: model-written
  known_gap: true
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
  source: model-written
  known_gap: true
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
  known_gap: true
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

- id: marinas-dredger-latex-money
  family: rule
  source: model-written
  known_gap: true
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

- id: miners-drill-or-wait-chance
  family: rule
  source: model-written
  known_gap: true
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

- id: orchards-spray-for-moths
  family: rule
  source: model-written
  known_gap: true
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
  known_gap: true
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

- id: potato-farms-quantity-price-formula
  family: rule
  source: model-written
  known_gap: true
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
  known_gap: true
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

- id: store-detective-and-shoplifter-aisles
  family: rule
  source: model-written
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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
  known_gap: true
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

- id: two-voters-costly-turnout
  family: rule
  source: model-written
  known_gap: true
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

- id: villages-flood-wall-formula
  family: rule
  source: model-written
  known_gap: true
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
