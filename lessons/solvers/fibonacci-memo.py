"""Each answer is kept in a dictionary, so no call does its work twice."""

memo = {}


def fib(n):
    if n < 2:
        return n
    if n not in memo:
        memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]


fib(N)
