import type { enSections } from "./en-sections";

export const viSections: typeof enSections = {
  practice: "Giỏi dần lên, mỗi lần vài nước.",
  puzzles: "Một bàn, một nước tốt hơn hẳn, và lý do.",
  mistakes: "Các lỗi trong những ván đã xem lại, cho tới khi bạn thuộc.",
  drills: "Chơi đoạn cuối trước một quân lớn, được chấm từng nước.",
  path: "Mới chơi? Bảy bài ngắn, từ lần gộp đầu tiên.",
  analyse: "Xem điều gì đã xảy ra, và nên làm gì tiếp.",
  review: "Tìm xem ván đấu hỏng từ đâu.",
  progress: "Điểm của bạn theo thời gian, và thói quen gây hại nhất.",
  games: "Chơi tiếp, chia sẻ, nhập hoặc xuất một ván.",
  solver: "Nước tốt nhất cho mọi bàn, hoặc theo một ván ở nơi khác.",
  explorer: "Xem bot tìm kiếm ra sao, hoặc tự viết bot.",
  learn: "Từ lần gộp đầu tiên tới 2048.",
  rules: "Cách quân trượt và gộp, cùng các phím.",
  strategy: "Những thói quen giúp thắng, và bốn lỗi hay gặp.",
};
