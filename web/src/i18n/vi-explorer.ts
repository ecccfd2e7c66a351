import type { enExplorer } from "./en-explorer";
import { vi } from "./vi";

const {
  numbers,
  board: { place },
} = vi;
const { whole } = numbers;

export const viExplorer: typeof enExplorer = {
  intro:
    "Cách bot expectimax cổ điển suy nghĩ. Ở nước đi, nó lấy giá trị tốt nhất; ở quân mới, nó lấy trung bình; khi hết độ sâu, nó đo một số đặc trưng của bàn, nhân từng đặc trưng với trọng số rồi cộng lại.",
  choice: (direction) => `Bot chọn: ${direction}`,
  playIt: "Đi nước này",
  edit: "Sửa bàn",
  watch: "Xem bot chơi",
  leave: "Về bàn ban đầu",
  watched: (score, moves) => `${whole(score)} điểm sau ${whole(moves)} nước`,
  evaluation: "Cách đánh giá",
  evaluations: { weights: "Trọng số", own: "Mã của bạn" },
  ownLeaf: "giá trị theo hàm của bạn",
  depth: "Độ sâu",
  reset: "Đặt lại trọng số",
  tree: "Cây tìm kiếm",
  chosen: "được chọn",
  newTile: (tile, row, column) => `${tile} ở ${place(row, column)}`,
  chance: (tileChance, cells) => `(xác suất ${numbers.decimal(tileChance)} × 1/${cells})`,
  kinds: { player: "nước tốt nhất", chance: "trung bình các quân mới", leaf: "tổng các đặc trưng" },
  features: {
    empty: "Ô trống",
    monotonicity: "Độ đơn điệu",
    smoothness: "Độ mượt",
    corner: "Góc",
    merges: "Cặp gộp được",
    lost: "Thua",
  },
  glossary: "Độ sâu và các đặc trưng nghĩa là gì",
  depthMeaning: "Bot nhìn trước bao xa. Mỗi nước đi và mỗi quân mới đều tính là một.",
  meanings: {
    empty: "Số ô trống.",
    monotonicity:
      "Bằng 0 nếu hàng và cột nào cũng chỉ tăng hoặc chỉ giảm; mỗi lần gấp đôi ngược chiều bị trừ 1.",
    smoothness: "Tổng số lần gấp đôi chênh nhau giữa các quân kề nhau. Càng ít càng tốt.",
    corner: "Bằng 1 nếu quân lớn nhất nằm ở góc, nếu không thì bằng 0.",
    merges: "Số cặp quân bằng nhau nằm kề nhau.",
    lost: "Bằng −1 nếu hết nước đi, nếu không thì bằng 0.",
  },
  columns: ["Đặc trưng", "Giá trị", "Trọng số", "Tích"],
  total: "Tổng",
};
