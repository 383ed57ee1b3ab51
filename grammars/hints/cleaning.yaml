# Opens a condition, and nothing else: "if the bids are equal"
PLAIN_CONDITION: if | when | unless
