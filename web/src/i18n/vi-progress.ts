import type { enProgress } from "./en-progress";

export const viProgress: typeof enProgress = {
  scope: "Những ván nào",
  scopes: { unaided: "Tự lực", all: "Mọi ván" },
  streak: "Chuỗi ngày",
  chart: "Biểu đồ",
  charts: { score: "Điểm", tile: "Quân", accuracy: "Chính xác", rating: "Hệ số" },
  legend: (games) => `Chấm là ván. Đường là trung bình ${games} ván gần nhất.`,
  ratingLegend: "Hệ số giải đố của bạn sau mỗi câu trả lời.",
  course: (first, last, best) => `Đầu tiên ${first}, gần nhất ${last}, cao nhất ${best}.`,
  when: "Lúc",
  day: new Intl.DateTimeFormat("vi", { month: "short", day: "numeric" }).format,
  noGames: "Hãy chơi hết một ván, ván đó sẽ lên biểu đồ ở đây.",
  noRating: "Hãy giải một câu đố, hệ số của bạn sẽ lên biểu đồ ở đây.",
  reviewing: "Đang xem lại các ván gần đây…",
  habit: "Thói quen gây hại nhất",
  habitGames: (costliest, games) =>
    games === 1
      ? "Nó gây hại nhất trong ván gần nhất."
      : `Nó gây hại nhất ở ${costliest} trong ${games} ván gần nhất.`,
  noHabit: "Không có loại lỗi nào nổi bật trong các ván gần đây.",
  noReviews: "Hãy tự chơi hết một ván, phần xem lại sẽ tìm ra thói quen đó.",
  drill: "Luyện để sửa",
  lesson: "Đọc lý do",
  made: "Tỉ lệ ván đạt từng quân",
};
