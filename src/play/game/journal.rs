//! A game as bytes: a header, then an append-only list of entries.

use crc::Digest;

use super::GameId;
use crate::{
    play::{
        Origin,
        binary::{CRC, GAME_VERSIONS, envelope, put_start, version_for},
    },
    rules::{
        Board, ByteReader, Direction, FormatError, Move, Position, Start, Variant, put_number,
    },
};

const MAGIC: &[u8] = b"M2048J";

const RULES_VERSION: u8 = 1;

#[derive(Clone, Debug)]
pub struct JournalHeader {
    pub start: Start,
    pub origin: Origin,
    /// Local time, in milliseconds from 1970.
    pub started_ms: i64,
    /// The game that this one replaced on the screen.
    pub previous: Option<GameId>,
}

#[derive(Clone, Copy, Debug)]
pub enum JournalEntry {
    /// With the seconds played since the last action, up to 31.
    Action(PlayerAction, u8),
    /// The position after the move just made. Its count of moves is not stored.
    Checkpoint(Position),
    /// The highest counted score so far. Written before the moves that reached it are discarded,
    /// and before the coach is first used.
    Peak(u128),
    /// The player came back from this later game, so redo leads there.
    ReturnedFrom(GameId),
    Coached,
    WinShown,
    /// Written before and after the moves that are copied from another game.
    Continued,
}

#[derive(Clone, Copy, Debug)]
pub enum PlayerAction {
    Move(Move),
    Undo,
    Redo,
}

// An entry's first byte. An action has the top three bits, and its seconds the rest.
const FIRST_MOVE: u8 = 1;
const UNDO: u8 = 5;
const REDO: u8 = 6;
const CHECKPOINT: u8 = 0xe0;
const PEAK: u8 = 0xe1;
const RETURNED_FROM: u8 = 0xe2;
const COACHED: u8 = 0xe3;
const WIN_SHOWN: u8 = 0xe4;
const CONTINUED: u8 = 0xe5;
/// In version 2: a diagonal slide or a power, with its seconds in the payload.
const OTHER_MOVE: u8 = 0xe6;
const SECONDS_MASK: u8 = 0x1f;

// After the eight directions, in the payload of `OTHER_MOVE`.
const SWAP: u8 = 8;
const REMOVE: u8 = 9;
/// What a checkpoint of version 2 adds: the highest rank reached, the powers used and the cards dealt.
const CHECKPOINT_COUNTS_BYTES: usize = 13;

#[derive(Clone)]
pub struct Journal {
    version: u8,
    bytes: Vec<u8>,
    crc: RunningCrc,
}

impl Journal {
    pub fn new(header: &JournalHeader) -> Self {
        let mut body = vec![RULES_VERSION, header.origin.to_byte()];
        body.extend(header.started_ms.to_le_bytes());
        put_number(&mut body, header.previous.map_or(0, GameId::to_number));
        put_start(&mut body, &header.start);
        let version = version_for(&header.start);
        let bytes = envelope(MAGIC, version, &body);
        Self { version, crc: RunningCrc::after(&bytes), bytes }
    }

    /// Reads the header, leaving `reader` at the first entry.
    pub fn read_header(reader: &mut ByteReader) -> Result<(Self, JournalHeader), FormatError> {
        let whole = reader.0;
        let (version, mut body) = reader.read_envelope(MAGIC, GAME_VERSIONS)?;
        if body.byte()? != RULES_VERSION {
            return Err(FormatError::Newer);
        }
        let origin = body.byte()?;
        let started_ms = i64::from_le_bytes(body.array()?);
        let previous = Some(GameId::read(&mut body)?).filter(|id| id.to_number() != 0);
        let start = body.start(version)?;
        let origin = Origin::from_byte(origin, &start.variant).ok_or(FormatError::Newer)?;
        let header = JournalHeader { start, origin, started_ms, previous };
        let bytes = whole[..whole.len() - reader.0.len()].to_vec();
        Ok((Self { version, crc: RunningCrc::after(&bytes), bytes }, header))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn push(&mut self, entry: JournalEntry) {
        let mut payload = Vec::new();
        let tag = match entry {
            JournalEntry::Action(action, seconds) => {
                action_tag(action, seconds.min(SECONDS_MASK), &mut payload)
            }
            JournalEntry::Checkpoint(position) => {
                position.board.put(&mut payload);
                payload.extend(position.score.to_le_bytes());
                if self.version > 1 {
                    payload.push(position.highest_reached);
                    payload.extend(position.swaps_used.to_le_bytes());
                    payload.extend(position.removals_used.to_le_bytes());
                    payload.extend(position.cards_dealt.to_le_bytes());
                }
                CHECKPOINT
            }
            JournalEntry::Peak(score) => {
                payload.extend(score.to_le_bytes());
                PEAK
            }
            JournalEntry::ReturnedFrom(id) => {
                payload.extend(id.to_number().to_le_bytes());
                RETURNED_FROM
            }
            JournalEntry::Coached => COACHED,
            JournalEntry::WinShown => WIN_SHOWN,
            JournalEntry::Continued => CONTINUED,
        };
        self.bytes.extend([tag, self.crc.check_tag(tag)]);
        if !payload.is_empty() {
            self.bytes.extend(&payload);
            self.bytes.extend(self.crc.check_payload(&payload));
        }
    }

    /// Reads the next entry and appends it to this journal, if it is complete and its checks match.
    pub fn read_entry(
        &mut self,
        reader: &mut ByteReader,
        variant: &Variant,
    ) -> Result<JournalEntry, FormatError> {
        let whole = reader.0;
        let mut crc = self.crc.clone();
        let [tag, check] = reader.array()?;
        if check != crc.check_tag(tag) {
            return Err(FormatError::Damaged);
        }
        let mut payload = |length| {
            let payload = reader.take(length)?;
            let is_valid = reader.array()? == crc.check_payload(payload);
            if is_valid { Ok(ByteReader(payload)) } else { Err(FormatError::Damaged) }
        };
        let number = |mut payload: ByteReader| payload.array().map(u128::from_le_bytes);
        let entry = match (tag, tag >> 5) {
            (_, kind @ FIRST_MOVE..UNDO) => {
                let direction = Direction::ALL[usize::from(kind - FIRST_MOVE)];
                JournalEntry::Action(PlayerAction::Move(direction.into()), tag & SECONDS_MASK)
            }
            (_, UNDO) => JournalEntry::Action(PlayerAction::Undo, tag & SECONDS_MASK),
            (_, REDO) => JournalEntry::Action(PlayerAction::Redo, tag & SECONDS_MASK),
            (OTHER_MOVE, _) if self.version > 1 => {
                let [seconds, kind, a, b] = payload(4)?.array()?;
                let made = match kind {
                    SWAP => Move::Swap(a, b),
                    REMOVE => Move::Remove(a),
                    _ => Move::Slide(
                        *Direction::ALL.get(usize::from(kind)).ok_or(FormatError::Damaged)?,
                    ),
                };
                JournalEntry::Action(PlayerAction::Move(made), seconds & SECONDS_MASK)
            }
            (CHECKPOINT, _) => {
                let counts = if self.version > 1 { CHECKPOINT_COUNTS_BYTES } else { 0 };
                let payload = payload(variant.size.cells() + size_of::<u128>() + counts)?;
                JournalEntry::Checkpoint(read_checkpoint(payload, variant)?)
            }
            (PEAK, _) => JournalEntry::Peak(number(payload(size_of::<u128>())?)?),
            (RETURNED_FROM, _) => JournalEntry::ReturnedFrom(GameId::from_number(number(
                payload(size_of::<u128>())?,
            )?)),
            (COACHED, _) => JournalEntry::Coached,
            (WIN_SHOWN, _) => JournalEntry::WinShown,
            (CONTINUED, _) => JournalEntry::Continued,
            _ => return Err(FormatError::Damaged),
        };
        self.bytes.extend(&whole[..whole.len() - reader.0.len()]);
        self.crc = crc;
        Ok(entry)
    }
}

fn action_tag(action: PlayerAction, seconds: u8, payload: &mut Vec<u8>) -> u8 {
    let [kind, a, b] = match action {
        PlayerAction::Undo => return UNDO << 5 | seconds,
        PlayerAction::Redo => return REDO << 5 | seconds,
        PlayerAction::Move(Move::Slide(direction)) if Direction::ARROWS.contains(&direction) => {
            return (FIRST_MOVE + direction as u8) << 5 | seconds;
        }
        PlayerAction::Move(Move::Slide(direction)) => [direction as u8, 0, 0],
        PlayerAction::Move(Move::Swap(a, b)) => [SWAP, a, b],
        PlayerAction::Move(Move::Remove(cell)) => [REMOVE, cell, 0],
    };
    payload.extend([seconds, kind, a, b]);
    OTHER_MOVE
}

fn read_checkpoint(mut payload: ByteReader, variant: &Variant) -> Result<Position, FormatError> {
    let mut position = Position::of(Board::read(&mut payload, &variant.table, variant.size)?);
    position.score = u128::from_le_bytes(payload.array()?);
    if !payload.0.is_empty() {
        position.highest_reached = payload.byte()?.min(variant.table.top_rank());
        position.swaps_used = u16::from_le_bytes(payload.array()?);
        position.removals_used = u16::from_le_bytes(payload.array()?);
        position.cards_dealt = u64::from_le_bytes(payload.array()?);
    }
    Ok(position)
}

/// One CRC-32 over the whole journal, so each entry's check also covers the entries before it.
#[derive(Clone)]
struct RunningCrc(Digest<'static, u32>);

impl RunningCrc {
    fn after(header: &[u8]) -> Self {
        let mut hasher = CRC.digest();
        // Leaves out the header's checksum: any data followed by its own CRC has the same CRC.
        hasher.update(&header[..header.len() - size_of::<u32>()]);
        Self(hasher)
    }

    /// The top byte, which differs for each of the 256 tags.
    fn check_tag(&mut self, tag: u8) -> u8 {
        self.check_payload(&[tag])[3]
    }

    fn check_payload(&mut self, payload: &[u8]) -> [u8; 4] {
        self.0.update(payload);
        self.0.clone().finalize().to_le_bytes()
    }
}
