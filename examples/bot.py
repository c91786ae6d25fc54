"""A bot that hits the nearest ball full. Try: ghostball watch --bot 'mine=python3 bot.py' --players mine,beginner"""

import json
import math
import sys

for line in sys.stdin:
    # The cue ball comes first.
    (x, y), *others = (ball["position"] for ball in json.loads(line)["balls"])
    to_x, to_y = min(others, key=lambda spot: math.dist(spot, (x, y)), default=(0, 0))
    shot = {"angle": math.degrees(math.atan2(to_y - y, to_x - x)), "speed": 4}
    print(json.dumps({"shots": [{"shot": shot}]}), flush=True)
