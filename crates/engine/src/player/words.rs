//! A player's answers and failures in words, in each language.

use super::{Advice, Meaning, PlayerError};
use crate::{Direction, Grade, Language, Standing};

impl Advice {
    /// A move's value as it is shown, or `None` if the move is illegal.
    pub fn figure(&self, direction: Direction, language: Language) -> Option<String> {
        let value = self.values.get(direction)?;
        Some(match self.meaning {
            Meaning::Survival { .. } | Meaning::Tile { .. } => language.chance(value),
            // These lie between 0 and 1, and close together.
            Meaning::TileRating { .. } => language.decimal(value, 6),
            Meaning::Rating | Meaning::Random => language.decimal(value, 3),
            Meaning::Points => language.decimal(value, 0),
        })
    }
}

impl Meaning {
    /// A sentence that says what the figures are.
    pub fn describe(self, language: Language) -> String {
        let say = |english: &str, vietnamese: &str| language.pick(english, vietnamese).to_owned();
        match self {
            Meaning::Survival { moves, tile: Some(tile) } => language.pick(
                format!("Each figure is the chance of making {tile} or still being in the game {moves} moves later, with good play."),
                format!("Mỗi con số là khả năng tạo được quân {tile} hoặc vẫn chưa thua sau {moves} nước nữa, nếu chơi tốt."),
            ),
            Meaning::Survival { moves, tile: None } => language.pick(
                format!("Each figure is the chance of still being in the game {moves} moves later, with good play."),
                format!("Mỗi con số là khả năng vẫn chưa thua sau {moves} nước nữa, nếu chơi tốt."),
            ),
            Meaning::Tile { tile } => language.pick(
                format!("Each figure is the chance of making {tile}, with good play."),
                format!("Mỗi con số là khả năng tạo được quân {tile}, nếu chơi tốt."),
            ),
            Meaning::TileRating { tile } => language.pick(
                format!("Making {tile} within the search counts as 1, losing as 0, and any other board in between."),
                format!("Tạo được quân {tile} trong tầm tìm kiếm được tính là 1, thua là 0, các bàn khác nằm ở giữa."),
            ),
            Meaning::Rating => say(
                "Each figure is the player's own rating of the move, and it takes the highest.",
                "Mỗi con số là mức người chơi này tự chấm cho nước đó, và nó chọn con số cao nhất.",
            ),
            Meaning::Points => say(
                "Each figure is the points that the move scores now.",
                "Mỗi con số là điểm ghi được ngay ở nước đó.",
            ),
            Meaning::Random => say(
                "The figures are random, and the player takes the highest.",
                "Các con số là ngẫu nhiên, và người chơi này chọn con số cao nhất.",
            ),
        }
    }

    /// A short heading for a list of chances, or `None` if the values are not chances.
    pub fn heading(self, language: Language) -> Option<String> {
        Some(match self {
            Meaning::Survival { moves, tile: Some(tile) } => language.pick(
                format!("Chance to make {tile} or last {moves} more moves:"),
                format!("Khả năng tạo quân {tile} hoặc trụ thêm {moves} nước:"),
            ),
            Meaning::Survival { moves, tile: None } => language.pick(
                format!("Chance to last {moves} more moves:"),
                format!("Khả năng trụ thêm {moves} nước:"),
            ),
            Meaning::Tile { tile } => {
                language.pick(format!("Chance to make {tile}:"), format!("Khả năng tạo quân {tile}:"))
            }
            Meaning::TileRating { .. } | Meaning::Rating | Meaning::Points | Meaning::Random => return None,
        })
    }
}

impl Standing {
    /// Its name, in lower case.
    pub fn describe(self, language: Language) -> &'static str {
        match self {
            Standing::Best => language.pick("best", "tốt nhất"),
            Standing::Good => language.pick("good", "tốt"),
            Standing::Worse => language.pick("worse", "kém hơn"),
            Standing::Inaccuracy => Grade::Inaccuracy.describe(language),
            Standing::Mistake => Grade::Mistake.describe(language),
            Standing::Blunder => Grade::Blunder.describe(language),
        }
    }
}

impl PlayerError {
    /// What happened, in words.
    pub fn describe(&self, language: Language) -> String {
        match self {
            PlayerError::NoMove => language
                .pick(
                    "the player gave no move, though one is legal",
                    "người chơi không đưa ra nước nào, dù vẫn còn nước đi",
                )
                .into(),
            PlayerError::IllegalMove(direction) => {
                let direction = language.direction(*direction);
                language.pick(
                    format!("the player chose {direction}, which is not a legal move"),
                    format!("người chơi chọn đi {direction}, nhưng nước đó không đi được"),
                )
            }
            PlayerError::Stopped => language.pick("the player was stopped", "người chơi đã bị dừng").into(),
            PlayerError::Failed(cause) => {
                language.pick(format!("the player failed: {cause}"), format!("người chơi gặp lỗi: {cause}"))
            }
        }
    }
}
