//! The modules of `src/`, and what each one names.

use std::{collections::BTreeMap, fs, iter::Peekable};

use proc_macro2::{Delimiter, TokenStream, TokenTree, token_stream::IntoIter};

/// The parts of `game::save::Store`. A module's begins at `src/`.
pub type Path = Vec<String>;

/// Every module but the tests.
pub struct Source {
    pub modules: BTreeMap<Path, Code>,
}

/// The paths in one file.
#[derive(Default)]
pub struct Code {
    /// All that are imported, have several parts, or are called.
    pub paths: Vec<Path>,
    /// Those that are imported. Other modules may reach an item through one of them.
    uses: Vec<Path>,
}

/// One file or subfolder of `folder` uses another.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub folder: String,
    pub from: String,
    pub to: String,
}

impl Source {
    pub fn read() -> Self {
        let mut source = Self { modules: BTreeMap::new() };
        source.read_folder(&[]);
        source
    }

    fn read_folder(&mut self, folder: &[String]) {
        for entry in fs::read_dir(format!("src/{}", folder.join("/"))).unwrap() {
            let file = entry.unwrap().path();
            let module = match file.file_stem().unwrap().to_str().unwrap() {
                "tests" | "testing" | "samples" => continue,
                "mod" | "lib" | "main" => folder.to_vec(),
                name => [folder, &[name.to_owned()]].concat(),
            };
            if file.is_dir() {
                self.read_folder(&module);
            } else if file.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&file).unwrap();
                let text = text.split("\nmod tests {").next().unwrap();
                self.modules.entry(module).or_default().read(text.parse().unwrap());
            }
        }
    }

    pub fn imports(&self) -> impl Iterator<Item = Import> {
        self.modules.iter().flat_map(move |(module, code)| {
            code.paths.iter().filter_map(move |path| {
                let home = self.home(module, path)?;
                let fork = module.iter().zip(&home).position(|(ours, theirs)| ours != theirs)?;
                let (from, to) = (module[fork].clone(), home[fork].clone());
                Some(Import { folder: module[..fork].join("/"), from, to })
            })
        })
    }

    /// The module that defines what `module` calls `path`, unless it is in another package.
    fn home(&self, module: &[String], path: &[String]) -> Option<Path> {
        let (first, rest) = path.split_first()?;
        let child = [module, &path[..1]].concat();
        let is_program = module.first().is_some_and(|top| top == "app" || top == "cli");
        let next = match first.as_str() {
            "nonet" => Vec::new(),
            "crate" => module[..usize::from(is_program)].to_vec(),
            "self" => module.to_vec(),
            "super" => module.split_last()?.1.to_vec(),
            _ if self.modules.contains_key(&child) => child,
            _ => {
                let uses = &self.modules.get(module)?.uses;
                let used = uses.iter().find(|it| it.last() == Some(first) && it[0] != *first)?;
                return self.home(module, used);
            }
        };
        self.home(&next, rest).or(Some(next))
    }
}

impl Code {
    fn read(&mut self, tokens: TokenStream) {
        let mut tokens = tokens.into_iter().peekable();
        let mut is_member = false;
        while let Some(token) = tokens.peek().cloned() {
            match &token {
                TokenTree::Ident(word) if word == "use" => {
                    tokens.next();
                    let paths = read_paths(&[], &mut tokens);
                    self.paths.extend(paths.clone());
                    self.uses.extend(paths);
                }
                TokenTree::Ident(_) => {
                    let paths = read_paths(&[], &mut tokens);
                    let is_call = !is_member && tokens.peek().is_some_and(is_arguments);
                    self.paths.extend(paths.into_iter().filter(|path| is_call || path.len() > 1));
                }
                _ => {
                    if let Some(TokenTree::Group(group)) = tokens.next() {
                        self.read(group.stream());
                    }
                }
            }
            is_member = [".", "fn"].contains(&token.to_string().as_str());
        }
    }
}

fn is_arguments(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis)
}

/// Reads `a::b` or `a::{b, c::d}`, and gives each of its paths after `prefix`.
fn read_paths(prefix: &[String], tokens: &mut Peekable<IntoIter>) -> Vec<Path> {
    let is_colon = |token: &TokenTree| matches!(token, TokenTree::Punct(it) if it.as_char() == ':');
    match tokens.next() {
        Some(TokenTree::Ident(name)) => {
            let path = [prefix, &[name.to_string()]].concat();
            let goes_on = tokens.next_if(is_colon).is_some() && tokens.next_if(is_colon).is_some();
            if goes_on { read_paths(&path, tokens) } else { vec![path] }
        }
        Some(TokenTree::Group(list)) => {
            let (mut tokens, mut paths) = (list.stream().into_iter().peekable(), Vec::new());
            while tokens.peek().is_some() {
                paths.extend(read_paths(prefix, &mut tokens));
                tokens.find(|token| token.to_string() == ",");
            }
            paths
        }
        _ => vec![prefix.to_vec()],
    }
}
