"""Reading tables of payoffs, as they are pasted from papers, pages and spreadsheets."""

from storymatrix.reading.tables.find import find_table
from storymatrix.reading.tables.table import Cell, Opening, Table

__all__ = ["Cell", "Opening", "Table", "find_table"]
