import type { Messages } from "./en";
import { numbersIn } from "./numbers";

const numbers = numbersIn("vi");
const { whole, rough } = numbers;
const place = (row: number, column: number) => `hàng ${row}, cột ${column}`;

export const vi: Messages = {
  language: "vi",
  numbers,
  title: "tilemax: 2048 có huấn luyện viên đi kèm",
  pages: {
    play: "Chơi",
    daily: "Ván hôm nay",
    challenge: "Lời thách đấu",
    shared: "Ván được chia sẻ",
    practice: "Luyện tập",
    analyse: "Phân tích",
    learn: "Học",
    solver: "Giải thế",
    explorer: "Khám phá",
    games: "Các ván",
    review: "Xem lại",
    rules: "Luật chơi",
    strategy: "Chiến thuật",
    settings: "Cài đặt",
  },
  common: {
    menu: "Trình đơn",
    notices: "Thông báo",
    dismiss: "Đóng",
    retry: "Thử lại",
    cancel: "Hủy",
    close: "Đóng",
    more: "Thêm",
    share: "Chia sẻ",
    cannotLoad: "Không tải được trang này. Hãy kiểm tra kết nối rồi thử lại.",
    cannotStart:
      "Không khởi động được trò chơi. Hãy kiểm tra kết nối rồi tải lại. Cần trình duyệt từ năm 2023 trở đi.",
  },
  directions: { up: "Lên", right: "Phải", down: "Xuống", left: "Trái" },
  moveTo: { up: "Đi lên", right: "Sang phải", down: "Đi xuống", left: "Sang trái" },
  players: { net: "Mạng nơ-ron", classic: "Bot cổ điển", greedy: "Tham lam", random: "Ngẫu nhiên" },
  board: { empty: "trống", place },
  play: {
    board: "Bàn chơi",
    score: "Điểm",
    best: "Kỷ lục",
    bestAided: "Kỷ lục hỗ trợ",
    imported: "Nhập từ tệp",
    dailyScore: "Ván của ngày",
    dailyResult: "Kết quả ngày",
    toBeat: "Cần vượt",
    streak: (days) => `${whole(days)} ngày liên tiếp`,
    moves: (moves) => `${whole(moves)} nước`,
    newGame: "Ván mới",
    showControls: "Hiện các nút",
    undo: "Hoàn tác",
    redo: "Làm lại",
    hint: "Gợi ý",
    autoplay: "Tự chơi",
    pause: "Tạm dừng",
    won: "Bạn đã tạo được 2048!",
    keepGoing: "Chơi tiếp",
    over: "Hết nước đi",
    playAgain: "Chơi ván khác",
    result: (score, moves, tile) => `${whole(score)} điểm sau ${whole(moves)} nước. Quân lớn nhất: ${tile}.`,
    keptLastGame: "Ván vừa rồi được giữ trong mục Các ván.",
    bringBack: "Quay lại ván đó",
    hintHelp: "Bấm Gợi ý để xem nước tốt nhất và mức rủi ro của từng nước.",
    alwaysHint: "Gợi ý sau mỗi nước (ván nào cũng thành có hỗ trợ)",
    aidWarning: "Dùng Hoàn tác, Gợi ý hay Tự chơi thì ván thành có hỗ trợ và có kỷ lục riêng.",
    howTo: "Vuốt hoặc dùng phím mũi tên.",
    rulesLink: "Cách chơi",
  },
  speech: {
    row: (row, cells) => `Hàng ${row}: ${cells}.`,
    merged: (tile, row, column) => `Gộp thành ${tile} ở ${place(row, column)}.`,
    spawned: (tile, row, column) => `Quân ${tile} mới ở ${place(row, column)}.`,
    score: (score) => `Điểm: ${whole(score)}.`,
    blocked: (direction) => `${direction}: không quân nào di chuyển.`,
    undone: "Đã hoàn tác.",
    nothingToUndo: "Không có gì để hoàn tác.",
    nothingToRedo: "Không có gì để làm lại.",
  },
  advice: {
    thinking: "Đang tính…",
    noMove: "Không còn nước đi.",
    bestIs: (direction) => `Nước tốt nhất: ${direction}.`,
    standings: {
      best: "tốt nhất",
      good: "tốt",
      worse: "kém hơn",
      inaccuracy: "thiếu chính xác",
      mistake: "sai lầm",
      blunder: "sai lầm nặng",
      illegal: "không đi được",
    },
    negligible: "dưới 1 phần triệu",
    oneIn: (n) => `1 trên ${rough(n)}`,
    meaning(meaning) {
      switch (meaning.kind) {
        case "survival":
          return `Mỗi con số là nguy cơ thua trong ${meaning.moves} nước tới, nếu sau đó chơi giỏi.`;
        case "tile":
          return `Mỗi con số là xác suất tạo được ${meaning.tile}.`;
        case "tile-rating":
        case "rating":
          return "Mỗi con số là điểm bot chấm cho nước đi; càng cao càng tốt.";
        case "points":
          return "Mỗi con số là số điểm nước đi ghi được.";
        case "random":
          return "Các con số là ngẫu nhiên.";
      }
    },
    standIn: {
      loading: "Mạng nơ-ron đang tải nên bot cổ điển tạm thay.",
      failed: "Không tải được mạng nơ-ron nên bot cổ điển tạm thay.",
      ready: "",
    },
    netFailed: "Không tải được mạng nơ-ron. Trong lúc thử tải lại, bot cổ điển sẽ đưa ra gợi ý.",
    wouldAid:
      "Đây là bàn của ván bạn đang chơi. Lời khuyên cho bàn này là một gợi ý, nên ván sẽ được tính vào kỷ lục có hỗ trợ.",
    showAnyway: "Vẫn xem",
    failed: "Máy không trả lời được. Hãy kiểm tra kết nối rồi thử lại.",
  },
  autoplay: {
    title: "Tự chơi",
    player: "Máy chơi",
    level: "Mức",
    levels: { instant: "Tức thì", fast: "Nhanh", strong: "Mạnh", deep: "Sâu" },
    stopAt: "Dừng ở",
    theEnd: "Hết nước đi",
    pace: "Độ trễ",
    delay: (ms) => (ms === 0 ? "Không chờ" : ms === 1000 ? "1 giây" : `${ms} ms`),
    step: "Đi một nước",
    playing: "Đang chơi.",
    waiting: "Đang chờ mạng nơ-ron…",
    needsNet: {
      loading: "Mạng nơ-ron đang tải. Tự chơi sẽ chờ, trừ khi bạn chọn máy chơi khác.",
      failed: "Không tải được mạng nơ-ron. Tự chơi sẽ chờ, trừ khi bạn chọn máy chơi khác.",
      ready: "",
    },
    stoppedAt: (tile) => `Đã dừng ở ${tile}. Bấm Tự chơi để đi tiếp.`,
    stopped: { paused: "Đã tạm dừng.", over: "Không còn nước đi.", failed: "Máy gặp lỗi." },
    rate: (rate) => `${rate < 10 ? rough(rate) : whole(rate)} nước mỗi giây`,
  },
  review: {
    pasted: "đoạn vừa dán",
  },
  games: {
    none: "Các ván bạn chơi sẽ hiện ở đây.",
    played: "Đã chơi",
    reached: "Đạt 2048",
    moves: (moves) => `${whole(moves)} nước`,
    points: (points) => `${whole(points)} điểm`,
    current: "ván hiện tại",
    unfinished: "chưa xong",
    daily: "ván của ngày",
    origins: { new: "", board: "từ một thế có sẵn", import: "nhập từ tệp" },
    aids: { hint: "gợi ý", undo: "hoàn tác", autoplay: "tự chơi" },
    resume: "Chơi tiếp",
    open: "Mở",
    export: "Xuất tệp",
    exportAs: "Xuất dưới dạng",
    import: "Nhập tệp",
    imported: (name) => `Đã nhập ${name}.`,
    hereAlready: (name) => `Ván trong ${name} đã có ở đây rồi.`,
    unopened: "trình duyệt không mở được tệp này.",
    cannotImport: (name, why) => `Không đọc được ${name}: ${why}`,
    cannotExport: (why) => `Không ghi được ván này ở định dạng đã chọn: ${why}`,
    tooLarge: (megabytes) => `tệp lớn hơn ${megabytes} MB, không ván nào lớn đến thế.`,
    formats: {
      tilemax: "Bản ghi tilemax",
      vrs: "Bản ghi .vrs",
      replay: "Văn bản replay_",
      rpl1: "Bản ghi RPL1",
      original: "Bản lưu của trò gốc",
    },
    leftOut: (losses) => `Không giữ được: ${numbers.list(losses.map(({ vi }) => vi))}.`,
    usePart: (moves) => `Dùng ${whole(moves)} nước trước chỗ hỏng`,
    delete: "Xóa",
    confirmDelete: "Xóa hẳn ván này?",
    more: "Xem thêm",
    aside: "Để riêng",
    asideHelp: "Không mở được các bản lưu này. Chúng vẫn được giữ nguyên.",
    defects: { damaged: "Bản lưu bị hỏng", newer: "Bản lưu của phiên bản mới hơn" },
    download: "Tải về",
  },
  saves: {
    full: "Bộ nhớ đã đầy nên các nước mới không được lưu. Bạn vẫn chơi tiếp được; hãy xuất hoặc xóa bớt ván trong mục Các ván.",
    blocked:
      "Không dùng được bộ nhớ của trình duyệt nên các nước đi không được lưu. Bạn vẫn chơi tiếp được và có thể xuất ván trong mục Các ván.",
    forked: "Một thẻ khác cũng đã chơi ván này. Cả hai bản đều được giữ trong mục Các ván.",
    damaged: "Một ván đã lưu bị hỏng. Ván đó được để riêng trong mục Các ván, không bị xóa.",
    newer:
      "Một ván được lưu bởi phiên bản tilemax mới hơn. Ván đó được để riêng trong mục Các ván, không bị xóa.",
  },
  backup: {
    title: "Sao lưu",
    link: "Sao lưu hoặc khôi phục tất cả",
    help: "Một tệp chứa mọi ván, kỷ lục, tiến bộ, cài đặt và mã của bạn. Khi khôi phục, các ván trong tệp được thêm vào đây và không ván nào bị xóa.",
    make: "Sao lưu tất cả",
    restore: "Khôi phục bản sao lưu",
    made: (games) => `Bản sao lưu có ${whole(games)} ván.`,
    madeInPart: (games) =>
      `Không đọc được bộ nhớ của trình duyệt nên bản sao lưu chỉ có ${whole(games)} ván của lần mở này.`,
    restored: (added, games) =>
      `Đã khôi phục. Bản sao lưu có ${whole(games)} ván, trong đó ${whole(added)} ván chưa có ở đây.`,
    problems: {
      damaged: "bản sao lưu này bị hỏng hoặc bị cắt cụt.",
      newer: "bản sao lưu này là của phiên bản tilemax mới hơn.",
      storage: "bộ nhớ của trình duyệt đã đầy hoặc không dùng được nên chưa khôi phục hết.",
    },
    lasts: "Trình duyệt đã đồng ý giữ các ván cho tới khi chính bạn xóa chúng.",
    mayNotLast:
      "Trình duyệt chưa đồng ý giữ các ván của bạn. Nó có thể xóa chúng khi thiếu chỗ hoặc sau một tuần bạn không mở trang, nên hãy giữ một bản sao lưu.",
    ask: "Đề nghị trình duyệt giữ lại",
    refused:
      "Trình duyệt không đồng ý. Nhiều trình duyệt sẽ đồng ý sau khi bạn cài đặt trò chơi hoặc đánh dấu trang.",
  },
  settings: {
    language: "Ngôn ngữ",
    languages: { auto: "Tự động", en: "English", vi: "Tiếng Việt" },
    theme: "Giao diện",
    themes: { auto: "Tự động", light: "Sáng", dark: "Tối" },
    colours: "Màu sắc",
    palettes: { tilemax: "tilemax", original: "2048 gốc" },
    quiet: "Màn hình tối giản: chỉ có bàn chơi và điểm",
    look: "Hiển thị",
    playing: "Khi chơi",
    animation: "Hiệu ứng",
    animations: { normal: "Thường", fast: "Nhanh", off: "Tắt" },
    arrowPad: "Hiện các nút mũi tên dưới bàn chơi",
    letterKeys: "Dùng phím chữ và số làm phím tắt",
    privacy:
      "Các ván của bạn chỉ nằm trong trình duyệt này. Không có gì được gửi đi, và sau lần mở đầu tiên mọi thứ đều chạy không cần mạng.",
  },
};
