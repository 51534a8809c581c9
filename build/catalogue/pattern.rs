//! Compiling one message. Terms, and the messages that it refers to, are written into it.

use std::collections::BTreeSet;

use fluent_syntax::{
    ast::{
        CallArguments, Expression, Identifier, InlineExpression as Inline, Pattern, PatternElement,
        Variant, VariantKey,
    },
    unicode::unescape_unicode_to_string,
};

use super::{
    File, Result,
    format::{CAPITAL, CLOSE, COUNT, DATE, FIELD, JOIN, LIST, OPEN, SAY, SELECT},
    signature::{Kind, Signature},
    source::Source,
};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// References this deep can only be going round in a circle.
const DEEPEST: usize = 32;

/// What compiling has met, for the checks that span many messages.
#[derive(Default)]
pub struct Findings {
    pub variables: BTreeSet<String>,
    /// Those of them that are said, and not only selected on.
    pub said: BTreeSet<String>,
    pub forms_asked: BTreeSet<String>,
    pub forms_offered: BTreeSet<String>,
}

/// What the names in a message mean.
pub struct Scope<'a> {
    files: &'a [File],
    source: &'a Source,
    file: &'a File,
    signature: &'a Signature,
    findings: &'a mut Findings,
    /// Inside a term, its arguments: it sees no others.
    term: Option<Options>,
    depth: usize,
}

/// The named arguments of a call, all of them literals.
type Options = Vec<(String, String)>;

impl<'a> Scope<'a> {
    pub(super) const fn new(
        files: &'a [File],
        source: &'a Source,
        file: &'a File,
        signature: &'a Signature,
        findings: &'a mut Findings,
    ) -> Self {
        Self { files, source, file, signature, findings, term: None, depth: 0 }
    }

    /// The value or an attribute of a message of this file.
    pub fn message(&mut self, id: &str, attribute: Option<&str>) -> Result<String> {
        let message = self.source.message(&self.file.name, id);
        let pattern = message.and_then(|message| match attribute {
            None => message.value.as_ref(),
            Some(name) => Some(&message.attributes.iter().find(|it| it.id.name == name)?.value),
        });
        self.pattern(pattern.ok_or(format!("this file has no message {id}"))?)
    }

    fn term(&mut self, id: &str, attribute: Option<&str>, options: Options) -> Result<String> {
        let pattern = self.source.term(id).and_then(|term| match attribute {
            None => Some(&term.value),
            Some(name) => Some(&term.attributes.iter().find(|it| it.id.name == name)?.value),
        });
        let outer = self.term.replace(options);
        let text = self.pattern(pattern.ok_or(format!("there is no term -{id}"))?);
        self.term = outer;
        text
    }

    fn pattern(&mut self, pattern: &Pattern<String>) -> Result<String> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err("it refers to itself".into());
        }
        let compiled = pattern.elements.iter().map(|element| match element {
            // A long sentence is wrapped in its file, and by the screen as it needs.
            PatternElement::TextElement { value } => plain(&value.replace('\n', " ")),
            PatternElement::Placeable { expression } => self.expression(expression),
        });
        let compiled = compiled.collect();
        self.depth -= 1;
        compiled
    }

    fn expression(&mut self, expression: &Expression<String>) -> Result<String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => self.select(selector, variants),
        }
    }

    fn inline(&mut self, inline: &Inline<String>) -> Result<String> {
        match inline {
            Inline::StringLiteral { .. } | Inline::NumberLiteral { .. } => literal(inline),
            Inline::Placeable { expression } => self.expression(expression),
            Inline::MessageReference { id, attribute } => self.message(&id.name, name(attribute)),
            Inline::TermReference { id, attribute, arguments } => {
                let options = arguments.as_ref().map_or(Ok(Vec::new()), options)?;
                self.term(&id.name, name(attribute), options)
            }
            Inline::FunctionReference { id, arguments } => self.call(&id.name, arguments),
            Inline::VariableReference { id } => match &self.term {
                Some(options) => (option(options, &id.name).map(str::to_owned))
                    .ok_or(format!("the term is not given ${}", id.name)),
                None => {
                    let kinds = [Kind::Number, Kind::String, Kind::Message];
                    Ok(instruction([SAY, &self.said(inline, &kinds)?, ""]))
                }
            },
        }
    }

    fn call(&mut self, function: &str, arguments: &CallArguments<String>) -> Result<String> {
        let options = options(arguments)?;
        let allowed: &[&str] = match function {
            "LIST" => &["type", "separator", "last", "form"],
            "DATETIME" => &["day", "month", "year", "weekday"],
            _ => &[],
        };
        if let Some((name, _)) = options.iter().find(|(name, _)| !allowed.contains(&name.as_str()))
        {
            return Err(format!("{function} has no option {name}"));
        }
        match (function, &arguments.positional[..]) {
            ("CAPITAL", [words]) => Ok(instruction([CAPITAL, &self.inline(words)?])),
            ("COUNT", [list]) => Ok(instruction([COUNT, &self.said(list, &[Kind::List])?])),
            ("FORM", [message, form]) => {
                let place = self.said(message, &[Kind::Message])?;
                Ok(instruction([SAY, &place, &self.form(&literal(form)?)]))
            }
            ("LIST", [list]) => {
                let place = self.said(list, &[Kind::List])?;
                let form = option(&options, "form").map_or(String::new(), |form| self.form(form));
                match ["type", "separator", "last"].map(|name| option(&options, name)) {
                    [None, Some(separator), last] => {
                        Ok(instruction([JOIN, &place, &form, separator, last.unwrap_or(separator)]))
                    }
                    [kind @ (None | Some("conjunction" | "disjunction")), None, None] => {
                        Ok(instruction([LIST, &place, &form, kind.unwrap_or("conjunction")]))
                    }
                    _ => Err("LIST takes a separator, or is a conjunction or disjunction".into()),
                }
            }
            ("DATETIME", [date]) => {
                let place = self.said(date, &[Kind::Date])?;
                let styles = ["numeric", "2-digit", "long", "short", "narrow"];
                if let Some((_, style)) = options.iter().find(|it| !styles.contains(&&*it.1)) {
                    return Err(format!("DATETIME has no style {style}"));
                }
                let options = options.iter().flat_map(|(name, style)| [&**name, style]);
                Ok(instruction([DATE, &place].into_iter().chain(options)))
            }
            _ => Err(format!("there is no function {function} with such arguments")),
        }
    }

    fn select(
        &mut self,
        selector: &Inline<String>,
        variants: &[Variant<String>],
    ) -> Result<String> {
        let (subject, kind) = match selector {
            Inline::VariableReference { id } if let Some(options) = &self.term => {
                let value = option(options, &id.name).unwrap_or_default().to_owned();
                return self.choose_now(&value, variants);
            }
            Inline::TermReference { .. } => {
                let value = self.inline(selector)?;
                return self.choose_now(&value, variants);
            }
            Inline::VariableReference { id } if id.name == "form" => {
                self.findings.forms_offered.extend(variants.iter().map(|it| key(it).to_owned()));
                (String::new(), Kind::String)
            }
            Inline::FunctionReference { id, arguments }
                if let ("COUNT", [list]) = (&*id.name, &arguments.positional[..]) =>
            {
                self.variable(list, &[Kind::List])?
            }
            _ => self
                .variable(selector, &[Kind::Number, Kind::String, Kind::Boolean, Kind::Message])?,
        };

        let mut fields = vec![SELECT.to_owned(), subject];
        let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|it| it.default);
        for variant in others.into_iter().chain(default) {
            // A default's key is only its name, and may be anything.
            let key = if variant.default { String::new() } else { self.key(key(variant), kind)? };
            fields.extend([key, self.pattern(&variant.value)?]);
        }
        Ok(instruction(fields.iter().map(String::as_str)))
    }

    /// The variant for a value that is known already.
    fn choose_now(&mut self, value: &str, variants: &[Variant<String>]) -> Result<String> {
        let exact = variants.iter().find(|variant| key(variant) == value);
        let chosen = exact.or(variants.iter().find(|variant| variant.default));
        self.pattern(&chosen.ok_or("no variant is the default")?.value)
    }

    /// A variant's key, as the lookup compares it with a variable of this kind.
    fn key(&self, key: &str, kind: Kind) -> Result<String> {
        let is_count = PLURAL_CATEGORIES.contains(&key) || key.parse::<u32>().is_ok();
        match (kind, key) {
            (Kind::String, _) => Ok(key.to_owned()),
            (Kind::Number | Kind::List, _) if is_count => Ok(key.to_owned()),
            (Kind::Boolean, "yes") => Ok("1".to_owned()),
            (Kind::Boolean, "no") => Ok("0".to_owned()),
            (Kind::Message, _) => self.address_of(key),
            _ => Err(format!("a {kind:?} never selects [{key}]")),
        }
    }

    /// The file and place of the message `id`: of this file, or else of the only one that has it.
    fn address_of(&self, id: &str) -> Result<String> {
        let find = |file: &File| {
            let (place, _) = file.places().find(|(_, message)| message.id == id)?;
            Some(format!("{}{place}", file.address()))
        };
        match (find(self.file), &self.files.iter().filter_map(find).collect::<Vec<_>>()[..]) {
            (Some(here), _) => Ok(here),
            (None, [only]) => Ok(only.clone()),
            (None, found) => Err(format!("[{id}] names {} messages, and not one", found.len())),
        }
    }

    /// The place and kind of a variable, which must be of one of these kinds.
    fn variable(&mut self, inline: &Inline<String>, kinds: &[Kind]) -> Result<(String, Kind)> {
        let (Inline::VariableReference { id: Identifier { name } }, None) = (inline, &self.term)
        else {
            return Err("one of the message's variables is needed here".into());
        };
        let mut variables = self.signature.variables.iter().enumerate();
        let (place, variable) = (variables.find(|(_, variable)| variable.name == *name))
            .ok_or(format!("the English comment does not declare ${name}"))?;
        if !kinds.contains(&variable.kind) {
            return Err(format!("${name} is a {:?}, but here it must be {kinds:?}", variable.kind));
        }
        self.findings.variables.insert(name.clone());
        Ok((place.to_string(), variable.kind))
    }

    /// The place of a variable that the message says.
    fn said(&mut self, inline: &Inline<String>, kinds: &[Kind]) -> Result<String> {
        if let Inline::VariableReference { id } = inline {
            self.findings.said.insert(id.name.clone());
        }
        Ok(self.variable(inline, kinds)?.0)
    }

    fn form(&mut self, form: &str) -> String {
        self.findings.forms_asked.insert(form.to_owned());
        form.to_owned()
    }
}

fn instruction<'a>(fields: impl IntoIterator<Item = &'a str>) -> String {
    format!("{OPEN}{}{CLOSE}", Vec::from_iter(fields).join(&FIELD.to_string()))
}

fn plain(text: &str) -> Result<String> {
    match text.chars().find(|&it| it.is_control() && it != '\n') {
        Some(control) => Err(format!("it has the control character {control:?}")),
        None => Ok(text.to_owned()),
    }
}

fn literal(inline: &Inline<String>) -> Result<String> {
    match inline {
        Inline::StringLiteral { value } => plain(&unescape_unicode_to_string(value)),
        Inline::NumberLiteral { value } => Ok(value.clone()),
        _ => Err("a quoted text or a number is needed here".into()),
    }
}

fn options(arguments: &CallArguments<String>) -> Result<Options> {
    arguments.named.iter().map(|it| Ok((it.name.name.clone(), literal(&it.value)?))).collect()
}

fn option<'a>(options: &'a Options, name: &str) -> Option<&'a str> {
    options.iter().find(|(it, _)| it == name).map(|(_, value)| value.as_str())
}

fn name(identifier: &Option<Identifier<String>>) -> Option<&str> {
    identifier.as_ref().map(|it| it.name.as_str())
}

fn key(variant: &Variant<String>) -> &str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        &variant.key;
    key
}
