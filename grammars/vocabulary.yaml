# The closed vocabulary: tag -> phrases, separated by "|". A word matches its inflections; "a/b c" stands for "a c"
# and "b c". A phrase may carry several tags, which stay rivals until the parse. No topic word belongs here.

# Links between clauses
IF: >-
  if | when | whenever | where | in case | in the event that | in the case that | in the case where | provided |
  provided that | providing that | as long as | so long as | according as | according to whether |
  depending on whether | depending upon whether | given that | supposing | on condition that | only if | only when |
  every time | each time | any time | in the case of | in case of | in the event of | if and only if
SUPPOSE: >-
  suppose | suppose that | should | were | assume | assume that | assuming | assuming that | say | after | following |
  once | facing | having
UNLESS: unless
EXCEPT: except | except that | with the exception that | save that | apart from | except for
OTHERWISE: >-
  otherwise | else | or else | if not | failing that | in all/any/every other case/situation/outcome/combination/event |
  in all the other/remaining case/situation | in the other/remaining case/situation | in the other/remaining two case |
  in all remaining case | for all/any/every other case/outcome/combination/pair/pairing | in either other case |
  all/any/every other case/outcome/combination/pairing/pair/result | anything else |
  the remaining case/outcome/combination | either/each/both/any of the other/remaining case/outcome/combination |
  the other/remaining two outcome/combination | against either/each/any/both of the other/remaining two/three
THEREUPON: >-
  in which/that/this case | in that/this event/situation/scenario | when/if that/this happen | if so | as a result |
  in the latter case/event
THEN: then
AND: and | & | + | followed by
BUT: >-
  but | while | whereas | whilst | however | yet | although | though | meanwhile | on the other hand | conversely |
  where as
OR: or | nor
RESPECTIVELY: respectively | resp | in that order | in the same order | in the same two/three/four case
REGARDLESS: >-
  regardless | irrespective | no matter | whatever | whichever | independent of | independently of | whether or not |
  either way | in either case | in any case | in both case | in every case | in all case |
  against any/either/every/anything | always | on/in/with either
VICEVERSA: >-
  vice versa | symmetrically | the other way round/around | reversed | reverse | swapped | switched | mirror image |
  interchanged | symmetric
CERTAINLY: >-
  will | would | shall | 'll | 'd | does | do | did | must | also | then | now | again | still | actually | simply |
  just | only | merely | instead | however | thereby | therefore | thus | each | both | simultaneously | secretly |
  independently | has to | have to | is to | are to | were to | is expected to | are expected to | expect to |
  stand to | end up | can expect to | is able to | manage to | is going to | is required to | is obliged to | always |
  there
CAN: can | could | may | might | is free to | are free to
BE: is | are | be | was | were | been | being | am | 're | 'm | become
NOT: >-
  not | n't | never | no | non | cannot | without | fail to | refuse to | decline to | refrain from | abstain from |
  decide against | refrain | abstain | avoid | skip | no longer | rather than | instead of | unable to | forgo
LIKEWISE: too | likewise | as well | the same | the same thing | follow suit | so | also | it | this | that
OPPOSITE: the opposite | the reverse | otherwise | the other | the other one | the other option | differently
SINCE: due to | because | because of | since | thanks to | owing to | so that | on account of | meaning that
MIRROR: >-
  in the opposite/reverse/converse/mirror case/situation |
  if/when the/their roles/choices/positions are reversed/swapped/switched | with the roles reversed |
  if/when it is the other way round/around
DITTO: >-
  the result/outcome/payoff is/are the same | the same happen/hold/apply | the same is true | the same thing happen |
  likewise if/when | the same go
INTERRUPT: >-
  giving | yielding | getting | earning | leading | resulting | leaving | ending | which | in which case | for |
  with payoffs | at a cost | keeping | so that | making | receiving | whereupon | after which | with payoff |
  at which point | and the game ends | and receive | and get

# Small words
THE: the | this | that | these | those
AN: a | an | any | some
ITS: its | his | her | their | his or her | his / her | own | its/his/her/their/your/my own | your | my | hers
POSS: "'s | '"
TO: to
FROM: from | off | at the expense of | away from | out of the pocket of | at the cost of
BY: by
OF: of
FOR: for
WITH: with | using
AGAINST: >-
  against | versus | vs | v | meet | met by/with | face | encounter | in response to | matched against/with | opposite
PLACE: in | on | at | into | onto | as | through | via | upon | towards | within | across | during | out | under
FAVOUR: in favour/favor of | to the advantage of | to the benefit of
AS: as
ANYTHING: anything | any | a penny/cent/thing/dime/rupee/paisa
TWICE: twice | double | thrice | triple | treble
PER: per | a | an | each | for each/every | on each/every | apiece
WHO: who | that | which | whose
WHAT: what | whatever
THAT: that | this
"NO": "no"
PARTICLE: up | down | out | off | back | away | forward | ahead
DOES: does | do | did | has | have | will | would | is | are
WITHOUT: without

# Who
BOTH: >-
  both | both of them/you/us | they both | you both | we both | the two | the two of them/you/us | all | all three |
  the pair | mutual
EACH: >-
  each | each of them/you/us | each one | they each | you each | we each | every | everyone | everybody | apiece |
  each of the two
NEITHER: neither | neither of them/you/us | nobody | no one | none | none of them | neither one | no 1
ONE: one | one of them/you/us | someone | somebody | either | either of them | either one
ONLY: only | exactly | just | alone | solely | unilaterally | on its/his/her own
OTHER: other | another
RIVAL: >-
  rival | opponent | competitor | adversary | counterpart | partner | competition | accomplice | competing | opposing |
  flatmate | roommate | colleague | classmate | teammate | companion | enemy | foe | housemate | coworker
IT: it
HE: he
SHE: she
ANYONE: he or she | he / she | s / he
THEY: they | we
HIM: him | her | it | them
FORMER: former
LATTER: latter
FIRST: first | 1st
SECOND: second | 2nd
WINNER: winner | winning player/side/team/bidder/one
LOSER: loser | losing player/side/team/bidder/one
WHOEVER: whoever | whichever | anyone who | anybody who | someone who | he who | whichever one/of them
KIND: >-
  player | firm | company | side | party | person | people | team | country | nation | business | individual |
  participant | contestant | agent | competitor | rival | opponent | bidder | partner | friend | neighbour | neighbor
TITLE: >-
  mr | mrs | ms | miss | dr | prof | professor | captain | inspector | general | colonel | sir | lady | st | messrs |
  m / s
SUFFIX: ltd | limited | inc | plc | co | corp | corporation | pvt | llc | llp | gmbh
REFLEXIVE: itself | himself | herself | themselves | yourself | myself
ALONE: alone | unilaterally | on its/his/her own | by itself/himself/herself

# Choosing
CHOOSE: >-
  choose | pick | select | opt | opt for | decide | decide on | elect | play | use | adopt | go for/with | follow |
  pursue | employ | settle on | respond | respond with/by | reply | reply with | answer with | counter with | go |
  prefer
EITHER: either
BETWEEN: between | among | amongst
WHETHER: whether | whether or not | wether
OPTIONS: >-
  option | strategy | choice | alternative | action | move | possibility | course of action | plan | decision | tactic
UNSURE: considering | weighing | weighing up | thinking of/about | contemplating | debating | deliberating
GUESS: guess | call | predict
PREFER: prefer | favor | favour | like | love | is keen on | is passionate about | focus on | would rather | want

# Getting and losing. GET leaves the sign to the noun ("suffers a loss"); GAIN and LOSE carry their own.
GET: >-
  get | receive | earn | make | have | obtain | collect | take | take home/in | net | clear | score | secure | achieve |
  enjoy | realise | realize | will/would see | sees a/an | expect | record | post | book | register | keep | retain |
  hold | end with | end up with | finish with | walk away with | come away with | is/are/be left with |
  is/are/be paid/given/awarded/credited/handed | pocket | bank | reap | generate | derive | experience | command |
  draw | attract | count on | bring in | pull in | garner | land | claim | report | settle for | left with |
  walk off with | is/are/be rewarded | go home with | succeed | come out | sell | carry | hit | catch | harvest | eat |
  leave with | walk with | end | stand at | win back | amass | accrue | attain | reach | poll | convert | kill |
  destroy | sign | recruit | leave | average | gross | is/are/be credited with | need | recover | regain | recoup |
  salvage | rear | preserve | rake in | haul in | come home with | go away with | end the day/year/season with |
  stand to get | notch up | chalk up | tally | log | muster | extract | cash in | grab | enrol | enroll | serve up |
  run a/an | make off with | get away with | swallow | consume
GAIN: >-
  gain | win | capture | pick up | wrest | grab | seize | snatch | steal | benefit | profit | acquire | take away |
  win over | advance | poach | lure | save | beat | outsell | is/are/be owed
LOSE: >-
  lose | forfeit | concede | cede | give up/away | surrender | drop | shed | sacrifice | suffer | incur | bear |
  sustain | waste | is/are/be fined/charged/penalised/penalized/docked/sentenced/jailed/imprisoned/suspended/banned |
  serve | spend | go to prison/jail | is/are/be locked up | is/are/be sent to prison/jail | is/are/be out | lose out |
  loose | miss out on | fork out | give back | is/are/be deprived of | is/are/be hurt by | is/are/be set back | forgo |
  fined | penalised | penalized | docked | sentenced | jailed | imprisoned | suspended | banned | confined | grounded |
  detained | write off | part with | squander | haemorrhage | hemorrhage | leak | bleed | endure | absorb | shoulder |
  shell out | cough up | put away | lock up | is/are/be beaten/outsold
PAY: pay | owe | hand | hand over | give | transfer | pay out | pay up | reimburse | refund | repay
GIVE: >-
  give | yield | bring | fetch | earn | net | leave | pay | result in | lead to | produce | mean | generate | provide |
  award | credit | win | gain | get | secure | assign | deliver | hand | promise
COST: cost | at a price of | come at a price/cost of
WORTH: worth | valued at | rated at | equal to | equivalent to | amount to | totalling | totaling | count as
PAYOFF: >-
  effective | successful | payoff | pay off | payout | profit | gain | earnings | return | utility | reward | winnings |
  income | revenue | score | benefit | surplus | takings | share | market share | advantage | satisfaction | happiness |
  enjoyment | pleasure | prize | sales | payment | outcome | result | welfare | chance | probability | success rate |
  edge | grade | net | util | receipts | proceeds
HARM: >-
  loss | cost | fine | penalty | deficit | shortfall | damage | sentence | prison | jail | imprisonment | gaol |
  behind bars | ban | suspension | disutility | expense | casualty | debt | disadvantage | delay | forfeit |
  punishment | off work | a hit of | in the red | in debt
UP: >-
  rise | increase | grow | go up | up | improve | better off | ahead | climb | raise | boost | lift | enlarge | jump |
  growth | add | expand | better | richer
DOWN: >-
  deducted | withheld | taken off | fall | drop | decrease | decline | shrink | go down | down | worse off | behind |
  reduce | reduction | worsen | lower | slip | dip | out of pocket | sink | cut | worse | poorer
SHIFT: shift | swing | move | pass | go | flow | is/are transferred | is/are paid | transfer
WIN: win | is the winner | prevail
DEFEAT: lose | is the loser
CONTEST: game | round | match | contest | bet | point
NOTHING: >-
  nothing | nil | zero | none | naught | nought |
  no profit/gain/payoff/loss/money/payment/benefit/reward/utility/points/runs | nothing at all | empty handed |
  no marks/point/time/years/customers/sales/share/prize/return/cost/penalty/fine | no net profit/payoff | zilch
FREE: >-
  go/walk free | is/are/be set free | is/are/be released/freed/acquitted/pardoned | get off free | get off scot free |
  go/walk away unpunished | walk away free | get/receive immunity | is/are/be given/granted immunity |
  is/are/be let off/go | serve/get/receive no time/sentence | no prison/jail time | goes scot free |
  get no prison/jail | is/are/be given/granted an amnesty | get off
LEVEL: >-
  no change | unchanged | unaffected | break even | no money change hand | nothing change hand |
  no money is exchanged/paid | nothing is paid/exchanged/won | no payment | no payment is made | nothing happen |
  nothing change | status quo | no profit no loss | no profit no loss situation/position/outcome | no gain no loss |
  no gain or loss | no profit or loss | no loss or gain | no gain and no loss | no net gain/change/effect/transfer |
  no effect | no difference | no shift | no transfer | no gain | no swing | stay/remain the same |
  as it/they is/are/was/were | stay put | not change/move | n't change/move | neither gain/win nor lose |
  neither a gain nor a loss | neither gain/profit nor loss | neither better nor worse off | cover their/its costs |
  no points | no counter/chip/coin/point/token/marble/cash change hand | nobody pay | no one pay | no gain nor loss |
  no loss no gain | no loss nor gain | remain constant/intact/steady | unaltered | undisturbed |
  maintain their/its share/position | no exchange | no movement | not budge | nothing further/more/else happen
TIE: >-
  tie | a draw | stalemate | standoff | a wash | dead heat | evenly matched | awarded/decided/allotted randomly |
  awarded/decided/allotted at random | randomly awarded | random award | is random | is again random | draw of lots |
  by lot | by lottery | coin toss | toss of a coin | coin flip | no advantage | cancel out | cancel each other |
  cancel each other out | cancel | all square | quits | neutralise/neutralize each other | honours are even |
  are/is equal | are level | fare/do/perform equally | equally placed/matched | on par | at par | they draw |
  stay/remain level/equal | on equal terms | draw | come out even | end up even | finish/end level |
  come out level/equal
SPLIT: split | share | divide | halve
EQUALLY: equally | evenly | equal | even | in half | half and half | fifty fifty | down the middle
WHOLE: whole | entire | all | all of | everything | full | the lot | the lion | it all
REST: the rest | the remainder | the remaining | the balance | what is left
EXTRA: >-
  extra | additional | further | bonus | in addition | additionally | on top | another | deducted | withheld |
  docked from | taken off
VAGUE: >-
  amount | sum | substantial | substantially | heavily | considerably | significantly | something | a lot | a little |
  slightly
RATE: price | margin | margine
CHANGES: change | change hand | exchange | switch | move | shift | is/are lost/won/gained/exchanged
SPENDS: spend | contribute | donate | chip in | pledge to pay
IDLY: gain | saving | benefit | increase
INFLICTS: inflict | impose | cause
PROPOSED: >-
  as proposed/planned/offered/suggested/agreed | is carried out | is implemented | goes/go ahead |
  the proposal/offer/split/division stands
CURRENTLY: currently | at present | presently | at the moment | as things stand | today | right now

# Rules over the choices
SAME: >-
  same | match | agree | coincide | alike | identical | equal | tally | like | correct | correctly | coordinate |
  guess right | guess it | together | tie | is/are right | guesses/guess rightly | one and the same
DIFFERENT: >-
  different | differ | differently | mismatch | disagree | unlike | unequal | opposite | distinct | wrong | wrongly |
  incorrect | incorrectly | miscoordinate | unmatched | separate | apart | split up | part ways | go separate ways |
  go their separate ways
FIND: find | catch | detect | intercept | discover | locate
PARITY: parity
ODD: odd
EVEN: even
SUM: sum | their sum | total | combined | add up | altogether | aggregate | joint
PRODUCT: product | their product
DIFFERENCE: difference | their difference | gap | excess | absolute difference | distance
AVERAGE: average | their average | mean
HIGHER: higher | larger | greater | bigger | highest | largest | greatest | biggest | more | maximum | dearer | most
LOWER: lower | smaller | lesser | less | lowest | smallest | fewer | minimum | cheaper | least | cheapest
THAN: than
ABOVE: exceed | above | over | > | in excess of | beat
BELOW: below | under | < | fall short of
ATLEAST: >-
  at least | ≥ | > = | no/not less than | greater/more than or equal to | equal to or greater/more than |
  at least as high/large/big/great as
ATMOST: >-
  at most | ≤ | < = | no/not more than | less than or equal to | up to | equal to or less than |
  at most as high/large/big/great as
EQUALS: = | equal | equal to | exactly | come to | add up to | sum to | total
ORMORE: or more | or above | or higher | or greater | or over
ORLESS: or less | or fewer | or below | or lower | or under
MULTIPLE: multiple of | divisible by
PLUS: + | plus
MINUS: "- | minus | less"
TIMES: "* | × | times | multiplied by | ·"
OVER: / | ÷ | divided by
POWER: ^
SQUARE: square of
MANY: >-
  as many | as much | that many | that much | this many |
  that/this amount/sum/number/total/figure/value/product/difference | the same amount | the same
NUMBER: number | amount | value | figure | count | face value | quantity
BEATS: beat | defeat | win against/over | trump | overcome

# What is at stake, and on which terms
VALUES: value | valuation is
RANDOM: coin | random | randomly | lot | lottery | toss | equally likely | equal chance/probability | half and half
SUNK: >-
  is/are gone/sunk/forfeited/nonrefundable | is/are lost whether/either/regardless |
  is/are not refunded/returned/recovered | non refundable | win or lose | both pay/forfeit their |
  both must pay/forfeit their | alike must | all pay
ENDOWED: start/begin with | is/are handed/given/endowed | each handed/given/have/hold/receive | endowment of
MULTIPLIES: multiply
PRICED: >-
  at that/this price | at his/her/its/their price/bid | at his/her/its/their own price/bid |
  for that/this price/amount/sum

# Remarks on the whole game
ZEROSUM: zero sum | strictly competitive | sum to zero | add up to zero | add to zero
CONSTANTSUM: constant sum | fixed sum
ZEROHINT: >-
  saddle | value of the game | game value | maximin | minimax | fair | play safe | optimal strategy | optimum |
  strictly determined
TABLE: matrix | table | entry | cell | tableau | tabulate | game
SHOWS: >-
  represent | show | denote | indicate | give | measure | reflect | record | express | is | are | stand for | refer to |
  list | mean
VIEW: point of view | viewpoint | standpoint | perspective | side | view | angle
ROWS: row player | row | maximising/maximizing player | maximiser | maximizer
COLUMNS: column player | column | minimising/minimizing player | minimiser | minimizer | col
NET: >-
  net of | already | after all/paying/deducting | after cost/costs | inclusive of | including | taking into account |
  taken into account
GROSS: before | gross | minus | less the/its/their/any | deduct | subtract | net payoff/gain/benefit
CUSTODY: >-
  prison | jail | imprisonment | gaol | sentence | behind bars | ban | suspension | suspend | detention | prisoner |
  imprison | confined | grounded | detained | arrested | time inside
ORDER: in the order | ordered as | listed as
AIM: want | wish | minimise | minimize | aim | seek | care
HASTE: >-
  minimise | minimize | shortest | quickest | fastest | as quickly as | time down | fewer the better | less time |
  quicker | as soon/fast as | shorter
NEGATIVE: the negative of | its negative | the opposite of
ALIKE: >-
  situation/position/payoff/incentive/problem is/are the same/identical/symmetric/symmetrical |
  situation/position/payoff/incentive is/are exactly the same | game is symmetric/symmetrical | symmetric game |
  same/identical situation/payoff/incentive/preference | by symmetry | same goes/holds/applies for/to |
  same is true for/of
LEAD: lead | margin | superiority | success | performance | progress | improvement | win

# The order of moves
MOVES: >-
  move | choose | decide | go | act | play | pick | announce | commit | set | select | bid | declare | propose | make |
  name
LATER: >-
  then | next | afterwards | afterward | subsequently | later | in turn | after that/this/which | thereafter |
  followed by | in response | finally
SEES: >-
  see | observe | watch | know | learn | hear | is told/informed/shown | aware | find out | notice | knowledge |
  observable | visible | observation | distinguish | tell | reveal | information
BEGINS: >-
  begin | start | open | lead | is the leader | is the first mover | has the first move | moves first | initially |
  kick off | is the stackelberg/market leader
BEFORE: before | ahead of | earlier than | prior to
AFTER: after | once | having | upon | until | later than | following
FOLLOWS: >-
  follows | is the follower | is the second mover | responds | reacts | replies | last | will respond/react/reply
SEQUENTIAL: >-
  sequential | sequentially | in sequence | one after the other | one after another | first mover | second mover |
  dynamic game | perfect information | in stages | two stage | alternate | stackelberg | game is over | game ends |
  ends the game | play ends | play stops | take turn | not simultaneous/simultaneously | goes/moves second
TREE: >-
  tree | extensive form | extensive game | backward induction | backwards induction | rollback | subgame | sub game |
  information set | spne | spe | work backwards | roll back | pooling | separating | perfect bayesian | terminal node |
  signalling | signaling | forward induction
ATONCE: >-
  simultaneous | simultaneously | at the same time/moment/instant | at once | independently | secretly | in secret |
  privately | sealed | unseen | unaware | in ignorance | unobserved | separately | concurrently | hide | conceal |
  kept secret | in the dark | no idea/clue/inkling | ignorant | oblivious | no way of knowing/telling | uninformed |
  blindfolded | face down | behind his/her/their back
ORDERHINT: >-
  in advance | in full view | peek | spy | last word | publicly | starting with | tip off | leak | eavesdrop |
  head start | wait and see | replies with | responds with | has done so | and tells | and announces it |
  wait for his/her/its/their/the decision/choice/move | already made/chosen/moved/decided/picked |
  condition his/her/its/their | choice/move/decision is/become public/known
TURN: turn | move | called upon/on | ball is in
CHANCE: nature | chance
EVENODDS: >-
  equally likely | equally probable | equal probability | equal chance | same chance | same probability | fair coin |
  fifty fifty
SHOWING: showing | telling | revealing
UNSEEN: >-
  unobservable | private information | imperfect information | blindly | blind | has/have to guess | must guess |
  is/are/remain/stay private | kept private | same/one/single information set |
  envelope | uncertain/unsure of/about/which/whether/what | only know

# Words that change an amount or a game. Left unread beside a rule, they refuse the story.
HEDGE: >-
  under | over | above | below | up to | at least | at most | more than | less than | fewer than | nearly | almost |
  about | around | roughly | approximately | a maximum/minimum of | in the region of | perhaps | maybe | possibly |
  probably | may | sometimes | occasionally | usually | or so | or more | or less | as much as | as many as |
  as little as | upwards of | circa | ~ | with probability | half the time | half of the time | in excess of |
  close to | between | likely | unlikely | supposedly | allegedly | hope | want | wish | try
ALTER: >-
  fee | tax | levy | toll | surcharge | commission | subsidy | bonus | refund | rebate | deduct | deduction |
  subtract | double | triple | treble | halved | twice | thrice | multiply | hand/give/pay back | repay | reimburse |
  compensate | compensation | void | confiscate | penalty | fined | royalty | duty | overhead | ante | stake |
  side payment | wiped out | capped | correction | misprint | typo | lower/less/smaller is/are better | rank | wage |
  salary | swap | charity | donate | come out of | a third/quarter/tenth of | pool | priced at |
  is/are covered/insured/waived/subsidised/subsidized | split/share/divide their profit/earnings/winnings/gain
LOOSELY: >-
  sometimes | usually | occasionally | normally | typically | rarely | seldom | perhaps | maybe | possibly | probably |
  permitting | at best | at worst | or so | or thereabouts | give or take | supposedly | allegedly | half the time
UNTRUE: false | untrue | wrong | myth | doubtful
OCCASION: >-
  winter | summer | spring | autumn | year | day | season | holiday | weekend | weekday | night | weather | times |
  month | monday | tuesday | wednesday | thursday | friday | saturday | sunday
ARITHMETIC: >-
  prime | composite | square | root | cube | factorial | digit | modulo | mod | reciprocal | logarithm | log |
  rounded | divisor | factor | consecutive | adjacent | power | exponent | ratio | quotient | remainder | parity
CONTINUOUS: real number/value/amount | continuous | continuum | interval | not necessarily whole/integer/an

# Questions, headings and other text around a story
SUPPOSING: >-
  suppose | now | next | what if | assume | imagine | say | consider | instead | if | supposing | assuming | let | how |
  would | were
ASK: >-
  find | write | formulate | construct | determine | solve | draw | show | set up/out | give | state | explain |
  identify | prepare | obtain | compute | calculate | derive | represent | tabulate | form | make | list | describe |
  discuss | comment | verify | use | reduce | apply | model | express | present | advise | what | which | how | why |
  who | whom | does | is | are | can | work out | build | fill | complete | put | lay out | sketch | define | justify |
  interpret | develop | frame | check | analyse | analyze | treat | create | convert | depict | display | illustrate |
  specify | name | predict | indicate | prove | required | hence | locate | evaluate | deduce | examine | please | pls |
  kindly | turn | compare | mark | label | distinguish | help | suggest | recommend | answer | graph | plot | classify |
  say which/whether/what/why/how | tell | decide which | argue | repeat | rank the | circle | enumerate | count | redo |
  resolve | translate | transform | recast | provide | record | arrange | carry out | perform | test | confirm |
  estimate | select the | choose the | redraw | rewrite | rework | select all | tick | underline
ESSAY: >-
  define | discuss | explain | comment | describe | distinguish | essay | short notes | limitation | prove | criticise |
  why
SOLVING: >-
  equilibrium | nash | ne | dominant | dominated | saddle | spe | spne | maximin | minimax | best response/reply
EXAMPLE: thus | for example/instance | e.g. | so if | hence if | to illustrate
HEADING: >-
  assignment | question | problem | exercise | slide | week | lecture | chapter | tutorial | sheet | round | stage |
  step | hw | homework | example | note | box | task | part | timing | unit | section | paper | case
LOSTTABLE: >-
  figure | image | exhibit | table below/above | matrix below/above | following table/matrix | following payoff |
  shown here/below | appears here | given below
GAMEWORD: >-
  game | payoff | pay off | zero sum | saddle | equilibrium | nash | rival | opponent | compete | competitor | player |
  strategic | dominant | maximin | tree | simultaneously
NOTGAME: >-
  linear programme/program/programming | lpp | hungarian | transportation | assignment problem | simplex | feasible |
  queue | inventory | critical path | how many of each | product mix
BENIGN: discount factor/rate | interest rate | rate of interest | at stake

# These tags match a word only as it is written: "were" is not "be", nor "means" the mean.
as-written: >-
  DOES IF SUPPOSE CERTAINLY BE CAN ASK SUPPOSING AVERAGE VICEVERSA WITH FIRST SECOND INTERRUPT FOLLOWS TITLE LOWER HIGHER
  EVEN BUT UNSURE SUFFIX LATER OTHER ONE IT HIM POSS
# With a capital in mid-sentence, a word of these tags is a name: May, Go, Out, Share.
lower-case-only: CAN CHOOSE GET PAY GIVE SHIFT SPLIT PLACE HEDGE ALTER SEES MOVES UP DOWN

# Near synonyms by which the name of a strategy may drift. Each list counts as one word.
synonyms:
  - cut | lower | reduce | decrease | slash | drop | low | cheap | lessen
  - raise | increase | hike | high | expensive | dear
  - keep | hold | maintain | retain | unchanged | stay | remain | stick
  - big | large
  - succeed | success | successful
