"""Licitovaný ("auction") Mariáš: the seats bid up a ladder of twelve contracts for the talon."""

from marias.rules.games.licitovany.game import Auction, Licitovany
