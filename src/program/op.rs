//! The machine's operations. Each takes its operands from the top of a frame's stack, and
//! leaves its result there: `n * f(n - 1)` is `Load n, LoadGlobal f, Load n, Int 1, -, Call, *`.

use crate::runtime::{Comparison, Conversion, Operator, Sign};

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Op {
    Int(i64),
    /// One of the function's constants.
    Constant(usize),
    /// A variable, by its slot in the frame.
    Load(usize),
    Store(usize),
    /// A variable that is shared with an inner function. Its slot holds a cell.
    LoadCell(usize),
    StoreCell(usize),
    LoadGlobal(usize),
    StoreGlobal(usize),
    /// Copies the top value to a slot, so that a `return` can show its working.
    Remember(usize),
    Pop,

    Operate(Operator),
    /// As in `+=`, which changes a list where `+` makes a new one.
    OperateInPlace(Operator),
    Compare(Comparison),
    Item,

    /// Jumps say which operation comes next.
    Jump(usize),
    JumpIfFalse(usize),
    JumpIfTrue(usize),
    /// An `if` has come out this way.
    Tested(bool),
    /// Pushes the next item of the iterator on top or, at its end, pops that and jumps.
    Next(usize),

    /// The function lies under so many arguments.
    Call(usize),
    /// Replaces an object with one of its methods and the method's `self`.
    Method(usize),
    CallMethod(usize),
    /// As `CallMethod`, with one of the function's `named_calls`.
    CallNamed(usize),
    /// As `CallMethod`, with the arguments in a list and a dictionary.
    CallSpread,
    Return,
    /// The first operation of a generator: it returns its own frame, to be resumed later.
    Suspend,
    Yield,

    Data(DataOp),
}

/// The operations that neither jump nor call. A number is a count of values, a depth in the
/// stack, or a place in one of the program's tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DataOp {
    /// Pushes the value that lies so far under the top.
    Copy(u32),
    Swap(u32),
    /// Empties a variable of a comprehension that is over.
    Forget(u32),
    NewCell(u32),
    Sign(Sign),
    Not,
    Iterator,
    Unpack(u32),
    UnpackStarred {
        targets: u16,
        star: u16,
    },

    List(u32),
    Tuple(u32),
    ListToTuple,
    NewSet,
    NewDict,
    SetOfConstants,
    Append(u32),
    Extend,
    AddToSet(u32),
    UpdateSet,
    AddToDict(u32),
    UpdateDict,

    SetItem,
    DeleteItem,
    Slice,
    SetSlice,
    DeleteSlice,
    Attribute(u32),
    SetAttribute(u32),
    DeleteAttribute(u32),

    /// Takes a value and its spec.
    Format(Conversion),
    Join(u32),
    Function(u32),
    Class(u32),
    /// One of the built-in errors, with a tuple of its arguments.
    Raise(u32),
}

impl From<DataOp> for Op {
    fn from(op: DataOp) -> Self {
        Self::Data(op)
    }
}
