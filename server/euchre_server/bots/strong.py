"""`strong`: whatever the net likes best."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from euchre_server.bots.kernel.compiler import Structs
from euchre_server.bots.kernel.encoding import NOW, decode_action, encode
from euchre_server.bots.kernel.net import THOUGHT, favourite, load_policy
from euchre_server.bots.position import Position
from euchre_server.engine import Action, Phase


@cache
def trained_policy() -> Structs:
    return load_policy(Path(__file__).with_name("weights.npy"))


def choose(position: Position, random: Random) -> Action:
    if len(position.legal) == 1 or position.board.phase is Phase.BLIND_CALL:
        return random.choice(position.legal)
    known = encode(position)
    thought = np.empty(1, THOUGHT)[0]
    return decode_action(favourite(known.states[NOW], trained_policy(), thought), position, known)
