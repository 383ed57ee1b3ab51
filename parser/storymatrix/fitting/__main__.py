import sys
from pathlib import Path

from storymatrix.fitting.lint import lint

print(*lint([Path(each) for each in sys.argv[2:] if each != "--games"], "--games" in sys.argv), sep="\n")
