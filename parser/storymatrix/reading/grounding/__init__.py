"""Each decision and its options, from the lists and the conditions together."""
