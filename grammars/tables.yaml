# Closed classes of words for reading tables. Each is a comma-separated list of regular expressions.

# What is called "... A" or "... 2" when it is a player.
role: >-
  players?, firms?, compan(?:y|ies), teams?, countr(?:y|ies), nations?, prisoners?, suspects?, persons?, agents?,
  part(?:y|ies), competitors?, candidates?, stores?, arm(?:y|ies), manufacturers?, sellers?, bidders?, drivers?
caption: >-
  table, figure, fig, exhibit, question, problem, exercise, example, chapter, section, page, unit, homework,
  assignment, quiz, worksheet, marks, part, paper, lecture, set, sheet, week, case
# Headings that stand beside a player's name or in the corner, and name nobody.
choice: >-
  strateg(?:y|ies), choices?, options?, actions?, moves?, decisions?, plays?, chooses, alternatives?, picks?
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

# Headings of a row or column that is no strategy.
summary: >-
  prob(?:abilit(?:y|ies))?, totals?, sum, mean, supply, demand, oddments?, requirements?, availability, expected \w+

table: >-
  tables?, matri(?:x|ces), bi-?matrix, grid, array, entry, entries, cells?, figures?, numbers?, values, amounts?,
  below, above, following, follows, shown, listed, tabulated, box, pay[- ]?offs, outcomes
game: >-
  games?, pay[- ]?offs?, strateg\w+, players?, saddle, equilibri\w+, nash, domina\w+, domine\w+, (?:zero|constant)[- ]?sum,
  minimax, maximin, play(?:s|ed|ing)?, compet\w+, rivals?, opponents?, dilemma, collu\w+, duopol\w+, oligopol\w+,
  best (?:response|repl)\w+, contest, simultaneous\w*, bi-?matrix
two-sided: >-
  (?:zero|constant)[- ]?sum, saddle, nash, equilibri\w+, two[- ](?:person|player), value of the game, opponents?
one-sided: >-
  transportation (?:problem|costs?|table|model), assignment (?:problem|model), hungarian, vogel'?s?, north[- ]?west corner,
  basic feasible, states? of nature, hurwicz, laplace, regret, maximax, emv, evpi, expected monetary, transition matrix,
  markov, travell?ing sales\w+, determinant, eigen\w+, inverse of, chi[- ]square, to be assigned, optimal assignment,
  comparative advantage, opportunity loss

gain: >-
  pay[- ]?offs?, pay-?outs?, gains?, profits?, winnings, earnings, returns?, rewards?, utilit(?:y|ies), utils, revenues?,
  advantage, benefits?, scores?, points, shares?, income, receipts, chances?, probabilit(?:y|ies), success, sales, wins,
  surplus, savings?, satisfaction, happiness
loss: >-
  loss(?:es)?, costs?, fines?, penalt(?:y|ies), damages?, casualties, expenses?, expenditures?, outlays?, disutilit\w+,
  debts?, bills?, deaths, delays?, harm, pain, errors, (?:travel|waiting|journey|commuting) times?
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
loses: >-
  loses?, lost, pays?, paid, owes?, concedes?, conceded, spends?, forfeits?, suffers?, incurs?, serves?, gives? up
ask: >-
  find, solve, determine, calculate, compute, obtain, derive, write, state, show, verify, explain, identify, give, list,
  use, using, apply, reduce, draw, sketch, formulate, construct, set up, work out, decide, discuss, describe, justify,
  prove, check, what, which, how, why, who, does, do, is, are, can, will (?:the|they|either|both|there), would, should, has, locate, mark (?:the|each|all|any), circle,
  convert, express, evaluate, say, compare, indicate, fill, complete, rewrite, represent, hence, analy[sz]e
supposing: >-
  suppose, supposing, now, what if, imagine, assume, assuming, would, were, instead, if
# Words that may change a table's numbers whether or not an amount follows.
correction: >-
  misprint\w*, typo\w*, errat\w+, correction, corrected, mistake\w*, wrongly, incorrect\w*, should (?:read|have been),
  (?:with|have) the (?:opposite|wrong) signs?, swapped, transposed, reversed, interchanged, omitted, left out, not (?:shown|listed|included), out of date
adjustment: >-
  fees?, tax(?:es|ed)?, bonus(?:es)?, subsid(?:y|ies) of, surcharge, levy, commission, fined?, penalty of, rebate, bribe,
  doubled?, doubles, halved, tripled?, multipl(?:y|ied), subtract\w*, deduct\w*, add(?:ed|s|ing)?(?! up), in addition, extra,
  additional(?:ly)?, on top, side payment, excludes?, excluding, do(?:es)? not include, changed?, changes, replaced?,
  increased?, increases, reduced, decreased?, rises?, falls?, raised, actually, instead, except, should be, also,
  plus, more, less, further
restriction: >-
  (?:cannot|can't|can not|may not|must not|no longer|never|not allowed to|unable to|refuses to) (?:be )?(?:use|play|cho|pick|select|adopt)\w*,
  unavailable, not available, no longer, banned, forbidden, prohibited, ruled out, withdrawn,
  (?:third|fourth|fifth|another|extra|additional|further|new) (?:strategy|option|action|choice|move), third (?:player|firm),
  (?:can|may|could) also(?! be), also has, hand back, gives? back, cares? about, sum of (?:both|their), the other's payoff
