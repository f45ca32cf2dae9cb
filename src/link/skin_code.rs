//! A skin or rules as a code. Its body is a list of parts, so that later releases can add other kinds.

use super::compression::{deflate, inflate};
use crate::{
    play::{CodeError, CodeFormat},
    rules::{ByteReader, FormatError, put_bytes},
    skin::{LinkedFile, LinkedSkin, NotLinkable, rules::RulesText},
};

const FORMAT: CodeFormat = CodeFormat { prefix: "L2048", versions: 1..=1, may_run_on: true };
const SKIN_PART: u8 = 1;
const RULES_PART: u8 = 2;

/// Short enough for a browser's address bar, and for a command line on Windows.
pub const MAX_SKIN_CODE_CHARS: usize = 30_000;
const MAX_INFLATED_BYTES: usize = 256 << 10;

pub fn skin_code(skin: &LinkedSkin) -> Result<String, NotLinkable> {
    let files = [&skin.own].into_iter().chain(&skin.parents);
    let mut parts = part(SKIN_PART, files.flat_map(|file| [&*file.id, &file.toml]));
    parts.extend(skin.rules.iter().flat_map(|toml| part(RULES_PART, ["", toml])));
    code(&parts)
}

pub fn rules_code(rules: &RulesText) -> Result<String, NotLinkable> {
    code(&part(RULES_PART, [&*rules.id, &rules.toml]))
}

/// Reads the first skin in a text, which may be a link or a whole message.
pub fn find_skin(text: &str) -> Result<LinkedSkin, CodeError> {
    match find_parts(text)? {
        (Some(skin), rules) => Ok(LinkedSkin { rules: rules.map(|it| it.toml), ..skin }),
        (None, _) => Err(CodeError::NotFound),
    }
}

/// The code that `find_skin` reads, without the text round it. Empty if it is too long for a link.
pub fn find_skin_code(text: &str) -> String {
    let code = FORMAT.find(text).map(|(version, body)| FORMAT.write(version, &body));
    code.ok().filter(|code| code.len() <= MAX_SKIN_CODE_CHARS).unwrap_or_default()
}

/// As `find_skin`, for rules that come without a skin.
pub fn find_rules(text: &str) -> Result<RulesText, CodeError> {
    match find_parts(text)? {
        (None, Some(LinkedFile { id, toml })) => Ok(RulesText { id, toml }),
        _ => Err(CodeError::NotFound),
    }
}

fn part<'a>(kind: u8, texts: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
    let (mut part, mut body) = (vec![kind], Vec::new());
    texts.into_iter().for_each(|text| put_bytes(&mut body, text.as_bytes()));
    put_bytes(&mut part, &body);
    part
}

fn code(parts: &[u8]) -> Result<String, NotLinkable> {
    let code = (parts.len() <= MAX_INFLATED_BYTES).then(|| FORMAT.write(1, &deflate(parts)));
    code.filter(|code| code.len() <= MAX_SKIN_CODE_CHARS).ok_or(NotLinkable::TooLong)
}

fn find_parts(text: &str) -> Result<(Option<LinkedSkin>, Option<LinkedFile>), CodeError> {
    let parts = inflate(&FORMAT.find(text)?.1, MAX_INFLATED_BYTES)?;
    let (mut parts, mut skin, mut rules) = (ByteReader(&parts), None, None);
    while !parts.0.is_empty() {
        match parts.byte()? {
            SKIN_PART => skin = Some(read_skin(ByteReader(parts.bytes()?))?),
            RULES_PART => rules = Some(read_file(&mut ByteReader(parts.bytes()?))?),
            _ => return Err(CodeError::Newer),
        }
    }
    if skin.is_none() && rules.is_none() { Err(CodeError::Mistyped) } else { Ok((skin, rules)) }
}

fn read_skin(mut part: ByteReader) -> Result<LinkedSkin, FormatError> {
    let mut skin = LinkedSkin { own: read_file(&mut part)?, parents: Vec::new(), rules: None };
    while !part.0.is_empty() {
        if skin.parents.len() == LinkedSkin::MAX_PARENTS {
            return Err(FormatError::Damaged);
        }
        skin.parents.push(read_file(&mut part)?);
    }
    Ok(skin)
}

fn read_file(reader: &mut ByteReader) -> Result<LinkedFile, FormatError> {
    Ok(LinkedFile { id: reader.text()?.to_owned(), toml: reader.text()?.to_owned() })
}
