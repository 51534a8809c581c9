//! The tags of HTML and XML, each with the text before it.

use std::mem;

/// The most bytes kept of a tag or a text: more than the values of the largest board.
const LONGEST: usize = 1024;

pub struct Tag {
    /// What stands between the last tag and this one.
    pub text_before: String,
    /// In lower case, and with the `/` of a closing tag.
    pub name: String,
    inside: String,
}

impl Tag {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let value = self.inside.match_indices(name).find_map(|(at, _)| {
            let rest = self.inside[at + name.len()..].trim_start().strip_prefix('=')?;
            self.inside[..at].ends_with(char::is_whitespace).then_some(rest.trim_start())
        })?;
        match value.strip_prefix(['"', '\'']) {
            Some(quoted) => quoted.split(['"', '\'']).next(),
            None => value.split([' ', '/']).next(),
        }
    }
}

#[derive(Default)]
pub struct Tags {
    text: String,
    /// The inside of a tag that has not ended yet.
    open: Option<String>,
}

impl Tags {
    /// The tags that end in this line.
    pub fn read_line(&mut self, line: &str) -> Vec<Tag> {
        let mut tags = Vec::new();
        for piece in line.split_inclusive(['<', '>']) {
            let kept = self.open.as_mut().unwrap_or(&mut self.text);
            if kept.len() < LONGEST {
                let content = piece.trim_end_matches(['<', '>']).trim();
                kept.push_str(&content[..content.floor_char_boundary(LONGEST)]);
                kept.push(' ');
            }
            if piece.ends_with('<') {
                self.open = Some(String::new());
            } else if let Some(inside) = self.open.take_if(|_| piece.ends_with('>')) {
                let name = inside.split_whitespace().next().unwrap_or_default().to_lowercase();
                tags.push(Tag { text_before: mem::take(&mut self.text), name, inside });
            }
        }
        tags
    }
}
