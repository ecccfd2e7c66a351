import type { enPractice } from "./en-practice";
import { vi } from "./vi";

const { whole } = vi.numbers;

export const viPractice: typeof enPractice = {
  rating: "Hệ số",
  streak: "Chuỗi",
  howToAnswer: "Vuốt, nhấn phím mũi tên hoặc chạm một nút.",
  waiting: {
    loading: "Đang tải mạng nơ-ron…",
    failed: "Không tải được mạng nơ-ron. Trang sẽ thử lại khi có kết nối.",
    ready: "Đang xếp bàn…",
  },
  actions: { next: "Tiếp", again: "Chơi lại", choose: "Chọn", takeBack: "Đi lại", steps: "Các bài" },
  choosing: {
    puzzles: "Chọn câu đố",
    theme: "Chủ đề",
    anyTheme: "Mọi chủ đề",
    difficulty: "Độ khó",
    ownLevel: "Vừa sức",
    drill: "Chọn bài tập",
    goal: "Mục tiêu",
    formation: "Đội hình",
    corner: "Góc",
    anyBoard: "Bàn bất kỳ",
    paste: "Dán một bàn, liên kết tới một bàn, hoặc một ván",
    useGame: "Lấy ván đang chơi",
    start: "Bắt đầu",
    noMove: "Bài tập cần một bàn còn nước đi.",
  },
  deck: {
    due: "Cần giải",
    waiting: "Sẽ trở lại",
    learnt: "Đã thuộc",
    turned: "Đã xoay hoặc lật",
    how: "Mỗi lỗi trở lại ở dạng xoay hoặc lật: sau vài phút nếu bạn giải sai, và sau ngày càng nhiều ngày nếu bạn giải đúng.",
    toReview: "Tìm các lỗi trong một ván của bạn.",
    toPuzzles: "Những thế mới, vừa sức bạn.",
  },
  drill: {
    accuracy: "Chính xác",
    engine: (chance) => `Khả năng của máy: ${chance}`,
    hint: (direction) => `Gợi ý: ${direction.toLowerCase()}`,
    howToMove: "Vuốt hoặc dùng phím mũi tên",
    thinking: "Đang tính…",
    made: "Thành công!",
    lost: "Lần này chưa được",
    enginesChance: "Khả năng của máy",
    ownChance: "Với nước của bạn",
    grading: "Đang chấm các nước cuối…",
  },
  path: {
    intro: "Bảy bài ngắn, mỗi bài một thói quen và một quân mới.",
    finished: "Bạn đã đi hết con đường.",
    play: "Giờ hãy tạo 2048 trong một ván thật.",
    passed: "đã qua",
  },
  standing: {
    puzzles: (rating, solved) => `Hệ số của bạn là ${rating}, đã giải ${whole(solved)} câu.`,
    path: (passed, steps) => `Bạn đã qua ${passed}/${steps} bài.`,
  },
};
