//! `def`, `lambda`, `class` and `import`.

use ruff_python_ast::{self as ast, Expr as Py};
use ruff_text_size::Ranged;

use super::compiler::Compiler;
use super::search::{Bound, docstring, name_of};
use super::{Compiled, left_out, refuse, span};
use crate::program::{Action, ClassBody, Construct, DataOp, Kind, Op, Parameters, Refusal};
use crate::runtime::{Module, Object, Value, library};

/// Whether CPython would call a method of this name at times when the machine does not.
fn is_special_left_out(name: &str) -> bool {
    const LEFT_OUT: &str = "new del getattr getattribute setattr delattr call next reversed format int float \
        index round trunc floor ceil divmod rdivmod slots get set set_name class_getitem dict class name qualname";
    let middle = name.strip_prefix("__").and_then(|rest| rest.strip_suffix("__"));
    middle.is_some_and(|middle| LEFT_OUT.split(' ').any(|known| known == middle))
}

impl Compiler<'_> {
    pub fn def(&mut self, def: &ast::StmtFunctionDef) -> Compiled {
        if def.is_async {
            return left_out("async", &def.name);
        } else if let Some(parameters) = &def.type_params {
            return refuse(Refusal::LeftOut(Construct::Other), &**parameters);
        } else if self.unit.names.is_in_class() && is_special_left_out(&def.name) {
            return left_out(def.name.as_str(), &def.name);
        }
        self.line = self.source.line_of(span(&def.name).start);
        self.begin_statement(Action::Define, None);
        def.decorator_list.iter().try_for_each(|decorator| self.expression(&decorator.expression))?;
        self.defaults(&def.parameters)?;
        def.parameters.iter().try_for_each(|parameter| self.annotation(parameter.annotation()))?;
        self.annotation(def.returns.as_deref())?;

        let is_static =
            def.decorator_list.iter().any(|decorator| name_of(&decorator.expression) == Some("staticmethod"));
        let is_method = self.unit.names.is_in_class() && !is_static && !def.parameters.args.is_empty();
        self.begin_function(&def.name, if is_method { Kind::Method } else { Kind::Function });
        self.parameters(&def.parameters)?;
        self.unit.function.note = self.note(span(&def.name).start)?;
        self.unit.function.docstring = def.body.first().and_then(docstring).map(Into::into);
        self.declare_locals(Bound::in_block(&def.body));
        self.block(&def.body)?;
        let function = self.end_function(self.source.line_of(span(def).end));

        self.emit(DataOp::Function(function as u32));
        for decorator in def.decorator_list.iter().rev() {
            self.line = self.source.line_of(span(decorator).start);
            self.emit(Op::Call(1));
        }
        self.store(&def.name);
        self.end_statement();
        Ok(())
    }

    pub fn lambda(&mut self, lambda: &ast::ExprLambda) -> Compiled {
        let none = ast::Parameters::default();
        let parameters = lambda.parameters.as_deref().unwrap_or(&none);
        self.defaults(parameters)?;
        self.begin_function("<lambda>", Kind::Function);
        self.parameters(parameters)?;
        self.declare_locals(Bound::in_expression(&lambda.body));
        let working = self.working(&lambda.body);
        self.begin_statement(Action::Return(working), None);
        self.expression(&lambda.body)?;
        self.emit(Op::Return);
        self.end_statement();
        let function = self.end_function(self.line);
        self.emit(DataOp::Function(function as u32));
        Ok(())
    }

    /// Pushes a value for each parameter, if any has a default.
    fn defaults(&mut self, parameters: &ast::Parameters) -> Compiled {
        if parameters.iter().any(|parameter| parameter.default().is_some()) {
            for parameter in parameters {
                match parameter.default() {
                    Some(default) => self.expression(default)?,
                    None => self.constant(Value::Unset),
                }
            }
        }
        Ok(())
    }

    pub fn parameters(&mut self, parameters: &ast::Parameters) -> Compiled {
        for parameter in parameters {
            self.declare_parameter(parameter.name(), parameter)?;
        }
        let positional = parameters.posonlyargs.len() + parameters.args.len();
        self.unit.function.parameters = Parameters {
            count: parameters.len(),
            positional,
            only_positional: parameters.posonlyargs.len(),
            rest: parameters.vararg.as_ref().map(|_| positional),
            named_rest: parameters.kwarg.as_ref().map(|_| parameters.len() - 1),
            has_defaults: parameters.iter().any(|parameter| parameter.default().is_some()),
        };
        Ok(())
    }

    /// An annotation changes nothing, but CPython works it out, and a wrong name in it is an error.
    pub fn annotation(&mut self, annotation: Option<&Py>) -> Compiled {
        if let Some(annotation) = annotation.filter(|_| self.evaluates_annotations) {
            self.expression(annotation)?;
            self.emit(Op::Pop);
        }
        Ok(())
    }

    /// A class's body runs in the frame that defines it, with slots of its own.
    pub fn class(&mut self, class: &ast::StmtClassDef) -> Compiled {
        if let Some(decorator) = class.decorator_list.first() {
            return left_out(self.source.text_of(decorator), decorator);
        } else if class.type_params.is_some() || !class.keywords().is_empty() {
            return refuse(Refusal::LeftOut(Construct::Other), &class.name);
        } else if let Some(base) = class.bases().iter().find(|base| name_of(base) != Some("object")) {
            return refuse(Refusal::LeftOut(Construct::Inheritance), base);
        }
        let names = Bound::in_block(&class.body).names;
        if names.contains(&"__slots__") {
            return left_out("__slots__", &class.name);
        }
        self.note(span(class).start)?;
        let full_name = self.full_name(&class.name);
        let loops = std::mem::take(&mut self.unit.loops);
        self.open_inner(Some(&class.name), &names);
        self.block(&class.body)?;
        let private_names: Vec<_> = names.iter().map(|name| (*name, self.private_name(name))).collect();
        let slots = self.close_inner();
        self.unit.loops = loops;
        for &slot in &slots {
            let name = &mut self.unit.function.slots[slot].name;
            if let Some((_, private)) = private_names.iter().find(|(written, _)| **written == **name) {
                *name = private.clone();
            }
        }

        self.begin_statement(Action::Define, None);
        self.unit.function.classes.push(ClassBody { name: class.name.as_str().into(), full_name, slots });
        self.emit(DataOp::Class(self.unit.function.classes.len() as u32 - 1));
        self.store(&class.name);
        self.end_statement();
        Ok(())
    }

    fn module(&mut self, name: &str, node: impl Ranged) -> Compiled<&'static Module> {
        library::module(name)
            .map_or_else(|| refuse(Refusal::LeftOut(Construct::Module(name.into())), node), Ok)
    }

    pub fn import(&mut self, import: &ast::StmtImport) -> Compiled {
        for alias in &import.names {
            let module = self.module(&alias.name, alias)?;
            let module = self.heap.add(Object::Module(module));
            self.constant(module);
            self.store(alias.asname.as_ref().unwrap_or(&alias.name));
        }
        Ok(())
    }

    pub fn import_from(&mut self, import: &ast::StmtImportFrom) -> Compiled {
        let name = ".".repeat(import.level as usize) + import.module.as_deref().unwrap_or_default();
        if name == "__future__" {
            self.evaluates_annotations &= !import.names.iter().any(|alias| &alias.name == "annotations");
            return Ok(());
        }
        let module = self.module(&name, import)?;
        let value = self.heap.add(Object::Module(module));
        for alias in &import.names {
            let members: Vec<_> =
                module.names().filter(|member| [*member, "*"].contains(&&*alias.name)).collect();
            // A star would bring in names that CPython has and this module lacks.
            if members.is_empty() || (&alias.name == "*" && !module.can_give_all()) {
                return left_out(format!("{name}.{}", alias.name), alias);
            }
            for member in members {
                self.constant(value);
                let attribute = self.attribute(member);
                self.emit(DataOp::Attribute(attribute));
                self.store(alias.asname.as_deref().unwrap_or(member));
            }
        }
        Ok(())
    }
}
