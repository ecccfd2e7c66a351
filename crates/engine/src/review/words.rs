//! A mistake in words, for a beginner, in each language.

use super::kind::{pulled_off_edge, sudden_death};
use super::{Mistake, MistakeKind};
use crate::{Direction, Grade, Language};

impl Grade {
    /// Its name, in lower case.
    pub fn describe(self, language: Language) -> &'static str {
        language.pick(["inaccuracy", "mistake", "blunder"], ["thiếu chính xác", "sai lầm", "sai lầm nặng"])
            [self as usize]
    }
}

impl MistakeKind {
    /// Its name, in lower case.
    pub fn describe(self, language: Language) -> &'static str {
        match self {
            Self::Corner => language.pick("leaving the corner or its edge", "rời góc hoặc rời cạnh"),
            Self::Chase => language.pick("chasing merges", "ham gộp"),
            Self::Trap => language.pick("trapping small tiles", "để quân nhỏ bị kẹt"),
            Self::Crowded => language.pick("going wrong on a crowded board", "đi sai khi bàn đã chật"),
            Self::Other => language.pick("other", "lỗi khác"),
        }
    }

    pub(super) fn advice(self, language: Language) -> Option<&'static str> {
        Some(match self {
            Self::Corner => language.pick(
                "Keep your largest tile in its corner, and pull large tiles off their edge only when you must.",
                "Hãy giữ quân lớn nhất ở góc, và chỉ kéo quân lớn rời cạnh khi bắt buộc.",
            ),
            Self::Chase => language.pick(
                "Before you merge, look at what else the move shifts.",
                "Trước khi gộp, hãy xem nước đó còn xê dịch những gì.",
            ),
            Self::Trap => language.pick(
                "Keep small tiles on the open side, where their twins can reach them.",
                "Hãy giữ quân nhỏ ở phía thoáng, nơi quân cùng số còn tới được.",
            ),
            Self::Crowded => language.pick(
                "With three cells or fewer free, stop and picture each move with its worst new tile.",
                "Khi chỉ còn ba ô trống trở xuống, hãy dừng lại và hình dung từng nước với quân mới xấu nhất.",
            ),
            Self::Other => return None,
        })
    }
}

impl Mistake {
    /// What went wrong, what was better, and what to do next time.
    pub fn sentence(&self, language: Language) -> String {
        let hurry = language.pick("You took under a second over it.", "Bạn đi nước này chưa tới một giây.");
        let reason = self.reason(language);
        let parts = [Some(reason.as_str()), self.hurried.then_some(hurry), self.kind.advice(language)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What it cost, as a sentence.
    pub fn consequence(&self, language: Language) -> String {
        let (from, to) = (percent(self.best_risk, language), percent(self.risk, language));
        let times = language.decimal(libm::exp(self.cost), 1);
        let cost = match self.risk - self.best_risk {
            0.005.. => language.pick(
                format!("The risk of losing soon rose from {from} to {to}"),
                format!("Nguy cơ sắp thua tăng từ {from} lên {to}"),
            ),
            _ => language.pick(
                format!("It made later trouble about {times} times as likely"),
                format!("Nước này khiến khả năng gặp khó về sau tăng khoảng {times} lần"),
            ),
        };
        let lasting = language.pick(", and that was never made up", ", và về sau không gỡ lại được");
        format!("{cost}{}.", if self.decisive { lasting } else { "" })
    }

    fn reason(&self, language: Language) -> String {
        let name = |direction| language.direction(direction);
        let (played, best) = (name(self.played), name(self.best));
        let (english, vietnamese) = match (self.kind, self.tile) {
            (MistakeKind::Corner, Some(tile)) => (
                format!("took your {tile} out of its corner; {best} would have kept it in one"),
                format!("đã kéo quân {tile} ra khỏi góc; đi {best} thì nó vẫn ở góc"),
            ),
            (MistakeKind::Corner, None) => (
                format!("pulled large tiles off their edge, with no need: {best} was safer"),
                format!("đã kéo quân lớn rời cạnh dù không cần thiết: đi {best} an toàn hơn"),
            ),
            (MistakeKind::Trap, Some(tile)) => (
                format!("let a small tile, the {tile}, get shut in among large ones; {best} was safer"),
                format!("đã để quân {tile} bị kẹt giữa các quân lớn; đi {best} an toàn hơn"),
            ),
            (MistakeKind::Chase, Some(tile)) => (
                format!(
                    "merged more at once, but shut a small tile, the {tile}, in among large ones; {best} was safer"
                ),
                format!(
                    "gộp được nhiều hơn trước mắt, nhưng làm quân {tile} kẹt giữa các quân lớn; đi {best} an toàn hơn"
                ),
            ),
            (MistakeKind::Chase, _) if pulled_off_edge(&self.board, self.played).is_some() => (
                format!("merged more at once, but pulled large tiles off their edge; {best} was safer"),
                format!("gộp được nhiều hơn trước mắt, nhưng kéo quân lớn rời cạnh; đi {best} an toàn hơn"),
            ),
            (MistakeKind::Chase, _) => (
                format!("merged more at once, but {best} would have left a better board"),
                format!("gộp được nhiều hơn trước mắt, nhưng đi {best} cho thế bàn tốt hơn"),
            ),
            (MistakeKind::Crowded, _) if self.is_fatal(self.played) && !self.is_fatal(self.best) => (
                format!("let a single new tile end the game; after {best}, none could"),
                format!("khiến chỉ một quân mới cũng đủ làm bạn thua; đi {best} thì không"),
            ),
            (MistakeKind::Crowded, _) => (
                format!("was the wrong way out of a crowded board; {best} was safer"),
                format!("không phải lối thoát khi bàn đã chật; đi {best} an toàn hơn"),
            ),
            _ => (format!("was riskier than {best}"), format!("rủi ro hơn đi {best}")),
        };
        language.pick(format!("Moving {played} {english}."), format!("Đi {played} {vietnamese}."))
    }

    fn is_fatal(&self, direction: Direction) -> bool {
        self.board.slide(direction).is_some_and(|slide| sudden_death(&slide.board) > 0.0)
    }
}

fn percent(chance: f64, language: Language) -> String {
    match chance {
        ..0.0005 => language.pick("almost none", "gần như không có").into(),
        _ => language.chance(chance),
    }
}
