//! The literals of Python, NumPy, C, R and the like as a tree of [`Node`]s. It knows only what
//! languages have in common: brackets, commas, keys, quotes and comments. It has no syntax errors.

use std::mem;

use super::{Node, Value};
use crate::formats::text::limits::DEEPEST;

/// A word of this length with a digit in it may be a puzzle, a code or a link.
const LONG_WORD: usize = 30;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Plain,
    /// In a link, where `:`, `=` and `//` have no meaning.
    Link,
    Quoted(char),
    Escaped(char),
    LineComment,
    BlockComment {
        after_star: bool,
    },
}

/// A list that is still open.
#[derive(Default)]
struct Frame {
    line: usize,
    key: String,
    is_round: bool,
    items: Vec<Node>,
    next_key: String,
    has_item_since_comma: bool,
}

impl Frame {
    fn push(&mut self, line: usize, value: Value) {
        self.items.push(Node { line, key: mem::take(&mut self.next_key), value });
        self.has_item_since_comma = true;
    }

    /// Makes the word or the text just read the key of what follows.
    fn begin_value(&mut self) {
        let is_key = |last: &mut Node| last.key.is_empty() && !last.text().is_empty();
        if let Some(last) = self.items.pop_if(|last| self.has_item_since_comma && is_key(last)) {
            self.next_key = last.text().to_owned();
            self.has_item_since_comma = false;
        }
    }
}

#[derive(Default)]
pub struct Parser {
    /// What stands outside all brackets.
    root: Frame,
    open: Vec<Frame>,
    state: State,
    token: String,
    line: usize,
    long_words: Vec<String>,
    is_prose: bool,
}

/// The first list in `text`, if all its brackets close.
pub fn parse(line: usize, text: &str) -> Option<Node> {
    let mut parser = Parser::default();
    for text in text.lines() {
        parser.read_line(line, text);
    }
    let is_whole = parser.depth() == 0;
    parser.root.items.into_iter().find(|node| is_whole && !node.items().is_empty())
}

impl Parser {
    /// How many brackets are open.
    pub const fn depth(&self) -> usize {
        self.open.len()
    }

    /// Whether brackets are open and all of them are round, as they may be in prose.
    pub fn is_in_parentheses(&self) -> bool {
        self.depth() > 0 && self.open.iter().all(|frame| frame.is_round)
    }

    /// The long words outside quotes in the last line.
    pub fn long_words(&self) -> &[String] {
        &self.long_words
    }

    /// Whether the last line has what data never does: an open quote, a LaTeX command, or brackets
    /// too deep.
    pub const fn is_prose(&self) -> bool {
        self.is_prose
    }

    pub fn read_line(&mut self, line: usize, text: &str) {
        (self.line, self.is_prose) = (line, false);
        self.long_words.clear();
        for character in text.chars() {
            if self.depth() > DEEPEST {
                break;
            }
            self.read(character);
        }
        self.is_prose |= self.depth() > DEEPEST;
        match self.state {
            State::BlockComment { .. } => return,
            State::Quoted(_) | State::Escaped(_) => self.is_prose = true,
            _ => {}
        }
        self.end_word();
        self.state = State::Plain;
    }

    /// Takes all that is left. Numbers in a bracket that never closed were not an array.
    pub fn finish(mut self) -> Vec<Node> {
        while let Some(frame) = self.open.last_mut() {
            frame.items.retain(|item| matches!(item.value, Value::List(_) | Value::Text(_)));
            self.close();
        }
        self.root.items
    }

    fn frame(&mut self) -> &mut Frame {
        self.open.last_mut().unwrap_or(&mut self.root)
    }

    fn read(&mut self, character: char) {
        match self.state {
            State::Link if !character.is_whitespace() && !")]}\"'".contains(character) => {
                self.token.push(character);
            }
            State::Plain | State::Link => {
                self.state = State::Plain;
                self.read_plain(character);
            }
            // Straight after a name, `'(` begins a list in Lisp.
            State::Quoted('\'')
                if character == '('
                    && self.token.is_empty()
                    && self.open.last().is_some_and(|frame| frame.has_item_since_comma) =>
            {
                self.state = State::Plain;
                self.open(character);
            }
            State::Quoted(quote) if character == quote => {
                self.state = State::Plain;
                self.push_token(Value::Text);
            }
            State::Quoted(quote) if character == '\\' => self.state = State::Escaped(quote),
            State::Quoted(_) => self.token.push(character),
            State::Escaped(quote) => {
                self.state = State::Quoted(quote);
                self.token.push(if "nrt".contains(character) { ' ' } else { character });
            }
            State::LineComment => {}
            State::BlockComment { after_star: true } if character == '/' => {
                self.state = State::Plain;
            }
            State::BlockComment { .. } => {
                self.state = State::BlockComment { after_star: character == '*' };
            }
        }
    }

    fn read_plain(&mut self, character: char) {
        // `#(` opens a vector and `#2A(` a matrix, and a `#` after a key begins a colour.
        let is_comment = match self.token.as_str() {
            "#" => !matches!(character, '(' | '[' | '2') && self.frame().next_key.is_empty(),
            "#2" => !matches!(character, 'A' | 'a') && self.frame().next_key.is_empty(),
            "#2A" | "#2a" => character != '(' && self.frame().next_key.is_empty(),
            "%" | "%%" | "--" => character == ' ',
            _ => false,
        };
        match character {
            _ if is_comment => {
                self.token.clear();
                self.state = State::LineComment;
            }
            '/' | '*' if self.token.ends_with('/') => {
                self.token.pop();
                self.end_word();
                let block = State::BlockComment { after_star: false };
                self.state = if character == '*' { block } else { State::LineComment };
            }
            ':' if self.token.starts_with("http") => {
                self.token.push(character);
                self.state = State::Link;
            }
            // Outside brackets a quote may be an apostrophe, or hold an array as a field of CSV.
            '"' | '\'' if self.depth() > 0 && matches!(&*self.token, "" | "b" | "r" | "u") => {
                self.token.clear();
                self.state = State::Quoted(character);
            }
            '[' | '{' | '(' => self.open(character),
            ']' | '}' | ')' | ',' | ';' | ':' | '=' => {
                self.end_word();
                self.punctuate(character);
            }
            '"' | '`' | '|' | '<' | '>' | '&' | '@' | '\u{FEFF}' => self.end_word(),
            _ if character.is_whitespace() => self.end_word(),
            _ => self.token.push(character),
        }
    }

    fn punctuate(&mut self, sign: char) {
        let (line, frame) = (self.line, self.frame());
        match sign {
            ':' | '=' => frame.begin_value(),
            ';' => frame.push(line, Value::Break),
            ',' => {
                if !frame.has_item_since_comma {
                    frame.push(line, Value::Gap);
                }
                frame.has_item_since_comma = false;
            }
            _ => self.close(),
        }
    }

    fn open(&mut self, bracket: char) {
        // The name of a type or a function, as in `vec![` or `Some(`, tells nothing.
        if self.token.starts_with(|first: char| first.is_alphabetic() || first == '#') {
            self.note_word();
            self.token.clear();
        }
        self.end_word();
        let key = mem::take(&mut self.frame().next_key);
        self.open.push(Frame {
            line: self.line,
            key,
            is_round: bracket == '(',
            ..Frame::default()
        });
    }

    fn close(&mut self) {
        let Some(mut frame) = self.open.pop() else { return };
        // A last comma is only style, unless the list leaves its blanks out.
        if !frame.has_item_since_comma && frame.items.iter().any(Node::is_gap) {
            frame.push(self.line, Value::Gap);
        }
        let parent = self.frame();
        parent.next_key = frame.key;
        parent.push(frame.line, Value::List(frame.items));
    }

    fn note_word(&mut self) {
        if self.token.len() >= LONG_WORD && self.token.contains(char::is_numeric) {
            self.long_words.push(self.token.clone());
        }
        self.is_prose |= self.token.len() > 1 && self.token.starts_with('\\');
    }

    fn end_word(&mut self) {
        self.note_word();
        // A lone backslash continues a line.
        if self.token.is_empty() || matches!(&*self.token, "\\" | "#" | "#2" | "#2A" | "#2a" | "%")
        {
            self.token.clear();
        } else {
            self.push_token(Value::Word);
        }
    }

    fn push_token(&mut self, value: fn(String) -> Value) {
        let (line, token) = (self.line, mem::take(&mut self.token));
        self.frame().push(line, value(token));
    }
}
