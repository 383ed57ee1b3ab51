- id: script-marble-in-a-fist-bluff
  family: sequential
  source: model-written
  note: Restates the story marble-in-a-fist-bluff, whose label it keeps.
  text: |
    players Mara, Jonas
    chance secretly picks marble from Red, White
    Mara learns marble
    then Mara chooses Quit, Raise
    then if Mara = Raise: Jonas chooses Quit, Match
    if Mara = Quit: Mara pays Jonas 2
    if Jonas = Quit: Jonas pays Mara 2
    if Jonas = Match: Jonas pays Mara (5 if marble = Red else -5)
  players: [Mara, Jonas]
  tree:
    player: chance
    probabilities: [1/2, 1/2]
    moves:
      Red:
        player: Mara
        moves:
          Quit: [-2, 2]
          Raise:
            player: Jonas
            infoset: marble-unseen
            moves:
              Quit: [2, -2]
              Match: [5, -5]
      White:
        player: Mara
        moves:
          Quit: [-2, 2]
          Raise:
            player: Jonas
            infoset: marble-unseen
            moves:
              Quit: [2, -2]
              Match: [-5, 5]

- id: script-truffle-farmer-alone
  family: sequential
  source: model-written
  note: Restates the story truffle-farmer-alone, whose label it keeps.
  text: |
    players Farmer
    Farmer chooses "Rent out", Plant
    after Plant: chance picks Take 0.3, Fail 0.7
    after Plant, Fail: Farmer chooses "Sell the timber", "Clear the field"
    "Rent out": 6000
    Plant, Take: 40000
    Plant, Fail, "Sell the timber": -2000
    Plant, Fail, "Clear the field": -5000
  players: [Farmer]
  tree:
    player: Farmer
    moves:
      Rent out|Rent: [6000]
      Plant|Plant truffle oaks:
        player: chance
        probabilities: [3/10, 7/10]
        moves:
          Take|Truffles take: [40000]
          Fail|Failure:
            player: Farmer
            moves:
              Sell the timber: [-2000]
              Clear the field: [-5000]

- id: script-tax-return-audit-lottery
  family: sequential
  source: model-written
  note: Restates the story tax-return-audit-lottery, whose label it keeps.
  text: |
    players Shopkeeper, "Tax office"
    Shopkeeper chooses Declare, Conceal
    then if Shopkeeper = Conceal: chance picks check from Flagged 1/5, Unflagged 4/5
    then if check = Flagged: "Tax office" chooses Prosecute, Warn
    Declare: 6, 4
    if check = Unflagged: 10, 0
    if "Tax office" = Prosecute: -12, 5
    if "Tax office" = Warn: 5, 4
  players: [Shopkeeper, Tax office]
  tree:
    player: Shopkeeper
    moves:
      Declare: [6, 4]
      Conceal:
        player: chance
        probabilities: [1/5, 4/5]
        moves:
          Flagged|Flags:
            player: Tax office
            moves:
              Prosecute: [-12, 5]
              Warn: [5, 4]
          Unflagged|Not flagged: [10, 0]

- id: script-weather-seen-by-both
  family: sequential
  source: model-written
  note: Restates the story weather-seen-by-both, whose label it keeps.
  text: |
    players Organiser, Caterer
    chance picks demand from Strong 0.55, Weak 0.45
    then Organiser chooses Hold, Cancel
    then if Organiser = Hold: Caterer chooses Attend, Skip
    if Organiser = Cancel: 0, 0
    Strong, Hold, Attend: 9, 6
    Strong, Hold, Skip: 4, 0
    Weak, Hold, Attend: 2, -3
    Weak, Hold, Skip: -5, 0
  players: [Organiser, Caterer]
  tree:
    player: chance
    probabilities: [11/20, 9/20]
    moves:
      Strong:
        player: Organiser
        moves:
          Hold:
            player: Caterer
            moves:
              Attend: [9, 6]
              Skip: [4, 0]
          Cancel: [0, 0]
      Weak:
        player: Organiser
        moves:
          Hold:
            player: Caterer
            moves:
              Attend: [2, -3]
              Skip: [-5, 0]
          Cancel: [0, 0]

- id: script-vaccine-research-2
  family: sequential
  source: model-written
  note: Restates the story vaccine-research-2, whose label it keeps.
  text: |
    players Genova, Helix
    Genova chooses Fund, "Not fund"
    then if Genova = Fund: chance picks research from Succeeds 30%, Fails 70%
    then if research = Succeeds: Helix chooses Imitate, License
    "Not fund": 10, 10
    if research = Fails: 4, 10
    if Helix = Imitate: 18, 9
    if Helix = License: 35, 12
  players: [Genova, Helix]
  tree:
    player: Genova
    moves:
      Fund|Fund research:
        player: chance
        probabilities: [3/10, 7/10]
        moves:
          Succeeds|Success:
            player: Helix
            moves:
              Imitate|Imitation: [18, 9]
              License|Licensing: [35, 12]
          Fails|Failure: [4, 10]
      Not fund|Do not fund|Don't fund: [10, 10]

- id: script-supermarket-expands-before-entry
  family: sequential
  source: model-written
  note: Restates the story supermarket-expands-before-entry, whose label it keeps.
  text: |
    players Grangers, Pennywise
    Grangers chooses store from Extend, "Leave it as it is"
    then Pennywise chooses Enter, "Stay out"
    then if Pennywise = Enter: Grangers chooses reply from Fight, Accommodate
    "Leave it as it is", "Stay out": 20, 0
    "Leave it as it is", Enter, Fight: 6, -3
    "Leave it as it is", Enter, Accommodate: 10, 5
    Extend, "Stay out": 15, 0
    Extend, Enter, Fight: 7, -4
    Extend, Enter, Accommodate: 5, 4
  players: [Grangers, Pennywise]
  tree:
    player: Grangers
    moves:
      Extend|Extend its store|Extension:
        player: Pennywise
        moves:
          Enter:
            player: Grangers
            moves:
              Fight: [7, -4]
              Accommodate: [5, 4]
          Stay out|Out: [15, 0]
      Leave it as it is|Leave|Not extend|No extension:
        player: Pennywise
        moves:
          Enter:
            player: Grangers
            moves:
              Fight: [6, -3]
              Accommodate: [10, 5]
          Stay out|Out: [20, 0]

- id: script-roman-numeral-players
  family: sequential
  source: model-written
  note: Restates the story roman-numeral-players, whose label it keeps.
  text: |
    players I, II
    I secretly chooses U, M, D
    then if I != U: II chooses l, r
    U: 2, 3
    M, l: 4, 1
    M, r: 0, 0
    D, l: 1, -1
    D, r: 3, 2
  players: [Player I|I, Player II|II]
  tree:
    player: Player I
    moves:
      U: [2, 3]
      M:
        player: Player II
        infoset: m-or-d
        moves:
          l: [4, 1]
          r: [0, 0]
      D:
        player: Player II
        infoset: m-or-d
        moves:
          l: [1, -1]
          r: [3, 2]

- id: script-latex-histories
  family: sequential
  source: model-written
  note: Restates the story latex-histories, whose label it keeps.
  text: |
    players "Player 1", "Player 2"
    "Player 1" secretly chooses L, M, R
    "Player 2" learns "Player 1" = L
    then "Player 2" chooses x, y
    |   | x     | y    |
    | L | 2, 2  | 0, 1 |
    | M | 4, 0  | 1, 3 |
    | R | -1, 5 | 3, 2 |
  players: [Player 1, Player 2]
  tree:
    player: Player 1
    moves:
      L:
        player: Player 2
        moves:
          x: [2, 2]
          y: [0, 1]
      M:
        player: Player 2
        infoset: m-or-r
        moves:
          x: [4, 0]
          y: [1, 3]
      R:
        player: Player 2
        infoset: m-or-r
        moves:
          x: [-1, 5]
          y: [3, 2]

- id: script-three-venues-pairing
  family: sequential
  source: model-written
  note: Restates the story three-venues-pairing, whose label it keeps.
  text: |
    players Kit, Lena, Mo
    Kit chooses Barn, Hall
    then if Kit = Barn: Lena chooses Come, Cancel
    if Kit = Barn: Mo chooses Come, Cancel
    Hall: each gets 2
    Barn, Come, Come: 6, 4, 4
    Barn, Come, Cancel: 1, -1, 0
    Barn, Cancel, Come: 1, 0, -1
    Barn, Cancel, Cancel: -3, 0, 0
  players: [Kit, Lena, Mo]
  tree:
    player: Kit
    moves:
      Barn:
        player: Lena
        moves:
          Come:
            player: Mo
            infoset: barn
            moves:
              Come: [6, 4, 4]
              Cancel: [1, -1, 0]
          Cancel:
            player: Mo
            infoset: barn
            moves:
              Come: [1, 0, -1]
              Cancel: [-3, 0, 0]
      Hall: [2, 2, 2]

- id: script-garage-sale-proceeds-ultimatum
  family: sequential
  source: model-written
  note: Restates the story garage-sale-proceeds-ultimatum, whose label it keeps.
  text: |
    players Dana, Eli
    Dana chooses offer from $5, $15, $20
    then Eli chooses Accept, Reject
    if Eli = Accept: 40 - offer, offer
    if Eli = Reject: 0, 0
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

- id: script-publisher-advance-counteroffer
  family: sequential
  source: model-written
  note: Restates the story publisher-advance-counteroffer, whose label it keeps.
  text: |
    players Publisher, Novelist
    Publisher chooses advance from "Large advance", "Small advance"
    then if advance = "Small advance": Novelist chooses "Take it", "Self-publish", "Make a counteroffer"
    then if Novelist = "Make a counteroffer": Publisher chooses reply from Agree, Refuse
    "Large advance": Novelist gets 70, Publisher gets 30
    if Novelist = "Take it": Novelist gets 40, Publisher gets 60
    if Novelist = "Self-publish": Novelist gets 35, Publisher gets 0
    if reply = Agree: Novelist gets 55, Publisher gets 40
    if reply = Refuse: Novelist gets 25, Publisher gets 0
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

- id: script-three-councillors-roll-call-vote
  family: sequential
  source: model-written
  note: Restates the story three-councillors-roll-call-vote, whose label it keeps.
  text: |
    players Abbott, Bhatt, Cole
    Abbott chooses For, Against
    then Bhatt chooses For, Against
    then Cole chooses For, Against
    if count(me = For) >= 2: each gets (4 if me = Against else 3)
    otherwise: each gets (2 if me = Against else 1)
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

- id: script-vaccine-licence
  family: sequential
  source: model-written
  note: Restates the story vaccine-licence, whose label it keeps.
  text: |
    players Helixa, Genmor
    unit "€ million"
    Helixa chooses "Not fund", Fund
    then if Helixa = Fund: chance picks project from Succeeds 20%, Fails 80%
    then if project = Succeeds: Genmor chooses License, Imitate
    "Not fund": 0, 50
    Fund, Fails: -25, 50
    if Genmor = License: 160, 30
    if Genmor = Imitate: 70, 35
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

- id: script-streaming-rights-bid
  family: sequential
  source: model-written
  note: Restates the story streaming-rights-bid, whose label it keeps.
  text: |
    players StreamBox, Cablevue
    unit "$ million"
    StreamBox chooses "Not launch", Launch
    then if StreamBox = Launch: Cablevue chooses Bundle, "Leave packages unchanged"
    Launch, Bundle: -40, 110
    Launch, "Leave packages unchanged": 65, 140
    "Not launch": 0, 220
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

- id: script-doubling-jar
  family: sequential
  source: model-written
  note: Restates the story doubling-jar, whose label it keeps.
  text: |
    players Kim, Lars
    repeat 3 times until me = Take
      if round is odd: Kim chooses Take, Pass
      if round is even: Lars chooses Take, Pass
    end
    let jar = 4 * 2 ^ (round - 1)
    if me = Take: I get jar * 3/4, other gets jar / 4
    otherwise: each gets 2 * jar / 2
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

- id: script-burn-the-boats
  family: sequential
  source: model-written
  note: Restates the story burn-the-boats, whose label it keeps.
  text: |
    players General, Queen
    General chooses boats from Burn, Keep
    then Queen chooses Attack, Negotiate
    then if boats = Keep and Queen = Attack: General chooses reply from "Stand his ground", "Sail away"
    if Queen = Negotiate: 5, 2
    if (boats = Burn and Queen = Attack) or reply = "Stand his ground": -3, -4
    if reply = "Sail away": 0, 6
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

- id: script-sovereign-debt-haircut
  family: sequential
  source: model-written
  note: Restates the story sovereign-debt-haircut, whose label it keeps.
  text: |
    players Government, Fund
    Government chooses "Repay in full", "Propose a haircut", Repudiate
    then if Government = "Propose a haircut": Fund chooses Tender, Litigate
    then if Fund = Litigate: Government chooses reply from Settle, Stall
    "Repay in full": −100, 100
    Repudiate: −130, 0
    if Fund = Tender: −60, 60
    if reply = Settle: −95, 80
    if reply = Stall: −110, 20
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

- id: script-upstream-downstream
  family: sequential
  source: model-written
  note: Restates the story upstream-downstream, whose label it keeps.
  text: |
    players North, South
    North chooses 2, 4, 6
    then South chooses Half = 1/2, All = 1
    let catch = (12 - North) * South
    North gets North, South gets catch
    also each gets 12 - North - catch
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

- id: script-your-bookshop-lease
  family: sequential
  source: model-written
  note: Restates the story your-bookshop-lease, whose label it keeps.
  text: |
    players You, Owner
    You choose "Not remodel", Remodel
    then if You = Remodel: Owner chooses "Raise the rent", "Leave it alone"
    "Not remodel": 40000, 24000
    Remodel: 55000, 24000
    also if Owner = "Raise the rent": You pay Owner 20000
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

- id: script-parent-picks-who-decides
  family: sequential
  source: model-written
  note: Restates the story parent-picks-who-decides, whose label it keeps.
  text: |
    players Dad, Priya, Rohan
    Dad chooses Cook, "Ask Priya", "Ask Rohan"
    then if Dad = "Ask Priya": Priya chooses Dal, Toast
    then if Dad = "Ask Rohan": Rohan chooses Pasta, Cereal
    Cook: 2, 4, 4
    if Priya = Dal: 6, 2, 3
    if Priya = Toast: 1, 3, 0
    if Rohan = Pasta: 5, 5, 2
    if Rohan = Cereal: 0, 1, 1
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

- id: script-quarry-leader-follower
  family: sequential
  source: model-written
  note: Restates the story quarry-leader-follower, whose label it keeps.
  text: |
    players "Firm 1", "Firm 2"
    "Firm 1" chooses q1 from 2, 4
    then "Firm 2" chooses q2 from 2, 4
    let P = 13 - q1 - q2
    each gets (P - 2) * me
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

- id: script-piano-posted-price
  family: sequential
  source: model-written
  note: Restates the story piano-posted-price, whose label it keeps.
  text: |
    players Seller, Buyer
    Seller chooses price from $200, $400
    then Buyer chooses Buy, Leave
    if Buyer = Buy: price, 500 - price
    otherwise: 0, 0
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

- id: script-streetlight-three-houses
  family: sequential
  source: model-written
  note: Restates the story streetlight-three-houses, whose label it keeps.
  text: |
    players Ada, Bram, Cleo
    Ada chooses Pay, Skip
    then Bram chooses Pay, Skip
    then Cleo chooses Pay, Skip
    each gets (5 if count(me = Pay) >= 2 else 0)
    also if me = Pay: I get -2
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

- id: script-pirate-and-merchant
  family: sequential
  source: model-written
  note: Restates the story pirate-and-merchant, whose label it keeps.
  text: |
    players Pirate, Merchant
    Pirate chooses "Sail on", Attack
    after Attack: Merchant chooses Surrender, Resist
    after Attack, Resist: Pirate chooses Spare, Punish
    "Sail on": 0, 100
    Attack, Surrender: 100, 0
    Attack, Resist, Spare: 70, 10
    Attack, Resist, Punish: 60, -200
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

- id: script-pharmacy-on-main-street
  family: sequential
  source: model-written
  note: Restates the story pharmacy-on-main-street, whose label it keeps.
  text: |
    players "Hobson's Drugs", MedMart
    MedMart chooses Open, "Not open"
    then if MedMart = Open: "Hobson's Drugs" chooses "Extend hours", "Do nothing"
    "Not open": 300000, 0
    Open, "Extend hours": 140000, -30000
    Open, "Do nothing": 120000, 90000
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

- id: script-blackmail-letters
  family: sequential
  source: model-written
  note: Restates the story blackmail-letters, whose label it keeps.
  text: |
    players Valet, Duke
    Valet chooses Burn, "Demand money"
    then if Valet != Burn: Duke chooses Pay, Refuse
    then if Duke = Refuse: Valet chooses reply from Publish, "Back down"
    Burn: 0, 0
    if Duke = Pay: Duke pays Valet 50
    if reply = Publish: -30, -200
    if reply = "Back down": -5, 0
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

- id: script-chess-draw-offer
  family: sequential
  source: model-written
  note: Restates the story chess-draw-offer, whose label it keeps.
  text: |
    players White, Black
    zero-sum
    White chooses "Force a draw", Sacrifice
    then if White = Sacrifice: Black chooses Capture, Retreat
    then if Black = Capture: White chooses finish from Check, Push
    if White = "Force a draw" or finish = Check: 0
    if Black = Retreat: White gets 1
    if finish = Push: Black gets 1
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

- id: script-agenda-setter-veto
  family: sequential
  source: model-written
  note: Restates the story agenda-setter-veto, whose label it keeps.
  text: |
    players Board, Mayor
    Board chooses 4, 6, 9
    then Mayor chooses Approve, Veto
    let budget = Board if Mayor = Approve else 2
    Board gets budget, Mayor gets -abs(budget - 5)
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

- id: script-pebbles-last-wins
  family: sequential
  source: model-written
  note: Restates the story pebbles-last-wins, whose label it keeps.
  text: |
    players Ingrid, Jamal
    Ingrid chooses first from "Take one" = 1, "Take two" = 2
    then Jamal chooses second from "Take one" = 1, "Take two" = 2
    let left = 4 - first - second
    then if left = 2: Ingrid chooses third from "Take one" = 1, "Take two" = 2
    # A last single pebble leaves no choice: whoever's turn it is takes it.
    if left = 0 or third = 1: Ingrid pays Jamal 1
    if left = 1 or third = 2: Jamal pays Ingrid 1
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

- id: script-takeover-three-responses
  family: sequential
  source: model-written
  note: Restates the story takeover-three-responses, whose label it keeps.
  text: |
    players Corvus, Dunmore
    Corvus chooses "Friendly bid", "Hostile bid", "No bid"
    then if Corvus = "Friendly bid": Dunmore chooses Accept, Decline
    if Corvus = "Hostile bid": Dunmore chooses Surrender, "Poison pill", "White knight"
    "No bid": 0, 5
    if Dunmore = Accept: 4, 8
    if Dunmore = Decline: -0.5, 5
    if Dunmore = Surrender: 7, 3
    if Dunmore = "Poison pill": -3, 2
    if Dunmore = "White knight": -1.5, 6.5
  players: [Corvus, Dunmore]
  tree:
    player: Corvus
    moves:
      Friendly bid|Friendly:
        player: Dunmore
        moves:
          Accept: [4, 8]
          Decline: [-0.5, 5]
      Hostile bid|Hostile:
        player: Dunmore
        moves:
          Surrender: [7, 3]
          Poison pill: [-3, 2]
          White knight: [-1.5, 6.5]
      No bid: [0, 5]
