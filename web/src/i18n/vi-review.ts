import type { enReview } from "./en-review";
import { numbersIn } from "./numbers";

const { whole } = numbersIn("vi");

export const viReview: typeof enReview = {
  intro: "Tìm xem ván đấu hỏng từ đâu, may rủi chiếm bao nhiêu, và lần sau nên làm gì.",
  current: "Xem lại ván của tôi",
  past: "Một ván cũ",
  file: "Mở tệp",
  formats:
    "Hoặc thả tệp vào bất kỳ đâu: bản ghi tilemax, hay bản ghi .vrs, replay_, RPL1 của trang khác. Tệp không rời khỏi máy này.",
  paste: "Dán bản ghi",
  read: "Xem lại ván này",
  missing: "Ván đó không có trong trình duyệt này, hoặc chưa có nước đi nào.",
  waiting: "Đang chờ tải mạng nơ-ron…",
  noNet: "Xem lại cần mạng nơ-ron, nhưng chưa tải được. Việc xem lại sẽ bắt đầu ngay khi tải xong.",
  working: "Đang xem lại ván…",
  cancelled: "Đã hủy việc xem lại.",

  accuracy: "Độ chính xác",
  grades: { blunder: "Sai lầm nặng", mistake: "Sai lầm", inaccuracy: "Thiếu chính xác" },
  details: "Tóm tắt",
  endgames: "Tàn cuộc",
  invitation: (moments) => `Có ${moments} bước ngoặt: thử xem bạn có đi hay hơn không.`,
  learn: "Xem cách tránh",

  move: (move) => `Nước ${whole(move)}`,
  moment: (rank, all) => `Bước ngoặt ${rank}/${all}`,
  final: "Bàn cuối cùng",
  end: (score) => `${whole(score)} điểm.`,
  played: "Đã đi",
  better: "Tốt hơn",
  sound: "Không có nước nào tốt hơn rõ rệt.",
  slightlyBetter: (direction) => `${direction} tốt hơn một chút.`,
  chance: (tile, chance) => `Khả năng đạt ${tile} sau nước này, nếu chơi tốt: ${chance}.`,

  find: "Hãy tìm nước tốt hơn.",
  showAnswer: "Đáp án",
  isBest: "Đúng!",
  isSound: (direction) => `Đúng, đi ${direction.toLowerCase()} cũng tốt.`,
  wasPlayed: "Đó là nước bạn đã đi. Hãy thử nước khác.",
  isIllegal: "Hướng đó không đi được. Hãy thử nước khác.",
  isWrong: "Có nước tốt hơn. Hãy thử nước khác.",

  back: "Lùi",
  next: "Tiến",
  play: "Phát",
  pause: "Dừng",
  tryAgain: "Chơi lại",
  moments: "Bước ngoặt",
  onwards: "Tiếp",
  speed: "Số nước mỗi giây",

  chart: "Khả năng đạt quân tiếp theo",
  position: "Vị trí",
  progress: (at, moves) => `Nước ${whole(at)} trên ${whole(moves)}`,

  keyMoments: "Các bước ngoặt",
  otherMistakes: "Những lỗi nặng nhất còn lại",
  costliest: "Các nước gây hại nhất",
  check: "Kiểm tra bằng bộ giải tàn cuộc",
  checking: "Bộ giải tàn cuộc đang kiểm tra các nước gây hại nhất…",
  checkFailed: "Bộ giải tàn cuộc không chạy xong được.",
};
