//! Checking a language against the English signatures, and compiling its messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use super::{
    File, Result,
    pattern::{Findings, Scope},
    signature::{Signature, parts},
    source::Source,
};

pub struct Compiler<'a> {
    files: &'a [File],
    /// The file, message and name of each variable that some language has used.
    used: BTreeSet<[String; 3]>,
    /// For each file and message, the variables that the first language says.
    said: BTreeMap<[String; 2], BTreeSet<String>>,
}

impl<'a> Compiler<'a> {
    pub(super) const fn new(files: &'a [File]) -> Self {
        Self { files, used: BTreeSet::new(), said: BTreeMap::new() }
    }

    /// The compiled patterns of each file, in the English order.
    pub fn language(&mut self, source: &Source) -> Result<Vec<Vec<String>>> {
        self.check_nothing_is_extra(source)?;
        let mut findings = Findings::default();
        let mut compiled = Vec::new();
        for file in self.files {
            let mut patterns = Vec::new();
            for message in &file.messages {
                let result = self.message(source, file, message, &mut findings);
                let locate = |why| format!("{}: {}: {why}", source.path(&file.name), message.id);
                patterns.extend(result.map_err(locate)?);
            }
            compiled.push(patterns);
        }
        match findings.forms_asked.difference(&findings.forms_offered).next() {
            Some(form) => Err(format!("locales/{}: no message has the form {form}", source.tag)),
            None => Ok(compiled),
        }
    }

    pub fn check_every_variable_is_used(&self) -> Result<()> {
        for File { name: file, messages } in self.files {
            for Signature { id, variables, .. } in messages {
                for name in variables.iter().map(|variable| &variable.name) {
                    if !self.used.contains(&[file, id, name].map(String::clone)) {
                        return Err(format!(
                            "locales/en/{file}.ftl: {id}: no language uses ${name}"
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    fn check_nothing_is_extra(&self, source: &Source) -> Result<()> {
        for name in source.files.keys() {
            let english = self.files.iter().find(|file| file.name == *name);
            let mut seen = BTreeSet::new();
            for id in source.messages(name).map(|message| &message.id.name) {
                if !english.is_some_and(|file| file.messages.iter().any(|it| it.id == *id)) {
                    return Err(format!(
                        "{}: {id}: English has no such message",
                        source.path(name)
                    ));
                } else if !seen.insert(id) {
                    return Err(format!("{}: {id}: it is there twice", source.path(name)));
                }
            }
        }
        Ok(())
    }

    fn message(
        &mut self,
        source: &Source,
        file: &File,
        signature: &Signature,
        findings: &mut Findings,
    ) -> Result<Vec<String>> {
        let message = source.message(&file.name, &signature.id).ok_or("it is missing")?;
        if BTreeSet::from_iter(&parts(message)) != BTreeSet::from_iter(&signature.parts) {
            return Err("its value or attributes are not those of the English".into());
        }
        let mut scope = Scope::new(self.files, source, file, signature, findings);
        let compile = |part: &Option<String>| scope.message(&signature.id, part.as_deref());
        let patterns = signature.parts.iter().map(compile).collect::<Result<_>>()?;
        let address = [file.name.clone(), signature.id.clone()];
        let in_english = self.said.entry(address).or_insert(mem::take(&mut findings.said));
        if let Some(name) = in_english.difference(&findings.variables).next() {
            return Err(format!("it leaves out ${name}, which the English says"));
        }
        for name in mem::take(&mut findings.variables) {
            self.used.insert([file.name.clone(), signature.id.clone(), name]);
        }
        Ok(patterns)
    }
}
