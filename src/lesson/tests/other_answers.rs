//! The course accepts right code that is not written as its own answers are, and no short cut.

use super::grade_in_course;
use crate::lesson::Grade;

/// The lesson, the part, and what a student types.
const ANSWERS: &[(&str, &str, &str)] = &[
    ("without-recursion", "as-a-loop", "k % 2 != 1, k / 2"),
    ("return-or-print", "power", "return 1 if n < 1 else power(base, n - 1) * base"),
    ("return-or-print", "triangle", "if n == 0:\n  return\ntriangle(n - 1)\nprint(n * '*')"),
    (
        "return-or-print",
        "list-of-moves",
        "if n == 0:\n  return []\nmoves = plan(n - 1, source, spare, target)\nmoves.append(source + target)\n\
         moves.extend(plan(n - 1, spare, target, source))\nreturn moves",
    ),
    ("first-and-rest", "total", "if not items:\n  return 0\nreturn total(items[:-1]) + items[-1]"),
    (
        "first-and-rest",
        "without",
        "if letter not in text:\n  return text\nreturn without(text.replace(letter, '', 1), letter)",
    ),
    (
        "first-and-rest",
        "largest",
        "if len(items) == 1:\n  return items[0]\nif items[0] > largest(items[1:]):\n  return items[0]\n\
         return largest(items[1:])",
    ),
    (
        "helpers",
        "find",
        "def look(items, wanted, i):\n  if i >= len(items):\n    return -1\n  \
         return i if items[i] == wanted else look(items, wanted, i + 1)\n\
         def find(items, wanted):\n  return look(items, wanted, 0)",
    ),
    ("helpers", "from-binary", "return 2 * from_binary(bits[:-1]) + int(bits[-1]) if bits else 0"),
    ("helpers", "gcd", "while b:\n  a, b = b, a % b\nreturn a"),
    ("halving", "halvings", "return 0 if n < 2 else halvings(n >> 1) + 1"),
    (
        "halving",
        "search",
        "if high < low:\n  return -1\nm = low + (high - low + 1) // 2\nif wanted < items[m]:\n  \
         return search(items, wanted, low, m - 1)\nif wanted > items[m]:\n  \
         return search(items, wanted, m + 1, high)\nreturn m",
    ),
    (
        "halving",
        "fast-power",
        "if n == 0:\n  return 1\nif n % 2:\n  return base * fast_power(base, n - 1)\n\
         return fast_power(base * base, n // 2)",
    ),
    (
        "two-calls",
        "merge",
        "if not left:\n  return right\nif not right:\n  return left\nif left[-1] > right[-1]:\n  \
         return merge(left[:-1], right) + left[-1:]\nreturn merge(left, right[:-1]) + right[-1:]",
    ),
    (
        "two-calls",
        "merge-sort",
        "if len(items) < 2:\n  return items[:]\nreturn merge(merge_sort(items[::2]), merge_sort(items[1::2]))",
    ),
    (
        "nested-data",
        "flatten",
        "if not isinstance(items, list):\n  return [items]\nif not items:\n  return []\n\
         return flatten(items[0]) + flatten(items[1:])",
    ),
    ("nested-data", "length", "return length(node.next) + 1 if node else 0"),
    (
        "nested-data",
        "height",
        "if tree == None:\n  return 0\nif not tree.left and not tree.right:\n  return 1\n\
         return max(height(tree.left) + 1, height(tree.right) + 1)",
    ),
    (
        "memo",
        "fib",
        "if n in memo:\n  return memo[n]\nmemo[n] = n if n < 2 else fib(n - 2) + fib(n - 1)\nreturn memo[n]",
    ),
    (
        "memo",
        "fib",
        "from functools import cache\n@cache\ndef fib(n):\n  return n if n < 2 else fib(n - 1) + fib(n - 2)",
    ),
    (
        "memo",
        "fib",
        "memo = {0: 0, 1: 1}\ndef fib(n):\n  if n not in memo:\n    memo[n] = fib(n - 1) + fib(n - 2)\n  \
         return memo[n]",
    ),
    (
        "memo",
        "paths",
        "if down < 0 or right < 0:\n  return 0\nif down == right == 0:\n  return 1\n\
         if (down, right) not in memo:\n  \
         memo[down, right] = paths(down, right - 1, memo) + paths(down - 1, right, memo)\n\
         return memo[down, right]",
    ),
    (
        "choices",
        "subsets",
        "if not items:\n  return [[]]\nrest = subsets(items[1:])\nreturn [s + [items[0]] for s in rest] + rest",
    ),
    (
        "choices",
        "permutations",
        "if text == '':\n  return ['']\n\
         return [p[:i] + text[0] + p[i:] for p in permutations(text[1:]) for i in range(len(text))]",
    ),
    (
        "backtracking",
        "flood",
        "if grid[row][col] == '.':\n  grid[row][col] = 'o'\n  for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]:\n    \
         flood(grid, row + down, col + right)",
    ),
    (
        "backtracking",
        "queens",
        "if len(cols) == n:\n  return 1\nreturn sum(queens(n, cols + [c]) for c in range(n) if is_safe(cols, c))",
    ),
    (
        "cost",
        "once",
        "if len(items) == 1:\n  return items[0]\nhalf = len(items) // 2\n\
         return min(smallest(items[:half]), smallest(items[half:]))",
    ),
    ("cost", "own-recurrence", "return 0 if n == 0 else cost(n - 1) + n + cost(n - 1)"),
];

#[test]
fn right_functions_of_other_shapes_are_right() {
    let mut refused = Vec::new();
    for (lesson, part, typed) in ANSWERS {
        if !matches!(grade_in_course(lesson, part, typed), Grade::Right(_)) {
            refused.push(format!("{part}:\n{typed}"));
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n\n"));
}

#[test]
fn a_built_in_function_cannot_stand_in_for_the_recursion() {
    for (lesson, part, typed) in [
        ("return-or-print", "power", "return base ** n"),
        ("first-and-rest", "total", "return sum(items)"),
        ("first-and-rest", "without", "return text.replace(letter, '')"),
        ("first-and-rest", "largest", "return max(items)"),
        ("helpers", "from-binary", "return int(bits, 2)"),
        ("two-calls", "merge", "return sorted(left + right)"),
        ("two-calls", "merge-sort", "return sorted(items)"),
    ] {
        assert!(matches!(grade_in_course(lesson, part, typed), Grade::Nearly(_)), "{part}");
    }
}
