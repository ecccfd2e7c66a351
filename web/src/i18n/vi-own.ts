import type { enOwn } from "./en-own";
import { numbersIn } from "./numbers";

const { whole } = numbersIn("vi");

export const viOwn: typeof enOwn = {
  title: "Hàm đánh giá của bạn",
  help: "Hãy viết một hàm JavaScript tên evaluate, nhận một bàn và trả về một số. Bot chọn nước có giá trị cao nhất. Mã chỉ chạy khi bạn bấm chạy, và không truy cập được mạng hay các ván của bạn.",
  code: "Mã",
  run: "Chạy",
  stop: "Dừng",
  restart: "Quay về ví dụ",
  replaced: "Ví dụ đã thay cho mã của bạn.",
  bringBack: "Lấy lại mã",
  idle: "Bấm Chạy để xem cây tìm kiếm theo hàm của bạn.",
  running: "Cây tìm kiếm và nước được chọn là theo mã này.",
  changed: "Mã đã thay đổi. Bấm Chạy để dùng mã mới.",
  notKept: "Trình duyệt không lưu được mã. Hãy sao chép hoặc sao lưu trước khi rời đi.",
  tooLong: (most) => `Mã dài quá ${whole(most)} ký tự thì không được lưu. Hãy sao chép trước khi rời đi.`,
  atLine: (line, message) => `Dòng ${line}: ${message}`,
  threw: (message) => `Mã của bạn báo lỗi: ${message}`,
  notANumber: (value, board) =>
    `Hàm của bạn trả về ${value} cho bàn ${board}. Hàm phải trả về một số từ −1e300 đến 1e300.`,
  noFunction: "Mã không có hàm nào tên evaluate.",
  endless: (seconds) =>
    `Mã của bạn không trả lời trong ${seconds} giây nên đã bị dừng. Hãy tìm xem có vòng lặp vô tận không.`,
  noEngine: "Bộ máy không trả lời được. Hãy kiểm tra kết nối rồi chạy lại mã.",
  bench: {
    title: "So với bot đã tinh chỉnh",
    help: "Cả hai chơi cùng các ván từ đầu, ở độ sâu đã chọn bên trên. Các khoảng tin cậy là 95%: nếu chúng chồng lên nhau nhiều, hãy chơi thêm ván.",
    games: "Số ván",
    start: "Đo sức",
    stop: "Dừng đo",
    played: (done, games, depth, seed) =>
      `${whole(done)} trên ${whole(games)} ván ở độ sâu ${depth}, từ hạt giống ${seed}.`,
    stale: "Các số liệu này có từ trước khi mã thay đổi.",
    columns: ["Số liệu", "Của bạn", "Tinh chỉnh"],
    mean: "Điểm trung bình",
    median: "Điểm trung vị",
    made: (tile) => `Tạo được ${tile}`,
  },
  comments: {
    board: "board[hàng][cột] là số mũ:\n// 0 là ô trống, 1 là quân 2, 11 là 2048.",
    empty: "Số ô trống.",
    monotonicity: "0 nếu hàng, cột nào cũng chỉ tăng hoặc chỉ giảm.",
    smoothness: "Độ chênh giữa các quân kề nhau.",
    corner: "1 nếu quân lớn nhất nằm ở góc.",
    merges: "Số cặp quân bằng nhau nằm kề nhau.",
    lines: "Bốn hàng và bốn cột.",
    pairs: "Từng cặp quân kề nhau.",
  },
};
