//! What each module of a crate refers to, read from its syntax. Code under `#[cfg(test)]` is left out.

use std::collections::BTreeMap;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, UseTree};

/// Such as `["crate", "run", "Event"]`.
pub type ItemPath = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// As they are written. A macro's name ends in `!`.
    pub paths: Vec<ItemPath>,
    /// What each name that it imports stands for.
    imported: BTreeMap<String, ItemPath>,
}

pub struct Crate {
    pub modules: BTreeMap<ItemPath, Module>,
}

impl Crate {
    /// `open` gives the text of a file below `src/`, if there is one.
    pub fn read(open: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut reader = Reader { open, here: vec!["crate".into()], modules: BTreeMap::new() };
        reader.read_file(&open("lib.rs").unwrap());
        Self { modules: reader.modules }
    }

    /// A path that is written in `module`, as it would be written from the root of its crate.
    pub fn absolute(&self, module: &[String], path: &[String]) -> ItemPath {
        let [first, rest @ ..] = path else { return module.to_vec() };
        if first == "self" {
            return [module, rest].concat();
        }
        if first == "super" {
            let levels = path.iter().take_while(|name| *name == "super").count();
            return [&module[..module.len() - levels], &path[levels..]].concat();
        }
        if self.modules.contains_key(&[module, &path[..1]].concat()) {
            return [module, path].concat();
        }
        match self.modules[module].imported.get(first) {
            Some(import) if import[0] != *first => [&self.absolute(module, import), rest].concat(),
            _ => path.to_vec(),
        }
    }

    /// The module that defines what an absolute path names, whichever others re-export it.
    pub fn definer(&self, path: &[String]) -> Option<ItemPath> {
        let length = (1..=path.len()).rfind(|&length| self.modules.contains_key(&path[..length]))?;
        let (module, rest) = path.split_at(length);
        if rest.first().is_some_and(|name| self.modules[module].imported.contains_key(name)) {
            let source = self.absolute(module, rest);
            if source != path {
                return self.definer(&source);
            }
        }
        Some(module.to_vec())
    }
}

struct Reader<'a> {
    open: &'a dyn Fn(&str) -> Option<String>,
    here: ItemPath,
    modules: BTreeMap<ItemPath, Module>,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.here.clone()).or_default()
    }

    fn read_file(&mut self, text: &str) {
        self.module();
        self.visit_file(&syn::parse_file(text).unwrap());
    }

    fn read_use(&mut self, before: &[String], tree: &UseTree) {
        match tree {
            UseTree::Path(step) => self.read_use(&[before, &[step.ident.to_string()]].concat(), &step.tree),
            UseTree::Group(group) => {
                for member in &group.items {
                    self.read_use(before, member);
                }
            }
            UseTree::Name(last) => self.import(before, &last.ident, None),
            UseTree::Rename(last) => self.import(before, &last.ident, Some(last.rename.to_string())),
            UseTree::Glob(_) => self.module().paths.push(before.to_vec()),
        }
    }

    fn import(&mut self, before: &[String], last: &syn::Ident, renamed: Option<String>) {
        let mut path = before.to_vec();
        if last != "self" {
            path.push(last.to_string());
        }
        let name = renamed.unwrap_or(path[path.len() - 1].clone());
        self.module().imported.insert(name, path.clone());
        self.module().paths.push(path);
    }

    /// The arguments of a macro are only tokens, so a path there is any names joined by `::`.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let mut path = Vec::new();
        let mut colons = 0;
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if colons != 2 {
                self.note(std::mem::take(&mut path));
            }
            colons = 0;
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                _ => {}
            }
        }
        self.note(path);
    }

    /// A name alone is local, or has been imported.
    fn note(&mut self, path: ItemPath) {
        if path.len() > 1 {
            self.module().paths.push(path);
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.attrs.iter().any(is_cfg_test) {
            return;
        }
        let folder: String = self.here[1..].iter().map(|name| format!("{name}/")).collect();
        let mut files: Vec<String> = item.attrs.iter().filter_map(file_for_a_platform).collect();
        files.extend([format!("{}.rs", item.ident), format!("{}/mod.rs", item.ident)]);
        let texts: Vec<String> =
            files.iter().filter_map(|file| (self.open)(&format!("{folder}{file}"))).collect();
        assert!(item.content.is_some() || !texts.is_empty(), "no file for {folder}{}", item.ident);

        self.here.push(item.ident.to_string());
        self.module();
        visit::visit_item_mod(self, item);
        for text in texts {
            self.read_file(&text);
        }
        self.here.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.read_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if let Some(last) = call.path.segments.last() {
            self.module().paths.push(vec![format!("{}!", last.ident)]);
        }
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    /// `pub(in some::path)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    let Ok(list) = attribute.meta.require_list() else { return false };
    let condition = list.tokens.to_string().replace(' ', "");
    list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
}

/// The file in `#[cfg_attr(unix, path = "unix.rs")]`.
fn file_for_a_platform(attribute: &Attribute) -> Option<String> {
    let arguments = attribute.meta.require_list().ok()?.tokens.to_string();
    Some(arguments.split_once("path = ")?.1.trim_matches('"').to_owned())
}
