//! English.

use crate::board::MAX_SUM;
use crate::formats::{Fault, Problem};
use crate::notation::MAX_BYTES;
use crate::record::{FORMAT, VERSION};
use crate::session::journal::JournalError;
use crate::{BoardError, Damage, Loss, ReadError, Record, RecordError, WriteError};

const MEGABYTES: usize = Record::MAX_BYTES >> 20;

// Boards and games

pub fn board_error(error: &BoardError) -> String {
    use BoardError::*;
    let place = |cell: &usize| format!("row {}, column {}", cell / 4 + 1, cell % 4 + 1);
    let forms = "give a 16-character code, or four rows of four values";
    match error {
        Empty => format!("there is no board: {forms}"),
        TooLong => format!("the text is longer than {MAX_BYTES} bytes, too long for a board"),
        CodeLength { text, length } => format!("a code has 16 characters, and {text:?} has {length}"),
        CodeCharacter { cell, character } => format!("{}: {character:?} is not a tile in a code, which uses 0-9 and a-h", place(cell)),
        NotATile { cell, text } => format!("{}: {text:?} is not a tile; tiles are 2, 4, 8 and so on up to 131072", place(cell)),
        RowLength { row, cells } => format!("row {} needs 4 cells and has {cells}; write an empty cell as 0", row + 1),
        RowCount { rows } => format!("a board needs 4 rows, and this has {rows}"),
        CellCount { cells } => format!("a board needs 16 cells, and this has {cells}; write an empty cell as 0"),
        ImpossibleSum { sum } => format!("the tiles sum to {sum}, and no game can pass {MAX_SUM}"),
        NoTiles => "the board has no tile to move".into(),
        NotABoard { text } => format!("{text:?} is not a board: {forms}"),
        Exponents { cell, text, code } => format!("{}: {text:?} is not a tile; if these are exponents (1 for the tile 2, 2 for 4, 3 for 8), give them as the code {code}", place(cell)),
        BlankRows => "the blank rows are ambiguous: they may be empty cells, or may only part the boards; write an empty cell as 0, or part the boards with empty lines".into(),
        BlankColumns => "the blank columns are ambiguous: they may be empty cells, or only a margin; write an empty cell as 0".into(),
        UnknownOrder => "the order of the cells after 0x is unknown, as programs write them from either end; leave out the 0x if the top left cell is first, or put the 16 digits in [ ] if the bottom right is".into(),
        Placeholders { count } => format!("this code has {count} f's, which endgame tools write for large tiles that never merge, but here f is 32768; give the real tiles, as rows of values if they are indeed 32768s"),
        Link => "this link holds no board, and tilemax fetches nothing; open it, and copy the board or save the game".into(),
        Encoding => "some characters were lost, as the text is not UTF-8; save it as UTF-8 and try again".into(),
        Several => "there is more than one board or game here; give one at a time".into(),
        Game(error) => read_error(error),
    }
}

pub fn record_error(error: &RecordError) -> String {
    use RecordError::*;
    match error {
        TooLarge => format!("the record is larger than {MEGABYTES} MB, far more than any game needs"),
        Malformed(complaint) => format!("the record is not valid: {complaint}"),
        NotARecord => format!("this is not a game record: its \"format\" is not \"{FORMAT}\""),
        UnknownVersion(version) => {
            format!("the record is version {version}, and this tilemax reads version {VERSION}")
        }
        Start(error) => format!("the record's start: {}", board_error(error)),
        NotATurn { turn, text } => {
            format!("turn {turn}: {text:?} is not a move (u, r, d or l) and a cell (0 to f)")
        }
        IllegalMove { turn, direction } => format!("turn {turn}: moving {direction} changes nothing"),
        CellTaken { turn, cell } => format!("turn {turn}: the new tile's cell, {cell}, is not empty"),
    }
}

pub fn read_error(error: &ReadError) -> String {
    use Problem::*;
    let unsupported =
        |name| format!("this is a {name} file of 2048EndgameTablebase, a format that tilemax does not read");
    let state = "the saved state is not valid";
    match error.problem() {
        Empty => "the file is empty".into(),
        TooLarge => format!("the file is larger than {MEGABYTES} MB, far more than any game needs"),
        Unrecognised => "this is not a tilemax record, a .vrs, replay_ or RPL1 replay, the original game's saved state or a board".into(),
        Rpl => unsupported(".rpl"),
        BinaryVrs => unsupported("binary .vrs"),
        Size { rows, columns } => format!("this game is on a {rows}x{columns} board, and tilemax plays only 4x4"),
        Rules(name) => format!("this game uses the {name:?} rules, and tilemax plays only the official ones"),
        LargeNewTile => "this game has a new tile of 8 or more, and tilemax plays only the official rules, where it is a 2 or a 4".into(),
        Board(error) => board_error(error),
        Record(error) => record_error(error),
        Save(JournalError::Newer) => "the save is from a newer tilemax".into(),
        Save(JournalError::Unreadable) => "the save cannot be read".into(),
        State(complaint) => format!("{state}: {complaint}"),
        StateCells => format!("{state}: \"cells\" is not four columns of four"),
        StatePosition { x, y } => format!("{state}: the tile in cells[{x}][{y}] has another position"),
        Score => "a GNOME 2048 save ends with one line for its score, and this one does not".into(),
        Damaged(Damage { turn: 0, byte, .. }, why) => format!("the file is damaged before its first move, byte {byte}: {}", fault(*why)),
        Damaged(Damage { turn, byte, .. }, why) => format!("the file is damaged at move {turn}, byte {byte}: {}", fault(*why)),
    }
}

fn fault(fault: Fault) -> String {
    match fault {
        Fault::CutShort => "it is cut short".into(),
        Fault::Character(char::REPLACEMENT_CHARACTER) => "a character was lost (�), as happens when a replay passes through a text editor; open the original file in tilemax, and do not paste its text".into(),
        Fault::Character(character) => format!("{character:?} does not belong in this format"),
        Fault::Meaningless => "what is there has no meaning".into(),
        Fault::IllegalMove(direction) => format!("moving {direction} changes nothing"),
        Fault::CellTaken => "the new tile is not on an empty cell".into(),
        Fault::NothingToUndo => "there is no move to undo".into(),
        Fault::Checksum => "the checksum is wrong, so the file was cut short or changed".into(),
    }
}

pub fn write_error(error: &WriteError) -> String {
    match error {
        WriteError::Start(format) => {
            format!("{format} cannot hold a game that starts from a set-up board; the tilemax format can")
        }
        WriteError::Record(error) => record_error(error),
    }
}

pub fn loss(loss: Loss) -> &'static str {
    match loss {
        Loss::Moves => "the moves (only the last board and the score are kept)",
        Loss::Undos => "the moves that were undone",
        Loss::Times => "the time of each move",
        Loss::ExactTimes => "the exact times (they are rounded)",
        Loss::Seed => "the seed",
        Loss::StartScore => "the score before the first move",
        Loss::Player => "the player's name",
        Loss::SiteNotes => "the other site's notes (date, mode, challenge or seed)",
        Loss::Date => "the date",
        Loss::Aids => "the marks for hints, undos and auto-play",
    }
}
