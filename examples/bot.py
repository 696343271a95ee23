"""A whole bot. Try it: marias arena "cmd:python examples/bot.py" random"""

import json
import sys

for line in sys.stdin:
    view = json.loads(line)
    hand, legal = view["holding"], view["legal"]
    cards = sorted(hand, key=lambda card: "789JQKTA".index(card[0]))
    longest = max("CSHD", key=lambda suit: sum(card[1] == suit for card in hand))
    if view["phase"] == "bidding":
        strength = sum((card[1] == longest) + (card[0] in "AT") for card in hand)
        action = "take" if strength >= 7 else "pass"
    elif view["phase"] == "declaring":
        action = " ".join(["declare", longest, *sorted(cards, key=lambda card: card[1] == longest)[:2]])
    else:
        wishes = [f"marriage {card}" for card in cards] + [f"play {card}" for card in cards if card[0] == "A"]
        action = next(wish for wish in wishes + [f"play {card}" for card in cards] if wish in legal)
    print(action, flush=True)
