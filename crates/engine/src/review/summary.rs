//! A whole review in a few sentences, in each language.

use super::{Review, Verdict};
use crate::{Grade, Language};

/// A game is safe while its risk is below this.
const SAFE: f64 = 0.01;
/// A beginner who holds a corner for fewer of the moves than this is told to.
const LEAST_CORNER_SHARE: f64 = 0.6;

impl Review {
    /// The review in a few lines: accuracy, skill and luck, how the game was lost, and last the habit.
    pub fn summary(&self, language: Language) -> Vec<String> {
        let lines = [Self::tally, Self::skill_and_luck, Self::ending, Self::corner, Self::lesson];
        lines.iter().filter_map(|line| line(self, language)).collect()
    }

    fn tally(&self, language: Language) -> Option<String> {
        let Some(accuracy) = self.accuracy.map(|accuracy| language.decimal(accuracy, 1)) else {
            return Some(
                language.pick("There was no choice to judge.", "Không có lựa chọn nào để đánh giá.").into(),
            );
        };
        let [inaccuracies, mistakes, blunders] = Grade::ALL.map(|grade| {
            let (count, name) = (self.count(grade), grade.describe(language));
            let plural = ["inaccuracies", "mistakes", "blunders"][grade as usize];
            counted(count, [name, plural], &format!("nước {name}"), language)
        });
        Some(language.pick(
            format!("Accuracy {accuracy}%: {blunders}, {mistakes} and {inaccuracies}."),
            format!("Độ chính xác {accuracy}%: {blunders}, {mistakes} và {inaccuracies}."),
        ))
    }

    fn skill_and_luck(&self, language: Language) -> Option<String> {
        let shares =
            self.accuracy.map(|_| shares(self.risk_from_choices, self.risk_from_spawns, language))?;
        Some(language.pick(
            format!("Over the whole game, {shares} (a point is a 1% chance of losing soon)."),
            format!("Trong cả ván, {shares} (mỗi điểm là 1% khả năng sắp thua)."),
        ))
    }

    /// Whether choices or tiles took a lost game from its last safe move to its end.
    fn ending(&self, language: Language) -> Option<String> {
        let safe = self.verdicts.iter().rposition(|verdict| verdict.best_risk < SAFE);
        let (from, last) = safe.filter(|_| self.board.is_over()).map(|at| (at + 1, &self.verdicts[at..]))?;
        let choices: f64 = last.iter().map(Verdict::choice_risk).sum();
        let spawns: f64 = last.iter().map(|verdict| verdict.spawn_risk).sum();
        let cause = match choices >= spawns {
            true => language.pick("more by choices than by luck", "do lựa chọn nhiều hơn do xui"),
            false => language.pick("more by luck than by choices", "do xui nhiều hơn do lựa chọn"),
        };
        let whole = shares(self.risk_from_choices, self.risk_from_spawns, language);
        let shares = Some(shares(choices, spawns, language)).filter(|shares| *shares != whole);
        let detail = shares.map(|shares| format!(": {shares}")).unwrap_or_default();
        Some(language.pick(
            format!("Good play was still safe at move {from}. From there the game was lost {cause}{detail}."),
            format!("Tới nước {from}, nếu chơi tốt thì vẫn an toàn. Từ đó ván thua {cause}{detail}."),
        ))
    }

    /// A player who never holds a corner cannot be seen to leave one, and needs the advice most.
    fn corner(&self, language: Language) -> Option<String> {
        let is_beginner = self.board.is_over() && self.board.max_tile() < 2048;
        let share = self.corner_share.filter(|&share| is_beginner && share < LEAST_CORNER_SHARE)?;
        let percent = language.decimal(100.0 * share, 0);
        Some(language.pick(
            format!("Your largest tile was in a corner on {percent}% of moves. Choose one corner and keep it there: the board is then far easier to keep open."),
            format!("Quân lớn nhất của bạn nằm ở góc trong {percent}% số nước. Hãy chọn một góc và giữ nó ở đó: bàn sẽ dễ thoáng hơn nhiều."),
        ))
    }

    fn lesson(&self, language: Language) -> Option<String> {
        let habit = self.habit?;
        let count = self.mistakes.iter().filter(|mistake| mistake.kind == habit).count();
        let moves = counted(count, ["move", "moves"], "nước", language);
        let (name, advice) = (habit.describe(language), habit.advice(language)?);
        Some(language.pick(
            format!("The habit that cost you most: {name} ({moves}). {advice}"),
            format!("Thói quen gây hại nhất: {name} ({moves}). {advice}"),
        ))
    }
}

fn shares(choices: f64, spawns: f64, language: Language) -> String {
    let points = |risk: f64| libm::round(100.0 * risk.abs()) as usize;
    let choices = counted(points(choices), ["point", "points"], "điểm", language);
    let luck = match spawns < 0.0 && points(spawns) > 0 {
        true => language.pick("took away", "bớt đi"),
        false => language.pick("added", "cộng thêm"),
    };
    let spawns = language.number(points(spawns) as u64);
    language.pick(
        format!("your choices added {choices} of risk and the new tiles {luck} {spawns}"),
        format!("lựa chọn của bạn cộng thêm {choices} nguy cơ, còn quân mới {luck} {spawns}"),
    )
}

fn counted(count: usize, [one, many]: [&str; 2], vietnamese: &str, language: Language) -> String {
    let noun = language.pick(if count == 1 { one } else { many }, vietnamese);
    format!("{} {noun}", language.number(count as u64))
}
