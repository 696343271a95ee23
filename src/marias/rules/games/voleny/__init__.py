"""Volený ("chosen") Mariáš: forehand chooses the trump, and the others may outbid it with betl or durch."""

from marias.rules.games.voleny.game import Voleny
