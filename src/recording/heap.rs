//! What each piece of a recorded program's data held, at any entry of its log.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::log::{Contents, Logged};
use crate::run::{Data, DataKind, Name, Value};

/// One value is described down to this depth, and up to this many parts.
const MAX_DEPTH: usize = 32;
const MAX_PARTS: usize = 5000;

#[derive(Default)]
pub struct Heap {
    /// By id, oldest first.
    pub versions: BTreeMap<usize, Vec<Version>>,
    /// Objects are numbered within their class, in the order in which they are met.
    labels: FxHashMap<usize, Name>,
    objects_of_class: FxHashMap<Name, usize>,
}

pub struct Version {
    pub entry: usize,
    pub contents: Contents,
}

impl Heap {
    pub fn add(&mut self, entry: usize, contents: &Contents) {
        if contents.kind == DataKind::Object && !self.labels.contains_key(&contents.id) {
            let count = self.objects_of_class.entry(contents.open.clone()).or_default();
            *count += 1;
            self.labels.insert(contents.id, format!("{}#{count}", contents.open).into());
        }
        self.versions.entry(contents.id).or_default().push(Version { entry, contents: contents.clone() });
    }

    /// Data may be described just after the entry that first names it.
    pub fn contents(&self, id: usize, entry: usize) -> Option<&Contents> {
        let versions = self.versions.get(&id)?;
        let known = versions.partition_point(|version| version.entry <= entry);
        Some(&versions[known.saturating_sub(1)].contents)
    }

    pub fn value(&self, logged: &Logged, entry: usize, quote: char) -> Value {
        Describer { heap: self, entry, quote, inside: Vec::new(), parts: 0 }.value(logged)
    }
}

struct Describer<'a> {
    heap: &'a Heap,
    entry: usize,
    quote: char,
    /// The data that is being described, outermost first.
    inside: Vec<usize>,
    parts: usize,
}

impl Describer<'_> {
    fn value(&mut self, logged: &Logged) -> Value {
        self.parts += 1;
        match logged {
            Logged::Number(number) => Value::Int((*number).into()),
            Logged::Text(text) => Value::Str(text.clone()),
            Logged::Truth { truth, shown: None } => Value::Bool(*truth),
            Logged::Truth { truth, shown: Some(shown) } => Value::Bool(*truth).spelt(shown),
            Logged::Letter { letter, shown } => Value::Str(letter.clone()).spelt(shown),
            Logged::Nothing { nothing } => Value::None.spelt(nothing),
            Logged::Other { shown } => Value::Other(shown.clone()),
            Logged::Data { data } => match self.heap.contents(*data, self.entry) {
                Some(contents) => Value::Data(Rc::new(self.data(contents))),
                None => Value::Other("…".into()),
            },
        }
    }

    fn data(&mut self, contents: &Contents) -> Data {
        let (mut items, mut keys) = (Vec::new(), Vec::new());
        if self.inside.len() < MAX_DEPTH && !self.inside.contains(&contents.id) {
            self.inside.push(contents.id);
            for (index, item) in contents.items.iter().enumerate() {
                // An object's own fields are what it is shown by, so they are never left out.
                if self.parts > MAX_PARTS && (self.inside.len() > 1 || contents.kind != DataKind::Object) {
                    break;
                }
                keys.extend(contents.keys.get(index).map(|key| self.value(key)));
                items.push(self.value(item));
            }
            self.inside.pop();
        }
        let length = contents.length.unwrap_or(contents.items.len());
        Data {
            identity: contents.id,
            kind: contents.kind,
            open: self.heap.labels.get(&contents.id).unwrap_or(&contents.open).clone(),
            close: contents.close.clone(),
            quote: self.quote,
            is_whole: contents.is_known() && items.len() == length,
            items,
            keys,
            length,
        }
    }
}
