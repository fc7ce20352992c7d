//! The module `random`.

use crate::runtime::native::function;
use crate::runtime::object::Range;
use crate::runtime::twister::Twister;
use crate::runtime::{Arguments, Heap, Native, Object, Operator, Outcome, Stop, Unsupported, Value};

const WORK_OF_A_DRAW: usize = 10;
const WORK_OF_A_SEED: usize = 2000;

pub static FUNCTIONS: &[Native] = &[
    function("seed", 0, 2, seed).keywords(&["a", "version"]),
    function("random", 0, 0, |heap, _| Ok(twister(heap)?.fraction().into())),
    function("randint", 2, 2, randint).keywords(&["a", "b"]),
    function("uniform", 2, 2, uniform).keywords(&["a", "b"]),
    function("randrange", 1, 3, randrange).keywords(&["stop", "step"]),
    function("choice", 1, 1, choice).keywords(&["seq"]),
    function("shuffle", 1, 1, shuffle).keywords(&["x"]),
    function("sample", 1, 2, sample).keywords(&["k", "counts"]),
];

fn twister(heap: &mut Heap) -> Outcome<&mut Twister> {
    heap.impurities += 1;
    heap.spend(WORK_OF_A_DRAW)?;
    Ok(&mut heap.twister)
}

fn below(heap: &mut Heap, bound: i64) -> Outcome<i64> {
    Ok(twister(heap)?.below(bound.try_into().or(Err(Unsupported::HugeRange))?).into())
}

fn seed(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    match given.either(0, "a") {
        None | Some(Value::None) => {}
        Some(Value::Int(seed)) if let Ok(seed) = seed.unsigned_abs().try_into() => {
            heap.spend(WORK_OF_A_SEED)?;
            *twister(heap)? = Twister::seeded(seed);
        }
        Some(other) => {
            return Err(Stop::unsupported(format!("random.seed({})", heap.snapshot(other).shortened())));
        }
    }
    Ok(Value::None)
}

fn uniform(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let span = heap.operate(Operator::Subtract, given[1], given[0], false)?;
    let offset = heap.float(span)? * twister(heap)?.fraction();
    heap.operate(Operator::Add, given[0], offset.into(), false)
}

fn randint(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    match *given.positional {
        [Value::Int(start), Value::Int(last)] if last < i64::MAX => {
            within(heap, Range { start, stop: last + 1, step: 1 })
        }
        _ => Err(Stop::unsupported("random.randint(…)")),
    }
}

fn randrange(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let range = match (given.positional, given.names) {
        (&[Value::Int(stop @ 1..)], []) => Range { start: 0, stop, step: 1 },
        (&[Value::Int(start), Value::Int(stop)], []) => Range { start, stop, step: 1 },
        (&[Value::Int(start), Value::Int(stop), Value::Int(step @ 1..)], []) if start < stop => {
            Range { start, stop, step }
        }
        (&[Value::Int(_)], []) => raise!(ValueError, "empty range for randrange()"),
        _ => return Err(Stop::unsupported("random.randrange(…)")),
    };
    within(heap, range)
}

fn within(heap: &mut Heap, range: Range) -> Outcome<Value> {
    let Range { start, stop, .. } = range;
    if start >= stop {
        raise!(ValueError, "empty range for randrange() ({start}, {stop}, {})", stop.saturating_sub(start));
    }
    Ok(Value::Int(range.nth(below(heap, range.length())?)))
}

fn length_of_sequence(heap: &mut Heap, value: Value, function: &str) -> Outcome<i64> {
    match heap.object(value) {
        Object::List(_) | Object::Tuple(_) | Object::Text(_) | Object::Range(_) => {
            Ok(heap.length(value)?.unwrap_or(0))
        }
        _ => Err(Stop::unsupported(format!("random.{function}({})", heap.type_name(value)))),
    }
}

fn choice(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let length = length_of_sequence(heap, given[0], "choice")?;
    if length == 0 {
        raise!(IndexError, "Cannot choose from an empty sequence");
    }
    let place = below(heap, length)?;
    heap.item(given[0], Value::Int(place))
}

fn shuffle(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    for last in (1..length_of_sequence(heap, given[0], "shuffle")?).rev() {
        let (last, other) = (Value::Int(last), Value::Int(below(heap, last + 1)?));
        let (at_last, at_other) = (heap.item(given[0], last)?, heap.item(given[0], other)?);
        heap.set_item(given[0], last, at_other)?;
        heap.set_item(given[0], other, at_last)?;
    }
    Ok(Value::None)
}

fn sample(heap: &mut Heap, given: Arguments) -> Outcome<Value> {
    let (Some(Value::Int(wanted)), None) = (given.either(1, "k"), given.keyword("counts")) else {
        return Err(Stop::unsupported("random.sample(…)"));
    };
    let length = length_of_sequence(heap, given[0], "sample")?;
    if !(0..=length).contains(&wanted) {
        raise!(ValueError, "Sample larger than population or is negative");
    }
    heap.afford(wanted.try_into().unwrap_or(usize::MAX), size_of::<Value>())?;
    // CPython draws from a copy of the items if that is smaller than a set of the places drawn would be.
    let size_of_set = 21 + if wanted > 5 { 4i64.pow((3 * wanted).ilog(4) + 1) } else { 0 };
    let mut chosen = Vec::new();
    if length <= size_of_set {
        let mut pool = heap.items(given[0])?;
        for _ in 0..wanted {
            chosen.push(pool.swap_remove(below(heap, pool.len() as i64)? as usize));
        }
    } else {
        let drawn = heap.new_set();
        while (chosen.len() as i64) < wanted {
            let place = Value::Int(below(heap, length)?);
            if !heap.has_key(drawn, place)? {
                heap.set_add(drawn, place)?;
                chosen.push(heap.item(given[0], place)?);
            }
        }
    }
    Ok(heap.list(chosen))
}
