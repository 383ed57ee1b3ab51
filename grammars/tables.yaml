# The words of tables. They are those of games, money and layout in general, never of a topic.

# What tells a label from a caption or from prose. Each class is a list of regular expressions, parted by ", ".
layout:
  # What is called "... A" or "... 2" when it is a player
  role: >-
    players?, firms?, compan(?:y|ies), teams?, countr(?:y|ies), nations?, prisoners?, suspects?, persons?, agents?,
    part(?:y|ies), competitors?, candidates?, stores?, arm(?:y|ies), manufacturers?, sellers?, bidders?, drivers?,
    choosers?
  seat: row player, (?<=\()col(?:umn)?s?(?=\))
  side: rows?, col(?:umn)?s?
  # Headings that stand beside a name or in the corner, and name nobody
  choice: >-
    strateg(?:y|ies), plans?, choices?, options?, actions?, moves?, decisions?, plays, chooses, alternatives?, picks, pricing,
    guesses, expects, selects, decides
  chooses: chooses, picks, plays, selects, (?:(?<=you )|(?<=they ))(?:choose|pick|play)
  # What comes before a list of strategies
  offers: rows?, index, col(?:umn)?s?, has, choos\w+, picks?, choices, strategies, (?<=')s(?= are), options, against, between, either, can (?:each )?\w+
  # Words of the exercise, which no label or name holds
  about: >-
    games?, pay[- ]?offs?, matri(?:x|ces), arrays?, tables?, figure, fig, exhibit, questions?, problem, exercise, example, chapter,
    section, page, unit, homework, assignment, quiz(?= \d), worksheet, marks, lecture, slide, solve, find, following, below,
    equilibri\w+, nash, saddle, zero-sum, dominance, profits?, entries, given, answer, solution, hint, note, source,
    winnings, gains, losses, costs, millions?, thousands?, lakhs?, q\.\d*
  # What strategies are called in any game, and players are not
  label: >-
    left, right, up, down, top, bottom, middle, cent(?:er|re), high, low, medium, mid, large, small, big, yes, no, not,
    in, out, north, south, east, west, heads?, tails?, don't, do, early, late, enter, stay
  function: >-
    an?, the, and, or, but, of, to, for, with, by, at, from, is, are, was, be, as, if, when, then, than, that, which,
    while, where, against, has, have, this, these, it, its, their, each, both, not, don't, do, gets?, wins?, earns?, pays?
  footer: >-
    page \d+(?: of \d+)?, P\.T\.O\.?, turn over
  short-form: (?:bros|corp|inc|ltd|prof|mrs|adv|dept)\.
  margin: >-
    (?:row|col(?:umn)?)\.? ?(?:min|max)(?:im(?:um|a|ums))?\.?, (?:min|max)(?:im(?:um|a))?\.? (?:of|in) (?:each |the )?(?:row|col(?:umn)?)s?,
    (?:row |column )?worst(?: (?:case|outcome|result|pay-?off)s?)?(?: for \w+(?: [A-Z\d]\b)?)?, security levels?
  working: oddments?, prob(?:abilit(?:y|ies))?, ev, expected (?:value|pay-?off|gain)s?
  extreme: (?:min|max)im(?:um|a), min, max, maximin, minimax
  # Headings of a table of data, and of a row or column that is no strategy
  measure: >-
    prices?, quantit(?:y|ies), costs?, revenues?, profits?, pay-?offs?, outputs?, utility, capacity, frequency, year, sales
  summary: >-
    (?:row |column |grand )?(?:totals?|sums?), prob(?:\.|abilit(?:y|ies))?, supply, demand, requirements?,
    availability, expected \w+, emv, notes?, remarks?, comments?
  period: jan(?:uary)?, feb(?:ruary)?, mon(?:day)?, tue(?:sday)?, (?:19|20)\d\d
  # What is said of a game, and not of data or of one person's problem
  game: >-
    (?:the|this|that|following|a|matrix|person|player) (?:\S+ )?game, nash, dominan\w+, dominated, minimax, maximin,
    (?:pure|mixed|optimal|optimum|best) strategies, (?:pure|mixed)[- ]strategy, (?:each|both|two|row|column) players?, game value,
    opponent, adversary, best (?:response|repl)\w*, equilibria, randomi[sz]e, compete, pay-?offs?(?!.*probabilit)
  # These may be strategies too; the numbers tell
  overall: all, overall, (?:row |column )?(?:averages?|avg|means?), net, combined, both, together
  # What a cell may count, after its number
  counted: points?, pts, units?, utils?, seats?, votes?
  kind-of-amount: (?:in |of )?profits?, loss, (?:in|of) (?:prison|jail)
  stand-in: \?+, -+, _+, \.\.\.+, …, n/a, tb[acd], nan, null, \[\w*\]
  gains: >-
    wins?, won, gains?, gets?, receives?, earns?, scores?, makes?, nets?, takes?, serves?, profit
  loses: loses?, loss, lost, pays?
  draw: draw, tie, nothing, nil, no payment
  # What a mark in a cell is said to mean
  results-key: W ?(?:=|:|for|is|means) ?(?:a )?win
  dash-key: (?:dash(?:es)?|hyphens?|-\W?) ?(?:=|means?|is|are|stands? for|denotes?|indicates?) ?(?:a )?(?:zero|0|nil|nothing|no \w+)
  # Before a number, and after it: words that make it something other than the payoff
  hedge: >-
    over, under, about, around, almost, nearly, roughly, approx(?:imately|\.)?, perhaps, maybe, up to, at (?:least|most),
    (?:more|less|fewer|greater) than, minus, twice, [<>≤≥~≈±]
  qualifier: >-
    (?-i:or) (?:more|less|so|fewer|higher|lower|-?\d\S*), at (?:least|most|best|worst), less, minus, plus, times, to \S*\d\S*,
    unless, except, approx(?:imately)?, (?:before|after) (?:tax|costs?)
  # Words without which lists of numbers are not taken for rows
  tabular: matri(?:x|ces), tables?, rows?, columns, solve, saddle, value of the game
  # What a comma or a stroke means in a cell
  one-number: zero[- ]?sum, saddle, value of (?:the|this) game, matrix game, maximin, minimax, pay-? ?offs? to, gains? (?:of|to)
  two-numbers: >-
    nash, equilibri\w+, bi-?matrix, first (?:number|entry|payoff|figure), listed first, cournot, dominant
  # That there is a second matrix, made from the first; and that two matrices make one game
  second-matrix: transposed?, bi-?matrix, (?-i:[A-Z] ?= ?[A-Z])(?=[\^']|\.?$), (?-i:[A-Z][.^]T), (?-i:Game\(\w+,\s\w)
  paired: players?\d?, payoff matrices, nash, equilibri\w+, (?-i:Game(?=\())
  # Code that changes a matrix after it is given
  reassigned: \w+\[[^\]]+\](?= ?[-+*]?= ?-?\d), (\w+) ?= ?-\1
  stroke: >-
    \w+'s(?: \w+)? ?/ ?\w+'s
  decimal-commas: (?<!no )decimal commas?, decimals? with (?:a )?commas?, commas? (?:is|are|as|marks?|for) (?:a |the )?decimals?
  brackets: brackets?, bracketed, parenthes[ie]s
  score: scores?, scoreline

# Classes of words for the patterns below. A word matches in any inflection.
classes:
  table: >-
    table matrix matrices bimatrix grid array entry cell figure number value amount payoff box spreadsheet below shown
    tabulate pair view
  number: number entry payoff figure value one amount element component digit coordinate profit
  show: show give list represent record indicate denote display contain report summarize summarise describe measure present
  payoff: payoff outcome result
  # What is wanted, and what is not, in any game. Of anything else that a table counts, the user is asked
  good: >-
    gain profit winnings earnings return reward utility util revenue advantage benefit point share income
    chance probability success successfully sale surplus savings satisfaction happiness happy customer client
    audience viewer subscriber
    vote voter seat yield money takings wage salary bonus prize wealth welfare enjoyment enjoy pleasure fitness lead margin
    payout chip proceeds dividend goal receipt turnover percentage
  harm: >-
    loss cost fine penalty damage casualty expense expenditure outlay disutility debt deficit liability delay harm
    prison jail imprisonment sentence deduct regret
  custody: prison jail imprisonment sentence
  # What a table may show, with no word on what is counted
  neutral: >-
    payoff outcome result game situation interaction scenario conflict war rivalry competition contest possibility
    combination choice option decision strategy information preference form dollar rupee euro pound rs $ £ € ₹ million
    thousand lakh crore billion follows follow below above ordinal pair positive negative u detail setup
    consequence data problem table matrix bimatrix
  # What the patterns know for other reasons, and may be wanted or not
  either: year month price increase rise growth difference score time tax fee levy surcharge mistake accident risk uncertainty wait
  fall: fall drop reduction decrease decline cut
  gain: win gain get receive earn score make net collect obtain capture take lure secure attract raise
  succeed: save catch find detect stop block intercept succeed survive escape
  lose: lose pay owe concede spend forfeit suffer incur bear serve surrender
  inflict: inflict cause impose deal do
  choose: choose pick select play decide control use have get take
  move: move go choose play act decide pick announce set commit select
  see: see observe learn watch hear
  small: low lower lowest small smaller smallest few fewer fewest little less least short shorter shortest quickly
  large: high higher highest large larger largest big bigger biggest more most great greater many much
  want: want prefer like aim try seek wish after
  row: row
  column: column col
  option: strategy choice option action move
  alter: double halve triple multiply transpose swap switch interchange reverse
  remove: ignore delete remove drop omit exclude disregard discard
  # Words that open a sentence or take a capital, and name no player
  nobody: >-
    a an the two both each every either neither suppose consider let assume note hint now also so one other it he she they we you
    i his her its their my our your this that these those there here if when then and or but in on at of to for with by from
    as is are what which who how why does do can use using find solve nash pareto stackelberg cournot bertrand rs usd inr
    question problem exercise example figure table q answer refer player firm company true false use careful spe ne lp all
    only some any no yes not after before since because where while however hi hello please thanks given game same following
    prisoner dilemma theory marks unit section part winner loser
  ask: >-
    find solve determine calculate compute obtain derive write state show verify explain identify give list use apply reduce
    draw sketch formulate construct work decide discuss describe justify prove check what which how why who locate circle
    convert express evaluate say compare indicate fill complete rewrite represent analyse analyze combine redo redraw advise
    suggest eliminate mark graph define plot predict report name classify
    comment interpret underline label

# Patterns for spaCy's Matcher. A pattern is a row of slots: `a|b|$class` is one of those words, `x?` is optional, and
# `~3` is up to three plain words. `@` is a player, `#` an amount, `_` a word that is not in this file, `^` the start of a
# sentence. A cue is about its first player. Within one group, the longest of overlapping cues wins, then the first listed.
patterns:
  seats:
    ROWS:
    - "@ $choose|be|on|as|:|=|( on|in? the|a|one? $row player? )?"
    - "( $row player? =|: the? @"
    - "@ , the? $row player ,|.|)|;|and|$choose"
    - "@ , who $choose the|a? $row"
    - "@ 's? $option? $choose|be ~2 down the side"
    - "@ 's $option be? in|on|down|along the? $row|side"
    - "$row player|$option? be|:|=|( the? @"
    - "$row player , the? @"
    - "$row player|firm @"
    - "$row belong to the? @"
    - "@ _? the|a $row"
    - "@ 's $option? label|index|form the $row"
    - "@ , then? $choose the|a $row"
    - "@ $row"
    - "@ 's ~4 vertically"
    - "@ be list|show|name on the left"
    - "@ ,? ~2 by|on|along|down the? $row"
    COLUMNS:
    - "@ $choose|be|on|as|:|=|( on|in? the|a|one? $column player? )?"
    - "@ , the? $column player ,|.|)|;|and|$choose"
    - "@ ( @? ~2 ) the|a $column"
    - "@ , who $choose the|a? $column"
    - "@ 's $option be? in|on|across|along the $column|top"
    - "$column player|$option? be|:|=|( the? @"
    - "$column player|firm , the? @"
    - "$column player|firm @"
    - "$column belong to the? @"
    - "@ _? the|a $column"
    - "@ 's $option? label|index|form the $column"
    - "@ , then? $choose the|a $column"
    - "$column the? @ 's"
    - "@ $column"
    - "@ 's ~4 horizontally"
    - "@ ,? ~2 by|on|along|across the? $column"
    - "@ 's? $option? be? ~1 across|along the top"
    LISTS: ["$row|$column be|:|=|( @ ,|and|or @ ,|and|.|:|^|)"]
  actors:
    RIVALS:
    - "@ and the|a|an|its|her|his? @ be|each|both|must|can|play|compete|choose|pick|decide|have|simultaneously|_|set|face"
    - "between|for|: the|a|an? @ and the|a|an? @"
    - ", @ and @ ,|."
    - "@ 's and the? @ 's"
    - "@ choose|decide|pick ~8 and|while the @"
    - "@ against|vs|versus|face|play|from the|a|an? @"
    - "@ ~1 the? @ as ~2 opponent|rival|adversary"
    - "she|he|against play|face @"
    - "$gain|$lose|$good|$harm from|to @"
    - "game|compete|play with|against the|a|an? @"
    - "(|[ @ ,|/|; @ )|]"
    - "( @ , @ , @ )"
    - "( @ 's ~2 ,|/ @ 's"
  acts:
    ACTS:
    - "@ can|may|must|then|first|also? choose|pick|decide|select|guess|try|want|maximize|minimize|$see|$lose"
    - "@ have|command|own #"
    - "@ $want to maximize|minimize"
    - "@ $gain|$lose ~1 from|to|off? the? @"
    - "@ 's ~1 $payoff|$good|$harm|$option|average"
    - "$payoff|$good|$harm|matrix|table be? to|for|of the? @"
    - "$gain|$lose by the? @"
    - "against|favour|favor the? @"
    - "@ can|may|whether"
    - "@ 's perspective|viewpoint|point|side"
    - "@ $gain|$lose|first"
    - "$gain|$lose|$good|$harm ~1 from|to the? @"

  # Whose gain a single number is
  direction:
    NOBODY:
    - "@ $lose exactly? the same"
    - "@ $lose|$gain exactly? what|whatever ~2 @? $gain|$lose"
    - "@|one 's $good be ~1 @|other 's loss"
    - "@|one 's loss be ~1 @|other 's $good"
    - "one ~1 's $good be ~2 's loss"
    - "what|whatever one ~1 $gain|$lose ,? the other ~1 $gain|$lose"
    - "( the? rival|opponent|other 's loss"
    - "loss|gain of one ~1 be ~1 loss|gain of"
    GAINS:
    - "@ 's ~3 $payoff|$good|matrix|table|score|average|perspective|viewpoint|favour|favor"
    - "from @ 's side"
    - "@ 's point of view"
    - "favour|favor the? @"
    - "in term of the? @"
    - "$good , ~2 , to|for the? @"
    - "@ 's $harm savings"
    - "@ 's $payoff|$good equal|be this|that $harm"
    - "@ 's $good and|or|/ loss"
    - "$payoff|$good|matrix|favour|favor|perspective|score ~2 to|for|of the? @"
    - "$good in|of ~3 to|for the? @"
    - "gain and|or|/ loss to|for|of the? @"
    - "$payoff|number|entry be @ 's"
    - "@ ~3 $gain"
    - "probability|chance|percentage (? ~1 )? ~5 @ $succeed"
    - "$good ~3 ( ~1 , ~5 ) for the? @"
    - "$good|_ (? ~3 )? who _|choose|pick|prefer|watch|go to|for|from? the? @"
    - "win|victory for the? @"
    - "@ be ahead|pay|owe"
    - "@ be better off"
    - "@ beat|lead"
    - "$gain|$inflict by the? @"
    - "$harm that? the? @ $inflict|avoid"
    - "$harm $inflict by the? @"
    - "probability|chance of ~2 by the? @"
    - "pay|go|switch|move|payment ~1 to the? @"
    - "$fall in|of the? @ 's ~1 $harm"
    LOSES:
    - "@ 's ~3 $harm|$fall|pocket"
    - "@ 's ~2 $harm point"
    - "@ 's $payoff|number|entry|figure be ~2 $harm"
    - "$harm ~1 to|for|of|on the? @"
    - "@ ~3 $lose"
    - "@ ~2 hand|give over|away|up"
    - "@ ~3 give|hand|transfer|send to? the? @"
    - "@ be charge|behind"
    - "@ be worse off"
    - "@ be out of pocket"
    - "$lose|$harm|payment make? by the? @"
    - "give up by the? @"
    - "$fall in|of the? @ 's ~2 $good"
    - "payment|switch|flow|move|transfer|$gain ~2 from|off the? @"
    - "$payoff|$table ~2 from the? @ to"
    - "leave|score against? the? @"
    - "minus @ 's _|score|$good"
    - "at the expense of the? @"
    HARM: ["$harm", "each|they|both|_|$good|amount|number ~2 $lose", "$fall in ~3 $good", "$either ~1 owe|pay", "$harm point", "$harm impose on each|@", "point $lose|deduct"]
    PROFIT: [gain|profit|winnings|return, $good matrix|table]
    GOOD: ["$good", "_ gain on|in|per|.", "$fall in ~3 $harm", "$harm savings", "net|after|above|minus|less ~2 $harm", "$good and|or|/|( loss"]
    # A harm that may be somebody else's, or no harm: "the damage each inflicts", "weight loss"
    UNCLEAR:
    - "$harm ~3 inflict|cause|impose|deal|award|avoid|save|recover|collect"
    - "off ~2 $harm"
    - "'s _ loss"
    - "here|below be the ~2 $either"
    - "$harm $fall"
    - "@ 's? year|month|minute|hour|day ,|)"
    - "$fall in|of ~3 $harm , in"
    NOTHING:
    - saddle point
    - "= loss|lose"
    - "payoff be pay ."
    - "@ ~1 $gain the rest|remainder|other"
    - "rest|remainder ~1 go to the? @"
    - "expect $payoff|$good to|for|of the? @ in"
    - "greatest|maximum|worst loss"
    - "$harm of? #"
    - "pay attention"
    - "$harm be zero"
    - "no|same ~1 $harm"
  aims:
    LOW:
    - "@ ~4 minimize ~2 $table|it|them|result|:|.|,|and|)"
    - "@ ( minimize"
    - "@ minimize @ 's own"
    - "@ $want ~5 $small"
    - "@ ~3 hold|keep down"
    - "@ hate|dislike|fear $large"
    - "$small ~2 be good|better for the? @"
    - "$large ~2 be bad|worse for the? @"
    - "the $large the $number , the worse ~2 for the? @"
    HIGH:
    - "@ ~4 maximize ~2 $table|it|them|result|:|.|,|and|)"
    - "@ ( maximize"
    - "@ ~4 maximize ~2 $harm"
    - "@ maximize while|but"
    - "@ be? $want ~5 $large"
    - "@ want to score"
    - "$large ~2 be good|better for the? @"
    - "the $large the $number , the _|better @ be"
    LESS:
    - "$small ~2 be|mean|= ~1 better|best|good|prefer"
    - "$small the better"
    - "first|1st|st =|be|mean the? best"
    - "$small score|$number win"
    - "each|both|they ~3 $want ~6 $small"
    - "each|both|they ~4 minimize"
    - "each|both|they ~5 keep|hold ~3 down|$small"
    - "each|both|they ~6 avoid $large $number"
    - "as $small ~2 as possible"
    MORE:
    - "$large ~2 be|mean|= ~1 better|best|good|prefer"
    - "$large the better"
    - "each|both|they ~3 $want ~6 $large"
    - "each|both|they ~4 maximize"
    WORST: ["# (|=|be|mean? the? worst"]
    BEST: ["# (|=|be|mean? the? best|favourite|favorite|top", "# (|=|be|mean? the? most prefer|like|favour|favor|desire|want"]
  describing:
    SHOWS:
    - "table|matrix|grid|bimatrix|spreadsheet|cell|box|entry|number|figure|value|payoff ~3 $show"
    - "entry|number|figure|value|payoff below|above|show? be|:|="
    - each cell|box have|hold
    - care ~1 about
    - "treat|regard|interpret the $table as"
    SHOWN: ["be ~1 show|tabulate|give|list|record|summarize|summarise", "be as? below|follow", be as under]
  # An owner who is neither player, and something that one player does to the other
  unread: {STRANGER: ["the _|firm|company 's ~2 $harm|$good|$payoff", "payoff|gain|loss to|of the _ .|:"], BETWEEN: ["what|much|many|amount|number ~4 @ ~4 @"]}
  # A harm that its owner may deal or suffer
  dealt:
    EITHER:
    - minimize player
    - "damage|harm|casualty for|by|from the? @"
    - "@ 's ~1 damage ,|.|(|against|per"
    - "percentage|proportion|fraction|probability|chance|share of @ 's ~2 that|who|which"
    - "@ 's _ rate|probability|chance"
  # What is counted, where no word says that it is wanted
  valued: {VALUED: ["$good|$harm|payoff"]}
  counting:
    MEASURE:
    - "^ expect|average|total|number|amount of? _"
    - "^ _ ~2 of|for|by|, (? @ ,|and|then @ )? .|:"
    - "(|in minute|hour|day|second|week )|.|,|:"
    - "^ minute|hour|day|week of|in|_"
    - "_|they|be|each rank|ranking the|of|.|:"
  units: {UNITS: ["^ expect|average|total? $good|$harm to|for|of the? @", "here|below be the ~2 $either|$harm", "^ the|all? ~1 $good|$harm ~2 be? in|(", "@ 's be? list|write|show|give first"]}
  table: {TABLE: ["$table", these be, "^ they|those|all|here be"]}
  negative: {NEGATIVE: [negative, minus sign|mean|indicate|show|denote|figure|number|entry|value, a minus, in bracket|parenthesis|parentheses|red|bold|italic]}
  placing: {PLACES: [cell|pair|order|first|second|bracket|parenthesis|comma, "( _|a|# , _|# )"]}
  aside: {ASIDE: [be|from|here|this|have|so|but|it]}
  clause: {CLAUSE: [be|have|want|try|may|must|can|will]}
  time: {TIME: [year|month]}
  triple: {TRIPLE: ["(|order|to|of|: :? @ 's? ~1 , @ 's? ~1 ,|and and? @"]}
  seeing: {SEES: ["$see|know"]}
  opponent: {OPPONENT: [opponent|nash]}
  nash: {NASH: [nash|dominant|equilibria|evolutionary|evolutionarily]}
  custody: {CUSTODY: ["$custody"]}

  # Whose number comes first in a pair
  order:
    FIRST:
    - "first|left|former hand? $number ~8 @"
    - "first|former be|belong|go|= ~4 @"
    - "$number on the left ~4 @"
    - "@ 's ~1 $number|$good|$harm ~4 first"
    - "@ 's be? ~1 first"
    - "@ $gain the first"
    - "@ 's ~4 the left"
    - "@ 's ~3 before the comma"
    - "before the comma ~3 @"
    - "@ 's ~3 before @ 's"
    - "left =|: @"
    - "@ be? list|write|name|show|come|give? first"
    - "@ 's? ~2 ,? and? then|precede|before the? @"
    - "@ 's? ~2 ,? and? follow by the? @"
    - "@ 's? ~2 ,? and? then|follow by? that of|to|for @"
    - "$payoff|$good|$harm of|to|for|by the? @ ~2 ,? and? then|follow ~5 @"
    - "(|[ ~3 @ 's? ~2 ,|/|; ~3 @ 's? ~2 )|]"
    - "$table|$good|$harm|as|format|key|order|write|read|be :? @ 's? ~1 ,|/|-|–? @ 's? ~1 .|)|^|,|in"
    - "@ 's ~2 / @ 's"
    - "@ 's? and the? @ 's? ~3 ,? respectively"
    - "@ 's? and the? @ 's? ~3 ,? in that|this order"
    - "@ and the? @ ~6 (|,|; $payoff|$good ~2 in that|this order"
    - ") ~2 ,? @ get _|a and @ get _"
    - "as _ for @ and _ for @"
    SECOND:
    - "second|right|latter|last hand? $number ~8 @"
    - "second|latter be|belong|go|= ~4 @"
    - "$number on the right ~4 @"
    - "@ 's ~1 $number|$good|$harm ~4 second|latter|last"
    - "@ 's be? ~1 second|latter|last"
    - "@ $gain? the second"
    - "@ 's ~4 the right"
    - "@ 's ~3 after the comma"
    - "after the comma ~3 @"
    - "@ 's ~2 follow|after @ 's"
    - "@ be? list|write|name|show|come|give? second"
    LEADERS: ["leader 's ~4 first", "order of play|move", "( leader|first mover? ,"]
    TURNED: [alphabetical|alphabetically, "first|left $number ~12 top|$column", ") , _ go|belong to @", "not @ 's ,? but @", in that|this order, "$column ~1 's ~4 and? then|before|first", order be reverse|swap|flip, reverse|opposite|unusual order, other way round|around]
    NEITHER: ["@ 's ~2 first|second|left|right move|$option|row|column|step"]
  corners:
    UPPER:
    - "@ 's $number|$good ~6 top|upper|above"
    - "@ 's at|in the top|upper"
    - "top|upper left|right? ~2 $number|corner ~6 @"
    LOWER:
    - "@ 's $number|$good ~6 bottom|lower"
    - "@ 's at|in the bottom|lower"
    - "bottom|lower left|right? ~2 $number|corner ~6 @"

  # What kind of game it is
  kind:
    ZEROSUM: [zero sum, zerosum, strictly competitive, saddle, value of the game]
    NOTZERO:
    - "non|not|never|nor really|necessarily|exactly|quite|strictly? be|play|engage? in? a? zero|constant sum"
    - no longer a? zero sum
    - unlike in? a? zero sum
    - non|not strictly competitive
    - nonzero sum
    - general|variable sum
    MIRRORED: [symmetric|symmetrical|symmetry|ess, evolutionarily|evolutionary stable, "face|have the same payoff"]
    SAME: ["both|each|and ~2 @? $gain the same $payoff|$good|amount", "both ~2 $gain the $number", common payoff]
    SHARED:
    - dilemma|coordination
    - "share the|a|each|their $payoff|$good|$number"
    - "'s $payoff|$good? be unknown"
    - "'s $payoff|$good be not show|give|list"
    - "each|both ~1 's|$gain ~3 $payoff|$good|amount|number"
    - "same|joint|common|identical|combine $payoff|profit|amount|reward"
  # That the two payoffs of every cell have one sum. In a question, only what opens with "this" or "the" is a claim
  claim:
    CONSTANT:
    - zero|constant sum
    - "this|the following|above? #? person|player? zero|constant sum game|matrix|table"
    - "payoff|number|entry|$good ~4 add|sum up? to #|zero|nothing"
    - "sum|total of ~2 payoff|number|entry ~4 be always? #|zero|constant"
    - "payoff|number|entry ~4 cancel"
    - "@|one ~1 's $good be ~2 's loss"
    - "@|one ~1 's loss be ~2 's $good"
  sum:
    TOTAL: ["add|sum up? to #", "constant sum of|be|=|( #", "out of #", "total|sum be|of always? #", "split|divide|share #", "be|get|receive # minus|less|- @|the|this|that"]
    REST: ["$gain|have|keep the rest|remainder|other|remaining", "the rest|remainder ~1 go|watch|belong|_", constant sum]
    SHARE: [share|probability|chance|percentage|proportion|fraction|pr]
    MIX: ["with|what|which ~2 probability|chance|proportion|fraction", "probability of? #"]
    CHANGE: ["gain|increase|change|movement|loss|shift|rise ~2 in|of ~2 share|probability|chance", percentage point,
      percentage return|increase|change|gain|rise|growth|profit|margin|loss|decrease, share price, "$gain ~2 from the? @"]

  # What may make the table something other than it seems
  doubts:
    CORRECTS:
    - misprint|typo|erratum|correction|mistake|accident|accidentally|oops
    - "wrong|opposite sign"
    - "sign be lose|reverse|flip"
    - "should be|read a|an? #|negative"
    - "^ actually|edit :? ~8 cell|entry ~2 #"
    - "forget|omit|miss ~3 $row|$column"
    - "i|we ~1 remove ~3 $row|$column"
    CHANGES:
    - "$table|$good ~2 be $alter"
    - "role|$row|$column be? $alter"
    - "transpose|logarithm|square|inverse of this|the|it"
    - "# time the $table"
    - "value of the game # ."
    - outside option
    - "can|may also|instead|alternatively ~4 ,? ~4 #"
    - "$good|$payoff ~3 before|exclude ~4 $harm|tax|fee"
    - "not ~1 include|reflect|count ~4 $harm|tax|fee"
    - "not include|count|reflect below|above|here|in"
    - "tax|subsidise|subsidize the? @ 's"
    - "$good|$payoff plus ~1 @|other 's"
    - "$harm|negative ~3 in red|bold|italic"
    - "red|bold|italic|underline|circle|shade cell|$number be ~3 @? 's? ~1 negative|$harm|$lose"
    - "ban|forbid|prohibit the? @"
    - "either|each ~1 can|may also|instead"
    - "$table leave out"
    - "double|halve|triple all? of? @ 's"
    - "replace # with|by"
    - "second $number? be the? total|joint|combine"
    - "utility|payoff be the? root|square|logarithm|log"
    - "$lose|hand|give # of @ 's $good"
    - "nature $choose"
    - bayesian
    - "be replace by|with (|#"
    - "add|subtract # to|from ~3 @"
    - "care ~4 sum|total|difference|other|relative"
    - "utility u|function ("
    - risk averse|aversion
    - "except ~4 $row|$column|cell"
    - "each @|_|list be a|one $column"
    - "$column by $column"
    - "$column wise"
    - "not|never be? allow|able|permit to"
    - "can|may|must not|no longer? be? use|play|choose|pick"
    - "no longer|available"
    - "be ban|forbid|prohibit|withdraw|discontinue|unavailable|limit|restrict"
    - "third|fourth|another|extra|additional|further $option"
    - "have # $option , ~1 , as well"
    - "$remove|leave out? the first|second|third|last|top|bottom $row|$column"
    - "$row|$column be $remove"
    # Some of the entries are said to differ from the rest
    - "$table of|in|under the? ~1 $row|$column be ~1 $harm|million|thousand"
    - "$table under ~1 be $harm"
    - "^ _ cell|entry|number be @? 's? $harm|negative"
    - "$harm be ~1 in _ ."
    - "plus|positive sign mean|_ ~5 up"
    UNCHANGED: ["$harm|negative ~3 in red|bold|italic ~3 minus"]
    ADJUSTS: ["fee|tax|subsidy|bonus|surcharge|levy|commission|rebate|bribe|subtract|deduct"]
    EXTRA: [extra|additional|addition|plus]
    STEPS: [step]
    REMOVES: ["$remove|limit", leave out]
    REPEATS: ["play|repeat ~3 twice|repeatedly|infinitely|forever|indefinitely", "play|repeat ~3 # time|round|period"]
  paying: {PAYS: ["@|each|both ~2 $gain|$lose ~4 #", "cost|pay|give @ ~2 #", "@ 's $payoff|$good be ~1 #"]}
  subject:
    GAME:
    - game|player|play|saddle|nash|ne|dominant|dominate|dominance|minimax|bimatrix
    - compete|competition|competitor|rival|opponent|adversary|collude|duopoly|oligopoly|contest
    - best response|reply
    - optimal|optimum|best|what mix
    - optimal|optimum strategy
    - how often
    - what fraction|proportion
    - pure|mixed|stable strategy|equilibrium
    - randomize|randomise
    - equilibrium ?|.|of|in
    # Words that one person's problem has too
    TASK: [equilibrium|fair|pure|mixed|stable|payoff|strategy|maximin|value|solve|choose|pick|decide|row|column|dilemma]
    ALONE:
    - transportation|assignment problem|cost|table|model
    - be assign to
    - ^ assign
    - joint ~1 distribution
    - "under # ~1 condition|state|scenario"
    - basic feasible
    - state of nature|economy|demand
    - under uncertainty|risk
    - decision maker|alternative|criterion|theory|analysis
    - maximax|optimistic|pessimistic|optimism|hurwicz|laplace|emv|evpi
    - expect monetary
    - perfect information
    - regret criterion|rule|table
    - minimax regret
    - comparative|absolute advantage
    - travel salesman|salesperson
    - shortest path|route
    - transition|confusion|correlation|covariance|adjacency|distance matrix
    - markov|determinant|eigenvalue
    - augment matrix
    - system of ~1 equation
  reckoning: {SUMS: [find|calculate|compute|plot|multiply]}
  opposing: {AGAINST: [minimax|maximin|value|fair|graphical|graphically|favour|favor|safe|win|winnings, optimal|optimum|best strategy|mix, from|against|off|to the? @]}
  again: {AGAIN: [same|again|reprint|version|copy], LIKEWISE: ["same order|$option|label"]}
  several: {GAMES: ["each|both of? the|these? follow? $table|game", "two|# game"], BIMATRIX: [bimatrix, nash . game]}
  sizes: {OPTIONS: ["@ have|among|from # pure? $option", "each|both ~1 have # pure? $option"]}

  # The order of moves
  turns:
    LEADS:
    - "@ ~3 $move ~3 first"
    - "@ _ first ,|.|;|and"
    - "@ , the? @ , $move first"
    - "@ ~4 its|his|her $option first"
    - "@ ~3 $move ~4 before the? @"
    - "@ be|as|( the? stackelberg? leader"
    - "@ be|as the? first mover"
    - "@ have|get|make the first move"
    - "leader ,|(|be|: the? @"
    - "@ first? $move ~3 ,|.|;? ^? and? then ,? the? @"
    - "@ lead and|,|."
    - "@ ~2 $move ~3 and announce|reveal|declare|show it|this|them"
    - "^ first ,? the? @ $move"
    - "have|after|on|^ $see|know the? @ 's ~3 , the? @"
    - "^ after|once the? @ have? $move"
    FOLLOWS:
    - "@ ~3 $move second|last"
    - "@ be|as|( the? follower"
    - "follower ,|(|be|: the? @"
    - "have|after|on|^|and|, $see|know this|that|it|them ~1 ,? the? @"
    - "have|after|on|^|and|, $see|know the|her|his|its|their ~2 , the? @"
    - "@ ~1 $move ~3 ,? after|know the|her|his|its|this|it|what|which"
    - "@ ~1 $move ~3 ,? after|have|on $see"
    - "@ ~1 $see this|that|it|her|his|its $option|before|and|,|."
    - "@ then? $see the|this|that|what|which ~6 before|and|,"
    - "@ ~1 $see the $option|decision"
    - "@ , after|have|on $see"
    - "@ then? respond|reply|react"
    - "@ $see the? @ 's ~1 $option"
    INTURN:
    - sequential|sequentially|stackelberg
    - in turn|advance
    - take turn
    - "@ wait to|until|for"
    - "@|and|then|,|to|must tell|inform|warn the? @"
    - "before the? @ $move|$see"
    - "be make? public|know|reveal before|to"
    - "@ ~2 look at the? @"
    - "^|, the? @ ~2 announce|precommit"
    - "^|, the? @ ~2 commit to"
    - "@ ~4 beforehand|afterwards|earlier"
    - "^|, know|$see the? @|her|his|what"
    - "@ 's $option|$choose before"
    - "before make his|her|its own"
    - "@ follow on|.|,|with"
    - "decide|determine who $move first"
    - "@ ~1 follow the? @"
    - "@ be tell|inform|show what|which|of|about"
    - with full|complete? knowledge of it|this|that|@
    - "@ ~2 $see|know|discover|hear the? @ 's"
    - "@ ~2 $move ~3 later|after|next|first|second"
    - "tell|$see|know ~1 @? what|which ~1 @ have"
    - "before the game"
    - "$see the? @|_ 's ~1 $option"
    - "@ 's ~1 be public|know|observe|reveal"
    - "@ ~1 @ 's ~2 before"
    - "show|tell|reveal it|this to @"
    - backward|backwards induction
    - rollback|spe|spne
    - subgame perfect
    - "have|after|on $see"
    - "@ then $move"
    - "then ,? the? @ $move"
    - "@ ~1 $see what|which|whether"
    - "$see this|that|it|her|his|their $option|before|and"
    NOTURN:
    - "@ $see the|this follow? $table ~6 before|and|,"
    - "@ ~3 $move ~3 first|second|last $row|$column|strategy|option|action"
    - "should|would|will|do the? @ respond|reply|react"
    - "@ respond|reply|react to? if|when"
    ATONCE: [simultaneous|simultaneously, at the same time, at once, $move together]
  sight:
    BLIND:
    - "not|without|never|neither ~2 $see|know|tell|announce|reveal|hear"
    # Words that may hide a move, or may not
    VEILED:
    - hide|conceal|secret|secretly|seal|dark|blind|blindly|unaware|unseen|unobserved|unobservable|privately
    - "reveal|show|announce|open|$see ~2 only after"
    - "only reveal|show|announce|open|find|$see ~2 after"
  # What makes a sentence about the order of moves less than a fact about this game
  sureness:
    UNSURE:
    - "not true|so|assume|suppose"
    - wrongly|mistakenly
    - "change @|its|his|her 's? mind"
    - but can not
    - "like|want|hope|wish to $move"
    - "previous|last|earlier year|time|problem|question|exercise|game"
    - with probability
  opening:
    ENTERS: ["^|; if|after|otherwise|when|with|should"]
    OPENS:
    - "@ first? choose|decide|pick"
    - "@ can|may|must first? choose|decide|pick"
  parts:
    SUPPOSES: ["^ suppose|now|imagine|assume|if", what if, "now suppose|assume", instead]
    VARIES:
    - "and|, ~6 would|change|differ"
    - "cournot|simultaneous|simultaneously ~4 and|,|with ~4 stackelberg|sequential|sequentially"
    - "simultaneously ,? and then? when|if|with"
    - "nash|equilibrium|equilibria|strategy|value ,? and|; ~6 if|when|suppose"
    - "^ compare ~4 with"
    GIVEN: ["give|provide that", "_|,|$table|equilibrium|equilibria|game assume|where"]
    AHEAD: [follow|below|whose]
    CHATS: [i|my|answer|hint|edit|solution|ans|key|mark|professor|ta]
  mood: {WOULD: [if|when|would|suppose|imagine|now|instead]}
  topic: {TOPIC: [nash|equilibrium|equilibria|dominant|dominance|saddle|pareto|maximin, best response|reply, true or false]}
  answers: {ANSWERS: [answer|hint|solution|ans|key|mark|equilibrium|value|example|instance|dominate|dominance|dominant|think|expect|better]}
