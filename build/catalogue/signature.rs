//! What code must give a message, as its English comment declares it.

use fluent_syntax::ast::Message;

use super::Result;

/// A message's name, parts and variables, which every language shares.
pub struct Signature {
    pub id: String,
    /// The names of its attributes, or one `None` for a message with a value.
    pub parts: Vec<Option<String>>,
    pub variables: Vec<Variable>,
}

pub struct Variable {
    pub name: String,
    pub kind: Kind,
}

/// A variable's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    String,
    Boolean,
    Message,
    List,
    Date,
}

impl Signature {
    pub fn of(message: &Message<String>) -> Result<Self> {
        if message.value.is_some() && !message.attributes.is_empty() {
            return Err("a message has a value or attributes, not both".into());
        }
        let comment = message.comment.iter().flat_map(|comment| &comment.content);
        let declarations = comment.filter_map(|line| line.trim().strip_prefix('$'));
        Ok(Self {
            id: message.id.name.clone(),
            parts: parts(message),
            variables: declarations.map(Variable::declared_by).collect::<Result<_>>()?,
        })
    }
}

/// The names of a message's patterns: `None` for its value, and then its attributes.
pub fn parts(message: &Message<String>) -> Vec<Option<String>> {
    let attributes = message.attributes.iter().map(|attribute| Some(attribute.id.name.clone()));
    message.value.iter().map(|_| None).chain(attributes).collect()
}

impl Variable {
    /// Reads `count (Number) - how many`.
    fn declared_by(line: &str) -> Result<Self> {
        const KINDS: [Kind; 6] =
            [Kind::Number, Kind::String, Kind::Boolean, Kind::Message, Kind::List, Kind::Date];
        let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
        let kind = KINDS.into_iter().find(|it| rest.trim_start().starts_with(&format!("({it:?})")));
        let kind = kind.ok_or(format!("${name} needs a type in brackets, one of {KINDS:?}"))?;
        Ok(Self { name: name.to_owned(), kind })
    }
}
