//! Sets of characters.

#[derive(Default)]
pub struct Class {
    ranges: Vec<(u32, u32)>,
}

/// Each class's names, and its ranges as pairs of characters. Of a Unicode class, only its ASCII.
const NAMED: &[(&str, &str)] = &[
    ("d digit N Nd", "09"),
    ("s", "\t\n\x0c\r  "),
    ("w word", "09AZ__az"),
    ("alnum", "09AZaz"),
    ("alpha L Latin", "AZaz"),
    ("ascii Any", "\0\x7f"),
    ("blank", "\t\t  "),
    ("cntrl C Cc", "\0\x1f\x7f\x7f"),
    ("graph", "!~"),
    ("lower Ll", "az"),
    ("print", " ~"),
    ("punct", "!/:@[`{~"),
    ("space", "\t\r  "),
    ("upper Lu", "AZ"),
    ("xdigit", "09AFaf"),
    ("P", "!#%*,/:;?@[]__{{}}"),
    ("S", "$$++<>^^``||~~"),
    ("Z Zs", "  "),
    ("M Han", ""),
];

impl Class {
    pub fn between(first: char, last: char) -> Self {
        Self { ranges: vec![(first.into(), last.into())] }
    }

    pub fn named(name: &str) -> Option<Self> {
        let (_, pairs) = NAMED.iter().find(|(names, _)| names.split(' ').any(|it| it == name))?;
        let pairs = pairs.as_bytes().as_chunks().0.iter();
        Some(Self { ranges: pairs.map(|&[first, last]| (first.into(), last.into())).collect() })
    }

    pub fn has(&self, character: char) -> bool {
        self.has_code(character.into())
    }

    fn has_code(&self, code: u32) -> bool {
        self.ranges.iter().any(|(first, last)| (*first..=*last).contains(&code))
    }

    pub fn add(&mut self, other: Self) {
        self.ranges.extend(other.ranges);
    }

    /// Adds the other case of each ASCII letter.
    pub fn fold_case(&mut self) {
        for letter in (b'A'..=b'Z').chain(b'a'..=b'z').map(u32::from) {
            if self.has_code(letter ^ 0x20) && !self.has_code(letter) {
                self.ranges.push((letter, letter));
            }
        }
    }

    pub fn inverted(self) -> Self {
        let mut rest = vec![(0, u32::from(char::MAX))];
        for (first, last) in self.ranges {
            let mut kept = Vec::new();
            for (low, high) in rest {
                kept.extend((low < first).then(|| (low, high.min(first - 1))));
                kept.extend((high > last).then(|| (low.max(last + 1), high)));
            }
            rest = kept;
        }
        Self { ranges: rest }
    }
}
