# The words of a question's parts, as patterns for spaCy's matcher. Each word is in its dictionary form, and
# matches in any inflection and letter case.
# `a|b` is either word, and `...` is up to four words. They are the words of exercises in general, never of a topic.

# What can be asked. `other` is what is not answered here: essays, definitions and other concepts. The words
# of `essay` mean that too, but only in the request itself.
asks:
  matrix: matrix, bimatrix, table, tabulate, tabular, normal|strategic form, formulate, grid,
    as a zero|constant|two|matrix|strategic|simultaneous ... game, set up the|this game, draw up,
    write down the ... game, model ... as a game, row and column form, two by two form, tree into, extensive form into
  tree: tree, extensive form, diagram, extensive game, extensive representation, decision node, branch and|or node,
    node and|or branch, sketch|draw the|this game ,|.|?
  strategies: how many ... strategy|plan, number of ... strategy|plan, strategy set|space, set of ... strategy,
    list|count|enumerate ... strategy|plan, strategy ... available, available strategy, who be the player, who play,
    who be play, choice|option|action each|available, possible|pure strategy of|for, identify|name the player,
    complete|contingent plan, what strategy do ... have, player and ... strategy, strategy do ... have,
    write|state|give|describe|specify ... pure|possible|available strategy, all ... strategy of|for,
    how many way ... play, what be ... pure|possible strategy ?|.
  subgames: how many ... subgames, number of ... subgames, the|all|proper subgames, information set,
    perfect|imperfect information
  dominant: dominant, always pay|do|give|earn|be more|better|best,
    best|better|optimal ... regardless|whatever|irrespective, best|better|optimal ... no matter,
    not depend on what|which|how, whatever the other|rival, always best|better|prefer,
    better|best|prefer ... whichever|whatever, better|best ... in either|each|every|both case,
    choice|decision|move|action|reply|response depend on, need ... know what|which ... do|choose|play|pick,
    better|best ... against every|any|each|both, dominance solvable
  dominated: dominate, never ... best response|reply, never use|play|choose, never pick|select|be|want|optimal|worth,
    row|column|strategy|option|action ... discard|ignore|drop|remove|disregard|omit, never ... rational
  iterated-dominance: iterate, iterative, iteratively, successive, successively, iesds, ieds, iewds, idsds, dominance,
    eliminate, elimination, delete, deletion, reduce the ... game|matrix|table|size, rationalizable, rationalisable,
    remove|discard|drop|strike|cross ... dominate|row|column, survive ... dominate, reduce ... to a|2,
    simplify|shrink|trim ... matrix|game|table, dominance solvable, reduce game|matrix,
    repeatedly|repeat remove|removal|delete|eliminate|deletion|elimination
  best-reply: best|optimal response|reply|counter|counterstrategy|answer|reaction, best respond,
    reaction function|curve|correspondence, shall ... respond|reply|react, respond|reply best, how likely must|need,
    what probability|belief ... prefer, for what|which belief, how confident|sure|certain must|need, best response
  nash: nash, equilibrium, equilbrium, ne, mutual best, both ... best respond, self enforce,
    stable outcome|cell|pair|profile, incentive|want|wish|reason|tempt|gain ... deviate|switch|cheat|change,
    profitable|unilateral deviation, deviate unilaterally, neither|nobody|no ... depart|deviate|regret|switch,
    neither|nobody|no ... gain|profit|improve|benefit by, stable against, rest point, both|each ... best response|reply,
    noncooperative|non outcome|solution, non cooperative outcome|solution|equilibrium,
    best response|reply to each|one other|another
  pure: psne, none|one|any in pure, pure ... equilibrium|ne|nash, equilibrium|ne ... pure,
    without mix|randomise|randomize, not involve|use mix|randomisation|randomization,
    equilibrium|ne ... no|without ... randomise|randomize|mix|randomisation|randomization, deterministic equilibrium
  mixed: mix, msne, mixture, randomise, randomize, randomisation, randomization, indifferent, indifference,
    how often shall|must, with what probability|frequency, what probability|fraction|proportion ... shall|must,
    what probability do ... put, equilibrium probability,
    interior|third|nondegenerate|degenerate|randomise|randomize|probabilistic equilibrium, equilibrium value of p|q,
    what fraction|proportion|share|percentage of the time, in what proportion|ratio
  value: value of the|this ... game, game value, game be value, game worth, game be worth, the|its value,
    optimal|optimum ... strategy|mix|mixture|play, best strategy|mix|mixture, minimax|maximin mix|mixture|solution,
    oddments, algebraic|arithmetic method, optimal|optimum plan|policy|proportion|probability|frequency,
    long run ... gain|payoff|average|winnings, matrix|subgame|sub method, method of subgames|matrix|odds, odds method,
    fair price|fee
  saddle: saddle, saddlepoint, strictly determine|determinable, stable solution, pure strategy solution,
    solution in pure, game be stable|unstable, game be not stable, lower and upper value, upper and lower value,
    lower|upper value, solve|solvable ... in|by|with pure, least|minimum|small|low ... row ... great|maximum|large|high,
    pure solution, equilibrium point, strictly determine, maximin ... equal|coincide ... minimax,
    least|minimum|small|smallest|low|lowest in|of its row, why ... must|need ... mix, value ... lie,
    bind on|for the value
  maximin: maximin, maxmin, minimax, minmax, max min, security, play safe, safest, worst case, row minimum,
    column maximum, pessimistic, pessimist, secure strategy, worst that can, worst possible|outcome|payoff ... as,
    safety level, risk averse|free choice|strategy, conservative strategy|play|criterion|player,
    minimise|minimize ... maximum|worst, maximise|maximize ... minimum|worst
  fair: fair, unfair, fairness, bias, have an|the edge|advantage, give ... an edge|advantage, game be even, game even ?,
    even game
  graphical: graph, graphical, graphically, envelope, plot, diagram ... expect, help|aid|mean of a diagram,
    against the|her|his|its|their probability, against p|q, geometrically, geometric, geometrical,
    sketch|draw ... line|expect
  linear-program: linear program|programme, lp, lpp, lps, simplex, tableau, primal, dual, objective function,
    optimisation|optimization|maximisation|maximization|minimisation|minimization problem|program|programme,
    the constraint, and constraint
  pareto: pareto, efficient, inefficient, efficiency, inefficiency, both ... better off, better for both,
    both ... do better, both prefer, collective rationality|interest, both ... like|prefer ... better|more|to,
    better off without, both ... gain|improve|benefit ... outcome|cell, everyone ... better off,
    mutually beneficial|better|preferable, pareto dominate|dominant|superior|inferior
  joint: joint, jointly, combine, own|control|run|manage both, single owner, side payment,
    social|socially optimum|optimal|welfare|planner|best, planner, utilitarian, sum of ... payoff|profit|utility, bribe,
    total payoff|profit|surplus|welfare|utility|earnings, largest|highest|greatest|maximum total|sum,
    maximise|maximize ... total|sum, bind|enforceable agreement|contract|deal, cooperative outcome|solution,
    act|decide|work together, pay ... to induce|persuade, will to pay,
    sign|write|negotiate|reach|strike ... contract|agreement|deal, prepare|ready|happy to pay, common owner|ownership,
    best for ... pair|group|society|industry, industry profit, collective payoff|profit|optimum,
    large|high|great|maximum ... together, how much will|must ... pay, own by one|a, same owner
  preferences: outcome|cell|result ... best|worst for, best|worst|favourite|favorite|prefer outcome for, rank the ... outcome
  game-name: dilemma, chicken, stag hunt, battle of the sex, coordination game, hawk dive, match penny, assurance game,
    kind|type|sort|class|name of ... game, well know ... game, classic|famous|standard|familiar ... game,
    game ... resemble, game usually|commonly|often call, game be call, this game call, game know as, name the|this game,
    be the|this|it ... zero|constant sum, whether ... zero|constant sum, show|verify ... zero|constant sum,
    textbook|canonical|name|archetypal|archetype game, type|kind of situation|interaction,
    game of coordination|assurance, anti coordination, snowdrift, family|category of ... game, be not zero|constant sum
  expected-payoff: expect ... payoff|pay|utility|profit|gain|value|return|winnings|loss|score|earnings|cost|revenue,
    on average, average payoff|gain|profit, expect to win|get|earn|gain|lose|make|receive|score,
    how much do|will ... earn|get|make|win|gain|receive|lose, what do|will ... earn|get|win|receive, success rate,
    equilibrium payoff|profit, what payoff|profit, payoff ... in equilibrium, mean payoff|gain, e ( p,
    payoff ... in the|that|this mix, how much ... each earn|get|make|receive
  chances: how likely, how often do|will, probability ... outcome|cell, what be the odds, miscoordination,
    miscoordinate, what fraction|proportion|percentage of ... end, how frequently
  subgame-perfect: subgame|sub ... perfect|perfection, subgame perfect equilibrium|nash|ne, perfect nash equilibrium,
    spne, spe, backward|backwards induction, rollback, roll back, sequentially rational, sequential rationality,
    reason|work|solve|think ... back|backward|backwards, stackelberg outcome|equilibrium|solution, fold|roll ... back,
    equilibrium path, path of play, last move|decision first, backward|backwards, perfect equilibrium, zermelo,
    survive subgame|backward|backwards|rollback
  threat: credible, credibly, credibility, incredible, noncredible, threat, threaten, shall|will ... believe,
    believable, take ... seriously, trust his|her|its|this|that, keep his|her|its word
  first-mover: first|second mover advantage|disadvantage, advantage ... first|second,
    prefer|rather|want|like|better|pay|benefit|gain ... move|go|choose first|second, order ... matter, matter who,
    prefer|rather|better ... lead|follow, right|chance|privilege to|of move|go|choose first,
    first|second ... advantage|disadvantage, who ... want|like|prefer ... first, value of commitment|commit|leadership,
    order of move|play ... affect|change
  interpretation: interpret, interpretation, in everyday|plain term|word|english|language
  parameter: what|which value|range, range of, for what|which,
    how large|big|high|low|small|much|great ... must|need|have|shall, smallest, minimum, least, lowest, largest,
    highest, maximum, threshold, condition on, what condition, find all, what restriction, what level|size, critical,
    what fine|tax|subsidy|penalty|bonus|reward|fee, how large|big|high|much a|of, just enough, as a function of,
    depend on, all|possible value, set of value, by how much, under what circumstance|condition, vary with, cutoff,
    cut off, break even, how patient, inequality, interval
  solution: solve, solution, predict, prediction, what happen, will happen, outcome, result, how ... end, end up,
    what do|will ... do|choose|play|pick, shall, ought, advise, advice, recommend, analyse, analyze, how ... change,
    what change, how ... play|behave, be choose|play, which ... choose|pick|play, do|will you expect, best, optimal,
    optimum, affect, what now, answer change, same answer, resolve, re solve, redo, rework, likely to, prevail, emerge,
    will ... occur, play out, end with, turn out, what ... decide, what follow,
    what ... will ... charge|set|adopt|select|produce|bid
  other: discuss, argue for|against, for or against, essay, real world|life, in practice|reality, define, definition,
    what be mean, explain the term|concept|idea|notion, what do ... mean by, mean of, short note, distinguish,
    difference between, give ... example, everyday life|example|situation, experimental, empirical, laboratory,
    psychologist, psychology, ethical, ethics, historical, policy implication|maker, policymaker, limitation, criticise,
    criticize, critique, realistic, in general, prove that every|any, theorem, your own, paragraph, correlated,
    bargain solution, nash bargain, shapley, the core, evolutionary, evolutionarily, ess, replicator, bayesian, bayes,
    sequential equilibrium, tremble, proper equilibrium, risk dominant|dominance, payoff dominant|dominance, focal,
    tit for tat, forward induction, hurwicz, laplace, level k, fictitious, quantal, price of anarchy,
    potential function|game, folk, feasible set|payoff|region, program in, simulate, simulation, spreadsheet,
    cheap talk, alternate, take turn, carrot, separate, pool, intuition, intuitively,
    what factor|feature|institution|mechanism,
    what be a|an dominant|nash|saddle|mix|pure|credible|fair|dominate|sum strategy|equilibrium|point|threat|game ?,
    what be a|an zero sum game ?, every|any|all ... game have, do every|all game, why may, who be john,
    advantage|disadvantage|merit|drawback of the ... method, real firm|player|company|country|market|business,
    with many|more|several|n player|firm|country, good|reasonable|plausible predictor|prediction|model|description,
    how may, in what way, what role, will you say ... realistic, what do ... teach|tell us, philosophy, own word,
    from your experience, literature, normative, consumer welfare|surplus, regret criterion, minimax regret,
    name|give|state|list|mention|suggest one|two|three|four|some ... reason|way|industry|factor|situation,
    real|another|one|everyday example, one|two|some way in|that|to
  essay: people, human, legal, illegal, research, article, data, evidence, history, moral, design, code, propose,
    invent, tend to, assumption, opinion, lesson, implication, experiment, applicable, applicability, important,
    importance, really behave, can a|any game, suggest a|an|one|two|some|why|way|reason

# Everyday words that may ask for the same. They count only in a request that names no concept, and has little else in it.
hints:
  dominant: either way, regardless of, irrespective of, no matter what, come what may, choose|decide without know,
    whichever|whatever ... choose|do|play|pick|set, against both|every|each|all, beat the other, always ... more,
    always ... high payoff|profit
  dominated: rule out, redundant, inferior, always worse
  iterated-dominance: survive, round by round, cut ... down, cross|strike out|off
  best-reply: exploit
  nash: settle, self sustain, regret ... choice|decision, be ... stable
  mixed: unpredictable, at random, randomly, keep ... guess, choice ... certain
  value: play optimally, worth to, what be ... worth, pay to play, find|what|compute|calculate|determine v
  maximin: cautious, prudent, guarantee, make sure of, assure, sure|certain of
  fair: favour, favor, favourable, favorable, rather be, equitable, tilt, advantageous, upper hand,
    at an advantage|disadvantage, better off play
  pareto: waste, improve on|upon
  joint: collude, collusion, collusive, cartel, merge, merger, compensate, agree on, transfer, aggregate, pie,
    monopolist, welfare, surplus, in total, sum of the, as a whole|team|group, earn|make|get between them
  game-name: call ... game, game ... call, what ... call, which game, what game, recognise|recognize, classify, name for
  threat: promise, carry ... out, follow through, hot air, empty, warn, vow, pledge, hollow, go through with, bluff,
    mean it, swear
  subgame-perfect: prune, from the end|last|bottom, look ahead|forward
  expected-payoff: each|both|player expect, expectation, what percentage|share
  chances: probability|chance|likelihood that|of

# Suppositions. These are the terminals of the grammar below, and a longer phrase hides a shorter one within it.
terms:
  FIRST: move|go|choose|play|decide|act|pick|set|announce|select|post|commit|launch|enter first, first mover|move,
    leader, lead, commit, commitment, precommit, bind itself|himself|herself, in advance, beforehand, earlier,
    night|day|week|month|year before, head start, first to, first and, start|begin with, bind, publicly, irrevocably,
    first choose|pick|decide|announce|set|select, announce|set|choose|pick|post|make|reveal its|his|her|their ... first,
    stackelberg leader, move|act|choose|decide early, lock in, first move, tie its|his|her hand,
    first ,|.|?|;|then|before
  SECOND: move|go|choose|play|decide|act|pick second|last|later|afterwards, second mover, follower, follow,
    wait and|to see, then choose|decide|respond|pick|move, respond|react|reply second|afterwards|later,
    then follow|react|reply, late mover, wait|delay until
  SEES: see, observe, watch, learn, spy, find out, able to read,
    know his|her|its|their|that|this choice|decision|move|action|pick, know what|which ... choose|do|pick|play|decide,
    hear, discover, be tell|inform|show
  SEEN: be ... observe|see|reveal|visible|show to|by, leak to, become know|visible|public to,
    be know|announce|disclose|report to, in ... view|sight of
  BEFORE: before, ahead of, prior to
  AFTER: after, once
  FINE: fine, tax, penalty, penalise, penalize, levy, fee, toll, tariff, duty, surcharge, sanction,
    extra|additional cost, must pay, have to pay, cost an extra|additional,
    a|the|what|low|small|minimum|least|extra|any|that|this charge, forfeit, excise, charge ... for choose|play|use|pick
  SUBSIDY: subsidy, subsidise, subsidize, bonus, grant, reward, rebate, tax credit|break|relief, incentive payment,
    extra|additional payment, get|receive|earn an extra|additional, be pay|award|give an extra|additional, top up,
    allowance, refund, prize of, award, incentive of, payment of
  FROM: from
  TO: to
  BY: by
  INSTEAD: instead of, rather than, in place of
  UP: rise, raise, increase, go up, grow, improve, boost, add, lift, jump, climb, bump, enhance
  DOWN: fall, decrease, drop, reduce, go down, cut, lower, subtract, shrink, deduct, decline, slash, slip, knock,
    take off, dock
  BECOMES: become, change, replace, be now, now be, revise, correct, be actually|really, payoff|entry|profit be now,
    turn out to be, alter, shall read, be in fact, misprint, mistype, amend, adjust, reset, now read, be set|put at|to,
    ought to be, shall have be
  GETS: get, earn, receive, pay, offer, give, yield, make, worth, payoff be|of
  TIMES: multiply, scale
  DOUBLED: double
  BELIEVES: believe, think, anticipate, expect, reckon, guess, suspect, estimate, convince, judge, predict that, assign,
    attach
  BOTH: both, mutual, all three, everyone
  EACH: each, either, any, whoever, anyone, whichever
  OTHER: rival, opponent, the other, competitor
  EVENLY: 50 - 50, 50 / 50, fifty fifty, equally likely|often, equal probability|chance, uniformly, fair coin, toss|flip a coin, toss|flip coin
  REPLY: response|reply|respond|counter|answer|react|reaction to, against, face
  DOMINANT: dominant
  PERIODS: round, period, time, stage, season, quarter, repetition
  INTEREST: interest, discount rate, rate of discount, at rate, at a|the rate, rate of time preference
  ENDS: end|stop|terminate|cease with probability, chance|probability ... end|stop|terminate,
    game|play|relationship|interaction|market end|stop|terminate
  GOES_ON: continue|continuation ... probability, chance|probability ... continue|again|another,
    continue|go|meet|play ... again|on with probability, continue with probability, survive with probability
  IS: be
  NOT: not
  COSTS: cost, charge, lose
  COMPARED: less, greater, more than, at least|most, exceed, between, above, below, larger, smaller, <, >, ≤, ≥
  EQUALS: equal, equal to, =, to be, take the value, set at
  ASIDE: bind agreement|contract|deal|promise, see it, as before, than before, from before, lead to,
    follow table|game|matrix, the follow, as follow, give that, your earlier, earlier part|answer,
    the|at|list|show|give|write|come|payoff|rank first ,|.|?|;|then|before|and
  CORNER: top|upper|bottom|lower leave|right

# The grammar of suppositions: regular expressions over a clause's names, numbers and terms, with all other words left
# out. A name in lower case stands for its entry in `pieces`. The parse that leaves the least unused wins.
pieces:
  number: NUMBER | SHARE | DURATION
  numbers: OPEN number number+ CLOSE
  payoff: number | numbers
phrases:
  # Ann pays Bob 5; Ann must pay 5 to Bob
  transfer: PLAYER (GETS | FINE) (PLAYER number | number TO PLAYER)
  # (Up, Left); both firms Cheat
  cell: OPEN OPTION OPTION+ CLOSE | BOTH OPTION
  # Ann plays Up
  choice: PLAYER OPTION
  # Ann moves first; after Ann
  leads: PLAYER FIRST+ | AFTER PLAYER
  # the leader is Ann
  leader_named: FIRST PLAYER
  # Bob sees Ann's move; Bob moves second
  follows: PLAYER (AFTER | SECOND)? SEES PLAYER? | PLAYER SECOND
  # before Bob; is seen by Bob
  precedes: (BEFORE | SEEN) PLAYER
  # a fine of 14; a $5 subsidy; a tax on Coal of 8
  levy: (FINE | SUBSIDY) (PLAYER | EACH | OPTION | TO | BY | GETS | IS)* number | number (FINE | SUBSIDY)
  # Filter is dominant
  dominance: OPTION DOMINANT
  # from 10 to 30; 5 is replaced by 7
  replaced: FROM payoff TO payoff | payoff BECOMES (TO | BY)? payoff | payoff (UP | DOWN) TO payoff
    | payoff IS BOTH? payoff | BECOMES payoff (TO | BY)? payoff
  # 36 instead of 64
  preferred: payoff (INSTEAD | NOT) payoff
  # rises to 30; is now (3, 1)
  becomes: (UP | DOWN) TO payoff | BECOMES (TO | BY)? payoff
  gets: GETS (EACH | PLAYER)? payoff
  goes_to: TO payoff
  amounts_to: IS (NUMBER | DURATION | numbers)
  # falls by 2; 3 is added
  moves: (UP | DOWN) BY? number | number (UP | DOWN)
  moves_by: BY number
  # is multiplied by 3; doubles
  scaled: TIMES BY? number | DOUBLED
  # Up with probability 1/3; 60% on Left; Up and Down with 1/3 and 2/3; (1/2, 0, 1/2); 50-50
  odds: OPTION IS? SHARE | SHARE TO? PLAYER? OPTION | OPTION OPTION SHARE SHARE | OPTION OPTION OPTION SHARE SHARE SHARE
    | EACH SHARE | numbers | EVENLY (TO PLAYER)? | PLAYER? (OPTION OPTION+ EVENLY | EVENLY OPTION OPTION+)
  # the best reply to Left
  against: REPLY OPTION
  # 12 weeks; ten rounds
  rounds: NUMBER PERIODS | DURATION
  # interest at 5%; ends with probability 0.1; a 90% chance of meeting again
  interest: INTEREST (EQUALS | IS)? SHARE | SHARE INTEREST
  ends: ENDS IS? SHARE | SHARE EACH? ENDS
  goes_on: GOES_ON IS? SHARE | SHARE EACH? GOES_ON
  # k = 8
  setting: UNKNOWN (EQUALS | TO | IS)? number
  # k > 3; 2 < k < 5
  bound: (number COMPARED+)? UNKNOWN COMPARED+ EQUALS? TO? number+

# What sets the scene for a part.
signs:
  repeated: be|infinitely|finitely|twice repeat, repeat game|interaction|play|prisoner|version,
    repeat the|this ... game, repeatedly, repetition, repeat ... time|round|period|forever|ever|indefinitely, supergame,
    grim, trigger strategy, nash reversion, discount factor|rate, δ, delta =, how|sufficiently|be patient,
    patient enough, patience, play ... over and over, iterate game|prisoner, discount the future, discount future,
    discount at|by|future|payoff|profit, continue with probability, continuation probability,
    infinite|indefinite|finite horizon, horizon be infinite|finite, present value, reversion, revert,
    shadow of the future, long run|term relationship, trigger, without|no discount
  endless: for ever, forever, infinitely, infinite, indefinitely, indefinite, no end, no last|final, without end,
    never end, perpetuity, year after year, perpetually, permanently, open end, no know|fix end, without a know|fix end,
    unlimited, endlessly, evermore
  finite: finite, finitely, fix|know number, know end|last|final
  sustain: sustain, sustainable, cooperation, cooperate, collude, collusion
  twice: play|repeat|meet ... twice, twice repeat|play
  once: one shoot|off, single shoot|round|period|play|week|year|day|month|season|meet|quarter, only|just once,
    play|meet once, stage game, static, in isolation, one round|period|time|week|year|day|month|season|quarter,
    single encounter|interaction|occasion|game, one and only, single time, unrepeated, without repeat|repetition,
    without repeat the|this game
  at-once: simultaneous, simultaneously, at the same time, at once, same moment
  unseen: not ... see|observe, without see|observe|know, neither ... see|observe|know, unobserved, unobservable, unseen,
    hide, in secret, secretly, unable to see|observe, not know ... choice|decision|move, in ignorance, blindly,
    without know whether|what|if
  in-turn: sequential, sequentially, in turn, one after
  swapped: order ... reverse|swap|switch, reverse|swap|switch the order|role, role ... reverse|swap|switch, other way round|around
  original: original, go back, return to, back to|in, start again, ignore, aside, forget, absence of, no|without reward|fine|tax|subsidy|levy|bonus|penalty, without the|any, no longer apply, initial, unregulated
  same: this|that|new|modify|revise|change|result|sequential|alter game|version|case|matrix|table|tree|set|situation|equilibrium|payoff|change|policy,
    now, then, still, in part, from part, continue, that|those|these mix|mixture|belief|probability|strategy, with|after|under the ... tax|fine|subsidy|change, hence
  weak: weak, weakly
  only: unique, only ... equilibrium|outcome|ne, sole
  all: all|every|both ... equilibrium|ne, pure and|or ... mix, mix and|or ... pure, include ... mix
  odds: probability, chance, likelihood, p, q
  cost: cost
  harm: price, wage, sentence, loss, lose
  payoff: payoff, pay off, profit, entry, utility, cell, element, number, reward, temptation
  threshold: how large|big|high|low|small|much|far ... must|need|have, what value|range, range of, by how much,
    how much ... must|need|have, what level|size|amount of, above|below what
  indirect: i need|want|wonder, ask us|me|for|who|what|which|whether|how|if,
    require|ask|have|need to find|determine|solve|show, want to know, not sure, help me|with, your task|job,
    i be ... stick|unsure|confuse, will like to, interest in, question be, need to know|work, want the|us|me,
    can not work|figure|see|find
  every: every|all|each ... entry|payoff|element|number|cell
  deviating: deviate, cheat on, switch from, agreement, stick to
  lastly: finally, lastly, separately
  lone: lone, alone, unilateral, unilaterally, sole
  formulate: not solve, without solve, formulate, formulation, write, express, set up, whose solution
  tableaux: simplex, tableau, and|then|hence solve
  reduced: reduce
  solve: solve, solution
  nash: nash
  instead: instead, rather than, not, no longer, cancel
  using: use
  addition: also, in addition, additionally, keep the, still, on top, as well, modify|new|revise game|matrix|table|payoff, in place, that|this|same game|case
  aside: define ... variable, your answer|work|reason, give ... reason, how can|do you tell|know, why or why not,
    with the help of, no|without reward|fine|tax|subsidy|levy|bonus|penalty,
    without the|any reward|fine|tax|subsidy|levy|bonus|penalty,
    not|no ... cooperate|collude|communicate|promise|agreement|contract|deal, need not solve, discuss whether|if,
    give a reason, not|no|without ... communication|coordination|cooperation|collusion, without repeat|repetition,
    without repeat the|this game
  rational: rational, rationally, optimally, on its|their own, independently, selfish, selfishly, self interest,
    noncooperatively, non cooperatively, common knowledge, if you run|manage|own|advise|be
  # A change to the game that is not worked out here
  beyond: no longer available|possible|choose|play|allow, unavailable, ban, forbid, prohibit,
    third|new|another|extra|additional player|firm|option|strategy|action|choice|row|column, risk averse|aversion|love,
    altruistic, altruism, altruist, envy, guilt, spite, incomplete|private|asymmetric information,
    not know whether|which, uncertain|unsure about|whether, mistake, error, noise, noisy, continuous, n player|firm,
    forgive, detect, outside option, burn, go|hand|give|transfer|pay ... to the other|rival|victim, proceed,
    redistribute, renegotiate, halve, triple, square, swap the payoff, as likely|often as, twice|time as likely|often,
    not know ... payoff, know only, many|more|several player|firm, with probability ... observe|see|detect,
    observe|see ... with probability, care about the|her|his|its|each other|rival|fairness,
    care about ... payoff|welfare|profit, transpose, no longer move|go|lead, doubt, dislike, unlikely,
    subgame with|form, ignore|omit|exclude column|row|strategy, care only about the,
    ignore her|his|its|their ... payoff, change her|his|its|their mind
  reversed: not, never, except, false, incorrect, least likely, other, rival, opponent, more, less, total, difference,
    gain from|by
  talk: communicate, communication, talk, message, phone
  pairs: bimatrix, bi matrix, payoff ... both, both ... payoff, payoff pair|vector, pair of payoff|number, order pair,
    each player ... payoff, payoff ... each player
  mixing: mix, mixture, randomise, randomize, msne
  event: at least|most, both, same, neither, nobody, someone, one, different, differ, end, outcome, cell
  counting: how many ... equilibrium|ne|nash, number of ... equilibrium|ne|nash
  whether: see|observe|know|learn|out whether
  remaining: the|a reduce ... matrix|table, matrix|table ... remain|survive, remain|survive ... matrix|table,
    matrix|table ... be leave

# Words that open a request, as they are written.
orders: select, summarize, find, determine, compute, calculate, solve, show, prove, verify, check, confirm, write, draw,
  sketch, plot, construct, formulate, set, give, state, list, identify, obtain, derive, explain, describe, discuss,
  comment, compare, contrast, interpret, justify, define, use, apply, represent, express, model, predict, locate, count,
  say, tell, decide, work, reduce, eliminate, delete, remove, evaluate, analyse, analyze, argue, demonstrate, deduce,
  establish, indicate, name, convert, redraw, rewrite, recompute, fill, complete, build, tabulate, depict, diagram,
  illustrate, characterise, characterize, classify, specify, mark, circle, underline, relate, suggest, propose, advise,
  recommend, provide, present, put, test, examine, investigate, assess, estimate, enumerate, outline, distinguish,
  design, invent, graph, translate, transform, repeat, redo, report, label, simplify, help, create, prepare, reflect,
  criticise, critique, summarise, pick, prune, fold, cast, recast, resolve, rank, quantify, trace, highlight, cross,
  strike, spot, mention, explore, judge, infer, conclude, update, amend, lay, turn, formalise, formalize, tick, perform,
  carry, figure, rework, recalculate, reconsider, revisit, re, display, exhibit, arrange, record, rule, pose
questions: what, which, who, whom, whose, how, why, where, whether, is, are, does, do, did, can, could, will, would, should, has, have, must
lead-ins: firstly, secondly, thirdly, hence, now, then, next, also, finally, first, briefly, please, and, so, thus, carefully, clearly, otherwise, or, lastly, again, fully, further, graphically, but
inner-conditions: if, when, assuming, given, whenever
conditions: if, suppose, supposing, assume, assuming, when, given, imagine, let, provided, once, after, whenever, unless
prose: interpret, why, explain, describe, comment, relate, argue, outline, reflect, assess, evaluate, compare, contrast, might
within: in, at, under, using, from, than, whose, following, given, above, with, on

# Words that add nothing to what is asked.
plain: answer, reason, reasoning, working, work, step, briefly, brief, carefully, clearly, justification, explanation,
  word, sentence, calculation, detail, method, game, player, side, party, firm, strategy, action, choice, move, option,
  payoff, pay, off, profit, utility, cell, row, column, pair, profile, entry, node, branch, exist, any, none, so, not,
  one, two, be, do, have, can, will, would, should, must, may, make, get, take, choose, pick, play, use, know, tell,
  mean, think, consider, case, part, question, problem, situation, way, true, false, correct, statement, hint, note,
  total, full, exact, exactly, fraction, decimal, place, label, variable, possible, necessary, appropriate, suitable,
  relevant, such, other, same, different, differ, many, much, more, less, well, good, better, only, just, still, also,
  there, here, above, below, previous, follow, strictly, strict, pure, zero, sum, person, all, both, each, either,
  neither, every, own, instead, now, then, yes, no, enough, try, want, need, thanks, thank, please, help, stick,
  support, conclusion, claim, view, argument, arise, occur, happen, hold, reach, remain, leave, unique, actually,
  really, point, down, meet, without, refer, compete, symmetric, keep, sense, about, common, value, structure, prisoner,
  decision, form, often, sequence, respond, act, plan, read, level, maximise, maximize, minimise, minimize, able,
  matter, interaction, profitable, criterion, information, equivalent, corresponding, associated, imply, always, while,
  reply, response, effectively, behaviour, behavior, behave, algorithm, procedure, thing, even, over, combination,
  condition, completely, look, clear, include, terminal, start, most, stop, prefer, certain, unable, fail, go, curve,
  analysis, multiple, coincide, contain, great, principle, appear, come, numbers, number, rule, technique, approach,
  concept, idea, price, earn, receive, gain, win, lose, likely, final, first, second, last, order, turn, outcome,
  result, company, country, rival, opponent, between, among, against, again, after, before, being, some, something,
  anyone, anything, whatever, rather, very, quite, sure, high, low, large, small, big, long, short, half, time, round,
  rate, table, figure, diagram, show, select, adopt, expect, suppose, simple, single, together, respective,
  respectively, available, actual, whole, entire, overall, precisely, explicitly, formally, fully, rigorously,
  concisely, possibly, otherwise, indeed, fact, term, kind, type, sort, like, unlike, alone, itself, themselves,
  remaining, original, present, current, describe, discount, deviate, cooperate, punish, thereafter, cheat, defect,
  deviation, belong, check
asides: explain, why, justify, comment, help, label, briefly
sure-orders: select, summarize, find, determine, compute, calculate, solve, explain, discuss, formulate, obtain, derive, identify, predict, describe, verify, prove, construct, say, comment
suppositions: new, say, suppose, supposing, assume, assuming, imagine, now, instead, let, believes, expects
pronouns: it, its, this, that, they, them, these, those, one, so, each, which, who
numbered: scenario, example, exhibit, case, page, lecture, part, question, table, figure, exercise, problem, chapter, section
meetings: play, played, plays, meet, meets, interact, compete, game, interaction, rivalry, relationship, continues, face
fillers: only, and, the, a, an, is, are, at, play, plays, choose, chooses, to, exactly, one, unique, strategy,
  equilibrium, equilibria, nash, pure, game, of, it, there, in, strategies, dominant, has, have, does, do, player,
  players, firm, firms, saddle, point, for
nothing: no, none, neither, nonexistent
at-least: δ, delta, at, least, ≥, >, =, greater, than, above, or, equal
remarks: consider, note, recall, remember, take, treat, ignore, read, see, refer, keep, call
objects: the, all, any, each, every, both, a, an, out, down, up, whether, which, what, how
possessives: its, his, her
yes-or-no: should, ought, is, are, do, would
rubrics: question, questions, part, parts, items, following, below, claim, claims, statement, statements, alternative
favouring: unfair, biased, favour, favor, favours, favors, favouring, favoring, favourable, favorable, towards
denials: not, never, cannot, fail, refuse, unable, without, except, avoid
