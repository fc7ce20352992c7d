"""Neighbouring pegs only: from end to end, disk n must stop in the middle."""

RULE = "adjacent"


#: Take {tower(n)} from {source} to {target}; {spare} is spare.
def move(n, source, target, spare):
    if n == 0:
        #: Base case: no disks, nothing to do.
        return
    if spare == "B":
        #: 1. Clear the way: send {tower(n - 1)} to {target}.
        move(n - 1, source, target, spare)
        #: 2. Disk {n} goes halfway, to {spare}.
        move_disk(n, source, spare)
        #: 3. Clear {target}: send {tower(n - 1)} back to {source}.
        move(n - 1, target, source, spare)
        #: 4. Disk {n} goes on to {target}.
        move_disk(n, spare, target)
        #: 5. Rebuild: put {tower(n - 1)} on top of disk {n}.
        move(n - 1, source, target, spare)
    else:
        #: 1. Clear the way: send {tower(n - 1)} to {spare}.
        move(n - 1, source, spare, target)
        #: 2. Disk {n} goes next door, to {target}.
        move_disk(n, source, target)
        #: 3. Rebuild: put {tower(n - 1)} on top of disk {n}.
        move(n - 1, spare, target, source)


move(N, START, GOAL, SPARE)
