# Closed classes of words for reading tables. Each is a comma-separated list of regular expressions,
# so none of those may hold a comma.

# What is called "... A" or "... 2" when it is a player.
role: >-
  players?, firms?, compan(?:y|ies), teams?, countr(?:y|ies), nations?, prisoners?, suspects?, persons?, agents?,
  part(?:y|ies), competitors?, candidates?, stores?, arm(?:y|ies), manufacturers?, sellers?, bidders?, drivers?
caption: >-
  table, figure, fig, exhibit, question, problem, exercise, example, chapter, section, page, unit, homework,
  assignment, quiz, worksheet, marks, part, paper, lecture, set, sheet, week, case, step, module, topic, tutorial, lesson,
  task, activity, slide, ex, ch
# Headings that stand beside a player's name or in the corner, and name nobody.
choice: >-
  strateg(?:y|ies), choices?, options?, actions?, moves?, decisions?, plays?, chooses, alternatives?, picks?
chooses: >-
  choos(?:es?|ing), pick(?:s|ing)?, select(?:s|ing)?, play(?:s|ing)?, decid(?:es?|ing)
# Other things that only a player does.
strives: >-
  wants, wishes, tries, seeks, aims, hopes, guesses, treats, competes, bids, faces, has (?:two|three|four)
adverb: >-
  always, never, only, then, also, now, secretly, simultaneously, independently, privately, must, will, can, may
# Words that open a sentence or take a capital, and name no player.
nobody: >-
  two, both, each, every, either, neither, suppose, consider, let, assume, note, hint, now, also, so, one, other, it, he,
  she, they, we, his, her, its, their, my, our, your, whoever, first, second, rows?, columns?, nash, pareto, rs, usd,
  inr, total, value, pure, mixed, higher, lower, positive, negative
function: >-
  an, the, and, or, but, of, to, for, with, by, in, on, at, from, is, are, was, be, as, if, when, then, than, that,
  which, while, where, against, versus, vs, follows?, following, below, above, given, here, this, these, has, have,
  either, between, respectively, gives?, gets?
negation: >-
  not, no, non, never, don't, dont, doesn't, do, does, without, very
margin: >-
  min, max, minim(?:um|a|ums), maxim(?:um|a|ums), maximin, minimax, maxmin, minmax, worst
# Headings of a table of data, which no strategy is called.
measure: >-
  prices?, quantit(?:y|ies), costs?, revenues?, profits?, pay-?offs?, probabilit(?:y|ies), totals?, values?, outputs?,
  demand, supply, utility, capacity, requirements?, availability, frequency, oddments?, year, sales, marks

# What is called "... X" when it is a strategy.
kind: >-
  plan, route, site, product, design, brand, type, model, scheme, policy, target, road, box, door, card, town, city,
  project, standard, format, technology, location, market, campaign, tactic, method, zone, area
# What a player sets, as in the caption "Ann's Budget".
setting: >-
  pricing, budgets?, advertising, locations?, efforts?, bids?, offers?, plans?, polic(?:y|ies), responses?, production,
  guess, calls?, numbers?, cards?, coins?, routes?, votes?, levels?, positions?, possible, pure

# Headings of a row or column that is no strategy.
summary: >-
  prob(?:abilit(?:y|ies))?, totals?, sum, mean, supply, demand, oddments?, requirements?, availability, expected \w+
# Words that stand in a cell in place of its digits.
stand-in: >-
  tb[acd], unknown, missing, illegible, blank, none, nil, zero, one, two, three, four, five, six, seven, eight, nine, ten
# Headings that may be those of a strategy too.
overall: >-
  all, overall, totals?, tot, sums?, averages?, avg, ave, means?, net, combined, aggregate, together, altogether, subtotals?

table: >-
  tables?, matri(?:x|ces), bi-?matrix, grid, array, entry, entries, cells?, figures?, numbers?, values, amounts?,
  below, above, following, follows, shown, listed, tabulated, box, pay[- ]?offs, outcomes
game: >-
  games?, pay[- ]?offs?, strateg\w+, players?, saddle, equilibri\w+, nash, domina\w+, domine\w+, (?:zero|constant)[- ]?sum,
  minimax, maximin, play(?:s|ed|ing)?, compet\w+, rivals?, opponents?, dilemma, collu\w+, duopol\w+, oligopol\w+,
  best (?:response|repl)\w+, contest, optim(?:al|um) (?:mix|play)\w*, simultaneous\w*, bi-?matrix
two-sided: >-
  (?:zero|constant)[- ]?sum, saddle, nash, equilibri\w+, two[- ](?:person|player), value of the game, opponents?
one-sided: >-
  transportation (?:problem|costs?|table|model), assignment (?:problem|model), hungarian, vogel'?s?, north[- ]?west corner,
  basic feasible, states? of nature, hurwicz, laplace, regret, maximax, emv, evpi, expected monetary, transition matrix,
  markov, travell?ing sales\w+, determinant, eigen\w+, inverse of, chi[- ]square, to be assigned, optimal assignment,
  comparative advantage, opportunity loss, regression, standard deviation, correlation, variance, elasticity, monopol(?:y|ist),
  (?:calculate|find|compute) the (?:average|mean|median|total|percentage), (?:demand|supply|cost) schedule, weather,
  decision (?:maker|criteri\w+), expected (?:opportunity|value of perfect), input[- ]output, leontief, critical path

gain: >-
  pay[- ]?offs?, pay-?outs?, gains?, profits?, winnings, earnings, returns?, rewards?, utilit(?:y|ies), utils, revenues?,
  advantage, benefits?, scores?, points, shares?, income, receipts, chances?, probabilit(?:y|ies), success, sales, wins,
  surplus, savings?, satisfaction, happiness
# Other things that a table may count, and that a player wants more of.
goods: >-
  customers, clients, viewers, viewership, audiences?, ratings?, readers, listeners, subscribers, visitors, shoppers, users,
  buyers, passengers, patrons, votes?, voters, seats, delegates, yields?, harvests?, catch, fish, grades?, marks, goals,
  runs, yards, sold, turnover, takings, money, cash, dollars?, rupees?, euros?, pounds, rs, pay, wages?, salar(?:y|ies), bonus(?:es)?,
  paid, enjoys?, likes?, prizes?, wealth, welfare, worth, enjoyment, pleasure, fun, fitness, offspring, calories, growth, lead, margins?,
  won, attracted, secured, orders, bookings, contracts, attendance, effectiveness, efficiency, performance,
  successful(?:ly)?, hits?, averages?, batting, tokens, coins, chips, millions?, thousands?, lakhs?, crores?, billions?, percent\w*
# What a table may be said to show, with no word on what is counted.
neutral: >-
  outcomes?, results?, situation, interactions?, problem, scenario, conflict, war, rivalry, race, dispute, standoff, battle, possibilities, combinations?, choices?,
  options?, decisions?, information, data, preferences?, rank\w*, form, pairs?, order\w*, consequences, version, stag, chicken
loss: >-
  loss(?:es)?, costs?, fines, (?<!looks )(?<!looked )(?<!seems )(?<!works )(?<!is )(?<!are )(?<!be )(?<!was )fine, penalt(?:y|ies), damages?, casualties, expenses?, expenditures?, outlays?, disutilit\w+,
  debts?, deficits?, liabilit(?:y|ies), bills?, demerits?, complaints, defects, accidents, injuries, fatalities, deaths, delays?, harm, pain, errors, (?:travel|waiting|journey|commuting) times?,
  (?:minutes|hours|days|time) (?:spent |of )?(?:travel\w*|waiting|commuting|queu\w+|lost|wasted)
fall: >-
  falls?, drops?, reductions?, decreases?, declines?, cuts?, shortfalls?, dips?
# Events that a table may count, where it is unclear who wants more of them.
setback: >-
  caught, detected, killed, miss(?:es|ed)?, fail\w*, shot down, destroyed, intercepted, injured, defeated, losing,
  risks?, mortality, waits?, saved, charged, (?<![0-9] )(?:minutes|hours|days), time (?:taken|needed|spent)
custody: >-
  prison, jail, gaol, imprison\w+, sentenc\w+, behind bars, served?, incarcerat\w+
accused: >-
  prisoners?, confess\w*, suspects?, silent, crim\w+, police, arrest\w*, deny, betray\w*, testif\w+
gains: >-
  wins?, won, gains?, gained, gets?, receives?, received, earns?, earned, scores?, scored, makes?, nets?, collects?,
  obtains?, captures?, takes?
# What a player does to win, in "the probability that the keeper saves".
succeeds: >-
  saves, catches, finds, detects, stops, blocks, intercepts, guesses, succeeds, survives, escapes, gets through, hits, returns
loses: >-
  loses?, lost, pays?(?![- ]?o(?:ff|ut)), paid, owes?, concedes?, conceded, spends?, forfeits?, suffers?, incurs?, bears?, borne, serves?(?= (?:\S+ )?(?:\S+ )?(?:years?|months?|time|sentences?)\b|[.\x2c;:)]| in (?:prison|jail)| [0-9]), gives? up
# Other ways of losing what a table counts.
parts-with: >-
  (?:gives?|throws?|turns?) away, hands? over, drops?(?! out), wastes?, surrenders?, cedes?, leaks?, sacrifices?, forgo(?:es)?,
  lets? (?:in|through|slip), (?:is|gets) (?:charged|fined|billed|docked|behind|out of pocket), trails
# What a choice does to bring an outcome about.
yields: >-
  yields?, yielding, gives?, giving, pays?, paying, produces?, producing, brings?, earns?, returns?, (?:results?|resulting) in,
  (?:leads?|leading) to, (?:ends?|ending) (?:it |the game |play )?(?:in|at|with), (?:is|are) worth, means
# What one player does to the other's things, to the other's loss.
foiled: >-
  caught, detected, killed, shot down, destroyed, intercepted, sunk, blocked, stopped, saved, found, captured, defeated
inflicts: >-
  inflict(?:s|ed)?, caus(?:es?|ed), does, done, deals?, dealt, impos(?:es?|ed)
ask: >-
  find, solve, determine, calculate, compute, obtain, derive, write, state, show, verify, explain, identify, give, list,
  use, using, apply, reduce, draw, sketch, formulate, construct, set up, work out, decide, discuss, describe, justify,
  prove, check, what, which, how, why, who, does, do, is, are, can, will (?:the|they|either|both|there), would, should, has, locate, mark (?:the|each|all|any), circle,
  convert, express, evaluate, say, compare, indicate, fill, complete, rewrite, represent, hence, analy[sz]e
# Words before a number, and after it, that make it something other than the payoff.
hedge: >-
  over, under, above, below, about, around, almost, nearly, roughly, approx(?:imately)?, perhaps, maybe, possibly, not, up to,
  at (?:least|most|best|worst), (?:more|less|fewer|greater) than, in excess of, anything but, minus, twice, half of, between
qualifier: >-
  or (?:more|less|so|fewer|higher|lower|better|worse), at (?:least|most|best|worst), less, minus, plus, times, if, unless,
  except, provided, approx(?:imately)?, (?:before|after) (?:tax|costs?), but only
moves: >-
  mov(?:e[sd]?|ing), go(?:es|ing)?, went, choos(?:es?|ing), chose, play(?:s|ed|ing)?, act(?:s|ed|ing)?, decid(?:e[sd]?|ing),
  pick(?:s|ed|ing)?, announc(?:e[sd]?|ing), sets?, setting, commit(?:s|ted|ting)?, mak(?:es?|ing), select(?:s|ed|ing)?
# Words without which a sentence gives no order of moves.
order: >-
  first, second, before, after\w*, then, next, later, earlier, already, observ\w+, see(?:s|n|ing)?, saw, watch\w*, learn\w*,
  know\w*, told, informed, sequen\w+, lead(?:s|er)?, follower, follows(?![:.]| ?$), commit\w*, respon(?:ds?|ding), react\w*,
  turns?, tells?, peeks?, reveal\w*, in advance, in (?:full )?view, last word, stackelberg, announc\w+, head start, stages?, perfect information, dynamic
supposing: >-
  suppose, supposing, now, what if, imagine, assume, assuming, would, were, instead, if
# What payoffs are counted in, whatever the story.
money: >-
  dollars?, bucks, rupees?, euros?, pounds?, cents?, pence, paise, points?, units?, utils?, tokens?, coins?, chips?, credits?,
  millions?, thousands?, billions?, lakhs?, crores?, percent, per
period: >-
  years?, months?, weeks?, days?, seasons?, quarters?, decades?
studied: >-
  charted, studied, analy[sz]ed, logged, tracked, sampled, surveyed, polled, interviewed, filmed, reviewed, examined
# Words about the exercise, not about its game.
coursework: >-
  quiz, exam(?:ination)?, homework, assignment, problem set, worksheet, due (?:on|by|at|[0-9]+|\w+day), deadline,
  late (?:work|submissions?), submi(?:t|ssion)\w*, (?:wrong|correct|each|your) answers?, (?:each|this|all|any) questions?,
  (?:partial|full|extra) credit, (?:all|your) work(?:ing)?, negative marking, max(?:imum)?\.? marks, source(?=:), adapted from, edition, calculators?, lecture notes
correction: >-
  misprint\w*, typo\w*, errat\w+, correction, corrected, mistake\w*, wrongly, incorrect\w*, should (?:read|have been),
  (?:with|have) the opposite signs?, wrong signs?, (?:forgot|missed|skipped|(?:removed|dropped)(?= a )) \w+(?: \w+)? (?:row|column),
  swapped, transposed, reversed, interchanged, omitted, left out, not (?:shown|listed|included), out of date
# What somebody does in solving a game.
works: >-
  set, said, put, used?, did, keep, kept, equated?, plugged, drew, graphed, plotted, checked, worked, ran, answered, chose, picked,
  thought, assumed, expected, underlined, circled, eliminated, crossed, deleted, removed, started, ended, obtain(?:ed)?
# Words of a sentence that is about the answer, not about the game.
solution: >-
  equilibri\w+, dominant strateg\w+, saddle point, optimal (?:mix\w*|strateg\w+), maximin, minimax, value of the game
# Taking a strategy out of the game.
remove: >-
  ignore, delete, remove, drop, omit, exclude, disregard, discard, leave out, strike out
removing: >-
  ignoring, deleting, removing, dropping, omitting, excluding, disregarding, discarding, leaving out, striking out
removed: >-
  ignored, deleted, removed, dropped, excluded, disregarded, discarded, struck out, abandoned, discontinued
# What sets some entries apart on the page.
typeface: >-
  bold(?:face)?, italics?, red, shaded, circled, underlined, starred, highlighted
charge: >-
  fees?, tax\w*, bonus(?:es)?, subsid\w+, surcharge, levy, commission, rebate, bribe, entry, entries, cells?
adjustment: >-
  fees?, tax(?:es|ed)?, bonus(?:es)?, subsid(?:y|ies) of, surcharge, levy, commission, fined?, penalty of, rebate, bribe,
  doubled?, doubles, halved, tripled?, multipl(?:y|ied), subtract\w*, deduct\w*, add(?:ed|s|ing)?(?! up), in addition, extra,
  additional(?:ly)?, on top, side payment, excludes?, excluding, do(?:es)? not include, changed?, changes, replaced?,
  increased?, increases, reduced, decreased?, rises?, falls?, raised, actually, instead, except, should be, also,
  plus, more, less, further
restriction: >-
  (?:cannot|can't|can not|may not|must not|no longer|never|not allowed to|unable to|refuses to) (?:be )?(?:use|play|cho|pick|select|adopt)\w*,
  unavailable, not available, (?:can|may|must) no longer(?! (?:talk|speak|communicate|agree|trust)), no longer (?:an? |be )?(?:option|choice|possible|available|allowed|open|offered|appl\w+|holds?|valid|has|have|gets?|earns?|receives?), banned, forbidden, prohibited, ruled out, withdrawn,
  (?:third|fourth|fifth|another|extra|additional|further|new) (?:strategy|option|action|choice|move), third (?:player|firm),
  (?:can|may|could) also(?! be), also has, hand back, gives? back, cares? about(?! (?:only |just )?(?:\w+ )?(?:its|his|her|their) own(?!.* (?:and|but|plus|as well))), sum of (?:both|their), the other's payoff,
  (?:swap|exchange|pool)s? their (?:pay-?offs|winnings|profits|proceeds|earnings), comes? out of what,
  (?:gives?|donates?|pays?|loses?|keeps?) (?:only )?(?:a (?:third|quarter|fifth|tenth|share|part)|half|part) of
link: if, when, then, while, respectively, whereas, otherwise
