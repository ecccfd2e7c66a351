//! Vietnamese. A tile is "quân", a cell "ô", the board "bàn", a move "nước" and a game "ván".

use super::{json_field, json_place};
use crate::board::MAX_SUM;
use crate::formats::{Fault, Problem};
use crate::notation::MAX_BYTES;
use crate::record::{FORMAT, VERSION};
use crate::session::journal::JournalError;
use crate::{BoardError, Damage, Direction, Loss, ReadError, Record, RecordError, WriteError};

const MEGABYTES: usize = Record::MAX_BYTES >> 20;

pub fn direction(direction: Direction) -> &'static str {
    ["lên", "phải", "xuống", "trái"][direction as usize]
}

// Boards and games

pub fn board_error(error: &BoardError) -> String {
    use BoardError::*;
    let place = |cell: &usize| format!("hàng {}, cột {}", cell / 4 + 1, cell % 4 + 1);
    let forms = "hãy nhập mã 16 ký tự, hoặc bốn hàng, mỗi hàng bốn số";
    match error {
        Empty => format!("không có bàn nào: {forms}"),
        TooLong => format!("đoạn chữ dài hơn {MAX_BYTES} byte, quá dài cho một bàn"),
        CodeLength { text, length } => format!("mã phải có 16 ký tự, mà {text:?} có {length}"),
        CodeCharacter { cell, character } => format!("{}: {character:?} không phải là quân; mã chỉ dùng 0-9 và a-h", place(cell)),
        NotATile { cell, text } => format!("{}: {text:?} không phải là quân; các quân là 2, 4, 8… cho tới 131072", place(cell)),
        RowLength { row, cells } => format!("hàng {} cần 4 ô nhưng có {cells}; hãy ghi ô trống là 0", row + 1),
        RowCount { rows } => format!("một bàn cần 4 hàng, mà ở đây có {rows}"),
        CellCount { cells } => format!("một bàn cần 16 ô, mà ở đây có {cells}; hãy ghi ô trống là 0"),
        ImpossibleSum { sum } => format!("tổng các quân là {sum}, mà không ván nào vượt được {MAX_SUM}"),
        NoTiles => "bàn không có quân nào để đi".into(),
        NotABoard { text } => format!("{text:?} không phải là một bàn: {forms}"),
        Exponents { cell, text, code } => format!("{}: {text:?} không phải là quân; nếu đây là các số mũ (1 là quân 2, 2 là 4, 3 là 8), hãy nhập chúng thành mã {code}", place(cell)),
        BlankRows => "các hàng để trắng có hai cách hiểu: là ô trống, hoặc chỉ để ngăn các bàn; hãy ghi ô trống là 0, hoặc ngăn các bàn bằng dòng trống".into(),
        BlankColumns => "các cột để trắng có hai cách hiểu: là ô trống, hoặc chỉ là lề; hãy ghi ô trống là 0".into(),
        UnknownOrder => "không rõ thứ tự các ô sau 0x, vì mỗi chương trình ghi từ một đầu; hãy bỏ 0x nếu ô trên cùng bên trái đứng đầu, hoặc đặt 16 chữ số trong [ ] nếu ô dưới cùng bên phải đứng đầu".into(),
        Placeholders { count } => format!("mã này có {count} chữ f; các công cụ tàn cuộc dùng f cho những quân lớn không bao giờ gộp, còn ở đây f là 32768; hãy nhập các quân thật, và nếu đúng là 32768 thì nhập thành các hàng số"),
        Link => "liên kết này không chứa bàn nào, và tilemax không tải gì về; hãy mở nó rồi chép bàn hoặc lưu ván chơi".into(),
        Encoding => "một số ký tự đã bị mất vì văn bản không ở dạng UTF-8; hãy lưu lại bằng UTF-8 rồi thử lại".into(),
        Several => "ở đây có nhiều hơn một bàn hoặc một ván; hãy nhập từng cái một".into(),
        Game(error) => read_error(error),
    }
}

pub fn record_error(error: &RecordError) -> String {
    use RecordError::*;
    match error {
        TooLarge => format!("bản ghi lớn hơn {MEGABYTES} MB, vượt xa mức mà một ván cần"),
        Malformed(complaint) => format!("bản ghi không hợp lệ: {}", json(complaint)),
        NotARecord => {
            format!("đây không phải bản ghi ván chơi: \"format\" của nó không phải là \"{FORMAT}\"")
        }
        UnknownVersion(version) => {
            format!("bản ghi thuộc phiên bản {version}, còn tilemax này đọc phiên bản {VERSION}")
        }
        Start(error) => format!("bàn đầu tiên của bản ghi: {}", board_error(error)),
        NotATurn { turn, text } => {
            format!("nước {turn}: {text:?} không phải là một hướng đi (u, r, d hoặc l) kèm một ô (0 đến f)")
        }
        IllegalMove { turn, direction } => format!("nước {turn}: {}", fault(Fault::IllegalMove(*direction))),
        CellTaken { turn, cell } => format!("nước {turn}: ô {cell} của quân mới không trống"),
    }
}

fn json(complaint: &str) -> String {
    match (json_field(complaint), json_place(complaint)) {
        (Some(field), _) => format!("trường \"{field}\" bị thiếu hoặc sai"),
        (_, Some((line, column))) => format!("JSON bị sai ở dòng {line}, cột {column}"),
        _ => "JSON bị sai".into(),
    }
}

pub fn read_error(error: &ReadError) -> String {
    use Problem::*;
    let unsupported =
        |name| format!("đây là tệp {name} của 2048EndgameTablebase, tilemax không đọc được định dạng này");
    let state = "ván đã lưu không hợp lệ";
    match error.problem() {
        Empty => "tệp không có nội dung".into(),
        TooLarge => format!("tệp lớn hơn {MEGABYTES} MB, vượt xa mức mà một ván cần"),
        Unrecognised => "đây không phải bản ghi tilemax, bản ghi .vrs, replay_ hay RPL1, ván đã lưu của trò chơi gốc hay một bàn chơi".into(),
        Rpl => unsupported(".rpl"),
        BinaryVrs => unsupported(".vrs nhị phân"),
        Size { rows, columns } => format!("ván này dùng bàn {rows}x{columns}, còn tilemax chỉ chơi bàn 4x4"),
        Rules(name) => format!("ván này theo luật {name:?}, còn tilemax chỉ chơi luật chính thức"),
        LargeNewTile => "ván này có quân mới từ 8 trở lên, còn tilemax chỉ chơi luật chính thức, trong đó quân mới là 2 hoặc 4".into(),
        Board(error) => board_error(error),
        Record(error) => record_error(error),
        Save(JournalError::Newer) => "ván đã lưu này thuộc một bản tilemax mới hơn".into(),
        Save(JournalError::Unreadable) => "không đọc được ván đã lưu".into(),
        State(complaint) => format!("{state}: {}", json(complaint)),
        StateCells => format!("{state}: \"cells\" không gồm bốn cột, mỗi cột bốn ô"),
        StatePosition { x, y } => format!("{state}: quân ở cells[{x}][{y}] lại ghi một vị trí khác"),
        Score => "ván lưu của GNOME 2048 phải kết thúc bằng một dòng ghi điểm, còn tệp này thì không".into(),
        Damaged(Damage { turn: 0, byte, .. }, why) => format!("tệp bị hỏng trước nước đầu tiên, byte {byte}: {}", fault(*why)),
        Damaged(Damage { turn, byte, .. }, why) => format!("tệp bị hỏng ở nước {turn}, byte {byte}: {}", fault(*why)),
    }
}

fn fault(fault: Fault) -> String {
    match fault {
        Fault::CutShort => "tệp bị cắt cụt".into(),
        Fault::Character(char::REPLACEMENT_CHARACTER) => "một ký tự đã bị mất (�), điều hay xảy ra khi bản ghi đi qua trình soạn thảo; hãy mở tệp gốc bằng tilemax, đừng dán nội dung của nó".into(),
        Fault::Character(character) => format!("ký tự {character:?} không thuộc định dạng này"),
        Fault::Meaningless => "dữ liệu ở đó không có nghĩa".into(),
        Fault::IllegalMove(towards) => format!("nước đi {} không làm bàn thay đổi", direction(towards)),
        Fault::CellTaken => "quân mới không nằm ở ô trống".into(),
        Fault::NothingToUndo => "không còn nước nào để đi lại".into(),
        Fault::Checksum => "mã kiểm tra không khớp, tức là tệp đã bị cắt cụt hoặc bị sửa".into(),
    }
}

pub fn write_error(error: &WriteError) -> String {
    match error {
        WriteError::Start(format) => {
            format!("{format} không lưu được ván bắt đầu từ một bàn xếp sẵn; hãy dùng định dạng tilemax")
        }
        WriteError::Record(error) => record_error(error),
    }
}

pub fn loss(loss: Loss) -> &'static str {
    match loss {
        Loss::Moves => "các nước đi (chỉ giữ bàn cuối cùng và điểm)",
        Loss::Undos => "các nước đã bị đi lại",
        Loss::Times => "thời gian của từng nước",
        Loss::ExactTimes => "thời gian chính xác (đã làm tròn)",
        Loss::Seed => "hạt giống ngẫu nhiên",
        Loss::StartScore => "điểm trước nước đầu tiên",
        Loss::Player => "tên người chơi",
        Loss::SiteNotes => "ghi chú của trang kia (ngày, chế độ, thử thách hoặc hạt giống)",
        Loss::Date => "ngày chơi",
        Loss::Aids => "dấu cho biết đã dùng gợi ý, đi lại hoặc tự chơi",
    }
}
