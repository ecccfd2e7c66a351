//! Practice, in Vietnamese.

use super::{LANGUAGE, Say};
use crate::practice::{Corner, Difficulty, Formation, Habit, Lesson, Theme};

messages! {
    // Puzzles
    find_the_move = "Có một nước tốt hơn hẳn. Hãy tìm ra nó.";
    find_a_better_move = "Bạn từng đi sai ở thế này. Hãy tìm một nước tốt.";
    answer_right = "Chính xác!";
    answer_wrong(best) = "Chưa đúng: tốt nhất là đi {best}.";
    merge_can_wait(reason) = "Chưa cần gộp vội. {reason}";
    in_the_game(played) = "Trong ván: đi {played}";
    likelier_to_lose(played, times, best) = "Đi {played} dễ gặp khó về sau gấp khoảng {times} lần so với đi {best}.";
    far_likelier_to_lose(played, best) = "Đi {played} dễ gặp khó về sau hơn rất nhiều so với đi {best}.";
    as_good_as(played, best) = "Đi {played} tốt gần bằng đi {best}.";
    best_of_all(best) = "Không nước nào tốt hơn đi {best}.";

    // A player's own mistakes
    no_mistakes_yet = "Hãy xem lại một ván, và các lỗi của ván đó sẽ trở lại đây thành câu đố.";
    mistakes_due(mistakes) = "Có {mistakes} cần giải bây giờ.";
    next_mistake_in(time) = "Tạm thời đã xong. Lỗi tiếp theo sẽ trở lại sau {time}.";
    all_learnt = "Bạn đã thuộc hết. Hãy xem lại một ván khác để có thêm.";

    // Drills
    make_tile(tile) = "Tạo quân {tile}";
    drill_made(tile, moves) = "Bạn đã tạo quân {tile} sau {moves}.";
    drill_lost(tile, moves) = "Hết nước đi sau {moves}, mà chưa có quân {tile}.";
    drill_chances(engine, own) = "Từ thế đầu, khả năng của máy là {engine}; với các nước của bạn là {own}.";
    drill_marks(blunders, mistakes, inaccuracies) = "{blunders}, {mistakes} và {inaccuracies}.";
    drill_clean = "Không nước nào bị đánh dấu.";
    drill_take_backs(moves) = "Bạn đã đi lại {moves}.";
    graded_by_solver = "Đoạn khó do bộ giải tàn cuộc chấm.";
    drill_begins = "Mỗi nước được chấm ngay khi bạn đi.";
    graded_move(played, standing) = "{played}: {standing}";
    no_move_to_drill = "bàn này không còn nước đi";
    not_a_drill_goal = "bài tập chỉ dành cho các quân 512, 1024, v.v. tới 65536";

    // What to practise after a review
    next_lesson(title) = "Bài tiếp theo: {title}";
    next_mistakes(mistakes) = "Giải lại {mistakes}";
    next_puzzles(theme) = "Câu đố: {theme}";
    next_drill(tile) = "Bài tập: tạo quân {tile}";

    // In the terminal
    practice_needs_a_terminal = "luyện tập cần một cửa sổ dòng lệnh. Nếu không có, hãy chạy `tilemax serve` và luyện trong trình duyệt";
    practice_not_saved(why) = "Chưa lưu được kết quả luyện tập: {why}";
    option_is_for(option, activity) = "{option} dành cho `tilemax practice {activity}`";
    practice_title = "Luyện tập";
    puzzles_title = "Câu đố";
    mistakes_title = "Lỗi của tôi";
    drills_title = "Bài tập";
    path_title = "Đường tới 2048";
    go_on_title = "Làm tiếp bài tập";
    any_theme = "Mọi chủ đề";
    own_level = "Vừa sức";
    puzzle_rating(rating) = "Hệ số {rating}";
    puzzles_solved(solved) = "Đã giải {solved}";
    step_of_path(step, title) = "Bài {step}: {title}";
    path_finished = "Bạn đã đi hết con đường.";
    drill_figures(accuracy, streak) = "Chính xác {accuracy}, chuỗi {streak}";
    next_command(step, command) = "{step}: chạy `{command}`";
    key_choose = "chọn";
    key_start = "bắt đầu";
    key_show_move = "xem một nước";
    key_next = "tiếp";
    key_theme = "chủ đề";
    key_difficulty = "độ khó";
    key_goal = "mục tiêu";
    key_step = "bài";
    key_formation = "đội hình";
    key_corner = "góc";
    key_take_back = "đi lại";
    key_again = "làm lại";
    key_menu = "mục lục";
}

pub fn count_own_mistakes(count: &usize) -> String {
    format!("{} lỗi", LANGUAGE.number(*count as u64))
}

pub fn count_minutes(count: &usize) -> String {
    format!("{count} phút")
}

pub fn count_hours(count: &usize) -> String {
    format!("{count} giờ")
}

pub fn count_days(count: &usize) -> String {
    format!("{count} ngày")
}

pub fn theme_name(theme: &Theme) -> &'static str {
    match theme {
        Theme::Corner => "Giữ góc",
        Theme::Chase => "Khoan gộp",
        Theme::Trap => "Tránh bị kẹt",
        Theme::Crowded => "Bàn chật",
        Theme::Rescue => "Gỡ thế",
        Theme::Finish => "Chuỗi gộp cuối",
    }
}

pub fn difficulty_name(difficulty: &Difficulty) -> &'static str {
    ["Dễ", "Vừa", "Khó", "Rất khó"][*difficulty as usize]
}

pub fn formation_name(formation: &Formation) -> &'static str {
    ["Rắn", "Khối", "Lộn xộn", "Lệch góc"][*formation as usize]
}

pub fn corner_name(corner: &Corner) -> &'static str {
    ["Trên trái", "Trên phải", "Dưới trái", "Dưới phải"][*corner as usize]
}

/// A lesson's title, and what to do in it.
pub fn lesson_words(lesson: &Lesson) -> [&'static str; 2] {
    match lesson {
        Lesson::Merge => [
            "Những lần gộp đầu",
            "Đẩy hai quân 2 vào nhau để có quân 4. Cứ gộp các quân bằng nhau cho tới khi có quân 16.",
        ],
        Lesson::Corner => [
            "Giữ một góc",
            "Giữ quân lớn nhất ở góc trên trái, và tạo một quân bằng nó ngay bên cạnh. Đi trái hay lên thì nó đứng yên.",
        ],
        Lesson::Directions => [
            "Hai hướng",
            "Hãy đi trái và lên. Khi hàng trên đã kín và không trượt được, đi phải cũng an toàn. Tránh đi xuống.",
        ],
        Lesson::Order => [
            "Hàng có thứ tự",
            "Hàng trên nhỏ dần từ góc ra. Hãy nuôi đầu nhỏ của nó, rồi mỗi lần gộp sẽ kéo theo lần sau.",
        ],
        Lesson::Space => {
            ["Giữ ô trống", "Bàn đã gần kín. Hãy dọn các quân nhỏ trước, có chỗ rồi mới xây tiếp."]
        }
        Lesson::Patience => {
            ["Khoan gộp", "Trước khi gộp, hãy xem nước đó còn xô lệch những gì. Cặp quân thường chờ được."]
        }
        Lesson::Win => [
            "Tạo quân 2048",
            "Hãy dùng mọi điều đã học. Khi còn ít ô trống, hãy chậm lại và hình dung từng nước trước khi đi.",
        ],
    }
}

pub fn refusal(habit: &Habit) -> &'static str {
    match habit {
        Habit::Corner => "Nước đó kéo quân lớn nhất ra khỏi góc. Hãy thử nước khác.",
        Habit::Directions => "Đi xuống để quân mới chen lên trên các quân lớn. Chỉ đi khi bắt buộc.",
    }
}
