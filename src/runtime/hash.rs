//! Hashes. Those of numbers and tuples are CPython's own, because they decide a set's order.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive};

use super::{Heap, Limit, MAX_NESTING, Object, Outcome, Value};

/// A number's hash is its remainder by this prime, 2^61 - 1.
const MODULUS: u64 = (1 << MODULUS_BITS) - 1;
const MODULUS_BITS: i64 = 61;
const HASH_OF_INFINITY: u64 = 314_159;
/// CPython mixes a tuple's items as xxHash does, with these primes.
const PRIMES: [u64; 3] = [11_400_714_785_074_694_791, 14_029_467_366_897_019_727, 2_870_177_450_012_600_261];

impl Heap {
    #[inline(always)]
    pub(super) fn hash(&mut self, value: Value) -> Outcome<u64> {
        match value {
            Value::Int(number) if number.unsigned_abs() < MODULUS => {
                Ok(signed(number.unsigned_abs(), number < 0))
            }
            _ => self.hash_within(value, 0),
        }
    }

    fn hash_within(&mut self, value: Value, depth: usize) -> Outcome<u64> {
        let Object::Tuple(items) = self.object(value) else { return self.hash_without_parts(value) };
        if depth > MAX_NESTING {
            return Err(Limit::Nesting.into());
        }
        let length = items.len();
        self.spend(2 * length)?;
        let [first, second, third] = PRIMES;
        let mut mixed = third;
        for index in 0..length {
            let item = self.hash_within(self.item_at(value, index), depth + 1)?;
            mixed = mixed.wrapping_add(item.wrapping_mul(second)).rotate_left(31).wrapping_mul(first);
        }
        Ok(mixed.wrapping_add(length as u64 ^ third ^ 3_527_539))
    }

    #[inline(never)]
    fn hash_without_parts(&mut self, value: Value) -> Outcome<u64> {
        let id = match value {
            Value::Unset | Value::None => return Ok(MODULUS),
            Value::False => return Ok(0),
            Value::True => return Ok(1),
            Value::Int(number) => return Ok(signed(number.unsigned_abs() % MODULUS, number < 0)),
            Value::Float(bits) => return Ok(of_float(bits.get())),
            Value::Native(native) => return Ok(of_text(native.name)),
            Value::Ref(id) => id,
        };
        let (hash, work) = match &self[id] {
            Object::Big(number) => (of_big(number), number.bits() as usize / 16),
            Object::Text(text) => (of_text(&text.text), text.text.len() / 2),
            Object::FrozenSet(table) => (of_set(table.entries().map(|entry| entry.hash)), table.capacity()),
            Object::Range(range) => (range.length() as u64, 1),
            Object::List(_) | Object::Deque { .. } | Object::Dict(_) | Object::Set(_) | Object::View(..) => {
                raise!(TypeError, "unhashable type: '{}'", self.type_name(value))
            }
            _ => match self.ask_special("__hash__", &[value])? {
                Some(Value::Int(hash)) => (if hash == -1 { -2 } else { hash } as u64, 1),
                Some(hash) if self.is_whole(hash) => (self.hash(hash)?, 1),
                Some(_) => raise!(TypeError, "__hash__ method should return an integer"),
                None if self.special(value, "__eq__").is_some() => {
                    raise!(TypeError, "unhashable type: '{}'", self.type_name(value))
                }
                None => (self.address(id) / 16, 1),
            },
        };
        self.spend(work)?;
        Ok(hash)
    }
}

/// CPython keeps -1 to mean an error.
fn signed(size: u64, is_negative: bool) -> u64 {
    match (size, is_negative) {
        (1, true) => 2u64.wrapping_neg(),
        (_, true) => size.wrapping_neg(),
        (_, false) => size,
    }
}

fn of_big(number: &BigInt) -> u64 {
    signed((number.magnitude() % MODULUS).to_u64().unwrap_or(0), number.is_negative())
}

fn of_float(number: f64) -> u64 {
    if !number.is_finite() {
        return signed(HASH_OF_INFINITY, number < 0.0);
    }
    // The number is `whole / 2^halvings`, and 2^61 counts as 1.
    let (mut whole, mut halvings) = (number, 0);
    while whole.fract() != 0.0 {
        whole *= 2.0;
        halvings -= 1;
    }
    of_big(&(BigInt::from_f64(whole).unwrap_or_default() << i64::rem_euclid(halvings, MODULUS_BITS)))
}

/// CPython's differs from run to run, so any will do that is the same on every platform.
fn of_text(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

fn of_set(hashes: impl Iterator<Item = u64>) -> u64 {
    let (mut mixed, mut count) = (0u64, 1u64);
    for hash in hashes {
        mixed ^= (hash ^ 89_869_747 ^ (hash << 16)).wrapping_mul(3_644_798_167);
        count += 1;
    }
    mixed ^= count.wrapping_mul(1_927_868_237);
    mixed ^= (mixed >> 11) ^ (mixed >> 25);
    mixed.wrapping_mul(69_069).wrapping_add(907_133_923)
}
