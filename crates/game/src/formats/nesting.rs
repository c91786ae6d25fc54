//! Finding places in JSON by its brackets, without parsing it.

#[derive(Default)]
pub struct Nesting {
    depth: usize,
    in_string: bool,
    escaped: bool,
}

impl Nesting {
    /// Whether `byte` ends the value. A line break outside any bracket, or inside a string,
    /// ends something that the parser will then explain.
    pub fn is_closed_by(&mut self, byte: u8) -> bool {
        match byte {
            b'\n' => return self.depth == 0 || self.in_string,
            _ if self.escaped => self.escaped = false,
            b'\\' => self.escaped = self.in_string,
            b'"' => self.in_string = !self.in_string,
            b'{' | b'[' if !self.in_string => self.depth += 1,
            b'}' | b']' if !self.in_string => {
                self.depth = self.depth.saturating_sub(1);
                return self.depth == 0;
            }
            _ => {}
        }
        false
    }
}

/// The items of a list or object, given what is between its brackets.
pub fn items(inside: &str) -> impl Iterator<Item = &str> {
    let mut nesting = Nesting::default();
    inside.split(move |letter: char| {
        nesting.is_closed_by(if letter.is_ascii() { letter as u8 } else { b'?' });
        letter == ',' && nesting.depth == 0 && !nesting.in_string
    })
}

/// How many lines into a valid JSON object the first step of `field` is: for `balls[2].id`, where
/// the third ball begins.
pub fn lines_before(text: &str, field: &str) -> Option<usize> {
    let mut steps = field.split(['.', '[', ']']);
    let key = format!("\"{}\"", steps.next()?);
    let wanted = steps.next().and_then(|index| index.parse::<usize>().ok());
    let (mut nesting, mut is_under_key, mut items, mut lines) = (Nesting::default(), false, 0, 0);
    for (at, byte) in text.bytes().enumerate() {
        match (byte, nesting.depth) {
            (b'\n', _) => lines += 1,
            _ if nesting.in_string => {}
            (b'"', 1) => is_under_key = text[at..].starts_with(&key),
            (b'{' | b'[', 2) if is_under_key => items += 1,
            _ => {}
        }
        if is_under_key && wanted.is_none_or(|index| items > index) {
            return Some(lines);
        }
        nesting.is_closed_by(byte);
    }
    None
}
