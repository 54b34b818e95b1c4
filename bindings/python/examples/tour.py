"""After `pip install`: python tour.py"""

import threading

import cubist
from cubist import kociemba

scramble = cubist.scramble(seed=1)
cube = cubist.apply(scramble)
print("Scramble:", scramble)

solution = cubist.solve(cube, max_length=20)
print("Solution:", solution)
print("After it:", cubist.apply(solution.moves, cube=cube))
print("As kociemba:", kociemba.solve(cube))

# A cancelled search gives its best solution so far.
stop = threading.Event()
threading.Timer(0.5, stop.set).start()
checkerboard = "U2 D2 F2 B2 L2 R2"
print("To a checkerboard:", cubist.solve(cube, target=checkerboard, seconds=60, cancel=stop))

for stage in cubist.solve(cube, method="beginner").stages:
    print(f"  {stage.name}: {stage.moves}")

for outcome in cubist.solve_many(["R U", "R Q", "F2 D"]):
    if isinstance(outcome, cubist.CubistError):
        print(f"Refused ({outcome.code}): {outcome}")
    else:
        print("Solved:", outcome)
