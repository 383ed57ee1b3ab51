"""The lists of words that are matched as written, without the lexicon."""

from storymatrix.reading import resources

FORMS = resources.data("forms.yaml")
NUMBERS = resources.data("numbers.yaml")
