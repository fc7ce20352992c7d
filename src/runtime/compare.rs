//! The comparisons: equality, identity and order.

use std::cmp::Ordering;

use super::object::Part;
use super::table::{Found, Missing};
use super::{Heap, Id, Limit, MAX_NESTING, Object, Outcome, Value};

/// The last three bits of each say whether it holds of a greater, an equal and a lesser number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal = 0b010,
    NotEqual = 0b101,
    Less = 0b001,
    LessOrEqual = 0b011,
    Greater = 0b100,
    GreaterOrEqual = 0b110,
    Is = 0b1_010,
    IsNot = 0b1_101,
    In = 0b000,
    NotIn = 0b1_000,
}

impl Comparison {
    /// The usual case. `None` for `in`, which numbers do not have.
    #[inline(always)]
    pub fn on_small(self, a: i64, b: i64) -> Option<bool> {
        match self {
            Self::In | Self::NotIn => None,
            _ => Some(self.holds_of(a, b)),
        }
    }

    #[inline(always)]
    pub fn holds_of(self, a: i64, b: i64) -> bool {
        self.accepts(a.cmp(&b))
    }

    /// Of sets or of NaN, both `a < b` and `a >= b` can be false.
    pub fn opposite_for_numbers(self) -> Self {
        match self {
            Self::Equal | Self::Is => Self::NotEqual,
            Self::NotEqual | Self::IsNot => Self::Equal,
            Self::Less => Self::GreaterOrEqual,
            Self::LessOrEqual => Self::Greater,
            Self::Greater => Self::LessOrEqual,
            Self::GreaterOrEqual => Self::Less,
            Self::In => Self::NotIn,
            Self::NotIn => Self::In,
        }
    }

    #[inline(always)]
    fn accepts(self, order: Ordering) -> bool {
        self as u8 >> (order as i8 + 1) & 1 == 1
    }

    /// How it is written, its special method, and the method to try on the other side.
    fn spelling(self) -> [&'static str; 3] {
        match self {
            Self::Less => ["<", "__lt__", "__gt__"],
            Self::LessOrEqual => ["<=", "__le__", "__ge__"],
            Self::Greater => [">", "__gt__", "__lt__"],
            Self::GreaterOrEqual => [">=", "__ge__", "__le__"],
            Self::NotEqual => ["!=", "__ne__", "__ne__"],
            _ => ["==", "__eq__", "__eq__"],
        }
    }
}

impl Heap {
    /// A class's own method may give any value, not only `True` or `False`.
    pub fn compare(&mut self, comparison: Comparison, a: Value, b: Value) -> Outcome<Value> {
        Ok(match comparison {
            Comparison::In | Comparison::NotIn if let (Value::Int(_), Some(table)) = (a, self.keyed(b)) => {
                (self.has_key(table, a)? == (comparison == Comparison::In)).into()
            }
            Comparison::Is => self.is_same(a, b)?.into(),
            Comparison::IsNot => (!self.is_same(a, b)?).into(),
            Comparison::In => self.contains(b, a)?.into(),
            Comparison::NotIn => (!self.contains(b, a)?).into(),
            Comparison::Equal | Comparison::NotEqual => match self.by_methods(comparison, a, b)? {
                Some(answer) => answer,
                None => (self.have_equal_parts(a, b, 0)? == (comparison == Comparison::Equal)).into(),
            },
            _ => self.order(comparison, a, b)?,
        })
    }

    /// The value itself, if it is a set or a dictionary.
    fn keyed(&self, value: Value) -> Option<Id> {
        match (value, self.object(value)) {
            (Value::Ref(id), Object::Set(_) | Object::Dict(_)) => Some(id),
            _ => None,
        }
    }

    pub(super) fn holds(&mut self, comparison: Comparison, a: Value, b: Value) -> Outcome<bool> {
        let answer = self.compare(comparison, a, b)?;
        self.is_true(answer)
    }

    /// Whether CPython shares two equal numbers or texts is arbitrary. Here it always does.
    fn is_same(&mut self, a: Value, b: Value) -> Outcome<bool> {
        match (self.object(a), self.object(b)) {
            (Object::Text(_), Object::Text(_)) | (Object::Big(_), Object::Big(_)) => self.equal(a, b, 0),
            (Object::Tuple(x), Object::Tuple(y)) if x.is_empty() => Ok(y.is_empty()),
            _ => Ok(a == b),
        }
    }

    #[inline(never)]
    fn by_methods(&mut self, comparison: Comparison, a: Value, b: Value) -> Outcome<Option<Value>> {
        let [_, method, reflected] = comparison.spelling();
        for (name, pair) in [(method, [a, b]), (reflected, [b, a])] {
            if let Some(answer) = self.ask_special(name, &pair)? {
                return Ok(Some(answer));
            }
            if comparison == Comparison::NotEqual
                && let Some(answer) = self.ask_special("__eq__", &pair)?
            {
                return Ok(Some((!self.is_true(answer)?).into()));
            }
        }
        Ok(None)
    }

    /// How collections compare their items: a thing is taken to equal itself.
    #[inline]
    pub(super) fn same_or_equal(&mut self, a: Value, b: Value, depth: usize) -> Outcome<bool> {
        match (a, b) {
            (Value::Int(x), Value::Int(y)) => Ok(x == y),
            _ => Ok(a == b || self.equal(a, b, depth)?),
        }
    }

    fn equal(&mut self, a: Value, b: Value, depth: usize) -> Outcome<bool> {
        match self.by_methods(Comparison::Equal, a, b)? {
            Some(answer) => self.is_true(answer),
            None => self.have_equal_parts(a, b, depth),
        }
    }

    /// The check before going one level further into data.
    #[inline(never)]
    pub(super) fn descend(&mut self, depth: usize, doing: &str) -> Outcome<()> {
        // Whether this fails depends on how full the stack is.
        self.impurities += 1;
        if depth >= self.room {
            raise!(RecursionError, "maximum recursion depth exceeded {doing}");
        } else if depth >= MAX_NESTING {
            return Err(Limit::Nesting.into());
        }
        self.spend(4)
    }

    fn have_equal_parts(&mut self, a: Value, b: Value, depth: usize) -> Outcome<bool> {
        let (Value::Ref(left), Value::Ref(right)) = (a, b) else { return self.are_equal_whole(a, b) };
        match (&self[left], &self[right]) {
            (Object::List(x), Object::List(y)) if x.len() != y.len() => Ok(false),
            (Object::List(x), Object::List(y)) | (Object::Tuple(x), Object::Tuple(y)) => {
                let same_length = x.len() == y.len();
                Ok(self.first_difference(a, b, depth)?.is_none() && same_length)
            }
            (Object::Deque { .. }, Object::Deque { .. }) => self.are_equal_deques(a, b, depth),
            (Object::Dict(_), Object::Dict(_)) => self.are_equal_dicts(left, right, depth),
            _ if self.is_like_a_set(a) && self.is_like_a_set(b) => {
                Ok(self.length(a)? == self.length(b)? && self.is_subset(a, b, depth)?)
            }
            _ => self.are_equal_whole(a, b),
        }
    }

    #[inline(never)]
    fn are_equal_whole(&mut self, a: Value, b: Value) -> Outcome<bool> {
        if let Some(order) = self.plain_order(a, b)? {
            return Ok(order.is_eq());
        }
        Ok(match (self.object(a), self.object(b)) {
            (Object::Range(x), Object::Range(y)) => {
                x.length() == y.length() && (0..x.length().min(2)).all(|index| x.nth(index) == y.nth(index))
            }
            (Object::Method(f, x), Object::Method(g, y)) => (f, x) == (g, y),
            _ => a == b && !matches!(a, Value::Float(_)),
        })
    }

    /// The order of two numbers or two texts.
    fn plain_order(&mut self, a: Value, b: Value) -> Outcome<Option<Ordering>> {
        let (order, bytes) = match (self.object(a), self.object(b)) {
            (Object::Text(x), Object::Text(y)) => (Some(x.text.cmp(&y.text)), x.text.len().min(y.text.len())),
            (Object::Big(x), Object::Big(y)) => (Some(x.cmp(y)), x.bits() as usize / 8),
            _ if self.is_number(a) && self.is_number(b) => (self.order_of_numbers(a, b), 0),
            _ => (None, 0),
        };
        self.spend(5 + bytes / 32)?;
        Ok(order)
    }

    /// The first items in which two lists or tuples differ.
    fn first_difference(&mut self, a: Value, b: Value, depth: usize) -> Outcome<Option<(Value, Value)>> {
        if depth > 0 {
            self.descend(depth, "in comparison")?;
        }
        for index in 0.. {
            let (x, y) = (self.item_at(a, index), self.item_at(b, index));
            if x == Value::Unset || y == Value::Unset {
                break;
            }
            self.spend(2)?;
            if !self.same_or_equal(x, y, depth + 1)? {
                return Ok(Some((x, y)));
            }
        }
        Ok(None)
    }

    #[inline(never)]
    fn are_equal_deques(&mut self, a: Value, b: Value, depth: usize) -> Outcome<bool> {
        let (a, b) = (self.items(a)?, self.items(b)?);
        let (a, b) = (self.list(a), self.list(b));
        // This takes more of Rust's stack than a list does, so it counts for more.
        self.have_equal_parts(a, b, depth + 1)
    }

    #[inline(never)]
    fn are_equal_dicts(&mut self, a: Id, b: Id, depth: usize) -> Outcome<bool> {
        if self.dict(a).missing == Missing::Zero && self.dict(b).missing == Missing::Zero {
            return Ok(self.delegate("same_counts", &[Value::Ref(a), Value::Ref(b)])? == Value::True);
        } else if self.table(a).length != self.table(b).length {
            return Ok(false);
        }
        self.descend(depth, "in comparison")?;
        let mut next = 0;
        while let Some((place, (key, value))) = self.dict(a).pair_from(next) {
            match self.dict_get(b, key, depth + 1)? {
                Some(other) if self.same_or_equal(value, other, depth + 1)? => next = place + 1,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn is_like_a_set(&self, value: Value) -> bool {
        matches!(
            self.object(value),
            Object::Set(_) | Object::FrozenSet(_) | Object::View(Part::Keys | Part::Items, _)
        )
    }

    #[inline(never)]
    pub(super) fn is_subset(&mut self, a: Value, b: Value, depth: usize) -> Outcome<bool> {
        self.descend(depth, "in comparison")?;
        let (a, b) = (self.as_set(a)?, self.as_set(b)?);
        for entry in self.entries(a)? {
            // Sets inside sets take more of Rust's stack than lists do, so they count for more.
            if let Found::Vacant(_) = self.find(b, entry.hash, entry.key, depth + 2)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn order(&mut self, comparison: Comparison, mut a: Value, mut b: Value) -> Outcome<Value> {
        let mut depth = 0;
        while let (Object::List(x), Object::List(y)) | (Object::Tuple(x), Object::Tuple(y)) =
            (self.object(a), self.object(b))
        {
            let by_length = comparison.accepts(x.len().cmp(&y.len()));
            match self.first_difference(a, b, depth)? {
                Some(differing) => (a, b) = differing,
                None => return Ok(by_length.into()),
            }
            depth += 1;
        }
        if let Some(order) = self.plain_order(a, b)? {
            return Ok(comparison.accepts(order).into());
        } else if self.is_number(a) && self.is_number(b) {
            return Ok(Value::False);
        } else if self.is_like_a_set(a) && self.is_like_a_set(b) {
            let sizes = self.length(a)?.cmp(&self.length(b)?);
            let (small, large) = if sizes.is_le() { (a, b) } else { (b, a) };
            return Ok((comparison.accepts(sizes) && self.is_subset(small, large, depth)?).into());
        } else if let Some(answer) = self.by_methods(comparison, a, b)? {
            return Ok(answer);
        }
        let ([symbol, ..], left, right) = (comparison.spelling(), self.type_name(a), self.type_name(b));
        self.refuse_if_of_collections(a, &format!("_ {symbol} …"))?;
        raise!(TypeError, "'{symbol}' not supported between instances of '{left}' and '{right}'")
    }
}
