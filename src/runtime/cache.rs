//! What `functools.cache` and `lru_cache` remember.

use super::object::Cache;
use super::{Arguments, Fields, HINT, Heap, Id, Object, Outcome, Value};

impl Heap {
    pub(super) fn new_cache(&mut self, function: Value, most: Option<usize>) -> Value {
        let results = self.new_dict();
        self.add(Object::Cache(Box::new(Cache { function, results, most, hits: 0, misses: 0 })))
    }

    fn cache(&mut self, id: Id) -> &mut Cache {
        self.impurities += 1;
        match &mut self[id] {
            Object::Cache(cache) => cache,
            _ => unreachable!("the caller has seen that it is a cache"),
        }
    }

    /// As in CPython, `f(1)` and `f(n=1)` are different calls, and so are `f(1)` and `f(1.0)`.
    pub fn cache_key(&mut self, arguments: Arguments) -> Value {
        if let ([only], []) = (arguments.positional, arguments.names)
            && matches!(self.type_name(*only), "int" | "str")
        {
            return *only;
        }
        let mut parts = arguments.positional.to_vec();
        for (name, &value) in arguments.names.iter().zip(arguments.named) {
            parts.extend([Value::Native(&HINT), self.text(name), value]);
        }
        self.tuple(parts)
    }

    pub fn recall(&mut self, id: Id, key: Value) -> Outcome<Option<Value>> {
        let Cache { results, most, .. } = *self.cache(id);
        let Some(result) = self.dict_get(results, key, 0)? else {
            self.cache(id).misses += 1;
            return Ok(None);
        };
        if most.is_some() {
            self.dict_remove(results, key)?;
            self.dict_set(results, key, result)?;
        }
        self.cache(id).hits += 1;
        Ok(Some(result))
    }

    pub fn remember(&mut self, id: Id, key: Value, result: Value) -> Outcome<()> {
        let Cache { results, most, .. } = *self.cache(id);
        self.dict_set(results, key, result)?;
        if most.is_some_and(|most| self.table(results).length > most)
            && let Some((_, (oldest, _))) = self.dict(results).pair_from(0)
        {
            self.dict_remove(results, oldest)?;
        }
        Ok(())
    }

    pub(super) fn cache_info(&mut self, id: Id) -> Value {
        let Cache { results, most, hits, misses, .. } = *self.cache(id);
        let values = [
            hits.into(),
            misses.into(),
            most.map_or(Value::None, Value::from),
            self.table(results).length.into(),
        ];
        let names = ["hits", "misses", "maxsize", "currsize"].map(Into::into);
        self.add(Object::CacheInfo(Fields(names.into_iter().zip(values).collect())))
    }

    pub(super) fn clear_cache(&mut self, id: Id) {
        let results = self.new_dict();
        let cache = self.cache(id);
        (cache.results, cache.hits, cache.misses) = (results, 0, 0);
    }
}
