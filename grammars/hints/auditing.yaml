# What the audit looks for among the words that no rule has used
# Levels, as against changes: "write the resulting profits"
RESULTING: total | resulting | final
# A verb that announces options: "Bob then picks ..."
OFFERS: chooses | picks | decides | either
# Hedges only before a number: "over 5", but not "a gain over Bob"
PLACING: over | between | about | under | around | above | below
# A condition that trails after the last word that was understood
PROVISO: assuming | supposing
# What makes an occasion one among others ("in winter"), and what makes it the story's own ("in the next year")
DURING: in | on | during
PARTICULAR: the | next | each
ANYTHINGBUT: anything but
# An operation left over in an effect
OPERATOR: + | * | × | / | ^ | plus | less
NEGATES: minus | negative
# An amount of both players as one: "40 between them"
JOINTLY: between | together | jointly
# Verbs of getting that have no other common sense
RECEIVES: receive/receives/received/receiving | earn/earns/earned/earning | get/gets/got/getting
LESSISBETTER: minimise/minimises/minimised/minimising | minimize/minimizes/minimized/minimizing
MOREISBETTER: maximise/maximises/maximised/maximising | maximize/maximizes/maximized/maximizing
# Measures of which anyone wants less. A story that counts one and does not call it a loss is refused.
UNWELCOME: >-
  unemployment | inflation | pollution | emission/emissions | congestion | crime/crimes | death/deaths |
  fatality/fatalities | injury/injuries | accident/accidents | infection/infections | illness | pain | stress | misery |
  discomfort | regret | risk | error/errors | mistake/mistakes | defect/defects | fault/faults | failure/failures |
  complaint/complaints | demerit/demerits | downtime | lateness | wastage | spoilage | bill/bills | expenditure |
  outlay | liability/liabilities
# Something printed apart, which a number may point at: "Table 3"
EXHIBIT: table | figure | fig | exhibit
# What gives a letter its meaning: "x = 3", "x is the price"
DEFINES: = | ∈ | is the | denotes the
# A question about a variant of the table: "and say how it would change if ..."
VARIES: differ | different | change/changes | compare | instead
# "Use the table to answer the questions below"
POINTSAHEAD: answer | refer
