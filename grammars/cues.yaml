# Patterns for spaCy's span ruler. Each label has its phrases, which match in any inflection and letter case.
# They are the words of games in general, never of a topic. The fitted weights learn all other words from examples.

# Clauses
IF: if, when, whenever, should, in case, in the event, provided, suppose, supposing, assume, where, given that, whoever
ELSE: otherwise, else, if not, any other, all other, every other, remaining, other case, other outcome, other combination,
  failing that
EXCEPT: except, unless, apart from, save that, exception, other than, excluding
BUT: but, while, whereas, whilst, however, although, though, yet, meanwhile, conversely, on the other hand, in contrast
AGAINST: against, versus, vs, v, meet, face, paired with, followed by
REGARDLESS: regardless, whatever, no matter, irrespective, whichever, either way, whether or not, in either case, in any case
RESPECTIVELY: respectively, in that order, according as
MIRROR: vice versa, reverse, other way round, other way around, opposite case, opposite situation, swap, mirror, converse
SYMMETRIC: symmetric, symmetrical, symmetrically, symmetry
NOT: not, no, never, without, neither, nobody, none, no one, non, nor, refuse, decline, refrain, fail, abstain
LIKEWISE: too, also, as well, likewise, so do, do the same, follow suit, similarly

# Who
HE: he, him, his, himself
SHE: she, her, hers, herself
IT: it, its, itself
THEY: they, them, their, theirs, themselves
BOTH: both, each, apiece, all, everyone, everybody, two of them, neither, nobody, no one
ONLY: only, alone, just, sole, lone, exactly, unilaterally
OTHER: other, rival, opponent, competitor, partner, adversary
WINNER: winner, victor
LOSER: loser

# Choosing
CHOOSE: choose, pick, select, decide, play, opt, adopt, use, show, write, call, name, announce, set
OFFER: can, may, must, either, whether, option, strategy, choice, alternative, action, between

# Payoffs
GAIN: win, gain, earn, profit, collect, pocket, net, save, capture, reward, prize, benefit, bonus, revenue, winnings,
  better off, ahead, advantage, enjoy, clear, up, lead
GET: get, receive, obtain, have, make, score, give, yield, leave, take, keep, end up, bring, worth, see, award, fetch, result in
PAYOFF: payoff, pay off, utility, util, payout, fitness, satisfaction, happiness, enjoyment, welfare, surplus, return
LOSE: lose, loss, forfeit, worse off, behind, suffer, deficit, incur, down, out of pocket, in the red, poorer, forgo, disadvantage, trail, give up, concede, be out
PAY: pay, owe, payment, hand over, hand, transfer
RISE: rise, increase, go up, grow, improve, boost
FALL: fall, decrease, drop, decline, go down, reduce, reduction, shrink
HARM: prison, jail, gaol, sentence, imprisonment, behind bars, serve, fine, fined, penalty, cost, damage, delay,
  punishment, detention, suspension, suspend, expense, spend, waste, wait, casualty
GOOD: point, unit, share, money, dollar, token, chip, coin, customer, sale, vote, seat, mark, income, chance, probability,
  shilling, peso, franc, crown, dinar, yuan, taka, naira, rand
NOTHING: nothing, zero, nil, break even, free, draw, tie, no payment, no money, stalemate
UNCHANGED: unchanged, unaffected, no change, no effect, stay the same, remain the same, as before, same as before,
  not change, no better or worse
SPLIT: split, share, divide, equally, evenly
PROPORTION: proportion, proportional, proportionally, pro rata
PER: per, for each, for every
HEDGE: next to, virtually, practically, about, approximately, approx, roughly, around, nearly, almost, up to, or so, at least, at most, more than, less than,
  over, under, or more, or less, somewhere, perhaps, maybe, possibly, such as, etc
ADJUST: fee, tax, subsidy, bonus, extra, additional, in addition, on top, plus, minus, deduct, subtract, refund, commission,
  charge, gross, stake, ante, endowment, hand back, get back
BEST: best, favourite, favorite, most, top, ideal, highest, above all
WORST: worst, least, last, bottom, lowest
FAIR: fair, equal, equally, even, evenly
ODDS: probability, prob, chance, likelihood, likely, random, randomly, nature, toss, flip, lottery

# What the payoffs mean
ZEROSUM: zero sum, strictly competitive, gain is the other, loss is the other, at the expense, from the other, loss of the other
CONSTANT: constant sum, fixed sum
STRICT: zero sum, strictly competitive, gain is the other, loss of the other
SAMEPAY: same for both, same for the other, same payoff, payoff are the same, get the same, identical payoff, common payoff, common interest, non zero sum,
  not zero sum, not a zero sum, nonzero sum, general sum, variable sum
FEWER: keep down, shortest, shorter the better, smaller the better, fewer being better, lower being better, as few, as low, as short,
  lower is better, less is better, fewer is better, smaller is better, minimise, minimize, as few as, as little as,
  as short as, as low as, lower the better, fewer the better, figure are cost, number are cost, payoff are cost
MORE: higher is better, more is better, bigger is better, larger is better, maximise, maximize, as many as possible,
  as much as possible, compete for, more the better, fight over, compete over

# The order of moves
ATONCE: simultaneous, simultaneously, at the same time, at once, independently, secretly, in secret, sealed, separately,
  same moment, same instant
INTURN: come second, move first, go first, choose first, decide first, play first, move second, go second, first mover, sequential,
  sequentially, in turn, take turns, one after the other, leader, follower, stage, precede
LATER: respond, reply, react, first, then, after, afterwards, before, next, later, subsequently, once, earlier, already, finally
SEE: in the dark, kept secret, idea, ignorant, unaware, see, observe, learn, know, watch, hear, tell, inform, check, look, public, reveal, aware, notice, find out

# Rules: the terminals of phrases.lark
SAME: same, match, equal, alike, identical, agree, coincide, tie, correct, correctly, guess right, be right, find, catch,
  coordinate, meet, like
DIFFERENT: different, differ, differently, mismatch, unlike, unequal, disagree, wrong, wrongly, incorrect, incorrectly,
  opposite, miss, unmatched, miscoordinate, apart
SUM: sum, total, addition, add up, add, combined, together, in all
PRODUCT: product, multiplication
DIFFERENCE: difference, gap, margin, distance
AVERAGE: average, mean
ODD: odd
EVEN: even
PARITY: parity
MULTIPLE: multiple of, divisible by
HIGHER: higher, larger, greater, bigger, more, highest, largest, greatest, biggest, most, exceed, above, outbid, maximum, max,
  longer, later, over, dearer, beyond, >
LOWER: lower, smaller, less, fewer, lesser, lowest, smallest, least, below, under, cheaper, cheapest, undercut, minimum, min,
  shorter, earlier, underbid, fall short, <
ATLEAST: at least, reach, no lower than, no less than, not less than, greater than or equal to, more than or equal to, ≥, > =
ATMOST: at most, no more than, not more than, not exceed, less than or equal to, ≤, < =
ORMORE: or more, or higher, or above, or greater, or over
ORLESS: or less, or lower, or below, or fewer, or under
PLUS: plus, +
MINUS: minus, less, -, –
TIMES: times, ×, *, multiplied by
OVER: divided by, /
CONSECUTIVE: consecutive, adjacent
WITHIN: within
POWER: to the power, raised to
TWICE: twice, double
THRICE: thrice, triple, treble
SQUARE: square of, square
NUMBER: number, bid, price, choice, card, coin, value, digit, integer, finger, claim, effort, quantity, output, contribution,
  request, offer, demand, quote, amount, stake
BETWEEN: between

# For the checks in doubts.py
WHOLE: whole, integer, integral
UNCOUNTED: continuum, real, any, continuous, anywhere, interval
LEVEL: earn, make, have
PERCENT: percent, percentage, per cent, share, out of 100, hundred
OUTLAY: cost, invest, investment, contribute, contribution, stake, bid, bidder, spend, deposit, fee, deduct, subtract, tax
NET: after, net of, net, including, include, already, allowing, no cost
OPEN: such as, including, for example, for instance, among others, etc, and so on
LISTED: first letter, first number, first entry, first figure, first payoff, written first, listed first, given first, shown first,
  come first, payoff first, profit first, in the order
TREE: sequential, subgame, backward induction, backwards induction, rollback, game tree, extensive form
CHANGE: reduction, of its, of his, of her, added, taken off, knocked off, extra, additional, on top
BOUND: below, above, maximum, minimum, excess, anything but, at best, at worst, <, >, ≤, ≥
JOINTLY: between them, in total, together, in all, combined, joint, jointly
CEASE: stop, cease, drop, quit, no longer, abandon, give up
DENIAL: not, never, no longer, fail to, false, neither player
PROVISO: if, ( when, provided, unless, as long as, assuming, except on, only in, only when, only on
FIGURES: payoff, these figure, the number, these amount, the amount, higher number, winnings, proceeds, all this, commission,
  anything
CHARGE: surcharge, overhead, commission, taxed
UNSEEN: in the dark, unaware, ignorant, no idea, kept secret
WHATIF: suppose, now, would, instead, imagine, hint, my, answer, solution
SOMETIMES: half of the time, half the time, sometimes, occasionally, permitting
NIL: cancel, wash, stand off, standoff, level, push, empty, release, let off, walk, cover, scoreless, deadlock, status quo,
  lot, coin, unpunished, go home, anything, balance, as they are, stay as, stay put
OTHERWISE: are different, is different, swap
WINS: beat, defeat, trump, overcome, catch
TALLY: score
YIELD: sell, attract, harvest
PENALTY: dock, fine, fined, penalty, penalise, penalize, tax
SIGHT: know, peek, view, advance, publicly, respond, see, observe, learn, watch, hear, tell, inform, check, public, before, after, already
