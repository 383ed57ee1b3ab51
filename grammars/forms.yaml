# Forms of words that are needed before a sentence has its tags, or inside hyphenated words.

abbreviations:
  # A full stop after one of these leaves the sentence open
  leading: [rs, re, mr, mrs, ms, dr, st, vs, v, pvt, prof, approx, prob, resp, ex, q, "no"]
  # So does a line break after that full stop
  never-last: [rs, re, mr, mrs, ms, dr, st, pvt]
  # A full stop after one of these may end the sentence too
  trailing: [ltd, co, inc, corp, bros, etc, cr]
  # It does before a capital, or before one of these words
  before-a-sentence: [if, when, each, the, both, they, find, write, in]
  # The commas around these part nothing: "Allied Kitchens, Ltd., makes". Only the first list has capitals.
  after-a-comma: [Ltd, Inc, LLC]
  before-a-comma: [ltd, inc]

# What is left of "won't" and "can't" without "n't", and contractions that have lost their apostrophe
contractions: {wo: will, ca: can, doesnt: not, dont: not, isnt: not, wont: not}

bullets:
  # With a number, they head a part: "Case 2:"
  headings: [q, question, problem, exercise, ex, example, case, part, scenario, outcome, situation]
  # After "(a)" in mid-line, they show that a part starts: "(a) find the value"
  openers: [if, when, find, what, is, does, how, which, suppose, write, solve, draw]
  # At the end of a line, they lead to a numbered list, and not to an amount
  before-a-list: [and, or, are, is]
  # They start a new case after an empty line, even in lower case
  conditions: [if, when]

# Words that are their own lemma: "left" is a side, not a form of "leave"
own-lemmas: [left, ground]
# Words that do not match the vocabulary's phrases with "be"
tagged-as-written: [is, are]
irregular-plurals: [children, men, women, people]
# They all have the stem "not": "non-cooperation", "no entry"
denials: [not, "no", non, n't, without, never, cannot]
# The pronouns of a story's teller and hearer
persons: {you: you, your: you, yourself: you, yours: you, i: i, me: i, my: i, mine: i}
