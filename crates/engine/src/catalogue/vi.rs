//! Vietnamese. A tile is "quân", a cell "ô", the board "bàn", a move "nước" and a game "ván".

mod review;

pub use review::*;
use std::io::{self, ErrorKind};

use super::{Misuse, Say, json_field, json_place, last_letter};
use crate::classic::{Feature, Weights, WeightsError, weights_file};
use crate::formats::{Fault, Problem};
use crate::net::file as net_file;
use crate::notation::MAX_BYTES;
use crate::record::{FORMAT, VERSION};
use crate::session::journal::JournalError;
use crate::{BoardError, Direction, Grade, Language, Loss, NetError, PlayerError};
use crate::{ReadError, Record, RecordError, SettingsError, Size, Standing, WriteError};

#[cfg(feature = "practice")]
mod practice;
#[cfg(feature = "practice")]
pub use practice::*;

const LANGUAGE: Language = Language::Vietnamese;
const MEGABYTES: usize = Record::MAX_BYTES >> 20;

messages! {
    // The language itself
    language_name = "Tiếng Việt";
    thousands_mark = ".";
    decimal_mark = ",";
    interval(low, high) = "{low} đến {high}";
    part_of(part, whole) = "{part}/{whole}";
    caused(what, why) = "{what}: {why}";

    // A simulated player
    at_your_level(tile, chances) = "Mô phỏng ở trình độ của bạn, khả năng tạo quân {tile} khoảng {chances}.";
    after_moves(chance, moves) = "{chance} nếu đi {moves}";
    after_any_move(chance) = "{chance} dù đi nước nào";
    or_move = " hoặc ";

    // The clauses of a reason
    only_move(direction) = "chỉ còn nước đi {direction}";
    does_not(direction) = "đi {direction} thì không";
    any_tile_ends(direction) = "đi {direction} thì quân mới nào cũng làm bạn thua";
    a_tile_ends(direction, tile) = "đi {direction} mà ra quân {tile} là thua";
    no_tile_ends(direction) = "đi {direction} thì không";
    only_a_tile_ends(direction, tile) = "đi {direction} thì chỉ thua khi ra quân {tile}";
    jams(direction, chance, moves) = "đi {direction} có {chance} nguy cơ thua trong {moves} nước";
    never_jams(direction) = "đi {direction} thì không";
    jams_less(direction, chance) = "đi {direction} chỉ có {chance}";
    leaves_corner(direction, tile) = "đi {direction} kéo quân {tile} khỏi góc";
    leaves_edge(direction, tile, edge) = "đi {direction} kéo quân {tile} khỏi {edge}";
    keeps_it_there(direction) = "đi {direction} giữ nó ở đó";
    keeps_it_full(direction) = "đi {direction} giữ cạnh đó đầy";
    reaches_corner(direction, tile) = "đi {direction} đưa quân {tile} vào góc";
    may_force_out(direction, tile) = "đi {direction} thì quân mới có thể ép quân {tile} rời góc";
    may_force_move(direction, only) = "đi {direction} thì quân mới có thể ép bạn đi {only}";
    no_tile_forces(direction) = "đi {direction} thì không";
    gap_between(direction, one, other) = "đi {direction} để hở một ô giữa quân {one} và quân {other}";
    tile_between(direction, tile, one, other) = "đi {direction} để quân {tile} kẹt giữa quân {one} và quân {other}";
    extends_snake(direction, tile, end, edge) = "đi {direction} đưa quân {tile} tới cạnh quân {end}, ở đầu nhỏ của {edge}";
    sets_up(direction, tile) = "đi {direction} xếp sẵn các nước gộp ra thêm quân {tile}";
    merges_pair(direction, tile) = "đi {direction} gộp hai quân {tile}";
    leaves_apart(direction) = "đi {direction} để chúng lệch nhau";
    puts_off(direction) = "đi {direction} thì chưa";
    lines_up(direction, tile) = "đi {direction} xếp hai quân {tile} cạnh nhau";
    keeps_pair(direction, tile) = "đi {direction} giữ hai quân {tile} cạnh nhau";
    keeps_beside(direction, tile, larger) = "đi {direction} giữ quân {tile} cạnh quân {larger}";
    parts_them(direction) = "đi {direction} tách chúng ra";
    despite(breach, excuse) = "{breach}, nhưng {excuse}";
    no_move_keeps_order = "nước nào cũng làm lệch một quân lớn";
    every_move_loses = "nước nào cũng thua ngay";
    but_merges(tile) = "gộp được hai quân {tile}";
    but_lines_up(tile) = "xếp được hai quân {tile} cạnh nhau";
    lands_in_corner = "nó sang một góc khác";
    surely_returns = "nước sau luôn đưa nó về được";
    likely_returns(chance) = "nước sau có {chance} khả năng đưa nó về";
    room_to_mend(cells) = "còn {cells} ô trống nên chơi khéo vẫn gỡ được";
    counts_on_good_play = "con số này giả định sau đó bạn chơi không sai";
    top_row = "hàng trên cùng";
    right_column = "cột phải";
    bottom_row = "hàng dưới cùng";
    left_column = "cột trái";
    off_corner = "rời góc";
    off_edge = "rời cạnh";

    // Advice
    bad_evaluation(board, value) = "giá trị đánh giá của {board} là {value}, nhưng phải là một số từ -1e300 đến 1e300; với bàn đã thua, hãy cho một số âm lớn";
    chance_of_tile_or_survival(tile, moves) = "Mỗi con số là khả năng tạo được quân {tile} hoặc vẫn chưa thua sau {moves} nước nữa, nếu chơi tốt.";
    chance_of_survival(moves) = "Mỗi con số là khả năng vẫn chưa thua sau {moves} nước nữa, nếu chơi tốt.";
    chance_of_tile(tile) = "Mỗi con số là khả năng tạo được quân {tile}, nếu chơi tốt.";
    target_heading(tile) = "Khả năng tạo {tile} nếu máy chơi tiếp";
    chance_of_target(tile) = "Mỗi con số là khả năng tạo được quân {tile}, nếu máy chơi tiếp từ đó.";
    figures_rate_tile(tile) = "Tạo được quân {tile} trong tầm tìm kiếm được tính là 1, thua là 0, các bàn khác nằm ở giữa.";
    figures_are_ratings = "Mỗi con số là mức người chơi này tự chấm cho nước đó, và nó chọn con số cao nhất.";
    figures_are_points = "Mỗi con số là điểm ghi được ngay ở nước đó.";
    figures_are_random = "Các con số là ngẫu nhiên, và người chơi này chọn con số cao nhất.";
    tile_or_survival_heading(tile, moves) = "Khả năng tạo quân {tile} hoặc trụ thêm {moves} nước:";
    survival_heading(moves) = "Khả năng trụ thêm {moves} nước:";
    tile_heading(tile) = "Khả năng tạo quân {tile}:";

    // Files
    standard_input = "đầu vào chuẩn";
    on_line(file, line) = "{file}, dòng {line}";
    cannot_read(file, why) = "không đọc được {file}: {why}";
    cannot_use(file, why) = "không dùng được {file}: {why}";
    cannot_open(file) = "không mở được {file}";
    cannot_make(folder) = "không tạo được {folder}";
    cannot_write(file) = "không ghi được {file}";
    over_the_limit(file, bytes) = "không dùng được {file}: tệp vượt giới hạn {bytes} byte";
    not_a_file(path) = "{path} không phải là tệp: hãy chọn --output khác";
    output_exists(file) = "{file} đã có sẵn: hãy chọn --output khác, hoặc ghi đè bằng --force";
    offer_partial(problem, last) = "{problem}\nThêm --partial để dùng ván này tới nước {last}.";
    using_partial(problem, last) = "{problem}\nDùng ván này tới nước {last}.";
    left_out(losses) = "Không giữ được: {losses}.";

    // Every command
    failure(error) = "lỗi: {error}";
    usage = "Cách dùng:";
    try_help = "Để biết thêm, hãy dùng '--help'.";
    time_left(time) = "còn {time}";
    not_a_tile = "các quân là 4, 8, 16… cho tới 131072";
    standard_only(option) = "{option} chỉ dùng cho bàn 4x4";
    net_of_another_size(size, played) = "đây là mạng cho bàn {size}, mà bàn ở đây là {played}; hãy thêm --size {size}";
    has_no_net(size) = "bàn {size} không có mạng: người chơi classic chơi bàn này";
    not_positive = "hãy nhập một số lớn hơn 0";
    classic_only = "--weights, --cutoff, --chance-cells, --no-tables, --no-cache và --minimax chỉ dành cho người chơi classic; hãy thêm --player classic";

    // `autoplay`
    score_and_moves(score, moves) = "Điểm {score}, số nước {moves}";
    just_played(direction, verdict) = "Vừa đi {direction}: {verdict}";
    autoplay_over(tile, seed) = "Hết nước đi. Quân lớn nhất {tile}, hạt giống {seed}.";
    autoplay_stopped(tile, seed) = "Đã dừng. Quân lớn nhất {tile}, hạt giống {seed}.";
    autoplay_won(ending) = "Đã thắng. {ending}";

    // `solve`
    to_make(tile) = "tạo {tile}";
    to_make_next(tile) = "tạo {tile} trước";
    points_to_expect = "điểm kỳ vọng";
    unsure_use_endgame = "Đây là tàn cuộc khó nên các con số còn thô. --level endgame sẽ tính kỹ hơn.";
    label_and_chance(label, chance, tile) = "{label}, {chance} tạo được quân {tile}";
    too_few_moves = "các ván này quá ngắn để biết trình độ; hãy cho ít nhất 120 nước không do máy đi";
    board_number(number) = "bàn {number}";
    solving(direction, chance, tile, megabytes) = "hiện {direction} là tốt nhất, với {chance} tạo được quân {tile} (dùng tối đa {megabytes} MB ngoài mạng)";
    solve_stopped = "đã bị ngắt; các giá trị cuối cùng lấy từ một lần giải chưa xong";
    unread_boards(bad, all) = "không đọc được {bad} trong số {all} bàn";
    no_legal_move = "Không còn nước đi: ván đã kết thúc.";
    illegal = "không đi được";
    explain_is_classic = "--explain cho xem cách tính của người chơi classic; hãy thêm --player classic";
    after_move(direction) = "Sau nước {direction}, trước khi có quân mới:";
    evaluation = "điểm đánh giá";
    tree_heading(depth) = "Cây tìm kiếm tới độ sâu {depth} (hàng và cột đếm từ 1):";
    player_node = "nước tốt nhất";
    chance_node = "theo các quân mới";
    lost_node = "hết ván";
    leaf_node = "nút lá";
    tile_step(tile, row, column, probability) = "{tile} ở hàng {row}, cột {column}, p = {probability}";

    // `bench`
    bench_progress(done, games, mean) = "{done}/{games}, trung bình {mean}";
    player_label = "người chơi";
    games_label = "số ván";
    mean_label = "điểm trung bình";
    median_label = "điểm trung vị";
    reached_label(tile) = "đạt {tile}";
    game_time_label = "CPU mỗi ván";
    speed_label = "nước mỗi giây";
    try_time_label = "CPU mỗi lần";
    not_a_stage(step, last) = "mỗi chặng kết thúc ở một bội số của {step}, tối đa là {last}";
    stage_out_of_reach(sum) = "mạng này không đưa được bàn nào vượt qua tổng quân {sum}";
    holds_another_game(file) = "{file} đang chứa một ván khác; hãy chọn thư mục khác cho --record";
    newer_log_line = "dòng này do một bản tilemax mới hơn ghi";
    impossible_log_line = "không ván nào có tổng quân như vậy";
    not_a_log_line = "đây không phải một dòng nhật ký của bench";

    // Bots
    not_a_player(names) = "hãy chọn trong số {names}, exec:LỆNH hoặc http://MÁY:CỔNG; lệnh có dấu cách thì đặt trong dấu nháy";
    not_an_effort(levels) = "sau dấu hai chấm, hãy ghi một độ sâu hoặc một trong các mức {levels}";
    does_not_search(player) = "{player} không tìm kiếm, nên không có mức hay độ sâu";
    no_bot_command = "hãy ghi một lệnh sau exec:, ví dụ 'exec:python3 bot.py'";
    not_a_bot_url = "hãy ghi một địa chỉ như http://127.0.0.1:8080, không kèm tên hay mật khẩu";
    no_https = "tilemax chỉ dùng http:// thường";
    not_a_timeout(most) = "hãy nhập số giây từ 0,001 đến {most}";
    not_for_bots = "--level, --depth, --time và --goal dành cho các người chơi cài sẵn; hãy ghi thiết lập của bot trong lệnh hoặc địa chỉ của nó";
    failed_at(player, seed, number, board) = "{player}, hạt giống {seed}, nước {number}, bàn {board}";
    cannot_start(command) = "không chạy được {command}";
    not_a_move(answer) = "nó trả lời {answer}, không phải một nước đi; câu trả lời phải bắt đầu bằng u, r, d hoặc l";
    answer_too_long(bytes) = "câu trả lời của nó dài hơn {bytes} byte";
    bot_exited(status) = "nó thoát với mã {status} trước khi trả lời";
    bot_killed(signal) = "nó bị tín hiệu {signal} kết thúc";
    bot_closed_output = "nó đóng đầu ra trước khi trả lời";
    bot_silent(seconds) = "nó không trả lời trong {seconds} giây; hãy kết thúc mỗi câu trả lời bằng dấu xuống dòng rồi xả bộ đệm (flush), hoặc tăng --bot-timeout";
    server_silent(seconds) = "nó không trả lời trong {seconds} giây; hãy tăng --bot-timeout";
    server_refused(status, body) = "nó trả về mã HTTP {status} kèm {body}";
    cannot_ask(host, why) = "không hỏi được {host}: {why}";
    game_clock_label = "giờ mỗi ván";

    // `compare`
    player_count(most) = "hãy ghi từ 2 đến {most} người chơi, ví dụ: tilemax compare greedy classic:2";
    difference(player, first, mean) = "{player} so với {first}: {mean} điểm mỗi ván";
    stage_difference(stage, player, first, mean) = "Chặng {stage}, {player} so với {first}: {mean} điểm phần trăm vượt qua";
    with_interval(difference, low, high) = "{difference} (khoảng tin cậy 95%: từ {low} đến {high})";
    is_stronger(winner, loser) = "{winner} mạnh hơn {loser}.";
    same_scores = "Ván nào hai bên cũng bằng điểm nhau.";
    one_game_cannot_tell = "Một ván không đủ để phân biệt: hãy chơi thêm bằng --games.";
    too_close = "Chưa phân được hơn kém.";
    games_to_tell(more, all) = "Nếu cách biệt đúng là như vậy, cần thêm khoảng {more} ván để thấy rõ: --games {all}.";
    too_many_games(most) = "Cách biệt nhỏ như vậy cần hơn {most} ván mới thấy rõ.";
    review_heading(player, games) = "Xem lại {player} (số ván: {games})";
    mean_accuracy(accuracy, blunders, mistakes, inaccuracies) = "Độ chính xác trung bình {accuracy}%. Tổng cộng: {blunders}, {mistakes} và {inaccuracies}.";
    commonest_mistake(habit, moves) = "Loại lỗi hay gặp nhất: {habit} ({moves}).";
    worst_board(seed, board) = "Hạt giống {seed}, bàn {board}";
    chart_is_svg(file) = "biểu đồ là ảnh SVG, nên {file} cần có đuôi .svg";
    chart_exists(file) = "{file} đã có sẵn: hãy chọn --chart khác, hoặc ghi đè bằng --force";
    chart_scores = "Số ván đạt ít nhất số điểm";
    chart_tiles = "Số ván tạo được quân";

    // `serve`
    exported(files, folder) = "Đã ghi {files} tệp vào {folder}.";
    not_an_export(file) = "{file} đã có sẵn và không thuộc lần xuất nào trước đây; hãy chọn thư mục khác";
    listening_everywhere = "Đang nghe trên mọi địa chỉ của máy này, nên các thiết bị khác cũng kết nối được.";
    open_in_browser = "Hãy mở địa chỉ này trong trình duyệt. Nhấn Ctrl-C để dừng máy chủ.";
    port_in_use(port) = "cổng {port} đang được dùng; hãy dừng chương trình đang giữ nó, hoặc chọn cổng khác bằng --port";
    cannot_listen(host, port, why) = "không nghe được trên {host}, cổng {port}: {why}";
    no_such_page = "không có trang này";
    no_body_wanted = "yêu cầu gửi tới đây không được kèm nội dung";
    use_method(methods) = "ở đây hãy dùng {methods}";
    too_busy = "máy chủ đang quá bận nên không tính được bàn này";
    give_the_board = "hãy cho biết bàn, ví dụ ?board=0000100001000000";
    give_the_move = "hãy cho biết nước đi là u, r, d hoặc l, ví dụ &move=l";
    not_legal_here(direction) = "trên bàn này không đi {direction} được";
    is_better(direction, value) = "đi {direction} tốt hơn ({value})";
    the_best_move = "nước tốt nhất";

    // `train` and `tune`
    checkpoint_exists(file) = "{file} đã có sẵn: hãy chạy tiếp từ đó bằng --resume, chọn --output khác, hoặc ghi đè bằng --force";
    cannot_resume(file, why) = "không chạy tiếp được từ {file}: {why}";
    checkpoint_too_large = "tệp lớn hơn mọi điểm lưu";
    not_a_checkpoint = "đây không phải điểm lưu hay mạng của tilemax";
    checkpoint_cut_short = "điểm lưu bị cắt cụt";
    checkpoint_version(found, known) = "điểm lưu thuộc phiên bản {found}, còn tilemax này đọc tới phiên bản {known}";
    checkpoint_checksum = "điểm lưu bị hỏng: mã kiểm tra không khớp";
    checkpoint_baseline = "mức nguy cơ nền trong điểm lưu không hợp lệ";
    checkpoint_has_budget = "điểm lưu giữ nguyên hạn mức của nó; muốn huấn luyện lâu hơn, hãy chạy tiếp từ một mạng";
    positions(millions) = "{millions} triệu thế bàn";
    positions_and_score(millions, score) = "{millions} triệu thế bàn, điểm trung bình {score} khi không tìm kiếm";
    interrupted(checkpoint, flags) = "đã bị ngắt; để chạy tiếp: tilemax train --resume {checkpoint}{flags}";
    trained(file, id, megabytes, millions, hours) = "Đã ghi {file} (mạng {id}, {megabytes} MB): {millions} triệu thế bàn trong {hours} giờ CPU.";
    too_small_a_tuning = "việc tinh chỉnh cần có ván chơi và ít nhất hai ứng viên";
    too_few_weights = "phải có ít nhất hai trọng số khác 0 mới tinh chỉnh được";
    not_a_tuning = "đây không phải một điểm lưu nguyên vẹn của `tilemax tune`";
    other_version(found, known) = "tệp thuộc phiên bản {found}, còn tilemax này đọc phiên bản {known}";
    generations_done(done) = "nó đã chạy xong {done} thế hệ";
    tuning_progress(done, generations, score) = "thế hệ {done}/{generations}, điểm điển hình {score}";
    tuned(file, generations) = "Đã ghi {file} sau {generations} thế hệ.";

    // The game in the terminal
    needs_a_terminal = "trò chơi cần một cửa sổ dòng lệnh (terminal). Nếu không có, hãy thử:
  tilemax autoplay      máy tự chơi một ván
  tilemax solve BOARD   khả năng của từng nước đi
  tilemax serve         chơi trong trình duyệt
  tilemax --help        tất cả các lệnh";
    window_too_small(now, least, quit) = "Cửa sổ quá nhỏ: {now}. Trò chơi cần {least}. Nhấn {quit} để thoát.";
    score = "Điểm";
    best_score = "Kỷ lục";
    best_aided_score = "Kỷ lục hỗ trợ";
    moves = "Nước";
    you_win = "Bạn đã thắng!";
    won_and_over = "Bạn đã thắng! Hết nước đi";
    game_over = "Hết nước đi";
    confirm_new_game = "Kết thúc ván này và chơi ván mới?";
    no_move_left = "Không còn nước đi. Nhấn r để xem bước ngoặt của ván.";
    made_the_tile(tile) = "Bạn đã tạo được quân {tile}! Nhấn Enter để chơi tiếp.";
    looking_back = "Ván này được giữ nguyên. Đi một nước khác sẽ mở ván mới từ đây.";
    aim_of_the_game(tile) = "Gộp các quân bằng nhau để tạo quân {tile}.";
    choose_size = "Chơi bàn nào? Ván này vẫn được lưu.";
    key_size = "cỡ bàn";
    key_play = "chơi";
    resumed = "Tiếp tục ván đang chơi dở.";
    other_game_waits = "Tab mở một ván khác đã lưu.";
    no_other_game = "Không có ván nào khác để mở.";
    nothing_to_undo = "Không có gì để hoàn tác.";
    nothing_to_redo = "Không có gì để làm lại.";
    brought_back = "Đã mở lại ván trước.";
    azerty = "Bàn phím AZERTY: z q s d để đi, x để thoát. Nhấn w hoặc a để trở lại WASD.";
    nothing_to_review = "Chưa có nước nào để xem lại.";
    trying_again = "Hãy thử lại từ đây. Ván cũ vẫn được lưu; nhấn Tab để mở.";
    animation_on = "Đã bật hiệu ứng.";
    animation_off = "Đã tắt hiệu ứng.";
    stopped_at(tile) = "Tự chơi đã dừng ở quân {tile}.";
    thinking = "Đang tính…";
    hint(direction, arrow) = "Gợi ý: {direction} {arrow}";
    simulating = "Đang mô phỏng ở trình độ của bạn…";
    refining(percent) = "Chưa chắc: đang giải tàn cuộc, xong {percent}%. Esc để dừng.";
    unsure = "Chưa chắc: đây là tàn cuộc khó.";
    guard_on = "Đã bật cảnh báo: sẽ hỏi lại trước nước có thể thua ngay khi còn nước an toàn. Việc đó tính là một gợi ý.";
    guard_off = "Đã tắt cảnh báo.";
    guard_asks(direction, chance) = "Đi {direction} có {chance} khả năng thua ngay, trong khi còn nước an toàn. Vẫn đi?";
    import_sets_no_best = "Ván nhập từ tệp không tính kỷ lục.";
    help_makes_aided = "Gợi ý, hoàn tác hay tự chơi sẽ tính là ván có hỗ trợ.";
    time_played(time) = "Thời gian chơi: {time}";
    auto_play_on = "Tự chơi đang bật";
    auto_play_off = "Tự chơi đang tắt";
    speed(rate) = "tốc độ: {rate} nước/giây";
    full_speed = "tốc độ: tối đa";
    stop_at(tile) = "dừng ở: quân {tile}";
    stop_at_the_end = "dừng ở: cuối ván";

    // Its saves
    no_home_folder = "không có thư mục cá nhân để lưu ván chơi";
    open_elsewhere = "một tilemax khác đang mở ván này";
    not_saved_yet = "Chưa lưu được; sẽ thử lại.";
    cannot_leave(why) = "Ván này vẫn mở vì chưa lưu được: {why}";
    rescued_to_file(why, file) = "không lưu được ván chơi: {why}\nĐã có một bản sao. Để chơi tiếp:\n  tilemax play '{file}'";
    rescued_as_line(why, record) = "không lưu được ván chơi: {why}\nĐể chơi tiếp, hãy chép dòng này vào một tệp rồi chạy `tilemax play TỆP`:\n{record}";
    newer_file = "Một tệp đã lưu thuộc bản tilemax mới hơn.";
    unreadable_file = "Không đọc được một tệp đã lưu.";
    damaged_after(moves) = "Một ván đã lưu bị hỏng sau nước {moves}, và sẽ tiếp tục từ đó.";
    set_aside = "Tệp được để riêng, không bị thay đổi:";

    // Its keys
    key_move = "di chuyển";
    key_undo = "hoàn tác";
    key_redo = "làm lại";
    key_hint = "gợi ý";
    key_auto_play = "tự chơi";
    key_stop = "dừng";
    key_new_game = "ván mới";
    key_keep_playing = "chơi tiếp";
    key_play_anyway = "vẫn đi";
    key_keep_going = "chơi tiếp";
    key_review = "xem lại";
    key_mistakes = "các lỗi";
    key_moves = "từng nước";
    key_try_again = "thử lại";
    key_scroll = "cuộn";
    key_back = "quay lại";
    key_close = "đóng";
    key_help = "trợ giúp";
    key_quit = "thoát";

    // Its help page
    how_to_play = "Cách chơi";
    help_rules = "Mỗi nước đi đẩy mọi quân về một phía. Hai quân bằng nhau gặp nhau sẽ gộp làm một, và bạn được số điểm bằng quân mới. Sau đó một quân 2 hoặc 4 xuất hiện. Tạo quân 2048 để thắng, rồi chơi tiếp đến khi hết nước đi.";
    help_saving = "Mọi nước đi đều được lưu, nên bạn có thể thoát bất cứ lúc nào. Ván có gợi ý, hoàn tác, tự chơi hoặc thế bàn cho sẵn là ván có hỗ trợ, và được tính kỷ lục riêng.";
    help_move = "di chuyển; hoặc WASD, ZQSD, HJKL";
    help_auto_play = "bật hoặc tắt tự chơi";
    help_speed = "tốc độ tự chơi";
    help_stop_tile = "quân mà tự chơi sẽ dừng lại";
    help_review = "xem lại ván";
    help_size = "đổi cỡ bàn";
    help_other_game = "ván khác đã lưu";
    help_animation = "bật hoặc tắt hiệu ứng";
    help_guard = "bật, tắt cảnh báo nước thua ngay";
    help_quit = "thoát (trên AZERTY chỉ dùng x)";
}

// Names and counts

pub fn direction(direction: &Direction) -> &'static str {
    ["lên", "phải", "xuống", "trái"][*direction as usize]
}

/// The name in a weights file stays beside the translation, as it is what a reader would edit.
pub fn feature(feature: &Feature) -> String {
    let words = match feature {
        Feature::Empty => "ô trống",
        Feature::Monotonicity => "đơn điệu",
        Feature::Smoothness => "độ mượt",
        Feature::Corner => "góc",
        Feature::Merges => "cặp gộp được",
        Feature::Lost => "thua",
    };
    format!("{words} ({feature})")
}

pub fn grade(grade: &Grade) -> &'static str {
    ["thiếu chính xác", "sai lầm", "sai lầm nặng"][*grade as usize]
}

pub fn standing(standing: &Standing) -> &'static str {
    match standing {
        Standing::Best => "tốt nhất",
        Standing::Good => "tốt",
        Standing::Worse => "kém hơn",
        Standing::Inaccuracy => grade(&Grade::Inaccuracy),
        Standing::Mistake => grade(&Grade::Mistake),
        Standing::Blunder => grade(&Grade::Blunder),
    }
}

pub fn count_graded(count: &usize, of: &Grade) -> String {
    format!("{} {}", count_moves(count), grade(of))
}

pub fn count_moves(count: &usize) -> String {
    LANGUAGE.number(*count as u64) + " nước"
}

// The headings of tables

pub fn feature_columns() -> [&'static str; 4] {
    ["đặc trưng", "giá trị", "trọng số", "đóng góp"]
}

pub fn stage_columns() -> [&'static str; 4] {
    ["chặng tới", "số lần", "vượt qua", "khoảng tin cậy 95%"]
}

// Boards and games

pub fn board_error(error: &BoardError) -> String {
    error_on(Size::STANDARD, error)
}

fn error_on(size: Size, error: &BoardError) -> String {
    use BoardError::*;
    let (height, width, area, top) = (size.rows(), size.columns(), size.cells(), size.largest_tile());
    let letters = last_letter(size).map_or(String::new(), |last| format!(" và a-{last}"));
    let sizes = Size::ALL.map(|size| size.to_string()).join(", ");
    let place = |cell: &usize| format!("hàng {}, cột {}", cell / width + 1, cell % width + 1);
    let forms = "hãy nhập mã 16 ký tự, hoặc bốn hàng, mỗi hàng bốn số";
    match error {
        Empty => format!("không có bàn nào: {forms}"),
        TooLong => format!("đoạn chữ dài hơn {MAX_BYTES} byte, quá dài cho một bàn"),
        CodeLength { text, length } => format!("mã phải có {area} ký tự, mà {text:?} có {length}"),
        CodeCharacter { cell, character } => format!("{}: {character:?} không phải là quân; mã chỉ dùng 0-9{letters}", place(cell)),
        NotATile { cell, text } => format!("{}: {text:?} không phải là quân; các quân là 2, 4, 8… cho tới {top}", place(cell)),
        RowLength { row, cells } => format!("hàng {} cần {width} ô nhưng có {cells}; hãy ghi ô trống là 0", row + 1),
        RowCount { rows } => format!("một bàn cần {height} hàng, mà ở đây có {rows}"),
        CellCount { cells } => format!("một bàn cần {area} ô, mà ở đây có {cells}; hãy ghi ô trống là 0"),
        ImpossibleSum { sum } => format!("tổng các quân là {sum}, mà không ván nào vượt được {}", size.largest_sum()),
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
        WhichSize => "một bàn cần 4 hàng, mà ở đây có 3; nếu đây là bàn 3x4, hãy chọn cỡ đó, hoặc ghi 3x4: ở phía trước".into(),
        UnknownSize { rows, columns } => format!("tilemax không có bàn {rows}x{columns}; các cỡ bàn là {sizes}, số hàng ghi trước"),
        NotASize { text } => format!("{text:?} không phải là một cỡ bàn; hãy chọn trong số {sizes}"),
        NotStandard(size) => format!("bàn này có cỡ {size}, mà ở đây chỉ dùng được bàn 4x4"),
        OnSize { size, error } => format!("trên bàn {size}, {}", error_on(*size, error)),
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
            format!("bản ghi thuộc phiên bản {version}, còn tilemax này đọc tới phiên bản {VERSION}")
        }
        Start(error) => format!("bàn đầu tiên của bản ghi: {}", board_error(error)),
        NotATurn { turn, text } => {
            format!(
                "nước {turn}: {text:?} không phải là một hướng đi (u, r, d hoặc l) kèm một ô (0 đến f trên bàn 4x4)"
            )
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
        Rules(name) => format!("ván này theo luật {name:?}, còn tilemax chỉ chơi luật chính thức"),
        LargeNewTile => "ván này có quân mới từ 8 trở lên, còn tilemax chỉ chơi luật chính thức, trong đó quân mới là 2 hoặc 4".into(),
        Board(error) => board_error(error),
        Record(error) => record_error(error),
        Save(error) => journal_error(error),
        State(complaint) => format!("{state}: {}", json(complaint)),
        StateCells => format!("{state}: \"cells\" không khớp với cỡ bàn"),
        StatePosition { x, y } => format!("{state}: quân ở cells[{x}][{y}] lại ghi một vị trí khác"),
        Score => "ván lưu của GNOME 2048 phải kết thúc bằng một dòng ghi điểm, còn tệp này thì không".into(),
        Damaged(damage, why) if damage.turn == 0 => format!("tệp bị hỏng trước nước đầu tiên, byte {}: {}", damage.byte, fault(*why)),
        Damaged(damage, why) => format!("tệp bị hỏng ở nước {}, byte {}: {}", damage.turn, damage.byte, fault(*why)),
    }
}

fn fault(fault: Fault) -> String {
    match fault {
        Fault::CutShort => "tệp bị cắt cụt".into(),
        Fault::Character(char::REPLACEMENT_CHARACTER) => "một ký tự đã bị mất (�), điều hay xảy ra khi bản ghi đi qua trình soạn thảo; hãy mở tệp gốc bằng tilemax, đừng dán nội dung của nó".into(),
        Fault::Character(character) => format!("ký tự {character:?} không thuộc định dạng này"),
        Fault::Meaningless => "dữ liệu ở đó không có nghĩa".into(),
        Fault::IllegalMove(towards) => format!("nước đi {} không làm bàn thay đổi", direction(&towards)),
        Fault::CellTaken => "quân mới không nằm ở ô trống".into(),
        Fault::NothingToUndo => "không còn nước nào để hoàn tác".into(),
        Fault::Checksum => "mã kiểm tra không khớp, tức là tệp đã bị cắt cụt hoặc bị sửa".into(),
    }
}

pub fn write_error(error: &WriteError) -> String {
    match error {
        WriteError::Start(format) => {
            format!("{format} không lưu được ván bắt đầu từ một bàn xếp sẵn; hãy dùng định dạng tilemax")
        }
        WriteError::Size(format, size) => {
            format!("{format} không lưu được ván trên bàn {size}; hãy dùng định dạng tilemax")
        }
        WriteError::Record(error) => record_error(error),
    }
}

pub fn loss(loss: &Loss) -> &'static str {
    match loss {
        Loss::Moves => "các nước đi (chỉ giữ bàn cuối cùng và điểm)",
        Loss::Undos => "các nước đã hoàn tác",
        Loss::Times => "thời gian của từng nước",
        Loss::ExactTimes => "thời gian chính xác (đã làm tròn)",
        Loss::Seed => "hạt giống ngẫu nhiên",
        Loss::StartScore => "điểm trước nước đầu tiên",
        Loss::Player => "tên người chơi",
        Loss::SiteNotes => "ghi chú của trang kia (ngày, chế độ, thử thách hoặc hạt giống)",
        Loss::Date => "ngày chơi",
        Loss::Aids => "dấu cho biết đã dùng gợi ý, hoàn tác hoặc tự chơi",
    }
}

pub fn journal_error(error: &JournalError) -> String {
    match error {
        JournalError::Newer => "ván đã lưu này thuộc một bản tilemax mới hơn".into(),
        JournalError::Unreadable => "không đọc được ván đã lưu".into(),
    }
}

// Players

pub fn player_error(error: &PlayerError) -> String {
    match error {
        PlayerError::NoMove => "người chơi không đưa ra nước nào, dù vẫn còn nước đi".into(),
        PlayerError::IllegalMove(towards) => {
            format!("người chơi chọn đi {}, nhưng nước đó không đi được", direction(towards))
        }
        PlayerError::Size(size) => format!("người chơi này không chơi trên bàn {size}"),
        PlayerError::Stopped => "người chơi đã bị dừng".into(),
        PlayerError::Failed(cause) => format!("người chơi gặp lỗi: {cause}"),
    }
}

pub fn settings_error(error: &SettingsError) -> String {
    use SettingsError::*;
    match error {
        Unknown { what: "goal", text, .. } => format!(
            "{text:?} không phải là mục tiêu; hãy chọn survive, score, max-tile, hoặc một quân từ 4 đến 131072"
        ),
        Unknown { text, choices, .. } => format!("không có tên {text:?}; hãy chọn trong số {choices}"),
        Depth { player, depth, min, max } => {
            format!("độ sâu {depth} nằm ngoài giới hạn: {player} chỉ tìm ở độ sâu từ {min} đến {max}")
        }
        NoNet => "người chơi net cần một mạng, mà không có mạng nào cài sẵn hay được đưa vào".into(),
        NoSmallNet(size) => format!(
            "người chơi net cần một mạng cho bàn {size}, mà không có mạng nào cài sẵn hay được đưa vào"
        ),
        Cutoff => "ngưỡng cắt là một xác suất, từ 0 đến 1".into(),
        TimedBatch => {
            "tìm kiếm đánh giá các lá cùng một lúc cần một mức hoặc một độ sâu, không nhận thời gian".into()
        }
        SeveralEfforts => "chỉ được chọn một trong ba: mức, độ sâu hoặc thời gian".into(),
    }
}

pub fn net_error(error: &NetError) -> String {
    use NetError::*;
    match error {
        NotANet => "đây không phải một mạng của tilemax".into(),
        TooLarge => format!("tệp lớn hơn {} MB, vượt mức mà một mạng cần", net_file::MAX_BYTES >> 20),
        UnknownVersion(found) => {
            format!("mạng thuộc phiên bản {found}, còn tilemax này đọc tới phiên bản {}", net_file::VERSION)
        }
        OtherShape => "mạng có cấu trúc khác với mạng mà tilemax này dùng".into(),
        Damaged(_) => "mạng bị hỏng: tệp đã bị cắt cụt hoặc bị sửa".into(),
    }
}

pub fn weights_error(error: &WeightsError) -> String {
    use WeightsError::*;
    match error {
        NotWeights => {
            format!("đây không phải tệp trọng số, vì thiếu dòng: format = {:?}", weights_file::FORMAT)
        }
        Version(found) => other_version(found, &weights_file::VERSION),
        Missing(name) => format!("thiếu {name}; hãy thêm một dòng `{name} = SỐ`"),
        Twice(name) => format!("{} được ghi hai lần", name.say(LANGUAGE)),
        Syntax(line) => format!("{line:?} không có dạng `tên = số`, ví dụ `corner = -2.5`"),
        Unknown(error) => settings_error(error),
        Number { feature, text } => format!(
            "{feature} đang là {text:?}, mà phải là một số như -2.5, độ lớn tối đa {:e}",
            Weights::LIMIT
        ),
        OnLine(line, error) => format!("dòng {line}: {}", weights_error(error)),
    }
}

// The system and the command line

pub fn io_error(error: &io::Error) -> String {
    let words = match error.kind() {
        ErrorKind::NotFound => "không có tệp hay thư mục này",
        ErrorKind::PermissionDenied => "không có quyền truy cập",
        ErrorKind::AlreadyExists => "tệp đã có sẵn",
        ErrorKind::IsADirectory => "đây là một thư mục",
        ErrorKind::NotADirectory => "một phần của đường dẫn không phải là thư mục",
        ErrorKind::InvalidFilename => "tên tệp không hợp lệ hoặc quá dài",
        ErrorKind::ReadOnlyFilesystem => "ổ đĩa chỉ cho đọc",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "ổ đĩa đã hết chỗ",
        ErrorKind::FileTooLarge => "tệp quá lớn",
        ErrorKind::UnexpectedEof => "tệp bị cắt cụt",
        ErrorKind::ConnectionRefused => "kết nối bị từ chối",
        ErrorKind::AddrNotAvailable => "máy này không có địa chỉ đó",
        _ => return format!("hệ thống báo lỗi ({error})"),
    };
    words.into()
}

pub fn misuse(misuse: &Misuse) -> Option<String> {
    use Misuse::*;
    Some(match misuse {
        UnknownCommand(name) => format!("không có lệnh '{name}'"),
        UnknownArgument(name) => format!("không hiểu tham số '{name}'"),
        Missing(options) => format!("còn thiếu {options}"),
        MissingValue(option) => format!("'{option}' cần một giá trị"),
        BadValue { option, value } => format!("giá trị '{value}' không hợp lệ cho '{option}'"),
        Repeated(option) => format!("'{option}' chỉ được dùng một lần"),
        Conflict { option, others } => format!("không dùng được '{option}' cùng với '{others}'"),
        NotANumber => "ở đây cần một số trong giới hạn cho phép".into(),
        OutOfRange { least, most } => format!("hãy nhập một số từ {least} đến {most}"),
        Choices(choices) => format!("hãy chọn trong số {choices}"),
        Similar(name) => format!("có lẽ bạn muốn gõ '{name}'"),
    })
}

/// The help of `command`, `command.examples` or `command.option`. `.option` serves every other command.
pub fn help(key: &str) -> Option<&'static str> {
    Some(match key {
        "Commands" => "Các lệnh",
        "Arguments" => "Tham số",
        "Options" => "Tùy chọn",
        "Player" => "Người chơi",
        "Classic player" => "Người chơi classic",
        "default" => "mặc định",
        "possible values" => "các giá trị",
        "help" => "In hướng dẫn này, hoặc hướng dẫn của một lệnh",

        ".help" => "In hướng dẫn",
        ".version" => "In số phiên bản",
        ".lang" => "Ngôn ngữ [mặc định: theo hệ thống]",
        ".path" => "Một ván ở bất kỳ định dạng nào tilemax đọc được, hoặc một bàn; - là đầu vào chuẩn",
        ".partial" => "Nếu tệp bị hỏng, dùng các nước trước chỗ hỏng",
        ".size" => "Số hàng và số cột của bàn: 2x4, 3x3, 3x4, 4x4 hoặc 5x5 [mặc định: 4x4]",
        ".threads" => "Số luồng, tối đa bốn cho mỗi lõi [mặc định: mỗi lõi một luồng]",
        ".player" => "Ai chơi",
        ".contender" => {
            "Ai chơi: net, classic, greedy, random, một chương trình dạng exec:LỆNH, hoặc một máy chủ dạng http://MÁY:CỔNG"
        }
        ".bot_timeout" => "Số giây tối đa cho mỗi nước của bot; nước đầu tính cả lúc khởi động",
        ".level" => "Nghĩ kỹ tới mức nào [mặc định: strong cho cả ván, analyse cho từng bàn]",
        ".depth" => "Tìm mọi nhánh tới độ sâu này, thay cho mức",
        ".time" => {
            "Nghĩ chừng này mili giây mỗi nước, thay cho mức; khi đó mỗi lần chạy có thể ra kết quả khác"
        }
        ".goal" => "Chơi vì mục tiêu gì: survive, score, max-tile, hoặc một quân như 2048",
        ".net" => "Một mạng do `tilemax train` tạo ra, thay cho mạng cài sẵn",
        ".weights" => {
            "Tệp do `tilemax tune` tạo hoặc tự viết, hay bộ cài sẵn tuned hoặc untuned [mặc định: tuned]"
        }
        ".cutoff" => {
            "Không tìm tiếp các nhánh có xác suất thấp hơn mức này [mặc định: 0, riêng mức deep là 0.0001]"
        }
        ".chance_cells" => "Xét tối đa chừng này ô trống ở mỗi nút ngẫu nhiên",
        ".cell_choice" => "Cách chọn các ô đó [mặc định: spread]",
        ".no_tables" => "Tính nước đi và đặc trưng bằng vòng lặp thường: chậm hơn, giá trị không đổi",
        ".no_cache" => "Không nhớ các thế bàn đã tính: chậm hơn, giá trị không đổi",
        ".minimax" => "Tính theo quân mới xấu nhất, thay cho trung bình",

        "tilemax" => "Trò chơi 2048, kèm một máy chơi ở đẳng cấp thế giới",
        "tilemax.examples" => {
            "\
Ví dụ:
  tilemax                                            Chơi trong cửa sổ dòng lệnh
  tilemax autoplay                                   Xem máy chơi một ván
  tilemax solve '2 4 8 16/0 0 4 2/0 0 0 2/0 0 0 0'   Khả năng của từng nước, và vì sao
  tilemax bench --level fast --games 100             Nhiều ván và số liệu thống kê

Mã thoát: 0, 1 nếu thất bại, 2 nếu đầu vào sai."
        }

        "practice" => "Luyện tập với câu đố, lỗi của chính bạn và bài tập",
        "practice.activity" => "Phần sẽ mở ngay, thay cho mục lục",
        "practice.path" => {
            "Một ván để thêm các lỗi của nó vào lỗi của bạn, ở bất kỳ định dạng nào `review` đọc được"
        }
        "practice.theme" => "Chỉ các câu đố thuộc chủ đề này",
        "practice.difficulty" => "Các câu đố ở độ khó này [mặc định: vừa với hệ số của bạn]",
        "practice.goal" => "Quân cần tạo trong bài tập, từ 512 tới 65536 [mặc định: 2048]",
        "practice.formation" => "Cách xếp các quân lớn trong bài tập",
        "practice.corner" => "Góc đặt quân lớn nhất trong bài tập",
        "practice.from" => "Bài tập từ bàn này tới lần gộp quân lớn kế tiếp",
        "practice.lesson" => "Một bài trên đường tới 2048 [mặc định: bài đầu tiên chưa qua]",
        "practice.seed" => "Câu đố và quân mới lặp lại được",
        "practice.examples" => {
            "\
Ví dụ:
  tilemax practice                                  Chọn từ mục lục
  tilemax practice --theme trap --difficulty hard   Câu đố thuộc một loại
  tilemax practice mistakes game.vrs                Thêm lỗi của một ván vào lỗi của bạn, rồi giải lại
  tilemax practice --goal 8192 --formation block    Một bài tập, chấm từng nước
  tilemax practice --from edcb368a21540012          Một bài tập từ bàn bất kỳ
  tilemax practice path                             Từ lần gộp đầu tiên tới 2048"
        }
        "play" => "Chơi trong cửa sổ dòng lệnh (lệnh mặc định)",
        "play.path" => "Chơi tiếp từ cuối một ván, ở bất kỳ định dạng nào `review` đọc được",
        "play.seed" => "Mở ván mới với các quân sinh từ hạt giống này",
        "play.from" => "Mở ván mới từ bàn này",
        "play.examples" => {
            "\
Ví dụ:
  tilemax                                Chơi tiếp ván đã lưu; nhấn ? để xem các phím
  tilemax play --size 3x3                Cũng vậy, trên bàn cỡ khác
  tilemax play --seed 7                  Một ván mới lặp lại được
  tilemax play --from 1234002100010000   Một ván mới từ một bàn cho sẵn
  tilemax play game.vrs                  Chơi tiếp hoặc xem lại một ván từ nơi khác
  tilemax play --player classic          Dùng người chơi khác để gợi ý và tự chơi"
        }

        "autoplay" => "Xem máy chơi một ván",
        "autoplay.delay" => "Nghỉ sau mỗi nước, khi chạy trong cửa sổ dòng lệnh",
        "autoplay.until" => "Dừng khi tạo được quân này",
        "autoplay.seed" => "Hạt giống của các quân mới [mặc định: ngẫu nhiên]",
        "autoplay.from" => "Bắt đầu từ bàn này",
        "autoplay.hints" => {
            "Cho xem mạng đánh giá từng nước ra sao và vì sao, khi chạy trong cửa sổ dòng lệnh"
        }
        "autoplay.examples" => {
            "\
Ví dụ:
  tilemax autoplay                            Cả một ván, ở tốc độ tối đa
  tilemax autoplay --delay 100 --until 2048   Đủ chậm để theo dõi
  tilemax autoplay --player greedy --seed 7   Một người chơi yếu, trong một ván lặp lại được"
        }

        "solve" => "Cho biết khả năng của từng nước đi trên một bàn, và vì sao",
        "solve.boards" => "Các bàn, các tệp chứa bàn hoặc ván, hay - để đọc từ đầu vào chuẩn",
        "solve.file" => "Đọc các bàn từ một tệp",
        "solve.json" => "In một đối tượng JSON cho mỗi bàn",
        "solve.own_games" => "Mô phỏng thêm khả năng ở trình độ của các ván này, ván mới nhất để cuối",
        "solve.explain" => "Cho xem các đặc trưng của từng nước, và cây tìm kiếm",
        "solve.tree_depth" => "Số tầng của cây được hiện ra",
        "solve.examples" => {
            "\
Ví dụ:
  tilemax solve '2 4 8 16/0 0 4 2/0 0 0 2/0 0 0 0'   Các hàng số; ô trống là 0 . - hoặc _
  tilemax solve 1234002100010000                     Cùng bàn đó ở dạng mã: 1 là 2, a là 1024
  tilemax solve --json --file boards.txt             Nhiều bàn, mỗi bàn một dòng hoặc bốn dòng
  tilemax solve 3x3:121763a00                        Mã của bàn cỡ khác
  tilemax solve -                                    Trả lời từng bàn ngay khi nhận được"
        }

        "bench" => "Chơi nhiều ván và in số liệu thống kê",
        ".games" => "Số ván",
        ".seed" => "Hạt giống của ván đầu; mỗi ván sau lấy số kế tiếp",
        ".from" => "Bắt đầu mọi ván từ bàn này",
        ".record" => "Lưu bản ghi của từng ván vào DIR/SEED.json",
        ".log" => "Ghi thêm một dòng cho mỗi ván; chạy lại với cùng thiết lập sẽ bỏ qua các hạt giống đã có",
        ".stage" => "Chỉ chơi các chặng kết thúc ở những tổng quân này, mỗi chặng --games lần",
        "bench.json" => "In số liệu thành một đối tượng JSON",
        "bench.examples" => {
            "\
Ví dụ:
  tilemax bench --level fast --games 1000            Điểm trung bình, sai số khoảng 13.000 điểm
  tilemax bench --games 1000 --log strong.jsonl      Một lượt chạy dài, tiếp tục được sau Ctrl-C
  tilemax bench --player greedy --record games/      Giữ bản ghi của từng ván
  tilemax bench --player 'exec:python3 bot.py'       Bot do bạn tự viết
  tilemax bench --stage 32768 --games 500            Chỉ chặng khó nhất, để so hai người chơi"
        }

        "compare" => "Cho nhiều người chơi chơi cùng các hạt giống, và cho biết ai mạnh hơn",
        "compare.players" => {
            "Những người chơi, như greedy, net:fast, classic:4, exec:LỆNH hoặc http://MÁY:CỔNG; mỗi người được so với người đầu"
        }
        "compare.record" => "Lưu bản ghi của từng ván vào DIR/N/SEED.json, với N là số thứ tự của người chơi",
        "compare.json" => "In kết quả thành một đối tượng JSON",
        "compare.chart" => "Vẽ điểm số và các quân đạt được vào một tệp SVG",
        "compare.force" => "Ghi đè nếu biểu đồ đã có sẵn",
        "compare.review" => {
            "Cho biết độ chính xác, loại lỗi hay gặp nhất và những bàn tệ nhất của từng người chơi"
        }
        "compare.review_games" => "Số ván được xem lại của mỗi người chơi",
        "compare.examples" => {
            "\
Ví dụ:
  tilemax compare greedy 'exec:python3 bot.py'            Bot của bạn có hơn greedy không?
  tilemax compare greedy 'exec:python3 bot.py' --review   Và nó sai ở đâu
  tilemax compare classic:0 classic:2 --chart depth.svg   Nhìn xa hơn thì được gì
  tilemax compare net:instant net:fast --stage 32768      Chỉ chặng khó nhất"
        }

        "review" => "Tìm các lỗi trong một ván, và cho biết vì sao thua",
        "review.paths" => {
            "Các ván ở bất kỳ định dạng nào tilemax đọc được, hoặc thư mục chứa chúng; - là đầu vào chuẩn"
        }
        "review.endgame" => "Cho bộ giải tàn cuộc kiểm tra lại các nước gây hại nhất trên đường tới quân này",
        "review.all" => "Liệt kê mọi nước, không chỉ những lỗi nặng nhất",
        "review.json" => {
            "In mỗi bài đánh giá thành một đối tượng JSON, và xu hướng ở dòng cuối nếu có nhiều ván"
        }
        "review.examples" => {
            "\
Ví dụ:
  tilemax review game.vrs          Vì sao ván này thua
  tilemax review game.vrs --all    Mọi nước, kèm nước tốt nhất và cái giá của sự khác biệt
  tilemax review games/            Xu hướng và thói quen lặp lại qua nhiều ván"
        }

        "convert" => "Ghi một ván sang định dạng khác",
        "convert.to" => "Định dạng cần ghi",
        "convert.output" => "Ghi vào tệp này, thay cho đầu ra chuẩn",
        "convert.force" => "Ghi đè nếu tệp đã có sẵn",
        "convert.examples" => {
            "\
Ví dụ:
  tilemax convert game.vrs --to tilemax --output game.json
  tilemax convert game.json --to original    Bàn cuối cùng, theo cách lưu của trò chơi gốc"
        }

        "serve" => "Chạy máy chủ cho trò chơi trên trình duyệt và API nước đi",
        "serve.port" => "Cổng để nghe; 0 là lấy một cổng trống bất kỳ",
        "serve.host" => "Địa chỉ để nghe",
        "serve.export" => "Ghi toàn bộ trang web tĩnh vào thư mục này rồi thoát",
        "serve.examples" => {
            "\
Ví dụ:
  tilemax serve                      Chơi trong trình duyệt, tại http://127.0.0.1:8080/
  tilemax serve --host 0.0.0.0       Cho cả điện thoại trong cùng mạng chơi
  tilemax serve --export site        Ghi ứng dụng thành các tệp, cho bất kỳ máy chủ tĩnh nào
  curl 'localhost:8080/move?board=0000100001000000'

Các tùy chọn về người chơi chỉ dành cho API nước đi; ứng dụng có thiết lập riêng."
        }

        "train" => "Huấn luyện một mạng bằng cách tự chơi",
        "train.output" => "Nơi ghi mạng [mặc định: tilemax.net, hoặc tên đi kèm điểm lưu đang chạy tiếp]",
        "train.minutes" => "Huấn luyện trong chừng này phút",
        "train.samples" => "Huấn luyện trên chừng này triệu thế bàn [mặc định: xấp xỉ bằng mạng cài sẵn]",
        "train.resume" => "Chạy nốt lượt huấn luyện trong một điểm lưu, hoặc mở lượt mới từ một mạng",
        "train.export" => "Chỉ ghi ra mạng hiện có trong điểm lưu của --resume",
        "train.force" => "Ghi đè mạng, điểm lưu hoặc đường cong học đã có sẵn",
        "train.seed" => "Hạt giống của các trọng số ban đầu và của việc tự chơi",
        "train.examples" => {
            "\
Các tệp: mạng là FILE, điểm lưu là FILE.checkpoint, và đường cong học là FILE.csv.

Ví dụ:
  tilemax train                                  Tạo từ đầu một mạng như mạng cài sẵn
  tilemax train --minutes 5 --output quick.net   Thử lần đầu; dùng nó bằng --net quick.net
  tilemax train --resume tilemax.net.checkpoint  Chạy tiếp sau Ctrl-C hoặc khi bị tắt ngang
  tilemax train --resume quick.net --minutes 60 --output better.net"
        }

        "tune" => "Tinh chỉnh trọng số của người chơi classic bằng cách tự chơi",
        "tune.output" => "Nơi ghi trọng số [mặc định: weights.toml, hoặc tên đi kèm điểm lưu đang chạy tiếp]",
        "tune.weights" => "Trọng số ban đầu: một tệp, tuned hoặc untuned",
        "tune.depth" => "Độ sâu dùng khi chơi",
        "tune.games" => "Số ván cho mỗi ứng viên",
        "tune.population" => "Số ứng viên trong mỗi thế hệ",
        "tune.generations" => "Tổng số thế hệ [mặc định: 30, hoặc theo điểm lưu đang chạy tiếp]",
        "tune.seed" => "Hạt giống của các ứng viên và các ván của chúng",
        "tune.resume" => "Chạy tiếp từ một điểm lưu, với các thiết lập của nó",
        "tune.force" => "Ghi đè trọng số và điểm lưu của lần tinh chỉnh trước",
        "tune.examples" => {
            "\
Các tệp: trọng số là FILE, và điểm lưu là FILE.checkpoint. Cả hai được ghi sau mỗi thế hệ.
Mỗi trọng số giữ nguyên dấu, trọng số bằng 0 vẫn là 0, và trọng số khác 0 đầu tiên được giữ cố định.

Ví dụ:
  tilemax tune --output mine.toml                Dùng thử bằng --player classic --weights mine.toml
  tilemax tune --weights untuned --depth 0       Tinh chỉnh nhanh năm trọng số của bài hướng dẫn
  tilemax tune --resume mine.toml.checkpoint     Chạy tiếp sau Ctrl-C hoặc khi bị tắt ngang
  tilemax tune --resume mine.toml.checkpoint --generations 60"
        }

        "completions" => "In tập lệnh tự hoàn thành cho một shell",
        "completions.shell" => "Shell cần tập lệnh",
        "completions.examples" => {
            "\
Ví dụ:
  source <(tilemax completions bash)
  tilemax completions fish > ~/.config/fish/completions/tilemax.fish"
        }

        _ => return None,
    })
}
