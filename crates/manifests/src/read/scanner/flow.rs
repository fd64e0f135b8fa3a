//! Lists and mappings between brackets.

use super::{Scan, Scanner, Stop, refused};
use crate::tree::Value;

impl Scanner<'_, '_> {
    pub(super) fn flow_collection(&mut self, indent: usize, anchor: Option<usize>) -> Scan {
        let is_map = self.cursor.peek() == b'{';
        let closing = if is_map { b'}' } else { b']' };
        self.builder.open(is_map, self.cursor.at, anchor)?;
        self.pass_indicator();
        while self.cursor.peek() != closing {
            if is_map { self.flow_entry(indent) } else { self.flow_node(indent) }?;
            self.cursor.skip_to_flow_token();
            match self.cursor.peek() {
                b',' => self.pass_indicator(),
                b'?' => {
                    return Err(refused(
                        self.cursor.at,
                        "between brackets, text with `?` needs quotes",
                    ));
                }
                next if next == closing => {}
                _ => return Err(Stop::Declined),
            }
        }
        self.cursor.advance(1);
        Ok(self.builder.close(Some(self.cursor.at))?)
    }

    fn flow_entry(&mut self, indent: usize) -> Scan {
        let key = self.token(indent, true)?;
        let has_colon = self.is_key(&key);
        self.emit(key, None)?;
        if has_colon {
            self.pass_indicator();
            if !matches!(self.cursor.peek(), b',' | b'}') {
                return self.flow_node(indent);
            }
        }
        Ok(self.builder.omitted(Value::Null, self.cursor.at, None)?)
    }

    fn flow_node(&mut self, indent: usize) -> Scan {
        let mut anchor = None;
        if self.cursor.peek() == b'&' {
            anchor = Some(self.anchor()?);
            self.cursor.skip_to_flow_token();
        }
        if matches!(self.cursor.peek(), b'[' | b'{') {
            return self.flow_collection(indent, anchor);
        }
        let token = self.token(indent, true)?;
        self.emit(token, anchor)
    }

    fn pass_indicator(&mut self) {
        self.cursor.advance(1);
        self.cursor.skip_to_flow_token();
    }
}
