//! Cuts a returned expression into pieces, so that it can be shown with its values put in.

use ruff_python_ast::Expr as Py;
use ruff_text_size::Ranged;

use super::compiler::Compiler;
use super::{MAX_NESTING, search, span};
use crate::program::{Kind, Piece, Place, Role};
use crate::runtime::{Attribute, library};

/// The parts of an expression that may be replaced by their values, in the order of writing.
fn operands(node: &Py) -> Vec<&Py> {
    match node {
        Py::BinOp(sum) => vec![&sum.left, &sum.right],
        Py::UnaryOp(unary) => vec![&unary.operand],
        Py::BoolOp(logic) => logic.values.iter().collect(),
        Py::Compare(chain) => [&*chain.left].into_iter().chain(&chain.comparators).collect(),
        Py::If(choice) => vec![&choice.body, &choice.test, &choice.orelse],
        Py::List(list) => list.elts.iter().collect(),
        Py::Tuple(tuple) => tuple.elts.iter().collect(),
        Py::Starred(starred) => vec![&starred.value],
        Py::Attribute(attribute) => vec![&attribute.value],
        Py::Subscript(subscript) => vec![&subscript.value, &subscript.slice],
        Py::Slice(slice) => {
            [&slice.lower, &slice.upper, &slice.step].into_iter().filter_map(Option::as_deref).collect()
        }
        Py::Call(call) => {
            let receiver = call.func.as_attribute_expr().map(|method| &*method.value);
            receiver.into_iter().chain(&call.arguments.args).collect()
        }
        Py::FString(text) => {
            let holes = text.value.elements().filter_map(|element| element.as_interpolation());
            holes.filter(|hole| hole.debug_text.is_none()).map(|hole| &*hole.expression).collect()
        }
        _ => Vec::new(),
    }
}

fn is_comprehension(node: &Py) -> bool {
    matches!(node, Py::ListComp(_) | Py::SetComp(_) | Py::DictComp(_) | Py::Generator(_))
}

impl Compiler<'_> {
    pub fn working(&mut self, node: &Py) -> Vec<Piece> {
        if self.unit.function.kind == Kind::Builtin { Vec::new() } else { self.pieces(node, true, 0) }
    }

    /// With `remembers`, the machine is made to keep the values of the outermost parts.
    fn pieces(&mut self, node: &Py, remembers: bool, depth: usize) -> Vec<Piece> {
        let text = self.source.text_of(node).to_owned();
        if depth > MAX_NESTING {
            return vec![Piece::Text(text)];
        }
        if let Py::Name(name) = node {
            let variable = self.reference(&name.id);
            // A call later in the expression may change any variable but the frame's own.
            let is_own = matches!(variable.place, Place::Slot(slot) if self.unit.function.slots[slot].role == Role::Local);
            let pieces = vec![Piece::Variable(variable)];
            return if remembers && !is_own {
                vec![Piece::Part { slot: self.remember(node), text, pieces }]
            } else {
                pieces
            };
        }
        let holds_call = search::inside(node).into_iter().any(|inner| self.is_own_call(inner));
        let is_lookup = matches!(node, Py::Call(_) | Py::Subscript(_) | Py::Attribute(_));
        let is_opaque =
            is_comprehension(node) || (is_lookup && operands(node).into_iter().any(is_comprehension));
        if remembers && (self.is_own_call(node) || (is_opaque && holds_call)) {
            vec![Piece::Call { pieces: self.around_operands(node, false, depth), slot: self.remember(node) }]
        } else if remembers && (is_opaque || (is_lookup && !holds_call)) {
            vec![Piece::Part {
                pieces: self.around_operands(node, false, depth),
                slot: self.remember(node),
                text,
            }]
        } else {
            self.around_operands(node, remembers, depth)
        }
    }

    fn around_operands(&mut self, node: &Py, remembers: bool, depth: usize) -> Vec<Piece> {
        let (mut pieces, mut copied) = (Vec::new(), span(node).start);
        for operand in operands(node) {
            pieces.push(Piece::Text(self.source.text[copied..span(operand).start].into()));
            pieces.extend(self.pieces(operand, remembers, depth + 1));
            copied = span(operand).end;
        }
        pieces.push(Piece::Text(self.source.text[copied..span(node).end].into()));
        pieces
    }

    fn remember(&mut self, node: &Py) -> usize {
        let slot = self.unit.add_slot("", Role::Hidden);
        self.unit.remembered.insert(node.range(), slot);
        slot
    }

    /// Whether it is a call that may run the program's own code.
    fn is_own_call(&self, node: &Py) -> bool {
        match node.as_call_expr().map(|call| &*call.func) {
            None => false,
            Some(Py::Name(name)) => {
                self.defined.contains(name.id.as_str())
                    || library::builtin(&name.id).is_none_or(|it| it.effect().is_some())
            }
            Some(Py::Attribute(method)) => {
                self.defined.contains(method.attr.as_str()) || !Attribute::new(&method.attr).is_builtin()
            }
            Some(_) => true,
        }
    }
}
