"""One way round: near() takes a tower one peg forward, and far() takes it two."""

RULE = "cyclic"


#: Take {tower(n)} one peg forward, from {source} to {target}.
def near(n, source, target, spare):
    if n == 0:
        #: Base case: no disks, nothing to do.
        return
    #: 1. Clear the way: send {tower(n - 1)} to {spare}.
    far(n - 1, source, spare, target)
    #: 2. Disk {n} is free and goes to {target}.
    move_disk(n, source, target)
    #: 3. Rebuild: put {tower(n - 1)} on top of disk {n}.
    far(n - 1, spare, target, source)


#: Take {tower(n)} two pegs forward, from {source} to {target}.
def far(n, source, target, spare):
    if n == 0:
        #: Base case: no disks, nothing to do.
        return
    #: 1. Clear the way: send {tower(n - 1)} to {target}.
    far(n - 1, source, target, spare)
    #: 2. Disk {n} goes halfway, to {spare}.
    move_disk(n, source, spare)
    #: 3. Clear {target}: send {tower(n - 1)} on to {source}.
    near(n - 1, target, source, spare)
    #: 4. Disk {n} goes on to {target}.
    move_disk(n, spare, target)
    #: 5. Rebuild: put {tower(n - 1)} on top of disk {n}.
    far(n - 1, source, target, spare)


if GOAL == ("B" if START == "A" else "C" if START == "B" else "A"):
    near(N, START, GOAL, SPARE)
else:
    far(N, START, GOAL, SPARE)
