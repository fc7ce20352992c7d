//! The dot: fields of objects, and methods of every type.

use crate::runtime::object::Decorator;
use crate::runtime::table::Missing;
use crate::runtime::{Fields, Heap, Id, Name, Native, Object, Outcome, Stop, Value};

/// A name after a dot, with the built-in methods of that name, found once when it is compiled.
#[derive(Debug)]
pub struct Attribute {
    pub name: Name,
    methods: Vec<&'static Native>,
    /// The commonest by far, so it is not searched for.
    of_list: Option<&'static Native>,
}

impl Attribute {
    pub fn new(name: &str) -> Self {
        let mut attribute = Self { name: name.into(), methods: super::methods_named(name), of_list: None };
        attribute.of_list = attribute.of_type("list");
        attribute
    }

    /// Whether some built-in type has a method of this name.
    pub fn is_builtin(&self) -> bool {
        !self.methods.is_empty()
    }

    /// Whether one of those methods changes its value.
    pub fn may_change(&self) -> bool {
        self.methods.iter().any(|method| method.changes)
    }

    fn of_type(&self, type_name: &str) -> Option<&'static Native> {
        self.methods.iter().copied().find(|method| method.owner_name() == type_name)
    }

    fn of_value(&self, heap: &Heap, value: Value) -> Option<&'static Native> {
        self.methods.iter().copied().find(|method| method.belongs_to(heap, value))
    }
}

impl Heap {
    /// What `owner.name` is, and the value that it takes as `self`, or [`Value::Unset`] if none.
    #[inline(always)]
    pub fn method(&mut self, owner: Value, attribute: &Attribute) -> Outcome<(Value, Value)> {
        match (self.object(owner), attribute.of_list) {
            (Object::List(_), Some(method)) => Ok((Value::Native(method), owner)),
            _ => self.method_of_other(owner, attribute),
        }
    }

    fn method_of_other(&mut self, owner: Value, attribute: &Attribute) -> Outcome<(Value, Value)> {
        let name = &*attribute.name;
        self.work += 3;
        let found = match (owner, self.object(owner)) {
            (_, Object::Instance(instance)) => {
                let (class, searched) = (instance.class, instance.fields.0.len());
                let own = instance.fields.get(name);
                self.work += searched as u64 / 2;
                if own.is_none()
                    && let Some(shared) = self.class(class).fields.get(name)
                {
                    return self.bound_to(shared, class, owner);
                }
                own.or(Some(Value::Ref(class)).filter(|_| name == "__class__"))
            }
            (Value::Ref(id), Object::Class(class)) => match class.fields.get(name) {
                Some(shared) => return self.bound_to(shared, id, Value::Unset),
                None => None,
            },
            (_, Object::Function(closure)) => {
                let field = closure.fields.get(name);
                self.impurities += 1;
                field
            }
            (_, Object::CacheInfo(fields)) => fields.get(name),
            (_, &Object::Module(module)) => Some(module.member(self, name)?),
            (Value::Native(native), _) if native.is_type() => {
                attribute.of_type(native.name).map(Value::Native)
            }
            _ => match attribute.of_value(self, owner) {
                Some(method) if method.is_static() => Some(Value::Native(method)),
                Some(method) => return Ok((Value::Native(method), owner)),
                None => None,
            },
        };
        match found.or_else(|| self.name_or_docstring(owner, name)) {
            Some(value) => Ok((value, Value::Unset)),
            None => Err(self.no_attribute(owner, name)),
        }
    }

    /// An attribute of a class, as one of its objects sees it, or as the class itself does.
    fn bound_to(&mut self, shared: Value, class: Id, instance: Value) -> Outcome<(Value, Value)> {
        self.work += self.class(class).fields.0.len() as u64 / 2;
        Ok(match *self.object(shared) {
            Object::Function(_) | Object::Cache(_) => (shared, instance),
            Object::Decorated(Decorator::StaticMethod, function) => (function, Value::Unset),
            Object::Decorated(Decorator::ClassMethod, function) => (function, Value::Ref(class)),
            Object::Decorated(Decorator::Property, function) if instance != Value::Unset => {
                (self.ask(function, &[instance])?, Value::Unset)
            }
            _ => (shared, Value::Unset),
        })
    }

    pub fn attribute(&mut self, owner: Value, attribute: &Attribute) -> Outcome<Value> {
        Ok(match self.method(owner, attribute)? {
            (value, Value::Unset) => value,
            (function, receiver) => self.add(Object::Method(function, receiver)),
        })
    }

    /// For a name that is known only as the program runs.
    pub fn attribute_named(&mut self, owner: Value, name: &str) -> Outcome<Value> {
        self.attribute(owner, &Attribute::new(name))
    }

    fn name_or_docstring(&mut self, owner: Value, attribute: &str) -> Option<Value> {
        let text = match (attribute, self.object(owner)) {
            ("__name__", _) => Some(self.own_name(owner)?),
            ("__doc__", Object::Function(closure)) => closure.docstring.clone(),
            ("__doc__", Object::Cache(cache)) => return self.name_or_docstring(cache.function, attribute),
            _ => return None,
        };
        Some(text.map_or(Value::None, |text| self.text(&text)))
    }

    /// The name of a function or a class.
    fn own_name(&self, value: Value) -> Option<Name> {
        match (value, self.object(value)) {
            (Value::Native(native), _) => Some(native.name.into()),
            (_, Object::Class(class)) => Some(class.name.clone()),
            (_, Object::Function(closure)) => Some(closure.name().into()),
            (_, Object::Cache(cache)) if matches!(self.object(cache.function), Object::Function(_)) => {
                self.own_name(cache.function)
            }
            _ => None,
        }
    }

    fn class_name(&self, value: Value) -> Option<Name> {
        self.own_name(value).filter(|_| self.type_name(value) == "type")
    }

    #[cold]
    fn no_attribute(&self, owner: Value, name: &str) -> Box<Stop> {
        let class = self.class_name(owner);
        let kind = class.as_deref().unwrap_or(self.type_name(owner));
        let is_special = name.starts_with("__") && name.ends_with("__");
        let may_have_any = match (owner, self.object(owner)) {
            (Value::Native(native), _) => native.is_of_collections(),
            (_, Object::Dict(dict)) => dict.missing == Missing::Zero,
            (_, object) => matches!(object, Object::Decorated(..)),
        };
        if is_special || may_have_any || super::is_left_out(kind, name) {
            Stop::unsupported(format!("{kind}.{name}"))
        } else if class.is_some() {
            Stop::error("AttributeError", format_args!("type object '{kind}' has no attribute '{name}'"))
        } else {
            Stop::error("AttributeError", format_args!("'{kind}' object has no attribute '{name}'"))
        }
    }

    fn fields_mut(&mut self, owner: Value, attribute: &Attribute) -> Outcome<&mut Fields> {
        let (name, kind) = (&*attribute.name, self.type_name(owner));
        let shared = self.special(owner, name).unwrap_or(Value::None);
        let id = match (owner, self.object(owner)) {
            _ if matches!(self.object(shared), Object::Decorated(Decorator::Property, _)) => {
                raise!(AttributeError, "property '{name}' of '{kind}' object has no setter")
            }
            _ if name.starts_with("__") => return Err(Stop::unsupported(format!("{kind}.{name} ="))),
            (Value::Ref(id), Object::Instance(_) | Object::Class(_) | Object::Function(_)) => id,
            (_, Object::Cache(_) | Object::Module(_)) => {
                return Err(Stop::unsupported(format!("{kind}.{name} =")));
            }
            _ if attribute.of_value(self, owner).is_some() => {
                raise!(AttributeError, "'{kind}' object attribute '{name}' is read-only")
            }
            _ => return Err(self.no_attribute(owner, name)),
        };
        self.impurities += u64::from(matches!(self[id], Object::Function(_)));
        self.grow(size_of::<(Name, Value)>());
        self.work += 6;
        Ok(match &mut self[id] {
            Object::Class(class) => &mut class.fields,
            Object::Function(closure) => &mut closure.fields,
            Object::Instance(instance) => &mut instance.fields,
            _ => unreachable!("it was one of these just now"),
        })
    }

    pub fn set_attribute(&mut self, owner: Value, attribute: &Attribute, value: Value) -> Outcome<()> {
        let fields = self.fields_mut(owner, attribute)?;
        fields.set(&attribute.name, value);
        let searched = fields.0.len();
        self.spend(searched / 2)
    }

    pub fn delete_attribute(&mut self, owner: Value, attribute: &Attribute) -> Outcome<()> {
        let Fields(fields) = self.fields_mut(owner, attribute)?;
        let Some(place) = fields.iter().position(|(name, _)| *name == attribute.name) else {
            return Err(self.no_attribute(owner, &attribute.name));
        };
        fields.remove(place);
        Ok(())
    }
}
