//! The compiler's state, and how it writes operations.

use std::rc::Rc;

use ruff_text_size::Ranged;
use rustc_hash::{FxHashMap, FxHashSet};

use super::source::Source;
use super::unit::{Unit, Use};
use super::{Compiled, MAX_NESTING, refuse, span};
use crate::program::{
    Action, DataOp, Dialect, Function, Global, Kind, Name, Note, Op, Origin, Refusal, Statement, Vocabulary,
    shortcuts,
};
use crate::puzzle::PegNames;
use crate::runtime::{Attribute, Heap, Value};

pub struct Compiler<'a> {
    pub source: Source<'a>,
    pub dialect: Dialect,
    pub heap: Heap,
    pub functions: Vec<Rc<Function>>,
    pub globals: Vec<Global>,
    pub global_places: FxHashMap<Name, usize>,
    /// Each place where a global is read, to be checked when all are known.
    pub uses: Vec<Use>,
    /// The function being written, and those that it is inside.
    pub unit: Unit,
    pub outer: Vec<Unit>,
    /// The name of every `def` in the program.
    pub defined: FxHashSet<Name>,
    pub evaluates_annotations: bool,
    /// In an opening call, names that stand for their own text.
    pub pegs: Option<&'a PegNames>,
    pub line: usize,
    pub depth: usize,
}

impl<'a> Compiler<'a> {
    pub fn new(source: Source<'a>, dialect: Dialect) -> Self {
        Self {
            source,
            dialect,
            heap: Heap::new(u64::MAX),
            functions: Vec::new(),
            globals: Vec::new(),
            global_places: FxHashMap::default(),
            uses: Vec::new(),
            unit: Unit::default(),
            outer: Vec::new(),
            defined: FxHashSet::default(),
            evaluates_annotations: true,
            pegs: None,
            line: 1,
            depth: 0,
        }
    }

    /// Compiles something inside another thing. Its operations get its own line.
    pub fn nested(&mut self, node: impl Ranged, compile: impl FnOnce(&mut Self) -> Compiled) -> Compiled {
        if self.depth > MAX_NESTING {
            return refuse(Refusal::TooDeep, node);
        }
        let outer_line = self.line;
        self.line = self.source.line_of(span(node).start);
        self.depth += 1;
        compile(self)?;
        self.depth -= 1;
        self.line = outer_line;
        Ok(())
    }

    /// The number of the next operation.
    pub fn here(&self) -> usize {
        self.unit.function.ops.len()
    }

    pub fn emit(&mut self, op: impl Into<Op>) -> usize {
        let Unit { function, statement, names, .. } = &mut self.unit;
        function.ops.push(op.into());
        function.origins.push(Origin {
            line: self.line,
            statement: *statement,
            comprehensions: names.comprehensions(),
        });
        function.ops.len() - 1
    }

    /// Makes earlier jumps lead to the operation that comes next.
    pub fn land(&mut self, jumps: &[usize]) {
        self.aim(jumps, self.here());
    }

    pub fn aim(&mut self, jumps: &[usize], at: usize) {
        for &jump in jumps {
            if let Op::Jump(target) | Op::JumpIfFalse(target) | Op::JumpIfTrue(target) | Op::Next(target) =
                &mut self.unit.function.ops[jump]
            {
                *target = at;
            }
        }
    }

    pub fn constant(&mut self, value: Value) {
        if let Value::Int(number) = value {
            self.emit(Op::Int(number));
        } else {
            self.unit.function.constants.push(value);
            self.emit(Op::Constant(self.unit.function.constants.len() - 1));
        }
    }

    pub fn text(&mut self, text: &str) {
        let text = self.heap.shared_text(text.into());
        self.constant(text);
    }

    pub fn attribute(&mut self, name: &str) -> u32 {
        let attribute = Attribute::new(&self.private_name(name));
        self.unit.function.attributes.push(attribute);
        self.unit.function.attributes.len() as u32 - 1
    }

    /// The `#:` comments above a statement or a function.
    pub fn note(&mut self, offset: usize) -> Compiled<Option<Note>> {
        if !self.source.has_note_before(offset) {
            return Ok(None);
        }
        let variables = self.variables_in_sight();
        let mut vocabulary = Vocabulary::of_holes();
        vocabulary.variables.splice(0..0, variables.iter().map(Name::as_ref));
        let note = self.source.note(offset, &vocabulary)?;
        let is_assigned = |name: &str| {
            self.global_places.get(name).is_some_and(|&place| self.globals[place].may_be_assigned)
        };
        let reads_globals = note.text.names().any(is_assigned);
        Ok(Some(Note { reads_globals, ..note }))
    }

    pub fn begin_statement(&mut self, action: Action, note: Option<Note>) -> usize {
        let statements = &mut self.unit.function.statements;
        statements.push(Statement { line: self.line, note, action, end: 0, can_have_chosen: false });
        self.unit.statement = statements.len() - 1;
        self.unit.statement
    }

    pub fn end_statement(&mut self) {
        let end = self.here();
        let statement = &mut self.unit.function.statements[self.unit.statement];
        (statement.end, statement.can_have_chosen) = (end, self.unit.has_chosen);
    }

    pub fn begin_function(&mut self, name: &str, kind: Kind) {
        let function = Function {
            name: name.into(),
            full_name: self.full_name(name),
            kind,
            line: self.line,
            ..Function::default()
        };
        self.outer.push(std::mem::replace(&mut self.unit, Unit { function, ..Unit::default() }));
    }

    /// Adds the return that is implied at `last_line`, and gives the function's number.
    pub fn end_function(&mut self, last_line: usize) -> usize {
        let line = std::mem::replace(&mut self.line, last_line);
        self.begin_statement(Action::Return(Vec::new()), None);
        self.constant(Value::None);
        self.emit(Op::Return);
        self.end_statement();
        self.line = line;
        let mut function = std::mem::replace(&mut self.unit, self.outer.pop().unwrap_or_default()).function;
        // Only now is it known which variables an inner function shares.
        for op in &mut function.ops {
            *op = match *op {
                Op::Load(slot) if function.slots[slot].is_cell => Op::LoadCell(slot),
                Op::Store(slot) if function.slots[slot].is_cell => Op::StoreCell(slot),
                Op::Data(DataOp::Forget(slot)) if function.slots[slot as usize].is_cell => {
                    DataOp::NewCell(slot).into()
                }
                other => other,
            };
        }
        shortcuts::add_to(&mut function, &self.globals);
        self.functions.push(Rc::new(function));
        self.functions.len() - 1
    }
}
