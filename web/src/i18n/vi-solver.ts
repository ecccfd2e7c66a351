import type { enSolver } from "./en-solver";

export const viSolver: typeof enSolver = {
  mode: "Chế độ",
  modes: { edit: "Sửa quân", follow: "Nước đi" },
  help: "Chọn một ô rồi chọn quân cho ô đó, gõ các số, hoặc dán bàn chơi.",
  followAlong: "Đang chơi trên máy khác? Đi nước của bạn ở đây, rồi chỉ cần nhập quân mới.",
  whichTile: "Quân mới xuất hiện ở đâu? Hãy chọn ô của nó.",
  newTile: "Quân mới",
  pickACell: "Đó là ô cuối cùng. Hãy chọn ô bạn muốn sửa.",
  notATile: (digits) => `Không có quân nào bắt đầu bằng ${digits}.`,
  keypad: "Quân cho ô đã chọn",
  erase: "Trống",
  clear: "Xóa bàn",
  useGame: "Lấy ván đang chơi",
  share: "Chép link",
  copied: "Đã chép liên kết tới bàn chơi này.",
  copyByHand: (link) => `Hãy chép liên kết này: ${link}`,
  playFromHere: "Chơi tiếp",
  explore: "Mở trong Khám phá",
  pasting: "Dán",
  paste: "Dán bàn chơi: bốn hàng quân, mã, liên kết hoặc ván đã lưu",
  read: "Dùng bàn này",
};
