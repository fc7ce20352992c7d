"""Each call: 1. move(n-1) aside   2. move disk n   3. move(n-1) back on top"""


#: Take {tower(n)} from {source} to {target}; {spare} is spare.
def move(n, source, target, spare):
    if n == 1:
        #: Base case: one disk just moves.
        move_disk(1, source, target)
        return
    #: 1. Clear the way: send {tower(n - 1)} to {spare}.
    move(n - 1, source, spare, target)
    #: 2. Disk {n} is free and goes to {target}.
    move_disk(n, source, target)
    #: 3. Rebuild: put {tower(n - 1)} on top of disk {n}.
    move(n - 1, spare, target, source)


move(N, START, GOAL, SPARE)
