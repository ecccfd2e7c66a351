import type { enDaily } from "./en-daily";
import { vi } from "./vi";

export const viDaily: typeof enDaily = {
  you: "Bạn",
  friend: "Người thách",
  engine: "Máy",
  notPlayed: "chưa chơi",
  soFar: "đang chơi",
  withHelp: "có hỗ trợ",
  playing: "đang chơi…",
  noEngine: "không chơi được",
  play: "Chơi ván hôm nay",
  again: "Chơi lại",
  rules: "Hôm nay ai cũng nhận các quân giống nhau. Chỉ lượt chơi đầu được tính, kể từ nước đầu tiên.",
  done: "Đó là lượt được tính của bạn. Ván mới sẽ có lúc nửa đêm.",
  streak: "Chuỗi ngày",
  longest: "Dài nhất",
  days: "Số ngày chơi",
  week: "Quân lớn nhất của từng ngày trong bảy ngày qua",
  beat: (score) => `Một người bạn đạt ${vi.numbers.whole(score)} điểm với các quân này. Bạn vượt được không?`,
  sameTiles: "Đi cùng các nước thì bạn nhận cùng các quân như người thách.",
  accept: "Nhận lời thách",
  isToday: "Đây là ván của hôm nay, nên lượt này sẽ được tính.",
  keepsYours: "Ván bạn đang chơi được giữ trong mục Các ván.",
  badSeed: "Liên kết này thiếu mã ván, hoặc mã bị hỏng. Hãy xin gửi lại.",
};
