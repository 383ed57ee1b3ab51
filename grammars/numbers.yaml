# The words of numbers and amounts. They match in lower case.

# Numerals
small: {
  zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19}
tens: {twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
parts: {
  half: 2, halves: 2, third: 3, quarter: 4, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
  eleventh: 11, twelfth: 12, sixteenth: 16, twentieth: 20, hundredth: 100, thousandth: 1000}
# "twice the sum", "the fund is doubled", by lemma
multipliers: {twice: 2, double: 2, thrice: 3, triple: 3, treble: 3}
# What stands for one before a part, a scale or a unit: "a third of", "a million", "an hour"
articles: [a, an]

ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9}
ordinal-endings: [st, nd, rd, th]

# Before a number
signs: {"-": -1, minus: -1, negative: -1, "+": 1, plus: 1}
# The words after which "- 4" is negative, and no dash
before-a-loose-sign: ["(", ",", "=", is, are, of, gets, get, and]
currency-signs: {$: $, £: £, €: €, ₹: ₹, ¥: ¥, rs: ₹, re: ₹, inr: ₹, usd: $, gbp: £, eur: €}

# After a number. These may end in "s".
scales: {
  hundred: 100, thousand: 1_000, lakh: 100_000, million: 1_000_000, crore: 10_000_000, billion: 1_000_000_000,
  trillion: 1_000_000_000_000}
short-scales: {k: thousand, lac: lakh, m: million, mn: million, mil: million, cr: crore, bn: billion}
# Only where they touch a sum of money: "$2b"
glued-scales: {b: billion, l: lakh}
currencies: {dollar: $, buck: $, pound: £, euro: €, rupee: ₹, yen: ¥}
hundredths: {
  "%": "%", percent: "%", percentage: "%", pc: "%", cent: cents, ¢: cents, paise: paise, paisa: paise, pence: pence}
# Only where they touch the number: "50p"
glued-hundredths: {p: pence, c: cents}
# How many of each make a year
times: {year: 1, yr: 1, month: 12, week: 365/7, day: 365, hour: 8_760, minute: 525_600}

# In cents
coins: {penny: 1, nickel: 5, dime: 10, quarter: 25}
