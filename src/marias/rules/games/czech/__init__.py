"""What volený and licitovaný share: the contracts, the doubling, the tricks and the payment."""

from marias.rules.games.czech.actions import Announce, Ask, Bid, Call, Choose, Discard, Fold, Hold, Refusal
from marias.rules.games.czech.game import CzechRules
from marias.rules.games.czech.parts import CzechPhase, Hundreds, Part, Rates, Stakes, is_sharp
from marias.rules.games.czech.payment import Ending, Payment
