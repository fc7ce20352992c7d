"""Each number is the sum of the two before it. See how often a call is made again."""


def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)


fib(N)
