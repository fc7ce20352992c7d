//! Calls.

use ruff_python_ast::{self as ast, Expr as Py};

use super::compiler::Compiler;
use super::{Compiled, span};
use crate::program::{DataOp, NamedCall, Op};
use crate::runtime::Value;

impl Compiler<'_> {
    pub fn call(&mut self, call: &ast::ExprCall) -> Compiled {
        let ast::Arguments { args, keywords, .. } = &call.arguments;
        let is_spread =
            args.iter().any(Py::is_starred_expr) || keywords.iter().any(|keyword| keyword.arg.is_none());
        let is_plain = !is_spread && keywords.is_empty();
        let method = call.func.as_attribute_expr();
        let mut may_change = false;
        match &*call.func {
            Py::Attribute(method) => {
                self.check_for_slip(&call.func)?;
                self.expression(&method.value)?;
                self.line = self.source.line_of(span(&method.attr).start);
                let name = self.attribute(&method.attr) as usize;
                may_change = self.unit.function.attributes[name].may_change();
                self.emit(Op::Method(name));
            }
            Py::Name(name) => {
                self.unit.function.callees.push(name.id.as_str().into());
                self.load(&name.id, call, Some(Some(args.len()).filter(|_| is_plain)));
            }
            other => self.expression(other)?,
        }
        if method.is_none() && !is_plain {
            self.constant(Value::Unset);
        }
        let op = if is_spread { self.spread_arguments(args, keywords)? } else { self.arguments(call)? };
        self.emit(op);
        if let Some(method) = method.filter(|_| may_change) {
            self.mark(self.source.text_of(call), std::slice::from_ref(&method.value), true);
        }
        Ok(())
    }

    fn arguments(&mut self, call: &ast::ExprCall) -> Compiled<Op> {
        let ast::Arguments { args, keywords, .. } = &call.arguments;
        for argument in args.iter().chain(keywords.iter().map(|keyword| &keyword.value)) {
            self.expression(argument)?;
        }
        if keywords.is_empty() {
            return Ok(if call.func.is_attribute_expr() {
                Op::CallMethod(args.len())
            } else {
                Op::Call(args.len())
            });
        }
        let names = keywords.iter().filter_map(|keyword| keyword.arg.as_deref()).map(Into::into).collect();
        let named_calls = &mut self.unit.function.named_calls;
        named_calls.push(NamedCall { arguments: args.len() + keywords.len(), names });
        Ok(Op::CallNamed(named_calls.len() - 1))
    }

    fn spread_arguments(&mut self, args: &[Py], keywords: &[ast::Keyword]) -> Compiled<Op> {
        // As in CPython, a lone `*items` is gone through only when the call is made.
        match args {
            [Py::Starred(only)] => self.expression(&only.value)?,
            _ => self.list(args)?,
        }
        self.emit(DataOp::NewDict);
        for keyword in keywords {
            if let Some(name) = &keyword.arg {
                self.text(name);
            }
            self.expression(&keyword.value)?;
            self.emit(if keyword.arg.is_some() { DataOp::AddToDict(0) } else { DataOp::UpdateDict });
        }
        Ok(Op::CallSpread)
    }
}
