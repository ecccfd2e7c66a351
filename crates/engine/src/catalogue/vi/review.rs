//! Vietnamese, for reviews.

use super::{LANGUAGE, Say};
use crate::{EndgameFormation, MistakeKind, NoSuchEndgame};

messages! {
    // A review's summary
    nothing_to_judge = "Không có lựa chọn nào để đánh giá.";
    tally(accuracy, blunders, mistakes, inaccuracies) = "Độ chính xác {accuracy}%: {blunders}, {mistakes} và {inaccuracies}.";
    turned_by_choice(number, played, effect) = "Ván xoay chiều vì một lựa chọn ở nước {number}: đi {played} đã {effect}, và bạn không gỡ lại được hẳn.";
    lost_by_last_choice(number, played, effect) = "Ván thua vì một lựa chọn ở nước {number}: đi {played} đã {effect}.";
    lost_by_needless_risk(number, played) = "Ván thua vì liều không cần thiết ở nước {number}: đi {played} thì một quân mới cũng đủ làm bạn thua, và quân đó đã ra.";
    turned_by_luck(number, effect) = "Ván xoay chiều vì xui ở nước {number}: quân mới đã {effect}.";
    lost_by_luck(number) = "Ván thua vì một loạt quân mới xấu, xấu nhất là ở nước {number}.";
    costliest_move(number, played, effect) = "Nước gây hại nhất là nước {number}: đi {played} đã {effect}.";
    costliest_so_far(number, played, effect) = "Tới giờ, nước gây hại nhất là nước {number}: đi {played} đã {effect}.";
    no_mistakes = "Không có nước nào sai.";
    only_small_choices(moves) = "Không nước nào hại tới mức là sai lầm. Độ chính xác mất dần từng chút, ở {moves} mà hướng khác tốt hơn đôi chút.";
    mostly_small_choices(moves) = "Phần lớn độ chính xác mất dần từng chút, ở {moves} chưa tới mức bị tính là lỗi.";
    mostly_cheap(dear, moves) = "Mức lỗi tính theo tỉ lệ thua, nên gồm cả sơ suất khi bàn còn an toàn: trong {moves} này, có {dear} nước làm mất từ một điểm phần trăm trở lên.";
    hold_a_corner(percent) = "Quân lớn nhất của bạn nằm ở góc trong {percent}% số nước. Hãy chọn một góc và giữ nó ở đó: bàn sẽ dễ thoáng hơn nhiều.";
    costliest_habit(habit, moves, advice) = "Thói quen gây hại nhất: {habit} ({moves}). {advice}";

    // A mistake
    left_corner(played, best, tile) = "Đi {played} đã kéo quân {tile} ra khỏi góc; đi {best} thì nó vẫn ở góc.";
    left_edge(played, best) = "Đi {played} đã kéo quân lớn rời cạnh dù không cần thiết: đi {best} an toàn hơn.";
    trapped(played, best, tile) = "Đi {played} đã để quân {tile} bị kẹt giữa các quân lớn; đi {best} an toàn hơn.";
    chased_into_trap(played, best, tile) = "Đi {played} gộp được nhiều hơn trước mắt, nhưng làm quân {tile} kẹt giữa các quân lớn; đi {best} an toàn hơn.";
    chased_off_edge(played, best) = "Đi {played} gộp được nhiều hơn trước mắt, nhưng kéo quân lớn rời cạnh; đi {best} an toàn hơn.";
    chased(played, best) = "Đi {played} gộp được nhiều hơn trước mắt, nhưng đi {best} cho thế bàn tốt hơn.";
    chased_in_vain(played, reason) = "Đi {played} gộp được nhiều hơn trước mắt. {reason}";
    risked_the_end(played, best) = "Đi {played} khiến chỉ một quân mới cũng đủ làm bạn thua; đi {best} thì không.";
    wrong_way_out(played, best) = "Đi {played} không phải lối thoát khi bàn đã chật; đi {best} an toàn hơn.";
    riskier(played, best) = "Đi {played} rủi ro hơn đi {best}.";
    hurried = "Bạn đi nước này chưa tới một giây.";

    // What a move or a new tile did
    took_the_chance(tile, from, to) = "làm khả năng đạt {tile} giảm từ {from} còn {to}";
    raised_the_risk(from, to) = "làm nguy cơ sắp thua tăng từ {from} lên {to}";
    made_trouble_likelier(times) = "làm khả năng gặp khó về sau tăng khoảng {times} lần";
    cost(effect) = "Nước bạn đi {effect}.";
    cost_at_level(tile, better, best, worse, played) = "Mô phỏng ở trình độ của bạn, khả năng đạt {tile}: đi {best} khoảng {better}, đi {played} {worse}.";
    cost_but_escaped(effect) = "Nước bạn đi {effect}, nhưng bạn đã thoát được.";

    // An endgame
    endgame_facts(outcome, first, last, formation, chance) = "{outcome}, nước {first} đến {last}, {formation}. Khả năng lúc bắt đầu {chance}.";
    endgame_accuracy(accuracy) = "Độ chính xác {accuracy}%.";
    made = "Đã đạt";
    made_at(time) = "Đạt lúc {time}";
    not_made = "Không đạt";
    not_made_yet = "Chưa đạt";
    ended_building(tile) = "Ván kết thúc khi đang dựng quân {tile} mới.";
    solver_checked(moves, upheld) = "Bộ giải tàn cuộc đã kiểm tra {moves}, và xác nhận {upheld} nước là lỗi.";
    nothing_to_check = "Không nước nào hại tới mức cần bộ giải tàn cuộc kiểm tra.";

    // Several games
    accuracy_over(games, accuracy) = "Độ chính xác trung bình {accuracy}% qua {games}.";
    accuracy_rises(before, after) = "Đang tăng: {before}% ở nửa đầu, và {after}% ở nửa sau.";
    accuracy_falls(before, after) = "Đang giảm: {before}% ở nửa đầu, và {after}% ở nửa sau.";
    accuracy_is_steady(before, after) = "Chưa thấy xu hướng rõ: {before}% ở nửa đầu, và {after}% ở nửa sau.";
    too_few_for_a_trend(games) = "Cần từ {games} ván trở lên để thấy xu hướng.";
    games_lost(by_choices, by_luck) = "Thua do lựa chọn: {by_choices}. Thua do xui: {by_luck}.";
    recurring_habit(habit, count, games) = "Thói quen lặp lại của bạn là {habit}: nó gây hại nhất ở {count} trong {games}.";
    no_recurring_habit = "Không có thói quen nào lặp lại.";

    // `review`
    only_a_position = "Đây là một thế bàn, không có nước nào để xem lại. Để tìm nước tốt nhất, hãy chạy:";
    game_facts(moves, score, tile) = "{moves} nước, {score} điểm, quân lớn nhất {tile}.";
    see_example(page) = "Để xem ví dụ, hãy chạy `tilemax serve` rồi mở {page}";
    move_number(number) = "Nước {number}";
    board_before = "trước đó";
    board_played(direction) = "đã đi: {direction}";
    board_best(direction) = "tốt nhất: {direction}";
    other_mistakes = "Những lỗi nặng nhất còn lại (--all liệt kê mọi nước):";
    chart_title = "Khả năng đạt quân tiếp theo, nếu chơi tốt";
    endgames_title = "Các tàn cuộc";
    costliest_moves(numbers) = "Các nước gây hại nhất: {numbers}.";
    offer_check(tile) = "Để bộ giải tàn cuộc kiểm tra lại, hãy thêm quân đích: --endgame {tile}";
    one_game_only = "--all và --endgame chỉ dùng cho một ván; hãy đưa một tệp";
    no_games_in(folder) = "{folder} không chứa ván nào";
    skipped(problem) = "Bỏ qua {problem}";
    unread_games(bad, all) = "không đọc được {bad} trong {all} tệp";
    choices_at(number) = "lựa chọn, nước {number}";
    luck_at(number) = "xui, nước {number}";

    // The review in the terminal
    reviewing(percent) = "Đang xem lại… {percent}%";
    checking(percent) = "Bộ giải tàn cuộc đang kiểm tra… {percent}%";
    accuracy_label = "độ chính xác";
    review_title = "Xem lại ván";
    to_key_moments = "Nhấn phím cách để xem các bước ngoặt.";
    at_key_moment(number, rank) = "Nước {number}, bước ngoặt {rank}";
    at_mistake(number, rank) = "Nước {number}, lỗi {rank}";
    move_played(direction) = "Đã đi: {direction}";
    move_best(direction) = "Tốt nhất: {direction}";
    find_the_better_move = "Hãy tìm nước tốt hơn, rồi nhấn mũi tên của nó.";
    answer_is_best = "Đúng, đó là nước tốt nhất.";
    answer_is_sound(direction) = "Đúng, đi {direction} cũng gần tốt bằng nước tốt nhất.";
    answer_was_played = "Đó là nước bạn đã đi. Hãy thử nước khác.";
    answer_is_illegal(direction) = "Không quân nào đi {direction} được. Hãy thử nước khác.";
    answer_is_wrong(direction) = "Có nước tốt hơn đi {direction}. Hãy thử nước khác.";
    chance_after(tile, chance) = "Khả năng đạt {tile} sau nước này, nếu chơi tốt: {chance}";
    chance_label = "Khả năng ";
    key_key_moments = "bước ngoặt";
    key_answer = "trả lời";
    key_show_answer = "đáp án";
    key_check_endgame = "kiểm tra tàn cuộc";
}

pub fn habit(kind: &MistakeKind) -> &'static str {
    match kind {
        MistakeKind::Corner => "rời góc hoặc rời cạnh",
        MistakeKind::Chase => "ham gộp",
        MistakeKind::Trap => "để quân nhỏ bị kẹt",
        MistakeKind::Crowded => "đi sai khi bàn đã chật",
        MistakeKind::Other => "lỗi khác",
    }
}

pub fn cure(kind: &MistakeKind) -> Option<&'static str> {
    Some(match kind {
        MistakeKind::Corner => "Hãy giữ quân lớn nhất ở góc, và chỉ kéo quân lớn rời cạnh khi bắt buộc.",
        MistakeKind::Chase => "Trước khi gộp, hãy xem nước đó còn xê dịch những gì.",
        MistakeKind::Trap => "Hãy giữ quân nhỏ ở phía thoáng, nơi quân cùng số còn tới được.",
        MistakeKind::Crowded => {
            "Khi chỉ còn ba ô trống trở xuống, hãy dừng lại và hình dung từng nước với quân mới xấu nhất."
        }
        MistakeKind::Other => return None,
    })
}

pub fn formation(formation: &EndgameFormation) -> &'static str {
    match formation {
        EndgameFormation::Snake => "thế rắn",
        EndgameFormation::Block => "khối 2×3",
        EndgameFormation::Free => "thế tự do",
    }
}

pub fn no_such_endgame(error: &NoSuchEndgame) -> String {
    let (tile, tiles) = (error.target, Vec::from_iter(error.targets.iter().map(u32::to_string)).join(", "));
    match tiles.is_empty() {
        true => "ván này chưa đạt 2048, nên không có tàn cuộc nào để kiểm tra".into(),
        false => format!("ván này không có tàn cuộc {tile}; hãy chọn trong số {tiles}"),
    }
}

pub fn count_games(count: &usize) -> String {
    LANGUAGE.number(*count as u64) + " ván"
}

pub fn review_columns() -> [&'static str; 7] {
    ["nước", "đã đi", "tốt nhất", "giá", "khả năng", "nếu đúng", ""]
}

pub fn games_columns() -> [&'static str; 6] {
    ["điểm", "quân", "chính xác", "lỗi", "thua do", "tệp"]
}
