from marias.analysis.games.czech.themes import themes

__all__ = ["themes"]
