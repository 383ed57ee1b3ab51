# Words that make a list of options follow from the option before it: "... or go, after which Bob can ..."
FOLLOWING_ON: after/in/at which
# The pronouns of each gender, in every form
MASCULINE_PRONOUN: he | him | his
FEMININE_PRONOUN: she | her | hers
# The possessives that give away a gender: "Ann closes her hand"
GENDERED_POSSESSIVE: his | her
# The titles that do: "Mrs Lee"
MASCULINE_TITLE: mr | sir
FEMININE_TITLE: mrs | ms | miss | lady
