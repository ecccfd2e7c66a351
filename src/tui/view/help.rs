//! The help page.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tilemax_engine::Language;

/// Each key, and what it does in English and in Vietnamese.
const KEYS: [(&str, &str, &str); 13] = [
    ("←↑↓→", "move; so do WASD, ZQSD and HJKL", "di chuyển; hoặc WASD, ZQSD, HJKL"),
    ("u", "undo", "hoàn tác"),
    ("y", "redo", "làm lại"),
    ("i", "hint", "gợi ý"),
    ("Space", "start or stop auto-play", "bật hoặc tắt tự chơi"),
    ("+ -", "auto-play's speed", "tốc độ tự chơi"),
    ("t", "the tile that stops auto-play", "quân mà tự chơi sẽ dừng lại"),
    ("r", "review the game", "xem lại ván"),
    ("n", "new game", "ván mới"),
    ("Tab", "another saved game", "ván khác đã lưu"),
    ("v", "Tiếng Việt", "English"),
    ("m", "animation on or off", "bật hoặc tắt hiệu ứng"),
    ("q x", "quit (only x on AZERTY)", "thoát (trên AZERTY chỉ dùng x)"),
];

pub fn text(language: Language) -> Vec<Line<'static>> {
    let title = language.pick("How to play", "Cách chơi");
    let rules = language.pick(
        "A move slides every tile. Two equal tiles that meet become one, and you score its value. \
         Then a 2 or a 4 appears. Make 2048 to win, and go on until no move is left.",
        "Mỗi nước đi đẩy mọi quân về một phía. Hai quân bằng nhau gặp nhau sẽ gộp làm một, và bạn được số điểm \
         bằng quân mới. Sau đó một quân 2 hoặc 4 xuất hiện. Tạo quân 2048 để thắng, rồi chơi tiếp đến khi hết nước đi.",
    );
    let saving = language.pick(
        "Every move is saved, so quit whenever you like. \
         A game with a hint, an undo, auto-play or a given start is aided, and aided games have a best \
         score of their own.",
        "Mọi nước đi đều được lưu, nên bạn có thể thoát bất cứ lúc nào. \
         Ván có gợi ý, hoàn tác, tự chơi hoặc thế bàn cho sẵn là ván có hỗ trợ, và được tính kỷ lục riêng.",
    );
    let keys = KEYS.map(|(key, english, vietnamese)| {
        Line::from_iter([format!("{key:<7}").bold(), Span::raw(language.pick(english, vietnamese))])
    });
    let opening = [title.bold().into(), rules.into(), Line::default()];
    opening.into_iter().chain(keys).chain([Line::default(), saving.into()]).collect()
}
