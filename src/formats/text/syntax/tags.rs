//! The tags of HTML and XML, each with the text before it, from a document that comes line by line.

use html_escape::decode_html_entities;
use quick_xml::{Reader, events::Event};

/// The most bytes that wait for the end of a tag: more than the values of the largest board.
const MOST_WAITING: usize = 2048;

pub struct Tag {
    /// What stands between the last tag and this one.
    pub text_before: String,
    /// In lower case, and with the `/` of a closing tag. A comment or a declaration has none.
    pub name: String,
    attributes: Vec<(String, String)>,
}

impl Tag {
    /// The tag that `markup` ends in, if it is whole.
    fn at_end(markup: &str) -> Option<Self> {
        let (text, tag) = markup.split_at(markup.rfind('<')?);
        let mut reader = Reader::from_str(tag);
        reader.config_mut().allow_unmatched_ends = true;
        let decoded = |text: &str| decode_html_entities(text).into_owned();
        let (name, attributes) = match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = tag.html_attributes().flatten();
                let attributes = attributes.map(|it| (it.key.0.to_lowercase(), decoded(&it.value)));
                (tag.name().0.to_lowercase(), attributes.collect())
            }
            Event::End(tag) => (format!("/{}", tag.name().0.to_lowercase()), Vec::new()),
            _ => (String::new(), Vec::new()),
        };
        Some(Self { text_before: decoded(text), name, attributes })
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

#[derive(Default)]
pub struct Tags {
    /// What has come since the last tag.
    waiting: String,
}

impl Tags {
    /// The tags that end in this line.
    pub fn read_line(&mut self, line: &str) -> Vec<Tag> {
        let mut tags = Vec::new();
        for piece in line.split_inclusive('>').map(str::trim).filter(|piece| !piece.is_empty()) {
            self.waiting.extend([" ", piece]);
            let tag = piece.ends_with('>').then(|| Tag::at_end(&self.waiting)).flatten();
            if tag.is_some() || self.waiting.len() > MOST_WAITING {
                self.waiting.clear();
            }
            tags.extend(tag);
        }
        tags
    }
}
