"""Each call: 1. print n   2. leave the rest to countdown(n-1)"""


#: Count down from {n}.
def countdown(n):
    if n == 0:
        #: Base case: nothing is left to count.
        print("Go!")
        return
    #: 1. Say this call's own number, {n}.
    print(n)
    #: 2. The rest is a countdown from {n - 1}.
    countdown(n - 1)


countdown(N)
