//! Lists, tuples, sets and dictionaries, written out or as comprehensions.

use ruff_python_ast::{self as ast, Comprehension, Expr as Py};

use super::compiler::Compiler;
use super::expressions::literal;
use super::search::Bound;
use super::{Compiled, left_out, refuse};
use crate::program::{Action, Construct, DataOp, Kind, Op, Parameters, Refusal, Role};
use crate::runtime::Heap;

/// CPython builds a set of this many constants ahead of time, which can change its order.
const FEWEST_IN_A_CONSTANT_SET: usize = 3;

fn is_constant(node: &Py) -> bool {
    match node {
        Py::Tuple(tuple) => tuple.elts.iter().all(is_constant),
        Py::BinOp(sum) => is_constant(&sum.left) && is_constant(&sum.right),
        _ => literal(&mut Heap::new(u64::MAX), node).is_some(),
    }
}

impl Compiler<'_> {
    pub fn collection(&mut self, node: &Py) -> Compiled {
        match node {
            Py::List(list) => self.list(&list.elts),
            Py::Tuple(tuple) => self.tuple(&tuple.elts),
            Py::Set(set) => self.set(&set.elts),
            Py::Dict(dict) => self.dict(&dict.items),
            Py::ListComp(it) => {
                self.comprehension(DataOp::List(0), &it.generators, &[&it.elt], DataOp::Append)
            }
            Py::SetComp(it) => {
                self.comprehension(DataOp::NewSet, &it.generators, &[&it.elt], DataOp::AddToSet)
            }
            Py::DictComp(it) if let Some(key) = &it.key => {
                self.comprehension(DataOp::NewDict, &it.generators, &[key, &it.value], DataOp::AddToDict)
            }
            Py::Generator(generator) => self.generator(generator),
            _ => refuse(Refusal::LeftOut(Construct::Other), node),
        }
    }

    pub fn list(&mut self, items: &[Py]) -> Compiled {
        let (plain, rest) = items.split_at(items.iter().take_while(|item| !item.is_starred_expr()).count());
        plain.iter().try_for_each(|item| self.expression(item))?;
        self.emit(DataOp::List(plain.len() as u32));
        self.add_each(rest, DataOp::Append(0), DataOp::Extend)
    }

    pub fn tuple(&mut self, items: &[Py]) -> Compiled {
        if items.iter().any(Py::is_starred_expr) {
            self.list(items)?;
            self.emit(DataOp::ListToTuple);
        } else {
            items.iter().try_for_each(|item| self.expression(item))?;
            self.emit(DataOp::Tuple(items.len() as u32));
        }
        Ok(())
    }

    fn set(&mut self, items: &[Py]) -> Compiled {
        self.emit(DataOp::NewSet);
        if items.len() < FEWEST_IN_A_CONSTANT_SET || !items.iter().all(is_constant) {
            return self.add_each(items, DataOp::AddToSet(0), DataOp::UpdateSet);
        }
        self.tuple(items)?;
        self.emit(DataOp::SetOfConstants);
        self.emit(DataOp::UpdateSet);
        Ok(())
    }

    fn add_each(&mut self, items: &[Py], add_one: DataOp, add_all: DataOp) -> Compiled {
        for item in items {
            self.expression(item.as_starred_expr().map_or(item, |starred| &starred.value))?;
            self.emit(if item.is_starred_expr() { add_all } else { add_one });
        }
        Ok(())
    }

    fn dict(&mut self, items: &[ast::DictItem]) -> Compiled {
        self.emit(DataOp::NewDict);
        for item in items {
            if let Some(key) = &item.key {
                self.expression(key)?;
            }
            self.expression(&item.value)?;
            self.emit(if item.key.is_some() { DataOp::AddToDict(0) } else { DataOp::UpdateDict });
        }
        Ok(())
    }

    /// Pushes the iterator of a `for`.
    pub fn iterator(&mut self, items: &Py) -> Compiled {
        match items {
            Py::Set(set) if set.elts.iter().all(is_constant) => {
                self.tuple(&set.elts)?;
                self.emit(DataOp::SetOfConstants);
            }
            _ => self.expression(items)?,
        }
        self.emit(DataOp::Iterator);
        Ok(())
    }

    /// It runs in the present frame, as a loop that adds to the collection beneath its iterators.
    fn comprehension(
        &mut self,
        new: DataOp,
        clauses: &[Comprehension],
        parts: &[&Py],
        add: fn(u32) -> DataOp,
    ) -> Compiled {
        self.emit(new);
        self.iterator(&clauses[0].iter)?;
        self.open_inner(None, &targets_of(clauses));
        self.clauses(clauses, parts, add(clauses.len() as u32).into())?;
        for slot in self.close_inner() {
            self.emit(DataOp::Forget(slot as u32));
        }
        Ok(())
    }

    /// It is a function of its first iterator, whose frame leaves the stack between items.
    fn generator(&mut self, generator: &ast::ExprGenerator) -> Compiled {
        self.begin_function("<genexpr>", Kind::GeneratorExpression);
        let items = self.unit.add_slot("", Role::Hidden);
        self.unit.function.parameters = Parameters { count: 1, positional: 1, ..Parameters::default() };
        self.declare_locals(Bound { names: targets_of(&generator.generators), ..Bound::default() });
        self.begin_statement(Action::Steer, None);
        self.emit(Op::Suspend);
        self.emit(Op::Load(items));
        self.clauses(&generator.generators, &[&generator.elt], Op::Yield)?;
        self.end_statement();
        let function = self.end_function(self.line);
        self.emit(DataOp::Function(function as u32));
        self.iterator(&generator.generators[0].iter)?;
        self.emit(Op::Call(1));
        Ok(())
    }

    /// The loops of a comprehension, whose first iterator is on the stack. `last` takes each result.
    fn clauses(&mut self, clauses: &[Comprehension], parts: &[&Py], last: Op) -> Compiled {
        self.unit.has_chosen = true;
        let mut starts = Vec::new();
        for clause in clauses {
            if clause.is_async {
                return left_out("async", clause);
            } else if !starts.is_empty() {
                self.iterator(&clause.iter)?;
            }
            let start = self.emit(Op::Next(0));
            self.target(&clause.target)?;
            for condition in &clause.ifs {
                let failed = self.jump_if(false, condition)?;
                self.aim(&failed, start);
            }
            starts.push(start);
        }
        parts.iter().try_for_each(|part| self.expression(part))?;
        self.emit(last);
        for start in starts.into_iter().rev() {
            self.emit(Op::Jump(start));
            self.land(&[start]);
        }
        Ok(())
    }
}

fn targets_of(clauses: &[Comprehension]) -> Vec<&str> {
    clauses.iter().flat_map(|clause| Bound::in_expression(&clause.target).names).collect()
}
