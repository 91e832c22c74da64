"""A seeded generator of fictional mail with labels, for fitting and for tests.

`documents.document` makes one. What it says comes from `words/` (the notation is in `script`), where things stand
from `layouts/` and `parts/`, and the damage from `scanning`. The three are drawn apart from each other, because a
fitted model takes whatever is constant for a rule. All names are put together from invented or common parts.

`documents.filled_form` makes one of the `forms/`: papers of other countries, each with a layout of its own.
"""
