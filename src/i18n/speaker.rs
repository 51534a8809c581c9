//! Saying a message: carrying out the instructions of its [compiled form](super::format).

use super::{
    Language, Message, Phrase, Value, cldr,
    format::{CAPITAL, CLOSE, COUNT, DATE, FIELD, JOIN, LIST, OPEN, SAY, SELECT},
    sentences,
};
use crate::engine::Digit;

impl Phrase {
    /// What it says in `language`.
    pub fn get(self, language: Language) -> &'static str {
        let entry = &sentences::file(language, self.file).entries[self.place];
        entry.plain.get_or_init(|| Message::from(self).get(language))
    }
}

impl Message {
    /// What it says in `language`.
    pub fn get(&self, language: Language) -> String {
        self.spelt(language, Digit::to_char)
    }

    /// The same, with `spelling` for each digit of the board. Other numbers stay as they are.
    pub fn spelt(&self, language: Language, spelling: fn(Digit) -> char) -> String {
        let mut text = String::new();
        Speaker { language, spelling, locale: "", arguments: &[], form: "" }
            .say(self, "", &mut text);
        text
    }
}

/// Says one message.
struct Speaker<'a> {
    language: Language,
    spelling: fn(Digit) -> char,
    locale: &'static str,
    arguments: &'a [Value],
    /// The value of `$form`.
    form: &'a str,
}

impl Speaker<'_> {
    /// Adds `message` to `text`, in the grammatical `form` that the sentence around it asks for.
    fn say(&self, message: &Message, form: &str, text: &mut String) {
        let file = sentences::file(self.language, message.key.file);
        let speaker = Speaker { locale: file.locale, arguments: &message.arguments, form, ..*self };
        speaker.pattern(file.entries[message.key.place].pattern, text);
    }

    fn pattern(&self, mut pattern: &str, text: &mut String) {
        while let Some((before, instruction)) = pattern.split_once(OPEN) {
            text.push_str(before);
            let (fields, after) = fields(instruction);
            self.instruction(&fields, text);
            pattern = after;
        }
        text.push_str(pattern);
    }

    fn instruction(&self, fields: &[&str], text: &mut String) {
        let variable = fields[1].parse().ok().and_then(|place: usize| self.arguments.get(place));
        match (fields, variable) {
            (&[SAY, _, form], Some(value)) => self.value(value, form, text),
            (&[COUNT, _], Some(Value::List(items))) => text.push_str(&items.len().to_string()),
            (&[LIST, _, form, kind], Some(Value::List(items))) => {
                let items = items.iter().map(|item| {
                    let mut text = String::new();
                    self.value(item, form, &mut text);
                    text
                });
                text.push_str(&cldr::list(self.locale, kind, &items.collect::<Vec<_>>()));
            }
            (&[JOIN, _, form, separator, last], Some(Value::List(items))) => {
                for (place, item) in items.iter().enumerate() {
                    if place > 0 {
                        text.push_str(if place + 1 == items.len() { last } else { separator });
                    }
                    self.value(item, form, text);
                }
            }
            (&[DATE, _, ref options @ ..], Some(&Value::Date(date))) => {
                text.push_str(&cldr::date(self.locale, date, options.as_chunks().0));
            }
            (&[CAPITAL, pattern], _) => {
                let mut words = String::new();
                self.pattern(pattern, &mut words);
                let (first, rest) = words.split_at(words.ceil_char_boundary(1));
                text.extend([&cldr::upper_case(first), rest]);
            }
            (&[SELECT, _, ref variants @ ..], subject) => {
                let mut variants = variants.as_chunks().0.iter();
                if let Some([_, pattern]) = variants.find(|[key, _]| self.selects(subject, key)) {
                    self.pattern(pattern, text);
                }
            }
            _ => unreachable!("the build checks each instruction against its variable's type"),
        }
    }

    fn value(&self, value: &Value, form: &str, text: &mut String) {
        match value {
            Value::Number(number) => text.push_str(&number.to_string()),
            &Value::Digit(digit) => text.push((self.spelling)(digit)),
            Value::Text(words) => text.push_str(words),
            Value::Message(message) => self.say(message, form, text),
            Value::List(_) | Value::Date(_) => unreachable!("only a function says these"),
        }
    }

    /// Whether `subject`, or `$form` if there is none, selects the variant `key`.
    fn selects(&self, subject: Option<&Value>, key: &str) -> bool {
        let counts = |number: u64| match key.parse::<usize>() {
            Ok(exact) => exact as u64 == number,
            Err(_) => cldr::plural(self.locale, number) == key,
        };
        match subject {
            _ if key.is_empty() => true,
            None => self.form == key,
            Some(&Value::Number(number)) => counts(number),
            Some(Value::Digit(digit)) => counts(digit.get().into()),
            Some(Value::List(items)) => counts(items.len() as u64),
            Some(Value::Text(text)) => text == key,
            Some(Value::Message(message)) => {
                let Phrase { file, place } = message.key;
                key.strip_prefix(file).is_some_and(|rest| rest.parse() == Ok(place))
            }
            Some(Value::Date(_)) => false,
        }
    }
}

/// The fields of the instruction that `text` is inside, and what follows its end.
pub(super) fn fields(text: &str) -> (Vec<&str>, &str) {
    let (mut fields, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, character) in text.char_indices() {
        match (character, depth) {
            (OPEN, _) => depth += 1,
            (CLOSE, 1..) => depth -= 1,
            (FIELD | CLOSE, 0) => {
                fields.push(&text[start..at]);
                start = at + 1;
                if character == CLOSE {
                    break;
                }
            }
            _ => {}
        }
    }
    (fields, &text[start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Says a compiled pattern, written with `{`, `|` and `}` for its control characters.
    fn said(locale: &'static str, pattern: &str, arguments: &[Value]) -> String {
        let pattern = [('{', OPEN), ('|', FIELD), ('}', CLOSE)]
            .into_iter()
            .fold(pattern.to_owned(), |text, (shown, real)| text.replace(shown, &real.to_string()));
        let mut text = String::new();
        let (language, spelling) = (Language::default(), Digit::to_char);
        Speaker { language, spelling, locale, arguments, form: "in" }.pattern(&pattern, &mut text);
        text
    }

    #[test]
    fn a_number_selects_by_its_value_and_then_by_its_plural_category() {
        let say = |locale, numbers: [u64; 7]| {
            let pattern = "{s|0|0|none|one|{v|0|} one|few|few||other}";
            numbers.map(|number| said(locale, pattern, &[number.into()])).join(", ")
        };
        let numbers = [0, 1, 2, 5, 11, 21, 22];
        assert_eq!(say("en-GB", numbers), "none, 1 one, other, other, other, other, other");
        assert_eq!(say("ru", numbers), "none, 1 one, few, other, other, 21 one, few");
    }

    #[test]
    fn a_list_is_joined_as_its_locale_or_its_sentence_has_it() {
        let list = [Value::List(vec!["a".into(), "b".into(), "c".into()])];
        assert_eq!(said("en-GB", "{l|0||conjunction}", &list), "a, b and c");
        assert_eq!(said("en-US", "{l|0||disjunction}", &list), "a, b, or c");
        assert_eq!(said("en-GB", "{n|0}: {j|0||; |; then }.", &list), "3: a; b; then c.");
    }

    #[test]
    fn a_form_is_chosen_and_capitalised() {
        assert_eq!(said("de", "{c|{s||on|auf|in|über||x} {v|0|}}!", &["b".into()]), "Über b!");
        assert_eq!(said("de", "{c|}", &[]), "");
    }
}
