from storymatrix import read


def check_spoiled(story, old, new, blamed):
    """The story is read, but with `new` for `old` it is refused, at words that include `blamed`."""
    assert read(story).game
    spoiled = story.replace(old, new)
    problem, *_ = read(spoiled).problems
    assert problem.code == "unread"
    assert blamed in spoiled[slice(*problem.span)]
