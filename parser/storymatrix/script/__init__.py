"""Game scripts: the one notation between every way in and the game. docs/scripts.md is the guide."""

from storymatrix.script.compiler import compile_script
from storymatrix.script.parsing import is_script
from storymatrix.script.printer import name, to_script
from storymatrix.script.statements import whole_characters

__all__ = ["compile_script", "is_script", "name", "to_script", "whole_characters"]
