"""Teaching the game: lessons, hints, reviews, puzzles and the paper score sheet.

Only `opinions`, `judgement` and `open_cards` load the compiled kernel.
"""
